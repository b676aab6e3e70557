//! Offers a text that has no words round it to each notation in turn.

use super::{Phrase, Setting};
use crate::notation::read::notations::grid::row;
use crate::notation::read::notations::{algebraic, digits, fen, list};
use crate::notation::read::piece::{
    Cell, HOLE, List, ONE_SHORT, SMALLEST_BOARD, Shape, Spelling, counts_up,
};
use crate::notation::read::tokens::{fields, is_digits, terms};

/// The pieces of a text, if it is all notation.
pub fn parse(text: &str, setting: Setting) -> Option<Vec<Phrase>> {
    let mut words = fields(text.trim_end_matches('.'));
    if let Some(first) = words.next().filter(|word| fen::is_fen(word)) {
        // Whose turn it is, and the rest of a FEN string, say nothing about queens.
        let all = std::iter::once(first).chain(words.filter(|word| fen::is_fen(word)));
        let board = |ranks| Phrase::board_or_fault(fen::board(ranks, setting.line));
        return Some(all.map(board).collect());
    }
    if let Some(phrases) = side_by_side(text, setting) {
        Some(phrases)
    } else if let Some(lists) = numbers(text, setting) {
        Some(lists)
    } else if let Some(squares) = algebraic::parse(text) {
        Some(vec![Shape::Squares(Spelling::Algebraic, squares).into()])
    } else {
        drawn_row(text).map(|row| vec![row])
    }
}

fn drawn_row(text: &str) -> Option<Phrase> {
    let cells = row::parse(text).filter(|cells| !cells.contains(&Cell::Symbol('=')))?;
    // `* 15863724` is a digit string after a bullet, and no row of two squares.
    let is_marked_digit_string = cells.len() == 2
        && text.split_whitespace().nth(1).is_some_and(digits::is_evident_digit_string);
    (!is_list_with_slip(&cells) && !is_marked_digit_string).then(|| cells.into())
}

/// Whether cells are like `2 4 x 3`, which is no row of a grid.
fn is_list_with_slip(cells: &[Cell]) -> bool {
    let above_one = cells.iter().filter(|cell| matches!(cell, Cell::Number(2..))).count();
    let numbers = cells.iter().filter(|cell| matches!(cell, Cell::Number(_))).count();
    let zeros = cells.iter().filter(|&&cell| cell == Cell::Number(0)).count();
    // A row of a matrix has 0s and 1s, or else 0s and the number of its one queen.
    let has_column_numbers = above_one > 1 || (above_one == 1 && zeros < 2);
    let is_mostly_numbers = 2 * numbers > cells.len();
    has_column_numbers && is_mostly_numbers && !row::has_queen(cells)
}

/// The lists of a text that has only numbers. Each may be a row of a matrix as well.
fn numbers(text: &str, setting: Setting) -> Option<Vec<Phrase>> {
    let lists = list::parse(text, setting.is_bracketed)?;
    let is_alone = lists.len() == 1;
    let phrase = |list: List| {
        let could_be_row = row::is_sparse(&list.values) || counts_up(&list.values);
        let row = if !could_be_row {
            None
        } else if is_alone {
            row::parse(text)
        } else {
            Some(list.values.iter().copied().map(Cell::Number).collect())
        };
        match list.values.len() {
            1 => single_number(text, list, row),
            2 if is_alone => numbered_digit_string(text, setting)
                .unwrap_or(Phrase { shape: Shape::List(list), row }),
            _ => Phrase { shape: Shape::List(list), row },
        }
    };
    Some(lists.into_iter().map(phrase).collect())
}

/// A list of one entry.
fn single_number(text: &str, list: List, row: Option<Vec<Cell>>) -> Phrase {
    // `,1,,` is a spreadsheet's row of a grid.
    let is_row = |cells: &Vec<Cell>| cells.len() >= SMALLEST_BOARD && cells.contains(&Cell::Blank);
    if let Some(cells) = row.filter(is_row) {
        return cells.into();
    }
    match terms(text).next() {
        Some(number) if list.values != [HOLE] => lone_number(number.text),
        _ => Shape::Prose(Some(list)).into(),
    }
}

/// `3 15863724`, which is no square unless the board is huge.
fn numbered_digit_string(text: &str, setting: Setting) -> Option<Phrase> {
    if setting.is_bracketed || setting.has_large_numbers || setting.hints.format.is_some() {
        return None;
    }
    let second = terms(text).nth(1)?.text;
    digits::is_digit_string(second).then(|| lone_number(second))
}

/// A number that may be a digit string, a count, or a row of a matrix without spaces.
fn lone_number(text: &str) -> Phrase {
    let digits = text.split('.').next().unwrap_or(text);
    let is_binary = digits.bytes().all(|digit| digit <= b'1');
    let is_row = digits.len() > 1 && (is_binary || counts_up(&digits::list(digits).values));
    Phrase {
        shape: Shape::Digits(digits.to_owned()),
        row: is_row.then(|| row::of_characters(digits)),
    }
}

/// `".Q..", "...Q"`, `.Q../...Q` or `2413 3142`: several rows or digit strings.
fn side_by_side(text: &str, setting: Setting) -> Option<Vec<Phrase>> {
    const QUOTES: [char; 2] = ['"', '\''];
    const SEPARATORS: [char; 6] = [' ', '\t', '\n', ',', ';', '/'];
    if !text.trim_start().starts_with(QUOTES) {
        let words = text.split(SEPARATORS).filter(|word| !word.is_empty());
        let phrases = words.map(|word| row_or_digit_string(word, unquoted_row, setting));
        return phrases.collect::<Option<Vec<_>>>().filter(|phrases| phrases.len() > 1);
    }
    let is_row = |word: &&str| word.len() >= SMALLEST_BOARD && row::unspaced(word).is_some();
    let mut phrases = Vec::new();
    // Every second part of the text is inside quotes.
    for word in text.split(QUOTES).skip(1).step_by(2) {
        let Some(phrase) = row_or_digit_string(word, row::parse, setting) else {
            let is_among_rows = fields(text).filter(is_row).count() >= ONE_SHORT;
            return is_among_rows.then(|| vec![Phrase::slip(word)]);
        };
        phrases.push(phrase);
    }
    Some(phrases)
}

/// One of several words side by side.
fn row_or_digit_string(
    word: &str,
    parse_row: fn(&str) -> Option<Vec<Cell>>,
    setting: Setting,
) -> Option<Phrase> {
    if is_digits(word) {
        let is_board = digits::is_digit_string(word) && !setting.has_large_numbers;
        is_board.then(|| lone_number(word))
    } else if word.chars().count() < 2 {
        None
    } else if word.contains(' ') && word.split_whitespace().count() <= 1 {
        // Inside quotes a space can be an empty square.
        Some(row::of_characters(word).into())
    } else if list::parse(word, false).is_some() {
        None
    } else {
        parse_row(word).map(Phrase::from)
    }
}

/// Without quotes round it, a short word is too likely to be something other than a row.
fn unquoted_row(word: &str) -> Option<Vec<Cell>> {
    if word.chars().count() < SMALLEST_BOARD { None } else { row::unspaced(word) }
}
