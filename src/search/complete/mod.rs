//! Completes a position, or proves that it cannot be done.
//!
//! The search in `weighted` can answer every position. A large and loosely filled board is solved
//! faster by first placing most queens at random and searching only the rest. If that fails, which
//! proves nothing, the whole position is searched.

mod side;
mod weighted;

use self::weighted::OpenLines;
use super::grid::{Grid, bits};
use super::{Monitor, Random};
use crate::board::{Limit, Occupants, Placement, Position, Square};
use crate::error::Result;

/// A loosely filled board stays solvable when all but this many queens are placed at random.
const ROWS_LEFT_TO_SEARCH: usize = 128;
const GREEDY_ATTEMPTS: usize = 4;
const GREEDY_BUDGET: u64 = 3_000_000;
const THINNING_UNITS_PER_ROW: u64 = 100;

/// A solution that keeps the position's queens and avoids its blocked squares, chosen by the seed.
/// `None` means that an exhaustive search found none.
pub fn complete(position: &Position, seed: u64, monitor: &Monitor) -> Result<Option<Placement>> {
    Limit::COMPLETION.check(position.size())?;
    monitor.spend(position.size() as u64)?;
    if !position.is_legal() {
        return Ok(None);
    }
    let mut random = Random::new(seed, 0);
    let whole = Remainder::new(position);
    let mut found = None;
    if whole.rows.len() > ROWS_LEFT_TO_SEARCH {
        for _ in 0..GREEDY_ATTEMPTS {
            monitor.spend(THINNING_UNITS_PER_ROW * position.size() as u64)?;
            let Some(rest) = whole.clone().thinned(&mut random) else { continue };
            found = monitor.within(GREEDY_BUDGET, |part| rest.search(&mut random, part))?.flatten();
            if found.is_some() {
                break;
            }
        }
    }
    if found.is_none() {
        found = whole.search(&mut random, monitor)?;
    }
    Ok(found)
}

/// Any one solution of a position, if it has one.
pub fn any_completion(position: &Position, monitor: &Monitor) -> Result<Option<Placement>> {
    const ANY_SEED: u64 = 0;
    complete(position, ANY_SEED, monitor)
}

/// Whether a position can be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Possible,
    Impossible,
    /// The search was stopped before it could tell.
    Undecided,
}

/// Whether a position has a solution, if that can be told within a budget of work.
pub fn prospect(position: &Position, budget: u64, monitor: &Monitor) -> Result<Prospect> {
    let finished = monitor.within(budget, |part| any_completion(position, part))?;
    Ok(match finished {
        Some(Some(_)) => Prospect::Possible,
        Some(None) => Prospect::Impossible,
        None => Prospect::Undecided,
    })
}

pub(super) fn is_possible(grid: &Grid, monitor: &Monitor) -> Result<bool> {
    let [rows, columns] =
        [grid.open_rows, grid.open_columns].map(|mask| bits(mask).collect::<Vec<_>>());
    let is_free = |square| grid.is_free(square);
    let open = OpenLines { rows: &rows, columns: &columns };
    let found = weighted::search(grid.size, open, is_free, &mut Random::new(0, 0), monitor)?;
    Ok(found.is_some())
}

/// The rows and columns of a position that have no queen yet.
#[derive(Clone)]
struct Remainder<'a> {
    position: &'a Position,
    queens: Vec<Square>,
    occupants: Occupants,
    rows: Vec<usize>,
    columns: Vec<usize>,
}

impl<'a> Remainder<'a> {
    fn new(position: &'a Position) -> Self {
        let occupants = Occupants::new(position.size(), position.queens());
        let [rows, columns] = occupants.open_rows_and_columns();
        Self { position, queens: position.queens().collect(), occupants, rows, columns }
    }

    fn is_free(&self, square: Square) -> bool {
        !self.occupants.attacks(square) && !self.position.is_blocked(square)
    }

    /// Places queens on random free squares until few rows are open. `None` if it gets stuck.
    fn thinned(mut self, random: &mut Random) -> Option<Self> {
        random.shuffle(&mut self.rows);
        while self.rows.len() > ROWS_LEFT_TO_SEARCH {
            let row = self.rows.pop()?;
            let first = random.below(self.columns.len());
            let mut choices = (first..self.columns.len()).chain(0..first);
            let choice =
                choices.find(|&index| self.is_free(Square::new(row, self.columns[index])))?;
            let queen = Square::new(row, self.columns.swap_remove(choice));
            self.occupants.add(queen);
            self.queens.push(queen);
        }
        Some(self)
    }

    fn search(self, random: &mut Random, monitor: &Monitor) -> Result<Option<Placement>> {
        let size = self.position.size();
        let is_free = |square| self.is_free(square);
        let open = OpenLines { rows: &self.rows, columns: &self.columns };
        let found = weighted::search(size, open, is_free, random, monitor)?;
        Ok(found.map(|added| Placement::from_queens(size, self.queens.into_iter().chain(added))))
    }
}
