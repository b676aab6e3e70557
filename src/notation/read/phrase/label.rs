//! Finds a board after a label, as in `Solution 3: 2 4 1 3` or `q = 2 4 1 3`.

use super::{Phrase, Setting, bare};
use crate::notation::read::counts;
use crate::notation::read::piece::{SMALLEST_BOARD, Shape};
use crate::notation::read::tokens::{is_digits, split_digits, terms};
use crate::notation::read::vocabulary::{BOARD_NOUNS, axis_named};

/// The pieces after the label, if the text has one and they are a board.
pub fn parse(text: &str, setting: Setting) -> Option<Vec<Phrase>> {
    /// Only so many labels are tried, and then the last, so that a long line takes linear time.
    const MOST_LABELS: usize = 4;
    let board_after = |end: usize| labelled_board(&text[..end], &text[end + 1..], setting);
    let marks = text.match_indices([':', '=', '>']).map(|(at, _)| at);
    let mut ends = marks.filter(|&at| ends_label(text, at));
    // The earliest label that will do leaves the fewest numbers out.
    ends.by_ref().take(MOST_LABELS).find_map(board_after).or_else(|| board_after(ends.next_back()?))
}

/// The board of `n=4 2 4 1 3`, or its first row. It may have an entry too few or too many.
pub fn after_bare_size(text: &str, setting: Setting) -> Option<Vec<Phrase>> {
    let after_name = text.trim_start().strip_prefix(['n', 'N'])?.trim_start().strip_prefix('=')?;
    let (size, rest) = split_digits(after_name.trim_start());
    let size: usize = size.parse().ok().filter(|&size| size >= SMALLEST_BOARD)?;
    let board = rest.strip_prefix([' ', '\t']).filter(|board| !board.contains('>'))?;
    let phrases = bare::parse(board, setting)?;
    let length = match &phrases[..] {
        [Phrase { shape: Shape::List(list), .. }] => list.values.len(),
        [Phrase { shape: Shape::Drawing, row: Some(cells) }] => cells.len(),
        _ => return None,
    };
    (length.abs_diff(size) <= 1).then_some(phrases)
}

/// The `Row 2: 0` that follows the numbering of its line.
pub fn numbered_row(text: &str, setting: Setting) -> Option<Phrase> {
    if !terms(text).next()?.is(&["row"]) {
        return None;
    }
    setting.worded_squares(text)
}

/// The `Row 0: 1` that follows a heading on its line, where the other rows have a line each.
fn first_row(text: &str, setting: Setting) -> Option<Phrase> {
    let is_first = terms(text).nth(1)?.number()? <= 1;
    if is_first { numbered_row(text, setting) } else { None }
}

/// Whether the `:`, `=` or `>` at an offset ends a label.
fn ends_label(text: &str, at: usize) -> bool {
    let (before, after) = (&text[..at], &text[at + 1..]);
    if text[at..].starts_with('>') {
        return before.ends_with(['-', '=']);
    }
    // The label of `Result => 2 4 1 3` ends after the whole arrow.
    if after.starts_with('>') {
        return false;
    }
    // The colons of `10:11:12` end no label.
    let is_in_time = before.ends_with(char::is_numeric)
        && after.starts_with(char::is_numeric)
        && text.matches(':').count() > 1;
    // The size belongs to the label in `N=4: 0 1 0 0`, and in `--- N = 4 ---`.
    let is_size = |text: &str| is_digits(text.trim_matches(|c: char| !c.is_alphanumeric()));
    let is_before_size = terms(before).last().is_some_and(|name| name.is(&["n", "size"]))
        && after.split([':', '>']).next().is_some_and(is_size);
    !is_in_time && !is_before_size
}

/// The pieces of `text`, if it is a board with this label. `Total: 92` and `Nodes: 1,234,567` are
/// not.
fn labelled_board(label: &str, text: &str, setting: Setting) -> Option<Vec<Phrase>> {
    let last = terms(label).last()?;
    let is_announced = last.number().is_some() || last.is(BOARD_NOUNS);
    let is_board = |phrase: &Phrase| match &phrase.shape {
        Shape::Digits(number) => counts::may_be_board_after_label(number, label),
        _ => is_announced || phrase.is_substantial(),
    };
    let names_a_line = terms(label).any(|term| axis_named(term).is_some());
    if !names_a_line && let Some(square) = first_row(text, setting) {
        return Some(vec![square]);
    }
    let phrases = bare::parse(text, setting)?;
    // `Row 3: 2: 0` has a number too many.
    if names_a_line && phrases.iter().any(|phrase| phrase.shape.pairs().is_some()) {
        return None;
    }
    (phrases.iter().all(is_board) || phrases.len() >= SMALLEST_BOARD).then_some(phrases)
}
