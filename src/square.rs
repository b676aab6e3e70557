//! A square. It stands apart from `board` because errors name squares, and a board gives errors.

use std::fmt;

/// A square, counted from 0 from the top left. It is displayed counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub(crate) row: usize,
    pub(crate) column: usize,
}

impl Square {
    /// The square in the given row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Its row; the top one is 0.
    pub const fn row(self) -> usize {
        self.row
    }

    /// Its column; the leftmost is 0.
    pub const fn column(self) -> usize {
        self.column
    }

    pub(crate) const fn transposed(self) -> Self {
        Self::new(self.column, self.row)
    }

    pub(crate) const fn is_dark(self) -> bool {
        (self.row + self.column) % 2 == 1
    }

    /// Its place in a table that holds a board row by row.
    pub(crate) const fn index(self, size: usize) -> usize {
        self.row * size + self.column
    }

    /// Every square of a board, row by row.
    pub(crate) fn all(size: usize) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self::new(row, column)))
    }

    pub(crate) const fn pack(self) -> PackedSquare {
        PackedSquare { row: self.row as u32, column: self.column as u32 }
    }
}

/// A square in half the memory, for lists of millions. It sorts as a [`Square`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackedSquare {
    row: u32,
    column: u32,
}

impl PackedSquare {
    pub const fn unpack(self) -> Square {
        Square::new(self.row as usize, self.column as usize)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = [self.row, self.column].map(|index| index as u128 + 1);
        write!(f, "row {row}, column {column}")
    }
}
