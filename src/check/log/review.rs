//! Weighs the answers of a log against its moves, and names its first wrong line.
//!
//! The player has noticed a queen on an attacked square, or the withdrawal of one that is not there.
//! [`Skips`] asks of each node whether it was left with a solution still below it. Nothing more is
//! asked of a search, so it may try squares in any order and prune in any way.

use std::collections::HashSet;

use anyhow::{Result, bail};

use super::Log;
use super::skips::{Skips, earlier};
use crate::board::{Clash, Placement, Position};
use crate::check::Found;
use crate::check::claims::{self, Claim, QUICKLY_COUNTED};
use crate::error::Error;
use crate::notation::Coordinates;
use crate::search::Monitor;
use crate::stepper::{Kind, Script};

/// The work allowed for a search whose result cannot change the verdict: about a second.
const SIDE_BUDGET: u64 = 100_000_000;

/// What a search is meant to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// At least one solution. It may stop, or go on, after that.
    Any,
    All,
}

/// The judgement on a log. Its wrong move, if it has one, is in the script.
pub struct Review {
    pub script: Script,
    /// Whether every move before the wrong one is known to be right.
    pub is_first_mistake: bool,
    /// Whether the moves were followed only up to the wrong one.
    pub is_cut_short: bool,
    /// The boards that it prints as answers or, if it prints none, the solutions that it comes to.
    pub answers: Vec<Found>,
    /// For each queen placed on an attacked square, its clashes.
    pub clashes: Vec<Clash>,
    /// A solution that is still ahead when a log ends that has found too little.
    pub unreached: Option<Placement>,
    /// A closing count that is false.
    pub claim: Option<Claim>,
    /// A note on a move that seems wrong, in a log whose answers are right.
    pub misgiving: Option<String>,
    /// How many different solutions it prints or comes to.
    pub solutions: usize,
    pub coordinates: Coordinates,
}

impl Review {
    pub fn of(
        Log { reading, mut play, count, .. }: Log,
        aim: Aim,
        monitor: &Monitor,
    ) -> Result<Self> {
        let size = reading.size;
        let found: HashSet<_> =
            play.printed.iter().chain(&play.reached).filter_map(Found::solution).collect();
        let has_printed = !play.printed.is_empty() || play.shows_solution;
        let reached = play.reached.len();
        let answers = play.take_answers();
        let solutions = answers.iter().filter_map(Found::solution).collect::<HashSet<_>>().len();
        let has_enough = || match aim {
            Aim::Any => Ok(solutions > 0),
            Aim::All if size > QUICKLY_COUNTED => Ok(false),
            Aim::All => {
                claims::total(size, &Monitor::default()).map(|total| total == solutions as u128)
            }
        };
        let are_answers_right =
            has_printed && answers.iter().all(|found| found.solution().is_some()) && has_enough()?;
        let is_certain = play.has_certain_fault(&reading);
        let is_excused = are_answers_right && !reading.is_vouched_for;

        let audit = |monitor: &Monitor| Skips::of(&play, &reading, &found, aim, monitor);
        let skips = if play.is_cut_short || (is_excused && is_certain) {
            // The rest of the log may find any solution that seems to be passed over.
            None
        } else if is_excused || play.script.mistake.is_some() {
            match monitor.within(SIDE_BUDGET, audit) {
                Err(Error::GaveUp) => None,
                outcome => outcome?,
            }
        } else {
            Some(audit(monitor)?)
        };
        let is_first_mistake = skips.is_some() || is_excused;
        let Skips { first: first_skip, mut unreached } = skips.unwrap_or_default();
        let mut script = play.script;
        script.mistake = earlier(first_skip, script.mistake);

        let mut misgiving = None;
        if is_excused && !is_certain {
            unreached = None;
            misgiving = script.mistake.take().map(|mistake| {
                format!(
                    "line {} seems wrong: it {}. The answers are right, so it may have been misread; --input-format log lets every move decide",
                    mistake.line, mistake.reason
                )
            });
        }
        let is_faultless = script.mistake.is_none() && unreached.is_none();
        // A search whose loop ends one early prints the same log as a right one on a smaller board.
        if is_faultless && reading.is_size_assumed && answers.is_empty() {
            bail!(
                "this search is right if the board is {size}x{size}, and wrong if it is larger; give N with --size"
            );
        }
        let claim = match count.filter(|_| is_faultless) {
            Some(count) => Claim::of_search(size, count, solutions.max(reached), aim == Aim::All)?,
            None => None,
        };
        Ok(Self {
            script,
            is_first_mistake,
            is_cut_short: play.is_cut_short,
            answers,
            clashes: play.clashes,
            unreached,
            claim,
            misgiving,
            solutions: solutions.max(reached),
            coordinates: reading.coordinates,
        })
    }

    /// Whether nothing is wrong with the search itself. Its answers are judged apart.
    pub fn is_right(&self) -> bool {
        self.script.mistake.is_none() && self.unreached.is_none() && self.claim.is_none()
    }

    /// The board after some steps.
    pub fn board_after(&self, steps: usize) -> Position {
        let mut board = Position::empty(self.script.size);
        self.script.queens_after(steps).for_each(|queen| board.place(queen));
        board
    }

    pub fn placements(&self) -> usize {
        self.script.cues.iter().filter(|cue| cue.kind == Kind::Place).count()
    }
}
