//! The loop: waits for an event or for time to pass, updates the app, and draws when it may.
//!
//! ```text
//! loop:
//!     if the terminal is behind the app, and the pacer allows it: draw
//!     wait for an event, for the pacer, or for the app's next tick
//!     apply every event that has come
//!     if a tick is due: tell the app how much time has passed
//! ```
//!
//! A tick can take as long as a frame, so the frame that answers a key is drawn first.

mod leaving;

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::leaving::wait_for_foreground;
use super::encoder::Encoder;
use super::pacer::{Bandwidth, Cause, Load, PROBE, Pacer, Pacing, Query, STATUS_QUERY};
use super::pictures::{Graphics, Support};
use super::session::Session;
use super::{Ending, LoopEvent, capabilities, clipboard, device, input, signals};
use crate::app::{Action, App, Effect, Room, Waker};
use crate::ui::{Capabilities, Colours, Drawn, Screen};

/// Events that are waiting are applied together for at most this long, and then a frame is drawn.
const LONGEST_BATCH: Duration = Duration::from_millis(15);

/// Whether the screen goes on, or how it ends.
type Flow = ControlFlow<Ending>;

/// When the next frame can be drawn.
#[derive(Clone, Copy)]
enum NextFrame {
    /// The terminal shows the app as it is.
    NotWanted,
    /// An event will say that the last frame has been written.
    AfterWrite,
    /// The pacer holds it back for so long.
    In(Duration),
}

/// Runs the screen until it is left, and hands the app back.
pub fn run(
    make_app: impl FnOnce(Room, Waker) -> App,
    capabilities: Capabilities,
    bandwidth: Bandwidth,
    graphics: Graphics,
) -> io::Result<(Ending, App)> {
    let (sender, events) = channel();
    let job_sender = sender.clone();
    let window = device::window();
    let app = make_app(
        Room::new(window.width, window.height),
        Arc::new(move || {
            let _ = job_sender.send(LoopEvent::JobEnded);
        }),
    );
    signals::forward(sender.clone())?;
    let keyboard = input::open()?;
    if let Break(ending) = wait_for_foreground(&events) {
        return Ok((ending, app));
    }
    let session = Session::begin()?;
    input::listen(keyboard, sender.clone())?;
    let now = Instant::now();
    let is_promising = capabilities.unicode
        && capabilities.colours == Colours::Many
        && !capabilities::is_in_multiplexer();
    let mut event_loop = Loop {
        app,
        capabilities,
        session,
        encoder: Encoder::new(capabilities::glyph_widths()),
        pacer: Pacer::new(bandwidth, capabilities::replier(), now),
        support: Support::new(graphics, is_promising),
        window,
        drawn: Drawn::default(),
        sender,
        events,
        behind: Some(Cause::Event),
        is_writing: false,
        opened: now,
        last_tick: now,
    };
    // The window may have changed while the process waited in the background.
    event_loop.start_over();
    let ending = match event_loop.run() {
        // Nobody is left to read an error.
        Err(_) if !device::is_connected() => Ending::TerminalLost,
        result => result?,
    };
    if ending != Ending::TerminalLost {
        event_loop.collect_replies();
    }
    Ok((ending, event_loop.app))
}

struct Loop {
    app: App,
    capabilities: Capabilities,
    session: Session,
    encoder: Encoder,
    pacer: Pacer,
    support: Support,
    window: Rect,
    /// What can be clicked in the last frame.
    drawn: Drawn,
    sender: Sender<LoopEvent>,
    events: Receiver<LoopEvent>,
    /// `Some` while the terminal does not show the app as it is.
    behind: Option<Cause>,
    /// No frame is drawn until the last has been written.
    is_writing: bool,
    opened: Instant,
    last_tick: Instant,
}

impl Loop {
    fn run(&mut self) -> io::Result<Ending> {
        loop {
            let frame_wait = match self.catch_up() {
                NextFrame::In(wait) => Some(wait),
                NextFrame::NotWanted | NextFrame::AfterWrite => None,
            };
            let is_answering = self.behind == Some(Cause::Event)
                && frame_wait.is_some_and(|wait| wait < LONGEST_BATCH);
            let tick_due = self.app.next_tick().map(|wait| self.last_tick + wait);
            let tick_wait = match tick_due {
                Some(due) if !is_answering => Some(due.saturating_duration_since(Instant::now())),
                _ => None,
            };
            // With nothing to wait for, this blocks: an idle screen costs no bytes and no CPU.
            let wait = [frame_wait, tick_wait].into_iter().flatten().min();
            let first = self.events.recv_timeout(wait.unwrap_or(Duration::MAX)).ok();

            let woken = Instant::now();
            let was_behind = self.behind;
            // Idle time is left out, or an animation would leap ahead when it resumes.
            if tick_due.is_none() {
                self.last_tick = woken;
            }
            if let Break(ending) = self.apply_batch(first, woken)? {
                return Ok(ending);
            }
            let has_new_event = self.behind == Some(Cause::Event) && was_behind != self.behind;
            let is_tick_due = tick_due.is_some_and(|due| due <= woken);
            if is_tick_due && !is_answering && !has_new_event {
                self.tick();
            }
        }
    }

    /// Applies `first` and all that is waiting behind it, so that keys never queue up behind
    /// frames.
    fn apply_batch(&mut self, first: Option<LoopEvent>, woken: Instant) -> io::Result<Flow> {
        let mut next = first;
        while let Some(event) = next {
            if let Break(ending) = self.apply(event)? {
                return Ok(Break(ending));
            }
            if woken.elapsed() >= LONGEST_BATCH {
                break;
            }
            next = self.events.try_recv().ok();
        }
        Ok(Continue(()))
    }

    fn tick(&mut self) {
        let elapsed = self.last_tick.elapsed();
        self.last_tick = Instant::now();
        self.app.update(Action::Tick(elapsed));
        self.behind.get_or_insert(Cause::Time);
    }

    /// Draws, if a frame is wanted and may go.
    fn catch_up(&mut self) -> NextFrame {
        let questions = self.support.take_questions();
        if let Some(load) =
            self.pacer.probe_for_question(Instant::now()).filter(|_| !questions.is_empty())
        {
            self.session.write(questions, drop);
            self.probe(load);
        }
        loop {
            let Some(cause) = self.behind else { return NextFrame::NotWanted };
            if self.is_writing {
                return NextFrame::AfterWrite;
            }
            match self.pacer.next_move(cause, Instant::now()) {
                Pacing::Wait(wait) => return NextFrame::In(wait),
                Pacing::Probe(load) => self.probe(load),
                Pacing::Draw => self.draw(),
            }
        }
    }

    fn probe(&mut self, load: Load) {
        self.pacer.probing(load, Instant::now());
        self.session.write(PROBE.to_owned(), drop);
    }

    fn draw(&mut self) {
        if self.pacer.is_too_slow_for_motion() {
            self.app.motion.finish();
        }
        let mut frame = Buffer::empty(self.window);
        self.drawn = Screen::new(&self.app, self.capabilities).draw(&mut frame);
        let mut bytes = self.encoder.encode(frame, &self.drawn.sprites, self.support.medium());
        self.session.set_erasure(self.encoder.erasure());
        self.pacer.fit_budget(self.window.area(), self.app.is_too_fast_to_follow());
        if self.pacer.sending(bytes.len(), Instant::now()) == Query::Append {
            bytes += STATUS_QUERY;
        }
        self.behind = None;
        if !bytes.is_empty() {
            let sender = self.sender.clone();
            self.is_writing = true;
            self.session.write(bytes, move |outcome| {
                let _ = sender.send(LoopEvent::Written(outcome.map_err(|error| error.kind())));
            });
        }
    }

    fn apply(&mut self, event: LoopEvent) -> io::Result<Flow> {
        if event.is_progress() {
            self.note_progress(event)?;
            return Ok(Continue(()));
        }
        self.app.tell_time(self.opened.elapsed());
        // The time that has passed is told first, so that none of it counts as coming after the
        // event. A tick is also what makes the app take in a job that has ended.
        let is_waiting_for_time = self.app.next_tick().is_some_and(|wait| !wait.is_zero());
        if is_waiting_for_time || event == LoopEvent::JobEnded {
            self.tick();
        }
        self.last_tick = Instant::now();
        self.behind = Some(Cause::Event);
        let effect = match event {
            LoopEvent::Key(key) => {
                self.pacer.heard_key(Instant::now());
                self.app.press(key)
            }
            LoopEvent::Pasted(character) => {
                self.app.paste(character);
                None
            }
            LoopEvent::Click { cell, button } => {
                self.drawn.action_at(cell, button).and_then(|action| self.app.update(action))
            }
            // The process was stopped from outside, and the shell has had the terminal since.
            LoopEvent::Continued if signals::is_in_background() || device::is_echoing() => {
                self.session.give_back();
                return self.come_back();
            }
            LoopEvent::Disturbed | LoopEvent::Continued => Some(Effect::Repaint),
            LoopEvent::Suspend => Some(Effect::Suspend),
            LoopEvent::Ended(ending) => return Ok(Break(ending)),
            LoopEvent::JobEnded | LoopEvent::Reply(_) | LoopEvent::Written(_) => None,
        };
        self.carry_out(effect)
    }

    /// Does what the app cannot do by itself.
    fn carry_out(&mut self, effect: Option<Effect>) -> io::Result<Flow> {
        match effect {
            Some(Effect::Quit) => return Ok(Break(Ending::Quit)),
            Some(Effect::Interrupt) => return Ok(Break(Ending::CtrlC)),
            Some(Effect::Suspend) => return self.suspend(),
            Some(Effect::Repaint) => self.start_over(),
            Some(Effect::Copy) => self.copy(&self.app.board_as_text()),
            Some(Effect::Share) => self.copy(&self.app.play.line_to_share().unwrap_or_default()),
            Some(Effect::TogglePictures) if self.capabilities.colours == Colours::None => {
                self.app.remark("Pictures need colour.")
            }
            Some(Effect::TogglePictures) => self.app.remark(self.support.toggle()),
            None => {}
        }
        Ok(Continue(()))
    }

    fn copy(&mut self, text: &str) {
        self.encoder.prepend(clipboard::sequence(text, capabilities::gnu_screen()));
    }

    /// Takes in an event that says how far the output has come. It fails if a write has failed.
    fn note_progress(&mut self, event: LoopEvent) -> io::Result<()> {
        debug_assert!(event.is_progress());
        match event {
            LoopEvent::Reply(reply) => {
                let medium = self.support.medium();
                self.pacer.replied(reply, Instant::now());
                self.support.hear(reply);
                if self.pacer.is_too_slow_for_sixel() {
                    self.support.note_slow_link();
                }
                if self.support.medium() != medium {
                    self.behind.get_or_insert(Cause::Time);
                }
            }
            LoopEvent::Written(outcome) => {
                self.is_writing = false;
                outcome?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Measures the window again, and has the next frame drawn whole.
    fn start_over(&mut self) {
        self.window = device::window();
        self.app.tell_window(Room::new(self.window.width, self.window.height));
        self.support.measure(device::cell());
        self.encoder.forget();
    }
}
