//! Judges what a program says beside its boards: the sizes that it takes on, and its counts.

use anyhow::{Result, ensure};

use super::read::boards::Section;
use super::read::prose::Count;
use crate::board::{Limit, Position};
use crate::search::{Counter, Monitor, Sequence};

/// Up to this size, counting the solutions takes a moment.
pub const QUICKLY_COUNTED: usize = 17;

/// A statement of the input that the report has to speak of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// A line states a size that has solutions, and nothing is printed for it.
    Unanswered { size: usize, line: usize },
    /// A count that is false of the board. A denial needs no `total`.
    False { size: usize, count: Count, total: Option<u128> },
    /// A count that is less than the search has come to, or with `--all` any other number.
    Belied { size: usize, count: Count, found: usize },
    /// A true count, which is all that is printed for its size.
    OnlyCount { size: usize, count: Count },
}

impl Claim {
    pub fn holds(&self) -> bool {
        matches!(self, Self::OnlyCount { .. })
    }

    /// The claims of a series of boards. Unless `wants_all`, a count may be of the boards printed.
    pub fn of_sections(
        sections: &[Section],
        wants_all: bool,
        monitor: &Monitor,
    ) -> Result<Vec<Self>> {
        let mut claims = Vec::new();
        for section in sections {
            let Some(size) = section.size else { continue };
            let of_size = || sections.iter().filter(|other| other.size == Some(size));
            let boards: usize = of_size().map(|other| other.boards).sum();
            match (section.count, section.stated_on) {
                (Some(count), _)
                    if boards == 0 || (count.solutions == 0 && !section.is_certain) =>
                {
                    let is_judged = section.is_certain || size <= QUICKLY_COUNTED;
                    let fault =
                        if is_judged { Self::of_count(size, count, monitor)? } else { None };
                    // A title such as `8-Queens` may not be the size that the program was run for,
                    // so it can confirm a count and cannot refute one.
                    ensure!(
                        section.is_certain || (is_judged && fault.is_none() && boards == 0),
                        "line {} says how many solutions there are, but not for which N; print a line \
                         like `N = {size}` above it, or give N with --size",
                        count.line
                    );
                    claims.push(fault.unwrap_or(Self::OnlyCount { size, count }));
                }
                (Some(count), _) => {
                    let counts_boards = !wants_all && count.solutions as usize == section.boards;
                    if !counts_boards && (size <= QUICKLY_COUNTED || count.solutions == 0) {
                        claims.extend(Self::of_count(size, count, monitor)?);
                    }
                }
                (None, Some(line))
                    if boards == 0
                        && has_solutions(size)
                        && of_size().all(|other| other.count.is_none()) =>
                {
                    claims.push(Self::Unanswered { size, line });
                }
                (None, _) => {}
            }
        }
        Ok(claims)
    }

    /// `None` if a count is the board's number of solutions.
    fn of_count(size: usize, count: Count, monitor: &Monitor) -> Result<Option<Self>> {
        if count.solutions == 0 {
            return Ok(has_solutions(size).then_some(Self::False { size, count, total: None }));
        }
        Limit::ORDERED.check(size)?;
        let unhurried = Monitor::default();
        let total = total(size, if size <= QUICKLY_COUNTED { &unhurried } else { monitor })?;
        Ok((total != u128::from(count.solutions)).then_some(Self::False {
            size,
            count,
            total: Some(total),
        }))
    }

    /// The fault in the closing count of a search that has come to `found` solutions, if it has one.
    pub fn of_search(
        size: usize,
        count: Count,
        found: usize,
        wants_all: bool,
    ) -> Result<Option<Self>> {
        let stated = count.solutions as usize;
        if stated <= found || wants_all {
            return Ok((stated != found).then_some(Self::Belied { size, count, found }));
        }
        // A program may log only a part of its search, or search half of the board and double what
        // it finds. It still cannot count more solutions than there are.
        if size > QUICKLY_COUNTED {
            return Ok(None);
        }
        let total = total(size, &Monitor::default())?;
        Ok((stated as u128 > total).then_some(Self::False { size, count, total: Some(total) }))
    }
}

fn has_solutions(size: usize) -> bool {
    !matches!(size, 2 | 3)
}

pub fn total(size: usize, monitor: &Monitor) -> Result<u128> {
    Ok(Sequence::new(&Position::new(size)?)?.total(Counter::default(), monitor)?)
}
