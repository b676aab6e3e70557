use ratatui::layout::{Position, Rect, Size};

use crate::app::Mode;
use crate::board::Square;
use crate::ui::Screen;

/// Half-blocks are bolder than braille, and clear until this many squares share one across.
const SQUARES_A_HALF_BLOCK: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Each square is twice as many cells wide as high, so diagonals read as diagonals.
    Squares {
        height: u16,
    },
    HalfBlocks,
    Braille,
}

/// Which squares are in sight, and the cells that show them.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub scale: Scale,
    /// The top left square in sight.
    pub origin: Square,
    /// How many rows, and columns, are in sight.
    pub span: usize,
    /// Without the numbers round it.
    pub area: Rect,
    /// The width of the row numbers, with the gap after them.
    pub gutter: u16,
    /// Whether there is room to the right and below for each line's free squares.
    pub has_tallies: bool,
}

impl Geometry {
    /// The largest board that fits `room`, with its numbers.
    pub fn fit(screen: Screen, room: Size) -> Self {
        let app = screen.app;
        let wants_tallies = app.mode == Mode::Watch && app.watch.stepper().free_squares().is_some();
        let tallied = wants_tallies.then(|| Self::fit_with(screen, room, true));
        let has_squares = |geometry: &Self| matches!(geometry.scale, Scale::Squares { .. });
        tallied.filter(has_squares).unwrap_or_else(|| Self::fit_with(screen, room, false))
    }

    fn fit_with(screen: Screen, room: Size, has_tallies: bool) -> Self {
        let (app, size) = (screen.app, screen.app.size());
        let gutter = size.to_string().len() as u16 + 1;
        let wanted = app.view.span(size);
        let margins = 1 + u16::from(has_tallies);
        let lines = (room.height - margins).min((room.width - margins * gutter) / 2);
        let (scale, span, width) = match usize::from(lines) / wanted {
            0 if wanted > 2 * usize::from(lines) * SQUARES_A_HALF_BLOCK && screen.unicode => {
                (Scale::Braille, wanted, 2 * lines)
            }
            // A whole pixel for each square keeps the chequers even. ASCII has no such pixels.
            0 if wanted <= 2 * usize::from(lines)
                && screen.unicode
                && screen.palette.has_colour() =>
            {
                let span = size.min(2 * usize::from(lines));
                (Scale::HalfBlocks, span, span as u16)
            }
            0 => (Scale::HalfBlocks, wanted, 2 * lines),
            height => {
                let span = size.min(usize::from(lines) / height);
                (Scale::Squares { height: height as u16 }, span, (2 * height * span) as u16)
            }
        };
        let centre = app.view.centre(size, app.focus());
        let [row, column] = [centre.row, centre.column]
            .map(|index| index.saturating_sub(span / 2).min(size - span));
        let area = Rect::new(gutter, 1, width, width.div_ceil(2));
        Self { scale, origin: Square::new(row, column), span, area, gutter, has_tallies }
    }

    /// A whole board of the smallest squares, with no numbers.
    pub fn bare(size: usize, x: u16, y: u16) -> Self {
        let area = Rect::new(x, y, 2 * size as u16, size as u16);
        Self {
            scale: Scale::Squares { height: 1 },
            origin: Square::default(),
            span: size,
            area,
            gutter: 0,
            has_tallies: false,
        }
    }

    /// With the numbers round it.
    pub fn outer(&self) -> Size {
        let margins = 1 + u16::from(self.has_tallies);
        Size::new(self.area.width + margins * self.gutter, self.area.height + margins)
    }

    pub fn moved_to(mut self, x: u16, y: u16) -> Self {
        (self.area.x, self.area.y) = (x + self.gutter, y + 1);
        self
    }

    /// The largest of the numbers, if the squares are too small for them and show 1 to 9 instead.
    pub fn overlay_scale(&self, numbers: &[u64]) -> Option<u64> {
        let most = numbers.iter().copied().max()?;
        (self.scale == Scale::Squares { height: 1 } && most > 9).then_some(most)
    }

    /// Where a square begins, when the part in sight is `side` units across and down.
    pub fn project(&self, square: Square, side: usize) -> Option<(usize, usize)> {
        let along =
            |index: usize, origin| index.checked_sub(origin).filter(|&offset| offset < self.span);
        let (column, row) =
            (along(square.column, self.origin.column)?, along(square.row, self.origin.row)?);
        Some((column * side / self.span, row * side / self.span))
    }

    /// The top left cell of a square.
    pub fn cell_of(&self, square: Square) -> Option<Position> {
        let (x, y) = self.project(square, self.area.width.into())?;
        Some(Position::new(self.area.x + x as u16, self.area.y + y as u16 / 2))
    }

    pub fn square_at(&self, cell: Position) -> Option<Square> {
        let along = |offset: u16| usize::from(offset) * self.span / usize::from(self.area.width);
        self.area.contains(cell).then(|| {
            Square::new(
                self.origin.row + along(2 * (cell.y - self.area.y)),
                self.origin.column + along(cell.x - self.area.x),
            )
        })
    }
}
