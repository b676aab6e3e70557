//! One search that is being watched, with what is drawn of its past and its future.

use std::sync::Arc;
use std::time::Duration;

use super::caption::{Caption, Commentary};
use super::found::Found;
use super::pace::{Pace, Playback, Speed, TICK_BUDGET, Tempo};
use super::seek::{Next, SeekQueue};
use super::walk::{Arrows, Walk};
use crate::app::action::Heading;
use crate::app::jobs::{Activity, Job, Jobs};
use crate::board::Placement;
use crate::error::Result;
use crate::explore::{Goal, Navigator, Outline, Survey};
use crate::search::Monitor;
use crate::stepper::Stepper;
use crate::text::commas;

/// The most work spent on stepping to a solution, which is enough for any of N = 14. Beyond it the
/// search starts at the solution, and counts its steps from there.
const CATCH_UP_BUDGET: u64 = 60_000_000;

/// Up to this size, a survey is tried on the spot before it gets a thread.
const QUICKLY_SURVEYED: usize = 11;

/// The result of a seek.
struct Arrival {
    navigator: Navigator,
    /// What to tell the user, if it is not simply what was asked for.
    remark: Option<String>,
}

pub struct Run {
    start: Navigator,
    navigator: Navigator,
    /// The length of the whole search, and where its solutions are.
    survey: Job<Survey>,
    outline: Option<Outline>,
    /// What `outline` was made for. `None` when it is out of date.
    outlined: Option<Tempo>,
    seeks: SeekQueue<Arrival>,
    commentary: Commentary,
    found: Found,
    walk: Option<Walk>,
}

impl Run {
    pub fn new(stepper: Stepper) -> Self {
        let navigator = Navigator::new(stepper);
        Self {
            start: navigator.clone(),
            survey: Job::Idle,
            outline: None,
            outlined: None,
            seeks: SeekQueue::new(),
            commentary: Commentary::new(&navigator),
            found: Found::default(),
            walk: None,
            navigator,
        }
    }

    /// Takes the steps that are due, but never works for longer than a frame.
    pub fn tick(&mut self, elapsed: Duration, pace: &mut Pace) {
        let (monitor, before) = (Monitor::with_budget(TICK_BUDGET), self.stepper().steps());
        let outcome = if pace.playback() == Playback::ToSolution {
            let leap = self.navigator.go_to(Goal::NextSolution, &monitor);
            leap.inspect(|()| pace.set_playback(Playback::Paused))
        } else {
            self.take_steps(pace, &monitor)
        };
        if self.stepper().steps() != before {
            self.outlined = None;
        } else if outcome.is_err() {
            // This one step takes more than a whole tick, so it becomes a job.
            self.seek(Goal::Steps(1));
        }
        self.commentary.follow(&self.navigator, elapsed, pace);
    }

    fn take_steps(&mut self, pace: &mut Pace, monitor: &Monitor) -> Result<()> {
        let is_timed = pace.speed() != Speed::Max;
        let wrong_step = self.stepper().wrong_step();
        for _ in 0..TICK_BUDGET / self.stepper().step_cost() {
            if (is_timed && !pace.is_due()) || self.navigator.step(monitor)?.is_none() {
                break;
            }
            if is_timed {
                pace.begin_step(&self.navigator);
            }
            // It pauses at a wrong move, so that the viewer does not miss it.
            if wrong_step == Some(self.stepper().steps()) {
                pace.set_playback(Playback::Paused);
                break;
            }
        }
        Ok(())
    }

    pub fn navigator(&self) -> &Navigator {
        &self.navigator
    }

    pub fn stepper(&self) -> &Stepper {
        self.navigator.stepper()
    }

    /// `None` while it is being made, and if the steps do not count from the start.
    pub fn survey(&self) -> Option<&Survey> {
        self.survey.answer().filter(|_| self.navigator.origin().is_none())
    }

    /// The steps of the whole search, if they are known.
    pub fn length(&self) -> Option<u64> {
        let own = self.stepper().is_finished().then(|| self.stepper().steps());
        own.or(self.survey().and_then(|survey| survey.length))
    }

    /// The tree to draw. `None` if the search has no tree.
    pub fn outline(&self) -> Option<&Outline> {
        self.walk.as_ref().map(Walk::outline).or(self.outline.as_ref())
    }

    /// Its latest solutions, each with its number in the order of their finding.
    pub fn found(&self) -> &[(u128, Placement)] {
        self.found.up_to(&self.navigator)
    }

    /// The last step that the tree shows. During a walk, the board may be at an earlier one.
    pub fn last_step_shown(&self) -> u64 {
        self.walk.as_ref().map_or(self.stepper().steps(), Walk::last_step_shown)
    }

    /// `Some` while the tree is being walked.
    pub fn walking(&self) -> Option<Arrows> {
        self.walk.as_ref().map(|walk| walk.arrows)
    }

    pub fn is_seeking(&self) -> bool {
        self.seeks.is_under_way()
    }

    /// The sentence about the node that has been walked to, or else about the step.
    pub fn still_caption(&self) -> Caption {
        let node = self.walk.as_ref().map(|walk| walk.outline().end());
        let about_node =
            node.filter(|node| node.step == self.stepper().steps()).and_then(Caption::of_node);
        about_node.unwrap_or_else(|| Caption::of_step(&self.navigator))
    }

    /// The sentence for while it runs.
    pub fn commentary(&self) -> &Caption {
        self.commentary.caption()
    }

    pub fn restart(&mut self) {
        self.walk = None;
        self.stop_seeking();
        self.arrive(self.start.clone());
    }

    pub fn restart_commentary(&mut self) {
        self.commentary.restart(&self.navigator);
    }

    pub fn seek(&mut self, goal: Goal) {
        // Seeking needs the timeline, so its survey starts again even if Esc has stopped it.
        self.survey.allow_restart();
        self.seeks.add(goal);
    }

    pub fn stop_seeking(&mut self) {
        self.seeks.clear();
    }

    /// Takes a search by rows to solution `number`, or begins it there if that is too far.
    pub fn continue_from(&mut self, solution: Placement, number: u128, jobs: &mut Jobs) {
        self.walk = None;
        self.stop_seeking();
        let start = self.start.clone();
        self.seeks.start(jobs, move |monitor| {
            let mut navigator = start.clone();
            let catch_up = |part: &Monitor| navigator.go_to(Goal::Solution(number), part);
            let mut remark = format!("The search continues from solution {}", commas(number));
            if monitor.within(CATCH_UP_BUDGET, catch_up)?.is_none() {
                let position = Arc::clone(start.stepper().position());
                navigator = Navigator::resumed(&position, solution.clone(), number);
                remark += "; steps count from here";
            }
            Ok(Arrival { navigator, remark: Some(remark + ".") })
        });
    }

    pub fn set_walking(&mut self, arrows: Option<Arrows>) {
        self.walk = match (self.walk.take(), arrows) {
            (_, None) => None,
            (None, Some(arrows)) => Walk::new(&self.navigator, arrows),
            (Some(mut walk), Some(arrows)) => {
                walk.arrows = arrows;
                Some(walk)
            }
        };
    }

    pub fn walk(&mut self, heading: Heading) {
        let Some(walk) = &self.walk else { return };
        for goal in walk.route(heading) {
            self.seek(goal);
        }
    }

    /// Takes in finished jobs, and starts the next seek. Returns a remark for the user, if there is one.
    pub fn settle(&mut self, jobs: &mut Jobs) -> Option<String> {
        self.survey.poll();
        let mut last_remark = None;
        while let Some(next) = self.seeks.next() {
            match next {
                Next::Due(goal) => self.start_seek(goal, jobs),
                Next::Ended(Arrival { navigator, remark }) => {
                    self.arrive(navigator);
                    last_remark = remark;
                }
            }
        }
        if !self.is_seeking()
            && let Some(walk) = &mut self.walk
        {
            walk.follow(&self.navigator, jobs);
        }
        last_remark
    }

    /// Brings up to date what is drawn beside the board.
    pub fn settle_panels(&mut self, tempo: Tempo, thumbnails: usize, jobs: &mut Jobs) {
        // At top speed the thumbnails could not be made out, and finding them would slow the search.
        if self.navigator.has_tree() && tempo != Tempo::Blur {
            self.found.follow(&self.navigator, thumbnails, jobs);
        }
        if self.survey.is_idle() {
            let start = self.start.clone();
            let survey = move |monitor: &Monitor| Survey::of(&start, monitor);
            // A small search has its timeline in the very first frame. A large one is not worth a try.
            let is_small = self.stepper().position().size() <= QUICKLY_SURVEYED;
            self.survey = if is_small {
                jobs.start(Activity::Measuring, survey)
            } else {
                jobs.spawn(Activity::Measuring, survey)
            };
        }
        if self.outlined != Some(tempo) {
            self.outlined = Some(tempo);
            self.outline = match tempo {
                Tempo::Blur => Outline::folded(&self.navigator),
                _ => Outline::detailed(&self.navigator),
            };
        }
    }

    fn start_seek(&mut self, goal: Goal, jobs: &mut Jobs) {
        let from = self.navigator.clone();
        self.seeks.start(jobs, move |monitor| {
            let mut navigator = from.clone();
            navigator.go_to(goal, monitor)?;
            let remark = shortfall(goal, from.stepper().steps(), &navigator);
            Ok(Arrival { navigator, remark })
        });
    }

    fn arrive(&mut self, navigator: Navigator) {
        self.navigator = navigator;
        self.outlined = None;
        self.restart_commentary();
    }
}

/// Says why a seek from step `from` has not reached its goal.
fn shortfall(goal: Goal, from: u64, navigator: &Navigator) -> Option<String> {
    let step = navigator.stepper().steps();
    Some(match goal {
        Goal::Step(asked) if asked > step => {
            format!("There is no step {}: the search ends at step {}.", commas(asked), commas(step))
        }
        Goal::PreviousSolution if step == from => "No solution comes before this step.".to_owned(),
        Goal::PreviousDeadEnd if step == from => "No dead end comes before this step.".to_owned(),
        _ => return None,
    })
}
