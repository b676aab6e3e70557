//! The board of one attempt: a queen in each row, and the turns that have brought them there.

use std::sync::Arc;

use crate::board::{Line, LineCounts, Position, Square};
use crate::stepper::event::Event;

/// The lines that a queen can share with the queen of another row.
const CROSSING_LINES: [Line; 3] = [Line::Column, Line::Diagonal, Line::Antidiagonal];

/// A move within a row that was considered. It is small, since an attempt may have 200,000.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    row: u16,
    from: u16,
    to: u16,
    /// How many more attacking pairs there are after the move, or would have been.
    pub change: i16,
    pub is_made: bool,
}

impl Turn {
    pub fn from(&self) -> Square {
        Square::new(self.row.into(), self.from.into())
    }

    pub fn to(&self) -> Square {
        Square::new(self.row.into(), self.to.into())
    }

    pub fn refused(self) -> Self {
        Self { is_made: false, ..self }
    }

    pub fn event(&self) -> Event {
        let (from, to) = (self.from(), self.to());
        if self.is_made { Event::Move { from, to } } else { Event::Refuse { from, to } }
    }

    /// `row 3 from column 7 to 2`.
    pub fn phrase(&self) -> String {
        let (from, to) = (self.from(), self.to());
        format!("row {} from column {} to {}", from.row + 1, from.column + 1, to.column + 1)
    }
}

#[derive(Clone, Debug)]
pub struct Arrangement {
    size: usize,
    /// For each row, the columns that are not blocked.
    allowed: Arc<[Vec<u16>]>,
    /// The given queens, which stay, and then those of the other rows, from the top down.
    queens: Vec<Square>,
    /// How many of the queens are given.
    given: usize,
    counts: LineCounts,
    /// The number of attacking pairs when the queens were set out, and after each turn since.
    history: Vec<u64>,
    turns: Vec<Turn>,
}

impl Arrangement {
    /// Only the given queens are on it.
    pub fn new(position: &Position) -> Self {
        let size = position.size();
        let allowed_in = |row| {
            let is_allowed = |&column: &u16| !position.is_blocked(Square::new(row, column.into()));
            (0..size as u16).filter(is_allowed).collect()
        };
        Self {
            size,
            allowed: (0..size).map(allowed_in).collect(),
            queens: position.queens().collect(),
            given: position.queens().len(),
            counts: LineCounts::new(size),
            history: Vec::new(),
            turns: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.queens.truncate(self.given);
        self.history.clear();
        self.turns.clear();
    }

    /// Begins an attempt, with a queen in each open row. `pick` is given the row and its allowed
    /// columns, and chooses one. False if it has none to choose for some row.
    pub fn set_out(&mut self, mut pick: impl FnMut(usize, &[u16]) -> Option<u16>) -> bool {
        self.clear();
        let mut picked = Vec::new();
        for row in 0..self.size {
            let has_given = self.queens.binary_search_by_key(&row, |queen| queen.row).is_ok();
            if !has_given {
                let Some(column) = pick(row, &self.allowed[row]) else { return false };
                picked.push(Square::new(row, column.into()));
            }
        }
        self.queens.extend(picked);
        debug_assert_eq!(self.queens.len(), self.size);

        self.counts = LineCounts::new(self.size);
        // Each queen is paired with those that were added before it, so no pair counts twice.
        let mut pairs = 0;
        for &queen in &self.queens {
            pairs += self.queens_through(queen);
            self.counts.add(queen);
        }
        self.history.push(pairs);
        true
    }

    pub fn is_set_out(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The queens that are not given, from the top down.
    pub fn movable(&self) -> &[Square] {
        &self.queens[self.given..]
    }

    /// The index in [`movable`](Self::movable) of a row's queen, unless that is given.
    pub fn index_of(&self, row: usize) -> Option<usize> {
        self.movable().binary_search_by_key(&row, |queen| queen.row).ok()
    }

    pub fn allowed_columns(&self, row: usize) -> &[u16] {
        &self.allowed[row]
    }

    pub fn history(&self) -> &[u64] {
        &self.history
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The number of pairs of queens that attack each other, even across a third.
    pub fn pairs(&self) -> u64 {
        self.history.last().copied().unwrap_or(0)
    }

    pub fn pairs_changed_by(&self, change: i16) -> u64 {
        self.pairs().wrapping_add_signed(change.into())
    }

    /// The queens in the column and on the diagonals of a square. One that stands on the square
    /// itself counts once for each of those lines.
    fn queens_through(&self, square: Square) -> u64 {
        CROSSING_LINES.into_iter().map(|line| u64::from(self.counts.on(line, square))).sum()
    }

    /// How many queens would attack `queen` if it stood in a column of its row.
    pub fn attackers(&self, queen: Square, column: usize) -> u64 {
        let own_lines = if column == queen.column { CROSSING_LINES.len() } else { 0 };
        self.queens_through(Square::new(queen.row, column)) - own_lines as u64
    }

    /// The move of a queen to a column of its row.
    pub fn turn(&self, queen: Square, column: u16) -> Turn {
        let before = self.attackers(queen, queen.column) as i16;
        let after = self.attackers(queen, column.into()) as i16;
        let (row, from) = (queen.row as u16, queen.column as u16);
        Turn { row, from, to: column, change: after - before, is_made: true }
    }

    /// Records a turn, and moves its queen unless the turn is refused.
    pub fn make(&mut self, turn: Turn) {
        debug_assert_eq!(self.history.len(), self.turns.len() + 1);
        let change = if turn.is_made { turn.change } else { 0 };
        self.history.push(self.pairs_changed_by(change));
        self.turns.push(turn);
        if turn.is_made {
            self.move_queen(turn.from(), turn.to());
        }
    }

    pub fn undo(&mut self) {
        self.history.pop();
        if let Some(turn) = self.turns.pop().filter(|turn| turn.is_made) {
            self.move_queen(turn.to(), turn.from());
        }
    }

    fn move_queen(&mut self, from: Square, to: Square) {
        let index = self.index_of(from.row).expect("only a movable queen is given a turn");
        self.queens[self.given + index] = to;
        self.counts.remove(from);
        self.counts.add(to);
    }
}
