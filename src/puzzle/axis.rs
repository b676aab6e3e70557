//! The free squares of a row or a column.

use crate::board::{RowOrColumn, Square};
use crate::search::{Grid, bits};

impl RowOrColumn {
    /// The rows, and then the columns, that have no queen yet.
    pub fn open(grid: &Grid) -> impl Iterator<Item = Self> + use<> {
        bits(grid.open_rows).map(Self::Row).chain(bits(grid.open_columns).map(Self::Column))
    }

    pub fn through(square: Square) -> [Self; 2] {
        [Self::Row(square.row), Self::Column(square.column)]
    }

    /// A bit for each place along this open line where a queen may still go.
    pub fn free(self, grid: &Grid) -> u32 {
        match self {
            Self::Row(row) => grid.rows[row],
            Self::Column(column) => {
                // A grid has masks only for its rows, so each of them gives one bit.
                let bit_in = |row: usize| grid.rows[row] >> column & 1;
                bits(grid.open_rows).map(|row| bit_in(row) << row).sum()
            }
        }
    }

    pub fn free_count(self, grid: &Grid) -> usize {
        self.free(grid).count_ones() as usize
    }

    pub fn free_squares(self, grid: &Grid) -> impl Iterator<Item = Square> + Clone + use<> {
        bits(self.free(grid)).map(move |along| self.square(along))
    }
}
