//! Follows the log of a search, which has either messages about squares or a board after each move.
//!
//! ```text
//! pieces ─┬─ roles, messages ─┬─► steps ─player─► a log ─review, skips─► its first wrong move
//!         └─ drawings ────────┘
//! ```
//!
//! The opening shows what each kind of message means, how large the board is and what habits the
//! program has. The rest is then played as it is read, and only a few bytes are kept of each move.

mod drawings;
mod english;
mod messages;
mod player;
mod review;
mod roles;
mod skips;

use std::collections::{HashMap, HashSet};
use std::fmt::Display;
use std::mem::{Discriminant, discriminant};

pub use self::drawings::are_steps;
use self::player::Play;
pub use self::review::{Aim, Review};
pub use self::roles::Roles;
use super::read::found::Form;
use super::read::prose::{self, Count};
use super::read::{Result, SMALLEST_BOARD};
use super::{Boards, Found, HintUse, ReadError};
use crate::board::Square;
use crate::notation::Coordinates;
use crate::stepper::Mistake;

/// What to print, for someone whose own way of logging is not understood.
pub const TWO_LINE_FORM: &str = "a log with a line like `place 0 2` for each queen placed, and \
                                 `remove 0 2` for each one taken back, can always be read";

/// A log whose moves have been made.
pub struct Log {
    pub reading: Reading,
    play: Play,
    /// What it says after its last move about the number of solutions.
    count: Option<Count>,
    /// The numbers after its last move that may be counts of its solutions.
    pub possible_counts: Vec<Count>,
    pub hint_use: HintUse,
}

/// How a log is read, as its opening has shown.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub size: usize,
    /// Whether nothing shows the size but how far the moves reach.
    is_size_assumed: bool,
    /// Whether each move is seen on a board, and not just told of. Messages may leave some out.
    is_drawn: bool,
    /// Whether the search keeps many boards waiting. Its moves then only lead from one to the next.
    is_queued: bool,
    /// Whether the log itself says which moves place a queen, so that we have not had to infer it.
    is_plain: bool,
    /// Whether the user has vouched for the moves, by the two-line form or by `--input-format log`.
    is_vouched_for: bool,
    coordinates: Coordinates,
    /// What it is made of, in words.
    notation: String,
}

/// One thing that a log tells.
enum Step {
    Move(Move),
    /// A board that the program gives as a solution.
    Answer(Box<Found>),
    /// A whole board among the pictures of the search.
    Picture(Box<Found>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Move {
    verb: Verb,
    square: Square,
    line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verb {
    Place,
    Withdraw,
    /// "Backtrack from" a square, which some programs say of a queen and others of a dead end.
    Retreat,
    /// The square is looked at, and nothing more.
    Try,
    /// A try in a log that tells of no placements. What follows shows whether a queen stayed.
    Attempt,
}

impl Log {
    fn new(
        mut boards: Boards,
        reading: Reading,
        mut play: Play,
        hint_use: HintUse,
    ) -> Result<Self> {
        play.script.transcript = boards.pieces.lines.transcript.take().unwrap_or_default();
        let last_line = play.script.cues.last().map_or(1, |cue| cue.line());
        if reading.is_size_assumed && reading.size < SMALLEST_BOARD && play.script.mistake.is_none()
        {
            let size = reading.size;
            let cause =
                format!("this search never leaves a {size}x{size} board; give N with --size");
            return Err(ReadError::at(last_line, cause));
        }
        let count =
            boards.section.count.filter(|count| count.line > last_line && !play.is_cut_short);
        let is_closing = |figure: &Count| figure.line > last_line && count.is_none();
        let possible_counts = boards.possible_counts().filter(is_closing).collect();
        Ok(Self { reading, play, count, possible_counts, hint_use })
    }

    /// The first wrong move, if no answer that the log prints could excuse it.
    pub fn certain_mistake(&self) -> Option<&Mistake> {
        self.play.script.mistake.as_ref().filter(|_| self.play.has_certain_fault(&self.reading))
    }

    /// How it was read.
    pub fn notes(&self) -> Vec<String> {
        let Reading { size, ref notation, is_size_assumed, .. } = self.reading;
        let mut notes = vec![format!("read a log ({size}x{size}) of {notation}")];
        if is_size_assumed {
            notes.push(format!(
                "the log gives no size; {size}x{size} was assumed, which --size changes"
            ));
        }
        notes
    }

    /// The boards that it prints as answers or, if it prints none, the solutions that it comes to.
    pub fn into_answers(mut self) -> Vec<Found> {
        self.play.take_answers()
    }
}

/// The titles under which a log draws its steps. Boards under any other title are answers, whatever
/// its language.
struct StepTitles(HashSet<(String, Discriminant<Form>)>);

impl StepTitles {
    /// The steps of a search have all sorts of numbers of queens. Its answers have one or two.
    fn of<'a>(boards: impl Iterator<Item = &'a Found>) -> Self {
        const LEAST_COUNTS: usize = 3;
        let mut counts: HashMap<_, HashSet<usize>> = HashMap::new();
        for found in boards {
            counts.entry(Self::key(found)).or_default().insert(found.position.queens().len());
        }
        counts.retain(|_, counts| counts.len() >= LEAST_COUNTS);
        Self(counts.into_keys().collect())
    }

    fn key(found: &Found) -> (String, Discriminant<Form>) {
        (found.title.clone(), discriminant(&found.form))
    }

    /// Whether a board is a step by its title, or by words that say so.
    fn has(&self, found: &Found) -> bool {
        let is_stage = || {
            let is_drawn_so = self.0.iter().any(|(_, form)| *form == discriminant(&found.form));
            let tells_of_move =
                is_drawn_so && !found.is_whole() && english::sense_of(&found.title).is_some();
            prose::names_state(&found.title)
                || (tells_of_move && !prose::names_answer(&found.title))
        };
        self.0.contains(&Self::key(found)) || is_stage()
    }
}

fn not_understood(line: usize, reason: impl Display) -> ReadError {
    ReadError::at(line, format!("{reason}; {TWO_LINE_FORM}"))
}

/// A log has one size, and an answer of another is the start of a second search or a slip.
fn of_another_size(found: &Found, size: usize) -> ReadError {
    let own = found.position.size();
    let cause = format!(
        "this board is {own}x{own}, but the search is on a {size}x{size} one; check one search at a time"
    );
    ReadError::at(found.line, cause)
}
