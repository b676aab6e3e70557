//! Watch: a [`Run`] of one search, or a [`Race`] of two, moved on by a [`Pace`].

mod caption;
mod comparison;
mod found;
mod lineup;
mod pace;
mod race;
mod run;
mod seek;
#[cfg(test)]
mod tests;
mod walk;

use std::sync::Arc;
use std::time::Duration;

pub use self::caption::{Caption, Tone};
pub use self::comparison::{Comparison, Finish};
pub use self::lineup::Lineup;
pub use self::pace::{Pace, Playback, Speed, Tempo};
pub use self::race::Race;
pub use self::run::Run;
pub use self::walk::Arrows;
use super::action::WatchAction;
use super::cycle;
use super::jobs::Jobs;
use crate::board::{Placement, Position};
use crate::explore::{Goal, Navigator, Seat};
use crate::stepper::{Algorithm, Source, StartBoard, Tuning};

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

enum Watched {
    Alone(Box<Run>),
    Race(Box<Race>),
}

impl Watched {
    fn new(lineup: &Lineup) -> Self {
        let own = lineup.stepper(&lineup.own);
        match &lineup.rival {
            None => Self::Alone(Box::new(Run::new(own))),
            Some(rival) => Self::Race(Box::new(Race::new(own, lineup.stepper(rival)))),
        }
    }
}

pub struct Watch {
    lineup: Lineup,
    watched: Watched,
    pace: Pace,
    page: Page,
    comparison: Comparison,
}

/// How it changes.
impl Watch {
    pub fn new(lineup: Lineup, pace: Pace) -> Self {
        let watched = Watched::new(&lineup);
        Self { lineup, watched, pace, page: Page::default(), comparison: Comparison::default() }
    }

    /// Takes the steps that have come due.
    pub fn tick(&mut self, elapsed: Duration) {
        if self.next_tick().is_none() {
            return;
        }
        self.pace.pass(elapsed);
        match &mut self.watched {
            Watched::Alone(run) => run.tick(elapsed, &mut self.pace),
            Watched::Race(race) => race.tick(&mut self.pace),
        }
    }

    /// Carries out an action. Returns a remark for the user, if there is one.
    pub fn update(&mut self, action: WatchAction) -> Option<String> {
        let had_all_arrows = self.walking() == Some(Arrows::All);
        let goes_on_walking = matches!(
            action,
            WatchAction::Walk(_) | WatchAction::Choose(_) | WatchAction::ToggleWalk
        );
        if !goes_on_walking {
            self.set_walking(None);
        }
        let line = self.lineup.settings.line(self.lineup.position.size());
        match action {
            WatchAction::TogglePause if self.is_finished() => self.restart(),
            WatchAction::TogglePause if self.pace.playback() == Playback::Paused => self.resume(),
            WatchAction::TogglePause => self.pace.set_playback(Playback::Paused),
            WatchAction::GoTo(goal) => self.seek(goal),
            WatchAction::Choose(step) => {
                self.set_walking(self.walking().or(Some(Arrows::UpAndDown)));
                self.seek(Goal::Step(step));
            }
            WatchAction::GoToMistake => match self.search().stepper().wrong_step() {
                Some(step) => self.seek(Goal::Step(step)),
                None => return Some("No move of this log is wrong.".to_owned()),
            },
            // The walk has been ended above.
            WatchAction::EndWalk => {}
            WatchAction::RunToSolution => {
                if let Some(run) = self.run_mut() {
                    run.stop_seeking();
                }
                self.pace.set_playback(Playback::ToSolution);
                self.tick(Duration::ZERO);
            }
            WatchAction::ToggleWalk => {
                self.pace.set_playback(Playback::Paused);
                self.set_walking((!had_all_arrows).then_some(Arrows::All));
                self.page = Page::Picture;
            }
            WatchAction::Walk(heading) => self.run_mut()?.walk(heading),
            WatchAction::Restart => self.restart(),
            WatchAction::Faster => self.pace.faster(),
            WatchAction::Slower => self.pace.slower(),
            WatchAction::CycleAlgorithm(by) => return Some(self.cycle_algorithm(by)),
            WatchAction::Pick(seat, index) => {
                self.lineup.choose(seat, self.lineup.choices(seat).into_iter().nth(index)?);
                self.start_afresh();
            }
            WatchAction::CyclePage => {
                self.page = cycle(&Page::ALL, self.page, 1);
                self.comparison.resume();
            }
            WatchAction::Slope(by) => {
                self.lineup.settings.slope = Some(line.slope as i64 + by);
                self.redraw_line();
            }
            WatchAction::Offset(by) => {
                self.lineup.settings.offset = line.offset as i64 + by;
                self.redraw_line();
            }
            WatchAction::Reseed => {
                self.lineup.settings.seed = self.lineup.settings.seed.wrapping_add(1);
                self.comparison = Comparison::default();
                self.start_afresh();
            }
        }
        None
    }

    pub fn resume(&mut self) {
        if let Some(run) = self.run_mut() {
            run.set_walking(None);
            run.restart_commentary();
        }
        self.pace.set_playback(Playback::Running);
    }

    /// Pauses after a seek has been cancelled. Otherwise the next tick would start it again.
    pub fn give_up_waiting(&mut self) {
        if self.is_seeking() || self.pace.playback() == Playback::ToSolution {
            self.pace.set_playback(Playback::Paused);
        }
    }

    /// Begins the search again, at a step.
    pub fn begin_at(&mut self, step: u64, playback: Playback) {
        self.pace = Pace::new(self.pace.speed(), playback);
        match &mut self.watched {
            Watched::Alone(run) => run.restart(),
            Watched::Race(race) => race.restart(&mut self.pace),
        }
        if step > 0 {
            self.queue(Goal::Step(step));
        }
    }

    /// Begins the search again. A start board is shown at once, and held for a while.
    pub fn begin(&mut self, playback: Playback) {
        let has_start_board =
            self.lineup.settings.start.is_some() && self.lineup.own.info().takes(Tuning::Start);
        // The first step of a local search lays out its board.
        let first_step = if has_start_board && self.race().is_none() { 1 } else { 0 };
        self.begin_at(first_step, playback);
        if has_start_board {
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
        if let Some(run) = self.run_mut() {
            run.continue_from(solution, number, jobs);
        }
        self.pace = Pace::new(self.pace.speed(), playback);
        self.pace.linger();
    }

    /// Keeps its choices, and begins again on another position.
    pub fn move_to(&mut self, position: &Arc<Position>) {
        self.lineup = self.lineup.on(position);
        self.comparison = Comparison::default();
        self.start_afresh();
    }

    /// Gives local search a board to begin with, and picks the plainest one unless one is watched.
    pub fn set_start_board(&mut self, board: StartBoard) {
        self.lineup.settings.start = Some(board);
        if !self.lineup.own.info().takes(Tuning::Start) {
            let plainest = Algorithm::taking(Tuning::Start).next();
            self.lineup.choose(Seat::Own, plainest.map(Source::from));
        }
        self.start_afresh();
    }

    pub fn drop_start_board(&mut self) {
        if self.lineup.drop_start_board() {
            self.start_afresh();
        }
    }

    /// Takes in finished jobs. Returns a remark for the user, if there is one.
    pub fn settle(&mut self, jobs: &mut Jobs) -> Option<String> {
        self.comparison.poll();
        match &mut self.watched {
            Watched::Alone(run) => return run.settle(jobs),
            Watched::Race(race) => race.settle(jobs),
        }
        None
    }

    /// Starts the jobs that its panels need. They are worth running only while Watch is in view.
    /// `thumbnails` is the most that the window could show.
    pub fn settle_panels(&mut self, thumbnails: usize, jobs: &mut Jobs) {
        let tempo = self.tempo();
        let Some(run) = self.run_mut() else { return };
        run.settle_panels(tempo, thumbnails, jobs);
        if self.page == Page::Comparison {
            self.comparison.start_next(&self.lineup.position, &self.lineup.settings, jobs);
        }
    }

    /// Returns a remark about the source that it has come to.
    fn cycle_algorithm(&mut self, by: isize) -> String {
        let Lineup { position, own, .. } = &self.lineup;
        let mut sources: Vec<_> = self.lineup.choices(Seat::Own).into_iter().flatten().collect();
        sources.retain(|source| source.obstacle(position).is_none());
        let next = cycle(&sources, own.clone(), by);
        self.lineup.choose(Seat::Own, Some(next));
        self.start_afresh();
        let info = self.lineup.own.info();
        format!("{}: {}.", info.name, info.summary)
    }

    /// Shows the whole of the new line at once, so that keys can be held to compare slopes.
    fn redraw_line(&mut self) {
        self.comparison = Comparison::default();
        self.start_afresh();
        self.seek(Goal::End);
    }

    /// Lets a change to the lineup take effect.
    fn start_afresh(&mut self) {
        let playback = self.playback_after_restart();
        self.watched = Watched::new(&self.lineup);
        self.begin(playback);
    }

    fn restart(&mut self) {
        self.begin(self.playback_after_restart());
    }

    /// Someone who has paused in order to step wants to stay paused.
    fn playback_after_restart(&self) -> Playback {
        let is_stepping = self.pace.playback() == Playback::Paused && !self.is_finished();
        if is_stepping { Playback::Paused } else { Playback::Running }
    }

    fn seek(&mut self, goal: Goal) {
        self.pace.set_playback(Playback::Paused);
        self.queue(goal);
    }

    fn queue(&mut self, goal: Goal) {
        match &mut self.watched {
            Watched::Alone(run) => run.seek(goal),
            Watched::Race(race) => race.seek(goal),
        }
    }

    /// A race has no tree to walk.
    fn set_walking(&mut self, arrows: Option<Arrows>) {
        if let Some(run) = self.run_mut() {
            run.set_walking(arrows);
        }
    }

    fn run_mut(&mut self) -> Option<&mut Run> {
        if let Watched::Alone(run) = &mut self.watched { Some(run) } else { None }
    }
}

/// What can be seen of it.
impl Watch {
    /// `None` in a race.
    pub fn run(&self) -> Option<&Run> {
        if let Watched::Alone(run) = &self.watched { Some(run) } else { None }
    }

    pub fn race(&self) -> Option<&Race> {
        if let Watched::Race(race) = &self.watched { Some(race) } else { None }
    }

    /// The search on show. In a race it is the winner or, while there is none, the one on the left.
    pub fn search(&self) -> &Navigator {
        match &self.watched {
            Watched::Alone(run) => run.navigator(),
            Watched::Race(race) => {
                race.contest().search(race.contest().winner().unwrap_or(Seat::Own))
            }
        }
    }

    /// The step that it is at. In a race, a step is a move for each.
    pub fn step(&self) -> u64 {
        match &self.watched {
            Watched::Alone(run) => run.stepper().steps(),
            Watched::Race(race) => race.contest().round(),
        }
    }

    pub fn is_finished(&self) -> bool {
        match &self.watched {
            Watched::Alone(run) => run.stepper().is_finished(),
            Watched::Race(race) => race.contest().is_over(),
        }
    }

    fn is_seeking(&self) -> bool {
        match &self.watched {
            Watched::Alone(run) => run.is_seeking(),
            Watched::Race(race) => race.is_seeking(),
        }
    }

    /// What [`Self::step`] counts, in a word.
    pub fn unit(&self) -> &'static str {
        if self.race().is_some() { "move" } else { "step" }
    }

    /// How long until the picture changes. `None` if time makes no difference.
    pub fn next_tick(&self) -> Option<Duration> {
        let is_held_up = self.is_finished() || self.is_seeking();
        self.pace.next_step_in().filter(|_| !is_held_up)
    }

    /// `Some` while the tree is being walked.
    pub fn walking(&self) -> Option<Arrows> {
        self.run()?.walking()
    }

    /// Whether its solutions come with the numbers that they have in Browse.
    pub fn finds_in_order(&self) -> bool {
        self.run().is_some_and(|run| run.stepper().info().finds_in_order())
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    pub fn pace(&self) -> &Pace {
        &self.pace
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
}
