//! The board: a [`Scene`] says what is on it, a [`Geometry`] where it goes.

mod geometry;
mod labels;
mod overview;
mod scene;
mod sprites;
mod squares;

use ratatui::buffer::Buffer;

pub use self::geometry::{Geometry, Scale};
pub use self::scene::Scene;
pub use self::squares::legend;
use super::Screen;

pub fn render(screen: Screen, geometry: &Geometry, buffer: &mut Buffer) {
    let scene = Scene::of(screen.app);
    labels::render(screen, &scene, geometry, buffer);
    render_scene(screen, &scene, geometry, buffer);
}

pub fn render_scene(screen: Screen, scene: &Scene, geometry: &Geometry, buffer: &mut Buffer) {
    match geometry.scale {
        Scale::Squares { height } => squares::render(screen, scene, geometry, height, buffer),
        Scale::HalfBlocks | Scale::Braille => overview::render(screen, scene, geometry, buffer),
    }
}
