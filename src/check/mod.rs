//! Reads what other programs print, and judges it: a board, a set of answers, or the log of a search.
//!
//! [`read`] has the rules for reading boards, and [`log`] those for following a search. A verdict
//! keeps to four rules.
//!
//! 1. It rests on the answers that the program printed. Its moves explain a wrong verdict.
//! 2. If the answers are right and a move only seems wrong, our reading is the likelier fault.
//! 3. A pass needs evidence: every stated size has its answers, and every stated count is true.
//! 4. It says only what the input shows.

mod answer_set;
mod claims;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod log;
mod missing;
mod read;
mod symptoms;
#[cfg(test)]
mod tests;
mod verdict;

use std::io::Read;

pub use self::answer_set::{AnswerSet, Answers, Origin};
pub use self::claims::Claim;
use self::log::Roles;
pub use self::log::{Aim, Log, Review, TWO_LINE_FORM};
pub use self::read::boards::Boards;
pub use self::read::found::{Found, ReadError};
pub use self::read::hints::{HintUse, Hints, InputFormat, Purpose};
pub use self::read::prose::Count;
use self::read::scan::Pieces;
use self::read::text::Lines;
pub use self::symptoms::{Diagnosis, Symptoms};
pub use self::verdict::Verdict;
use crate::board::Clash;

pub enum Document {
    /// The boards are read as they are asked for.
    Boards(Box<Boards>),
    Log(Box<Log>),
}

/// Takes the first of these readings that fits.
///
/// 1. A CSPLib file or a SAT model is known by a line that nothing else has.
/// 2. Messages that tell of a search, such as `place 0 2` and `remove 0 2`, are a log.
/// 3. Boards that each differ from the last by a move are a log.
/// 4. Anything else is a series of boards.
pub fn read(input: impl Read + 'static, hints: Hints) -> Result<Document, ReadError> {
    let mut lines = Lines::new(input);
    if lines.is_blank() {
        lines.check()?;
        return Err(ReadError::Empty);
    }
    let solver_file = read::solver_file(&mut lines, hints)?;
    let may_be_log =
        solver_file.is_none() && hints.format.is_none_or(|format| format == InputFormat::Log);
    // Whatever a log prints between its moves is read in the usual way.
    let of_boards = Hints { format: hints.format.filter(|_| !may_be_log), ..hints };
    let mut boards = Boards::new(Pieces::new(lines, of_boards), of_boards);
    solver_file.into_iter().flatten().try_for_each(|found| boards.add(found))?;

    if may_be_log {
        let roles = Roles::of(boards.pieces.opening());
        let expects_log = hints.format.is_some() || hints.purpose == Purpose::Replay;
        if roles.tell_of_search || (expects_log && roles.has_placements) {
            return Ok(Document::Log(Box::new(Log::of_messages(boards, &roles, hints)?)));
        }
        if (expects_log || hints.purpose == Purpose::Judge) && log::are_steps(&mut boards)? {
            return Ok(Document::Log(Box::new(Log::of_boards(boards, hints)?)));
        }
    }
    boards.pieces.lines.transcript = None;
    Ok(Document::Boards(Box::new(boards)))
}

/// Whether the two queens of a clash stand on squares that touch.
fn are_adjacent(&Clash { first, second, .. }: &Clash) -> bool {
    first.row.abs_diff(second.row).max(first.column.abs_diff(second.column)) == 1
}
