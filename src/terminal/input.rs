//! Threads that turn the keyboard into events.

#[cfg(unix)]
pub(super) use self::unix::{listen, open};
#[cfg(not(unix))]
pub(super) use self::windows::{listen, open};

/// crossterm's reader is not used here. It spins for ever on a terminal that has hung up, and
/// takes an escape sequence that arrives in two packets for separate keys.
#[cfg(unix)]
mod unix {
    use std::fs::File;
    use std::io::{self, ErrorKind, IsTerminal, Read};
    use std::os::fd::AsFd;
    use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
    use std::thread::Builder;
    use std::time::Duration;

    use crate::terminal::decoder::Decoder;
    use crate::terminal::{Event, session};

    /// Standard input, or the controlling terminal if a board has been piped in.
    pub fn open() -> io::Result<File> {
        match io::stdin().is_terminal() {
            true => Ok(io::stdin().as_fd().try_clone_to_owned()?.into()),
            false => File::open("/dev/tty"),
        }
    }

    pub fn listen(keyboard: File, events: Sender<Event>) -> io::Result<()> {
        let (sender, packets) = channel();
        Builder::new().spawn(move || read(keyboard, &sender))?;
        Builder::new().spawn(move || decode(&packets, &events)).map(drop)
    }

    /// A blocking read ends when the terminal does, whether or not SIGHUP is ever sent.
    fn read(mut keyboard: File, packets: &Sender<Vec<u8>>) {
        let mut buffer = [0; 4096];
        loop {
            match keyboard.read(&mut buffer) {
                Ok(length @ 1..) => drop(packets.send(buffer[..length].to_vec())),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                // Another program has left the terminal non-blocking.
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    std::thread::sleep(Duration::from_millis(20))
                }
                _ => return,
            }
        }
    }

    fn decode(packets: &Receiver<Vec<u8>>, events: &Sender<Event>) {
        let mut decoder = Decoder::default();
        loop {
            let decoded = match packets.recv_timeout(decoder.patience().unwrap_or(Duration::MAX)) {
                Ok(bytes) => decoder.feed(&bytes),
                Err(RecvTimeoutError::Timeout) => decoder.give_up(),
                Err(RecvTimeoutError::Disconnected) => break,
            };
            let _ = decoded.into_iter().try_for_each(|event| events.send(event));
        }
        let _ = events.send(Event::Ended);
        session::end_after_grace();
    }
}

#[cfg(not(unix))]
mod windows {
    use std::io;
    use std::sync::mpsc::Sender;

    use crossterm::event::{
        self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
        MouseEventKind,
    };
    use ratatui::layout::Position;

    use crate::app::Key;
    use crate::terminal::{Event, session};

    /// crossterm opens the console by itself.
    pub struct Console;

    pub fn open() -> io::Result<Console> {
        Ok(Console)
    }

    pub fn listen(_: Console, events: Sender<Event>) -> io::Result<()> {
        let listen = move || {
            while let Ok(event) = event::read() {
                let _ = match event {
                    event::Event::Paste(text) => {
                        text.chars().try_for_each(|character| events.send(Event::Pasted(character)))
                    }
                    other => translate(other).map_or(Ok(()), |event| events.send(event)),
                };
            }
            let _ = events.send(Event::Ended);
            session::end_after_grace()
        };
        std::thread::Builder::new().spawn(listen).map(drop)
    }

    fn translate(event: event::Event) -> Option<Event> {
        match event {
            // Windows reports releases too, which would double every key.
            event::Event::Key(KeyEvent { code, modifiers, kind, .. })
                if kind != KeyEventKind::Release =>
            {
                key(code, modifiers).map(Event::Key)
            }
            event::Event::Mouse(MouseEvent {
                kind: MouseEventKind::Down(button),
                column,
                row,
                ..
            }) => Some(Event::Click {
                cell: Position::new(column, row),
                is_primary: button == MouseButton::Left,
            }),
            event::Event::Resize(..) => Some(Event::Disturbed),
            _ => None,
        }
    }

    fn key(code: KeyCode, modifiers: KeyModifiers) -> Option<Key> {
        let key = match code {
            KeyCode::Char(character) if modifiers == KeyModifiers::CONTROL => Key::Ctrl(character),
            KeyCode::Char(character) => Key::Char(character),
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::Enter => Key::Enter,
            KeyCode::Tab => Key::Tab,
            KeyCode::BackTab => Key::BackTab,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Esc => Key::Esc,
            _ => return None,
        };
        Some(if modifiers.contains(KeyModifiers::SHIFT) { key.shifted() } else { key })
    }
}
