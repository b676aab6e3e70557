//! The limits on the size of a board.

use crate::error::{Error, Result};

/// The largest board that a task takes.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    task: &'static str,
    pub most: usize,
}

impl Limit {
    /// A row of the board fits a 32-bit mask.
    pub const ORDERED: Self = Self::new("listing or counting solutions in order", 32);
    /// Beyond this, one job would take about 4 GB, and the count centuries of a core.
    pub const JOIN: Self = Self::new("the join", 28);
    pub const TREE: Self = Self::new("printing a search tree", 32);
    /// Beyond this, a search that fills the lines in their order hardly ever comes to a solution.
    pub const PLAIN_BACKTRACKING: Self = Self::new("backtracking an empty board line by line", 32);
    pub const STEPPING: Self = Self::new("following a search step by step", 1_000);
    pub const SCREEN: Self = Self::new("the board on screen", 1_000);
    pub const COMPLETION: Self = Self::new("completing a position", 1_000);
    pub const PICTURE: Self = Self::new("a format that draws every square", 1_000);
    pub const BOARD: Self = Self::new("a board", 100_000_000);

    pub const fn new(task: &'static str, most: usize) -> Self {
        Self { task, most }
    }

    pub fn allows(self, size: usize) -> bool {
        (1..=self.most).contains(&size)
    }

    pub fn check(self, size: usize) -> Result<()> {
        let Self { task, most: limit } = self;
        match size {
            0 => Err(Error::NoSize),
            _ if size > limit => Err(Error::TooLarge { task, size, limit }),
            _ => Ok(()),
        }
    }
}
