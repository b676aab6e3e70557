//! One message of a log, once its meaning is known.

use super::Verb;
use crate::notation::read::pair::Pair;

#[derive(Clone, Copy)]
pub struct Statement {
    /// `None` if the message tells of no move.
    pub verb: Option<Verb>,
    /// Whether it is one line of a whole board, and so no move either.
    pub is_listed: bool,
    pub pair: Pair,
    pub line: usize,
    /// Whether the line above is blank, or the heading of a board.
    pub is_below_heading: bool,
}
