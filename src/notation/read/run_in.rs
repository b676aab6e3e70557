//! Parts a heading from the first line of its board, where no line break came between them.
//!
//! ```text
//! Queens: 0 1        N=4: 1
//! 1 3                3
//! 2 0                0
//! 3 2                2
//! ```
//!
//! By itself such a line gives a range or a count. Only the lines below show that it begins a
//! board.

use super::notations::grid::row;
use super::notations::list;
use super::piece::{List, SMALLEST_BOARD, spans_a_board};
use super::text::Lines;
use super::tokens::{fields, words};
use super::vocabulary::is_variable_letter;
use super::{prose, slips};

/// What follows a heading, if the lines `below` go on from it. Otherwise the whole text.
pub fn without_heading<'a>(text: &'a str, below: &mut Lines) -> &'a str {
    first_numbers(text, below).or_else(|| first_cells(text, &below.peek(0)?.text)).unwrap_or(text)
}

/// The row of a grid after a heading that no colon ends, as in `Solution 1 0 1 0 0`. It has the
/// same cells as the row below, in another order.
fn first_cells<'a>(text: &'a str, below: &str) -> Option<&'a str> {
    let (heading, rest) = text.split_at_checked(text.len().checked_sub(below.len())?)?;
    let heading = heading.strip_suffix(' ').filter(|heading| !heading.contains([':', '=']))?;
    let is_word =
        |word: &str| word.chars().all(char::is_alphabetic) && !slips::could_be_entry(word);
    let is_heading = heading.split(' ').all(is_word) || prose::is_heading(heading);
    if !is_heading || heading.trim().is_empty() {
        return None;
    }
    // A list is told by its first words, so that a huge one is not read twice.
    let is_column = |field: &str| field.parse().is_ok_and(|number: u32| number > 1);
    if fields(rest).any(is_column) {
        return None;
    }
    let (mut cells, mut cells_below) = (row::parse(rest)?, row::parse(below)?);
    cells.sort_unstable();
    cells_below.sort_unstable();
    (cells.len() >= SMALLEST_BOARD && cells == cells_below).then_some(rest)
}

/// The first entry or square of a board that has one on each line.
fn first_numbers<'a>(text: &'a str, below: &mut Lines) -> Option<&'a str> {
    /// A longer line has more than a heading and one square, and may be a huge board.
    const MOST_BYTES: usize = 200;
    if text.len() > MOST_BYTES {
        return None;
    }
    let (heading, rest) = text.rsplit_once([':', '='])?;
    // Most such lines are like `Row 1: 3`, and have another label below them.
    if below.peek(0)?.text.starts_with(char::is_uppercase) {
        return None;
    }
    let first = only_list(rest)?;
    let mut numbers_below = (0..).map_while(|index| {
        only_list(&below.peek(index).filter(|line| line.text.len() <= MOST_BYTES)?.text)
    });
    let begins_board = match first.values[..] {
        [entry] => {
            let only_entry = |list: List| (list.values.len() == 1).then(|| list.values[0]);
            is_first_entry(entry, numbers_below.map_while(only_entry), heading)
        }
        [row @ (0 | 1), _] if names_the_queens(heading) => {
            numbers_below.next().is_some_and(|second| {
                second.style == first.style
                    && matches!(second.values[..], [next, _] if next == row + 1)
            })
        }
        _ => false,
    };
    begins_board.then_some(rest)
}

/// Whether a heading ends in `Queens` or in a variable such as `q`. After other words, a count
/// could mend a board that has lost its first line.
fn names_the_queens(heading: &str) -> bool {
    words(heading).last().is_some_and(|name| name.is(&["queens"]) || is_variable_letter(name))
}

fn only_list(text: &str) -> Option<List> {
    let [list] = list::parse(text, false)?.try_into().ok()?;
    Some(list)
}

/// Whether the entries below lack just this one. Without a size, only their values can show that.
fn is_first_entry(entry: u32, below: impl Iterator<Item = u32>, heading: &str) -> bool {
    if let Some(size) = prose::stated_size(heading) {
        return size >= SMALLEST_BOARD && below.take(size).count() + 1 == size;
    }
    // The heading is asked first, since the list below may have millions of lines.
    let is_count = words(heading).any(|word| word.is(&["number", "total"]));
    if is_count || !names_the_queens(heading) {
        return false;
    }
    let mut entries: Vec<_> = below.collect();
    let are_whole_already = spans_a_board(&entries);
    entries.push(entry);
    !are_whole_already && spans_a_board(&entries) && entries.len() >= SMALLEST_BOARD
}
