//! Draws the screen into a buffer, and reads it or clicks on it.

mod clicks;
mod colours;
mod layout;
mod motion;
mod panels;
mod robustness;
mod screens;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::board::Geometry;
use super::{Capabilities, Colours, Screen};
use crate::app::{App, Button};

const RICH: Capabilities = Capabilities { unicode: true, colours: Colours::Many };

const BARE: Capabilities = Capabilities { unicode: false, colours: Colours::None };

fn draw(app: &App, capabilities: Capabilities, width: u16, height: u16) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    Screen::new(app, capabilities).draw(&mut buffer);
    buffer
}

/// Where the board is in a frame.
fn board(app: &App, frame: &Buffer) -> Geometry {
    Screen::new(app, RICH).layout(frame.area).board.expect("there is no board")
}

fn text(buffer: &Buffer) -> String {
    let lines = buffer.content.chunks(buffer.area.width.max(1).into());
    lines
        .map(|line| {
            line.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
}

/// Clicks on the `nth` cell that shows a glyph.
fn click_on(app: &mut App, glyph: &str, nth: usize) {
    let buffer = draw(app, RICH, 80, 24);
    let mut cells = buffer.area.positions().filter(|&cell| buffer[cell].symbol() == glyph);
    click(app, RICH, buffer.area, cells.nth(nth).unwrap());
}

fn click(app: &mut App, capabilities: Capabilities, window: Rect, cell: Position) {
    let drawn = Screen::new(app, capabilities).draw(&mut Buffer::empty(window));
    if let Some(action) = drawn.action_at(cell, Button::Primary) {
        app.update(action);
    }
}
