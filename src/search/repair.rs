//! Solves huge boards in linear time, after Sosič and Gu.
//!
//! The plain method gives each row a different column, so that only diagonals can clash:
//!
//! ```text
//! for each row but the last few:
//!     draw unused columns at random until the queen is safe
//! for each of the last few:
//!     swap columns with a random settled row, until that leaves both queens safe
//! ```
//!
//! A row takes about three draws. Two tricks keep those from waiting for memory.
//!
//! - Drawn from the whole board, nearly every column would miss the cache. So a group of nearby rows
//!   draws from one narrow [`Band`] of columns at a time, and their diagonals lie close together.
//! - The diagonals of a group's draws are all read before any is decided on, so the misses overlap.

use std::collections::VecDeque;

use super::{Monitor, Random};
use crate::board::{Line, LineSet, Placement, Square};
use crate::error::Result;

const DIAGONALS: [Line; 2] = [Line::Diagonal, Line::Antidiagonal];

const FEWEST_BANDS: usize = 64;
/// With this width, a column's distance from its band's left edge fits 16 bits.
const WIDEST_BAND: usize = 1 << 15;
/// A band offers one in this many of its columns at a time. More would crowd its diagonals.
const OFFERS_PER_BAND: usize = 8;
/// This many rows are left for swapping, because safe squares run out at about that point.
const LAST_ROWS: usize = 64;
const SWEEPS_WITHOUT_PROGRESS: usize = 4 * OFFERS_PER_BAND;
const SWAPS_BEFORE_RESTART: usize = 200_000;

/// Solves a large board. For N = 2 or 3 it runs until the monitor stops it.
pub fn repair(size: usize, seed: u64, monitor: &Monitor) -> Result<Placement> {
    let mut attempt = 0;
    loop {
        let (taken, random) = (LineSet::new(size), Random::new(seed, attempt));
        let mut board = Settling { columns: vec![0; size], taken, random };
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

/// One attempt, in which queens settle one by one on squares that no settled queen attacks.
struct Settling {
    columns: Vec<u32>,
    /// The diagonals of the settled queens.
    taken: LineSet,
    random: Random,
}

impl Settling {
    fn bands(&mut self, monitor: &Monitor) -> Result<Vec<Band>> {
        let size = self.columns.len();
        let width = size.div_ceil(FEWEST_BANDS).min(WIDEST_BAND);
        let band = |left: usize| {
            monitor.spend(width as u64)?;
            let mut unused: Vec<_> = (0..width.min(size - left) as u16).collect();
            self.random.shuffle(&mut unused);
            Ok(Band { left: left as u32, unused: unused.into() })
        };
        (0..size).step_by(width).map(band).collect()
    }

    /// Settles all but a few rows, which get the unused columns. Returns those rows in order.
    fn settle_most(&mut self, monitor: &Monitor) -> Result<Vec<usize>> {
        let (size, mut bands) = (self.columns.len(), self.bands(monitor)?);
        let (mut new_rows, mut waiting) = (0..size, VecDeque::new());
        let (mut unsettled, mut idle_sweeps) = (size, 0);
        while unsettled > LAST_ROWS && idle_sweeps < SWEEPS_WITHOUT_PROGRESS {
            self.random.shuffle(&mut bands);
            for band in &mut bands {
                let draws = band.unused.len().div_ceil(OFFERS_PER_BAND);
                monitor.spend(draws as u64)?;
                waiting.extend(new_rows.by_ref().take(draws.saturating_sub(waiting.len())));
                self.draw_from(band, draws, &mut waiting);
            }
            bands.retain(|band| !band.unused.is_empty());
            let before = std::mem::replace(&mut unsettled, waiting.len() + new_rows.len());
            idle_sweeps = if unsettled == before { idle_sweeps + 1 } else { 0 };
            // Later rows need more draws, so the share of time spent is less than that of rows.
            let settled_share = 1.0 - unsettled as f64 / size as f64;
            monitor.report(settled_share.powi(2));
        }

        let mut rows: Vec<_> = waiting.into_iter().chain(new_rows).collect();
        rows.sort_unstable();
        let columns = bands
            .iter()
            .flat_map(|band| band.unused.iter().map(|&column| band.left + u32::from(column)));
        rows.iter().zip(columns).for_each(|(&row, column)| self.columns[row] = column);
        Ok(rows)
    }

    /// Tries a column of the band for each of the first waiting rows. If the square is attacked,
    /// the row and the column go to the back of their queues.
    fn draw_from(&mut self, band: &mut Band, draws: usize, waiting: &mut VecDeque<usize>) {
        let column_at = |distance: u16| band.left + u32::from(distance);
        let coming = waiting.iter().zip(&band.unused).take(draws);
        let queens = coming.map(|(&row, &distance)| Square::new(row, column_at(distance) as usize));
        // No branch waits for these reads, so their cache misses overlap.
        let words = queens.flat_map(|queen| DIAGONALS.map(|line| self.taken.word_of(line, queen)));
        std::hint::black_box(words.fold(0, |all, word| all ^ word));

        for _ in 0..draws {
            let (Some(row), Some(distance)) = (waiting.pop_front(), band.unused.pop_front()) else {
                break;
            };
            self.columns[row] = column_at(distance);
            if !self.try_settle(row) {
                waiting.push_back(row);
                band.unused.push_back(distance);
            }
        }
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
        let queen = self.queen_in(row);
        let [diagonal, antidiagonal] = DIAGONALS.map(|line| self.taken.contains(line, queen));
        let is_safe = !(diagonal | antidiagonal);
        for line in DIAGONALS {
            self.taken.insert_if(is_safe, line, queen);
        }
        is_safe
    }

    fn unsettle(&mut self, row: usize) {
        for line in DIAGONALS {
            self.taken.remove(line, self.queen_in(row));
        }
    }

    #[inline]
    fn queen_in(&self, row: usize) -> Square {
        Square::new(row, self.columns[row] as usize)
    }
}
