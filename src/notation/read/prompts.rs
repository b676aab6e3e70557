//! Parts a prompt such as `Enter N (4-12):` from what follows it.
//!
//! In a pipe the answer that was typed does not show, and nor does its line break. So the first
//! words that the program prints run into its prompt.

use super::notations::digits;
use super::notations::grid::row;
use super::piece::SMALLEST_BOARD;
use super::prose::TITLE_TERMS;
use super::tokens::{Kind, Token, count_numbers, is_digits, terms};

pub fn begins(text: &str) -> bool {
    after_prompt(text).is_some()
}

/// The part of a line that has to be read. That is what follows a prompt, if it begins a board.
/// A size stays with its prompt, and any other number that was typed is left out.
pub fn without(text: &str, has_large_numbers: bool) -> &str {
    let Some(rest) = after_prompt(text) else { return text };
    let answer = rest.trim();
    if is_digits(answer) && !mentions_size(text) {
        return &text[..text.len() - rest.len()];
    }
    if let Some(row) = row_after_size(answer) {
        return row;
    }
    let begins_board = if is_digits(answer) {
        digits::is_evident_digit_string(answer) && !has_large_numbers
    } else {
        count_numbers(answer) >= SMALLEST_BOARD
            || row::parse(answer).is_some_and(|cells| cells.len() >= SMALLEST_BOARD)
    };
    if begins_board { rest } else { text }
}

/// The row of `4 . Q . .`, where a program has echoed the size without a line break.
fn row_after_size(answer: &str) -> Option<&str> {
    let (size, rest) = answer.split_once(' ')?;
    let size: usize = size.parse().ok().filter(|&size| size >= SMALLEST_BOARD)?;
    let cells = row::parse(rest)?;
    (cells.len() == size && row::has_queen(&cells)).then_some(rest)
}

/// What follows the prompt that a line begins with.
fn after_prompt(text: &str) -> Option<&str> {
    const ASKING: &[&str] = &["enter", "please", "input", "give", "type", "how", "number"];
    let words = terms(text).take(TITLE_TERMS).take_while(|term| term.kind == Kind::Word);
    let first = words.clone().next()?;
    let is_article = |word: &Token| word.is(&["a"]) && text[word.end()..].starts_with(' ');
    // Any other single letter begins a board, unless it is the name of the size.
    let is_word = |word: &Token| word.text.len() > 1 || word.is(&["n"]) || is_article(word);
    let last = words.take_while(is_word).last()?;
    let rest = &text[last.end()..];
    if !first.is(ASKING) && !rest.starts_with('?') {
        return None;
    }
    let rest = rest.trim_start_matches([' ', '?']);
    Some(rest.split_once(": ").map_or(rest, |(_, after)| after).trim_start_matches([':', '=', '>']))
}

/// Whether a prompt asks for N, and not for a seed or a number of steps.
fn mentions_size(text: &str) -> bool {
    let has = |words| terms(text).take(TITLE_TERMS).any(|term| term.is(words));
    has(&["n", "size", "queens"]) || (has(&["number"]) && !has(&["of"]))
}
