//! The widgets. Drawing changes nothing and searches for nothing.
//!
//! All have one shape: a struct that implements ratatui's `Widget`, whose fields are the things
//! that it draws and the `skin` to draw them in. One that can be clicked also has the [`Drawn`]
//! to add to. Only [`Screen`] sees the whole app.

mod ascii;
mod bars;
mod board;
mod counter;
mod drawn;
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

pub use self::drawn::{Drawn, Sprite};
use self::palette::Palette;
pub use self::screen::Screen;
use crate::app::Theme;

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
