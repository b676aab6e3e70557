//! The state of the screen and how it changes. No I/O, no clock, no drawing.
//!
//! ```text
//! App
//! ├── subject   the position being studied, and its totals
//! ├── jobs      every background search
//! ├── browse    a cursor into the subject's solutions
//! ├── watch     a pace, and a run of a search on the subject or a race of two
//! ├── play      the player's board, its edits, and any puzzle that was dealt
//! └── motion    the queens that are still on their way to their squares
//! ```

mod action;
mod browse;
mod dialog;
mod handover;
mod jobs;
pub mod keys;
mod menu;
mod motion;
mod pick;
mod play;
mod prompt;
mod subject;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod tiling;
mod totals;
mod update;
mod view;
mod watch;

use std::sync::Arc;
use std::time::Duration;

pub use self::action::{Action, BrowseAction, Button, Effect, Key, Tool, WatchAction};
pub use self::browse::{Browse, Rank, Series};
pub use self::dialog::Dialog;
use self::handover::{BrowseChoice, HandOver, WatchStart};
use self::jobs::{Activity, Job, Jobs};
pub use self::jobs::{Progress, Waker};
pub use self::menu::{Menu, MenuEntry};
pub use self::motion::{Motion, Slide};
pub use self::pick::Pick;
pub use self::play::{Attempt, Contents, Dealer, Hint, HintStage, Note, Outlook, Play, SoFar};
pub use self::prompt::{Prompt, Question};
pub use self::subject::Subject;
pub use self::tiling::{Room, Tiling};
pub use self::view::{Theme, View};
use self::watch::Pace;
pub use self::watch::{
    Arrows, Caption, Comparison, Finish, Page, Playback, Run, Speed, Tempo, Tone, Watch,
};
use crate::board::{Limit, Placement, Position, Square};
use crate::explore::Seat;
use crate::search::Resources;
use crate::stepper::{Algorithm, Script, Settings};

/// How often the progress of a running job is drawn.
const PROGRESS_TICK: Duration = Duration::from_millis(100);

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
    pub algorithm: Algorithm,
    pub rival: Option<Algorithm>,
    pub settings: Settings,
    /// A log to watch in place of the algorithm.
    pub script: Option<Arc<Script>>,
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
    pub subject: Subject,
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
    browse_choice: BrowseChoice,
    watch_start: WatchStart,
    /// The position that a click in Browse would make, if it turns out to have a solution.
    pinning: Job<Option<Arc<Position>>>,
}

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
        let subject = Subject::new(studied, &mut jobs);
        let pace = Pace::new(start.speed, start.playback());
        let mut app = Self {
            mode: start.mode,
            browse: Browse::new(&subject, start.series(), start.settings.seed, &mut jobs),
            watch: Watch::new(subject.position(), start.algorithm, start.settings.clone(), pace),
            play: Play::new(position, start.dealer.clone()),
            subject,
            jobs,
            motion: Motion::new(start.is_motion_off),
            view: View::default(),
            is_full: false,
            window,
            theme: start.theme,
            dialog: None,
            notice: None,
            notice_age: Duration::ZERO,
            browse_choice: BrowseChoice::default(),
            watch_start: WatchStart::default(),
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
        if let Some(script) = start.script {
            self.watch.replay(script);
        }
        if let Some(rival) = start.rival {
            self.watch.pick(Seat::Rival, Pick::Algorithm(rival));
        }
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

    /// Says how long the screen has been open. Unlike a tick, this changes nothing that is drawn.
    pub fn tell_time(&mut self, now: Duration) {
        self.play.now = now;
    }

    /// Says how large the window is, which decides how many thumbnails are needed.
    pub fn tell_window(&mut self, window: Room) {
        self.window = window;
        self.settle();
    }

    pub fn size(&self) -> usize {
        self.subject.position().size()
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

    fn is_animating(&self) -> bool {
        self.mode == Mode::Watch && self.dialog.is_none() && self.watch_start == WatchStart::Settled
    }
}

/// The item `by` places after `current`, wrapping round.
fn cycle<T: Copy + PartialEq>(items: &[T], current: T, by: isize) -> T {
    let index = items.iter().position(|&item| item == current).unwrap_or(0);
    items[(index as isize + by).rem_euclid(items.len() as isize) as usize]
}
