//! The lines along which queens attack.

use super::Square;

/// One of the four lines through a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// Left to right.
    Row,
    /// Top to bottom.
    Column,
    /// Top left to bottom right.
    Diagonal,
    /// Bottom left to top right.
    Antidiagonal,
}

impl Line {
    pub(crate) const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Diagonal, Self::Antidiagonal];

    /// The line that two different squares share, if any.
    pub(crate) fn between(a: Square, b: Square) -> Option<Self> {
        if a.row == b.row {
            Some(Self::Row)
        } else if a.column == b.column {
            Some(Self::Column)
        } else if a.row + b.column == b.row + a.column {
            Some(Self::Diagonal)
        } else if a.row + a.column == b.row + b.column {
            Some(Self::Antidiagonal)
        } else {
            None
        }
    }

    /// Numbers the lines of one kind from 0. A board has fewer than `2 * size` of any kind.
    #[inline]
    pub(crate) fn index(self, Square { row, column }: Square, size: usize) -> usize {
        debug_assert!(row < size && column < size);
        match self {
            Self::Row => row,
            Self::Column => column,
            Self::Diagonal => size - 1 + column - row,
            Self::Antidiagonal => column + row,
        }
    }

    /// Numbers all the lines of a board from 0 to `Line::count(size)`.
    ///
    /// ```text
    ///   0       size      2 size              4 size              6 size
    ///   │ rows  │ columns │ diagonals         │ antidiagonals     │
    /// ```
    #[inline]
    pub(super) fn id(self, square: Square, size: usize) -> usize {
        let first_of_its_kind = match self {
            Self::Row => 0,
            Self::Column => size,
            Self::Diagonal => 2 * size,
            Self::Antidiagonal => 4 * size,
        };
        first_of_its_kind + self.index(square, size)
    }

    pub(super) fn count(size: usize) -> usize {
        6 * size
    }

    /// All squares of this line through `square`, itself included.
    pub(crate) fn squares(self, square: Square, size: usize) -> impl Iterator<Item = Square> {
        (0..size).filter_map(move |along| {
            let (row, column) = match self {
                Self::Row => (square.row, along),
                Self::Column => (along, square.column),
                Self::Diagonal => (along, (square.column + along).checked_sub(square.row)?),
                Self::Antidiagonal => (along, (square.column + square.row).checked_sub(along)?),
            };
            (column < size).then_some(Square::new(row, column))
        })
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
            Self::Antidiagonal => "antidiagonal",
        }
    }

    /// How a sentence names this line through `square`.
    pub(crate) fn phrase(self, square: Square) -> String {
        match self {
            Self::Row => format!("row {}", square.row + 1),
            Self::Column => format!("column {}", square.column + 1),
            Self::Diagonal | Self::Antidiagonal => "a diagonal".to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ids_and_squares_agree_with_geometry() {
        for (a, b) in Square::all(5).flat_map(|a| Square::all(5).map(move |b| (a, b))) {
            for line in Line::ALL.into_iter().filter(|_| a != b) {
                let shared = Line::between(a, b) == Some(line);
                assert_eq!(line.id(a, 5) == line.id(b, 5), shared);
                assert_eq!(line.squares(a, 5).any(|square| square == b), shared);
                assert!(line.squares(a, 5).all(|square| square.column < 5));
            }
        }
    }
}
