//! Steps through a pattern that fixes every queen in advance.

use super::machine::Machine;
use super::narrator::{self, Detail, Narrator};
use super::{Event, Tally};
use crate::board::{Board, Line, Square};

pub trait Pattern: Board + Clone + Send + Sync {
    /// Why the pattern puts a queen on this square, as a sentence without its full stop.
    fn reason(&self, queen: Square) -> String;

    /// What the pattern is, before the first step.
    fn introduction(&self) -> String;

    fn code_line(&self, queen: Square) -> usize;

    fn detail(&self) -> Detail<'_>;
}

#[derive(Clone)]
pub struct Unroll<P> {
    pattern: P,
    queens: Vec<Square>,
    /// One for each row, then the solution if no two queens clash.
    events: Vec<Event>,
    taken: usize,
}

impl<P: Pattern> Unroll<P> {
    pub fn new(pattern: P) -> Self {
        let queens: Vec<_> = pattern.by_row().collect();
        let event = |(row, &square): (usize, &Square)| {
            let clash = |&attacker| {
                Some(Event::Clash { square, attacker, line: Line::between(attacker, square)? })
            };
            queens[..row].iter().rev().find_map(clash).unwrap_or(Event::Place(square))
        };
        let mut events: Vec<_> = queens.iter().enumerate().map(event).collect();
        if events.iter().all(|event| matches!(event, Event::Place(_))) {
            events.push(Event::Solution);
        }
        Self { pattern, queens, events, taken: 0 }
    }
}

impl<P: Pattern> Machine for Unroll<P> {
    fn forward(&mut self) -> Option<Event> {
        self.events.get(self.taken).copied().inspect(|_| self.taken += 1)
    }

    fn backward(&mut self) {
        self.taken -= 1;
    }

    fn last_event(&self) -> Option<Event> {
        self.events[..self.taken].last().copied()
    }

    fn is_finished(&self) -> bool {
        self.taken == self.events.len()
    }

    fn queens(&self) -> &[Square] {
        &self.queens[..self.taken.min(self.queens.len())]
    }
}

impl<P: Pattern> Narrator for Unroll<P> {
    fn narration(&self) -> String {
        match self.last_event() {
            None => self.pattern.introduction(),
            Some(Event::Place(queen)) => format!("{}.", self.pattern.reason(queen)),
            Some(Event::Clash { square, attacker, line }) => {
                format!(
                    "{}, attacked {}.",
                    self.pattern.reason(square),
                    narrator::attack(attacker, line)
                )
            }
            Some(_) => narrator::SOLVED.to_owned(),
        }
    }

    fn code_line(&self) -> Option<usize> {
        Some(self.pattern.code_line(self.last_event()?.square()?))
    }

    fn figures(&self, tally: Tally) -> Vec<(&'static str, u64)> {
        vec![("placed", tally.placed + tally.clashed), ("clashes", tally.clashed)]
    }

    fn detail(&self) -> Detail<'_> {
        self.pattern.detail()
    }
}
