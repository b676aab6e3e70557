//! Parts a heading from the first line of its board, where no line break came between them.
//!
//! ```text
//! Queens: 0 1        N=4: 1
//! 1 3                3
//! 2 0                0
//! 3 2                2
//! ```
//!
//! By itself such a line gives a range or a count. Only the lines below show that it begins a board.

use super::notations::list;
use super::piece::{List, SMALLEST_BOARD, spans_a_board};
use super::prose;
use super::text::Lines;

/// The numbers after a heading, if the lines `below` go on from them. Otherwise the whole text.
pub fn without_heading<'a>(text: &'a str, below: &mut Lines) -> &'a str {
    /// An entry or a square is no longer than this, and a huge board is not read twice.
    const MOST_BYTES: usize = 24;
    let Some((heading, rest)) = text.rsplit_once([':', '=']) else { return text };
    let Some(first) = Some(rest).filter(|rest| rest.len() <= MOST_BYTES).and_then(only_list) else {
        return text;
    };
    let mut numbers_below = (0..).map_while(|index| {
        only_list(&below.peek(index).filter(|line| line.text.len() <= MOST_BYTES)?.text)
    });
    let begins_board = match first.values[..] {
        [entry] => {
            let only_entry = |list: List| (list.values.len() == 1).then(|| list.values[0]);
            is_first_entry(entry, numbers_below.map_while(only_entry).collect(), heading)
        }
        [row @ (0 | 1), _] => numbers_below.next().is_some_and(|second| {
            second.style == first.style && matches!(second.values[..], [next, _] if next == row + 1)
        }),
        _ => false,
    };
    if begins_board { rest } else { text }
}

fn only_list(text: &str) -> Option<List> {
    let [list] = list::parse(text, false)?.try_into().ok()?;
    Some(list)
}

/// Whether the entries below lack just this one. Without a size, only their values can show that.
fn is_first_entry(entry: u32, mut entries: Vec<u32>, heading: &str) -> bool {
    let are_whole_already = spans_a_board(&entries) && entries.len() >= SMALLEST_BOARD;
    entries.push(entry);
    let is_whole = match prose::stated_size(heading) {
        Some(size) => entries.len() == size,
        None => !are_whole_already && spans_a_board(&entries),
    };
    is_whole && entries.len() >= SMALLEST_BOARD
}
