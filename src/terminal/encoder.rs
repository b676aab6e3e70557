//! Turns the difference between two frames into as few bytes as it can.
//!
//! ratatui's own back end writes reset codes with every draw, changed or not, and sets colours
//! in the order of the cells, which on a chequerboard is at every square. This one writes nothing
//! for no change, and draws all that is of one style before it goes on to the next.

use std::ops::RangeInclusive;

use crossterm::Command;
use crossterm::cursor::{Hide, MoveRight, MoveTo};
use crossterm::event::EnableBracketedPaste;
use crossterm::terminal::{
    BeginSynchronizedUpdate, Clear, ClearType, DisableLineWrap, EndSynchronizedUpdate,
};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;

use super::pen::Pen;
use super::pictures::{Medium, Painter};
use crate::ui::Sprite;

/// Asks the mouse for its presses only, in the SGR form. crossterm's own command asks for every movement too.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
pub const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";

/// Undoes what another program may have left on.
const PLAIN_MODES: &str = concat!(
    "\x1b[m",   // No colours or other attributes.
    "\x1b(B",   // The first character set is ASCII, and not the one for drawing lines.
    "\x0f",     // The first character set is the one in use.
    "\x1b[r",   // No scrolling region.
    "\x1b[?6l", // Cursor positions count from the corner of the window.
    "\x1b[4l",  // Text overwrites, and is not inserted.
);

const RESET_PEN: &str = "\x1b[m";

/// Unicode's block elements and geometric shapes, of which the crowns are made.
const SHAPES: RangeInclusive<char> = '▀'..='◿';

/// The length of the shortest code that moves the cursor to the right.
const JUMP_BYTES: u16 = 4;

/// How far the cursor moves after a glyph that is not ASCII.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlyphWidths {
    OneCell,
    /// It may move by two cells.
    Unsure,
}

pub struct Encoder {
    /// What the terminal shows. `None` if that is not known.
    shown: Option<Buffer>,
    /// Goes out before the next frame.
    prefix: String,
    widths: GlyphWidths,
    /// The pictures that the terminal shows, if it has been sent any since it was last cleared.
    pictures: Option<(Medium, Box<dyn Painter>)>,
}

impl Encoder {
    pub fn new(widths: GlyphWidths) -> Self {
        Self { shown: None, prefix: String::new(), widths, pictures: None }
    }

    /// The next frame is drawn whole.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// Sends a sequence that draws nothing with the next frame, in place of any earlier one.
    pub fn prepend(&mut self, sequence: String) {
        self.prefix = sequence;
    }

    /// Removes the pictures that clearing the screen would leave.
    pub fn erasure(&self) -> String {
        self.pictures.as_ref().map(|(_, painter)| painter.erasure()).unwrap_or_default()
    }

    /// Bytes for a single write, which the terminal shows all at once. Empty if nothing changed.
    /// The `sprites` become pictures if there is a `medium` for them.
    pub fn encode(
        &mut self,
        mut frame: Buffer,
        sprites: &[Sprite],
        medium: Option<Medium>,
    ) -> String {
        let mut out = std::mem::take(&mut self.prefix);
        let is_other_medium =
            self.pictures.as_ref().is_some_and(|(old, _)| medium.is_some_and(|new| new != *old));
        let mut shown = match self.shown.take() {
            Some(shown) if shown.area == frame.area && !is_other_medium => shown,
            _ => {
                out += &(self.erasure() + &clean_slate());
                self.pictures = None;
                Buffer::empty(frame.area)
            }
        };
        if let Some(medium) = medium {
            self.pictures.get_or_insert_with(|| (medium, medium.painter()));
        }
        if let Some((_, painter)) = &mut self.pictures {
            painter.prepare(if medium.is_some() { sprites } else { &[] }, &mut frame, &mut shown);
        }
        let written = self.write_changes(&shown, &frame, &mut out);
        if let Some((_, painter)) = &mut self.pictures {
            painter.paint(&written, &mut out);
        }
        self.shown = Some(frame);
        if out.is_empty() {
            out
        } else {
            ansi(BeginSynchronizedUpdate) + &out + &ansi(EndSynchronizedUpdate)
        }
    }

    /// Returns the cells that it has changed.
    fn write_changes(&self, shown: &Buffer, frame: &Buffer, out: &mut String) -> Vec<Position> {
        let mut changes = changes(shown, frame);
        lend_ink_to_spaces(&mut changes);
        changes.sort_unstable();

        let mut pen = Pen::RESET;
        // The cursor is `None` wherever its place is not known.
        let mut cursor = None;
        for &Change { pen: wanted, y, x } in &changes {
            pen.change(wanted, out);
            *out += &way_to(Position::new(x, y), cursor, pen, frame);
            let symbol = frame[(x, y)].symbol();
            *out += symbol;
            let has_moved_by_one = symbol.is_ascii() || self.widths == GlyphWidths::OneCell;
            cursor = has_moved_by_one.then_some(Position::new(x + 1, y));
        }
        if pen != Pen::RESET {
            *out += RESET_PEN;
        }
        changes.iter().map(|change| Position::new(change.x, change.y)).collect()
    }
}

/// Sets the modes that drawing relies on, and clears the screen.
fn clean_slate() -> String {
    let modes = [ansi(Hide), ansi(DisableLineWrap), ansi(EnableBracketedPaste)].concat();
    format!("{PLAIN_MODES}{MOUSE_ON}{modes}{}", ansi(Clear(ClearType::All)))
}

/// A cell to be written. These sort by their pens, and then in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    pen: Pen,
    y: u16,
    x: u16,
}

impl Change {
    /// If this is a space that a near neighbour's pen can write, takes that pen.
    fn borrow_ink(&mut self, neighbour: Self) {
        let is_near = self.y == neighbour.y && self.x.abs_diff(neighbour.x) <= JUMP_BYTES;
        if !self.pen.has_ink() && is_near && neighbour.pen.can_write(self.pen) {
            self.pen = neighbour.pen;
        }
    }
}

/// The cells to write, in reading order.
fn changes(shown: &Buffer, frame: &Buffer) -> Vec<Change> {
    // In xterm a shape can spill into the cells beside it, and leave a hairline there when it is erased.
    let erases_shape = |at: Position| {
        frame[at].symbol() == " " && shown[at].symbol().starts_with(|glyph| SHAPES.contains(&glyph))
    };
    let change = |at: Position| {
        let pen = Pen::of(&frame[at]);
        let is_same = frame[at].symbol() == shown[at].symbol() && pen == Pen::of(&shown[at]);
        let beside = [at.x.wrapping_sub(1), at.x + 1].map(|x| Position { x, ..at });
        let may_have_hairline = frame[at].symbol() == " "
            && beside.into_iter().any(|cell| frame.area.contains(cell) && erases_shape(cell));
        (!is_same || may_have_hairline).then_some(Change { pen, y: at.y, x: at.x })
    };
    frame.area.positions().filter_map(change).collect()
}

/// Gives each space the pen of a glyph before or after it. Sorting by pens would otherwise take the
/// spaces out of words and sprites, and the cursor would have to jump over each of them.
fn lend_ink_to_spaces(changes: &mut [Change]) {
    for index in 1..changes.len() {
        let before = changes[index - 1];
        changes[index].borrow_ink(before);
    }
    for index in (1..changes.len()).rev() {
        let after = changes[index];
        changes[index - 1].borrow_ink(after);
    }
}

/// The fewest bytes that bring the cursor to a cell. A short way to the right, it is cheaper to
/// write the cells in between again than to jump over them.
fn way_to(target: Position, cursor: Option<Position>, pen: Pen, frame: &Buffer) -> String {
    let Some(cursor) = cursor.filter(|cursor| cursor.y == target.y && cursor.x <= target.x) else {
        return ansi(MoveTo(target.x, target.y));
    };
    let distance = target.x - cursor.x;
    let between = (cursor.x..target.x).map(|x| &frame[(x, target.y)]);
    let can_be_written_again =
        |cell: &Cell| cell.symbol().is_ascii() && pen.can_write(Pen::of(cell));
    if distance < JUMP_BYTES && between.clone().all(can_be_written_again) {
        between.map(Cell::symbol).collect()
    } else {
        ansi(MoveRight(distance))
    }
}

/// The escape sequence of one of crossterm's commands.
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
    use ratatui::style::{Color, Modifier};

    use super::*;

    fn frames() -> impl Strategy<Value = Buffer> {
        let colours = || {
            prop::sample::select(vec![
                Color::Reset,
                Color::Indexed(3),
                Color::Indexed(200),
                Color::Green,
                Color::Rgb(1, 2, 3),
            ])
        };
        let cell = (
            prop::sample::select(vec![' ', ' ', 'a', '♛']),
            colours(),
            colours(),
            prop::sample::select(vec![
                Modifier::empty(),
                Modifier::BOLD,
                Modifier::REVERSED,
                Modifier::UNDERLINED,
            ]),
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

    fn as_shown(colour: Color) -> vt100::Color {
        match colour {
            Color::Indexed(index) => vt100::Color::Idx(index),
            Color::Green => vt100::Color::Idx(2),
            Color::Rgb(red, green, blue) => vt100::Color::Rgb(red, green, blue),
            _ => vt100::Color::Default,
        }
    }

    fn assert_shows(shown: &vt100::Cell, wanted: &Cell) {
        let is_reversed = wanted.modifier == Modifier::REVERSED;
        assert_eq!(shown.contents().trim(), wanted.symbol().trim());
        assert_eq!(shown.bgcolor(), as_shown(wanted.bg));
        assert_eq!(shown.inverse(), is_reversed);
        assert_eq!(shown.underline(), wanted.modifier == Modifier::UNDERLINED);
        // The ink of a plain space cannot be seen.
        if is_reversed || wanted.symbol() != " " {
            assert_eq!(shown.fgcolor(), as_shown(wanted.fg));
            assert_eq!(shown.bold(), wanted.modifier == Modifier::BOLD);
        }
    }

    proptest! {
        #![proptest_config(crate::oracle::seeded(200))]

        #[test]
        fn a_terminal_ends_up_showing_each_frame(
            frames in prop::collection::vec(frames(), 1..4),
            widths in prop::sample::select(vec![GlyphWidths::OneCell, GlyphWidths::Unsure]),
        ) {
            let (mut encoder, mut terminal) = (Encoder::new(widths), vt100::Parser::default());
            for frame in frames {
                terminal.process(encoder.encode(frame.clone(), &[], None).as_bytes());
                for at in frame.area.positions() {
                    let cell = terminal.screen().cell(at.y, at.x).unwrap();
                    assert_shows(cell, &frame[at]);
                }
                prop_assert_eq!(encoder.encode(frame, &[], None), "");
            }
        }
    }
}
