//! The state of the screen and how it changes. No I/O, no clock, no drawing.
//!
//! ```text
//! App
//! ├── problem   the position being studied, and its totals
//! ├── jobs      every background search
//! ├── browse    a cursor into the problem's solutions
//! ├── watch     a run of a search on the problem, or a race of two, and its pace
//! ├── play      the player's board, its edits, and any puzzle that was dealt
//! └── motion    the queens that are still on their way to their squares
//! ```
//!
//! Every change is an [`Action`], which [`App::update`] passes on to the part that it is for.

mod action;
mod browse;
mod dialog;
mod handover;
mod jobs;
pub mod keys;
mod motion;
mod play;
mod problem;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod tiling;
mod view;
mod watch;

use std::sync::Arc;
use std::time::Duration;

use self::action::PlayAction;
pub use self::action::{Action, BrowseAction, Button, Effect, Key, Tool, WatchAction};
pub use self::browse::{Browse, Rank, Series};
pub use self::dialog::{Dialog, Menu, MenuEntry, Prompt, Question};
use self::handover::HandOver;
use self::jobs::{Activity, Job, Jobs};
pub use self::jobs::{Progress, Waker};
pub use self::motion::{Motion, Slide};
use self::play::Aid;
pub use self::play::{Attempt, Contents, Dealer, Hint, HintStage, Note, Outlook, Play, SoFar};
pub use self::problem::Problem;
use self::problem::memory_remark;
pub use self::tiling::{Room, Tiling};
pub use self::view::{Theme, View};
use self::watch::Pace;
pub use self::watch::{
    Arrows, Caption, Comparison, Finish, Lineup, Page, Playback, Run, Speed, Tempo, Tone, Watch,
};
use crate::board::{Board, Limit, Placement, Position, Square};
use crate::notation::Format;
use crate::search::Resources;
use crate::stepper::{Algorithm, Settings, Source};
use crate::text::commas;

/// How often the progress of a running job is drawn.
const PROGRESS_TICK: Duration = Duration::from_millis(100);
/// The most bytes that can be copied. mosh cuts the copy off at 16 KiB, and sends four for every three.
const MOST_COPIED: usize = 12_000;
/// How long a notice stays while the animation runs.
const NOTICE_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Browse,
    Watch,
    Play,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Browse, Self::Watch, Self::Play];
}

/// What the command line chose.
#[derive(Clone, Debug, Default)]
pub struct Start {
    pub mode: Mode,
    pub source: Source,
    pub rival: Option<Algorithm>,
    pub settings: Settings,
    pub speed: Speed,
    pub is_paused: bool,
    pub step: Option<u64>,
    pub solution: Option<u128>,
    pub unique: bool,
    pub gallery: bool,
    pub dealer: Dealer,
    /// Whether Play begins with a dealt puzzle.
    pub deals: bool,
    pub theme: Theme,
    pub is_motion_off: bool,
    pub resources: Resources,
}

impl Start {
    fn series(&self) -> Series {
        if self.unique { Series::Unique } else { Series::All }
    }

    fn playback(&self) -> Playback {
        if self.is_paused { Playback::Paused } else { Playback::Running }
    }
}

pub struct App {
    pub mode: Mode,
    pub problem: Problem,
    pub jobs: Jobs,
    pub browse: Browse,
    pub watch: Watch,
    pub play: Play,
    pub motion: Motion,
    pub view: View,
    /// Whether the board has the whole window.
    pub is_full: bool,
    window: Room,
    pub theme: Theme,
    pub dialog: Option<Dialog>,
    /// A remark that stays until the next key, or until the animation has left it behind.
    pub notice: Option<String>,
    /// For how long the animation has run with the notice on screen.
    notice_age: Duration,
    /// Whether the user has chosen a solution in Browse since the last hand-over to or from Watch.
    has_chosen: bool,
    /// `Some` while Watch waits to go on from the solution that Browse is still looking for.
    pending_watch: Option<Playback>,
    /// The position that a click in Browse would make, if it turns out to have a solution.
    pinning: Job<Option<Arc<Position>>>,
}

/// How it starts, and changes.
impl App {
    pub fn new(position: Position, start: Start, window: Room, waker: Waker) -> Self {
        debug_assert!(Limit::SCREEN.allows(position.size()));
        let (position, mut jobs) = (Arc::new(position), Jobs::new(waker, start.resources));
        // A finished board is shown among all the solutions, not as its own only completion. The
        // queens that come with a puzzle are only moves in it.
        let finished = position.solution();
        let studied = match finished.is_some() || start.deals {
            true => Arc::new(Position::empty(position.size())),
            false => Arc::clone(&position),
        };
        let problem = Problem::new(studied, &mut jobs);
        let pace = Pace::new(start.speed, start.playback());
        let rival = start.rival.map(Source::from);
        let lineup =
            Lineup::new(problem.position(), start.source.clone(), rival, start.settings.clone());
        let mut app = Self {
            mode: start.mode,
            browse: Browse::new(&problem, start.series(), start.settings.seed, &mut jobs),
            watch: Watch::new(lineup, pace),
            play: Play::new(position, start.dealer.clone()),
            problem,
            jobs,
            motion: Motion::new(start.is_motion_off),
            view: View::default(),
            is_full: false,
            window,
            theme: start.theme,
            dialog: None,
            notice: None,
            notice_age: Duration::ZERO,
            has_chosen: false,
            pending_watch: None,
            pinning: Job::Idle,
        };
        app.go_to_start(start, finished);
        app.settle();
        app
    }

    /// Takes each mode to where the command line asked. `finished` is the board that was given,
    /// if it is a solution.
    fn go_to_start(&mut self, start: Start, finished: Option<Placement>) {
        let playback = start.playback();
        self.browse.is_in_gallery = start.gallery;
        match (finished, start.solution) {
            (_, Some(number)) => self.update_browse(BrowseAction::GoTo(number)),
            (Some(solution), None) => self.browse.show(solution, None),
            (None, None) => {}
        }
        if let Some(step) = start.step {
            self.watch.begin_at(step, playback);
        } else if start.mode == Mode::Watch && start.solution.is_some() {
            self.hand_over(HandOver::WatchFromShown(playback));
        } else {
            self.watch.begin(playback);
        }
        if start.deals {
            self.play.begin_with_puzzle(&mut self.jobs);
        }
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Tick(elapsed) => self.motion.pass(elapsed),
            _ => self.motion.finish(),
        }
        let before = self.picture();
        let effect = self.apply(action);
        self.move_on_from(before);
        effect
    }

    fn apply(&mut self, action: Action) -> Option<Effect> {
        if !matches!(action, Action::Tick(_) | Action::Terminal(_)) {
            (self.notice, self.notice_age) = (None, Duration::ZERO);
        }
        self.jobs.renew_budget();
        let (size, focus) = (self.size(), self.focus());
        match action {
            Action::Tick(elapsed) => self.animate(elapsed),
            Action::Terminal(effect) => return Some(effect),
            Action::Copy if self.has_too_much_to_copy() => {
                self.notice = Some("This board has too many blocked squares to copy.".to_owned());
            }
            Action::Copy => return Some(self.announce_copy(Effect::Copy)),
            Action::Share => return Some(self.announce_copy(Effect::Share)),
            Action::CycleMode(by) => self.mode = cycle(&Mode::ALL, self.mode, by),
            Action::OpenMode(mode) => self.mode = mode,
            Action::ToggleAnimation => {
                if self.mode == Mode::Play {
                    self.play.take_help(Aid::Search);
                }
                self.hand_over(self.animation_hand_over());
            }
            Action::OpenSolution => self.hand_over(self.solved_hand_over()?),
            Action::BrowseWays => {
                self.play.take_help(Aid::Search);
                let ways = HandOver::Ways(Arc::clone(self.play.position()));
                self.hand_over(self.solved_hand_over().unwrap_or(ways));
            }
            Action::Resize(by) => self.resize(size.saturating_add_signed(by) as u128),
            Action::Unpin => {
                self.study_empty(size);
                self.watch.drop_start_board();
            }
            Action::Count => self.count(),
            Action::Cancel => {
                self.jobs.cancel(self.progress()?.activity);
                self.watch.give_up_waiting();
                self.notice = Some("Cancelled.".to_owned());
            }
            Action::CycleTheme => {
                self.theme = cycle(&Theme::ALL, self.theme, 1);
                self.notice = Some(format!("Theme: {}.", self.theme.name()));
            }
            Action::Zoom(by) => self.view.zoom(by, size),
            Action::Pan(heading) => self.view.pan(heading, size, focus),
            Action::Follow => self.view.follow(),
            Action::ToggleFull => {
                self.is_full = !self.is_full;
                self.browse.is_in_gallery = false;
            }
            Action::Help => self.dialog = Some(Dialog::Help { scroll: 0 }),
            Action::ScrollHelp(by) => self.scroll_help(by),
            Action::OpenMenu(seat) => {
                self.dialog = Some(Dialog::Menu(Menu::new(seat, self.watch.lineup())));
            }
            Action::Ask(question) => self.dialog = Some(Dialog::Prompt(Prompt::new(question))),
            Action::Close => self.dialog = None,
            Action::Type(_)
            | Action::MoveInMenu(_)
            | Action::TakeFromMenu(_)
            | Action::Erase
            | Action::Submit => self.update_dialog(action),
            Action::Click(square, button) => match (self.mode, button) {
                (Mode::Play, _) => self.update_play(PlayAction::Click(square, button)),
                (Mode::Browse, Button::Primary) => self.toggle_pin(square),
                _ => {}
            },
            Action::Browse(action) => self.update_browse(action),
            Action::Watch(action) => self.update_watch(action),
            Action::Play(action) => self.update_play(action),
        }
        self.settle();
        None
    }

    /// Shows a notice about something that the terminal has done.
    pub fn remark(&mut self, text: &str) {
        (self.notice, self.notice_age) = (Some(text.to_owned()), Duration::ZERO);
    }

    fn announce_copy(&mut self, effect: Effect) -> Effect {
        self.notice =
            Some("Sent to the clipboard, if this terminal allows it (OSC 52).".to_owned());
        effect
    }

    fn animate(&mut self, elapsed: Duration) {
        if self.is_animating() && self.watch.next_tick().is_some() {
            self.watch.tick(elapsed);
            self.notice_age = self.notice_age.saturating_add(elapsed);
            if self.notice_age > NOTICE_TIME {
                self.notice = None;
            }
        }
    }

    /// Takes in the jobs that have ended, in every mode, and starts those that were waiting.
    fn settle(&mut self) {
        let from_pinning = self.settle_pinning();
        self.problem.settle();
        let from_browse = self.browse.settle(&self.problem, &mut self.jobs);
        self.settle_pending_watch();
        let from_watch = self.watch.settle(&mut self.jobs);
        let thumbnails = Tiling::most_in(self.size(), self.window.for_gallery());
        match self.mode {
            Mode::Browse => {
                if thumbnails == 0 && std::mem::take(&mut self.browse.is_in_gallery) {
                    self.remark("This board is too large for thumbnails in this window.");
                }
                self.browse.settle_thumbnails(&self.problem, thumbnails, &mut self.jobs);
                self.problem.settle_overlay(self.browse.shows_overlay, &mut self.jobs);
            }
            Mode::Watch => self.watch.settle_panels(thumbnails, &mut self.jobs),
            Mode::Play => {}
        }
        let mut from_play = self.play.settle();
        if self.mode == Mode::Play && from_play.is_none() {
            from_play = self.play.analyse(&mut self.jobs);
        }
        self.jobs.share_threads();
        self.assert_one_problem();
        if let Some(remark) = from_play.or(from_pinning).or(from_browse).or(from_watch) {
            self.remark(&remark);
        }
    }

    /// Browse and Watch study the problem itself. Play has a board of its own, of the same size.
    fn assert_one_problem(&self) {
        let position = self.problem.position();
        debug_assert!(self.browse.shown().is_none_or(|shown| shown.size() == position.size()));
        debug_assert_eq!(&self.watch.lineup().position, position);
        debug_assert_eq!(self.play.position().size(), position.size());
    }

    fn update_play(&mut self, action: PlayAction) {
        self.notice = self.play.update(action, &mut self.jobs);
        // Undo can bring back a board of another size.
        let size = self.play.position().size();
        if size != self.size() {
            self.study_empty(size);
        }
    }

    fn resize(&mut self, size: u128) {
        match usize::try_from(size).ok().filter(|&size| Limit::SCREEN.allows(size)) {
            Some(size) if size == self.size() => {}
            Some(size) => {
                self.play.resize(size);
                self.study_empty(size);
            }
            None => {
                let most = commas(Limit::SCREEN.most);
                self.notice = Some(format!("The screen takes boards from 1 to {most}."));
            }
        }
    }

    fn count(&mut self) {
        let position =
            if self.mode == Mode::Play { self.play.position() } else { self.problem.position() };
        if position.is_empty() {
            self.notice = memory_remark(self.size(), self.jobs.resources);
        }
        match self.mode {
            Mode::Play => self.play.count(&mut self.jobs),
            _ => self.problem.count(&mut self.jobs),
        }
        if self.mode == Mode::Browse && self.browse.can_number() {
            self.browse.number(&self.problem, &mut self.jobs);
        }
    }

    /// Says how long the screen has been open. Unlike a tick, this changes nothing that is drawn.
    pub fn tell_time(&mut self, now: Duration) {
        self.play.now = now;
    }

    /// Says how large the window is, which decides how many thumbnails are needed.
    pub fn tell_window(&mut self, window: Room) {
        self.window = window;
        self.settle();
    }
}

/// What can be seen of it.
impl App {
    pub fn size(&self) -> usize {
        self.problem.position().size()
    }

    /// Where the action is, for a view that cannot show the whole board.
    pub fn focus(&self) -> Square {
        match self.mode {
            Mode::Browse => Square::default(),
            Mode::Watch => self.watch.search().stepper().focus(),
            Mode::Play => self.play.cursor(),
        }
    }

    /// What is being waited for, and what Esc would stop.
    pub fn progress(&self) -> Option<Progress> {
        // Running on to a solution is no job, but it is waited for like one.
        if self.is_animating() && self.watch.pace().playback() == Playback::ToSolution {
            return Some(Progress { activity: Activity::Searching, fraction: 0.0 });
        }
        self.jobs.shown().filter(|job| job.activity != Activity::Sketching)
    }

    /// How long the app can go without an [`Action::Tick`]. `None` while nothing can change.
    pub fn next_tick(&self) -> Option<Duration> {
        let animation = self.watch.next_tick().filter(|_| self.is_animating());
        let progress = self.progress().map(|_| PROGRESS_TICK);
        animation.into_iter().chain(progress).chain(self.motion.next_frame_in()).min()
    }

    /// Whether a search is running so fast that most of its frames would be lost on the viewer.
    pub fn is_too_fast_to_follow(&self) -> bool {
        let is_automatic = self.watch.pace().speed() == Speed::Auto && self.watch.race().is_none();
        let fastest_followed = if is_automatic { Tempo::Fast } else { Tempo::Brisk };
        self.is_animating() && self.watch.tempo() > fastest_followed
    }

    /// The board on screen in a form that `queens check` reads.
    pub fn board_as_text(&self) -> String {
        let empty = Position::empty(self.size());
        let board = match self.mode {
            Mode::Browse => self.browse.shown().map_or(empty, Position::from),
            Mode::Watch => {
                let queens = self.watch.search().stepper().queens();
                empty.clone().with_queens(queens).unwrap_or(empty)
            }
            Mode::Play => Position::clone(self.play.position()),
        };
        let is_list =
            Format::List.can_hold(&board) && board.queens().len() > 0 && !board.has_blocks();
        let format = if is_list { Format::List } else { Format::Json };
        format.text_of(&board)
    }

    fn has_too_much_to_copy(&self) -> bool {
        // Each block takes several bytes, so a board with this many need not even be written out.
        self.mode == Mode::Play
            && (self.play.position().blocks().nth(MOST_COPIED).is_some()
                || self.board_as_text().len() > MOST_COPIED)
    }

    fn can_count(&self) -> bool {
        match self.mode {
            Mode::Browse => {
                !self.browse.is_unsolvable()
                    && (self.problem.can_count() || self.browse.can_number())
            }
            Mode::Watch => self.problem.can_count(),
            Mode::Play => self.play.can_count(),
        }
    }

    fn is_animating(&self) -> bool {
        self.mode == Mode::Watch && self.dialog.is_none() && self.pending_watch.is_none()
    }
}

/// The item `by` places after `current`, wrapping round.
fn cycle<T: Clone + PartialEq>(items: &[T], current: T, by: isize) -> T {
    let index = items.iter().position(|item| *item == current).unwrap_or(0);
    items[(index as isize + by).rem_euclid(items.len() as isize) as usize].clone()
}
