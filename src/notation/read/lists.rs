//! Lists of columns, and whether they count from 0 or from 1.

use std::collections::HashMap;

use super::piece::{HOLE, Kind, List, Piece, Style};
use super::reading::{Form, position};
use super::{Collector, Found, Hints, ReadError, Result};
use crate::board::Square;

/// For each style of list, its base and the line that shows it.
///
/// One program counts one way. Judging each list alone would pass an off-by-one as correct.
pub struct Bases(HashMap<Style, (u32, usize)>);

impl Bases {
    pub fn new(pieces: &[Piece], hints: Hints) -> Result<Self> {
        let mut bases = HashMap::new();
        for piece in pieces.iter().filter(|_| hints.base.is_none()) {
            let Kind::Numbers(List { values, style }) = &piece.kind else { continue };
            let Some(base) = evident_base(values, hints.size.unwrap_or(values.len())) else {
                continue;
            };
            let (known, line) = *bases.entry(*style).or_insert((base, piece.line));
            if known != base {
                let cause = format!(
                    "this list counts from {base}, but line {line} counts from {known}; say which is right with --base 0 or --base 1"
                );
                return Err(ReadError::at(piece.line, cause));
            }
        }
        Ok(Self(bases))
    }
}

fn evident_base(values: &[u32], size: usize) -> Option<u32> {
    match (values.contains(&0), values.iter().any(|&value| value as usize == size)) {
        (true, false) => Some(0),
        (false, true) => Some(1),
        _ => None,
    }
}

/// Counting from 1, a 0 is a row without a queen.
pub fn queens(values: &[u32], base: u32, by_column: bool) -> impl Iterator<Item = Square> {
    values.iter().enumerate().filter(|&(_, &value)| value != HOLE).filter_map(
        move |(index, value)| {
            let square = Square::new(index, value.checked_sub(base)? as usize);
            Some(if by_column { square.transposed() } else { square })
        },
    )
}

pub fn read(
    List { values, style }: List,
    line: usize,
    bases: &Bases,
    boards: &mut Collector,
) -> Result<()> {
    let size = boards.hints.size.unwrap_or(boards.stated_size.unwrap_or(0).max(values.len()));
    if values.len() > size && !values.len().is_multiple_of(size) {
        return Err(ReadError::at(
            line,
            format!("this list has {} entries, but the size given is {size}", values.len()),
        ));
    }
    let shared_base = bases.0.get(&style).map(|&(base, _)| base);
    values
        .chunks(size.max(1))
        .try_for_each(|values| add(values, style, size, shared_base, line, boards))
}

fn add(
    values: &[u32],
    style: Style,
    size: usize,
    shared_base: Option<u32>,
    line: usize,
    boards: &mut Collector,
) -> Result<()> {
    let Hints { by_column, keeps_defects, .. } = boards.hints;
    let largest = values.iter().copied().filter(|&value| value != HOLE).max().unwrap_or(0) as usize;
    let zeros = values.iter().filter(|&&value| value == 0).count();
    let settled = boards.hints.base.or(evident_base(values, size)).or(shared_base);
    if settled.is_none() && zeros == 1 {
        let cause = format!(
            "this list has both 0 and {size}: with --base 0 the {size} is off the board, and with --base 1 the 0 is a row without a queen"
        );
        return Err(ReadError::at(line, cause));
    }
    // Programs that mark an empty row with -1 or None count from 0.
    let has_holes = values.contains(&HOLE);
    let base = settled.unwrap_or(u32::from(!has_holes || style == Style::OUR_OWN));
    let read_from = |base| {
        position(
            line,
            size,
            queens(values, base, by_column).filter(|queen| queen.row.max(queen.column) < size),
            [],
        )
    };
    let mut found = Found::new(read_from(base)?, line);

    if largest >= size + base as usize {
        let value = if largest == HOLE as usize - 1 {
            "a huge number".to_owned()
        } else {
            largest.to_string()
        };
        let defect = format!(
            "{value} is off a {size}x{size} board{}",
            if largest == size { " that counts from 0" } else { "" }
        );
        if !keeps_defects {
            let advice = if largest > size && size == values.len() {
                "; if the board is unfinished, give its size with --size"
            } else {
                ""
            };
            return Err(ReadError::at(line, defect + advice));
        }
        found.defect = Some(defect);
    } else if zeros > 0 && base == 1 {
        boards.note("0 was read as a row without a queen");
    } else if zeros > 1 && boards.hints.base.is_none() {
        boards.note("0 was read as the first column; with --base 1 it is a row without a queen");
    } else if settled.is_none() && !(has_holes && style == Style::OUR_OWN) {
        found.rivals.push(boards.base_rival(read_from(1 - base)?, base, line));
    }
    boards.add(found, Form::List { base, by_column })
}
