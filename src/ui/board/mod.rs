//! The board: a [`Scene`] says what is on it, a [`Geometry`] where it goes.

mod canvas;
mod geometry;
mod labels;
mod legend;
mod look;
mod overview;
mod play_scene;
mod scene;
mod search_scene;
mod sprites;
mod squares;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

pub use self::geometry::{Geometry, Scale, Sight};
pub use self::legend::legend;
pub use self::scene::Scene;
use super::Skin;

pub struct Board<'a> {
    pub scene: &'a Scene<'a>,
    pub geometry: &'a Geometry,
    pub skin: Skin,
}

impl Widget for Board<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        let Self { scene, geometry, skin } = self;
        if geometry.has_labels() {
            labels::render(skin.palette, scene, geometry, buffer);
        }
        match geometry.scale {
            Scale::Squares(_) => squares::render(skin, scene, geometry, buffer),
            Scale::HalfBlocks | Scale::Braille => overview::render(skin, scene, geometry, buffer),
        }
    }
}
