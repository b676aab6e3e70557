//! The widgets. Drawing changes nothing and searches for nothing.
//!
//! All have one shape: a struct that implements ratatui's `Widget`, whose fields are the things
//! that it draws and the `skin` to draw them in. One that can be clicked also has the [`Drawn`]
//! to add to. Only [`Screen`] sees the whole app.

mod ascii;
mod bars;
mod board;
mod counter;
mod gallery;
mod layout;
mod message;
mod palette;
mod panels;
mod pixels;
mod screen;
mod stack;
#[cfg(test)]
mod tests;
mod timeline;
mod tree;

use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use self::board::Geometry;
use self::palette::Palette;
pub use self::screen::Screen;
use crate::app::{Action, Button, Theme};

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub unicode: bool,
    pub colours: Colours,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colours {
    None,
    Eight,
    /// Many, which tmux or screen may be mapping down to eight.
    Multiplexed,
    Many,
}

/// The glyphs and colours to draw with.
#[derive(Clone, Copy)]
struct Skin {
    unicode: bool,
    colours: Colours,
    palette: &'static Palette,
}

impl Skin {
    fn new(theme: Theme, Capabilities { unicode, colours }: Capabilities) -> Self {
        Self { unicode, colours, palette: Palette::of(theme, colours) }
    }

    fn has_colour(self) -> bool {
        self.colours != Colours::None
    }

    /// Whether there are colours between a queen's and a square's.
    fn has_shades(self) -> bool {
        self.colours > Colours::Eight
    }

    /// Whether a cell can be two pixels of any colours.
    fn has_pixels(self) -> bool {
        self.unicode && self.has_colour()
    }
}

/// A queen that has been drawn in glyphs, for a terminal that can show a picture of her instead.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    /// The cells that the picture may fill once she has arrived.
    pub cells: Rect,
    /// How far she still is from there, in cells to the right and lines down.
    pub shift: (f64, f64),
    /// No part of her shows outside this.
    pub board: Rect,
    pub colour: Color,
    /// The cells that hold her glyphs.
    pub glyphs: Vec<Position>,
}

/// What drawing hands back beside the cells: where the queens are, and what can be clicked. Widgets
/// note these as they draw, so a click always meets what was on screen.
#[derive(Default)]
pub struct Drawn {
    pub sprites: Vec<Sprite>,
    areas: Vec<(Rect, Action)>,
    /// A board may have a million squares, so they are not listed one by one.
    board: Option<Geometry>,
}

impl Drawn {
    fn add(&mut self, area: Rect, action: Action) {
        self.areas.push((area, action));
    }

    /// What lies behind a prompt, a menu or the help is not to be clicked.
    fn forget_targets(&mut self) {
        self.areas.clear();
        self.board = None;
    }

    /// What a click on a cell does. Where areas overlap, the one with the nearest middle has it.
    pub fn action_at(&self, cell: Position, button: Button) -> Option<Action> {
        if let Some(square) = self.board.and_then(|board| board.square_at(cell)) {
            return Some(Action::Click(square, button));
        }
        let distance = |area: &Rect| {
            let (x, y) = (area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2);
            // A line is about as high as two columns are wide.
            cell.x.abs_diff(x) + 2 * cell.y.abs_diff(y)
        };
        let hit = self.areas.iter().filter(|(area, _)| area.contains(cell));
        hit.min_by_key(|(area, _)| distance(area)).map(|&(_, action)| action)
    }
}
