//! Draws the queens as pictures, on a terminal that can show them.
//!
//! The widgets draw every queen in glyphs, and hand back a [`Sprite`] that says where she is. The
//! squares stay cell backgrounds. [`support`] decides whether pictures are used, and a [`Painter`]
//! adds them to each frame.

mod kitty;
mod sixel;
mod support;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;
use tiny_skia::{FillRule, Mask, PathBuilder, Transform};

pub use self::support::{Graphics, Make, Support};
use crate::notation::queen;
use crate::ui::Sprite;

/// The part of the outline's square that fills the picture. It leaves a narrow margin.
const OUTLINE_SIDE: f32 = 90.0;
const OUTLINE_MIDDLE: (f32, f32) = (50.0, 49.0);

/// How pictures are sent to a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medium {
    pub protocol: Protocol,
    /// The pixels of a cell.
    pub cell: Size,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
}

/// Knows which pictures the terminal shows, and sends what has changed.
pub trait Painter {
    /// Is called before the cells of a frame are written. It may change them, and may invalidate those
    /// that the terminal has `shown`, so that they are written again.
    fn prepare(&mut self, sprites: &[Sprite], frame: &mut Buffer, shown: &mut Buffer);

    /// Is called after the cells that were `written`.
    fn paint(&mut self, written: &[Position], out: &mut String);

    /// Removes the pictures that clearing the screen would leave.
    fn erasure(&self) -> String {
        String::new()
    }
}

impl Medium {
    /// A painter for a terminal that shows no picture yet.
    pub fn painter(self) -> Box<dyn Painter> {
        match self.protocol {
            Protocol::Kitty => Box::new(kitty::Kitty::new(self.cell)),
            Protocol::Sixel => Box::new(sixel::Sixel::new(self.cell)),
        }
    }
}

/// How much of each pixel a queen covers, in the middle of some cells.
fn queen_in(cells: Size, cell: Size) -> Option<Mask> {
    let mut outline = PathBuilder::new();
    let [(x, y), corners @ ..] = queen::CROWN.map(|(x, y)| (f32::from(x), f32::from(y)));
    outline.move_to(x, y);
    corners.into_iter().for_each(|(x, y)| outline.line_to(x, y));
    outline.close();
    for [x, y, width, height] in queen::ROUNDED.map(|part| part.map(f32::from)) {
        let radius = height / 2.0;
        outline.push_circle(x + radius, y + radius, radius);
        if width > height {
            outline.push_rect(tiny_skia::Rect::from_xywh(x + radius, y, width - height, height)?);
            outline.push_circle(x + width - radius, y + radius, radius);
        }
    }
    let (width, height) = (cells.width * cell.width, cells.height * cell.height);
    let scale = f32::from(width.min(height)) / OUTLINE_SIDE;
    let transform = Transform::from_translate(-OUTLINE_MIDDLE.0, -OUTLINE_MIDDLE.1)
        .post_scale(scale, scale)
        .post_translate(f32::from(width) / 2.0, f32::from(height) / 2.0);
    let mut mask = Mask::new(width.into(), height.into())?;
    mask.fill_path(&outline.finish()?, FillRule::Winding, true, transform);
    Some(mask)
}

/// The part that is within `bounds` of a rectangle whose corner may lie outside the window, and
/// where in the rectangle that part begins.
fn clipped((left, top): (i32, i32), size: Size, bounds: Rect) -> Option<(Rect, Position)> {
    let [x, y, right, bottom] =
        [left, top, left + i32::from(size.width), top + i32::from(size.height)]
            .map(|edge| edge.clamp(0, u16::MAX.into()) as u16);
    let part = Rect::new(x, y, right - x, bottom - y).intersection(bounds);
    let from = Position::new((i32::from(part.x) - left) as u16, (i32::from(part.y) - top) as u16);
    (!part.is_empty()).then_some((part, from))
}

/// The red, green and blue of a colour of the board. All of them come from xterm's table.
fn rgb(colour: Color) -> [u8; 3] {
    let index = if let Color::Indexed(index) = colour { index } else { 0 };
    let anstyle::RgbColor(red, green, blue) =
        anstyle_lossy::xterm_to_rgb(index.into(), anstyle_lossy::palette::VGA);
    [red, green, blue]
}
