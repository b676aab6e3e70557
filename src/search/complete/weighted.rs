//! Backtracking that treats rows and columns alike and learns which of them make trouble.
//!
//! It branches on the line with the least (free squares - 1) / (1 + dead ends on that line),
//! so forced moves come first and the hard core of a position is met early.

use crate::board::Square;
use crate::error::Result;
use crate::search::grid::bits;
use crate::search::{Kernel, Monitor, Random};

/// Dead ends before the first restart.
const FIRST_PATIENCE: u64 = 100;
/// Short runs escape an unlucky start. A position that outlasts them is hard rather than unlucky,
/// and a restart only throws its proof away, so from here the allowance grows a thousandfold.
const LAST_SHORT_PATIENCE: u64 = 3_200;
const SCALE: u64 = 1 << 36;

/// Queens for all the `open` rows and columns, or `None` if they cannot be had.
pub fn search(
    size: usize,
    open: [&[usize]; 2],
    is_free: impl Fn(Square) -> bool,
    random: &mut Random,
    monitor: &Monitor,
) -> Result<Option<Vec<Square>>> {
    monitor.spend(open[0].len().pow(2) as u64 / 2)?;
    // Masks have a bit for each open line only, so a large but nearly full board is a small one.
    match open[0].len().div_ceil(64) {
        0 => Ok(Some(Vec::new())),
        1 => Search::<1>::new(size, open, is_free, random, monitor).run(),
        2 => Search::<2>::new(size, open, is_free, random, monitor).run(),
        3..=6 => Search::<6>::new(size, open, is_free, random, monitor).run(),
        _ => Search::<16>::new(size, open, is_free, random, monitor).run(),
    }
}

/// An open row or column.
#[derive(Clone, Copy)]
struct OpenLine<const WORDS: usize> {
    /// A bit for each crossing line, set where they meet on a free square.
    free: [u64; WORDS],
    at: u32,
}

/// What the search knows about the rows, or about the columns.
struct Axis<const WORDS: usize> {
    /// The open lines of each depth, one run after the other, each run one shorter.
    lines: Vec<OpenLine<WORDS>>,
    /// Where the line of each bit lies on the board.
    at_of_bit: Vec<usize>,
    /// The reverse, as a mask, with a board's width of zeros on each side for diagonals to run into.
    bit_at: Vec<[u64; WORDS]>,
    dead_ends: Vec<u64>,
    /// `SCALE / (1 + dead ends)`, which spares a division for each line of each node.
    weights: Vec<u64>,
}

/// A line to branch on. The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice(u64);

impl Choice {
    const NONE: Self = Self(u64::MAX);

    fn new(score: u64, axis: usize, index: usize) -> Self {
        Self(score << 11 | (index << 1 | axis) as u64)
    }

    fn axis_and_index(self) -> (usize, usize) {
        (self.0 as usize & 1, self.0 as usize >> 1 & 1023)
    }
}

enum Outcome {
    Solved,
    Exhausted,
    OutOfPatience,
}

struct Search<'a, const WORDS: usize> {
    size: usize,
    axes: [Axis<WORDS>; 2],
    queens: Vec<Square>,
    patience: u64,
    unreported_work: u64,
    kernel: Kernel,
    random: &'a mut Random,
    monitor: &'a Monitor,
}

impl<'a, const WORDS: usize> Search<'a, WORDS> {
    fn new(
        size: usize,
        open: [&[usize]; 2],
        is_free: impl Fn(Square) -> bool,
        random: &'a mut Random,
        monitor: &'a Monitor,
    ) -> Self {
        let mut axes = open.map(|lines| {
            let mut bit_at = vec![[0; WORDS]; 3 * size];
            for (bit, at) in lines.iter().enumerate() {
                bit_at[size + at][bit / 64] = 1 << (bit % 64);
            }
            Axis {
                lines: lines
                    .iter()
                    .map(|&at| OpenLine { free: [0; WORDS], at: at as u32 })
                    .collect(),
                at_of_bit: lines.to_vec(),
                bit_at,
                dead_ends: vec![0; size],
                weights: vec![SCALE; size],
            }
        });
        for Square { row, column } in Square::all(open[0].len()) {
            let free = u64::from(is_free(Square::new(open[0][row], open[1][column])));
            axes[0].lines[row].free[column / 64] |= free << (column % 64);
            axes[1].lines[column].free[row / 64] |= free << (row % 64);
        }
        let kernel = Kernel::fastest();
        Self {
            size,
            axes,
            queens: Vec::new(),
            patience: 0,
            unreported_work: 0,
            kernel,
            random,
            monitor,
        }
    }

    fn run(mut self) -> Result<Option<Vec<Square>>> {
        let open = self.axes[0].lines.len();
        let mut allowance = FIRST_PATIENCE;
        loop {
            // Weights learnt deep in one tree make poor choices at the top of the next.
            self.axes.iter_mut().for_each(Axis::forget);
            let mut first = Choice::NONE;
            for (number, axis) in self.axes.iter().enumerate() {
                for (index, line) in axis.lines[..open].iter().enumerate() {
                    let Some(score) = score(line, &axis.weights) else { return Ok(None) };
                    first = first.min(Choice::new(score, number, index));
                }
            }
            self.patience = allowance;
            match self.branch(0, open, first)? {
                Outcome::Solved => return Ok(Some(self.queens)),
                Outcome::Exhausted => return Ok(None),
                Outcome::OutOfPatience if allowance < LAST_SHORT_PATIENCE => allowance *= 2,
                Outcome::OutOfPatience => allowance = allowance.saturating_mul(1_000),
            }
        }
    }

    /// Tries each free square of the chosen line. This depth has `open` lines from `start` on.
    fn branch(&mut self, start: usize, open: usize, choice: Choice) -> Result<Outcome> {
        let (axis, index) = choice.axis_and_index();
        let line = self.axes[axis].lines[start + index];
        // Beginning at a random square makes each restart, and each seed, a different search.
        let turn = self.random.below(64 * WORDS);
        for word in (0..WORDS).map(|word| (word + turn / 64) % WORDS) {
            for turned in bits(line.free[word].rotate_right(turn as u32)) {
                let mut queen =
                    [self.axes[1 - axis].at_of_bit[64 * word + (turned + turn) % 64]; 2];
                queen[axis] = line.at as usize;
                let outcome = match self.place(start, open, queen)? {
                    Some(_) if open == 1 => Outcome::Solved,
                    Some(next) => self.branch(start + open, open - 1, next)?,
                    None if self.patience == 0 => Outcome::OutOfPatience,
                    None => {
                        self.patience -= 1;
                        Outcome::Exhausted
                    }
                };
                match outcome {
                    Outcome::Exhausted => continue,
                    Outcome::Solved => self.queens.push(Square::new(queen[0], queen[1])),
                    Outcome::OutOfPatience => {}
                }
                return Ok(outcome);
            }
        }
        Ok(Outcome::Exhausted)
    }

    /// Writes the next depth's lines with a queen added, and picks one. `None` at a dead end.
    fn place(&mut self, start: usize, open: usize, queen: [usize; 2]) -> Result<Option<Choice>> {
        self.unreported_work += (open * WORDS) as u64 / 3 + 1;
        if self.unreported_work > 2_000 {
            self.monitor.spend(std::mem::take(&mut self.unreported_work))?;
        }
        let (size, [rows, columns]) = (self.size, &mut self.axes);
        Ok(self.kernel.enable(
            #[inline(always)]
            || {
                let [row, column] = queen;
                let best_row =
                    rows.narrow(0, start, open, row, &columns.bit_at[column..][..=2 * size])?;
                let best_column =
                    columns.narrow(1, start, open, column, &rows.bit_at[row..][..=2 * size])?;
                Some(best_row.min(best_column))
            },
        ))
    }
}

impl<const WORDS: usize> Axis<WORDS> {
    fn forget(&mut self) {
        self.dead_ends.fill(0);
        self.weights.fill(SCALE);
    }

    /// Copies the run of lines at `start` to the next, without the line `taken` and without the
    /// squares that its queen attacks. `crossing` has the queen's crossing line in the middle.
    #[inline(always)]
    fn narrow(
        &mut self,
        axis: usize,
        start: usize,
        open: usize,
        taken: usize,
        crossing: &[[u64; WORDS]],
    ) -> Option<Choice> {
        if self.lines.len() < start + 2 * open {
            self.lines.resize(start + 2 * open, self.lines[0]);
        }
        let (from, to) = self.lines[start..].split_at_mut(open);
        let middle = crossing.len() / 2;
        let mut best = Choice::NONE;
        let others = from.iter().filter(|line| line.at as usize != taken);
        for (index, (old, new)) in others.zip(to).enumerate() {
            let distance = taken.abs_diff(old.at as usize);
            let [left, straight, right] =
                [middle - distance, middle, middle + distance].map(|at| &crossing[at]);
            let free = std::array::from_fn(|word| {
                old.free[word] & !(left[word] | straight[word] | right[word])
            });
            *new = OpenLine { free, at: old.at };
            let Some(score) = score(new, &self.weights) else {
                let at = old.at as usize;
                self.dead_ends[at] += 1;
                self.weights[at] = SCALE / (1 + self.dead_ends[at]);
                return None;
            };
            best = best.min(Choice::new(score, axis, index));
        }
        Some(best)
    }
}

/// `None` for a line with no free square.
#[inline(always)]
fn score<const WORDS: usize>(line: &OpenLine<WORDS>, weights: &[u64]) -> Option<u64> {
    let free: u32 = line.free.iter().map(|word| word.count_ones()).sum();
    Some(u64::from(free.checked_sub(1)?) * weights[line.at as usize])
}
