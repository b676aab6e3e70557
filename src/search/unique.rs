//! Picks out the solutions that come first in their family.

use super::grid::{Grid, MAX_SIZE};
use crate::board::{Square, Symmetry};

/// Whether no turned or mirrored image of a solution comes before it. Allocates nothing.
pub fn is_first_of_family(columns: &[u32]) -> bool {
    let size = columns.len();
    Symmetry::but_identity().all(|symmetry| {
        let mut image = [0; MAX_SIZE];
        for (row, &column) in columns.iter().enumerate() {
            let queen = symmetry.apply(Square::new(row, column as usize), size);
            image[queen.row] = queen.column as u32;
        }
        *columns <= image[..size]
    })
}

/// Blocks the squares that would let an image come first, given the filled rows at the top.
/// `None` if an image already does.
///
/// This only saves time, since [`is_first_of_family`] alone gives the same solutions. Solutions
/// compare row by row, so while an image ties with the solution, its next queen may not stand to
/// the left of the solution's.
pub fn narrow(mut grid: Grid) -> Option<Grid> {
    let size = grid.size;
    for symmetry in Symmetry::but_identity() {
        for row in 0..grid.top_open_row().unwrap_or(size) {
            // The squares that end up in this row of the image, from its left.
            let source = |column| symmetry.inverse().apply(Square::new(row, column), size);
            let own = grid.column(row) as usize;
            for square in (0..own).map(source) {
                if grid.has_queen(square) {
                    return None;
                }
                grid.block(square);
            }
            // The next row matters only if the image is sure to tie in this one.
            if (own + 1..size).map(source).any(|square| grid.may_hold_queen(square)) {
                break;
            }
        }
    }
    Some(grid)
}
