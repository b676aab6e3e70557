//! Films the animation without a terminal or a clock.

mod choosing;
mod pace;
mod race;
mod travel;

use std::time::Duration;

use crate::app::{Action, App};
use crate::explore::Navigator;
use crate::stepper::Event;

/// A step, by what it means to someone watching.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Beat {
    Rejection,
    DeadEnd,
    Move,
    Solution,
}

impl Beat {
    fn of(search: &Navigator) -> Self {
        match search.stepper().last_event() {
            Some(Event::Solution) => Self::Solution,
            _ if search.is_at_dead_end() => Self::DeadEnd,
            Some(Event::Reject { .. }) => Self::Rejection,
            _ => Self::Move,
        }
    }
}

/// A picture that was on screen.
struct Frame {
    since: f64,
    step: u64,
    beat: Beat,
    sentence: String,
}

/// Runs the animation as the terminal's loop does, waking only when it is asked to.
fn film(mut app: App, seconds: f64) -> Vec<Frame> {
    let (mut frames, mut now) = (Vec::new(), 0.0);
    while let Some(wait) = app.next_tick().filter(|_| now < seconds && !app.watch.is_finished()) {
        let (step, beat) = (app.step(), Beat::of(app.watch.search()));
        frames.push(Frame { since: now, step, beat, sentence: app.watch.caption().text });
        let wait = wait + Duration::from_micros(1);
        app.update(Action::Tick(wait));
        now += wait.as_secs_f64();
    }
    frames
}

/// The frames at which something changes, each with the seconds until it changes again.
fn stretches<T: PartialEq>(frames: &[Frame], of: fn(&Frame) -> T) -> Vec<(&Frame, f64)> {
    let starts: Vec<_> = frames.chunk_by(|a, b| of(a) == of(b)).map(|run| &run[0]).collect();
    starts.windows(2).map(|pair| (pair[0], pair[1].since - pair[0].since)).collect()
}
