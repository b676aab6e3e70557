//! The board: a [`Scene`] says what is on it, and a [`Geometry`] where it goes.

mod geometry;
mod labels;
mod look;
mod overview;
mod queen;
mod scene;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::widgets::Widget;

pub use self::geometry::{Geometry, Scale, Sight};
pub use self::look::legend;
use self::look::{Figure, Look};
use self::queen::Queen;
pub use self::scene::Scene;
use self::scene::{Mark, Role};
use super::{Drawn, Skin, Sprite};
use crate::app::Slide;
use crate::board::Square;
use crate::text::abbreviated;

/// The largest number that the overlay shows on a narrow square.
const LARGEST_DIGIT: u64 = 9;

/// It is drawn where its geometry says, and its numbers lie round that area.
pub struct Board<'a> {
    pub scene: &'a Scene<'a>,
    pub geometry: Geometry,
    /// `Some` while the queens are on their way to their squares.
    pub slide: Option<Slide<'a>>,
    pub skin: Skin,
    pub drawn: &'a mut Drawn,
}

impl Widget for Board<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        labels::render(&self, buffer);
        match self.geometry.scale {
            Scale::Squares(_) => {
                let sprites = render_squares(&self, buffer);
                self.drawn.sprites.extend(sprites);
            }
            Scale::HalfBlocks | Scale::Braille => overview::render(&self, buffer),
        }
    }
}

/// Draws a board whose squares each have cells of their own, and returns its queens. They are drawn
/// after all the squares, since a queen may be between two of them.
fn render_squares(board: &Board, buffer: &mut Buffer) -> Vec<Sprite> {
    let Board { scene, geometry, skin, .. } = *board;
    let most = scene.overlay.and_then(|counts| counts.iter().copied().max()).unwrap_or(0);
    let mut queens = Vec::new();
    for square in Square::all(geometry.span).map(|offset| geometry.square_at_offset(offset)) {
        let Some(area) = geometry.cells_of(square) else { continue };
        let mut canvas = Canvas { area, buffer, skin };
        let mark = scene.mark_at(square);
        if let Some(count) = scene.overlay_at(square) {
            let mut look = Look::in_overlay(square, count, most, skin);
            if geometry.scales_down(most) {
                look.figure = Figure::Number((count * LARGEST_DIGIT).div_ceil(most));
            }
            canvas.draw(look, square);
            if mark.is_some() {
                // The queen stands below the number or, on a square of one line, in its place.
                let lines = (area.height / 2).max(1);
                canvas.area = Rect { y: area.bottom() - lines, height: lines, ..area };
                canvas.fill(' ');
                queens.push(Queen::on_her_way(board, square, Role::Plain, canvas.area));
            }
        } else if let Some(Mark::Queen(role)) = mark {
            let queen = Queen::on_her_way(board, square, role, area);
            canvas.draw(queen.ground, square);
            queens.push(queen);
        } else {
            canvas.draw(Look::of(square, mark, scene, skin), square);
        }
    }
    let sprites = queens.iter().filter_map(|queen| queen.draw(board, buffer)).collect();
    if let Some(area) = scene.cursor.and_then(|cursor| geometry.cells_of(cursor)) {
        Canvas { area, buffer, skin }.frame();
    }
    sprites
}

/// The cells of one square. Coordinates count from its top left cell.
struct Canvas<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
    skin: Skin,
}

impl Canvas<'_> {
    /// Draws all of a look but a queen.
    fn draw(&mut self, look: Look, square: Square) {
        let (Rect { width, height, .. }, middle) = (self.area, self.middle());
        self.buffer.set_style(self.area, Style::new().fg(look.ink).bg(look.background));
        if !self.skin.has_colour() {
            self.shade(look, square);
        }
        match look.figure {
            Figure::Empty | Figure::Crown | Figure::Ghost => return,
            Figure::Glyph(glyph) => self.put(middle.x, middle.y, glyph),
            // One sign a square lets a run of blocks be counted. Without colour it would not stand out.
            Figure::Block if self.skin.has_colour() => self.put(middle.x, middle.y, '#'),
            Figure::Block => self.fill('#'),
            Figure::Path => (0..width).for_each(|x| self.put(x, middle.y, '─')),
            Figure::Bend => {
                (0..middle.x).for_each(|x| self.put(x, middle.y, '─'));
                (middle.y..height).for_each(|y| self.put(middle.x, y, '│'));
                self.put(middle.x, middle.y, '╮');
            }
            Figure::Number(number) => {
                // A number leaves a gap before the next, if the square has a cell to spare for that.
                let text = abbreviated(number, usize::from(width - 1).max(2));
                let left = (width - text.len() as u16) / 2;
                (left..).zip(text.chars()).for_each(|(x, digit)| self.put(x, middle.y, digit));
            }
        }
        if let Some(tag) = look.tag.filter(|_| self.cell(width - 1, middle.y).symbol() == " ") {
            self.put(width - 1, middle.y, tag);
        }
    }

    /// Without colour, a dark square is stippled. Without Unicode either, it is in reverse video.
    fn shade(&mut self, look: Look, square: Square) {
        let is_reversed = match look.figure {
            // On a board full of numbers, reverse video is kept for the best ones.
            Figure::Number(_) => look.tag.is_some(),
            _ => square.is_dark() && !self.skin.unicode,
        };
        let is_nearly_bare = matches!(look.figure, Figure::Empty | Figure::Glyph('∙' | '×' | '○'))
            && look.tag.is_none();
        if is_reversed {
            self.buffer.set_style(self.area, Modifier::REVERSED);
        } else if square.is_dark() && self.skin.unicode && is_nearly_bare {
            self.fill('░');
        }
    }

    /// Draws the cursor round the square, and leaves in sight whatever is on it.
    fn frame(&mut self) {
        let (right, bottom) = (self.area.width - 1, self.area.height - 1);
        let palette = self.skin.palette;
        let ink = match self.cell(0, 0).bg {
            background if [palette.blocked, palette.pinned].contains(&background) => palette.here,
            background if palette.shadow.has(background) => palette.pointer_in_shadow,
            _ => palette.pointer,
        };
        let is_bare =
            |canvas: &mut Self, x, y| [" ", "░", "∙"].contains(&canvas.cell(x, y).symbol());
        for (x, y) in (0..=right).flat_map(|x| (0..=bottom).map(move |y| (x, y))) {
            let is_line_bare =
                (1..right).all(|x| is_bare(self, x, y) || self.cell(x, y).symbol() == "━");
            let glyph = match (x == 0, x == right, y == 0, y == bottom) {
                // On the smallest square, the figure is in the first cell.
                (true, _, true, true) if right == 1 && !is_bare(self, x, y) => continue,
                (true, _, true, true) => '[',
                (_, true, true, true) => ']',
                (true, _, true, _) => '┏',
                (_, true, true, _) => '┓',
                (true, _, _, true) => '┗',
                (_, true, _, true) => '┛',
                (true, ..) | (_, true, ..) => '┃',
                (.., true, false) | (.., false, true) if is_line_bare => '━',
                _ => continue,
            };
            self.cell(x, y).set_char(glyph).set_fg(ink).modifier.insert(Modifier::BOLD);
        }
    }

    fn fill(&mut self, glyph: char) {
        for cell in self.area.positions() {
            self.buffer[cell].set_char(glyph);
        }
    }

    fn put(&mut self, x: u16, y: u16, glyph: char) {
        self.cell(x, y).set_char(glyph);
    }

    fn cell(&mut self, x: u16, y: u16) -> &mut Cell {
        &mut self.buffer[(self.area.x + x, self.area.y + y)]
    }

    fn middle(&self) -> Position {
        Position::new((self.area.width - 1) / 2, (self.area.height - 1) / 2)
    }
}
