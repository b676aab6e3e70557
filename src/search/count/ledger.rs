//! The running total of a count.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// How far a count has come: the sum of its first `jobs_done` jobs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Subtotal {
    pub jobs_done: u64,
    pub solutions: u128,
}

/// Hands out jobs in order and adds up their results in order, whichever thread ends first.
/// The subtotal is therefore exact at every moment, and two numbers are a whole checkpoint.
#[derive(Debug)]
pub struct Ledger {
    jobs: Range<u64>,
    books: Mutex<Books>,
}

#[derive(Debug)]
struct Books {
    handed_out: u64,
    subtotal: Subtotal,
    /// Results that wait for an earlier job.
    early: BTreeMap<u64, u128>,
}

impl Ledger {
    pub fn new(jobs: Range<u64>, subtotal: Subtotal) -> Self {
        let books = Books { handed_out: subtotal.jobs_done, subtotal, early: BTreeMap::new() };
        Self { jobs, books: Mutex::new(books) }
    }

    pub fn len(&self) -> u64 {
        self.jobs.end - self.jobs.start
    }

    pub fn subtotal(&self) -> Subtotal {
        self.books().subtotal
    }

    /// The share of the jobs that are in the subtotal.
    pub fn fraction_done(&self) -> f64 {
        self.subtotal().jobs_done as f64 / self.len().max(1) as f64
    }

    /// The share of the jobs that have ended, whether or not they still wait for an earlier one.
    pub(super) fn fraction_ended(&self) -> f64 {
        let Books { subtotal, early, .. } = &*self.books();
        (subtotal.jobs_done + early.len() as u64) as f64 / self.len().max(1) as f64
    }

    pub(super) fn take_job(&self) -> Option<u64> {
        let mut books = self.books();
        let job = self.jobs.start + books.handed_out;
        self.jobs.contains(&job).then(|| {
            books.handed_out += 1;
            job
        })
    }

    pub(super) fn record(&self, job: u64, solutions: u128) {
        let Books { subtotal, early, .. } = &mut *self.books();
        early.insert(job - self.jobs.start, solutions);
        while let Some(solutions) = early.remove(&subtotal.jobs_done) {
            subtotal.jobs_done += 1;
            subtotal.solutions += solutions;
        }
    }

    fn books(&self) -> MutexGuard<'_, Books> {
        self.books.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_counts_only_once_all_before_it_do() {
        let ledger = Ledger::new(10..13, Subtotal { jobs_done: 1, solutions: 5 });
        let jobs: Vec<_> = std::iter::from_fn(|| ledger.take_job()).collect();
        assert_eq!(jobs, [11, 12]);
        ledger.record(12, 100);
        assert_eq!(ledger.subtotal(), Subtotal { jobs_done: 1, solutions: 5 });
        ledger.record(11, 20);
        assert_eq!(ledger.subtotal(), Subtotal { jobs_done: 3, solutions: 125 });
    }
}
