//! The steps that each algorithm takes to its first solution.

use std::sync::Arc;

use crate::app::jobs::{Activity, Job, Jobs};
use crate::board::{Limit, Position};
use crate::error::Result;
use crate::search::Monitor;
use crate::stepper::{Algorithm, Settings, Stepper};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Solved { steps: u64 },
    Failed,
    OverTheCap,
    Inapplicable,
}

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

    pub(super) fn poll(&mut self) {
        self.runs.iter_mut().for_each(Job::poll);
    }

    /// Lets it go on after it was cancelled.
    pub(super) fn resume(&mut self) {
        self.runs.pop_if(|run| run.can_start());
    }

    pub(super) fn start_next(&mut self, position: &Arc<Position>, seed: u64, jobs: &mut Jobs) {
        while self.runs.last().is_none_or(|run| run.answer().is_some())
            && let Some(&algorithm) = Algorithm::ALL.get(self.runs.len())
        {
            let shared = Arc::clone(position);
            let search = move |monitor: &Monitor| finish(algorithm, &shared, seed, monitor);
            // On a large board, even setting an algorithm up is too much for a frame.
            self.runs.push(match Limit::ORDERED.allows(position.size()) {
                true => jobs.start(Activity::Comparing, search),
                false => jobs.spawn(Activity::Comparing, search),
            });
        }
    }
}

fn finish(
    algorithm: Algorithm,
    position: &Arc<Position>,
    seed: u64,
    monitor: &Monitor,
) -> Result<Finish> {
    let settings = Settings { seed, ..Settings::default() };
    let Ok(mut stepper) = Stepper::with_settings(algorithm, position, settings) else {
        return Ok(Finish::Inapplicable);
    };
    let solution = stepper.run_to_solution(Comparison::cap(position.size()), monitor)?;
    Ok(match solution {
        Some(_) => Finish::Solved { steps: stepper.steps() },
        None if stepper.is_finished() => Finish::Failed,
        None => Finish::OverTheCap,
    })
}
