//! The grammar of what terminals send: xterm's, and the ways in which rxvt, PuTTY and the Linux
//! console differ from it.

use std::ops::RangeInclusive;

use ratatui::layout::{Position, Size};

use super::event::Reply;
use super::pictures::Make;
use crate::app::Button;
use crate::app::Key;

pub const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7f;
/// Ctrl with a letter sends the letter's place in the alphabet.
const CTRL_A: u8 = 1;
const CTRL_Z: u8 = 26;
/// The numbers in `ESC [ … ~` that enclose a paste.
const PASTE_START: u16 = 200;
const PASTE_END: u16 = 201;
/// `ESC [`, or `ESC O`.
const INTRODUCER_BYTES: usize = 2;
/// The bytes that may follow an introducer, and those that end the sequence.
const PARAMETER_BYTES: RangeInclusive<u8> = b' '..=b'?';
const FINAL_BYTES: RangeInclusive<u8> = b'@'..=b'~';
/// The parameter by which xterm says that Shift is held.
const SHIFT: u16 = 2;
/// The device attribute of a terminal that has sixel graphics.
const SIXEL: u16 = 4;
/// The first parameter of the report that gives the pixels of a cell.
const CELL_SIZE: u16 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputToken {
    Key(Key),
    Click {
        cell: Position,
        button: Button,
    },
    Reply(Reply),
    PasteStart,
    PasteEnd,
    /// Something that this program has no use for.
    Nothing,
}

#[derive(Debug)]
pub enum Parsed {
    /// A token, and the number of its bytes.
    Token(InputToken, usize),
    Unfinished,
}

/// The first token of some bytes.
pub fn parse(bytes: &[u8]) -> Parsed {
    match bytes {
        // Only the next byte can tell the start of a sequence from the Esc key.
        [] | [ESC] | [ESC, b']' | b'P' | b'_'] => Parsed::Unfinished,
        [ESC, b'[', b'M', ..] => old_mouse_report(bytes),
        // The Linux console's function keys are `ESC [ [` and a letter. Its Shift-Tab is `ESC Tab`.
        [ESC, b'[', b'['] => Parsed::Unfinished,
        [ESC, b'[', b'[', ..] => Parsed::Token(InputToken::Key(Key::Other), 4),
        [ESC, b'\t', ..] => Parsed::Token(InputToken::Key(Key::BackTab), 2),
        [ESC, b'[', ..] => with_parameters(bytes, control_sequence),
        [ESC, b'O', ..] => with_parameters(bytes, application_key),
        // Replies, mostly to other programs. The third byte tells them from a key that follows Esc.
        [ESC, b']', b'0'..=b'9' | b'l' | b'L', ..]
        | [ESC, b'P', b'0'..=b'9' | b'>' | b'!' | b'+' | b'$' | b'=', ..]
        | [ESC, b'_', b'G', ..] => control_string(bytes),
        [0x80..=0xff, ..] => character(bytes),
        [byte, ..] => {
            Parsed::Token(plain_key(*byte).map_or(InputToken::Nothing, InputToken::Key), 1)
        }
    }
}

/// `ESC [ M`, and then a byte each for the button, the column and the row.
fn old_mouse_report(bytes: &[u8]) -> Parsed {
    /// Each byte is this much more than its value, so that it is no control character.
    const OFFSET: u8 = 32;
    let Some(report @ &[_, _, _, button, x, y]) = bytes.first_chunk::<6>() else {
        return Parsed::Unfinished;
    };
    let value = |byte: u8| u16::from(byte.saturating_sub(OFFSET));
    Parsed::Token(click(value(button), value(x), value(y)), report.len())
}

/// A character beyond ASCII. A byte that is no UTF-8 is some other key.
fn character(bytes: &[u8]) -> Parsed {
    let start = &bytes[..bytes.len().min(4)];
    match start.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
        Some(character) => {
            Parsed::Token(InputToken::Key(Key::Char(character)), character.len_utf8())
        }
        None if str::from_utf8(start).is_err_and(|error| error.error_len().is_none()) => {
            Parsed::Unfinished
        }
        None => Parsed::Token(InputToken::Key(Key::Other), 1),
    }
}

/// The key of a single byte.
fn plain_key(byte: u8) -> Option<Key> {
    Some(match byte {
        ESC => Key::Esc,
        b'\r' | b'\n' => Key::Enter,
        b'\t' => Key::Tab,
        BACKSPACE | DELETE => Key::Backspace,
        CTRL_A..=CTRL_Z => Key::Ctrl(char::from(b'a' + (byte - CTRL_A))),
        b' '..=b'~' => Key::Char(byte.into()),
        _ => return None,
    })
}

/// What follows the two bytes that begin a sequence.
struct Body<'a> {
    /// A byte such as `?` before the numbers.
    marker: Option<u8>,
    numbers: &'a [u16],
    last: u8,
}

/// Reads parameters up to the byte that ends the sequence, and asks `meaning` what they say.
fn with_parameters(bytes: &[u8], meaning: fn(Body) -> InputToken) -> Parsed {
    for (index, &byte) in bytes.iter().enumerate().skip(INTRODUCER_BYTES) {
        let parameters = &bytes[INTRODUCER_BYTES..index];
        // rxvt ends a key with `$`, which elsewhere only leads up to the last byte.
        let is_last = FINAL_BYTES.contains(&byte)
            || (byte == b'$' && parameters.iter().all(u8::is_ascii_digit));
        if is_last {
            let marker = parameters.first().copied().filter(|first| b"<=>?".contains(first));
            let after_marker = if marker.is_some() { &parameters[1..] } else { parameters };
            let text = String::from_utf8_lossy(after_marker);
            let numbers: Vec<_> = text.split(';').map_while(|number| number.parse().ok()).collect();
            let token = meaning(Body { marker, numbers: &numbers, last: byte });
            return Parsed::Token(token, index + 1);
        }
        if !PARAMETER_BYTES.contains(&byte) {
            // The sequence is broken, and this byte is a key or begins another.
            return Parsed::Token(InputToken::Nothing, index);
        }
    }
    Parsed::Unfinished
}

/// What a sequence that begins with `ESC [` means.
fn control_sequence(Body { marker, numbers, last }: Body) -> InputToken {
    let key = match (marker, numbers, last) {
        // The status is 0 if all is well, and 3 if not. Either is a reply.
        (None, [0 | 3], b'n') => return InputToken::Reply(Reply::Status),
        (Some(b'?'), _, b'c') => {
            let has_sixel = numbers.iter().skip(1).any(|&feature| feature == SIXEL);
            return InputToken::Reply(Reply::Attributes { has_sixel });
        }
        (None, &[CELL_SIZE, height, width], b't') => {
            return InputToken::Reply(Reply::Cell(Size::new(width, height)));
        }
        (Some(b'<'), &[button, x, y], b'M') => return click(button, x, y),
        (Some(_), ..) => None,
        (_, [PASTE_START], b'~') => return InputToken::PasteStart,
        (_, [PASTE_END], b'~') => return InputToken::PasteEnd,
        // tmux, screen and PuTTY send 1 and 4. rxvt sends 7 and 8, and ends with the modifier.
        (_, [1 | 7, ..], b'~' | b'$' | b'^' | b'@') => Some(Key::Home),
        (_, [4 | 8, ..], b'~' | b'$' | b'^' | b'@') => Some(Key::End),
        (_, [5, ..], b'~') => Some(Key::PageUp),
        (_, [6, ..], b'~') => Some(Key::PageDown),
        (_, _, b'~' | b'$' | b'^') => Some(Key::Other),
        (_, _, b'Z') => Some(Key::BackTab),
        // rxvt's arrows with Shift.
        (_, [], b'a'..=b'd') => cursor_key(last.to_ascii_uppercase()).map(Key::shifted),
        (_, [_, SHIFT], _) => cursor_key(last).map(Key::shifted),
        _ => cursor_key(last),
    };
    key.map_or(InputToken::Nothing, InputToken::Key)
}

/// `ESC O`, which cursor keys and the keypad send if another program has left them in that mode.
fn application_key(Body { numbers, last, .. }: Body) -> InputToken {
    /// A key of the keypad sends a letter this much higher than its own character.
    const KEYPAD_OFFSET: u8 = 0x40;
    let key = match last {
        // PuTTY, when it imitates rxvt.
        b'w' => Some(Key::End),
        b'M' | b'j'..=b'y' => plain_key(last - KEYPAD_OFFSET),
        // rxvt's arrows with Ctrl.
        b'a'..=b'd' => cursor_key(last.to_ascii_uppercase()),
        _ if numbers.last() == Some(&SHIFT) => cursor_key(last).map(Key::shifted),
        _ => cursor_key(last),
    };
    key.map_or(InputToken::Nothing, InputToken::Key)
}

fn cursor_key(last: u8) -> Option<Key> {
    Some(match last {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'H' => Key::Home,
        b'F' => Key::End,
        b'P'..=b'S' => Key::Other,
        _ => return None,
    })
}

/// Ends at a bell or at `ESC \`. Any other control character breaks it off.
fn control_string(bytes: &[u8]) -> Parsed {
    let Some(index) = (1..bytes.len()).find(|&index| bytes[index].is_ascii_control()) else {
        return Parsed::Unfinished;
    };
    let token = match &bytes[1..index] {
        [b'P', b'>', b'|', name @ ..] => {
            InputToken::Reply(Reply::Name(Make::of(&String::from_utf8_lossy(name))))
        }
        [b'_', b'G', .., b'O', b'K'] => InputToken::Reply(Reply::KittyGraphics),
        _ => InputToken::Nothing,
    };
    match bytes[index..] {
        [ESC] => Parsed::Unfinished,
        [ESC, b'\\', ..] => Parsed::Token(token, index + 2),
        [BELL, ..] => Parsed::Token(token, index + 1),
        _ => Parsed::Token(InputToken::Nothing, index),
    }
}

fn click(button: u16, x: u16, y: u16) -> InputToken {
    const LEFT: u16 = 0;
    const RIGHT: u16 = 2;
    const WHEEL_UP: u16 = 64;
    const WHEEL_DOWN: u16 = 65;
    // Terminals count cells from 1.
    let cell = Position::new(x.saturating_sub(1), y.saturating_sub(1));
    match button {
        LEFT => InputToken::Click { cell, button: Button::Primary },
        RIGHT => InputToken::Click { cell, button: Button::Secondary },
        WHEEL_UP => InputToken::Key(Key::WheelUp),
        WHEEL_DOWN => InputToken::Key(Key::WheelDown),
        _ => InputToken::Nothing,
    }
}
