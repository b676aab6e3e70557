//! What the user can say about an input, so that less has to be inferred.

use super::found::Form;
use crate::board::Square;

/// What the user has said to settle an ambiguity.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    pub size: Option<usize>,
    /// The number of the first row and column, which is 0 or 1.
    pub base: Option<u32>,
    /// Whether a list gives each column's row, and a pair gives its column first.
    pub by_column: bool,
    /// If there is one, every line has to be in it.
    pub format: Option<InputFormat>,
    /// Whether a list with a column off the board is a wrong answer rather than unreadable.
    pub keeps_defects: bool,
    pub purpose: Purpose,
}

/// What an input is read for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Judge,
    /// Only the last board matters, so those before it need not make a search.
    JudgeLast,
    /// Every board matters, even in a series that could be the steps of a search.
    Show,
    /// Only the moves matter, even in a trace of our own.
    Replay,
}

impl Hints {
    /// The base that was given. Otherwise numbers count from 1, unless one of them is 0.
    pub(super) fn base_for(self, has_zero: bool) -> u32 {
        self.base.unwrap_or(if has_zero { 0 } else { 1 })
    }

    /// The square that is meant by one which was read with its row first.
    pub fn orient(self, square: Square) -> Square {
        if self.by_column { square.transposed() } else { square }
    }
}

/// Which hints about coordinates an input has a use for.
#[derive(Clone, Debug, Default)]
pub struct HintUse {
    /// The way that the input is written, in words. `None` until something has been read.
    pub notation: Option<String>,
    /// Whether [`Hints::base`] can change how it is read.
    pub uses_base: bool,
    /// Whether [`Hints::by_column`] can.
    pub uses_axis: bool,
}

impl HintUse {
    /// Takes account of one more board.
    pub(super) fn see(&mut self, form: Form) {
        let has_coordinates =
            matches!(form, Form::List { .. } | Form::Pairs { .. } | Form::Json { .. });
        self.notation.get_or_insert_with(|| form.to_string());
        self.uses_base |= has_coordinates || matches!(form, Form::Csplib(_));
        self.uses_axis |= has_coordinates;
    }
}

/// How `--input-format` presents a format.
pub struct InputProfile {
    pub name: &'static str,
    pub example: &'static str,
    /// Its other names, so that the name of each `--format` is accepted too.
    pub aliases: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputFormat {
    List,
    Grid,
    Pairs,
    Algebraic,
    Fen,
    Json,
    Csplib,
    Sat,
    Log,
}

impl InputFormat {
    pub const ALL: [Self; 9] = [
        Self::List,
        Self::Grid,
        Self::Pairs,
        Self::Algebraic,
        Self::Fen,
        Self::Json,
        Self::Csplib,
        Self::Sat,
        Self::Log,
    ];

    pub fn profile(self) -> InputProfile {
        let (name, example, aliases): (_, _, &[_]) = match self {
            Self::List => ("list", "2 4 1 3 or 2413, a board on each line", &["digits"]),
            Self::Grid => (
                "grid",
                "rows of squares; also board, matrix or leetcode",
                &["board", "matrix", "leetcode"],
            ),
            Self::Pairs => ("pairs", "(1, 2) (2, 4) (3, 1) (4, 3)", &[]),
            Self::Algebraic => ("algebraic", "a2 b4 c1 d3", &[]),
            Self::Fen => ("fen", "1Q2/3Q/Q3/2Q1", &[]),
            Self::Json => ("json", "the objects that queens prints", &[]),
            Self::Csplib => ("csplib", "a CSPLib parameter file", &[]),
            Self::Sat => ("sat", "a SAT solver's model", &["dimacs"]),
            Self::Log => ("log", "the moves of a search", &[]),
        };
        InputProfile { name, example, aliases }
    }
}
