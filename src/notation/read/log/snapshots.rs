//! Reads a log that prints the board after each move: as a grid, a padded list, or a list that
//! grows.

use std::collections::HashSet;
use std::mem::discriminant;

use super::follower::{Follower, path};
use super::{Log, conclusion, not_understood, of_another_size, refuse_several, transcript};
use crate::board::{Axis, Limit, Position, Square};
use crate::notation::read::claims::{self, Circumstances};
use crate::notation::read::found::{Form, Found};
use crate::notation::read::share::share;
use crate::notation::read::{Boards, Result, queued};
use crate::text::counted;

/// So many steps do not look like those of a search by chance.
const LONG_SERIES: usize = 12;
/// The share of the steps that a long log may leave out.
const MOST_JUMPS: f64 = 1.0 / 3.0;

/// The queens of one board that the board before does not have.
fn added<'a>(from: &'a Position, to: &'a Position) -> impl Iterator<Item = Square> + 'a {
    to.queens().filter(|&queen| !from.has_queen(queen))
}

/// Whether the boards that have been read so far follow one another as those of a search do. Fails
/// if they are lists that seem to, and cannot be followed.
pub fn is_search(boards: &Boards) -> Result<bool> {
    let opening: Vec<_> = boards.ready.iter().collect();
    if opening.iter().any(|found| !Limit::STEPPING.allows(found.position.size())) {
        return Ok(false);
    }
    let lines = &boards.pieces.lines.remembered;
    if opening.iter().all(|found| claims::is_numbered(lines, found.line)) {
        return Ok(false);
    }
    if is_padded_with_zeros(&opening) {
        let reason = "if this is a log, its 0s could be queens or empty rows; pad the lists with -1, or use --last";
        return Err(not_understood(opening[0].line, reason));
    }
    if queued_along(boards).is_some() {
        return Ok(true);
    }

    let steps = || opening.array_windows().map(|[from, to]| (&from.position, &to.position));
    let grows = |&(from, to): &(&Position, &Position)| {
        to.queens().len() == from.queens().len() + 1 && added(from, to).count() == 1
    };
    let is_move =
        |&(from, to): &(&Position, &Position)| added(from, to).count() <= 1 || to.open_rows() == 0;
    // A long log may leave out a step here and there. A short series has to be a search throughout,
    // since a few boards can follow one another by chance.
    let jumps = steps().filter(|step| !is_move(step)).count();
    let has_few_jumps = match steps().count() {
        ..LONG_SERIES => jumps == 0 && begins_as_a_search(&opening),
        all => share(jumps, all) <= MOST_JUMPS,
    };
    Ok(steps().filter(grows).count() >= 2 && has_few_jumps)
}

/// Fails if lists have been read as the steps of a search, in a text that has turned out to be no
/// log. With no size given, they are not meant as boards to be judged either.
pub fn refuse_unclear_growth(boards: &Boards) -> Result<()> {
    let has_guessed_growth = boards.dialect.growth.is_some_and(|growth| growth.is_size_assumed);
    match boards.ready.iter().find(|found| !found.is_whole()) {
        Some(step) if has_guessed_growth => {
            let reason = "this looks like a step of a search, but the steps cannot be followed";
            Err(not_understood(step.line, reason))
        }
        _ => Ok(()),
    }
}

/// If the boards so far are those of a queued search, whether that fills rows or columns.
fn queued_along(boards: &Boards) -> Option<Axis> {
    Axis::BOTH.into_iter().find(|&fills| {
        let paths: Vec<_> = boards.ready.iter().map(|found| path(&found.position, fills)).collect();
        queued::are_queued(&paths)
    })
}

/// Whether the first board has at most one queen, apart from those that stay throughout.
fn begins_as_a_search(opening: &[&Found]) -> bool {
    let is_given = |queen: Square| opening.iter().all(|found| found.position.has_queen(queen));
    opening
        .first()
        .is_some_and(|first| first.position.queens().filter(|&queen| !is_given(queen)).count() <= 1)
}

/// Whether lists begin as `[0, 0, 0, 0]`, `[0, 2, 0, 0]`, `[0, 3, 0, 0]` do, where a 0 is both the
/// first column and an empty row.
fn is_padded_with_zeros(opening: &[&Found]) -> bool {
    const LEAST_BOARDS: usize = 6;
    let [first, second, third, ..] = opening else { return false };
    let ends_in_zeros = |found: &Found| {
        let last_two = found.position.queens().skip(found.position.size().saturating_sub(2));
        matches!(found.form, Form::List { base: 0, .. })
            && last_two.filter(|queen| queen.column == 0).count() == 2
    };
    opening.len() >= LEAST_BOARDS
        && ends_in_zeros(first)
        && ends_in_zeros(second)
        && added(&first.position, &second.position).all(|queen| queen.row < 2)
        && added(&second.position, &third.position).count() == 1
}

/// Reads all the boards, and makes a log of the moves between them.
pub fn from_snapshots(mut boards: Boards) -> Result<Log> {
    boards.pieces.lines.remember_all();
    // The answers may be written another way than the steps, so an unfinished board sets the form.
    let is_partial =
        |found: &&Found| found.position.queens().len() > 0 && found.position.open_rows() > 0;
    let typical = boards.ready.iter().find(is_partial).unwrap_or(&boards.ready[0]);
    let (size, form) = (typical.position.size(), typical.form);
    let coordinates = typical.coordinates();

    let follower = follow(&mut boards, size, form)?;
    let is_queued = follower.queued_along.is_some();
    if matches!(form, Form::List { .. }) && !is_queued {
        follower.refuse_stale_values()?;
    }
    let Follower { moves, printed, boards_seen, .. } = follower;
    let lines = std::mem::take(&mut boards.pieces.lines.remembered);
    refuse_several(&lines, &moves)?;

    let count = counted(boards_seen, "board");
    let is_size_assumed = boards.dialect.growth.is_some_and(|growth| growth.is_size_assumed);
    let conclusion = conclusion(&lines, &moves);
    let hint_use = boards.hint_use().clone();
    // The lines are to have one owner when the transcript is made.
    drop(boards);
    Ok(Log {
        size,
        moves,
        is_size_assumed,
        conclusion,
        is_drawn: true,
        is_queued,
        printed,
        coordinates,
        transcript: transcript(lines),
        notes: vec![format!("read a log of {count} ({size}x{size}), each as {form}")],
        hint_use,
    })
}

/// Takes every board of a log whose steps have this size and form.
fn follow(boards: &mut Boards, size: usize, form: Form) -> Result<Follower> {
    let opening_claims = claims::on_each(&boards.pieces.lines.remembered, &boards.ready);
    let names_steps_solutions = claims::names_steps_solutions(&boards.ready, &opening_claims);
    let mut opening_claims = opening_claims.into_iter();
    let mut follower = Follower::new(queued_along(boards));
    let mut seen = HashSet::new();
    // A program may draw its steps in a second notation, or keep that one for its answers.
    let mut has_second_notation = false;
    while let Some(mut found) = boards.next().transpose()? {
        if found.position.size() != size {
            return Err(of_another_size(&found, size));
        }
        let claim = opening_claims
            .next()
            .unwrap_or_else(|| claims::on(&boards.pieces.lines.remembered, found.line));
        // A board may be printed as it joins the queue, and again as it leaves.
        let is_seen_again = follower
            .queued_along
            .is_some_and(|fills| !seen.insert(path(&found.position, fills)) && claim.is_none());
        if is_seen_again && !boards.is_at_end() {
            continue;
        }
        let lines = &boards.pieces.lines.remembered;
        // `Partial solution: [1, 3]` says for itself that it is no answer.
        let is_spoilt_answer = found.is_by_itself(&lines[found.line - 1].text)
            && follower.is_spoilt_answer(&found.position);
        let circumstances = Circumstances {
            names_steps_solutions,
            is_before_moves: follower.moves.is_empty(),
            may_be_step: !found.is_whole() && found.form == form && !boards.is_at_end(),
        };
        found.is_answer = claims::is_claimed(&found, claim, circumstances) || is_spoilt_answer;

        let is_otherwise_written = discriminant(&found.form) != discriminant(&form);
        if is_otherwise_written && found.is_whole() && !has_second_notation {
            found.is_answer |= follower.is_retreat_due(size);
        }
        if is_otherwise_written && !found.is_whole() && !follower.moves.is_empty() {
            let is_answer_due =
                follower.is_board_full(size) || found.position.is_empty() || boards.is_at_end();
            found.is_answer |= is_answer_due && !has_second_notation && !found.is_redrawn;
            has_second_notation |= !found.is_answer;
            // A picture of the step before may be transposed, and has no move of its own.
            if found.is_redrawn && !found.is_answer {
                continue;
            }
        }
        follower.see(found);
    }
    follower.finish();
    Ok(follower)
}
