//! A search tree as data, with a node for each queen placed.

use super::Navigator;
use super::trail::Branch;
use crate::board::Square;
use crate::error::Result;
use crate::search::Monitor;
use crate::stepper::{Event, Fate, Stepper, Tally};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// `None` at the root.
    pub queen: Option<Square>,
    /// The step that placed the queen.
    pub step: u64,
    /// The size of its subtree, itself included.
    pub nodes: u64,
    pub solutions: u64,
    /// Whether its queen still stands, so that more may come below it.
    pub is_open: bool,
    /// Empty at a leaf, and where the subtree is folded.
    pub children: Vec<Node>,
}

impl From<&Branch> for Node {
    fn from(branch: &Branch) -> Self {
        Self {
            queen: Some(branch.queen),
            step: branch.placed.steps,
            nodes: branch.nodes(),
            solutions: branch.solutions(),
            is_open: false,
            children: Vec::new(),
        }
    }
}

impl Node {
    /// The depth at which [`grow`](Self::grow) folds nothing.
    pub const EVERY_LEVEL: usize = usize::MAX;

    /// The subtree of the queen that has just been placed, or at the start the whole tree, folded
    /// `depth` levels down. The navigator is left just after that subtree.
    pub fn grow(navigator: &mut Navigator, depth: usize, monitor: &Monitor) -> Result<Self> {
        let start = navigator.stepper().tally();
        let queen = match navigator.stepper().last_event() {
            Some(Event::Place(queen)) => Some(queen),
            _ => None,
        };
        let mut children = Vec::new();
        if depth == 0 {
            navigator.leave_subtree(monitor)?;
        } else {
            loop {
                monitor.spend(navigator.stepper().step_cost())?;
                match navigator.step(monitor)? {
                    Some(Event::Place(_)) => {
                        children.push(Self::grow(navigator, depth - 1, monitor)?);
                    }
                    Some(Event::Withdraw(_)) | None => break,
                    Some(_) => {}
                }
            }
        }
        let below = navigator.stepper().tally() - start;
        let (nodes, solutions) = (1 + below.placed, below.solutions);
        Ok(Self { queen, step: start.steps, nodes, solutions, is_open: false, children })
    }

    /// Whether it has children that are not there to see.
    pub fn is_folded(&self) -> bool {
        self.nodes > 1 && self.children.is_empty()
    }
}

/// The greatest depth, up to `wanted`, down to which the tree of a fresh search has at most
/// `most_nodes` nodes. Nothing below that depth is visited, so this is quick on any board.
pub fn deepest_within(
    start: &Stepper,
    most_nodes: u64,
    wanted: usize,
    monitor: &Monitor,
) -> Result<usize> {
    for depth in 1..=wanted {
        if !top_fits(start, depth, most_nodes, monitor)? {
            return Ok(depth - 1);
        }
    }
    Ok(wanted)
}

/// Whether the tree of a fresh search has at most `most_nodes` nodes down to `depth`.
///
/// It steps through the search and counts the queens placed. The last level is much the largest, so
/// there each line's free squares are counted at once, and no queen is placed on them.
fn top_fits(start: &Stepper, depth: usize, most_nodes: u64, monitor: &Monitor) -> Result<bool> {
    let mut scout = start.clone();
    let mut on_last_level = 0;
    while let Some(event) = scout.step() {
        let Tally { placed, withdrawn, .. } = scout.tally();
        if matches!(event, Event::Place(_)) && placed - withdrawn == depth as u64 {
            // This is the first queen of a line on the last level.
            scout.step_back();
            on_last_level += untried_squares(&scout);
            scout.skip_subtree(Tally::default());
            monitor.spend(start.position().size() as u64)?;
        }
        let nodes_with_root = 1 + scout.tally().placed + on_last_level;
        if nodes_with_root > most_nodes {
            return Ok(false);
        }
    }
    Ok(true)
}

/// How many free squares are still to come in the line that is being filled.
fn untried_squares(stepper: &Stepper) -> u64 {
    let forks = stepper.solver().forks(1);
    let squares = forks.iter().flat_map(|fork| &fork.squares);
    squares.filter(|(_, fate)| *fate == Fate::Untried).count() as u64
}
