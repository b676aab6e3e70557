//! Reads boards, and logs of searches, with no format flag.
//!
//! ```text
//! bytes ─text─► lines ─┬─ csplib, sat ────────────────────────────────┬─► boards
//!                      ├─ scan, phrase ─► pieces ─dialect, notations ─┤
//!                      └─ messages ───────────────────────────────────┴─► a log of moves
//! ```
//!
//! A *piece* is a stretch of one line, such as a list or a row of a grid. The *opening* is the
//! first few thousand lines, from which the *dialect* is chosen for the whole document. A *slip* is
//! one wrong word in what is otherwise a board, and is always an error.
//!
//! Only syntax decides how a text is read. Nothing here asks whether a board is a solution, since a
//! reader that preferred solutions would pass wrong answers. Where syntax leaves two readings, a
//! board carries the other as its rival, and whoever judges it refuses if their verdicts differ.

mod board_lines;
mod boards;
mod brackets;
mod bullets;
mod claims;
mod conclusion;
mod context;
mod counts;
mod dialect;
mod found;
mod growth;
mod hints;
mod last_board;
mod list_groups;
mod log;
mod measures;
mod nesting;
mod notations;
mod pair;
mod phrase;
mod piece;
mod prompts;
mod prose;
mod queued;
mod remarks;
mod run_in;
mod scan;
mod share;
mod slips;
mod spoilt;
mod squares;
mod stamps;
mod text;
mod titles;
mod tokens;
mod unnamed;
mod vocabulary;
mod wrapping;

use std::io::Read;
use std::rc::Rc;

pub use self::boards::Boards;
pub use self::conclusion::Conclusion;
pub use self::found::Found;
use self::found::{Form, ReadError};
pub use self::hints::{HintUse, Hints, InputFormat, Purpose};
pub use self::log::{Log, Move, TWO_LINE_FORM, Verb};
use self::notations::{csplib, sat};
use self::text::{Lines, TextLine};

type Result<T, E = ReadError> = std::result::Result<T, E>;

pub enum Document {
    /// The boards are read as they are asked for.
    Boards(Box<Boards>),
    Log(Log),
}

pub fn read(input: impl Read + 'static, hints: Hints) -> Result<Document> {
    let mut lines = Lines::new(input);
    let opening = lines.opening();
    let read_whole = match hints.format.or_else(|| evident_format(&opening)) {
        None | Some(InputFormat::Log) => return read_log_or_boards(lines, &opening, hints),
        Some(InputFormat::Csplib) => Some(csplib::boards(&mut lines, hints)),
        Some(InputFormat::Sat) => Some(sat::boards(&mut lines, hints)),
        // The other notations are read piece by piece, as their boards are asked for.
        Some(_) => None,
    };
    // If the input could not be read to its end, whatever else has gone wrong follows from that.
    lines.check()?;
    let mut boards = Boards::new(lines, hints);
    for found in read_whole.transpose()?.unwrap_or_default() {
        boards.add(found)?;
    }
    boards.read_opening()?;
    Ok(boards.into_document())
}

/// The format of a document that has a line which no other format has.
fn evident_format(opening: &[Rc<TextLine>]) -> Option<InputFormat> {
    if opening.iter().any(|line| csplib::is_telltale(&line.text)) {
        Some(InputFormat::Csplib)
    } else if opening.iter().any(|line| sat::begins_model(&line.text)) {
        Some(InputFormat::Sat)
    } else {
        None
    }
}

/// Takes the first of these readings that fits.
///
/// 1. Messages that tell of a search, such as `place 0 2` and `remove 0 2`, are a log.
/// 2. Boards that each differ from the last by a move are a log.
/// 3. Messages that only place queens are a log, if they make no board.
/// 4. Anything else is a series of boards, unless it has none and looks like a log.
fn read_log_or_boards(lines: Lines, opening: &[Rc<TextLine>], hints: Hints) -> Result<Document> {
    let is_log = hints.format == Some(InputFormat::Log);
    let expects_log = is_log || hints.purpose == Purpose::Replay;
    // Whatever a log prints between its moves is read in the usual way.
    let hints = Hints { format: None, ..hints };
    let messages = log::Messages::of(opening, hints);
    let has_expected_moves = (expects_log && messages.has_english_placement())
        || (is_log && messages.placements().next().is_some());
    if has_expected_moves || messages.are_a_search() {
        return log::from_messages(lines, hints);
    }

    let mut boards = Boards::new(lines, hints);
    boards.read_opening()?;
    let is_json = boards.ready.iter().all(|found| matches!(found.form, Form::Json { .. }));
    let may_be_search = match hints.purpose {
        Purpose::Replay => true,
        // Our own JSON says that it is boards.
        Purpose::Judge => is_log || !is_json,
        Purpose::Show => is_log,
        Purpose::JudgeLast => false,
    };
    if may_be_search {
        if log::is_search(&boards)? {
            return log::from_snapshots(boards).map(Document::Log);
        }
        log::refuse_unclear_growth(&boards)?;
    }

    // A search that never has to backtrack only places queens.
    let has_no_board = boards.ready.is_empty();
    let can_read_again = boards.pieces.lines.are_all_remembered();
    if has_no_board && can_read_again && messages.has_english_placement() {
        return log::from_messages(Lines::again(boards.pieces.lines.remembered), hints);
    }
    if expects_log || has_no_board {
        log::refuse_unclear_move(opening)?;
    }
    // With a size of 2 or 3, an input without a board may be the right answer.
    if has_no_board && hints.size.is_none() {
        log::refuse_unclear_squares(&messages, opening)?;
    }
    Ok(boards.into_document())
}
