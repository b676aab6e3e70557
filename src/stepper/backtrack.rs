//! Plain backtracking, by rows or by columns.
//!
//! ```text
//! solve(depth):
//!     if every line has a queen: announce a solution
//!     otherwise, for each square of the line at this depth:
//!         if it is attacked or blocked: reject it
//!         otherwise: place a queen, solve(depth + 1), withdraw the queen
//! ```
//!
//! To stop after each step, the recursion is turned into a state: the queens placed, and the
//! [`Stage`] of the deepest call. The last event follows from those, and so does the state before
//! it, which is why stepping back needs no history.

use std::sync::Arc;

use super::census::{self, OpenLine};
use super::event::{Event, Tally};
use super::settings::Settings;
use super::solver::{self, Fate, Figure, Fork, Info, Shortcut, Solver};
use crate::board::{Axis, Occupants, Placement, Position, RowOrColumn, Square};

pub fn rows(position: &Arc<Position>, _: &Settings) -> Box<dyn Solver> {
    Box::new(Backtrack::new(position, Axis::Rows))
}

pub fn columns(position: &Arc<Position>, _: &Settings) -> Box<dyn Solver> {
    Box::new(Backtrack::new(position, Axis::Columns))
}

#[derive(Clone)]
pub struct Backtrack {
    position: Arc<Position>,
    /// Each depth fills one of these lines.
    fills: Axis,
    /// The lines without a given queen, one for each depth.
    open: Vec<usize>,
    /// The given queens, then one for each depth so far.
    queens: Vec<Square>,
    occupants: Occupants,
    depth: usize,
    stage: Stage,
}

/// How far the search has come at its current depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// So many squares of the line have been dealt with.
    Trying {
        tried: usize,
    },
    /// Every line has a queen, and the solution is still to be announced.
    Full,
    Announced,
}

impl Solver for Backtrack {
    fn forward(&mut self) -> Option<Event> {
        match self.stage {
            Stage::Trying { tried } if tried < self.position.size() => {
                let square = self.square(self.depth, tried);
                if let Some(rejection) = self.rejection(square) {
                    self.stage = Stage::Trying { tried: tried + 1 };
                    return Some(rejection);
                }
                self.push(square);
                self.stage = self.first_stage();
                Some(Event::Place(square))
            }
            Stage::Full => {
                self.stage = Stage::Announced;
                Some(Event::Solution)
            }
            Stage::Trying { .. } | Stage::Announced => {
                let queen = self.pop()?;
                self.stage = Stage::Trying { tried: self.fills.along(queen) + 1 };
                Some(Event::Withdraw(queen))
            }
        }
    }

    fn backward(&mut self) {
        self.stage = match self.last_event() {
            Some(Event::Place(queen)) => {
                self.pop();
                Stage::Trying { tried: self.fills.along(queen) }
            }
            Some(Event::Withdraw(queen)) => {
                self.push(queen);
                self.last_stage()
            }
            Some(Event::Reject { square, .. } | Event::Blocked(square)) => {
                Stage::Trying { tried: self.fills.along(square) }
            }
            // The only other step is the announcement.
            _ => Stage::Full,
        };
    }

    fn last_event(&self) -> Option<Event> {
        match self.stage {
            Stage::Trying { tried: 0 } | Stage::Full => {
                self.queens[self.given()..].last().copied().map(Event::Place)
            }
            Stage::Announced => Some(Event::Solution),
            Stage::Trying { tried } => {
                // If the last square tried is safe, a queen has just been withdrawn from it.
                let square = self.square(self.depth, tried - 1);
                self.rejection(square).or(Some(Event::Withdraw(square)))
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.depth == 0 && self.stage == self.last_stage()
    }

    fn queens(&self) -> &[Square] {
        &self.queens
    }

    fn narration(&self) -> String {
        let at = solver::capitalised;
        match self.last_event() {
            Some(Event::Reject { square, attacker, line }) => {
                format!("{} is attacked {}.", at(square), solver::attack(attacker, line))
            }
            Some(Event::Blocked(square)) => format!("{} is blocked, so it is skipped.", at(square)),
            Some(Event::Place(square)) => {
                format!("{} is safe, so a queen is placed there.", at(square))
            }
            Some(Event::Withdraw(queen)) if self.depth + 1 == self.open.len() => {
                format!("To look for more solutions, the queen at {queen} is withdrawn.")
            }
            Some(Event::Withdraw(queen)) => {
                let next = self.line(self.depth + 1);
                format!("Nothing is left to try in {next}, so the queen at {queen} is withdrawn.")
            }
            Some(_) => solver::SOLVED.to_owned(),
            None if self.is_full() => "The board is already full.".to_owned(),
            None => format!("The search begins with the first square of {}.", self.line(0)),
        }
    }

    fn code_line(&self) -> Option<usize> {
        Some(match self.last_event() {
            None => pseudocode::EACH_SQUARE,
            Some(Event::Solution) => pseudocode::SOLVED,
            Some(Event::Place(_)) => pseudocode::PLACE,
            Some(Event::Withdraw(_)) => pseudocode::WITHDRAW,
            Some(_) => pseudocode::SKIP,
        })
    }

    fn figures(&self, tally: Tally) -> Vec<Figure> {
        solver::backtracking_figures(self.depth, tally)
    }

    fn forks(&self, most: usize) -> Vec<Fork> {
        let end = self.open.len().min(self.depth + 1);
        let first = end.saturating_sub(most);
        let queens_above = &self.queens[..self.given() + first];
        let mut above = Occupants::new(self.position.size(), queens_above.iter().copied());
        let mut forks = Vec::new();
        for depth in first..end {
            forks.push(self.fork(depth, &above));
            if let Some(queen) = self.queen_at(depth) {
                above.add(queen);
            }
        }
        forks
    }

    fn is_dead_end(&self) -> bool {
        let is_rejected = |along| self.rejection(self.square(self.depth, along)).is_some();
        let size = self.position.size();
        self.stage == Stage::Trying { tried: size } && (0..size).all(is_rejected)
    }

    fn rewind_subtree(&mut self) {
        self.stage = self.first_stage();
    }

    fn skip_subtree(&mut self) {
        self.stage = self.last_stage();
    }

    fn count_subtree(&self, solution_steps: &mut Vec<u64>) -> Option<Tally> {
        let size = self.position.size();
        if !census::is_quick(size, self.open.len() - self.depth) {
            return None;
        }
        let open_line = |depth: usize| {
            let is_free = |&along: &usize| self.rejection(self.square(depth, along)).is_none();
            let free = (0..size).filter(is_free).map(|along| 1 << along).sum();
            let gap = self.open.get(depth + 1).map_or(0, |next| next - self.open[depth]);
            OpenLine { free, gap }
        };
        let lines: Vec<_> = (self.depth..self.open.len()).map(open_line).collect();
        Some(census::count(size, &lines, solution_steps))
    }
}

impl Backtrack {
    fn new(position: &Arc<Position>, fills: Axis) -> Self {
        let occupants = Occupants::new(position.size(), position.queens());
        let [rows, columns] = occupants.open_rows_and_columns();
        let open = if fills == Axis::Rows { rows } else { columns };
        let stage = if open.is_empty() { Stage::Full } else { Stage::Trying { tried: 0 } };
        let queens = position.queens().collect();
        Self { position: Arc::clone(position), fills, open, queens, occupants, depth: 0, stage }
    }

    /// A search by rows that has just announced `solution`.
    pub fn at_solution(position: &Arc<Position>, solution: &Placement) -> Self {
        let mut search = Self::new(position, Axis::Rows);
        for queen in solution.queens().filter(|&queen| !position.has_queen(queen)) {
            search.push(queen);
        }
        search.stage = Stage::Announced;
        search
    }

    fn is_full(&self) -> bool {
        self.depth == self.open.len()
    }

    /// The stage at which this depth begins.
    fn first_stage(&self) -> Stage {
        if self.is_full() { Stage::Full } else { Stage::Trying { tried: 0 } }
    }

    /// The stage at which this depth has nothing more to do.
    fn last_stage(&self) -> Stage {
        let tried = self.position.size();
        if self.is_full() { Stage::Announced } else { Stage::Trying { tried } }
    }

    /// The line that is filled at `depth`.
    #[inline]
    fn line(&self, depth: usize) -> RowOrColumn {
        self.fills.line(self.open[depth])
    }

    /// The square that lies `along` places from the start of the line at `depth`.
    #[inline]
    fn square(&self, depth: usize, along: usize) -> Square {
        self.line(depth).square(along)
    }

    /// The event that rules a square out. `None` if a queen may go there.
    #[inline]
    fn rejection(&self, square: Square) -> Option<Event> {
        if self.position.is_blocked(square) {
            return Some(Event::Blocked(square));
        }
        let (attacker, line) = self.occupants.attacker(square)?;
        Some(Event::Reject { square, attacker, line })
    }

    fn push(&mut self, queen: Square) {
        self.occupants.add(queen);
        self.queens.push(queen);
        self.depth += 1;
    }

    fn pop(&mut self) -> Option<Square> {
        self.depth = self.depth.checked_sub(1)?;
        let queen = self.queens.pop()?;
        self.occupants.remove(queen);
        Some(queen)
    }

    /// The number of queens that the position gives.
    fn given(&self) -> usize {
        self.queens.len() - self.depth
    }

    /// The line at `depth`. `above` holds the given queens and those of the lesser depths.
    fn fork(&self, depth: usize, above: &Occupants) -> Fork {
        let current = self.queen_at(depth);
        let passed = match (current, self.stage) {
            (Some(queen), _) => self.fills.along(queen),
            (None, Stage::Trying { tried }) => tried,
            (None, Stage::Full | Stage::Announced) => self.position.size(),
        };
        let with_fate = |along| {
            let square = self.square(depth, along);
            let is_free = !above.attacks(square) && !self.position.is_blocked(square);
            let fate = if current == Some(square) {
                Fate::Current
            } else if along < passed && is_free {
                Fate::Explored
            } else if along < passed {
                Fate::Rejected
            } else if is_free {
                Fate::Untried
            } else {
                // The square is going to be rejected, which the search does not know yet.
                return None;
            };
            Some((square, fate))
        };
        let squares = (0..self.position.size()).filter_map(with_fate).collect();
        Fork { line: self.line(depth), squares }
    }

    fn queen_at(&self, depth: usize) -> Option<Square> {
        self.queens.get(self.given() + depth).copied()
    }
}

pub const ROWS: Info = Info {
    name: "rows",
    title: "Backtracking",
    summary: "backtracks row by row, leftmost column first",
    blurb: "tries every square, row by row",
    gist: "Each row in turn gets a queen, on the first square that no queen attacks.",
    idea: "Place queens while you can. At a dead end, take the last one back and try its next \
           square. One dead end rules out every board that begins that way, and no solution is missed.",
    pseudocode: &[
        "if no row is left: a solution",
        "for each column of the next row",
        "  if it is attacked: skip it",
        "  place a queen, solve the rest",
        "  withdraw the queen",
    ],
    colour: 167,
    letter: 'r',
    fills: Some(Axis::Rows),
    fills_in_order: true,
    shortcut: Some(Shortcut::Listing(Axis::Rows)),
    ..Info::USUAL
};

pub const COLUMNS: Info = Info {
    name: "columns",
    summary: "backtracks column by column, top row first",
    blurb: "the same, column by column",
    gist: "Each column in turn gets a queen, on the first square that no queen attacks.",
    pseudocode: &[
        "if no column is left: a solution",
        "for each row of the next column",
        "  if it is attacked: skip it",
        "  place a queen, solve the rest",
        "  withdraw the queen",
    ],
    colour: 131,
    letter: 'k',
    fills: Some(Axis::Columns),
    shortcut: Some(Shortcut::Listing(Axis::Columns)),
    ..ROWS
};

/// The places in the pseudocode of the lines that a step can carry out.
mod pseudocode {
    pub const SOLVED: usize = 0;
    pub const EACH_SQUARE: usize = 1;
    pub const SKIP: usize = 2;
    pub const PLACE: usize = 3;
    pub const WITHDRAW: usize = 4;
}
