//! Gives each diagonal its bit in a word, anew for every job.
//!
//! ```text
//!    63        long diagonals, at most 54
//!   ┌────┬───┬─────────┬────────────────────────────────────┐
//!   │DEAD│   │ the     │ contested: both halves can take it │
//!   │    │   │ others  │ busiest ◄──────────────── quietest │
//!   └────┴───┴─────────┴────────────────────────────────────┘
//! ```
//!
//! A short diagonal cuts off a corner, and so lies within one quadrant. It borrows the bit of a long
//! one that runs the same way and misses that quadrant. The bit is cleared once the quadrant is whole.

use super::corner::{Corner, Hand};
use super::split::{Half, Split};
use crate::board::{Line, Square};
use crate::search::grid::{MAX_SIZE, bits};

/// Marks the padding of a quadrant's lists while they are made, so that no queen is added to it.
/// The lists of halves are padded with zeros instead, since the table counts only clashes.
pub const DEAD: u64 = 1 << 63;

/// The falling diagonals are numbered from 0, and the rising ones from here.
const FIRST_RISING: usize = 2 * MAX_SIZE;
const NUMBERS: usize = 2 * FIRST_RISING;

pub struct Diagonals {
    split: Split,
    bits: [u64; NUMBERS],
    /// How many of the lowest bits can clash between the halves.
    pub contested: u32,
    /// For each of those bits, the [`traffic`] of the top half and of the bottom half.
    traffic: [[u32; 2]; u64::BITS as usize],
}

impl Diagonals {
    pub fn new(split: Split) -> Self {
        let size = split.size();
        let every = (0..2 * size - 1).chain(FIRST_RISING..FIRST_RISING + 2 * size - 1);
        let is_long = |&diagonal: &usize| length(diagonal, size) > split.arm();

        // The product of the halves' traffic estimates how many pairs clash on a diagonal.
        // Measuring the clashes instead makes the sieve no faster.
        let (top, bottom) = (traffic(split, Half::Top), traffic(split, Half::Bottom));
        let (mut keys, mut contested) = (Vec::with_capacity(NUMBERS), 0);
        for diagonal in every.clone().filter(is_long) {
            let pairs = top[diagonal] * bottom[diagonal];
            contested += u32::from(pairs > 0);
            // Plain numbers sort fastest. The wrapping puts the uncontested diagonals last.
            keys.push(pairs.wrapping_sub(1) << NUMBERS.ilog2() | diagonal as u32);
        }
        keys.sort_unstable();

        let (mut bits, mut traffic) = ([0; NUMBERS], [[0; 2]; _]);
        for (index, diagonal) in keys.iter().map(|&key| key as usize % NUMBERS).enumerate() {
            bits[diagonal] = 1 << index;
            traffic[index] = [top[diagonal], bottom[diagonal]];
        }
        for diagonal in every.filter(|diagonal| !is_long(diagonal)) {
            // The lender is N - 1 diagonals away, so the shortest borrows from the main diagonal.
            let lender = if diagonal % FIRST_RISING < size {
                diagonal + size - 1
            } else {
                diagonal - (size - 1)
            };
            bits[diagonal] = bits[lender];
        }
        debug_assert!(bits.iter().all(|&bit| bit < DEAD));
        Self { split, bits, contested, traffic }
    }

    /// Gives bits only to the diagonals of one corner, in the order of [`touching`].
    /// Mirror images then have the same word, whatever their job.
    pub fn of_corner(corner: Corner) -> Self {
        let split = corner.split;
        let mut bits = [0; NUMBERS];
        for (index, diagonal) in touching(corner).enumerate() {
            bits[diagonal] = 1 << index;
        }
        Self { split, bits, contested: 0, traffic: [[0; 2]; _] }
    }

    /// How many of the contested bits lie in the high part of a word.
    #[inline(always)]
    pub fn high_bits(&self) -> u32 {
        self.contested.saturating_sub(u32::BITS)
    }

    /// Which list the sieve should part by `bit`: 0 for the tops, 1 for the bottoms. It prefers the
    /// longer list and the side that takes the bit less often, which leaves smaller pieces.
    pub fn side_to_part(&self, bit: u32, [tops, bottoms]: [usize; 2]) -> usize {
        let [of_top, of_bottom] = self.traffic[bit as usize].map(u64::from);
        usize::from(tops as u64 * of_bottom <= bottoms as u64 * of_top)
    }

    /// The bits of the long diagonals that touch a corner. No others matter outside it.
    pub fn long_in(&self, corner: Corner) -> u64 {
        let is_long = |&diagonal: &usize| length(diagonal, self.split.size()) > self.split.arm();
        touching(corner).filter(is_long).fold(0, |all, diagonal| all | self.bits[diagonal])
    }

    /// For each bit of a word made by [`Self::of_corner`], the bit that its diagonal has here.
    pub fn bits_in(&self, corner: Corner) -> impl Iterator<Item = u64> {
        touching(corner).map(|diagonal| self.bits[diagonal])
    }

    /// The word of one queen, if the job lets it stand there.
    #[inline(always)]
    pub fn word_of(&self, queen: Square) -> Option<u64> {
        let [falling, rising] = through(queen, self.split.size());
        self.split.allows(queen).then(|| self.bits[falling] | self.bits[rising])
    }
}

#[inline(always)]
fn through(square: Square, size: usize) -> [usize; 2] {
    [Line::Diagonal.index(square, size), FIRST_RISING + Line::Antidiagonal.index(square, size)]
}

fn length(diagonal: usize, size: usize) -> usize {
    size - (diagonal % FIRST_RISING).abs_diff(size - 1)
}

/// The diagonals that can touch a corner, in an order that mirroring preserves. Those that point at
/// the corner come first. Those that lie across it follow from the centre outwards, so the short
/// ones come last.
fn touching(corner: Corner) -> impl Iterator<Item = usize> {
    let (size, arm) = (corner.split.size(), corner.split.arm() as isize);
    let (main_falling, main_rising) = (size - 1, FIRST_RISING + size - 1);
    let (main_pointing, main_across) = match (corner.half, corner.hand) {
        (Half::Top, Hand::Left) | (Half::Bottom, Hand::Right) => (main_falling, main_rising),
        (Half::Top, Hand::Right) | (Half::Bottom, Hand::Left) => (main_rising, main_falling),
    };
    // The numbers of both kinds grow towards the right.
    let outwards = if corner.hand == Hand::Right { 1 } else { -1 };
    let beside = move |main: usize, distance: isize| main.strict_add_signed(outwards * distance);
    let pointing = (-arm..=arm).map(move |distance| beside(main_pointing, distance));
    let across = (1..size as isize).map(move |distance| beside(main_across, distance));
    pointing.chain(across)
}

/// Estimates how often a half takes each diagonal, from the squares on it where a queen may stand.
/// Queens stand more often at the edge, so a square there weighs about three times a central one.
fn traffic(split: Split, half: Half) -> [u32; NUMBERS] {
    let mut counts = [0; NUMBERS];
    let from_centre = |line: usize| (2 * line).abs_diff(split.size() - 1);
    for corner in Corner::both(split, half) {
        let rows = corner.rows().fold(0u32, |all, row| all | 1 << row);
        for column in corner.columns() {
            let squares = bits(rows).map(|row| Square::new(row, column));
            for square in squares.filter(|&square| split.allows(square)) {
                let ring = from_centre(square.row).max(from_centre(square.column));
                for diagonal in through(square, split.size()) {
                    counts[diagonal] += (split.size() + 2 * ring) as u32;
                }
            }
        }
    }
    counts
}
