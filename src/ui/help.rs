//! The keys of the current mode, and what the marks on the board mean.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};

use super::stack::Stack;
use super::{Screen, ascii, board};
use crate::app::keys::{self, Scope};

const COLUMN_WIDTH: u16 = 37;

pub fn render(screen: Screen, scroll: usize, area: Rect, buffer: &mut Buffer) {
    let (mode, palette) = (screen.app.mode, screen.palette);
    let (own, shared) = (lines(screen, Scope::In(mode)), lines(screen, Scope::Everywhere));
    let tallest = own.len().max(shared.len());
    if area.width < 2 * COLUMN_WIDTH + 4 || usize::from(area.height) <= tallest {
        let mut stack = Stack::new(area, buffer, palette);
        stack.heading("Keys (up and down scroll)");
        let all: Vec<_> = own.into_iter().chain(shared).collect();
        let first = scroll.min(all.len().saturating_sub(stack.height()));
        return all.into_iter().skip(first).for_each(|line| stack.line(line));
    }

    let mut stack = Stack::new(
        area.centered(Constraint::Max(96), Constraint::Max(tallest as u16 + 5)),
        buffer,
        palette,
    );
    let halves = stack.halves();
    for (half, (title, lines)) in halves
        .into_iter()
        .zip([(format!("Keys in {mode:?}"), own), ("Everywhere".to_owned(), shared)])
    {
        let mut column = stack.within(half);
        column.heading(&title);
        lines.into_iter().for_each(|line| column.line(line));
    }
    stack.take(tallest + 2);
    stack.heading("On the board");
    for entries in board::legend(palette).chunks(4) {
        let spans = entries
            .iter()
            .flat_map(|(swatch, meaning)| [swatch.clone(), Span::raw(format!(" {meaning:15}"))]);
        stack.line(Line::from_iter(spans));
    }
}

/// For a panel with room to spare.
pub fn mode_keys(screen: Screen, stack: &mut Stack) {
    stack.heading("Keys");
    lines(screen, Scope::In(screen.app.mode)).into_iter().for_each(|line| stack.line(line));
}

fn lines(Screen { app, palette, unicode }: Screen, scope: Scope) -> Vec<Line<'static>> {
    let bindings = keys::for_help(app.mode).filter(|binding| binding.scope == scope);
    let line = |binding: &keys::Binding| {
        Line::from(vec![
            Span::styled(
                format!("{:6} ", ascii::key_label(binding.label, unicode)),
                palette.accent(),
            ),
            Span::raw(binding.help),
        ])
    };
    bindings.map(line).collect()
}
