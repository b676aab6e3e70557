//! What can be clicked. Widgets note it as they draw, so a click always meets what was on screen.

use ratatui::layout::{Position, Rect};

use super::board::Geometry;
use crate::app::{Action, Button};

#[derive(Default)]
pub struct Targets {
    areas: Vec<(Rect, Action)>,
    /// A board may have a million squares, so they are not listed one by one.
    pub(super) board: Option<Geometry>,
}

impl Targets {
    pub(super) fn add(&mut self, area: Rect, action: Action) {
        self.areas.push((area, action));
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
