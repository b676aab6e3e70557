//! Finds short digit strings on lines whose words do not say what they are, as in `Perm: 2413`.
//!
//! Such a number may as well be a year or a count. So it is a board only in a document that has no
//! other board, and only if one of its kind has no digit twice.

use super::measures;
use super::notations::digits;
use super::piece::{Piece, spans_a_board};
use super::prose::TITLE_TERMS;
use super::tokens::{Token, terms, without_point};

/// Which numbers among a document's unknown words are boards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UnnamedStrings {
    None,
    /// All but codes, such as that of the course `CS 1331`.
    NoCodes,
    /// A board is written as a code is, as in `DFS 2413`, so any other code may be a wrong board.
    All,
}

impl UnnamedStrings {
    pub fn of(opening: &[&Piece]) -> Self {
        let lines =
            || opening.iter().filter(|piece| piece.is_prose()).map(|piece| &piece.line.text);
        let is_board_in_code = |text: &str| {
            candidates(text).any(|number| {
                is_code(number, text)
                    && spans_a_board(&digits::list(without_point(number.text)).values)
            })
        };
        let kind =
            if lines().any(|text| is_board_in_code(text)) { Self::All } else { Self::NoCodes };
        let are_used = lines().filter_map(|text| kind.find(text)).any(has_no_digit_twice);
        if are_used { kind } else { Self::None }
    }

    pub fn are_used(self) -> bool {
        self != Self::None
    }

    /// The first digit string of a line.
    pub fn find(self, text: &str) -> Option<&str> {
        let number = match self {
            Self::None => None,
            Self::NoCodes => candidates(text).find(|&number| !is_code(number, text)),
            Self::All => candidates(text).next(),
        };
        number.map(|number| without_point(number.text))
    }
}

fn has_no_digit_twice(number: &str) -> bool {
    number.chars().all(|digit| number.matches(digit).count() == 1)
}

/// The digit strings of a line that neither its words nor their roundness show to be counts.
fn candidates(text: &str) -> impl Iterator<Item = Token<'_>> {
    let could_be_board = |number: &Token| {
        let digits = without_point(number.text);
        digits::is_digit_string(digits)
            && !digits.ends_with("000")
            && stands_alone(*number, text)
            && !measures::is_between(&text[..number.start], &text[number.end()..])
    };
    terms(text).take(TITLE_TERMS).filter(could_be_board)
}

/// The digits of `?2413` and `CS1203` are only part of a word.
fn stands_alone(number: Token, text: &str) -> bool {
    const EDGES: &str = " \t,;:.=>#!\"'`()[]";
    let (before, after) = (&text[..number.start], &text[number.end()..]);
    let mut neighbours = before.chars().next_back().into_iter().chain(after.chars().next());
    neighbours.all(|neighbour| EDGES.contains(neighbour))
}

/// Whether a number follows a word in capitals, with only a space between them.
fn is_code(number: Token, text: &str) -> bool {
    let before = text[..number.start].strip_suffix(' ').unwrap_or_default();
    before.ends_with(|letter: char| letter.is_ascii_uppercase())
}
