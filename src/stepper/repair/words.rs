//! How min-conflicts repair is explained.

use super::{ALONE, Repair};
use crate::stepper::algorithm::{Profile, Settings};
use crate::stepper::narrator::{self, Detail, Narrator};
use crate::stepper::{Event, Tally};
use crate::text::counted;

pub const PROFILE: Profile = Profile {
    name: "repair",
    title: "Min-conflicts",
    summary: "min-conflicts local search from a seed",
    gist: "One attacked queen after another moves to the safest square of its row.",
    idea: "Start from a full board, however bad, and mend it one queen at a time. This solves huge \
           boards in few moves, but it cannot list the solutions, nor prove by itself that there is none.",
    pseudocode: &[
        "scatter the queens, one a row",
        "while any queen is attacked",
        "  pick one at random, move it to",
        "  its row's safest square",
        "no conflicts: a solution",
    ],
    completes: true,
    exhaustive: false,
    scans_lines: true,
    start: |position, Settings { seed, .. }| Box::new(Repair::new(position, seed)),
};

impl Narrator for Repair {
    fn narration(&self) -> String {
        let conflicts = counted(self.conflicts_now(), "conflict");
        match self.last {
            None => format!("The queens are about to be scattered, with seed {}.", self.seed),
            Some(Event::Scatter) if self.attempt == 0 => {
                format!(
                    "The queens are scattered at random, one in each row, which makes {conflicts}."
                )
            }
            Some(Event::Scatter) => {
                format!("Stuck, so the queens are scattered afresh, which makes {conflicts}.")
            }
            Some(Event::Move { from, to }) if from == to => {
                format!(
                    "The attacked queen in row {} stays: no square of its row is as good.",
                    to.row + 1
                )
            }
            Some(Event::Move { from, to }) => {
                let attackers = match self.pressure(to) - ALONE {
                    0 => "no queen attacks it".to_owned(),
                    attackers => format!("it has {}, the fewest", counted(attackers, "attacker")),
                };
                let [row, from, to] = [to.row, from.column, to.column].map(|index| index + 1);
                format!(
                    "The attacked queen in row {row} moves from column {from} to {to}, where {attackers}."
                )
            }
            Some(Event::Solution) => narrator::SOLVED.to_owned(),
            Some(_) => "Repair is stuck, and an exhaustive search shows why: there is no solution."
                .to_owned(),
        }
    }

    fn code_line(&self) -> Option<usize> {
        match self.last? {
            Event::Scatter => Some(0),
            Event::Move { .. } => Some(2),
            Event::Solution => Some(4),
            _ => None,
        }
    }

    fn figures(&self, tally: Tally) -> Vec<(&'static str, u64)> {
        let (conflicts, restarts) = (self.conflicts_now(), self.attempt);
        vec![
            ("conflicts", conflicts),
            ("moves", tally.moved),
            ("restarts", restarts),
            ("seed", self.seed),
        ]
    }

    fn detail(&self) -> Detail<'_> {
        Detail::Conflicts(&self.conflicts)
    }
}
