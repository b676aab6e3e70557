//! Shares the window out. The board gets the room first, and has the same place in every mode.
//!
//! ```text
//! ┌ header ────────────────────────────┐
//! │ board           panel              │   In a tall window, the panel is below the board.
//! │                                    │
//! │ caption                            │   Where the board needs the lines, the caption is
//! │ bar                                │   at the top of the panel.
//! └ footer ────────────────────────────┘
//! ```
//!
//! In Watch the caption is a sentence and the bar is the timeline. In the other modes the caption
//! is a counter, as wide as the board, and the bar is for messages.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect, Size};

use super::Skin;
use super::board::{Geometry, Sight};
use crate::app::Mode;

pub const SMALLEST: Size = Size::new(40, 12);
/// From this height Watch shows its figures, and from this width the solutions that it has found.
/// They go by the window and not by the panel, so that a larger window never shows less.
const ROOMY: Size = Size::new(116, 26);

/// The width that a line of pseudocode needs.
const PANEL_WIDTH: u16 = 33;
/// The columns that it may lose to the tallies of the rows.
const TALLIES: u16 = 2;
const NARROW_PANEL: u16 = 19;
const WIDEST_PANEL: u16 = 110;
/// A window that is narrower than this spares only a narrow panel.
const WIDE_WINDOW: u16 = 70;
/// The least height of a panel that holds more than its counters.
const PANEL_HEIGHT: u16 = 14;
/// The most columns between the board and the panel beside it.
const WIDEST_GAP: u16 = 4;

/// The width of a square that has room for a crown.
const CROWNED_SQUARE: usize = 4;
const LONGEST_SENTENCE: u16 = 95;
/// The most lines of a counter at the top of the panel, with its list of columns.
const TALLEST_COUNTER: u16 = 5;
const NARROWEST_CAPTION: u16 = 8;
const RACE_BARS: u16 = 2;
const INSET: Margin = Margin::new(1, 0);

/// What a mode needs round its board.
#[derive(Clone, Copy)]
pub struct Needs {
    pub mode: Mode,
    /// Whether each row has a number to its right, and each column one below it.
    pub row_tallies: bool,
    pub column_tallies: bool,
}

/// The area of each part of the screen. A part that is not shown has an empty one.
#[derive(Default)]
pub struct ScreenLayout {
    pub header: Rect,
    /// `None` where the panel has all the room.
    pub board: Option<Geometry>,
    pub panel: Rect,
    pub caption: Rect,
    pub bar: Rect,
    pub footer: Rect,
    pub is_tall: bool,
    pub is_wide: bool,
}

impl ScreenLayout {
    pub fn fits(window: Rect) -> bool {
        window.width >= SMALLEST.width && window.height >= SMALLEST.height
    }

    /// The panel has all the room between the header and the bar, and there is no caption.
    pub fn without_board(window: Rect) -> Self {
        let heights = [Length(1), Fill(1), Length(1), Length(1)];
        let [header, panel, bar, footer] = Layout::vertical(heights).areas(window.inner(INSET));
        let (is_tall, is_wide) = (window.height >= ROOMY.height, window.width >= ROOMY.width);
        Self { header, panel, bar, footer, is_tall, is_wide, ..Self::default() }
    }

    /// The two boards of a race share the panel, and each has a line of the bar.
    pub fn for_race(window: Rect) -> Self {
        let layout = Self::without_board(window);
        let gap = Length(layout.is_tall.into());
        let heights = [Fill(1), Length(RACE_BARS), gap, Length(2)];
        let [panel, bar, _, caption] =
            Layout::vertical(heights).areas(layout.panel.union(layout.bar));
        Self { panel, bar, caption, ..layout }
    }

    /// A race with no header and no sentence.
    pub fn for_full_race(window: Rect) -> Self {
        let heights = [Fill(1), Length(RACE_BARS), Length(1)];
        let [panel, bar, footer] = Layout::vertical(heights).areas(window.inner(INSET));
        Self { panel, bar, footer, ..Self::default() }
    }

    /// The board alone. The caption has what is left beside it or below it, which may be nothing.
    pub fn full(window: Rect, sight: Sight, skin: Skin) -> Self {
        // The columns are numbered only if a line is left over for that.
        let mut board = Geometry::fit(sight, Size::new(window.width, window.height + 1), skin);
        board.area.x = ((window.width - board.area.width) / 2).max(board.gutter);
        board.area.y = (window.height - board.area.height).div_ceil(2);
        let squares = board.area;
        let beside_x = (squares.right() + board.gutter).min(window.width);
        let beside = Rect::new(beside_x, squares.y, window.width - beside_x, squares.height);
        let below =
            Rect::new(squares.x, squares.bottom(), squares.width, window.height - squares.bottom());
        let caption = if beside.width >= NARROWEST_CAPTION { beside } else { below };
        Self { board: Some(board), caption, ..Self::default() }
    }

    pub fn new(window: Rect, sight: Sight, needs: Needs, skin: Skin) -> Self {
        let bare = Self::without_board(window);
        let body = bare.panel;
        let least_panel = match window.width {
            ..WIDE_WINDOW => NARROW_PANEL,
            _ if bare.is_wide => body.width * 2 / 5,
            _ => PANEL_WIDTH,
        };
        let tally_lines = u16::from(needs.column_tallies);
        let fit = |width, lines| Geometry::fit(sight, Size::new(width, lines - tally_lines), skin);
        let sentence = LONGEST_SENTENCE.div_ceil(body.width);

        // If the squares are small, the board takes the lines of the sentence to make them larger.
        let [usual, tight] = [body.height - sentence, body.height]
            .map(|lines| fit(body.width - least_panel - 1, lines));
        let is_tight = usual.square_width() < tight.square_width().min(CROWNED_SQUARE);
        let beside = if is_tight { tight } else { usual };
        // A board above the panel has a blank line over it, and its counter and another under it.
        let lines_above = body.height.saturating_sub(PANEL_HEIGHT + sentence + 3);
        let above = (lines_above >= SMALLEST.height).then(|| fit(body.width - 2, lines_above));
        let (board, panel) = match above {
            Some(above) if above.area.width > beside.area.width => stacked(above, body),
            _ => side_by_side(beside, least_panel, sentence, body),
        };
        let mut layout = Self { board: Some(board), panel, ..bare };
        // A panel of text is set off from the board if there is room. Thumbnails need no gap.
        let clearance = match needs.mode {
            _ if needs.row_tallies && !board.is_overview() => board.gutter + 1,
            Mode::Watch | Mode::Play if panel.width > PANEL_WIDTH + 1 => 2,
            _ => 0,
        };
        if panel.y < board.area.bottom() {
            let left = panel.x.max(board.area.right() + clearance);
            layout.panel = Rect { x: left, width: panel.right() - left, ..panel };
        }
        let listed = if needs.mode == Mode::Browse { sight.size as u16 } else { 1 };
        layout.place_caption(
            board.area,
            tally_lines,
            (needs.mode == Mode::Watch).then_some(sentence),
            listed,
        );
        layout
    }

    /// Gives the caption its lines. `sentence` is how many it needs under the board, if it is one. A counter
    /// has the columns of `listed` queens instead.
    fn place_caption(&mut self, board: Rect, tally_lines: u16, sentence: Option<u16>, listed: u16) {
        let is_stacked = self.panel.y >= board.bottom();
        let bottom = if is_stacked && sentence.is_none() { self.panel.y } else { self.bar.y };
        let spare = bottom - board.bottom() - tally_lines;
        match sentence {
            Some(lines) if spare >= lines => {
                // A blank line sets it off from the timeline, if one is left above it too.
                let lines = if spare >= 3 { lines.max(2) } else { lines };
                self.caption = Rect { y: bottom - lines, height: lines, ..self.bar };
                self.panel.height -= lines;
            }
            None if spare > 0 => {
                let gap = u16::from(spare >= 3);
                self.caption = Rect { y: board.bottom() + gap, height: spare - gap, ..board };
            }
            _ => {
                // Every text gets the lines of the longest, so that nothing below it jumps about.
                let lines = Length(match sentence {
                    Some(_) => LONGEST_SENTENCE.div_ceil(self.panel.width),
                    // A column takes two digits and a space.
                    None => (1 + (3 * listed).div_ceil(self.panel.width)).min(TALLEST_COUNTER),
                });
                [self.caption, self.panel] = Layout::vertical([lines, Fill(1)]).areas(self.panel);
            }
        }
    }

    /// The room for what is shown instead of a board: its own, its numbers' line, and any below it.
    pub fn in_place_of(&self, board: Geometry) -> Rect {
        let (top, bottom) = (board.area.y.saturating_sub(1), board.area.bottom());
        let is_beside_panel = self.panel.y < bottom;
        let bottom = if is_beside_panel { bottom.max(self.panel.bottom()) } else { bottom };
        Rect { y: top, height: bottom - top, ..board.area }
    }

    /// Whether the panel has no room for a page of the lesson.
    pub fn is_cramped(&self) -> bool {
        self.panel.width < PANEL_WIDTH - TALLIES || self.panel.height < PANEL_HEIGHT
    }
}

/// The board in its place, and the panel to its right.
fn side_by_side(board: Geometry, least_panel: u16, sentence: u16, body: Rect) -> (Geometry, Rect) {
    let Size { width, height } = board.outer();
    // A blank line below the board is worth more than one above it.
    let top = body.y + u16::from(body.height >= height + sentence + 2);
    let gap = ((body.width - width - least_panel) / 2).clamp(1, WIDEST_GAP);
    let panel_width = (body.width - width - gap).min(WIDEST_PANEL);
    let left = body.x + (body.width - width - gap - panel_width) / 2;
    let panel = Rect::new(left + width + gap, top, panel_width, body.bottom() - top);
    (board.moved_to(Position::new(left, top)), panel)
}

/// The board in its place, and the panel below it.
fn stacked(board: Geometry, body: Rect) -> (Geometry, Rect) {
    let Size { width, height } = board.outer();
    let [_, lines, _, panel] =
        Layout::vertical([Length(1), Length(height), Length(2), Fill(1)]).areas(body);
    (board.moved_to(Position::new(body.x + (body.width - width) / 2, lines.y)), panel)
}
