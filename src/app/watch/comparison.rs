//! The moves that each algorithm takes to its first solution.

use std::sync::Arc;

use crate::app::jobs::{Activity, Job, Jobs};
use crate::board::Position;
use crate::error::Result;
use crate::explore::{Score, Terms, Trial};
use crate::search::Monitor;
use crate::stepper::{Algorithm, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Scored(Score),
    /// The algorithm does not take this position.
    Inapplicable,
}

#[derive(Default)]
pub struct Comparison {
    /// In the order of [`Algorithm::ALL`]. One runs at a time.
    trials: Vec<Job<Finish>>,
}

impl Comparison {
    pub fn results(&self) -> impl Iterator<Item = (Algorithm, Option<Finish>)> {
        Algorithm::ALL.into_iter().enumerate().map(|(index, algorithm)| {
            (algorithm, self.trials.get(index).and_then(Job::answer).copied())
        })
    }

    pub(super) fn poll(&mut self) {
        self.trials.iter_mut().for_each(Job::poll);
    }

    /// Lets it go on after it was cancelled.
    pub(super) fn resume(&mut self) {
        self.trials.pop_if(|trial| trial.can_start());
    }

    /// Starts the next algorithm once the one before it has its answer.
    pub(super) fn start_next(
        &mut self,
        position: &Arc<Position>,
        settings: &Settings,
        jobs: &mut Jobs,
    ) {
        while self.trials.last().is_none_or(|trial| trial.answer().is_some())
            && let Some(&algorithm) = Algorithm::ALL.get(self.trials.len())
        {
            let terms = Terms::for_size(position.size());
            let trial = Trial {
                algorithm,
                position: Arc::clone(position),
                settings: settings.clone(),
                terms,
            };
            self.trials
                .push(jobs.start(Activity::Comparing, move |monitor| finish(&trial, monitor)));
        }
    }
}

fn finish(trial: &Trial, monitor: &Monitor) -> Result<Finish> {
    if trial.algorithm.info().check(&trial.position).is_err() {
        return Ok(Finish::Inapplicable);
    }
    let mut total = Score::default();
    for nth in 0..trial.runs() {
        total = total + trial.run(nth, monitor)?;
    }
    Ok(Finish::Scored(total))
}
