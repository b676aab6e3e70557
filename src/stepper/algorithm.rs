//! The table of algorithms. A new one is a module with a [`Profile`], and its entries here.

use std::fmt;
use std::sync::Arc;

use super::machine::Machine;
use super::{backtrack, constrained, formula, line, repair};
use crate::board::Position;
use crate::error::{Error, Result};

/// A way to solve the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Backtracks row by row, leftmost column first. It finds solutions in solution order.
    #[default]
    Rows,
    /// Backtracks column by column from the left, top row first.
    Columns,
    /// Backtracks on the row or column with the fewest free squares.
    Constrained,
    /// Min-conflicts local search from a seed.
    Repair,
    /// No search: queens on a line that wraps round the board, with the least slope that works.
    /// When N divides by 2 or 3 none does, and the queens clash.
    Line,
    /// No search: the explicit construction that works for every N but 2 and 3.
    Formula,
}

impl Algorithm {
    pub(crate) const ALL: [Self; 6] =
        [Self::Rows, Self::Columns, Self::Constrained, Self::Repair, Self::Line, Self::Formula];

    /// A fixed pattern takes only an empty board.
    pub(crate) fn accepts(self, position: &Position) -> Result<()> {
        let Profile { name: algorithm, completes, .. } = *self.profile();
        if completes || position.is_empty() {
            Ok(())
        } else {
            Err(Error::FixedPattern { algorithm })
        }
    }

    /// `Backtracking (rows)`: as textbooks know it, and as `--algorithm` spells it.
    pub(crate) fn full_name(self) -> String {
        format!("{} ({self})", self.profile().title)
    }

    pub(crate) fn profile(self) -> &'static Profile {
        match self {
            Self::Rows => &backtrack::ROWS,
            Self::Columns => &backtrack::COLUMNS,
            Self::Constrained => &constrained::PROFILE,
            Self::Repair => &repair::PROFILE,
            Self::Line => &line::PROFILE,
            Self::Formula => &formula::PROFILE,
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.profile().name)
    }
}

/// All that the rest of the program knows about an algorithm.
pub struct Profile {
    /// As `--algorithm` spells it.
    pub name: &'static str,
    /// As textbooks know it.
    pub title: &'static str,
    pub summary: &'static str,
    /// A sentence that is true of every step, for an animation too fast to narrate.
    pub gist: &'static str,
    /// Why it works, and what that buys.
    pub idea: &'static str,
    pub pseudocode: &'static [&'static str],
    /// Whether it can start from a position.
    pub completes: bool,
    /// Whether it goes on to find every solution.
    pub exhaustive: bool,
    /// Whether a step looks along whole lines, and so takes longer on a larger board.
    pub scans_lines: bool,
    /// Is given only positions whose queens break no rule.
    pub(super) start: fn(&Arc<Position>, Settings) -> Box<dyn Machine>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub seed: u64,
    /// `None` for the least that works.
    pub slope: Option<i64>,
    pub offset: i64,
}
