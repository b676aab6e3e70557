//! Watch: a [`Run`], or a [`Race`] between two algorithms, driven by a [`Pace`].
//!
//! [`ticking`] moves it on as time passes, and [`choosing`] changes what is watched.

mod caption;
mod choosing;
mod commentary;
mod comparison;
mod found;
mod itinerary;
mod pace;
mod race;
mod run;
#[cfg(test)]
mod tests;
mod ticking;
mod walk;
mod watched;

use std::sync::Arc;
use std::time::Duration;

pub use self::caption::{Caption, Tone};
pub use self::comparison::{Comparison, Finish};
pub use self::pace::{Pace, Playback, Speed, Tempo};
pub use self::race::Race;
pub use self::run::Run;
pub use self::walk::Arrows;
use self::watched::Watched;
use super::action::WatchAction;
use super::cycle;
use super::jobs::Jobs;
use crate::board::{Placement, Position};
use crate::explore::{Goal, Navigator};
use crate::stepper::{Algorithm, Script, Settings, Staged, Stepper};

/// What is shown beside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    /// The search tree, or what the algorithm has in its place.
    #[default]
    Picture,
    Code,
    Comparison,
}

impl Page {
    pub const ALL: [Self; 3] = [Self::Picture, Self::Code, Self::Comparison];
}

pub struct Watch {
    pace: Pace,
    watched: Watched,
    settings: Settings,
    page: Page,
    comparison: Comparison,
    /// The log that was given, which is kept while our own algorithms are looked at.
    script: Option<Arc<Script>>,
    shelved: Option<ShelvedBoard>,
}

/// A staged board that is kept while other positions are looked at.
#[derive(Clone)]
struct ShelvedBoard {
    board: Staged,
    /// The position that it belongs to.
    position: Arc<Position>,
}

impl Watch {
    pub fn new(
        position: &Arc<Position>,
        algorithm: Algorithm,
        settings: Settings,
        pace: Pace,
    ) -> Self {
        let stepper = choosing::stepper_or_stand_in(algorithm, position, &settings);
        Self {
            pace,
            watched: Watched::new(stepper, None),
            settings,
            page: Page::default(),
            comparison: Comparison::default(),
            script: None,
            shelved: None,
        }
    }

    /// `None` in a race.
    pub fn run(&self) -> Option<&Run> {
        self.watched.run()
    }

    pub fn race(&self) -> Option<&Race> {
        self.watched.race()
    }

    /// The log that is being watched by itself.
    pub fn script(&self) -> Option<&Script> {
        self.run()?.stepper().script()
    }

    /// See [`Watched::search`].
    pub fn search(&self) -> &Navigator {
        self.watched.search()
    }

    /// See [`Watched::own_start`].
    pub fn own_start(&self) -> &Stepper {
        self.watched.own_start()
    }

    /// See [`Watched::step`].
    pub fn step(&self) -> u64 {
        self.watched.step()
    }

    /// What [`Self::step`] counts, in a word.
    pub fn unit(&self) -> &'static str {
        match self.watched {
            Watched::Alone(_) => "step",
            Watched::Race(_) => "move",
        }
    }

    pub fn is_finished(&self) -> bool {
        self.watched.is_finished()
    }

    /// `Some` while the tree is being walked.
    pub fn walking(&self) -> Option<Arrows> {
        self.run()?.walking()
    }

    pub fn algorithm(&self) -> Algorithm {
        self.own_start().algorithm()
    }

    /// Its own algorithm, and in a race the rival.
    pub fn algorithms(&self) -> impl Iterator<Item = Algorithm> + use<> {
        [self.algorithm()].into_iter().chain(self.race().map(Race::rival))
    }

    pub fn position(&self) -> &Arc<Position> {
        self.own_start().position()
    }

    /// Whether its solutions come with the numbers that they have in Browse.
    pub fn finds_in_order(&self) -> bool {
        self.run().is_some_and(Run::finds_in_order)
    }

    pub fn pace(&self) -> &Pace {
        &self.pace
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn page(&self) -> Page {
        self.page
    }

    pub fn comparison(&self) -> &Comparison {
        &self.comparison
    }

    pub fn tempo(&self) -> Tempo {
        if self.is_finished() { Tempo::Still } else { self.pace.tempo() }
    }

    pub fn caption(&self) -> Caption {
        match &self.watched {
            Watched::Race(race) => race.caption(),
            Watched::Alone(run) if self.tempo() == Tempo::Still => run.still_caption(),
            Watched::Alone(run) => run.commentary().clone(),
        }
    }

    /// May have a remark to make.
    pub fn update(&mut self, action: WatchAction) -> Option<String> {
        let had_all_arrows = self.walking() == Some(Arrows::All);
        let goes_on_walking = matches!(
            action,
            WatchAction::Walk(_) | WatchAction::Choose(_) | WatchAction::ToggleWalk
        );
        if !goes_on_walking {
            self.set_walking(None);
        }
        let line = self.settings.line(self.position().size());
        match action {
            WatchAction::TogglePause if self.is_finished() => self.restart(),
            WatchAction::TogglePause if self.pace.playback() == Playback::Paused => self.resume(),
            WatchAction::TogglePause => self.pace.set_playback(Playback::Paused),
            WatchAction::GoTo(goal) => self.travel(goal),
            WatchAction::Choose(step) => {
                self.set_walking(self.walking().or(Some(Arrows::UpAndDown)));
                self.travel(Goal::Step(step));
            }
            WatchAction::GoToMistake => {
                match self.script().and_then(|script| script.mistake.as_ref()) {
                    Some(mistake) => self.travel(Goal::Step(mistake.step as u64)),
                    None => return Some("No move of this log is wrong.".to_owned()),
                }
            }
            // The walk has been ended above.
            WatchAction::EndWalk => {}
            WatchAction::RunToSolution => {
                if let Some(run) = self.watched.run_mut() {
                    run.stop_travelling();
                }
                self.pace.set_playback(Playback::ToSolution);
                self.tick(Duration::ZERO);
            }
            WatchAction::ToggleWalk => {
                self.pace.set_playback(Playback::Paused);
                self.set_walking((!had_all_arrows).then_some(Arrows::All));
                self.page = Page::Picture;
            }
            WatchAction::Walk(heading) => self.watched.run_mut()?.walk(heading),
            WatchAction::Restart => self.restart(),
            WatchAction::Faster => self.pace.faster(),
            WatchAction::Slower => self.pace.slower(),
            WatchAction::CycleAlgorithm(by) => return Some(self.cycle_algorithm(by)),
            WatchAction::Pick(seat, pick) => self.pick(seat, pick),
            WatchAction::CyclePage => {
                self.page = cycle(&Page::ALL, self.page, 1);
                self.comparison.resume();
            }
            WatchAction::Slope(by) => {
                self.settings.slope = Some(line.slope as i64 + by);
                self.redraw_line();
            }
            WatchAction::Offset(by) => {
                self.settings.offset = line.offset as i64 + by;
                self.redraw_line();
            }
            WatchAction::Reseed => {
                self.settings.seed = self.settings.seed.wrapping_add(1);
                self.comparison = Comparison::default();
                self.start_afresh();
            }
        }
        None
    }

    pub fn resume(&mut self) {
        if let Some(run) = self.watched.run_mut() {
            run.set_walking(None);
            run.restart_commentary();
        }
        self.pace.set_playback(Playback::Running);
    }

    /// Pauses a search that is on its way somewhere, since the pace would only send it on.
    pub fn give_up_waiting(&mut self) {
        if self.watched.is_travelling() || self.pace.playback() == Playback::ToSolution {
            self.pace.set_playback(Playback::Paused);
        }
    }

    /// Begins the search again, at a step.
    pub fn begin_at(&mut self, step: u64, playback: Playback) {
        self.watched.restart();
        self.pace = Pace::new(self.pace.speed(), playback);
        if let Some(race) = self.watched.race() {
            self.pace.begin_round(race.rounds_per_second());
        }
        if step > 0 {
            self.watched.travel(Goal::Step(step));
        }
    }

    /// Begins the search again. A staged board is shown at once, and held for a while.
    pub fn begin(&mut self, playback: Playback) {
        let is_staged = self.settings.start.is_some() && self.algorithm().is_local();
        // The first step of a local search lays out its board.
        let first_step = if is_staged && self.race().is_none() { 1 } else { 0 };
        self.begin_at(first_step, playback);
        if is_staged {
            self.pace.linger();
        }
    }

    /// Goes on by rows from solution `number`, after holding it for a while.
    pub fn continue_from(
        &mut self,
        solution: Placement,
        number: u128,
        playback: Playback,
        jobs: &mut Jobs,
    ) {
        debug_assert!(self.finds_in_order());
        if let Some(run) = self.watched.run_mut() {
            run.continue_from(solution, number, jobs);
        }
        self.pace = Pace::new(self.pace.speed(), playback);
        self.pace.linger();
    }

    /// Takes in finished jobs. May have a remark to make.
    pub fn settle(&mut self, jobs: &mut Jobs) -> Option<String> {
        self.comparison.poll();
        self.watched.settle(jobs)
    }

    /// Starts the jobs that its panels need. They are worth running only while Watch is in view.
    /// `thumbnails` is the most that the window could show.
    pub fn settle_panels(&mut self, thumbnails: usize, jobs: &mut Jobs) {
        let tempo = self.tempo();
        let Some(run) = self.watched.run_mut() else { return };
        run.settle_panels(tempo, thumbnails, jobs);
        if self.page == Page::Comparison {
            self.comparison.start_next(run.stepper().position(), &self.settings, jobs);
        }
    }

    fn travel(&mut self, goal: Goal) {
        self.pace.set_playback(Playback::Paused);
        self.watched.travel(goal);
    }

    /// A race has no tree to walk.
    fn set_walking(&mut self, arrows: Option<Arrows>) {
        if let Some(run) = self.watched.run_mut() {
            run.set_walking(arrows);
        }
    }

    fn restart(&mut self) {
        self.begin(self.playback_after_restart());
    }

    /// Someone who has paused in order to step wants to stay paused.
    fn playback_after_restart(&self) -> Playback {
        let is_stepping = self.pace.playback() == Playback::Paused && !self.is_finished();
        if is_stepping { Playback::Paused } else { Playback::Running }
    }

    /// Shows the whole of the new line at once, so that keys can be held to compare slopes.
    fn redraw_line(&mut self) {
        self.comparison = Comparison::default();
        self.start_afresh();
        self.travel(Goal::End);
    }
}
