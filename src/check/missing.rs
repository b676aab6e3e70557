//! Looks for a pattern in the solutions that a program has missed.
//!
//! The true solutions are parted into those that were given and those that are missing. A fault
//! often shows as a difference between the two: all the missing ones may use one square, say, which
//! none of the given ones uses.

use std::collections::HashSet;

use super::{AnswerSet, Diagnosis};
use crate::board::{Placement, RowOrColumn, Square};
use crate::notation::{Coordinates, with_aside};

/// A board has eight symmetries, and no solution above 1x1 is its own mirror image.
const LARGEST_FAMILY: usize = 8;
const SMALLEST_FAMILY: usize = 2;

/// Families are told apart for this many solutions, which is more than N = 14 has families.
const MOST_FAMILIES: usize = 50_000;

/// Where the queens of some solutions lie, which may be too many to keep.
#[derive(Debug)]
pub struct Spread {
    pub count: usize,
    /// For each row, a bit for each column that is used.
    used: Vec<u32>,
    pub first_number: u128,
    pub last_number: u128,
    /// The solutions themselves, while they are few.
    pub members: Vec<Placement>,
}

impl Spread {
    pub fn new(size: usize) -> Self {
        Self { count: 0, used: vec![0; size], first_number: 0, last_number: 0, members: Vec::new() }
    }

    pub fn add(&mut self, solution: &Placement, number: u128) {
        debug_assert!(number > self.last_number, "solutions are added in order");
        if self.count == 0 {
            self.first_number = number;
        }
        self.last_number = number;
        self.count += 1;
        for (used, column) in self.used.iter_mut().zip(&solution.columns) {
            *used |= 1 << column;
        }
        if self.count <= MOST_FAMILIES {
            self.members.push(solution.clone());
        }
    }

    pub fn uses(&self, square: Square) -> bool {
        self.used[square.row] & (1 << square.column) != 0
    }

    pub fn always_uses(&self, square: Square) -> bool {
        self.used[square.row] == 1 << square.column
    }

    /// Where along a row or a column its queens are.
    pub fn places(&self, line: RowOrColumn) -> Vec<usize> {
        let squares = line.squares(self.used.len()).enumerate();
        squares.filter(|&(_, square)| self.uses(square)).map(|(place, _)| place).collect()
    }
}

/// Every solution of a board, parted into those that a program gave and those that it missed.
#[derive(Debug)]
pub struct Spreads {
    pub given: Spread,
    pub missing: Spread,
}

/// The first pattern that fits, from the most specific to the least.
pub fn diagnose(set: &AnswerSet, coordinates: Coordinates) -> Option<Diagnosis> {
    let spreads = set.spreads.as_ref()?;
    if spreads.given.count == 0 || spreads.missing.count == 0 {
        return None;
    }
    spreads
        .only_one()
        .or_else(|| spreads.only_half(set.size))
        .or_else(|| spreads.one_of_each_family())
        .or_else(|| spreads.avoided_square(set.size, coordinates))
        .or_else(|| spreads.avoided_column(set.size, coordinates))
        .or_else(|| spreads.early_stop())
}

impl Spreads {
    fn only_one(&self) -> Option<Diagnosis> {
        let cause = "the search returns when it finds a solution, and does not go on";
        (self.given.count == 1 && self.missing.count > 1)
            .then(|| Diagnosis::new("Only one solution is there", cause))
    }

    fn only_half(&self, size: usize) -> Option<Diagnosis> {
        // The middle square of an odd board belongs to both halves.
        let (first_half, second_half) = (0..size.div_ceil(2), size / 2..size);
        let is_halved = |line| {
            self.given.places(line).iter().all(|place| first_half.contains(place))
                && self.missing.places(line).iter().all(|place| second_half.contains(place))
        };
        let half = if is_halved(RowOrColumn::Row(0)) {
            "top queen is in the left half"
        } else if is_halved(RowOrColumn::Column(0)) {
            "first column's queen is in the top half"
        } else {
            return None;
        };
        let cause = "the search uses the mirror symmetry, and does not print the mirror images";
        Some(Diagnosis::new(format!("Only the solutions whose {half} are there"), cause))
    }

    fn one_of_each_family(&self) -> Option<Diagnosis> {
        let Spread { count, members, .. } = &self.given;
        let total = count + self.missing.count;
        let covered = || members.iter().map(|member| member.family().len()).sum::<usize>();
        let families = || members.iter().map(Placement::first_of_family).collect::<HashSet<_>>();
        // The range is quick to test, and nearly always saves working out the families.
        let possible_counts = total / LARGEST_FAMILY..=total / SMALLEST_FAMILY;
        let is_one_of_each =
            possible_counts.contains(count) && covered() == total && families().len() == *count;
        let cause =
            "turned and mirrored boards are left out as repeats, but each is a solution of its own";
        is_one_of_each.then(|| Diagnosis::new("Only one solution of each family is there", cause))
    }

    fn avoided_square(&self, size: usize, coordinates: Coordinates) -> Option<Diagnosis> {
        let is_avoided =
            |&square: &Square| self.missing.always_uses(square) && !self.given.uses(square);
        let square = Square::all(size).find(is_avoided).filter(|_| self.missing.count > 1)?;
        let observation = format!("Every missing solution uses {square}");
        Some(Diagnosis::new(
            with_aside(&observation, coordinates.aside(&[square]).as_deref()),
            "a loop starts one late or ends one early, or that square is marked as attacked from the start",
        ))
    }

    fn avoided_column(&self, size: usize, coordinates: Coordinates) -> Option<Diagnosis> {
        const STARTS_LATE: &str = "below the top row the loop over columns starts one late, or the top queen is never moved on";
        const ENDS_EARLY: &str = "below the top row the loop over columns ends one early";
        let is_avoided = |column| {
            self.given.places(RowOrColumn::Column(column)) == [0]
                && !self.missing.uses(Square::new(0, column))
        };
        let sides = [(0, STARTS_LATE), (size - 1, ENDS_EARLY)];
        let (column, cause) = sides.into_iter().find(|&(column, _)| is_avoided(column))?;
        let observation =
            format!("Every missing solution uses column {} below the top row", column + 1);
        let aside = coordinates.aside_line(RowOrColumn::Column(column));
        Some(Diagnosis::new(with_aside(&observation, aside.as_deref()), cause))
    }

    fn early_stop(&self) -> Option<Diagnosis> {
        let stops_early =
            self.given.last_number < self.missing.first_number && self.missing.count > 1;
        stops_early.then(|| {
            Diagnosis::new(
                "Every missing solution comes after the last one that is there",
                "the search stops early, or its output was cut short",
            )
        })
    }
}
