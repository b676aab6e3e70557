//! What an algorithm provides in order to be stepped, narrated and drawn.

use super::{Event, Tally};
use crate::board::{Line, Square};
use crate::search::construct::{Run, WrappedLine};

/// Everything but `forward` and `backward` reads the current state alone, so a step that is
/// reached again from the other side looks exactly as it did.
pub trait Machine: Send + Sync {
    fn forward(&mut self) -> Option<Event>;

    /// Undoes the last event. There is one.
    fn backward(&mut self);

    fn last_event(&self) -> Option<Event>;

    fn is_finished(&self) -> bool;

    fn queens(&self) -> &[Square];

    fn narration(&self) -> String;

    fn code_line(&self) -> Option<usize>;

    fn figures(&self, tally: Tally) -> Vec<(&'static str, u64)>;

    fn detail(&self) -> Detail<'_>;

    /// The number of free squares in each row and each column, if the algorithm goes by that.
    fn free_squares(&self) -> Option<[&[usize]; 2]> {
        None
    }
}

/// The inner state that explains an algorithm best.
#[derive(Debug, PartialEq)]
pub enum Detail<'a> {
    /// The path from the root of a search tree to the node being worked on.
    Tree(Vec<Fork>),
    /// The number of attacking pairs after each step of the current attempt.
    Conflicts(&'a [u64]),
    Line(WrappedLine),
    Runs(&'a [Run]),
    Nothing,
}

/// A node of a search tree: a row or column, and the choices along it.
#[derive(Debug, PartialEq, Eq)]
pub struct Fork {
    pub line: Line,
    pub index: usize,
    /// In the order that they are tried.
    pub branches: Vec<(Square, Branch)>,
}

impl Fork {
    /// How many branches are over and done with.
    pub fn passed(&self) -> usize {
        self.branches
            .partition_point(|(_, branch)| matches!(branch, Branch::Rejected | Branch::Explored))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    Rejected,
    Explored,
    Current,
    Untried,
}

/// Stands in for any algorithm where it is known at the outset that nothing can work.
pub struct Impossible {
    queens: Vec<Square>,
    announced: bool,
}

impl Impossible {
    pub fn new(queens: impl IntoIterator<Item = Square>) -> Self {
        Self { queens: queens.into_iter().collect(), announced: false }
    }
}

impl Machine for Impossible {
    fn forward(&mut self) -> Option<Event> {
        (!std::mem::replace(&mut self.announced, true)).then_some(Event::NoSolution)
    }

    fn backward(&mut self) {
        self.announced = false;
    }

    fn last_event(&self) -> Option<Event> {
        self.announced.then_some(Event::NoSolution)
    }

    fn is_finished(&self) -> bool {
        self.announced
    }

    fn queens(&self) -> &[Square] {
        &self.queens
    }

    fn narration(&self) -> String {
        match self.queens.is_empty() {
            true => "The pattern does not fit a board this small, which has no solution.",
            false => "The given queens already break the rules, so there is no solution.",
        }
        .to_owned()
    }

    fn code_line(&self) -> Option<usize> {
        None
    }

    fn figures(&self, _: Tally) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    fn detail(&self) -> Detail<'_> {
        Detail::Nothing
    }
}

/// `Row 2, column 3`, to begin a sentence.
pub fn capitalised(square: Square) -> String {
    format!("Row {}, column {}", square.row + 1, square.column + 1)
}

/// `along a diagonal by the queen in row 5`.
pub fn attack(attacker: Square, line: Line) -> String {
    let (along, queen) = match line {
        Line::Row => ("its row", Line::Column),
        Line::Column => ("its column", Line::Row),
        Line::Diagonal | Line::Antidiagonal => ("a diagonal", Line::Row),
    };
    format!("along {along} by the queen in {}", queen.phrase(attacker))
}

pub const SOLVED: &str = "A solution: every queen is placed and none attacks another.";
