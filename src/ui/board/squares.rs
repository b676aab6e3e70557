//! A board whose squares are each at least two cells wide.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use super::scene::{Mark, Role};
use super::{Geometry, Scene, sprites};
use crate::board::{Line, Square};
use crate::ui::Screen;
use crate::ui::palette::Palette;

/// How a square looks at any size.
struct Look {
    background: Color,
    foreground: Color,
    figure: Figure,
    /// Tells apart, without colour, queens that differ in nothing else.
    tag: Option<char>,
}

enum Figure {
    Empty,
    Queen,
    /// A queen that is no longer there.
    Ghost,
    Glyph(char),
    /// A character in every cell.
    Fill(char),
    Stroke(Line),
    Cross,
    Number(u64),
}

impl Look {
    fn of(mark: Mark, dark: usize, palette: &Palette) -> Self {
        let square = palette.squares[dark];
        let (background, foreground, figure, tag) = match mark {
            Mark::Queen(Role::Plain) => (square, palette.queen, Figure::Queen, None),
            Mark::Queen(Role::Pinned) => (square, palette.pinned, Figure::Queen, Some('=')),
            Mark::Queen(Role::JustPlaced) => {
                (palette.placed, palette.queen, Figure::Queen, Some('+'))
            }
            Mark::Queen(Role::Attacking) => {
                (palette.ray[dark], palette.attacker, Figure::Queen, Some('!'))
            }
            Mark::Queen(Role::Solved) => (palette.placed, palette.queen, Figure::Queen, None),
            Mark::Withdrawn => (palette.withdrawn, palette.ghost, Figure::Ghost, Some('-')),
            Mark::Rejected => (palette.rejected, palette.on_dark(), Figure::Cross, None),
            Mark::Ray(line) => (palette.ray[dark], palette.attacker, Figure::Stroke(line), None),
            Mark::Trail('─') => {
                (palette.lane[dark], palette.pinned, Figure::Stroke(Line::Row), None)
            }
            Mark::Trail(glyph) => (palette.lane[dark], palette.pinned, Figure::Glyph(glyph), None),
        };
        Self { background, foreground, figure, tag }
    }

    fn attacked(dark: usize, palette: &Palette) -> Self {
        Self {
            background: palette.attacked[dark],
            foreground: palette.faint,
            figure: Figure::Glyph('∙'),
            tag: None,
        }
    }

    fn blocked(palette: &Palette) -> Self {
        Self {
            background: palette.blocked,
            foreground: palette.attacked[1],
            figure: Figure::Fill('#'),
            tag: None,
        }
    }

    fn at(square: Square, scene: &Scene, palette: &Palette) -> Self {
        let dark = usize::from(square.is_dark());
        let plain =
            |background, figure| Self { background, foreground: palette.queen, figure, tag: None };
        match (
            scene.marks.get(&square),
            scene.numbers.map(|numbers| numbers[square.index(scene.size)]),
        ) {
            (Some(&mark), _) => Self::of(mark, dark, palette),
            _ if scene.is_blocked(square) => Self::blocked(palette),
            _ if scene.is_attacked(square) => Self::attacked(dark, palette),
            (_, Some(0)) => plain(palette.squares[dark], Figure::Number(0)),
            (_, Some(number)) => plain(palette.lane[dark], Figure::Number(number)),
            _ if scene.is_in_lane(square) => plain(palette.lane[dark], Figure::Glyph('◦')),
            _ => plain(palette.squares[dark], Figure::Empty),
        }
    }

    fn style(&self) -> Style {
        Style::new().fg(self.foreground).bg(self.background)
    }
}

pub fn render(
    screen: Screen,
    scene: &Scene,
    geometry: &Geometry,
    height: u16,
    buffer: &mut Buffer,
) {
    let palette = screen.palette;
    let scale = scene.numbers.and_then(|numbers| geometry.overlay_scale(numbers));
    for offset in Square::all(geometry.span) {
        let square =
            Square::new(geometry.origin.row + offset.row, geometry.origin.column + offset.column);
        let Some(corner) = geometry.cell_of(square) else { continue };
        let area = Rect::new(corner.x, corner.y, 2 * height, height);
        let mut look = Look::at(square, scene, palette);
        if let (Figure::Number(number), Some(most)) = (&mut look.figure, scale) {
            *number = (*number * 9).div_ceil(most);
        }
        let is_cursor = scene.has_cursor && scene.focus == Some(square);
        if is_cursor {
            look.background = palette.cursor;
        }
        // Without colour, a stipple makes the chequers, and without Unicode too, reverse video.
        let needs_shade = !palette.has_colour() && square.is_dark();
        let is_reversed = needs_shade && !screen.unicode;
        buffer.set_style(
            area,
            look.style().add_modifier(if is_reversed {
                Modifier::REVERSED
            } else {
                Modifier::empty()
            }),
        );
        let mut canvas = Canvas { area, buffer };
        if needs_shade
            && screen.unicode
            && matches!(look.figure, Figure::Empty | Figure::Glyph('∙'))
        {
            canvas.draw(&Figure::Fill('░'), screen);
        }
        canvas.draw(&look.figure, screen);
        // On the smallest squares a tag crowds the queen, and is spent only where colour cannot tell.
        if let Some(tag) = look.tag.filter(|&tag| height > 1 || !palette.has_colour() || tag == '!')
        {
            canvas.put(area.width - 1, height - 1, tag);
        }
        if is_cursor {
            canvas.frame();
        }
    }
}

/// The cells of one square.
struct Canvas<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
}

impl Canvas<'_> {
    fn put(&mut self, x: u16, y: u16, character: char) {
        self.buffer[(self.area.x + x, self.area.y + y)].set_char(character);
    }

    fn write(&mut self, y: u16, text: &str) {
        let left = (self.area.width - text.chars().count() as u16) / 2;
        (left..).zip(text.chars()).for_each(|(x, character)| self.put(x, y, character));
    }

    fn draw(&mut self, figure: &Figure, Screen { unicode, palette, .. }: Screen) {
        let Rect { width, height, .. } = self.area;
        let (centre, middle) = (height - 1, (height - 1) / 2);
        match *figure {
            Figure::Empty => {}
            Figure::Ghost if height == 1 || !palette.has_colour() => self.put(centre, middle, '♕'),
            Figure::Queen | Figure::Ghost => {
                let sprite = sprites::queen(height, unicode).unwrap_or(&["♛"]);
                ((height - sprite.len() as u16).div_ceil(2)..)
                    .zip(sprite)
                    .for_each(|(y, text)| self.write(y, text));
            }
            Figure::Glyph('╮') => {
                (0..centre).for_each(|x| self.put(x, middle, '─'));
                (middle..height)
                    .for_each(|y| self.put(centre, y, if y == middle { '╮' } else { '│' }));
            }
            Figure::Glyph(glyph) => self.put(centre, middle, glyph),
            Figure::Fill(glyph) => {
                (0..height).for_each(|y| self.write(y, &glyph.to_string().repeat(width.into())))
            }
            Figure::Stroke(Line::Row) => (0..width).for_each(|x| self.put(x, middle, '─')),
            Figure::Stroke(Line::Column) => (0..height).for_each(|y| self.put(centre, y, '│')),
            Figure::Stroke(Line::Diagonal) => (0..height).for_each(|y| self.put(2 * y, y, '╲')),
            Figure::Stroke(Line::Antidiagonal) => {
                (0..height).for_each(|y| self.put(width - 2 - 2 * y, y, '╱'))
            }
            Figure::Cross if height == 1 => self.put(0, 0, '✕'),
            Figure::Cross => {
                let side = (height - height / 4 * 2).max(2);
                for (step, y) in (0..side).zip((height - side) / 2..) {
                    let [left, right] =
                        [step, side - 1 - step].map(|x| height - side.div_ceil(2) + x);
                    self.put(left, y, '╲');
                    self.put(right, y, if left == right { '✕' } else { '╱' });
                }
            }
            Figure::Number(number) => {
                self.write(middle, &abbreviated(number, usize::from(width) - 1))
            }
        }
    }

    /// The cursor's brackets.
    fn frame(&mut self) {
        let Rect { width, height, .. } = self.area;
        if height == 1 {
            return self.put(1, 0, '<');
        }
        self.put(0, height - 1, '[');
        self.put(width - 1, height - 1, ']');
    }
}

/// A number in at most `width` cells, rounded down: `9999`, `12k`, `.3M`.
fn abbreviated(number: u64, width: usize) -> String {
    let units = [(1, ""), (1_000, "k"), (1_000_000, "M")].into_iter().flat_map(|(unit, suffix)| {
        let whole = (number >= unit || unit == 1).then(|| format!("{}{suffix}", number / unit));
        whole.or_else(|| (10 * number >= unit).then(|| format!(".{}{suffix}", 10 * number / unit)))
    });
    units.into_iter().find(|text| text.len() <= width).unwrap_or_else(|| "+".repeat(width))
}

/// A sample of each state that a square can be in, and its meaning.
pub fn legend(palette: &Palette) -> Vec<(Span<'static>, &'static str)> {
    let of = |mark| Look::of(mark, 0, palette);
    let samples = [
        (of(Mark::Queen(Role::JustPlaced)), '♛', "just placed"),
        (of(Mark::Queen(Role::Attacking)), '♛', "attacking"),
        (of(Mark::Rejected), '✕', "rejected"),
        (of(Mark::Withdrawn), '♕', "withdrawn"),
        (Look::attacked(0, palette), '∙', "attacked"),
        (of(Mark::Queen(Role::Pinned)), '♛', "pinned"),
        (Look::blocked(palette), '#', "blocked"),
    ];
    let swatch = |look: &Look, glyph| {
        Span::styled(format!(" {glyph}{}", look.tag.unwrap_or(' ')), look.style())
    };
    samples.iter().map(|(look, glyph, meaning)| (swatch(look, glyph), *meaning)).collect()
}
