use std::time::{Duration, Instant};

use anyhow::Result;

use super::checkpoint::Checkpoint;
use crate::cli::output::note;
use crate::search::{Ledger, Monitor};
use crate::terminal::signals::Told;
use crate::text::percentage;

const SAVE_EVERY: Duration = Duration::from_secs(2);
/// How soon a signal is noticed.
const LOOK_EVERY: Duration = Duration::from_millis(20);

/// Runs `count` and saves its progress as it goes and as it ends. A signal makes it give up.
pub fn run(
    mut checkpoint: Checkpoint,
    told: &Told,
    ledger: &Ledger,
    monitor: &Monitor,
    count: impl FnOnce() -> Result<u128> + Send,
) -> Result<u128> {
    let mut is_failing = false;
    // A full disk is no reason to throw the count away: it may end, or room may be made.
    let mut save = || {
        let result = checkpoint.save(ledger.subtotal());
        if let (Err(error), false) = (&result, is_failing) {
            note(format_args!("cannot save the checkpoint: {error:#}; the last good one is kept"));
        }
        is_failing = result.is_err();
        !is_failing
    };

    let counted = std::thread::scope(|scope| {
        let counting = std::thread::Builder::new().spawn_scoped(scope, count)?;
        let mut saved = Instant::now();
        while !counting.is_finished() {
            std::thread::sleep(LOOK_EVERY);
            if told.to_stop().is_some() {
                monitor.cancel();
            } else if saved.elapsed() >= SAVE_EVERY {
                save();
                saved = Instant::now();
            }
        }
        counting.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    });
    if save() && counted.is_err() {
        note(format_args!(
            "stopped and saved at {}; the same command resumes",
            percentage(ledger.fraction_done())
        ));
    }
    counted
}
