//! What reading takes and gives.

use std::fmt::{self, Display};

use super::Result;
use crate::board::{Position, Square};
use crate::text::counted;

/// What the user has said to settle an ambiguity.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    pub size: Option<usize>,
    pub base: Option<u32>,
    pub by_column: bool,
    /// Whether a list with a column off the board is a wrong answer rather than unreadable.
    pub keeps_defects: bool,
}

#[derive(Debug, Default)]
pub struct Reading {
    pub boards: Vec<Found>,
    /// How the input was read, and what was passed over.
    pub notes: Vec<String>,
}

#[derive(Debug)]
pub struct Found {
    pub position: Position,
    pub line: usize,
    pub rivals: Vec<Rival>,
    /// Why a queen is missing from the position: it was off the board.
    pub defect: Option<String>,
    /// Whether it is the board before it again, written another way.
    pub is_redrawn: bool,
}

impl Found {
    pub(super) fn new(position: Position, line: usize) -> Self {
        Self { position, line, rivals: Vec::new(), defect: None, is_redrawn: false }
    }
}

/// Another board that the same text could mean.
#[derive(Debug)]
pub struct Rival {
    pub position: Position,
    /// The flag that selects the reading that was taken.
    pub taken_flag: String,
    /// The flag that selects this one.
    pub flag: String,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    pub line: usize,
    pub cause: String,
}

impl ReadError {
    pub(super) fn at(line: usize, cause: impl Display) -> Self {
        Self { line, cause: cause.to_string() }
    }
}

/// The way that a board was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    List { base: u32, by_column: bool },
    Pairs { base: u32, by_column: bool },
    Grid { queen: char },
    Named(&'static str),
}

impl Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::List { base, by_column: false } => {
                write!(f, "each row's column, counted from {base}")
            }
            Self::List { base, by_column: true } => {
                write!(f, "each column's row, counted from {base}")
            }
            Self::Pairs { base, by_column: false } => {
                write!(f, "(row, column) pairs, counted from {base}")
            }
            Self::Pairs { base, by_column: true } => {
                write!(f, "(column, row) pairs, counted from {base}")
            }
            Self::Grid { queen } => write!(f, "a grid with `{queen}` for a queen"),
            Self::Named(name) => f.write_str(name),
        }
    }
}

/// Gathers boards, and keeps the notes few however long the input is.
pub struct Collector {
    pub hints: Hints,
    /// From a line such as `N = 8`.
    pub stated_size: Option<usize>,
    boards: Vec<Found>,
    forms: Vec<(Form, usize, usize)>,
    last_form: Option<Form>,
    notes: Vec<String>,
    notes_left_out: usize,
}

const MOST_NOTES: usize = 8;

impl Collector {
    pub fn new(hints: Hints) -> Self {
        let (boards, forms, notes) = Default::default();
        Self { hints, stated_size: None, boards, forms, last_form: None, notes, notes_left_out: 0 }
    }

    /// The size that the user or the input has given.
    pub fn known_size(&self) -> Option<usize> {
        self.hints.size.or(self.stated_size)
    }

    pub fn note(&mut self, note: impl Display) {
        let note = note.to_string();
        match self.notes.contains(&note) {
            true => {}
            false if self.notes.len() < MOST_NOTES => self.notes.push(note),
            false => self.notes_left_out += 1,
        }
    }

    pub fn add(&mut self, mut found: Found, form: Form) -> Result<()> {
        let size = found.position.size();
        if let Some(wanted) = self.hints.size.filter(|&wanted| wanted != size) {
            return Err(ReadError::at(
                found.line,
                format!("this board is {size}x{size}, but the size given is {wanted}"),
            ));
        }
        let is_another_form = self.last_form.replace(form.clone()).is_some_and(|last| last != form);
        found.is_redrawn = is_another_form
            && self
                .boards
                .last()
                .is_some_and(|last| !last.is_redrawn && last.position == found.position);
        self.boards.push(found);
        match self
            .forms
            .iter()
            .position(|(other, other_size, _)| (other, *other_size) == (&form, size))
        {
            Some(index) => self.forms[index].2 += 1,
            None if self.forms.len() < MOST_NOTES => self.forms.push((form, size, 1)),
            None => self.notes_left_out += 1,
        }
        Ok(())
    }

    /// Notes that nothing shows a board's base, and gives its reading from the other one.
    pub fn base_rival(&mut self, position: Position, taken: u32, line: usize) -> Rival {
        let [taken_flag, flag] = [taken, 1 - taken].map(|base| format!("--base {base}"));
        self.note(format!(
            "line {line} has neither 0 nor {}; it was counted from {taken}, which {flag} changes",
            position.size()
        ));
        Rival { position, taken_flag, flag }
    }

    /// Adds a board that can be read in only one way.
    pub fn add_plain(&mut self, position: Position, line: usize, form: Form) -> Result<()> {
        self.add(Found::new(position, line), form)
    }

    pub fn finish(self) -> Reading {
        let describe = |(form, size, count)| {
            format!("read {} ({size}x{size}) as {form}", counted(count, "board"))
        };
        let mut notes: Vec<_> = self.forms.into_iter().map(describe).chain(self.notes).collect();
        if self.notes_left_out > 0 {
            notes.push(format!("and {} of that kind", counted(self.notes_left_out, "more note")));
        }
        Reading { boards: self.boards, notes }
    }
}

/// A position, or an error that names the line.
pub fn position(
    line: usize,
    size: usize,
    queens: impl IntoIterator<Item = Square>,
    blocked: impl IntoIterator<Item = Square>,
) -> Result<Position> {
    let position =
        Position::new(size).and_then(|empty| empty.with_queens(queens)?.with_blocked(blocked));
    position.map_err(|error| ReadError::at(line, error))
}

/// Squares from `[row, column]` pairs that count from `base`.
pub fn based(pairs: &[[u32; 2]], base: u32, line: usize) -> Result<impl Iterator<Item = Square>> {
    if pairs.as_flattened().iter().any(|&value| value < base) {
        return Err(ReadError::at(line, "a coordinate is 0, but these count from 1; try --base 0"));
    }
    Ok(pairs.iter().map(move |pair| Square::unpack(pair.map(|value| value - base))))
}
