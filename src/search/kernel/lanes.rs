//! The little that the frontier needs from a vector of 32-bit lanes, and its two back ends.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use fearless_simd::prelude::*;

/// The widest vector of any back end.
pub const MAX_WIDTH: usize = 16;

pub trait Lanes: Copy {
    const WIDTH: usize;

    type Vector: Copy
        + BitAnd<Output = Self::Vector>
        + BitOr<Output = Self::Vector>
        + BitXor<Output = Self::Vector>
        + Not<Output = Self::Vector>
        + Shl<u32, Output = Self::Vector>
        + Shr<u32, Output = Self::Vector>;

    /// Runs `work` compiled with the instructions of this back end.
    /// That reaches only the code inlined into it.
    fn enable<R>(self, work: impl FnOnce() -> R) -> R;

    fn splat(self, value: u32) -> Self::Vector;

    fn load(self, from: &[u32]) -> Self::Vector;

    fn without_lowest_bit(self, vector: Self::Vector) -> Self::Vector;

    /// Zero in exactly the lanes where either is.
    fn both(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// `then` in the lanes where `test` is zero, `otherwise` in the rest.
    fn if_zero(
        self,
        test: Self::Vector,
        then: Self::Vector,
        otherwise: Self::Vector,
    ) -> Self::Vector;

    fn count_nonzero(self, vector: Self::Vector) -> usize;

    /// Packs the lanes where `keep` is not zero at the start of `to`.
    /// The rest of the first `WIDTH` values of `to` may be overwritten.
    fn store_kept(self, vector: Self::Vector, keep: Self::Vector, to: &mut [u32]);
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
    fn store_kept(self, vector: S::u32s, keep: S::u32s, to: &mut [u32]) {
        vector.compress(keep.simd_ne(0)).store_slice(&mut to[..Self::WIDTH]);
    }
}

/// Plain arrays, which the compiler vectorises as far as the baseline of the target allows.
#[derive(Clone, Copy)]
pub struct Portable;

#[derive(Clone, Copy)]
pub struct Array([u32; Portable::WIDTH]);

impl Array {
    #[inline(always)]
    fn from_fn(lane: impl Fn(usize) -> u32) -> Self {
        Self(std::array::from_fn(lane))
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident<$right:ty>::$method:ident |$other:ident, $lane:ident| $operand:expr;)*) => {$(
        impl $operator<$right> for Array {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $right) -> Self {
                Self::from_fn(|$lane| self.0[$lane].$method($operand))
            }
        }
    )*};
}

lane_by_lane! {
    BitAnd<Array>::bitand |other, lane| other.0[lane];
    BitOr<Array>::bitor |other, lane| other.0[lane];
    BitXor<Array>::bitxor |other, lane| other.0[lane];
    Shl<u32>::shl |distance, lane| distance;
    Shr<u32>::shr |distance, lane| distance;
}

impl Not for Array {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::from_fn(|lane| !self.0[lane])
    }
}

impl Lanes for Portable {
    const WIDTH: usize = 8;

    type Vector = Array;

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, value: u32) -> Array {
        Array([value; Self::WIDTH])
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> Array {
        let from = &from[..Self::WIDTH];
        Array::from_fn(|lane| from[lane])
    }

    #[inline(always)]
    fn without_lowest_bit(self, Array(lanes): Array) -> Array {
        Array::from_fn(|lane| lanes[lane] & lanes[lane].wrapping_sub(1))
    }

    #[inline(always)]
    fn both(self, a: Array, b: Array) -> Array {
        self.if_zero(b, b, a)
    }

    #[inline(always)]
    fn if_zero(self, test: Array, then: Array, otherwise: Array) -> Array {
        let zero = Array::from_fn(|lane| u32::from(test.0[lane] == 0).wrapping_neg());
        zero & then | !zero & otherwise
    }

    #[inline(always)]
    fn count_nonzero(self, Array(lanes): Array) -> usize {
        lanes.iter().map(|&lane| usize::from(lane != 0)).sum()
    }

    #[inline(always)]
    fn store_kept(self, vector: Array, keep: Array, to: &mut [u32]) {
        let to = &mut to[..Self::WIDTH];
        let mut kept = 0;
        // Writing every lane and advancing only past the kept ones needs no branch.
        for lane in 0..Self::WIDTH {
            to[kept] = vector.0[lane];
            kept += usize::from(keep.0[lane] != 0);
        }
    }
}
