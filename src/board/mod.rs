//! Sizes, squares, placements, attacks and the eight symmetries.
//!
//! Rows and columns count from 0 in code and from 1 in everything displayed.

mod attack;
mod axis;
mod limit;
mod line;
mod occupancy;
mod placement;
mod position;
mod symmetry;

pub use attack::{Clash, are_peaceful, clashes};
pub use axis::{Axis, RowOrColumn};
pub use limit::Limit;
pub use line::Line;
pub use occupancy::{LineCounts, LineSet, Occupants};
pub use placement::Placement;
pub use position::Position;
pub use symmetry::Symmetry;

use crate::square::PackedSquare;
pub use crate::square::Square;

/// The bits of one word of a bit set.
pub const WORD_BITS: usize = u64::BITS as usize;

/// Anything that can be written out as a board, whether its queens are stored or computed.
pub trait Board {
    fn size(&self) -> usize;

    /// The queens from the top row down.
    fn by_row(&self) -> impl Iterator<Item = Square> + Clone;

    /// The queens from the leftmost column on.
    fn by_column(&self) -> impl Iterator<Item = Square> {
        let mut swapped: Vec<_> = self.by_row().map(|queen| queen.transposed().pack()).collect();
        swapped.sort_unstable();
        swapped.into_iter().map(|queen| queen.unpack().transposed())
    }

    /// The squares that may hold no queen, from the top row down.
    fn blocks(&self) -> impl Iterator<Item = Square> + Clone {
        std::iter::empty()
    }
}
