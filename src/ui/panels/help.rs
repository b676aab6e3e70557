//! The keys of the current mode, and what the marks on the board mean.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::Mode;
use crate::app::keys::{Binding, Scope};
use crate::ui::palette::strong;
use crate::ui::stack::Stack;
use crate::ui::{Skin, ascii, board};

/// From this width, the keys are in two columns.
const TWO_COLUMN_WIDTH: u16 = 78;
const WIDEST: u16 = 96;
/// The lines that two headings and the legend add to the keys that work everywhere.
const LEGEND_HEIGHT: usize = 8;
const LEGEND_COLUMNS: usize = 2;
const MEANING_WIDTH: usize = 15;
const KEY_WIDTH: usize = 6;

pub struct Help<'a> {
    pub mode: Mode,
    pub keys: &'a [&'a Binding],
    /// Whether the search on show marks its best moves on the board.
    pub has_best_moves: bool,
    pub scroll: usize,
    pub skin: Skin,
}

impl Widget for Help<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { mode, keys, has_best_moves, scroll, skin } = self;
        let palette = skin.palette;
        let own = lines(skin, keys, &[Scope::Gallery, Scope::Walk, Scope::In(mode)]);
        let shared = lines(skin, keys, &[Scope::Everywhere]);
        let is_high_enough = usize::from(area.height) > own.len().max(shared.len());
        if area.width < TWO_COLUMN_WIDTH || !is_high_enough {
            let mut stack = Stack::new(area, buffer, palette);
            stack.heading("Keys (up and down scroll)");
            let all: Vec<_> = own.into_iter().chain(shared).collect();
            all.into_iter().skip(scroll).for_each(|line| stack.line(line));
            return;
        }

        let height = (own.len() + 1).max(shared.len() + LEGEND_HEIGHT) as u16;
        let page = area.centered(Constraint::Max(WIDEST), Constraint::Max(height));
        let mut stack = Stack::new(page, buffer, palette);
        let [left, right] = stack.halves();
        let mut column = stack.within(left);
        column.heading(&format!("Keys in {mode:?}"));
        own.into_iter().for_each(|line| column.line(line));

        let mut column = stack.within(right);
        column.heading("Everywhere");
        shared.into_iter().for_each(|line| column.line(line));
        column.gap();
        column.heading("On the board");
        for entries in board::legend(mode, has_best_moves, skin).chunks(LEGEND_COLUMNS) {
            let spans = entries.iter().flat_map(|(swatch, meaning)| {
                [swatch.clone(), Span::raw(format!(" {meaning:MEANING_WIDTH$}"))]
            });
            column.line(Line::from_iter(spans));
        }
    }
}

/// Lists only the keys of the mode, for a panel with room to spare.
pub fn mode_keys(skin: Skin, mode: Mode, keys: &[&Binding], stack: &mut Stack) {
    stack.heading("Keys");
    lines(skin, keys, &[Scope::In(mode)]).into_iter().for_each(|line| stack.line(line));
}

fn lines(skin: Skin, keys: &[&Binding], scopes: &[Scope]) -> Vec<Line<'static>> {
    let bindings = keys.iter().filter(|binding| scopes.contains(&binding.scope));
    let line = |binding: &&Binding| {
        let label = ascii::key_label(binding.label, skin);
        Line::from(vec![
            Span::styled(format!("{label:KEY_WIDTH$} "), strong()),
            Span::raw(binding.help),
        ])
    };
    bindings.map(line).collect()
}
