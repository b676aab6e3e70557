//! A solution.

use std::fmt;

use super::{Board, Square, Symmetry, are_peaceful};

/// A solution: one queen in each row, none attacking another.
///
/// Placements compare in solution order, and display as `2 4 1 3`: each row's column, from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    pub(crate) columns: Vec<u32>,
}

impl Placement {
    /// The caller vouches that the columns are a solution.
    pub(crate) fn new(columns: Vec<u32>) -> Self {
        debug_assert!(columns.iter().all(|&column| (column as usize) < columns.len()));
        Self { columns }
    }

    /// The caller vouches that the queens, in any order, are a solution.
    pub(crate) fn from_queens(size: usize, queens: impl IntoIterator<Item = Square>) -> Self {
        let mut columns = vec![0; size];
        for queen in queens {
            columns[queen.row] = queen.column as u32;
        }
        Self { columns }
    }

    /// The number of rows, of columns and of queens.
    pub fn size(&self) -> usize {
        self.columns.len()
    }

    /// The queens, top row first.
    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone {
        let rows = self.columns.iter().enumerate();
        rows.map(|(row, &column)| Square::new(row, column as usize))
    }

    /// Checks, in linear time, what the constructors take on trust.
    pub(crate) fn is_solution(&self) -> bool {
        self.queens().all(|queen| queen.column < self.size())
            && are_peaceful(self.size(), self.queens())
    }

    pub(crate) fn has_queen(&self, square: Square) -> bool {
        self.columns[square.row] as usize == square.column
    }

    pub(crate) fn transformed(&self, symmetry: Symmetry) -> Self {
        let size = self.size();
        Self::from_queens(size, self.queens().map(|queen| symmetry.apply(queen, size)))
    }

    /// The different solutions that turning and mirroring this one gives, in solution order.
    pub(crate) fn family(&self) -> Vec<Self> {
        let mut family = Symmetry::ALL.map(|symmetry| self.transformed(symmetry)).to_vec();
        family.sort();
        family.dedup();
        family
    }

    /// The member that stands for the family among the unique solutions.
    pub(crate) fn first_of_family(&self) -> Self {
        self.family().swap_remove(0)
    }

    pub(crate) fn is_fixed_by(&self, symmetry: Symmetry) -> bool {
        self.transformed(symmetry) == *self
    }
}

impl Board for Placement {
    fn size(&self) -> usize {
        self.size()
    }

    fn by_row(&self) -> impl Iterator<Item = Square> + Clone {
        self.queens()
    }

    fn by_column(&self) -> impl Iterator<Item = Square> {
        let rows = self.transformed(Symmetry::Transpose).columns.into_iter();
        rows.enumerate().map(|(column, row)| Square::new(row as usize, column))
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.queens().try_for_each(|queen| {
            let gap = if queen.row == 0 { "" } else { " " };
            write!(f, "{gap}{}", queen.column + 1)
        })
    }
}
