use ratatui::style::Style;
use ratatui::widgets::{Sparkline, Widget};

use crate::text::commas;
use crate::ui::Screen;
use crate::ui::stack::Stack;

const TALLEST: usize = 14;

/// The conflicts after each move of a repair, squeezed to fit once there are too many.
pub fn render(Screen { palette, .. }: Screen, history: &[u64], stack: &mut Stack) {
    stack.heading(&match history {
        [] => "Conflicts".to_owned(),
        [first, ..] => {
            format!("Conflicts: from {} to {}", commas(first), commas(history[history.len() - 1]))
        }
    });
    let bars = history.len().min(stack.width());
    let sample = |bar: usize| history[bar * (history.len() - 1) / (bars - 1).max(1)];
    let sparkline =
        Sparkline::default().data((0..bars).map(sample)).style(Style::new().fg(palette.bad));
    sparkline.render(stack.take(TALLEST), stack.buffer);
}
