//! Rows and columns, which unlike diagonals must each get a queen.

use std::fmt;

use super::{Line, Square};

/// The rows of a board, or its columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    Rows,
    Columns,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    #[inline]
    pub fn line(self, index: usize) -> RowOrColumn {
        match self {
            Self::Rows => RowOrColumn::Row(index),
            Self::Columns => RowOrColumn::Column(index),
        }
    }

    /// The index of the row, or the column, that a square is in.
    pub fn index_of(self, square: Square) -> usize {
        match self {
            Self::Rows => square.row,
            Self::Columns => square.column,
        }
    }

    /// How many places a square lies from the start of its row, or its column.
    #[inline]
    pub fn along(self, square: Square) -> usize {
        match self {
            Self::Rows => square.column,
            Self::Columns => square.row,
        }
    }
}

/// A row or a column, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowOrColumn {
    Row(usize),
    Column(usize),
}

impl RowOrColumn {
    pub fn through(square: Square) -> [Self; 2] {
        [Self::Row(square.row), Self::Column(square.column)]
    }

    pub fn kind(self) -> Line {
        match self {
            Self::Row(_) => Line::Row,
            Self::Column(_) => Line::Column,
        }
    }

    pub fn index(self) -> usize {
        let (Self::Row(index) | Self::Column(index)) = self;
        index
    }

    /// The square that lies `along` places from the start of the line.
    #[inline]
    pub fn square(self, along: usize) -> Square {
        match self {
            Self::Row(row) => Square::new(row, along),
            Self::Column(column) => Square::new(along, column),
        }
    }

    pub fn squares(self, size: usize) -> impl Iterator<Item = Square> {
        (0..size).map(move |along| self.square(along))
    }

    /// The line of the other kind that crosses this one at a square.
    pub fn crossing_at(self, square: Square) -> Self {
        match self {
            Self::Row(_) => Self::Column(square.column),
            Self::Column(_) => Self::Row(square.row),
        }
    }
}

impl fmt::Display for RowOrColumn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.kind().phrase(self.square(0)))
    }
}
