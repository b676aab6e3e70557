//! Knows the words that show a number to measure something, however like a digit string it is.
//!
//! The lists are closed. A guess at any other word could make a wrong board vanish as a count.

use super::tokens::{Token, terms};
use super::vocabulary::TIME_UNITS;

/// These stand on either side of a number, as in `Nodes: 2057` and `2057 nodes`.
const WORK: &[&str] = &[
    "steps",
    "nodes",
    "inferences",
    "lips",
    "tries",
    "attempts",
    "iterations",
    "generations",
    "calls",
    "backtracks",
    "states",
];
/// These stand only before it.
const NAMES: &[&str] = &["time", "taken", "seed", "id", "total", "count", "space"];
/// These stand only after it. Before a number, they may announce a board.
const THINGS: &[&str] = &["boards", "solutions", "positions", "placements", "permutations"];

/// Whether the number between two texts has a name or a unit that makes it a measure.
pub fn is_between(before: &str, after: &str) -> bool {
    ends_in_name(before) || begins_with_unit(after)
}

/// In `After 20 steps: 2413`, the word belongs to the number before it.
pub fn ends_in_name(text: &str) -> bool {
    let mut terms = terms(text).collect::<Vec<_>>().into_iter().rev();
    let is_name = terms.next().is_some_and(|last| last.is(NAMES) || last.is(WORK));
    is_name && terms.next().and_then(Token::number).is_none()
}

/// In `2413, steps: 3` and `2413 steps=3`, the word belongs to the number after it.
pub fn begins_with_unit(text: &str) -> bool {
    let Some(word) = terms(text).next() else { return false };
    let is_label = text[word.end()..].trim_start().starts_with([':', '=']);
    // Only the number 1 has the unit `second`, so in `3142 // second` it means the second board.
    let is_time = word.is(TIME_UNITS) && !word.is(&["second"]);
    !is_label && (is_time || word.is(WORK) || word.is(THINGS))
}
