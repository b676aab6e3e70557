//! Reads a log that prints the board after each move: as a grid, a padded list, or a list that
//! grows. The moves are those that lead from each board to the next.

use std::collections::{HashSet, VecDeque};
use std::mem::discriminant;

use super::player::Play;
use super::{Log, Move, Reading, Step, StepTitles, Verb, not_understood, of_another_size};
use crate::board::{Axis, Limit, Position, Square};
use crate::check::read::found::Form;
use crate::check::read::{Result, prose};
use crate::check::{Boards, Found, Hints, InputFormat};

/// Whether the first boards of an input are the steps of a search. Fails if they are lists that seem
/// to be, and cannot be followed.
pub fn are_steps(boards: &mut Boards) -> Result<bool> {
    const ENOUGH_BOARDS: usize = 300;
    let is_small = |found: &Found| Limit::STEPPING.allows(found.position.size());
    while boards.ready.len() < ENOUGH_BOARDS
        && boards.ready.back().is_none_or(is_small)
        && boards.advance()?
    {}
    let opening: Vec<_> = boards.ready.iter().collect();
    // Our own JSON says that it is boards.
    if opening.iter().all(|found| matches!(found.form, Form::Json { .. })) {
        return Ok(false);
    }
    if is_padded_with_zeros(&opening) {
        let reason = "if this is a log, its 0s could be queens or empty rows; pad the lists with -1, or use --last";
        return Err(not_understood(opening[0].line, reason));
    }
    let are_steps = follow_one_another(&opening);
    match opening.iter().find(|found| !found.is_whole()) {
        Some(step)
            if !are_steps
                && boards.templates.growth.is_some_and(|growth| growth.is_size_assumed) =>
        {
            Err(not_understood(
                step.line,
                "this looks like a step of a search, but the steps cannot be followed",
            ))
        }
        _ => Ok(are_steps),
    }
}

/// Whether boards follow one another as those of a search do.
pub fn follow_one_another(boards: &[&Found]) -> bool {
    /// So many steps do not look like those of a search by chance.
    const LONG_SERIES: usize = 12;
    if boards.iter().any(|found| !Limit::STEPPING.allows(found.position.size())) {
        return false;
    }
    let steps = || boards.array_windows().map(|[from, to]| (&from.position, &to.position));
    let grows = |&(from, to): &(&Position, &Position)| {
        to.size() == from.size()
            && to.queens().len() == from.queens().len() + 1
            && added(from, to).count() == 1
    };
    let jumps =
        steps().filter(|(from, to)| added(from, to).count() > 1 && to.open_rows() > 0).count();
    // A long log may leave out a step here and there. A short series has to be a search throughout,
    // and begin with at most one queen apart from those that are given.
    let is_given = |queen: &Square| boards.iter().all(|found| found.position.has_queen(*queen));
    let has_few_jumps = match steps().count() {
        0 => false,
        1..LONG_SERIES => {
            jumps == 0 && boards[0].position.queens().filter(|queen| !is_given(queen)).count() <= 1
        }
        all => 3 * jumps <= all,
    };
    (steps().filter(grows).count() >= 2 && has_few_jumps) || queued_along(boards).is_some()
}

/// The queens of one board that the board before does not have.
fn added<'a>(from: &'a Position, to: &'a Position) -> impl Iterator<Item = Square> + 'a {
    to.queens().filter(|&queen| !from.has_queen(queen))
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

/// The queens of a board, in the order in which a search that fills rows or columns places them.
fn path(board: &Position, fills: Axis) -> Vec<Square> {
    let mut queens: Vec<_> = board.queens().collect();
    queens.sort_by_key(|&queen| fills.index_of(queen));
    queens
}

/// If the search keeps its boards in a queue, a stack or a heap, whether it fills rows or columns.
///
/// The boards of such a search form a tree, and some extend one that it had left. Backtracking never
/// returns to a board.
fn queued_along(boards: &[&Found]) -> Option<Axis> {
    /// One return could be a slip in the log of a backtracking search.
    const LEAST_RETURNS: usize = 2;
    Axis::BOTH.into_iter().find(|&fills| {
        // A program prints its answers wherever it likes.
        let steps = boards.iter().filter(|found| !found.is_whole());
        let paths: Vec<_> = steps.map(|found| path(&found.position, fills)).collect();
        let (mut seen, mut previous, mut returns) = (HashSet::new(), &[][..], 0);
        for path in &paths {
            let parent = &path[..path.len().saturating_sub(1)];
            if parent.len() > 1 && !seen.contains(parent) {
                return false;
            }
            returns += usize::from(seen.contains(parent) && !previous.starts_with(parent));
            seen.insert(&path[..]);
            previous = path;
        }
        returns >= LEAST_RETURNS
    })
}

impl Log {
    pub fn of_boards(mut boards: Boards, hints: Hints) -> Result<Self> {
        let opening: Vec<_> = boards.ready.iter().collect();
        let titles = StepTitles::of(opening.iter().copied());
        let (mut follower, mut reading) =
            Follower::new(&opening, titles, hints.format == Some(InputFormat::Log));
        reading.is_size_assumed =
            boards.templates.growth.is_some_and(|growth| growth.is_size_assumed);
        let play =
            Play::of(&reading, hints, |steps| follower.see(boards.next().transpose()?, steps))?;
        let hint_use = boards.hint_use.clone();
        Self::new(boards, reading, play, hint_use)
    }
}

pub struct Follower {
    size: usize,
    /// How the steps are written.
    form: Form,
    titles: StepTitles,
    queued_along: Option<Axis>,
    /// The queens on the board, oldest first.
    standing: Vec<Square>,
    has_moved: bool,
    /// Whether the steps are lists that have yet to lose a queen, and so may keep old values.
    may_be_stale: bool,
    /// The empty boards that have come since the last queen was taken back.
    idle_boards: Vec<Found>,
}

impl Follower {
    /// `opening` has boards that [`follow_one_another`].
    pub(super) fn new(
        opening: &[&Found],
        titles: StepTitles,
        is_vouched_for: bool,
    ) -> (Self, Reading) {
        // The answers may be written another way than the steps, so an unfinished board sets the form.
        let is_partial = |found: &&&Found| found.position.queens().len() > 0 && !found.is_whole();
        let typical = opening.iter().find(is_partial).unwrap_or(&opening[0]);
        let (size, queued_along) = (typical.position.size(), queued_along(opening));
        let reading = Reading {
            size,
            is_drawn: true,
            is_queued: queued_along.is_some(),
            is_plain: true,
            is_vouched_for,
            coordinates: typical.coordinates(),
            notation: format!("boards, read as {}", typical.form),
            ..Reading::default()
        };
        let shrinks = opening
            .array_windows()
            .any(|[from, to]| to.position.queens().len() < from.position.queens().len());
        let may_be_stale =
            matches!(typical.form, Form::List { .. }) && !shrinks && queued_along.is_none();
        let follower = Self {
            size,
            form: typical.form,
            titles,
            queued_along,
            standing: Vec::new(),
            has_moved: false,
            may_be_stale,
            idle_boards: Vec::new(),
        };
        (follower, reading)
    }

    /// Adds the steps of the next board, or of the end of the log. Returns false at the end.
    pub(super) fn see(&mut self, found: Option<Found>, steps: &mut VecDeque<Step>) -> Result<bool> {
        let Some(found) = found else {
            // A search may draw the empty board once more as it ends. More of them are its
            // answers, each of which was stored without being copied.
            if self.idle_boards.len() > 1 {
                steps.extend(self.idle_boards.drain(..).map(|found| Step::Answer(Box::new(found))));
            }
            return Ok(false);
        };
        if found.position.size() != self.size {
            return Err(of_another_size(&found, self.size));
        }
        let new_queens =
            found.position.queens().filter(|queen| !self.standing.contains(queen)).count();
        let is_titled_as_step = self.titles.has(&found) || !self.has_moved;
        let is_named_answer = !is_titled_as_step && prose::names_answer(&found.title);
        let is_step = if found.is_whole() {
            // A queued search may go to any board.
            let is_reached = match is_titled_as_step {
                true => new_queens == 1 || self.queued_along.is_some(),
                false => new_queens == 1 && self.standing.len() < self.size,
            };
            is_reached && found.defect.is_none()
        } else {
            // A rare kind of step has a title of its own, but is still one move from the last.
            let is_one_move = discriminant(&found.form) == discriminant(&self.form)
                && new_queens <= 1
                && found.position.queens().len() + 1 >= self.standing.len();
            !is_named_answer && (is_titled_as_step || is_one_move)
        };
        // A picture of the step before may be transposed, and has no move of its own.
        if found.is_redrawn && !found.is_whole() {
            return Ok(true);
        }
        if is_step && found.position.is_empty() && self.standing.is_empty() {
            self.idle_boards.truncate(1);
            self.idle_boards.push(found);
            return Ok(true);
        }
        if is_step {
            self.step_to(&found, new_queens, steps)?;
        }
        let is_same_board = new_queens == 0 || found.is_redrawn;
        if is_titled_as_step && (is_step || is_same_board) {
            steps.push_back(Step::Picture(Box::new(found)));
        } else if !is_step || found.is_whole() {
            steps.push_back(Step::Answer(Box::new(found)));
        }
        Ok(true)
    }

    fn step_to(
        &mut self,
        found: &Found,
        new_queens: usize,
        steps: &mut VecDeque<Step>,
    ) -> Result<()> {
        let (board, line) = (&found.position, found.line);
        // A search takes queens back newest first, so all that came after a missing one go too.
        let kept = self.standing.iter().take_while(|&&queen| board.has_queen(queen)).count();
        let mut placed = path(board, self.queued_along.unwrap_or(Axis::Rows));
        placed.retain(|queen| !self.standing[..kept].contains(queen));
        if self.may_be_stale && new_queens == 1 && placed.len() > 1 {
            let reason = "the rows after the one that changes here may still hold old values; print \
                          only the rows that are filled";
            return Err(not_understood(line, reason));
        }
        let step = |verb| move |square| Step::Move(Move { verb, square, line });
        steps.extend(self.standing.drain(kept..).rev().map(step(Verb::Withdraw)));
        steps.extend(placed.iter().copied().map(step(Verb::Place)));
        self.standing.extend(placed);
        self.idle_boards.clear();
        self.has_moved = true;
        Ok(())
    }
}
