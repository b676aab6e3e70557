//! Finds short digit strings on lines whose words do not say what they are, as in `Perm: 2413`.
//!
//! Such a number may as well be a year or a count. So it is a board only in a document that has no
//! other board, and only if one of its kind has no digit twice.

use super::measures;
use super::notations::digits;
use super::piece::Piece;
use super::prose::TITLE_TERMS;
use super::tokens::{Token, terms, without_point};

/// Whether the prose of a document has a digit string that is unlike a count.
pub fn are_used(opening: &[&Piece]) -> bool {
    let lines = opening.iter().filter(|piece| piece.is_prose());
    lines.filter_map(|piece| find(&piece.line.text)).any(has_no_digit_twice)
}

fn has_no_digit_twice(number: &str) -> bool {
    number.chars().all(|digit| number.matches(digit).count() == 1)
}

/// The first digit string of a line that neither its words nor its roundness show to be a count.
pub fn find(text: &str) -> Option<&str> {
    let is_board = |number: &Token| {
        let digits = without_point(number.text);
        digits::is_digit_string(digits)
            && !digits.ends_with("000")
            && stands_alone(*number, text)
            && !measures::is_between(&text[..number.start], &text[number.end()..])
    };
    terms(text).take(TITLE_TERMS).find(is_board).map(|number| without_point(number.text))
}

/// The digits of `?2413` and `CS1203` are only part of a word.
fn stands_alone(number: Token, text: &str) -> bool {
    const EDGES: &str = " \t,;:.=>#!\"'`()[]";
    let (before, after) = (&text[..number.start], &text[number.end()..]);
    let mut neighbours = before.chars().next_back().into_iter().chain(after.chars().next());
    neighbours.all(|neighbour| EDGES.contains(neighbour))
}
