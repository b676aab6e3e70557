//! Finds short digit strings on lines whose words do not say what they are, as in `Perm: 2413`.
//!
//! Such a number may as well be a year or a count. So it is a board only in a document that has no
//! other board, and only if one of its kind has no digit twice.

use super::measures;
use super::notations::digits;
use super::piece::{Piece, spans_a_board};
use super::prose::TITLE_TERMS;
use super::text::TextLine;
use super::tokens::{Token, terms, without_point};

/// The digit strings among a document's unknown words.
#[derive(Clone, Copy)]
pub struct UnnamedStrings {
    /// The first line with a number that has each column once, or 0. Above it there may be titles.
    first_evident: usize,
}

impl UnnamedStrings {
    /// `None` unless the prose of a document has a digit string that is unlike a count.
    pub fn of(opening: &[&Piece]) -> Option<Self> {
        let lines = opening.iter().filter(|piece| piece.is_prose()).map(|piece| &piece.line);
        let numbers =
            lines.flat_map(|line| candidates(&line.text).map(|number| (line.number, number)));
        let mut unlike_counts =
            numbers.filter(|(_, number)| has_no_digit_twice(number.text)).peekable();
        unlike_counts.peek()?;
        let evident =
            unlike_counts.find(|(_, number)| spans_a_board(&digits::list(number.text).values));
        Some(Self { first_evident: evident.map_or(0, |(line, _)| line) })
    }

    /// The first digit string of a line.
    pub fn find(self, line: &TextLine) -> Option<&str> {
        let may_be_title = line.number < self.first_evident;
        let is_board = |&number: &Token| !(may_be_title && is_code(number, &line.text));
        candidates(&line.text).find(is_board).map(|number| number.text)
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
    terms(text)
        .take(TITLE_TERMS)
        .filter(could_be_board)
        .map(|number| Token { text: without_point(number.text), ..number })
}

/// The digits of `?2413` and `CS1203` are only part of a word.
fn stands_alone(number: Token, text: &str) -> bool {
    const EDGES: &str = " \t,;:.=>#!\"'`()[]";
    let (before, after) = (&text[..number.start], &text[number.end()..]);
    let mut neighbours = before.chars().next_back().into_iter().chain(after.chars().next());
    neighbours.all(|neighbour| EDGES.contains(neighbour))
}

/// Whether a number is like that of the course `CS 1331`: it has four digits, and only a space
/// parts it from a short word.
fn is_code(number: Token, text: &str) -> bool {
    const DIGITS: usize = 4;
    const MOST_LETTERS: usize = 4;
    let before = text[..number.start].strip_suffix(' ').unwrap_or_default();
    let letters = before.chars().rev().take_while(|letter| letter.is_alphabetic()).count();
    number.text.len() == DIGITS && (1..=MOST_LETTERS).contains(&letters)
}
