//! Recognises the few things that words can say about boards: titles, sizes and numbering.

use super::piece::SMALLEST_BOARD;
use super::tokens::{Kind, Token, count_numbers, is_digits, split_digits, terms};
use super::vocabulary::{ANSWER_NOUNS, APPROVALS, BOARD_NOUNS, NO_VALUE, TIME_UNITS, axis_named};
use crate::board::Axis;

/// A title is looked for only among the first words of a line, which may be a huge board.
pub const TITLE_TERMS: usize = 24;
/// After `3:`, a number with this many digits is a board rather than a column.
pub const DIGITS_OF_A_BOARD: usize = 6;

/// What a program may give the size of, other than its board.
const SIZED_THINGS: &[&str] = &[
    "population",
    "pop",
    "offspring",
    "tournament",
    "elite",
    "pool",
    "swarm",
    "sample",
    "beam",
    "tabu",
    "list",
    "queue",
    "stack",
    "frontier",
    "space",
    "tree",
    "step",
];

/// The 8 of `N = 8`, `size: 8` or `8x8`.
pub fn stated_size(text: &str) -> Option<usize> {
    let terms: Vec<_> = terms(text).take(TITLE_TERMS).collect();
    let size = (1..terms.len()).find_map(|index| {
        let (name, number) = (terms[index - 1], terms[index].number()?);
        // `(5, x, 5)` and `0 x 0` are squares with a slip in them.
        let is_product = index > 1
            && number > 0
            && terms[index - 2].number() == Some(number)
            && text[terms[index - 2].end()..terms[index].start].trim() == "x";
        // `n8` is a square.
        let is_named = name.is(&["n", "size"])
            && name.end() < terms[index].start
            && !(index > 1 && terms[index - 2].is(SIZED_THINGS));
        (is_named || is_product).then_some(number)
    });
    size.map(|size| size as usize)
}

/// Whether a line states a size, and has no other number.
pub fn gives_only_size(text: &str) -> bool {
    let mut numbers = terms(text).filter_map(Token::number);
    stated_size(text).is_some_and(|size| numbers.all(|number| number as usize == size))
}

/// Whether a line is like `N = 5:` or `Solving for N = 5...`, which speak of what is still to come.
pub fn looks_ahead(text: &str) -> bool {
    let is_left_open = [":", "..."].iter().any(|ending| text.trim_end().ends_with(ending));
    let is_coming = |word: Token| word.is(&["next", "now", "solving", "trying", "moving"]);
    is_left_open || terms(text).next().is_some_and(is_coming)
}

/// Splits `. . Q . (N = 4)` into the text before the bracket and the size in it.
pub fn split_closing_size(line: &str) -> Option<(&str, usize)> {
    let (rest, inside) = line.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    // Far more lines end in a square such as `(3, 1)`, and those are not worth a closer look.
    if !inside.contains(char::is_alphabetic) {
        return None;
    }
    let size = stated_size(inside).filter(|_| gives_only_size(inside))?;
    Some((rest.trim_end(), size))
}

/// The 8 of `8-Queens` or `Number of queens: 8`, which is less sure to be the size.
pub fn number_of_queens(text: &str) -> Option<usize> {
    let terms: Vec<_> = terms(text).take(TITLE_TERMS).collect();
    let is_label = terms.iter().any(|term| term.is(&["number", "many", "enter"]));
    let number = terms.array_windows().find_map(|[first, second]| {
        if second.is(&["queens"]) {
            first.number()
        } else {
            second.number().filter(|_| is_label && first.is(&["queens"]))
        }
    });
    number.map(|number| number as usize)
}

/// Whether a text is the header `column, row`.
pub fn puts_columns_first(text: &str) -> bool {
    terms(text).map(axis_named).eq([Some(Axis::Columns), Some(Axis::Rows)])
}

/// Whether a line is like `Fitness history: [3, 2, 1, 0]`, whose list is no board.
pub fn lists_figures(text: &str) -> bool {
    const FIGURES: &[&str] = &["fitness", "conflicts", "conflict", "attacks", "cost", "energy"];
    let mut terms = terms(text);
    terms.next().is_some_and(|first| first.is(FIGURES))
        && terms.next().is_some_and(|second| second.is(&["history", "per", "values", "scores"]))
}

pub fn names_a_board(text: &str) -> bool {
    terms(text).any(|term| term.is(BOARD_NOUNS))
}

/// Whether a line is like `Solution 2:`, `Board` or `#2`, which stand above a new board.
pub fn is_heading(text: &str) -> bool {
    let mut terms = terms(text);
    let Some(first) = terms.next() else { return false };
    let is_announced = first.is(ANSWER_NOUNS)
        || first.is(&["board"])
        || (text.trim_start().starts_with('#') && first.number().is_some());
    is_announced && terms.all(|term| term.number().is_some())
}

/// `Board: ...` may be any moment of a search, and `Solution: ...` may not.
pub fn names_an_answer(text: &str) -> bool {
    terms(text).any(|term| term.is(ANSWER_NOUNS))
}

/// A numbered title such as `---- Solution: 1 ----` without its frame, which could pass for squares.
pub fn without_frame(text: &str) -> &str {
    const FRAMES: [&str; 7] = ["---", "===", "***", "###", "~~~", "+++", "___"];
    let line = text.trim();
    let is_framed_by = |frame: &&str| line.starts_with(frame) && line.ends_with(frame);
    let Some(frame) = FRAMES.into_iter().find(is_framed_by) else { return text };
    let title = line.trim_matches(|c| frame.contains(c)).trim();
    if stated_size(title).is_some() || is_heading(title) { title } else { text }
}

/// The line without a closing `in 3 ms`, `(3 ms)` or `[ok]`, so that any board reads the same with
/// one as without.
pub fn without_afterword(line: &str) -> &str {
    let in_brackets = || line.trim_end().strip_suffix([')', ']'])?.rsplit_once(['(', '[']);
    let is_afterword = |text: &str| {
        let mut terms = terms(text);
        match (terms.next(), terms.next(), terms.next()) {
            (Some(word), None, _) => word.is(APPROVALS),
            (Some(amount), Some(unit), None) => amount.kind != Kind::Word && unit.is(TIME_UNITS),
            _ => false,
        }
    };
    match in_brackets().or_else(|| line.rsplit_once(" in ")) {
        Some((rest, last)) if is_afterword(last) && !rest.trim().is_empty() => rest.trim_end(),
        _ => line,
    }
}

/// The line without a leading `3/92`, if a board follows. In `1/2 2/4 3/1 4/3` it is a square.
pub fn without_fraction(line: &str) -> &str {
    let Some((first, rest)) = line.trim_start().split_once(' ') else { return line };
    let Some((nth, total)) = first.trim_end_matches(':').split_once('/') else { return line };
    let is_fraction = is_digits(nth) && is_digits(total) && !rest.contains('/');
    let begins_board = || rest.starts_with('(') || count_numbers(rest) >= SMALLEST_BOARD;
    if is_fraction && begins_board() { rest } else { line }
}

/// The text without a leading `3.`, `#3`, `3:` or `3 ->`.
pub fn without_numbering(text: &str) -> &str {
    let trimmed = text.trim_start_matches(' ');
    let (number, rest) = split_digits(trimmed.strip_prefix('#').unwrap_or(trimmed));
    if number.is_empty() {
        return text;
    }
    // `3 -> 1` is a row and its column, and `3 -> 1 -> 4 -> 2` a list.
    if let Some(after) = rest.trim_start().strip_prefix("->")
        && terms(after).take(SMALLEST_BOARD).count() == SMALLEST_BOARD
        && !after.contains("->")
    {
        return after;
    }
    let Some((mark @ ("." | ":"), after)) = rest.split_at_checked(1) else {
        return if trimmed.starts_with('#') { rest } else { text };
    };
    // `1. 0. 0.` is a row of floats, `0: 4, 1: 6` a dictionary, and `3: 1` a row and its column.
    let is_marked_digit = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1..] == *mark.as_bytes();
    let repeats = after.trim_end_matches('.').contains(mark)
        && terms(after).all(|term| term.kind != Kind::Word || term.is(NO_VALUE))
        && after.as_bytes().windows(2).any(is_marked_digit);
    let column = after.trim().trim_end_matches([',', ';', '.']);
    let is_pair = mark == ":" && is_digits(column) && column.len() < DIGITS_OF_A_BOARD;
    let is_set_off = after.is_empty() || after.starts_with([' ', '\t']);
    if is_set_off && !repeats && !is_pair { after } else { text }
}
