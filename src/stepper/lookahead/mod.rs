//! Backtracking that looks ahead: `forward`, `mrv` and `constrained`.
//!
//! ```text
//! solve():
//!     if every line has a queen: announce a solution
//!     otherwise choose an open line, and for each of its free squares:
//!         place a queen, solve(), withdraw the queen
//! ```
//!
//! All three keep count of each line's [`FreeSquares`], and so see a dead end as soon as any line
//! has none. They differ only in their [`Rule`] for which line to fill next. That choice depends
//! only on the queens placed, so it can be made again when stepping back.

mod free;
mod narration;

use std::cmp::Ordering;
use std::sync::Arc;

use self::free::FreeSquares;
use self::narration::pseudocode;
pub use self::narration::{CONSTRAINED, FORWARD, MRV};
use super::detail::Detail;
use super::event::{Event, Tally};
use super::settings::Settings;
use super::solver::{Fate, Figure, Fork, Solver};
use crate::board::{Position, RowOrColumn, Square};

pub fn forward(position: &Arc<Position>, _: &Settings) -> Box<dyn Solver> {
    Box::new(Lookahead::new(position, Rule::TopRow))
}

pub fn mrv(position: &Arc<Position>, _: &Settings) -> Box<dyn Solver> {
    Box::new(Lookahead::new(position, Rule::TightestRow))
}

pub fn constrained(position: &Arc<Position>, _: &Settings) -> Box<dyn Solver> {
    Box::new(Lookahead::new(position, Rule::TightestLine))
}

/// Which line gets the next queen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rule {
    /// The top open row, unless some row has no free square left.
    TopRow,
    /// The row with the fewest free squares, and the topmost of equals.
    TightestRow,
    /// The row or column with the fewest, and the most central of equals.
    TightestLine,
}

/// A line that is being filled, and its free squares in the order of trying.
#[derive(Clone)]
struct Choice {
    line: RowOrColumn,
    squares: Vec<Square>,
    /// How many have had a queen withdrawn from them.
    explored: usize,
}

impl Choice {
    fn next_square(&self) -> Option<Square> {
        self.squares.get(self.explored).copied()
    }

    fn is_exhausted(&self) -> bool {
        self.explored == self.squares.len()
    }
}

#[derive(Clone)]
struct Lookahead {
    rule: Rule,
    /// The given queens, then one for each depth so far.
    queens: Vec<Square>,
    /// How many of the queens are given.
    given: usize,
    free: FreeSquares,
    /// Indices from the middle of the board outwards.
    from_middle: Vec<usize>,
    /// One for each queen placed, and one more if the next line has been chosen.
    choices: Vec<Choice>,
    /// Whether the board is full and a step has said that it is a solution.
    has_announced: bool,
}

impl Solver for Lookahead {
    fn forward(&mut self) -> Option<Event> {
        if self.is_finished() {
            return None;
        }
        debug_assert!((self.depth()..=self.depth() + 1).contains(&self.choices.len()));
        match self.pending() {
            Some(choice) => match choice.next_square() {
                Some(square) => self.push(square),
                None => self.withdraw(),
            },
            None if self.has_announced => self.withdraw(),
            None => self.choose_or_announce(),
        }
        self.last_event()
    }

    fn backward(&mut self) {
        match self.last_event() {
            Some(Event::Place(_)) => self.pop(),
            Some(Event::Choose { .. }) => {
                self.choices.pop();
            }
            Some(Event::Withdraw(queen)) => {
                let depth = self.depth();
                self.choices[depth].explored -= 1;
                self.push(queen);
                self.skip_subtree();
            }
            // The only other event is a solution.
            _ => self.has_announced = false,
        }
    }

    fn last_event(&self) -> Option<Event> {
        match self.pending() {
            Some(Choice { line, squares, explored: 0 }) => {
                Some(Event::Choose { line: line.kind(), index: line.index(), free: squares.len() })
            }
            Some(choice) => Some(Event::Withdraw(choice.squares[choice.explored - 1])),
            None if self.has_announced => Some(Event::Solution),
            None => self.queens[self.given..].last().copied().map(Event::Place),
        }
    }

    fn is_finished(&self) -> bool {
        self.depth() == 0
            && (self.has_announced || self.pending().is_some_and(Choice::is_exhausted))
    }

    fn queens(&self) -> &[Square] {
        &self.queens
    }

    fn narration(&self) -> String {
        self.sentence()
    }

    fn code_line(&self) -> Option<usize> {
        Some(match self.last_event()? {
            Event::Solution => pseudocode::SOLVED,
            Event::Choose { .. } if !self.is_by_rows() => pseudocode::PICK_LINE,
            Event::Choose { free: 0, .. } => pseudocode::WIPED_OUT,
            Event::Choose { .. } => pseudocode::PICK_ROW,
            Event::Place(_) => pseudocode::PLACE,
            _ => pseudocode::WITHDRAW,
        })
    }

    fn figures(&self, tally: Tally) -> Vec<Figure> {
        // The tally has no count of choices, but they are the only other kind of step.
        let chosen = tally.steps - tally.placed - tally.withdrawn - tally.solutions;
        vec![
            Figure::new(Figure::DEPTH, self.depth() as u64),
            Figure::new("placed", tally.placed),
            Figure::new("choices", chosen),
            Figure::new("withdrawn", tally.withdrawn),
        ]
    }

    fn detail(&self) -> Detail<'_> {
        let (by_row, by_column) = (&self.free.by_row, &self.free.by_column);
        match (self.rule, self.last_event()) {
            (Rule::TightestLine, _) => Detail::FreeSquares { by_row, by_column },
            (_, Some(Event::Place(queen))) => {
                Detail::Remaining { by_row, struck: self.struck_by(queen) }
            }
            _ => Detail::Remaining { by_row, struck: Vec::new() },
        }
    }

    fn forks(&self, most: usize) -> Vec<Fork> {
        let fork = |(depth, choice): (usize, &Choice)| {
            let has_queen = depth < self.depth();
            let with_fate = |(nth, &square): (usize, &Square)| {
                let fate = match nth.cmp(&choice.explored) {
                    Ordering::Less => Fate::Explored,
                    Ordering::Equal if has_queen => Fate::Current,
                    _ => Fate::Untried,
                };
                (square, fate)
            };
            let squares = choice.squares.iter().enumerate().map(with_fate).collect();
            Fork { line: choice.line, squares }
        };
        let first = self.choices.len().saturating_sub(most);
        self.choices.iter().enumerate().skip(first).map(fork).collect()
    }

    fn is_dead_end(&self) -> bool {
        self.pending().is_some_and(|choice| choice.squares.is_empty())
    }

    fn rewind_subtree(&mut self) {
        self.choices.truncate(self.depth());
        self.has_announced = false;
    }

    fn skip_subtree(&mut self) {
        self.rewind_subtree();
        match self.choose() {
            Some(choice) => self.choices.push(Choice { explored: choice.squares.len(), ..choice }),
            None => self.has_announced = true,
        }
    }
}

impl Lookahead {
    fn new(position: &Arc<Position>, rule: Rule) -> Self {
        let size = position.size();
        let mut from_middle: Vec<_> = (0..size).collect();
        // The distance is doubled, since the middle of an even board lies between two lines.
        let distance_from_middle = |index: &usize| (2 * index).abs_diff(size - 1);
        from_middle.sort_by_key(distance_from_middle);
        Self {
            rule,
            queens: position.queens().collect(),
            given: position.queens().len(),
            free: FreeSquares::new(position),
            from_middle,
            choices: Vec::new(),
            has_announced: false,
        }
    }

    fn depth(&self) -> usize {
        self.queens.len() - self.given
    }

    /// The newest choice, if its line has no queen just now.
    fn pending(&self) -> Option<&Choice> {
        self.choices.get(self.depth())
    }

    fn push(&mut self, queen: Square) {
        self.free.add(queen);
        self.queens.push(queen);
    }

    fn pop(&mut self) {
        if let Some(queen) = self.queens.pop() {
            self.free.remove(queen);
        }
    }

    /// From the top down.
    fn open_rows(&self) -> impl Iterator<Item = RowOrColumn> {
        (0..self.free.size()).map(RowOrColumn::Row).filter(|&row| self.free.is_open(row))
    }

    /// The topmost open row without a free square.
    fn wiped_out_row(&self) -> Option<RowOrColumn> {
        self.open_rows().find(|&row| self.free.count_in(row) == 0)
    }

    /// Rows and columns, from the middle outwards.
    fn open_lines(&self) -> impl Iterator<Item = RowOrColumn> {
        let lines = self
            .from_middle
            .iter()
            .flat_map(|&index| [RowOrColumn::Row(index), RowOrColumn::Column(index)]);
        lines.filter(|&line| self.free.is_open(line))
    }

    /// `None` on a full board. To choose a line without a free square is to find a dead end.
    fn choose(&self) -> Option<Choice> {
        let line = match self.rule {
            Rule::TopRow => self.wiped_out_row().or_else(|| self.open_rows().next()),
            // Of equals, `min_by_key` takes the first.
            Rule::TightestRow => self.open_rows().min_by_key(|&row| self.free.count_in(row)),
            Rule::TightestLine => self.open_lines().min_by_key(|&line| self.free.count_in(line)),
        }?;
        Some(Choice { line, squares: self.squares_to_try(line), explored: 0 })
    }

    fn squares_to_try(&self, line: RowOrColumn) -> Vec<Square> {
        let is_free = |&square: &Square| self.free.contains(square);
        if self.rule != Rule::TightestLine {
            let from_left = line.squares(self.free.size());
            return from_left.filter(is_free).take(self.free.count_in(line)).collect();
        }
        let from_middle = self.from_middle.iter().map(|&along| line.square(along));
        let mut squares: Vec<_> = from_middle.filter(is_free).collect();
        // The crossing line with the fewest free squares needs this queen the most. Trying it
        // first is what spares nearly all backtracking.
        squares.sort_by_key(|&square| self.free.count_in(line.crossing_at(square)));
        squares
    }

    /// Chooses the next line, or on a full board announces the solution.
    fn choose_or_announce(&mut self) {
        match self.choose() {
            Some(choice) => self.choices.push(choice),
            None => self.has_announced = true,
        }
    }

    /// Takes the newest queen back, so that the next square of its line comes up.
    fn withdraw(&mut self) {
        self.rewind_subtree();
        self.pop();
        self.choices.last_mut().expect("each queen placed has its choice").explored += 1;
    }
}
