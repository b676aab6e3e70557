//! Notes once for a whole document, from the syntax of its opening, how it writes its boards. A
//! line that could be read in two ways is then read as the others are.

use super::Hints;
use super::board_lines::BoardLines;
use super::brackets::Call;
use super::growth::Growth;
use super::list_groups::ListGroups;
use super::notations::digits;
use super::notations::grid::row;
use super::piece::{ONE_SHORT, Piece, SMALLEST_BOARD, Shape, Spelling};
use super::tokens::is_digits;
use super::unnamed::UnnamedStrings;

pub struct Dialect {
    pub lists: ListGroups,
    /// Whether there is a list, a grid or a line of squares with three queens or more.
    pub has_long_boards: bool,
    pub has_digit_strings: bool,
    /// `Some` if its only boards are digit strings among unknown words, as in `Perm: 2413`.
    pub unnamed: Option<UnnamedStrings>,
    /// Whether there is a line such as `N=8: 92`, beside which `N=1: 1` is a count too.
    pub has_counts_by_size: bool,
    /// Whether each size stands below its board, and so says nothing of the next.
    pub has_captions: bool,
    /// Whether there are lists with an entry on each line.
    pub has_vertical_lists: bool,
    /// Whether there is any board but such a list with a label on each line, as `Level 0: 1` has.
    pub has_plain_boards: bool,
    /// Whether there are squares named one by one.
    pub has_squares: bool,
    /// The spelling of the first line that has several squares.
    pub long_spelling: Option<Spelling>,
    /// The labels that stand before its boards.
    pub board_lines: BoardLines,
    /// Whether there is any part of a board at all, and not just titles and a few short numbers.
    pub has_substance: bool,
    /// `Some` if its lists are the growing paths of a search.
    pub growth: Option<Growth>,
}

impl Dialect {
    pub fn of(opening: &[&Piece], hints: Hints) -> Self {
        let has = |test: fn(&Piece) -> bool| opening.iter().any(|piece| test(piece));
        // The first entry of a vertical list is set apart, so it is not one of these.
        let has_run = |test: fn(&Piece) -> bool| {
            opening.windows(ONE_SHORT).any(|run| run.iter().all(|piece| test(piece)))
        };
        let has_vertical_lists = has_run(is_short_entry);
        let has_other_substance = has(is_substance);
        let has_substance = has_vertical_lists || has_other_substance;
        let unnamed = if has_substance { None } else { UnnamedStrings::of(opening) };
        Self {
            lists: ListGroups::of(opening, hints),
            has_long_boards: has(is_long_board),
            has_digit_strings: has(is_digit_string) || unnamed.is_some(),
            unnamed,
            has_counts_by_size: opening.array_windows().any(is_size_and_count)
                || has_count_after_call(opening),
            has_captions: has_captions(opening),
            has_vertical_lists,
            has_plain_boards: has_other_substance || has_run(is_bare_entry),
            has_squares: has(|piece| matches!(piece.shape, Shape::Squares(..))),
            long_spelling: opening.iter().find_map(|piece| match &piece.shape {
                Shape::Squares(spelling, squares) if squares.len() > 1 => Some(*spelling),
                _ => None,
            }),
            board_lines: BoardLines::of(opening, unnamed),
            has_substance: has_substance || unnamed.is_some(),
            growth: Growth::of(opening, hints),
        }
    }
}

fn is_long_board(piece: &Piece) -> bool {
    match &piece.shape {
        Shape::Squares(_, squares) => squares.len() > 2,
        Shape::Drawing => {
            piece.row.as_deref().is_some_and(|cells| cells.len() > 1 && row::has_queen(cells))
        }
        Shape::Board(_) => true,
        _ => piece.long_list().is_some(),
    }
}

/// Whether a document begins with a board and ends with a size.
fn has_captions(opening: &[&Piece]) -> bool {
    let is_size = |piece: &&Piece| matches!(piece.shape, Shape::Size(_));
    let mut pieces = opening.iter().copied().filter(|piece| !piece.is_prose());
    pieces.next().is_some_and(|first| !is_size(&first))
        && pieces.next_back().as_ref().is_some_and(is_size)
}

fn is_size_and_count([first, second]: &[&Piece; 2]) -> bool {
    let (Shape::Size(size), Shape::Prose(Some(ending))) = (&first.shape, &second.shape) else {
        return false;
    };
    let is_one_line = first.line.number == second.line.number;
    is_one_line && ending.values.len() == 1 && ending.values[0] as usize != *size
}

fn has_count_after_call(opening: &[&Piece]) -> bool {
    // One huge line may hold all the pieces, so each line is looked at only once.
    let mut lines = opening.chunk_by(|one, next| one.line.number == next.line.number);
    lines.any(|pieces| Call::is_count_on(&pieces[0].line.text))
}

fn is_digit_string(piece: &Piece) -> bool {
    let is_matrix_row = piece.row.as_deref().is_some_and(row::is_binary);
    !is_matrix_row && digits::is_lone_digit_string(&piece.shape)
}

fn is_short_entry(piece: &Piece) -> bool {
    piece.vertical_entry().is_some_and(|digits| digits.len() < SMALLEST_BOARD)
}

fn is_bare_entry(piece: &Piece) -> bool {
    is_short_entry(piece) && is_digits(piece.line.text.trim())
}

fn is_substance(piece: &Piece) -> bool {
    match &piece.shape {
        Shape::Digits(digits) => digits.len() >= SMALLEST_BOARD,
        // A line that repeats one symbol is a decoration.
        Shape::Drawing => piece
            .row
            .as_ref()
            .is_some_and(|cells| cells.iter().min() != cells.iter().max() || cells[0].is_queen()),
        shape => !shape.is_title(),
    }
}
