//! Turns the difference between two frames into as few bytes as it can.
//!
//! ratatui's own back end writes reset codes with every draw, changed or not, and sets colours
//! in the order of the cells, which on a chequerboard is at every square. This one writes nothing
//! for no change, and draws all that is of one style before it goes on to the next.

use std::fmt::Write;

use crossterm::Command;
use crossterm::cursor::Hide;
use crossterm::event::EnableBracketedPaste;
use crossterm::terminal::{
    BeginSynchronizedUpdate, Clear, ClearType, DisableLineWrap, EndSynchronizedUpdate,
};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

/// Presses only, in the SGR form. crossterm's own command asks for every movement too.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
pub const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";

/// Undoes what another program may have left on: colours, the line-drawing character set in either
/// of its slots, a scrolling region, cursor positions that count from it, and inserting.
const PLAIN_MODES: &str = "\x1b[m\x1b(B\x0f\x1b[r\x1b[?6l\x1b[4l";

/// A style, cut down to what can be seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Pen {
    is_reversed: bool,
    background: Option<u8>,
    /// The colour and boldness of a glyph. A space has none, and can be written with any.
    ink: Option<(Option<u8>, bool)>,
}

impl Pen {
    const RESET: Self = Self { is_reversed: false, background: None, ink: Some((None, false)) };

    fn of(cell: &Cell) -> Self {
        let index = |colour| if let Color::Indexed(index) = colour { Some(index) } else { None };
        let is_reversed = cell.modifier.contains(Modifier::REVERSED);
        let ink = (is_reversed || cell.symbol() != " ")
            .then(|| (index(cell.fg), cell.modifier.contains(Modifier::BOLD)));
        Self { is_reversed, background: index(cell.bg), ink }
    }

    fn can_write(self, other: Self) -> bool {
        self == Self { ink: other.ink.or(self.ink), ..other }
    }

    /// Changes to `next`, saying only what differs.
    fn change(&mut self, next: Self, out: &mut String) {
        let next = Self { ink: next.ink.or(self.ink), ..next };
        let [(old_colour, was_bold), (colour, is_bold)] =
            [self.ink, next.ink].map(Option::unwrap_or_default);
        let code = |base: u8, colour| match colour {
            None => format!("{}", base + 9),
            Some(index @ 0..8) => format!("{}", base + index),
            Some(index) => format!("{};5;{index}", base + 8),
        };
        let codes = [
            (was_bold != is_bold).then(|| if is_bold { "1" } else { "22" }.to_owned()),
            (self.is_reversed != next.is_reversed)
                .then(|| if next.is_reversed { "7" } else { "27" }.to_owned()),
            (old_colour != colour).then(|| code(30, colour)),
            (self.background != next.background).then(|| code(40, next.background)),
        ];
        if *self != next {
            let _ =
                write!(out, "\x1b[{}m", codes.into_iter().flatten().collect::<Vec<_>>().join(";"));
        }
        *self = next;
    }
}

#[derive(Debug, Default)]
pub struct Encoder {
    /// What the terminal shows. `None` if that is not known.
    shown: Option<Buffer>,
    has_mouse: Option<bool>,
    /// Goes out before the next frame.
    prefix: String,
    /// Whether the cursor may have moved two cells after a glyph that is not ASCII.
    distrusts_widths: bool,
}

impl Encoder {
    pub fn new(distrusts_widths: bool) -> Self {
        Self { distrusts_widths, ..Self::default() }
    }

    /// The next frame is drawn whole.
    pub fn forget(&mut self) {
        (self.shown, self.has_mouse) = (None, None);
    }

    /// Sends a sequence that draws nothing with the next frame, in place of any earlier one.
    pub fn prepend(&mut self, sequence: String) {
        self.prefix = sequence;
    }

    /// Bytes for a single write, which the terminal shows all at once. Empty if nothing changed.
    pub fn encode(&mut self, frame: Buffer, wants_mouse: bool) -> String {
        let mut out = std::mem::take(&mut self.prefix);
        if self.has_mouse.replace(wants_mouse) != Some(wants_mouse) {
            out += if wants_mouse { MOUSE_ON } else { MOUSE_OFF };
        }
        let shown =
            self.shown.take().filter(|shown| shown.area == frame.area).unwrap_or_else(|| {
                let modes = [ansi(Hide), ansi(DisableLineWrap), ansi(EnableBracketedPaste)];
                out += &format!("{PLAIN_MODES}{}{}", modes.concat(), ansi(Clear(ClearType::All)));
                Buffer::empty(frame.area)
            });
        self.write_changes(&shown, &frame, &mut out);
        self.shown = Some(frame);
        if out.is_empty() {
            out
        } else {
            ansi(BeginSynchronizedUpdate) + &out + &ansi(EndSynchronizedUpdate)
        }
    }

    fn write_changes(&self, shown: &Buffer, frame: &Buffer, out: &mut String) {
        let has_changed = |&at: &Position| {
            (frame[at].symbol(), Pen::of(&frame[at])) != (shown[at].symbol(), Pen::of(&shown[at]))
        };
        let changed = frame.area.positions().filter(has_changed);
        let mut changes: Vec<_> = changed.map(|at| (Pen::of(&frame[at]), at.y, at.x)).collect();
        // A space goes with the glyph before or after it, so that words and sprites stay in one run.
        let forwards = (1..changes.len()).map(|index| (index, index - 1));
        let backwards = (1..changes.len()).rev().map(|index| (index - 1, index));
        for (space, neighbour) in forwards.chain(backwards) {
            let ((own, y, x), (pen, its_y, its_x)) = (changes[space], changes[neighbour]);
            if own.ink.is_none() && y == its_y && x.abs_diff(its_x) <= 4 && pen.can_write(own) {
                changes[space].0 = pen;
            }
        }
        changes.sort_unstable();

        let (mut pen, mut cursor) = (Pen::RESET, None::<Position>);
        for (wanted, y, x) in changes {
            pen.change(wanted, out);
            let skipped = cursor
                .filter(|cursor| cursor.y == y && cursor.x <= x)
                .map(|cursor| (cursor.x..x).map(|x| &frame[(x, y)]));
            let _ = match skipped {
                // Writing a few cells again is shorter than jumping over them.
                Some(cells)
                    if cells.len() < 4
                        && cells.clone().all(|cell| {
                            cell.symbol().is_ascii() && pen.can_write(Pen::of(cell))
                        }) =>
                {
                    cells.into_iter().try_for_each(|cell| out.write_str(cell.symbol()))
                }
                Some(cells) => write!(out, "\x1b[{}C", cells.len()),
                None => write!(out, "\x1b[{};{}H", y + 1, x + 1),
            };
            let symbol = frame[(x, y)].symbol();
            *out += symbol;
            cursor =
                (symbol.is_ascii() || !self.distrusts_widths).then_some(Position::new(x + 1, y));
        }
        if pen != Pen::RESET {
            *out += "\x1b[m";
        }
    }
}

pub fn ansi(command: impl Command) -> String {
    let mut text = String::new();
    // Writing to a string cannot fail.
    let _ = command.write_ansi(&mut text);
    text
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::layout::Rect;

    use super::*;

    fn frames() -> impl Strategy<Value = Buffer> {
        let colours =
            || prop::sample::select(vec![Color::Reset, Color::Indexed(3), Color::Indexed(200)]);
        let cell = (
            prop::sample::select(vec![' ', ' ', 'a', '♛']),
            colours(),
            colours(),
            prop::sample::select(vec![Modifier::empty(), Modifier::BOLD, Modifier::REVERSED]),
        );
        prop::collection::vec(prop::option::of(cell), 36).prop_map(|cells| {
            let mut frame = Buffer::empty(Rect::new(0, 0, 12, 3));
            for (cell, (symbol, fg, bg, modifier)) in
                frame.content.iter_mut().zip(cells).filter_map(|(cell, look)| Some((cell, look?)))
            {
                cell.set_char(symbol).set_fg(fg).set_bg(bg).modifier = modifier;
            }
            frame
        })
    }

    proptest! {
        #![proptest_config(crate::oracle::seeded(200))]

        #[test]
        fn a_terminal_ends_up_showing_each_frame(frames in prop::collection::vec(frames(), 1..4), distrusts_widths: bool) {
            let (mut encoder, mut terminal) = (Encoder::new(distrusts_widths), vt100::Parser::default());
            for frame in frames {
                terminal.process(encoder.encode(frame.clone(), false).as_bytes());
                for at in frame.area.positions() {
                    let cell = terminal.screen().cell(at.y, at.x).unwrap();
                    let index = |colour| if let vt100::Color::Idx(index) = colour { Some(index) } else { None };
                    let pen = Pen { is_reversed: cell.inverse(), background: index(cell.bgcolor()), ink: Some((index(cell.fgcolor()), cell.bold())) };
                    prop_assert_eq!(cell.contents().trim(), frame[at].symbol().trim());
                    prop_assert!(pen.can_write(Pen::of(&frame[at])));
                }
                prop_assert_eq!(encoder.encode(frame, false), "");
            }
        }
    }
}
