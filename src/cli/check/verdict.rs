use std::fmt;

use crate::board::Position;
use crate::search::{Monitor, complete};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solution,
    /// Queens attack each other, or stand on blocked squares.
    Wrong,
    /// With whether it can be completed, unless the board was too large or the time too short.
    Unfinished(Option<bool>),
}

impl Verdict {
    pub fn of(position: &Position, monitor: &Monitor) -> Self {
        if !position.is_legal() {
            Self::Wrong
        } else if position.open_rows() == 0 {
            Self::Solution
        } else {
            Self::Unfinished(
                complete::complete(position, 0, monitor).ok().map(|found| found.is_some()),
            )
        }
    }

    /// As JSON spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solution => "solution",
            Self::Wrong => "wrong",
            Self::Unfinished(_) => "unfinished",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Solution => "a solution",
            Self::Wrong => "not a solution",
            Self::Unfinished(Some(true)) => "unfinished, and can be completed",
            Self::Unfinished(Some(false)) => "unfinished, and cannot be completed",
            Self::Unfinished(None) => {
                "unfinished, and too hard or too large to tell whether it can be completed"
            }
        })
    }
}
