//! Reads one line that tells of a square, such as `Placing queen at (0, 2)` or `undo 1 3`.

use crate::notation::read::notations::{algebraic, digits, grid};
use crate::notation::read::pair::Pair;
use crate::notation::read::piece::SMALLEST_BOARD;
use crate::notation::read::prose;
use crate::notation::read::tokens::{Kind, Token, tokens};
use crate::notation::read::vocabulary::{COLUMN, ROW};

/// A longer line is no message.
const LONGEST: usize = 300;
/// Words that number the runs of a program.
const TITLES: &[&str] = &["test", "case", "example", "run", "input", "solution"];
/// `Q1` is the name of a queen, and no square.
const FILE_Q: u32 = 16;

pub struct LogMessage {
    /// Its words, which are the same for every message of its kind.
    pub wording: String,
    pub square: Option<Named>,
    pub has_number: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Named {
    /// The row and the column as they are written. In algebraic, the rank and the file from 1.
    pub pair: Pair,
    pub is_algebraic: bool,
}

/// `None` for a row of a grid, and for a line too long to be a message.
pub fn parse(line: &str) -> Option<LogMessage> {
    let is_row = |cells: Vec<_>| cells.len() >= SMALLEST_BOARD && !line.contains(['(', ',']);
    if line.len() > LONGEST || grid::row::parse(line).is_some_and(is_row) {
        return None;
    }
    let mut tokens: Vec<_> = tokens(prose::without_afterword(line)).collect();
    // The two numbers of `Test 1: n = 4` are no square.
    let is_title =
        tokens.iter().find(|token| !token.is_mark()).is_some_and(|first| first.is(TITLES));
    if is_title && prose::stated_size(line).is_some() {
        return None;
    }
    let has_number = tokens.iter().any(|token| token.number().is_some());
    // These are the places of the numbers among the tokens.
    let is_coordinate = |&at: &usize| tokens[at].number().is_some() && !is_amount(&tokens, at);
    let mut numbers: Vec<usize> = (0..tokens.len()).filter(is_coordinate).collect();
    // In `Place Q2 at c2` and `7. place c2`, the first number only counts queens or moves.
    if let [_, rank_at] = numbers[..]
        && tokens[..rank_at - 1].last().is_some_and(|before| before.kind == Kind::Word)
        && in_algebraic(line, &tokens, rank_at).is_some()
    {
        numbers.remove(0);
    }
    let mut square = by_name(&tokens, &numbers)
        .or_else(|| in_brackets(&tokens))
        .or_else(|| only_numbers(&tokens, &numbers))
        .filter(|_| !assigns_negative(&tokens))
        .map(|pair| Named { pair, is_algebraic: false });
    if square.is_none()
        && let [rank_at] = numbers[..]
        && let Some(pair) = in_algebraic(line, &tokens, rank_at)
    {
        square = Some(Named { pair, is_algebraic: true });
        // The file differs from one message to the next, so it is no part of the wording.
        tokens.remove(rank_at - 1);
    }
    Some(LogMessage { wording: wording(&tokens, numbers.len()), square, has_number })
}

/// Whether a number is like the 4 of `queen 2 of 4`, of `2/4 place 1 3` or of `all 4 columns`.
fn is_amount(tokens: &[Token], at: usize) -> bool {
    const COUNTED: &[&str] = &["rows", "columns", "cols", "squares", "positions", "options"];
    // In `1/3 placed`, the two numbers are the square itself.
    let has_more = || {
        matches!(&tokens[at + 1..], [word, rest @ ..]
            if word.kind == Kind::Word && rest.iter().any(|token| token.number().is_some()))
    };
    let is_total = match tokens[..at] {
        [nth, slash] if slash.text == "/" => nth.number().is_some() && has_more(),
        [.., nth, of] => nth.number().is_some() && of.is(&["of"]),
        _ => false,
    };
    // The 2 of `col=2 cols={0, 2}` has a name of its own.
    let has_name = [ROW, COLUMN, COUNTED].iter().any(|names| is_named(tokens, at, names));
    let is_counting = tokens.get(at + 1).is_some_and(|next| next.is(COUNTED));
    is_total || (is_counting && !has_name)
}

/// The words of a message in lower case, each with a space after it.
fn wording(tokens: &[Token], numbers: usize) -> String {
    let words = tokens.iter().filter(|token| token.kind == Kind::Word);
    let mut wording = words.flat_map(|word| [word.text, " "]).collect::<String>().to_lowercase();
    if wording.is_empty() {
        // `+ 0 2` and `- 0 2` differ by their signs alone.
        let marks = tokens.iter().take_while(|token| token.is_mark()).map(|token| token.text);
        wording = marks.filter(|mark| !"\t|([".contains(mark)).collect();
    }
    // `board[1][2] = 1` and `board[1][2] = 0` are two kinds of message.
    if let [.., bracket, equals, value] = tokens
        && (bracket.text, equals.text) == ("]", "=")
        && numbers == 3
    {
        wording += value.text;
    }
    // `board[1] = -1` says in signs what this word does.
    if assigns_negative(tokens) {
        wording += "remove ";
    }
    wording
}

/// Whether a line is like `board[1] = -1`, which takes a queen back without naming its square.
fn assigns_negative(tokens: &[Token]) -> bool {
    let [.., name_end, assigns, minus, one] = tokens else { return false };
    let is_assignment = assigns.text == "=" || [name_end.text, assigns.text] == ["]", ":"];
    is_assignment && [minus.text, one.text] == ["-", "1"]
}

/// Whether the word before a number is one of `names`.
fn is_named(tokens: &[Token], at: usize, names: &[&str]) -> bool {
    tokens[..at].iter().rev().find(|token| !token.is_mark()).is_some_and(|word| word.is(names))
}

/// `row 2, col 0`, in either order.
fn by_name(tokens: &[Token], numbers: &[usize]) -> Option<Pair> {
    numbers.array_windows().find_map(|&[first, second]| {
        let is_row_then_column = |&[row, column]: &[usize; 2]| {
            is_named(tokens, row, ROW) && is_named(tokens, column, COLUMN)
        };
        let [row, column] =
            [[first, second], [second, first]].into_iter().find(is_row_then_column)?;
        Some(Pair { row: tokens[row].number()?, column: tokens[column].number()? })
    })
}

/// `(0, 2)`, `[0, 2]` or `[0][2]`.
fn in_brackets(tokens: &[Token]) -> Option<Pair> {
    use Kind::{Mark, Number};
    let kinds: Vec<_> = tokens.iter().map(|token| token.kind).collect();
    let mut pairs = (0..kinds.len()).filter_map(|at| match kinds[at..] {
        [Mark('(' | '['), Number(row), Mark(','), Number(column), Mark(')' | ']'), ..]
        | [Mark('['), Number(row), Mark(']'), Mark('['), Number(column), Mark(']'), ..] => {
            Some((at, Pair { row, column }))
        }
        _ => None,
    });
    let (at, first) = pairs.next()?;
    // A second square with no word before it makes a list of squares, and a list is no message.
    let is_list = pairs.next().is_some_and(|(next, _)| {
        let begins_something_else = |kind: &Kind| matches!(kind, Kind::Word | Mark('['));
        kinds[next] == kinds[at] && !kinds[at + 1..next].iter().any(begins_something_else)
    });
    let is_in_list = at > 0 && kinds[at - 1] == Mark('[');
    (!is_list && !is_in_list).then_some(first)
}

/// The two numbers of a line, after any that numbers the line itself.
fn only_numbers(tokens: &[Token], numbers: &[usize]) -> Option<Pair> {
    let is_numbering =
        |at: usize, next: usize| tokens[at..next].iter().any(|token| token.kind == Kind::Word);
    let [first, second] = match *numbers {
        [first, second] => [first, second],
        [step, first, second] if is_numbering(step, first) => [first, second],
        _ => return None,
    };
    // Without a word before them, the numbers of `[3] 1` or `0.5 3 1` are data and no message.
    let is_data =
        tokens.iter().any(|token| matches!(token.kind, Kind::Fraction | Kind::Mark('[' | '{')));
    let follows_word = tokens[..first].iter().any(|token| token.kind == Kind::Word);
    // In `[3] placed in column 1`, the brackets hold the row.
    let is_worded = follows_word || is_named(tokens, second, COLUMN);
    // `from row 2 to row 1` names no square.
    let are_both = |names| is_named(tokens, first, names) && is_named(tokens, second, names);
    // `1. 2413` is a numbered board.
    let is_board = digits::is_evident_digit_string(tokens[second].text);
    if (is_data && !is_worded) || is_board || are_both(ROW) || are_both(COLUMN) {
        return None;
    }
    let pair = Pair { row: tokens[first].number()?, column: tokens[second].number()? };
    // In `queen 1 at row 3`, the queen's number is its column.
    Some(if is_named(tokens, second, ROW) { pair.transposed() } else { pair })
}

/// The rank and the file, both from 1, of a square such as `c3` whose number is at `rank_at`.
fn in_algebraic(line: &str, tokens: &[Token], rank_at: usize) -> Option<Pair> {
    let file_at = rank_at.checked_sub(1)?;
    let [file, rank] = algebraic::square(&line[tokens[file_at].start..tokens[rank_at].end()])?;
    (file < FILE_Q).then_some(Pair { row: rank, column: file + 1 })
}
