use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::text::commas;
use crate::ui::Screen;
use crate::ui::stack::Stack;

/// From cold to hot. The density says what the colour does.
const SHADES: [&str; 4] = ["░", "▒", "▓", "█"];
const KEY_WIDTH: usize = 15;

/// Where the search has spent its tries, with a key beside it.
pub fn render(Screen { app, palette, .. }: Screen, stack: &mut Stack) {
    stack.heading("Where it has tried");
    let lines = stack.height().min(stack.width().saturating_sub(KEY_WIDTH) / 2);
    let side = app.size().min(lines);
    if side == 0 {
        return;
    }
    let (cells, zoom) = (app.watch.heat.shrunk(side), (lines / side).min(3));
    let most = cells.iter().copied().max().unwrap_or(0);
    let shade = |level: usize, width| {
        Span::styled(SHADES[level].repeat(width), Style::new().fg(palette.heat[level]))
    };
    let cell = |&tries: &u64| match tries {
        0 => Span::styled(format!("{:1$}", "∙", 2 * zoom), palette.muted()),
        _ => shade((tries * SHADES.len() as u64).div_ceil(most) as usize - 1, 2 * zoom),
    };

    let mut key = stack.area;
    (key.x, key.width) =
        (key.x + 2 * (side * zoom) as u16 + 2, key.width - 2 * (side * zoom) as u16 - 2);
    for row in cells.chunks(side).flat_map(|row| std::iter::repeat_n(row, zoom)) {
        stack.line(Line::from_iter(row.iter().map(cell)));
    }
    let mut key = stack.within(key);
    key.line(Span::styled("tries, up to", palette.muted()));
    let bound = |level: usize| most * level as u64 / SHADES.len() as u64;
    for level in (0..SHADES.len()).rev().filter(|&level| bound(level + 1) > bound(level)) {
        key.line(vec![shade(level, 2), Span::raw(format!(" {}", commas(bound(level + 1))))]);
    }
}
