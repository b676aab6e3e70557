//! Drives the app as a user would, with no terminal and no clock.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::{Action, App, Dealer, Key, Mode, Room, Run, Speed, Start};
use crate::board::Position;
use crate::check::{self, Aim, Document, Hints, Review};
use crate::puzzle::Difficulty;
use crate::search::Monitor;
use crate::stepper::{Algorithm, Source};

impl App {
    pub const TODAYS_SEED: u64 = 2031041900;

    pub fn sized(size: usize) -> Self {
        Self::started(size, Start::default()).settled()
    }

    pub fn started(size: usize, start: Start) -> Self {
        Self::new(Position::empty(size), start, Room::new(80, 24), Arc::new(|| {}))
    }

    /// Watch, still, at a step.
    pub fn paused(size: usize, algorithm: Algorithm, step: u64) -> Self {
        let (mode, step) = (Mode::Watch, Some(step));
        Self::started(
            size,
            Start { mode, source: algorithm.into(), step, is_paused: true, ..Start::default() },
        )
        .settled()
    }

    /// A race, still, at its start.
    pub fn racing(size: usize, algorithm: Algorithm, rival: Algorithm) -> Self {
        let (mode, rival) = (Mode::Watch, Some(rival));
        Self::started(
            size,
            Start { mode, source: algorithm.into(), rival, is_paused: true, ..Start::default() },
        )
        .settled()
    }

    /// Play, on a dealt puzzle.
    pub fn dealt(size: usize, difficulty: Difficulty, seed: u64) -> Self {
        let dealer = Dealer::new(difficulty, Some(seed), Self::TODAYS_SEED);
        Self::started(size, Start { mode: Mode::Play, dealer, deals: true, ..Start::default() })
            .settled()
    }

    /// Watch, still, at the start of another program's log.
    pub fn replaying(log: String, size: usize, speed: Speed) -> Self {
        let hints = Hints { size: Some(size), ..Hints::default() };
        let Ok(Document::Log(log)) = check::read(VecDeque::from(log.into_bytes()), hints) else {
            panic!("this is no log")
        };
        let script = Review::of(*log, Aim::Any, &Monitor::default()).unwrap().script;
        let source = Source::Log(Arc::new(script));
        Self::started(
            size,
            Start { mode: Mode::Watch, source, speed, is_paused: true, ..Start::default() },
        )
        .settled()
    }

    /// The search that is watched by itself.
    pub fn run(&self) -> &Run {
        self.watch.run().expect("this is a race")
    }

    /// The name of the search that is watched, or of the one on the left.
    pub fn watched(&self) -> &'static str {
        self.watch.lineup().own.info().name
    }

    pub fn step(&self) -> u64 {
        self.watch.step()
    }

    /// Presses keys: arrows stand for themselves, `⇱` and `⇲` for Home and End, `⇞` and `⇟` for
    /// Page Up and Page Down, `⎋` for Esc and `⌫` for Backspace.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.press(match key {
                '←' => Key::Left,
                '→' => Key::Right,
                '↑' => Key::Up,
                '↓' => Key::Down,
                '⇱' => Key::Home,
                '⇲' => Key::End,
                '⇞' => Key::PageUp,
                '⇟' => Key::PageDown,
                '⎋' => Key::Esc,
                '⌫' => Key::Backspace,
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                other => Key::Char(other),
            });
        }
        self
    }

    /// Presses keys, and lets whatever they start run to its end.
    pub fn after(mut self, keys: &str) -> Self {
        self.keys(keys);
        self.settled()
    }

    pub fn pass(&mut self, milliseconds: u64) {
        self.update(Action::Tick(Duration::from_millis(milliseconds)));
    }

    pub fn settled(mut self) -> Self {
        self.rest();
        self
    }

    /// Lets the jobs, and any motion, come to their end.
    pub fn rest(&mut self) -> &mut Self {
        while self.jobs.shown().is_some() || self.next_tick() == Some(Duration::ZERO) {
            std::thread::yield_now();
            self.pass(0);
        }
        self.motion.finish();
        self
    }
}
