//! The board that the fast searches work on, and walks over the bits of a mask.

use crate::board::{Board, Limit, Position, Square};
use crate::error::Result;

pub const MAX_SIZE: usize = Limit::ORDERED.most;

/// A board of up to 32 rows as bitmasks. Bit `c` of a row's mask stands for column `c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub size: usize,
    /// For an open row, the squares where a queen may still go. For a filled one, its queen.
    pub rows: [u32; MAX_SIZE],
    /// A bit for each row that has no queen.
    pub open_rows: u32,
    pub open_columns: u32,
}

impl Grid {
    pub fn empty(size: usize) -> Self {
        let all = u32::MAX >> (MAX_SIZE - size);
        let mut rows = [0; MAX_SIZE];
        rows[..size].fill(all);
        Self { size, rows, open_rows: all, open_columns: all }
    }

    pub fn new(position: &Position) -> Result<Self> {
        Limit::ORDERED.check(position.size())?;
        let mut grid = Self::empty(position.size());
        if !position.is_legal() {
            // With no free square, every search finds nothing and needs no special case.
            grid.rows.fill(0);
            return Ok(grid);
        }
        position.blocks().for_each(|square| grid.block(square));
        Ok(position.queens().fold(grid, |grid, queen| grid.with(queen)))
    }

    pub fn block(&mut self, square: Square) {
        self.rows[square.row] &= !(1 << square.column);
    }

    /// Whether the square is free, or has its queen already.
    pub fn may_hold_queen(&self, square: Square) -> bool {
        has_bit(self.rows[square.row], square.column)
    }

    pub fn is_free(&self, square: Square) -> bool {
        has_bit(self.open_rows, square.row) && self.may_hold_queen(square)
    }

    pub fn has_queen(&self, square: Square) -> bool {
        !has_bit(self.open_rows, square.row) && self.may_hold_queen(square)
    }

    /// The grid with a queen added on a free square.
    #[must_use]
    pub fn with(mut self, queen: Square) -> Self {
        let bit = 1 << queen.column;
        self.open_rows &= !(1 << queen.row);
        self.open_columns &= !bit;
        for (row, free) in self.rows[..self.size].iter_mut().enumerate() {
            let distance = row.abs_diff(queen.row);
            *free &= !(bit | bit << distance | bit >> distance);
        }
        self.rows[queen.row] = bit;
        self
    }

    /// How many queens are still to be placed.
    pub fn open(&self) -> usize {
        self.open_rows.count_ones() as usize
    }

    pub fn top_open_row(&self) -> Option<usize> {
        bits(self.open_rows).next()
    }

    /// The grids that a queen on each free square of `row` gives, from left to right.
    pub fn children(self, row: usize) -> impl Iterator<Item = Self> {
        bits(self.rows[row]).map(move |column| self.with(Square::new(row, column)))
    }

    /// The column of the queen in a filled row.
    pub fn column(&self, row: usize) -> u32 {
        self.rows[row].trailing_zeros()
    }

    /// The column of each row's queen. The value for an open row is meaningless.
    pub fn columns(&self) -> impl Iterator<Item = u32> {
        (0..self.size).map(|row| self.column(row))
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::empty(self.size)
    }
}

/// The indices of the bits that are set, lowest first.
#[inline(always)]
pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}

#[inline(always)]
pub fn has_bit(mask: u32, index: usize) -> bool {
    (mask >> index) & 1 == 1
}

/// Every mask of `len` bits of which `ones` are set, in rising order.
#[inline(always)]
pub fn subsets(len: usize, ones: usize) -> impl Iterator<Item = u32> {
    // Gosper's trick moves the top bit of the lowest run up by one, and the rest of the run down to bit 0.
    let next = |&mask: &u32| {
        (mask != 0).then(|| {
            let carried = mask + (1 << mask.trailing_zeros());
            let rest_of_run = (mask ^ carried) >> 2 >> mask.trailing_zeros();
            carried | rest_of_run
        })
    };
    std::iter::successors(Some((1 << ones) - 1), next).take_while(move |mask| mask >> len == 0)
}
