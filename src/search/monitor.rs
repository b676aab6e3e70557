//! How a search is stopped, and how it reports its progress.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::Resources;
use crate::error::{Error, Result};

/// Lets another thread stop a search and read how far it has come. Clones share one state.
///
/// The default has no deadline and no budget, so it stops a search only if it is cancelled.
#[derive(Clone, Debug, Default)]
pub struct Monitor(Arc<State>);

#[derive(Debug, Default)]
struct State {
    parent: Option<Monitor>,
    cancelled: AtomicBool,
    deadline: Option<Instant>,
    budget: Option<u64>,
    resources: Resources,
    is_paused: AtomicBool,
    /// Paused threads wait here.
    gate: Mutex<()>,
    resumed: Condvar,
    spent: AtomicU64,
    /// The bits of an `f64` from 0 to 1.
    progress: AtomicU64,
}

impl Monitor {
    pub fn with_timeout(timeout: Option<Duration>) -> Self {
        Self::with_limits(timeout, Resources::default())
    }

    pub fn with_limits(timeout: Option<Duration>, resources: Resources) -> Self {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Self(Arc::new(State { deadline, resources, ..State::default() }))
    }

    /// Stops after an amount of work, so the outcome does not depend on the clock.
    /// A unit is very roughly ten nanoseconds. Budgets are small, so the search gets one thread.
    pub fn with_budget(units: u64) -> Self {
        let resources = Resources { threads: Some(1), memory: None };
        Self(Arc::new(State { budget: Some(units), resources, ..State::default() }))
    }

    pub fn resources(&self) -> Resources {
        self.0.resources
    }

    /// Runs a part of a search under a budget of its own, and gives `None` if that runs out.
    ///
    /// The part keeps this monitor's deadline, budget and cancellation. Being stopped by one of
    /// those is an error, as it is anywhere else.
    pub fn within<T>(
        &self,
        units: u64,
        part: impl FnOnce(&Monitor) -> Result<T>,
    ) -> Result<Option<T>> {
        let state = State {
            parent: Some(self.clone()),
            resources: self.resources(),
            budget: Some(units),
            ..State::default()
        };
        match part(&Self(Arc::new(state))) {
            Err(Error::GaveUp) => self.check().map(|()| None),
            outcome => outcome.map(Some),
        }
    }

    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
        self.set_paused(false);
    }

    /// A paused search waits the next time that it reports its work.
    pub fn set_paused(&self, is_paused: bool) {
        let _guard = self.0.gate.lock().unwrap_or_else(PoisonError::into_inner);
        if self.0.is_paused.swap(is_paused, Relaxed) && !is_paused {
            self.0.resumed.notify_all();
        }
    }

    fn wait_while_paused(&self) {
        let is_paused = || self.0.is_paused.load(Relaxed);
        if is_paused() {
            let guard = self.0.gate.lock().unwrap_or_else(PoisonError::into_inner);
            drop(self.0.resumed.wait_while(guard, |()| is_paused()));
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    /// Fails if the search should stop.
    pub fn check(&self) -> Result<()> {
        self.spend(0)
    }

    /// Records work done, and fails once the search should stop.
    pub fn spend(&self, units: u64) -> Result<()> {
        let State { parent, deadline, budget, spent, .. } = &*self.0;
        self.wait_while_paused();
        if let Some(parent) = parent {
            parent.spend(units)?;
        }
        let is_over_budget =
            budget.is_some_and(|most| spent.fetch_add(units, Relaxed) + units > most);
        let is_late = deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if self.is_cancelled() || is_over_budget || is_late { Err(Error::GaveUp) } else { Ok(()) }
    }

    pub fn report(&self, fraction: f64) {
        self.0.progress.store(fraction.clamp(0.0, 1.0).to_bits(), Relaxed);
    }

    /// Adds a finished part, for searches whose parts end in any order.
    pub fn advance(&self, fraction: f64) {
        let add = |bits| Some((f64::from_bits(bits) + fraction).min(1.0).to_bits());
        let _ = self.0.progress.fetch_update(Relaxed, Relaxed, add);
    }

    pub fn progress(&self) -> f64 {
        f64::from_bits(self.0.progress.load(Relaxed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paused_search_waits_until_it_is_let_go_or_cancelled() {
        let monitor = Monitor::default();
        monitor.set_paused(true);
        std::thread::scope(|scope| {
            let search = scope.spawn(|| monitor.spend(1));
            std::thread::sleep(Duration::from_millis(20));
            monitor.cancel();
            // Had it not waited, it would have gone through before the cancel.
            assert_eq!(search.join().unwrap(), Err(Error::GaveUp));
        });
    }

    #[test]
    fn a_part_has_its_own_budget_and_keeps_every_limit_of_the_whole() {
        let spend_ten = |part: &Monitor| part.spend(10);
        let whole = Monitor::with_budget(25);
        assert_eq!(whole.within(10, spend_ten), Ok(Some(())));
        assert_eq!(whole.within(9, spend_ten), Ok(None));
        assert_eq!(whole.within(10, spend_ten), Err(Error::GaveUp));

        let late = Monitor::with_timeout(Some(Duration::ZERO));
        assert_eq!(late.within(10, spend_ten), Err(Error::GaveUp));
        let cancelled = Monitor::default();
        cancelled.cancel();
        assert_eq!(cancelled.within(10, spend_ten), Err(Error::GaveUp));
    }
}
