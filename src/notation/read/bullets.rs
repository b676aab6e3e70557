//! Parts a line from the bullet or the arrow before it, as in `- 2 4 1 3` and `=> 0 1 0 0`.

use super::notations::list;
use super::piece::{HOLE, SMALLEST_BOARD, spans_a_board};

const ARROWS: [&str; 4] = ["> ", "=> ", "-> ", ">>> "];
const DASHES: [&str; 2] = ["- ", "-- "];

pub fn without(text: &str) -> &str {
    let trimmed = text.trim_start_matches(' ');
    let after_arrow = ARROWS.into_iter().find_map(|arrow| trimmed.strip_prefix(arrow));
    let after_dash = DASHES.into_iter().find_map(|dash| trimmed.strip_prefix(dash));
    after_arrow.or(after_dash.filter(|rest| is_whole_without_dash(rest))).unwrap_or(text)
}

/// A dash may also be an empty square, or a row without a queen as in `- 4 1 3`. So it is a bullet
/// only before what is whole without it.
fn is_whole_without_dash(rest: &str) -> bool {
    let is_one_long_word = rest.len() >= SMALLEST_BOARD && !rest.contains([' ', ',', '\t']);
    let lists = list::parse(rest, false).unwrap_or_default();
    let [list] = &lists[..] else { return is_one_long_word };
    let values = &list.values;
    let is_entry_or_square = values.len() <= 2;
    let is_matrix_row = values.iter().all(|&value| value <= 1);
    let is_board = values.len() >= SMALLEST_BOARD && spans_a_board(values);
    !values.contains(&HOLE) && (is_entry_or_square || is_matrix_row || is_board)
}
