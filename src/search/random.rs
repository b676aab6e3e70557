//! Random choices that follow from a seed.
//!
//! A seed must give the same run in every release. The ranges and shuffles of the `rand` crates may
//! change between versions, so only their generator is used.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Random choices that are the same on every platform and in every release.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// One seed has many independent streams, such as one for each attempt.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mixed = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(mixed.wrapping_add(stream)))
    }

    /// A number from 0 up to, but not including, `bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        // Treating the random word as a fraction of 1 avoids a division.
        let scaled = u128::from(self.0.next_u64()) * bound as u128;
        (scaled >> u64::BITS) as usize
    }

    /// Returns true with the given probability.
    pub fn happens(&mut self, chance: f64) -> bool {
        const OUTCOMES: u64 = 1 << f64::MANTISSA_DIGITS;
        ((self.0.next_u64() % OUTCOMES) as f64) < chance * OUTCOMES as f64
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
