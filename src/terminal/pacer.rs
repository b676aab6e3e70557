use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_micros(16_667);
/// How far ahead of the budget a frame that answers a key may go.
const HEAD_START: Duration = Duration::from_millis(250);

/// Decides when the next frame may be sent.
///
/// SSH buffers megabytes before a write blocks, and a key's effect waits behind all of them.
/// So each frame is paid for, in time, before the next is drawn. The frames in between never exist.
#[derive(Debug)]
pub struct Pacer {
    bytes_per_second: Option<u32>,
    next_frame: Instant,
    /// When a link that has just the budget will have carried all that has been sent.
    paid_up: Instant,
}

impl Pacer {
    pub fn new(bytes_per_second: Option<u32>, now: Instant) -> Self {
        Self { bytes_per_second, next_frame: now, paid_up: now }
    }

    pub fn wait(&self, answers_a_key: bool, now: Instant) -> Duration {
        let head_start = if answers_a_key { HEAD_START } else { Duration::ZERO };
        self.paid_up
            .saturating_duration_since(now + head_start)
            .max(self.next_frame.saturating_duration_since(now))
    }

    pub fn sent(&mut self, bytes: usize, now: Instant) {
        if bytes == 0 {
            // Nothing changed. Looking again at once would spin at full speed.
            self.next_frame = now + FRAME / 4;
            return;
        }
        // Counting from when the frame was due keeps the rate at 60, however long drawing takes.
        self.next_frame = (self.next_frame + FRAME).max(now + FRAME / 2);
        if let Some(rate) = self.bytes_per_second {
            self.paid_up =
                self.paid_up.max(now) + Duration::from_secs_f64(bytes as f64 / f64::from(rate));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The frames that go out in ten seconds if each is sent as soon as it may be.
    fn frames(budget: Option<u32>, bytes: usize, answers_a_key: bool) -> usize {
        let start = Instant::now();
        let (mut pacer, mut now, mut frames) = (Pacer::new(budget, start), start, 0);
        while now < start + Duration::from_secs(10) {
            pacer.sent(bytes, now);
            now += pacer.wait(answers_a_key, now);
            frames += 1;
        }
        frames
    }

    #[test]
    fn a_budget_drops_frames_and_no_budget_gives_sixty() {
        assert_eq!(frames(None, 50_000, false), 600);
        assert_eq!(frames(Some(20_000), 100, false), 600);
        assert_eq!(frames(Some(20_000), 5_000, false), 40);
        assert_eq!(frames(Some(20_000), 5_000, true), 41);
    }
}
