//! When the next step of a watched search is due, and how much detail that leaves time for.
//!
//! Three steps in four are rejections, which are the least interesting. At a slow pace each is shown, a
//! little more briefly than a move. At any other they take no time, so that the queen passes over
//! them to her next safe square. Here a move is any step but a rejection, and times are in seconds.

use std::time::Duration;

use crate::explore::Navigator;
use crate::stepper::Event;
use crate::text::counted;

/// The steps a second that the keys for faster and slower go through.
const LADDER: [u32; 15] =
    [1, 2, 4, 8, 16, 30, 60, 120, 250, 500, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

/// The most work that one tick does. It takes a few milliseconds, so that keys never wait.
pub const TICK_BUDGET: u64 = 150_000;

/// The empty board stays for this long before the first queen.
const FIRST_HOLD: f64 = 0.5;
/// A start board, or the finish of one side of a race, stays for this long.
const LINGERING_HOLD: f64 = 2.0;
const SOLUTION_HOLD: f64 = 1.2;
/// A search that cannot keep up falls behind by this much at most.
const MOST_BEHIND: f64 = 1.0;
/// Ticks come no more often than this unless steps are overdue.
const SHORTEST_WAIT: Duration = Duration::from_millis(4);

/// How fast the user wants the search to go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    /// Slow enough to follow at first, and then faster.
    #[default]
    Auto,
    StepsPerSecond(u32),
    Max,
}

impl Speed {
    /// `8 steps/s`, where `unit` is `step`.
    pub fn in_words(self, unit: &str) -> String {
        match self {
            Self::Auto => "auto speed".to_owned(),
            Self::StepsPerSecond(rate) => format!("{}/s", counted(rate, unit)),
            Self::Max => "max speed".to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Playback {
    #[default]
    Running,
    Paused,
    /// At full speed, then paused.
    ToSolution,
}

/// How fast the steps come, which decides how much of each is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tempo {
    /// The search is paused, and everything is drawn.
    Still,
    /// Each rejected square is shown with its attacker.
    Slow,
    /// Attacked squares are shaded, and the queen slides past them.
    Brisk,
    /// Only the queens are drawn, since anything else would flicker.
    Fast,
    /// The tree too is drawn only as folded subtrees.
    Blur,
}

#[derive(Debug, Default)]
pub struct Pace {
    speed: Speed,
    playback: Playback,
    /// For how long the current step is to be shown, and has been.
    hold: f64,
    shown: f64,
    /// The time, the steps and the moves that have been shown at the automatic speed. A rejection
    /// counts as the share of a move's time that it was given.
    played: f64,
    steps: f64,
    moves: f64,
    /// The first withdrawal and the first solution are held for longer, to be explained.
    has_withdrawn: bool,
    has_solved: bool,
    /// A race sets its own automatic speed, in rounds a second.
    race_rate: Option<f64>,
    /// At a set speed, the time that short steps have saved, counted in steps.
    saved: f64,
}

impl Pace {
    pub fn new(speed: Speed, playback: Playback) -> Self {
        let mut pace = Self { speed, ..Self::default() };
        pace.set_playback(playback);
        pace
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn playback(&self) -> Playback {
        self.playback
    }

    pub fn set_playback(&mut self, playback: Playback) {
        self.playback = playback;
        self.shown = 0.0;
        self.hold = self.steps_per_second().recip().min(FIRST_HOLD);
    }

    pub fn faster(&mut self) {
        let next = LADDER.into_iter().find(|&rung| f64::from(rung) > self.steps_per_second());
        self.set_speed(next.map_or(Speed::Max, Speed::StepsPerSecond));
    }

    pub fn slower(&mut self) {
        let next = LADDER.into_iter().rfind(|&rung| f64::from(rung) < self.steps_per_second());
        self.set_speed(Speed::StepsPerSecond(next.unwrap_or(LADDER[0])));
    }

    fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        self.saved = 0.0;
        self.set_playback(self.playback);
    }

    pub fn tempo(&self) -> Tempo {
        match (self.playback, self.speed) {
            (Playback::Paused, _) => Tempo::Still,
            (Playback::ToSolution, _) => Tempo::Blur,
            (_, Speed::Auto) if self.race_rate.is_none() => match self.moves_per_second() {
                ..=3.0 => Tempo::Slow,
                ..=6.0 => Tempo::Brisk,
                _ => Tempo::Fast,
            },
            _ => match self.steps_per_second() {
                ..=6.0 => Tempo::Slow,
                ..=16.0 => Tempo::Brisk,
                ..=1_000.0 => Tempo::Fast,
                _ => Tempo::Blur,
            },
        }
    }

    pub fn pass(&mut self, elapsed: Duration) {
        self.shown = (self.shown + elapsed.as_secs_f64()).min(self.hold + MOST_BEHIND);
    }

    pub fn is_due(&self) -> bool {
        self.shown >= self.hold
    }

    /// How much longer the current step stays.
    pub fn time_left(&self) -> Duration {
        Duration::from_secs_f64((self.hold - self.shown).max(0.0))
    }

    /// How long until the next step is due. `None` while paused.
    pub fn next_step_in(&self) -> Option<Duration> {
        match self.playback {
            Playback::Paused => None,
            Playback::Running if !self.is_due() => Some(self.time_left().max(SHORTEST_WAIT)),
            _ => Some(Duration::ZERO),
        }
    }

    /// Begins to show the step that a search has just taken.
    pub fn begin_step(&mut self, search: &Navigator) {
        let hold = match self.speed {
            Speed::Auto => self.automatic_hold(search),
            Speed::StepsPerSecond(rate) => self.hold_at_rate(search, rate.into()),
            Speed::Max => 0.0,
        };
        self.begin(hold);
    }

    /// Begins to show a round of a race, which goes at its own rate unless a speed is set.
    pub fn begin_round(&mut self, rounds_per_second: f64) {
        self.race_rate = Some(rounds_per_second);
        self.begin(self.steps_per_second().recip());
    }

    /// Holds the picture for long enough to take it in.
    pub fn linger(&mut self) {
        self.shown = 0.0;
        self.hold = LINGERING_HOLD;
    }

    /// Time that is left over from the last step counts towards the new one.
    fn begin(&mut self, hold: f64) {
        self.shown = (self.shown - self.hold).max(0.0);
        self.hold = hold;
    }

    fn steps_per_second(&self) -> f64 {
        let steps_per_move = if self.moves > 0.0 { self.steps / self.moves } else { 1.0 };
        match self.speed {
            Speed::Auto => self.race_rate.unwrap_or(self.moves_per_second() * steps_per_move),
            Speed::StepsPerSecond(rate) => rate.into(),
            Speed::Max => f64::INFINITY,
        }
    }

    /// The automatic speed. It stays low until the first dead end and withdrawal have been shown,
    /// and then grows evenly, so that the first solution of N = 8 comes within 40 seconds.
    fn moves_per_second(&self) -> f64 {
        const OPENING_RATE: f64 = 1.7;
        const OPENING_TIME: f64 = 13.0;
        const DOUBLING_TIME: f64 = 3.5;
        /// Any faster, and single moves could no longer be seen.
        const TOP_RATE: f64 = 12.0;
        let doublings = (self.played - OPENING_TIME).max(0.0) / DOUBLING_TIME;
        (OPENING_RATE * doublings.exp2()).min(TOP_RATE)
    }

    fn automatic_hold(&mut self, search: &Navigator) -> f64 {
        const FIRST_DEAD_END_HOLD: f64 = 1.8;
        const FIRST_WITHDRAWAL_HOLD: f64 = 1.0;
        const FIRST_SOLUTION_HOLD: f64 = 3.5;
        const STUCK_HOLD: f64 = 1.8;
        const SLOW_REJECTION: f64 = 0.55;
        let event = search.stepper().last_event();
        let is_withdrawal = matches!(event, Some(Event::Withdraw(_)));
        let least = match event {
            Some(Event::Solution) if self.has_solved => SOLUTION_HOLD,
            Some(Event::Solution) => FIRST_SOLUTION_HOLD,
            Some(Event::Stuck) => STUCK_HOLD,
            _ if self.has_withdrawn => 0.0,
            _ if is_withdrawal => FIRST_WITHDRAWAL_HOLD,
            _ if search.is_at_dead_end() => FIRST_DEAD_END_HOLD,
            _ => 0.0,
        };
        self.has_solved |= event == Some(Event::Solution);
        self.has_withdrawn |= is_withdrawal;
        let moves = self.share_of_rejection(search, SLOW_REJECTION).unwrap_or(1.0);
        let hold = (moves / self.moves_per_second()).max(least);
        self.played += hold;
        self.steps += 1.0;
        self.moves += moves;
        hold
    }

    /// Rejections are shown briefly and other steps for longer, so that the average rate holds.
    fn hold_at_rate(&mut self, search: &Navigator, rate: f64) -> f64 {
        /// Without this bound, the time saved along a long row would make the next move freeze.
        const MOST_SAVED: f64 = 12.0;
        /// A solution is held for longer than its share, so the steps after it are hurried.
        const MOST_OWED: f64 = 400.0;
        const HURRIED: f64 = 0.6;
        const SLOW_REJECTION: f64 = 0.85;
        let is_solution = search.stepper().last_event() == Some(Event::Solution);
        let steps = match self.share_of_rejection(search, SLOW_REJECTION) {
            Some(share) if self.saved < MOST_SAVED => share,
            Some(_) => 1.0,
            None if is_solution => (SOLUTION_HOLD * rate).min(1.0 + self.saved + MOST_OWED),
            None if self.saved < 0.0 => HURRIED,
            None => 1.0 + self.saved / 2.0,
        };
        self.saved += 1.0 - steps;
        steps / rate
    }

    /// The share of a move's time that the last step gets, if it was a rejection. `None` for any
    /// other step, and for the last rejection of a dead end unless the tempo is too fast to show it.
    fn share_of_rejection(&self, search: &Navigator, when_slow: f64) -> Option<f64> {
        let event = search.stepper().last_event();
        if !matches!(event, Some(Event::Reject { .. } | Event::Blocked(_) | Event::Refuse { .. })) {
            return None;
        }
        match self.tempo() {
            Tempo::Slow | Tempo::Brisk if search.is_at_dead_end() => None,
            Tempo::Slow => Some(when_slow),
            _ => Some(0.0),
        }
    }
}
