//! The latest solutions that a search has found, as thumbnails.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::{Action, Room, Run, Tiling, WatchAction};
use crate::explore::Goal;
use crate::text::commas;
use crate::ui::gallery::{Gallery, Thumbnail};
use crate::ui::palette::strong;
use crate::ui::stack::Stack;
use crate::ui::{Drawn, Skin};

pub struct FoundPanel<'a> {
    pub run: &'a Run,
    pub skin: Skin,
    pub drawn: &'a mut Drawn,
}

impl FoundPanel<'_> {
    /// How a run's solutions are laid out under the heading. `None` if it has none, or none fits.
    pub fn tiling(run: &Run, area: Rect) -> Option<Tiling> {
        let room = Room::new(area.width, area.height.saturating_sub(1));
        let (_, solution) = run.found().first()?;
        Tiling::fit(solution.size(), run.found().len() as u128, room)
    }
}

impl Widget for FoundPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { run, skin, drawn } = self;
        let Some(tiling) = Self::tiling(run, area) else { return };
        let latest = &run.found()[run.found().len().saturating_sub(tiling.capacity())..];
        let on_board = run.stepper().solution();
        let thumbnails = Vec::from_iter(latest.iter().map(|(number, solution)| {
            let action = Action::Watch(WatchAction::GoTo(Goal::Solution(*number)));
            Some(Thumbnail {
                solution,
                number: commas(number),
                is_current: on_board.as_ref() == Some(solution),
                action,
            })
        }));
        let is_all = latest.len() as u128 == run.navigator().solutions_found();
        let mut stack = Stack::new(area, buffer, skin.palette);
        stack.line(Line::from(Span::styled(if is_all { "Found" } else { "Latest" }, strong())));
        Gallery { thumbnails: &thumbnails, tiling, skin, drawn }.render(stack.area(), buffer);
    }
}
