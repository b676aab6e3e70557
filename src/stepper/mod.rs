//! Solvers that move one visible step at a time, forward and back.
//!
//! A [`Solver`] is a search written as a state machine. Each step returns an [`Event`], and can be
//! undone. A [`Stepper`] holds one solver and counts its events. `algorithm.rs` lists the
//! algorithms, and `backtrack.rs` is the solver to read first.

mod algorithm;
mod backtrack;
mod census;
mod detail;
mod event;
mod impossible;
mod local;
mod lookahead;
mod pattern;
mod replay;
mod script;
mod settings;
mod solver;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

pub use self::algorithm::{Algorithm, Source};
use self::backtrack::Backtrack;
pub use self::detail::{Detail, Gamble, Guide, Heat, Landscape, Terrain};
pub use self::event::{Event, Tally};
pub use self::local::anneal::percent;
pub use self::script::{Cue, Fault, Kind, Mistake, Script, Transcript};
pub use self::settings::{Settings, StartBoard, Tuning};
pub use self::solver::{Approach, Fate, Figure, Fork, Info, Shortcut, Solver, capitalised};
use crate::board::{Line, Placement, Position, Square, are_peaceful};
use crate::error::Result;
use crate::search::Monitor;

/// A search that moves one [`Event`] at a time, in either direction.
///
/// Backtracking keeps no history for that. A local search keeps the moves of its current attempt.
#[derive(Clone)]
pub struct Stepper {
    info: &'static Info,
    position: Arc<Position>,
    solver: Box<dyn Solver>,
    tally: Tally,
}

impl Stepper {
    /// A search that has not yet taken a step. The seed matters only to the local searches.
    ///
    /// # Errors
    /// The board is larger than the algorithm takes (1,000 unless it says otherwise), or the
    /// algorithm cannot start from a position.
    pub fn new(algorithm: Algorithm, position: &Position, seed: u64) -> Result<Self> {
        let settings = Settings { seed, ..Settings::default() };
        Self::start(algorithm, &Arc::new(position.clone()), &settings)
    }

    /// Takes a step, unless the search is over.
    #[inline]
    pub fn step(&mut self) -> Option<Event> {
        let event = self.solver.forward()?;
        self.tally.record(event);
        Some(event)
    }

    /// Undoes the last step and returns its event, unless none has been taken.
    pub fn step_back(&mut self) -> Option<Event> {
        // A resumed search has a last event, but no step of its own to undo.
        let undone = self.last_event().filter(|_| self.tally.steps > 0)?;
        self.solver.backward();
        self.tally.undo(undone);
        Some(undone)
    }

    /// The number of steps taken and not undone.
    pub fn steps(&self) -> u64 {
        self.tally.steps
    }

    /// The queens on the board now, those of the starting position included.
    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone {
        self.solver.queens().iter().copied()
    }

    /// The solution on the board, if the last step found one.
    pub fn solution(&self) -> Option<Placement> {
        (self.last_event() == Some(Event::Solution))
            .then(|| Placement::from_queens(self.position.size(), self.queens()))
    }
}

/// The other ways in which the program starts a search, and moves it on.
impl Stepper {
    pub(crate) fn start(
        source: impl Into<Source>,
        position: &Arc<Position>,
        settings: &Settings,
    ) -> Result<Self> {
        let source = source.into();
        Ok(Self::of(source.info(), position, source.solver(position, settings)?))
    }

    /// A search by rows that has just found `solution`. Its steps count from there.
    pub(crate) fn resumed(position: &Arc<Position>, solution: &Placement) -> Self {
        Self::of(&backtrack::ROWS, position, Box::new(Backtrack::at_solution(position, solution)))
    }

    fn of(info: &'static Info, position: &Arc<Position>, solver: Box<dyn Solver>) -> Self {
        Self { info, position: Arc::clone(position), solver, tally: Tally::default() }
    }

    /// Like [`step`](Self::step), but the monitor can stop a step that needs a search of its own.
    /// The caller reports the ordinary cost of a step.
    #[inline]
    pub(crate) fn try_step(&mut self, monitor: &Monitor) -> Result<Option<Event>> {
        self.solver.prepare_forward(monitor)?;
        Ok(self.step())
    }

    /// Like [`step_back`](Self::step_back), but reports its cost to the monitor first.
    pub(crate) fn try_step_back(&mut self, monitor: &Monitor) -> Result<Option<Event>> {
        let steps = 1 + self.solver.steps_to_replay();
        monitor.spend(steps * self.step_cost())?;
        Ok(self.step_back())
    }

    /// Steps on to the next solution, unless the search ends or needs more than `cap` moves.
    pub(crate) fn run_to_solution(
        &mut self,
        cap: u64,
        monitor: &Monitor,
    ) -> Result<Option<Placement>> {
        const WORK_BETWEEN_CHECKS: u64 = 4_096;
        let step_cost = self.step_cost();
        let mut work = 0;
        while self.tally.moves() <= cap
            && let Some(event) = self.try_step(monitor)?
        {
            if event == Event::Solution {
                return Ok(self.solution());
            }
            work += step_cost;
            if work >= WORK_BETWEEN_CHECKS {
                monitor.spend(std::mem::take(&mut work))?;
            }
        }
        Ok(None)
    }

    /// Goes on to just before the newest queen is withdrawn, and counts `events` for the steps that
    /// it has passed over.
    pub(crate) fn skip_subtree(&mut self, events: Tally) {
        self.solver.skip_subtree();
        self.tally = self.tally + events;
    }

    /// Goes back to just after the newest queen was placed, when the tally was `then`.
    pub(crate) fn rewind_subtree(&mut self, then: Tally) {
        self.solver.rewind_subtree();
        self.tally = then;
    }
}

/// What the program asks of a search.
impl Stepper {
    pub(crate) fn info(&self) -> &'static Info {
        self.info
    }

    pub(crate) fn position(&self) -> &Arc<Position> {
        &self.position
    }

    pub(crate) fn solver(&self) -> &dyn Solver {
        &*self.solver
    }

    #[inline]
    pub(crate) fn tally(&self) -> Tally {
        self.tally
    }

    pub(crate) fn last_event(&self) -> Option<Event> {
        self.solver.last_event()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.solver.is_finished()
    }

    pub(crate) fn figures(&self) -> Vec<Figure> {
        self.solver.figures(self.tally)
    }

    /// Whether it walks a tree. A search whose given queens clash never begins one.
    pub(crate) fn has_tree(&self) -> bool {
        self.info.approach == Approach::Backtracking && self.position.is_legal()
    }

    /// The work of a step, in the units of [`Monitor::with_budget`].
    pub(crate) fn step_cost(&self) -> u64 {
        1 + (self.info.squares_per_step)(self.position.size()) as u64
    }

    /// The step of the first wrong move, if there is one. Only a log can have one.
    pub(crate) fn wrong_step(&self) -> Option<u64> {
        Some(self.solver.mistake()?.step as u64)
    }

    /// The first wrong move, if the last step made it.
    pub(crate) fn mistake_here(&self) -> Option<&Mistake> {
        self.solver.mistake().filter(|_| self.wrong_step() == Some(self.steps()))
    }

    /// Whether the board is a solution, and only the step that says so is still to come.
    pub(crate) fn is_about_to_solve(&self) -> bool {
        let size = self.position.size();
        self.solver.queens().len() == size
            && self.last_event() != Some(Event::Solution)
            && are_peaceful(size, self.queens())
            && self.queens().all(|queen| !self.position.is_blocked(queen))
    }

    /// The square to keep in view: that of the last step, or else that of the newest queen.
    pub(crate) fn focus(&self) -> Square {
        let newest = self.queens().last().unwrap_or_default();
        match self.last_event() {
            Some(Event::Choose { line: Line::Row, index, .. }) => Square::new(index, newest.column),
            Some(Event::Choose { index, .. }) => Square::new(newest.row, index),
            event => event.and_then(Event::square).unwrap_or(newest),
        }
    }
}

impl fmt::Debug for Stepper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stepper")
            .field("algorithm", &self.info.name)
            .field("tally", &self.tally)
            .finish_non_exhaustive()
    }
}
