//! Solves huge boards in linear time by swapping columns, after Sosič and Gu.
//!
//! Start from a random permutation, so that only diagonals can clash. Going down the rows, swap
//! each attacked queen's column with a later row's until it is safe. The last few rows run out of
//! later ones, and swap with a queen that has settled instead.

use super::{Monitor, Random};
use crate::board::Placement;
use crate::error::Result;

/// Rows that are tried together. Their cache misses overlap, which one row's retries cannot.
const GROUP: usize = 512;
/// Rows left for the second phase, about where free squares run out.
const LAST_ROWS: usize = 128;
const ROUNDS_WITHOUT_PROGRESS: usize = 64;
const SWAPS_BEFORE_RESTART: usize = 200_000;

/// Meant for large boards: on 2 and 3 it runs until the monitor stops it.
pub fn repair(size: usize, seed: u64, monitor: &Monitor) -> Result<Placement> {
    let mut attempt = 0;
    loop {
        let mut board = Permutation::shuffled(size, Random::new(seed, attempt), monitor)?;
        let unsettled = board.settle_most(monitor)?;
        if board.settle_rest(&unsettled) {
            return Ok(Placement::new(board.columns));
        }
        attempt += 1;
    }
}

struct Permutation {
    columns: Vec<u32>,
    /// A bit for each diagonal, then each antidiagonal, that a settled queen holds.
    taken: Vec<u64>,
    random: Random,
}

impl Permutation {
    fn shuffled(size: usize, mut random: Random, monitor: &Monitor) -> Result<Self> {
        const BETWEEN_REPORTS: usize = 1 << 16;
        let mut columns = Vec::with_capacity(size);
        for start in (0..size).step_by(BETWEEN_REPORTS) {
            monitor.spend(BETWEEN_REPORTS as u64)?;
            monitor.report(0.25 * start as f64 / size as f64);
            let end = (start + BETWEEN_REPORTS).min(size);
            columns.extend(start as u32..end as u32);
            (start..end).for_each(|row| columns.swap(row, random.below(row + 1)));
        }
        Ok(Self { columns, taken: vec![0; (4 * size).div_ceil(64)], random })
    }

    /// Settles all but the last rows, and gives the rows that are left.
    fn settle_most(&mut self, monitor: &Monitor) -> Result<Vec<usize>> {
        let size = self.columns.len();
        let end = size.saturating_sub(LAST_ROWS);
        let (mut waiting, mut next_row, mut idle_rounds) = (Vec::new(), 0, 0);
        while (next_row < end || !waiting.is_empty()) && idle_rounds < ROUNDS_WITHOUT_PROGRESS {
            monitor.spend(GROUP as u64)?;
            monitor.report(0.25 + 0.75 * (next_row as f64 / size as f64).powi(2));
            // A group never outgrows the rows below it, which it swaps with.
            let room = GROUP.min((size - next_row) / 4).saturating_sub(waiting.len());
            let admitted = (next_row + room).min(end);
            waiting.extend(next_row..admitted);
            next_row = admitted;

            let mut attacked = 0;
            for index in 0..waiting.len() {
                let row = waiting[index];
                waiting[attacked] = row;
                attacked += usize::from(!self.try_settle(row));
            }
            idle_rounds = if attacked == waiting.len() { idle_rounds + 1 } else { 0 };
            waiting.truncate(attacked);

            // The later rows are in random order, so a run of them is as good as scattered ones.
            let later = size - next_row;
            let mut partner = self.random.below(later);
            for &row in &waiting {
                self.columns.swap(row, next_row + partner);
                partner = if partner + 1 == later { 0 } else { partner + 1 };
            }
        }
        waiting.extend(next_row..size);
        Ok(waiting)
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

    /// Takes the queen's two diagonals if both are free. Branches on nothing that it loads.
    #[inline]
    fn try_settle(&mut self, row: usize) -> bool {
        let [a, b] = self.diagonals(row);
        let free = !(self.taken[a / 64] >> (a % 64) | self.taken[b / 64] >> (b % 64)) & 1;
        self.taken[a / 64] |= free << (a % 64);
        self.taken[b / 64] |= free << (b % 64);
        free == 1
    }

    fn unsettle(&mut self, row: usize) {
        for bit in self.diagonals(row) {
            self.taken[bit / 64] &= !(1 << (bit % 64));
        }
    }

    #[inline]
    fn diagonals(&self, row: usize) -> [usize; 2] {
        let (size, column) = (self.columns.len(), self.columns[row] as usize);
        [size + column - row, 2 * size + column + row]
    }
}
