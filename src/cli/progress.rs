//! The progress of long work, with an estimate of the time that is left.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use indicatif::{FormattedDuration, HumanDuration, ProgressBar, ProgressStyle};

use super::output::note;
use crate::search::Monitor;
use crate::text::percentage;

/// Work that ends sooner shows no bar at all.
const DELAY: Duration = Duration::from_millis(700);
const REFRESH: Duration = Duration::from_millis(250);
const TICKS: u64 = 1_000;

/// A log gets its first line after this long. The gaps then double, up to the longest.
const FIRST_REPORT: Duration = Duration::from_secs(10);
const LONGEST_GAP: Duration = Duration::from_secs(3_600);

/// Shows the progress of a monitor until the sender of the receiver is dropped.
type Show = fn(&str, &Monitor, &Receiver<()>);

/// Runs `work`, with a bar on standard error if that is a terminal and the work lasts.
pub fn with_progress<T>(activity: &str, monitor: &Monitor, work: impl FnOnce() -> T) -> T {
    if io::stderr().is_terminal() { showing(draw_bar, activity, monitor, work) } else { work() }
}

/// The same for work that may take days. Where there can be no bar, it writes a line now and then.
pub fn with_reports<T>(activity: &str, monitor: &Monitor, work: impl FnOnce() -> T) -> T {
    showing(
        if io::stderr().is_terminal() { draw_bar } else { write_lines },
        activity,
        monitor,
        work,
    )
}

fn showing<T>(show: Show, activity: &str, monitor: &Monitor, work: impl FnOnce() -> T) -> T {
    // Nothing is ever sent. Dropping `running` is what ends the showing, even if the work panics.
    let (running, ended) = channel();
    std::thread::scope(|scope| {
        // Without a thread nothing is shown, and the work is done all the same.
        let _ = std::thread::Builder::new()
            .spawn_scoped(scope, move || show(activity, monitor, &ended));
        let _running = running;
        work()
    })
}

fn write_lines(activity: &str, monitor: &Monitor, ended: &Receiver<()>) {
    let (started, from, mut gap) = (Instant::now(), monitor.progress(), FIRST_REPORT);
    while ended.recv_timeout(gap) == Err(RecvTimeoutError::Timeout) {
        note(format_args!("{activity}: {}", message(from, monitor.progress(), started.elapsed())));
        gap = LONGEST_GAP.min(2 * gap);
    }
}

fn draw_bar(activity: &str, monitor: &Monitor, ended: &Receiver<()>) {
    let (started, from) = (Instant::now(), monitor.progress());
    let outlasts = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    if !outlasts(DELAY) {
        return;
    }
    let style = ProgressStyle::with_template("{prefix} [{bar:24}] {wide_msg}")
        .map(|style| style.progress_chars("=> "))
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(TICKS).with_prefix(activity.to_owned()).with_style(style);
    loop {
        bar.set_message(message(from, monitor.progress(), started.elapsed()));
        bar.set_position((monitor.progress() * TICKS as f64) as u64);
        if !outlasts(REFRESH) {
            break;
        }
    }
    bar.finish_and_clear();
}

/// A resumed count starts at `from`, and the part before that took none of this run's time.
fn message(from: f64, now: f64, elapsed: Duration) -> String {
    if now <= from {
        return format!("{} so far", FormattedDuration(elapsed));
    }
    let left = roughly(elapsed.as_secs_f64() * (1.0 - now) / (now - from));
    format!("{}, {left} left", percentage(now))
}

/// `about 3 minutes`.
pub fn roughly(seconds: f64) -> String {
    const YEAR: f64 = 365.25 * 86_400.0;
    if seconds > 1_000.0 * YEAR {
        return "over 1,000 years".to_owned();
    }
    format!("about {}", HumanDuration(Duration::from_secs_f64(seconds)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_estimate_goes_by_this_run_alone() {
        let minute = Duration::from_secs(60);
        assert_eq!(message(0.0, 0.25, minute), "25.0%, about 3 minutes left");
        assert_eq!(message(0.5, 0.625, minute), "62.5%, about 3 minutes left");
        assert_eq!(message(0.0, 1e-300, minute), "0.0%, over 1,000 years left");
        assert_eq!(message(0.0, 0.0, minute), "00:01:00 so far");
    }
}
