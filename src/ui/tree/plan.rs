//! Chooses how much of a search tree fits the room that there is, and gives each node its cell.
//!
//! Every leaf has columns of its own, and a parent stands midway between its outer children. The
//! levels are spread over the height, which puts each beside its row of the board.

use ratatui::layout::{Position, Rect};

use super::fold::{DrawnNode, Extract};
use crate::app::Run;
use crate::explore::Outline;

/// The columns from one leaf to the next, at the least.
const SPACING: u16 = 2;
/// From this width, the leaves of any tree are a column further apart.
const AIRY_WIDTH: u16 = 90;
/// Any wider, and a small tree would fall apart.
const WIDEST_SPACING: u16 = 14;
/// The root and one level below it need this many lines.
const LEAST_HEIGHT: u16 = 2;
/// A growing tree moves sideways in jumps, of which this many make the width.
const JUMPS_ACROSS: u16 = 6;

/// How much of the tree is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlanKind {
    Whole,
    /// The part round the end of the path, with so many levels out of sight above it.
    Extract {
        levels_above: usize,
    },
}

/// A shape that fits the area.
struct Fitted {
    kind: PlanKind,
    shape: DrawnNode,
    spacing: u16,
}

impl Fitted {
    /// The fullest view that fits. `None` if the search has no tree, or there is no room for one.
    fn new(run: &Run, area: Rect) -> Option<Self> {
        if area.height < LEAST_HEIGHT {
            return None;
        }
        let outline = run.outline()?;
        Self::whole(run, outline, area).or_else(|| Self::extract(run, outline, area))
    }

    /// The tree of the whole search, if it fits. It grows into its final places, so no node moves.
    fn whole(run: &Run, outline: &Outline, area: Rect) -> Option<Self> {
        if levels_drawn(run, area) < depth(run) {
            return None;
        }
        let mut shape = DrawnNode::whole(run.survey()?.tree.as_ref()?, depth(run));
        let least_width = shape.width(SPACING);
        // The gap after the last leaf may lie outside the area.
        let room = area.width + 1;
        if least_width > room {
            return None;
        }
        let leaves = least_width / SPACING;
        shape.mark_path(&outline.path);
        Some(Self { kind: PlanKind::Whole, shape, spacing: (room / leaves).min(WIDEST_SPACING) })
    }

    /// The levels round the end of the path. A deep tree scrolls in jumps, so that it can be read.
    fn extract(run: &Run, outline: &Outline, area: Rect) -> Option<Self> {
        let (levels, end) = (levels_drawn(run, area), outline.path.len());
        let spacing = SPACING + u16::from(area.width >= AIRY_WIDTH);
        let jump = levels.div_ceil(2);
        // The level below the end of the path is kept in sight too.
        let scrolled = (end + 1).saturating_sub(levels).next_multiple_of(jump);
        let highest_top = scrolled.min(depth(run) - levels).min(end);
        // Where the shape is too wide, levels are dropped from the top until it fits.
        (highest_top..=end).find_map(|top| {
            let shape = Extract { outline, top, levels }.fit(area.width, spacing)?;
            Some(Self { kind: PlanKind::Extract { levels_above: top }, shape, spacing })
        })
    }

    fn left_margin(&self, area: Rect) -> u16 {
        let centring = area.width.saturating_sub(self.shape.width(self.spacing)) / 2;
        // A tree that is still growing keeps to the middle in jumps, so that it seldom moves.
        let jump = (area.width / JUMPS_ACROSS).max(1);
        match self.kind {
            PlanKind::Whole => centring,
            PlanKind::Extract { .. } => centring - centring % jump,
        }
    }
}

/// The levels of the search below its root.
fn depth(run: &Run) -> usize {
    run.stepper().position().open_rows().max(1)
}

/// The levels that have room below the top node.
fn levels_drawn(run: &Run, area: Rect) -> usize {
    depth(run).min(usize::from(area.height) - 1)
}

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
        // The last column of a shape is the gap after it.
        let middle = left + (shape.width(self.spacing) - 1) / 2;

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
