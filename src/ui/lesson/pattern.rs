//! What stands in for a search tree where there is no search.

use ratatui::style::Style;

use crate::search::construct::{Run, WrappedLine};
use crate::text::counted;
use crate::ui::Screen;
use crate::ui::stack::Stack;

pub fn line(Screen { palette, .. }: Screen, line: WrappedLine, stack: &mut Stack) {
    let WrappedLine { size, slope, offset } = line;
    stack.heading(&format!("({slope} × row + {offset}) mod {size}"));
    match line.flaw() {
        None => stack.text(
            &format!("Slope {slope} works: it and its two neighbours share no factor with {size}."),
            Style::new().fg(palette.good),
        ),
        Some(flaw) => {
            stack.text(&format!("Slope {slope} fails: {flaw}."), Style::new().fg(palette.bad));
            stack.text(&format!("{}.", WrappedLine::advice(size)), Style::new());
        }
    }
    if stack.height() > 2 {
        stack.gap();
        stack.text("The formula counts rows and columns from 0.", palette.muted());
    }
}

pub fn runs(Screen { app, palette, .. }: Screen, runs: &[Run], stack: &mut Stack) {
    stack.heading(&format!("Runs, as {0} mod 6 = {1}", app.size(), app.size() % 6));
    let row = app.watch.focus().row;
    for &Run { first, len } in runs {
        let is_current = (first.row..first.row + len).contains(&row);
        let (marker, style) =
            if is_current { ('▸', palette.accent()) } else { (' ', palette.muted()) };
        stack.text(
            &format!("{marker} {} from column {}", counted(len, "queen"), first.column + 1),
            style,
        );
    }
}
