//! Takes a search to any of its steps, by passing over whole subtrees where it can.
//!
//! Going forward, a subtree that ends before the goal is counted instead of stepped through.
//! Going back, the trail already has its totals. So only the subtree that holds the goal is ever
//! entered, and the state on arrival is the very one that single steps would have given.

use std::sync::Arc;

use super::trail::{Branch, Trail};
use crate::board::{Placement, Position};
use crate::error::Result;
use crate::search::Monitor;
use crate::stepper::{Event, Stepper, Tally};

/// A monitor is shared between threads, so work is reported to it in batches of this size.
const WORK_BETWEEN_CHECKS: u64 = 2_048;

/// Where to go. A goal past the end of the search leads to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Step(u64),
    /// This many steps from the current one.
    Steps(i64),
    /// The step at which the search finds its solution with this number, from 1.
    Solution(u128),
    /// Just after this many moves, or the first solution if that needs no more.
    Move(u64),
    /// The next solution, or a wrong move if one comes first.
    NextSolution,
    PreviousSolution,
    NextDeadEnd,
    PreviousDeadEnd,
    /// From a placement, the first placement below it.
    FirstChild,
    /// From a placement, the first placement after its subtree.
    NextBranch,
    End,
}

impl Goal {
    /// So many moves that [`Goal::Move`] ends only at the first solution, or at the end.
    pub const ALL_MOVES: u64 = u64::MAX;
}

/// A solution at which a search was begun, because stepping to it would have taken too long.
#[derive(Debug)]
struct Origin {
    solution: Placement,
    number: u128,
}

/// A stepper, with the totals that let it leap through its search.
#[derive(Clone, Debug)]
pub struct Navigator {
    stepper: Stepper,
    /// `None` for an algorithm that walks no tree.
    trail: Option<Trail>,
    origin: Option<Arc<Origin>>,
}

impl Navigator {
    /// The stepper has not yet taken a step.
    pub fn new(stepper: Stepper) -> Self {
        debug_assert_eq!(stepper.steps(), 0);
        let trail = stepper.has_tree().then(Trail::default);
        Self { stepper, trail, origin: None }
    }

    /// A search by rows that has just found solution `number`. Its steps count from there.
    pub fn resumed(position: &Arc<Position>, solution: Placement, number: u128) -> Self {
        let stepper = Stepper::resumed(position, &solution);
        let mut trail = Trail::default();
        for queen in stepper.queens().skip(position.queens().len()) {
            trail.record(Event::Place(queen), Tally::default());
        }
        Self { stepper, trail: Some(trail), origin: Some(Arc::new(Origin { solution, number })) }
    }

    pub fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    pub(super) fn trail(&self) -> Option<&Trail> {
        self.trail.as_ref()
    }

    pub fn has_tree(&self) -> bool {
        self.trail.is_some()
    }

    /// Every finished subtree that hangs from the current path, oldest and highest first.
    pub fn branches(&self) -> &[Branch] {
        self.trail.as_ref().map_or(&[], Trail::finished)
    }

    /// The number of the solution that steps count from, if they do not count from the start.
    pub fn origin(&self) -> Option<u128> {
        self.origin.as_ref().map(|origin| origin.number)
    }

    pub fn solutions_found(&self) -> u128 {
        self.origin().unwrap_or(0) + u128::from(self.stepper.tally().solutions)
    }

    pub fn is_at_dead_end(&self) -> bool {
        self.stepper.solver().is_dead_end()
    }

    /// Takes one step, unless the search is over.
    #[inline]
    pub fn step(&mut self, monitor: &Monitor) -> Result<Option<Event>> {
        let Some(trail) = &mut self.trail else { return self.stepper.try_step(monitor) };
        let event = self.stepper.step();
        if let Some(event @ (Event::Place(_) | Event::Withdraw(_))) = event {
            trail.record(event, self.stepper.tally());
        }
        Ok(event)
    }

    /// Goes to `goal`. It stays where it is if there is no such child, branch, or earlier solution
    /// or dead end. If the monitor stops it first, it is left at some step on the way.
    pub fn go_to(&mut self, goal: Goal, monitor: &Monitor) -> Result<()> {
        match goal {
            Goal::Step(step) => {
                self.go_back_while(|tally| tally.steps > step, monitor)?;
                self.go_on_to(step, |tally| tally.steps, monitor)
            }
            Goal::Steps(by) => {
                let step = self.stepper.steps().saturating_add_signed(by);
                self.go_to(Goal::Step(step), monitor)
            }
            Goal::Solution(number) => self.go_to_solution(number, monitor),
            Goal::Move(moves) => self.go_to_move(moves, monitor),
            Goal::NextSolution => self.go_on_to_solution(monitor),
            Goal::PreviousSolution => self.go_back_to_solution(monitor),
            Goal::NextDeadEnd => self.go_on_to_dead_end(monitor),
            Goal::PreviousDeadEnd => self.go_back_to_dead_end(monitor),
            Goal::FirstChild => self.go_to_first_child(monitor),
            Goal::NextBranch => self.go_to_next_branch(monitor),
            Goal::End => self.go_on(|_| false, Self::share_behind, monitor),
        }
    }

    fn go_to_solution(&mut self, number: u128, monitor: &Monitor) -> Result<()> {
        let since_origin = number.saturating_sub(self.origin().unwrap_or(0));
        let wanted = u64::try_from(since_origin).unwrap_or(u64::MAX);
        self.go_back_while(|tally| tally.solutions >= wanted, monitor)?;
        self.go_on_to(wanted, |tally| tally.solutions, monitor)
    }

    fn go_to_move(&mut self, moves: u64, monitor: &Monitor) -> Result<()> {
        self.go_back_while(|tally| tally.moves() >= moves, monitor)?;
        // There is no telling how far off a first solution is.
        let progress = |navigator: &Self| match moves {
            Goal::ALL_MOVES => 0.0,
            _ => navigator.stepper.tally().moves() as f64 / moves as f64,
        };
        self.go_on(|tally| tally.moves() >= moves || tally.solutions > 0, progress, monitor)?;
        // Scattering the queens and announcing a solution do not count as moves, so those steps
        // are taken together with the move beside them.
        if self.stepper.steps() == 0 && self.stepper.info().is_local() {
            self.step(monitor)?;
        }
        if self.stepper.is_about_to_solve() {
            self.step(monitor)?;
        }
        Ok(())
    }

    fn go_on_to_solution(&mut self, monitor: &Monitor) -> Result<()> {
        let start = self.stepper.tally();
        let last = self.stepper.wrong_step().filter(|&step| step > start.steps).unwrap_or(u64::MAX);
        self.go_on(
            |tally| tally.solutions > start.solutions || tally.steps >= last,
            |_| 0.0,
            monitor,
        )
    }

    fn go_back_to_solution(&mut self, monitor: &Monitor) -> Result<()> {
        let is_at_solution = self.stepper.last_event() == Some(Event::Solution);
        match self.solutions_found() - u128::from(is_at_solution) {
            0 => Ok(()),
            number => self.go_to_solution(number, monitor),
        }
    }

    fn go_on_to_dead_end(&mut self, monitor: &Monitor) -> Result<()> {
        while self.step(monitor)?.is_some() && !self.is_at_dead_end() {
            monitor.spend(self.stepper.step_cost())?;
        }
        Ok(())
    }

    /// Looks back with a bare stepper first, since that has no totals to count again.
    fn go_back_to_dead_end(&mut self, monitor: &Monitor) -> Result<()> {
        let mut scout = self.stepper.clone();
        while scout.try_step_back(monitor)?.is_some() {
            if scout.solver().is_dead_end() {
                return self.go_to(Goal::Step(scout.steps()), monitor);
            }
        }
        Ok(())
    }

    /// A copy goes ahead, so that this one stays where it is if there is no child.
    fn go_to_first_child(&mut self, monitor: &Monitor) -> Result<()> {
        let mut scout = self.clone();
        let changes_board = |event| matches!(event, Event::Place(_) | Event::Withdraw(_));
        if let Some(Event::Place(_)) = scout.step_until(changes_board, monitor)? {
            *self = scout;
        }
        Ok(())
    }

    fn go_to_next_branch(&mut self, monitor: &Monitor) -> Result<()> {
        let mut scout = self.clone();
        scout.leave_subtree(monitor)?;
        if scout.step_until(|event| matches!(event, Event::Place(_)), monitor)?.is_some() {
            *self = scout;
        }
        Ok(())
    }

    /// Steps on to the next event that is wanted. `None` if the search ends first.
    fn step_until(
        &mut self,
        is_wanted: fn(Event) -> bool,
        monitor: &Monitor,
    ) -> Result<Option<Event>> {
        while let Some(event) = self.step(monitor)? {
            monitor.spend(self.stepper.step_cost())?;
            if is_wanted(event) {
                return Ok(Some(event));
            }
        }
        Ok(None)
    }

    /// Goes on until the newest queen has been withdrawn, or with no queen placed, to the end.
    pub(super) fn leave_subtree(&mut self, monitor: &Monitor) -> Result<()> {
        let start = self.stepper.tally();
        let is_withdrawn = |now: Tally| now.withdrawn - start.withdrawn > now.placed - start.placed;
        self.go_on(is_withdrawn, Self::share_behind, monitor)
    }

    /// Goes on until a figure of the tally has reached `target`.
    fn go_on_to(&mut self, target: u64, figure: fn(Tally) -> u64, monitor: &Monitor) -> Result<()> {
        let start = figure(self.stepper.tally());
        let progress = |navigator: &Self| {
            (figure(navigator.stepper.tally()) - start) as f64 / (target - start) as f64
        };
        self.go_on(|tally| figure(tally) >= target, progress, monitor)
    }

    /// Goes on to the first step whose tally `has_arrived`. Once that is true it must stay so for
    /// the rest of the current subtree, since only the tally at a subtree's end is looked at.
    fn go_on(
        &mut self,
        has_arrived: impl Fn(Tally) -> bool,
        progress: impl Fn(&Self) -> f64,
        monitor: &Monitor,
    ) -> Result<()> {
        self.go_on_noting_solutions(has_arrived, progress, |_| {}, monitor)
    }

    /// Like [`go_on`](Self::go_on), and tells `on_solution` the step of each solution on the way.
    pub(super) fn go_on_noting_solutions(
        &mut self,
        has_arrived: impl Fn(Tally) -> bool,
        progress: impl Fn(&Self) -> f64,
        mut on_solution: impl FnMut(u64),
        monitor: &Monitor,
    ) -> Result<()> {
        let step_cost = self.stepper.step_cost();
        let mut work = 0;
        let mut solution_steps = Vec::new();
        while !has_arrived(self.stepper.tally()) {
            if work >= WORK_BETWEEN_CHECKS {
                monitor.report(progress(self));
                monitor.spend(std::mem::take(&mut work))?;
            }
            let Some(event) = self.step(monitor)? else { break };
            work += step_cost;
            let tally = self.stepper.tally();
            if event == Event::Solution {
                on_solution(tally.steps);
            } else if matches!(event, Event::Place(_)) && !has_arrived(tally) {
                let Some(subtree) = self.count_subtree(&mut solution_steps) else { continue };
                work += subtree.placed + self.stepper.position().size() as u64;
                if !has_arrived(tally + subtree) {
                    solution_steps.iter().for_each(|step| on_solution(tally.steps + step));
                    // The trail lacks this subtree's children, so its queen is withdrawn at once.
                    self.stepper.skip_subtree(subtree);
                    self.step(monitor)?;
                }
            }
        }
        // The goal has been reached, so running out of budget just now is no failure.
        let _ = monitor.spend(work);
        Ok(())
    }

    /// The events below the newest queen, if they are quick to count. `solution_steps` then holds
    /// the steps of the solutions among them, counted from the queen's own.
    fn count_subtree(&self, solution_steps: &mut Vec<u64>) -> Option<Tally> {
        solution_steps.clear();
        self.stepper.solver().count_subtree(solution_steps)
    }

    /// Goes back at least until the tally is no longer `is_past`, and perhaps further.
    fn go_back_while(&mut self, is_past: impl Fn(Tally) -> bool, monitor: &Monitor) -> Result<()> {
        while self.stepper.steps() > 0 && is_past(self.stepper.tally()) {
            let undone = self.stepper.try_step_back(monitor)?;
            match (undone, &mut self.trail) {
                (Some(Event::Place(_)), Some(trail)) => trail.unplace(),
                (Some(Event::Withdraw(_)), Some(trail)) => {
                    // The totals inside the subtree are gone, so it is entered from its start.
                    trail.reopen();
                    let placed = trail.path().last().map(|newest| newest.placed);
                    self.rewind_to(placed.unwrap_or_default());
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Goes back to just after the newest queen was placed, when the tally was `placed`.
    fn rewind_to(&mut self, placed: Tally) {
        match self.origin.as_deref() {
            // This queen was placed before the steps began to be counted.
            Some(Origin { solution, number }) if placed.steps == 0 => {
                *self = Self::resumed(self.stepper.position(), solution.clone(), *number);
            }
            _ => self.stepper.rewind_subtree(placed),
        }
    }

    /// A rough share of the tree that lies behind the path, taking sibling subtrees as equal.
    fn share_behind(&self) -> f64 {
        /// Each queen takes a column from the lines below it, and on average about one diagonal.
        const SQUARES_LOST: usize = 2;
        /// The levels below these add too little to be seen.
        const LEVELS: usize = 8;
        let Some(trail) = &self.trail else { return 0.0 };
        let (mut share, mut node_share) = (0.0, 1.0);
        for depth in 0..trail.path().len().min(LEVELS) {
            let finished = trail.children(depth).len();
            let expected = self.stepper.position().open_rows().saturating_sub(SQUARES_LOST * depth);
            node_share /= expected.max(finished + 1) as f64;
            share += finished as f64 * node_share;
        }
        share
    }
}
