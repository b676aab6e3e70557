//! Local search: `climb`, `anneal` and `repair`.
//!
//! All three scatter a queen into each row, move queens within their rows until none is attacked,
//! and start afresh when they are stuck. They differ only in their [`Strategy`] for the next move.
//!
//! ```text
//! scatter ─► turn ─► turn ─► … ─┬─► solution
//!    ▲                          └─► stuck ─┬─► no solution, if an exact search shows that
//!    └─────────────────────────────────────┴─► give up, if no restart is left
//! ```
//!
//! An attempt is all from one scatter to the next, and a turn is a move that is made or refused.
//! The turns of the current attempt are kept, so that they can be undone. An earlier attempt
//! follows from the seed and its number, so stepping back into it plays it again.

pub mod anneal;
pub mod arrangement;
pub mod climb;
mod proof;
pub mod repair;

use std::sync::Arc;

use self::arrangement::{Arrangement, Turn};
use self::proof::Proof;
use super::detail::{Detail, Guide};
use super::event::{Event, Tally};
use super::settings::{Settings, StartBoard};
use super::solver::{self, Figure, Info, Solver};
use crate::board::{Position, Square};
use crate::error::Result;
use crate::search::{Monitor, Random};
use crate::text::counted;

const PAIR: &str = "attacking pair";

/// How a local search picks its moves, and explains them.
trait Strategy: Clone + Send + Sync {
    const INFO: &'static Info;
    /// What its sentences call two queens that attack each other.
    const PAIR_NOUN: &str = PAIR;
    /// What its figures call them.
    const PAIRS_LABEL: &str = "pairs";
    /// The line of its pseudocode that scatters the queens.
    const SCATTER_LINE: usize;
    /// The line that ends a failed attempt, if it has one.
    const STUCK_LINE: Option<usize>;
    /// The line that announces the solution.
    const SOLVED_LINE: usize;

    /// The next turn on a board with conflicts. `None` if the search is stuck.
    fn next_turn(&self, board: &Arrangement, random: &mut Random) -> Option<Turn>;

    /// Whether the attempt is over, for a strategy that restarts without a step to say so.
    fn ends_silently(&self, _: &Arrangement) -> bool {
        false
    }

    /// About how many turns a failed attempt takes.
    fn attempt_length(&self, size: usize) -> usize;

    /// The sentence for the last step, unless the shared one will do. A turn has no shared one.
    fn own_narration(search: &LocalSearch<Self>) -> Option<String>;

    /// The line of its pseudocode that makes or refuses a turn.
    fn turn_line(turn: &Turn) -> usize;

    /// The figure that follows the pairs, the moves and the restarts.
    fn last_figure(search: &LocalSearch<Self>, _: Tally) -> Figure {
        Figure::new("seed", search.seed)
    }

    fn guide(search: &LocalSearch<Self>) -> Guide<'_>;
}

/// What a local search has to do next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    NotBegun,
    Moving,
    /// No queen is attacked, and that is still to be announced.
    Solved,
    /// The attempt can get no further.
    Failed,
    Over,
}

#[derive(Clone)]
struct LocalSearch<S> {
    strategy: S,
    position: Arc<Position>,
    seed: u64,
    start_board: Option<StartBoard>,
    most_restarts: Option<u64>,
    /// The restarts so far, which is also the number of the current attempt, from 0.
    restarts: u64,
    board: Arrangement,
    random: Random,
    /// What `random` was before each turn of the current attempt.
    earlier_randoms: Vec<Random>,
    last: Option<Event>,
    proof: Proof,
}

impl<S: Strategy> Solver for LocalSearch<S> {
    fn forward(&mut self) -> Option<Event> {
        let event = match self.phase() {
            Phase::NotBegun => self.scatter(0),
            Phase::Moving => self.take_turn(),
            Phase::Solved => Event::Solution,
            Phase::Failed => self.start_again(),
            Phase::Over => return None,
        };
        self.last = Some(event);
        self.last
    }

    fn backward(&mut self) {
        match self.last {
            Some(Event::Move { .. } | Event::Refuse { .. }) => {
                self.board.undo();
                self.random = self.earlier_randoms.pop().expect("each turn keeps its generator");
                self.last = self.last_change();
            }
            Some(Event::Scatter) if self.restarts > 0 => self.replay(self.restarts - 1),
            Some(Event::Scatter) => {
                self.board.clear();
                self.last = None;
            }
            Some(Event::NoSolution | Event::GiveUp) if self.has_said_stuck() => {
                self.last = Some(Event::Stuck);
            }
            // No other step changes the board.
            _ => self.last = self.last_change(),
        }
    }

    fn last_event(&self) -> Option<Event> {
        self.last
    }

    fn is_finished(&self) -> bool {
        self.phase() == Phase::Over
    }

    fn queens(&self) -> &[Square] {
        self.board.queens()
    }

    fn narration(&self) -> String {
        S::own_narration(self).unwrap_or_else(|| self.shared_narration())
    }

    fn code_line(&self) -> Option<usize> {
        match self.last? {
            Event::Scatter => Some(S::SCATTER_LINE),
            Event::Move { .. } | Event::Refuse { .. } => {
                self.board.turns().last().map(S::turn_line)
            }
            Event::Stuck => S::STUCK_LINE,
            Event::Solution => Some(S::SOLVED_LINE),
            _ => None,
        }
    }

    fn figures(&self, tally: Tally) -> Vec<Figure> {
        vec![
            Figure::new(S::PAIRS_LABEL, self.board.pairs()),
            Figure::new("moves", tally.moved),
            Figure::new("restarts", self.restarts),
            S::last_figure(self, tally),
        ]
    }

    fn detail(&self) -> Detail<'_> {
        let conflicts = self.board.history();
        Detail::Local { conflicts, restarts: self.restarts, guide: S::guide(self) }
    }

    fn prepare_forward(&mut self, monitor: &Monitor) -> Result<()> {
        if self.has_failed() && self.may_restart() {
            // The proof keeps its answer, so the next step finds it ready.
            self.is_hopeless(monitor)?;
        }
        Ok(())
    }

    fn steps_to_replay(&self) -> u64 {
        let is_restart = self.last == Some(Event::Scatter) && self.restarts > 0;
        if is_restart { self.strategy.attempt_length(self.position.size()) as u64 } else { 0 }
    }
}

impl<S: Strategy> LocalSearch<S> {
    fn new(strategy: S, position: &Arc<Position>, settings: &Settings) -> Self {
        Self {
            strategy,
            position: Arc::clone(position),
            seed: settings.seed,
            start_board: settings.start.clone(),
            most_restarts: settings.restarts,
            restarts: 0,
            board: Arrangement::new(position),
            random: Random::new(settings.seed, 0),
            earlier_randoms: Vec::new(),
            last: None,
            proof: Proof::default(),
        }
    }

    /// Begins an attempt, unless a row is wholly blocked.
    fn scatter(&mut self, attempt: u64) -> Event {
        self.restarts = attempt;
        self.random = Random::new(self.seed, attempt);
        self.earlier_randoms.clear();
        let is_set_out = match &self.start_board {
            Some(start) if attempt == 0 => self.board.set_out(|row, _| Some(start.columns[row])),
            _ => self.board.set_out(|_, allowed| self.random.pick(allowed)),
        };
        if is_set_out { Event::Scatter } else { Event::NoSolution }
    }

    fn take_turn(&mut self) -> Event {
        let before = self.random.clone();
        let Some(turn) = self.strategy.next_turn(&self.board, &mut self.random) else {
            return Event::Stuck;
        };
        self.earlier_randoms.push(before);
        self.board.make(turn);
        turn.event()
    }

    fn phase(&self) -> Phase {
        match self.last {
            None => Phase::NotBegun,
            Some(Event::Solution | Event::NoSolution | Event::GiveUp) => Phase::Over,
            _ if self.board.pairs() == 0 => Phase::Solved,
            _ if self.has_failed() => Phase::Failed,
            _ => Phase::Moving,
        }
    }

    fn has_failed(&self) -> bool {
        self.last == Some(Event::Stuck) || self.strategy.ends_silently(&self.board)
    }

    fn may_restart(&self) -> bool {
        self.most_restarts.is_none_or(|most| self.restarts < most)
    }

    /// Whether an exact search, after the attempt that has just failed, rules out any solution.
    fn is_hopeless(&mut self, monitor: &Monitor) -> Result<bool> {
        let size = self.position.size();
        let steps = 1 + self.strategy.attempt_length(size);
        let attempt_cost = steps as u64 * (S::INFO.squares_per_step)(size) as u64;
        let attempts = self.restarts + 1;
        self.proof.is_hopeless(&self.position, attempts, attempt_cost, monitor)
    }

    /// The step after a failed attempt. The proof is given a monitor that never stops it. A caller
    /// that may have to stop it works it out beforehand, with `prepare_forward`.
    fn start_again(&mut self) -> Event {
        if !self.may_restart() {
            Event::GiveUp
        } else if self.is_hopeless(&Monitor::default()) == Ok(true) {
            Event::NoSolution
        } else {
            self.scatter(self.restarts + 1)
        }
    }

    /// Makes an earlier attempt again, up to where it failed.
    fn replay(&mut self, attempt: u64) {
        self.last = Some(self.scatter(attempt));
        while !self.has_failed() {
            self.last = Some(self.take_turn());
        }
    }

    /// For a search that has ended without a solution, whether the step before said that it was
    /// stuck. None did if a row is wholly blocked, or if the strategy has no such step.
    fn has_said_stuck(&self) -> bool {
        self.board.is_set_out() && !self.strategy.ends_silently(&self.board)
    }

    /// The event that brought the board to where it is.
    fn last_change(&self) -> Option<Event> {
        let scatter = self.board.is_set_out().then_some(Event::Scatter);
        self.board.turns().last().map(Turn::event).or(scatter)
    }

    /// Whether the current attempt begins with a board that was given.
    fn has_start_board(&self) -> bool {
        self.start_board.is_some() && self.restarts == 0
    }

    /// The sentence for a step that is no turn.
    fn shared_narration(&self) -> String {
        let pairs = counted(self.board.pairs(), S::PAIR_NOUN);
        match self.last {
            None if self.has_start_board() => "The given board is about to be set out.".to_owned(),
            None => format!("The queens are about to be scattered, with seed {}.", self.seed),
            Some(Event::Scatter) if self.has_start_board() => {
                format!("The queens stand as they were given, which makes {pairs}.")
            }
            Some(Event::Scatter) if self.restarts == 0 => {
                format!("The queens are scattered at random, one in each row, which makes {pairs}.")
            }
            Some(Event::Scatter) => {
                format!("It restarts: the queens are scattered afresh, which makes {pairs}.")
            }
            Some(Event::Solution) => solver::SOLVED.to_owned(),
            Some(Event::GiveUp) => {
                format!("It gives up, with {pairs} left and no restart. There may be a solution.")
            }
            Some(_) => {
                "It is stuck, and an exhaustive search shows why: there is no solution.".to_owned()
            }
        }
    }
}
