//! A hint in a dealt puzzle. It says where to look, then why, and then makes the move.

use super::table::{Contents, Table};
use crate::board::{Clash, Line, Placement, Position, RowOrColumn, Square};
use crate::puzzle::{self, Difficulty, Puzzle, Refutation, Step};
use crate::search::Grid;

/// How much of a hint has been given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStage {
    /// The player has been told where to look.
    Where,
    /// The player has been told the reason too.
    Why,
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub stage: HintStage,
    /// The rows and columns to look at.
    lines: Vec<RowOrColumn>,
    /// The text of [`HintStage::Where`].
    nudge: String,
    /// The text of [`HintStage::Why`].
    reason: String,
    /// The chain of queens that the reason speaks of, if it has one.
    refutation: Option<Refutation>,
    /// The move, as what each square is to hold.
    pub changes: Vec<(Square, Contents)>,
}

impl Hint {
    /// A mistake comes first, since no reasoning can be built on one. `newest_first` has every
    /// square that the player has changed. `None` if the puzzle is solved.
    pub fn new(table: &Table, puzzle: &Puzzle, newest_first: &[Square]) -> Option<Self> {
        let is_mistake =
            |&square: &Square| is_wrong(table.contents(square), square, &puzzle.solution);
        let grid = known(table, puzzle);
        if let Some(square) = newest_first.iter().copied().find(is_mistake) {
            return Some(Self::of_mistake(square, table, grid.as_ref()));
        }
        let step = grid.and_then(|grid| puzzle::next_step(&grid, Difficulty::Hard));
        let hint = match step {
            Some(step) => Self::of_step(step),
            None => Self::by_search(&table.position, &puzzle.solution)?,
        };
        debug_assert!(
            hint.changes.iter().all(|&(square, new)| !is_wrong(new, square, &puzzle.solution)),
            "a hint never leads away from the solution"
        );
        Some(hint)
    }

    fn of_step(step: Step) -> Self {
        let queen = step.placed().map(|square| (square, Contents::QUEEN));
        let crosses = step.ruled_out().iter().map(|&square| (square, Contents::CROSS));
        let refutation = match &step {
            Step::WhatIf { refutation, .. } => Some(refutation.clone()),
            _ => None,
        };
        Self {
            stage: HintStage::Where,
            lines: step.lines().to_vec(),
            nudge: step.nudge(),
            reason: step.reason(),
            refutation,
            changes: queen.into_iter().chain(crosses).collect(),
        }
    }

    /// Takes back what the player has put on a square, with the plainest reason that there is.
    fn of_mistake(square: Square, table: &Table, grid: Option<&Grid>) -> Self {
        let contents = table.contents(square);
        let clash_with = |other| {
            Some(Clash { first: other, second: square, line: Line::between(other, square)? })
        };
        let clash = table.position.queens().filter(|&other| other != square).find_map(clash_with);
        let can_be_tried =
            |grid: &&Grid| contents.has_queen && clash.is_none() && grid.is_free(square);
        let refutation =
            grid.filter(can_be_tried).and_then(|grid| puzzle::refutation(grid, square));
        let reason = match (clash, &refutation) {
            _ if contents.is_blocked => {
                format!("The solution needs the square at {square}, which you have blocked.")
            }
            _ if !contents.has_queen => {
                format!("The solution needs the square at {square}, which you have crossed out.")
            }
            (Some(clash), _) => {
                format!("The queen at {square} shares {} with another.", clash.line.phrase(square))
            }
            (_, Some(refutation)) => refutation.reason(),
            (None, None) => format!(
                "The queen at {square} is not in the solution, though it takes several steps to see."
            ),
        };
        let row = RowOrColumn::Row(square.row);
        Self {
            stage: HintStage::Where,
            lines: vec![row],
            nudge: format!("Something in {row} is wrong. Are you sure of what you put there?"),
            reason,
            refutation,
            changes: vec![(square, Contents::EMPTY)],
        }
    }

    /// Gives a queen of the solution away. Only the graded sizes are sure to have a step that a
    /// person can follow, so the others may need this.
    fn by_search(position: &Position, solution: &Placement) -> Option<Self> {
        let queen = solution.queens().find(|&queen| !position.has_queen(queen))?;
        let [row, column] = RowOrColumn::through(queen);
        Some(Self {
            stage: HintStage::Where,
            lines: vec![row],
            nudge: format!("Look at {row}, though it may take some trying."),
            reason: format!(
                "No short reason is at hand, but a search puts the queen of {row} in {column}."
            ),
            refutation: None,
            changes: vec![(queen, Contents::QUEEN)],
        })
    }

    pub fn text(&self) -> &str {
        match self.stage {
            HintStage::Where => &self.nudge,
            HintStage::Why => &self.reason,
        }
    }

    /// The lines that the text speaks of.
    pub fn lit(&self) -> &[RowOrColumn] {
        match self.chain() {
            Some(refutation) => std::slice::from_ref(&refutation.emptied),
            None => &self.lines,
        }
    }

    /// The supposed queen and those that it forces, once the reason has been given.
    pub fn chain(&self) -> Option<&Refutation> {
        self.refutation.as_ref().filter(|_| self.stage == HintStage::Why)
    }

    pub fn is_of_mistake(&self) -> bool {
        matches!(self.changes[..], [(_, Contents::EMPTY)])
    }

    pub fn is_carried_out(&self, table: &Table) -> bool {
        self.changes.iter().all(|&(square, contents)| table.contents(square) == contents)
    }
}

fn is_wrong(contents: Contents, square: Square, solution: &Placement) -> bool {
    if solution.has_queen(square) { contents.is_ruled_out() } else { contents.has_queen }
}

/// The clues, and what the player has rightly added. A right cross counts, so that no hint teaches
/// what they have already seen. `None` on a board too large to reason about.
fn known(table: &Table, puzzle: &Puzzle) -> Option<Grid> {
    let mut grid = Grid::new(&puzzle.clues).ok()?;
    for square in Square::all(grid.size) {
        let contents = table.contents(square);
        let is_in_solution = puzzle.solution.has_queen(square);
        if is_in_solution && contents.has_queen && grid.is_free(square) {
            grid = grid.with(square);
        } else if !is_in_solution && contents.is_ruled_out() {
            grid.block(square);
        }
    }
    Some(grid)
}
