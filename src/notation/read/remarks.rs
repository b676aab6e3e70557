//! Tells a very short board from a remark or a slip that looks the same.
//!
//! A series of sizes often begins with such boards, and a faulty program may print one anywhere.
//! So the rest of the document decides.
//!
//! | It is a board in | It is none in |
//! |---|---|
//! | `N=1: a1`, or `1: a1` above `2: a2 b4 c1 d3` | `Start: a1` above the same |
//! | `N=2: [0, 1]` above `N=4: [1, 3, 0, 2]` | `Thread 1: [0]` above the same |
//! | `Q` above a lone `(0, 0)` | `Q` among the squares of a larger board |

use super::board_lines::{Writing, label_words};
use super::brackets::has_brackets;
use super::context::Context;
use super::dialect::Dialect;
use super::notations::{algebraic, digits};
use super::pair::Pair;
use super::piece::{Gap, List, Piece, SMALLEST_BOARD, Shape, Spelling};
use super::prose;
use super::scan::Pieces;
use super::text::TextLine;
use super::tokens::{is_digits, terms, without_point};
use crate::board::Axis;

/// The board on a line of words, if it has one. `ending` is the few numbers that end the line.
pub fn list_in_prose(ending: Option<&List>, line: &TextLine, dialect: &Dialect) -> Option<List> {
    let text = line.text.as_str();
    let is_worded_as = |writing| dialect.board_lines.has_labelled(writing, text);
    let is_list = |ending: &&List| match ending.values[..] {
        [_] if dialect.has_substance => has_brackets(text) && is_worded_as(Writing::List),
        [entry] => is_only_entry(entry, text),
        // The first number of `N = 1, 0` is the size.
        [_, _] | [_, _, _] => is_worded_as(Writing::List) && prose::stated_size(text).is_none(),
        _ => false,
    };
    if let Some(list) = ending.filter(is_list) {
        return Some(list.clone());
    }
    let is_long_number = |number: &&str| is_digits(number) && number.len() >= SMALLEST_BOARD;
    let worded_as_boards = || {
        let number = terms(text).map(|term| without_point(term.text)).find(is_long_number);
        number.filter(|_| is_worded_as(Writing::DigitString))
    };
    let unnamed = dialect.unnamed.and_then(|unnamed| unnamed.find(line));
    unnamed.or_else(worded_as_boards).map(digits::list)
}

/// Whether a number is a list of one entry, in a document that has no longer board.
fn is_only_entry(entry: u32, text: &str) -> bool {
    // Python prints a tuple of one entry as `(0,)`. It may also be the first queen of many.
    let is_tuple = text.contains(",)");
    let is_whole_tuple =
        is_tuple && entry <= 1 && prose::number_of_queens(text).is_none_or(|queens| queens == 1);
    // The first number of `1 -> [0]` is the size too.
    let has_size = prose::stated_size(text).is_some() || text.starts_with("1 ->");
    let follows_size = (is_tuple || text.contains(['[', '{'])) && has_size;
    is_whole_tuple || follows_size
}

/// Whether the one square on the line `text` is only part of a remark, such as `Starting from d3`.
pub fn is_remark(spelling: Spelling, text: &str, dialect: &Dialect) -> bool {
    dialect.has_long_boards
        && text.contains(char::is_alphabetic)
        && !dialect.board_lines.has_labelled(Writing::Squares(spelling), text)
        && !has_only_heading(spelling, text, dialect)
}

/// Whether a line is like `Starting at (0, 1)` or `First queen: a2`.
pub fn tells_of_start(text: &str) -> bool {
    const STARTS: &[&str] = &["start", "starting", "initial", "first", "fixed"];
    terms(text).take(prose::TITLE_TERMS).any(|word| word.is(STARTS))
        && !prose::names_an_answer(text)
}

/// Whether the first of some squares, which have a line each, is only the one that the program
/// started from. Its line is then worded unlike the board's own.
pub fn begins_with_start(squares: &[[u32; 2]], first_line: &str, last_line: &str) -> bool {
    let Some((first, others)) = squares.split_first() else { return false };
    let words = label_words(first_line);
    if words.is_empty() || words == label_words(last_line) || prose::names_an_answer(first_line) {
        return false;
    }
    // `Starting at (0, 0)` may tell only where the search began, with no queen left there.
    let has_word = |words| terms(first_line).any(|word| word.is(words));
    let is_only_origin = has_word(&["start", "starting"]) && !has_word(&["queen"]);
    let is_line_taken = |axis: Axis| {
        let line = Pair::from(*first).line(axis);
        others.iter().any(|&other| Pair::from(other).line(axis) == line)
    };
    others.contains(first) || (is_only_origin && Axis::BOTH.into_iter().all(is_line_taken))
}

/// Whether a square is spelt as the longer boards are, with no words but a label such as
/// `Solution 2:`.
fn has_only_heading(spelling: Spelling, text: &str, dialect: &Dialect) -> bool {
    let (label, square) = text.split_once(": ").unwrap_or(("", text));
    let has_only_label = label.is_empty() || prose::is_heading(label);
    let has_only_square = match spelling {
        Spelling::Algebraic => algebraic::parse(prose::without_numbering(square)).is_some(),
        Spelling::Numbers => !square.contains(char::is_alphabetic),
        Spelling::Worded => true,
    };
    dialect.long_spelling == Some(spelling) && has_only_label && has_only_square
}

/// Whether these squares could be a whole 1x1 board, counted from 0 or from 1.
fn is_only_corner(spelling: Spelling, squares: &[[u32; 2]]) -> bool {
    match spelling {
        Spelling::Algebraic => squares == [[0, 1]],
        Spelling::Numbers | Spelling::Worded => squares == [[0, 0]] || squares == [[1, 1]],
    }
}

/// Whether the squares on the line `text` are a whole 1x1 board.
pub fn is_one_square_board(
    spelling: Spelling,
    squares: &[[u32; 2]],
    text: &str,
    context: &Context,
    dialect: &Dialect,
) -> bool {
    if !is_only_corner(spelling, squares) {
        return false;
    }
    let is_like_the_rest = dialect.board_lines.has(Writing::Squares(spelling), text);
    context.known_size() == Some(1) || !dialect.has_long_boards || is_like_the_rest
}

/// Whether the next piece is a `Q` by itself that is a slip. Where each line has one entry of a
/// board, it is a grid only beside the same board in another notation, or if the size is 1.
pub fn is_stray_symbol_next(
    pieces: &mut Pieces,
    last_size: Option<usize>,
    context: &Context,
    dialect: &Dialect,
) -> bool {
    let Some(next) = pieces.peek(0) else { return false };
    let is_one_symbol =
        matches!(next.shape, Shape::Drawing) && next.row.as_ref().is_some_and(|row| row.len() == 1);
    let has_entries = dialect.has_vertical_lists || dialect.has_squares;
    let is_size_one = last_size == Some(1) || context.known_size() == Some(1);
    is_one_symbol && has_entries && !is_size_one && !is_above_lone_corner(pieces)
}

/// Whether the piece after the next is a corner square that no other square follows.
fn is_above_lone_corner(pieces: &mut Pieces) -> bool {
    let is_corner = |piece: &Piece| {
        piece.shape.squares().is_some_and(|(spelling, squares)| is_only_corner(spelling, squares))
    };
    let goes_on = |piece: &Piece| piece.gap == Gap::None && piece.shape.squares().is_some();
    pieces.peek(1).is_some_and(is_corner) && !pieces.peek(2).is_some_and(goes_on)
}
