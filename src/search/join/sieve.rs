//! Breaks one large join into many small ones, and drops most of its pairs on the way.
//!
//! Take the busiest diagonal that is left. Two halves that both take it clash, so that corner of
//! the rectangle of pairs is dropped unseen. What remains is two joins, with one bit less.
//!
//! ```text
//!                      the longer list
//!                    without     with
//!                  ┌──────────┬──────────┐
//!          without │          │  second  │
//!    the           │  first   │   join   │
//!    shorter       │   join   ├──────────┤
//!          with    │          │ dropped  │
//!                  └──────────┴──────────┘
//! ```
//!
//! Each step drops about three pairs in ten. Parting the longer list, as a rule, keeps the
//! rectangles near to square, which allows the most steps before they are too small for the table.

use std::ops::Range;

use super::diagonals::Diagonals;
use super::halves::Halves;
use super::table::{self, UnionTable};
use super::words::{Extent, Parts, Words, ZERO_PADDING};
use crate::error::Result;
use crate::search::Monitor;
use crate::search::kernel::Lanes;

/// A join that needs fewer look-ups than this is not worth sifting.
const FEWEST_LOOK_UPS: usize = 1_800;
/// A long list is sifted this many words at a time, and the monitor is checked in between.
const STRETCH: usize = 1 << 14;
/// How many sifted words, with their share of the look-ups, make one of the monitor's units of work.
const WORDS_PER_UNIT: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keep {
    With,
    Without,
}

/// A list of top halves and one of bottom halves, to be joined. They can clash only in the lowest `bits` bits.
#[derive(Clone, Copy)]
pub struct JoinPiece {
    pub lists: [Halves; 2],
    pub bits: u32,
}

/// The memory in which a piece is joined. It is used again and again, so that few pieces allocate.
#[derive(Default)]
pub struct Workspace {
    /// The lists to be joined, and above them the parts that the recursion is using.
    pub stack: Words,
    table: UnionTable,
}

/// The state that all levels of the recursion share.
pub struct Sieve<'a, L> {
    pub lanes: L,
    pub diagonals: &'a Diagonals,
    pub workspace: &'a mut Workspace,
    pub monitor: &'a Monitor,
}

impl<L: Lanes> Sieve<'_, L> {
    /// The weight of the pairs that do not clash.
    pub fn join(&mut self, piece: JoinPiece) -> Result<u64> {
        let JoinPiece { lists: lists @ [top, bottom], bits } = piece;
        let (long, short) = if top.len() > bottom.len() { (top, bottom) } else { (bottom, top) };
        let weight = long.weight_with(short);
        if weight == 0 || bits == 0 {
            return Ok(weight);
        }
        let Workspace { stack, table } = &mut *self.workspace;
        let fits_the_table = bits <= table::MOST_BITS && long.len() <= table::MOST_WORDS;
        // Against one block, each word of the longer list needs one look-up, sifted or not.
        let is_one_block = short.whole().len <= table::block::<L>();
        let is_small = long.len() * short.len() < FEWEST_LOOK_UPS * table::block::<L>();
        if fits_the_table && (is_one_block || is_small) {
            return Ok(weight - table.clashes(self.lanes, stack, long, short, bits));
        }

        let (bit, height) = (bits - 1, stack.height());
        let parted = self.diagonals.side_to_part(bit, lists.map(Halves::len));
        let (other, mut piece) = (1 - parted, JoinPiece { lists, bits: bit });
        piece.lists[parted] = self.push_part(lists[parted], Keep::Without, bit)?;
        let first = self.join(piece)?;
        self.workspace.stack.truncate(height);

        piece.lists[parted] = self.push_part(lists[parted], Keep::With, bit)?;
        piece.lists[other] = self.push_part(lists[other], Keep::Without, bit)?;
        let second = self.join(piece)?;
        self.workspace.stack.truncate(height);
        Ok(first + second)
    }

    /// Copies to the top of the stack the halves that have `bit`, or those that lack it.
    fn push_part(&mut self, halves: Halves, keep: Keep, bit: u32) -> Result<Halves> {
        let lesser = self.push_words(halves.lesser, keep, bit)?;
        let tied = self.push_words(halves.tied, keep, bit)?;
        Ok(Halves { lesser, tied })
    }

    /// Does the same for one list, which must be padded with zeros.
    fn push_words(&mut self, list: Extent, keep: Keep, bit: u32) -> Result<Extent> {
        let (lanes, stack) = (self.lanes, &mut self.workspace.stack);
        let start = stack.height();
        let padded = list.padded_to(L::WIDTH);
        for from in padded.clone().step_by(STRETCH) {
            let stretch = from..padded.end.min(from + STRETCH);
            self.monitor.spend((stretch.len() / WORDS_PER_UNIT) as u64)?;
            lanes.enable(
                #[inline(always)]
                || append(lanes, stack, stretch, keep, bit),
            );
        }
        if keep == Keep::Without {
            // The padding has no bit set, so it was copied too and must be dropped.
            stack.truncate(stack.height() - (padded.len() - list.len));
        }
        Ok(stack.close::<L>(start, ZERO_PADDING))
    }
}

#[inline(always)]
fn append<L: Lanes>(lanes: L, stack: &mut Words, stretch: Range<usize>, keep: Keep, bit: u32) {
    let mask = lanes.splat(1 << (bit % u32::BITS));
    let wanted = if keep == Keep::With { mask } else { lanes.splat(0) };
    let (below, mut packer) = stack.packer(stretch.len());
    let from = below.slice(stretch);
    if bit >= u32::BITS {
        for chunk in from.chunks::<L>() {
            let words = chunk.vector_at(lanes, 0);
            packer.push(lanes, words, (words.high & mask) ^ wanted, Parts::default());
        }
    } else {
        for chunk in from.chunks::<L>() {
            let low = lanes.load(chunk.low);
            packer.push_low(lanes, low, (low & mask) ^ wanted, 0);
        }
    }
    let written = packer.len;
    stack.commit(written);
}
