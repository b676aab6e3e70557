//! The jobs of the join, and how they use the eight symmetries of the board.
//!
//! Each of the board's four arms, which lead from the centre to an edge, has a pattern. For the
//! left and right arms it says which columns have their queen in the top half. For the upper and
//! lower arms it says which rows have theirs in the left half. Bit 0 is next to the centre.
//!
//! ```text
//!                         upper arm
//!       . Q . │ . . .         1
//!       . . . │ Q . .         0
//!       . . . │ . . Q         0
//!       ──────┼──────
//!       Q . . │ . . .         1
//!       . . Q │ . . .         1
//!       . . . │ . Q .         0
//!                         lower arm
//!       0 1 0   1 0 1
//!    left arm   right arm
//! ```
//!
//! A job fixes the left and right patterns. Mirroring the board swaps those two, and turning it
//! upside down inverts both, so one job stands for up to four. Transposing swaps them with the
//! upper and lower patterns, so it is enough to count the solutions where those are the lesser.
//!
//! Stored records name these jobs by number. Their order, weights and rules must never change.

use std::cmp::Ordering;

use crate::board::Square;
use crate::search::grid::subsets;

/// A board as it is, mirrored, upside down, and both.
const MIRROR_IMAGES: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Top,
    Bottom,
}

/// Where the queens of the middle row and the middle column stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Middle {
    /// The size is even, so there are no such lines.
    Absent,
    /// One queen on the centre square serves both. The rest is like an even board.
    Centre,
    /// The row's queen is right of the centre, and the column's is below it. Mirroring and turning
    /// upside down give the other three cases. Both lines count as part of the bottom half.
    RightAndBelow,
}

/// One way to share the columns between the halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    size: u8,
    /// The pattern of the left arm.
    pub left: u32,
    /// The pattern of the right arm.
    pub right: u32,
    pub middle: Middle,
    /// How many splits this one stands for, itself included.
    pub weight: u8,
}

impl Split {
    /// Every job of a board.
    pub fn all(size: usize) -> Vec<Self> {
        let arm = size / 2;
        let symmetric = if size.is_multiple_of(2) { Middle::Absent } else { Middle::Centre };
        let mut splits = Vec::new();
        // A left pattern with its top bit set is greater than its inverse. So it is never the first
        // of its mirror images, and only the middle lines of an odd board give it a job.
        let left_patterns = if size % 2 == 1 { 1u32 << arm } else { 1 << (arm - 1) };
        for left in 0..left_patterns {
            // The top half has one queen in each of its rows.
            for right in subsets(arm, arm - left.count_ones() as usize) {
                let split = |middle, weight| Self { size: size as u8, left, right, middle, weight };
                if let Some(weight) = class_size_if_first(left, right, arm) {
                    splits.push(split(symmetric, weight));
                }
                if size % 2 == 1 {
                    splits.push(split(Middle::RightAndBelow, MIRROR_IMAGES));
                }
            }
        }
        splits
    }

    pub fn size(self) -> usize {
        self.size.into()
    }

    /// How many lines lie on each side of the centre.
    pub fn arm(self) -> usize {
        self.size() / 2
    }

    /// Compares the pattern of a half's rows with what transposing would put in its place.
    ///
    /// A solution with a greater half is not counted, because its transpose is. If both halves are
    /// lesser, it is counted twice. Otherwise it ties with its transpose, and each is counted once.
    ///
    /// Take arms of three lines, and a job with the patterns 001 and 101. A pattern's rank is the
    /// smaller of it and its inverse, so theirs are 001 and 010, and the job's is the greater, 010.
    /// A half whose rows are 110 has rank 001, and is lesser. One with 101 is tied, and one with 100
    /// is greater.
    #[inline(always)]
    pub fn compare(self, half: Half, left_rows: u32) -> Ordering {
        match (self.middle, half) {
            // The only symmetry that is left swaps the lower arm with the right one.
            (Middle::RightAndBelow, Half::Top) => Ordering::Less,
            (Middle::RightAndBelow, Half::Bottom) => left_rows.cmp(&self.right),
            // The job stands for its mirror images, so the rule must not tell them apart. It
            // takes the greater of two opposite arms, and ranks a pattern with its inverse.
            (Middle::Absent | Middle::Centre, _) => {
                let rank = |pattern| inverted(pattern, self.arm()).min(pattern);
                rank(left_rows).cmp(&rank(self.left).max(rank(self.right)))
            }
        }
    }

    /// Whether the queens of the middle row and column allow a queen on `square`.
    #[inline(always)]
    pub fn allows(self, Square { row, column }: Square) -> bool {
        match self.middle {
            Middle::Absent => true,
            Middle::Centre => row != column && row + column != self.size() - 1,
            Middle::RightAndBelow => row != self.arm() || column > self.arm(),
        }
    }
}

#[inline(always)]
pub fn inverted(pattern: u32, len: usize) -> u32 {
    pattern ^ ((1 << len) - 1)
}

/// How many splits are mirror images of this one, if it is the first of them.
fn class_size_if_first(left: u32, right: u32, arm: usize) -> Option<u8> {
    // Mirroring gives (right, left), and a half turn gives the same with both patterns inverted.
    let is_first = left <= right.min(inverted(left, arm)).min(inverted(right, arm));
    let symmetries = u8::from(left == right) + u8::from(left == inverted(right, arm));
    is_first.then_some(MIRROR_IMAGES >> symmetries)
}
