//! What the lesson beside Watch knows: where tries went, the search tree, and how algorithms compare.

use super::job::Job;
use crate::board::{Limit, Position, Square};
use crate::error::Result;
use crate::search::{Monitor, complete};
use crate::stepper::{Algorithm, Branch, Event, Fork, Stepper};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Code,
    /// The search tree, or what the algorithm has in its place.
    Detail,
    Heat,
    Comparison,
}

/// How often each square has been tried.
pub struct Heat {
    size: usize,
    tries: Vec<u64>,
}

impl Heat {
    pub fn new(size: usize) -> Self {
        Self { size, tries: vec![0; size * size] }
    }

    #[inline]
    pub fn add(&mut self, event: Event, times: i64) {
        if let Some(square) = event.tried() {
            let tries = &mut self.tries[square.index(self.size)];
            *tries = tries.wrapping_add_signed(times);
        }
    }

    /// The board cut into `side` × `side` cells, row by row, each with the tries of its busiest square.
    pub fn shrunk(&self, side: usize) -> Vec<u64> {
        let mut cells = vec![0; side * side];
        for (index, &tries) in self.tries.iter().enumerate().filter(|&(_, &tries)| tries > 0) {
            let [row, column] =
                [index / self.size, index % self.size].map(|at| at * side / self.size);
            let cell = &mut cells[Square::new(row, column).index(side)];
            *cell = tries.max(*cell);
        }
        cells
    }
}

/// What became of a branch of the search tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Rejected,
    DeadEnd,
    Solutions,
    /// Explored, and too large to look through again just to draw it.
    Explored,
    Current,
    Untried,
}

/// The fate of a branch of the fork at `depth`.
///
/// The stepper keeps no history. But an explored branch has yielded solutions exactly if the
/// position at its root has any, and the completion search tells that in microseconds.
pub fn fate(
    position: &Position,
    forks: &[Fork],
    depth: usize,
    (square, branch): (Square, Branch),
    has_found_any: bool,
) -> Fate {
    const BUDGET: u64 = 20_000;
    match branch {
        Branch::Rejected => Fate::Rejected,
        Branch::Current => Fate::Current,
        Branch::Untried => Fate::Untried,
        Branch::Explored if !has_found_any => Fate::DeadEnd,
        Branch::Explored => {
            let path = forks[..depth].iter().filter_map(|fork| fork.branches.get(fork.passed()));
            let root = position.clone().with_queens(path.map(|&(queen, _)| queen).chain([square]));
            match root.ok().and_then(|root| complete::is_possible_within(&root, BUDGET)) {
                Some(true) => Fate::Solutions,
                Some(false) => Fate::DeadEnd,
                None => Fate::Explored,
            }
        }
    }
}

/// The share of the tree that lies behind the path, taking the branches of a fork as equal.
pub fn share_explored(forks: &[Fork]) -> f64 {
    forks.iter().rev().fold(0.0, |below, fork| match fork.branches.len() {
        0 => 1.0,
        branches => (fork.passed() as f64 + below) / branches as f64,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Solved { steps: u64 },
    Failed,
    OverTheCap,
    Inapplicable,
}

/// The steps that each algorithm takes to its first solution.
#[derive(Default)]
pub struct Comparison {
    /// In the order of [`Algorithm::ALL`]. One runs at a time.
    runs: Vec<Job<Finish>>,
}

impl Comparison {
    /// Steps on a large board take longer, and the searches by rows get nowhere in any case.
    pub fn cap(size: usize) -> u64 {
        if Limit::ORDERED.allows(size) { 10_000_000 } else { 100_000 }
    }

    pub fn results(&self) -> impl Iterator<Item = (Algorithm, Option<Finish>)> {
        Algorithm::ALL.into_iter().enumerate().map(|(index, algorithm)| {
            (algorithm, self.runs.get(index).and_then(Job::answer).copied())
        })
    }

    pub fn is_busy(&self) -> bool {
        self.runs.last().is_some_and(Job::is_running)
    }

    pub fn poll(&mut self) {
        self.runs.iter_mut().for_each(Job::poll);
    }

    pub(super) fn settle(&mut self, position: &Position, seed: u64) {
        self.poll();
        while let Some(&algorithm) = Algorithm::ALL.get(self.runs.len()).filter(|_| !self.is_busy())
        {
            let position = position.clone();
            let start =
                if Limit::ORDERED.allows(position.size()) { Job::start } else { Job::spawn };
            self.runs
                .push(start(move |monitor: &Monitor| race(algorithm, &position, seed, monitor)));
        }
    }
}

fn race(algorithm: Algorithm, position: &Position, seed: u64, monitor: &Monitor) -> Result<Finish> {
    let Ok(mut stepper) = Stepper::new(algorithm, position, seed) else {
        return Ok(Finish::Inapplicable);
    };
    let solution = stepper.run_to_solution(Comparison::cap(position.size()), monitor)?;
    let steps = stepper.steps();
    Ok(match solution {
        Some(_) => Finish::Solved { steps },
        None if stepper.is_finished() => Finish::Failed,
        None => Finish::OverTheCap,
    })
}
