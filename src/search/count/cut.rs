//! How the count of a whole board is cut into jobs.
//!
//! Checkpoints and shard records refer to jobs by number, so a cut depends on N alone, and every
//! kernel can work it. Any change to what a number means needs a new
//! [version](Method::cut_version), with the old cut kept beside it.

use std::ops::Range;

use super::Method;
use super::crosses::Crosses;
use crate::error::Result;
use crate::search::construct::gcd;
use crate::search::grid::Grid;
use crate::search::join::Split;

/// The golden ratio minus one, in millionths. Stored job numbers depend on it.
const GOLDEN_MILLIONTHS: u128 = 618_034;

/// A share of the count.
pub enum CountJob {
    /// The completions of `grid`, each standing for `weight` solutions.
    Complete {
        grid: Grid,
        weight: u8,
    },
    Join(Split),
}

enum JobList {
    Crosses(Crosses),
    Splits(Vec<Split>),
}

pub struct Cut {
    size: usize,
    jobs: JobList,
    stride: u64,
}

impl Cut {
    pub fn new(method: Method, size: usize) -> Result<Self> {
        method.limit().check(size)?;
        let jobs = match method {
            Method::Frontier => JobList::Crosses(Crosses::new(size)),
            Method::Join => JobList::Splits(Split::all(size)),
        };
        Ok(Self::scattering(size, jobs))
    }

    #[cfg(test)]
    pub fn with_prefix_rows(size: usize, prefix_rows: u32) -> Self {
        Self::scattering(size, JobList::Crosses(Crosses::with_prefix_rows(size, prefix_rows)))
    }

    /// Stepping by the golden ratio spreads any run of jobs evenly over the board, which
    /// balances shards and makes the time so far a fair guide to the time left.
    fn scattering(size: usize, jobs: JobList) -> Self {
        let mut cut = Self { size, jobs, stride: 1 };
        cut.stride = (u128::from(cut.len()) * GOLDEN_MILLIONTHS / 1_000_000) as u64;
        while gcd(cut.stride, cut.len().max(1)) != 1 {
            cut.stride += 1;
        }
        cut
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn method(&self) -> Method {
        match self.jobs {
            JobList::Crosses(_) => Method::Frontier,
            JobList::Splits(_) => Method::Join,
        }
    }

    /// How many job numbers there are.
    pub fn len(&self) -> u64 {
        match &self.jobs {
            JobList::Crosses(crosses) => crosses.len(),
            JobList::Splits(splits) => splits.len() as u64,
        }
    }

    /// The job numbers of the `index`-th of `parts` equal shards, counted from 0.
    pub fn shard(&self, index: u32, parts: u32) -> Range<u64> {
        let bound = |index| (u128::from(self.len()) * u128::from(index) / u128::from(parts)) as u64;
        bound(index)..bound(index + 1)
    }

    /// The job with this number, or `None` if the number stands for an illegal position.
    pub fn job(&self, number: u64) -> Option<CountJob> {
        let slot = (u128::from(number) * u128::from(self.stride) % u128::from(self.len())) as u64;
        match &self.jobs {
            JobList::Crosses(crosses) => {
                crosses.get(slot).map(|(grid, weight)| CountJob::Complete { grid, weight })
            }
            JobList::Splits(splits) => Some(CountJob::Join(splits[slot as usize])),
        }
    }
}
