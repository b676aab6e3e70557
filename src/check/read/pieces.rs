//! Tells what each line is by itself: a list, some squares, part of a grid, or prose.

use std::collections::VecDeque;

use super::found::{Found, ReadError};
use super::grid::{self, Ahead, Finding, Grid};
use super::hints::{Hints, InputFormat, Purpose};
use super::numbers::{self, HOLE, Numbers, Run, has_word};
use super::prose::{self, Size};
use super::square::{self, Pair};
use super::text::{Lines, OPENING_BYTES, OPENING_LINES, TextLine, fields, is_among, words};
use super::{Result, own};
use crate::board::Axis;

#[derive(Default)]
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

#[derive(Default)]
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

#[derive(Default)]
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

    pub fn has_words(&self) -> bool {
        self.wording.contains(char::is_alphabetic)
    }
}

/// A line, or a part of one, that is ready to be told.
struct Part {
    line: TextLine,
    /// The size of a closing `(N=4)`.
    caption: Option<Size>,
}

/// The pieces of an input, with as much lookahead as is asked for.
pub struct Pieces {
    pub lines: Lines,
    hints: Hints,
    parts: VecDeque<Part>,
    ahead: VecDeque<Piece>,
    stated_size: Option<usize>,
    /// The size of the grid that was read last, until something else is.
    grid_above: Option<usize>,
    /// The wording of the line above, if that is the title of one solution.
    title_above: Option<String>,
    /// How many bytes of text have been made into parts.
    bytes: usize,
}

impl Ahead for Pieces {
    fn text(&mut self, index: usize) -> Option<&str> {
        while self.parts.len() <= index && self.read_parts() {}
        self.parts.get(index).map(|part| part.line.text.as_str())
    }
}

impl Iterator for Pieces {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        self.peek(0)?;
        self.ahead.pop_front()
    }
}

impl Pieces {
    pub fn new(lines: Lines, hints: Hints) -> Self {
        let (parts, ahead) = (VecDeque::new(), VecDeque::new());
        Self {
            lines,
            hints,
            parts,
            ahead,
            stated_size: hints.size,
            grid_above: None,
            title_above: None,
            bytes: 0,
        }
    }

    pub fn peek(&mut self, index: usize) -> Option<&Piece> {
        while self.ahead.len() <= index && self.text(0).is_some() {
            self.read_piece();
        }
        self.ahead.get(index)
    }

    /// The first pieces, which show how the others are to be read.
    pub fn opening(&mut self) -> &[Piece] {
        while self.ahead.len() < OPENING_LINES
            && self.bytes < OPENING_BYTES
            && self.text(0).is_some()
        {
            self.read_piece();
        }
        self.ahead.make_contiguous()
    }

    /// Takes a line, with the lines that its bracket runs over. Returns false if there is none.
    fn read_parts(&mut self) -> bool {
        let Some(mut line) = self.lines.next() else { return false };
        for _ in 0..continuation(&line.text, &mut self.lines) {
            line.text.push(' ');
            line.text += self.lines.next().as_ref().map_or("", |next| next.text.trim());
        }
        self.bytes += line.text.len();
        let caption = take_afterword(&mut line.text);
        // A line that begins with such a digit is nearly always a list, which may be huge.
        let may_have_rows =
            !line.text.trim_start_matches('[').starts_with(|c| ('2'..='9').contains(&c))
                || line.text.contains(['Q', '.']);
        let (heading, rest) =
            if may_have_rows { grid::split_heading(&line.text) } else { ("", "") };
        match grid::rows_in(rest) {
            Some(rows) => {
                let part = |text: &str| Part {
                    line: TextLine { number: line.number, text: text.into() },
                    caption,
                };
                self.parts.extend([heading].into_iter().chain(rows).map(part));
            }
            None => self.parts.push_back(Part { line, caption }),
        }
        true
    }

    /// Makes pieces of the next part, and of those that belong with it.
    fn read_piece(&mut self) {
        let text = &self.parts[0].line.text;
        let plain = numbers::plain_list(text).filter(|values| !values.is_sorted());
        let may_be_grid = self.hints.format.is_none_or(|format| format == InputFormat::Grid);
        let mut left_over = false;
        if plain.is_none() && may_be_grid && text.len() < LONGEST_ROW && own::fen_in(text).is_none()
        {
            match self.find_grid() {
                Finding::Grid(grid) => return self.take_grid(&grid),
                Finding::LeftOver => left_over = true,
                Finding::Nothing => {}
            }
        }
        let Some(Part { line, caption }) = self.parts.pop_front() else { return };
        let is_ruler = may_be_grid && plain.is_none() && self.is_ruler(&line.text);
        let first = self.ahead.len();
        if let Some(values) = plain {
            let (numbers, is_bracketed) = (values.len(), line.text.starts_with('['));
            let shape = Shape::List(List { values, is_bracketed, axis: None });
            self.ahead.push_back(Piece { shape, numbers, ..Piece::default() });
        } else if left_over {
            let cause =
                "this looks like a row of a grid, but the rows do not make a square of 4x4 or more";
            self.ahead
                .push_back(Piece { shape: Shape::Unreadable(cause.into()), ..Piece::default() });
        } else if is_ruler {
            self.ahead.push_back(Piece::default());
        } else {
            self.ahead.extend(pieces_of(&line, self.hints));
        }
        self.ahead.range_mut(first..).for_each(|piece| piece.line = line.number);
        let piece = &mut self.ahead[first];
        piece.text = line.text;
        // A list below `Solution 1:` is read as if it followed the title on one line.
        if let Some(title) = self.title_above.take().filter(|_| {
            piece.wording.is_empty()
                && piece.list().is_some_and(|list| list.is_bracketed && piece.square.is_none())
        }) {
            piece.wording = title;
        } else if piece.wording.starts_with("solution ") && piece.text.ends_with(':') {
            self.title_above = Some(piece.wording.clone());
        }
        piece.size = caption.or(piece.size);
        self.stated_size =
            self.hints.size.or(piece.size.map(|stated| stated.size)).or(self.stated_size);
        if !matches!(piece.shape, Shape::Blank) || is_ruler {
            self.grid_above = None;
        }
    }

    fn find_grid(&mut self) -> Finding {
        let (stated, is_forced) = (self.stated_size, self.hints.format.is_some());
        // A grid under 4x4 is also taken where the input has nothing else but a ruler.
        let is_at_top = self.parts[0].line.number <= 2
            && self.ahead.iter().all(|piece| matches!(piece.shape, Shape::Blank));
        let lines_left = if is_at_top {
            (0..4).take_while(|&index| self.text(index).is_some()).count()
        } else {
            0
        };
        let allows = |size: usize| is_forced || stated == Some(size) || lines_left == size;
        match grid::find(self, allows) {
            Finding::Nothing => {
                let size = grid::ruler_length(&self.parts[0].line.text).filter(|&size| size > 3);
                size.and_then(|size| grid::under_ruler(self, size))
                    .map_or(Finding::Nothing, Finding::Grid)
            }
            finding => finding,
        }
    }

    /// Whether a line that has just been taken only labels the columns of a grid beside it.
    fn is_ruler(&mut self, text: &str) -> bool {
        /// A rule and a blank line may come between the labels and the grid.
        const MOST_BETWEEN: usize = 2;
        let Some(length) = grid::ruler_length(text) else { return false };
        if text.contains(char::is_alphabetic) {
            return true;
        }
        // Where the rows have no labels, a list that counts up may be a wrong answer.
        let is_indented = text.starts_with([' ', '\t', '|', ',', ';']);
        let is_rule = |text: &str| !has_word(text) && !text.contains('.');
        let between =
            (0..MOST_BETWEEN).take_while(|&index| self.text(index).is_some_and(is_rule)).count();
        let mut below = Skipping { pieces: self, lines: between };
        let is_above = matches!(grid::find(&mut below, |_| true), Finding::Grid(grid) if grid.size() == length);
        is_indented && (is_above || self.grid_above == Some(length))
    }

    fn take_grid(&mut self, grid: &Grid) {
        let caption = self.parts[grid.lines - 1].caption;
        let Some(Part { line, .. }) = self.parts.drain(..grid.lines).next() else { return };
        let heading =
            TextLine { number: line.number, text: grid::split_heading(&line.text).0.into() };
        if !heading.text.is_empty() {
            let numbers = Numbers::of(&heading.text);
            let (wording, size) =
                (wording(&numbers.gaps), prose::size(&numbers, 0..numbers.values.len()));
            let (line, text) = (heading.number, heading.text);
            self.ahead.push_back(Piece {
                line,
                text,
                wording,
                size,
                shape: Shape::Prose,
                ..Piece::default()
            });
        }
        let shape = shape_of(grid.board(line.number));
        self.ahead.push_back(Piece {
            line: line.number,
            text: line.text,
            shape,
            size: caption,
            ..Piece::default()
        });
        (self.grid_above, self.title_above) = (Some(grid.size()), None);
    }
}

/// In bytes. The cells of a longer line are not worth looking for.
const LONGEST_ROW: usize = 100_000;

/// The lines ahead, less the first few.
struct Skipping<'a> {
    pieces: &'a mut Pieces,
    lines: usize,
}

impl Ahead for Skipping<'_> {
    fn text(&mut self, index: usize) -> Option<&str> {
        self.pieces.text(self.lines + index)
    }
}

/// How many of the next lines belong to this one, which leaves a bracket open. Only the innermost
/// brackets are joined, so that a long list of boards is still read a board at a time.
fn continuation(text: &str, lines: &mut Lines) -> usize {
    const BRACKETS: [char; 6] = ['[', '(', '{', ']', ')', '}'];
    let is_object = text.trim() == "{";
    let brackets: &[char] = if is_object { &['{', '}'] } else { &BRACKETS };
    let is_open = ['[', '(', '{'].iter().any(|&bracket| text.contains(bracket))
        && text.rfind(brackets).is_some_and(|at| text[at..].starts_with(['[', '(', '{']));
    let mut count = 0;
    while is_open && let Some(next) = lines.peek(count).filter(|next| !next.text.trim().is_empty())
    {
        count += 1;
        if let Some(at) = next.text.find(brackets) {
            return if next.text[at..].starts_with([']', ')', '}']) { count } else { 0 };
        }
    }
    0
}

/// Cuts a closing `(3 ms)` or `(N=4)` from a line, and gives the size if it is the second.
fn take_afterword(text: &mut String) -> Option<Size> {
    let (before, afterword) = text.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    let numbers = Numbers::of(afterword);
    let size = prose::size(&numbers, 0..numbers.values.len()).filter(|size| size.is_binding);
    let is_timing = afterword.contains(char::is_numeric) && prose::is_timing(afterword);
    if size.is_some() || is_timing {
        text.truncate(before.trim_end().len());
    }
    size
}

fn shape_of(board: Result<Found>) -> Shape {
    match board {
        Ok(found) => Shape::Board(Box::new(found)),
        Err(ReadError::At { cause, .. }) => Shape::Unreadable(cause),
        Err(error) => Shape::Unreadable(error.to_string()),
    }
}

/// The pieces of a line that is no part of a grid. There is at least one.
fn pieces_of(line: &TextLine, hints: Hints) -> Vec<Piece> {
    let only = |shape| vec![Piece { shape, ..Piece::default() }];
    let mut text = line.text.as_str();
    // The steps of our own trace matter only to a replay.
    let wants_steps = hints.purpose == Purpose::Replay;
    if let Some((event, sentence)) = own::trace_step(text) {
        match event {
            "solution" => text = sentence,
            _ if !wants_steps && text.starts_with(' ') => return only(Shape::Blank),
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
    let rest = if rest.contains(['[', '{', '(']) {
        rest.trim_start_matches(char::is_alphabetic)
    } else {
        rest
    };
    ["[]", "{}", "()"].iter().any(|empty| rest.contains(empty))
        && fields(rest).all(|field| is_among(field, &["set"]))
}

/// The wording of a line that has this text round its numbers.
fn wording(gaps: &[&str]) -> String {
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
