//! Reads chess squares, with `a1` at the bottom left. Files go on from `z` to `aa`.

use std::rc::Rc;

use crate::board::Square;
use crate::notation::read::Result;
use crate::notation::read::context::Context;
use crate::notation::read::found::{Form, Found, ReadError};
use crate::notation::read::text::TextLine;
use crate::notation::read::tokens::{count_numbers, fields};

pub const FILE_C: u32 = 2;
const LETTERS: u32 = 26;
/// The files up to `zz`.
const SHORT_FILES: usize = (LETTERS + LETTERS * LETTERS) as usize;
/// The number of a file with more letters could overflow.
const MOST_LETTERS: usize = 6;

/// What the `c` of `c2` stands for on a line that has other numbers. One line cannot tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LetterC {
    /// As in `r1 place c2`.
    Column,
    /// As in `Step 7: place c2`.
    File,
}

impl LetterC {
    /// `File` if several lines end in a square of another file, as `Row 1: b1` does.
    pub fn among(lines: &[Rc<TextLine>]) -> Self {
        /// A line with one square and its label is shorter than this.
        const LONGEST: usize = 80;
        let names_other_file = |text: &&str| {
            last_square(text).is_some_and(|[file, _]| file != FILE_C) && count_numbers(text) > 1
        };
        let texts = lines.iter().map(|line| line.text.as_str()).filter(|text| text.len() < LONGEST);
        if texts.filter(names_other_file).nth(1).is_some() { Self::File } else { Self::Column }
    }
}

/// The square that is the last word of a text.
pub fn last_square(text: &str) -> Option<[u32; 2]> {
    square(text.split_whitespace().next_back()?)
}

/// `a1`, `A1` or `Qa1` as a file from 0 and a rank.
pub fn square(word: &str) -> Option<[u32; 2]> {
    let letters = word.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (file, rank) = word.split_at(letters);
    let file = match file.as_bytes() {
        [b'Q', rest @ ..] if rest.first().is_some_and(u8::is_ascii_lowercase) => rest,
        whole => whole,
    };
    let is_one_case =
        file.iter().all(u8::is_ascii_lowercase) || file.iter().all(u8::is_ascii_uppercase);
    // `Q000` is a row of a grid.
    let is_rank = rank == "0" || matches!(rank.as_bytes(), [b'1'..=b'9', ..]);
    if !is_one_case || !(1..=MOST_LETTERS).contains(&file.len()) || !is_rank {
        return None;
    }
    let value = |letter: &u8| u32::from(letter.to_ascii_lowercase() - b'a') + 1;
    let file = file.iter().fold(0, |file, letter| file * LETTERS + value(letter));
    Some([file - 1, rank.trim_end_matches('.').parse().ok()?])
}

/// The squares of a text that has nothing else.
pub fn parse(text: &str) -> Option<Vec<[u32; 2]>> {
    let mut squares = Vec::new();
    for field in fields(text) {
        if let Some(only) = square(field) {
            squares.push(only);
            continue;
        }
        for word in field.split('-').filter(|word| !word.is_empty()) {
            squares.push(square(word)?);
        }
    }
    // `- Q1 - -` is a row of a grid whose queens are numbered.
    let is_numbered_queen =
        squares.len() == 1 && text.contains('Q') && text.matches('-').count() > 2;
    if is_numbered_queen || is_row_and_column(text) {
        return None;
    }
    // `test1` is a word, unless the board is wide enough to have such a file.
    let is_plausible = |&[file, _]: &[u32; 2]| (file as usize) < SHORT_FILES + 2 * squares.len();
    (!squares.is_empty() && squares.iter().all(is_plausible)).then_some(squares)
}

/// Whether a text is like `R0 C3`, which is one square and not two.
fn is_row_and_column(text: &str) -> bool {
    const TOO_LONG: usize = 16;
    let initials = fields(text).filter_map(|field| field.chars().next());
    text.len() < TOO_LONG && initials.map(|c| c.to_ascii_lowercase()).eq(['r', 'c'])
}

pub fn board(squares: &[[u32; 2]], line: usize, context: &mut Context) -> Result<Found> {
    let extent = squares.iter().map(|&[file, rank]| rank.max(file + 1)).max().unwrap_or(0);
    let size = context.size_for(extent as usize, squares.len(), line);
    if let Some([_, rank]) = squares.iter().find(|&&[_, rank]| rank == 0 || rank as usize > size) {
        let cause = format!("rank {rank} is off a {size}x{size} board, whose ranks count from 1");
        return Err(ReadError::at(line, cause));
    }
    let queens =
        squares.iter().map(|&[file, rank]| Square::new(size - rank as usize, file as usize));
    Found::new(line, Form::Named("algebraic squares, with a1 at the bottom left"), size, queens)
}
