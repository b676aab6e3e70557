//! Finds the next step of a puzzle as a person would: the easiest that there is.
//!
//! Ruling out a square never spoils another step. So the order of the steps cannot change whether
//! a puzzle is solved, nor the hardest kind that it needs, and a player who has made only right
//! moves always has a next step.

use super::{Difficulty, Refutation, Step};
use crate::board::{Line, RowOrColumn, Square};
use crate::search::{Grid, bits, subsets};

/// A queen attacks at most this many squares of a line that it is not on.
const MOST_ATTACKED: usize = 3;
/// The most lines that a person takes in at one glance.
const MOST_CONFINED: usize = 4;
/// The most forced queens that a person can follow without placing them.
const MOST_FORCED: usize = 3;

/// `None` if the grid is full, or has no step up to the `hardest` kind. It must have a completion.
pub fn next_step(grid: &Grid, hardest: Difficulty) -> Option<Step> {
    if let Some((line, queen)) = last_squares(grid).next() {
        return Some(Step::LastSquare { line, queen });
    }
    let elimination = || wipe_out(grid).or_else(|| confinement(grid));
    match hardest {
        Difficulty::Easy => None,
        Difficulty::Medium => elimination(),
        Difficulty::Hard => elimination().or_else(|| what_if(grid)),
    }
}

/// Each line that has one free square left, with that square.
fn last_squares(grid: &Grid) -> impl Iterator<Item = (RowOrColumn, Square)> {
    RowOrColumn::open(grid).filter_map(|line| {
        let free = line.free(grid);
        let has_one_left = free.is_power_of_two();
        has_one_left.then(|| (line, line.square(free.trailing_zeros() as usize)))
    })
}

fn free_squares(grid: &Grid) -> impl Iterator<Item = Square> {
    bits(grid.open_rows).flat_map(|row| RowOrColumn::Row(row).free_squares(grid))
}

/// Rules out the squares from which a queen would attack every free square of some line.
///
/// Of all such steps it takes the one that comes nearest to placing a queen, which is the one that
/// leaves a line through those squares with the fewest free ones.
fn wipe_out(grid: &Grid) -> Option<Step> {
    let narrow_lines =
        RowOrColumn::open(grid).filter(|line| line.free_count(grid) <= MOST_ATTACKED);
    let steps = narrow_lines.filter_map(|line| {
        let targets = line.free_squares(grid);
        let attacks_all = |&square: &Square| {
            targets
                .clone()
                .all(|target| target != square && Line::between(square, target).is_some())
        };
        let squares: Vec<_> = free_squares(grid).filter(attacks_all).collect();
        (!squares.is_empty()).then_some(Step::WipeOut { line, squares })
    });
    let fewest_left_by = |step: &Step| {
        let after = step.applied_to(*grid);
        let touched = step.ruled_out().iter().copied().flat_map(RowOrColumn::through);
        touched.map(|line| line.free_count(&after)).min()
    };
    steps.min_by_key(fewest_left_by)
}

/// Finds the fewest rows that are confined to as many columns, or the other way round.
///
/// If the free squares of two rows all lie in the same two columns, the queens of those rows take
/// both columns, and no other row can use them. The same holds for three rows, and for four.
fn confinement(grid: &Grid) -> Option<Step> {
    let (rows, columns): (Vec<_>, Vec<_>) =
        RowOrColumn::open(grid).partition(|line| matches!(line, RowOrColumn::Row(_)));
    let among = |lines: &[RowOrColumn], count: usize| {
        let narrow: Vec<_> =
            lines.iter().copied().filter(|line| line.free_count(grid) <= count).collect();
        subsets(narrow.len(), count)
            .find_map(|chosen| confined(grid, bits(chosen).map(|index| narrow[index])))
    };
    (2..=MOST_CONFINED).find_map(|count| among(&rows, count).or_else(|| among(&columns, count)))
}

/// The step that these lines give, if they are confined and that rules out anything.
fn confined(grid: &Grid, lines: impl Iterator<Item = RowOrColumn> + Clone) -> Option<Step> {
    // This has a bit for each crossing line in which any of them has a free square.
    let needed = lines.clone().fold(0, |needed, line| needed | line.free(grid));
    if needed.count_ones() as usize != lines.clone().count() {
        return None;
    }
    let lines: Vec<_> = lines.collect();
    let within: Vec<_> =
        bits(needed).map(|along| lines[0].crossing_at(lines[0].square(along))).collect();
    let is_outside =
        |&square: &Square| RowOrColumn::through(square).iter().all(|line| !lines.contains(line));
    let squares: Vec<_> =
        within.iter().flat_map(|line| line.free_squares(grid)).filter(is_outside).collect();
    (!squares.is_empty()).then_some(Step::Confined { lines, within, squares })
}

/// Rules out a square on which a queen would soon leave some line without a free square.
///
/// A person tries the lines with the fewest free squares, since one failure there settles the most.
fn what_if(grid: &Grid) -> Option<Step> {
    (2..=grid.open()).find_map(|free_count| {
        let lines = RowOrColumn::open(grid).filter(|line| line.free_count(grid) == free_count);
        let tries = lines.flat_map(|line| line.free_squares(grid).map(move |queen| (line, queen)));
        let failures = tries.filter_map(|(line, queen)| Some((line, refutation(grid, queen)?)));
        let (line, refutation) = failures.min_by_key(|(_, refutation)| refutation.forced.len())?;
        Some(Step::WhatIf { line, refutation })
    })
}

/// The shortest chain of forced queens that shows a free square to be wrong, if there is a short one.
pub fn refutation(grid: &Grid, queen: Square) -> Option<Refutation> {
    debug_assert!(grid.is_free(queen));
    let supposed = grid.with(queen);
    (0..=MOST_FORCED).find_map(|length| {
        let mut forced = Vec::new();
        let emptied = follow(&supposed, length, &mut forced)?;
        Some(Refutation { queen, forced, emptied })
    })
}

/// Looks for a line with no free square after `length` forced queens, which it adds to `forced`.
fn follow(grid: &Grid, length: usize, forced: &mut Vec<Square>) -> Option<RowOrColumn> {
    if length == 0 {
        return RowOrColumn::open(grid).find(|line| line.free(grid) == 0);
    }
    for (_, queen) in last_squares(grid) {
        forced.push(queen);
        if let Some(emptied) = follow(&grid.with(queen), length - 1, forced) {
            return Some(emptied);
        }
        forced.pop();
    }
    None
}

/// The free squares of a row or a column.
impl RowOrColumn {
    /// The rows, and then the columns, that have no queen yet.
    pub fn open(grid: &Grid) -> impl Iterator<Item = Self> + use<> {
        bits(grid.open_rows).map(Self::Row).chain(bits(grid.open_columns).map(Self::Column))
    }

    /// A bit for each place along this open line where a queen may still go.
    pub fn free(self, grid: &Grid) -> u32 {
        match self {
            Self::Row(row) => grid.rows[row],
            Self::Column(column) => {
                // A grid has masks only for its rows, so each of them gives one bit.
                let bit_in = |row: usize| grid.rows[row] >> column & 1;
                bits(grid.open_rows).map(|row| bit_in(row) << row).sum()
            }
        }
    }

    pub fn free_count(self, grid: &Grid) -> usize {
        self.free(grid).count_ones() as usize
    }

    pub fn free_squares(self, grid: &Grid) -> impl Iterator<Item = Square> + Clone + use<> {
        bits(self.free(grid)).map(move |along| self.square(along))
    }
}
