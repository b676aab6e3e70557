//! The latest solutions that a watched search has found.
//!
//! A search keeps no history and can leap to any step, so after a leap a copy of it goes back and
//! finds them again. They are thus the same however the step was reached.

use crate::app::jobs::{Activity, Job, Jobs};
use crate::board::Placement;
use crate::error::Result;
use crate::explore::{Goal, Navigator};
use crate::search::Monitor;

/// Solutions in the order of their finding, each with its number in that order.
type Solutions = Vec<(u128, Placement)>;

#[derive(Default)]
pub struct Found {
    solutions: Solutions,
    /// The number of the last solution, and how many were wanted, when they were last sought.
    sought: (u128, usize),
    search: Job<Solutions>,
}

impl Found {
    /// Those that a search has come to by now.
    pub fn up_to(&self, search: &Navigator) -> &[(u128, Placement)] {
        let last = search.solutions_found();
        &self.solutions[..self.solutions.partition_point(|&(number, _)| number <= last)]
    }

    /// Catches up with a search, and keeps at most `most` of its solutions.
    pub fn follow(&mut self, search: &Navigator, most: usize, jobs: &mut Jobs) {
        let last = search.solutions_found();
        let sought = std::mem::replace(&mut self.sought, (last, most));
        let is_the_next = (sought.0 + 1, sought.1) == (last, most) && self.search.is_idle();
        if is_the_next && let Some(solution) = search.stepper().solution() {
            self.solutions.push((last, solution));
            self.solutions.drain(..self.solutions.len().saturating_sub(most));
        } else if sought != (last, most) {
            let search = search.clone();
            self.search =
                jobs.start(Activity::Sketching, move |monitor| latest(&search, most, monitor));
        }
        if let Some(solutions) = self.search.take() {
            self.solutions = solutions;
        }
    }
}

fn latest(search: &Navigator, most: usize, monitor: &Monitor) -> Result<Solutions> {
    let last = search.solutions_found();
    let first = (last + 1).saturating_sub(most as u128).max(search.origin().unwrap_or(1));
    let (mut scout, mut solutions) = (search.clone(), Vec::new());
    for number in first..=last {
        scout.go_to(Goal::Solution(number), monitor)?;
        solutions.extend(scout.stepper().solution().map(|solution| (number, solution)));
    }
    Ok(solutions)
}
