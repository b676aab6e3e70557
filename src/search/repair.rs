//! Solves huge boards in linear time, after Sosič and Gu.
//!
//! Going down the rows, each queen draws unused columns at random until it is safe, which takes
//! about three draws. The last few rows find none, and swap with a queen that has settled instead.
//!
//! Drawn from the whole board, nearly every column would miss the cache. So a group of nearby rows
//! draws from one narrow band of columns at a time, and their diagonals lie close together.

use std::collections::VecDeque;

use super::{Monitor, Random};
use crate::board::Placement;
use crate::error::Result;

const WIDEST_BAND: usize = 1 << 15;
/// A band offers one in this many of its columns at a time. More would crowd its diagonals.
const TURNS: usize = 8;
/// Rows left for swapping, about where safe squares run out.
const LAST_ROWS: usize = 64;
const SWEEPS_WITHOUT_PROGRESS: usize = 4 * TURNS;
const SWAPS_BEFORE_RESTART: usize = 200_000;

/// Meant for large boards: on 2 and 3 it runs until the monitor stops it.
pub fn repair(size: usize, seed: u64, monitor: &Monitor) -> Result<Placement> {
    let mut attempt = 0;
    loop {
        let taken = vec![0; (4 * size).div_ceil(64)];
        let mut board =
            Attempt { columns: vec![0; size], taken, random: Random::new(seed, attempt) };
        let unsettled = board.settle_most(monitor)?;
        if board.settle_rest(&unsettled) {
            return Ok(Placement::new(board.columns));
        }
        attempt += 1;
    }
}

/// The unused columns of a band, in random order, as distances from its left edge.
struct Band {
    left: u32,
    unused: VecDeque<u16>,
}

struct Attempt {
    columns: Vec<u32>,
    /// A bit for each diagonal, then each antidiagonal, that a settled queen holds.
    taken: Vec<u64>,
    random: Random,
}

impl Attempt {
    fn bands(&mut self, monitor: &Monitor) -> Result<Vec<Band>> {
        let size = self.columns.len();
        let width = size.div_ceil(64).min(WIDEST_BAND);
        let band = |left: usize| {
            monitor.spend(width as u64)?;
            let mut unused: Vec<_> = (0..width.min(size - left) as u16).collect();
            self.random.shuffle(&mut unused);
            Ok(Band { left: left as u32, unused: unused.into() })
        };
        (0..size).step_by(width).map(band).collect()
    }

    /// Settles all but a few rows, and gives those the columns that are left. Returns them in order.
    fn settle_most(&mut self, monitor: &Monitor) -> Result<Vec<usize>> {
        let (size, mut bands) = (self.columns.len(), self.bands(monitor)?);
        let (mut new_rows, mut waiting) = (0..size, VecDeque::new());
        let (mut unsettled, mut idle_sweeps) = (size, 0);
        while unsettled > LAST_ROWS && idle_sweeps < SWEEPS_WITHOUT_PROGRESS {
            self.random.shuffle(&mut bands);
            for Band { left, unused } in &mut bands {
                let draws = unused.len().div_ceil(TURNS);
                monitor.spend(draws as u64)?;
                waiting.extend(new_rows.by_ref().take(draws.saturating_sub(waiting.len())));
                self.warm(
                    waiting
                        .iter()
                        .zip(&*unused)
                        .take(draws)
                        .map(|(&row, &column)| (row, *left + u32::from(column))),
                );
                for _ in 0..draws {
                    let (Some(row), Some(column)) = (waiting.pop_front(), unused.pop_front())
                    else {
                        break;
                    };
                    self.columns[row] = *left + u32::from(column);
                    if !self.try_settle(row) {
                        waiting.push_back(row);
                        unused.push_back(column);
                    }
                }
            }
            bands.retain(|band| !band.unused.is_empty());
            let before = std::mem::replace(&mut unsettled, waiting.len() + new_rows.len());
            idle_sweeps = if unsettled == before { idle_sweeps + 1 } else { 0 };
            monitor.report((1.0 - unsettled as f64 / size as f64).powi(2));
        }

        let mut rows: Vec<_> = waiting.into_iter().chain(new_rows).collect();
        rows.sort_unstable();
        let columns = bands
            .iter()
            .flat_map(|band| band.unused.iter().map(|&column| band.left + u32::from(column)));
        rows.iter().zip(columns).for_each(|(&row, column)| self.columns[row] = column);
        Ok(rows)
    }

    /// Reads the diagonals of the coming draws. Misses overlap here, where no branch waits for them.
    fn warm(&self, draws: impl Iterator<Item = (usize, u32)>) {
        let bits = draws.flat_map(|(row, column)| self.diagonals(row, column));
        std::hint::black_box(bits.fold(0, |all, bit| all ^ self.taken[bit / 64]));
    }

    /// Settles each row by a swap that leaves both queens safe. False if one finds none.
    fn settle_rest(&mut self, rows: &[usize]) -> bool {
        (0..rows.len()).all(|done| {
            let (row, unsettled) = (rows[done], &rows[done..]);
            self.try_settle(row)
                || (0..SWAPS_BEFORE_RESTART).any(|_| {
                    let other = self.random.below(self.columns.len());
                    unsettled.binary_search(&other).is_err() && self.try_swap(row, other)
                })
        })
    }

    fn try_swap(&mut self, row: usize, settled: usize) -> bool {
        self.unsettle(settled);
        self.columns.swap(row, settled);
        if self.try_settle(row) {
            if self.try_settle(settled) {
                return true;
            }
            self.unsettle(row);
        }
        self.columns.swap(row, settled);
        self.try_settle(settled);
        false
    }

    /// Takes the queen's two diagonals if both are free.
    #[inline]
    fn try_settle(&mut self, row: usize) -> bool {
        let [a, b] = self.diagonals(row, self.columns[row]);
        let free = !(self.taken[a / 64] >> (a % 64) | self.taken[b / 64] >> (b % 64)) & 1;
        self.taken[a / 64] |= free << (a % 64);
        self.taken[b / 64] |= free << (b % 64);
        free == 1
    }

    fn unsettle(&mut self, row: usize) {
        for bit in self.diagonals(row, self.columns[row]) {
            self.taken[bit / 64] &= !(1 << (bit % 64));
        }
    }

    #[inline]
    fn diagonals(&self, row: usize, column: u32) -> [usize; 2] {
        let (size, column) = (self.columns.len(), column as usize);
        [size + column - row, 2 * size + column + row]
    }
}
