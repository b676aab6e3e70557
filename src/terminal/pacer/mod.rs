//! Decides when the next frame may be sent.
//!
//! SSH buffers megabytes before a write blocks, and a key's effect waits behind all of them. So a
//! frame is not even drawn until the link can take it, and the frames in between never exist.
//! The [`Link`] knows when that is from the terminal's replies. Where there are none, or they do
//! not come from the far end, the frames are spaced out to keep within a budget of bytes.

mod link;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use self::link::Link;
pub use self::link::Load;
use super::event::Reply;

/// The time from one frame to the next, at 60 a second.
const FRAME: Duration = Duration::from_micros(16_667);
/// A frame that has come late is still followed by this gap.
const LEAST_GAP: Duration = FRAME.checked_div(2).unwrap();
/// The gap after a probe, and after a frame in which nothing changed.
const SHORT_GAP: Duration = FRAME.checked_div(4).unwrap();
/// How far ahead of the frame rate a frame that answers a key may go.
const FRAME_HEAD_START: Duration = FRAME.saturating_sub(SHORT_GAP);
/// The bytes a second for a link that cannot be measured. This leaves room for what tmux and SSH add,
/// on a link of 64 kbit/s.
const LEAST_BUDGET: u32 = 4_500;
/// A slow animation gets this many bytes a second for each cell of the window, since a larger one
/// needs more to show every move. The upper bound suits a link of 256 kbit/s.
const BUDGET_PER_CELL: u32 = 2;
const MOST_BUDGET: u32 = 20_000;
/// Unused budget is saved up for at most this long.
const BUDGET_SAVED: Duration = Duration::from_millis(400);
/// At fewer bytes a second than this, one frame of a slide takes as long as the whole slide should.
const LEAST_RATE_FOR_MOTION: f64 = 5_000.0;
/// How far ahead of a budget a frame that answers a key may go.
const BUDGET_HEAD_START: Duration = Duration::from_millis(500);
/// A terminal that has not replied after this long is taken to be one that never does.
const FIRST_REPLY_PATIENCE: Duration = Duration::from_millis(700);
/// A reply within this time has not crossed a network.
const AT_ONCE: Duration = Duration::from_millis(5);
/// A key that comes when a reply is this late shows that the link works, and the replies have stopped.
const LAST_RESORT: Duration = Duration::from_secs(1);
/// At the end, replies are waited for this long beyond a round trip.
const PARTING_PATIENCE: Duration = Duration::from_millis(800);

/// Asks for the device status, which nearly every terminal gives once it has shown all that came
/// before. A cursor report would do, but can look like F3.
pub const STATUS_QUERY: &str = "\x1b[5n";
/// Asks for the device attributes too. Status replies all look alike, so after one has been lost,
/// each would be matched with the wrong query. The attributes show which reply is a probe's.
pub const PROBE: &str = "\x1b[c\x1b[5n";

/// Who would reply to a query, as far as the environment tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replier {
    /// The user's own terminal, or something that drops frames by itself.
    Terminal { is_remote: bool },
    /// A multiplexer on this side of the link.
    Multiplexer,
    /// A multiplexer on one side or the other. One on this side replies at once.
    Unknown,
    /// Replies could not be read here, so nothing is asked.
    Nobody { is_remote: bool },
}

/// What `--bandwidth` says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bandwidth {
    #[default]
    Auto,
    /// No budget, even where the link cannot be measured.
    Off,
    BytesPerSecond(u32),
}

/// Why the terminal is behind the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Only time has passed, as in an animation.
    Time,
    /// A key, or any other event, is waiting for its answer.
    Event,
}

/// Whether a frame is to end in [`STATUS_QUERY`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Append,
    Omit,
}

/// What the loop is to do about a frame that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    Draw,
    /// Send [`PROBE`].
    Probe(Load),
    /// A reply may end the wait sooner.
    Wait(Duration),
}

#[derive(Debug)]
pub struct Pacer {
    bandwidth: Bandwidth,
    replier: Replier,
    link: Link,
    started: Instant,
    next_frame: Instant,
    /// When all that has been sent would be through, on a link exactly as fast as the budget.
    paid_up: Instant,
    /// The bytes a second while the link cannot be measured.
    blind_budget: u32,
    /// Whether the terminal has stopped replying, though its keys still come.
    is_silent: bool,
}

impl Pacer {
    pub fn new(bandwidth: Bandwidth, replier: Replier, now: Instant) -> Self {
        Self {
            bandwidth,
            replier,
            link: Link::default(),
            started: now,
            next_frame: now,
            paid_up: now,
            blind_budget: LEAST_BUDGET,
            is_silent: false,
        }
    }

    /// What to do about a frame that is waiting to be drawn.
    pub fn next_move(&self, cause: Cause, now: Instant) -> Pacing {
        let own_wait = self.own_wait(cause, now);
        if !own_wait.is_zero() {
            return Pacing::Wait(own_wait);
        }
        if self.is_silent && self.link.roll_call_due().is_some_and(|due| due <= now) {
            return Pacing::Probe(Load::RollCall);
        }
        if !self.is_asking(now) {
            return Pacing::Draw;
        }
        if self.link.round_trip().is_none() {
            return self.before_first_reply(cause, now);
        }
        match self.link.free_at(now) {
            Some(free) if free > now => Pacing::Wait(free - now),
            Some(_) if cause == Cause::Time && self.link.wants_probe(now) => {
                Pacing::Probe(Load::Probe)
            }
            Some(_) => Pacing::Draw,
            None => self.while_held_up(cause, now),
        }
    }

    /// The wait that the budget and the frame rate ask for, whatever the link does.
    fn own_wait(&self, cause: Cause, now: Instant) -> Duration {
        let for_budget = self.paid_up.saturating_duration_since(now);
        let for_frame_rate = self.next_frame.saturating_duration_since(now);
        match cause {
            Cause::Time => for_budget.max(for_frame_rate),
            // The answer to a key may run ahead of both.
            Cause::Event => for_budget
                .saturating_sub(BUDGET_HEAD_START)
                .max(for_frame_rate.saturating_sub(FRAME_HEAD_START)),
        }
    }

    /// Nothing is known of the link yet, so only keys get their frames.
    fn before_first_reply(&self, cause: Cause, now: Instant) -> Pacing {
        if self.link.is_idle() {
            return Pacing::Probe(Load::Probe);
        }
        match cause {
            Cause::Event => Pacing::Draw,
            Cause::Time => Pacing::Wait(self.started + FIRST_REPLY_PATIENCE - now),
        }
    }

    /// The link has stalled, or a reply has been lost. After a while, a key gets its frame anyway,
    /// and an animation asks whether the terminal is still there.
    fn while_held_up(&self, cause: Cause, now: Instant) -> Pacing {
        let last_resort = self.link.next_reply_due().map(|due| due + LAST_RESORT);
        let (due, overdue_move) = match cause {
            Cause::Event => (last_resort, Pacing::Draw),
            Cause::Time => (self.link.roll_call_due(), Pacing::Probe(Load::RollCall)),
        };
        match due {
            Some(due) if due > now => Pacing::Wait(due - now),
            _ => overdue_move,
        }
    }

    /// Whether the link is so slow that the frames of a slide would delay its last frame.
    pub fn is_too_slow_for_motion(&self) -> bool {
        let rate = match self.bandwidth {
            Bandwidth::BytesPerSecond(ceiling) => self.link.rate().min(ceiling.into()),
            Bandwidth::Auto | Bandwidth::Off => self.link.rate(),
        };
        rate < LEAST_RATE_FOR_MOTION
    }

    /// Whether frames that are several times as large as text, as sixel's are, would hold up keys.
    pub fn is_too_slow_for_sixel(&self) -> bool {
        matches!(self.bandwidth, Bandwidth::BytesPerSecond(..MOST_BUDGET)) || self.link.is_slow()
    }

    /// The probe to send along with a question to the terminal. `None` if its reply could
    /// not be expected.
    pub fn probe_for_question(&self, now: Instant) -> Option<Load> {
        self.can_ask(now).then_some(if self.link.is_idle() { Load::Probe } else { Load::RollCall })
    }

    /// Says how many cells the window has, and whether its picture changes too fast to be followed.
    /// Such a picture needs few frames, in any window.
    pub fn fit_budget(&mut self, cells: u32, is_too_fast: bool) {
        let wanted = if is_too_fast { 0 } else { cells * BUDGET_PER_CELL };
        self.blind_budget = wanted.clamp(LEAST_BUDGET, MOST_BUDGET);
    }

    /// Records that a key has come.
    pub fn heard_key(&mut self, now: Instant) {
        self.is_silent |= self.link.next_reply_due().is_some_and(|due| due + LAST_RESORT <= now);
    }

    /// Records a probe that is about to be sent.
    pub fn probing(&mut self, load: Load, now: Instant) {
        // A gap keeps the next frame out of the probe's packet. The very first does not wait.
        if self.link.round_trip().is_some() {
            self.next_frame = now + SHORT_GAP;
        }
        self.link.sent(load, now);
    }

    /// Records a frame that is about to be sent.
    pub fn sending(&mut self, bytes: usize, now: Instant) -> Query {
        if bytes == 0 {
            // Nothing changed. Looking again at once would spin at full speed.
            self.next_frame = now + SHORT_GAP;
            return Query::Omit;
        }
        // Counting from when the frame was due keeps the rate at 60, however long drawing takes.
        self.next_frame = (self.next_frame + FRAME).clamp(now + LEAST_GAP, now + FRAME);
        if let Some(rate) = self.budget(now) {
            self.paid_up = self.paid_up.max(now.checked_sub(BUDGET_SAVED).unwrap_or(now))
                + Duration::from_secs_f64(bytes as f64 / f64::from(rate));
        }
        if !self.is_asking(now) {
            return Query::Omit;
        }
        self.link.sent(Load::Frame { bytes }, now);
        Query::Append
    }

    pub fn replied(&mut self, reply: Reply, now: Instant) {
        self.is_silent = false;
        match reply {
            Reply::Status => self.link.replied(now),
            Reply::Attributes { .. } => self.link.reached_probe(now),
            _ => {}
        }
    }

    /// Until when to wait for the replies that are under way, which would otherwise reach the shell.
    /// `leaving` is when the user asked to leave. `None` if no reply is to be expected.
    ///
    /// After a stall, a reply may come later still. That does less harm than a `q` that hangs.
    pub fn parting_deadline(&self, leaving: Instant) -> Option<Instant> {
        (!self.link.is_idle()).then(|| match self.link.round_trip() {
            Some(round_trip) => leaving + round_trip + PARTING_PATIENCE,
            None => self.started + FIRST_REPLY_PATIENCE,
        })
    }

    /// After a suspension, whatever was still to come has gone to the shell.
    pub fn forget_queries(&mut self) {
        self.link.forget_flight();
    }

    /// Whether a query can be expected to get its reply from the far end.
    fn can_ask(&self, now: Instant) -> bool {
        let may_reply =
            self.link.round_trip().is_some() || now < self.started + FIRST_REPLY_PATIENCE;
        may_reply
            && !self.is_silent
            && matches!(self.replier, Replier::Terminal { .. } | Replier::Unknown)
    }

    /// Whether frames end in a query. Once a reply has come from this very machine, more of them
    /// would tell nothing, and would be typed into the shell of whoever plays back a recording.
    fn is_asking(&self, now: Instant) -> bool {
        let may_be_here = self.replier != Replier::Terminal { is_remote: true };
        self.can_ask(now) && !(may_be_here && self.replies_at_once())
    }

    fn replies_at_once(&self) -> bool {
        self.link.round_trip().is_some_and(|time| time < AT_ONCE)
    }

    /// The most bytes a second, if there is a limit.
    fn budget(&self, now: Instant) -> Option<u32> {
        // The pacer is blind if there may be a link that no reply crosses.
        let is_blind = match self.replier {
            Replier::Nobody { is_remote } => is_remote,
            Replier::Unknown if self.replies_at_once() => true,
            _ => !self.can_ask(now),
        };
        match self.bandwidth {
            Bandwidth::Auto => is_blind.then_some(self.blind_budget),
            Bandwidth::Off => None,
            Bandwidth::BytesPerSecond(rate) => Some(rate),
        }
    }
}
