//! Tells what a line is by itself: a list, some squares, a whole board, or prose.

use super::found::{Found, ReadError};
use super::hints::{Hints, Purpose};
use super::numbers::{HOLE, Numbers, Run, has_word};
use super::prose::{self, Size};
use super::square::{self, Pair};
use super::text::{TextLine, fields, is_among, words};
use super::{Result, grid, own};
use crate::board::Axis;

#[derive(Clone, Default)]
pub struct Piece {
    pub line: usize,
    /// The text of the line. Where that has several pieces, only the first has it.
    pub text: String,
    /// Its different words in lower case, each with a space after it. Lines that have the same
    /// wording are read alike.
    pub wording: String,
    pub shape: Shape,
    /// How many numbers the line has.
    pub numbers: usize,
    /// The square of a line that names just one, whatever its shape.
    pub square: Option<Pair>,
    pub is_algebraic: bool,
    pub size: Option<Size>,
}

#[derive(Clone, Default)]
pub enum Shape {
    /// A line with no letter or digit.
    #[default]
    Blank,
    Prose,
    /// Any numbers that could be a list, even one or none.
    List(List),
    Squares(Vec<Pair>),
    /// A notation that needs nothing from the rest of the input.
    Board(Box<Found>),
    Unreadable(String),
}

#[derive(Clone, Default)]
pub struct List {
    pub values: Vec<u32>,
    pub is_bracketed: bool,
    /// What its label calls the entries, as in `Row: 1 2 3 4` and `x = [0, 1, 2, 3]`.
    pub axis: Option<Axis>,
}

impl Piece {
    pub fn list(&self) -> Option<&List> {
        if let Shape::List(list) = &self.shape { Some(list) } else { None }
    }

    /// The number that ends a line, if it stands alone.
    pub fn lone_number(&self) -> Option<u32> {
        self.list()
            .filter(|list| list.values.len() == 1 && !list.is_bracketed)
            .map(|list| list.values[0])
    }

    /// The number of a line that has nothing else.
    pub fn bare_number(&self) -> Option<u32> {
        self.lone_number().filter(|_| self.numbers == 1 && !self.has_words())
    }

    pub fn has_words(&self) -> bool {
        self.wording.contains(char::is_alphabetic)
    }
}

pub fn shape_of(board: Result<Found>) -> Shape {
    match board {
        Ok(found) => Shape::Board(Box::new(found)),
        Err(ReadError::At { cause, .. }) => Shape::Unreadable(cause),
        Err(error) => Shape::Unreadable(error.to_string()),
    }
}

/// The pieces of a line that is no part of a grid. There is at least one.
pub fn pieces_of(line: &TextLine, hints: Hints) -> Vec<Piece> {
    let only = |shape| vec![Piece { shape, ..Piece::default() }];
    let mut text = line.text.as_str();
    // The steps of our own trace matter only to a replay.
    let wants_steps = hints.purpose == Purpose::Replay;
    if let Some((event, sentence)) = own::trace_step(text) {
        match event {
            "solution" => text = sentence,
            _ if !wants_steps && sentence.ends_with('.') => return only(Shape::Blank),
            _ => {}
        }
    }
    if let Some(objects) = own::json(text)
        && (!wants_steps || objects.iter().all(own::Object::is_board))
    {
        let shape = |object: own::Object| match object.is_board() {
            true => shape_of(object.board(line.number, hints)),
            false => Shape::Blank,
        };
        return objects.into_iter().flat_map(|object| only(shape(object))).collect();
    }
    if let Some(fen) = own::fen_in(text) {
        return only(shape_of(own::fen(fen, line.number)));
    }
    match square::all_algebraic(text) {
        Ok(Some((heading, squares))) => {
            let (wording, shape) = (wording(&[heading]), Shape::Squares(squares));
            vec![Piece { wording, shape, is_algebraic: true, ..Piece::default() }]
        }
        // NumPy names the type of every entry.
        Ok(None) if text.contains("np.int") => {
            by_numbers(&text.replace("np.int64", "").replace("np.int32", ""))
        }
        Ok(None) => by_numbers(text),
        Err(cause) => only(Shape::Unreadable(cause)),
    }
}

/// A piece for each run of a line, or one for the whole line if it has no run.
fn by_numbers(text: &str) -> Vec<Piece> {
    let numbers = Numbers::of(text);
    let count = numbers.values.len();
    let mut first = Piece { numbers: count, wording: wording(&numbers.gaps), ..Piece::default() };
    if !has_word(text) && count != 1 && !is_empty_list(text) {
        return vec![Piece::default()];
    }
    first.square = square::in_numbers(&numbers);
    if let Some((pair, field)) = square::one_algebraic(text)
        && (first.square.is_none() || outranks_numbers(text, field))
    {
        // The file differs from line to line, so it is no part of the wording.
        first.wording = wording(&[&text.replacen(field, "", 1)]);
        (first.square, first.is_algebraic) = (Some(pair), true);
    }
    match square::switch(&numbers) {
        Some(true) => first.wording += "= put ",
        Some(false) => first.wording += "= clear ",
        None => {}
    }

    let runs = numbers.runs();
    let first_run = runs.as_ref().ok().and_then(|runs| runs.first());
    first.size = prose::size(&numbers, 0..first_run.map_or(count, |run| run.span.start));
    // The two numbers of `N = 8: 92 solutions` are no square.
    if first.size.is_some() && count == 2 {
        first.square = None;
    }
    let mut shapes = match runs {
        Err(cause) => vec![Shape::Unreadable(cause)],
        Ok(runs) if runs.is_empty() => vec![without_runs(text, &numbers, first.square.is_some())],
        Ok(runs) => runs.iter().map(|run| run_shape(&numbers, run)).collect(),
    };
    let other =
        |shape| Piece { shape, wording: first.wording.clone(), numbers: count, ..Piece::default() };
    let others: Vec<_> = shapes.drain(1..).map(other).collect();
    first.shape = shapes.remove(0);
    std::iter::once(first).chain(others).collect()
}

/// Whether an algebraic square is the one that a line means, though its rank and another number
/// would make one too. That holds of `queen 2 at d2`, and not of `row 1 c2` or `i0 j2`.
fn outranks_numbers(text: &str, field: &str) -> bool {
    let names_row = words(text).any(|word| square::axis_named(word) == Some(Axis::Rows));
    let is_file =
        field.starts_with(|c| ('a'..='h').contains(&c)) && !(field.starts_with('c') && names_row);
    is_file && square::in_numbers(&Numbers::of(&text.replacen(field, "", 1))).is_none()
}

fn run_shape(numbers: &Numbers, Run { span, is_pairs }: &Run) -> Shape {
    let (values, gaps) = (&numbers.values[span.clone()], &numbers.gaps[span.start..]);
    if *is_pairs {
        let mut squares = values.as_chunks().0.to_vec();
        if square::is_column_first(gaps[0], gaps[1]) {
            squares.iter_mut().for_each(|pair: &mut Pair| pair.reverse());
        }
        return Shape::Squares(squares);
    }
    let axis = match words(gaps[0]).next_back() {
        Some("x") => Some(Axis::Rows),
        Some("y") => Some(Axis::Columns),
        label => label.and_then(square::axis_named),
    };
    Shape::List(List { values: values.to_vec(), is_bracketed: numbers.is_bracketed(span), axis })
}

fn without_runs(text: &str, numbers: &Numbers, has_square: bool) -> Shape {
    let Numbers { values, gaps } = numbers;
    let figures = values.iter().filter(|&&value| value != HOLE).count();
    if figures > 2 * words(text).count().max(1) && !has_square {
        return Shape::Unreadable("this has many numbers, and they make no board".into());
    }
    if is_empty_list(text) {
        return Shape::List(List { is_bracketed: true, ..List::default() });
    }
    if let (&[row, column], &[open, within, _]) = (&values[..], &gaps[..])
        && (open.ends_with("[(")
            || open.ends_with("[[")
            || open.ends_with('{') && within.contains(':'))
    {
        return Shape::Squares(vec![[row, column]]);
    }
    // The brackets of `q[1]` and `solve(8)` hold no list.
    let is_index =
        |start: usize| gaps[start].trim_end_matches(['[', '(']).ends_with(char::is_alphabetic);
    match numbers.short_list().filter(|span| !is_index(span.start)) {
        Some(span) => run_shape(numbers, &Run { span, is_pairs: false }),
        None => Shape::Prose,
    }
}

/// Whether a line ends as `Solutions: []` or `[[], []]` does.
fn is_empty_list(text: &str) -> bool {
    let rest = grid::split_heading(text).1;
    let rest = rest.trim_start_matches(char::is_alphabetic);
    ["[]", "{}", "()"].iter().any(|empty| rest.contains(empty))
        && fields(rest).all(|field| is_among(field, &["set"]))
}

/// The wording of a line that has this text round its numbers.
pub fn wording(gaps: &[&str]) -> String {
    /// In bytes. The words beyond this tell no two kinds of line apart.
    const LONGEST: usize = 200;
    let mut wording = String::new();
    for word in gaps.iter().flat_map(|gap| words(gap)) {
        let is_new = !wording.split(' ').any(|known| known.eq_ignore_ascii_case(word));
        if is_new && wording.len() < LONGEST {
            wording.extend(word.chars().flat_map(char::to_lowercase).chain([' ']));
        }
    }
    if wording.is_empty() {
        // `+ 0 2` and `- 0 2` differ by their signs alone.
        let is_sign = |c: &char| matches!(c, '+' | '-') || !c.is_ascii();
        let lead = if gaps[0].trim() == "[" && gaps.len() > 3 { gaps[1] } else { gaps[0] };
        wording.extend(lead.chars().filter(is_sign));
    }
    wording
}
