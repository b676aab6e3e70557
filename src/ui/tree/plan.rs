//! Gives each node of a search tree its cell.
//!
//! Every leaf has columns of its own, and a parent stands midway between its outer children. The
//! levels are spread over the height, which puts each beside its row of the board.

use ratatui::layout::{Position, Rect};

use super::fitting::{Fitted, PlanKind, levels_drawn};
use super::shape::DrawnNode;
use crate::app::Run;

/// A node in its place.
pub struct Spot {
    /// The node itself. Its own list of children is empty.
    pub shape: DrawnNode,
    pub cell: Position,
    /// The indices of its children in [`Plan::spots`].
    pub children: Vec<usize>,
}

/// Where the root of a subtree has been put.
struct PlacedRoot {
    x: u16,
    /// Its index in [`Plan::spots`]. `None` if the search has not yet come to it.
    spot: Option<usize>,
}

/// The nodes of a tree in their places.
pub struct Plan {
    pub kind: PlanKind,
    /// Children come before their parent, so the root is last.
    pub spots: Vec<Spot>,
    pub spacing: u16,
    area: Rect,
    /// How many levels are drawn below the top node.
    levels: usize,
    /// Nodes that are placed after this step have their room, but are not drawn yet.
    last_step_shown: u64,
}

impl Plan {
    /// `None` if the search has no tree, or there is no room for one.
    pub fn new(run: &Run, area: Rect) -> Option<Self> {
        let fitted = Fitted::new(run, area)?;
        let left = area.x + fitted.left_margin(area);
        let mut plan = Self {
            kind: fitted.kind,
            spots: Vec::new(),
            spacing: fitted.spacing,
            area,
            levels: levels_drawn(run, area),
            last_step_shown: run.last_step_shown(),
        };
        plan.place(fitted.shape, left, 0);
        Some(plan)
    }

    /// The line of the window that a level is drawn on.
    fn line_of(&self, level: usize) -> u16 {
        let height = usize::from(self.area.height);
        let lines_per_level = height / self.levels;
        let line = if level == 0 {
            0
        } else if self.kind == PlanKind::Summary {
            1
        } else if lines_per_level <= 1 {
            level * (height - 1) / self.levels
        } else {
            // The node is in the middle of its level's lines, as a queen is in its square.
            let last_line = level * height / self.levels - 1;
            last_line - (lines_per_level - 1) / 2
        };
        self.area.y + line as u16
    }

    /// Places a subtree from column `left` on.
    fn place(&mut self, mut shape: DrawnNode, left: u16, level: usize) -> PlacedRoot {
        // The last column of a shape is the gap after it, except in a summary, whose spires touch.
        let gap = if self.kind == PlanKind::Summary { 0 } else { 1 };
        let middle = left + (shape.width(self.spacing) - gap) / 2;

        let mut children = Vec::new();
        let mut child_left = left;
        for child in std::mem::take(&mut shape.children) {
            let width = child.width(self.spacing);
            children.push(self.place(child, child_left, level + 1));
            child_left += width;
        }
        let x = match (children.first(), children.last()) {
            (Some(first), Some(last)) => first.x.midpoint(last.x),
            _ => middle,
        };
        if shape.step > self.last_step_shown {
            return PlacedRoot { x, spot: None };
        }
        let children = children.iter().filter_map(|child| child.spot).collect();
        self.spots.push(Spot { shape, cell: Position::new(x, self.line_of(level)), children });
        PlacedRoot { x, spot: Some(self.spots.len() - 1) }
    }
}
