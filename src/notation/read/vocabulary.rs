//! The English words that more than one part of the reader knows.

use super::tokens::Token;
use crate::board::Axis;

/// Words that announce a board, and may be followed by its number.
pub const BOARD_NOUNS: &[&str] =
    &["solution", "answer", "board", "placement", "position", "result", "sol"];
/// Of those, the ones that are not said of a board in the midst of a search.
pub const ANSWER_NOUNS: &[&str] = &["solution", "answer"];

/// What a program prints for a row without a queen.
pub const NO_VALUE: &[&str] = &["none", "null", "nil"];

/// The words for each axis, and the letter that stands for them before a number.
pub const ROW: &[&str] = &["row", "r"];
pub const COLUMN: &[&str] = &["col", "column", "c"];
pub const TIME_UNITS: &[&str] = &[
    "ns",
    "us",
    "µs",
    "ms",
    "s",
    "sec",
    "secs",
    "second",
    "seconds",
    "milliseconds",
    "microseconds",
];
/// What a program says of a board that it has checked.
pub const APPROVALS: &[&str] = &["ok", "valid", "correct"];

/// Whether a word is a letter that could name the queens, as `q` and `x` do. `n` names the size.
pub fn is_variable_letter(word: Token) -> bool {
    word.text.len() == 1 && !word.is(&["n"])
}

/// The axis that a whole word names. A single letter could be anything.
pub fn axis_named(word: Token) -> Option<Axis> {
    match word.text.len() {
        1 => None,
        _ if word.is(ROW) => Some(Axis::Rows),
        _ if word.is(COLUMN) => Some(Axis::Columns),
        _ => None,
    }
}
