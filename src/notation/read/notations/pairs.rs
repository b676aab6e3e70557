//! Reads squares named by two numbers: `(1, 2)`, `1 2`, `row 1, column 2`, `Row 1: 2`, `q[1] = 2`.

use std::collections::HashSet;

use crate::board::Axis;
use crate::notation::read::context::Context;
use crate::notation::read::found::{Form, Found, ReadError, Rival, based};
use crate::notation::read::piece::{HOLE, SMALLEST_BOARD, Spelling, spans_a_board};
use crate::notation::read::tokens::{Kind, Token, fields, terms};
use crate::notation::read::vocabulary::{COLUMN, ROW, axis_named, is_variable_letter};
use crate::notation::read::{Result, prose, slips};

/// A number, and the word just before it if there is one.
#[derive(Clone, Copy)]
struct Labelled<'a> {
    name: Option<Token<'a>>,
    number: Token<'a>,
}

impl Labelled<'_> {
    fn is(self, names: &[&str]) -> bool {
        self.name.is_some_and(|name| name.is(names))
    }

    /// `Queen 1`, `q1` or `x[1]`.
    fn is_variable(self) -> bool {
        self.name.is_some_and(is_variable_letter) || self.is(&["queen", "queens"])
    }
}

/// The squares of a text in which words say what every number is.
pub fn worded(text: &str) -> Option<Vec<[u32; 2]>> {
    let (mut numbers, mut name) = (Vec::new(), None);
    for token in terms(text) {
        match token.kind {
            Kind::Number(_) => numbers.push(Labelled { name: name.take(), number: token }),
            _ if token.is(&["no", "number"]) && name.is_some() => {}
            _ => name = Some(token),
        }
    }
    let ends_in_stray = name.is_some_and(|last| slips::could_be_entry(last.text));
    if ends_in_stray || has_spoilt_number(text) {
        return None;
    }
    // Beside a row and a column, any other number only counts the queens.
    let has = |axis| numbers.iter().any(|number| number.name.and_then(axis_named) == Some(axis));
    if has(Axis::Rows) && has(Axis::Columns) {
        numbers.retain(|number| number.is(ROW) || number.is(COLUMN));
    }
    let (couples, []) = numbers.as_chunks() else { return None };
    let squares = couples.iter().map(|&[first, second]| square(text, first, second));
    squares.collect::<Option<Vec<_>>>().filter(|squares| !squares.is_empty())
}

/// Whether something stands where a number should, as in `Row 3: -1` and `Row x: 3: 1`.
fn has_spoilt_number(text: &str) -> bool {
    let words = || fields(text).map(|field| field.trim_matches([':', '=']));
    let is_stray =
        |word: &str| slips::could_be_entry(word) && !word.starts_with(char::is_alphabetic);
    let is_spoilt_row = |(name, next): (&str, &str)| {
        name.eq_ignore_ascii_case("row") && slips::could_be_entry(next)
    };
    words().zip(words().skip(1)).any(is_spoilt_row) || words().any(is_stray)
}

/// The row and the column that two numbers of a text give, if their words say which is which.
fn square(text: &str, first: Labelled, second: Labelled) -> Option<[u32; 2]> {
    let [a, b] = [first.number.number()?, second.number.number()?];
    let (row_first, column_first) = ([a, b], [b, a]);
    let between = &text[first.number.end()..second.number.start];
    // `Queen 1: 15863724` is a whole board, and `Queen 1: (2, 4)` has three numbers.
    let is_whole_board =
        first.is(&["queen", "queens"]) && second.number.text.len() >= prose::DIGITS_OF_A_BOARD;
    let is_assigned = second.name.is_none()
        && between.contains([':', '=', '>'])
        && !between.contains(['(', '['])
        && !is_whole_board;
    // In `c[0] = 1`, the `c` is an array like any other, and does not stand for `column`.
    let is_array = is_assigned && first.is(&["c"]);
    if first.is(COLUMN) && !is_array {
        (is_assigned || second.is(ROW)).then_some(column_first)
    } else if first.is(ROW) {
        (is_assigned || second.is(COLUMN)).then_some(row_first)
    } else if !first.is_variable() {
        None
    } else if second.is(ROW) {
        Some(column_first)
    } else {
        let is_point = first.is(&["x"]) && second.is(&["y"]);
        (is_assigned || second.is(COLUMN) || is_point).then_some(row_first)
    }
}

pub fn board(
    mut pairs: Vec<[u32; 2]>,
    spelling: Spelling,
    line: usize,
    context: &mut Context,
) -> Result<Found> {
    let is_worded = spelling == Spelling::Worded;
    if is_worded && context.hints.base.is_none() && align_bases(&mut pairs) {
        context
            .note(format!("from line {line}, one coordinate counts from 0 and the other from 1"));
    }
    let by_column = context.hints.by_column || (context.columns_first && !is_worded);
    let numbers = pairs.as_flattened().iter().filter(|&&number| number != HOLE);
    let largest = numbers.max().map_or(0, |&largest| largest as usize);
    let has_zero = pairs.as_flattened().contains(&0);
    let base = context.hints.base_for(has_zero);
    let extent = (largest + 1).saturating_sub(base as usize);
    let size = context.size_for(extent, pairs.len(), line);
    // A row without a queen has had its say in the size and the base.
    drop_open_rows(&mut pairs, line)?;

    let read = |base, size| {
        let queens = based(&pairs, base, line)?
            .map(|queen| if by_column { queen.transposed() } else { queen });
        Found::new(line, Form::Pairs { base, by_column }, size, queens)
    };
    let mut found = read(base, size)?;
    if context.hints.base.is_none() && !has_zero && largest < size {
        found.rivals.push(context.base_rival(read(0, size)?.position, base, line));
    }
    // The size was only assumed, so the smallest board that holds the queens may be meant instead.
    if context.known_size().is_none() && (SMALLEST_BOARD..size).contains(&extent) {
        let [taken_flag, flag] = [size, extent].map(|size| format!("--size {size}"));
        found.rivals.push(Rival { position: read(base, extent)?.position, taken_flag, flag });
    }
    Ok(found)
}

/// Drops the pairs such as `(3, -1)`. Fails if another pair gives one of their rows a queen.
fn drop_open_rows(pairs: &mut Vec<[u32; 2]>, line: usize) -> Result<()> {
    let open = pairs.extract_if(.., |[_, column]| *column == HOLE);
    let open_rows: HashSet<_> = open.map(|[row, _]| row).collect();
    match pairs.iter().find(|[row, _]| open_rows.contains(row)) {
        Some([row, _]) => Err(ReadError::at(
            line,
            format!("row {row} is given both with a queen and without one"),
        )),
        None => Ok(()),
    }
}

/// A label often counts from 1 in a program whose columns count from 0. True if that was so, and
/// both now count from 1.
fn align_bases(pairs: &mut [[u32; 2]]) -> bool {
    let (rows, columns): (Vec<_>, Vec<_>) =
        pairs.iter().map(|&[row, column]| (row, column)).unzip();
    let rows_count_from_zero = rows.contains(&0);
    let is_mixed = rows_count_from_zero != columns.contains(&0)
        && spans_a_board(&rows)
        && spans_a_board(&columns);
    if is_mixed {
        for [row, column] in pairs {
            let from_zero = if rows_count_from_zero { row } else { column };
            *from_zero += 1;
        }
    }
    is_mixed
}
