//! What reading gives: a board together with the way it was written, or an error.

use std::fmt::{self, Display};
use std::io;

use super::Result;
use crate::board::{Placement, Position, Square};
use crate::notation::Coordinates;

/// A board of the input.
#[derive(Clone, Debug)]
pub struct Found {
    pub position: Position,
    pub line: usize,
    pub form: Form,
    /// The other boards that the same text could mean.
    pub rivals: Vec<Rival>,
    /// Why a queen is missing from the position: it was off the board, or on another one's square.
    pub defect: Option<String>,
    /// Whether it is the board before it again, written another way.
    pub is_redrawn: bool,
    /// Why the text may not be meant as this board. It is then refused where it would be blamed.
    pub doubt: Option<&'static str>,
    /// The words on its first line or, if that has none, on the line above.
    pub title: String,
}

impl Found {
    /// A board that a log comes to by its moves.
    pub fn reached(position: Position, line: usize) -> Self {
        Self {
            position,
            line,
            form: Form::Named("a move"),
            rivals: Vec::new(),
            defect: None,
            is_redrawn: false,
            doubt: None,
            title: String::new(),
        }
    }

    /// Whether a queen was given for every row, even if one of them has been lost to a defect.
    pub fn is_whole(&self) -> bool {
        self.position.open_rows() == 0 || self.defect.is_some()
    }

    /// The solution that it is, if it is one and has no defect.
    pub fn solution(&self) -> Option<Placement> {
        self.position.solution().filter(|_| self.defect.is_none())
    }

    /// How the input names the squares of this board.
    pub fn coordinates(&self) -> Coordinates {
        if self.form.counts_from_zero() { Coordinates::FROM_ZERO } else { Coordinates::Ours }
    }

    /// Fails if the size is too large, or a square is off the board.
    pub(super) fn new(
        line: usize,
        form: Form,
        size: usize,
        queens: impl IntoIterator<Item = Square>,
    ) -> Result<Self> {
        let position = Position::new(size).and_then(|empty| empty.with_queens(queens));
        let position = position.map_err(|error| ReadError::at(line, error))?;
        Ok(Self { form, ..Self::reached(position, line) })
    }

    pub(super) fn with_blocked(self, squares: impl IntoIterator<Item = Square>) -> Result<Self> {
        let position = self.position.with_blocked(squares);
        Ok(Self { position: position.map_err(|error| ReadError::at(self.line, error))?, ..self })
    }
}

/// The board that the same text means if it counts from the other base.
#[derive(Clone, Debug)]
pub struct Rival {
    pub position: Position,
    pub base: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("line {line}: {cause}")]
    At { line: usize, cause: String },
    #[error("it is empty")]
    Empty,
    #[error("{0}")]
    Unavailable(io::Error),
}

impl ReadError {
    pub fn at(line: usize, cause: impl Display) -> Self {
        Self::At { line, cause: cause.to_string() }
    }
}

/// The way that a board was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    List { base: u32, by_column: bool },
    Pairs { base: u32, by_column: bool },
    Grid { queen: char },
    Json { base: u32 },
    Csplib(&'static str),
    Named(&'static str),
}

impl Form {
    pub fn is_grid(self) -> bool {
        matches!(self, Self::Grid { .. })
    }

    pub fn counts_from_zero(self) -> bool {
        matches!(
            self,
            Self::List { base: 0, by_column: false }
                | Self::Pairs { base: 0, by_column: false }
                | Self::Json { base: 0 }
        )
    }
}

impl Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, base) = match *self {
            Self::List { base, by_column: false } => ("each row's column", base),
            Self::List { base, by_column: true } => ("each column's row", base),
            Self::Pairs { base, by_column: false } => ("(row, column) pairs", base),
            Self::Pairs { base, by_column: true } => ("(column, row) pairs", base),
            Self::Json { base } => ("JSON", base),
            Self::Grid { queen } => return write!(f, "a grid with `{queen}` for a queen"),
            Self::Csplib(name) | Self::Named(name) => return f.write_str(name),
        };
        write!(f, "{name}, counted from {base}")
    }
}

/// Squares from `[row, column]` pairs that count from `base`.
pub fn based(pairs: &[[u32; 2]], base: u32, line: usize) -> Result<impl Iterator<Item = Square>> {
    if pairs.as_flattened().iter().any(|&value| value < base) {
        return Err(ReadError::at(line, "a coordinate is 0, but these count from 1; try --base 0"));
    }
    Ok(pairs
        .iter()
        .map(move |&[row, column]| Square::new((row - base) as usize, (column - base) as usize)))
}
