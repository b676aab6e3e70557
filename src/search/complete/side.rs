//! What the weighted search knows about the open rows, or about the open columns.
//!
//! Each open line has a mask with a bit for each open line that crosses it. The lines of all the
//! depths lie in one array, so going back up the tree takes no work:
//!
//! ```text
//!   depth 0           depth 1       depth 2
//! ┌───┬───┬───┬───┐ ┌───┬───┬───┐ ┌───┬───┐
//! │ 1 │ 4 │ 5 │ 7 │ │ 1 │ 5 │ 7 │ │ 1 │ 7 │     row 4 has got a queen, and then row 5
//! └───┴───┴───┴───┘ └───┴───┴───┘ └───┴───┘
//! ```

use crate::board::{Axis, Limit, WORD_BITS};
use crate::search::grid::bits;

/// The weight of a line with no dead end. It is large, so that dividing it by the dead ends keeps
/// its precision.
const FULL_WEIGHT: u64 = 1 << 36;

/// Where the lines of one depth are in the array.
#[derive(Clone, Copy)]
pub struct Depth {
    start: usize,
    pub open: usize,
}

impl Depth {
    pub fn next(self) -> Self {
        Self { start: self.start + self.open, open: self.open - 1 }
    }
}

#[derive(Clone, Copy)]
pub struct MaskedLine<const WORDS: usize> {
    /// A bit for each crossing line, set where they meet on a free square.
    free: [u64; WORDS],
    index: u32,
}

impl<const WORDS: usize> MaskedLine<WORDS> {
    /// Which row or column of the board it is.
    #[inline(always)]
    pub fn index(&self) -> usize {
        self.index as usize
    }

    /// The bits of its free squares, starting near `first` and wrapping round.
    pub fn free_bits_from(self, first: usize) -> impl Iterator<Item = usize> {
        let (first_word, first_bit) = (first / WORD_BITS, first % WORD_BITS);
        let words = (0..WORDS).map(move |later| (first_word + later) % WORDS);
        words.flat_map(move |word| {
            let turned = self.free[word].rotate_right(first_bit as u32);
            bits(turned).map(move |later| WORD_BITS * word + (first_bit + later) % WORD_BITS)
        })
    }

    /// The score by which lines are chosen, or `None` if the line has no free square.
    #[inline(always)]
    fn score(&self, weights: &[u64]) -> Option<u64> {
        let free: u32 = self.free.iter().map(|word| word.count_ones()).sum();
        Some(u64::from(free.checked_sub(1)?) * weights[self.index()])
    }
}

/// A line to branch on. The smallest value is the best.
///
/// From the top, its bits hold the score, the line's index in its depth, and the axis. The best of
/// two is then found by one comparison and no branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate(u64);

impl Candidate {
    const AXIS_BITS: u32 = 1;
    const INDEX_BITS: u32 = Limit::COMPLETION.most.ilog2() + 1;
    const WORST: Self = Self(u64::MAX);

    fn new(score: u64, index: usize, axis: Axis) -> Self {
        debug_assert!(index < 1 << Self::INDEX_BITS);
        debug_assert!(score.leading_zeros() >= Self::INDEX_BITS + Self::AXIS_BITS);
        let score_and_index = score << Self::INDEX_BITS | index as u64;
        Self(score_and_index << Self::AXIS_BITS | axis as u64)
    }

    pub fn axis(self) -> Axis {
        if self.0 % (1 << Self::AXIS_BITS) == Axis::Rows as u64 {
            Axis::Rows
        } else {
            Axis::Columns
        }
    }

    fn index(self) -> usize {
        ((self.0 >> Self::AXIS_BITS) % (1 << Self::INDEX_BITS)) as usize
    }
}

pub struct Side<const WORDS: usize> {
    size: usize,
    lines: Vec<MaskedLine<WORDS>>,
    /// For each bit of the other side's masks, the row or column of the board that it stands for.
    index_of_bit: Vec<usize>,
    /// For each row or column, the mask of its bit. A board's width of zeros at each end covers the
    /// diagonals that leave the board.
    masks: Vec<[u64; WORDS]>,
    dead_ends: Vec<u64>,
    /// `FULL_WEIGHT / (1 + dead ends)`, which spares a division for each line of each node.
    weights: Vec<u64>,
}

impl<const WORDS: usize> Side<WORDS> {
    /// Makes the `open` lines, with no square marked as free yet.
    pub fn new(size: usize, open: &[usize]) -> Self {
        debug_assert!(open.len() <= WORDS * WORD_BITS);
        let margin = size;
        let mut masks = vec![[0; WORDS]; margin + size + margin];
        for (bit, index) in open.iter().enumerate() {
            masks[margin + index][bit / WORD_BITS] = 1 << (bit % WORD_BITS);
        }
        let line = |&index: &usize| MaskedLine { free: [0; WORDS], index: index as u32 };
        Self {
            size,
            lines: open.iter().map(line).collect(),
            index_of_bit: open.to_vec(),
            masks,
            dead_ends: vec![0; size],
            weights: vec![FULL_WEIGHT; size],
        }
    }

    pub fn set_free(&mut self, line: usize, crossing: usize, is_free: bool) {
        self.lines[line].free[crossing / WORD_BITS] |= u64::from(is_free) << (crossing % WORD_BITS);
    }

    pub fn top(&self) -> Depth {
        Depth { start: 0, open: self.index_of_bit.len() }
    }

    pub fn line(&self, depth: Depth, candidate: Candidate) -> MaskedLine<WORDS> {
        self.lines[depth.start + candidate.index()]
    }

    pub fn index_of_bit(&self, bit: usize) -> usize {
        self.index_of_bit[bit]
    }

    /// The masks of the lines within a board's width of line `index`, which is in the middle.
    #[inline(always)]
    pub fn masks_around(&self, index: usize) -> &[[u64; WORDS]] {
        &self.masks[index..=index + 2 * self.size]
    }

    pub fn forget_dead_ends(&mut self) {
        self.dead_ends.fill(0);
        self.weights.fill(FULL_WEIGHT);
    }

    /// The best line before any queen is placed, or `None` if some line has no free square.
    pub fn best_at_the_top(&self, axis: Axis) -> Option<Candidate> {
        let mut best = Candidate::WORST;
        for (index, line) in self.lines[..self.top().open].iter().enumerate() {
            best = best.min(Candidate::new(line.score(&self.weights)?, index, axis));
        }
        Some(best)
    }

    /// Copies the lines of a depth to the next, without the line `taken` and without the squares
    /// that its queen attacks. `crossing` has the masks around the queen's other line.
    /// `None` if that leaves a line no free square.
    #[inline(always)]
    pub fn narrow(
        &mut self,
        axis: Axis,
        depth: Depth,
        taken: usize,
        crossing: &[[u64; WORDS]],
    ) -> Option<Candidate> {
        let Depth { start, open } = depth;
        if self.lines.len() < start + 2 * open {
            self.lines.resize(start + 2 * open, self.lines[0]);
        }
        let (from, to) = self.lines[start..].split_at_mut(open);
        let middle = crossing.len() / 2;
        let mut best = Candidate::WORST;
        let others = from.iter().filter(|line| line.index() != taken);
        for (index, (old, new)) in others.zip(to).enumerate() {
            // A queen attacks three squares of each line: straight across, and along two diagonals.
            let distance = taken.abs_diff(old.index());
            let [left, straight, right] =
                [middle - distance, middle, middle + distance].map(|at| &crossing[at]);
            let free = std::array::from_fn(|word| {
                old.free[word] & !(left[word] | straight[word] | right[word])
            });
            *new = MaskedLine { free, index: old.index };
            let Some(score) = new.score(&self.weights) else {
                self.dead_ends[old.index()] += 1;
                self.weights[old.index()] = FULL_WEIGHT / (1 + self.dead_ends[old.index()]);
                return None;
            };
            best = best.min(Candidate::new(score, index, axis));
        }
        Some(best)
    }
}
