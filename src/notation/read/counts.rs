//! Tells a number that only counts something from a digit string.
//!
//! | It is a count | Because |
//! |---|---|
//! | `N = 8: 92` | it is too short for the size on its own line |
//! | `2` below two boards | it is the number of boards so far |
//! | `92` beside any board | it is too short for a board |
//! | `2057` beside a grid | it is not like the other boards |
//! | `4 queens: 2057` beside `2413` | it has a label that the digit strings lack, and is none |
//! | `Level 1: 42` in a table beside a board | it is too large for a column |
//!
//! That is asked twice. The words of a line decide whether its number could be a digit string at
//! all, and the rest of the document then decides whether it is one.

use super::board_lines::Writing;
use super::dialect::Dialect;
use super::found::Form;
use super::last_board::LastBoard;
use super::notations::digits;
use super::piece::{List, ONE_SHORT, SMALLEST_BOARD};
use super::tokens::{Token, terms};
use super::vocabulary::{APPROVALS, BOARD_NOUNS};
use super::{measures, prose};

/// A number with this many digits is hardly a digit string by chance, whatever words it is among.
const SPEAKS_FOR_ITSELF: usize = 7;
/// A date or a student's number from the 2020s begins so. A year such as 2031 could begin a board.
const START_OF_YEAR: &str = "202";

/// What is known of the document when a number on its own is come to.
pub struct Surroundings<'a> {
    pub dialect: &'a Dialect,
    pub boards_so_far: usize,
    pub last: Option<&'a LastBoard>,
    /// The number's own line.
    pub text: &'a str,
}

/// Whether a number that is all that follows a label could be a digit string.
pub fn may_be_board_after_label(number: &str, label: &str) -> bool {
    // Even a digit string that has lost a digit is longer than this.
    let is_too_short = |size| number.len() + 1 < size || (number == "0" && size > 1);
    let Some(last) = terms(label).last() else { return false };
    let is_numbered = last.number().is_some();
    if prose::stated_size(label).is_some_and(is_too_short) {
        false
    } else if number.len() < SMALLEST_BOARD {
        is_numbered
    } else {
        // The 2413 of `4 queens: 2413` has a digit for each queen.
        let fits_the_queens =
            terms(label).count() == 2 && prose::number_of_queens(label) == Some(number.len());
        is_numbered || last.is(BOARD_NOUNS) || fits_the_queens
    }
}

/// Whether a number within a sentence could be a digit string, given the text on each side of it.
pub fn may_be_board_in_sentence(before: &str, number: &str, after: &str) -> bool {
    if !digits::is_digit_string(number) || measures::begins_with_unit(after) {
        return false;
    }
    let is_announced =
        || after.trim().is_empty() && prose::names_a_board(before) && !ends_in_round(before);
    let is_named = || digits::is_evident_digit_string(number) && names_it(before, number, after);
    let speaks_for_itself = || {
        number.len() >= SPEAKS_FOR_ITSELF
            && !number.starts_with(START_OF_YEAR)
            && !measures::ends_in_name(before)
    };
    speaks_for_itself() || is_announced() || is_named()
}

/// Whether a text is like `Solution found at iteration`, so that a number after it counts rounds.
fn ends_in_round(text: &str) -> bool {
    const ROUNDS: &[&str] = &["iteration", "generation", "attempt", "step", "restart", "epoch"];
    !text.trim_end().ends_with(':') && terms(text).last().is_some_and(|word| word.is(ROUNDS))
}

/// Whether a few words call a number a board, as in `Best: 2413`, `Found 2413`, `2413 is valid` and
/// `N = 4, first 2413`.
fn names_it(before: &str, number: &str, after: &str) -> bool {
    const NAMES: &[&str] =
        &["final", "best", "string", "chromosome", "individual", "columns", "qs"];
    /// These stand before counts too, as in `Output: 14200` and `Time for 4 queens: 2413`. So they
    /// have to stand alone, before a number that is not round.
    const LONE_NAMES: &[&str] = &["found", "queens", "output"];
    let label = before.trim_end().strip_suffix([':', '=']).unwrap_or_default();
    let has_name = terms(label).last().is_some_and(|word| word.is(NAMES) || word.is(BOARD_NOUNS));
    let is_final_state = label.trim().eq_ignore_ascii_case("final state");
    let has_lone_name = terms(after).next().is_none()
        && terms(before).map(|word| word.is(LONE_NAMES)).eq([true])
        && !number.ends_with("00");
    let verdict = terms(after).find(|word: &Token| !word.is(&["is"]));
    let has_verdict = verdict.is_some_and(|word| word.is(APPROVALS));
    let fits_the_size = prose::stated_size(before) == Some(number.len());
    has_name || is_final_state || has_lone_name || has_verdict || fits_the_size
}

/// Whether a number that could be a digit string is a count all the same.
pub fn is_count(number: &str, around: &Surroundings) -> bool {
    if around.boards_so_far > 0 && number.parse() == Ok(around.boards_so_far) {
        true
    } else if number.len() < SMALLEST_BOARD {
        is_short_count(number, around)
    } else {
        is_long_count(number, around)
    }
}

/// Whether a list with an entry on each line is a table of figures. `text` is its first line.
pub fn is_table(list: &List, text: &str, dialect: &Dialect) -> bool {
    let has_label = text.contains(char::is_alphabetic) && !prose::names_a_board(text);
    let is_too_large = list.values.iter().any(|&value| value as usize > list.values.len());
    dialect.has_plain_boards && has_label && is_too_large
}

fn is_short_count(number: &str, &Surroundings { dialect, last, .. }: &Surroundings) -> bool {
    // Among digit strings of the smallest board, `241` is one that has lost a digit.
    let is_one_short = number.len() == ONE_SHORT
        && number.bytes().all(|digit| usize::from(digit - b'0') <= SMALLEST_BOARD)
        && dialect.has_digit_strings
        && last.is_none_or(|last| last.size == SMALLEST_BOARD);
    (dialect.has_substance || dialect.has_counts_by_size) && !is_one_short
}

fn is_long_count(number: &str, &Surroundings { dialect, last, text, .. }: &Surroundings) -> bool {
    let is_digit_string = digits::is_digit_string(number);
    // A single square says nothing of how the larger boards are written.
    let is_other_notation =
        |last: &LastBoard| last.size > 1 && !matches!(last.form, Form::List { .. });
    let follows_other_notation = last.is_some_and(is_other_notation);
    let is_answer = || prose::names_a_board(text);
    if dialect.has_long_boards || (follows_other_notation && !is_answer()) {
        let is_like_the_boards = last.is_none_or(|last| last.size == number.len());
        return !(is_digit_string && is_like_the_boards);
    }
    if is_digit_string {
        return false;
    }
    if !dialect.has_digit_strings {
        // The boards so far are in another notation, so this is no digit string gone wrong.
        return last.is_some_and(|last| last.size > 1);
    }
    let has_label = text.contains(char::is_alphabetic) && !is_answer();
    has_label && !dialect.board_lines.has(Writing::DigitString, text)
}
