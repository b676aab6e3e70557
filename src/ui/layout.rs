//! Shares the window out between the bars, the board and the panel.

use ratatui::layout::{Constraint, Rect, Size};

use super::Screen;
use super::board::Geometry;
use crate::app::{Mode, Overlay};

pub const SMALLEST: Size = Size::new(40, 12);
/// The width that a line of pseudocode needs.
pub const PANEL_WIDTH: u16 = 34;
/// From this width a panel has two columns, and room for everything at once.
pub const WIDE_PANEL: u16 = 2 * PANEL_WIDTH + 4;
const NARROW_PANEL: u16 = 19;
const WIDEST_PANEL: u16 = 106;
const PANEL_HEIGHT: u16 = 20;

pub struct Layout {
    pub header: Rect,
    /// `None` where the panel needs all the room.
    pub board: Option<Geometry>,
    pub panel: Rect,
    pub status: Rect,
    pub footer: Rect,
}

impl Layout {
    /// `None` in a window that is too small.
    pub fn new(screen: Screen, window: Rect) -> Option<Self> {
        if window.width < SMALLEST.width || window.height < SMALLEST.height {
            return None;
        }
        let line = Constraint::Length(1);
        let [header, body, status, footer] =
            ratatui::layout::Layout::vertical([line, Constraint::Fill(1), line, line])
                .areas(window);
        let (board, panel) = board_and_panel(screen, body);

        let app = screen.app;
        let is_cramped = is_cramped(panel);
        let covers_board = match app.mode {
            _ if matches!(app.overlay, Some(Overlay::Help { .. })) => true,
            Mode::Browse => {
                is_cramped && app.browse.family_panel.is_toggled && app.browse.has_family()
            }
            Mode::Watch => is_cramped && app.watch.page.is_some(),
            Mode::Play => false,
        };
        let whole = Rect { x: body.x + 1, width: body.width - 2, ..body };
        let (board, panel) = if covers_board { (None, whole) } else { (Some(board), panel) };
        Some(Self { header, board, panel, status, footer })
    }
}

/// Whether a panel has no room for a family or a lesson below its counters.
pub fn is_cramped(panel: Rect) -> bool {
    panel.width < PANEL_WIDTH || panel.height < 14
}

/// Side by side, unless one above the other gives a larger board.
fn board_and_panel(screen: Screen, body: Rect) -> (Geometry, Rect) {
    let least_panel = if body.width >= 72 { PANEL_WIDTH } else { NARROW_PANEL };
    let beside = Geometry::fit(screen, Size::new(body.width - least_panel - 3, body.height));
    let height_above = body.height.saturating_sub(PANEL_HEIGHT - 6);
    let above = (height_above >= SMALLEST.height)
        .then(|| Geometry::fit(screen, Size::new(body.width - 2, height_above)));

    if let Some(board) = above.filter(|above| above.outer().width > beside.outer().width) {
        let Size { width, height } = board.outer();
        let panel =
            Rect::new(body.x + 2, body.y + height + 2, body.width - 4, body.height - height - 2);
        return (board.moved_to(body.x + (body.width - width) / 2, body.y + 1), panel);
    }

    let Size { width, height } = beside.outer();
    let spare = body.width - width;
    let gap = ((spare - least_panel) / 2).clamp(2, 4);
    let margin = (spare - least_panel - gap).min(2);
    let panel_width = (spare - gap - margin).min(WIDEST_PANEL);
    // A right margin, if one can be spared.
    let panel_width = panel_width - u16::from(panel_width > least_panel);
    let left = body.x + margin.max((spare - gap - panel_width) / 2);
    let wanted_height = if panel_width >= WIDE_PANEL { 2 * PANEL_HEIGHT } else { PANEL_HEIGHT };
    let top = body.y + (body.height - height.max(wanted_height).min(body.height)).div_ceil(2);
    // The panel's first line is level with the top squares, not with the numbers above them.
    let panel_top = top + u16::from(body.height > SMALLEST.height);
    (
        beside.moved_to(left, top),
        Rect::new(left + width + gap, panel_top, panel_width, body.bottom() - panel_top),
    )
}
