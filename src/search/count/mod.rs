//! Counting solutions on all cores.

mod crosses;
mod cut;
mod ledger;
mod memory;
mod method;
pub mod symmetric;

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

pub use self::cut::{CountJob, Cut};
pub use self::ledger::{Ledger, Subtotal};
pub use self::method::{MEGABYTE, Method};
use super::grid::{Grid, bits};
use super::join::{Joiner, Shelf};
use super::{Kernel, Monitor, complete};
use crate::error::Result;

/// The kernel cannot be interrupted, so it gets only grids that it counts in milliseconds.
pub const KERNEL_ROWS: usize = 14;
/// Below this many open rows, starting threads costs more than it saves.
const PARALLEL_ROWS: usize = 13;
/// From this many open rows, a count first checks that the grid has a solution. The check is cheap,
/// and saves hours on a position that has few.
const PROBING_ROWS: usize = 18;
/// A count reports no progress until this many jobs for each thread have ended. Jobs differ a
/// hundredfold in cost and the cheap ones end first, so an earlier estimate would mislead.
const FAIR_SAMPLE: usize = 20;
const UNITS_PER_CROSS: u64 = 3;
/// The share of the progress for a count whose caller reports the progress itself.
pub const NO_SHARE: f64 = 0.0;

static CORES: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));

/// Half of the memory that was available when a count first needed to know.
static USUAL_MEMORY: LazyLock<u64> = LazyLock::new(|| memory::available() / 2);

/// How much of the machine a search may take. `None` is a thread on each core, and half of the
/// memory that is available.
#[derive(Clone, Copy, Debug, Default)]
pub struct Resources {
    pub threads: Option<usize>,
    pub memory: Option<u64>,
}

impl Resources {
    pub fn threads(self) -> usize {
        self.threads.unwrap_or_else(|| *CORES)
    }

    pub fn memory(self) -> u64 {
        self.memory.unwrap_or_else(|| *USUAL_MEMORY)
    }

    /// How many threads a count of the empty board can use. It is 0 if not even one job fits.
    pub fn threads_for(self, method: Method, size: usize) -> usize {
        // The frontier needs nothing, so a small count does not ask the system for its memory.
        let fits = |bytes| bytes == 0 || bytes <= self.memory();
        (1..=self.threads()).take_while(|&threads| fits(method.memory(size, threads))).count()
    }

    /// The faster method, unless not even one of its jobs fits the memory.
    pub fn method_for(self, size: usize) -> Method {
        match Method::for_size(size) {
            Method::Join if self.threads_for(Method::Join, size) > 0 => Method::Join,
            _ => Method::Frontier,
        }
    }
}

/// How to count. The threads and the memory come from the [`Resources`] of the monitor.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    pub kernel: Kernel,
    /// The method for an empty board, or `None` for the fastest.
    pub method: Option<Method>,
}

impl Default for Counter {
    fn default() -> Self {
        Self { kernel: Kernel::fastest(), method: None }
    }
}

impl Counter {
    /// The method for an empty board: the one that was named, or else the faster one that fits.
    pub fn method_for(&self, size: usize, monitor: &Monitor) -> Method {
        self.method.unwrap_or_else(|| monitor.resources().method_for(size))
    }

    pub(super) fn count_grid(&self, grid: &Grid, monitor: &Monitor) -> Result<u128> {
        if grid.is_empty() {
            // Making the cut cannot be interrupted, so its work is charged to the monitor first.
            let crosses = (grid.size as u64).pow(4);
            monitor.spend(UNITS_PER_CROSS * crosses)?;
            let cut = Cut::new(self.method_for(grid.size, monitor), grid.size)?;
            return self.run(&cut, &Ledger::new(cut.shard(0, 1), Subtotal::default()), monitor);
        }
        self.with_workers(grid.open(), monitor, |workers| workers.sum(&[*grid], 1.0, monitor))
    }

    /// Works through the jobs that remain in `ledger`, and gives the sum of all its jobs.
    pub fn run(&self, cut: &Cut, ledger: &Ledger, monitor: &Monitor) -> Result<u128> {
        let alone = Workers { kernel: self.kernel, parallel: false };
        let shelf = Shelf::new(cut.size());
        let threads = monitor.resources().threads_for(cut.method(), cut.size()).max(1);
        let ended = AtomicUsize::new(0);
        let work = || {
            let mut joiner = Joiner::new(&shelf);
            while let Some(number) = ledger.take_job() {
                let solutions = match cut.job(number) {
                    Some(CountJob::Complete { grid, weight }) => {
                        u128::from(weight) * alone.count(&grid, NO_SHARE, monitor)?
                    }
                    Some(CountJob::Join(split)) => {
                        joiner.count(self.kernel, split, monitor)?.into()
                    }
                    None => 0,
                };
                ledger.record(number, solutions);
                if ended.fetch_add(1, Relaxed) >= FAIR_SAMPLE * threads {
                    monitor.report(ledger.fraction_ended());
                }
            }
            Ok(())
        };
        self.on_threads(threads, cut.size(), |workers| match workers.parallel {
            true => rayon::broadcast(|_| work()).into_iter().collect(),
            false => work(),
        })?;
        Ok(ledger.subtotal().solutions)
    }

    /// Each search gets a pool of its own, so a long count cannot starve a short one.
    pub(super) fn with_workers<T: Send>(
        &self,
        open_rows: usize,
        monitor: &Monitor,
        work: impl FnOnce(Workers) -> T + Send,
    ) -> T {
        self.on_threads(monitor.resources().threads(), open_rows, work)
    }

    fn on_threads<T: Send>(
        &self,
        threads: usize,
        open_rows: usize,
        work: impl FnOnce(Workers) -> T + Send,
    ) -> T {
        let (kernel, pool) = (self.kernel, rayon::ThreadPoolBuilder::new().num_threads(threads));
        let worthwhile = open_rows >= PARALLEL_ROWS && threads > 1;
        match worthwhile.then(|| pool.build()) {
            Some(Ok(pool)) => pool.install(|| work(Workers { kernel, parallel: true })),
            // If the system allows no more threads, the work runs on this one.
            _ => work(Workers { kernel, parallel: false }),
        }
    }
}

/// Counts subtrees, on the current pool if there is one.
#[derive(Clone, Copy)]
pub(super) struct Workers {
    pub kernel: Kernel,
    parallel: bool,
}

impl Workers {
    /// The count of each grid. Together they make `share` of the monitor's progress.
    pub fn each(self, grids: &[Grid], share: f64, monitor: &Monitor) -> Result<Vec<u128>> {
        let count = |grid| self.count(grid, share / grids.len() as f64, monitor);
        match self.parallel {
            true => grids.par_iter().with_max_len(1).map(count).collect(),
            false => grids.iter().map(count).collect(),
        }
    }

    pub fn sum(self, grids: &[Grid], share: f64, monitor: &Monitor) -> Result<u128> {
        Ok(self.each(grids, share, monitor)?.into_iter().sum())
    }

    fn count(self, grid: &Grid, share: f64, monitor: &Monitor) -> Result<u128> {
        let solutions = if grid.open() <= KERNEL_ROWS {
            self.kernel.count(grid, monitor)?.into()
        } else if grid.open() < PROBING_ROWS || complete::is_possible(grid, monitor)? {
            let tightest = bits(grid.open_rows).min_by_key(|&row| grid.rows[row].count_ones());
            let children: Vec<_> = grid.children(tightest.expect("some rows are open")).collect();
            return self.sum(&children, share, monitor);
        } else {
            0
        };
        if share > NO_SHARE {
            monitor.advance(share);
        }
        Ok(solutions)
    }
}
