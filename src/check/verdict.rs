//! Judges one board: it is a solution, it is wrong, or it is unfinished.

use std::fmt;

use anyhow::{Result, bail, ensure};

use super::Found;
use crate::board::Position;
use crate::search::Monitor;
use crate::search::complete::{Prospect, any_completion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solution,
    /// Queens attack each other, or stand on blocked squares.
    Wrong,
    Unfinished(Prospect),
}

impl Verdict {
    /// The verdict on a board, provided that every way to read it gives the same.
    pub fn of(found: &Found, monitor: &Monitor) -> Result<Self> {
        let verdict = if found.defect.is_some() {
            Self::Wrong
        } else {
            Self::of_position(&found.position, monitor)
        };
        if let Some(doubt) = found.doubt.filter(|_| verdict != Self::Solution) {
            let (line, size) = (found.line, found.position.size());
            bail!("line {line} is no solution as a {size}x{size} board, but {doubt}");
        }
        for rival in &found.rivals {
            let other = Self::of_position(&rival.position, monitor);
            let (line, taken, base) = (found.line, 1 - rival.base, rival.base);
            ensure!(
                other == verdict,
                "line {line} can be read in two ways: with --base {taken} it is {verdict}, and with --base {base} it is {other}; give one of those flags"
            );
        }
        Ok(verdict)
    }

    fn of_position(position: &Position, monitor: &Monitor) -> Self {
        if !position.is_legal() {
            Self::Wrong
        } else if position.open_rows() == 0 {
            Self::Solution
        } else {
            Self::Unfinished(match any_completion(position, monitor) {
                Ok(Some(_)) => Prospect::Possible,
                Ok(None) => Prospect::Impossible,
                // The board is too large, or the time too short.
                Err(_) => Prospect::Undecided,
            })
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Solution => "a solution",
            Self::Wrong => "not a solution",
            Self::Unfinished(Prospect::Possible) => "unfinished, and can be completed",
            Self::Unfinished(Prospect::Impossible) => "unfinished, and cannot be completed",
            Self::Unfinished(Prospect::Undecided) => {
                "unfinished, and too hard or too large to tell whether it can be completed"
            }
        })
    }
}
