//! The goals that a watched search has been sent to, and the job that seeks the first of them.

use std::collections::VecDeque;

use crate::app::jobs::{Activity, Job, Jobs};
use crate::error::Result;
use crate::explore::Goal;
use crate::search::Monitor;

/// `T` is the state of the search at a goal.
pub struct SeekQueue<T> {
    /// It works on a copy of the search, so that it can be cancelled.
    job: Job<T>,
    /// Where to go after that, in order.
    goals: VecDeque<Goal>,
}

/// What the owner of the queue has to do next.
pub enum Next<T> {
    /// Take in the result of a seek.
    Ended(T),
    /// Start to seek a goal.
    Due(Goal),
}

impl<T: Send + 'static> SeekQueue<T> {
    pub fn new() -> Self {
        Self { job: Job::Idle, goals: VecDeque::new() }
    }

    pub fn is_under_way(&self) -> bool {
        self.job.is_running()
    }

    /// A goal that does not depend on where the search is replaces all that came before it.
    pub fn add(&mut self, goal: Goal) {
        if matches!(goal, Goal::Step(_) | Goal::Move(_) | Goal::Solution(_) | Goal::End) {
            self.clear();
        }
        match (self.goals.back_mut(), goal) {
            // A held key must not queue up work.
            (Some(Goal::Steps(owed)), Goal::Steps(more)) => *owed += more,
            _ => self.goals.push_back(goal),
        }
    }

    pub fn clear(&mut self) {
        *self = Self::new();
    }

    pub fn start(&mut self, jobs: &mut Jobs, job: impl Fn(&Monitor) -> Result<T> + Send + 'static) {
        debug_assert!(!self.is_under_way());
        self.job = jobs.start(Activity::Seeking, job);
    }

    /// `None` while a seek is under way, and when there is nowhere left to go.
    pub fn next(&mut self) -> Option<Next<T>> {
        if let Some(end) = self.job.take() {
            return Some(Next::Ended(end));
        }
        if self.job.take_cancellation() {
            // The later goals were meant to start from where that seek would have ended.
            self.goals.clear();
        }
        if self.is_under_way() { None } else { self.goals.pop_front().map(Next::Due) }
    }
}
