//! Draws the screen into a buffer, and reads it or clicks on it.

mod clicks;
mod colours;
mod panels;
mod robustness;
mod screens;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::{Capabilities, Colours, Screen};
use crate::app::{App, Button, Effect, Key};

const RICH: Capabilities = Capabilities { unicode: true, colours: Colours::Many };

const BARE: Capabilities = Capabilities { unicode: false, colours: Colours::None };

fn draw(app: &App, capabilities: Capabilities, width: u16, height: u16) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    Screen::new(app, capabilities).draw(&mut buffer);
    buffer
}

fn text(buffer: &Buffer) -> String {
    let lines = buffer.content.chunks(buffer.area.width.max(1).into());
    lines
        .map(|line| {
            line.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
}

/// Presses a key, and does for it what the event loop does with the window.
fn press(app: &mut App, key: Key, window: Rect) {
    if app.press(key) == Some(Effect::ToggleFamily)
        && let Some(action) = Screen::new(app, RICH).toggle_family(window)
    {
        app.update(action);
    }
}

fn with_family_shown(mut app: App) -> App {
    press(&mut app, Key::Char('f'), Rect::new(0, 0, 80, 24));
    app.settled()
}

/// Clicks on the `nth` cell that shows a glyph.
fn click_on(app: &mut App, glyph: &str, nth: usize) {
    let buffer = draw(app, RICH, 80, 24);
    let mut cells = buffer.area.positions().filter(|&cell| buffer[cell].symbol() == glyph);
    click(app, RICH, buffer.area, cells.nth(nth).unwrap());
}

fn click(app: &mut App, capabilities: Capabilities, window: Rect, cell: Position) {
    let targets = Screen::new(app, capabilities).draw(&mut Buffer::empty(window));
    if let Some(action) = targets.action_at(cell, Button::Primary) {
        app.update(action);
    }
}
