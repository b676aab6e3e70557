//! Makes pieces of the lines. It joins those that a bracket runs over, splits those that hold several
//! rows, and gathers the rows of a grid.

use std::collections::{HashMap, VecDeque};

use super::grid::{self, Ahead, Finding, Grid};
use super::hints::{Hints, InputFormat};
use super::numbers::{self, HOLE, Numbers, has_word};
use super::piece::{List, Piece, Shape, pieces_of, shape_of, wording};
use super::prose::{self, Size};
use super::text::{Lines, OPENING_BYTES, OPENING_LINES, TextLine, split_digits};
use super::{SMALLEST_BOARD, own};

/// In bytes. The cells of a longer line are not worth looking for.
const LONGEST_ROW: usize = 100_000;
/// The cache of messages is limited in its entries, and in the bytes of each.
const MOST_MESSAGES: usize = 10_000;
const LONGEST_MESSAGE: usize = 200;

/// A line, or a part of one, that has yet to be made into a piece.
struct Part {
    line: TextLine,
    /// The size of a closing `(N=4)`.
    caption: Option<Size>,
    /// Its entries, if the short cut has read it as a list.
    plain: Option<Vec<u32>>,
}

/// The pieces of an input, with as much lookahead as is asked for.
pub struct Pieces {
    pub lines: Lines,
    hints: Hints,
    parts: VecDeque<Part>,
    ahead: VecDeque<Piece>,
    /// The lines so far that name a square. A log repeats them, and each is worked out only once.
    messages: HashMap<String, Piece>,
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
        Self {
            lines,
            hints,
            parts: VecDeque::new(),
            ahead: VecDeque::new(),
            messages: HashMap::new(),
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
        // A list that counts up may be the ruler of a grid, and so goes the long way.
        let plain = numbers::plain_list(&line.text).filter(|values| !values.is_sorted());
        if plain.is_some() {
            self.bytes += line.text.len();
            self.parts.push_back(Part { line, caption: None, plain });
            return true;
        }
        for _ in 0..continuation(&line.text, &mut self.lines) {
            line.text.push(' ');
            line.text += self.lines.next().as_ref().map_or("", |next| next.text.trim());
        }
        self.bytes += line.text.len();
        let caption = take_afterword(&mut line.text);
        // A very long line has rows only if it is a list of them.
        let may_have_rows = line.text.len() < LONGEST_ROW || line.text.trim_end().ends_with(']');
        let (heading, rest) =
            if may_have_rows { grid::split_heading(&line.text) } else { ("", "") };
        let part = |line| Part { line, caption, plain: None };
        match grid::rows_in(rest) {
            Some(rows) => {
                let row = |text: &str| part(TextLine { number: line.number, text: text.into() });
                self.parts.extend([heading].into_iter().chain(rows).map(row));
            }
            None => self.parts.push_back(part(line)),
        }
        true
    }

    /// Makes pieces of the next part, and of those that belong with it.
    fn read_piece(&mut self) {
        let Part { line: TextLine { text, .. }, plain, .. } = &self.parts[0];
        let key = (plain.is_none() && text.len() < LONGEST_MESSAGE).then(|| message_key(text));
        let message = key.as_ref().and_then(|key| self.messages.get(key)).cloned();
        let may_be_drawn = plain.is_none()
            && message.is_none()
            && self.hints.format.is_none_or(|format| format == InputFormat::Grid)
            && text.len() < LONGEST_ROW
            && own::fen_in(text).is_none();
        let finding = if may_be_drawn { self.find_grid() } else { Finding::Nothing };
        if let Finding::Grid(grid) = finding {
            return self.take_grid(&grid);
        }

        let Some(Part { line, caption, plain }) = self.parts.pop_front() else { return };
        let first = self.ahead.len();
        if let Some(values) = plain {
            let (numbers, is_bracketed) = (values.len(), line.text.starts_with('['));
            let shape = Shape::List(List { values, is_bracketed, axis: None });
            self.ahead.push_back(Piece { shape, numbers, ..Piece::default() });
        } else if let Some(message) = message {
            self.ahead.push_back(message);
        } else if matches!(finding, Finding::LeftOver) {
            let cause =
                "this looks like a row of a grid, but the rows make no square of 4x4 or more";
            self.ahead
                .push_back(Piece { shape: Shape::Unreadable(cause.into()), ..Piece::default() });
        } else if may_be_drawn && self.is_ruler(&line.text) {
            self.ahead.push_back(Piece::default());
        } else {
            let pieces = pieces_of(&line, self.hints);
            let are_small =
                |values: &[u32]| values.iter().all(|&value| value < 1_000 || value == HOLE);
            if let [only] = &pieces[..]
                && only.square.is_some_and(|square| are_small(&square))
                && only.list().is_none_or(|list| are_small(&list.values))
                && only.size.is_none()
                && only.has_words()
                && self.messages.len() < MOST_MESSAGES
                && let Some(key) = key
            {
                self.messages.insert(key, only.clone());
            }
            self.ahead.extend(pieces);
        }
        self.ahead.range_mut(first..).for_each(|piece| piece.line = line.number);

        let piece = &mut self.ahead[first];
        piece.text = line.text;
        piece.size = caption.or(piece.size);
        self.stated_size =
            self.hints.size.or(piece.size.map(|stated| stated.size)).or(self.stated_size);
        if !matches!(piece.shape, Shape::Blank) {
            self.grid_above = None;
        }
        // A list below `Solution 1:` is read as if it followed the title on one line.
        let is_bare_list = piece.wording.is_empty()
            && piece
                .list()
                .is_some_and(|list| list.is_bracketed && list.values.len() >= SMALLEST_BOARD);
        if let Some(title) = self.title_above.take().filter(|_| is_bare_list) {
            piece.wording = title;
        } else if piece.wording.starts_with("solution ") && piece.text.ends_with(':') {
            self.title_above = Some(piece.wording.clone());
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
        // Below a grid, a list that counts up may be the next answer.
        let is_indented = text.starts_with([' ', '\t', '|', ',', ';']);
        let is_rule = |text: &str| !has_word(text) && !text.contains('.');
        let between =
            (0..MOST_BETWEEN).take_while(|&index| self.text(index).is_some_and(is_rule)).count();
        let mut below = Skipping { pieces: self, lines: between };
        let is_above = matches!(grid::find(&mut below, |_| true), Finding::Grid(grid) if grid.size() == length);
        is_above || (is_indented && self.grid_above == Some(length))
    }

    fn take_grid(&mut self, grid: &Grid) {
        let caption = self.parts[grid.lines - 1].caption;
        let Some(Part { line, .. }) = self.parts.drain(..grid.lines).next() else { return };
        let (heading, at) = (grid::split_heading(&line.text).0, line.number);
        if !heading.is_empty() {
            let numbers = Numbers::of(heading);
            let (text, wording) = (heading.to_owned(), wording(&numbers.gaps));
            let (shape, size) = (Shape::Prose, prose::size(&numbers, 0..numbers.values.len()));
            self.ahead.push_back(Piece {
                line: at,
                text,
                wording,
                shape,
                size,
                ..Piece::default()
            });
        }
        let (text, shape) = (line.text, shape_of(grid.board(at)));
        self.ahead.push_back(Piece { line: at, text, shape, size: caption, ..Piece::default() });
        (self.grid_above, self.title_above) = (Some(grid.size()), None);
    }
}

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

/// A line with its first number masked if that has four digits or more, so that `Step 1000: put 0 2`
/// and `Step 2000: put 0 2` are one message. A line whose piece holds so large a number is never kept.
fn message_key(text: &str) -> String {
    let start = text.bytes().take_while(|byte| !byte.is_ascii_digit()).count();
    match split_digits(&text[start..]) {
        (digits, rest) if digits.len() > 3 && !digits.starts_with('0') => {
            [&text[..start], "\n", rest].concat()
        }
        _ => text.to_owned(),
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
