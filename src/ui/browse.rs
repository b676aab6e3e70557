//! The panel beside the board in Browse.

use ratatui::buffer::Buffer;

use ratatui::style::Style;
use ratatui::text::Span;

use super::layout::{self, Layout, WIDE_PANEL};
use super::palette::strong;
use super::stack::Stack;
use super::{Screen, family};
use crate::app::Place;
use crate::board::{Board, Position};
use crate::text::{commas, counted};

pub fn render(screen: Screen, layout: &Layout, buffer: &mut Buffer) {
    let area = layout.panel;
    let Screen { app, palette, .. } = screen;
    let (browse, size) = (&app.browse, app.size());
    let mut stack = Stack::new(area, buffer, palette);
    let Some(solution) = browse.shown() else {
        if !browse.is_unsolvable() {
            let state = if browse.progress().is_some() {
                "Looking for a solution…"
            } else {
                "Home looks for the first solution."
            };
            return stack.text(state, palette.muted());
        }
        stack.line(Span::styled("No solution", palette.bad()));
        stack.gap();
        match browse.position().is_empty() {
            true => stack.text(&format!("{size} queens cannot share a {size}×{size} board: two always attack each other."), Style::new()),
            false => stack.text("This position cannot be completed.", Style::new()),
        }
        stack.gap();
        return stack.text("Press a to watch the search and see why.", palette.muted());
    };

    let total = app.totals.get(browse.is_unique());
    let number = match browse.place() {
        Place::Number(number) => commas(number),
        Place::FromEnd(0) => "last".to_owned(),
        Place::FromEnd(distance) => format!("last-{}", commas(distance)),
        Place::Unknown => "?".to_owned(),
    };
    let (counter, remark) = match browse.place() {
        Place::Unknown if browse.is_sampling() => ("A solution".to_owned(), ""),
        _ if browse.is_sampling() => (format!("Sample {number}"), ""),
        _ => (counter(&number, total), if browse.is_unique() { "unique" } else { "" }),
    };
    match remark {
        "" => stack.counter(&counter, palette.accent()),
        _ if counter.len() + remark.len() < stack.width() => {
            stack.ends(Span::styled(counter, palette.accent()), Span::styled(remark, strong()))
        }
        _ => stack.counter(&format!("{counter} {remark}"), palette.accent()),
    }
    let is_default =
        !layout::is_cramped(area) && (area.width >= WIDE_PANEL || browse.family_panel.is_relevant);
    let shows_family = layout.board.is_none()
        || (browse.has_family() && is_default != browse.family_panel.is_toggled);
    if let (Place::Number(number), Some(total), true) = (browse.place(), total, area.height >= 12) {
        stack.gauge(number as f64 / total as f64, "");
    }
    stack.gap();
    stack.text_within(
        &solution.to_string(),
        strong(),
        (stack.height() / if shows_family { 4 } else { 2 }).max(1),
    );
    if shows_family {
        stack.gap();
        return family::render(screen, solution, &mut stack);
    }

    if stack.height() > 8 {
        stack.text("each row's column, from the top", palette.muted());
    }
    stack.gap();
    if browse.is_sampling() {
        stack.text(
            "A board this large has too many solutions to number, so these are seeded samples.",
            Style::new(),
        );
        stack.gap();
    }
    match browse.has_family() {
        true => stack
            .text(&format!("{} Press f to see it.", family::summary(solution)), palette.muted()),
        false => stack.text(&givens(browse.position()), palette.muted()),
    }
}

/// `Solution 2/92`, as Browse and Watch both show it.
pub fn counter(number: &str, total: Option<u128>) -> String {
    format!("Solution {number}/{}", total.map_or("?".to_owned(), commas))
}

fn givens(position: &Position) -> String {
    let (queens, blocks) = (position.queens().len(), position.blocks().count());
    let parts = [(queens, "pinned queen"), (blocks, "blocked square")]
        .into_iter()
        .filter(|&(count, _)| count > 0);
    format!("With {}.", crate::text::listed(parts.map(|(count, noun)| counted(count, noun))))
}
