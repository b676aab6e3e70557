//! Finds a solution by its number, and the reverse, by counting subtrees instead of walking them.

use std::fmt;

use super::count::{KERNEL_ROWS, NO_SHARE, Workers};
use super::grid::Grid;
use super::ordered::Subtrees;
use super::{Counter, Direction, Monitor, Sequence};
use crate::board::{Placement, Position, Symmetry};
use crate::error::Result;
use crate::text::commas;

/// Each round skips whole subtrees that have this many open rows. Descending a few rows at a time
/// leaves each round hundreds of subtrees to count instead of millions.
const HEIGHTS: [usize; 4] = [KERNEL_ROWS, 11, 7, 0];
/// The most subtrees that are counted together, on all cores.
const LARGEST_GROUP: usize = 128;
const SOLUTIONS_BETWEEN_REPORTS: u128 = 1_024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookup {
    Found(Placement),
    PastTheEnd { total: u128 },
}

/// A solution's place among all the solutions of its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers {
    pub solution: u128,
    pub total: u128,
    /// Its family's number among the unique solutions.
    pub family: u128,
}

impl Numbers {
    pub fn of(solution: &Placement, monitor: &Monitor) -> Result<Self> {
        let all = Sequence::new(&Position::empty(solution.size()))?;
        Ok(Self {
            total: all.total(Counter::default(), monitor)?,
            solution: all.number_of(solution, monitor)?,
            family: Sequence::unique(solution.size())?
                .number_of(&solution.first_of_family(), monitor)?,
        })
    }
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [solution, total, family] = [self.solution, self.total, self.family].map(commas);
        write!(f, "solution {solution} of {total}, family {family}")
    }
}

impl Sequence {
    /// The solution with this number, counted from 1.
    pub fn solution(&self, number: u128, monitor: &Monitor) -> Result<Lookup> {
        let (mut direction, mut number) = (Direction::Forward, number);
        if self.is_worth_a_total(number) {
            let total = self.total(Counter::default(), monitor)?;
            if number > total {
                return Ok(Lookup::PastTheEnd { total });
            }
            if number > total / 2 && !self.unique {
                (direction, number) = (Direction::Backward, total + 1 - number);
            }
        }
        if self.unique {
            return self.walk_to(number, monitor);
        }
        Counter::default().with_workers(self.root.open(), monitor, |workers| {
            self.skip_to(number, direction, workers, monitor)
        })
    }

    /// The number of `solution`, which must be one of the sequence.
    pub fn number_of(&self, solution: &Placement, monitor: &Monitor) -> Result<u128> {
        if self.unique {
            let (mut cursor, mut number) = (self.cursor_on(solution, Direction::Backward), 1);
            while cursor.advance(monitor)?.is_some() {
                number += 1;
            }
            return Ok(number);
        }
        let count_beyond = |direction| {
            let subtrees = self.subtrees_beyond(solution, direction).pending;
            monitor.report(0.0);
            Counter::default().with_workers(self.root.open(), monitor, |workers| {
                workers.sum(&subtrees, 1.0, monitor)
            })
        };
        // An empty board's total is cheap, so a late solution is counted from the end.
        let is_nearer_the_end = solution.columns[0] as usize > self.root.size / 2;
        if self.root.is_empty() && is_nearer_the_end {
            Ok(self.total(Counter::default(), monitor)? - count_beyond(Direction::Forward)?)
        } else {
            Ok(count_beyond(Direction::Backward)? + 1)
        }
    }

    /// The total of an empty board costs as much as skipping a tenth of its solutions, and lets
    /// the second half be reached from the end. That pays from about a third of the way in.
    ///
    /// The total is not known yet, but Simkin's estimate (0.143 N)^N is about 1/30 of it on these
    /// boards. So a third of the way is about ten such estimates.
    fn is_worth_a_total(&self, number: u128) -> bool {
        const SIMKINS_CONSTANT: f64 = 0.143;
        const ESTIMATES_TO_SKIP: f64 = 10.0;
        let size = self.root.size as f64;
        let solutions_each = if self.unique { Symmetry::ALL.len() } else { 1 };
        let solutions_to_skip = number as f64 * solutions_each as f64;
        let estimate = (SIMKINS_CONSTANT * size).powf(size);
        self.root.is_empty() && solutions_to_skip > ESTIMATES_TO_SKIP * estimate
    }

    /// Skips whole subtrees up to the one that holds the solution, and repeats that inside it with
    /// smaller subtrees. The last subtree has no open row, and is the solution.
    fn skip_to(
        self,
        number: u128,
        direction: Direction,
        workers: Workers,
        monitor: &Monitor,
    ) -> Result<Lookup> {
        let mut skipper = Skipper { number, passed: 0, workers, monitor };
        let mut root = self.root;
        for height in HEIGHTS {
            match skipper.subtree_holding_it(Self { root, ..self }.subtrees(direction), height)? {
                Some(subtree) => root = subtree,
                None => return Ok(Lookup::PastTheEnd { total: skipper.passed }),
            }
        }
        Ok(Lookup::Found(Placement::new(root.columns().collect())))
    }

    /// Visits every solution, since only a whole one shows whether it is first in its family.
    fn walk_to(&self, number: u128, monitor: &Monitor) -> Result<Lookup> {
        let (mut cursor, mut passed) = (self.cursor(Direction::Forward), 0);
        while let Some(solution) = cursor.advance(monitor)? {
            passed += 1;
            if passed >= number {
                return Ok(Lookup::Found(solution.clone()));
            }
            if passed % SOLUTIONS_BETWEEN_REPORTS == 0 {
                monitor.report(passed as f64 / number as f64);
            }
        }
        Ok(Lookup::PastTheEnd { total: passed })
    }
}

/// Passes over solutions on the way to the one with some number.
struct Skipper<'a> {
    number: u128,
    passed: u128,
    workers: Workers,
    monitor: &'a Monitor,
}

impl Skipper<'_> {
    /// Skips subtrees of a height, and returns the one that holds the solution, if any does.
    fn subtree_holding_it(
        &mut self,
        mut subtrees: Subtrees,
        height: usize,
    ) -> Result<Option<Grid>> {
        // Groups start small, so that finding an early solution counts few subtrees beyond it.
        let mut group_size = 1;
        loop {
            let group = std::iter::from_fn(|| subtrees.next(height, self.monitor).transpose());
            let group: Vec<Grid> = group.take(group_size).collect::<Result<_>>()?;
            if group.is_empty() {
                return Ok(None);
            }
            let counts = self.workers.each(&group, NO_SHARE, self.monitor)?;
            for (grid, count) in group.into_iter().zip(counts) {
                if self.passed + count >= self.number {
                    return Ok(Some(grid));
                }
                self.passed += count;
            }
            self.monitor.report(self.passed as f64 / self.number as f64);
            group_size = (group_size + 1).min(LARGEST_GROUP);
        }
    }
}
