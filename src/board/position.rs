//! A board to be completed.

use super::{
    Board, Clash, Limit, PackedSquare, Placement, Square, WORD_BITS, are_peaceful, clashes,
};
use crate::error::{Error, Result};

/// A board with any queens already placed and any squares blocked.
///
/// The queens may attack each other; such a position has no solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: usize,
    // Both lists are sorted, and have no square twice.
    queens: Vec<PackedSquare>,
    blocked: Vec<PackedSquare>,
    /// The same squares as a bit each, row by row, since searches ask about one at every step.
    /// It is empty if nothing is blocked, and above N = 1,000, where `blocked` is searched instead.
    blocked_bits: Vec<u64>,
}

impl Position {
    /// An empty board of `size` rows and columns.
    ///
    /// # Errors
    /// The size is 0 or above 100,000,000.
    pub fn new(size: usize) -> Result<Self> {
        Limit::BOARD.check(size)?;
        Ok(Self::empty(size))
    }

    /// Adds queens, which every solution must keep.
    ///
    /// # Errors
    /// A square is off the board.
    pub fn with_queens(mut self, queens: impl IntoIterator<Item = Square>) -> Result<Self> {
        extend(&mut self.queens, queens, self.size)?;
        Ok(self)
    }

    /// Blocks squares, which no solution may use. Queens still attack across them.
    ///
    /// # Errors
    /// A square is off the board.
    pub fn with_blocked(mut self, squares: impl IntoIterator<Item = Square>) -> Result<Self> {
        extend(&mut self.blocked, squares, self.size)?;
        self.index_blocks();
        Ok(self)
    }

    /// The number of rows and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// For a size that has already been checked.
    pub(crate) fn empty(size: usize) -> Self {
        Self { size, queens: Vec::new(), blocked: Vec::new(), blocked_bits: Vec::new() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.queens.is_empty() && self.blocked.is_empty()
    }

    pub(crate) fn has_blocks(&self) -> bool {
        !self.blocked.is_empty()
    }

    pub(crate) fn queens(&self) -> impl ExactSizeIterator<Item = Square> + Clone {
        self.queens.iter().copied().map(PackedSquare::unpack)
    }

    #[inline]
    pub(crate) fn is_blocked(&self, square: Square) -> bool {
        if self.blocked_bits.is_empty() {
            return self.has_blocks() && self.blocked.binary_search(&square.pack()).is_ok();
        }
        let index = square.index(self.size);
        self.blocked_bits[index / WORD_BITS] >> (index % WORD_BITS) & 1 == 1
    }

    fn index_blocks(&mut self) {
        self.blocked_bits.clear();
        // Only a search needs blocks looked up quickly, and none takes a larger board with blocks.
        if self.has_blocks() && Limit::COMPLETION.allows(self.size) {
            self.blocked_bits.resize((self.size * self.size).div_ceil(WORD_BITS), 0);
            for index in self.blocked.iter().map(|&square| square.unpack().index(self.size)) {
                self.blocked_bits[index / WORD_BITS] |= 1 << (index % WORD_BITS);
            }
        }
    }

    pub(crate) fn queens_on_blocks(&self) -> impl Iterator<Item = Square> {
        self.queens().filter(|&queen| self.is_blocked(queen))
    }

    /// Whether the queens placed so far break no rule.
    pub(crate) fn is_legal(&self) -> bool {
        let is_on_block = self.has_blocks() && self.queens_on_blocks().next().is_some();
        !is_on_block && are_peaceful(self.size, self.queens())
    }
}

/// Adds squares to a sorted list, and keeps it sorted and free of repeats.
fn extend(
    list: &mut Vec<PackedSquare>,
    squares: impl IntoIterator<Item = Square>,
    size: usize,
) -> Result<()> {
    let squares = squares.into_iter();
    let (at_least, at_most) = squares.size_hint();
    list.reserve_exact(at_most.unwrap_or(at_least).min(size));
    for square in squares {
        if square.row >= size || square.column >= size {
            return Err(Error::OffBoard { square, size });
        }
        list.push(square.pack());
    }
    // Nearly every board comes in order already.
    if !list.is_sorted_by(|square, next| square < next) {
        list.sort_unstable();
        list.dedup();
    }
    Ok(())
}

impl From<&Placement> for Position {
    fn from(placement: &Placement) -> Self {
        let queens = placement.queens().map(Square::pack).collect();
        Self { queens, ..Self::empty(placement.size()) }
    }
}

impl Board for Position {
    fn size(&self) -> usize {
        self.size
    }

    fn by_row(&self) -> impl Iterator<Item = Square> + Clone {
        self.queens()
    }

    fn blocks(&self) -> impl Iterator<Item = Square> + Clone {
        self.blocked.iter().copied().map(PackedSquare::unpack)
    }
}

/// Changing a position square by square, and judging it.
impl Position {
    pub(crate) fn open_rows(&self) -> usize {
        self.size.saturating_sub(self.queens.len())
    }

    pub(crate) fn has_queen(&self, square: Square) -> bool {
        self.queens.binary_search(&square.pack()).is_ok()
    }

    /// Puts a queen on a square, unless it has one.
    pub(crate) fn place(&mut self, square: Square) {
        insert(&mut self.queens, square);
    }

    /// Takes a square's queen away, if it has one.
    pub(crate) fn lift(&mut self, square: Square) {
        remove(&mut self.queens, square);
    }

    pub(crate) fn block(&mut self, square: Square) {
        if !self.is_blocked(square) {
            insert(&mut self.blocked, square);
            self.index_blocks();
        }
    }

    pub(crate) fn unblock(&mut self, square: Square) {
        if self.is_blocked(square) {
            remove(&mut self.blocked, square);
            self.index_blocks();
        }
    }

    /// With rows for columns.
    pub(crate) fn transposed(&self) -> Self {
        let [queens, blocked] = [&self.queens, &self.blocked].map(|squares| {
            let mut swapped: Vec<_> =
                squares.iter().map(|square| square.unpack().transposed().pack()).collect();
            swapped.sort_unstable();
            swapped
        });
        let mut transposed = Self { queens, blocked, ..Self::empty(self.size) };
        transposed.index_blocks();
        transposed
    }

    pub(crate) fn clashes(&self) -> impl Iterator<Item = Clash> {
        clashes(self.size, self.queens())
    }

    /// Each rule that the queens break, in words.
    pub(crate) fn faults(&self) -> impl Iterator<Item = String> {
        let on_blocks = self.queens_on_blocks().map(Self::fault_on_block);
        self.clashes().map(|clash| clash.to_string()).chain(on_blocks)
    }

    /// The fault of a queen that stands on a block, in words.
    pub(crate) fn fault_on_block(queen: Square) -> String {
        format!("the queen at {queen} is on a blocked square")
    }

    /// The position as a solution, if it is one.
    pub(crate) fn solution(&self) -> Option<Placement> {
        (self.open_rows() == 0 && self.is_legal())
            .then(|| Placement::from_queens(self.size, self.queens()))
    }

    /// Whether `placement` is a solution that keeps these queens and avoids these blocks.
    pub(crate) fn is_completed_by(&self, placement: &Placement) -> bool {
        let holds = |square| placement.has_queen(square);
        placement.size() == self.size
            && placement.is_solution()
            && self.queens().all(holds)
            && !self.blocks().any(holds)
    }
}

fn insert(sorted: &mut Vec<PackedSquare>, square: Square) {
    if let Err(gap) = sorted.binary_search(&square.pack()) {
        sorted.insert(gap, square.pack());
    }
}

fn remove(sorted: &mut Vec<PackedSquare>, square: Square) {
    if let Ok(index) = sorted.binary_search(&square.pack()) {
        sorted.remove(index);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_is_known_to_be_blocked_with_and_without_the_bits() {
        let (blocked, free) = (Square::new(2, 3), Square::new(3, 2));
        for size in [Limit::COMPLETION.most, Limit::COMPLETION.most + 1] {
            let position = Position::empty(size).with_blocked([blocked]).unwrap();
            assert!(position.is_blocked(blocked) && !position.is_blocked(free), "{size}");
        }
    }
}
