//! The numbers round the board: coordinates, and each line's free squares.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;

use super::scene::Mark;
use super::{Board, Geometry, Scene};
use crate::board::RowOrColumn;
use crate::text::round_step;
use crate::ui::palette::Palette;

/// The half lines from one row's number to the next, and the cells between two columns' numbers.
/// An overview has them further apart, so that they do not crowd it.
const ROW_PITCH: usize = 2;
const COLUMN_GAP: usize = 1;
const OVERVIEW_ROW_PITCH: usize = 6;
const OVERVIEW_COLUMN_GAP: usize = 3;
/// The largest tally that fits under a square of two cells.
const LARGEST_TIGHT_TALLY: usize = 99;

pub fn render(Board { scene, geometry, skin, .. }: &Board, buffer: &mut Buffer) {
    let Geometry { origin, span, .. } = *geometry;
    let labels = BoardLabels::new(skin.palette, scene, geometry);
    let rows = (origin.row..origin.row + span).map(RowOrColumn::Row);
    let columns = (origin.column..origin.column + span).map(RowOrColumn::Column);
    for line in rows.chain(columns) {
        let Some(middle) = labels.middle_of_first_square(line) else { continue };
        labels.render_coordinate(line, middle, buffer);
        if !geometry.is_overview() {
            labels.render_tally(line, middle, buffer);
        }
    }
}

struct BoardLabels<'a> {
    palette: &'a Palette,
    scene: &'a Scene<'a>,
    geometry: &'a Geometry,
    /// A row or a column is numbered if its number is a multiple of its interval.
    row_interval: usize,
    column_interval: usize,
}

impl<'a> BoardLabels<'a> {
    fn new(palette: &'a Palette, scene: &'a Scene<'a>, geometry: &'a Geometry) -> Self {
        let digits = (geometry.origin.column + geometry.span).to_string().len();
        let is_overview = geometry.is_overview();
        let half_lines_apart = if is_overview { OVERVIEW_ROW_PITCH } else { ROW_PITCH };
        let gap = if is_overview { OVERVIEW_COLUMN_GAP } else { COLUMN_GAP };
        let row_interval = interval(geometry, half_lines_apart);
        let column_interval = interval(geometry, digits + gap);
        Self { palette, scene, geometry, row_interval, column_interval }
    }

    /// The cell that the labels of a line are aligned with.
    fn middle_of_first_square(&self, line: RowOrColumn) -> Option<Position> {
        let origin = self.geometry.origin;
        let first = match line {
            RowOrColumn::Row(_) => line.square(origin.column),
            RowOrColumn::Column(_) => line.square(origin.row),
        };
        let cells = self.geometry.cells_of(first)?;
        Some(Position::new(cells.x + (cells.width - 1) / 2, cells.y + (cells.height - 1) / 2))
    }

    /// Writes the number of a row to its left, or that of a column above it.
    fn render_coordinate(&self, line: RowOrColumn, middle: Position, buffer: &mut Buffer) {
        let Geometry { area, gutter, .. } = *self.geometry;
        let number = line.index() + 1;
        let style = self.coordinate_style(line);
        match line {
            RowOrColumn::Row(_) if number.is_multiple_of(self.row_interval) => {
                let digits = usize::from(gutter - 1);
                buffer.set_string(area.x - gutter, middle.y, format!("{number:>digits$}"), style);
            }
            // A board that has the whole window may have no line above it.
            RowOrColumn::Column(_) if number.is_multiple_of(self.column_interval) && area.y > 0 => {
                let text = number.to_string();
                let x = middle.x.min(area.right() - text.len() as u16);
                buffer.set_string(x, area.y - 1, text, style);
            }
            _ => {}
        }
    }

    fn coordinate_style(&self, line: RowOrColumn) -> Style {
        let Self { palette, scene, .. } = self;
        let has_focus =
            scene.focus.is_some_and(|focus| RowOrColumn::through(focus).contains(&line));
        if scene.lit.contains(&line) {
            palette.selected()
        } else if has_focus || (scene.focus.is_none() && scene.lane == Some(line)) {
            palette.accent()
        } else {
            palette.muted()
        }
    }

    /// Writes the free squares of a row to its right, or those of a column below it.
    fn render_tally(&self, line: RowOrColumn, middle: Position, buffer: &mut Buffer) {
        let Self { palette, scene, geometry, .. } = self;
        let Some(free) = scene.free_squares_of(line) else { return };
        if self.holds_queen(line) {
            return;
        }
        // The tallies of narrow columns touch, so every other one has another colour.
        let is_tight = matches!(line, RowOrColumn::Column(_)) && geometry.square_width() == 2;
        let style = if scene.lane == Some(line) {
            palette.selected()
        } else if free == 0 {
            palette.bad()
        } else if is_tight && line.index() % 2 == 1 {
            palette.muted()
        } else {
            Style::new()
        };
        let overflows = is_tight && free > LARGEST_TIGHT_TALLY;
        let text = if overflows { "++".to_owned() } else { free.to_string() };
        let cell = match line {
            RowOrColumn::Row(_) => Position::new(geometry.area.right() + 1, middle.y),
            RowOrColumn::Column(_) => Position::new(middle.x, geometry.area.bottom()),
        };
        if buffer.area.contains(cell) {
            buffer.set_string(cell.x, cell.y, text, style);
        }
    }

    fn holds_queen(&self, line: RowOrColumn) -> bool {
        let has_queen = |square| matches!(self.scene.mark_at(square), Some(Mark::Queen(_)));
        self.scene.squares_of(line).any(has_queen)
    }
}

/// The least round number of lines that are at least `cells` wide together.
fn interval(geometry: &Geometry, cells: usize) -> usize {
    let width = usize::from(geometry.area.width);
    let is_enough = |&lines: &usize| lines * width >= cells * geometry.span;
    round_step(is_enough)
}
