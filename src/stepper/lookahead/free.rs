//! The squares that are neither attacked nor blocked, and how many of them each line has.
//!
//! Counting afresh after each step would look at the whole board. But a queen attacks only its own
//! row and three squares of each other row, so the counts are corrected for just those squares.

use std::sync::Arc;

use crate::board::{Line, Occupants, Position, RowOrColumn, Square};

/// What a square adds to the counts of its row and its column when a queen comes, and when it goes.
const TAKEN: isize = -1;
const FREED: isize = 1;

#[derive(Clone)]
pub struct FreeSquares {
    position: Arc<Position>,
    occupants: Occupants,
    /// The number of free squares in each row, and in each column.
    pub by_row: Vec<usize>,
    pub by_column: Vec<usize>,
}

impl FreeSquares {
    pub fn new(position: &Arc<Position>) -> Self {
        let size = position.size();
        let occupants = Occupants::new(size, position.queens());
        let (mut by_row, mut by_column) = (vec![0; size], vec![0; size]);
        // This may look at a million squares between two keys. Going through only the open rows and
        // columns leaves just the diagonals to be looked up.
        let [rows, columns] = occupants.open_rows_and_columns();
        for row in rows {
            for &column in &columns {
                let square = Square::new(row, column);
                let is_open = |line| occupants.on(line, square).is_none();
                let is_free = is_open(Line::Diagonal)
                    && is_open(Line::Antidiagonal)
                    && !position.is_blocked(square);
                by_row[row] += usize::from(is_free);
                by_column[column] += usize::from(is_free);
            }
        }
        Self { position: Arc::clone(position), occupants, by_row, by_column }
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.position.size()
    }

    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        !self.occupants.attacks(square) && !self.position.is_blocked(square)
    }

    #[inline]
    pub fn count_in(&self, line: RowOrColumn) -> usize {
        match line {
            RowOrColumn::Row(row) => self.by_row[row],
            RowOrColumn::Column(column) => self.by_column[column],
        }
    }

    /// Whether a row or a column is without a queen.
    #[inline]
    pub fn is_open(&self, line: RowOrColumn) -> bool {
        self.occupants.on(line.kind(), line.square(0)).is_none()
    }

    /// The squares of another row that would be free but for this queen.
    pub fn struck_in(&self, row: usize, queen: Square) -> impl Iterator<Item = Square> {
        self.covered_in(row, queen).filter(move |&square| {
            let attackers = Line::ALL.map(|line| self.occupants.on(line, square));
            attackers.into_iter().flatten().eq([queen]) && !self.position.is_blocked(square)
        })
    }

    /// Puts a queen on a free square.
    pub fn add(&mut self, queen: Square) {
        self.recount_around(queen, TAKEN);
        self.occupants.add(queen);
    }

    pub fn remove(&mut self, queen: Square) {
        self.occupants.remove(queen);
        self.recount_around(queen, FREED);
    }

    /// Recounts each square that a queen covers. The queen must be off the board, so that the
    /// squares which it alone covers are the free ones.
    fn recount_around(&mut self, queen: Square, change: isize) {
        debug_assert!(self.contains(queen));
        // One pass serves for the columns of the queen's own row, and for the other rows.
        for index in 0..self.size() {
            self.recount(Square::new(queen.row, index), change);
            if index != queen.row && self.is_open(RowOrColumn::Row(index)) {
                self.covered_in(index, queen).for_each(|square| self.recount(square, change));
            }
        }
    }

    /// If a square is free, adds `change` to the counts of its row and its column.
    fn recount(&mut self, square: Square, change: isize) {
        if self.contains(square) {
            for count in [&mut self.by_row[square.row], &mut self.by_column[square.column]] {
                debug_assert!(change == FREED || *count > 0, "a free square has been counted");
                *count = count.wrapping_add_signed(change);
            }
        }
    }

    /// The squares of another row that a queen attacks.
    fn covered_in(&self, row: usize, queen: Square) -> impl Iterator<Item = Square> + use<> {
        let size = self.size();
        let distance = row.abs_diff(queen.row);
        // A column left of the board wraps round to a huge one, and so is filtered out too.
        let columns = [queen.column.wrapping_sub(distance), queen.column, queen.column + distance];
        columns
            .into_iter()
            .filter(move |&column| column < size)
            .map(move |column| Square::new(row, column))
    }
}
