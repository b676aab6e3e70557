//! Names squares again as an input does, since our own sentences always count from 1.
//!
//! Such a repeat is an *aside*, as in `from 0: (2, 1)`. There is none where the input counts as we
//! do.

use crate::board::{Placement, RowOrColumn, Square};
use crate::text::listed;

/// How an input names squares, if that is not as we do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Coordinates {
    #[default]
    Ours,
    /// The number of the first row, and of the first column.
    Based([u32; 2]),
    Algebraic {
        size: usize,
    },
}

impl Coordinates {
    pub const FROM_ZERO: Self = Self::Based([0, 0]);

    pub fn aside(self, squares: &[Square]) -> Option<String> {
        let names: Vec<_> =
            squares.iter().map(|&square| self.name(square)).collect::<Option<_>>()?;
        let whose = if self == Self::FROM_ZERO { "from 0" } else { "as printed" };
        Some(format!("{whose}: {}", listed(names)))
    }

    pub fn aside_line(self, line: RowOrColumn) -> Option<String> {
        (self == Self::FROM_ZERO)
            .then(|| format!("from 0: {} {}", line.kind().name(), line.index()))
    }

    pub fn aside_list(self, solution: &Placement) -> Option<String> {
        (self == Self::FROM_ZERO).then(|| format!("from 0: {:?}", solution.columns))
    }

    /// The aside for a square and the solution that it leads to.
    pub fn aside_with_list(self, square: Square, solution: &Placement) -> Option<String> {
        let mut aside = self.aside(&[square])?;
        if self == Self::FROM_ZERO {
            aside += &format!(" and {:?}", solution.columns);
        }
        Some(aside)
    }

    fn name(self, Square { row, column }: Square) -> Option<String> {
        match self {
            Self::Ours => None,
            Self::Based([top, left]) => {
                Some(format!("({}, {})", row + top as usize, column + left as usize))
            }
            Self::Algebraic { size } => {
                let (file, rank) = (char::from(b'a' + column as u8), size - row);
                Some(format!("{file}{rank}"))
            }
        }
    }
}

/// A text with its aside on the same line.
pub fn with_aside(text: &str, aside: Option<&str>) -> String {
    match aside {
        Some(aside) => format!("{text}; {aside}"),
        None => text.to_owned(),
    }
}
