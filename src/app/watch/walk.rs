//! Walking the search tree with the arrow keys.
//!
//! The board goes to each node that is walked to. The tree stays as it was when the walk began,
//! so that going back to an early node does not take the later ones away.

use crate::app::action::Heading;
use crate::app::jobs::{Activity, Job, Jobs};
use crate::explore::{Goal, Navigator, Node, Outline};
use crate::stepper::Event;

/// A subtree of up to this many nodes is unfolded whole, and a larger one a level at a time.
const UNFOLDED_WHOLE: u64 = 400;

/// The arrow keys that walk the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrows {
    All,
    /// After a click, Left and Right still take a step.
    UpAndDown,
}

pub struct Walk {
    pub arrows: Arrows,
    /// Its path leads to the node that has been walked to.
    outline: Outline,
    /// The step up to which the outline shows the search.
    last_step_shown: u64,
    /// The path's last node, with its children.
    unfolding: Job<Node>,
}

impl Walk {
    /// `None` if the search has no tree.
    pub fn new(navigator: &Navigator, arrows: Arrows) -> Option<Self> {
        let (outline, last_step_shown) =
            (Outline::detailed(navigator)?, navigator.stepper().steps());
        Some(Self { arrows, outline, last_step_shown, unfolding: Job::Idle })
    }

    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    pub fn last_step_shown(&self) -> u64 {
        self.last_step_shown
    }

    /// The goals that lead to a neighbouring node. One that is not yet in the tree is searched for.
    pub fn route(&self, heading: Heading) -> Vec<Goal> {
        let (depth, branch) = (self.outline.path.len(), self.outline.path.last().copied());
        let node = self.outline.end();
        let parent = self.outline.node(depth.saturating_sub(1));
        let here = Goal::Step(node.step);
        match (heading, branch) {
            (Heading::Down, _) => vec![here, Goal::FirstChild],
            (_, None) => vec![here],
            (Heading::Up, _) | (Heading::Left, Some(0)) => vec![Goal::Step(parent.step)],
            (Heading::Left, Some(branch)) => vec![Goal::Step(parent.children[branch - 1].step)],
            (Heading::Right, Some(branch)) => match parent.children.get(branch + 1) {
                Some(sibling) => vec![Goal::Step(sibling.step)],
                None => vec![here, Goal::NextBranch],
            },
        }
    }

    /// Brings the path to the node that the search is at, unfolding the tree on the way.
    pub fn follow(&mut self, navigator: &Navigator, jobs: &mut Jobs) {
        let step = navigator.stepper().steps();
        if step > self.last_step_shown
            && let Some(further) = Self::new(navigator, self.arrows)
        {
            *self = further;
        }
        let is_at_node =
            step == 0 || matches!(navigator.stepper().last_event(), Some(Event::Place(_)));
        if !is_at_node {
            return;
        }
        loop {
            if let Some(unfolded) = self.unfolding.take() {
                let depth = self.outline.path.len();
                *self.outline.node_mut(depth) = unfolded;
            }
            let old_path = std::mem::take(&mut self.outline.path);
            self.outline.lead_to(step);
            if self.outline.path != old_path {
                self.unfolding = Job::Idle;
            }
            let node = self.outline.end();
            // A node at step 0 was placed before the steps began to be counted.
            let can_unfold = node.is_folded() && node.step > 0 && self.unfolding.is_idle();
            if node.step == step || !can_unfold {
                return;
            }
            let (navigator, start) = (navigator.clone(), Goal::Step(node.step));
            let depth = if node.nodes <= UNFOLDED_WHOLE { Node::EVERY_LEVEL } else { 1 };
            self.unfolding = jobs.start(Activity::Seeking, move |monitor| {
                let mut scout = navigator.clone();
                scout.go_to(start, monitor)?;
                Node::grow(&mut scout, depth, monitor)
            });
        }
    }
}
