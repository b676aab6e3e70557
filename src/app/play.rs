//! Play: a position edited by hand, with undo, hints and dealt puzzles.

use super::action::PlayAction;
use super::analysis::{Analysis, Outlook};
use super::job::Job;
use crate::board::{Position, Square};
use crate::search::puzzle;
use crate::text::counted;

/// One state of the board, as undo sees it.
#[derive(Clone, Debug, PartialEq)]
struct Table {
    position: Position,
    /// The queens that the player may lift, oldest first. The rest were dealt.
    own: Vec<Square>,
}

impl Table {
    fn new(position: &Position) -> Self {
        Self { position: position.clone(), own: position.queens().collect() }
    }
}

pub struct Play {
    table: Table,
    undo: Vec<Table>,
    redo: Vec<Table>,
    cursor: Square,
    pub analysis: Analysis,
    pub shows_overlay: bool,
    wants_hint: bool,
    culprit: Job<Option<Square>>,
    deal: Job<Option<Position>>,
    /// Of the next puzzle.
    seed: u64,
}

impl Play {
    pub fn new(position: &Position, seed: u64) -> Self {
        Self {
            table: Table::new(position),
            undo: Vec::new(),
            redo: Vec::new(),
            cursor: Square::default(),
            analysis: Analysis::new(position),
            shows_overlay: false,
            wants_hint: false,
            culprit: Job::Idle,
            deal: Job::Idle,
            seed,
        }
    }

    pub fn position(&self) -> &Position {
        &self.table.position
    }

    pub fn cursor(&self) -> Square {
        self.cursor
    }

    pub fn is_dealt(&self, queen: Square) -> bool {
        self.position().has_queen(queen) && !self.table.own.contains(&queen)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn progress(&self) -> Option<f64> {
        self.deal.progress().or(self.culprit.progress()).or(self.analysis.progress())
    }

    pub fn cancel(&mut self) {
        self.analysis.cancel();
        (self.wants_hint, self.culprit, self.deal) = Default::default();
    }

    /// Starts on an empty board of another size. Undo brings the old one back.
    pub fn resize(&mut self, size: usize) {
        let empty = Table::new(&Position::empty(size));
        match self.position().is_empty() {
            true => drop(self.replace(empty)),
            false => self.edit(|table| *table = empty),
        }
    }

    /// May have a remark to make.
    pub fn update(&mut self, action: PlayAction) -> Option<String> {
        let (cursor, size) = (self.cursor, self.position().size());
        let (has_queen, is_blocked) =
            (self.position().has_queen(cursor), self.position().is_blocked(cursor));
        match action {
            PlayAction::Move(down, right) => {
                let moved = |index: usize, by: isize| index.saturating_add_signed(by).min(size - 1);
                self.cursor = Square::new(moved(cursor.row, down), moved(cursor.column, right));
            }
            PlayAction::Point(square) => self.cursor = square,
            PlayAction::ToggleQueen | PlayAction::ToggleBlock if self.is_dealt(cursor) => {
                return Some(
                    "That queen is part of the puzzle and stays. c clears the board.".to_owned(),
                );
            }
            PlayAction::ToggleQueen if is_blocked && !has_queen => {
                return Some("That square is blocked. x frees it.".to_owned());
            }
            PlayAction::ToggleQueen | PlayAction::ToggleBlock => self.edit(|table| {
                let places = action == PlayAction::ToggleQueen && !has_queen;
                table.position.set_queen(cursor, places);
                table.own.retain(|&queen| queen != cursor);
                table.own.extend(places.then_some(cursor));
                if action == PlayAction::ToggleBlock {
                    table.position.set_blocked(cursor, !is_blocked);
                }
            }),
            PlayAction::Undo => {
                let earlier = self.undo.pop()?;
                let undone = self.replace(earlier);
                self.redo.push(undone);
            }
            PlayAction::Redo => {
                let later = self.redo.pop()?;
                let redone = self.replace(later);
                self.undo.push(redone);
            }
            PlayAction::Clear => self.edit(|table| *table = Table::new(&Position::empty(size))),
            PlayAction::ToggleOverlay => {
                self.shows_overlay = !self.shows_overlay;
                self.analysis.resume();
            }
            PlayAction::Hint => {
                self.wants_hint = true;
                self.analysis.resume();
            }
            PlayAction::Deal => {
                let seed = self.seed;
                self.deal = Job::start(move |monitor| puzzle::deal(size, seed, monitor));
            }
        }
        None
    }

    /// Takes in finished searches and starts those that were waiting. May have a remark to make.
    pub fn settle(&mut self) -> Option<String> {
        let dealt = self.deal.take().map(|puzzle| self.lay_out(puzzle));
        self.analysis.settle(self.shows_overlay);
        dealt.or_else(|| self.wants_hint.then(|| self.hint())?.inspect(|_| self.wants_hint = false))
    }

    fn lay_out(&mut self, puzzle: Option<Position>) -> String {
        let Some(position) = puzzle else {
            return "This board has no solution, so it has no puzzle.".to_owned();
        };
        let (missing, seed) = (counted(position.open_rows(), "queen"), self.seed);
        self.seed = seed.wrapping_add(1);
        self.edit(|table| *table = Table { position, own: Vec::new() });
        format!("Puzzle with seed {seed}: there is exactly one way to add {missing}.")
    }

    /// Moves the cursor to the square in question. `None` while that is being worked out.
    fn hint(&mut self) -> Option<String> {
        let newest_first: Vec<_> = self.table.own.iter().rev().copied().collect();
        let (square, advice) = match self.analysis.outlook() {
            Outlook::Unknown => return None,
            Outlook::Solved(_) => {
                return Some("Nothing is left to do: this is a solution.".to_owned());
            }
            Outlook::Completable(_) => (self.analysis.good_square(), "place a queen at"),
            Outlook::Clashing => {
                let position = self.position();
                let offends = |&&queen: &&Square| {
                    let attacks = |other| {
                        other != queen && crate::board::Line::between(other, queen).is_some()
                    };
                    position.is_blocked(queen) || position.queens().any(attacks)
                };
                (newest_first.iter().find(offends).copied(), "lift the queen at")
            }
            Outlook::DeadEnd => {
                let newest = newest_first.first().copied();
                if self.culprit.is_idle() {
                    let position = self.position().clone();
                    self.culprit = Job::start(move |monitor| {
                        puzzle::culprit(&position, &newest_first, monitor)
                    });
                }
                match self.culprit.take()? {
                    None => (newest, "one queen less is not enough; begin by lifting the one at"),
                    culprit => (culprit, "lift the queen at"),
                }
            }
        };
        let Some(square) = square else {
            return Some("No queen is to blame: this board has no solution as it is.".to_owned());
        };
        self.cursor = square;
        Some(format!("Hint: {advice} {square}."))
    }

    fn edit(&mut self, change: impl FnOnce(&mut Table)) {
        let mut changed = self.table.clone();
        change(&mut changed);
        if changed != self.table {
            let before = self.replace(changed);
            self.undo.push(before);
            self.redo.clear();
        }
    }

    fn replace(&mut self, table: Table) -> Table {
        self.cancel();
        self.analysis = Analysis::new(&table.position);
        let last = table.position.size() - 1;
        self.cursor = Square::new(self.cursor.row.min(last), self.cursor.column.min(last));
        std::mem::replace(&mut self.table, table)
    }
}
