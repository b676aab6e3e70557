//! The vector operations that the frontier and the join need, and their two implementations.
//!
//! Writing them with `std::arch` instead of `fearless_simd` needs `unsafe`, and is no faster.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use fearless_simd::prelude::*;

/// The widest vector of any back end.
pub const MAX_WIDTH: usize = 16;

pub trait Lanes: Copy + Send {
    const WIDTH: usize;

    type Vector: Copy
        + BitAnd<Output = Self::Vector>
        + BitOr<Output = Self::Vector>
        + BitXor<Output = Self::Vector>
        + Not<Output = Self::Vector>
        + Shl<u32, Output = Self::Vector>
        + Shr<u32, Output = Self::Vector>;

    /// Runs `work` with the instructions of this back end, which apply only to the code that is
    /// inlined into it.
    fn enable<R>(self, work: impl FnOnce() -> R) -> R;

    fn splat(self, value: u32) -> Self::Vector;

    fn load(self, from: &[u32]) -> Self::Vector;

    fn without_lowest_bit(self, vector: Self::Vector) -> Self::Vector;

    /// A vector that is zero in exactly the lanes where either argument is zero.
    fn both(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// `then` in the lanes where `test` is zero, `otherwise` in the rest.
    fn if_zero(
        self,
        test: Self::Vector,
        then: Self::Vector,
        otherwise: Self::Vector,
    ) -> Self::Vector;

    fn count_nonzero(self, vector: Self::Vector) -> usize;

    /// Adds to each lane of `totals` the number of bits that are set in that lane of `vector`.
    fn add_ones(self, totals: Self::Vector, vector: Self::Vector) -> Self::Vector;

    /// The sum of the lanes, which must fit 32 bits.
    fn sum(self, vector: Self::Vector) -> u32;

    fn store(self, vector: Self::Vector, to: &mut [u32]);

    /// Packs the lanes where `keep` is not zero at the start of `to`.
    /// The rest of the first `WIDTH` values of `to` may be overwritten.
    fn store_kept(self, vector: Self::Vector, keep: Self::Vector, to: &mut [u32]);

    /// Like [`Self::store_kept`] for the lanes where `test` is zero, with the bits of `extra` added
    /// to each. It says how many lanes were kept.
    fn store_where_zero(
        self,
        vector: Self::Vector,
        test: Self::Vector,
        extra: u32,
        to: &mut [u32],
    ) -> usize;
}

/// AVX-512, AVX2 or NEON. Holding the token `S` proves that the processor has it.
#[derive(Clone, Copy)]
pub struct Native<S>(pub S);

impl<S: Simd> Lanes for Native<S> {
    const WIDTH: usize = S::u32s::LEN;

    type Vector = S::u32s;

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.vectorize(work)
    }

    #[inline(always)]
    fn splat(self, value: u32) -> S::u32s {
        S::u32s::splat(self.0, value)
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> S::u32s {
        S::u32s::from_slice(self.0, &from[..Self::WIDTH])
    }

    #[inline(always)]
    fn without_lowest_bit(self, vector: S::u32s) -> S::u32s {
        vector & (vector - 1)
    }

    #[inline(always)]
    fn both(self, a: S::u32s, b: S::u32s) -> S::u32s {
        a.min(b)
    }

    #[inline(always)]
    fn if_zero(self, test: S::u32s, then: S::u32s, otherwise: S::u32s) -> S::u32s {
        test.simd_eq(0).select(then, otherwise)
    }

    #[inline(always)]
    fn count_nonzero(self, vector: S::u32s) -> usize {
        vector.simd_ne(0).to_bitmask().count_ones() as usize
    }

    #[inline(always)]
    fn add_ones(self, totals: S::u32s, vector: S::u32s) -> S::u32s {
        totals + vector.count_ones()
    }

    #[inline(always)]
    fn sum(self, vector: S::u32s) -> u32 {
        vector.reduce_sum()
    }

    #[inline(always)]
    fn store(self, vector: S::u32s, to: &mut [u32]) {
        vector.store_slice(&mut to[..Self::WIDTH]);
    }

    #[inline(always)]
    fn store_where_zero(self, vector: S::u32s, test: S::u32s, extra: u32, to: &mut [u32]) -> usize {
        let is_kept = test.simd_eq(0);
        (vector.compress(is_kept) | extra).store_slice(&mut to[..Self::WIDTH]);
        is_kept.to_bitmask().count_ones() as usize
    }

    #[inline(always)]
    fn store_kept(self, vector: S::u32s, keep: S::u32s, to: &mut [u32]) {
        vector.compress(keep.simd_ne(0)).store_slice(&mut to[..Self::WIDTH]);
    }
}

/// Plain arrays, which the compiler vectorises as far as the baseline of the target allows.
/// Tests use other widths than the program, to stand in for processors that they cannot run on.
#[derive(Clone, Copy)]
pub struct Portable<const WIDTH: usize>;

#[derive(Clone, Copy)]
pub struct Array<const WIDTH: usize>([u32; WIDTH]);

impl<const WIDTH: usize> Array<WIDTH> {
    #[inline(always)]
    fn from_fn(lane: impl Fn(usize) -> u32) -> Self {
        Self(std::array::from_fn(lane))
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident<$right:ty>::$method:ident |$other:ident, $lane:ident| $operand:expr;)*) => {$(
        impl<const WIDTH: usize> $operator<$right> for Array<WIDTH> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $right) -> Self {
                Self::from_fn(|$lane| self.0[$lane].$method($operand))
            }
        }
    )*};
}

lane_by_lane! {
    BitAnd<Self>::bitand |other, lane| other.0[lane];
    BitOr<Self>::bitor |other, lane| other.0[lane];
    BitXor<Self>::bitxor |other, lane| other.0[lane];
    Shl<u32>::shl |distance, lane| distance;
    Shr<u32>::shr |distance, lane| distance;
}

impl<const WIDTH: usize> Not for Array<WIDTH> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::from_fn(|lane| !self.0[lane])
    }
}

impl<const WIDTH: usize> Lanes for Portable<WIDTH> {
    const WIDTH: usize = WIDTH;

    type Vector = Array<WIDTH>;

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, value: u32) -> Self::Vector {
        Array([value; WIDTH])
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> Self::Vector {
        let from = &from[..WIDTH];
        Array::from_fn(|lane| from[lane])
    }

    #[inline(always)]
    fn without_lowest_bit(self, Array(lanes): Self::Vector) -> Self::Vector {
        Array::from_fn(|lane| lanes[lane] & lanes[lane].wrapping_sub(1))
    }

    #[inline(always)]
    fn both(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        self.if_zero(b, b, a)
    }

    #[inline(always)]
    fn if_zero(
        self,
        test: Self::Vector,
        then: Self::Vector,
        otherwise: Self::Vector,
    ) -> Self::Vector {
        let zero = Array::from_fn(|lane| u32::from(test.0[lane] == 0).wrapping_neg());
        zero & then | !zero & otherwise
    }

    #[inline(always)]
    fn count_nonzero(self, Array(lanes): Self::Vector) -> usize {
        lanes.iter().map(|&lane| usize::from(lane != 0)).sum()
    }

    #[inline(always)]
    fn add_ones(self, totals: Self::Vector, vector: Self::Vector) -> Self::Vector {
        Array::from_fn(|lane| totals.0[lane] + vector.0[lane].count_ones())
    }

    #[inline(always)]
    fn sum(self, Array(lanes): Self::Vector) -> u32 {
        lanes.iter().sum()
    }

    #[inline(always)]
    fn store(self, Array(lanes): Self::Vector, to: &mut [u32]) {
        to[..WIDTH].copy_from_slice(&lanes);
    }

    #[inline(always)]
    fn store_where_zero(
        self,
        vector: Self::Vector,
        test: Self::Vector,
        extra: u32,
        to: &mut [u32],
    ) -> usize {
        let to = &mut to[..WIDTH];
        let mut kept = 0;
        for lane in 0..WIDTH {
            to[kept] = vector.0[lane] | extra;
            kept += usize::from(test.0[lane] == 0);
        }
        kept
    }

    #[inline(always)]
    fn store_kept(self, vector: Self::Vector, keep: Self::Vector, to: &mut [u32]) {
        let to = &mut to[..WIDTH];
        let mut kept = 0;
        // Writing every lane and advancing only past the kept ones needs no branch.
        for lane in 0..WIDTH {
            to[kept] = vector.0[lane];
            kept += usize::from(keep.0[lane] != 0);
        }
    }
}
