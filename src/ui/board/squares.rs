//! A board whose squares each have cells of their own.
//!
//! The squares are drawn first and the queens over them, since a queen may be between two squares.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Modifier, Style};

use super::look::{Figure, Look};
use super::scene::{Mark, Role};
use super::{Board, crown};
use crate::board::{Axis, Square};
use crate::text::abbreviated;
use crate::ui::Skin;

/// The largest number that the overlay shows on a narrow square.
const LARGEST_DIGIT: u64 = 9;
/// A withdrawn queen is lifted off her square for this part of the motion, and fades half way.
const LIFTED: std::ops::Range<f64> = 0.1..0.8;
const FADED: f64 = 0.5;

/// A queen as she is drawn at one moment.
struct Queen {
    role: Role,
    /// How far she still is from her square, in cells to the right and lines down.
    shift: (i32, i32),
}

pub fn render(board: &Board, size: Size, buffer: &mut Buffer) {
    let Board { scene, geometry, skin, .. } = *board;
    let most = scene.overlay.and_then(|counts| counts.iter().copied().max()).unwrap_or(0);
    let mut queens = Vec::new();
    for square in Square::all(geometry.span).map(|offset| geometry.square_at_offset(offset)) {
        let Some(area) = geometry.cells_of(square) else { continue };
        let mark = scene.mark_at(square);
        let mut look = Look::of(square, mark, scene, skin);
        if let Some(Mark::Queen(role)) = mark {
            let queen = in_motion(board, square, role, size);
            let own = Look::of(square, Some(Mark::Queen(queen.role)), scene, skin);
            // Her square takes its colour when she arrives, but a line of attack is lit at once.
            let has_arrived = queen.shift == (0, 0) || role == Role::TurnedAway;
            look = if has_arrived {
                own
            } else {
                Look {
                    figure: Figure::Empty,
                    ..Look::of(square, Some(Mark::Queen(Role::Plain)), scene, skin)
                }
            };
            queens.push((area, queen, own));
        }
        let is_open =
            matches!(mark, None | Some(Mark::Queen(Role::Plain))) && look.figure != Figure::Block;
        let mut count = scene.overlay.map(|counts| counts[square.index(scene.size)]);
        // Play shows the attacks, and the squares of the player's queens are in every solution.
        count = count.filter(|_| is_open && !scene.is_attacked(square));
        if let Some(count) = count {
            look = Look::in_overlay(square, count, most, skin);
            if geometry.scales_down(most) {
                look.figure = Figure::Number((count * LARGEST_DIGIT).div_ceil(most));
            }
        }
        let mut canvas = Canvas { area, buffer, skin };
        canvas.draw(look, square);
        if count.is_some() && mark.is_some() {
            // A crown would hide the number, so this queen is a small one beside it.
            queens.pop();
            canvas.put(canvas.middle().x, size.height - 1, '♛');
        }
    }
    for (area, queen, look) in queens {
        draw_queen(board, area, &queen, look, buffer);
    }
    if let Some(area) = scene.cursor.and_then(|cursor| geometry.cells_of(cursor)) {
        Canvas { area, buffer, skin }.frame();
    }
}

/// Where a queen is on her way to a square, and what she looks like there.
fn in_motion(board: &Board, square: Square, role: Role, size: Size) -> Queen {
    let Some(slide) = board.slide else { return Queen { role, shift: (0, 0) } };
    let axis = board.scene.fills.unwrap_or(Axis::Rows);
    let is_on_her_line = |other: &&Square| axis.index_of(**other) == axis.index_of(square);
    let start = match slide.from.iter().rfind(is_on_her_line) {
        _ if slide.from.contains(&square) => axis.along(square) as f64,
        Some(&other) => axis.along(other) as f64,
        // The next queen of a search comes in over the edge of the board.
        None if board.scene.fills.is_some() => -1.0,
        None => axis.along(square) as f64,
    };
    // She sets off fast and slows down, so that the first frame already shows where she is going.
    let squares = (start - axis.along(square) as f64) * (1.0 - slide.progress).powi(2);
    let cells = |per_square: u16| (squares * f64::from(per_square)).round() as i32;
    let shift = if axis == Axis::Rows { (cells(size.width), 0) } else { (0, cells(size.height)) };

    let is_lit_yet = square.row as f64 <= slide.progress * board.scene.size as f64;
    match role {
        Role::JustPlaced if shift != (0, 0) => Queen { role: Role::Plain, shift },
        // A solution lights up from the top down.
        Role::Solved if !is_lit_yet || shift != (0, 0) => Queen { role: Role::Plain, shift },
        Role::Withdrawn => {
            let lift = i32::from(size.height > 1 && LIFTED.contains(&slide.progress));
            let role = if slide.progress < FADED { Role::Plain } else { role };
            Queen { role, shift: (shift.0, shift.1 - lift) }
        }
        _ => Queen { role, shift },
    }
}

/// Draws a queen over whatever is there. `area` is her own square.
fn draw_queen(
    &Board { scene, geometry, skin, .. }: &Board,
    area: Rect,
    queen: &Queen,
    look: Look,
    buffer: &mut Buffer,
) {
    let is_crowded = look.tag.is_some()
        || scene.cursor.and_then(|cursor| geometry.cells_of(cursor)) == Some(area);
    let is_ghost = look.figure == Figure::Ghost;
    let sprite = if is_ghost {
        crown::ghost(area.as_size(), is_crowded, skin)
    } else {
        crown::crown(area.as_size(), is_crowded, skin)
    };
    let left =
        i32::from(area.x + (area.width - sprite[0].chars().count() as u16) / 2) + queen.shift.0;
    let top = i32::from(area.y + (area.height - sprite.len() as u16) / 2) + queen.shift.1;
    for (y, line) in (top..).zip(sprite) {
        for (x, glyph) in (left..).zip(line.chars()).filter(|&(_, glyph)| glyph != ' ') {
            let (Ok(x), Ok(y)) = (u16::try_from(x), u16::try_from(y)) else { continue };
            if geometry.area.contains(Position::new(x, y)) {
                let cell = &mut buffer[(x, y)];
                let is_passing = is_ghost && queen.shift != (0, 0);
                let ink = if is_passing { skin.palette.ghost_on(cell.bg) } else { look.ink };
                cell.set_char(glyph).set_fg(ink);
                cell.modifier.set(Modifier::UNDERLINED, sprite == crown::LOW_CROWN);
            }
        }
    }
    if let Some(tag) = look.tag.filter(|_| queen.shift == (0, 0)) {
        Canvas { area, buffer, skin }.put(area.width - 1, area.height - 1, tag);
    }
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
            background if background == palette.given => palette.here,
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
