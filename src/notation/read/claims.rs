//! Tells the boards that a program gives as its answers from those that only show its progress.
//!
//! In the midst of a log, a wrong or unfinished board is usually a picture of a try. Under the word
//! `Solution` it is a wrong answer.

use std::collections::VecDeque;
use std::rc::Rc;

use super::text::TextLine;
use super::tokens::{Token, count_numbers, terms, words};
use super::{Found, prose};

const CLAIMING: &[&str] = &[
    "solution",
    "solutions",
    "answer",
    "answers",
    "found",
    "result",
    "results",
    "solved",
    "final",
    "successfully",
];
/// Any other word could take the claim back, as in `Partial solution` or `Not a solution`.
const BESIDE_A_CLAIM: &[&str] = &[
    "a",
    "the",
    "is",
    "are",
    "of",
    "all",
    "we",
    "have",
    "got",
    "here",
    "first",
    "one",
    "new",
    "valid",
    "number",
    "for",
    "n",
    "queens",
    "board",
    "at",
    "step",
    "exists",
    "complete",
    "placed",
    "possible",
    "configuration",
    "arrangement",
];

/// What stands beside a board to say that it is an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    /// `Solution:`, before the board on its line or above it.
    Label,
    /// `Solution found!` above it, which may as well be said of the board before.
    Exclamation,
}

/// What the rest of a log shows about one of its boards.
pub struct Circumstances {
    /// From [`names_steps_solutions`].
    pub names_steps_solutions: bool,
    pub is_before_moves: bool,
    /// Whether an unfinished board in this place could be the search going on.
    pub may_be_step: bool,
}

/// Whether a log gives a board as an answer. `claim` is what stands beside the board.
pub fn is_claimed(found: &Found, claim: Option<Claim>, circumstances: Circumstances) -> bool {
    let Circumstances { names_steps_solutions, is_before_moves, may_be_step } = circumstances;
    // A claim before the first move is the heading of the whole log.
    if names_steps_solutions || is_before_moves {
        return false;
    }
    match claim {
        Some(Claim::Label) => true,
        // If the board is the next step, then the exclamation was about the one before.
        Some(Claim::Exclamation) => found.is_whole() || !may_be_step,
        None => false,
    }
}

/// Whether even the steps of a log are called solutions, as in `solution = [0, 2]`. `claims` has
/// an entry for each board.
pub fn names_steps_solutions(boards: &VecDeque<Found>, claims: &[Option<Claim>]) -> bool {
    let queens = |index: usize| boards[index].position.queens().len();
    (1..boards.len()).any(|index| {
        let grows = queens(index) == queens(index - 1) + 1;
        grows && claims[index - 1].is_some() && claims[index].is_some()
    })
}

/// The claim on each board.
pub fn on_each(lines: &[Rc<TextLine>], boards: &VecDeque<Found>) -> Vec<Option<Claim>> {
    boards.iter().map(|found| on(lines, found.line)).collect()
}

/// Whether a text begins with words such as `Solution 3:` or `Found solution [`.
pub fn is_claim(text: &str) -> bool {
    let label = text.split([':', '=', '[', '(']).next().unwrap_or(text);
    let mut words = words(label);
    words.clone().any(|word| word.is(CLAIMING))
        && words.all(|word| word.is(CLAIMING) || word.is(BESIDE_A_CLAIM))
}

/// Whether a line is like `Solution 3:`, and so surely heads a board. `Results:` may head figures.
pub fn is_title_of_answer(text: &str) -> bool {
    let has_own_board = count_numbers(text) > 1;
    is_claim(text) && prose::names_an_answer(text) && !has_own_board
}

/// The claim on the board that begins on a line. `lines` are those of the input from the first.
pub fn on(lines: &[Rc<TextLine>], line: usize) -> Option<Claim> {
    let [above @ .., own] = lines.get(..line)? else { return None };
    if is_claim(&own.text) {
        return Some(Claim::Label);
    }
    let title = last_text(above)?;
    // `Trying [0, 2]` says for itself what it is.
    let has_own_label =
        own.text.split_once('[').is_some_and(|(label, _)| label.contains(char::is_alphabetic));
    if !is_claim(title) || has_own_label {
        None
    } else if title.ends_with(':') {
        Some(Claim::Label)
    } else {
        let has_own_board = count_numbers(title) > 2 || title.contains('[');
        (!has_own_board).then_some(Claim::Exclamation)
    }
}

/// Whether the board that begins on a line is counted among the answers, as by `Solution 3:`.
pub fn is_numbered(lines: &[Rc<TextLine>], line: usize) -> bool {
    let Some([above @ .., own]) = lines.get(..line) else { return false };
    answer_number(&own.text).or_else(|| answer_number(last_text(above)?)).is_some()
}

/// The 3 of a line that begins with `Solution 3:`.
pub fn answer_number(text: &str) -> Option<u32> {
    // The first word decides for most lines, which may be the long rows of a grid.
    terms(text).next().filter(|first| first.is(CLAIMING))?;
    let label = text.split(':').next().unwrap_or(text);
    let is_numbering = is_claim(label) && prose::is_heading(label) && count_numbers(label) == 1;
    terms(label).find_map(Token::number).filter(|_| is_numbering)
}

/// The last line that is not blank.
fn last_text(lines: &[Rc<TextLine>]) -> Option<&str> {
    lines.iter().rev().map(|line| line.text.trim()).find(|text| !text.is_empty())
}
