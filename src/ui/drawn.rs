//! What drawing hands back beside the cells: what can be clicked, and where the queens are.
//!
//! Widgets note these as they draw, so a click always meets what was on screen.

use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::board::Geometry;
use crate::app::{Action, Button};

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

#[derive(Default)]
pub struct Drawn {
    pub sprites: Vec<Sprite>,
    areas: Vec<(Rect, Action)>,
    /// A board may have a million squares, so they are not listed one by one.
    pub(super) board: Option<Geometry>,
}

impl Drawn {
    pub(super) fn add(&mut self, area: Rect, action: Action) {
        self.areas.push((area, action));
    }

    /// What lies behind a prompt, a menu or the help is not to be clicked.
    pub(super) fn forget_targets(&mut self) {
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
