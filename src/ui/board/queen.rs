//! A queen on a board of squares: where she is on her way, and her crown at each size of square.
//!
//! Crowns are an odd number of cells wide, as squares are, so that each has a middle point. They
//! leave the sides of their squares free for the cursor and for a tag.

use std::f64::consts::PI;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::Modifier;

use super::Board;
use super::look::{Figure, Look};
use super::scene::{Mark, Role};
use crate::board::{Axis, Square};
use crate::ui::{Skin, Sprite};

/// A withdrawn queen is lifted by this share of a square, and at most by a line.
const LIFT: f64 = 0.35;
/// She turns into a ghost half way through the motion.
const FADED: f64 = 0.5;

/// A queen as she is drawn at one moment.
pub struct Queen {
    square: Square,
    /// The cells of her square, and what they look like under her.
    area: Rect,
    pub ground: Look,
    look: Look,
    /// How far she still is from her square, in cells to the right and lines down.
    shift: (f64, f64),
}

impl Queen {
    pub fn on_her_way(board: &Board, square: Square, role: Role, area: Rect) -> Self {
        let look_of = |role| Look::of(square, Some(Mark::Queen(role)), board.scene, board.skin);
        let progress = board.slide.map_or(1.0, |slide| slide.progress);
        // She sets off fast and slows down, so that the first frame already shows where she is going.
        let squares = distance_to_go(board, square) * (1.0 - progress).powi(2);
        let mut shift = match board.scene.fills {
            Some(Axis::Columns) => (0.0, squares * f64::from(area.height)),
            _ => (squares * f64::from(area.width), 0.0),
        };
        if role == Role::Withdrawn && progress < 1.0 {
            shift.1 -= (PI * progress).sin() * (LIFT * f64::from(area.height)).min(1.0);
        }
        let has_arrived = in_cells(shift) == (0, 0);
        // A solution lights up from the top down.
        let is_lit = square.row as f64 <= progress * board.scene.size as f64;
        let look = look_of(match role {
            Role::JustPlaced | Role::Solved if !has_arrived => Role::Plain,
            Role::Solved if !is_lit => Role::Plain,
            Role::Withdrawn if progress < FADED => Role::Plain,
            _ => role,
        });
        // The square changes colour only when the queen arrives, unless it is on a line of attack.
        let is_coloured =
            has_arrived || matches!(role, Role::TurnedAway | Role::Travelling | Role::Pinned);
        let ground = if is_coloured { look } else { look_of(Role::Plain) };
        Self { square, area, ground, look, shift }
    }

    /// Draws her over whatever is there. Returns her sprite, if her square has room for a picture.
    pub fn draw(
        &self,
        &Board { scene, geometry, skin, .. }: &Board,
        buffer: &mut Buffer,
    ) -> Option<Sprite> {
        let Self { area, look, shift, .. } = *self;
        let is_crowded = look.tag.is_some() || scene.cursor == Some(self.square);
        let is_ghost = look.figure == Figure::Ghost;
        let glyphs = if is_ghost {
            ghost(area.as_size(), is_crowded, skin)
        } else {
            crown(area.as_size(), is_crowded, skin)
        };
        let (right, down) = in_cells(shift);
        let left = area.x + (area.width - glyphs[0].chars().count() as u16) / 2;
        let top = area.y + (area.height - glyphs.len() as u16) / 2;

        let cells = if is_crowded { area.inner(Margin::new(1, 0)) } else { area };
        let mut sprite =
            Sprite { cells, shift, board: geometry.area, colour: look.ink, glyphs: Vec::new() };
        for (y, line) in (top..).zip(glyphs) {
            for (x, glyph) in (left..).zip(line.chars()).filter(|&(_, glyph)| glyph != ' ') {
                let at = Position::new(x.wrapping_add_signed(right), y.wrapping_add_signed(down));
                if !geometry.area.contains(at) {
                    continue;
                }
                let cell = &mut buffer[at];
                if is_ghost && (right, down) != (0, 0) {
                    sprite.colour = skin.palette.ghost_on(cell.bg);
                }
                cell.set_char(glyph).set_fg(sprite.colour);
                cell.modifier.set(Modifier::UNDERLINED, glyphs == LOW_CROWN);
                sprite.glyphs.push(at);
            }
        }
        if let Some(tag) = look.tag.filter(|_| (right, down) == (0, 0)) {
            buffer[(area.right() - 1, area.bottom() - 1)].set_char(tag);
        }
        (cells.width > 1).then_some(sprite)
    }
}

/// How many squares along her line a queen was from this one, when the motion began.
fn distance_to_go(board: &Board, square: Square) -> f64 {
    let Some(slide) = board.slide.filter(|slide| !slide.from.contains(&square)) else { return 0.0 };
    let axis = board.scene.fills.unwrap_or(Axis::Rows);
    let start =
        match slide.from.iter().rfind(|&&other| axis.index_of(other) == axis.index_of(square)) {
            Some(&other) => axis.along(other) as f64,
            // The next queen of a search comes in over the edge of the board.
            None if board.scene.fills.is_some() => -1.0,
            None => return 0.0,
        };
    start - axis.along(square) as f64
}

/// A shift in whole cells.
fn in_cells((right, down): (f64, f64)) -> (i16, i16) {
    (right.round() as i16, down.round() as i16)
}

type Glyphs = &'static [&'static str];

#[rustfmt::skip]
const CROWNS: &[Glyphs] = &[
    &["♛"],

    &["◣▲◢",
      "▀▀▀"],

    &["● ● ●",
      "▙▟█▙▟",
      "▀▀▀▀▀"],

    &["●  ●  ●",
      "▙ ▗█▖ ▟",
      "▜█████▛",
      "▝▀▀▀▀▀▘"],

    &["●   ●   ●",
      "▙  ▗█▖  ▟",
      "▐█▄███▄█▌",
      " ███████ ",
      " ▀▀▀▀▀▀▀ "],

    &["      ●      ",
      "●    ▗█▖    ●",
      "▙▖  ▗███▖  ▗▟",
      "▐█▙▗█████▖▟█▌",
      " ███████████ ",
      " ▝▀▀▀▀▀▀▀▀▀▘ ",
      " ▝▀▀▀▀▀▀▀▀▀▘ "],

    &["       ▄█▄       ",
      "▗▄▖    ▝█▘    ▗▄▖",
      "▝█▘    ▟█▙    ▝█▘",
      " █▙   ▟███▙   ▟█ ",
      " ▐██▖▟█████▙▗██▌ ",
      "  █████████████  ",
      "  ▐███████████▌  ",
      "  ▗▄▄▄▄▄▄▄▄▄▄▄▖  ",
      "  ▝▀▀▀▀▀▀▀▀▀▀▀▘  "],
];

/// For the one square of an even width that has two lines.
#[rustfmt::skip]
const EVEN_CROWN: Glyphs = &[
    "◣◢◣◢",
    "▝▀▀▘",
];

/// For a square of one line, where the chess glyph looks lost. It is underlined, to give it a band.
const LOW_CROWN: Glyphs = &["◣▲◢"];

#[rustfmt::skip]
const ASCII_CROWNS: &[Glyphs] = &[
    &["Q"],

    &[r"\|/",
      r"[Q]"],

    &[r"o o o",
      r"\\Q//",
      r"[___]"],

    &[r"o  o  o",
      r"|\/ \/|",
      r"|  Q  |",
      r"[_____]"],
];

/// The largest crown that fits a square. A `crowded` square also has the cursor or a tag.
fn crown(square: Size, is_crowded: bool, skin: Skin) -> Glyphs {
    match (square.width, square.height) {
        (3.., 1) if skin.has_pixels() && !is_crowded => LOW_CROWN,
        (4, 2) if skin.unicode => EVEN_CROWN,
        (_, lines) => {
            let crowns = if skin.unicode { CROWNS } else { ASCII_CROWNS };
            crowns.iter().rfind(|crown| crown.len() <= lines.into()).unwrap_or(&crowns[0])
        }
    }
}

/// A ghost is a crown in a fainter colour. Where there is none, or it would not show on one small
/// glyph, she is an outline.
fn ghost(square: Size, is_crowded: bool, skin: Skin) -> Glyphs {
    let crown = crown(square, is_crowded, skin);
    if skin.has_shades() && crown[0].chars().count() > 1 { crown } else { &["♕"] }
}
