//! Makes a job's half boards by joining left and right quadrants.
//!
//! Quadrants that use different rows can only clash on a diagonal, just as halves can. They lie
//! side by side and share few diagonals, so about two pairs in five fit, and all are simply tried.

use std::cmp::Ordering;

use super::corner::{Corner, Hand};
use super::diagonals::Diagonals;
use super::quadrant::Quadrant;
use super::shelf::Shelf;
use super::split::{Half, Split, inverted};
use super::words::{Extent, Slice, Words, ZERO_PADDING};
use crate::error::Result;
use crate::search::Monitor;
use crate::search::grid::subsets;
use crate::search::kernel::{Lanes, MAX_WIDTH};

/// How many pairs of quadrants make one of the monitor's units of work.
const PAIRS_PER_UNIT: usize = 16;

/// The halves of one side that [`Split::compare`] keeps.
/// Both lists are padded with zeros, and the tied one follows the lesser one on the stack.
#[derive(Clone, Copy)]
pub struct Halves {
    pub lesser: Extent,
    pub tied: Extent,
}

impl Halves {
    pub fn len(self) -> usize {
        self.lesser.len + self.tied.len
    }

    /// Both lists as one, with the padding between them.
    pub fn whole(self) -> Extent {
        let start = self.lesser.start;
        Extent { start, len: self.tied.range().end - start }
    }

    /// How many solutions there would be if no pair clashed.
    /// Two lesser halves count twice, since they stand for their transpose as well.
    pub fn weight_with(self, other: Self) -> u64 {
        let pairs = |a: usize, b: usize| a as u64 * b as u64;
        pairs(self.len(), other.len()) + pairs(self.lesser.len, other.lesser.len)
    }
}

/// What the two halves of a job are made with.
pub struct HalfMaker<'a, L> {
    pub lanes: L,
    pub split: Split,
    pub diagonals: &'a Diagonals,
    pub shelf: &'a Shelf,
    pub quadrants: &'a mut [Quadrant; 2],
    pub stack: &'a mut Words,
    pub monitor: &'a Monitor,
}

impl<L: Lanes> HalfMaker<'_, L> {
    /// Puts the quadrants, and then the two lists, on top of the stack.
    pub fn make(&mut self, half: Half) -> Result<Halves> {
        self.make_quadrants(half)?;
        let mut list_of = |wanted| {
            let start = self.stack.height();
            self.join_quadrants(half, wanted, |_| ())?;
            Ok(self.stack.close::<L>(start, ZERO_PADDING))
        };
        Ok(Halves { lesser: list_of(Ordering::Less)?, tied: list_of(Ordering::Equal)? })
    }

    /// Calls `visit` with the halves of each pattern of rows and with whether they are tied, and
    /// then drops them. The quadrants must have been made.
    pub fn for_each_list(&mut self, half: Half, mut visit: impl FnMut(Slice, bool)) -> Result<()> {
        let start = self.stack.height();
        for wanted in [Ordering::Less, Ordering::Equal] {
            self.join_quadrants(half, wanted, |stack| {
                visit(stack.slice(start..stack.height()), wanted.is_eq());
                stack.truncate(start);
            })?;
        }
        Ok(())
    }

    /// Puts the left and the right quadrant on top of the stack.
    pub fn make_quadrants(&mut self, half: Half) -> Result<()> {
        let Self { lanes, split, diagonals, shelf, monitor, .. } = *self;
        let corners @ [left_corner, right_corner] = Corner::both(split, half);
        // Each row of the half has its queen in one corner or the other.
        let other_rows = |set| inverted(set, right_corner.height());
        // The middle row comes last, and its queen is never on the left.
        let is_kept = |left_rows: u32| {
            left_rows >> left_corner.height() == 0 && split.compare(half, left_rows).is_le()
        };
        for (corner, quadrant) in corners.into_iter().zip(self.quadrants.iter_mut()) {
            let is_wanted = |set| match corner.hand {
                Hand::Left => is_kept(set),
                Hand::Right => is_kept(other_rows(set)),
            };
            match shelf.get(lanes, corner) {
                Some(shelved) => shelved.copy_to(lanes, quadrant, self.stack, corner, diagonals),
                None => quadrant.make(lanes, self.stack, corner, diagonals, is_wanted, monitor)?,
            }
        }
        Ok(())
    }

    /// Adds to the stack the halves for which [`Split::compare`] gives `wanted`, and calls
    /// `after_pattern` after each pattern of rows.
    fn join_quadrants(
        &mut self,
        half: Half,
        wanted: Ordering,
        mut after_pattern: impl FnMut(&mut Words),
    ) -> Result<()> {
        let [left, right] = Corner::both(self.split, half);
        self.lanes.enable(
            #[inline(always)]
            || {
                for left_rows in subsets(left.height(), left.queens()) {
                    if self.split.compare(half, left_rows) == wanted {
                        let lefts = self.quadrants[0].on(left_rows);
                        let rights = self.quadrants[1].on(inverted(left_rows, right.height()));
                        self.add_fitting(lefts, rights);
                        after_pattern(self.stack);
                        self.monitor.spend((lefts.len * rights.len / PAIRS_PER_UNIT) as u64)?;
                    }
                }
                Ok(())
            },
        )
    }

    /// Adds to the stack the union of each pair of words that do not clash.
    #[inline(always)]
    fn add_fitting(&mut self, a: Extent, b: Extent) {
        let lanes = self.lanes;
        // From here on only the contested diagonals matter.
        let needs_high_parts = self.diagonals.high_bits() > 0;
        // The longer list goes into the vectors, where it wastes fewer lanes.
        let (long, short) = if a.len > b.len { (a, b) } else { (b, a) };
        let (below, mut packer) = self.stack.packer(long.len * short.len);
        let (vectors, others) = (below.slice(long.padded_to(L::WIDTH)), below.slice(short.range()));
        for (index, chunk) in vectors.chunks::<L>().enumerate() {
            let words = chunk.vector_at(lanes, 0);
            let past_the_end = ones_after(lanes, long.len - index * L::WIDTH);
            for other in others.words() {
                let low_clashes = words.low & lanes.splat(other.low);
                let high_clashes = words.high & lanes.splat(other.high);
                let unfit = low_clashes | high_clashes | past_the_end;
                if needs_high_parts {
                    packer.push(lanes, words, unfit, other);
                } else {
                    packer.push_low(lanes, words.low, unfit, other.low);
                }
            }
        }
        let written = packer.len;
        self.stack.commit(written);
    }
}

/// A vector with 0 in its first `count` lanes, and 1 in any others.
#[inline(always)]
fn ones_after<L: Lanes>(lanes: L, count: usize) -> L::Vector {
    static ZEROS_THEN_ONES: [[u32; MAX_WIDTH]; 2] = [[0; _], [1; _]];
    lanes.load(&ZEROS_THEN_ONES.as_flattened()[MAX_WIDTH.saturating_sub(count)..])
}
