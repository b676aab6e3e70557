//! The search tree: a node for each queen placed, under the queen that was placed before it.
//!
//! The marks mean what they do on the board: a ring is a queen that has been tried, and the cross
//! under a dead end stands for the next line, all of whose squares were rejected.
//!
//! Subtrees that do not fit fold into a triangle, an idea from Gecode's Gist.
//! [`fold`] decides what is folded, [`plan`] gives each node a cell, and this file draws them.

mod fold;
mod plan;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use self::fold::NodeKind;
use self::plan::{Plan, PlanKind, Spot};
use super::palette::Palette;
use super::{Drawn, Skin};
use crate::app::{Action, Run, WatchAction};
use crate::stepper::Event;
use crate::text::counted;

/// From this spacing, each node has its square's number beside it.
const NUMBERED_SPACING: u16 = 5;
/// The columns from a node to the middle of that number.
const NUMBER_OFFSET: u16 = 2;
/// However close the nodes are, a click may miss one by this many columns, and by one line.
const CLICK_SLACK: u16 = 2;

pub struct Tree<'a> {
    pub run: &'a Run,
    pub skin: Skin,
    pub drawn: &'a mut Drawn,
}

impl Widget for Tree<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { run, skin, drawn } = self;
        let Some(plan) = Plan::new(run, area) else { return };
        let palette = skin.palette;
        for spot in &plan.spots {
            let children: Vec<_> = spot.children.iter().map(|&child| &plan.spots[child]).collect();
            render_edges(spot, &children, palette, buffer);
        }
        // Children come first, so the first node of the path is its end.
        let end = plan.spots.iter().position(|spot| spot.shape.is_on_path);
        for (index, spot) in plan.spots.iter().enumerate() {
            let (glyph, style) = if Some(index) == end {
                end_of_path(spot, run, palette)
            } else {
                node(spot, palette)
            };
            match number(spot, run) {
                Some(number) if plan.spacing >= NUMBERED_SPACING => {
                    buffer.set_string(spot.cell.x, spot.cell.y, glyph, style);
                    let beside = Position::new(spot.cell.x + NUMBER_OFFSET, spot.cell.y);
                    write_centred(&number, beside, palette.muted(), area, buffer);
                }
                _ => write_centred(glyph, spot.cell, style, area, buffer),
            }
            // A node of the path is not known to be a dead end until the search has found that out.
            let is_known = !spot.shape.is_on_path || run.walking().is_some();
            let is_dead_end = is_known && spot.shape.kind == NodeKind::DeadEnd;
            if is_dead_end || (Some(index) == end && run.navigator().is_at_dead_end()) {
                let below = Position { y: spot.cell.y + 1, ..spot.cell };
                write_centred("×", below, Style::new().fg(palette.red), area, buffer);
            }
            render_labels(spot, palette, area, buffer);
            let mark = Rect::new(spot.cell.x, spot.cell.y, 1, 1 + spot.shape.labels.len() as u16);
            let near = mark.outer(Margin::new((plan.spacing / 2).max(CLICK_SLACK), 1));
            drawn.add(near.intersection(area), Action::Watch(WatchAction::Choose(spot.shape.step)));
        }
        if let PlanKind::Extract { levels_above: levels @ 1.. } = plan.kind {
            let above = format!(" {} above", counted(levels, "level"));
            let corner = Position::new(area.right(), area.y);
            write_centred(&above, corner, palette.muted(), area, buffer);
        }
    }
}

/// The line that says what the marks of the tree mean. What does not fit is left off its end.
pub struct Legend {
    pub skin: Skin,
}

impl Widget for Legend {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let palette = self.skin.palette;
        let entries = [
            ("○", palette.muted, "tried"),
            ("×", palette.red, "rejected"),
            ("★", palette.gold, "solution"),
            ("▲", palette.muted, "subtree size"),
        ];
        let mut line = Line::default();
        for (glyph, colour, meaning) in entries {
            if line.width() + 2 + meaning.len() > area.width.into() {
                break;
            }
            line.extend([
                Span::styled(glyph, colour),
                Span::styled(format!(" {meaning}  "), palette.muted()),
            ]);
        }
        line.render(area, buffer);
    }
}

/// Writes the size of a folded subtree under its mark, and its solutions under that.
fn render_labels(spot: &Spot, palette: &Palette, area: Rect, buffer: &mut Buffer) {
    let styles = [palette.muted(), Style::new().fg(palette.gold)];
    let mut cell = spot.cell;
    for (label, style) in spot.shape.labels.iter().zip(styles) {
        cell.y += 1;
        write_centred(label, cell, style, area, buffer);
    }
}

/// The glyph of a node, and its style.
fn node(Spot { shape, .. }: &Spot, palette: &Palette) -> (&'static str, Style) {
    let fruitful = Style::new().fg(palette.gold);
    let plain = if shape.solutions > 0 { fruitful } else { palette.muted() };
    let (glyph, style) = match shape.kind {
        NodeKind::Fold { subtrees: 1, .. } => ("▲", plain),
        NodeKind::Fold { .. } => ("▲▲", plain),
        _ if shape.queen.is_none() => ("●", plain),
        _ if shape.is_on_path => ("♛", plain),
        NodeKind::Inner | NodeKind::DeadEnd => ("○", plain),
        NodeKind::Solution => ("★", palette.good()),
    };
    (glyph, if shape.is_on_path { palette.accent() } else { style })
}

/// The newest queen shows what has become of it, and the node that is walked to is a cursor.
fn end_of_path(spot: &Spot, run: &Run, palette: &Palette) -> (&'static str, Style) {
    let (glyph, style) = node(spot, palette);
    match run.stepper().last_event() {
        _ if run.walking().is_some() => {
            let outcome = if spot.shape.kind == NodeKind::Solution { "★" } else { glyph };
            (outcome, style.add_modifier(Modifier::REVERSED))
        }
        Some(Event::Solution) => ("★", palette.good()),
        _ => (glyph, style),
    }
}

/// The number of the square along the line that is being filled, where one number says it all.
fn number(spot: &Spot, run: &Run) -> Option<String> {
    let queen = spot.shape.queen?;
    let info = run.stepper().info();
    let axis = info.fills.filter(|_| info.fills_in_order)?;
    Some((axis.along(queen) + 1).to_string())
}

/// Writes a text round a cell, pushed inwards if it would cross the side of the area.
fn write_centred(text: &str, middle: Position, style: Style, area: Rect, buffer: &mut Buffer) {
    let width = text.chars().count() as u16;
    if middle.y < area.bottom() && width <= area.width {
        let left = middle.x.saturating_sub(width / 2).clamp(area.x, area.right() - width);
        buffer.set_string(left, middle.y, text, style);
    }
}

/// Draws the lines from a node to its children.
///
/// ```text
///    ○         With room, the bar is on the line below the parent.
///  ╭─┴─╮
///  ○   ○     ╭─○─╮     Without, it runs through the parent.
///            ○   ○
/// ```
fn render_edges(parent: &Spot, children: &[&Spot], palette: &Palette, buffer: &mut Buffer) {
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
