//! The short time in which queens are drawn on their way to their new squares.
//!
//! Motion is decoration. The state has already changed when it begins, and any key ends it, so
//! nothing ever waits for it.

use std::time::Duration;

use super::{App, Mode, Tempo};
use crate::board::Square;
use crate::explore::{Navigator, Seat};

/// The time from one frame of a motion to the next.
const FRAME: Duration = Duration::from_millis(30);
/// The time of a motion that follows a key.
const AFTER_A_KEY: Duration = Duration::from_millis(150);
/// In a running search, a motion takes this share of its step, and the queen rests for the rest.
const SHARE_OF_STEP: f64 = 0.6;
const LONGEST: Duration = Duration::from_millis(330);
/// A shorter motion would be seen only as flicker.
const SHORTEST: Duration = Duration::from_millis(90);

/// Where the queens are at one moment.
#[derive(Default, PartialEq)]
pub struct Picture {
    mode: Mode,
    size: usize,
    step: u64,
    /// The queens of each board. In a search, the square that is being tried comes last.
    boards: Vec<Vec<Square>>,
}

/// A board's motion, as it is to be drawn now.
#[derive(Clone, Copy)]
pub struct Slide<'a> {
    /// Where the queens were.
    pub from: &'a [Square],
    /// How much of the time has passed, from 0 to 1.
    pub progress: f64,
}

#[derive(Default)]
pub struct Motion {
    is_off: bool,
    from: Picture,
    time: Duration,
    elapsed: Duration,
}

impl Motion {
    pub fn new(is_off: bool) -> Self {
        Self { is_off, ..Self::default() }
    }

    pub fn is_off(&self) -> bool {
        self.is_off
    }

    /// The motion of the only board, or of one of the two in a race. `None` at rest.
    pub fn slide(&self, board: usize) -> Option<Slide<'_>> {
        let from = self.from.boards.get(board).filter(|_| self.elapsed < self.time)?;
        Some(Slide { from, progress: self.elapsed.div_duration_f64(self.time) })
    }

    /// Brings every queen to her square at once.
    pub fn finish(&mut self) {
        self.elapsed = self.time;
    }

    pub(super) fn pass(&mut self, elapsed: Duration) {
        self.elapsed = self.elapsed.saturating_add(elapsed);
    }

    pub(super) fn next_frame_in(&self) -> Option<Duration> {
        (self.elapsed < self.time).then_some(FRAME)
    }
}

impl App {
    pub(super) fn picture(&self) -> Picture {
        let of_search = |search: &Navigator| {
            let tried = search.stepper().last_event().and_then(|event| event.square());
            search.stepper().queens().chain(tried).collect()
        };
        let boards = match (self.mode, self.watch.race()) {
            (Mode::Browse, _) if self.browse.is_in_gallery => Vec::new(),
            (Mode::Browse, _) => {
                self.browse.shown().iter().map(|shown| shown.queens().collect()).collect()
            }
            (Mode::Watch, None) => vec![of_search(self.watch.search())],
            (Mode::Watch, Some(race)) => {
                Seat::BOTH.map(|seat| of_search(race.contest().search(seat))).into()
            }
            (Mode::Play, _) => Vec::new(),
        };
        Picture { mode: self.mode, size: self.size(), step: self.watch.step(), boards }
    }

    /// Sets the queens in motion, if the picture has changed and is still of the same boards.
    pub(super) fn move_on_from(&mut self, from: Picture) {
        let now = self.picture();
        if now == from {
            return;
        }
        let has_same_boards =
            (now.mode, now.size, now.boards.len()) == (from.mode, from.size, from.boards.len());
        let time = match (self.mode, self.watch.tempo()) {
            (Mode::Watch, Tempo::Slow | Tempo::Brisk) => {
                self.watch.pace().time_left().mul_f64(SHARE_OF_STEP).min(LONGEST)
            }
            (Mode::Watch, Tempo::Fast | Tempo::Blur) => Duration::ZERO,
            _ => AFTER_A_KEY,
        };
        if has_same_boards && time >= SHORTEST && !self.motion.is_off {
            // The very first frame shows the queens under way.
            self.motion = Motion { is_off: false, from, time, elapsed: FRAME };
        } else {
            self.motion.finish();
        }
    }
}
