//! Which squares are in sight, and the cells that show them.
//!
//! A cell is about twice as high as it is wide, so heights are measured in half lines. A square
//! is as many half lines high as it is cells wide, and diagonals read as diagonals.

use ratatui::layout::{Position, Rect, Size};

use crate::board::Square;
use crate::ui::Skin;

/// Half-blocks are bolder than braille, and clear until this many squares share one across.
const SQUARES_A_HALF_BLOCK: usize = 5;

/// The part of a board that is to be shown.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    pub size: usize,
    /// How many rows and columns must be in sight.
    pub span: usize,
    pub centre: Square,
    /// Whether each line's free squares should be counted beside it.
    pub wants_tallies: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Each square is this many cells wide: 3, or an even number.
    Squares(u16),
    HalfBlocks,
    Braille,
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub scale: Scale,
    /// The top left square in sight.
    pub origin: Square,
    /// How many rows, and columns, are in sight.
    pub span: usize,
    /// Without the numbers round it.
    pub area: Rect,
    /// The height of the squares in sight, which may end in the middle of the area's last line.
    pub half_lines: u16,
    /// The width of the row numbers, with the gap after them. 0 if there are none.
    pub gutter: u16,
    /// Whether there is room to the right and below for each line's free squares.
    pub has_tallies: bool,
}

impl Geometry {
    /// The largest board that fits `room`, with its numbers.
    pub fn fit(sight: Sight, room: Size, skin: Skin) -> Self {
        let tallied = sight.wants_tallies.then(|| Self::fit_with(sight, room, skin, true));
        let has_squares = |geometry: &Self| matches!(geometry.scale, Scale::Squares(_));
        tallied.filter(has_squares).unwrap_or_else(|| Self::fit_with(sight, room, skin, false))
    }

    fn fit_with(sight: Sight, room: Size, skin: Skin, has_tallies: bool) -> Self {
        let Sight { size, span: wanted, centre, .. } = sight;
        let gutter = size.to_string().len() as u16 + 1;
        let margins = 1 + u16::from(has_tallies);
        let (across, down) = (room.width - margins * gutter, 2 * (room.height - margins));
        let (across, down) = (usize::from(across), usize::from(down));
        let side = across.min(down);
        let squares = |width: usize, height: usize| {
            let span = size.min(across / width).min(down / height);
            (Scale::Squares(width as u16), span, span * width, span * height)
        };
        let even = side / 2 * 2;
        let (scale, span, width, half_lines) = match side / wanted {
            cells @ 4.. => squares(cells / 2 * 2, cells / 2 * 2),
            3 if skin.has_pixels() => squares(3, 3),
            // Without pixels a square cannot end in the middle of a line, so it is a little flat.
            2 | 3 if !skin.has_pixels() && across / wanted >= 3 => squares(3, 2),
            2 | 3 => squares(2, 2),
            // A whole pixel for each square keeps the chequers even.
            1 if skin.has_pixels() => {
                (Scale::HalfBlocks, size.min(side), size.min(side), size.min(side))
            }
            _ if wanted > even * SQUARES_A_HALF_BLOCK && skin.unicode => {
                (Scale::Braille, wanted, even, even)
            }
            _ => (Scale::HalfBlocks, wanted, even, even),
        };
        let [row, column] = [centre.row, centre.column]
            .map(|index| index.saturating_sub(span / 2).min(size - span));
        let (origin, half_lines) = (Square::new(row, column), half_lines as u16);
        let area = Rect::new(gutter, 1, width as u16, half_lines.div_ceil(2));
        Self { scale, origin, span, area, half_lines, gutter, has_tallies }
    }

    /// A whole board with no numbers, whose squares are `cells` wide.
    pub fn thumbnail(size: usize, cells: u16, corner: Position) -> Self {
        let side = size as u16 * cells;
        Self {
            scale: if cells == 1 { Scale::HalfBlocks } else { Scale::Squares(cells) },
            origin: Square::default(),
            span: size,
            area: Rect::new(corner.x, corner.y, side, side.div_ceil(2)),
            half_lines: side,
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
        (matches!(self.scale, Scale::Squares(..4)) && most > 9).then_some(most)
    }

    /// Where a square begins, when the part in sight is `side` units across and down.
    pub fn project(&self, square: Square, side: usize) -> Option<(usize, usize)> {
        let along =
            |index: usize, origin| index.checked_sub(origin).filter(|&offset| offset < self.span);
        let (column, row) =
            (along(square.column, self.origin.column)?, along(square.row, self.origin.row)?);
        Some((column * side / self.span, row * side / self.span))
    }

    /// The whole cells of a square, or the one cell that it shares with others.
    pub fn cells_of(&self, square: Square) -> Option<Rect> {
        let (x, _) = self.project(square, self.area.width.into())?;
        let (_, top) = self.project(square, self.half_lines.into())?;
        let (width, height, y) = match self.scale {
            Scale::Squares(width) => (width, width / 2, top.div_ceil(2)),
            _ => (1, 1, top / 2),
        };
        Some(Rect::new(self.area.x + x as u16, self.area.y + y as u16, width, height))
    }

    /// The square at a column and a half line, both counted from the board's corner.
    pub fn square_under(&self, x: usize, half_line: usize) -> Option<Square> {
        let row = half_line * self.span / usize::from(self.half_lines);
        let column = x * self.span / usize::from(self.area.width);
        (row < self.span).then(|| Square::new(self.origin.row + row, self.origin.column + column))
    }

    pub fn square_at(&self, cell: Position) -> Option<Square> {
        let inside =
            self.area.contains(cell).then(|| (cell.x - self.area.x, cell.y - self.area.y))?;
        self.square_under(inside.0.into(), 2 * usize::from(inside.1))
    }
}
