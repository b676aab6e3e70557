//! The search tree along the current path: a line for each depth, with the branches beside it.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::lesson::{self, Fate};
use crate::board;
use crate::stepper::Fork;
use crate::text::percentage;
use crate::ui::Screen;
use crate::ui::palette::{Palette, strong};
use crate::ui::stack::Stack;

pub fn render(screen: Screen, forks: &[Fork], stack: &mut Stack) {
    let Screen { app, palette, .. } = screen;
    if stack.height() > 12 {
        stack.heading("Search tree");
        gauge(screen, forks, stack);
    } else {
        stack.heading(&format!(
            "Search tree: {} explored",
            percentage(share_explored(screen, forks))
        ));
    }
    if stack.height() > 6 {
        let key = [
            (Fate::Rejected, "rejected"),
            (Fate::DeadEnd, "dead end"),
            (Fate::Solutions, "solution"),
        ];
        stack.line(Line::from_iter(key.into_iter().flat_map(|(fate, word)| {
            [node(fate, palette), Span::styled(format!(" {word} "), palette.muted())]
        })));
    }

    let size = app.size();
    let has_edges = stack.height() >= 2 * size.min(12);
    let levels = if has_edges { stack.height() / 2 } else { stack.height() };
    let label_width = size.to_string().len() + 6;
    let room = stack.width().saturating_sub(label_width);
    let pitch = (room / size).clamp(2, 5);
    let (position, has_found_any) =
        (app.watch.stepper().position(), app.watch.solutions_found() > 0);
    let mut parent = None;
    for (depth, fork) in forks.iter().enumerate().skip(forks.len().saturating_sub(levels)) {
        // A wide fork shows the branches round the current one.
        let count = (room.div_ceil(pitch)).min(fork.branches.len());
        let first = fork.passed().saturating_sub(count * 2 / 3).min(fork.branches.len() - count);
        if has_edges {
            let edges = parent.map(|parent| edges(parent, count, pitch)).unwrap_or_default();
            stack.line(Span::styled(format!("{:label_width$}{edges}", ""), palette.muted()));
        }
        let name = if fork.line == board::Line::Row { "row" } else { "col" };
        let mut spans = vec![Span::styled(
            format!("{:label_width$}", format!("{name} {}", fork.index + 1)),
            palette.muted(),
        )];
        for &branch in &fork.branches[first..first + count] {
            spans.push(node(lesson::fate(position, forks, depth, branch, has_found_any), palette));
            spans.push(Span::raw(" ".repeat(pitch - 1)));
        }
        if count == 0 {
            spans.push(Span::styled("no free square", Style::new().fg(palette.bad)));
        }
        stack.line(spans);
        parent = Some(fork.passed() - first);
    }
}

fn share_explored(Screen { app, .. }: Screen, forks: &[Fork]) -> f64 {
    if app.watch.stepper().is_finished() { 1.0 } else { lesson::share_explored(forks) }
}

pub fn gauge(screen: Screen, forks: &[Fork], stack: &mut Stack) {
    let share = share_explored(screen, forks);
    stack.gauge(share, &format!("{:>6} explored", percentage(share)));
}

fn node(fate: Fate, palette: &Palette) -> Span<'static> {
    match fate {
        Fate::Rejected => Span::styled("✕", palette.muted()),
        Fate::DeadEnd => Span::styled("◦", palette.bad()),
        Fate::Solutions => Span::styled("✦", palette.good()),
        Fate::Explored => Span::styled("?", strong()),
        Fate::Current => Span::styled("♛", palette.accent()),
        Fate::Untried => Span::styled("∙", palette.muted()),
    }
}

/// `╭──┬──┼──╮`: from the node at `parent` on the line above to `count` nodes on the line below.
fn edges(parent: usize, count: usize, pitch: usize) -> String {
    let last = parent.max(count.saturating_sub(1));
    let joint = |index: usize| match (index == parent, index < count, index > 0, index < last) {
        (true, true, true, true) => '┼',
        (true, true, true, false) => '┤',
        (true, true, false, true) => '├',
        (true, _, false, false) => '│',
        (true, false, ..) => '╯',
        (false, false, ..) => '─',
        (false, true, false, _) => '╭',
        (false, true, true, true) => '┬',
        (false, true, true, false) => '╮',
    };
    (0..=last)
        .map(|index| joint(index).to_string())
        .collect::<Vec<_>>()
        .join(&"─".repeat(pitch - 1))
}
