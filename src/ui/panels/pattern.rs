//! What stands in for a search tree where there is no search.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::search::construct::{KnightRun, WrappedLine};
use crate::text::counted;
use crate::ui::Skin;
use crate::ui::stack::Stack;

/// The lines of a gap and a note that wraps once.
const NOTE_HEIGHT: usize = 3;

/// Whether the slope of the algorithm `line` works, and why.
pub struct Slope {
    pub line: WrappedLine,
    pub skin: Skin,
}

impl Widget for Slope {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { line, skin: Skin { palette, .. } } = self;
        let WrappedLine { size, slope, .. } = line;
        let mut stack = Stack::new(area, buffer, palette);
        stack.gap();
        match line.flaw() {
            None => stack.text(
                &format!(
                    "Slope {slope} works: it and its two neighbours share no factor with {size}."
                ),
                Style::new().fg(palette.gold),
            ),
            Some(flaw) => {
                stack.text(&format!("Slope {slope} fails: {flaw}."), Style::new().fg(palette.red));
                stack.text(&format!("{}.", WrappedLine::advice(size)), Style::new());
            }
        }
        if stack.height() >= NOTE_HEIGHT {
            stack.gap();
            stack.text("The formula counts rows and columns from 0.", palette.muted());
        }
    }
}

/// The runs of knight's moves that the algorithm `formula` lays.
pub struct Runs<'a> {
    pub runs: &'a [KnightRun],
    /// The run that has this row is marked.
    pub row: usize,
    pub skin: Skin,
}

impl Widget for Runs<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { runs, row, skin: Skin { palette, .. } } = self;
        let mut stack = Stack::new(area, buffer, palette);
        stack.gap();
        for &KnightRun { first, len } in runs {
            let is_current = (first.row..first.row + len).contains(&row);
            let (marker, style) =
                if is_current { ('▸', palette.accent()) } else { (' ', palette.muted()) };
            stack.text(
                &format!("{marker} {} from column {}", counted(len, "queen"), first.column + 1),
                style,
            );
        }
    }
}
