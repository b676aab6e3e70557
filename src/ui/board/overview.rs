//! A board with more squares than the window has cells for.
//!
//! The scene is plotted on a [`Raster`] of dots, which is then drawn as half-blocks or braille.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Color, Style};
use ratatui::symbols::braille::BRAILLE;

use super::scene::{Mark, Role};
use super::{Board, Geometry, Scale, Scene};
use crate::board::{self, Square};
use crate::ui::palette::{Palette, strong};
use crate::ui::{Skin, pixels};

/// Up to this many blocked squares are plotted one by one.
const FEW_BLOCKS: usize = 50_000;

/// Where several things share a pixel, the greatest shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Dot {
    #[default]
    Empty,
    Blocked,
    Trail,
    Ray,
    Queen,
    Solved,
    Conflict,
    Ghost,
    Placed,
    Rejected,
    Cursor,
}

impl Dot {
    fn of(mark: Mark) -> Self {
        match mark {
            Mark::Queen(Role::Plain | Role::Pinned) => Self::Queen,
            Mark::Queen(Role::Solved) => Self::Solved,
            Mark::Queen(Role::Attacking) => Self::Conflict,
            Mark::Queen(Role::JustPlaced) => Self::Placed,
            Mark::Queen(Role::TurnedAway) => Self::Rejected,
            Mark::Queen(_) => Self::Ghost,
            Mark::Ray(_) | Mark::RuledOut => Self::Ray,
            Mark::Path | Mark::Bend | Mark::Best(_) | Mark::Pencilled(_) => Self::Trail,
            Mark::Safe | Mark::Rejected | Mark::Tried | Mark::Vacated(_) => Self::Empty,
        }
    }

    fn colour(self, palette: &Palette) -> Color {
        match self {
            Self::Empty => palette.night.dark,
            Self::Blocked => palette.mark,
            Self::Trail => palette.accent,
            Self::Ghost => palette.muted,
            Self::Ray | Self::Conflict | Self::Rejected => palette.red,
            Self::Queen => palette.star,
            Self::Solved => palette.solved,
            Self::Placed | Self::Cursor => palette.here,
        }
    }

    /// A dot that colour alone would tell from a queen takes a whole cell, with a glyph.
    fn glyph(self, skin: Skin) -> Option<char> {
        match self {
            Self::Conflict => Some('!'),
            Self::Rejected => Some('×'),
            Self::Placed => Some('♛'),
            Self::Ghost => Some('♕'),
            Self::Cursor => Some('+'),
            Self::Queen | Self::Solved if !skin.unicode => Some('*'),
            Self::Trail | Self::Ray if !skin.unicode => Some('.'),
            Self::Blocked if !skin.unicode => Some('#'),
            _ => None,
        }
    }
}

pub fn render(&Board { scene, ref geometry, skin, .. }: &Board, buffer: &mut Buffer) {
    let Skin { palette, unicode, .. } = skin;
    let raster = Raster::of(scene, geometry);
    if geometry.scale == Scale::HalfBlocks && unicode {
        pixels::paint(geometry.area, palette.night, buffer, |x, y| raster.pixel_colour(x, y, skin));
    } else {
        buffer.set_style(geometry.area, Style::new().bg(palette.night.dark));
    }

    for cell in geometry.area.positions() {
        let greatest = raster.dots_in(cell).max().unwrap_or_default();
        let style = Style::new().fg(greatest.colour(palette)).bg(palette.night.dark);
        if let Some(glyph) = greatest.glyph(skin) {
            buffer[cell].set_char(glyph).set_style(style.patch(strong()));
        } else if geometry.scale == Scale::Braille && greatest != Dot::Empty {
            buffer[cell].set_char(braille(raster.dots_in(cell))).set_style(style);
        }
    }
}

/// The character that shows eight dots, which are given row by row.
fn braille(dots: impl Iterator<Item = Dot>) -> char {
    let raised = dots.enumerate().filter(|&(_, dot)| dot != Dot::Empty);
    BRAILLE[raised.map(|(index, _)| 1 << index).sum::<usize>()]
}

/// A square picture of the part of the board that is in sight.
struct Raster<'a> {
    geometry: &'a Geometry,
    /// A cell is this many dots wide, and twice as many high.
    dots_per_cell: usize,
    side: usize,
    /// The dots, row by row.
    dots: Vec<Dot>,
}

impl<'a> Raster<'a> {
    fn of(scene: &Scene, geometry: &'a Geometry) -> Self {
        let dots_per_cell = if geometry.scale == Scale::Braille { 2 } else { 1 };
        let side = dots_per_cell * usize::from(geometry.area.width);
        let mut raster =
            Self { geometry, dots_per_cell, side, dots: vec![Dot::Empty; side * side] };

        raster.plot_blocks(scene);
        for &line in scene.lane.iter().chain(scene.lit) {
            scene.squares_of(line).for_each(|square| raster.plot(square, Dot::Trail));
        }
        for (&square, &mark) in &scene.marks {
            raster.plot(square, Dot::of(mark));
        }
        if let Some(cursor) = scene.cursor {
            raster.plot(cursor, Dot::Cursor);
        }
        raster
    }

    fn plot(&mut self, square: Square, dot: Dot) {
        let Some(offset) = self.geometry.offset_of(square) else { return };
        let x = offset.column * self.side / self.geometry.span;
        let y = offset.row * self.side / self.geometry.span;
        let current = &mut self.dots[y * self.side + x];
        *current = dot.max(*current);
    }

    /// There may be half a million blocks, which is too many to plot in a frame. Among so many,
    /// it is quicker for each dot to look through its own squares until it finds one.
    fn plot_blocks(&mut self, scene: &Scene) {
        let blocks = || scene.position.into_iter().flat_map(board::Board::blocks);
        if blocks().nth(FEW_BLOCKS).is_none() {
            blocks().for_each(|square| self.plot(square, Dot::Blocked));
            return;
        }
        for y in 0..self.side {
            for x in 0..self.side {
                if self.has_block_under(x, y, scene) {
                    self.dots[y * self.side + x] = Dot::Blocked;
                }
            }
        }
    }

    fn has_block_under(&self, x: usize, y: usize, scene: &Scene) -> bool {
        // This undoes the division in `plot`: it is the first row or column that falls on a dot.
        let first_line = |dot: usize| (dot * self.geometry.span).div_ceil(self.side);
        let mut rows = first_line(y)..first_line(y + 1);
        let columns = first_line(x)..first_line(x + 1);
        let is_blocked = |offset| scene.is_blocked(self.geometry.square_at_offset(offset));
        rows.any(|row| columns.clone().any(|column| is_blocked(Square::new(row, column))))
    }

    /// `None` below the board, which may end in the middle of a line.
    fn dot(&self, x: usize, y: usize) -> Option<Dot> {
        self.dots.get(y * self.side + x).copied()
    }

    /// The dots of a cell of the window, row by row.
    fn dots_in(&self, cell: Position) -> impl Iterator<Item = Dot> {
        let width = self.dots_per_cell;
        let height = 2 * width;
        let left = width * usize::from(cell.x - self.geometry.area.x);
        let top = height * usize::from(cell.y - self.geometry.area.y);
        (0..width * height).map(move |index| {
            self.dot(left + index % width, top + index / width).unwrap_or_default()
        })
    }

    /// The colour of a dot as a half-block. `None` lets the terminal's background show.
    fn pixel_colour(&self, x: usize, y: usize, skin: Skin) -> Option<Color> {
        let palette = skin.palette;
        let has_dot_per_square = self.side == self.geometry.span;
        match self.dot(x, y)? {
            Dot::Empty if !skin.has_colour() => None,
            Dot::Empty if has_dot_per_square => {
                Some(palette.night.at(self.geometry.square_at_offset(Square::new(y, x))))
            }
            dot => Some(dot.colour(palette)),
        }
    }
}
