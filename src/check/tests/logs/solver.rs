//! A small solver that can be given a bug, and a way to print.

use crate::board::{Line, Square};
use crate::check::Aim;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Try,
    Refuse,
    Place,
    Remove,
    Solve,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quirk {
    None,
    /// It takes a queen back at once if some row is left without a safe square.
    ChecksForward,
    FromTheRight,
    Forgets(Line),
    /// It tests a queen against the one before it alone.
    ShortSighted,
    /// It never tries the first square of a line below the top.
    SkipsFirst,
}

/// What a program prints for a step on a square, given its queens after that step.
pub type Style = fn(Step, Square, &[Square], usize) -> String;

pub struct Solver {
    size: usize,
    aim: Aim,
    by_columns: bool,
    quirk: Quirk,
    style: Style,
    queens: Vec<Square>,
    pub text: String,
    /// The line on which an attacked queen first shows.
    pub first_attack: Option<usize>,
}

impl Solver {
    pub fn run(size: usize, aim: Aim, by_columns: bool, quirk: Quirk, style: Style) -> Self {
        let mut solver = Self {
            size,
            aim,
            by_columns,
            quirk,
            style,
            queens: Vec::new(),
            text: String::new(),
            first_attack: None,
        };
        solver.solve();
        solver
    }

    fn square(&self, line: usize, along: usize) -> Square {
        if self.by_columns { Square::new(along, line) } else { Square::new(line, along) }
    }

    fn print(&mut self, step: Step, square: Square) {
        let text = (self.style)(step, square, &self.queens, self.size);
        self.text.extend(text.lines().flat_map(|line| [line, "\n"]));
    }

    fn is_safe(&self, square: Square) -> bool {
        let heeded = if self.quirk == Quirk::ShortSighted { 1 } else { self.size };
        let mut lines =
            self.queens.iter().rev().take(heeded).filter_map(|&queen| Line::between(queen, square));
        lines.all(|line| self.quirk == Quirk::Forgets(line))
    }

    /// True if the search is to stop.
    fn solve(&mut self) -> bool {
        let (depth, size) = (self.queens.len(), self.size);
        if depth == size {
            self.print(Step::Solve, Square::default());
            return self.aim == Aim::Any;
        }
        let is_wiped_out = |line| (0..size).all(|along| !self.is_safe(self.square(line, along)));
        if self.quirk == Quirk::ChecksForward && (depth..size).any(is_wiped_out) {
            return false;
        }
        for along in usize::from(self.quirk == Quirk::SkipsFirst && depth > 0)..size {
            let square = self.square(
                depth,
                if self.quirk == Quirk::FromTheRight { size - 1 - along } else { along },
            );
            self.print(Step::Try, square);
            if !self.is_safe(square) {
                self.print(Step::Refuse, square);
                continue;
            }
            if self.queens.iter().any(|&queen| Line::between(queen, square).is_some()) {
                self.first_attack.get_or_insert(self.text.lines().count() + 1);
            }
            self.queens.push(square);
            self.print(Step::Place, square);
            if self.solve() {
                return true;
            }
            self.queens.pop();
            self.print(Step::Remove, square);
        }
        false
    }
}
