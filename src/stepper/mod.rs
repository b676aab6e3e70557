//! Solvers that move one visible step at a time, forward and back.
//!
//! A [`Stepper`] drives a [`Machine`](machine::Machine) and keeps a [`Tally`] of its events. Each
//! kind of machine has a folder, with up to three parts.
//!
//! | File | What it does | Who needs it |
//! |---|---|---|
//! | `mod.rs` | takes the steps | the library |
//! | `steering.rs` | passes over subtrees, and lets a long step be stopped | the program |
//! | `words.rs` | explains the steps | the program |

mod algorithm;
mod backtrack;
mod blueprint;
mod event;
mod impossible;
mod local;
mod lookahead;
mod machine;
mod pattern;
mod settings;
mod tally;

#[cfg(feature = "cli")]
mod catalogue;
#[cfg(feature = "cli")]
mod control;
#[cfg(feature = "cli")]
mod narrator;
#[cfg(feature = "cli")]
mod profile;
#[cfg(feature = "cli")]
mod replay;
#[cfg(feature = "cli")]
mod staging;
#[cfg(feature = "cli")]
mod steering;
#[cfg(all(test, feature = "cli"))]
mod tests;

use std::fmt;
use std::sync::Arc;

pub use self::algorithm::Algorithm;
use self::blueprint::AnyMachine;
pub use self::event::Event;
use self::impossible::Impossible;
pub use self::settings::Settings;
pub use self::tally::Tally;
#[cfg(feature = "cli")]
pub use self::{
    blueprint::Approach,
    local::anneal::words::percent,
    local::climb::Terrain,
    local::guide::{Gamble, Guide, Heat, Landscape},
    narrator::{Detail, KeyFigure, capitalised},
    profile::Profile,
    replay::{Cue, Fault, Kind, Mistake, Script, Transcript},
    settings::Staged,
    steering::{Backtracking, Fate, Fork},
};
use crate::board::{Placement, Position, Square};
use crate::error::Result;

/// A search that moves one [`Event`] at a time, in either direction.
///
/// Backtracking keeps no history for that. A local search keeps the moves of its current attempt.
pub struct Stepper {
    algorithm: Algorithm,
    position: Arc<Position>,
    machine: AnyMachine,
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
        Self::with_settings(algorithm, &Arc::new(position.clone()), &settings)
    }

    pub(crate) fn with_settings(
        algorithm: Algorithm,
        position: &Arc<Position>,
        settings: &Settings,
    ) -> Result<Self> {
        algorithm.can_step(position)?;
        let machine = if position.is_legal() {
            (algorithm.blueprint().start)(position, settings)
        } else {
            Box::new(Impossible::new(position.queens()))
        };
        Ok(Self::of(algorithm, position, machine))
    }

    fn of(algorithm: Algorithm, position: &Arc<Position>, machine: AnyMachine) -> Self {
        let position = Arc::clone(position);
        Self { algorithm, position, machine, tally: Tally::default() }
    }

    /// Takes a step, unless the search is over.
    #[inline]
    pub fn step(&mut self) -> Option<Event> {
        let event = self.machine.forward()?;
        self.tally.record(event);
        Some(event)
    }

    /// Undoes the last step and returns its event, unless none has been taken.
    pub fn step_back(&mut self) -> Option<Event> {
        // A resumed search has a last event, but no step of its own to undo.
        if self.tally.steps == 0 {
            return None;
        }
        let undone = self.last_event()?;
        self.machine.backward();
        self.tally.undo(undone);
        Some(undone)
    }

    /// The number of steps taken and not undone.
    pub fn steps(&self) -> u64 {
        self.tally.steps
    }

    /// The queens on the board now, those of the starting position included.
    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone {
        self.machine.queens().iter().copied()
    }

    /// The solution on the board, if the last step found one.
    pub fn solution(&self) -> Option<Placement> {
        (self.last_event() == Some(Event::Solution))
            .then(|| Placement::from_queens(self.position.size(), self.queens()))
    }

    pub(crate) fn last_event(&self) -> Option<Event> {
        self.machine.last_event()
    }
}

impl fmt::Debug for Stepper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stepper")
            .field("algorithm", &self.algorithm)
            .field("tally", &self.tally)
            .finish_non_exhaustive()
    }
}
