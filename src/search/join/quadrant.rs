//! Every way to place the queens of one quadrant, sorted by the rows that they use.
//!
//! The job gives the quadrant its columns, and they are filled one after another. The placements
//! on a set of rows come from those on one row fewer:
//!
//! ```text
//!    for each row of the set:
//!        for word in placements[the set without that row]:
//!            if word & queen(row, column) == 0: placements[the set].push(word | queen(row, column))
//! ```
//!
//! The inner loop is over a list, so it is done a vector at a time.

use super::corner::Corner;
use super::diagonals::{DEAD, Diagonals};
use super::words::{Extent, Parts, Words};
use crate::board::Square;
use crate::error::Result;
use crate::search::Monitor;
use crate::search::grid::{MAX_SIZE, bits, subsets};
use crate::search::kernel::Lanes;

/// How many placements a small quadrant has on one set of rows.
pub struct ListLength {
    pub set: u16,
    pub len: u16,
}

#[derive(Default)]
pub struct Quadrant {
    /// Where on the stack the list of each set of rows lies. It can be read in whole vectors.
    extents: Vec<Extent>,
}

impl Quadrant {
    /// Makes the lists on top of `stack`. Of the full sets, only the wanted ones are made.
    pub fn make<L: Lanes>(
        &mut self,
        lanes: L,
        stack: &mut Words,
        corner: Corner,
        diagonals: &Diagonals,
        is_wanted: impl Fn(u32) -> bool,
        monitor: &Monitor,
    ) -> Result<()> {
        lanes.enable(
            #[inline(always)]
            || self.add_columns(lanes, stack, corner, diagonals, is_wanted, monitor),
        )
    }

    /// Records lists that already lie on the stack, one after another from `start`.
    pub fn adopt(&mut self, corner: Corner, mut start: usize, lists: &[ListLength]) {
        self.extents.resize(1 << corner.height(), Extent::default());
        for &ListLength { set, len } in lists {
            self.extents[usize::from(set)] = Extent { start, len: len.into() };
            start += usize::from(len);
        }
    }

    #[inline(always)]
    fn add_columns<L: Lanes>(
        &mut self,
        lanes: L,
        stack: &mut Words,
        corner: Corner,
        diagonals: &Diagonals,
        is_wanted: impl Fn(u32) -> bool,
        monitor: &Monitor,
    ) -> Result<()> {
        self.extents.resize(1 << corner.height(), Extent::default());
        // There is one way to place no queens, and it takes no diagonal.
        let mut last_start = stack.height();
        stack.push(0);
        self.extents[0] = stack.close::<L>(last_start, DEAD);

        // The length of the longest list that has one queen fewer.
        let mut longest = 1;
        for (placed, column) in (1..).zip(corner.columns()) {
            monitor.check()?;
            let (mut queens, mut allowed) = ([Parts::default(); MAX_SIZE], 0);
            for (index, row) in corner.rows().enumerate() {
                if let Some(word) = diagonals.word_of(Square::new(row, column)) {
                    queens[index] = word.into();
                    allowed |= 1 << index;
                }
            }
            // The new queen may go in any row of the set, and each row adds at most one list.
            let room = placed * longest;
            longest = 0;
            last_start = stack.height();
            let is_last = placed == corner.queens();
            for set in subsets(corner.height(), placed) {
                if !is_last || is_wanted(set) {
                    let list = self.add_queen(lanes, stack, set, allowed, &queens, room);
                    self.extents[set as usize] = list;
                    longest = longest.max(list.len);
                }
            }
        }
        // The quadrant is whole, so only the long diagonals still matter.
        stack.mask_from(last_start, diagonals.long_in(corner) | DEAD);
        Ok(())
    }

    /// Writes the list of `set`, which has at most `room` words, on top of the stack. It is padded
    /// with [`DEAD`], so the next column needs no test for the end of a list.
    #[inline(always)]
    fn add_queen<L: Lanes>(
        &self,
        lanes: L,
        stack: &mut Words,
        set: u32,
        allowed_rows: u32,
        queens: &[Parts<u32>; MAX_SIZE],
        room: usize,
    ) -> Extent {
        let (extents, first) = (&self.extents[..], stack.height());
        let (earlier, mut packer) = stack.packer(room);
        let dead = lanes.splat(Parts::from(DEAD).high);
        for row in bits(set & allowed_rows) {
            let (queen, other_rows) = (queens[row], set ^ (1 << row));
            let Extent { start, len } = extents[other_rows as usize];
            let (low, high) = (lanes.splat(queen.low), lanes.splat(queen.high) | dead);
            let (mut next, end) = (start, start + len);
            // Most lists fit one vector. Always loading one makes the branch predictable.
            loop {
                let words = earlier.vector_at(lanes, next);
                let clashes = (words.low & low) | (words.high & high);
                packer.push(lanes, words, clashes, queen);
                next += L::WIDTH;
                if next >= end {
                    break;
                }
            }
        }
        let written = packer.len;
        stack.commit(written);
        stack.close::<L>(first, DEAD)
    }

    /// The placements on a full set of rows.
    #[inline(always)]
    pub fn on(&self, set: u32) -> Extent {
        self.extents[set as usize]
    }
}
