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
    let from = parent.cell;
    let children_y = first.cell.y;
    let bar_y = if children_y - from.y > 1 { from.y + 1 } else { from.y };
    let left = first.cell.x.min(from.x);
    let right = last.cell.x.max(from.x);

    for x in left..=right {
        let below = children.iter().copied().filter(|child| child.cell.x == x);
        let is_reached_through_x =
            |child: &&Spot| (from.x.min(child.cell.x)..=from.x.max(child.cell.x)).contains(&x);
        let reached = children.iter().copied().filter(is_reached_through_x);

        let has_child = below.clone().next().is_some();
        let joint = Joint { up: x == from.x, down: has_child, left: x > left, right: x < right };
        buffer[(x, bar_y)].set_char(joint.glyph()).set_style(style_towards(reached, palette));
        if has_child {
            let style = style_towards(below, palette);
            for y in bar_y + 1..children_y {
                buffer[(x, y)].set_char('│').set_style(style);
            }
        }
    }
}

/// A stretch that leads to several children has the style of the most important.
fn style_towards<'a>(
    mut children: impl Iterator<Item = &'a Spot> + Clone,
    palette: &Palette,
) -> Style {
    if children.clone().any(|child| child.shape.is_on_path) {
        palette.accent()
    } else if children.any(|child| child.shape.solutions > 0) {
        Style::new().fg(palette.gold)
    } else {
        palette.muted()
    }
}

/// The directions in which lines leave a cell of the bar.
struct Joint {
    up: bool,
    down: bool,
    left: bool,
    right: bool,
}

impl Joint {
    fn glyph(self) -> char {
        let [in_the_middle, at_the_left_end, at_the_right_end] = match self {
            Self { up: true, down: true, .. } => ['┼', '├', '┤'],
            Self { up: true, down: false, .. } => ['┴', '╰', '╯'],
            Self { up: false, down: true, .. } => ['┬', '╭', '╮'],
            Self { up: false, down: false, .. } => ['─'; 3],
        };
        match self {
            Self { left: true, right: true, .. } => in_the_middle,
            Self { left: false, right: true, .. } => at_the_left_end,
            Self { left: true, right: false, .. } => at_the_right_end,
            Self { left: false, right: false, .. } => '│',
        }
    }
}
