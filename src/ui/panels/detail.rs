//! The panels for a solver's [`Detail`](crate::stepper::Detail). A local search and a pattern have
//! one in place of the tree, and a log has one above it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Sparkline, Widget};

use crate::search::construct::{KnightRun, WrappedLine};
use crate::stepper::{Gamble, Guide, Heat, Landscape, Script, Terrain, percent};
use crate::text::{commas, counted, harmless};
use crate::ui::Skin;
use crate::ui::palette::{Palette, strong};
use crate::ui::stack::Stack;

const TALLEST_CHART: usize = 8;
/// The lines kept for the chart's label, and for the figures below this panel.
const BELOW_CHART: usize = 5;
/// A short history gets wider bars, up to this.
const WIDEST_BAR: usize = 3;
/// A gap and three lines are the least that say anything.
const LEAST_HEIGHT: usize = 4;
/// The most lines for the best moves, and for the temperature with the latest proposals.
const TERRAIN_HEIGHT: usize = 6;
const TEMPERATURE_HEIGHT: usize = 12;
/// Within those bounds, the two get a third and a half of the panel's height.
const TERRAIN_DIVISOR: usize = 3;
const TEMPERATURE_DIVISOR: usize = 2;
const LEGEND_HEIGHT: usize = 2;
/// The table of proposals has a header only if two of them fit below it.
const TABLE_WITH_HEADER: usize = 3;

/// A chart of the attacking pairs, and what the search chooses its moves by.
pub struct LocalSearch<'a> {
    /// The attacking pairs after each step of the current attempt.
    pub history: &'a [u64],
    pub guide: Guide<'a>,
    pub skin: Skin,
}

impl LocalSearch<'_> {
    /// The lines that it takes of those available. They are the same at every step, so that nothing
    /// below it jumps about.
    pub fn height(&self, available: usize) -> usize {
        let guide = self.guide_height(available);
        available.saturating_sub(BELOW_CHART + guide).min(TALLEST_CHART) + 1 + guide
    }

    fn guide_height(&self, available: usize) -> usize {
        match self.guide {
            Guide::Landscape(Some(_)) => {
                (available / TERRAIN_DIVISOR).clamp(LEAST_HEIGHT, TERRAIN_HEIGHT)
            }
            Guide::Heat(_) => {
                (available / TEMPERATURE_DIVISOR).clamp(LEAST_HEIGHT, TEMPERATURE_HEIGHT)
            }
            Guide::Landscape(None) | Guide::Conflicts => 0,
        }
    }
}

impl Widget for LocalSearch<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (palette, available) = (self.skin.palette, usize::from(area.height));
        let mut stack = Stack::new(area, buffer, palette);
        let guide_height = self.guide_height(available);
        chart(palette, self.history, self.height(available) - 1 - guide_height, &mut stack);
        let guide_area = stack.take(guide_height);
        let mut stack = stack.within(guide_area);
        stack.gap();
        match &self.guide {
            Guide::Landscape(Some(landscape)) => terrain(palette, landscape, &mut stack),
            Guide::Heat(heat) => temperature(palette, heat, &mut stack),
            Guide::Landscape(None) | Guide::Conflicts => {}
        }
    }
}

/// Draws the attacking pairs on `height` lines, and a label below them.
fn chart(palette: &Palette, history: &[u64], height: usize, stack: &mut Stack) {
    let cells = (history.len() * WIDEST_BAR).min(stack.width());
    // A short history is stretched. A long one is thinned, and keeps its first and last values.
    let sample = |cell: usize| {
        if history.len() <= cells {
            history[cell * history.len() / cells]
        } else {
            history[cell * (history.len() - 1) / (cells - 1).max(1)]
        }
    };
    let sparkline = Sparkline::default().data((0..cells).map(sample)).style(palette.muted());
    sparkline.render(stack.take(height), stack.buffer);
    let label = match history {
        [] => String::new(),
        [only] => format!("{} at the start", commas(only)),
        [first, .., last] => format!("from {} to {}", commas(first), commas(last)),
    };
    stack.line(Span::styled(label, palette.muted()));
}

fn terrain(palette: &Palette, landscape: &Landscape, stack: &mut Stack) {
    let best = landscape.best_squares().len();
    let leave = if best == 1 {
        "The best move leaves".to_owned()
    } else {
        format!("The {} best moves leave", commas(best))
    };
    let (name, style, detail) = match landscape.terrain {
        Terrain::Slope { pairs } => {
            ("Now on a slope", strong(), format!("{leave} {}.", counted(pairs, "pair")))
        }
        Terrain::Plateau { most: 0, .. } => {
            ("Now on a plateau", strong(), "No move helps.".to_owned())
        }
        Terrain::Plateau { made, most } => {
            let sideways = format!("No move helps; {} of {} sideways.", commas(made), commas(most));
            ("Now on a plateau", strong(), sideways)
        }
        Terrain::LocalMinimum => {
            ("Now in a local minimum", palette.bad(), "Every move makes it worse.".to_owned())
        }
    };
    stack.line(Span::styled(name, style));
    stack.text(&detail, Style::new());
    if stack.height() >= LEGEND_HEIGHT {
        let legend = "Each number is the pairs left if its row's queen moved there.";
        stack.text(legend, palette.muted());
    }
}

fn temperature(palette: &Palette, heat: &Heat, stack: &mut Stack) {
    stack.gauge(&format!("temperature {:.2}", heat.temperature), heat.share);
    if stack.height() >= TABLE_WITH_HEADER {
        stack.line(Span::styled(columns("worse by", "chance") + "latest moves", palette.muted()));
    }
    for &Gamble { harm, chance, is_taken, is_current } in &heat.gambles {
        let style = if is_current { strong() } else { Style::new() };
        let fate = if is_taken {
            Span::styled("taken", style)
        } else {
            Span::styled("refused", style.fg(palette.red))
        };
        let figures = columns(&counted(harm, "pair"), &percent(chance));
        stack.line(vec![Span::styled(figures, style), fate]);
    }
}

/// The first two columns of the table of proposals.
fn columns(harm: &str, chance: &str) -> String {
    format!("{harm:<10}{chance:>7}   ")
}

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

/// The lines of a log, with the one that the step comes from in the middle.
pub struct Log<'a> {
    pub script: &'a Script,
    pub steps: u64,
    pub skin: Skin,
}

impl Widget for Log<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { script, steps, skin: Skin { palette, .. } } = self;
        let current = (steps as usize).checked_sub(1).map(|index| script.cues[index].line());
        let lines_above = usize::from(area.height.saturating_sub(1) / 2);
        let first = current.unwrap_or(1).saturating_sub(lines_above).max(1);
        let wrong = script.mistake.as_ref().map(|mistake| mistake.line);
        let digits = script.transcript.len().to_string().len();
        for (number, line) in (first..).zip(area.rows()) {
            let Some(text) = script.transcript.get(number - 1) else { break };
            let is_current = Some(number) == current;
            let is_wrong = Some(number) == wrong;
            let (pointer, style) = if is_current {
                ('▸', if is_wrong { palette.bad() } else { strong() })
            } else if is_wrong {
                ('!', Style::new().fg(palette.red))
            } else {
                (' ', palette.muted())
            };
            let margin_style = if is_current { palette.accent() } else { style };
            let margin = Span::styled(format!("{pointer}{number:>digits$} "), margin_style);
            let room = usize::from(area.width).saturating_sub(margin.width());
            let text = Span::styled(fitted(&harmless(text.trim()), room), style);
            Line::from(vec![margin, text]).render(line, buffer);
        }
    }
}

/// A line that is too long loses its start, since its square is nearly always at the end.
fn fitted(text: &str, width: usize) -> String {
    let surplus = text.chars().count().saturating_sub(width);
    let mut starts = text.char_indices().map(|(at, _)| at).skip(surplus);
    let fits_from = |&at: &usize| {
        let ellipsis = usize::from(at > 0);
        ellipsis + textwrap::core::display_width(&text[at..]) <= width
    };
    match starts.find(fits_from) {
        Some(0) | None => text.to_owned(),
        Some(at) => format!("…{}", &text[at..]),
    }
}
