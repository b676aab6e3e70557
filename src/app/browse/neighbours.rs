//! The solutions on either side of the one on show, which the thumbnails are drawn from.
//!
//! Only about a page of them is kept on each side, however many solutions there are. They are found
//! in batches by a background job, so they fill in and no key waits for them.

use std::collections::VecDeque;

use super::seek::{Rank, Source};
use crate::app::jobs::{Activity, Job, Jobs};
use crate::board::Placement;
use crate::search::Direction;

/// The first batch is small, so that it comes soon. Each of the next is as large as all before it.
const FIRST_BATCH: usize = 4;

/// Solutions that lie beyond one end of the known ones, nearest first.
struct Batch {
    direction: Direction,
    solutions: Vec<Placement>,
    /// Whether the series has no more in that direction.
    is_last: bool,
}

/// Consecutive solutions of a series. Each has a place, which stays the same as more are found.
#[derive(Default)]
pub struct Neighbours {
    known: VecDeque<Placement>,
    /// The places of the first known solution, and of the one on show.
    first: i64,
    current: i64,
    /// Whether the known ones begin, and end, where the series does.
    has_first: bool,
    has_last: bool,
    search: Job<Batch>,
}

impl Neighbours {
    pub fn current(&self) -> i64 {
        self.current
    }

    pub fn at(&self, place: i64) -> Option<&Placement> {
        self.known.get(usize::try_from(place.checked_sub(self.first)?).ok()?)
    }

    /// Moves to a solution. If it is not among the known ones, they are of no more use.
    pub fn move_to(&mut self, solution: Placement) {
        match self.known.iter().position(|known| *known == solution) {
            Some(index) => self.current = self.first + index as i64,
            None => *self = Self { known: [solution].into(), ..Self::default() },
        }
    }

    /// Takes in what has been found, and goes on until `reach` are known on each side. `rank` is
    /// that of the solution on show.
    pub fn settle(&mut self, source: &Source, rank: Rank, reach: usize, jobs: &mut Jobs) {
        loop {
            if let Some(batch) = self.search.take() {
                self.add(batch, reach);
            }
            let Some((direction, known)) = self.shorter_side().filter(|&(_, known)| known < reach)
            else {
                return;
            };
            let place = self.current + direction.sign() * known as i64;
            let Some(from) = self.at(place).filter(|_| self.search.is_idle()).cloned() else {
                return;
            };
            let (source, rank) = (source.clone(), rank.moved(place - self.current));
            let wanted = self.known.len().max(FIRST_BATCH).min(reach);
            self.search = jobs.start(Activity::Sketching, move |monitor| {
                let solutions = source.beyond(&from, rank, direction, wanted, monitor)?;
                Ok(Batch { direction, is_last: solutions.len() < wanted, solutions })
            });
        }
    }

    /// Of the sides on which there are more to find, the one with fewer known, and their number.
    fn shorter_side(&self) -> Option<(Direction, usize)> {
        let before = (self.current - self.first) as usize;
        let after = self.known.len().checked_sub(before + 1)?;
        let ahead = (!self.has_last).then_some((Direction::Forward, after));
        let behind = (!self.has_first).then_some((Direction::Backward, before));
        ahead.into_iter().chain(behind).min_by_key(|&(_, known)| known)
    }

    /// Adds a batch at its end, and drops from the other end what has fallen far out of reach.
    fn add(&mut self, Batch { direction, solutions, is_last }: Batch, reach: usize) {
        let kept = 2 * reach as i64;
        if direction == Direction::Forward {
            self.known.extend(solutions);
            self.has_last = is_last;
            while self.current - self.first > kept {
                self.known.pop_front();
                (self.first, self.has_first) = (self.first + 1, false);
            }
        } else {
            self.first -= solutions.len() as i64;
            solutions.into_iter().for_each(|solution| self.known.push_front(solution));
            self.has_first = is_last;
            while self.at(self.current + kept + 1).is_some() {
                self.known.pop_back();
                self.has_last = false;
            }
        }
    }
}
