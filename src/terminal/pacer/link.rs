//! What is known of the link to the terminal, from the terminal's replies to our queries.
//!
//! Each frame ends in a query. Its reply comes after the link's round trip, plus the time that the
//! link spent carrying the frame, plus any time that the frame waited behind earlier ones:
//!
//! ```text
//!   sent ──waiting──▶ ──carrying──▶ ──round trip──▶ replied
//! ```
//!
//! A query that is sent by itself, a probe, measures the round trip alone. The rest is then the
//! time that the link was busy, which gives its rate. From those two follows when the link will
//! have carried all that is in flight, and a frame that is sent then waits behind nothing.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// About what SSH and TCP add to each write.
const FRAMING_BYTES: usize = 60;
/// The share of the measured rate that is used, so that any queue shrinks.
const USED_SHARE: f64 = 0.9;
/// The seconds after which a measurement of the rate counts for half.
const HALF_LIFE: f64 = 0.7;
/// The round trip is the least of this many probes, so it can follow a route that changes.
const PROBES_KEPT: usize = 5;
const PROBE_EVERY: Duration = Duration::from_secs(2);
/// The first probe may have shared a packet with the first frame, so one is not enough.
const PROBES_NEEDED: usize = 2;
/// A reply this late stops the frames until it has come.
const LATENESS: Duration = Duration::from_millis(100);
/// A measurement counts as at most this many times the expected time, plus [`LATENESS`].
const MOST_SLOWDOWN: u32 = 4;
/// The bytes that may be in flight before the link has shown that it can carry anything.
const FIRST_WINDOW: usize = 4_000;

/// A frame that takes longer than this to carry is felt as lag. One of this many bytes that does
/// not shows that the link is quick.
const SLOW_FRAME: Duration = Duration::from_millis(100);
const LARGE_FRAME: usize = 1_000;

/// What is sent with a query at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Load {
    /// Nothing but the queries, so that its time is the round trip.
    Probe,
    /// A probe that is sent while replies are overdue. Its time says nothing about the link.
    RollCall,
    Frame {
        bytes: usize,
    },
}

/// A frame or a probe that has been sent, and whose reply has not yet come.
#[derive(Clone, Copy, Debug)]
struct Parcel {
    load: Load,
    sent: Instant,
}

impl Parcel {
    fn is_frame(&self) -> bool {
        matches!(self.load, Load::Frame { .. })
    }

    fn bytes(&self) -> usize {
        match self.load {
            Load::Probe | Load::RollCall => FRAMING_BYTES,
            Load::Frame { bytes } => FRAMING_BYTES + bytes,
        }
    }
}

/// A parcel whose reply has come.
#[derive(Clone, Copy, Debug)]
struct Delivery {
    replied: Instant,
    bytes: usize,
}

#[derive(Debug, Default)]
pub struct Link {
    /// Oldest first. A terminal replies in order.
    in_flight: VecDeque<Parcel>,
    /// The latest measurements, oldest first.
    round_trips: VecDeque<Duration>,
    last_probe: Option<Instant>,
    /// Those of the last round trip, and always the very last.
    deliveries: VecDeque<Delivery>,
    /// The rate is the ratio of these two sums, in which older measurements count for less.
    bytes_carried: f64,
    seconds_busy: f64,
    /// How many frames have been slow since a large one was last quick.
    slow_frames: u32,
}

impl Link {
    pub fn sent(&mut self, load: Load, now: Instant) {
        if matches!(load, Load::Probe | Load::RollCall) {
            self.last_probe = Some(now);
        }
        self.in_flight.push_back(Parcel { load, sent: now });
    }

    pub fn replied(&mut self, now: Instant) {
        let Some(parcel) = self.in_flight.pop_front() else { return };
        let took = now.saturating_duration_since(parcel.sent);
        // No reply comes sooner than the round trip, so the quickest is a measurement of it too.
        let is_quickest = self.round_trip().is_none_or(|least| took < least);
        if parcel.load == Load::Probe || is_quickest {
            self.round_trips.push_back(took);
            if self.round_trips.len() > PROBES_KEPT {
                self.round_trips.pop_front();
            }
        }
        let round_trip = self.round_trip().unwrap_or_default();
        if parcel.is_frame() {
            match self.time_busy(parcel, round_trip, now) {
                busy if busy > SLOW_FRAME => self.slow_frames += 1,
                _ if parcel.bytes() >= LARGE_FRAME => self.slow_frames = 0,
                _ => {}
            }
        }
        if parcel.is_frame() && self.round_trips.len() >= PROBES_NEEDED {
            self.measure_rate(parcel, round_trip, now);
        }
        self.deliveries.retain(|delivery| delivery.replied + round_trip >= now);
        self.deliveries.push_back(Delivery { replied: now, bytes: parcel.bytes() });
    }

    /// The link began on a parcel when it was sent, or when the one before was through.
    fn time_busy(&self, parcel: Parcel, round_trip: Duration, now: Instant) -> Duration {
        let last_reply = self.last_reply().unwrap_or(parcel.sent);
        now.saturating_duration_since(last_reply.max(parcel.sent + round_trip))
    }

    fn measure_rate(&mut self, parcel: Parcel, round_trip: Duration, now: Instant) {
        let last_reply = self.last_reply().unwrap_or(parcel.sent);
        let mut busy = self.time_busy(parcel, round_trip, now);
        // One stall must not ruin the estimate. If the link has truly slowed, later replies show it.
        if let Some(expected) = self.time_to_carry(parcel) {
            busy = busy.min(MOST_SLOWDOWN * expected + LATENESS);
        }
        let age = now.saturating_duration_since(last_reply).as_secs_f64();
        let weight = 0.5_f64.powf(age / HALF_LIFE);
        self.bytes_carried = weight * self.bytes_carried + parcel.bytes() as f64;
        self.seconds_busy = weight * self.seconds_busy + busy.as_secs_f64();
    }

    /// The terminal has come to a probe, so any reply that is missing before that has been lost.
    pub fn reached_probe(&mut self, now: Instant) {
        let round_trip = self.round_trip().unwrap_or_default();
        let is_due = |parcel: &Parcel| {
            (round_trip / 2..round_trip + LATENESS).contains(&(now - parcel.sent))
        };
        // It is the probe whose reply is due just now or, after a stall, the oldest.
        let due = self.in_flight.iter().rposition(|parcel| !parcel.is_frame() && is_due(parcel));
        let oldest = self.in_flight.iter().position(|parcel| !parcel.is_frame());
        if let Some(probe) = due.or(oldest) {
            self.in_flight.drain(..probe);
        }
    }

    pub fn forget_flight(&mut self) {
        self.in_flight.clear();
    }

    pub fn is_idle(&self) -> bool {
        self.in_flight.is_empty()
    }

    /// `None` until the terminal has replied.
    pub fn round_trip(&self) -> Option<Duration> {
        self.round_trips.iter().copied().min()
    }

    /// One slow frame may be a stall, or a terminal that is loading a font, so it takes three.
    pub fn is_slow(&self) -> bool {
        self.slow_frames >= 3
    }

    /// The bytes a second. It is infinite until it has been measured.
    pub fn rate(&self) -> f64 {
        if self.seconds_busy > 0.0 { self.bytes_carried / self.seconds_busy } else { f64::INFINITY }
    }

    pub fn wants_probe(&self, now: Instant) -> bool {
        let is_new = self.round_trips.len() < PROBES_NEEDED && self.is_idle();
        is_new || self.last_probe.is_none_or(|last| now >= last + PROBE_EVERY)
    }

    /// When the next frame can go without waiting behind others. `None` if a reply must come first.
    pub fn free_at(&self, now: Instant) -> Option<Instant> {
        let is_not_late = |due: Instant| now <= due + LATENESS;
        if !self.in_flight.iter().any(Parcel::is_frame) {
            return self.next_reply_due().is_none_or(is_not_late).then_some(now);
        }
        // What is in flight at most doubles with each round trip, in case the rate is misjudged.
        let lately_carried: usize = self.deliveries.iter().map(|delivery| delivery.bytes).sum();
        let in_flight: usize = self.in_flight.iter().map(Parcel::bytes).sum();
        let has_room = in_flight < FIRST_WINDOW + 2 * lately_carried;
        let is_on_time = self.next_reply_due().is_some_and(is_not_late);
        let is_measured = self.bytes_carried > 0.0;
        if has_room && is_on_time && is_measured { self.carried_at().last() } else { None }
    }

    /// When to ask again, in case the replies that are being waited for have been lost.
    pub fn roll_call_due(&self) -> Option<Instant> {
        Some(self.next_reply_due()?.max(self.last_probe?) + PROBE_EVERY)
    }

    pub fn next_reply_due(&self) -> Option<Instant> {
        Some(self.carried_at().next()? + self.round_trip()?)
    }

    fn last_reply(&self) -> Option<Instant> {
        self.deliveries.back().map(|delivery| delivery.replied)
    }

    /// `None` until the rate has been measured, since the quotient is then not a number.
    fn time_to_carry(&self, parcel: Parcel) -> Option<Duration> {
        let seconds = parcel.bytes() as f64 * self.seconds_busy / self.bytes_carried / USED_SHARE;
        Duration::try_from_secs_f64(seconds).ok()
    }

    /// When the link will have carried each parcel in flight, if it keeps its rate.
    fn carried_at(&self) -> impl Iterator<Item = Instant> {
        let round_trip = self.round_trip().unwrap_or_default();
        // The link had carried the last parcel one round trip before its reply came.
        let mut free = self.last_reply().and_then(|replied| replied.checked_sub(round_trip));
        self.in_flight.iter().map(move |&parcel| {
            let start = free.map_or(parcel.sent, |free| free.max(parcel.sent));
            let end = start + self.time_to_carry(parcel).unwrap_or_default();
            free = Some(end);
            end
        })
    }
}
