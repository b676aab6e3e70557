//! Finds digit strings on lines whose words do not say what they are, as in `Perm: 2413`.
//!
//! Such a number may as well be a year or a count, so the rest of the document decides. It is a
//! board if nothing else is one, or if it is long and the other boards are digit strings too.

use super::counts::SPEAKS_FOR_ITSELF;
use super::notations::digits;
use super::piece::Piece;
use super::prose::TITLE_TERMS;
use super::tokens::{Token, terms};
use super::vocabulary::{TIME_UNITS, WORK_UNITS};

/// Which numbers among the words of a document are boards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unnamed {
    None,
    /// Those that are too long to be digit strings by chance.
    Long,
    /// Those that have as many digits as the first, in a document with no other boards.
    OfLength(usize),
}

impl Unnamed {
    /// The rule for a document that has no board but those that its prose may have.
    pub fn in_prose(opening: &[&Piece]) -> Self {
        let lines = opening.iter().filter(|piece| piece.is_prose());
        let mut numbers = lines.filter_map(|piece| candidate(&piece.line.text));
        let is_unlike_a_count =
            |number: &&str| number.len() >= SPEAKS_FOR_ITSELF || digits::repeats(number) == 0;
        numbers.find(is_unlike_a_count).map_or(Self::None, |number| Self::OfLength(number.len()))
    }

    /// The digit string on a line of words, if it has one that this rule allows.
    pub fn find(self, text: &str) -> Option<&str> {
        let is_allowed = |number: &&str| match self {
            Self::None => false,
            Self::Long => number.len() >= SPEAKS_FOR_ITSELF,
            Self::OfLength(length) => number.len() == length || number.len() >= SPEAKS_FOR_ITSELF,
        };
        candidate(text).filter(is_allowed)
    }
}

/// The first digit string of a line, unless the word on either side shows it to be something else.
fn candidate(text: &str) -> Option<&str> {
    const MEASURES: &[&str] = &["time", "seed", "id", "total", "count", "solutions"];
    let terms: Vec<_> = terms(text).take(TITLE_TERMS).collect();
    let at = terms.iter().position(|term| digits::is_digit_string(term.text))?;
    let number = terms[at];
    let is_measure = |word: &Token| word.is(MEASURES) || word.is(WORK_UNITS);
    // After so large a number, `second` numbers the board and is no unit.
    let is_unit = |word: &Token| word.is(TIME_UNITS) && !word.is(&["second"]);
    let is_measured = terms[..at].last().is_some_and(is_measure)
        || terms.get(at + 1).is_some_and(|word| is_measure(word) || is_unit(word));
    // The digits of `?2413` and `CS1203` are only part of a word.
    let is_edge = |c: char| " \t,;:.=>#!\"'`()[]".contains(c);
    let neighbours =
        [text[..number.start].chars().next_back(), text[number.end()..].chars().next()];
    let stands_alone = neighbours.into_iter().flatten().all(is_edge);
    (stands_alone && !is_measured).then_some(number.text)
}
