//! The solutions that turning and mirroring make of the one on show.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::board::{Placement, Position, Symmetry};
use crate::text::commas;
use crate::ui::Skin;
use crate::ui::board::{Board, Geometry, Scene};
use crate::ui::palette::strong;
use crate::ui::stack::Stack;

/// The lines of a heading and two rows of the smallest 8×8 thumbnails.
pub const HEIGHT_FOR_EIGHT: usize = 19;
const COUNTER_HEIGHT: u16 = 1;
const HEADING_HEIGHT: u16 = 1;
const MOST_ACROSS: usize = 4;
/// The least number of columns between thumbnails.
const GAP: usize = 2;
/// The narrowest square that can hold a queen.
const QUEEN_CELLS: usize = 2;
/// The widths of a square at which a whole family is shown if it fits, from the largest.
const LARGE_CELLS: [usize; 2] = [4, 3];
/// The width of a square that is only a dot.
const DOT_CELLS: usize = 1;
/// Fewer thumbnails at a time would not show a family.
const FEWEST_SHOWN: usize = 4;

pub fn summary(solution: &Placement) -> String {
    let members = solution.family().len();
    if members == 1 {
        "Symmetric every way: a family of 1.".to_owned()
    } else if solution.is_fixed_by(Symmetry::QuarterTurn) {
        format!("Symmetric under a quarter turn: a family of {members}.")
    } else if solution.is_fixed_by(Symmetry::HalfTurn) {
        format!("Symmetric under a half turn: a family of {members}.")
    } else {
        format!("Turned and mirrored, it makes a family of {members}.")
    }
}

/// Whether an area has room for a counter, a heading and a whole family with its queens.
pub fn fits(size: usize, area: Rect) -> bool {
    let room = Rect { height: area.height.saturating_sub(COUNTER_HEIGHT + HEADING_HEIGHT), ..area };
    Tiling::new(size, QUEEN_CELLS, room).capacity() >= Symmetry::ALL.len()
}

/// How thumbnails of one size fill an area. Each has a line below it for its number.
#[derive(Clone, Copy)]
struct Tiling {
    /// The width of a square.
    cells: usize,
    /// The size of a thumbnail, without the line for its number.
    width: usize,
    height: usize,
    /// How many thumbnails fit each way.
    across: usize,
    down: usize,
}

impl Tiling {
    fn new(size: usize, cells: usize, area: Rect) -> Self {
        let width = size * cells;
        let height = width.div_ceil(2);
        let across = ((usize::from(area.width) + GAP) / (width + GAP)).min(MOST_ACROSS);
        let down = usize::from(area.height) / (height + 1);
        Self { cells, width, height, across, down }
    }

    fn capacity(self) -> usize {
        self.across * self.down
    }
}

/// The panel that shows a solution's family.
pub struct Members<'a> {
    pub solution: &'a Placement,
    /// The number of each member, in their order.
    pub numbers: Option<&'a [u128]>,
    pub skin: Skin,
}

impl Members<'_> {
    /// Whether there is room for thumbnails under the heading.
    pub fn has_thumbnails(&self, area: Rect) -> bool {
        self.tiling(Rect { height: area.height.saturating_sub(HEADING_HEIGHT), ..area }).is_some()
    }

    /// The largest thumbnails that show all with their queens, or else some, or else all as dots.
    fn tiling(&self, area: Rect) -> Option<Tiling> {
        let members = self.solution.family().len();
        let tiling_for = |needed: usize, cells: usize| {
            // A square of an odd width ends in the middle of a line, which takes pixels.
            let is_drawable = cells.is_multiple_of(2) || self.skin.has_pixels();
            let tiling = Tiling::new(self.solution.size(), cells, area);
            (is_drawable && tiling.capacity() >= needed).then_some(tiling)
        };
        LARGE_CELLS
            .into_iter()
            .find_map(|cells| tiling_for(members, cells))
            .or_else(|| tiling_for(members.min(FEWEST_SHOWN), QUEEN_CELLS))
            .or_else(|| tiling_for(members, DOT_CELLS))
    }

    pub fn render(&self, stack: &mut Stack) {
        let (family, palette) = (self.solution.family(), self.skin.palette);
        // The heading is written last, since it says which members were shown.
        let heading = stack.take(HEADING_HEIGHT.into());
        if family.len() < Symmetry::ALL.len() {
            stack.text(&summary(self.solution), palette.good());
        }
        let mut title = format!("Family of {}", family.len());
        match self.tiling(stack.area()) {
            Some(tiling) => {
                let page = self.page(&family, tiling.capacity());
                if page.len() < family.len() {
                    title += &format!(": {}-{}", page.start + 1, page.end);
                }
                self.render_thumbnails(&family, page, tiling, stack);
            }
            None => self.render_lists(&family, stack),
        }
        let keys = Span::styled("r rotate  m mirror", palette.muted());
        stack.within(heading).ends(Span::styled(title, strong()), keys);
    }

    /// The members that share a page with the one on show.
    fn page(&self, family: &[Placement], per_page: usize) -> Range<usize> {
        let shown = family.iter().position(|member| member == self.solution).unwrap_or(0);
        let first = shown - shown % per_page;
        first..family.len().min(first + per_page)
    }

    fn render_thumbnails(
        &self,
        family: &[Placement],
        page: Range<usize>,
        tiling: Tiling,
        stack: &mut Stack,
    ) {
        let size = self.solution.size();
        let empty = Position::empty(size);
        let pitch = ((stack.width() + GAP) / tiling.across).min(tiling.width + 2 * GAP);
        let rows = page.len().div_ceil(tiling.across);
        // Each row has a line of numbers below it, and a blank line above it if there is room.
        let has_blank_lines = rows * (tiling.height + 2) <= stack.height();
        for first_in_row in page.clone().step_by(tiling.across) {
            if has_blank_lines {
                stack.take(1);
            }
            let boards = stack.take(tiling.height);
            let labels = stack.take(1);
            for (column, index) in (first_in_row..page.end).take(tiling.across).enumerate() {
                let corner = (boards.x + (column * pitch) as u16, boards.y).into();
                let geometry = Geometry::thumbnail(size, tiling.cells as u16, corner);
                let scene = Scene::still(&empty, Some(&family[index]));
                Board { scene: &scene, geometry: &geometry, skin: self.skin }
                    .render(geometry.area, stack.buffer);
                let label = self.label(&family[index], index);
                stack.buffer.set_span(corner.x, labels.y, &label, tiling.width as u16 + 1);
            }
        }
    }

    /// A member's number, with a pointer if it is the one on show.
    fn label(&self, member: &Placement, index: usize) -> Span<'static> {
        let number = self.numbers.and_then(|numbers| numbers.get(index));
        let number = number.map(commas).unwrap_or_default();
        if member == self.solution {
            Span::styled(format!("▸{number}"), self.skin.palette.accent())
        } else {
            Span::styled(format!(" {number}"), self.skin.palette.muted())
        }
    }

    /// Where no thumbnail fits, each member is a list of its columns.
    fn render_lists(&self, family: &[Placement], stack: &mut Stack) {
        let halves = stack.halves();
        let is_split = stack.height() < family.len()
            && usize::from(halves[0].width) > self.solution.to_string().len();
        let columns = if is_split { halves.to_vec() } else { vec![stack.area()] };
        let chunks = family.chunks(family.len().div_ceil(columns.len()));
        for (area, members) in columns.into_iter().zip(chunks) {
            let mut column = stack.within(area);
            for member in members {
                let is_shown = member == self.solution;
                column.line(if is_shown {
                    Span::styled(format!("▸{member}"), self.skin.palette.accent())
                } else {
                    Span::styled(format!(" {member}"), Style::new())
                });
            }
        }
    }
}
