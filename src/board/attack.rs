//! Finds the queens that attack each other.

use std::fmt;

use super::occupancy::{LineSet, SmallLineSet};
use super::{Line, Square};

/// Two queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub first: Square,
    pub second: Square,
    pub line: Line,
}

impl Clash {
    /// Whether a square is one of the two queens' or lies between them.
    pub fn covers(&self, square: Square) -> bool {
        let Self { first, second, line } = *self;
        (first.min(second)..=first.max(second)).contains(&square)
            && (square == first || Line::between(first, square) == Some(line))
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { first, second, line } = self;
        let line = line.phrase(*first);
        write!(f, "the queens at {first} and {second} share {line}")
    }
}

/// Every attacking pair. A peaceful board takes linear time, and so does each clash taken.
pub fn clashes(
    size: usize,
    queens: impl Iterator<Item = Square> + Clone,
) -> impl Iterator<Item = Clash> {
    let mut taken = LineSet::new(size);
    let earlier = queens.clone();
    let attacked = queens.enumerate().filter(move |&(_, queen)| {
        let mut is_attacked = false;
        for line in Line::ALL {
            is_attacked |= taken.contains(line, queen);
            taken.insert(line, queen);
        }
        is_attacked
    });
    attacked.flat_map(move |(index, second)| {
        earlier.clone().take(index).filter_map(move |first| {
            Line::between(first, second).map(|line| Clash { first, second, line })
        })
    })
}

/// Whether no two queens attack each other. It is the same as having no [`clashes`], and several
/// times as quick on a small board.
pub fn are_peaceful(size: usize, queens: impl Iterator<Item = Square> + Clone) -> bool {
    match SmallLineSet::new(size) {
        // Going on after a clash is quicker than a branch at every queen.
        Some(mut taken) => queens.fold(true, |is_peaceful, queen| is_peaceful & taken.add(queen)),
        None => clashes(size, queens).next().is_none(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_queens_are_peaceful_unless_they_share_a_line() {
        for size in [5, 32, 33] {
            let corners =
                [0, size - 1].map(|row| [0, size - 1].map(|column| Square::new(row, column)));
            for &corner in corners.as_flattened() {
                for other in Square::all(size).filter(|&other| other != corner) {
                    let are_apart = Line::between(corner, other).is_none();
                    assert_eq!(are_peaceful(size, [corner, other].into_iter()), are_apart);
                }
            }
        }
    }

    #[test]
    fn every_pair_on_a_line_is_a_clash() {
        let diagonal = (0..6).map(|index| Square::new(index, index));
        let found: Vec<_> = clashes(6, diagonal).collect();
        assert_eq!(found.len(), 15);
        assert_eq!(
            found[0].to_string(),
            "the queens at row 1, column 1 and row 2, column 2 share a diagonal"
        );
    }
}
