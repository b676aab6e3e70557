//! The moves that each algorithm needs to reach a first solution, with bars on a log scale.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::app::{Comparison, Finish};
use crate::explore::Terms;
use crate::stepper::{Algorithm, Stepper};
use crate::text::commas;
use crate::ui::Skin;
use crate::ui::stack::Stack;

const NAME_WIDTH: usize = 12;
const FULL_NAME_WIDTH: usize = 30;
const FIGURE_WIDTH: usize = 8;
const BEFORE_BAR: &str = "  ";
/// From this width the algorithms have their full names.
const WIDE: usize = 64;
/// The blank lines before each approach and before the note.
const GAPS: usize = 4;
/// The lines of the note below the bars.
const NOTE_HEIGHT: usize = 3;

pub struct ComparisonChart<'a> {
    pub comparison: &'a Comparison,
    /// The search on show, whose bar stands out.
    pub stepper: &'a Stepper,
    pub skin: Skin,
}

impl Widget for ComparisonChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { comparison, stepper, skin: Skin { palette, .. } } = self;
        let mut stack = Stack::new(area, buffer, palette);
        let Terms { runs, cap } = Terms::for_size(stepper.position().size());
        let longest =
            comparison.results().map(|(_, finish)| bar_length(finish)).fold(1.0, f64::max);
        let is_wide = stack.width() >= WIDE;
        let name_width = if is_wide { FULL_NAME_WIDTH } else { NAME_WIDTH };
        let room =
            stack.width().saturating_sub(name_width + FIGURE_WIDTH + BEFORE_BAR.len()) as f64;
        let has_gaps = stack.height() >= Algorithm::ALL.len() + NOTE_HEIGHT + GAPS;

        let mut last_approach = None;
        for (algorithm, finish) in comparison.results() {
            if has_gaps && last_approach != Some(algorithm.info().approach) {
                stack.gap();
            }
            last_approach = Some(algorithm.info().approach);
            let figure = figure(finish);
            let is_watched = algorithm.info().name == stepper.info().name;
            let (style, bar_style) = if is_watched {
                (palette.accent(), palette.accent())
            } else {
                (Style::new(), Style::new().fg(palette.muted))
            };
            let name = if is_wide { algorithm.info().full_name() } else { algorithm.to_string() };
            let cells = (room * bar_length(finish) / longest).ceil() as usize;
            let bar = caveat(finish).unwrap_or_else(|| "━".repeat(cells));
            stack.line(vec![
                Span::styled(
                    format!("{name:name_width$}{figure:>FIGURE_WIDTH$}{BEFORE_BAR}"),
                    style,
                ),
                Span::styled(bar, bar_style),
            ]);
        }
        stack.gap();
        let note = format!(
            "A move is a queen placed or moved. Log scale; local search is the mean of {runs} runs; the cap is {}.",
            commas(cap)
        );
        stack.text(&note, palette.muted());
    }
}

fn figure(finish: Option<Finish>) -> String {
    match finish {
        None => "…".to_owned(),
        Some(Finish::Inapplicable) => "n/a".to_owned(),
        Some(Finish::Scored(score)) => score.figure(),
    }
}

/// The share of runs that were solved, if some were not. It replaces the bar, since the mean
/// covers only the solved runs.
fn caveat(finish: Option<Finish>) -> Option<String> {
    let Finish::Scored(score) = finish? else { return None };
    let leaves_runs_out = score.capped == 0 && (1..score.runs).contains(&score.solved);
    leaves_runs_out.then(|| format!("{} solved", score.share_solved()))
}

/// The length of a bar on the log scale, before it is fitted to the panel.
fn bar_length(finish: Option<Finish>) -> f64 {
    match finish {
        Some(Finish::Scored(score)) => score.bar_length(),
        _ => 0.0,
    }
}
