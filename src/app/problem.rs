//! The position that Browse and Watch study, and how many solutions it has.

use std::sync::Arc;

use super::jobs::{Activity, Job, Jobs};
use crate::board::{Limit, Position};
use crate::error::Result;
use crate::puzzle::solutions_through;
use crate::search::{Counter, MEGABYTE, Method, Monitor, Resources, Sequence, symmetric};
use crate::text::commas;

/// With more open rows than this a count takes over a few seconds, and waits to be asked for.
const QUICK_ROWS: usize = 17;

/// The most solutions that get an overlay. It visits them all, at some ten million a second.
pub const OVERLAY_SOLUTIONS: u128 = 20_000_000;

/// The one owner of the position. Searches share it, and never change it.
pub struct Problem {
    position: Arc<Position>,
    totals: Job<Totals>,
    through: Job<Vec<u64>>,
}

impl Problem {
    pub fn new(position: Arc<Position>, jobs: &mut Jobs) -> Self {
        let totals = if is_quick_to_count(&position) {
            Totals::count(&position, jobs)
        } else if position.has_blocks() {
            // Blocks can leave a large board with next to nothing to count.
            jobs.attempt(|monitor| Totals::of(&position, monitor))
        } else {
            Job::Idle
        };
        Self { position, totals, through: Job::Idle }
    }

    pub fn position(&self) -> &Arc<Position> {
        &self.position
    }

    /// Whether its solutions have an order, and so numbers.
    pub fn is_ordered(&self) -> bool {
        Limit::ORDERED.allows(self.position.size())
    }

    /// The number of its solutions, if they have been counted.
    pub fn total(&self) -> Option<u128> {
        Some(self.totals.answer()?.all)
    }

    /// The number of their families, if it has any and they have been counted.
    pub fn unique_total(&self) -> Option<u128> {
        self.totals.answer()?.unique
    }

    /// For each square, row by row, the solutions that have a queen there.
    pub fn through(&self) -> Option<&[u64]> {
        self.through.answer().map(Vec::as_slice)
    }

    /// Counts the solutions through each square while they are wanted, once the total is known.
    pub fn settle_overlay(&mut self, is_wanted: bool, jobs: &mut Jobs) {
        match (&self.through, self.totals.answer()) {
            (Job::Running { .. } | Job::Cancelled, _) if !is_wanted => self.through = Job::Idle,
            (Job::Idle, Some(totals)) if is_wanted => {
                self.through = totals.count_through(&self.position, jobs)
            }
            _ => {}
        }
    }

    pub fn can_count(&self) -> bool {
        self.is_ordered() && self.totals.can_start()
    }

    pub fn count(&mut self, jobs: &mut Jobs) {
        if self.can_count() {
            self.totals = Totals::count(&self.position, jobs);
        }
    }

    pub fn settle(&mut self) {
        self.totals.poll();
        self.through.poll();
    }
}

/// Says so if a lack of memory slows the count of an empty board down.
pub fn memory_remark(size: usize, resources: Resources) -> Option<String> {
    let (method, all) = (Method::for_size(size), resources.threads());
    let megabytes = |threads| commas(method.memory(size, threads) / MEGABYTE);
    match resources.threads_for(method, size) {
        0 => Some(format!("This takes the slower method: the faster needs {} MB.", megabytes(1))),
        used if used < all => Some(format!(
            "Memory allows {used} of {all} cores. Using all needs {} MB.",
            megabytes(all)
        )),
        _ => None,
    }
}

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
