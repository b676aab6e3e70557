//! Refuses a line that reads as prose but is very like the boards round it.
//!
//! Such a line is a board with a slip in it, and to pass it over would let a wrong answer vanish.
//! By itself it cannot be told from a title, so it is compared with its neighbours.

use std::rc::Rc;

use super::board_lines::Writing;
use super::dialect::Dialect;
use super::found::ReadError;
use super::piece::{Piece, SMALLEST_BOARD, Shape};
use super::text::TextLine;
use super::tokens::{Kind, Token, count_numbers, fields, terms, tokens, words};
use super::{Result, conclusion, prose, slips};
use crate::text::excerpt;

/// A longer line is not kept for comparing.
const LONGEST: usize = 1_000;
/// What stands for each number in the outline of a line.
const ANY_NUMBER: &str = "0";

/// The lines that have gone before.
#[derive(Default)]
pub struct Neighbours {
    /// The last line of a board that has an entry on each line, if nothing has come since.
    pub last_entry: Option<Rc<TextLine>>,
    /// The last line that had a list or squares.
    last_written: Option<Rc<TextLine>>,
}

impl Neighbours {
    pub fn see(&mut self, piece: &Piece) {
        if is_written_board(piece) {
            self.last_written = Some(Rc::clone(&piece.line));
        }
    }

    /// Fails if a line that is about to be passed over is too like a board. `next` follows it.
    pub fn refuse_spoilt(
        &mut self,
        line: &TextLine,
        next: Option<&Piece>,
        dialect: &Dialect,
    ) -> Result<()> {
        let last_entry = self.last_entry.take();
        if prose::stated_size(&line.text).is_some() || is_tally(&line.text) {
            return Ok(());
        }
        let is_like = |other: &Rc<TextLine>| {
            other.number != line.number
                && is_near(&line.text, &other.text)
                && !is_tag_of(&line.text, &other.text)
        };
        let refusal = |what: &str| {
            let cause = format!("{} looks like {what}, and is none", excerpt(&line.text));
            Err(ReadError::at(line.number, cause))
        };

        let next_entry = next
            .filter(|next| match next.shape.squares() {
                Some((_, &[[row, _]])) => row > 1 || !is_numbering(&line.text),
                _ => false,
            })
            .map(|next| &next.line);
        let touches = |other: &&Rc<TextLine>| other.number.abs_diff(line.number) == 1;
        if last_entry.iter().chain(next_entry).filter(touches).any(is_like) {
            return refusal("a square");
        }

        let has_numbers =
            terms(&line.text).filter(|term| term.kind != Kind::Word).count() >= SMALLEST_BOARD;
        let next_board = next.filter(|next| is_written_board(next)).map(|next| &next.line);
        if has_numbers
            && let Some(board) =
                self.last_written.iter().chain(next_board).find(|board| is_like(board))
        {
            return refusal(&format!("the board on line {}", board.number));
        }

        let last_word = line.text.split_whitespace().next_back().unwrap_or_default();
        let is_spoilt_entry = dialect.has_vertical_lists
            && last_word == line.text.trim()
            && slips::could_be_entry(last_word);
        if is_spoilt_entry || ends_in_spoilt_string(&line.text, last_word, dialect) {
            return Err(ReadError::at(line.number, slips::message(last_word)));
        }
        Ok(())
    }

    /// Fails if a line's `[]` stands for a board, and not for the solutions of N = 2 or 3.
    pub fn refuse_empty_list(&self, line: &TextLine, size: Option<usize>) -> Result<()> {
        let text = line.text.trim();
        let is_lone_list = |line: &Rc<TextLine>| {
            line.text.matches('[').count() == 1 && terms(&line.text).count() >= SMALLEST_BOARD
        };
        let is_board_due = match size {
            _ if !text.ends_with("[]") || conclusion::denies_solution(text) => false,
            Some(..SMALLEST_BOARD) => false,
            _ if text == "[]" => self.last_written.as_ref().is_some_and(is_lone_list),
            _ => prose::names_an_answer(text) || prose::stated_size(text).is_some(),
        };
        if is_board_due {
            let cause = format!(
                "{}. If it is the result for N = 2 or 3, print `N = 3` above it",
                slips::EMPTY_LIST
            );
            return Err(ReadError::at(line.number, cause));
        }
        Ok(())
    }
}

fn is_written_board(piece: &Piece) -> bool {
    matches!(piece.shape, Shape::List(_) | Shape::Squares(..)) && piece.line.text.len() <= LONGEST
}

/// Whether a line is like `Solution 2: 31x2`. The `800x600` of a title is no digit string.
fn ends_in_spoilt_string(line: &str, last_word: &str, dialect: &Dialect) -> bool {
    let label = line.trim_end().strip_suffix(last_word).unwrap_or_default();
    let could_head_board = || {
        dialect.unnamed.is_some()
            || words(label).next().is_none()
            || prose::names_a_board(label)
            || dialect.board_lines.has(Writing::DigitString, label)
    };
    dialect.has_digit_strings && slips::is_spoilt_string(last_word) && could_head_board()
}

/// Whether a line is like `3 of 92`.
fn is_tally(line: &str) -> bool {
    let terms: Vec<_> = terms(line).take(4).collect();
    let [nth, of, total] = terms[..] else { return false };
    nth.number().is_some() && of.is(&["of"]) && total.number().is_some()
}

/// Whether a line is like `(3)`, which may stand above the first square of a board. Boards are not
/// numbered from 0, and a lone 0 may be what is left of the square `(0, 0)`.
fn is_numbering(line: &str) -> bool {
    let mut terms = terms(line);
    terms.next().and_then(Token::number).is_some_and(|number| number > 0) && terms.next().is_none()
}

/// Whether a line is only what another has before its square, as `[0]` is beside `[0] 1 3`. That
/// is how a blank line looks when each line is tagged with the process that printed it.
fn is_tag_of(line: &str, other: &str) -> bool {
    let tag = line.trim();
    let after_tag = other.trim_start().strip_prefix(tag).filter(|_| tag.ends_with(']'));
    after_tag.is_some_and(|rest| rest.starts_with(' ') && count_numbers(rest) == 2)
}

/// Whether a line is all but the same as one that has a board or a square, whatever their numbers.
fn is_near(line: &str, other: &str) -> bool {
    /// A slip may add a number, and the word and the comma that come with it.
    const MOST_ADDED: usize = 3;
    // The letter of `h = 0` is a name, unless the board is written in that way too.
    let has_name = line.contains('=') && !other.contains('=');
    let has_stray = !has_name && fields(line).any(slips::could_be_entry);
    let (line, other) = (outline(line), outline(other));
    let same_start = line.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let same_end = line.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
    let (shorter, longer) = (line.len().min(other.len()), line.len().max(other.len()));
    let shared = shorter.min(same_start + same_end);
    // `Total: 2` is a label, and no slip in `4: 2`.
    let begins_alike = has_stray || (same_start > 0 && shared > 1);
    let differs_little = shared + 1 >= shorter && shared + MOST_ADDED >= longer;
    begins_alike && differs_little && line.contains(&ANY_NUMBER)
}

/// The first tokens of a line, with every number made the same and its sign left out.
fn outline<'a>(line: &'a str) -> Vec<&'a str> {
    const MOST_TOKENS: usize = 40;
    let blur = |token: Token<'a>| match token.kind {
        Kind::Number(_) | Kind::Fraction => ANY_NUMBER,
        Kind::Word | Kind::Mark(_) => token.text,
    };
    tokens(line).filter(|token| token.text != "-").take(MOST_TOKENS).map(blur).collect()
}
