//! Solutions in order, from either end or from any solution, with no list of them kept.

use super::grid::{Grid, has_bit};
use super::kernel::{LISTING_ROWS, unpack};
use super::{Counter, Kernel, Monitor, complete, symmetric, unique};
use crate::board::{Placement, Position};
use crate::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

impl Direction {
    /// What a step this way adds to a solution's number.
    pub fn sign(self) -> i64 {
        if self == Self::Forward { 1 } else { -1 }
    }
}

/// The solutions of a position in solution order, or just the first of each family.
#[derive(Clone, Copy, Debug)]
pub struct Sequence {
    pub(super) root: Grid,
    pub(super) unique: bool,
}

impl Sequence {
    pub fn new(position: &Position) -> Result<Self> {
        Ok(Self { root: Grid::new(position)?, unique: false })
    }

    /// How many solutions the sequence has.
    pub fn total(&self, counter: Counter, monitor: &Monitor) -> Result<u128> {
        let solutions = counter.count_grid(&self.root, monitor)?;
        match self.unique {
            true => symmetric::families(self.root.size, solutions, monitor),
            false => Ok(solutions),
        }
    }

    /// A cursor just before the first solution, or just after the last.
    pub fn cursor(&self, direction: Direction) -> Cursor {
        Cursor::new(self.subtrees(direction))
    }

    pub(super) fn subtrees(&self, direction: Direction) -> Subtrees {
        Subtrees { pending: vec![self.root], direction, unique: self.unique }
    }
}

/// Unique solutions, and cursors that start in the middle.
impl Sequence {
    pub fn unique(size: usize) -> Result<Self> {
        crate::board::Limit::ORDERED.check(size)?;
        Ok(Self { root: Grid::empty(size), unique: true })
    }

    /// A cursor on `solution`, which must be one of the sequence.
    pub fn cursor_on(&self, solution: &Placement, direction: Direction) -> Cursor {
        Cursor::new(self.subtrees_beyond(solution, direction))
    }

    /// The subtrees that come after `solution` in `direction`.
    pub(super) fn subtrees_beyond(&self, solution: &Placement, direction: Direction) -> Subtrees {
        let mut subtrees = Subtrees { pending: Vec::new(), direction, unique: self.unique };
        let mut grid = self.root;
        for queen in solution.queens().filter(|queen| has_bit(self.root.open_rows, queen.row)) {
            let column = queen.column as u32;
            subtrees.push_children(&grid, queen.row, |other| match direction {
                Direction::Forward => other > column,
                Direction::Backward => other < column,
            });
            grid = grid.with(queen);
        }
        subtrees
    }
}

/// A depth-first search that stops short of the bottom and yields whole subtrees.
#[derive(Debug)]
pub(super) struct Subtrees {
    /// A stack of the subtrees that are still to be visited.
    pub pending: Vec<Grid>,
    direction: Direction,
    unique: bool,
}

impl Subtrees {
    /// The next grid that has at most `height` open rows.
    pub fn next(&mut self, height: usize, monitor: &Monitor) -> Result<Option<Grid>> {
        while let Some(grid) = self.pending.pop() {
            let Some(row) = grid.top_open_row().filter(|_| grid.open() > height) else {
                return Ok(Some(grid));
            };
            // Filling rows in order can take billions of tries to find that a large subtree has no
            // solution. The completion search may pick any line, and takes thousands.
            if grid.open() <= LISTING_ROWS || complete::is_possible(&grid, monitor)? {
                self.push_children(&grid, row, |_| true);
            }
        }
        Ok(None)
    }

    fn push_children(&mut self, grid: &Grid, row: usize, wanted: impl Fn(u32) -> bool) {
        let start = self.pending.len();
        let children = grid.children(row).filter(|child| wanted(child.column(row)));
        match self.unique {
            true => self.pending.extend(children.filter_map(unique::narrow)),
            false => self.pending.extend(children),
        }
        if self.direction == Direction::Forward {
            self.pending[start..].reverse();
        }
    }
}

/// Walks a [`Sequence`]. It holds one small subtree's solutions at a time.
#[derive(Debug)]
pub struct Cursor {
    subtrees: Subtrees,
    kernel: Kernel,
    /// The current subtree's solutions, packed; the next one is on top.
    batch: Vec<u64>,
    /// A bit for each row that is open in that subtree.
    batch_rows: u32,
    current: Placement,
}

impl Cursor {
    fn new(subtrees: Subtrees) -> Self {
        let current = Placement::new(Vec::new());
        Self { subtrees, kernel: Kernel::fastest(), batch: Vec::new(), batch_rows: 0, current }
    }

    /// Moves to the next solution and returns it.
    pub fn advance(&mut self, monitor: &Monitor) -> Result<Option<&Placement>> {
        loop {
            while let Some(digits) = self.batch.pop() {
                unpack(digits, self.batch_rows, &mut self.current.columns);
                if !self.subtrees.unique || unique::is_first_of_family(&self.current.columns) {
                    return Ok(Some(&self.current));
                }
            }
            let Some(grid) = self.subtrees.next(LISTING_ROWS, monitor)? else {
                return Ok(None);
            };
            self.kernel.list(&grid, &mut self.batch, monitor)?;
            if self.subtrees.direction == Direction::Forward {
                self.batch.reverse();
            }
            self.batch_rows = grid.open_rows;
            self.current.columns.clear();
            self.current.columns.extend(grid.columns());
        }
    }

    /// The next solution, as an owned value.
    pub fn into_next(mut self, monitor: &Monitor) -> Result<Option<Placement>> {
        Ok(self.advance(monitor)?.cloned())
    }
}
