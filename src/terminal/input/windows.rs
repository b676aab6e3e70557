//! Reads the Windows console, through crossterm.

use std::io;
use std::sync::mpsc::Sender;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use crate::app::Button;
use crate::app::Key;
use crate::terminal::{Ending, LoopEvent};

/// crossterm opens the console by itself.
pub struct Console;

pub fn open() -> io::Result<Console> {
    Ok(Console)
}

pub fn listen(_: Console, events: Sender<LoopEvent>) -> io::Result<()> {
    let listen = move || {
        while let Ok(event) = event::read() {
            if let Some(event) = translate(event) {
                let _ = events.send(event);
            }
        }
        let _ = events.send(LoopEvent::Ended(Ending::TerminalLost));
    };
    std::thread::Builder::new().spawn(listen).map(drop)
}

fn translate(event: event::Event) -> Option<LoopEvent> {
    match event {
        // Windows reports releases too, which would double every key.
        event::Event::Key(KeyEvent { code, modifiers, kind, .. })
            if kind != KeyEventKind::Release =>
        {
            key(code, modifiers).map(LoopEvent::Key)
        }
        event::Event::Mouse(MouseEvent {
            kind: MouseEventKind::Down(button), column, row, ..
        }) => Some(LoopEvent::Click {
            cell: Position::new(column, row),
            button: if button == MouseButton::Left { Button::Primary } else { Button::Secondary },
        }),
        event::Event::Mouse(MouseEvent { kind: MouseEventKind::ScrollUp, .. }) => {
            Some(LoopEvent::Key(Key::WheelUp))
        }
        event::Event::Mouse(MouseEvent { kind: MouseEventKind::ScrollDown, .. }) => {
            Some(LoopEvent::Key(Key::WheelDown))
        }
        event::Event::Resize(..) => Some(LoopEvent::Disturbed),
        _ => None,
    }
}

fn key(code: KeyCode, modifiers: KeyModifiers) -> Option<Key> {
    // AltGr is reported as Ctrl and Alt together, and Caps Lock makes a letter a capital.
    let is_ctrl = modifiers.difference(KeyModifiers::SHIFT) == KeyModifiers::CONTROL;
    let key = match code {
        KeyCode::Char(character) if is_ctrl => Key::Ctrl(character.to_ascii_lowercase()),
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Esc => Key::Esc,
        KeyCode::F(_) | KeyCode::Insert => Key::Other,
        _ => return None,
    };
    Some(if modifiers.contains(KeyModifiers::SHIFT) { key.shifted() } else { key })
}
