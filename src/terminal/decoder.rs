//! From a terminal's bytes to keys and replies, however the network has cut them up.

use std::time::Duration;

use super::LoopEvent;
use super::sequence::{self, ESC, InputToken, Parsed};
use crate::app::Key;

/// How long an ESC waits to become a sequence before it is the Esc key. Esc only ever closes
/// things, so the wait can be generous.
const ESC_PATIENCE: Duration = Duration::from_millis(250);
const SEQUENCE_PATIENCE: Duration = Duration::from_secs(1);
/// A paste whose end never comes must not take the keyboard for good.
const PASTE_PATIENCE: Duration = Duration::from_secs(3);
/// An unfinished sequence that grows longer than this loses its middle.
const LONGEST_KEPT: usize = 256;

#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence.
    pending: Vec<u8>,
    /// The start of a sequence that was given up on, in case its end comes after all.
    abandoned: Vec<u8>,
    is_pasting: bool,
}

impl Decoder {
    /// Takes in the bytes of one read, and returns the events that they complete.
    pub fn feed(&mut self, packet: &[u8]) -> Vec<LoopEvent> {
        self.pending.extend(packet);
        // The late end of a reply is joined to its start again. Otherwise it would be read as keys.
        let rejoined = [&self.abandoned[..], &self.pending].concat();
        match sequence::parse(&rejoined) {
            Parsed::Unfinished if !self.abandoned.is_empty() && rejoined.len() < LONGEST_KEPT => {
                return Vec::new();
            }
            Parsed::Token(InputToken::Reply(_), _) => self.pending = rejoined,
            _ => {}
        }
        self.abandoned.clear();

        let mut events = Vec::new();
        let mut start = 0;
        while let Parsed::Token(token, length) = sequence::parse(&self.pending[start..]) {
            events.extend(self.event_of(token));
            start += length;
        }
        self.pending.drain(..start);
        self.shorten_pending();
        events
    }

    /// A control string may be of any length, and is thrown away in any case. Its start says what
    /// it is, and its last byte may be the first of the two that end it, so only those are kept.
    fn shorten_pending(&mut self) {
        if self.pending.len() > LONGEST_KEPT {
            let last = self.pending.len() - 1;
            self.pending.drain(LONGEST_KEPT / 2..last);
        }
    }

    /// How long to wait for more before [`give_up`](Self::give_up), if something is unfinished.
    pub fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            _ if self.is_pasting => Some(PASTE_PATIENCE),
            [] => None,
            [_] => Some(ESC_PATIENCE),
            _ => Some(SEQUENCE_PATIENCE),
        }
    }

    pub fn is_pasting(&self) -> bool {
        self.is_pasting
    }

    /// Stops waiting for the end of a sequence or a paste, and gives the keys that were meant.
    pub fn give_up(&mut self) -> Vec<LoopEvent> {
        let unfinished = std::mem::take(&mut self.pending);
        self.abandoned.extend(&unfinished);
        if self.is_pasting {
            self.is_pasting = false;
            return Vec::new();
        }
        let keys = match unfinished[..] {
            [ESC] => vec![Key::Esc],
            // What could have begun a sequence was typed just after Esc.
            [ESC, typed] => vec![Key::Esc, Key::Char(typed.into())],
            [typed] if self.abandoned == [ESC, typed] => vec![Key::Char(typed.into())],
            _ => Vec::new(),
        };
        keys.into_iter().map(LoopEvent::Key).collect()
    }

    fn event_of(&mut self, token: InputToken) -> Option<LoopEvent> {
        match token {
            InputToken::Reply(reply) => Some(LoopEvent::Reply(reply)),
            InputToken::PasteStart | InputToken::PasteEnd => {
                self.is_pasting = token == InputToken::PasteStart;
                None
            }
            InputToken::Key(Key::Char(character)) if self.is_pasting => {
                Some(LoopEvent::Pasted(character))
            }
            // Nothing else in a paste may act as a key.
            _ if self.is_pasting => None,
            InputToken::Key(key) => Some(LoopEvent::Key(key)),
            InputToken::Click { cell, button } => Some(LoopEvent::Click { cell, button }),
            InputToken::Nothing => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Position;

    use super::*;
    use crate::app::Button;
    use crate::terminal::event::Reply;
    use crate::terminal::pictures::Make;

    #[test]
    fn a_sequence_cut_at_any_byte_is_one_event() {
        let key = LoopEvent::Key;
        let click = |x, y, button| LoopEvent::Click { cell: Position::new(x, y), button };
        let long_string = format!("\x1b]52;c;{}\x1b\\q", "abc".repeat(200));
        let passed_over = [
            "\x1b[?2026;2$yq",
            "\x1b]11;rgb:ffff/ffff/dddd\x07q",
            "\x1b]10;rgb:0/0/0\x1b\\q",
            "\x1bP1$r0m\x1b\\q",
            "\x1b_Gi=1;ENOENT:no such image\x1b\\q",
            &long_string,
        ];
        for (spellings, event) in [
            (&["\x1b[C", "\x1bOC", "\x1b[1;5C", "\x1bOc"][..], key(Key::Right)),
            (&["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~", "\x1b[7$", "\x1b[7^"], key(Key::Home)),
            (&["\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~", "\x1bOw"], key(Key::End)),
            (&["\x1b[1;2A", "\x1b[a", "\x1bO2A"], key(Key::Char('K'))),
            (&["\x1b[1;2C", "\x1b[c"], key(Key::Char('L'))),
            (&["\x1b[5~", "\x1b[5;5~"], key(Key::PageUp)),
            (&["\x1b[6~"], key(Key::PageDown)),
            (&["\x1b[<65;9;9M", "\x1b[Ma))"], key(Key::WheelDown)),
            (&["й"], key(Key::Char('й'))),
            (&["\x1b[15~", "\x1b[[A", "\x1bOP", "\x1b[23$"], key(Key::Other)),
            (&["\x1b[Z", "\x1b\t"], key(Key::BackTab)),
            (&["\r", "\x1bOM"], key(Key::Enter)),
            (&["+", "\x1bOk"], key(Key::Char('+'))),
            (&passed_over, key(Key::Char('q'))),
            (&["\x1b[<0;5;3M\x1b[<0;5;3m", "\x1b[M %#\x1b[M#%#"], click(4, 2, Button::Primary)),
            (&["\x1b[<2;81;1M", "\x1b[M\"q!"], click(80, 0, Button::Secondary)),
            (&["\x1b[200~q\r\x03\x1b[A\x1b[201~"], LoopEvent::Pasted('q')),
            (&["\x1b[0n", "\x1b[200~\x1b[0n\x1b[201~"], LoopEvent::Reply(Reply::Status)),
            (&["\x1b[?1;2c", "\x1b[?6c"], LoopEvent::Reply(Reply::Attributes { has_sixel: false })),
            (&["\x1b[?63;1;4;6c"], LoopEvent::Reply(Reply::Attributes { has_sixel: true })),
            (&["\x1bP>|kitty(0.26.5)\x1b\\"], LoopEvent::Reply(Reply::Name(Make::of("kitty")))),
            (&["\x1b_Gi=31;OK\x1b\\", "\x1b_GOK\x1b\\"], LoopEvent::Reply(Reply::KittyGraphics)),
            (&["\x1b[6;19;9t"], LoopEvent::Reply(Reply::Cell((9, 19).into()))),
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
        assert_eq!(decoder.give_up(), [LoopEvent::Key(Key::Esc)]);
        let keys = [
            Key::Esc,
            Key::Char('q'),
            Key::Esc,
            Key::Left,
            Key::Esc,
            Key::Char(']'),
            Key::Char('a'),
        ];
        assert_eq!(decoder.feed(b"\x1bq\x1b\x1b[D\x1b]a"), keys.map(LoopEvent::Key));
        assert_eq!(decoder.feed(b"\x1b]"), []);
        assert_eq!(decoder.give_up(), [Key::Esc, Key::Char(']')].map(LoopEvent::Key));
    }

    #[test]
    fn the_late_end_of_a_reply_is_no_key_in_however_many_pieces_it_comes() {
        for (early, late) in (1..4).map(|cut| b"\x1b[0n".split_at(cut)) {
            for piece in 1..=late.len() {
                let mut decoder = Decoder::default();
                decoder.feed(early);
                decoder.give_up();
                let events: Vec<_> =
                    late.chunks(piece).flat_map(|bytes| decoder.feed(bytes)).collect();
                assert_eq!(events, [LoopEvent::Reply(Reply::Status)]);
            }
        }
        // A bracket that is typed after Esc is still a key.
        let mut decoder = Decoder::default();
        let typed = [
            decoder.feed(b"\x1b"),
            decoder.give_up(),
            decoder.feed(b"["),
            decoder.give_up(),
            decoder.feed(b"a"),
        ];
        assert_eq!(typed.concat(), [Key::Esc, Key::Char('['), Key::Char('a')].map(LoopEvent::Key));
    }

    #[test]
    fn ctrl_c_gets_through_an_unfinished_sequence() {
        for start in ["\x1b[1;", "\x1bO", "\x1b]11;rgb"] {
            let events = Decoder::default().feed(format!("{start}\x03").as_bytes());
            assert_eq!(events, [LoopEvent::Key(Key::Ctrl('c'))]);
        }
    }
}
