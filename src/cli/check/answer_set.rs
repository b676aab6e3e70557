//! Marks a set of boards that should be every solution, once each.

use std::collections::BTreeMap;
use std::collections::hash_map::{Entry, HashMap};

use anyhow::{Context, Result};

use super::Verdict;
use crate::board::{Placement, Position};
use crate::notation::Found;
use crate::search::{Counter, Direction, Monitor, Sequence};

/// The missing solutions that are named. A set with none at all would have millions.
const MISSING_NAMED: usize = 100;
/// Up to this size the total takes a moment. Above, it is not needed for the verdict.
const COUNTED: usize = 17;

/// Boards are referred to by their index in the input.
#[derive(Debug, Default)]
pub struct AnswerSet {
    pub size: usize,
    /// How many different solutions were given.
    pub correct: usize,
    pub wrong: Vec<usize>,
    /// Solutions of a board of another size.
    pub foreign: Vec<usize>,
    /// Each with the board that it repeats.
    pub repeated: Vec<(usize, usize)>,
    /// The first few, each with its number.
    pub missing: Vec<(u128, Placement)>,
    pub total: Option<u128>,
}

impl AnswerSet {
    pub fn mark(boards: &[Found], verdicts: &[Verdict], size: Option<usize>) -> Result<Self> {
        let mut sizes = BTreeMap::new();
        boards.iter().for_each(|found| *sizes.entry(found.position.size()).or_insert(0) += 1);
        let size = size
            .or(sizes.into_iter().max_by_key(|&(_, count)| count).map(|(size, _)| size))
            .unwrap_or(1);
        let sequence = Sequence::new(&Position::new(size)?).context("--all")?;

        let (mut set, mut given) = (Self { size, ..Self::default() }, HashMap::new());
        for (index, Found { position, is_redrawn, .. }) in boards.iter().enumerate() {
            if verdicts[index] != Verdict::Solution {
                set.wrong.push(index);
            } else if position.size() != size {
                set.foreign.push(index);
            } else if !is_redrawn {
                match given.entry(Placement::from_queens(size, position.queens())) {
                    Entry::Occupied(first) => set.repeated.push((index, *first.get())),
                    Entry::Vacant(entry) => drop(entry.insert(index)),
                }
            }
        }
        set.correct = given.len();

        // This walk is never longer than the input and the few that are named.
        let (mut cursor, mut number, monitor) =
            (sequence.cursor(Direction::Forward), 0, Monitor::default());
        while set.missing.len() < MISSING_NAMED {
            let Some(solution) = cursor.advance(&monitor)? else {
                return Ok(Self { total: Some(number), ..set });
            };
            number += 1;
            if !given.contains_key(solution) {
                set.missing.push((number, solution.clone()));
            }
        }
        set.total =
            (size <= COUNTED).then(|| sequence.total(Counter::default(), &monitor)).transpose()?;
        Ok(set)
    }

    pub fn missing_count(&self) -> Option<u128> {
        self.total.map(|total| total - self.correct as u128)
    }

    pub fn is_complete(&self) -> bool {
        self.wrong.is_empty()
            && self.foreign.is_empty()
            && self.repeated.is_empty()
            && self.missing.is_empty()
    }
}
