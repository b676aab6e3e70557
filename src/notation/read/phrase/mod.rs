//! Reads a text that has no brackets. These readings are tried in turn, and the first that fits is
//! taken.
//!
//! | Reading | Example |
//! |---|---|
//! | [`bare`] notation, after any bullet or numbering | `3. 2 4 1 3` |
//! | a board after its size | `n=4 2 4 1 3` |
//! | squares in words | `row 1, column 2` |
//! | a row in words after numbering | `3. Row 1: 2` |
//! | a board after a [`label`] | `Solution 3: 2 4 1 3` |
//! | a grid's row before a remark | `. Q . .   <- new` |
//! | boards within a [`sentence`] | `The answer is 2 4 1 3, found in 3 ms` |

mod bare;
mod label;
mod sentence;

use super::found::ReadError;
use super::notations::algebraic::{self, LetterC};
use super::notations::grid::row;
use super::notations::pairs;
use super::piece::{Cell, HOLE, List, SMALLEST_BOARD, Shape, Spelling};
use super::tokens::fields;
use super::{Found, Hints, Result, bullets, prose, slips};

/// A piece that has not yet been given its place in the input.
pub struct Phrase {
    pub shape: Shape,
    pub row: Option<Vec<Cell>>,
}

impl From<Shape> for Phrase {
    fn from(shape: Shape) -> Self {
        Self { shape, row: None }
    }
}

impl From<Vec<Cell>> for Phrase {
    fn from(cells: Vec<Cell>) -> Self {
        Self { shape: Shape::Drawing, row: Some(cells) }
    }
}

impl Phrase {
    pub fn fault(cause: impl Into<String>) -> Self {
        Shape::Unreadable(cause.into()).into()
    }

    /// The fault of a board that has `word` in it.
    pub fn slip(word: &str) -> Self {
        Self::fault(slips::message(word))
    }

    pub fn board_or_fault(board: Result<Found>) -> Self {
        match board {
            Ok(found) => Shape::Board(Box::new(found)).into(),
            Err(ReadError::At { cause, .. }) => Self::fault(cause),
            Err(other) => Self::fault(other.to_string()),
        }
    }

    /// Whether it is too long and too regular to turn up among words by chance.
    pub fn is_substantial(&self) -> bool {
        match &self.shape {
            Shape::List(List { values, .. }) => {
                let fitting =
                    values.iter().filter(|&&value| value as usize <= values.len() || value == HOLE);
                values.len() >= SMALLEST_BOARD && 2 * fitting.count() >= values.len()
            }
            Shape::Squares(_, squares) => squares.len() > 1,
            Shape::Drawing => self.row.as_ref().is_some_and(|cells| cells.len() >= SMALLEST_BOARD),
            Shape::Digits(_) | Shape::Prose(_) => false,
            Shape::Size(_) | Shape::ColumnsFirst | Shape::Board(_) | Shape::Unreadable(_) => true,
        }
    }
}

/// What is known about the surroundings of a text.
#[derive(Clone, Copy)]
pub struct Setting {
    pub line: usize,
    pub is_bracketed: bool,
    /// Whether the document is about a board so large that `1 1032` is a square.
    pub has_large_numbers: bool,
    pub letter_c: LetterC,
    pub hints: Hints,
}

impl Setting {
    /// The squares of a text such as `row 1, column 2`.
    fn worded_squares(self, text: &str) -> Option<Phrase> {
        let squares = pairs::worded(text)?;
        let ends_in_file_c = self.letter_c == LetterC::File
            && algebraic::last_square(text).is_some_and(|[file, _]| file == algebraic::FILE_C);
        (!ends_in_file_c).then(|| Shape::Squares(Spelling::Worded, squares).into())
    }
}

/// The pieces of a text. There are none, or only prose, if it has no part of a board.
pub fn parse(text: &str, setting: Setting) -> Vec<Phrase> {
    if setting.hints.format.is_some() {
        return bare::parse(text, setting).unwrap_or_default();
    }
    let unnumbered = prose::without_numbering(bullets::without(text));
    if let Some(phrases) = bare::parse(unnumbered, setting) {
        phrases
    } else if let Some(phrases) = label::after_bare_size(text, setting) {
        phrases
    } else if let Some(squares) = setting.worded_squares(text) {
        vec![squares]
    } else if let Some(square) = label::numbered_row(unnumbered, setting) {
        vec![square]
    } else if let Some(phrases) = label::parse(text, setting) {
        phrases
    } else if let Some(row) = row_before_remark(unnumbered) {
        vec![row]
    } else {
        sentence::parse(unnumbered, setting)
    }
}

/// A grid's row with a remark or a table after it.
fn row_before_remark(text: &str) -> Option<Phrase> {
    const TABLE_GAP: &str = "    ";
    let left = text.trim().split(TABLE_GAP).next()?;
    let before_table = if fields(left).count() >= SMALLEST_BOARD { left } else { text };
    let mut cells: Vec<_> = before_table.split_whitespace().map_while(row::cell).collect();
    if cells.len() < SMALLEST_BOARD {
        cells = row::unspaced(text.split_whitespace().next()?)?;
    }
    if cells.len() < SMALLEST_BOARD || !row::has_queen(&cells) {
        return None;
    }
    Some(match before_table.split_whitespace().nth(cells.len()) {
        Some(next_word) if slips::could_be_entry(next_word) => Phrase::slip(next_word),
        _ => cells.into(),
    })
}
