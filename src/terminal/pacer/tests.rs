//! The pacer against a simulated link, with an animation that always has a new frame.

use std::collections::VecDeque;

use super::*;

const TICK: Duration = Duration::from_micros(500);
const REMOTE: Replier = Replier::Terminal { is_remote: true };

struct Simulation {
    pacer: Pacer,
    now: Instant,
    bytes_per_second: f64,
    round_trip: Duration,
    /// When the link will have carried all that it has been given.
    free_at: Instant,
    /// The replies under way, with the time at which each arrives.
    replies: VecDeque<(Instant, Reply)>,
    /// How many of the next replies are lost.
    losses: usize,
}

/// What the user saw over a stretch of time.
#[derive(Debug, Default)]
struct Seen {
    frames: usize,
    /// The longest that a frame waited behind others.
    queueing: Duration,
}

impl Simulation {
    fn new(kilobits: f64, round_trip: u64) -> Self {
        Self::with(Bandwidth::Auto, REMOTE, kilobits, round_trip)
    }

    fn with(bandwidth: Bandwidth, replier: Replier, kilobits: f64, round_trip: u64) -> Self {
        let now = Instant::now();
        Self {
            pacer: Pacer::new(bandwidth, replier, now),
            now,
            bytes_per_second: kilobits * 125.0,
            round_trip: Duration::from_millis(round_trip),
            free_at: now,
            replies: VecDeque::new(),
            losses: 0,
        }
    }

    fn carry(&mut self, bytes: usize, replies: &[Reply]) {
        let carrying = Duration::from_secs_f64((bytes + 40) as f64 / self.bytes_per_second);
        self.free_at = self.free_at.max(self.now) + carrying;
        for &reply in replies {
            match self.losses {
                0 => self.replies.push_back((self.free_at + self.round_trip, reply)),
                _ => self.losses -= 1,
            }
        }
    }

    /// Frames vary from half of `bytes` to one and a half times as much.
    fn run(&mut self, seconds: f64, bytes: usize) -> Seen {
        let (end, mut seen) = (self.now + Duration::from_secs_f64(seconds), Seen::default());
        while self.now < end {
            while let Some((_, reply)) =
                self.replies.pop_front_if(|(arrival, _)| *arrival <= self.now)
            {
                self.pacer.replied(reply, self.now);
            }
            match self.pacer.next_move(Cause::Time, self.now) {
                Pacing::Wait(wait) => self.now += wait.min(TICK),
                Pacing::Probe(load) => {
                    self.pacer.probing(load, self.now);
                    self.carry(
                        PROBE.len(),
                        &[Reply::Attributes { has_sixel: false }, Reply::Status],
                    );
                }
                Pacing::Draw => {
                    let bytes = bytes / 2 + bytes * (seen.frames * 7 % 11) / 10;
                    seen.frames += 1;
                    seen.queueing =
                        seen.queueing.max(self.free_at.saturating_duration_since(self.now));
                    let asks = self.pacer.sending(bytes, self.now) == super::Query::Append;
                    self.carry(bytes, if asks { &[Reply::Status] } else { &[] });
                }
            }
        }
        seen
    }

    /// What is seen in ten seconds, after five in which to settle.
    fn settled(&mut self, bytes: usize) -> Seen {
        self.run(5.0, bytes);
        self.run(10.0, bytes)
    }
}

#[test]
fn a_slow_link_is_used_and_nothing_queues_on_it() {
    for (kilobits, round_trip, bytes) in
        [(9.6, 20, 500), (64.0, 300, 600), (64.0, 300, 3_000), (256.0, 150, 2_000)]
    {
        let mut link = Simulation::new(kilobits, round_trip);
        let seen = link.run(20.0, bytes);
        let used = (seen.frames * bytes) as f64 / (20.0 * link.bytes_per_second);
        assert!(
            used > 0.65 && seen.queueing < Duration::from_millis(50),
            "{kilobits}: {used} {seen:?}"
        );
    }
}

#[test]
fn a_long_round_trip_alone_costs_no_frames() {
    for round_trip in [0, 30, 300, 600] {
        let seen = Simulation::new(10_000.0, round_trip).settled(3_000);
        assert!((590..=610).contains(&seen.frames), "{round_trip}: {seen:?}");
    }
}

#[test]
fn after_a_stall_the_picture_is_current_within_a_second() {
    for (kilobits, round_trip) in [(64.0, 300), (256.0, 150), (10_000.0, 30)] {
        let mut link = Simulation::new(kilobits, round_trip);
        let usual = link.settled(1_000).frames;
        link.free_at = link.now + Duration::from_secs(10);
        link.run(10.0, 1_000);
        // The backlog is gone, and a new frame has been sent, in time to arrive within the second.
        let recovery = link.run(0.75, 1_000);
        assert!(
            recovery.frames > 0 && recovery.queueing < Duration::from_millis(100),
            "{recovery:?}"
        );
        assert!(link.run(10.0, 1_000).frames * 10 > usual * 8);
    }
}

#[test]
fn it_follows_a_link_that_changes() {
    let mut link = Simulation::new(10_000.0, 30);
    link.settled(1_000);
    link.round_trip = Duration::from_millis(200);
    link.run(10.0, 1_000);
    assert!(link.settled(1_000).frames > 550);
    link.bytes_per_second = 8_000.0;
    assert!(link.settled(1_000).queueing < Duration::from_millis(50));
}

#[test]
fn lost_replies_are_got_over() {
    for (losses, delay) in (1..8).flat_map(|losses| [(losses, 0.0), (losses, 0.3), (losses, 0.9)]) {
        let mut link = Simulation::new(64.0, 50);
        let usual = link.settled(1_000).frames;
        link.run(delay, 1_000);
        link.losses = losses;
        link.run(10.0, 1_000);
        assert!(link.settled(1_000).frames * 10 > usual * 9, "{losses} after {delay}");
        link.replies.drain(..).for_each(|(arrival, reply)| link.pacer.replied(reply, arrival));
        assert_eq!(link.pacer.parting_deadline(link.now), None);
    }
}

#[test]
fn if_replies_stop_and_keys_still_come_it_goes_on_under_the_budget() {
    let mut link = Simulation::new(10_000.0, 30);
    link.settled(100);
    link.losses = usize::MAX;
    // So far this looks like a stall, in which nothing more is sent.
    assert_eq!(link.settled(100).frames, 0);
    link.pacer.heard_key(link.now);
    assert!((430..=470).contains(&link.settled(100).frames));
    let wait = link.pacer.parting_deadline(link.now).unwrap() - link.now;
    assert!(wait <= link.round_trip + Duration::from_secs(1));
    link.losses = 0;
    assert!(link.settled(100).frames > 590);
}

#[test]
fn a_terminal_on_this_machine_is_soon_asked_no_more() {
    let mut link =
        Simulation::with(Bandwidth::Auto, Replier::Terminal { is_remote: false }, 1e6, 0);
    assert!(link.settled(2_000).frames > 590);
    assert_eq!(link.pacer.sending(2_000, link.now), Query::Omit);
}

#[test]
fn behind_a_multiplexer_nothing_queues_on_a_link_of_64_kilobits() {
    for (cells, is_too_fast) in [(80 * 24, false), (200 * 50, true)] {
        let mut link = Simulation::with(Bandwidth::Auto, Replier::Multiplexer, 64.0, 300);
        link.pacer.fit_budget(cells, is_too_fast);
        assert!(link.run(60.0, 1_000).queueing < Duration::from_millis(300));
    }
}

#[test]
fn the_budget_holds_where_replies_do_not_measure_the_link() {
    let frames = |bandwidth, replier, round_trip, losses| {
        let mut link =
            Simulation { losses, ..Simulation::with(bandwidth, replier, 1e6, round_trip) };
        link.settled(2_000).frames.next_multiple_of(20).min(600)
    };
    let (never, ceiling) = (usize::MAX, Bandwidth::BytesPerSecond(7_000));
    for (bandwidth, replier, round_trip, losses, expected) in [
        (Bandwidth::Auto, REMOTE, 0, never, 20..=40),
        (Bandwidth::Auto, Replier::Multiplexer, 0, 0, 20..=40),
        (Bandwidth::Auto, Replier::Unknown, 0, 0, 20..=40),
        (Bandwidth::Auto, Replier::Unknown, 30, 0, 600..=600),
        (Bandwidth::Auto, Replier::Nobody { is_remote: false }, 0, never, 600..=600),
        (Bandwidth::Off, REMOTE, 0, never, 600..=600),
        (ceiling, REMOTE, 30, 0, 40..=40),
    ] {
        let frames = frames(bandwidth, replier, round_trip, losses);
        assert!(expected.contains(&frames), "{bandwidth:?} {replier:?}: {frames}");
    }
}
