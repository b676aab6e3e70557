//! Solutions written down without any search, in constant memory.

use std::fmt;

use crate::board::{Board, Square};
use crate::text::listed;

pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The classic construction: the even columns, then the odd ones, counted from 1, with a few
/// moved when N leaves 2 or 3 on division by 6.
///
/// ```text
///   N = 10   2 4 6 8 10 | 1 3 5 7 9
///   N = 14   2 4 6 8 10 12 14 | 3 | 1 | 7 9 11 13 | 5
///   N =  9   4 6 8 | 2 | 5 7 9 | 1 3
/// ```
#[derive(Clone, Debug)]
pub struct Formula {
    size: usize,
    runs: Vec<KnightRun>,
}

/// Consecutive rows whose queens are a knight's move apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnightRun {
    pub first: Square,
    pub len: usize,
}

impl Formula {
    /// `None` for 2 and 3, where the pattern does not fit and no solution exists.
    pub fn new(size: usize) -> Option<Self> {
        // Each span takes every other column of its range, counted from 1.
        let spans = match size % 6 {
            _ if size == 2 || size == 3 => return None,
            2 => vec![2..=size, 3..=3, 1..=1, 7..=size, 5..=5],
            3 => vec![4..=size, 2..=2, 5..=size, 1..=3],
            _ => vec![2..=size, 1..=size],
        };
        let mut row = 0;
        let runs = spans.into_iter().map(|columns| {
            let first = Square::new(row, columns.start() - 1);
            let len = columns.count().div_ceil(2);
            row += len;
            KnightRun { first, len }
        });
        Some(Self { size, runs: runs.filter(|run| run.len > 0).collect() })
    }

    pub fn runs(&self) -> &[KnightRun] {
        &self.runs
    }
}

impl Board for Formula {
    fn size(&self) -> usize {
        self.size
    }

    fn by_row(&self) -> impl Iterator<Item = Square> + Clone {
        self.runs.iter().flat_map(|&KnightRun { first, len }| {
            (0..len).map(move |step| Square::new(first.row + step, first.column + 2 * step))
        })
    }

    fn by_column(&self) -> impl Iterator<Item = Square> {
        (0..self.size).filter_map(|column| {
            self.runs.iter().find_map(|&KnightRun { first, len }| {
                let across = column.checked_sub(first.column)?;
                (across % 2 == 0 && across / 2 < len)
                    .then(|| Square::new(first.row + across / 2, column))
            })
        })
    }
}

/// Queens at column = (slope × row + offset) mod N, counted from 0. They may well clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrappedLine {
    pub size: usize,
    pub slope: usize,
    pub offset: usize,
}

/// Why a slope cannot work: one of slope - 1, slope and slope + 1 shares a factor with N.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flaw {
    term: &'static str,
    value: usize,
    factor: u64,
    consequence: &'static str,
}

impl WrappedLine {
    pub fn new(size: usize, slope: i64, offset: i64) -> Self {
        let [slope, offset] = [slope, offset].map(|value| value.rem_euclid(size as i64) as usize);
        Self { size, slope, offset }
    }

    /// The slopes that give a solution, least first.
    pub fn working_slopes(size: usize) -> impl Iterator<Item = usize> {
        // Of slope - 1, slope and slope + 1, one is even and one is a multiple of 3.
        let end = if gcd(size as u64, 6) == 1 { size } else { 0 };
        (0..end).filter(move |&slope| Self { size, slope, offset: 0 }.flaw().is_none())
    }

    /// A sentence on what would work on a board of this size.
    pub fn advice(size: usize) -> String {
        const MOST_NAMED: usize = 5;
        const SMALLEST_WITH_A_SLOPE: usize = 5;
        let slopes: Vec<_> = Self::working_slopes(size).take(MOST_NAMED).collect();
        match slopes[..] {
            [] => {
                let has_slope = |&other: &usize| Self::working_slopes(other).next().is_some();
                // Starting two sizes lower usually finds one smaller and one larger size.
                let lowest = size.saturating_sub(2).max(SMALLEST_WITH_A_SLOPE);
                let near = (lowest..).filter(has_slope).take(2);
                format!("No slope works when N divides by 2 or 3; sizes {} have one", listed(near))
            }
            [only] => format!("Slope {only} works"),
            [.., _] if slopes.len() < MOST_NAMED => format!("Slopes {} work", listed(slopes)),
            _ => format!("Slopes such as {} work", listed(slopes)),
        }
    }

    pub fn flaw(&self) -> Option<Flaw> {
        let Self { size, slope, .. } = *self;
        let terms = [
            ("the slope", slope, "a column"),
            ("slope - 1", (slope + size - 1) % size, "a diagonal"),
            ("slope + 1", slope + 1, "a diagonal"),
        ];
        terms.into_iter().find_map(|(term, value, consequence)| {
            let factor = gcd(value as u64, size as u64);
            (factor > 1).then_some(Flaw { term, value, factor, consequence })
        })
    }

    pub fn queen_in(&self, row: usize) -> Square {
        let column = (self.slope as u64 * row as u64 + self.offset as u64) % self.size as u64;
        Square::new(row, column as usize)
    }

    /// The values `start + i × stride` modulo N, by addition, which is far faster than division.
    fn strides(&self, start: usize, stride: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let size = self.size;
        let next = move |&value: &usize| {
            let sum = value + stride;
            Some(if sum >= size { sum - size } else { sum })
        };
        std::iter::successors(Some(start), next).take(size)
    }
}

impl Board for WrappedLine {
    fn size(&self) -> usize {
        self.size
    }

    fn by_row(&self) -> impl Iterator<Item = Square> + Clone {
        let columns = self.strides(self.offset, self.slope).enumerate();
        columns.map(|(row, column)| Square::new(row, column))
    }

    /// The line must have no flaw, so that each column has one queen.
    fn by_column(&self) -> impl Iterator<Item = Square> {
        debug_assert!(self.flaw().is_none());
        // One column to the right is always the same number of rows down, wrapping round. The
        // board of one square has no column 1, and needs no stride.
        let row_of = |column| self.by_row().position(|queen| queen.column == column).unwrap_or(0);
        let stride = (row_of(1) + self.size - row_of(0)) % self.size;
        let rows = self.strides(row_of(0), stride).enumerate();
        rows.map(|(column, row)| Square::new(row, column))
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { term, value, factor, consequence } = self;
        match value {
            0 => write!(f, "{term} is 0, so queens share {consequence}"),
            _ => write!(
                f,
                "{term} is {value}, which has the factor {factor} in common with N, so queens share {consequence}"
            ),
        }
    }
}
