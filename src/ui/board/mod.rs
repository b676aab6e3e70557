//! The board: a [`Scene`] says what is on it, and a [`Geometry`] where it goes.

mod geometry;
mod labels;
mod look;
mod overview;
mod queen;
mod scene;
mod squares;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

pub use self::geometry::{Geometry, Scale, Sight};
pub use self::look::legend;
pub use self::scene::Scene;
use super::{Drawn, Skin};
use crate::app::Slide;

/// It is drawn where its geometry says, and its numbers lie round that area.
pub struct Board<'a> {
    pub scene: &'a Scene<'a>,
    pub geometry: Geometry,
    /// `Some` while the queens are on their way to their squares.
    pub slide: Option<Slide<'a>>,
    pub skin: Skin,
    pub drawn: &'a mut Drawn,
}

impl Widget for Board<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        labels::render(&self, buffer);
        match self.geometry.scale {
            Scale::Squares(_) => {
                let sprites = squares::render(&self, buffer);
                self.drawn.sprites.extend(sprites);
            }
            Scale::HalfBlocks | Scale::Braille => overview::render(&self, buffer),
        }
    }
}
