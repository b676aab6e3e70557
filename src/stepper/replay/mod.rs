//! Another program's search, stepped from a script that was made of its log.

mod script;
mod steering;
mod words;

use std::sync::Arc;

pub use self::script::{Cue, Fault, Kind, Mistake, Script, Transcript};
pub use self::words::PROFILE;
use super::Event;
use super::machine::Machine;
use crate::board::Square;

#[derive(Clone)]
pub struct Replay {
    script: Arc<Script>,
    steps: usize,
    queens: Vec<Square>,
    /// For each queen, the index of the cue that placed it.
    placed_at: Vec<usize>,
}

impl Replay {
    pub fn new(script: Arc<Script>) -> Self {
        Self { script, steps: 0, queens: Vec::new(), placed_at: Vec::new() }
    }

    fn last_cue(&self) -> Option<&Cue> {
        self.script.cues.get(self.steps.checked_sub(1)?)
    }

    fn push(&mut self, queen: Square, placed_at: usize) {
        self.queens.push(queen);
        self.placed_at.push(placed_at);
    }

    fn pop(&mut self) {
        self.queens.pop();
        self.placed_at.pop();
    }
}

impl Machine for Replay {
    fn forward(&mut self) -> Option<Event> {
        let event = self.script.event(self.steps)?;
        match event {
            Event::Place(queen) => self.push(queen, self.steps),
            Event::Withdraw(_) => self.pop(),
            _ => {}
        }
        self.steps += 1;
        Some(event)
    }

    fn backward(&mut self) {
        self.steps -= 1;
        let cue = self.script.cues[self.steps];
        match cue.kind {
            Kind::Place => self.pop(),
            Kind::Withdraw => {
                self.push(cue.square(), cue.partner().expect("each withdrawal has its placement"));
            }
            _ => {}
        }
    }

    fn last_event(&self) -> Option<Event> {
        self.script.event(self.steps.checked_sub(1)?)
    }

    fn is_finished(&self) -> bool {
        self.steps == self.script.cues.len()
    }

    fn queens(&self) -> &[Square] {
        &self.queens
    }
}
