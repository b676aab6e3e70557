//! The growth of each algorithm's moves with N, on one log scale.
//!
//! Each approach has a plot of its own, since a cell has only one colour and so many curves would
//! hide each other. A capped run has no figure, so it is marked above the scale.
//!
//! ```text
//!          Backtracking       Local search
//!  capped           ▲  ▲
//!   1,000 ┤      ⢀⠔⠊         ┤     ⣀⣀⠤⠤⠒⠒
//!     100 ┤  ⣀⠤⠒⠁ ⣀⣀⠤⠤⠒⠒     ┤ ⠤⠒⠊⠉
//!         └───┬─────┬────    └───┬─────┬────
//!             8    12            8    12
//!          rows mrv           anneal
//! ```

use std::io::{self, Write};

use anstyle::Ansi256Color;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Line};

use super::Results;
use crate::notation::Look;
use crate::stepper::{Algorithm, Approach};
use crate::terminal;
use crate::text::{commas, round_step};

/// The heading, the titles, the axis and its numbers, the legend, the lowest line of the scale,
/// and the prompt that follows.
const LINES_ROUND_PLOT: u16 = 7;
const TITLE_HEIGHT: u16 = 1;
/// The axis below a plot, and its numbers.
const AXIS_HEIGHT: u16 = 2;
/// A legend may have to wrap after every name.
const LINES_BELOW: u16 = AXIS_HEIGHT + Algorithm::ALL.len() as u16;
/// The last number of an axis, and a legend, may stick out this far.
const RIGHT_MARGIN: u16 = 1;
const LEGEND_GAP: u16 = 2;
/// The scale spans at least one decade.
const LEAST_TOP_OF_SCALE: f64 = 10.0;
const NARROWEST_PLOT: u16 = 14;
const WIDEST: u16 = 130;
const PLOT_SPACING: u16 = 4;
/// The numbers of the scale end this far to the left of a plot: a space, and the axis.
const SCALE_GAP: u16 = 2;
const FEWEST_LINES_PER_DECADE: u16 = 2;
const MOST_LINES_PER_DECADE: u16 = 4;
const CAPPED: &str = "capped";

fn colour_of(algorithm: Algorithm) -> Color {
    Color::Indexed(algorithm.info().colour)
}

fn style_of(algorithm: Algorithm) -> Style {
    Style::new().fg(colour_of(algorithm))
}

/// The algorithm's colour, for text outside the chart.
pub fn ink(algorithm: Algorithm, look: Look) -> anstyle::Style {
    let colour = Ansi256Color(algorithm.info().colour);
    anstyle::Style::new().fg_color(look.colour.then_some(colour.into()))
}

/// The plot of one approach.
struct Plot<'a> {
    results: &'a Results,
    algorithms: Vec<Algorithm>,
    look: Look,
    /// The powers of ten that the scale spans, from one move up.
    decades: u16,
    /// Without its axes.
    area: Rect,
    buffer: &'a mut Buffer,
}

pub fn write(out: &mut impl Write, results: &Results, look: Look) -> io::Result<()> {
    let means = results.entries.iter().filter_map(|entry| entry.score.fair_mean());
    let decades = means.fold(LEAST_TOP_OF_SCALE, f64::max).log10().ceil() as u16;
    let members = |approach| {
        results
            .algorithms
            .iter()
            .copied()
            .filter(move |algorithm| algorithm.info().approach == approach)
    };
    let approaches: Vec<_> =
        Approach::ALL.into_iter().filter(|&approach| members(approach).next().is_some()).collect();
    let capped_in = |&approach: &Approach| {
        members(approach).filter(|&algorithm| is_ever_capped(results, algorithm)).count()
    };
    let cap_lines = approaches.iter().map(capped_in).fold(0, usize::max) as u16;

    let all_plots = room_for_plots(decades, cap_lines);
    let equal_widths = vec![Constraint::Fill(1); approaches.len()];
    let areas = Layout::horizontal(equal_widths).spacing(PLOT_SPACING).split(all_plots);
    if areas[0].width < NARROWEST_PLOT {
        return Ok(());
    }

    let (width, height) = (all_plots.right() + RIGHT_MARGIN, all_plots.bottom() + LINES_BELOW);
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    for (&approach, &area) in approaches.iter().zip(areas.iter()) {
        let mut plot = Plot {
            results,
            algorithms: members(approach).collect(),
            look,
            decades,
            area,
            buffer: &mut buffer,
        };
        plot.put(area.x, 0, approach.title(), Style::new());
        if area.x == all_plots.x {
            plot.draw_scale();
        }
        plot.draw_axes();
        plot.draw_sizes();
        plot.draw_curves();
        plot.draw_caps();
        plot.draw_legend();
    }
    writeln!(out, "\nMoves to a first solution against N, on a log scale")?;
    writeln!(out, "{}", as_text(&buffer, look).trim_end())
}

/// The part of the terminal that the plots share: right of the scale, and below the titles and the
/// lines for capped runs.
fn room_for_plots(decades: u16, cap_lines: u16) -> Rect {
    let window = terminal::window();
    let spare_lines = window.height.saturating_sub(LINES_ROUND_PLOT + cap_lines);
    let lines_a_decade =
        (spare_lines / decades).clamp(FEWEST_LINES_PER_DECADE, MOST_LINES_PER_DECADE);
    let widest_label = scale_label(decades).len().max(CAPPED.len()) as u16;
    let left = widest_label + SCALE_GAP;
    let width = window.width.min(WIDEST).saturating_sub(left + RIGHT_MARGIN);
    // Each end of the scale has a line of its own.
    let height = decades * lines_a_decade + 1;
    Rect::new(left, TITLE_HEIGHT + cap_lines, width, height)
}

fn scale_label(decade: u16) -> String {
    commas(10_u64.pow(decade.into()))
}

fn is_ever_capped(results: &Results, algorithm: Algorithm) -> bool {
    results.entries.iter().any(|entry| entry.algorithm == algorithm && entry.score.capped > 0)
}

impl Plot<'_> {
    fn has_curves(&self) -> bool {
        self.look.colour && self.look.unicode
    }

    fn glyph(&self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.look.unicode { unicode } else { ascii }
    }

    fn x(&self, size: usize) -> u16 {
        let (first, last) = (*self.results.sizes.start(), *self.results.sizes.end());
        let share = (size - first) as f64 / (last - first) as f64;
        self.area.x + (share * f64::from(self.area.width - 1)).round() as u16
    }

    fn y(&self, log: f64) -> u16 {
        let share = log / f64::from(self.decades);
        self.area.bottom() - 1 - (share * f64::from(self.area.height - 1)).round() as u16
    }

    /// The logarithm of the mean, unless no run was solved or some were capped.
    fn log_moves(&self, size: usize, algorithm: Algorithm) -> Option<f64> {
        Some(self.results.score(size, algorithm)?.fair_mean()?.max(1.0).log10())
    }

    fn put(&mut self, x: u16, y: u16, text: &str, style: Style) {
        self.buffer.set_string(x, y, text, style);
    }

    /// The numbers to the left of the first plot, which hold for all.
    fn draw_scale(&mut self) {
        for y in TITLE_HEIGHT..self.area.y {
            self.put_beside_axis(y, CAPPED);
        }
        for decade in 0..=self.decades {
            self.put_beside_axis(self.y(decade.into()), &scale_label(decade));
        }
    }

    fn put_beside_axis(&mut self, y: u16, label: &str) {
        self.put(self.area.x - SCALE_GAP - label.len() as u16, y, label, Style::new());
    }

    fn draw_axes(&mut self) {
        let (axis, floor, plain) = (self.area.x - 1, self.area.bottom(), Style::new());
        (self.area.y..floor).for_each(|y| self.put(axis, y, self.glyph("│", "|"), plain));
        for decade in 0..=self.decades {
            self.put(axis, self.y(decade.into()), self.glyph("┤", "+"), plain);
        }
        let rule = self.glyph("─", "-").repeat(self.area.width.into());
        self.put(axis, floor, &format!("{}{rule}", self.glyph("└", "+")), plain);
    }

    /// The numbers below the plot, at the least round step that leaves room for them.
    fn draw_sizes(&mut self) {
        /// The widest number, and a gap.
        const TICK_WIDTH: usize = 5;
        let (floor, plain) = (self.area.bottom(), Style::new());
        let span = self.results.sizes.clone().count();
        let leaves_room = |step: &usize| step * usize::from(self.area.width) >= TICK_WIDTH * span;
        let step = round_step(leaves_room);
        for size in self.results.sizes.clone().filter(|size| size % step == 0) {
            let label = size.to_string();
            self.put(self.x(size), floor, self.glyph("┬", "+"), plain);
            self.put(self.x(size) - label.len() as u16 / 2, floor + 1, &label, plain);
        }
    }

    /// One algorithm's curve, or its letters, by itself.
    fn curve(&self, algorithm: Algorithm) -> Buffer {
        let sizes = &self.results.sizes;
        let mut layer = Buffer::empty(self.area);
        let point = |size| Some((size, self.log_moves(size, algorithm)?));
        let points = || sizes.clone().filter_map(point);
        if !self.has_curves() {
            let letter = algorithm.info().letter.to_string();
            for (size, log) in points() {
                layer.set_string(self.x(size), self.y(log), &letter, style_of(algorithm));
            }
            return layer;
        }
        let stretch = |(size, log): (usize, f64)| {
            let (next_size, next_log) = point(size + 1).unwrap_or((size, log));
            Line::new(size as f64, log, next_size as f64, next_log, colour_of(algorithm))
        };
        let canvas = Canvas::default()
            .marker(Marker::Braille)
            .x_bounds([*sizes.start() as f64, *sizes.end() as f64])
            .y_bounds([0.0, self.decades.into()])
            .paint(|context| points().map(stretch).for_each(|line| context.draw(&line)));
        canvas.render(self.area, &mut layer);
        layer
    }

    /// Curves that run through the same cells take turns, column by column, so that none is hidden.
    fn draw_curves(&mut self) {
        let layers: Vec<_> =
            self.algorithms.iter().map(|&algorithm| self.curve(algorithm)).collect();
        for at in self.area.positions() {
            let inked: Vec<_> =
                layers.iter().map(|layer| &layer[at]).filter(|cell| cell.symbol() != " ").collect();
            if !inked.is_empty() {
                self.buffer[at] = inked[usize::from(at.x) % inked.len()].clone();
            }
        }
    }

    /// Each algorithm that is ever capped has a line above the scale.
    fn draw_caps(&mut self) {
        let mut capped = self.algorithms.clone();
        capped.retain(|&algorithm| is_ever_capped(self.results, algorithm));
        for (y, algorithm) in (TITLE_HEIGHT..).zip(capped) {
            let mark = if self.has_curves() { '▲' } else { algorithm.info().letter };
            for entry in &self.results.entries {
                if entry.algorithm == algorithm && entry.score.capped > 0 {
                    self.put(self.x(entry.size), y, &mark.to_string(), style_of(algorithm));
                }
            }
        }
    }

    fn draw_legend(&mut self) {
        let (mut x, mut y) = (self.area.x, self.area.bottom() + AXIS_HEIGHT);
        for algorithm in self.algorithms.clone() {
            let label = if self.has_curves() {
                algorithm.to_string()
            } else {
                format!("{}={algorithm}", algorithm.info().letter)
            };
            if x + label.len() as u16 > self.area.right() + RIGHT_MARGIN {
                (x, y) = (self.area.x, y + 1);
            }
            self.put(x, y, &label, style_of(algorithm));
            x += label.len() as u16 + LEGEND_GAP;
        }
    }
}

fn as_text(buffer: &Buffer, look: Look) -> String {
    let line_as_text = |line: &[Cell]| {
        let mut text = String::new();
        for run in line.chunk_by(|a, b| a.fg == b.fg) {
            debug_assert!(matches!(run[0].fg, Color::Indexed(_) | Color::Reset));
            let colour = match run[0].fg {
                Color::Indexed(index) if look.colour => Some(Ansi256Color(index).into()),
                _ => None,
            };
            let style = anstyle::Style::new().fg_color(colour);
            let symbols: String = run.iter().map(Cell::symbol).collect();
            text += &format!("{style}{symbols}{style:#}");
        }
        text.trim_end().to_owned() + "\n"
    };
    buffer.content.chunks(buffer.area.width.into()).map(line_as_text).collect()
}
