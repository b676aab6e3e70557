//! Another program's search, stepped from the [`Script`] that was made of its log.

use std::sync::Arc;

use super::detail::Detail;
use super::event::{Event, Tally};
use super::script::{Cue, Fault, Kind, Mistake, Script};
use super::solver::{self, Fate, Figure, Fork, Info, Solver};
use crate::board::{Axis, Line, Square};

const BY_ROWS: Info = Info {
    name: "replay",
    title: "Your search",
    summary: "your own search again, as its log tells it",
    blurb: "the log that you gave",
    gist: "This is your program's own search, move by move, as its log tells it.",
    idea: "Each move of the log is checked as a right search would make it. A search may try its \
           squares in any order, and prune as cleverly as it likes.",
    pseudocode: &[
        "a queen goes on a safe square",
        "only one that stands is withdrawn",
        "no way to a solution is passed over",
    ],
    fills: Some(Axis::Rows),
    fills_in_order: true,
    can_go_wrong: true,
    ..Info::USUAL
};

pub fn info(script: &Script) -> &'static Info {
    const BY_COLUMNS: Info = Info { fills: Some(Axis::Columns), ..BY_ROWS };
    if script.fills == Axis::Rows { &BY_ROWS } else { &BY_COLUMNS }
}

/// The places in the pseudocode of the lines that a step can carry out.
mod pseudocode {
    pub const PLACE: usize = 0;
    pub const WITHDRAW: usize = 1;
    pub const SKIP_NOTHING: usize = 2;
}

#[derive(Clone)]
pub struct Replay {
    script: Arc<Script>,
    steps: usize,
    queens: Vec<Square>,
    /// For each queen, the index of the cue that placed it.
    placed_at: Vec<usize>,
}

impl Solver for Replay {
    fn forward(&mut self) -> Option<Event> {
        let event = self.script.event(self.steps)?;
        match event {
            Event::Place(queen) => self.push(queen, self.steps),
            Event::Withdraw(_) => self.pop(),
            _ => {}
        }
        self.steps += 1;
        Some(event)
    }

    fn backward(&mut self) {
        self.steps -= 1;
        let cue = self.script.cues[self.steps];
        match cue.kind {
            Kind::Place => self.pop(),
            Kind::Withdraw => {
                self.push(cue.square(), cue.partner().expect("each withdrawal has its placement"));
            }
            _ => {}
        }
    }

    fn last_event(&self) -> Option<Event> {
        self.script.event(self.steps.checked_sub(1)?)
    }

    fn is_finished(&self) -> bool {
        self.steps == self.script.cues.len()
    }

    fn queens(&self) -> &[Square] {
        &self.queens
    }

    fn narration(&self) -> String {
        let Some((cue, event)) = self.last_cue().zip(self.last_event()) else {
            return "The log begins with an empty board.".to_owned();
        };
        let line = cue.line();
        if let Some(mistake) = self.mistake_here() {
            return format!("Line {line} is wrong: it {}.", mistake.reason);
        }
        match event {
            Event::Place(square) => match self.attack_on(square) {
                Some(attack) => {
                    format!("Line {line} puts a queen on {square}, attacked {attack}.")
                }
                None => format!("Line {line} places a queen on {square}."),
            },
            Event::Withdraw(queen) => {
                format!("By line {line}, the queen at {queen} is taken back.")
            }
            Event::Reject { square, attacker, line: along } => {
                format!(
                    "Line {line} tries {square}, which is attacked {}.",
                    solver::attack(attacker, along)
                )
            }
            Event::WithdrawAbsent(square) => {
                format!("Line {line} takes a queen from {square}, where there is none.")
            }
            _ => solver::SOLVED.to_owned(),
        }
    }

    fn code_line(&self) -> Option<usize> {
        if self.mistake_here().is_some_and(|mistake| mistake.fault == Fault::Skipped) {
            return Some(pseudocode::SKIP_NOTHING);
        }
        match self.last_event()? {
            Event::Place(_) | Event::Reject { .. } => Some(pseudocode::PLACE),
            Event::Withdraw(_) | Event::WithdrawAbsent(_) => Some(pseudocode::WITHDRAW),
            _ => None,
        }
    }

    fn figures(&self, tally: Tally) -> Vec<Figure> {
        solver::backtracking_figures(self.queens.len(), tally)
    }

    fn detail(&self) -> Detail<'_> {
        Detail::Log(&self.script)
    }

    fn mistake(&self) -> Option<&Mistake> {
        self.script.mistake.as_ref()
    }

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
            Some(Fork { line: self.script.fills.line(index), squares })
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

impl Replay {
    pub fn new(script: Arc<Script>) -> Self {
        Self { script, steps: 0, queens: Vec::new(), placed_at: Vec::new() }
    }

    fn last_cue(&self) -> Option<&Cue> {
        self.script.cues.get(self.steps.checked_sub(1)?)
    }

    fn push(&mut self, queen: Square, placed_at: usize) {
        self.queens.push(queen);
        self.placed_at.push(placed_at);
    }

    fn pop(&mut self) {
        self.queens.pop();
        self.placed_at.pop();
    }

    fn mistake_here(&self) -> Option<&Mistake> {
        self.mistake().filter(|mistake| mistake.step == self.steps)
    }

    /// The phrase for an attack on a square by the queen of another, if there is one.
    fn attack_on(&self, square: Square) -> Option<String> {
        let mut others = self.queens.iter().copied().filter(|&queen| queen != square);
        others
            .find_map(|queen| Line::between(queen, square).map(|line| solver::attack(queen, line)))
    }

    /// The first line without a queen, where a search would go next.
    fn open_line(&self) -> Option<usize> {
        let is_open = |&line: &usize| {
            self.queens.iter().all(|&queen| self.script.fills.index_of(queen) != line)
        };
        (0..self.script.size).find(is_open)
    }

    fn safe_squares(&self, line: usize) -> impl Iterator<Item = Square> {
        let squares = self.script.fills.line(line).squares(self.script.size);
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
