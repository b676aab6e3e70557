//! Reads a log whose moves are messages, together with the boards that it prints between them.

use std::rc::Rc;

use super::english::{self, Sense};
use super::message::{self, LogMessage};
use super::survey::Messages;
use super::{
    Log, Verb, conclusion, moves, not_understood, of_another_size, printed, refuse_several,
    snapshots, transcript,
};
use crate::notation::read::found::{Found, ReadError};
use crate::notation::read::notations::algebraic::LetterC;
use crate::notation::read::text::{Lines, TextLine};
use crate::notation::read::{Boards, Document, Hints, Purpose, Result, prose};
use crate::text::excerpt;

/// Fails if a line says that it places a queen, in a text that has turned out to be no log.
pub fn refuse_unclear_move(opening: &[Rc<TextLine>]) -> Result<()> {
    let is_move = |message: LogMessage| {
        let sense = english::sense_of(&message.wording);
        message.square.is_none()
            && matches!(sense, Some(Sense::Move(Verb::Place | Verb::Withdraw | Verb::Try)))
            && message.has_number
    };
    let message_of = |line: &TextLine| message::parse(&line.text, LetterC::Column);
    match opening.iter().find(|line| message_of(line).is_some_and(is_move)) {
        Some(line) => Err(names_no_square(line)),
        None => Ok(()),
    }
}

/// Fails if several lines name a square, in a text that has turned out to be no log.
pub fn refuse_unclear_squares(messages: &Messages, opening: &[Rc<TextLine>]) -> Result<()> {
    let [first, _, _, ..] = messages.statements[..] else { return Ok(()) };
    let text = excerpt(&opening[first.line - 1].text);
    let reason = format!("found no board, and it is not clear whether {text} places a queen");
    Err(not_understood(first.line, reason))
}

fn names_no_square(line: &TextLine) -> ReadError {
    let reason = format!("{} looks like a move, but names no row and column", excerpt(&line.text));
    not_understood(line.number, reason)
}

/// The document is only its boards if the last of them is all that is wanted.
pub fn from_messages(mut input: Lines, hints: Hints) -> Result<Document> {
    let lines: Vec<_> = input.by_ref().collect();
    input.check()?;
    // The input remembers its lines, and they are to have one owner when the transcript is made.
    drop(input);
    let messages = Messages::of(&lines, hints);
    let mut boards = printed::boards(&lines, &messages, hints)?;

    if hints.purpose == Purpose::JudgeLast
        && let Some(last) = boards.ready.iter().rposition(Found::is_whole)
    {
        boards.ready.truncate(last + 1);
        return Ok(Document::Boards(Box::new(boards)));
    }

    printed::mark_answers(&mut boards.ready, &lines, messages.first_move_line());
    // A grid shows the size for certain. What has another size is then no board of this search,
    // unless it is given as an answer.
    let last_grid = boards.ready.iter().rfind(|found| found.form.is_grid());
    let grid_size = last_grid.map(|found| found.position.size());
    if let Some(size) = grid_size {
        boards.ready.retain(|found| found.is_answer || found.position.size() == size);
    }
    if are_boards_more_exact(&boards, &messages) {
        boards.pieces.lines.remembered = lines;
        return snapshots::from_snapshots(boards).map(Document::Log);
    }

    refuse_unfollowable(&messages, &lines)?;
    let mut log = log_with_answers(&messages, boards, grid_size, &lines, hints)?;
    log.transcript = transcript(lines);
    Ok(Document::Log(log))
}

/// Whether no message withdraws a queen, while the boards show each move.
fn are_boards_more_exact(boards: &Boards, messages: &Messages) -> bool {
    if messages.withdrawals().next().is_some() {
        return false;
    }
    let is_unfinished_grid = |found: &&Found| found.form.is_grid() && !found.is_whole();
    let pictures = boards.ready.iter().filter(is_unfinished_grid).count();
    let placements = messages.with(&[Verb::Place]).count();
    let draws_most_placements = pictures > 2 && 2 * pictures > placements;
    draws_most_placements || snapshots::is_search(boards).unwrap_or(false)
}

/// Fails if a move names no square, if no queen is ever placed, or if the search is a queued one.
fn refuse_unfollowable(messages: &Messages, lines: &[Rc<TextLine>]) -> Result<()> {
    if let Some(line) = messages.unclear {
        return Err(names_no_square(&lines[line - 1]));
    }
    if messages.placements().next().is_none() {
        let line = messages.withdrawals().next().map_or(1, |said| said.line);
        let reason = "a queen is taken back here, but no line says that one is placed";
        return Err(not_understood(line, reason));
    }
    if let Some(line) = messages.first_return_of_queue() {
        let cause = "this search seems to keep its boards in a queue or a stack, and a square does \
                     not say which of them it is on; print each board, as in `[0, 2]`";
        return Err(ReadError::at(line, cause));
    }
    Ok(())
}

/// A log that has all but its transcript.
fn log_with_answers(
    messages: &Messages,
    boards: Boards,
    grid_size: Option<usize>,
    lines: &[Rc<TextLine>],
    hints: Hints,
) -> Result<Log> {
    let heading = &lines[..messages.first_move_line() - 1];
    let mut answers = printed::answers(boards.ready, lines, messages);

    let last_whole = answers.iter().rfind(|found| found.is_whole());
    let shown_size = grid_size
        .or(last_whole.map(|found| found.position.size()))
        .or(boards.context.stated_size)
        .or_else(|| heading.iter().find_map(|line| prose::number_of_queens(&line.text)));
    let log = moves::log(messages, shown_size, hints)?;
    refuse_several(lines, &log.moves)?;

    let fits = |found: &Found| found.position.size() == log.size;
    if let Some(misfit) = answers.iter().find(|found| found.is_answer && !fits(found)) {
        return Err(of_another_size(misfit, log.size));
    }
    answers.retain(fits);
    Ok(Log { printed: answers, conclusion: conclusion(lines, &log.moves), ..log })
}
