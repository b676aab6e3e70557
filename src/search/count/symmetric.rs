//! Counts the few solutions that a turn maps onto themselves.

use crate::board::{Line, Square, Symmetry};
use crate::error::Result;
use crate::search::Monitor;
use crate::search::grid::{Grid, bits, has_bit};

/// Only a node with at least this many open rows reports its work to the monitor.
const REPORTING_ROWS: u32 = 12;
const UNITS_PER_REPORT: u64 = 50;

/// The number of families, given the number of solutions.
///
/// By Burnside's lemma it is the average number of solutions that a symmetry leaves unchanged. From
/// N = 2 a reflection leaves none, and the two quarter turns leave the same ones.
pub fn families(size: usize, solutions: u128, monitor: &Monitor) -> Result<u128> {
    if size == 1 {
        return Ok(solutions);
    }
    let half = fixed_by(Symmetry::HalfTurn, size, monitor)?;
    let quarter = fixed_by(Symmetry::QuarterTurn, size, monitor)?;
    Ok((solutions + half + 2 * quarter) / Symmetry::ALL.len() as u128)
}

/// The number of solutions that `turn` leaves unchanged, on a board of two or more.
pub fn fixed_by(turn: Symmetry, size: usize, monitor: &Monitor) -> Result<u128> {
    let all = Grid::empty(size).open_rows;
    let mut lines =
        FreeLines { open_rows: all, open_columns: all, taken_diagonals: 0, taken_antidiagonals: 0 };
    if size % 2 == 1 {
        // The turn maps the middle row onto itself, so that row's queen is in the centre.
        lines.take(Square::new(size / 2, size / 2), size);
    }
    // These solutions come in mirrored pairs, so only half of the first row is searched.
    let left_half = all >> size.div_ceil(2);
    Ok(2 * SymmetricSearch { turn, size, monitor }.count(lines, left_half)?)
}

/// The lines without a queen. Unlike `LineSet`, this gives a row's free squares as one mask.
#[derive(Clone, Copy)]
struct FreeLines {
    open_rows: u32,
    open_columns: u32,
    taken_diagonals: u64,
    taken_antidiagonals: u64,
}

impl FreeLines {
    #[inline]
    fn free_in(&self, row: usize, size: usize) -> u32 {
        // The shifts bring the two diagonals through the row's first square down to bit 0.
        let first = Square::new(row, 0);
        let diagonals = self.taken_diagonals >> Line::Diagonal.index(first, size);
        let antidiagonals = self.taken_antidiagonals >> Line::Antidiagonal.index(first, size);
        self.open_columns & !((diagonals | antidiagonals) as u32)
    }

    #[inline]
    fn take(&mut self, queen: Square, size: usize) {
        self.open_rows &= !(1 << queen.row);
        self.open_columns &= !(1 << queen.column);
        self.taken_diagonals |= 1 << Line::Diagonal.index(queen, size);
        self.taken_antidiagonals |= 1 << Line::Antidiagonal.index(queen, size);
    }
}

struct SymmetricSearch<'a> {
    turn: Symmetry,
    size: usize,
    monitor: &'a Monitor,
}

impl SymmetricSearch<'_> {
    fn count(&self, lines: FreeLines, allowed: u32) -> Result<u128> {
        // Rows are filled from the middle outwards, because central queens attack the most.
        let Some(below) = bits(lines.open_rows >> (self.size / 2)).next() else {
            return Ok(1);
        };
        if lines.open_rows.count_ones() >= REPORTING_ROWS {
            self.monitor.spend(UNITS_PER_REPORT)?;
        }
        let row = self.size / 2 + below;
        let mut total = 0;
        for column in bits(lines.free_in(row, self.size) & allowed) {
            if let Some(next) = self.with_images(lines, Square::new(row, column)) {
                total += self.count(next, u32::MAX)?;
            }
        }
        Ok(total)
    }

    /// Adds a queen and every queen that turning makes of it, unless they attack each other.
    #[inline]
    fn with_images(&self, mut lines: FreeLines, first: Square) -> Option<FreeLines> {
        let mut queen = first;
        loop {
            lines.take(queen, self.size);
            queen = self.turn.apply(queen, self.size);
            if queen == first {
                return Some(lines);
            }
            let is_row_open = has_bit(lines.open_rows, queen.row);
            let is_safe = has_bit(lines.free_in(queen.row, self.size), queen.column);
            if !(is_row_open & is_safe) {
                return None;
            }
        }
    }
}
