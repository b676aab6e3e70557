//! Remembers what the title above a board has said of it.
//!
//! Only a short and plain title binds a board to its size. A banner may name any size in passing.

use std::rc::Rc;

use super::brackets::Call;
use super::context::Context;
use super::notations::digits;
use super::notations::grid::row;
use super::piece::{Piece, SMALLEST_BOARD, Shape};
use super::text::TextLine;
use super::tokens::{Token, terms, words};
use super::{Found, claims, prompts, prose};

/// A plain title has one of these words, and no others but those of the next list.
const SIZE_WORDS: &[&str] =
    &["n", "size", "board", "x", "for", "solution", "solutions", "solving", "number"];
const BESIDE_A_SIZE: &[&str] = &["the", "of", "queens", "problem"];
const STARTING: &[&str] = &["initial", "starting", "empty"];
const STARTED: &[&str] = &["board", "chessboard", "state", "position", "configuration"];
/// A label begins within this many bytes of its line.
const LABEL_BYTES: usize = 8;

#[derive(Default)]
pub struct Titles {
    size: Option<TitledSize>,
    /// Whether the latest size was given in a prompt, such as `Enter N: 8`.
    is_size_prompted: bool,
    /// Whether the latest title is like `Initial board`.
    tell_of_start: bool,
    /// After the first board, a size may as well be the caption of the board before.
    has_seen_board: bool,
    /// The line of the latest piece, if it is prose.
    latest_prose: Option<Rc<TextLine>>,
    /// The same for the piece before it.
    prose_above: Option<Rc<TextLine>>,
}

/// The size that a title such as `N = 8` gives.
#[derive(Clone, Copy)]
struct TitledSize {
    size: usize,
    line: usize,
    is_binding: bool,
}

impl Titles {
    pub fn see(&mut self, piece: &Piece) {
        let text = &piece.line.text;
        self.prose_above = self.latest_prose.take();
        self.latest_prose = piece.is_prose().then(|| Rc::clone(&piece.line));
        if matches!(piece.shape, Shape::Size(_)) {
            self.is_size_prompted = prompts::begins(text);
        }
        // Most lines of a long input are bare lists, and are not worth a closer look.
        if !text.trim_start().bytes().take(LABEL_BYTES).any(|byte| byte.is_ascii_alphabetic()) {
            return;
        }
        self.tell_of_start = words(text).next().is_some_and(|first| first.is(STARTING))
            && words(text).nth(1).is_some_and(|second| second.is(STARTED));
        if !self.has_seen_board {
            self.size = self.size_after(piece);
        } else if matches!(piece.shape, Shape::Size(_)) || prompts::begins(text) {
            self.size = None;
        }
    }

    /// The size that holds after a line above the first board.
    fn size_after(&self, piece: &Piece) -> Option<TitledSize> {
        let (text, line) = (&piece.line.text, piece.line.number);
        // A line may have several pieces, and its size comes first.
        if self.size.is_some_and(|titled| titled.line == line) {
            return self.size;
        }
        if let Some(size) = Call::on(text).and_then(|call| call.size()) {
            return Some(TitledSize { size, line, is_binding: true });
        }
        let stated = if let Shape::Size(size) = piece.shape { Some(size) } else { None };
        let named = stated.or_else(|| prose::number_of_queens(text));
        let titled = |is_binding| named.map(|size| TitledSize { size, line, is_binding });
        if prompts::begins(text) {
            // A prompt overrides every title, and gives a size only if the answer to it shows.
            let shows_answer = text.trim_end().ends_with(char::is_numeric);
            return titled(true).filter(|_| shows_answer);
        }
        // Below another size, a size with a count beside it is only a row of a table.
        let is_in_table = self.size.is_some() && named.is_some_and(|size| gives_count(text, size));
        let is_plain = is_plain_title(text) && !is_in_table;
        if stated.is_some() || is_plain {
            titled(is_plain).or(self.size)
        } else {
            self.size.or(titled(false))
        }
    }

    /// Whether the latest piece stands right below a title such as `Solution 3:`.
    pub fn announce_answer(&self) -> bool {
        self.prose_above.as_ref().is_some_and(|title| claims::is_title_of_answer(&title.text))
    }

    pub fn is_size_prompted(&self) -> bool {
        self.is_size_prompted
    }

    /// Whether a board is only the empty one that the program starts from.
    pub fn call_it_the_start(&mut self, found: &Found) -> bool {
        std::mem::take(&mut self.tell_of_start) && found.position.is_empty()
    }

    /// The defect of a board that has one row less than its title says, as a loop that ends early
    /// leaves. Under a banner it only gets a note. A board of any other size is taken to have a
    /// title of its own.
    pub fn shortfall(&mut self, size: usize, context: &mut Context) -> Option<String> {
        self.has_seen_board = true;
        self.size = self.size.filter(|titled| titled.size == size + 1 && size >= SMALLEST_BOARD);
        let TitledSize { size: titled, line, is_binding } = self.size?;
        if is_binding {
            return Some(format!("it has {size} rows, but line {line} says that N is {titled}"));
        }
        context.note(format!(
            "line {line} names the size {titled}, but the board is {size}x{size}; --size {titled} \
             insists on it"
        ));
        self.size = None;
        None
    }
}

fn is_plain_title(text: &str) -> bool {
    // A title ends where a board runs into it, as in `N = 5: . Q . .`.
    let is_undrawn = |word: &Token| word.is(SIZE_WORDS) || row::unspaced(word.text).is_none();
    let mut words = words(text).take(prose::TITLE_TERMS).take_while(is_undrawn);
    words.clone().any(|word| word.is(SIZE_WORDS))
        && words.all(|word| word.is(SIZE_WORDS) || word.is(BESIDE_A_SIZE))
}

/// Whether a line is like `N = 9: 352 solutions`, and not like `N = 9, solution 3`.
fn gives_count(text: &str, size: usize) -> bool {
    let numbers: Vec<_> = terms(text).filter(|term| term.number().is_some()).take(3).collect();
    let [first, second] = numbers[..] else { return false };
    let between = &text[first.end()..second.start];
    let is_numbering = between.contains('#') || prose::names_an_answer(between);
    first.text.parse() == Ok(size)
        && !is_numbering
        && second.text != first.text
        && !digits::is_digit_string(second.text)
}
