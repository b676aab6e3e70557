//! What an algorithm is started with.

use std::fmt;
use std::sync::Arc;

use crate::board::Position;
use crate::search::construct::WrappedLine;

/// Each algorithm takes the settings that apply to it. `None` leaves the choice to the algorithm.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub seed: u64,
    /// How far to the right of the one above each queen of a line stands.
    pub slope: Option<i64>,
    /// The column of the top queen of a line.
    pub offset: i64,
    /// The board of a local search's first attempt.
    pub start: Option<StartBoard>,
    /// How many moves in a row hill climbing may make without getting better.
    pub sideways: Option<u32>,
    /// After how many restarts hill climbing and annealing give up.
    pub restarts: Option<u64>,
}

impl Settings {
    /// The line with the slope that was asked for, or else with the least that works.
    pub fn line(&self, size: usize) -> WrappedLine {
        /// The knight's move, which shows best how a line fails where none works.
        const FALLBACK_SLOPE: usize = 2;
        let least = || WrappedLine::working_slopes(size).next().unwrap_or(FALLBACK_SLOPE) as i64;
        WrappedLine::new(size, self.slope.unwrap_or_else(least), self.offset)
    }
}

/// A setting that only some algorithms take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tuning {
    Seed,
    /// The slope and the offset.
    Slope,
    Start,
    Sideways,
    Restarts,
}

/// A queen in each row. Unlike those of a position, these queens may move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StartBoard {
    pub(super) columns: Arc<[u16]>,
}

impl StartBoard {
    /// The queens of `board`, for a search from `position`. The two are of one size, which is small
    /// enough to be stepped. An error says why the board does not fit.
    pub fn new(board: &Position, position: &Position) -> Result<Self, String> {
        debug_assert_eq!(board.size(), position.size());
        let mut in_row = vec![0; board.size()];
        board.queens().for_each(|queen| in_row[queen.row] += 1);
        if let Some(row) = in_row.iter().position(|&queens| queens != 1) {
            let (row, queens) = (row + 1, in_row[row]);
            return Err(format!(
                "local search needs one queen in each row, and row {row} has {queens}"
            ));
        }
        if let Some(queen) = board.queens().find(|&queen| position.is_blocked(queen)) {
            return Err(Position::fault_on_block(queen));
        }
        if let Some(queen) = position.queens().find(|&queen| !board.has_queen(queen)) {
            return Err(format!("it lacks the position's queen at {queen}"));
        }
        Ok(Self { columns: board.queens().map(|queen| queen.column as u16).collect() })
    }
}

/// As `--start` takes it.
impl fmt::Display for StartBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<_> = self.columns.iter().map(|column| (column + 1).to_string()).collect();
        f.write_str(&numbers.join(" "))
    }
}
