//! How a replayed log is explained.

use super::{Fault, Mistake, Replay, Script};
use crate::board::{Line, Square};
use crate::stepper::machine::Machine;
use crate::stepper::narrator::{self, KeyFigure, Narrator};
use crate::stepper::profile::Profile;
use crate::stepper::{Event, Tally};

pub const PROFILE: Profile = Profile {
    name: "replay",
    title: "Your search",
    summary: "follows the log of another program",
    blurb: "the log that you gave",
    gist: "This is your program's own search, move by move, as its log tells it.",
    idea: "Each move of the log is checked as a right search would make it. A search may try its \
           squares in any order, and prune as cleverly as it likes.",
    pseudocode: &[
        "a queen goes on a safe square",
        "only one that stands is withdrawn",
        "no way to a solution is passed over",
    ],
};

/// The places in the pseudocode of the lines that a step can carry out.
mod pseudocode {
    pub const PLACE: usize = 0;
    pub const WITHDRAW: usize = 1;
    pub const SKIP_NOTHING: usize = 2;
}

impl Script {
    /// What a replay says of itself.
    pub fn profile() -> &'static Profile {
        &PROFILE
    }
}

impl Replay {
    fn mistake_here(&self) -> Option<&Mistake> {
        self.script.mistake_at(self.steps)
    }

    /// The phrase for an attack on a square by the queen of another, if there is one.
    fn attack_on(&self, square: Square) -> Option<String> {
        let mut others = self.queens.iter().copied().filter(|&queen| queen != square);
        others.find_map(|queen| {
            Line::between(queen, square).map(|line| narrator::attack(queen, line))
        })
    }
}

impl Narrator for Replay {
    fn narration(&self) -> String {
        let Some((cue, event)) = self.last_cue().zip(self.last_event()) else {
            return "The log begins with an empty board.".to_owned();
        };
        let line = cue.line();
        if let Some(mistake) = self.mistake_here() {
            return format!("Line {line} is wrong: it {}.", mistake.reason);
        }
        match event {
            Event::Place(square) => match self.attack_on(square) {
                Some(attack) => {
                    format!("Line {line} puts a queen on {square}, attacked {attack}.")
                }
                None => format!("Line {line} places a queen on {square}."),
            },
            Event::Withdraw(queen) => {
                format!("By line {line}, the queen at {queen} is taken back.")
            }
            Event::Reject { square, attacker, line: along } => {
                format!(
                    "Line {line} tries {square}, which is attacked {}.",
                    narrator::attack(attacker, along)
                )
            }
            Event::WithdrawAbsent(square) => {
                format!("Line {line} takes a queen from {square}, where there is none.")
            }
            _ => narrator::SOLVED.to_owned(),
        }
    }

    fn code_line(&self) -> Option<usize> {
        if self.mistake_here().is_some_and(|mistake| mistake.fault == Fault::Skipped) {
            return Some(pseudocode::SKIP_NOTHING);
        }
        match self.last_event()? {
            Event::Place(_) | Event::Reject { .. } => Some(pseudocode::PLACE),
            Event::Withdraw(_) | Event::WithdrawAbsent(_) => Some(pseudocode::WITHDRAW),
            _ => None,
        }
    }

    fn figures(&self, tally: Tally) -> Vec<KeyFigure> {
        narrator::backtracking_figures(self.queens.len(), tally)
    }
}
