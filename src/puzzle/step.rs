//! The steps by which a person solves a puzzle, and their reasons in words.

use super::Difficulty;
use crate::board::{RowOrColumn, Square};
use crate::search::Grid;
use crate::text::listed;

/// Each step places a queen or rules out squares. They are listed from the easiest to the hardest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// `queen` is the only free square of `line`.
    LastSquare { line: RowOrColumn, queen: Square },
    /// A queen on any of `squares` would attack all the free squares of `line`.
    WipeOut { line: RowOrColumn, squares: Vec<Square> },
    /// The free squares of `lines` all lie `within` equally many lines of the other kind. Those are
    /// thus spoken for, which rules out their other `squares`.
    Confined { lines: Vec<RowOrColumn>, within: Vec<RowOrColumn>, squares: Vec<Square> },
    /// One of the few free squares of `line` fails when it is tried.
    WhatIf { line: RowOrColumn, refutation: Refutation },
}

/// Why a queen cannot stand on a free square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub queen: Square,
    /// The queens that would follow, each on the last free square of a line.
    pub forced: Vec<Square>,
    /// The line that would then have no free square.
    pub emptied: RowOrColumn,
}

impl Step {
    pub fn difficulty(&self) -> Difficulty {
        match self {
            Self::LastSquare { .. } => Difficulty::Easy,
            Self::WipeOut { .. } | Self::Confined { .. } => Difficulty::Medium,
            Self::WhatIf { .. } => Difficulty::Hard,
        }
    }

    /// Where to look for it.
    pub fn lines(&self) -> &[RowOrColumn] {
        match self {
            Self::LastSquare { line, .. }
            | Self::WipeOut { line, .. }
            | Self::WhatIf { line, .. } => std::slice::from_ref(line),
            Self::Confined { lines, .. } => lines,
        }
    }

    pub fn placed(&self) -> Option<Square> {
        if let Self::LastSquare { queen, .. } = self { Some(*queen) } else { None }
    }

    pub fn ruled_out(&self) -> &[Square] {
        match self {
            Self::LastSquare { .. } => &[],
            Self::WipeOut { squares, .. } | Self::Confined { squares, .. } => squares,
            Self::WhatIf { refutation, .. } => std::slice::from_ref(&refutation.queen),
        }
    }

    #[must_use]
    pub fn applied_to(&self, mut grid: Grid) -> Grid {
        // Each step uses up a free square, which is why taking one after another comes to an end.
        debug_assert!(self.placed().is_some() || !self.ruled_out().is_empty());
        debug_assert!(
            self.placed().iter().chain(self.ruled_out()).all(|&square| grid.is_free(square))
        );
        self.ruled_out().iter().for_each(|&square| grid.block(square));
        self.placed().map_or(grid, |queen| grid.with(queen))
    }

    /// A question that leads to the step without giving it away.
    pub fn nudge(&self) -> String {
        let lines = named(self.lines());
        match self {
            Self::LastSquare { .. } => format!("Look at {lines}. Where can its queen still go?"),
            Self::WipeOut { .. } => {
                format!("Look at {lines}. From where would one queen attack all its free squares?")
            }
            Self::Confined { within, .. } => {
                format!("Look at {lines}. Which {}s do they need?", within[0].kind().name())
            }
            Self::WhatIf { .. } => {
                format!("Look at {lines}. Try each of its free squares: what would follow?")
            }
        }
    }

    /// Why the step is right. The sentence relies on the board to mark the squares that are ruled
    /// out, and to number the forced queens.
    pub fn reason(&self) -> String {
        match self {
            Self::LastSquare { line, queen } => {
                let [row, column] = RowOrColumn::through(*queen);
                let crossing = if *line == row { column } else { row };
                format!("The only free square of {line} is in {crossing}, so its queen goes there.")
            }
            Self::WipeOut { line, squares } => match squares[..] {
                [only] => format!("A queen at {only} would leave {line} no free square."),
                _ => format!("A queen on any marked square would leave {line} no free square."),
            },
            Self::Confined { lines, within, .. } => {
                format!(
                    "The queens of {} need {}, so no other {} can use those.",
                    named(lines),
                    named(within),
                    lines[0].kind().name()
                )
            }
            Self::WhatIf { refutation, .. } => refutation.reason(),
        }
    }
}

impl Refutation {
    pub fn reason(&self) -> String {
        let Self { queen, forced, emptied } = self;
        let consequence = match forced.len() {
            0 => String::new(),
            1 => "force the queen marked 1, and ".to_owned(),
            count => format!("force the queens marked {}, and ", listed(1..=count)),
        };
        format!("A queen at {queen} would {consequence}leave {emptied} no free square.")
    }
}

/// `row 3`, or `columns 1, 4 and 5`.
fn named(lines: &[RowOrColumn]) -> String {
    let plural = if lines.len() > 1 { "s" } else { "" };
    format!(
        "{}{plural} {}",
        lines[0].kind().name(),
        listed(lines.iter().map(|line| line.index() + 1))
    )
}
