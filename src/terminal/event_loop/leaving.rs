//! Leaves the terminal to the shell, for good or until `fg`, and comes back to it.

use std::io;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::{Flow, Loop};
use crate::terminal::{LoopEvent, signals};

/// In the background, how long a signal to end has to arrive before the process stops itself.
const SIGNAL_PATIENCE: Duration = Duration::from_millis(50);

/// Waits until the process is in the foreground, since the terminal cannot be taken over from the
/// background.
pub fn wait_for_foreground(events: &Receiver<LoopEvent>) -> Flow {
    while signals::is_in_background() {
        match events.recv_timeout(SIGNAL_PATIENCE) {
            Ok(LoopEvent::Ended(ending)) => return Break(ending),
            Ok(_) => {}
            Err(_) if signals::is_in_background() => signals::stop_for_the_terminal(),
            Err(_) => {}
        }
    }
    Continue(())
}

impl Loop {
    /// Waits for the replies that are under way, and returns the other events that come meanwhile.
    /// A reply that came after the terminal was given back would be typed into the shell.
    pub(super) fn collect_replies(&mut self) -> Vec<LoopEvent> {
        let (leaving, mut others) = (Instant::now(), Vec::new());
        while let Some(deadline) = self.pacer.parting_deadline(leaving)
            && let Ok(event) =
                self.events.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            if event.is_progress() {
                // A terminal that fails is found out by whatever is done with it next.
                let _ = self.note_progress(event);
            } else {
                others.push(event);
            }
            if matches!(event, LoopEvent::Ended(_)) {
                break;
            }
        }
        others
    }

    /// Hands the terminal back to the shell until `fg`.
    pub(super) fn suspend(&mut self) -> io::Result<Flow> {
        let mut meanwhile = self.collect_replies();
        if let Some(&LoopEvent::Ended(ending)) = meanwhile.last() {
            return Ok(Break(ending));
        }
        self.session.give_back();
        let stopped = Instant::now();
        signals::stop_until_continued();
        // If the process did stop, the keys typed before that were meant for the shell. Without a
        // shell it goes on at once, and they are still meant for the screen.
        let did_stop = stopped.elapsed() > SIGNAL_PATIENCE;
        if did_stop {
            meanwhile.clear();
        }
        if let Break(ending) = self.come_back()? {
            return Ok(Break(ending));
        }
        for event in meanwhile {
            if let Break(ending) = self.apply(event)? {
                return Ok(Break(ending));
            }
        }
        Ok(Continue(()))
    }

    /// Takes the terminal over again, once that is allowed.
    pub(super) fn come_back(&mut self) -> io::Result<Flow> {
        let flow = wait_for_foreground(&self.events);
        self.pacer.forget_queries();
        if flow.is_continue() {
            self.session.take_over()?;
            self.start_over();
            self.last_tick = Instant::now();
            self.is_writing = false;
        }
        Ok(flow)
    }
}
