//! The lines from a node to its children.
//!
//! ```text
//!    ○         With room, the bar is on the line below the parent.
//!  ╭─┴─╮
//!  ○   ○     ╭─○─╮     Without, it runs through the parent.
//!            ○   ○
//! ```

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::plan::Spot;
use crate::ui::palette::Palette;

pub fn render(parent: &Spot, children: &[&Spot], palette: &Palette, buffer: &mut Buffer) {
    let (Some(first), Some(last)) = (children.first(), children.last()) else { return };
    let (from, line_below) = (parent.cell, first.cell.y);
    let bar = if line_below - from.y > 1 { from.y + 1 } else { from.y };
    let (left, right) = (first.cell.x.min(from.x), last.cell.x.max(from.x));

    // A stretch that leads to several children has the style of the most important.
    let style_of = |reached: &dyn Fn(&Spot) -> bool| {
        let reached = || children.iter().filter(|child| reached(child));
        if reached().any(|child| child.shape.is_on_path) {
            palette.accent()
        } else if reached().any(|child| child.shape.solutions > 0) {
            Style::new().fg(palette.good)
        } else {
            palette.muted()
        }
    };
    for x in left..=right {
        let has_child = children.iter().any(|child| child.cell.x == x);
        let glyph = joint(x == from.x, has_child, x > left, x < right);
        let style =
            style_of(&|child| (from.x.min(child.cell.x)..=from.x.max(child.cell.x)).contains(&x));
        buffer[(x, bar)].set_char(glyph).set_style(style);
        for y in (bar + 1..line_below).filter(|_| has_child) {
            buffer[(x, y)].set_char('│').set_style(style_of(&|child| child.cell.x == x));
        }
    }
}

fn joint(up: bool, down: bool, left: bool, right: bool) -> char {
    match (up, down, left, right) {
        (true, true, true, true) => '┼',
        (true, true, true, false) => '┤',
        (true, true, false, true) => '├',
        (true, false, true, true) => '┴',
        (true, false, true, false) => '╯',
        (true, false, false, true) => '╰',
        (false, true, true, true) => '┬',
        (false, true, true, false) => '╮',
        (false, true, false, true) => '╭',
        (_, _, false, false) => '│',
        (false, false, ..) => '─',
    }
}
