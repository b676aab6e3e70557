//! Reads boards with no format flag, by a few general rules, and refuses the rest.
//!
//! ```text
//! bytes ─text─► lines ─scan─► pieces ─templates, boards─► boards
//! ```
//!
//! A *piece* is what a line is by itself: a list, some squares or prose. The rows of a grid make one
//! piece together. The *opening* is the first few thousand pieces. It shows how each kind of line
//! is to be read, so that the rest can be read as it comes.
//!
//! Only syntax decides how a text is read. Nothing here asks whether a board is a solution, since a
//! reader that preferred solutions would pass wrong answers. Where syntax leaves doubt, the board
//! carries it, and whoever judges the board refuses if the verdict hangs on it.

pub mod boards;
mod csplib;
pub mod found;
mod grid;
pub mod hints;
pub mod numbers;
mod own;
pub mod piece;
mod placing;
pub mod prose;
mod sat;
pub mod scan;
pub mod square;
mod templates;
pub mod text;

use self::found::{Found, ReadError};
use self::hints::{Hints, InputFormat};
use self::text::Lines;

/// Apart from 1x1, no smaller board has a solution. Fewer numbers or cells are seldom a board.
pub const SMALLEST_BOARD: usize = 4;

pub type Result<T, E = ReadError> = std::result::Result<T, E>;

/// The boards of a CSPLib file or a SAT model, which have grammars of their own and are read whole.
/// `None` for any other input.
pub fn solver_file(lines: &mut Lines, hints: Hints) -> Result<Option<Vec<Found>>> {
    let format = hints.format.or_else(|| {
        lines.opening().find_map(|line| match &line.text {
            text if csplib::is_telltale(text) => Some(InputFormat::Csplib),
            text if sat::begins_model(text) => Some(InputFormat::Sat),
            _ => None,
        })
    });
    let boards = match format {
        Some(InputFormat::Csplib) => csplib::boards(&mut *lines, hints),
        Some(InputFormat::Sat) => sat::boards(&mut *lines, hints),
        _ => return Ok(None),
    };
    // If the input could not be read to its end, whatever else has gone wrong follows from that.
    lines.check()?;
    boards.map(Some)
}
