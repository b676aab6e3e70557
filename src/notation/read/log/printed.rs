//! Reads the boards that a log prints among its messages, and picks out its answers.

use std::collections::VecDeque;
use std::rc::Rc;

use super::survey::Messages;
use crate::notation::read::claims::{self, Circumstances, Claim};
use crate::notation::read::found::{Found, ReadError};
use crate::notation::read::notations::algebraic;
use crate::notation::read::text::{Lines, TextLine};
use crate::notation::read::{Boards, Hints, Result, prose};

/// Reads the lines that are no messages. Between moves a program may print anything at all, so
/// only its answers, and what follows the last move, have to be readable.
pub fn boards(lines: &[Rc<TextLine>], messages: &Messages, hints: Hints) -> Result<Boards> {
    let last_move = messages.last_move_line();
    let mut others = lines.to_vec();
    for said in &messages.statements {
        let text = if said.is_listed {
            // A listing may be in any language, and boards are read in English.
            format!("row {}, column {}", said.pair.row, said.pair.column)
        } else if said.verb.is_some() || said.line < last_move {
            // A message becomes a blank line, so that it still parts the boards on either side.
            String::new()
        } else {
            continue;
        };
        others[said.line - 1] = Rc::new(TextLine { number: said.line, text });
    }
    others.dedup_by(|line, before| line.text.is_empty() && before.text.is_empty());
    let mut boards =
        Boards::new(Lines::again(others), Hints { keeps_defects: true, base: None, ..hints });
    loop {
        let next_line = boards.pieces.peek(0).map_or(0, |piece| piece.line.number);
        match boards.advance() {
            Ok(true) => {}
            Ok(false) => break,
            Err(ReadError::At { line, .. })
                if line < last_move && claims::on(lines, line) != Some(Claim::Label) =>
            {
                // The error may name an earlier line, such as that of a bracket which is never
                // closed.
                let last_spoilt = line.max(next_line);
                while boards.pieces.peek(0).is_some_and(|piece| piece.line.number <= last_spoilt) {
                    boards.pieces.next();
                }
            }
            Err(error) => return Err(error),
        }
    }
    // These boards have been read without the base that was given, since that is the messages' own.
    let hint_use = &mut boards.context.hint_use;
    if hint_use.uses_base {
        hint_use.uses_base = false;
        hint_use.notation = Some("the boards that a log prints among its messages".to_owned());
    }
    Ok(boards)
}

/// Sets [`Found::is_answer`] on each board.
pub fn mark_answers(boards: &mut VecDeque<Found>, lines: &[Rc<TextLine>], first_move: usize) {
    let claims = claims::on_each(lines, boards);
    let names_steps_solutions = claims::names_steps_solutions(boards, &claims);
    let draws_its_moves =
        boards.iter().zip(&claims).any(|(found, claim)| !found.is_whole() && claim.is_none());
    for (found, claim) in boards.iter_mut().zip(claims) {
        let circumstances = Circumstances {
            names_steps_solutions,
            is_before_moves: found.line <= first_move,
            may_be_step: draws_its_moves,
        };
        found.is_answer = claims::is_claimed(found, claim, circumstances);
    }
}

/// The boards that the program may give as its answers. Of those that it does not claim, some will
/// turn out to be pictures of its state, once the moves have been made.
pub fn answers(boards: VecDeque<Found>, lines: &[Rc<TextLine>], messages: &Messages) -> Vec<Found> {
    let last_move = messages.last_move_line();
    let draws_its_state = boards.iter().any(|found| found.line < last_move && !found.is_whole());
    let is_kept = |found: &Found| {
        let text = &lines[found.line - 1].text;
        // `free columns [0, 1, 2, 3]` is as long as an answer, but does not say that it is one.
        let is_announced = prose::names_a_board(text) || text.to_lowercase().contains("found");
        let is_by_itself = found.is_by_itself(text);
        let may_be_answer = if found.is_whole() {
            // The letters of `b1 d2 a3 c4` are no words. But a picture of the search that is drawn
            // so may be upside down, and would then pass for an answer.
            let is_algebraic = !draws_its_state && algebraic::parse(text).is_some();
            is_announced || is_by_itself || is_algebraic || messages.is_listed(found.line)
        } else if found.line > last_move {
            // What is printed when the search is over is meant as its result, unless it is only
            // the last of the log's pictures.
            let is_result = !draws_its_state || prose::names_an_answer(text);
            is_result && (is_announced || is_by_itself)
        } else {
            // `Partial solution: [1, 3]` says for itself that it is none.
            is_by_itself
        };
        found.is_answer || may_be_answer
    };
    boards.into_iter().filter(is_kept).collect()
}
