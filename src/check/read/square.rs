//! Finds the squares that a line names: one among its words, as in `Step 7: place (0, 2)`, or a row
//! of them in algebraic.

use super::SMALLEST_BOARD;
use super::numbers::{NEGATIVE, Numbers, has_word, is_slip};
use super::text::{fields, is_among, words};
use crate::board::Axis;
use crate::text::excerpt;

/// A row and a column as they are written. In algebraic, a rank and a file, both from 1.
pub type Pair = [u32; 2];

/// The axis that a word names.
pub fn axis_named(word: &str) -> Option<Axis> {
    if is_among(word, &["row", "rows", "r"]) {
        Some(Axis::Rows)
    } else if is_among(word, &["col", "cols", "column", "columns", "c"]) {
        Some(Axis::Columns)
    } else {
        None
    }
}

/// The axis of the number that follows a gap. The `no` of `Row no 1` is passed over.
pub fn axis_before(gap: &str) -> Option<Axis> {
    words(gap).rfind(|word| !is_among(word, &["no", "number", "is"])).and_then(axis_named)
}

/// Whether the gaps before two numbers say that the column comes first. In `queen 1 at row 3`, the
/// queen's number is its column.
pub fn is_column_first(first: &str, second: &str) -> bool {
    axis_before(first) == Some(Axis::Columns) || axis_before(second) == Some(Axis::Rows)
}

/// The one square of a line: the numbers that are called a row and a column, or else a pair in
/// brackets, or else the only two that count nothing.
pub fn in_numbers(numbers: &Numbers) -> Option<Pair> {
    /// A line with more numbers is data.
    const MOST_NUMBERS: usize = 40;
    let Numbers { values, gaps } = numbers;
    if !(2..=MOST_NUMBERS).contains(&values.len()) {
        return None;
    }
    let is_named_pair = |&second: &usize| {
        let axes = axis_before(gaps[second - 1]).zip(axis_before(gaps[second]));
        axes.is_some_and(|(first, second)| first != second)
    };
    let is_bracketed_pair = |&second: &usize| {
        matches!(gaps[second].trim(), "," | "][") && numbers.is_bracketed(&(second - 1..second + 1))
    };
    let seconds = || 1..values.len();
    let [first, second] = if let Some(second) = seconds().find(is_named_pair) {
        [second - 1, second]
    } else if let Some(second) = seconds().find(is_bracketed_pair) {
        let is_in_list = gaps[second - 1].ends_with("[(") || gaps[second - 1].ends_with("[[");
        let has_neighbour = second + 1 < values.len()
            && matches!(gaps[second + 1].replace([' ', ','], "").as_str(), ")(" | "][");
        if is_in_list || has_neighbour {
            return None;
        }
        [second - 1, second]
    } else {
        only_two(numbers)?
    };
    let pair = [values[first], values[second]];
    let is_swapped = is_column_first(gaps[first], gaps[second]);
    (!pair.contains(&NEGATIVE)).then_some(if is_swapped { [pair[1], pair[0]] } else { pair })
}

/// The places of the two numbers that are left when the counts are taken away.
fn only_two(numbers: &Numbers) -> Option<[usize; 2]> {
    const COUNTS: &[&str] = &["step", "move", "iteration", "nodes", "calls", "of", "all"];
    const DEPTHS: &[&str] = &["depth", "level"];
    let Numbers { values, gaps } = numbers;
    let is_called =
        |at: usize, names| words(gaps[at]).next_back().is_some_and(|word| is_among(word, names));
    let mut places: Vec<_> = (usize::from(numbers.is_numbered())..values.len())
        .filter(|&at| !is_called(at, COUNTS))
        .collect();
    // The depth is the row of `depth 1: place 3`, and only a remark in `place 1 3 at depth 1`.
    if places.len() > 2 {
        places.retain(|&at| !is_called(at, DEPTHS));
    }
    let [first, second] = match places[..] {
        [first, second] => [first, second],
        [_, first, second] if has_word(gaps[first]) => [first, second],
        [first, second, _] if switch(numbers).is_some() => [first, second],
        _ => return None,
    };
    // `from row 2 to row 1` names no square.
    let axis = axis_before(gaps[first]).or(is_called(first, DEPTHS).then_some(Axis::Rows));
    (axis.is_none() || axis != axis_before(gaps[second])).then_some([first, second])
}

/// Whether a line such as `board[1][2] = 1` or `x_1_2 = 0.0` turns its square on or off.
pub fn switch(Numbers { values, gaps }: &Numbers) -> Option<bool> {
    let (&[.., _, _, value], &[.., within, assigns, _]) = (&values[..], &gaps[..]) else {
        return None;
    };
    let is_variable =
        matches!(within.trim(), "_" | "][" | ",") && assigns.trim_end().ends_with('=');
    (is_variable && !has_word(assigns) && value <= 1).then_some(value == 1)
}

/// The rank and the file of a field such as `c3` or `Qc3`. After `z` come `aa` and `ab`.
fn algebraic(field: &str) -> Option<Pair> {
    const LETTERS: u32 = 26;
    let bytes = match field.trim_end_matches('.').as_bytes() {
        [b'Q', rest @ ..] if rest.first().is_some_and(u8::is_ascii_lowercase) => rest,
        whole => whole,
    };
    let (letters, digits) =
        bytes.split_at(bytes.iter().position(|byte| !byte.is_ascii_alphabetic())?);
    let file = letters.iter().try_fold(0u32, |file, letter| {
        file.checked_mul(LETTERS)?.checked_add(u32::from(letter.to_ascii_lowercase() - b'a') + 1)
    })?;
    let rank = digits.iter().try_fold(0u32, |rank, &digit| {
        rank.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)
    })?;
    (file > 0 && rank > 0).then_some([rank, file])
}

/// The one algebraic square of a line, and its field. `Q1` is the name of a queen, and no square.
pub fn one_algebraic(text: &str) -> Option<(Pair, &str)> {
    const FILE_Q: u32 = 17;
    let mut squares = fields(text).filter_map(|field| Some((algebraic(field)?, field)));
    let is_square = |&([_, file], _): &(Pair, &str)| file < FILE_Q;
    squares.find(is_square).filter(|_| !squares.any(|other| is_square(&other)))
}

/// The heading and the squares of a line that ends in several algebraic ones. Fails if something
/// else is among them.
pub fn all_algebraic(text: &str) -> Result<Option<(&str, Vec<Pair>)>, String> {
    const FILE_H: u32 = 8;
    let mut rest = fields(text);
    let Some(first) = rest.clone().find(|field| algebraic(field).is_some()) else {
        return Ok(None);
    };
    let heading = &text[..first.as_ptr().addr() - text.as_ptr().addr()];
    let mut slip = rest.by_ref().take_while(|&field| field != first).last().filter(|field| {
        is_slip(field) || matches!(field.as_bytes(), [b'?'] | [b'-', b'0'..=b'9', ..])
    });
    let mut squares = Vec::from_iter(algebraic(first));
    for field in rest {
        match algebraic(field) {
            Some(square) => squares.push(square),
            None => slip = slip.or(Some(field)),
        }
    }
    // `q1 q2 q3` are the names of variables, and `utf8 x86` is no board either.
    let is_one_letter = squares.iter().all(|&[_, file]| file == squares[0][1]);
    let is_on_chessboard = squares.iter().all(|&[_, file]| file <= FILE_H);
    let are_squares = is_on_chessboard || (!is_one_letter && squares.len() >= SMALLEST_BOARD);
    match slip {
        None if are_squares && squares.len() > 1 => Ok(Some((heading, squares))),
        Some(slip) if are_squares && squares.len() > 2 => {
            Err(format!("this looks like a board, but {} is not a square", excerpt(slip)))
        }
        _ => Ok(None),
    }
}
