//! Watch: a stepper driven by time.

use std::collections::VecDeque;
use std::time::Duration;

use super::action::WatchAction;
use super::lesson::{Comparison, Heat, Page};
use super::{Speed, cycle};
use crate::board::{Line, Placement, Position, Square};
use crate::search::construct::WrappedLine;
use crate::stepper::{Algorithm, Event, Settings, Stepper};

/// The most work that one tick does, a few milliseconds, so that keys never wait.
const TICK_BUDGET: u64 = 300_000;
/// Ticks come no more often than this unless steps are overdue.
const SHORTEST_WAIT: Duration = Duration::from_millis(4);
/// The most steps that are replayed in order to go on from a solution with true figures.
const REPLAY_BUDGET: u64 = 1_000_000;
/// Stepping back past this many solutions by hand takes thousands of key presses.
const SOLUTIONS_KEPT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Running,
    Paused,
    /// At full speed, then paused.
    ToSolution,
}

pub struct Watch {
    stepper: Stepper,
    settings: Settings,
    pub speed: Speed,
    pace: Pace,
    /// What is left of the rest at a solution.
    hold: Duration,
    steps_due: f64,
    /// The solutions that come before the step where this search was started.
    solutions_before: u128,
    latest_solutions: VecDeque<Placement>,
    pub heat: Heat,
    pub comparison: Comparison,
    /// `None` until a page of the lesson is asked for.
    pub page: Option<Page>,
}

impl Watch {
    pub fn new(
        position: &Position,
        algorithm: Algorithm,
        settings: Settings,
        speed: Speed,
    ) -> Self {
        let stepper = Stepper::with_settings(algorithm, position, settings)
            .or_else(|_| Stepper::with_settings(Algorithm::Rows, position, settings))
            .expect("rows takes every position that the screen does");
        Self {
            stepper,
            settings,
            speed,
            pace: Pace::Running,
            hold: Duration::ZERO,
            steps_due: 0.0,
            solutions_before: 0,
            latest_solutions: VecDeque::new(),
            heat: Heat::new(position.size()),
            comparison: Comparison::default(),
            page: None,
        }
    }

    /// The same settings on another position.
    pub fn on(&self, position: &Position) -> Self {
        Self {
            page: self.page,
            ..Self::new(position, self.stepper.algorithm(), self.settings, self.speed)
        }
    }

    pub fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn solutions_found(&self) -> u128 {
        self.solutions_before + u128::from(self.stepper.tally().solutions)
    }

    pub fn latest_solution(&self) -> Option<&Placement> {
        self.latest_solutions.back()
    }

    /// The line that is being drawn, if that is the algorithm.
    pub fn line(&self) -> Option<WrappedLine> {
        (self.stepper.algorithm() == Algorithm::Line)
            .then(|| self.settings.line(self.stepper.position().size()))
    }

    pub fn focus(&self) -> Square {
        let newest = self.stepper.queens().last().unwrap_or_default();
        match self.stepper.last_event() {
            Some(Event::Choose { line: Line::Row, index, .. }) => Square::new(index, newest.column),
            Some(Event::Choose { index, .. }) => Square::new(newest.row, index),
            event => event.and_then(Event::square).unwrap_or(newest),
        }
    }

    /// May have a remark to make.
    pub fn update(&mut self, action: WatchAction) -> Option<String> {
        let (algorithm, size) = (self.stepper.algorithm(), self.stepper.position().size());
        match action {
            WatchAction::TogglePause if self.stepper.is_finished() => {
                self.restart(algorithm, Pace::Running)
            }
            WatchAction::TogglePause if self.pace == Pace::Paused => self.set_pace(Pace::Running),
            WatchAction::TogglePause => self.set_pace(Pace::Paused),
            WatchAction::Forward => {
                self.set_pace(Pace::Paused);
                self.step();
            }
            WatchAction::Back => {
                self.set_pace(Pace::Paused);
                self.step_back();
            }
            WatchAction::RunToSolution => {
                self.set_pace(Pace::ToSolution);
                self.tick(Duration::ZERO);
            }
            WatchAction::Restart => self.restart(algorithm, self.pace_after_restart()),
            WatchAction::Faster => self.speed = self.speed.faster(),
            WatchAction::Slower => (self.speed, self.steps_due) = (self.speed.slower(), 0.0),
            WatchAction::CycleAlgorithm(by) => {
                let fits = |other: &Algorithm| other.accepts(self.stepper.position()).is_ok();
                let next = cycle(
                    &Algorithm::ALL.into_iter().filter(fits).collect::<Vec<_>>(),
                    algorithm,
                    by,
                );
                self.restart(next, self.pace_after_restart());
                return Some(format!("{next}: {}.", next.profile().summary));
            }
            WatchAction::CyclePage => {
                let pages = [
                    None,
                    Some(Page::Code),
                    Some(Page::Detail),
                    Some(Page::Heat),
                    Some(Page::Comparison),
                ];
                self.page = cycle(&pages, self.page, 1);
            }
            WatchAction::Slope(by) => self.redraw_line(Settings {
                slope: Some(self.settings.line(size).slope as i64 + by),
                ..self.settings
            }),
            WatchAction::Offset(by) => self.redraw_line(Settings {
                offset: self.settings.line(size).offset as i64 + by,
                ..self.settings
            }),
            WatchAction::Reseed => {
                self.settings.seed = self.settings.seed.wrapping_add(1);
                self.comparison = Comparison::default();
                self.restart(algorithm, self.pace_after_restart());
            }
        }
        None
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let running = elapsed.saturating_sub(self.hold);
        self.hold = self.hold.saturating_sub(elapsed);
        let budget = TICK_BUDGET / self.stepper.step_cost();
        let (steps, rate) = match (self.pace, self.speed.rate()) {
            (Pace::Paused, _) => return,
            (Pace::Running, Some(rate)) => {
                // A search that cannot keep up falls behind by a second at most.
                self.steps_due = (self.steps_due + running.as_secs_f64() * f64::from(rate))
                    .min(f64::from(rate) + 1.0);
                ((self.steps_due as u64).min(budget), Some(rate))
            }
            _ => (budget, None),
        };
        self.steps_due = (self.steps_due - steps as f64).max(0.0);
        for _ in 0..steps {
            match (self.step(), rate) {
                (None, _) => break,
                (Some(Event::Solution), _) if self.pace == Pace::ToSolution => {
                    return self.set_pace(Pace::Paused);
                }
                (Some(Event::Solution), Some(rate)) => return self.rest(rate),
                _ => {}
            }
        }
    }

    /// `None` if time makes no difference.
    pub fn next_step_in(&self) -> Option<Duration> {
        match (self.pace, self.speed.rate()) {
            _ if self.stepper.is_finished() => None,
            (Pace::Paused, _) => None,
            (Pace::Running, Some(rate)) if self.steps_due < 1.0 => Some(
                (self.hold + Duration::from_secs_f64((1.0 - self.steps_due) / f64::from(rate)))
                    .max(SHORTEST_WAIT),
            ),
            _ => Some(Duration::ZERO),
        }
    }

    pub fn resume(&mut self) {
        self.set_pace(Pace::Running);
    }

    pub fn restart(&mut self, algorithm: Algorithm, pace: Pace) {
        let fresh = Self::new(self.stepper.position(), algorithm, self.settings, self.speed);
        *self = Self {
            pace,
            page: self.page,
            comparison: std::mem::take(&mut self.comparison),
            ..fresh
        };
    }

    /// Goes on by rows from solution `number`. False if the figures have had to start from there.
    pub fn continue_from(&mut self, solution: &Placement, number: u128) -> bool {
        self.restart(Algorithm::Rows, Pace::Running);
        while self.solutions_found() < number
            && self.stepper.steps() < REPLAY_BUDGET
            && self.step().is_some()
        {}
        let has_caught_up = self.solutions_found() == number;
        if !has_caught_up {
            self.restart(Algorithm::Rows, Pace::Running);
            self.stepper = Stepper::resumed(self.stepper.position(), solution);
            self.solutions_before = number;
            self.latest_solutions.push_back(solution.clone());
        }
        self.rest(1);
        has_caught_up
    }

    pub fn settle(&mut self) {
        self.comparison.settle(self.stepper.position(), self.settings.seed);
    }

    fn set_pace(&mut self, pace: Pace) {
        (self.pace, self.hold, self.steps_due) = (pace, Duration::ZERO, 0.0);
    }

    /// Someone who has paused in order to step wants to stay paused.
    fn pace_after_restart(&self) -> Pace {
        if self.pace == Pace::Paused && !self.stepper.is_finished() {
            Pace::Paused
        } else {
            Pace::Running
        }
    }

    /// Lingers on a solution, less long the faster they come.
    fn rest(&mut self, rate: u32) {
        (self.hold, self.steps_due) =
            (Duration::from_millis(if rate <= 60 { 1_200 } else { 400 }), 0.0);
    }

    /// Shows the whole of the new line at once, so that keys can be held to compare slopes.
    fn redraw_line(&mut self, settings: Settings) {
        self.settings = settings;
        self.restart(Algorithm::Line, Pace::Paused);
        while self.step().is_some() {}
    }

    #[inline]
    fn step(&mut self) -> Option<Event> {
        let event = self.stepper.step()?;
        self.heat.add(event, 1);
        if event == Event::Solution {
            self.keep_solution();
        }
        Some(event)
    }

    fn keep_solution(&mut self) {
        self.latest_solutions.extend(self.stepper.solution());
        if self.latest_solutions.len() > SOLUTIONS_KEPT {
            self.latest_solutions.pop_front();
        }
    }

    fn step_back(&mut self) {
        let Some(event) = self.stepper.step_back() else { return };
        self.heat.add(event, -1);
        if event == Event::Solution {
            self.latest_solutions.pop_back();
        }
    }
}
