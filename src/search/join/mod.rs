//! Counts the solutions of an empty board by joining half boards.
//!
//! # The plain join
//!
//! Cut the board across the middle, and decide which columns have their queen in the top half.
//! The halves then share no row and no column, so they can only clash on a diagonal that crosses
//! the cut. A half is therefore one word, with a bit for each diagonal that its queens take.
//!
//! ```text
//!     . Q . . . .
//!     . . . Q . .       a top half, on columns 2, 4 and 6
//!     . . . . . Q
//!    ─╲─╱─╲─╱─╲─╱─      the diagonals that cross the cut
//!     Q . . . . .
//!     . . Q . . .       a bottom half, on the other columns
//!     . . . . Q .
//!
//!    for each way to split the columns:
//!        for top in every top half on its columns:
//!            for bottom in every bottom half on the others:
//!                if top & bottom == 0: count one
//! ```
//!
//! An odd board's middle row goes with the bottom half. `plain_count` in `tests.rs` is these loops
//! as code, and every trick is tested against it.
//!
//! No solution is ever built, which is why this can beat backtracking. Yet at N = 20 a split has
//! some 40,000 halves on each side, and only one pair in ten thousand fits. Each file here takes a
//! part of that work away.
//!
//! # The tricks
//!
//! | File | Trick | Reason |
//! |---|---|---|
//! | `split`, `corner` | Count one solution of each family. | The eight symmetries give the others. |
//! | `diagonals` | Give the busiest diagonals the highest bits. | The sieve takes them in that order. |
//! | `quadrant`, `halves` | Make the halves by a join of their own. | Backtracking would take longer than all the rest. |
//! | `shelf`, `shuffle` | Make each small quadrant once, for all jobs and threads. | At N = 18 they would take a third of the time. |
//! | `words` | Keep each word as two parts of 32 bits. | Once 32 bits are left, a vector holds twice as many. |
//! | `sieve` | Part the lists by one diagonal at a time. | Halves that both take it need never meet. |
//! | `buckets` | Sort the longest lists once, instead of copying them at each step. | They outgrow the cache, and at N = 28 the memory. |
//! | `table` | Test one half against hundreds, with a bit for each. | That takes four to seven look-ups. |
//!
//! The first trick affects all the others. It sorts the halves into *lesser* ones, *tied* ones and
//! those that need not be made. A pair of two lesser halves counts twice, and any other pair once.
//!
//! At N = 24 the table takes two fifths of the time, the sieve a fifth, and the sort a seventh.

mod buckets;
mod corner;
mod diagonals;
mod halves;
mod quadrant;
mod shelf;
mod shuffle;
mod sieve;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod words;

use self::buckets::Buckets;
use self::diagonals::Diagonals;
use self::halves::HalfMaker;
use self::quadrant::Quadrant;
pub use self::shelf::Shelf;
use self::sieve::{JoinPiece, Sieve, Workspace};
use self::split::Half;
pub use self::split::Split;
use super::Monitor;
use super::kernel::{Kernel, Lanes, with_lanes};
use crate::error::Result;

/// On smaller boards, sorting the halves into buckets costs more than it saves.
const BUCKETS_FROM: usize = 23;

/// The working memory of one thread. It is kept from job to job, so that few of them allocate.
pub struct Joiner<'a> {
    shelf: &'a Shelf,
    quadrants: [Quadrant; 2],
    buckets: [Buckets; 2],
    buckets_from: usize,
    /// The stack that holds the job's quadrants and halves, and above them the sieve's lists.
    workspace: Workspace,
}

impl<'a> Joiner<'a> {
    /// Makes a joiner for the board that `shelf` was made for.
    pub fn new(shelf: &'a Shelf) -> Self {
        let (quadrants, buckets, workspace) = Default::default();
        Self { shelf, quadrants, buckets, buckets_from: BUCKETS_FROM, workspace }
    }

    /// How many solutions `split` stands for. At N = 28 a job has under 2⁵⁸ pairs, and each weighs
    /// at most 8, so no sum within it can overflow.
    pub fn count(&mut self, kernel: Kernel, split: Split, monitor: &Monitor) -> Result<u64> {
        with_lanes!(kernel, lanes => self.count_with(lanes, split, monitor))
    }

    fn count_with<L: Lanes>(&mut self, lanes: L, split: Split, monitor: &Monitor) -> Result<u64> {
        let Self { shelf, quadrants, buckets, buckets_from, workspace } = self;
        let (diagonals, stack) = (&Diagonals::new(split), &mut workspace.stack);
        stack.truncate(0);
        let mut maker = HalfMaker { lanes, split, diagonals, shelf, quadrants, stack, monitor };
        let solutions = if split.size() < *buckets_from {
            let lists = [maker.make(Half::Top)?, maker.make(Half::Bottom)?];
            let whole = JoinPiece { lists, bits: diagonals.contested };
            Sieve { lanes, diagonals, workspace, monitor }.join(whole)?
        } else {
            for (buckets, half) in buckets.iter_mut().zip([Half::Top, Half::Bottom]) {
                maker.stack.truncate(0);
                maker.make_quadrants(half)?;
                buckets.fill(&mut maker, half)?;
            }
            Sieve { lanes, diagonals, workspace, monitor }.join_buckets(buckets)?
        };
        Ok(u64::from(split.weight) * solutions)
    }
}
