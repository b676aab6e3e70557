//! Moves each bit of many words to a new position, a vector of words at a time.
//!
//! ```text
//!    for each bit:
//!        moved |= (word shifted by that bit's distance) & that bit's new mask
//! ```

use std::ops::Range;

use super::words::{Parts, Words};
use crate::search::grid::has_bit;
use crate::search::kernel::{Lanes, MAX_WIDTH};

/// How many vectors are moved together. They share the loading of each distance and mask.
const TOGETHER: usize = 4;
/// The number of words to be moved must be a multiple of this.
pub const LONGEST_STEP: usize = TOGETHER * MAX_WIDTH;

/// Turns words of 32 bits into words of 64.
pub struct Shuffle(Parts<Shifts>);

/// The bits that end up in one part of a word. Those that move up fill the array from its start,
/// and those that move down fill it from its end.
struct Shifts {
    all: [Shift; u32::BITS as usize],
    unused: Range<usize>,
}

#[derive(Clone, Copy)]
struct Shift {
    distance: u32,
    new_mask: u32,
}

impl Shuffle {
    /// `new_masks` says where each bit goes, from bit 0 on. Only `used_bits` are moved.
    pub fn new(used_bits: u32, new_masks: impl Iterator<Item = u64>) -> Self {
        let (mut low, mut high) = (Shifts::NONE, Shifts::NONE);
        for (bit, new_mask) in (0..u32::BITS).zip(new_masks) {
            if has_bit(used_bits, bit as usize) {
                match Parts::from(new_mask) {
                    Parts { low: new_mask, high: 0 } => low.add(bit, new_mask),
                    Parts { high: new_mask, .. } => high.add(bit, new_mask),
                }
            }
        }
        Self(Parts { low, high })
    }

    /// Adds the moved words to the top of the stack.
    #[inline(always)]
    pub fn append<L: Lanes>(&self, lanes: L, words: &[u32], stack: &mut Words) {
        debug_assert!(words.len().is_multiple_of(LONGEST_STEP));
        let (_, mut packer) = stack.packer(words.len());
        for step in words.chunks_exact(TOGETHER * L::WIDTH) {
            let mut vectors = [lanes.splat(0); TOGETHER];
            for (index, vector) in vectors.iter_mut().enumerate() {
                *vector = lanes.load(&step[index * L::WIDTH..]);
            }
            let (lows, highs) =
                (self.0.low.apply(lanes, vectors), self.0.high.apply(lanes, vectors));
            for index in 0..TOGETHER {
                packer.push_all(lanes, Parts { low: lows[index], high: highs[index] });
            }
        }
        let written = packer.len;
        stack.commit(written);
    }
}

impl Shifts {
    const NONE: Self =
        Self { all: [Shift { distance: 0, new_mask: 0 }; _], unused: 0..u32::BITS as usize };

    fn add(&mut self, bit: u32, new_mask: u32) {
        debug_assert!(new_mask.is_power_of_two());
        let new_bit = new_mask.trailing_zeros();
        let slot = if new_bit > bit { self.unused.next() } else { self.unused.next_back() };
        self.all[slot.expect("each bit has a slot")] =
            Shift { distance: new_bit.abs_diff(bit), new_mask };
    }

    #[inline(always)]
    fn apply<L: Lanes>(&self, lanes: L, vectors: [L::Vector; TOGETHER]) -> [L::Vector; TOGETHER] {
        let mut moved = [lanes.splat(0); TOGETHER];
        for &Shift { distance, new_mask } in &self.all[..self.unused.start] {
            for index in 0..TOGETHER {
                moved[index] =
                    moved[index] | ((vectors[index] << distance) & lanes.splat(new_mask));
            }
        }
        for &Shift { distance, new_mask } in &self.all[self.unused.end..] {
            for index in 0..TOGETHER {
                moved[index] =
                    moved[index] | ((vectors[index] >> distance) & lanes.splat(new_mask));
            }
        }
        moved
    }
}
