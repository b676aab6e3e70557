//! Marks a set of boards that should be every solution, once each.
//!
//! Each solution is kept as a byte for each row. At the end they are sorted, which brings repeats
//! together. If there are too few, they are then walked beside the true solutions, which come in
//! the same order.

use std::collections::BTreeMap;

use super::claims::QUICKLY_COUNTED;
use super::missing::{Spread, Spreads};
use super::{Found, Verdict};
use crate::board::{Placement, Position};
use crate::error::Result;
use crate::search::{Counter, Direction, Monitor, Sequence};

/// The missing solutions that are named. A set with none at all would have millions.
const MISSING_NAMED: usize = 100;
/// Up to this size every missing solution is looked at, to see what they have in common.
const WALKED: usize = 15;

/// Where a board is in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    /// From 1.
    pub board: u32,
    pub line: u32,
}

/// The boards of an input, by size.
#[derive(Default)]
pub struct Answers(BTreeMap<usize, AnswersOfASize>);

#[derive(Default)]
struct AnswersOfASize {
    /// The solutions, one after another.
    columns: Vec<u8>,
    /// Where each of those solutions is.
    origins: Vec<Origin>,
    wrong: Vec<Origin>,
}

/// How the boards of one size compare with the true solutions.
#[derive(Debug, Default)]
pub struct AnswerSet {
    pub size: usize,
    pub boards: usize,
    /// How many different solutions were given.
    pub correct: usize,
    pub wrong: Vec<Origin>,
    pub repeated: Vec<RepeatedAnswer>,
    /// Only the first few.
    pub missing: Vec<MissingAnswer>,
    /// How many solutions there are, unless that would take too long to find.
    pub total: Option<u128>,
    /// `None` unless every true solution was looked at, in the search for missing ones.
    pub(super) spreads: Option<Spreads>,
}

#[derive(Debug)]
pub struct RepeatedAnswer {
    pub origin: Origin,
    /// Where the same solution came first.
    pub first: Origin,
}

#[derive(Debug)]
pub struct MissingAnswer {
    /// Its place among all the solutions, from 1.
    pub number: u128,
    pub solution: Placement,
}

impl Answers {
    /// The board has to be small enough for its solutions to be listed.
    pub fn add(&mut self, found: &Found, verdict: Verdict, origin: Origin) {
        let size = found.position.size();
        let answers = self.0.entry(size).or_default();
        if verdict != Verdict::Solution {
            answers.wrong.push(origin);
        } else {
            answers.origins.push(origin);
            answers.columns.extend(found.position.queens().map(|queen| queen.column as u8));
        }
    }

    /// A set for each size of the boards, smallest first. Each of `sizes` has a set even if no board
    /// is of that size.
    pub fn mark(mut self, sizes: impl IntoIterator<Item = usize>) -> Result<Vec<AnswerSet>> {
        for size in sizes {
            self.0.entry(size).or_default();
        }
        self.0.into_iter().map(|(size, answers)| answers.mark(size)).collect()
    }
}

impl AnswersOfASize {
    fn mark(self, size: usize) -> Result<AnswerSet> {
        let sequence = Sequence::new(&Position::new(size)?)?;
        let solution = |index: u32| &self.columns[index as usize * size..][..size];
        // Equal solutions keep the order of the input, so that the first is not called the repeat.
        let mut order: Vec<u32> = (0..self.origins.len() as u32).collect();
        order.sort_unstable_by_key(|&index| (solution(index), index));
        let groups_of_equals = || order.chunk_by(|&one, &next| solution(one) == solution(next));

        let boards = self.origins.len() + self.wrong.len();
        let mut set = AnswerSet { size, boards, ..AnswerSet::default() };
        for group in groups_of_equals() {
            set.correct += 1;
            let first = self.origins[group[0] as usize];
            for &repeat in &group[1..] {
                set.repeated.push(RepeatedAnswer { origin: self.origins[repeat as usize], first });
            }
        }
        set.repeated.sort_unstable_by_key(|answer| answer.origin);
        set.wrong = self.wrong;

        let monitor = Monitor::default();
        if size <= QUICKLY_COUNTED {
            set.total = Some(sequence.total(Counter::default(), &monitor)?);
        }
        // Counting is far quicker than listing, and shows whether any is missing.
        if set.total != Some(set.correct as u128) {
            let given = groups_of_equals().map(|group| solution(group[0]));
            set.find_missing(&sequence, given, &monitor)?;
        }
        Ok(set)
    }
}

impl AnswerSet {
    /// Walks the true solutions beside the `given` ones, which are in order and all different.
    fn find_missing<'a>(
        &mut self,
        sequence: &Sequence,
        given: impl Iterator<Item = &'a [u8]>,
        monitor: &Monitor,
    ) -> Result<()> {
        let mut given = given.peekable();
        let mut cursor = sequence.cursor(Direction::Forward);
        let mut spreads =
            Spreads { given: Spread::new(self.size), missing: Spread::new(self.size) };
        let mut number = 0;
        while self.size <= WALKED || self.missing.len() < MISSING_NAMED {
            let Some(next) = cursor.advance(monitor)? else {
                self.total = Some(number);
                self.spreads = Some(spreads);
                break;
            };
            number += 1;
            let is_next = |columns: &&[u8]| {
                columns.iter().zip(&next.columns).all(|(&a, &b)| u32::from(a) == b)
            };
            if given.next_if(is_next).is_some() {
                spreads.given.add(next, number);
                continue;
            }
            spreads.missing.add(next, number);
            if self.missing.len() < MISSING_NAMED {
                self.missing.push(MissingAnswer { number, solution: next.clone() });
            }
        }
        Ok(())
    }

    pub fn missing_count(&self) -> Option<u128> {
        self.total.map(|total| total - self.correct as u128)
    }

    pub fn is_complete(&self) -> bool {
        self.wrong.is_empty() && self.repeated.is_empty() && self.missing.is_empty()
    }
}
