//! A replayed log as a tree.

use super::{Kind, Replay, Script};
use crate::board::{Line, Square};
use crate::stepper::steering::{Backtracking, Fate, Fork, Steerable};

impl Replay {
    /// The first line without a queen, where a search would go next.
    fn open_line(&self) -> Option<usize> {
        let is_open = |&line: &usize| {
            self.queens.iter().all(|&queen| self.script.fills.index_of(queen) != line)
        };
        (0..self.script.size).find(is_open)
    }

    fn safe_squares(&self, line: usize) -> impl Iterator<Item = Square> {
        let squares = self.script.fills.straight(line).squares(self.script.size);
        squares.filter(|&square| {
            self.queens.iter().all(|&queen| Line::between(queen, square).is_none())
        })
    }

    /// The index of the first cue after the path had reached a depth. The root is at depth 0.
    fn first_cue_at(&self, depth: usize) -> usize {
        depth.checked_sub(1).map_or(0, |parent| self.placed_at[parent] + 1)
    }

    /// The squares that have been dealt with since the path reached a depth.
    fn attempts(&self, depth: usize) -> Vec<(Square, Fate)> {
        let mut at = self.first_cue_at(depth);
        let mut attempts = Vec::new();
        while let Some(cue) = self.script.cues[..self.steps].get(at) {
            match cue.kind {
                Kind::Place if cue.stands_after(self.steps) => {
                    attempts.push((cue.square(), Fate::Current))
                }
                Kind::Place => attempts.push((cue.square(), Fate::Explored)),
                Kind::Reject => attempts.push((cue.square(), Fate::Rejected)),
                _ => {}
            }
            // The cues between a placement and its withdrawal belong to greater depths.
            at = match (cue.kind, cue.partner()) {
                (Kind::Place, Some(withdrawn_at)) => withdrawn_at + 1,
                (Kind::Place, None) => break,
                _ => at + 1,
            };
        }
        attempts
    }
}

impl Steerable for Replay {
    fn script(&self) -> Option<&Script> {
        Some(&self.script)
    }

    fn backtracking(&self) -> Option<&dyn Backtracking> {
        Some(self)
    }

    fn backtracking_mut(&mut self) -> Option<&mut dyn Backtracking> {
        Some(self)
    }
}

impl Backtracking for Replay {
    fn forks(&self, most: usize) -> Vec<Fork> {
        let depth = self.queens.len();
        let fork = |level: usize| {
            let mut squares = self.attempts(level);
            let last_tried = squares.last().map(|&(square, _)| self.script.fills.index_of(square));
            let index = last_tried.or_else(|| self.open_line())?;
            if level == depth {
                let is_new = |square: &Square| squares.iter().all(|(tried, _)| tried != square);
                let untried: Vec<_> = self.safe_squares(index).filter(is_new).collect();
                squares.extend(untried.into_iter().map(|square| (square, Fate::Untried)));
            }
            Some(Fork { straight: self.script.fills.straight(index), squares })
        };
        ((depth + 1).saturating_sub(most)..=depth).filter_map(fork).collect()
    }

    fn is_dead_end(&self) -> bool {
        let next = self.script.cues.get(self.steps).map(|cue| cue.kind);
        next == Some(Kind::Withdraw)
            && self.open_line().is_some_and(|line| self.safe_squares(line).next().is_none())
    }

    fn rewind_subtree(&mut self) {
        self.steps = self.first_cue_at(self.queens.len());
    }
}
