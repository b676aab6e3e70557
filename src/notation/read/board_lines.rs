//! Remembers how the lines of whole boards are worded.
//!
//! A program prints all its answers with one statement. So beside `Qs = [2, 4, 1, 3]`, the line
//! `Qs = [1, 2]` is an answer too, however short it is, while `Start: [1, 2]` is a remark.

use std::collections::HashSet;

use super::notations::digits;
use super::piece::{Gap, ONE_SHORT, Piece, SMALLEST_BOARD, Shape, Spelling};
use super::prose::TITLE_TERMS;
use super::tokens::{Kind, Token, terms};
use super::unnamed::UnnamedStrings;

/// How a line gives its queens.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Writing {
    List,
    DigitString,
    Squares(Spelling),
}

pub struct BoardLines(HashSet<(Writing, String)>);

impl BoardLines {
    pub fn of(opening: &[&Piece], unnamed: Option<UnnamedStrings>) -> Self {
        let entry = |writing, piece: &Piece| (writing, label_words(&piece.line.text));
        let has_unnamed_string =
            |piece: &Piece| unnamed.is_some_and(|unnamed| unnamed.find(&piece.line).is_some());
        let mut lines = HashSet::new();
        for piece in opening {
            match &piece.shape {
                Shape::List(list) if is_whole_list(&list.values) => {
                    lines.insert(entry(Writing::List, piece));
                }
                shape if digits::is_lone_digit_string(shape) => {
                    lines.insert(entry(Writing::DigitString, piece));
                }
                Shape::Prose(_) if has_unnamed_string(piece) => {
                    lines.insert(entry(Writing::DigitString, piece));
                }
                _ => {}
            }
        }
        // The squares of a board may be spread over several lines.
        let goes_on = |last: &&Piece, next: &&Piece| {
            let are_single = count_squares(last) == 1 && count_squares(next) == 1;
            are_single && next.gap == Gap::None && spelling(last) == spelling(next)
        };
        for run in opening.chunk_by(goes_on) {
            let count: usize = run.iter().map(|piece| count_squares(piece)).sum();
            if let Some(spelling) = spelling(run[0]).filter(|_| count >= SMALLEST_BOARD) {
                lines.extend(run.iter().map(|piece| entry(Writing::Squares(spelling), piece)));
            }
        }
        Self(lines)
    }

    /// Whether a whole board is written in this way, on a line with the words of `text`.
    pub fn has(&self, writing: Writing, text: &str) -> bool {
        self.0.contains(&(writing, label_words(text)))
    }

    /// The same, for a text that has words. Lines that have none need not be from one statement.
    pub fn has_labelled(&self, writing: Writing, text: &str) -> bool {
        let label = label_words(text);
        !label.is_empty() && self.0.contains(&(writing, label))
    }
}

/// A list of only 0s and 1s is a row of a matrix.
fn is_whole_list(values: &[u32]) -> bool {
    values.len() >= ONE_SHORT && values.iter().any(|&value| value > 1)
}

fn count_squares(piece: &Piece) -> usize {
    piece.shape.squares().map_or(0, |(_, squares)| squares.len())
}

fn spelling(piece: &Piece) -> Option<Spelling> {
    piece.shape.squares().map(|(spelling, _)| spelling)
}

/// The first words of a line, without the files of squares such as `a1`.
pub fn label_words(text: &str) -> String {
    let is_file = |word: &Token| {
        let is_before_digit = text[word.end()..].starts_with(char::is_numeric);
        is_before_digit && !text[..word.start].ends_with(char::is_numeric)
    };
    let words = terms(text).take(TITLE_TERMS).filter(|term| term.kind == Kind::Word);
    words.filter(|word| !is_file(word)).flat_map(|word| [word.text, " "]).collect()
}
