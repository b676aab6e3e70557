//! The inner state of a solver, as the screen and `queens trace` show it.

use super::local::arrangement::{Arrangement, Turn};
use super::script::Script;
use crate::board::Square;
use crate::search::construct::{KnightRun, WrappedLine};

/// The inner state that explains an algorithm best.
#[derive(Debug)]
pub enum Detail<'a> {
    /// The number of free squares in each row, and in each column.
    FreeSquares {
        by_row: &'a [usize],
        by_column: &'a [usize],
    },
    /// What forward checking knows.
    Remaining {
        /// The number of free squares in each row.
        by_row: &'a [usize],
        /// The squares that were free until the last step, if that placed a queen.
        struck: Vec<Square>,
    },
    Local {
        /// The number of attacking pairs after each step of the current attempt.
        conflicts: &'a [u64],
        restarts: u64,
        guide: Guide<'a>,
    },
    Line(WrappedLine),
    Runs(&'a [KnightRun]),
    /// The text that the steps are read from.
    Log(&'a Script),
    Nothing,
}

/// What a local search chooses its moves by.
#[derive(Debug)]
pub enum Guide<'a> {
    /// `None` while no queen is attacked.
    Landscape(Option<Landscape<'a>>),
    Heat(Heat),
    /// Nothing but the conflicts themselves.
    Conflicts,
}

/// What the moves that can be made on a board would lead to.
#[derive(Debug)]
pub struct Landscape<'a> {
    pub(super) board: &'a Arrangement,
    /// The moves that leave the fewest attacking pairs.
    pub(super) best: Vec<Turn>,
    pub terrain: Terrain,
}

impl Landscape<'_> {
    /// The attacking pairs that a move to a square would leave, if a queen can move there.
    pub fn pairs_after(&self, square: Square) -> Option<u64> {
        let place = self.board.index_of(square.row)?;
        let queen = self.board.movable()[place];
        if queen == square {
            return None;
        }
        let turn = self.board.turn(queen, square.column as u16);
        Some(self.board.pairs_changed_by(turn.change))
    }

    pub fn best_squares(&self) -> impl ExactSizeIterator<Item = Square> {
        self.best.iter().map(Turn::to)
    }
}

/// What the best moves of a landscape lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// The best moves leave only this many pairs.
    Slope { pairs: u64 },
    /// The best moves leave as many as there are. The search has `made` such sideways moves in a
    /// row, and may make `most`.
    Plateau { made: usize, most: usize },
    /// Every move leaves more.
    LocalMinimum,
}

/// The temperature of annealing, and what it has meant for the latest proposals.
#[derive(Debug)]
pub struct Heat {
    /// The temperature at the last proposal.
    pub temperature: f64,
    /// The same on a scale from 1, at the start of an attempt, down to 0.
    pub share: f64,
    /// The latest proposals for the worse, newest first.
    pub gambles: Vec<Gamble>,
}

/// A proposal for the worse.
#[derive(Clone, Copy, Debug)]
pub struct Gamble {
    /// How many attacking pairs it adds.
    pub harm: i16,
    pub chance: f64,
    pub is_taken: bool,
    /// Whether it is the last step itself.
    pub is_current: bool,
}
