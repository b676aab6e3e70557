//! Which squares are in sight, and the cells that show them.
//!
//! A cell is about twice as high as it is wide. So a square of some lines is twice as many cells
//! wide, and one more to give it a middle, and diagonals read as diagonals.

use ratatui::layout::{Position, Rect, Size};

use crate::board::Square;
use crate::ui::Skin;

/// The most lines of a square.
const TALLEST_SQUARE: u16 = 11;
/// Squares of up to this many lines do without their middle column if they must.
const TALLEST_NARROW_SQUARE: u16 = 2;
/// Half-blocks are bolder than braille, so they are used for as long as no more squares than this share
/// the width of one.
const MOST_SQUARES_PER_HALF_BLOCK: usize = 5;
/// The line above the squares, which has the numbers of the columns.
const COLUMN_NUMBERS_HEIGHT: u16 = 1;

/// The part of a board that is to be shown.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    pub size: usize,
    /// How many rows and columns must be in sight.
    pub span: usize,
    pub centre: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Each square has these cells.
    Squares(Size),
    /// An overview with two pixels in each cell.
    HalfBlocks,
    /// An overview with eight dots in each cell.
    Braille,
}

/// Where a board is in the window, and at what scale.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub scale: Scale,
    /// The top left square in sight.
    pub origin: Square,
    /// How many rows, and columns, are in sight.
    pub span: usize,
    /// The cells of the squares, without the numbers round them.
    pub area: Rect,
    /// The width of the row numbers, with the gap after them.
    pub gutter: u16,
}

impl Geometry {
    /// The largest board that fits `room`, with its numbers.
    pub fn fit(sight: Sight, room: Size, skin: Skin) -> Self {
        debug_assert!((1..=sight.size).contains(&sight.span));
        let gutter = sight.size.to_string().len() as u16 + 1;
        let (across, down) = (room.width - gutter, room.height - COLUMN_NUMBERS_HEIGHT);
        let squares_in =
            |square: Size| usize::from((across / square.width).min(down / square.height));
        let pixels = across.min(2 * down);

        let (scale, span, size) =
            match square_sizes().find(|&square| squares_in(square) >= sight.span) {
                Some(square) => {
                    let span = sight.size.min(squares_in(square)) as u16;
                    (
                        Scale::Squares(square),
                        span.into(),
                        Size::new(span * square.width, span * square.height),
                    )
                }
                // A whole pixel for each square keeps the chequers even.
                None if sight.span <= pixels.into() && skin.has_pixels() => {
                    let span = sight.size.min(pixels.into()) as u16;
                    (Scale::HalfBlocks, span.into(), Size::new(span, span.div_ceil(2)))
                }
                None => {
                    let is_crowded = sight.span > usize::from(pixels) * MOST_SQUARES_PER_HALF_BLOCK;
                    let scale =
                        if is_crowded && skin.unicode { Scale::Braille } else { Scale::HalfBlocks };
                    (scale, sight.span, Size::new(pixels / 2 * 2, pixels / 2))
                }
            };
        let first_in_sight = |centre: usize| centre.saturating_sub(span / 2).min(sight.size - span);
        let origin =
            Square::new(first_in_sight(sight.centre.row), first_in_sight(sight.centre.column));
        let area = Rect::new(gutter, COLUMN_NUMBERS_HEIGHT, size.width, size.height);
        Self { scale, origin, span, area, gutter }
    }

    pub fn is_overview(&self) -> bool {
        !matches!(self.scale, Scale::Squares(_))
    }

    /// The whole cells across a square. In an overview, it may be none.
    pub fn square_width(&self) -> usize {
        usize::from(self.area.width) / self.span
    }

    /// The size of the board with its numbers.
    pub fn outer(&self) -> Size {
        Size::new(self.area.width + self.gutter, self.area.height + COLUMN_NUMBERS_HEIGHT)
    }

    /// The same board, with the top left of its numbers at `corner`.
    pub fn moved_to(self, corner: Position) -> Self {
        let (x, y) = (corner.x + self.gutter, corner.y + COLUMN_NUMBERS_HEIGHT);
        Self { area: Rect { x, y, ..self.area }, ..self }
    }

    /// Whether numbers up to `most` are too long for the squares, which then show them as one digit.
    pub fn scales_down(&self, most: u64) -> bool {
        // From this width, a number can be abbreviated and still leave a gap before the next.
        const ABBREVIATING_WIDTH: usize = 4;
        let width = self.square_width();
        width < ABBREVIATING_WIDTH && most.to_string().len() >= width
    }

    /// The square that is some rows and columns from the top left one in sight.
    pub fn square_at_offset(&self, offset: Square) -> Square {
        Square::new(self.origin.row + offset.row, self.origin.column + offset.column)
    }

    /// The rows and columns from the top left square in sight. `None` for a square out of sight.
    pub fn offset_of(&self, square: Square) -> Option<Square> {
        let row = square.row.checked_sub(self.origin.row)?;
        let column = square.column.checked_sub(self.origin.column)?;
        (row < self.span && column < self.span).then_some(Square::new(row, column))
    }

    /// The whole cells of a square, or the one cell that it shares with others.
    pub fn cells_of(&self, square: Square) -> Option<Rect> {
        let Square { row, column } = self.offset_of(square)?;
        let x = self.area.x + (column * usize::from(self.area.width) / self.span) as u16;
        let y = self.area.y + (row * self.half_lines() / self.span / 2) as u16;
        let size = if let Scale::Squares(size) = self.scale { size } else { Size::new(1, 1) };
        Some(Rect::new(x, y, size.width, size.height))
    }

    /// The square at a cell of the window.
    pub fn square_at(&self, cell: Position) -> Option<Square> {
        if !self.area.contains(cell) {
            return None;
        }
        let row = 2 * usize::from(cell.y - self.area.y) * self.span / self.half_lines();
        let column = usize::from(cell.x - self.area.x) * self.span / usize::from(self.area.width);
        Some(self.square_at_offset(Square::new(row, column)))
    }

    /// An overview is as many half lines high as it is cells wide, so it may end within a line.
    fn half_lines(&self) -> usize {
        if self.is_overview() { self.area.width.into() } else { 2 * usize::from(self.area.height) }
    }
}

/// The sizes that a square can have, from the largest.
fn square_sizes() -> impl Iterator<Item = Size> {
    (1..=TALLEST_SQUARE).rev().flat_map(|lines| {
        let narrow = (lines <= TALLEST_NARROW_SQUARE).then_some(Size::new(2 * lines, lines));
        [Size::new(2 * lines + 1, lines)].into_iter().chain(narrow)
    })
}
