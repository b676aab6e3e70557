//! Cuts a line at its brackets, and reads the text in and beside them.

use std::borrow::Cow;

use super::notations::digits;
use super::notations::grid::row;
use super::phrase::{self, Phrase, Setting};
use super::piece::{List, ONE_SHORT, SMALLEST_BOARD, Shape, Spelling};
use super::tokens::{Token, count_numbers, is_digits, split_digits, terms, words};
use super::vocabulary::axis_named;
use crate::text::excerpt;

/// Fewer bytes between two brackets are only punctuation.
const SHORTEST_BESIDE: usize = 3;

/// The text between two brackets, or between one and an end of the line.
pub struct Stretch<'a> {
    pub text: &'a str,
    /// The text of the stretch before.
    label: &'a str,
    /// Whether it runs from an opening bracket to a closing one.
    pub is_inside: bool,
    /// Whether at most a bracket comes before it.
    begins_line: bool,
    pub end: Edge,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    Opening(u8),
    Closing(u8),
    EndOfLine,
}

pub fn stretches(line: &str) -> impl Iterator<Item = Stretch<'_>> {
    let edge = |(at, byte): (usize, u8)| match byte {
        b'(' | b'[' | b'{' => Some((at, Edge::Opening(byte))),
        b')' | b']' | b'}' => Some((at, Edge::Closing(byte))),
        _ => None,
    };
    let edges = line.bytes().enumerate().filter_map(edge).chain([(line.len(), Edge::EndOfLine)]);
    let (mut start, mut follows_opening, mut label) = (0, false, "");
    edges.map(move |(at, end)| {
        let is_inside = follows_opening && matches!(end, Edge::Closing(_));
        let text = &line[start..at];
        let stretch = Stretch { text, label, is_inside, begins_line: start <= 1, end };
        (start, follows_opening, label) = (at + 1, matches!(end, Edge::Opening(_)), text);
        stretch
    })
}

impl Stretch<'_> {
    pub fn phrases(&self, setting: Setting) -> Vec<Phrase> {
        let setting = Setting { is_bracketed: self.is_inside, ..setting };
        match self.is_inside {
            true => inside(self.text, self.end == Edge::Closing(b')'), setting),
            false => outside(self.text, setting),
        }
    }

    /// Whether one of its phrases is part of a board. `[3]` is an index, and `12)` numbering,
    /// unless the line has just that one term.
    pub fn has_as_board(&self, phrase: &Phrase, line_has_one_term: bool) -> bool {
        match &phrase.shape {
            Shape::Digits(digits) => {
                self.is_inside && (digits.len() >= SMALLEST_BOARD || line_has_one_term)
            }
            Shape::Prose(_) => false,
            _ if is_one_worded_square(phrase) => self.is_inside,
            _ => true,
        }
    }

    /// Chooses between the best so far and one of its own phrases, to stand for a line that has
    /// no board. The best is a square in words, as in `[info] Row 1: 2`. Next comes a number
    /// outside the brackets, and then the last few numbers inside.
    pub fn better_stand_in(&self, so_far: Option<Phrase>, own: Phrase) -> Option<Phrase> {
        if so_far.as_ref().is_some_and(is_one_worded_square) {
            return so_far;
        }
        if is_one_worded_square(&own) {
            return Some(own);
        }
        let has_number_outside =
            so_far.as_ref().is_some_and(|phrase| matches!(phrase.shape, Shape::Digits(_)));
        // The remark of `2413 (steps 12)` must not hide the board before it.
        let is_remark = self.is_inside && words(self.text).next().is_some();
        if is_remark
            && so_far.as_ref().is_some_and(|best| digits::is_lone_digit_string(&best.shape))
        {
            return so_far;
        }
        match &own.shape {
            Shape::Digits(digits) if self.is_inside && !has_number_outside => {
                let index =
                    List { values: digits.parse().into_iter().collect(), ..List::default() };
                Some(Shape::Prose(Some(index)).into())
            }
            Shape::Digits(_) if !matches!(self.end, Edge::Closing(_)) => Some(own),
            Shape::Prose(Some(_)) if self.is_inside => Some(own),
            _ => so_far,
        }
    }

    /// Whether it could be a square with a slip in it, such as `(3, x)` or `(3)`, given its
    /// phrases.
    pub fn could_be_spoilt_square(&self, phrases: &[Phrase]) -> bool {
        let is_board = |phrase: &Phrase| {
            let is_pair = phrase.shape.squares().is_some() || phrase.shape.open_row().is_some();
            is_pair || phrase.is_substantial()
        };
        if !self.is_inside || phrases.iter().any(is_board) {
            return false;
        }
        let count = terms(self.text).count();
        // A slip may add one term to a pair. Without a comma there is only half a pair.
        let most = if self.text.contains(',') { 3 } else { 1 };
        // The `[3]` that begins a line only numbers it.
        let is_numbering = self.begins_line && count == 1;
        // Beside its `queen(1,2)`, a logic program lists facts such as `row(1)`.
        let is_fact =
            count == 1 && ["row", "col", "column", "num", "number"].contains(&self.label.trim());
        !is_numbering && !is_fact && count <= most && count_numbers(self.text) > 0
    }
}

/// The pieces between a pair of brackets.
fn inside(text: &str, is_round: bool, setting: Setting) -> Vec<Phrase> {
    let is_cut = text.contains("...") && count_numbers(text) > 2 && !text.contains('Q');
    if is_cut && !is_round {
        return vec![Phrase::fault("this list is cut short with `...`; print all of it")];
    }
    if text.trim().is_empty() {
        return vec![Shape::Prose(Some(List::default())).into()];
    }
    // Lisp prints a pair as `(1 . 2)`.
    let is_dotted_pair = is_round
        && text.contains('.')
        && text.split_once(" . ").is_some_and(|(a, b)| is_digits(a) && is_digits(b));
    if is_dotted_pair {
        return phrase::parse(&text.replace('.', ""), setting);
    }
    let mut phrases = phrase::parse(text, setting);
    if is_round
        && let [only] = &phrases[..]
        && let Some(pair) = only.shape.open_row()
    {
        return vec![Shape::Squares(Spelling::Numbers, pair.to_vec()).into()];
    }
    if is_round {
        // `(0x0)` or `(x)` is a remark.
        phrases.retain(|phrase| !matches!(phrase.shape, Shape::Drawing) || phrase.is_substantial());
    }
    phrases
}

/// Text beside brackets is mostly labels and commas, so only a whole board, a row or a square in
/// words counts there.
fn outside(text: &str, setting: Setting) -> Vec<Phrase> {
    let text = text.trim_matches([' ', '\t', '\n', ',', ';']);
    if setting.hints.format.is_some() && !text.is_empty() {
        return vec![Phrase::fault(format!("{} stands outside the brackets", excerpt(text)))];
    }
    // The colon of `Solution (4x4): 0 1 0 0` is no square of the row.
    let after_colon = text.strip_prefix(": ");
    let text = after_colon.unwrap_or(text);
    if text.len() < SHORTEST_BESIDE {
        return Vec::new();
    }
    // A sentence that only ends in a square, such as `Trying row 1, column 2`, is a remark.
    let names_square = |word: Token| axis_named(word).is_some() || word.is(&["queen"]);
    let begins_with_square = terms(text).next().is_some_and(names_square);
    let mut phrases = phrase::parse(text, setting);
    phrases.retain(|phrase| match &phrase.shape {
        Shape::Drawing => {
            let has_queen = phrase.row.as_deref().is_some_and(row::has_queen);
            phrase.is_substantial() && (has_queen || after_colon.is_some())
        }
        Shape::List(_) => true,
        Shape::Digits(digits) => digits.len() >= ONE_SHORT,
        _ => phrase.is_substantial() || (begins_with_square && is_one_worded_square(phrase)),
    });
    phrases
}

fn is_one_worded_square(phrase: &Phrase) -> bool {
    matches!(phrase.shape.squares(), Some((Spelling::Worded, [_])))
}

pub fn is_bracket(byte: &u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

pub fn has_brackets(text: &str) -> bool {
    // `fold` has no early exit, unlike `any`, and so it vectorises.
    text.bytes().fold(false, |any, byte| any | is_bracket(&byte))
}

/// The text without those brackets that enclose no list, such as the ones of `[ ][Q][ ]`.
pub fn without_false_brackets(text: &str) -> Cow<'_, str> {
    if !has_brackets(text) {
        return text.into();
    }
    match row::boxed(text) {
        Some(row) => row.into(),
        None => without_wrappers(Call::on(text).map_or(text, |call| call.result)),
    }
}

/// A line such as `solve(4) = [1, 3, 0, 2]`.
pub struct Call<'a> {
    name: &'a str,
    argument: &'a str,
    result: &'a str,
}

impl<'a> Call<'a> {
    /// The call on a line, if its result is a board or the first row of one.
    pub fn on(line: &'a str) -> Option<Self> {
        Self::parse(line).filter(Self::gives_board)
    }

    /// Whether a line is like `queens(8) = 92`.
    pub fn is_count_on(line: &'a str) -> bool {
        Self::parse(line).is_some_and(|call| is_digits(call.result.trim()) && !call.gives_board())
    }

    fn parse(line: &'a str) -> Option<Self> {
        let (name, rest) = line.trim_start().split_once('(')?;
        let (argument, rest) = rest.split_once(')')?;
        let after = |mark| rest.trim_start().strip_prefix(mark);
        let result = ["=>", "=", ":", "->"].into_iter().find_map(after)?;
        let is_name = name.len() > 1 && name.chars().all(|c| c.is_ascii_alphabetic() || c == '_');
        // `q(1) = 2, q(2) = 4` has more calls, and each is a square.
        if !is_name || !is_digits(argument) || result.contains(name) {
            return None;
        }
        Some(Self { name, argument, result })
    }

    fn gives_board(&self) -> bool {
        let numbers = count_numbers(self.result);
        let is_row = || row::parse(self.result).is_some_and(|cells| cells.len() >= SMALLEST_BOARD);
        // The one number of `queens(1) = 1` is a whole board.
        let is_single_square = || self.size() == Some(1) && is_digits(self.result.trim());
        numbers >= SMALLEST_BOARD || is_row() || is_single_square()
    }

    /// The argument, if the name shows that it is the size and not the number of a solution.
    pub fn size(&self) -> Option<usize> {
        let name = self.name.to_lowercase();
        let is_solver = name.contains("solve") || name.contains("queens");
        self.argument.parse().ok().filter(|_| is_solver)
    }
}

/// The line without the brackets that hold a lone number for another reason: `np.int64(3)`,
/// `x[3] = 1` and `Solution [3]:`.
fn without_wrappers(line: &str) -> Cow<'_, str> {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '.' || c == '_';
    let (mut plain, mut copied) = (String::new(), 0);
    for (open, _) in line.bytes().enumerate().filter(|(_, byte)| b"([".contains(byte)) {
        let before = &line[copied..open];
        let (number, after) = split_digits(&line[open + 1..]);
        let numbers_label = after.starts_with("]:") && before.trim_end().ends_with(is_name);
        if number.is_empty() || !(before.ends_with(is_name) || numbers_label) {
            continue;
        }
        let kept = match after.split_at_checked(1) {
            Some((")", rest)) if rest.starts_with([',', ']', ')']) => {
                before.trim_end_matches(is_name)
            }
            Some(("]", rest)) if rest.trim_start().starts_with(['=', ':']) => before,
            _ => continue,
        };
        plain.extend([kept, number]);
        copied = open + number.len() + "()".len();
    }
    if copied == 0 { line.into() } else { (plain + &line[copied..]).into() }
}
