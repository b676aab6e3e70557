//! The event loop, and everything that knows about a real terminal.

pub mod capabilities;
#[cfg(unix)]
mod decoder;
mod encoder;
mod input;
mod pacer;
mod session;
pub mod signals;

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use self::encoder::Encoder;
use self::pacer::Pacer;
use self::session::Session;
use crate::app::{Action, App, Effect, Key, Waker};
use crate::ui::{Capabilities, Screen};

/// What the threads that listen to the terminal tell the loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Event {
    Key(Key),
    Pasted(char),
    Click {
        cell: Position,
        is_primary: bool,
    },
    JobEnded,
    /// The window has changed, or may have been written over.
    Disturbed,
    #[cfg(unix)]
    Suspend,
    /// A signal to end, or the loss of the terminal.
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Quit,
    Interrupted,
}

/// Runs the screen until it is left, and hands the app back. `bytes_per_second` caps what is sent.
pub fn run(
    make_app: impl FnOnce(Waker) -> App,
    capabilities: Capabilities,
    bytes_per_second: Option<u32>,
) -> io::Result<(Ending, App)> {
    let (sender, events) = channel();
    let job_sender = sender.clone();
    let app = make_app(Arc::new(move || {
        let _ = job_sender.send(Event::JobEnded);
    }));
    signals::forward(sender.clone())?;
    let keyboard = input::open()?;
    let session = Session::begin()?;
    input::listen(keyboard, sender)?;
    let (encoder, pacer) = (
        Encoder::new(capabilities::has_wide_ambiguous_glyphs()),
        Pacer::new(bytes_per_second, Instant::now()),
    );
    let window = session::window();
    let mut screen = Loop { app, capabilities, session, encoder, pacer, window };
    let ending = match screen.run(&events) {
        // Nobody is left to read an error.
        Err(_) if !session::is_connected() => Ending::Interrupted,
        result => result?,
    };
    Ok((ending, screen.app))
}

struct Loop {
    app: App,
    capabilities: Capabilities,
    session: Session,
    encoder: Encoder,
    pacer: Pacer,
    window: Rect,
}

impl Loop {
    fn run(&mut self, events: &Receiver<Event>) -> io::Result<Ending> {
        let mut last_tick = Instant::now();
        // `Some` while the terminal is behind the app: true if a key is waiting to be answered.
        let mut pending_frame = Some(true);
        loop {
            let mut frame_wait =
                pending_frame.map(|is_answer| self.pacer.wait(is_answer, Instant::now()));
            if frame_wait == Some(Duration::ZERO) {
                self.draw()?;
                (pending_frame, frame_wait) = (None, None);
            }
            // With nothing to wait for, this blocks: an idle screen costs no bytes and no CPU.
            let tick_wait = self.app.next_tick();
            let first = match frame_wait.into_iter().chain(tick_wait).min() {
                Some(wait) => events.recv_timeout(wait).ok(),
                None => Some(events.recv().unwrap_or(Event::Ended)),
            };

            // Time comes before keys, so that a key never pays for the wait before it.
            let elapsed = std::mem::replace(&mut last_tick, Instant::now()).elapsed();
            if tick_wait.is_some() {
                self.app.update(Action::Tick(elapsed));
                pending_frame.get_or_insert(false);
            }
            // All that is waiting is applied before the next frame, so keys never queue up.
            for event in first.into_iter().chain(events.try_iter()) {
                pending_frame = Some(true);
                match self.apply(event) {
                    None => {}
                    Some(Effect::Quit) => return Ok(Ending::Quit),
                    Some(Effect::Interrupt) => return Ok(Ending::Interrupted),
                    Some(Effect::Copy) => self.encoder.copy(self.app.board_as_text()),
                    Some(Effect::Repaint) => self.start_over(),
                    Some(Effect::Suspend) => {
                        self.session.suspend()?;
                        self.start_over();
                        last_tick = Instant::now();
                    }
                }
            }
        }
    }

    fn apply(&mut self, event: Event) -> Option<Effect> {
        match event {
            Event::Key(key) => return self.app.press(key),
            Event::Pasted(character) => self.app.paste(character),
            Event::Click { cell, is_primary } => {
                for action in self.screen().click(self.window, cell, is_primary) {
                    self.app.update(action);
                }
            }
            Event::JobEnded => return self.app.update(Action::Tick(Duration::ZERO)),
            Event::Disturbed => return Some(Effect::Repaint),
            #[cfg(unix)]
            Event::Suspend => return Some(Effect::Suspend),
            Event::Ended => return Some(Effect::Interrupt),
        }
        None
    }

    fn screen(&self) -> Screen<'_> {
        Screen::new(&self.app, self.capabilities)
    }

    fn start_over(&mut self) {
        self.window = session::window();
        self.encoder.forget();
    }

    fn draw(&mut self) -> io::Result<()> {
        let mut frame = Buffer::empty(self.window);
        self.screen().render(self.window, &mut frame);
        let bytes = self.encoder.encode(frame, self.screen().wants_mouse());
        self.pacer.sent(bytes.len(), Instant::now());
        self.session.write(&bytes)
    }
}
