//! Finds the first move of a log that goes past a solution which the program never finds.
//!
//! When a queen is withdrawn, its node is done with. Any solution that keeps the queens on the
//! board, and avoids every square that was tried next, has then been passed over.

use std::collections::HashSet;

use super::player::Play;
use super::{Aim, Reading};
use crate::board::{Axis, Limit, Line, Placement, Position, Square, Symmetry};
use crate::error::Result;
use crate::notation::Coordinates;
use crate::search::{Direction, Monitor, Sequence, complete};
use crate::stepper::{Cue, Fault, Kind, Mistake, Script};

#[derive(Default)]
pub struct Skips {
    pub first: Option<Mistake>,
    /// A solution that is still ahead when a log ends that has found too little.
    pub unreached: Option<Placement>,
}

/// A node of the search: a queen on the board, or the empty board at the root.
#[derive(Default)]
struct Visit {
    /// The queens that were placed directly below it.
    children: Vec<Child>,
    /// How many cues there are up to and including the one that placed its queen.
    start: usize,
}

struct Child {
    square: Square,
    /// The index of the cue that placed it.
    cue: usize,
}

/// Follows a script down and up its tree. Its squares and solutions are transposed, if need be,
/// so that the search fills rows.
struct Auditor<'a> {
    script: &'a Script,
    declined: &'a [Cue],
    found: HashSet<Placement>,
    coordinates: Coordinates,
    monitor: &'a Monitor,
    aim: Aim,
    order: SearchOrder,
    queens: Vec<Square>,
    /// The root, and a node for each queen.
    path: Vec<Visit>,
}

impl Skips {
    pub(super) fn of(
        play: &Play,
        reading: &Reading,
        found: &HashSet<Placement>,
        aim: Aim,
        monitor: &Monitor,
    ) -> Result<Self> {
        let script = &play.script;
        let order = if reading.is_queued { SearchOrder::Queued } else { SearchOrder::of(script) };
        let has_enough = aim == Aim::Any && !found.is_empty();
        // A search that draws its squares at random, starts afresh or keeps a queue owes only its
        // one solution.
        let shows_no_order =
            matches!(order, SearchOrder::Irregular | SearchOrder::Unseen | SearchOrder::Queued);
        if has_enough && shows_no_order {
            return Ok(Self::default());
        }

        let by_rows = || found.iter().map(|solution| solution.transformed(to_rows(script)));
        let mut found: HashSet<_> = by_rows().collect();
        if aim == Aim::Any {
            // To leave out mirror images is one more way to prune.
            found.extend(by_rows().map(|solution| solution.transformed(Symmetry::Mirror)));
        }
        let mut auditor = Auditor {
            script,
            declined: &play.declined,
            found,
            coordinates: reading.coordinates,
            monitor,
            aim,
            order,
            queens: Vec::new(),
            path: vec![Visit::default()],
        };
        let end = cues_to_audit(script, order, has_enough);
        let closed_too_soon = auditor.first_closed_too_soon(end)?;
        let is_faulty = closed_too_soon.is_some() || script.mistake.is_some();
        if has_enough && !is_faulty {
            return Ok(Self::default());
        }

        let has_given_up = !is_faulty && end > 0 && auditor.queens.is_empty();
        // The nodes that are still open may have gone past a solution before any other fault.
        let open = auditor.skips_of_open_nodes(has_given_up.then(|| end - 1))?;
        Ok(Self { first: earlier(closed_too_soon, open.first), unreached: open.unreached })
    }
}

/// How many of the first cues are audited. Those from a known mistake onwards only follow from it.
fn cues_to_audit(script: &Script, order: SearchOrder, has_enough: bool) -> usize {
    if order == SearchOrder::Queued {
        // It may return to any node, so no one move of it goes past a solution.
        0
    } else if let Some(mistake) = &script.mistake {
        mistake.step - 1
    } else if has_enough {
        // A search that has what it wants may take its queens back on its way out.
        let last_placement = script.cues.iter().rposition(|cue| cue.kind == Kind::Place);
        last_placement.map_or(0, |index| index + 1)
    } else {
        script.cues.len()
    }
}

impl Auditor<'_> {
    /// Follows the cues up to `end`, or up to the first node that is left with a solution below it.
    fn first_closed_too_soon(&mut self, end: usize) -> Result<Option<Mistake>> {
        for (index, cue) in self.script.cues[..end].iter().enumerate() {
            debug_assert_eq!(self.path.len(), self.queens.len() + 1);
            match cue.kind {
                Kind::Place => {
                    let queen = as_by_rows(self.script, cue.square());
                    let parent = &mut self.path[self.queens.len()];
                    parent.children.push(Child { square: queen, cue: index });
                    self.queens.push(queen);
                    self.path.push(Visit { children: Vec::new(), start: index + 1 });
                }
                Kind::Withdraw => {
                    let node = self.path.pop().unwrap_or_default();
                    let skip = self.missed_solution(&node)?.map(|solution| {
                        // If no placement has gone past the solution, this withdrawal is to blame.
                        let culprit = self.cue_that_passes(&node, &solution).unwrap_or(index);
                        self.mistake(culprit, &node, &solution)
                    });
                    self.queens.pop();
                    if skip.is_some() {
                        return Ok(skip);
                    }
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// Looks below each node that is still open, from the deepest up. If the search has given up,
    /// `last_withdrawal` is the cue that takes back its last queen.
    fn skips_of_open_nodes(mut self, last_withdrawal: Option<usize>) -> Result<Skips> {
        // A search for one solution is held to its order only if that cannot be chance.
        let is_held_to_order = self.aim == Aim::All || self.order == SearchOrder::LeftToRight;
        let mut skips = Skips::default();
        while let Some(node) = self.path.pop() {
            if let Some(solution) = self.missed_solution(&node)? {
                let placement = self.cue_that_passes(&node, &solution).filter(|_| is_held_to_order);
                let culprit = placement.or(last_withdrawal);
                let skip = culprit.map(|cue| self.mistake(cue, &node, &solution));
                skips.first = earlier(skips.first, skip);
                skips.unreached.get_or_insert(solution.transformed(to_rows(self.script)));
            }
            self.queens.pop();
        }
        Ok(skips)
    }

    /// The first solution that keeps the queens, avoids the node's children and is never found.
    fn missed_solution(&self, node: &Visit) -> Result<Option<Placement>> {
        let size = self.script.size;
        let tried = || node.children.iter().map(|child| child.square);
        // Nearly always the next row has no safe square left, which saves a search.
        let is_left = |square: Square| {
            !tried().any(|child| child == square)
                && self.queens.iter().all(|&queen| Line::between(queen, square).is_none())
        };
        let has_square_left = |row| (0..size).any(|column| is_left(Square::new(row, column)));
        if !self.next_row(node).is_some_and(has_square_left) {
            return Ok(None);
        }
        let position =
            Position::empty(size).with_queens(self.queens.iter().copied())?.with_blocked(tried())?;
        if !Limit::ORDERED.allows(size) {
            // The solutions of so large a board cannot be listed, so only one is looked for.
            let solution = complete::any_completion(&position, self.monitor)?;
            return Ok(solution.filter(|solution| !self.found.contains(solution)));
        }
        let mut cursor = Sequence::new(&position)?.cursor(Direction::Forward);
        while let Some(solution) = cursor.advance(self.monitor)? {
            if !self.found.contains(solution) {
                return Ok(Some(solution.clone()));
            }
        }
        Ok(None)
    }

    /// The row of a node's first child or, if it has none, the top row without a queen.
    fn next_row(&self, node: &Visit) -> Option<usize> {
        let is_open = |&row: &usize| self.queens.iter().all(|queen| queen.row != row);
        node.children
            .first()
            .map(|child| child.square.row)
            .or_else(|| (0..self.script.size).find(is_open))
    }

    /// The square that a node would have had to try next, to reach a solution.
    fn square_of(&self, node: &Visit, solution: &Placement) -> Square {
        let row = self.next_row(node).unwrap_or(0);
        Square::new(row, solution.columns[row] as usize)
    }

    /// In a search that goes from left to right, the cue that places a queen beyond a solution's.
    fn cue_that_passes(&self, node: &Visit, solution: &Placement) -> Option<usize> {
        let square = self.square_of(node, solution);
        let beyond = node.children.iter().find(|child| child.square > square);
        beyond.filter(|_| self.order != SearchOrder::Irregular).map(|child| child.cue)
    }

    /// Blames the cue at `index` for leaving a node that has a solution below it.
    fn mistake(&self, index: usize, node: &Visit, solution: &Placement) -> Mistake {
        let square = as_by_rows(self.script, self.square_of(node, solution));
        let solution = solution.transformed(to_rows(self.script));
        let cue = self.script.cues[index];
        let (verb, step, line) = match self.refusal_of(square, node, index) {
            Some((step, line)) => ("tries and rejects", step, line),
            None if cue.kind == Kind::Place => ("goes past", index + 1, cue.line()),
            None => ("backtracks without trying", index + 1, cue.line()),
        };
        let reason =
            format!("{verb} {square}, which leads to {solution}, a solution that is never found");
        let aside = self.coordinates.aside_with_list(square, &solution);
        Mistake { fault: Fault::Skipped, step, line, square, reason, aside }
    }

    /// The step and the line at which a node has tried a safe square and given it no queen, if it
    /// has done so before the cue at `index`.
    fn refusal_of(&self, square: Square, node: &Visit, index: usize) -> Option<(usize, usize)> {
        let is_in_child = |steps| {
            node.children
                .iter()
                .any(|child| child.cue < steps && self.script.cues[child.cue].stands_after(steps))
        };
        let mut tries = self.declined.iter().filter(|cue| cue.square() == square);
        tries.find_map(|cue| {
            let steps = cue.partner().filter(|steps| (node.start..=index).contains(steps))?;
            (!is_in_child(steps)).then_some((steps.max(1), cue.line()))
        })
    }
}

/// The order in which a search tries squares. It shows each time that the search withdraws a queen
/// and then places another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SearchOrder {
    /// The search never places a queen after it has withdrawn one.
    Unseen,
    /// It has done so once, on a later square. A random search would do that half of the time.
    PerhapsLeftToRight,
    /// It has done so more than once, and always on a later square.
    LeftToRight,
    /// It has gone back to the same square or an earlier one.
    Irregular,
    /// It keeps many boards waiting. The log's boards show this, and its moves do not.
    Queued,
}

impl SearchOrder {
    fn of(script: &Script) -> Self {
        let mut order = Self::Unseen;
        let mut withdrawn = None;
        for cue in &script.cues {
            let queen = as_by_rows(script, cue.square());
            match cue.kind {
                Kind::Withdraw => withdrawn = Some(queen),
                Kind::Place => match withdrawn.take() {
                    Some(before) if queen <= before => return Self::Irregular,
                    Some(_) if order == Self::Unseen => order = Self::PerhapsLeftToRight,
                    Some(_) => order = Self::LeftToRight,
                    None => {}
                },
                _ => {}
            }
        }
        order
    }
}

/// The symmetry that makes a search fill rows. Applied again, it gives the board back.
fn to_rows(script: &Script) -> Symmetry {
    match script.fills {
        Axis::Rows => Symmetry::Identity,
        Axis::Columns => Symmetry::Transpose,
    }
}

fn as_by_rows(script: &Script, square: Square) -> Square {
    to_rows(script).apply(square, script.size)
}

/// The mistake that comes first in the log. Of two at the same step, it is `one`.
pub fn earlier(one: Option<Mistake>, other: Option<Mistake>) -> Option<Mistake> {
    one.into_iter().chain(other).min_by_key(|mistake| mistake.step)
}
