//! The conflicts after each move of a repair, squeezed to fit once there are too many.

use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Sparkline, Widget};

use crate::text::commas;
use crate::ui::palette::Palette;
use crate::ui::stack::Stack;

const TALLEST: usize = 20;
/// The lines kept for the label and the figures.
const BELOW: usize = 5;

pub fn render(palette: &Palette, history: &[u64], stack: &mut Stack) {
    let bars = history.len().min(stack.width());
    let sample = |bar: usize| history[bar * (history.len() - 1) / (bars - 1).max(1)];
    let sparkline =
        Sparkline::default().data((0..bars).map(sample)).style(Style::new().fg(palette.trail));
    sparkline.render(stack.take(stack.height().saturating_sub(BELOW).min(TALLEST)), stack.buffer);
    let span = history.first().zip(history.last());
    let label = span.map(|(first, last)| format!("from {} to {}", commas(first), commas(last)));
    stack.line(Span::styled(label.unwrap_or_default(), palette.muted()));
}
