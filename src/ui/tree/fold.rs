//! Decides which parts of a search tree are folded, so that it fits a width.
//!
//! The nodes of the path are always drawn. Their siblings are drawn whole, nearest in time first,
//! for as long as there is room. The rest fold into a mark each, and the farthest into one together.

use crate::board::Square;
use crate::explore::{Node, Outline};
use crate::text::abbreviated;

/// The most characters of a number in a label.
const LABEL_WIDTH: usize = 4;
/// A level may show one folded subtree by itself for each this many columns of the panel.
const COLUMNS_PER_FOLD: u16 = 14;
/// The reach within which there is no sibling, so that every one of them is folded.
const NO_REACH: u64 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    Inner,
    DeadEnd,
    Solution,
    /// One finished subtree, or several that stand next to each other.
    Fold {
        subtrees: usize,
    },
}

/// A node as it will be drawn.
#[derive(Clone, Debug)]
pub struct DrawnNode {
    pub kind: NodeKind,
    pub queen: Option<Square>,
    pub step: u64,
    pub solutions: u64,
    pub is_on_path: bool,
    /// The lines under a folded subtree: its size, and its solutions.
    pub labels: Vec<String>,
    pub children: Vec<DrawnNode>,
}

impl DrawnNode {
    /// A subtree with all its nodes, down to `levels` below its root.
    pub fn whole(node: &Node, levels: usize) -> Self {
        if levels == 0 || node.children.is_empty() {
            return Self::leaf(node);
        }
        let children = node.children.iter().map(|child| Self::whole(child, levels - 1));
        Self::parent(node, children.collect())
    }

    /// A node whose children are not drawn. If it has any, it is a labelled fold.
    fn leaf(node: &Node) -> Self {
        let has_labels = true;
        Self::folded(std::slice::from_ref(node), has_labels)
    }

    fn parent(node: &Node, children: Vec<Self>) -> Self {
        let Node { queen, step, solutions, .. } = *node;
        Self {
            kind: NodeKind::Inner,
            queen,
            step,
            solutions,
            is_on_path: false,
            labels: Vec::new(),
            children,
        }
    }

    /// One mark for some neighbouring subtrees.
    fn folded(subtrees: &[Node], has_labels: bool) -> Self {
        debug_assert!(!subtrees.is_empty());
        let nodes = subtrees.iter().map(|node| node.nodes).sum();
        let solutions = subtrees.iter().map(|node| node.solutions).sum();
        // A single node has nothing to fold, so it keeps its own mark.
        let kind = match (nodes, solutions) {
            (1, 1) => NodeKind::Solution,
            (1, _) if subtrees[0].is_open => NodeKind::Inner,
            (1, _) => NodeKind::DeadEnd,
            _ => NodeKind::Fold { subtrees: subtrees.len() },
        };
        let mut labels = Vec::new();
        if nodes > 1 && has_labels {
            labels.push(abbreviated(nodes, LABEL_WIDTH));
            if solutions > 0 {
                labels.push(format!("★{}", abbreviated(solutions, LABEL_WIDTH)));
            }
        }
        Self { kind, solutions, labels, ..Self::parent(&subtrees[0], Vec::new()) }
    }

    /// Marks the nodes of a path, which gives the index of a child at each level.
    pub fn mark_path(&mut self, path: &[usize]) {
        self.is_on_path = true;
        if let Some((&index, rest)) = path.split_first()
            && let Some(child) = self.children.get_mut(index)
        {
            child.mark_path(rest);
        }
    }

    /// The columns that it takes, with the gap after it.
    pub fn width(&self, spacing: u16) -> u16 {
        let children = self.children.iter().map(|child| child.width(spacing));
        let labels = self.labels.iter().map(|label| label.chars().count() as u16 + 1);
        let width_of_children = children.fold(0, u16::saturating_add);
        spacing.max(width_of_children).max(labels.max().unwrap_or(0))
    }
}

/// How sparing to be with the subtrees that are not drawn whole.
#[derive(Clone, Copy)]
struct FoldLimits {
    /// The most folded marks on one side of the path, at each level.
    marks: usize,
    /// The most folded marks among the children of the path's last node.
    marks_at_the_end: usize,
    /// Whether a folded subtree has its size and its solutions written under it.
    has_labels: bool,
}

/// The side of the path that some siblings are on.
#[derive(Clone, Copy)]
enum Flank {
    Left,
    Right,
}

/// The part of an outline that is drawn: `levels` levels below the path's node at depth `top`.
pub struct Extract<'a> {
    pub outline: &'a Outline,
    pub top: usize,
    pub levels: usize,
}

impl Extract<'_> {
    /// The most detailed shape that fits, if any does.
    pub fn fit(&self, width: u16, spacing: u16) -> Option<DrawnNode> {
        // The gap after the last leaf may lie outside the width.
        let fits =
            |reach, limits| self.shape(reach, limits).width(spacing) <= width.saturating_add(1);

        // The first step is to find the loosest limits that fit with every sibling folded.
        let marks = usize::from(width / COLUMNS_PER_FOLD).max(1);
        let choices = [
            FoldLimits { marks, marks_at_the_end: usize::MAX, has_labels: true },
            FoldLimits { marks, marks_at_the_end: marks, has_labels: true },
            FoldLimits { marks: 1, marks_at_the_end: 1, has_labels: true },
            FoldLimits { marks: 1, marks_at_the_end: 1, has_labels: false },
        ];
        let limits = choices.into_iter().find(|&limits| fits(NO_REACH, limits))?;

        // The second is a binary search for how many of the nearest siblings can be unfolded.
        let distances = self.distances();
        let unfolded = distances.partition_point(|&reach| fits(reach, limits));
        let reach = distances[..unfolded].last().copied().unwrap_or(NO_REACH);
        Some(self.shape(reach, limits))
    }

    /// The distance of each sibling, nearest first.
    fn distances(&self) -> Vec<u64> {
        let now = self.now();
        let lineage = self.outline.lineage();
        let siblings = lineage[self.top..].iter().flat_map(|node| &node.children);
        let mut distances: Vec<_> = siblings.map(|node| distance(node, now)).collect();
        distances.sort_unstable();
        distances
    }

    /// The step that distances count from: that of the path's last node, or of its newest child.
    fn now(&self) -> u64 {
        let end = self.outline.end();
        end.children.last().unwrap_or(end).step
    }

    /// The shape in which the siblings within a distance of `reach` are drawn whole. It is built
    /// from the end of the path upwards.
    fn shape(&self, reach: u64, limits: FoldLimits) -> DrawnNode {
        let now = self.now();
        let mut below: Option<DrawnNode> = None;
        for (depth, node) in self.outline.lineage().iter().enumerate().skip(self.top).rev() {
            let levels = (self.top + self.levels).saturating_sub(depth);
            let mut shape = if levels == 0 || node.children.is_empty() {
                DrawnNode::leaf(node)
            } else {
                let folding =
                    Folding { now, reach, levels: levels - 1, has_labels: limits.has_labels };
                let on_path = below.take().zip(self.outline.path.get(depth));
                let children = match on_path {
                    Some((child, &index)) => {
                        let (left, right) = (&node.children[..index], &node.children[index + 1..]);
                        let mut children = folding.apply(left, Flank::Left, limits.marks);
                        children.push(child);
                        children.extend(folding.apply(right, Flank::Right, limits.marks));
                        children
                    }
                    // The path ends here, so all the children lie before it.
                    None => folding.apply(&node.children, Flank::Left, limits.marks_at_the_end),
                };
                DrawnNode::parent(node, children)
            };
            shape.is_on_path = true;
            below = Some(shape);
        }
        below.unwrap_or_else(|| DrawnNode::leaf(self.outline.end()))
    }
}

/// How the siblings on one level are folded.
struct Folding {
    now: u64,
    /// A sibling within this distance is drawn whole, down to `levels` below it.
    reach: u64,
    levels: usize,
    /// Whether a folded subtree has its size and its solutions written under it.
    has_labels: bool,
}

impl Folding {
    /// The shapes of the siblings on one side of the path, with at most `marks` folded ones.
    fn apply(&self, siblings: &[Node], flank: Flank, marks: usize) -> Vec<DrawnNode> {
        let far = siblings.iter().filter(|node| !self.is_near(node)).count();
        if far <= marks {
            return siblings.iter().map(|node| self.single(node)).collect();
        }
        // The outermost siblings share one of the marks.
        let merged = far - marks + 1;
        match flank {
            Flank::Left => {
                let (outer, inner) = siblings.split_at(merged);
                let singles = inner.iter().map(|node| self.single(node));
                [DrawnNode::folded(outer, self.has_labels)].into_iter().chain(singles).collect()
            }
            Flank::Right => {
                let (inner, outer) = siblings.split_at(siblings.len() - merged);
                let singles = inner.iter().map(|node| self.single(node));
                singles.chain([DrawnNode::folded(outer, self.has_labels)]).collect()
            }
        }
    }

    fn single(&self, node: &Node) -> DrawnNode {
        if self.is_near(node) {
            DrawnNode::whole(node, self.levels)
        } else {
            DrawnNode::folded(std::slice::from_ref(node), self.has_labels)
        }
    }

    fn is_near(&self, node: &Node) -> bool {
        distance(node, self.now) <= self.reach
    }
}

/// How far a node is from a step. It is always more than [`NO_REACH`].
fn distance(node: &Node, now: u64) -> u64 {
    now.abs_diff(node.step) + 1
}
