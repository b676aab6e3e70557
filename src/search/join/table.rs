//! Counts the clashing pairs of two short lists, one word against a whole block at a time.
//!
//! A block has a word for each bit of a vector: 256 with AVX2. It is transposed, so that each
//! diagonal gets a row that says which of the block take it. A word of the other list clashes with
//! the union of its diagonals' rows.
//!
//! ```text
//!    the block          its rows            the word 101 clashes with
//!    a  0 1 1                  a b c d      row 2 | row 0 = 1 1 0 1,
//!    b  1 0 0     ─►    row 2  0 1 0 1      which is a, b and d
//!    c  0 1 0           row 1  1 0 1 0
//!    d  1 0 1           row 0  1 0 0 1
//! ```
//!
//! The rows are taken in groups of six, and all 64 unions of each group are worked out beforehand.
//! A word of 30 bits then takes five look-ups, however many diagonals it has.
//!
//! The few tied halves share their blocks with the lesser ones, since blocks of their own would
//! add a sixth to the time.

use super::halves::Halves;
use super::words::{BATCH, Parts, Slice, Words};
use crate::search::kernel::{Lanes, MAX_WIDTH};

/// With more bits in a group, the tables of AVX-512 would outgrow an L1 cache of 32 kB.
const GROUP_BITS: usize = 6;
/// The unions of a group are made from those of its two halves.
const HALF_GROUP_BITS: usize = GROUP_BITS / 2;
const UNIONS: usize = 1 << GROUP_BITS;
const MOST_GROUPS: usize = 7;
pub const MOST_BITS: u32 = (MOST_GROUPS * GROUP_BITS) as u32;
/// Keeps the clashes of one block well within 32 bits, and a call well within a millisecond.
pub const MOST_WORDS: usize = 1 << 16;

/// The bits of a lane, and so the side of the squares of bits that are transposed.
const SIDE: usize = u32::BITS as usize;
/// Filling the table for a block takes as long as looking up about this many words.
const FILLING: usize = 200;

/// How many words make a block.
pub const fn block<L: Lanes>() -> usize {
    SIDE * L::WIDTH
}

/// For each group of rows, a vector for each of its unions.
#[repr(align(64))]
struct Unions([u32; MOST_GROUPS * UNIONS * MAX_WIDTH]);

pub struct UnionTable(Box<Unions>);

impl Default for UnionTable {
    fn default() -> Self {
        Self(Box::new(Unions([0; _])))
    }
}

impl UnionTable {
    /// The weight of the pairs that share one of the lowest `bits` bits.
    ///
    /// The last group of rows may reach beyond those bits. That does no harm, because the sieve has
    /// already parted every pair that shares a higher one.
    pub fn clashes<L: Lanes>(
        &mut self,
        lanes: L,
        words: &Words,
        a: Halves,
        b: Halves,
        bits: u32,
    ) -> u64 {
        debug_assert!(bits <= MOST_BITS && a.len().max(b.len()) <= MOST_WORDS);
        let cost = |in_blocks: Halves, looked_up: Halves| {
            in_blocks.whole().len.div_ceil(block::<L>()) * (FILLING + looked_up.len())
        };
        let (in_blocks, looked_up) = if cost(a, b) < cost(b, a) { (a, b) } else { (b, a) };
        // A constant number of groups lets the compiler unroll the look-ups.
        match (bits as usize).div_ceil(GROUP_BITS) {
            ..=4 => self.clashes_in::<L, 4>(lanes, words, in_blocks, looked_up, bits),
            5 => self.clashes_in::<L, 5>(lanes, words, in_blocks, looked_up, bits),
            6 => self.clashes_in::<L, 6>(lanes, words, in_blocks, looked_up, bits),
            _ => self.clashes_in::<L, MOST_GROUPS>(lanes, words, in_blocks, looked_up, bits),
        }
    }

    fn clashes_in<L: Lanes, const GROUPS: usize>(
        &mut self,
        lanes: L,
        words: &Words,
        in_blocks: Halves,
        looked_up: Halves,
        bits: u32,
    ) -> u64 {
        let lesser = words.slice(looked_up.lesser.padded_to(BATCH));
        let tied = words.slice(looked_up.tied.padded_to(BATCH));
        let whole = in_blocks.whole().padded_to(L::WIDTH);
        let mut clashes = 0;
        for start in whole.clone().step_by(block::<L>()) {
            let block = words.slice(start..whole.end.min(start + block::<L>()));
            lanes.enable(
                #[inline(always)]
                || self.0.fill::<L, GROUPS>(lanes, block, bits),
            );
            // Transposing has put the i-th vector of the block at bit i of every lane. The lesser
            // halves come first and fill whole vectors, so they have the lowest bits.
            let lesser_vectors = in_blocks.tied.start.saturating_sub(start) / L::WIDTH;
            let lesser_bits = !u32::MAX.unbounded_shl(lesser_vectors as u32);
            // A clash weighs double only if both halves are lesser.
            for (looked_up, doubled) in [(lesser, lesser_bits), (tied, 0)] {
                clashes += lanes.enable(
                    #[inline(always)]
                    || self.0.count::<L, GROUPS>(lanes, looked_up, doubled),
                );
            }
        }
        clashes
    }
}

impl Unions {
    /// Works out the unions for a block. If it is not full, the rest is zeros, which clash with nothing.
    #[inline(always)]
    fn fill<L: Lanes, const GROUPS: usize>(&mut self, lanes: L, block: Slice, bits: u32) {
        let low_rows = transposed(lanes, block.low);
        // The sieve stops copying the high parts once no bit of theirs can clash, so they may be stale.
        let has_high_rows = GROUPS * GROUP_BITS > SIDE && bits > u32::BITS;
        let high_rows =
            if has_high_rows { transposed(lanes, block.high) } else { [lanes.splat(0); SIDE] };

        for group in 0..GROUPS {
            let mut rows = [lanes.splat(0); GROUP_BITS];
            for (bit, row) in (group * GROUP_BITS..).zip(&mut rows) {
                *row = if bit < SIDE { low_rows[bit] } else { high_rows[bit - SIDE] };
            }
            let [a, b, c, d, e, f] = rows;
            let (lower, upper) = (unions_of(lanes, a, b, c), unions_of(lanes, d, e, f));
            for (upper_index, upper) in upper.into_iter().enumerate() {
                for (lower_index, lower) in lower.into_iter().enumerate() {
                    let union = (upper_index << HALF_GROUP_BITS) | lower_index;
                    lanes.store(upper | lower, &mut self.0[place::<L>(group, union)..]);
                }
            }
        }
    }

    /// A bit for each word of the block that `word` clashes with.
    #[inline(always)]
    fn look_up<L: Lanes, const GROUPS: usize>(
        &self,
        lanes: L,
        Parts { low, high }: Parts<u32>,
    ) -> L::Vector {
        let word = u64::from(high) << u32::BITS | u64::from(low);
        let mut clashing = lanes.splat(0);
        for group in 0..GROUPS {
            let union = (word >> (group * GROUP_BITS)) as usize % UNIONS;
            clashing = clashing | lanes.load(&self.0[place::<L>(group, union)..]);
        }
        clashing
    }

    /// The clashes of all of `words` with the block. Those on the `doubled` bits of a lane count twice.
    ///
    /// ```text
    /// for word in words:
    ///     clashing = look_up(word)
    ///     total += count_ones(clashing) + count_ones(clashing & doubled)
    /// ```
    ///
    /// Counting a vector's bits takes AVX2 eight instructions. So the vectors are first added up
    /// bit by bit, as a circuit would do it, and only the carries out of the fours are counted.
    /// This is the method of Harley and Seal.
    #[inline(always)]
    fn count<L: Lanes, const GROUPS: usize>(&self, lanes: L, words: Slice, doubled: u32) -> u64 {
        let doubled = lanes.splat(doubled);
        let [mut ones, mut twos, mut fours, mut eights] = [lanes.splat(0); 4];
        let batches =
            words.low.as_chunks::<BATCH>().0.iter().zip(words.high.as_chunks::<BATCH>().0);
        for (low, high) in batches {
            let mut clashing = [lanes.splat(0); BATCH];
            for index in 0..BATCH {
                // This emits no instruction. It stops the compiler from computing all the offsets
                // in a vector and extracting them lane by lane, which is half as fast.
                std::hint::black_box(());
                let word = Parts { low: low[index], high: high[index] };
                clashing[index] = self.look_up::<L, GROUPS>(lanes, word);
            }
            let [a, b, c, d, e, f, g, h] = clashing;
            let twos_of_ab = full_adder::<L>(&mut ones, a, b);
            let twos_of_cd = full_adder::<L>(&mut ones, c, d);
            let first_fours = full_adder::<L>(&mut twos, twos_of_ab, twos_of_cd);
            let twos_of_ef = full_adder::<L>(&mut ones, e, f);
            let twos_of_gh = full_adder::<L>(&mut ones, g, h);
            let second_fours = full_adder::<L>(&mut twos, twos_of_ef, twos_of_gh);
            let new_eights = full_adder::<L>(&mut fours, first_fours, second_fours);
            eights = add_weight(lanes, eights, new_eights, doubled);
        }
        let mut total = eights;
        for digit in [fours, twos, ones] {
            total = add_weight(lanes, total << 1, digit, doubled);
        }
        lanes.sum(total).into()
    }
}

#[inline(always)]
fn place<L: Lanes>(group: usize, union: usize) -> usize {
    (group * UNIONS + union) * L::WIDTH
}

/// Adds to `totals` one for each bit of `vector`, or two where `doubled` has that bit too.
#[inline(always)]
fn add_weight<L: Lanes>(
    lanes: L,
    totals: L::Vector,
    vector: L::Vector,
    doubled: L::Vector,
) -> L::Vector {
    lanes.add_ones(lanes.add_ones(totals, vector), vector & doubled)
}

/// Adds `a` and `b` to `sum` in every bit by itself, and gives the carries.
#[inline(always)]
fn full_adder<L: Lanes>(sum: &mut L::Vector, a: L::Vector, b: L::Vector) -> L::Vector {
    let just_one = a ^ b;
    let carries = a & b | just_one & *sum;
    *sum = *sum ^ just_one;
    carries
}

#[inline(always)]
fn unions_of<L: Lanes>(lanes: L, a: L::Vector, b: L::Vector, c: L::Vector) -> [L::Vector; 8] {
    [lanes.splat(0), a, b, a | b, c, a | c, b | c, a | b | c]
}

/// Loads up to 32 vectors, and transposes the square of 32 by 32 bits in each lane. It swaps two
/// quarters of the square, then two quarters of each quarter, and so on down to single bits.
#[inline(always)]
fn transposed<L: Lanes>(lanes: L, parts: &[u32]) -> [L::Vector; SIDE] {
    let mut rows = [lanes.splat(0); SIDE];
    for (index, row) in rows.iter_mut().enumerate() {
        if let Some(chunk) = parts.get(index * L::WIDTH..(index + 1) * L::WIDTH) {
            *row = lanes.load(chunk);
        }
    }
    swap_quarters::<L, 16>(lanes, &mut rows);
    swap_quarters::<L, 8>(lanes, &mut rows);
    swap_quarters::<L, 4>(lanes, &mut rows);
    swap_quarters::<L, 2>(lanes, &mut rows);
    swap_quarters::<L, 1>(lanes, &mut rows);
    rows
}

#[inline(always)]
fn swap_quarters<L: Lanes, const QUARTER: usize>(lanes: L, rows: &mut [L::Vector]) {
    let shift = QUARTER as u32;
    // Runs of QUARTER ones and zeros in turn, such as 0x00ff00ff.
    let low_quarters = lanes.splat(u32::MAX / ((1 << shift) + 1));
    for square in rows.chunks_exact_mut(2 * QUARTER) {
        let (upper_rows, lower_rows) = square.split_at_mut(QUARTER);
        for (upper, lower) in upper_rows.iter_mut().zip(lower_rows) {
            let different = (*upper >> shift ^ *lower) & low_quarters;
            *upper = *upper ^ different << shift;
            *lower = *lower ^ different;
        }
    }
}
