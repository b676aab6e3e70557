//! The state of the screen and how it changes. No I/O, no clock, no drawing.

mod action;
mod analysis;
mod browse;
mod job;
pub mod keys;
pub mod lesson;
mod play;
mod prompt;
mod speed;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod totals;
mod update;
mod view;
mod watch;

use std::time::Duration;

pub use self::action::{Action, Effect, Key, PlayAction};
pub use self::analysis::Outlook;
pub use self::browse::{Browse, Place};
pub use self::play::Play;
pub use self::prompt::{Prompt, Question};
pub use self::speed::Speed;
use self::totals::Totals;
pub use self::view::{Theme, View};
pub use self::watch::{Pace, Watch};
use crate::board::{Position, Square};
use crate::stepper::{Algorithm, Settings};

/// How often running jobs are looked in on.
const JOB_TICK: Duration = Duration::from_millis(25);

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

/// What takes the keys while it is open.
#[derive(Debug)]
pub enum Overlay {
    Help { scroll: usize },
    Prompt(Prompt),
}

/// What the command line chose.
#[derive(Clone, Debug, Default)]
pub struct Start {
    pub mode: Mode,
    pub algorithm: Algorithm,
    pub settings: Settings,
    pub speed: Speed,
    pub solution: Option<u128>,
    pub unique: bool,
    pub theme: Theme,
}

pub struct App {
    pub mode: Mode,
    pub browse: Browse,
    pub watch: Watch,
    pub play: Play,
    /// Of the position that Browse and Watch share.
    pub totals: Totals,
    pub view: View,
    pub theme: Theme,
    pub overlay: Option<Overlay>,
    /// A remark that stays until the next key, or until the animation has left it behind.
    pub notice: Option<String>,
    animated_since_key: Duration,
}

impl App {
    /// The position is at most [`Limit::SCREEN`](crate::board::Limit::SCREEN) large.
    pub fn new(position: &Position, start: Start) -> Self {
        // A finished board is shown among all the solutions, not as its own only completion.
        let finished = position.solution();
        let shared = if finished.is_some() { &Position::empty(position.size()) } else { position };
        let mut app = Self {
            mode: start.mode,
            browse: Browse::new(shared, start.unique, start.settings.seed),
            watch: Watch::new(shared, start.algorithm, start.settings, start.speed),
            play: Play::new(position, start.settings.seed),
            totals: Totals::new(shared),
            view: View::default(),
            theme: start.theme,
            overlay: None,
            notice: None,
            animated_since_key: Duration::ZERO,
        };
        match (finished, start.solution) {
            (_, Some(number)) => app.browse.go_to(number, None),
            (Some(solution), None) => app.browse.show(solution, None),
            (None, None) => {}
        }
        app.settle();
        if start.mode == Mode::Watch && start.solution.is_some() {
            app.watch_from_browse();
        }
        app
    }

    pub fn size(&self) -> usize {
        self.browse.position().size()
    }

    /// Where the action is, for a view that cannot show the whole board.
    pub fn focus(&self) -> Square {
        match self.mode {
            Mode::Browse => Square::default(),
            Mode::Watch => self.watch.focus(),
            Mode::Play => self.play.cursor(),
        }
    }

    pub fn has_jobs(&self) -> bool {
        self.totals.progress().is_some()
            || self.browse.is_busy()
            || self.watch.comparison.is_busy()
            || self.play.progress().is_some()
    }

    /// How long the app can go without an [`Action::Tick`]. `None` while nothing can change.
    pub fn next_tick(&self) -> Option<Duration> {
        let animation = self.is_animating().then(|| self.watch.next_step_in()).flatten();
        animation.into_iter().chain(self.has_jobs().then_some(JOB_TICK)).min()
    }

    fn is_animating(&self) -> bool {
        self.mode == Mode::Watch && self.overlay.is_none()
    }
}

/// The item `by` places after `current`, wrapping round.
fn cycle<T: Copy + PartialEq>(items: &[T], current: T, by: isize) -> T {
    let index = items.iter().position(|&item| item == current).unwrap_or(0);
    items[(index as isize + by).rem_euclid(items.len() as isize) as usize]
}
