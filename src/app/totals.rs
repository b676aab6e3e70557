//! How many solutions a position has, once that is known.

use std::sync::Arc;

use super::jobs::{Activity, Job, Jobs};
use crate::board::{Limit, Position};
use crate::error::Result;
use crate::search::{Counter, Monitor, Sequence, symmetric};

/// With more open rows than this a count takes over a few seconds, and waits to be asked for.
const QUICK_ROWS: usize = 17;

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

    pub fn of(position: &Position, monitor: &Monitor) -> Result<Self> {
        let all = Sequence::new(position)?.total(Counter::default(), monitor)?;
        let families = || symmetric::families(position.size(), all, monitor);
        Ok(Self { all, unique: position.is_empty().then(families).transpose()? })
    }
}
