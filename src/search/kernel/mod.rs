//! The vector kernel that counts or lists the completions of a grid, and the choice of back end.

mod frontier;
mod lanes;

use std::cell::RefCell;

use fearless_simd::Level;

pub use self::frontier::unpack;
use self::frontier::{COLUMN_BITS, COUNTING, Frontier, LISTING};
pub(super) use self::lanes::{Lanes, MAX_WIDTH, Native, Portable};
use super::Monitor;
use super::grid::Grid;
use crate::error::Result;

/// The most open rows that [`Kernel::list`] takes: a solution's columns then fit a `u64`.
pub const LISTING_ROWS: usize = u64::BITS as usize / COLUMN_BITS;

/// The monitor's units of work for starting a search, however small.
const SETUP_UNITS: u64 = 10;
const SORTING_UNITS_PER_SOLUTION: u64 = 4;

/// Evaluates `$body` with `$lanes` bound to the kernel's own [`Lanes`] type.
macro_rules! with_lanes {
    ($kernel:expr, $lanes:ident => $body:expr) => {
        match $kernel {
            Kernel::Portable => {
                let $lanes = $crate::search::kernel::Portable::<8>;
                $body
            }
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(token) => {
                let $lanes = $crate::search::kernel::Native(token);
                $body
            }
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512(token) => {
                let $lanes = $crate::search::kernel::Native(token);
                $body
            }
            #[cfg(target_arch = "aarch64")]
            Kernel::Neon(token) => {
                let $lanes = $crate::search::kernel::Native(token);
                $body
            }
        }
    };
}

pub(super) use with_lanes;

/// A back end that this processor can run.
#[derive(Clone, Copy, Debug)]
pub enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
}

impl Kernel {
    /// The name of every back end, whichever processor it is for.
    pub const NAMES: [&str; 4] = ["portable", "avx2", "avx512", "neon"];

    /// The back ends that this processor has, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let level = Level::new();
        let kernels = [
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            level.as_avx2().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            level.as_avx512().map(Self::Avx512),
            #[cfg(target_arch = "aarch64")]
            level.as_neon().map(Self::Neon),
        ];
        kernels.into_iter().flatten()
    }

    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "avx512",
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => "neon",
        }
    }

    /// Runs an inlined closure with the instructions that come with this back end.
    /// Scalar code gains too: baseline x86-64 cannot even count the bits of a word.
    #[inline(always)]
    pub fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        with_lanes!(self, lanes => lanes.enable(work))
    }

    /// The number of ways to complete `grid`. The monitor is checked only at the end.
    pub fn count(self, grid: &Grid, monitor: &Monitor) -> Result<u64> {
        thread_local!(static FRONTIER: RefCell<Frontier<COUNTING>> = const { RefCell::new(Frontier::new()) });
        FRONTIER.with_borrow_mut(|frontier| self.search(frontier, grid, monitor))
    }

    /// Replaces `found` with the completions of `grid` in solution order. Each holds the columns
    /// of the open rows as digits of [`COLUMN_BITS`] bits, the top row's the most significant.
    pub fn list(self, grid: &Grid, found: &mut Vec<u64>, monitor: &Monitor) -> Result<()> {
        thread_local!(static FRONTIER: RefCell<Frontier<LISTING>> = const { RefCell::new(Frontier::new()) });
        debug_assert!(grid.open() <= LISTING_ROWS);
        found.clear();
        if grid.open() == 0 {
            found.push(0);
            return Ok(());
        }
        FRONTIER.with_borrow_mut(|frontier| {
            self.search(frontier, grid, monitor)?;
            std::mem::swap(found, &mut frontier.found);
            found.sort_unstable();
            monitor.spend(SORTING_UNITS_PER_SOLUTION * found.len() as u64)
        })
    }

    fn search<const FIELDS: usize>(
        self,
        frontier: &mut Frontier<FIELDS>,
        grid: &Grid,
        monitor: &Monitor,
    ) -> Result<u64> {
        if grid.open() == 0 {
            return Ok(1);
        }
        let solutions = with_lanes!(self, lanes => frontier.search(lanes, grid));
        monitor.spend(SETUP_UNITS + frontier.work)?;
        Ok(solutions)
    }
}
