//! Saves a count to its checkpoint while it runs, and stops it on a signal.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::checkpoint::Checkpoint;
use crate::cli::output::note;
use crate::cli::stored::Record;
use crate::search::{Ledger, Monitor};
use crate::terminal::Stop;
use crate::terminal::signals::SignalFlag;
use crate::text::percentage;

const SAVE_EVERY: Duration = Duration::from_secs(2);
/// Tests set this variable to a shorter interval, in milliseconds.
const TEST_INTERVAL: &str = "QUEENS_TEST_SAVE_EVERY";
/// How soon a signal is noticed.
const LOOK_EVERY: Duration = Duration::from_millis(20);

pub struct Saver {
    checkpoint: Checkpoint,
    signal: SignalFlag,
    /// Whether the last save failed. A run of failures is reported only once.
    is_failing: bool,
}

impl Saver {
    pub fn new(checkpoint: Checkpoint, signal: SignalFlag) -> Self {
        Self { checkpoint, signal, is_failing: false }
    }

    pub fn saved(&self) -> Record {
        self.checkpoint.saved()
    }

    pub fn told_to_stop(&self) -> Option<Stop> {
        self.signal.to_stop()
    }

    /// Runs `count` and saves its progress as it goes and as it ends. A signal makes it give up.
    pub fn run(
        &mut self,
        ledger: &Ledger,
        monitor: &Monitor,
        count: impl FnOnce() -> Result<u128> + Send,
    ) -> Result<u128> {
        let injected = std::env::var(TEST_INTERVAL).ok().and_then(|text| text.parse().ok());
        let interval = injected.map_or(SAVE_EVERY, Duration::from_millis);
        let counted = std::thread::scope(|scope| {
            let counting = std::thread::Builder::new().spawn_scoped(scope, count)?;
            let mut saved = Instant::now();
            while !counting.is_finished() {
                std::thread::sleep(LOOK_EVERY);
                if self.told_to_stop().is_some() {
                    monitor.cancel();
                    break;
                }
                if saved.elapsed() >= interval {
                    self.save(ledger);
                    saved = Instant::now();
                }
            }
            counting.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        self.save(ledger);
        if counted.is_err() && !self.is_failing {
            let done = percentage(ledger.fraction_done());
            note(format_args!("stopped and saved at {done}; the same command resumes"));
        }
        counted
    }

    /// A full disk is no reason to throw the count away: it may end, or room may be made.
    fn save(&mut self, ledger: &Ledger) {
        let result = self.checkpoint.save(ledger.subtotal());
        if !self.is_failing
            && let Err(error) = &result
        {
            note(format_args!("cannot save the checkpoint: {error:#}; the last good one is kept"));
        }
        self.is_failing = result.is_err();
    }
}
