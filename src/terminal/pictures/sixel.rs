//! Sixel graphics. A picture is sent anew each time, and lies on whole cells until they are written.
//!
//! Some terminals lose the cells' colour behind a transparent sixel, so the squares are painted into
//! it. The queen's glyphs stay beneath it, and still show on a terminal that draws no sixel after all.

use std::collections::HashMap;

use crossterm::cursor::MoveTo;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;
use tiny_skia::Mask;

use super::{Painter, clipped, queen_in, rgb};
use crate::terminal::encoder::ansi;
use crate::ui::Sprite;

/// The steps from a square's colour to the queen's. More would be smoother, and take more bytes.
const STEPS: u16 = 3;
/// A sixel is a column of this many pixels. Its character is `?` plus a bit for each.
const BAND: usize = 6;
/// A picture that comes this near to the bottom of the window makes some terminals scroll.
const BOTTOM_MARGIN: u16 = 2;

/// A picture on the screen.
#[derive(Clone, PartialEq)]
struct Patch {
    /// The cells that it covers, and their colours, row by row.
    covers: Rect,
    backgrounds: Vec<Color>,
    /// The cells that the whole queen would take, and the one of them at the top left of `covers`.
    whole: Size,
    from: Position,
    colour: Color,
}

pub struct Sixel {
    cell: Size,
    queens: HashMap<Size, Option<Mask>>,
    shown: Vec<Patch>,
    wanted: Vec<Patch>,
}

impl Sixel {
    pub fn new(cell: Size) -> Self {
        Self { cell, queens: HashMap::new(), shown: Vec::new(), wanted: Vec::new() }
    }

    /// The pixels of a patch, row by row.
    fn pixels(&mut self, patch: &Patch) -> Option<Vec<[u8; 3]>> {
        let cell = self.cell;
        let queen = self
            .queens
            .entry(patch.whole)
            .or_insert_with(|| queen_in(patch.whole, cell))
            .as_ref()?;
        let ink = rgb(patch.colour);
        let pixel = |Position { x, y }| {
            let paper = rgb(patch.backgrounds
                [usize::from(y / cell.height * patch.covers.width + x / cell.width)]);
            let (x, y) = (x + patch.from.x * cell.width, y + patch.from.y * cell.height);
            let cover = queen.data()[usize::from(y) * queen.width() as usize + usize::from(x)];
            let steps = (u16::from(cover) * STEPS + 127) / 255;
            [0, 1, 2].map(|channel| {
                ((u16::from(ink[channel]) * steps + u16::from(paper[channel]) * (STEPS - steps))
                    / STEPS) as u8
            })
        };
        Some(
            Rect::new(0, 0, patch.covers.width * cell.width, patch.covers.height * cell.height)
                .positions()
                .map(pixel)
                .collect(),
        )
    }
}

impl Painter for Sixel {
    fn prepare(&mut self, sprites: &[Sprite], frame: &mut Buffer, shown: &mut Buffer) {
        let is_clear_of_the_bottom =
            |sprite: &&Sprite| sprite.board.bottom() + BOTTOM_MARGIN <= frame.area.bottom();
        self.wanted = sprites
            .iter()
            .filter(is_clear_of_the_bottom)
            .filter_map(|sprite| patch(sprite, frame))
            .collect();
        // A new picture on the very same cells hides the old one. Any other is erased by its cells.
        let is_hidden = |old: &Patch| self.wanted.iter().any(|new| new.covers == old.covers);
        for cell in
            self.shown.iter().filter(|old| !is_hidden(old)).flat_map(|old| old.covers.positions())
        {
            shown[cell].set_symbol("");
        }
    }

    fn paint(&mut self, written: &[Position], out: &mut String) {
        let wanted = std::mem::take(&mut self.wanted);
        for patch in &wanted {
            let is_intact = self.shown.contains(patch)
                && !written.iter().any(|&cell| patch.covers.contains(cell));
            if !is_intact && let Some(pixels) = self.pixels(patch) {
                *out += &ansi(MoveTo(patch.covers.x, patch.covers.y));
                *out += &encode(&pixels, usize::from(patch.covers.width * self.cell.width));
            }
        }
        self.shown = wanted;
    }
}

/// A sixel begins at a cell, so a queen moves by whole cells, as her glyphs do.
fn patch(sprite: &Sprite, frame: &Buffer) -> Option<Patch> {
    let left = i32::from(sprite.cells.x) + sprite.shift.0.round() as i32;
    let top = i32::from(sprite.cells.y) + sprite.shift.1.round() as i32;
    let (covers, from) = clipped((left, top), sprite.cells.as_size(), sprite.board)?;
    Some(Patch {
        covers,
        backgrounds: covers.positions().map(|cell| frame[cell].bg).collect(),
        whole: sprite.cells.as_size(),
        from,
        colour: sprite.colour,
    })
}

/// A whole image: its size, its colours, and then each band of six rows, one colour at a time.
fn encode(pixels: &[[u8; 3]], width: usize) -> String {
    let mut colours = Vec::new();
    for &pixel in pixels {
        if !colours.contains(&pixel) {
            colours.push(pixel);
        }
    }
    let mut out = format!("\x1bP0;1q\"1;1;{width};{}", pixels.len() / width);
    for (index, colour) in colours.iter().enumerate() {
        let [red, green, blue] = colour.map(|channel| (u16::from(channel) * 100 + 127) / 255);
        out += &format!("#{index};2;{red};{green};{blue}");
    }
    let encode_band = |band: &[[u8; 3]]| {
        let pass = |(index, colour): (usize, &[u8; 3])| {
            // The first colour fills the band, which takes few bytes, and the others go over it.
            let bit = |(row, pixel)| u8::from(index == 0 || pixel == colour) << row;
            let column = |x| band.iter().skip(x).step_by(width).enumerate().map(bit).sum::<u8>();
            let columns: Vec<u8> = (0..width).map(column).collect();
            let length = columns.iter().rposition(|&bits| bits != 0)? + 1;
            Some(format!("#{index}{}", run_lengths(&columns[..length])))
        };
        Vec::from_iter(colours.iter().enumerate().filter_map(pass)).join("$")
    };
    out + &Vec::from_iter(pixels.chunks(BAND * width).map(encode_band)).join("-") + "\x1b\\"
}

fn run_lengths(columns: &[u8]) -> String {
    let run = |run: &[u8]| match (char::from(b'?' + run[0]), run.len()) {
        (sixel, length @ ..=3) => sixel.to_string().repeat(length),
        (sixel, length) => format!("!{length}{sixel}"),
    };
    columns.chunk_by(u8::eq).map(run).collect()
}
