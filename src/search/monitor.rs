use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::error::{Error, Result};

/// Lets another thread stop a search and read how far it has come.
#[derive(Debug, Default)]
pub struct Monitor {
    cancelled: AtomicBool,
    deadline: Option<Instant>,
    budget: Option<u64>,
    spent: AtomicU64,
    /// The bits of an `f64` from 0 to 1.
    progress: AtomicU64,
}

impl Monitor {
    pub fn with_timeout(timeout: Option<Duration>) -> Self {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Self { deadline, ..Self::default() }
    }

    /// Stops after an amount of work, so the outcome does not depend on the clock.
    /// A unit is very roughly ten nanoseconds.
    pub fn with_budget(units: u64) -> Self {
        Self { budget: Some(units), ..Self::default() }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Records work done, and fails once the search should stop.
    pub fn spend(&self, units: u64) -> Result<()> {
        let over_budget = |budget| self.spent.fetch_add(units, Relaxed) + units > budget;
        let stop = self.cancelled.load(Relaxed)
            || self.budget.is_some_and(over_budget)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if stop { Err(Error::GaveUp) } else { Ok(()) }
    }

    pub fn report(&self, fraction: f64) {
        self.progress.store(fraction.clamp(0.0, 1.0).to_bits(), Relaxed);
    }

    /// Adds a finished part, for searches whose parts end in any order.
    pub fn advance(&self, fraction: f64) {
        let add = |bits| Some((f64::from_bits(bits) + fraction).min(1.0).to_bits());
        let _ = self.progress.fetch_update(Relaxed, Relaxed, add);
    }

    pub fn progress(&self) -> f64 {
        f64::from_bits(self.progress.load(Relaxed))
    }
}
