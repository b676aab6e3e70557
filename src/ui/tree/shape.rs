//! A node of the tree as it is drawn: with its children, or folded into one mark.

use crate::board::Square;
use crate::explore::Node;
use crate::text::abbreviated;

/// The most characters of a number in a label.
const LABEL_WIDTH: usize = 4;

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

/// Whether a folded subtree has its size and its solutions written under it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FoldLabels {
    Shown,
    Hidden,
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
    pub fn leaf(node: &Node) -> Self {
        Self::folded(std::slice::from_ref(node), FoldLabels::Shown)
    }

    pub fn parent(node: &Node, children: Vec<Self>) -> Self {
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
    pub fn folded(subtrees: &[Node], fold_labels: FoldLabels) -> Self {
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
        if nodes > 1 && fold_labels == FoldLabels::Shown {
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
