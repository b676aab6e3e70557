//! Finds the square among the numbers of a message, which may also count steps, queens or rows.

use crate::notation::read::notations::algebraic::{self, LetterC};
use crate::notation::read::notations::digits;
use crate::notation::read::pair::Pair;
use crate::notation::read::tokens::{Kind, Token};
use crate::notation::read::vocabulary::{COLUMN, ROW};

/// `Q1` is the name of a queen, and no square.
const FILE_Q: u32 = 16;
const QUEEN: &[&str] = &["queen", "q"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Named {
    /// The row and the column as they are written. In algebraic, the rank and the file from 1.
    pub pair: Pair,
    pub is_algebraic: bool,
}

/// The numbers of a line that could be a row or a column.
pub struct MessageNumbers<'a> {
    line: &'a str,
    tokens: &'a [Token<'a>],
    letter_c: LetterC,
    /// Their places among the tokens.
    pub places: Vec<usize>,
}

impl<'a> MessageNumbers<'a> {
    pub fn of(line: &'a str, tokens: &'a [Token<'a>], letter_c: LetterC) -> Self {
        let is_coordinate = |&at: &usize| tokens[at].number().is_some() && !is_amount(tokens, at);
        let places = (0..tokens.len()).filter(is_coordinate).collect();
        let all = Self { line, tokens, letter_c, places };
        if !all.places.iter().any(|&at| is_progress(tokens, at)) {
            return all;
        }
        // The depth is the row of `depth 1: place 3`, and only a remark in `place 1 3 at depth 1`.
        let places = all.places.iter().copied().filter(|&at| !is_progress(tokens, at)).collect();
        let others = Self { places, ..all };
        if others.are_evidently_a_square() { others } else { all }
    }

    /// Whether they end as `a1`, `1 3` or `queen 1 in column 3` does. Those of `7. place 3` do not.
    fn are_evidently_a_square(&self) -> bool {
        let is_pair = |&[first, second]: &[usize; 2]| {
            let has_name = |names| is_named(self.tokens, first, names);
            !has_word(&self.tokens[first..second]) || [ROW, COLUMN, QUEEN].into_iter().any(has_name)
        };
        let is_algebraic = |&at: &usize| self.in_algebraic(at).is_some() && !self.is_column(at);
        self.places.last().is_some_and(is_algebraic) || self.places.array_windows().any(is_pair)
    }

    /// The square that they name. An algebraic one has the last of them for its rank.
    pub fn square(&self) -> Option<Named> {
        let in_numbers = |pair| Named { pair, is_algebraic: false };
        let spelt_out = |places| by_name(self.tokens, places).or_else(|| in_brackets(self.tokens));
        let Some(pair) = self.last_in_algebraic() else {
            let pair = spelt_out(&self.places).or_else(|| only_numbers(self.tokens, &self.places));
            return pair.map(in_numbers);
        };
        // The square of `place row 1 col 2 in run b3` is the one in numbers.
        let before_rank = &self.places[..self.places.len() - 1];
        Some(spelt_out(before_rank).map_or(Named { pair, is_algebraic: true }, in_numbers))
    }

    /// Whether the first of two could as well number the line, as in `7. undo row 1`.
    pub fn may_begin_with_step(&self) -> bool {
        let [first, second] = self.places[..] else { return false };
        let has_name = [ROW, COLUMN].iter().any(|names| is_named(self.tokens, first, names));
        !has_name && has_word(&self.tokens[first..second])
    }

    /// The square that ends a line such as `Step 7: place queen 2 at d2`, whose other numbers only
    /// count.
    fn last_in_algebraic(&self) -> Option<Pair> {
        let (&rank_at, others) = self.places.split_last()?;
        let pair = self.in_algebraic(rank_at)?;
        let is_column = !others.is_empty() && self.is_column(rank_at);
        // Both `i1 j2` and `place 1 3 d2` have their square in numbers.
        let has_other_letter = others.iter().any(|&at| self.in_algebraic(at).is_some());
        let has_other_pair =
            others.array_windows().any(|&[first, second]| !has_word(&self.tokens[first..second]));
        (!is_column && !has_other_letter && !has_other_pair).then_some(pair)
    }

    fn is_column(&self, at: usize) -> bool {
        self.letter_c == LetterC::Column && is_named(self.tokens, at, COLUMN)
    }

    /// The rank and the file, both from 1, of a square such as `c3` whose number is at `rank_at`.
    fn in_algebraic(&self, rank_at: usize) -> Option<Pair> {
        let file_at = rank_at.checked_sub(1)?;
        let text = &self.line[self.tokens[file_at].start..self.tokens[rank_at].end()];
        let [file, rank] = algebraic::square(text)?;
        (file < FILE_Q).then_some(Pair { row: rank, column: file + 1 })
    }
}

/// Whether a number is like the 4 of `queen 2 of 4`, `2/4 place 1 3`, `depth 2/4`, `all 4 columns`
/// or `nodes: 4`.
fn is_amount(tokens: &[Token], at: usize) -> bool {
    const COUNTED: &[&str] = &["rows", "columns", "cols", "squares", "positions", "options"];
    const TALLIES: &[&str] = &["nodes", "calls", "steps", "count", "total"];
    // In `1/3 placed at step 7`, the first two numbers are the square itself.
    let is_before_move = || {
        let [word, rest @ ..] = &tokens[at + 1..] else { return false };
        let is_coordinate = |at: usize| rest[at].number().is_some() && !is_progress(rest, at);
        word.kind == Kind::Word && (0..rest.len()).any(is_coordinate)
    };
    let is_total = match tokens[..at] {
        [nth, slash] if slash.text == "/" => nth.number().is_some() && is_before_move(),
        [.., _, _, slash] if slash.text == "/" => is_progress(tokens, at - 2),
        [.., nth, of] => nth.number().is_some() && of.is(&["of"]),
        _ => false,
    };
    // The 2 of `col=2 cols={0, 2}` has a name of its own.
    let has_name = [ROW, COLUMN, COUNTED].iter().any(|names| is_named(tokens, at, names));
    let is_counting = tokens.get(at + 1).is_some_and(|next| next.is(COUNTED));
    is_total || is_named(tokens, at, TALLIES) || (is_counting && !has_name)
}

/// Whether a number says how far the search has come, as in `step 7` and `depth 2`.
fn is_progress(tokens: &[Token], at: usize) -> bool {
    is_named(tokens, at, &["step", "depth", "level"])
}

/// Whether the word before a number is one of `names`.
fn is_named(tokens: &[Token], at: usize, names: &[&str]) -> bool {
    tokens[..at].iter().rev().find(|token| !token.is_mark()).is_some_and(|word| word.is(names))
}

fn has_word(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.kind == Kind::Word)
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
    let [first, second] = match *numbers {
        [first, second] => [first, second],
        [step, first, second] if has_word(&tokens[step..first]) => [first, second],
        _ => return None,
    };
    // Without a word before them, the numbers of `[3] 1` or `0.5 3 1` are data and no message.
    let is_data =
        tokens.iter().any(|token| matches!(token.kind, Kind::Fraction | Kind::Mark('[' | '{')));
    // In `[3] placed in column 1`, the brackets hold the row.
    let is_worded = has_word(&tokens[..first]) || is_named(tokens, second, COLUMN);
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
