//! Draws square pixels with half-block characters, one above the other in each cell.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::palette::Chequer;

/// Fills an area with square pixels, two to a cell. `None` lets the terminal's background show.
///
/// In many fonts a half-block does not quite fill its half, and the cell's background shows as a
/// hairline. So of two pixels, one of the `ground` is made the background.
pub fn paint(
    area: Rect,
    ground: Chequer,
    buffer: &mut Buffer,
    pixel: impl Fn(usize, usize) -> Option<Color>,
) {
    for cell in area.positions() {
        let (x, y) = (usize::from(cell.x - area.x), 2 * usize::from(cell.y - area.y));
        let (symbol, foreground, background) = match (pixel(x, y), pixel(x, y + 1)) {
            (None, None) => continue,
            // Without colour a pixel is either lit or not.
            (Some(Color::Reset), Some(Color::Reset)) => ('█', Color::Reset, Color::Reset),
            // A space is a third of the bytes of a block.
            (Some(top), Some(bottom)) if top == bottom => (' ', Color::Reset, top),
            (Some(top), Some(bottom)) if ground.has(top) && bottom != ground.dark => {
                ('▄', bottom, top)
            }
            (Some(top), bottom) => ('▀', top, bottom.unwrap_or(Color::Reset)),
            (None, Some(bottom)) => ('▄', bottom, Color::Reset),
        };
        buffer[cell].set_char(symbol).set_fg(foreground).set_bg(background);
    }
}
