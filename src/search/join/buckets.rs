//! Takes the first steps of the sieve without moving a word.
//!
//! On a large board the halves are sorted into a bucket for each high part, and only their low
//! parts are stored. Halves that agree in their first bits then lie together. So a list is just a
//! few such prefixes, and parting it adds a bit to each.
//!
//! ```text
//!    the list       01        11
//!    without        010       110
//!    with           011       111
//!    left whole     010 011   110 111
//! ```
//!
//! When the high bits are used up, the buckets are gathered into real lists that fit the cache.

use std::ops::Range;

use super::halves::{HalfMaker, Halves};
use super::sieve::{JoinPiece, Sieve};
use super::split::Half;
use super::words::{Words, ZERO_PADDING};
use crate::error::Result;
use crate::search::kernel::Lanes;

/// Each high part has one bucket for its lesser halves, and the next for its tied ones.
const KINDS: usize = 2;
/// The sort stores this many halves together, so that their cache misses overlap.
const STORES: usize = 128;
/// Zeroing a gigabyte can take a second, so the buckets grow in steps that a cancel can interrupt.
const GROWTH: usize = 1 << 22;

/// The halves of one side, in the order of their high parts.
#[derive(Default)]
pub struct Buckets {
    low_parts: Vec<u32>,
    /// Where each bucket starts, and after them where the last one ends.
    starts: Vec<u32>,
}

impl Buckets {
    /// Fills the buckets by a counting sort, from the quadrants that `maker` has made.
    /// It joins them twice, which is faster than storing the halves.
    pub fn fill<L: Lanes>(&mut self, maker: &mut HalfMaker<L>, half: Half) -> Result<()> {
        let Self { low_parts, starts } = self;
        let high_parts = 1 << maker.diagonals.high_bits();
        let bucket = move |high: u32, is_tied| {
            (high as usize & (high_parts - 1)) * KINDS + usize::from(is_tied)
        };
        starts.clear();
        starts.resize(high_parts * KINDS + 1, 0);
        let starts = starts.as_mut_slice();
        maker.for_each_list(half, |list, is_tied| {
            list.high.iter().for_each(|&high| starts[bucket(high, is_tied)] += 1);
        })?;

        // Each entry becomes the end of its bucket, and counts down to the start as it fills. The
        // longest lists of N = 28 have about 2³² / 10 halves, so 32 bits are enough.
        let mut total = 0u32;
        for entry in starts.iter_mut() {
            total = total.strict_add(*entry);
            *entry = total;
        }
        while low_parts.len() < total as usize {
            maker.monitor.check()?;
            low_parts.resize((low_parts.len() + GROWTH).min(total as usize), 0);
        }
        let low_parts = low_parts.as_mut_slice();
        maker.for_each_list(half, |list, is_tied| {
            for (lows, highs) in list.low.chunks(STORES).zip(list.high.chunks(STORES)) {
                let mut places = [0; STORES];
                for (place, &high) in places.iter_mut().zip(highs) {
                    let start = &mut starts[bucket(high, is_tied)];
                    *start -= 1;
                    *place = *start;
                }
                for (&place, &low) in places.iter().zip(lows) {
                    low_parts[place as usize] = low;
                }
            }
        })
    }

    fn span(&self, buckets: Range<usize>) -> Range<usize> {
        self.starts[buckets.start] as usize..self.starts[buckets.end] as usize
    }
}

/// The halves whose high part begins with one of some prefixes.
struct Selection<'a> {
    buckets: &'a Buckets,
    prefixes: Vec<usize>,
    /// How many bits of a high part follow the prefix.
    open_bits: u32,
    len: usize,
}

impl<'a> Selection<'a> {
    fn new(buckets: &'a Buckets, open_bits: u32, prefixes: impl Iterator<Item = usize>) -> Self {
        let len_of = |&prefix: &usize| {
            buckets.span((prefix * KINDS) << open_bits..((prefix + 1) * KINDS) << open_bits).len()
        };
        let prefixes: Vec<_> = prefixes.filter(|prefix| len_of(prefix) > 0).collect();
        Self { buckets, len: prefixes.iter().map(len_of).sum(), prefixes, open_bits }
    }

    /// The halves whose next bit is one of `bits`.
    fn followed_by(&self, bits: &[usize]) -> Self {
        let longer = |prefix| bits.iter().map(move |bit| prefix << 1 | bit);
        Self::new(self.buckets, self.open_bits - 1, self.prefixes.iter().flat_map(longer))
    }

    /// Copies the low parts to the top of the stack. No bit may still be open.
    fn gather<L: Lanes>(&self, stack: &mut Words) -> Halves {
        let [lesser, tied] = std::array::from_fn(|kind| {
            let start = stack.height();
            for bucket in self.prefixes.iter().map(|high_part| high_part * KINDS + kind) {
                stack.extend_low(&self.buckets.low_parts[self.buckets.span(bucket..bucket + 1)]);
            }
            stack.close::<L>(start, ZERO_PADDING)
        });
        Halves { lesser, tied }
    }
}

impl<L: Lanes> Sieve<'_, L> {
    /// The weight of the pairs of a top and a bottom half that do not clash.
    pub fn join_buckets(&mut self, sides: &[Buckets; 2]) -> Result<u64> {
        let all = |buckets| Selection::new(buckets, self.diagonals.high_bits(), [0].into_iter());
        self.join_selections(sides.each_ref().map(all))
    }

    fn join_selections(&mut self, lists: [Selection; 2]) -> Result<u64> {
        let lens = lists.each_ref().map(|list| list.len);
        if lens.contains(&0) {
            return Ok(0);
        }
        let Some(high_bit) = lists[0].open_bits.checked_sub(1) else {
            self.monitor.check()?;
            let stack = &mut self.workspace.stack;
            stack.truncate(0);
            let lists = lists.map(|list| list.gather::<L>(stack));
            return self.join(JoinPiece { lists, bits: self.diagonals.contested.min(u32::BITS) });
        };
        let parted = self.diagonals.side_to_part(u32::BITS + high_bit, lens);
        let piece = |of_parted: &[usize], of_other: &[usize]| {
            let bits = |side| if side == parted { of_parted } else { of_other };
            std::array::from_fn(|side| lists[side].followed_by(bits(side)))
        };
        Ok(self.join_selections(piece(&[0], &[0, 1]))? + self.join_selections(piece(&[1], &[0]))?)
    }
}
