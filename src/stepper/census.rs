//! Counts the events of a subtree without stepping through them.
//!
//! This is the search of `backtrack.rs` again, with the attacked squares of a line as the bits
//! of a word. A run of rejections then costs one subtraction, which makes it some forty times as
//! fast. Unlike the counting kernel it prunes nothing, since it must visit the very same nodes.

use super::event::Tally;

/// The largest subtree with this many open lines, that of an empty board, takes a millisecond.
const MOST_LINES: usize = 11;
const LARGEST_BOARD: usize = u64::BITS as usize;

/// A line without a queen.
pub struct OpenLine {
    /// A bit for each square that is neither blocked nor attacked from above the subtree.
    pub free: u64,
    /// How many lines further on the next open one is. Given queens leave gaps.
    pub gap: usize,
}

/// The squares of a line that the queens placed within the subtree attack.
#[derive(Clone, Copy, Default)]
struct Attacked {
    across: u64,
    diagonals: u64,
    antidiagonals: u64,
}

/// The totals of a subtree so far.
struct Census<'a> {
    size: u64,
    steps: u64,
    placed: u64,
    solution_steps: &'a mut Vec<u64>,
}

pub fn is_quick(size: usize, open_lines: usize) -> bool {
    size <= LARGEST_BOARD && open_lines <= MOST_LINES
}

/// The events that fill `lines` in every possible way. The step of each solution is added to
/// `solution_steps`.
pub fn count(size: usize, lines: &[OpenLine], solution_steps: &mut Vec<u64>) -> Tally {
    let solutions_before = solution_steps.len();
    let mut census = Census { size: size as u64, steps: 0, placed: 0, solution_steps };
    census.visit(lines, Attacked::default());
    let Census { steps, placed, .. } = census;
    let solutions = (solution_steps.len() - solutions_before) as u64;
    // Every other step is a placement, its withdrawal or a solution.
    let rejected = steps - 2 * placed - solutions;
    Tally { steps, placed, withdrawn: placed, rejected, solutions, ..Tally::default() }
}

impl Census<'_> {
    /// Counts the steps that fill `lines` in every possible way.
    fn visit(&mut self, lines: &[OpenLine], attacked: Attacked) {
        let Some((line, rest)) = lines.split_first() else {
            // The board is full, and one step announces the solution.
            self.steps += 1;
            self.solution_steps.push(self.steps);
            return;
        };
        let mut free = line.free & !(attacked.across | attacked.diagonals | attacked.antidiagonals);
        let mut tried = 0;
        while free != 0 {
            let along = u64::from(free.trailing_zeros());
            let queen = 1 << along;
            free ^= queen;
            // The squares before this one are rejected, and then the queen is placed.
            self.steps += along + 1 - tried;
            tried = along + 1;
            self.placed += 1;
            let below = Attacked {
                across: attacked.across | queen,
                diagonals: (attacked.diagonals | queen) << line.gap,
                antidiagonals: (attacked.antidiagonals | queen) >> line.gap,
            };
            self.visit(rest, below);
            // The queen is withdrawn.
            self.steps += 1;
        }
        // The squares after the last free one are rejected.
        self.steps += self.size - tried;
    }
}
