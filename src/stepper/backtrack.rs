//! Plain backtracking, by rows or by columns.
//!
//! The whole state is the queens placed and the next square to try. The last event follows from
//! those, and so does the state before it, which is why stepping back needs no history.

use super::algorithm::Profile;
use super::machine::{self, Branch, Detail, Fork, Machine};
use super::{Event, Tally};
use crate::board::{Line, Occupants, Placement, Position, Square};

pub const ROWS: Profile = Profile {
    name: "rows",
    summary: "backtracks row by row, leftmost column first",
    pseudocode: &[
        "if no row is left: a solution",
        "for each column of the next row",
        "  if it is attacked: skip it",
        "  place a queen, solve the rest",
        "  withdraw the queen",
    ],
    completes: true,
    exhaustive: true,
    scans_lines: false,
    start: |position, _| Box::new(Backtrack::new(position, Line::Row)),
};

pub const COLUMNS: Profile = Profile {
    name: "columns",
    summary: "backtracks column by column, top row first",
    pseudocode: &[
        "if no column is left: a solution",
        "for each row of the next column",
        "  if it is attacked: skip it",
        "  place a queen, solve the rest",
        "  withdraw the queen",
    ],
    start: |position, _| Box::new(Backtrack::new(position, Line::Column)),
    ..ROWS
};

pub struct Backtrack {
    position: Position,
    /// The kind of line that each depth fills.
    fills: Line,
    /// The lines without a given queen, one for each depth.
    open: Vec<usize>,
    /// The given queens, then one for each depth so far.
    queens: Vec<Square>,
    occupants: Occupants,
    depth: usize,
    /// How many squares of this depth's line have been dealt with.
    /// On a full board, whether the solution has been announced.
    tried: usize,
}

impl Backtrack {
    fn new(position: &Position, fills: Line) -> Self {
        let occupants = Occupants::new(position.size(), position.queens());
        let [rows, columns] = occupants.open_rows_and_columns();
        let open = if fills == Line::Row { rows } else { columns };
        let queens = position.queens().collect();
        Self { position: position.clone(), fills, open, queens, occupants, depth: 0, tried: 0 }
    }

    pub fn at_solution(position: &Position, solution: &Placement) -> Self {
        let mut search = Self::new(position, Line::Row);
        solution
            .queens()
            .filter(|&queen| !position.has_queen(queen))
            .for_each(|queen| search.push(queen));
        search.tried = 1;
        search
    }

    fn is_full(&self) -> bool {
        self.depth == self.open.len()
    }

    /// The value of `tried` when this depth has nothing more to do.
    fn width(&self) -> usize {
        if self.is_full() { 1 } else { self.position.size() }
    }

    fn square(&self, depth: usize, along: usize) -> Square {
        let square = Square::new(self.open[depth], along);
        if self.fills == Line::Row { square } else { square.transposed() }
    }

    fn along(&self, square: Square) -> usize {
        if self.fills == Line::Row { square.column } else { square.row }
    }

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
        self.queens.pop().inspect(|&queen| self.occupants.remove(queen))
    }

    fn line_name(&self, depth: usize) -> String {
        self.fills.phrase(self.square(depth, 0))
    }
}

impl Machine for Backtrack {
    fn forward(&mut self) -> Option<Event> {
        if self.tried == self.width() {
            let queen = self.pop()?;
            self.tried = self.along(queen) + 1;
            return Some(Event::Withdraw(queen));
        }
        self.tried += 1;
        if self.is_full() {
            return Some(Event::Solution);
        }
        let square = self.square(self.depth, self.tried - 1);
        self.rejection(square).or_else(|| {
            self.push(square);
            self.tried = 0;
            Some(Event::Place(square))
        })
    }

    fn backward(&mut self) {
        match self.last_event() {
            Some(Event::Place(queen)) => {
                self.pop();
                self.tried = self.along(queen);
            }
            Some(Event::Withdraw(queen)) => {
                self.push(queen);
                self.tried = self.width();
            }
            _ => self.tried -= 1,
        }
    }

    fn last_event(&self) -> Option<Event> {
        if self.tried == 0 {
            return self.queens.last().copied().filter(|_| self.depth > 0).map(Event::Place);
        }
        if self.is_full() {
            return Some(Event::Solution);
        }
        // A safe square that lies behind was not skipped, so its queen has come and gone.
        let square = self.square(self.depth, self.tried - 1);
        self.rejection(square).or(Some(Event::Withdraw(square)))
    }

    fn is_finished(&self) -> bool {
        self.depth == 0 && self.tried == self.width()
    }

    fn queens(&self) -> &[Square] {
        &self.queens
    }

    fn narration(&self) -> String {
        let at = machine::capitalised;
        match self.last_event() {
            Some(Event::Reject { square, attacker, line }) => {
                format!("{} is attacked {}.", at(square), machine::attack(attacker, line))
            }
            Some(Event::Blocked(square)) => format!("{} is blocked, so it is skipped.", at(square)),
            Some(Event::Place(square)) => {
                format!("{} is safe, so a queen is placed there.", at(square))
            }
            Some(Event::Withdraw(queen)) if self.depth + 1 == self.open.len() => {
                format!("To look for more solutions, the queen at {queen} is withdrawn.")
            }
            Some(Event::Withdraw(queen)) => {
                let next = self.line_name(self.depth + 1);
                format!("Nothing is left to try in {next}, so the queen at {queen} is withdrawn.")
            }
            Some(_) => machine::SOLVED.to_owned(),
            None if self.is_full() => "The board is already full.".to_owned(),
            None => format!("The search begins with the first square of {}.", self.line_name(0)),
        }
    }

    fn code_line(&self) -> Option<usize> {
        Some(match self.last_event() {
            Some(Event::Solution) => 0,
            None => 1,
            Some(Event::Place(_)) => 3,
            Some(Event::Withdraw(_)) => 4,
            Some(_) => 2,
        })
    }

    fn figures(&self, tally: Tally) -> Vec<(&'static str, u64)> {
        let Tally { placed, withdrawn, rejected, .. } = tally;
        vec![
            ("depth", self.depth as u64),
            ("placed", placed),
            ("rejected", rejected),
            ("withdrawn", withdrawn),
        ]
    }

    fn detail(&self) -> Detail<'_> {
        let size = self.position.size();
        let (given, path) = self.queens.split_at(self.queens.len() - self.depth);
        let mut above = Occupants::new(size, given.iter().copied());
        let forks = self.open.iter().take(self.depth + 1).enumerate().map(|(depth, &index)| {
            let current = path.get(depth).copied();
            let passed = current.map_or(self.tried, |queen| self.along(queen));
            let branch = |along| {
                let square = self.square(depth, along);
                let state = match along {
                    _ if current == Some(square) => Branch::Current,
                    _ if along >= passed => Branch::Untried,
                    _ if above.attacks(square) || self.position.is_blocked(square) => {
                        Branch::Rejected
                    }
                    _ => Branch::Explored,
                };
                (square, state)
            };
            let branches = (0..size).map(branch).collect();
            current.inspect(|&queen| above.add(queen));
            Fork { line: self.fills, index, branches }
        });
        Detail::Tree(forks.collect())
    }
}
