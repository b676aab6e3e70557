//! Puzzles: how a person reasons about one, how one is dealt, and what a player may ask of a board.

mod deal;
mod deduce;
mod questions;
mod step;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use self::deal::{Puzzle, Recipe};
pub use self::deduce::{next_step, refutation};
pub use self::questions::{Blame, blame, solutions_through};
pub use self::step::{Refutation, Step};

/// The sizes whose puzzles have a difficulty. Smaller boards have too few solutions for a choice,
/// and larger ones are a chore by hand.
pub const GRADED_SIZES: RangeInclusive<usize> = 6..=12;

/// The hardest kind of step that a puzzle needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Easy => "there is always a row or column with one free square",
            Self::Medium => "squares have to be ruled out first",
            Self::Hard => "a queen has to be tried in the mind, a few moves deep",
        }
    }
}
