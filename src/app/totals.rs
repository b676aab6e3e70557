//! How many solutions a position has, once that is known.

use std::sync::Arc;

use super::jobs::{Activity, Job, Jobs};
use crate::board::{Limit, Position};
use crate::error::Result;
use crate::puzzle::solutions_through;
use crate::search::{Counter, Monitor, Sequence, symmetric};

/// With more open rows than this a count takes over a few seconds, and waits to be asked for.
const QUICK_ROWS: usize = 17;

/// The most solutions that get an overlay. It visits them all, at some ten million a second.
pub const OVERLAY_SOLUTIONS: u128 = 20_000_000;

pub fn is_quick_to_count(position: &Position) -> bool {
    Limit::ORDERED.allows(position.size()) && position.open_rows() <= QUICK_ROWS
}

#[derive(Clone, Copy, Debug)]
pub struct Totals {
    pub all: u128,
    /// Only an empty board has families.
    pub unique: Option<u128>,
}

impl Totals {
    pub fn count(position: &Arc<Position>, jobs: &mut Jobs) -> Job<Self> {
        let position = Arc::clone(position);
        jobs.start(Activity::Counting, move |monitor| Self::of(&position, monitor))
    }

    /// Counts the solutions through each square, row by row. The job is idle if they are too many.
    pub fn count_through(self, position: &Arc<Position>, jobs: &mut Jobs) -> Job<Vec<u64>> {
        if self.all > OVERLAY_SOLUTIONS {
            return Job::Idle;
        }
        let position = Arc::clone(position);
        jobs.start(Activity::Thinking, move |monitor| {
            solutions_through(&position, self.all, monitor)
        })
    }

    pub fn of(position: &Position, monitor: &Monitor) -> Result<Self> {
        let all = Sequence::new(position)?.total(Counter::default(), monitor)?;
        let families = || symmetric::families(position.size(), all, monitor);
        Ok(Self { all, unique: position.is_empty().then(families).transpose()? })
    }
}
