//! From a terminal's bytes to keys, however the network has cut them up.

use std::time::Duration;

use ratatui::layout::Position;
use vte::{Params, Parser, Perform};

use super::Event;
use crate::app::Key;

const ESC: u8 = 0x1b;
/// How long an ESC waits to become a sequence before it is the Esc key. Esc only ever closes
/// things, so the wait can be generous.
const ESC_PATIENCE: Duration = Duration::from_millis(250);
const SEQUENCE_PATIENCE: Duration = Duration::from_secs(1);
/// A paste whose end never comes must not take the keyboard for good.
const PASTE_PATIENCE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Decoder {
    parser: Parser,
    /// An ESC has come, and the parser has not been given it yet.
    has_esc: bool,
    state: State,
}

#[derive(Default)]
struct State {
    events: Vec<Event>,
    is_in_sequence: bool,
    is_pasting: bool,
    /// The bytes so far of an old-style mouse report, which has three after its `ESC [ M`.
    mouse_report: Option<Vec<u8>>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        for &byte in bytes {
            if let Some(report) = &mut self.state.mouse_report {
                report.push(byte.saturating_sub(32));
                if let [button, x, y] = report[..] {
                    self.state.mouse_report = None;
                    self.state.click([button, x, y].map(u16::from));
                }
                continue;
            }
            match (std::mem::take(&mut self.has_esc), byte) {
                // `ESC O` brings the same keys as `ESC [`.
                (true, b'[' | b'O') => {
                    self.state.is_in_sequence = true;
                    self.parser.advance(&mut self.state, b"\x1b[");
                    continue;
                }
                (true, _) => self.state.press(Key::Esc),
                (false, _) => {}
            }
            match byte {
                ESC => self.has_esc = true,
                0x7f => self.state.press(Key::Backspace),
                _ => self.parser.advance(&mut self.state, &[byte]),
            }
        }
        std::mem::take(&mut self.state.events)
    }

    /// How long to wait for more before [`give_up`](Self::give_up), if something is unfinished.
    pub fn patience(&self) -> Option<Duration> {
        let State { is_in_sequence, is_pasting, mouse_report, .. } = &self.state;
        let waits = [
            (*is_pasting, PASTE_PATIENCE),
            (self.has_esc, ESC_PATIENCE),
            (*is_in_sequence || mouse_report.is_some(), SEQUENCE_PATIENCE),
        ];
        waits.into_iter().find_map(|(applies, wait)| applies.then_some(wait))
    }

    pub fn give_up(&mut self) -> Vec<Event> {
        if self.has_esc {
            self.state.press(Key::Esc);
        }
        std::mem::take(self).state.events
    }
}

impl State {
    fn press(&mut self, key: Key) {
        match (self.is_pasting, key) {
            (true, Key::Char(character)) => self.events.push(Event::Pasted(character)),
            (true, _) => {}
            (false, _) => self.events.push(Event::Key(key)),
        }
    }

    fn click(&mut self, [button, x, y]: [u16; 3]) {
        if matches!(button, 0 | 2) && !self.is_pasting {
            let cell = Position::new(x.saturating_sub(1), y.saturating_sub(1));
            self.events.push(Event::Click { cell, is_primary: button == 0 });
        }
    }
}

impl Perform for State {
    fn print(&mut self, character: char) {
        self.press(Key::Char(character));
    }

    fn execute(&mut self, byte: u8) {
        match byte {
            b'\r' | b'\n' => self.press(Key::Enter),
            b'\t' => self.press(Key::Tab),
            0x08 => self.press(Key::Backspace),
            0x01..=0x1a => self.press(Key::Ctrl(char::from(b'a' + byte - 1))),
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, params: &Params, intermediates: &[u8], _: bool, action: char) {
        self.is_in_sequence = false;
        let params: Vec<_> = params.iter().map(|param| param[0]).collect();
        let key = match (action, intermediates, &params[..]) {
            ('A', [], _) => Key::Up,
            ('B', [], _) => Key::Down,
            ('C', [], _) => Key::Right,
            ('D', [], _) => Key::Left,
            ('Z', [], _) => Key::BackTab,
            // As xterm spells them, then tmux, screen and PuTTY, then rxvt, and PuTTY as rxvt.
            ('H', [], _) | ('~', [], [1 | 7, ..]) => Key::Home,
            ('F' | 'w', [], _) | ('~', [], [4 | 8, ..]) => Key::End,
            ('~', [], &[mark @ (200 | 201)]) => return self.is_pasting = mark == 200,
            ('M', b"<", &[button, x, y]) => return self.click([button, x, y]),
            ('M', [], [0]) if !self.is_pasting => return self.mouse_report = Some(Vec::new()),
            // The Linux console's function keys are `ESC [ [` and a letter, which this swallows.
            ('[', [], _) => return self.mouse_report = Some(vec![u8::MAX; 2]),
            _ => return,
        };
        self.press(if params.get(1) == Some(&2) { key.shifted() } else { key });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sequence_cut_at_any_byte_is_one_event() {
        let key = Event::Key;
        let click = |x, y, is_primary| Event::Click { cell: Position::new(x, y), is_primary };
        for (spellings, event) in [
            (&["\x1b[C", "\x1bOC", "\x1b[1;5C"][..], key(Key::Right)),
            (&["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~"], key(Key::Home)),
            (&["\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~", "\x1bOw"], key(Key::End)),
            (&["\x1b[1;2A"], key(Key::Char('K'))),
            (&["♛", "\x1b[15~♛", "\x1b[[A♛", "\x1bOP♛"], key(Key::Char('♛'))),
            (&["\x1b[<0;5;3M\x1b[<0;5;3m", "\x1b[M %#\x1b[M#%#"], click(4, 2, true)),
            (&["\x1b[<2;81;1M", "\x1b[M\"q!"], click(80, 0, false)),
            (&["\x1b[200~q\r\x03\x1b[A\x1b[201~"], Event::Pasted('q')),
        ] {
            for bytes in spellings.iter().map(|spelling| spelling.as_bytes()) {
                for (early, late) in (0..bytes.len()).map(|cut| bytes.split_at(cut)) {
                    let mut decoder = Decoder::default();
                    let mut events = decoder.feed(early);
                    assert!(
                        decoder.patience().is_none_or(|wait| wait > Duration::from_millis(200))
                    );
                    events.extend(decoder.feed(late));
                    assert_eq!(
                        (events, decoder.patience()),
                        (vec![event], None),
                        "{early:?} {late:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn esc_on_its_own_is_a_key() {
        let mut decoder = Decoder::default();
        assert_eq!(decoder.feed(b"\x1b"), []);
        assert_eq!(decoder.give_up(), [Event::Key(Key::Esc)]);
        assert_eq!(
            decoder.feed(b"\x1bq\x1b\x1b[D"),
            [Key::Esc, Key::Char('q'), Key::Esc, Key::Left].map(Event::Key)
        );
    }
}
