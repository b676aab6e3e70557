//! How backtracking on the tightest line is explained.

use super::{AXES, Constrained, Lane};
use crate::stepper::algorithm::Profile;
use crate::stepper::machine::Machine;
use crate::stepper::narrator::{self, Detail, Narrator};
use crate::stepper::{Event, Tally};
use crate::text::counted;

pub const PROFILE: Profile = Profile {
    name: "constrained",
    title: "Fail first",
    summary: "backtracks on the row or column with the fewest free squares",
    gist: "The row or column with the fewest free squares gets the next queen.",
    idea: "Backtracking, but always on the line with the least choice. Forced moves come first and \
           dead ends show early, so the tree is far smaller.",
    pseudocode: &[
        "if no line is left: a solution",
        "pick the line with fewest free",
        "for each of its free squares",
        "  place a queen, solve the rest",
        "  withdraw the queen",
    ],
    completes: true,
    exhaustive: true,
    scans_lines: true,
    start: |position, _| Box::new(Constrained::new(position)),
};

impl Lane {
    fn name(self) -> String {
        AXES[self.axis].phrase(self.square(0))
    }
}

impl Narrator for Constrained {
    fn narration(&self) -> String {
        let (Some(event), Some(choice)) = (self.last_event(), self.choices.last()) else {
            let start = "The numbers beside the board are each line's free squares.";
            return if self.is_full() { narrator::SOLVED } else { start }.to_owned();
        };
        let (name, free) = (choice.lane.name(), choice.squares.len());
        match event {
            Event::Choose { free: 0, .. } => {
                format!("No free square is left in {name}: a dead end.")
            }
            Event::Choose { free: 1, .. } => {
                format!("Only one square of {name} is free, so that move is forced.")
            }
            Event::Choose { .. } => {
                let tied =
                    self.open_lanes().filter(|lane| self.free[lane.axis][lane.index] == free);
                match tied.count() {
                    1 => format!("Next is {name}: with {free} free squares it has the fewest."),
                    tied => format!(
                        "Next is {name}: the most central of {tied} lines with the fewest free squares, {free}."
                    ),
                }
            }
            Event::Place(queen) => {
                let (nth, all) = (choice.explored + 1, counted(free, "free square"));
                format!("A queen is placed at {queen}: try {nth} of the {all} in {name}.")
            }
            Event::Withdraw(queen) => {
                format!("Nothing is left to try after the queen at {queen}, so it is withdrawn.")
            }
            _ => narrator::SOLVED.to_owned(),
        }
    }

    fn code_line(&self) -> Option<usize> {
        Some(match self.last_event()? {
            Event::Solution => 0,
            Event::Choose { .. } => 1,
            Event::Place(_) => 3,
            _ => 4,
        })
    }

    fn figures(&self, tally: Tally) -> Vec<(&'static str, u64)> {
        let chosen = tally.steps - tally.placed - tally.withdrawn - tally.solutions;
        let depth = self.depth() as u64;
        vec![
            ("depth", depth),
            ("placed", tally.placed),
            ("choices", chosen),
            ("withdrawn", tally.withdrawn),
        ]
    }

    fn detail(&self) -> Detail<'_> {
        Detail::FreeSquares([&self.free[0], &self.free[1]])
    }
}
