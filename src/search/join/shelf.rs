//! The placements of small quadrants, made once and shared by every job and thread.
//!
//! A quadrant's placements depend only on its columns, and the four corners are mirror images of
//! each other. At N = 18 the jobs need 49,000 quadrants, of which only 512 differ. But each job
//! gives the diagonals bits of its own. So the shelf keeps its words in an order that is the same
//! for every corner, and a job moves each bit to its own order as it takes a copy.

use std::sync::OnceLock;

use super::corner::Corner;
use super::diagonals::Diagonals;
use super::quadrant::{ListLength, Quadrant};
use super::shuffle::{self, Shuffle};
use super::split::Middle;
use super::words::{Words, ZERO_PADDING};
use crate::search::Monitor;
use crate::search::grid::subsets;
use crate::search::kernel::Lanes;

/// The shelf takes 4 MB at N = 18 and 25 MB at N = 19. At N = 20 it would take 30 MB to save 5% of
/// the time, and from there it grows ninefold with every second size.
const LARGEST_BOARD: usize = 19;

/// For each pattern of columns, its placements if some job has needed them.
type ByPattern = Vec<OnceLock<Placements>>;

/// The default shelf stores nothing, so each job makes its own quadrants.
#[derive(Default)]
pub struct Shelf {
    plain: ByPattern,
    /// A queen on the centre square takes one diagonal of every corner.
    beside_centre: ByPattern,
    with_middle_lines: ByPattern,
}

impl Shelf {
    /// An empty shelf for the jobs of one board.
    pub fn new(size: usize) -> Self {
        if size > LARGEST_BOARD {
            return Self::default();
        }
        let patterns = 1 << (size / 2);
        let empty = || std::iter::repeat_with(OnceLock::new).take(patterns).collect();
        Self { plain: empty(), beside_centre: empty(), with_middle_lines: empty() }
    }

    /// The placements of a corner, or `None` if the board is too large for the shelf.
    pub fn get<L: Lanes>(&self, lanes: L, corner: Corner) -> Option<&Placements> {
        let by_pattern = match corner.split.middle {
            Middle::Centre => &self.beside_centre,
            Middle::RightAndBelow if corner.has_middle_lines() => &self.with_middle_lines,
            Middle::RightAndBelow | Middle::Absent => &self.plain,
        };
        let slot = by_pattern.get(corner.pattern() as usize)?;
        Some(slot.get_or_init(|| Placements::make(lanes, corner)))
    }
}

pub struct Placements {
    /// The lists one after another. Only the end is padded, to a whole step of the shuffle.
    words: Vec<u32>,
    lists: Vec<ListLength>,
    /// The bits that any of the words has. No other needs to be moved.
    used_bits: u32,
}

impl Placements {
    fn make<L: Lanes>(lanes: L, corner: Corner) -> Self {
        let diagonals = Diagonals::of_corner(corner);
        debug_assert!(diagonals.long_in(corner) <= u32::MAX.into(), "the high parts are not kept");
        let (mut quadrant, mut stack) = (Quadrant::default(), Words::default());
        let made =
            quadrant.make(lanes, &mut stack, corner, &diagonals, |_| true, &Monitor::default());
        made.expect("nothing can stop this monitor");

        let (mut words, mut lists) = (Vec::new(), Vec::new());
        for set in subsets(corner.height(), corner.queens()) {
            let list = quadrant.on(set);
            words.extend_from_slice(stack.slice(list.range()).low);
            lists.push(ListLength { set: set as u16, len: list.len as u16 });
        }
        words.resize(words.len().next_multiple_of(shuffle::LONGEST_STEP), 0);
        words.shrink_to_fit();
        let used_bits = words.iter().fold(0, |all, word| all | word);
        Self { words, lists, used_bits }
    }

    /// Fills `quadrant` with a copy on top of `stack`, in the bits of a job's `diagonals`.
    pub fn copy_to<L: Lanes>(
        &self,
        lanes: L,
        quadrant: &mut Quadrant,
        stack: &mut Words,
        corner: Corner,
        diagonals: &Diagonals,
    ) {
        quadrant.adopt(corner, stack.height(), &self.lists);
        let shuffle = Shuffle::new(self.used_bits, diagonals.bits_in(corner));
        lanes.enable(
            #[inline(always)]
            || shuffle.append(lanes, &self.words, stack),
        );
        // The last list does not start on a whole vector, so its last vector may reach further.
        stack.close::<L>(stack.height(), ZERO_PADDING);
    }
}
