//! Widgets over `&App`, one panel a file. Drawing changes nothing.

mod ascii;
mod bars;
mod board;
mod browse;
mod family;
mod help;
mod layout;
mod lesson;
mod palette;
mod pixels;
mod play;
mod stack;
#[cfg(test)]
mod tests;
mod watch;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use self::layout::Layout;
use self::palette::Palette;
use crate::app::{App, Mode, Overlay};
use crate::board::Square;

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub unicode: bool,
    pub colours: Colours,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Eight,
    Many,
}

/// The whole screen. Every panel draws from one of these.
#[derive(Clone, Copy)]
pub struct Screen<'a> {
    app: &'a App,
    unicode: bool,
    palette: &'static Palette,
}

impl<'a> Screen<'a> {
    pub fn new(app: &'a App, capabilities: Capabilities) -> Self {
        Self {
            app,
            unicode: capabilities.unicode,
            palette: Palette::of(app.theme, capabilities.colours),
        }
    }

    /// The square that is drawn at a cell of the window.
    pub fn square_at(self, window: Rect, cell: Position) -> Option<Square> {
        Layout::new(self, window)?.board?.square_at(cell)
    }

    fn render_layout(self, layout: &Layout, buffer: &mut Buffer) {
        bars::header(self, layout.header, buffer);
        if let Some(geometry) = &layout.board {
            board::render(self, geometry, buffer);
        }
        match (self.app.mode, &self.app.overlay) {
            (_, &Some(Overlay::Help { scroll })) => {
                help::render(self, scroll, layout.panel, buffer)
            }
            (Mode::Browse, _) => browse::render(self, layout, buffer),
            (Mode::Watch, _) => watch::render(self, layout, buffer),
            (Mode::Play, _) => play::render(self, layout, buffer),
        }
        bars::status(self, layout.status, buffer);
        bars::footer(self, layout.footer, buffer);
    }
}

impl Widget for Screen<'_> {
    fn render(self, window: Rect, buffer: &mut Buffer) {
        match Layout::new(self, window) {
            Some(layout) => self.render_layout(&layout, buffer),
            None => bars::too_small(window, buffer),
        }
        if !self.unicode {
            ascii::transliterate(buffer);
        }
    }
}
