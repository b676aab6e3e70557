//! Reads the log of a search, which has either messages about squares or a board after each move.
//!
//! ```text
//! lines ─message─► squares and words ─wordings─► kinds of message ─roles─► verbs ─moves─► a log
//! ```
//!
//! A `message` finds its square with `numbers`. `survey` runs the first three steps, and says, with
//! `turns`, whether the result is a search at all. `printed` reads the boards between the moves,
//! among them the `listings` that look like messages, and `from_messages` puts the two together. A
//! log of boards alone is for `snapshots`, whose `follower` finds the moves.

mod english;
mod follower;
mod from_messages;
mod listings;
mod message;
mod moves;
mod numbers;
mod printed;
mod roles;
mod snapshots;
mod statement;
mod survey;
mod turns;
mod wordings;

use std::rc::Rc;

pub use self::from_messages::{from_messages, refuse_unclear_move, refuse_unclear_squares};
pub use self::snapshots::{from_snapshots, is_search, refuse_unclear_growth};
pub use self::survey::Messages;
use super::conclusion::{Conclusion, are_worded_alike, solutions_in};
use super::found::{Found, ReadError};
use super::text::TextLine;
use super::{HintUse, Result, prose};
use crate::board::Square;
use crate::notation::Coordinates;

/// What to print, for someone whose own way of logging is not understood.
pub const TWO_LINE_FORM: &str = "a log with a line like `place 0 2` for each queen placed, and \
                                 `remove 0 2` for each one taken back, can always be read";

#[derive(Debug)]
pub struct Log {
    pub size: usize,
    /// Whether nothing shows the size but how far the moves reach.
    pub is_size_assumed: bool,
    /// What it says at its end about the number of solutions.
    pub conclusion: Option<Conclusion>,
    pub moves: Vec<Move>,
    /// Whether each move was seen on a board, and not just told of. Messages may leave some out.
    pub is_drawn: bool,
    /// Whether the search keeps many boards waiting. Its moves then only lead from one to the next.
    pub is_queued: bool,
    /// The whole boards that it prints, apart from its moves.
    pub printed: Vec<Found>,
    pub coordinates: Coordinates,
    /// Every line of the input.
    pub transcript: Vec<String>,
    /// How it was read.
    pub notes: Vec<String>,
    pub hint_use: HintUse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub verb: Verb,
    pub square: Square,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Place,
    Withdraw,
    /// "Backtrack from" a square, which some programs say of a queen and others of a dead end.
    Retreat,
    /// The square is looked at, and nothing more.
    Try,
    /// A try in a log that tells of no placements. What follows shows whether a queen stayed.
    Attempt,
}

fn not_understood(line: usize, reason: impl std::fmt::Display) -> ReadError {
    ReadError::at(line, format!("{reason}; {TWO_LINE_FORM}"))
}

fn of_another_size(found: &Found, size: usize) -> ReadError {
    let own = found.position.size();
    not_understood(
        found.line,
        format!("this board is {own}x{own}, but the search is on a {size}x{size} one"),
    )
}

/// Fails if a title such as `N = 5` begins another search in the midst of the moves.
fn refuse_several(lines: &[Rc<TextLine>], moves: &[Move]) -> Result<()> {
    let [first, .., last] = moves else { return Ok(()) };
    let has_move = |number| moves.binary_search_by_key(&number, |made| made.line).is_ok();
    let titles = lines[..last.line].iter().filter(|line| !has_move(line.number));
    let sizes: Vec<_> =
        titles.filter_map(|line| Some((line.number, prose::stated_size(&line.text)?))).collect();
    // A depth that is called `n` goes up and down, and the sizes of several searches only go up.
    let are_titles = sizes.is_sorted_by(|(_, size), (_, next)| size < next);
    match sizes[..] {
        [(title, _), .., (line, size)] if are_titles && title < first.line && line > first.line => {
            let cause = format!("a search for N = {size} begins here; check one search at a time");
            Err(ReadError::at(line, cause))
        }
        _ => Ok(()),
    }
}

/// The last line after the moves that says how many solutions there are. A denial whose words come
/// among the moves as well means only a dead end.
fn conclusion(lines: &[Rc<TextLine>], moves: &[Move]) -> Option<Conclusion> {
    /// A program that lists its answers at the end counts them just before or after.
    const LINES_AT_EACH_END: usize = 20;
    let (search, ending) = lines.split_at(moves.last()?.line);
    let denials = || search.iter().filter(|line| solutions_in(&line.text) == Some(0));
    let is_dead_end = |text: &str| denials().any(|earlier| are_worded_alike(&earlier.text, text));
    let concluded = |line: &Rc<TextLine>| {
        let solutions = solutions_in(&line.text)?;
        let is_conclusion = solutions > 0 || !is_dead_end(&line.text);
        is_conclusion.then_some(Conclusion { line: line.number, solutions })
    };
    let latest_first = ending.iter().rev().take(LINES_AT_EACH_END);
    latest_first.chain(ending.iter().take(LINES_AT_EACH_END)).find_map(concluded)
}

/// A line that has no other owner left is moved into the transcript without a copy.
fn transcript(lines: Vec<Rc<TextLine>>) -> Vec<String> {
    let text = |line: Rc<TextLine>| Rc::unwrap_or_clone(line).text;
    lines.into_iter().map(text).collect()
}
