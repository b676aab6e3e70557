//! A bar of the whole search between its two counters. It rises where the solutions are.
//!
//! ```text
//! Step 2,400 ▁▁▂▁▂█▁▂▃▁▂▃▄▂▃▂▁▂▃▁▂▁▁▂▁▁ of 17,868  ▂▄ = solutions   Found 5/92
//! ```

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::counter::out_of;
use super::palette::strong;
use super::{Drawn, Skin};
use crate::app::{Action, Rank, Run, WatchAction};
use crate::explore::Goal;
use crate::stepper::{Approach, Event};
use crate::text::commas;

const BARE: char = '▁';
/// From the fewest solutions to the most.
const RISES: [char; 3] = ['▂', '▃', '▄'];
const PLAYHEAD: char = '█';
const WRONG_MOVE: char = '!';
const NARROWEST_BAR: u16 = 8;
/// A bar is followed by its labels only if they leave it this wide.
const NARROWEST_LABELLED_BAR: u16 = 16;
/// A search of unknown length is shown up to the next power of ten, and at least this far.
const LEAST_SCALE: u64 = 1_000;

/// The parts of the line, from left to right. The solution counter has the rest.
struct TimelineAreas {
    step_counter: Rect,
    bar: Rect,
    end_label: Rect,
}

pub struct Timeline<'a> {
    pub run: &'a Run,
    /// The solutions of the position, if they have been counted.
    pub total: Option<u128>,
    pub skin: Skin,
    pub drawn: &'a mut Drawn,
}

impl Widget for Timeline<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (palette, step) = (self.skin.palette, self.run.stepper().steps());
        let areas = self.areas(area);
        let is_solved = self.run.stepper().last_event() == Some(Event::Solution);
        let style = if is_solved { palette.good() } else { strong() };
        Line::from(Span::styled(self.counter(), style)).right_aligned().render(area, buffer);
        Span::styled(step_counter(step), palette.accent()).render(areas.step_counter, buffer);
        Span::styled(self.end_label(), palette.muted()).render(areas.end_label, buffer);
        self.render_bar(areas.bar, buffer);
        for (index, cell) in (0..).zip(areas.bar.columns()) {
            let goal = self.goal_of(index, areas.bar.width);
            self.drawn.add(cell, Action::Watch(WatchAction::GoTo(goal)));
        }
    }
}

impl Timeline<'_> {
    fn render_bar(&self, bar: Rect, buffer: &mut Buffer) {
        let (palette, stepper) = (self.skin.palette, self.run.stepper());
        let stretches: Vec<_> = (0..bar.width).map(|cell| self.steps_of(cell, bar.width)).collect();
        let cell_of = |step: u64| stretches.iter().rposition(|steps| steps.start <= step);
        let playhead = cell_of(stepper.steps()).unwrap_or(0);
        let wrong = stepper.wrong_step().and_then(cell_of);
        let solutions: Vec<_> =
            stretches.iter().map(|steps| self.solutions_in(steps.clone()).len()).collect();
        let most = solutions.iter().copied().max().unwrap_or(0);
        for (index, (cell, found)) in bar.positions().zip(solutions).enumerate() {
            let (glyph, colour) = match found {
                _ if index == playhead => (PLAYHEAD, palette.accent),
                _ if Some(index) == wrong => (WRONG_MOVE, palette.red),
                0 => (BARE, if index < playhead { palette.accent } else { palette.muted }),
                _ => {
                    (rise(found, most), if index < playhead { palette.gold } else { palette.muted })
                }
            };
            buffer[cell].set_char(glyph).set_style(Style::new().fg(colour));
        }
    }

    /// Where a click leads: to the first solution under it, or else to the step under it.
    fn goal_of(&self, cell: u16, cells: u16) -> Goal {
        let steps = self.steps_of(cell, cells);
        let is_last_cell = cell + 1 == cells;
        let step = if is_last_cell { self.full_scale() } else { steps.start };
        let solution = self.solutions_in(steps).first().copied();
        Goal::Step(solution.unwrap_or(step))
    }

    /// The counters get the room of their largest values, so that the bar keeps its place.
    fn areas(&self, area: Rect) -> TimelineAreas {
        let width = |text: String| text.chars().count() as u16;
        let left = width(step_counter(self.full_scale()));
        let most = self.total.unwrap_or(0).max(self.run.navigator().solutions_found());
        let right = width(format!(" {}", out_of("Solution", Rank::Number(most), self.total)));
        let spare = area.width.saturating_sub(left + right);
        if spare < NARROWEST_BAR {
            return TimelineAreas { step_counter: area, bar: Rect::ZERO, end_label: Rect::ZERO };
        }
        let label = width(self.end_label());
        let label = if spare >= label + NARROWEST_LABELLED_BAR { label } else { 0 };
        let widths = [Length(left), Fill(1), Length(label), Length(right)];
        let [step_counter, bar, end_label, _] = Layout::horizontal(widths).areas(area);
        TimelineAreas { step_counter, bar, end_label }
    }

    /// The last step that the bar shows.
    fn full_scale(&self) -> u64 {
        let step = self.run.stepper().steps();
        let power_of_ten = 10_u64.checked_pow(step.max(1).ilog10() + 1).unwrap_or(u64::MAX);
        self.run.length().unwrap_or(power_of_ten.max(LEAST_SCALE))
    }

    /// The last step, and what the bumps are.
    fn end_label(&self) -> String {
        let goes_on = if self.run.length().is_some() { "" } else { "…" };
        let has_bumps = !self.solutions_in(0..u64::MAX).is_empty();
        let legend = if has_bumps { "  ▂▄ = solutions" } else { "" };
        format!(" of {}{goes_on}{legend}", commas(self.full_scale()))
    }

    /// The steps that a cell of the bar stands for. On a short search, some have none of their own.
    fn steps_of(&self, cell: u16, cells: u16) -> Range<u64> {
        let all = u128::from(self.full_scale()) + 1;
        let first_step_of = |cell: u16| {
            let step = (all * u128::from(cell)).div_ceil(cells.into());
            u64::try_from(step).unwrap_or(u64::MAX)
        };
        first_step_of(cell).min(self.full_scale())..first_step_of(cell + 1)
    }

    fn solutions_in(&self, steps: Range<u64>) -> &[u64] {
        self.run.survey().map_or(&[], |survey| survey.solutions_in(steps))
    }

    /// A solution's number is the one that it has in Browse, which only `rows` finds in order.
    fn counter(&self) -> String {
        let stepper = self.run.stepper();
        let found = self.run.navigator().solutions_found();
        let is_solved = stepper.last_event() == Some(Event::Solution);
        match self.total {
            _ if stepper.info().approach != Approach::Backtracking => {
                if is_solved { "Solved" } else { "Not solved" }.to_owned()
            }
            total if is_solved && stepper.info().finds_in_order() => {
                out_of("Solution", Rank::Number(found), total)
            }
            Some(total @ 1..) => out_of("Found", Rank::Number(found), Some(total)),
            _ => format!("Found {}", commas(found)),
        }
    }
}

pub fn step_counter(step: u64) -> String {
    format!("Step {} ", commas(step))
}

/// The glyph of a cell with some solutions, where the fullest cell has `most`.
fn rise(solutions: usize, most: usize) -> char {
    debug_assert!((1..=most).contains(&solutions));
    let level_from_one = (solutions * RISES.len()).div_ceil(most);
    RISES[level_from_one - 1]
}
