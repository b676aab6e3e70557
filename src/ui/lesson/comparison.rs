use ratatui::style::Style;
use ratatui::text::Span;

use crate::app::lesson::{Comparison, Finish};
use crate::text::commas;
use crate::ui::Screen;
use crate::ui::stack::Stack;

const NAME_WIDTH: usize = 12;
const FIGURE_WIDTH: usize = 12;

/// The steps that each algorithm needs to reach a first solution.
pub fn render(Screen { app, palette, .. }: Screen, stack: &mut Stack) {
    let (cap, results) = (Comparison::cap(app.size()), || app.watch.comparison.results());
    let length = |finish| match finish {
        Some(Finish::Solved { steps }) => (steps as f64).ln_1p(),
        Some(Finish::OverTheCap) => (cap as f64).ln_1p(),
        _ => 0.0,
    };
    let longest = results().map(|(_, finish)| length(finish)).fold(1.0, f64::max);
    let room = stack.width().saturating_sub(NAME_WIDTH + FIGURE_WIDTH + 1) as f64;

    stack.heading("Steps to a first solution");
    for (algorithm, finish) in results() {
        let figure = match finish {
            None => "…".to_owned(),
            Some(Finish::Solved { steps }) => commas(steps),
            Some(Finish::Failed) => "finds none".to_owned(),
            Some(Finish::OverTheCap) => "over the cap".to_owned(),
            Some(Finish::Inapplicable) => "n/a".to_owned(),
        };
        let is_current = algorithm == app.watch.stepper().algorithm();
        let bar = "━".repeat((room * length(finish) / longest).ceil() as usize);
        stack.line(vec![
            Span::styled(
                format!("{algorithm:NAME_WIDTH$}{figure:>FIGURE_WIDTH$} "),
                if is_current { palette.accent() } else { Style::new() },
            ),
            Span::styled(bar, if is_current { palette.accent() } else { palette.muted() }),
        ]);
    }
    stack.text(&format!("Log scale; cap {} steps.", commas(cap)), palette.muted());
}
