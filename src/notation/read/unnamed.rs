//! Finds short digit strings on lines whose words do not say what they are, as in `Perm: 2413`.
//!
//! Such a number may as well be a year or a count. So it is a board only in a document that has no
//! other board, and only if one of its kind has no digit twice.

use super::measures;
use super::notations::digits;
use super::piece::Piece;
use super::prose::TITLE_TERMS;
use super::tokens::{Token, terms};

/// Whether the prose of a document that has no other board has digit strings.
pub fn are_used(opening: &[&Piece]) -> bool {
    let lines = opening.iter().filter(|piece| piece.is_prose());
    lines.filter_map(|piece| find(&piece.line.text)).any(has_no_digit_twice)
}

fn has_no_digit_twice(number: &str) -> bool {
    number.chars().all(|digit| number.matches(digit).count() == 1)
}

/// The first digit string of a line, unless its words show it to be something else.
pub fn find(text: &str) -> Option<&str> {
    let number = terms(text).take(TITLE_TERMS).find(|term| digits::is_digit_string(term.text))?;
    let is_measured = measures::is_between(&text[..number.start], &text[number.end()..]);
    (stands_alone(number, text) && !is_measured).then_some(number.text)
}

/// The digits of `?2413` and `CS1203` are only part of a word.
fn stands_alone(number: Token, text: &str) -> bool {
    const EDGES: &str = " \t,;:.=>#!\"'`()[]";
    let (before, after) = (&text[..number.start], &text[number.end()..]);
    let mut neighbours = before.chars().next_back().into_iter().chain(after.chars().next());
    neighbours.all(|neighbour| EDGES.contains(neighbour))
}
