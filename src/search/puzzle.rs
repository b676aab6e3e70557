//! Questions that a player asks of a position: a puzzle to solve, and what is wrong with it.

use super::complete::{complete, is_possible_within};
use super::{Direction, Monitor, Random, Sequence};
use crate::board::{Position, Square};
use crate::error::Result;

/// The work allowed for proving that one more queen can go. A puzzle keeps a queen in doubt.
const PROOF_BUDGET: u64 = 200_000;
/// Once this many proofs have run out of budget, the puzzle is hard enough.
const DOUBTS: usize = 8;

/// A position with exactly one completion, or `None` on a board with no solution.
pub fn deal(size: usize, seed: u64, monitor: &Monitor) -> Result<Option<Position>> {
    let Some(solution) = complete(&Position::new(size)?, seed, monitor)? else {
        return Ok(None);
    };
    let mut queens: Vec<_> = solution.queens().collect();
    Random::new(seed, 1).shuffle(&mut queens);
    let (mut puzzle, mut doubts) = (Position::from(&solution), 0);
    for (index, queen) in queens.into_iter().enumerate() {
        monitor.spend(PROOF_BUDGET / 20)?;
        monitor.report(index as f64 / size as f64);
        // The completion was unique with this queen, so any new one leaves its square empty.
        puzzle.set_queen(queen, false);
        puzzle.set_blocked(queen, true);
        let has_another = is_possible_within(&puzzle, PROOF_BUDGET, monitor)?;
        puzzle.set_blocked(queen, false);
        puzzle.set_queen(queen, has_another != Some(false));
        doubts += usize::from(has_another.is_none());
        if doubts == DOUBTS {
            break;
        }
    }
    Ok(Some(puzzle))
}

/// The first of `suspects` whose queen alone stands between the position and a solution.
pub fn culprit(
    position: &Position,
    suspects: &[Square],
    monitor: &Monitor,
) -> Result<Option<Square>> {
    for (index, &queen) in suspects.iter().enumerate() {
        monitor.report(index as f64 / suspects.len() as f64);
        let mut lifted = position.clone();
        lifted.set_queen(queen, false);
        if complete(&lifted, 0, monitor)?.is_some() {
            return Ok(Some(queen));
        }
    }
    Ok(None)
}

/// For each square, row by row, how many of the position's `total` solutions have a queen there.
pub fn solutions_through(position: &Position, total: u128, monitor: &Monitor) -> Result<Vec<u64>> {
    let size = position.size();
    let mut cursor = Sequence::new(position)?.cursor(Direction::Forward);
    let (mut through, mut seen) = (vec![0; size * size], 0u64);
    while let Some(solution) = cursor.advance(monitor)? {
        solution.queens().for_each(|queen| through[queen.index(size)] += 1);
        seen += 1;
        if seen % 4096 == 0 {
            monitor.report(seen as f64 / total as f64);
        }
    }
    Ok(through)
}
