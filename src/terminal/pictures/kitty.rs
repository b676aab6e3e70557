//! kitty's graphics protocol. Each picture is sent once, and then placed to the pixel.

use base64::prelude::{BASE64_STANDARD, Engine};
use crossterm::cursor::MoveTo;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};
use tiny_skia::{ColorU8, Pixmap};

use super::{Painter, clipped, queen_in, rgb};
use crate::terminal::encoder::ansi;
use crate::ui::Sprite;

/// The most bytes of a picture that one command may carry.
const CHUNK: usize = 4_096;
/// Our pictures are numbered from here, away from the low numbers that other programs take.
const FIRST_ID: usize = 800;

/// A queen of one colour, in the middle of some cells.
#[derive(Clone, Copy, PartialEq)]
struct Picture {
    cells: Size,
    colour: Color,
}

/// A picture on the screen. Both rectangles are in pixels.
#[derive(Clone, Copy, PartialEq)]
struct Placement {
    picture: Picture,
    /// The part of the window that it covers.
    covers: Rect,
    /// The pixel of the picture that is at the top left of that.
    from: Position,
}

pub struct Kitty {
    cell: Size,
    /// The pictures that the terminal has. Their ids follow from their order.
    sent: Vec<Picture>,
    /// What is on the screen, each under the number that the terminal knows it by.
    placed: Vec<(usize, Placement)>,
    wanted: Vec<Placement>,
}

impl Kitty {
    pub fn new(cell: Size) -> Self {
        Self { cell, sent: Vec::new(), placed: Vec::new(), wanted: Vec::new() }
    }

    /// `None` if all of the queen is still beyond the edge of the board.
    fn placement(&self, sprite: &Sprite) -> Option<Placement> {
        let Size { width, height } = self.cell;
        let in_pixels = |cells: Rect| {
            Rect::new(
                cells.x.saturating_mul(width),
                cells.y.saturating_mul(height),
                cells.width.saturating_mul(width),
                cells.height.saturating_mul(height),
            )
        };
        let (home, board) = (in_pixels(sprite.cells), in_pixels(sprite.board));
        let left = i32::from(home.x) + (sprite.shift.0 * f64::from(width)).round() as i32;
        let top = i32::from(home.y) + (sprite.shift.1 * f64::from(height)).round() as i32;
        let (covers, from) = clipped((left, top), home.as_size(), board)?;
        Some(Placement {
            picture: Picture { cells: sprite.cells.as_size(), colour: sprite.colour },
            covers,
            from,
        })
    }

    /// The id of a picture, which is sent first if the terminal lacks it.
    fn id_of(&mut self, picture: Picture, out: &mut String) -> usize {
        if let Some(index) = self.sent.iter().position(|&sent| sent == picture) {
            return FIRST_ID + index;
        }
        let id = FIRST_ID + self.sent.len();
        self.sent.push(picture);
        let text = BASE64_STANDARD.encode(png(picture, self.cell).unwrap_or_default());
        let chunks = text.len().div_ceil(CHUNK);
        for (index, chunk) in text.as_bytes().chunks(CHUNK).enumerate() {
            let keys = if index == 0 { format!("a=t,f=100,i={id},") } else { String::new() };
            let has_more = u8::from(index + 1 < chunks);
            *out += &command(&format!("{keys}m={has_more}"), &String::from_utf8_lossy(chunk));
        }
        id
    }

    /// Shows a placement under a number. Whatever had that number with the same picture moves here.
    fn place(&mut self, number: usize, placement: Placement, out: &mut String) {
        let (Placement { picture, covers, from }, Size { width, height }) = (placement, self.cell);
        let id = self.id_of(picture, out);
        // The cursor stays where it is.
        let mut keys = format!("a=p,i={id},p={number},C=1");
        if (covers.x % width, covers.y % height) != (0, 0) {
            keys += &format!(",X={},Y={}", covers.x % width, covers.y % height);
        }
        if covers.as_size() != Size::new(picture.cells.width * width, picture.cells.height * height)
        {
            keys += &format!(",x={},y={},w={},h={}", from.x, from.y, covers.width, covers.height);
        }
        *out += &ansi(MoveTo(covers.x / width, covers.y / height));
        *out += &command(&keys, "");
        self.placed.push((number, placement));
    }
}

impl Painter for Kitty {
    /// A picture lets its square show through, so the glyphs under it are left out.
    fn prepare(&mut self, sprites: &[Sprite], frame: &mut Buffer, _: &mut Buffer) {
        for &cell in sprites.iter().flat_map(|sprite| &sprite.glyphs) {
            frame[cell].set_char(' ').modifier.remove(Modifier::UNDERLINED);
        }
        self.wanted = sprites.iter().filter_map(|sprite| self.placement(sprite)).collect();
    }

    fn paint(&mut self, _: &[Position], out: &mut String) {
        let wanted = std::mem::take(&mut self.wanted);
        let mut stale: Vec<_> =
            self.placed.extract_if(.., |(_, placed)| !wanted.contains(placed)).collect();
        for placement in wanted {
            if self.placed.iter().any(|&(_, placed)| placed == placement) {
                continue;
            }
            // To move a placement takes one command, and to replace it takes two.
            let number = match stale.iter().position(|(_, old)| old.picture == placement.picture) {
                Some(index) => stale.remove(index).0,
                None => (1..usize::MAX)
                    .find(|&free| self.placed.iter().chain(&stale).all(|&(taken, _)| taken != free))
                    .unwrap_or(1),
            };
            self.place(number, placement, out);
        }
        for (number, Placement { picture, .. }) in stale {
            let id = self.id_of(picture, out);
            *out += &command(&format!("a=d,d=i,i={id},p={number}"), "");
        }
    }

    fn erasure(&self) -> String {
        (FIRST_ID..FIRST_ID + self.sent.len())
            .map(|id| command(&format!("a=d,d=I,i={id}"), ""))
            .collect()
    }
}

/// Every command asks for no reply, since one that came after the end would reach the shell.
fn command(keys: &str, payload: &str) -> String {
    format!("\x1b_G{keys},q=2;{payload}\x1b\\")
}

fn png(Picture { cells, colour }: Picture, cell: Size) -> Option<Vec<u8>> {
    let (mask, [red, green, blue]) = (queen_in(cells, cell)?, rgb(colour));
    let mut pixmap = Pixmap::new(mask.width(), mask.height())?;
    for (pixel, &cover) in pixmap.pixels_mut().iter_mut().zip(mask.data()) {
        *pixel = ColorU8::from_rgba(red, green, blue, cover).premultiply();
    }
    pixmap.encode_png().ok()
}
