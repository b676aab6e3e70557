//! What a search has done so far, in numbers.

use ratatui::text::{Line, Span};

use crate::stepper::Stepper;
use crate::text::commas;
use crate::ui::palette::{Palette, strong};
use crate::ui::stack::Stack;

/// Small figures get this much room, so that they do not move about as they grow.
const LEAST_WIDTH: usize = 16;
const MOST_WIDTH: usize = 28;

fn worded(stepper: &Stepper) -> Vec<(&'static str, String)> {
    stepper.figures().into_iter().map(|(name, value)| (name, commas(value))).collect()
}

/// How many fit on a line.
fn across(figures: &[(&str, String)], width: usize) -> usize {
    let widths = figures.iter().map(|(name, value)| name.len() + value.len() + 2);
    let widest = widths.fold(LEAST_WIDTH, usize::max);
    [4, 2].into_iter().find(|across| across * widest <= width + 1).unwrap_or(1)
}

/// The lines that they take at a width.
pub fn lines(stepper: &Stepper, width: usize) -> usize {
    let figures = worded(stepper);
    figures.len().div_ceil(across(&figures, width))
}

pub fn render(palette: &Palette, stepper: &Stepper, stack: &mut Stack) {
    let figures = worded(stepper);
    let across = across(&figures, stack.width());
    let pitch = ((stack.width() + 1) / across).min(MOST_WIDTH);
    for line in figures.chunks(across) {
        let spans = line.iter().flat_map(|(name, value)| {
            let padding = pitch.saturating_sub(name.len() + 1);
            [
                Span::styled(format!("{name} "), palette.muted()),
                Span::styled(format!("{value:<padding$}"), strong()),
            ]
        });
        stack.line(Line::from_iter(spans));
    }
}
