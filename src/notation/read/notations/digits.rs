//! Reads numbers on their own: a digit string such as `2413`, a list with an entry on each line, or
//! a count that is no board at all.

use std::rc::Rc;

use crate::notation::read::piece::{List, Piece, SMALLEST_BOARD, Shape, Style, spans_a_board};
use crate::notation::read::prose::DIGITS_OF_A_BOARD;
use crate::notation::read::scan::Pieces;
use crate::notation::read::text::TextLine;
use crate::notation::read::tokens::{HUGE, is_digits, terms};

/// So many numbers in a row show what kind they are.
const SAMPLE: usize = 16;

/// Whether a word has enough digits for a board, and none too large for it.
pub fn is_digit_string(word: &str) -> bool {
    word.len() >= SMALLEST_BOARD
        && is_digits(word)
        && word.bytes().all(|digit| usize::from(digit - b'0') <= word.len())
}

/// Whether a shape is a number on its own that could be a digit string.
pub fn is_lone_digit_string(shape: &Shape) -> bool {
    matches!(shape, Shape::Digits(number) if is_digit_string(number))
}

pub fn list(digits: &str) -> List {
    let values = digits.bytes().map(|digit| u32::from(digit - b'0')).collect();
    List { values, style: Style::BARE }
}

/// Whether a number is a digit string that is unlikely to be anything else, as 1024 could be.
pub fn is_evident_digit_string(word: &str) -> bool {
    let is_long = word.len() >= DIGITS_OF_A_BOARD && !word.ends_with("000");
    is_digit_string(word) && (is_long || spans_a_board(&list(word).values))
}

/// The list that `first` begins, if the lines after it have one entry each.
pub fn take_vertical_list(first: &str, pieces: &mut Pieces) -> Option<List> {
    let following = pieces.ahead(SAMPLE).map_while(Piece::vertical_entry);
    let mut sample = vec![first];
    for next in following {
        if is_same_size_board(next, sample.len()) {
            break;
        }
        sample.push(next);
    }
    if is_same_size_board(first, sample.len() - 1) {
        return None;
    }
    let digit_strings = sample.iter().filter(|word| is_digit_string(word)).count();
    // Digit strings that each have a count above them are every second line.
    if sample.len() < SMALLEST_BOARD || digit_strings >= sample.len() / 2 {
        return None;
    }
    let value = |digits: &str| digits.parse().map_or(HUGE, |value: u32| value.min(HUGE));
    let mut values = vec![value(first)];
    while let Some(next) = pieces.peek(0).and_then(Piece::vertical_entry) {
        if is_same_size_board(next, values.len()) {
            break;
        }
        values.push(value(next));
        pieces.next();
    }
    Some(List { values, style: Style::VERTICAL })
}

/// Whether a number beside a vertical list is a digit string, or a row of a matrix, of the same
/// size. It cannot be an entry, since no column has as many digits as its board has rows.
fn is_same_size_board(number: &str, entries: usize) -> bool {
    number.len() == entries && is_digit_string(number)
}

/// Whether some lines are full of long numbers that are no digit strings.
pub fn has_large_numbers(lines: &[Rc<TextLine>]) -> bool {
    /// A board of a thousand rows has many more.
    const MANY: usize = 500;
    const LOOKED_AT: usize = 20_000;
    let words = lines.iter().flat_map(|line| terms(&line.text).take(LOOKED_AT)).take(LOOKED_AT);
    let long_numbers = words.filter(|word| word.number().is_some() && word.text.len() > 2);
    let (strings, others): (Vec<_>, Vec<_>) =
        long_numbers.partition(|word| is_digit_string(word.text));
    others.len() > MANY.max(2 * strings.len())
}
