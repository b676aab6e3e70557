//! Stands in for any algorithm where it is known at the outset that nothing can work.

use super::event::{Event, Tally};
use super::solver::{Figure, Solver};
use crate::board::Square;

#[derive(Clone)]
pub struct Impossible {
    queens: Vec<Square>,
    announced: bool,
}

impl Impossible {
    pub fn new(queens: impl IntoIterator<Item = Square>) -> Self {
        Self { queens: queens.into_iter().collect(), announced: false }
    }
}

impl Solver for Impossible {
    fn forward(&mut self) -> Option<Event> {
        if self.announced {
            return None;
        }
        self.announced = true;
        Some(Event::NoSolution)
    }

    fn backward(&mut self) {
        self.announced = false;
    }

    fn last_event(&self) -> Option<Event> {
        self.announced.then_some(Event::NoSolution)
    }

    fn is_finished(&self) -> bool {
        self.announced
    }

    fn queens(&self) -> &[Square] {
        &self.queens
    }

    fn narration(&self) -> String {
        let sentence = if self.queens.is_empty() {
            "The pattern does not fit a board this small, which has no solution."
        } else {
            "The given queens already break the rules, so there is no solution."
        };
        sentence.to_owned()
    }

    fn code_line(&self) -> Option<usize> {
        None
    }

    fn figures(&self, _: Tally) -> Vec<Figure> {
        Vec::new()
    }
}
