//! The searches for the next solution to show. Each may run on a thread of its own, so it is given
//! all that it needs and changes nothing.

use std::fmt;
use std::sync::Arc;

use crate::board::{Placement, Position};
use crate::error::Result;
use crate::explore::{Goal, Navigator};
use crate::search::{Direction, Lookup, Monitor, Sequence, complete};
use crate::text::commas;

/// Where a solution stands among the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rank {
    Number(u128),
    /// How far before the last, while the total is not known.
    FromEnd(u128),
    #[default]
    Unknown,
}

impl Rank {
    fn first(direction: Direction) -> Self {
        if direction == Direction::Forward { Self::Number(1) } else { Self::FromEnd(0) }
    }

    /// The rank of the solution that comes `by` places later.
    pub fn moved(self, by: i64) -> Self {
        let by = i128::from(by);
        match self {
            Self::Number(number) => Self::Number(number.saturating_add_signed(by)),
            Self::FromEnd(distance) => Self::FromEnd(distance.saturating_add_signed(-by)),
            Self::Unknown => Self::Unknown,
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => f.write_str(&commas(number)),
            Self::FromEnd(0) => f.write_str("last"),
            Self::FromEnd(distance) => write!(f, "last-{}", commas(distance)),
            Self::Unknown => f.write_str("?"),
        }
    }
}

/// What the search for a solution to show has come to.
pub enum Arrival {
    At(Placement, Rank),
    NoSolution,
    PastTheEnd { asked: u128, total: u128 },
}

impl Arrival {
    fn of(solution: Option<Placement>, rank: Rank) -> Self {
        solution.map_or(Self::NoSolution, |solution| Self::At(solution, rank))
    }
}

/// Where the solutions of a series come from.
#[derive(Clone)]
pub enum Source {
    Ordered(Box<Sequence>),
    Sampled { position: Arc<Position>, seed: u64 },
}

impl Source {
    /// The solution, or the sample, that has a number.
    pub fn numbered(&self, number: u128, monitor: &Monitor) -> Result<Arrival> {
        Ok(match self {
            Self::Ordered(sequence) => match sequence.solution(number, monitor)? {
                Lookup::Found(solution) => Arrival::At(solution, Rank::Number(number)),
                Lookup::PastTheEnd { total: 0 } => Arrival::NoSolution,
                Lookup::PastTheEnd { total } => Arrival::PastTheEnd { asked: number, total },
            },
            Self::Sampled { position, seed } => {
                Arrival::of(sample(position, *seed, number, monitor)?, Rank::Number(number))
            }
        })
    }

    /// The next `count` solutions beyond one that has a rank, or as many as there are.
    pub fn beyond(
        &self,
        from: &Placement,
        rank: Rank,
        direction: Direction,
        count: usize,
        monitor: &Monitor,
    ) -> Result<Vec<Placement>> {
        let mut solutions = Vec::new();
        match self {
            Self::Ordered(sequence) => {
                let mut cursor = sequence.cursor_on(from, direction);
                while solutions.len() < count
                    && let Some(solution) = cursor.advance(monitor)?
                {
                    solutions.push(solution.clone());
                }
            }
            Self::Sampled { position, seed } => {
                for distance in 1..=count as i64 {
                    let Rank::Number(number @ 1..) = rank.moved(distance * direction.sign()) else {
                        break;
                    };
                    solutions.extend(sample(position, *seed, number, monitor)?);
                }
            }
        }
        Ok(solutions)
    }
}

/// The sample that has a number among those of a seed.
fn sample(
    position: &Position,
    seed: u64,
    number: u128,
    monitor: &Monitor,
) -> Result<Option<Placement>> {
    // Swapping the seed's halves keeps the samples of neighbouring seeds apart.
    let own_seed = seed.rotate_left(u64::BITS / 2) ^ number as u64;
    complete::complete(position, own_seed, monitor)
}

/// The last solution that a search has found. It keeps none, so a copy of it goes back.
pub fn last_found(search: &Navigator, rank: Rank, monitor: &Monitor) -> Result<Arrival> {
    let mut scout = search.clone();
    if scout.stepper().solution().is_none() {
        scout.go_to(Goal::PreviousSolution, monitor)?;
    }
    Ok(Arrival::of(scout.stepper().solution(), rank))
}

/// Takes `steps` through a sequence, from a solution with its rank or else from outside its ends.
pub fn step_through(
    sequence: &Sequence,
    start: Option<(Placement, Rank)>,
    steps: i64,
    monitor: &Monitor,
) -> Result<Arrival> {
    let direction = if steps > 0 { Direction::Forward } else { Direction::Backward };
    let mut cursor = start.as_ref().map(|(solution, _)| sequence.cursor_on(solution, direction));
    let mut current = start;
    for _ in 0..steps.unsigned_abs() {
        let next = match &mut cursor {
            Some(cursor) => cursor.advance(monitor)?,
            None => None,
        };
        current = match (next, current) {
            (Some(next), Some((_, rank))) => Some((next.clone(), rank.moved(direction.sign()))),
            // From outside, or past the end, a new cursor begins with the first solution.
            _ => {
                let first = cursor.insert(sequence.cursor(direction)).advance(monitor)?;
                first.map(|first| (first.clone(), Rank::first(direction)))
            }
        };
    }
    Ok(current.map_or(Arrival::NoSolution, |(solution, rank)| Arrival::At(solution, rank)))
}
