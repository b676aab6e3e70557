//! Reads one line that tells of a square, such as `Placing queen at (0, 2)` or `undo 1 3`.

use super::numbers::{MessageNumbers, Named};
use crate::notation::read::notations::algebraic::LetterC;
use crate::notation::read::notations::grid;
use crate::notation::read::piece::SMALLEST_BOARD;
use crate::notation::read::prose;
use crate::notation::read::tokens::{self, Kind, Token};

/// A longer line is no message.
const LONGEST: usize = 300;
/// Room for this many tokens spares a long log a growing list on each line.
const USUAL_TOKENS: usize = 16;
/// Words that number the runs of a program.
const TITLES: &[&str] = &["test", "case", "example", "run", "input", "solution"];

pub struct LogMessage {
    /// Its words, which are the same for every message of its kind.
    pub wording: String,
    pub square: Option<Named>,
    pub has_number: bool,
    /// Whether half of its square may really be the number of a step.
    pub may_be_numbered: bool,
}

/// `None` for a row of a grid, and for a line too long to be a message.
pub fn parse(line: &str, letter_c: LetterC) -> Option<LogMessage> {
    if line.len() > LONGEST || is_grid_row(line) {
        return None;
    }
    let mut tokens = Vec::with_capacity(USUAL_TOKENS);
    tokens.extend(tokens::tokens(prose::without_afterword(line)));
    // The two numbers of `Test 1: n = 4` are no square.
    let is_title =
        tokens.iter().find(|token| !token.is_mark()).is_some_and(|first| first.is(TITLES));
    if is_title && prose::stated_size(line).is_some() {
        return None;
    }
    // In `[7] + 1 2`, no word parts the number of the move from its square.
    if let [open, _, close, sign, _, _] = tokens[..]
        && [open.text, close.text] == ["[", "]"]
        && sign.is(&["+", "-"])
    {
        tokens.drain(..3);
    }
    let has_number = tokens.iter().any(|token| token.number().is_some());
    let numbers = MessageNumbers::of(line, &tokens, letter_c);
    let square = numbers.square().filter(|_| !assigns_negative(&tokens));
    let may_be_numbered = numbers.may_begin_with_step();
    let places = numbers.places;
    if let Some(rank_at) = places.last()
        && square.is_some_and(|square| square.is_algebraic)
    {
        // The file differs from one message to the next, so it is no part of the wording.
        tokens.remove(rank_at - 1);
    }
    let wording = wording(&tokens, places.len());
    Some(LogMessage { wording, square, has_number, may_be_numbered })
}

fn is_grid_row(line: &str) -> bool {
    !line.contains(['(', ','])
        && grid::row::parse(line).is_some_and(|cells| cells.len() >= SMALLEST_BOARD)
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
