//! Thumbnails of solutions, each over its number.
//!
//! They are dark and quiet, and the one that is on the board is lit like the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Widget};

use super::palette::{Chequer, strong};
use super::stack::Stack;
use super::{Drawn, Skin, pixels};
use crate::app::{Action, Room, Run, Tiling, WatchAction};
use crate::board::{Placement, Square, Symmetry};
use crate::explore::Goal;
use crate::text::commas;

/// Follows the number of a solution that a half turn leaves the same.
pub const SYMMETRIC: char = '↻';
/// Thumbnails are spread over the room that there is, up to this many columns apart.
const WIDEST_GAP: usize = 4;

pub struct Thumbnail<'a> {
    pub solution: &'a Placement,
    pub number: String,
    pub is_current: bool,
    /// What a click on it does.
    pub action: Action,
}

pub struct Gallery<'a> {
    /// Row by row. One that has not been found yet leaves its place empty.
    pub thumbnails: &'a [Option<Thumbnail<'a>>],
    pub tiling: Tiling,
    pub skin: Skin,
    pub drawn: &'a mut Drawn,
}

impl Gallery<'_> {
    /// The part of an area that a tiling takes, from the area's top left.
    pub fn extent(tiling: Tiling, area: Rect) -> Rect {
        let (pitch, tile) = (pitch(tiling, area), tiling.tile);
        let width = pitch.width * (tiling.across - 1) + tile.width;
        let height = pitch.height * (tiling.down - 1) + tile.height + 1;
        Rect { width: width as u16, height: height as u16, ..area }
    }
}

impl Widget for Gallery<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { thumbnails, tiling, skin, drawn } = self;
        let pitch = pitch(tiling, area);
        for (index, thumbnail) in thumbnails.iter().enumerate() {
            let Some(thumbnail) = thumbnail else { continue };
            let x = area.x + (index % tiling.across * pitch.width) as u16;
            let y = area.y + (index / tiling.across * pitch.height) as u16;
            let board = Rect::new(x, y, tiling.tile.width as u16, tiling.tile.height as u16);
            let below = Rect { y: board.bottom(), height: 1, ..board };
            render_board(thumbnail, tiling.scale, skin, board, buffer);
            if !skin.has_shades() {
                // The board has no background that stands out, so lines show where it ends.
                let sides = board.outer(Margin::new(1, 0));
                Block::new().borders(Borders::LEFT | Borders::RIGHT).render(sides, buffer);
            }
            label(thumbnail, below.width.into(), skin).centered().render(below, buffer);
            drawn.add(board.union(below), thumbnail.action);
        }
    }
}

/// The cells from one thumbnail to the next.
fn pitch(Tiling { tile, across, .. }: Tiling, area: Rect) -> Room {
    let spare_columns = usize::from(area.width).saturating_sub(across * tile.width);
    let gap = (spare_columns / (across - 1).max(1)).min(WIDEST_GAP);
    Room { width: tile.width + gap, height: tile.height + Tiling::LINES_BETWEEN }
}

fn render_board(
    &Thumbnail { solution, is_current, .. }: &Thumbnail,
    scale: usize,
    skin: Skin,
    area: Rect,
    buffer: &mut Buffer,
) {
    let palette = skin.palette;
    let (squares, queen) = match is_current {
        true => (palette.lit, palette.queen),
        false if skin.has_shades() => (palette.night, palette.star),
        // With only eight colours a chequer would be glaring, so the ground is plain.
        false => (Chequer { light: palette.night.dark, ..palette.night }, palette.star),
    };
    let has_queen = |square: Square| square.row < solution.size() && solution.has_queen(square);
    if skin.has_pixels() {
        let colour = |square| if has_queen(square) { queen } else { squares.at(square) };
        let pixel =
            |x, y| (y / scale < solution.size()).then(|| colour(Square::new(y / scale, x / scale)));
        return pixels::paint(area, squares, buffer, pixel);
    }
    let [upper, lower] = if skin.unicode { ['▀', '▄'] } else { ['"', 'o'] };
    let is_reversed = is_current && !skin.has_colour();
    let style = Style::new().fg(queen).add_modifier(if is_reversed {
        Modifier::REVERSED
    } else {
        Modifier::empty()
    });
    for cell @ Position { x, y } in area.positions() {
        let (x, y) = (usize::from(x - area.x), usize::from(y - area.y));
        let square = Square::new(2 * y / scale, x / scale);
        let glyph = match scale {
            // A cell is two squares, one above the other.
            1 if has_queen(square) => upper,
            1 if has_queen(Square::new(square.row + 1, x)) => lower,
            1 => ' ',
            _ if x % scale == 0 && has_queen(square) => '♛',
            _ => ' ',
        };
        let background = if scale == 1 { squares.light } else { squares.at(square) };
        buffer[cell].set_char(glyph).set_style(style.bg(background));
    }
}

fn label(thumbnail: &Thumbnail, width: usize, skin: Skin) -> Line<'static> {
    let mut text = thumbnail.number.clone();
    if thumbnail.solution.is_fixed_by(Symmetry::HalfTurn) && text.len() + 2 <= width {
        text = format!("{text} {SYMMETRIC}");
    }
    Line::styled(
        text,
        if thumbnail.is_current { skin.palette.accent() } else { skin.palette.muted() },
    )
}

/// The latest solutions that a search has found.
pub struct FoundPanel<'a> {
    pub run: &'a Run,
    pub skin: Skin,
    pub drawn: &'a mut Drawn,
}

impl FoundPanel<'_> {
    /// How a run's solutions are laid out under the heading. `None` if it has none, or none fits.
    pub fn tiling(run: &Run, area: Rect) -> Option<Tiling> {
        let room = Room::new(area.width, area.height.saturating_sub(1));
        let (_, solution) = run.found().first()?;
        Tiling::fit(solution.size(), run.found().len() as u128, room)
    }
}

impl Widget for FoundPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { run, skin, drawn } = self;
        let Some(tiling) = Self::tiling(run, area) else { return };
        let latest = &run.found()[run.found().len().saturating_sub(tiling.capacity())..];
        let on_board = run.stepper().solution();
        let thumbnails = Vec::from_iter(latest.iter().map(|(number, solution)| {
            let action = Action::Watch(WatchAction::GoTo(Goal::Solution(*number)));
            Some(Thumbnail {
                solution,
                number: commas(number),
                is_current: on_board.as_ref() == Some(solution),
                action,
            })
        }));
        let is_all = latest.len() as u128 == run.navigator().solutions_found();
        let mut stack = Stack::new(area, buffer, skin.palette);
        stack.line(Line::from(Span::styled(if is_all { "Found" } else { "Latest" }, strong())));
        Gallery { thumbnails: &thumbnails, tiling, skin, drawn }.render(stack.area(), buffer);
    }
}
