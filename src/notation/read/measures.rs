//! Knows the words that show a number to measure or name something, however like a board it is.
//!
//! The lists are closed. A guess at any other word could make a wrong board vanish as a count.

use super::tokens::{Kind, is_digits, terms, tokens};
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
    "restarts",
];
/// These stand only before it.
const NAMES: &[&str] = &["time", "taken", "seed", "id", "pid", "course", "total", "count", "space"];
/// These stand only after it. Before a number, they may announce a board.
const THINGS: &[&str] = &["boards", "solutions", "positions", "placements", "permutations"];

/// Whether the number between two texts has a name or a unit that makes it a measure.
pub fn is_between(before: &str, after: &str) -> bool {
    ends_in_name(before) || begins_with_unit(after)
}

/// Whether the text before a number ends as `Student ID:` does.
pub fn ends_in_name(text: &str) -> bool {
    const OF_A_BOARD: &[&str] = &["best", "goal", "final", "columns"];
    let terms: Vec<_> = terms(last_words(text)).collect();
    let Some((last, earlier)) = terms.split_last() else { return false };
    // In `After 20 steps: 2413`, the word belongs to the number before it.
    let has_own_number = earlier.last().is_some_and(|term| term.number().is_some());
    let speaks_of_board = earlier.iter().any(|term| term.is(OF_A_BOARD));
    (last.is(NAMES) || last.is(WORK)) && !has_own_number && !speaks_of_board
}

/// The end of a text that may be a huge line, with room for any label.
fn last_words(text: &str) -> &str {
    const BYTES: usize = 100;
    &text[text.floor_char_boundary(text.len().saturating_sub(BYTES))..]
}

/// Whether the text after a number begins as ` nodes in 3 ms` does.
pub fn begins_with_unit(text: &str) -> bool {
    let Some(word) = tokens(text).next() else { return false };
    // In `2413 nodes expanded: 3` and `2413 nodes 3`, the word belongs to the number after it.
    let after_words = tokens(text).find(|token| token.kind != Kind::Word);
    let is_label = after_words.is_some_and(|mark| mark.is(&[":", "=", "-"]))
        || is_digits(text[word.end()..].trim());
    // Only the number 1 has the unit `second`, so in `3142 second` it means the second board.
    let is_time = word.is(TIME_UNITS) && !word.is(&["second"]);
    !is_label && (is_time || word.is(WORK) || word.is(THINGS))
}
