//! Backtracking over rows and columns alike, which prefers the lines that cause dead ends.
//!
//! # The plain search
//!
//! ```text
//! search():
//!     if no line is open: solved
//!     if some open row or column has no free square: a dead end, and that line is to blame
//!     pick the open line with the least (free squares - 1) / (1 + its dead ends so far)
//!     for each of its free squares: place a queen, search(), withdraw it
//! ```
//!
//! Forced moves thus come first, and the hardest lines come early.
//!
//! # The tricks
//!
//! - **Restarts.** An unlucky first move can cost hours. So a run stops after so many dead ends,
//!   and the next tries the squares in another order, with more patience.
//! - **Nothing to undo.** Each depth has its own copy of the open lines. See [`Side`].
//! - **Masks over the open lines only.** A large board that is nearly full is then a small one.

use super::side::{Candidate, Depth, Side};
use crate::board::{Axis, Limit, Square, WORD_BITS};
use crate::error::Result;
use crate::search::{Kernel, Monitor, Random};

/// Dead ends before the first restart.
const FIRST_PATIENCE: u64 = 100;
/// Short runs escape an unlucky start. If they all fail, the position is probably hard, and a
/// restart would only discard work. So the limit on dead ends grows much faster from here.
const LAST_SHORT_PATIENCE: u64 = 3_200;
const SHORT_GROWTH: u64 = 2;
const LONG_GROWTH: u64 = 1_000;
/// Narrowing this many words of masks takes one of the monitor's units of work.
const WORDS_PER_UNIT: u64 = 3;
/// Testing this many squares takes one unit too.
const SQUARES_PER_UNIT: u64 = 2;
/// The masks of the largest board take this many words.
const MOST_WORDS: usize = Limit::COMPLETION.most.div_ceil(WORD_BITS);
const UNITS_BETWEEN_REPORTS: u64 = 2_000;

/// The rows and the columns that have no queen yet. There are as many of each.
#[derive(Clone, Copy)]
pub struct OpenLines<'a> {
    pub rows: &'a [usize],
    pub columns: &'a [usize],
}

/// Queens for all the `open` lines, or `None` if there is no such placement.
pub fn search(
    size: usize,
    open: OpenLines,
    is_free: impl Fn(Square) -> bool,
    random: &mut Random,
    monitor: &Monitor,
) -> Result<Option<Vec<Square>>> {
    debug_assert_eq!(open.rows.len(), open.columns.len());
    monitor.spend(open.rows.len().pow(2) as u64 / SQUARES_PER_UNIT)?;
    // A constant number of words lets the compiler unroll every loop over a mask.
    match open.rows.len().div_ceil(WORD_BITS) {
        0 => Ok(Some(Vec::new())),
        1 => WeightedSearch::<1>::new(size, open, is_free, random, monitor).run(),
        2 => WeightedSearch::<2>::new(size, open, is_free, random, monitor).run(),
        3..=6 => WeightedSearch::<6>::new(size, open, is_free, random, monitor).run(),
        _ => WeightedSearch::<MOST_WORDS>::new(size, open, is_free, random, monitor).run(),
    }
}

/// How the search of a subtree has ended.
enum Finding {
    Solved,
    Exhausted,
    OutOfPatience,
}

struct WeightedSearch<'a, const WORDS: usize> {
    rows: Side<WORDS>,
    columns: Side<WORDS>,
    /// The queens of a solution, collected as the recursion returns.
    queens: Vec<Square>,
    /// The dead ends that this run may still meet.
    patience: u64,
    unreported_work: u64,
    kernel: Kernel,
    random: &'a mut Random,
    monitor: &'a Monitor,
}

impl<'a, const WORDS: usize> WeightedSearch<'a, WORDS> {
    fn new(
        size: usize,
        open: OpenLines,
        is_free: impl Fn(Square) -> bool,
        random: &'a mut Random,
        monitor: &'a Monitor,
    ) -> Self {
        let (mut rows, mut columns) = (Side::new(size, open.rows), Side::new(size, open.columns));
        for (row_bit, &row) in open.rows.iter().enumerate() {
            for (column_bit, &column) in open.columns.iter().enumerate() {
                let is_free = is_free(Square::new(row, column));
                rows.set_free(row_bit, column_bit, is_free);
                columns.set_free(column_bit, row_bit, is_free);
            }
        }
        let (queens, kernel) = (Vec::new(), Kernel::fastest());
        Self { rows, columns, queens, patience: 0, unreported_work: 0, kernel, random, monitor }
    }

    fn run(mut self) -> Result<Option<Vec<Square>>> {
        let mut patience = FIRST_PATIENCE;
        loop {
            // Weights learnt deep in one tree make poor choices at the top of the next.
            self.rows.forget_dead_ends();
            self.columns.forget_dead_ends();
            let (Some(row), Some(column)) = (
                self.rows.best_at_the_top(Axis::Rows),
                self.columns.best_at_the_top(Axis::Columns),
            ) else {
                return Ok(None);
            };
            self.patience = patience;
            let growth = if patience < LAST_SHORT_PATIENCE { SHORT_GROWTH } else { LONG_GROWTH };
            match self.branch(self.rows.top(), row.min(column))? {
                Finding::Solved => return Ok(Some(self.queens)),
                Finding::Exhausted => return Ok(None),
                Finding::OutOfPatience => patience = patience.saturating_mul(growth),
            }
        }
    }

    /// The square where `line` meets the crossing line that `bit` of its mask stands for.
    fn square(&self, axis: Axis, line: usize, bit: usize) -> Square {
        match axis {
            Axis::Rows => Square::new(line, self.columns.index_of_bit(bit)),
            Axis::Columns => Square::new(self.rows.index_of_bit(bit), line),
        }
    }

    /// Tries each free square of the chosen line.
    fn branch(&mut self, depth: Depth, chosen: Candidate) -> Result<Finding> {
        let line = match chosen.axis() {
            Axis::Rows => self.rows.line(depth, chosen),
            Axis::Columns => self.columns.line(depth, chosen),
        };
        // Beginning at a random square makes each restart, and each seed, a different search.
        for bit in line.free_bits_from(self.random.below(WORD_BITS * WORDS)) {
            let queen = self.square(chosen.axis(), line.index(), bit);
            let finding = match self.place(depth, queen)? {
                Some(_) if depth.open == 1 => Finding::Solved,
                Some(next) => self.branch(depth.next(), next)?,
                None if self.patience == 0 => Finding::OutOfPatience,
                None => {
                    self.patience -= 1;
                    Finding::Exhausted
                }
            };
            match finding {
                Finding::Exhausted => continue,
                Finding::Solved => self.queens.push(queen),
                Finding::OutOfPatience => {}
            }
            return Ok(finding);
        }
        Ok(Finding::Exhausted)
    }

    /// Places a queen and picks the next line to branch on. Returns `None` at a dead end.
    fn place(&mut self, depth: Depth, queen: Square) -> Result<Option<Candidate>> {
        self.unreported_work += (depth.open * WORDS) as u64 / WORDS_PER_UNIT + 1;
        if self.unreported_work > UNITS_BETWEEN_REPORTS {
            self.monitor.spend(std::mem::take(&mut self.unreported_work))?;
        }
        let Self { rows, columns, kernel, .. } = self;
        // Counting the bits of a mask is one instruction only with the kernel's features.
        Ok(kernel.enable(
            #[inline(always)]
            || {
                let row =
                    rows.narrow(Axis::Rows, depth, queen.row, columns.masks_around(queen.column))?;
                let column = columns.narrow(
                    Axis::Columns,
                    depth,
                    queen.column,
                    rows.masks_around(queen.row),
                )?;
                Some(row.min(column))
            },
        ))
    }
}
