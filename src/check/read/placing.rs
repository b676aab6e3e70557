//! Puts the numbers of a list or of some pairs on a board, and settles its size and its base.

use super::Result;
use super::found::{Form, Found, ReadError, Rival};
use super::hints::Hints;
use super::numbers::{HOLE, HUGE, NEGATIVE};
use super::square::Pair;
use super::templates::shown_base;
use crate::board::Square;

/// The size of an unfinished board that nothing gives a size, if its queens fit.
const CHESSBOARD: usize = 8;
pub const ALGEBRAIC: Form = Form::Named("algebraic squares, with a1 at the bottom left");

/// What is known of a board apart from its numbers.
#[derive(Clone, Copy)]
pub struct Setting {
    pub line: usize,
    pub size: Option<usize>,
    pub base: Option<u32>,
    pub hints: Hints,
}

/// The board of a list. `is_bare` says that it has no brackets, like the lists that we print.
pub fn list(values: &[u32], is_bare: bool, setting: Setting) -> Result<Found> {
    let Setting { line, hints, .. } = setting;
    let size = setting.size.unwrap_or(values.len());
    if values.len() > size {
        let (source, advice) = match hints.size {
            Some(_) => ("given", ""),
            None => ("stated above", "; if N is larger, give it with --size"),
        };
        let cause = format!(
            "this list has {} entries, but the size {source} is {size}{advice}",
            values.len()
        );
        return Err(ReadError::at(line, cause));
    }
    let shown = setting.base.or_else(|| shown_base([values].into_iter(), Some(size)));
    if shown.is_none() && values.contains(&0) {
        let cause = format!(
            "this list has both 0 and {size}: with --base 0 the {size} is off the board, and with \
             --base 1 the 0 is a row without a queen"
        );
        return Err(ReadError::at(line, cause));
    }
    // Programs that mark an empty row with -1 or None count from 0. Our own dots count from 1.
    let has_holes = shown.is_none() && values.contains(&HOLE);
    let base = shown.unwrap_or(u32::from(!has_holes || is_bare));
    let read_from = |base: u32| {
        let on_board = base..base + size as u32;
        let placed = values.iter().enumerate().filter(|(_, value)| on_board.contains(value));
        let queens =
            placed.map(|(row, value)| hints.orient(Square::new(row, (value - base) as usize)));
        Found::new(line, Form::List { base, by_column: hints.by_column }, size, queens)
    };
    let mut found = read_from(base)?;

    let largest = values.iter().copied().filter(|&value| value != HOLE).max().unwrap_or(0);
    if largest as usize >= size + base as usize {
        let reason = if largest as usize == size { " that counts from 0" } else { "" };
        let defect = format!("{} is off a {size}x{size} board{reason}", name(largest));
        if !hints.keeps_defects || largest == NEGATIVE {
            let may_be_short = setting.size.is_none() && largest as usize > size && largest < HUGE;
            let advice = if may_be_short {
                "; if the board is unfinished, give its size with --size"
            } else {
                ""
            };
            return Err(ReadError::at(line, defect + advice));
        }
        found.defect = Some(defect);
    } else if shown.is_none() && !(has_holes && is_bare) {
        found.rivals.push(Rival { position: read_from(1 - base)?.position, base: 1 - base });
    }
    Ok(found)
}

/// The board of some (row, column) pairs. Where words name the two numbers, as in
/// `Queen 1: column 0`, each may have a base of its own.
pub fn pairs(squares: &[Pair], is_worded: bool, setting: Setting) -> Result<Found> {
    let Setting { line, hints, .. } = setting;
    if let Some(&value) =
        squares.as_flattened().iter().find(|&&value| value == NEGATIVE || value == HUGE)
    {
        return Err(ReadError::at(line, format!("{} is off the board", name(value))));
    }
    let along =
        |axis: usize| squares.iter().map(move |pair| pair[axis]).filter(|&value| value != HOLE);
    let has_zero = [0, 1].map(|axis| along(axis).any(|value| value == 0));
    let largest = [0, 1].map(|axis| along(axis).max().unwrap_or(0) as usize);
    let joint_base = setting.base.unwrap_or(u32::from(has_zero == [false; 2]));
    let bases = [0, 1].map(|axis| {
        let counts_from_one = is_worded
            && setting.base.is_none()
            && !has_zero[axis]
            && largest[axis] == squares.len();
        if counts_from_one { 1 } else { joint_base }
    });
    let reach = (0..2)
        .map(|axis| (largest[axis] + 1).saturating_sub(bases[axis] as usize))
        .max()
        .unwrap_or(0);
    let size = setting.size.unwrap_or_else(|| unstated_size(reach, squares.len()));
    let queens = || squares.iter().filter(|pair| !pair.contains(&HOLE));
    let read_from = |[top, left]: [u32; 2]| {
        if has_zero[0] && top == 1 || has_zero[1] && left == 1 {
            return Err(ReadError::at(
                line,
                "a coordinate is 0, but these count from 1; try --base 0",
            ));
        }
        let square = |&[row, column]: &Pair| {
            hints.orient(Square::new((row - top) as usize, (column - left) as usize))
        };
        Found::new(
            line,
            Form::Pairs { base: left, by_column: hints.by_column },
            size,
            queens().map(square),
        )
    };
    let mut found = read_from(bases)?;
    found.defect = repeat_in(&found, queens().count(), squares.len());
    if setting.size.is_none() && size > CHESSBOARD && squares.len() < size {
        found.doubt = Some(
            "it has too few queens to show its size; give N with --size, or if it is a table of \
             counts, write each as `N = 4: 2 solutions`",
        );
    }
    if setting.base.is_none() && joint_base == 1 && reach < size {
        found.rivals.push(Rival { position: read_from([0, 0])?.position, base: 0 });
    }
    Ok(found)
}

/// The board of some ranks and files. Ranks count from the bottom.
pub fn algebraic(squares: &[Pair], Setting { line, size, .. }: Setting) -> Result<Found> {
    let reach = squares.as_flattened().iter().copied().max().unwrap_or(0) as usize;
    let size = size.unwrap_or_else(|| unstated_size(reach, squares.len()));
    if reach > size {
        return Err(ReadError::at(line, format!("a square is off the {size}x{size} board")));
    }
    let square = |&[rank, file]: &Pair| Square::new(size - rank as usize, file as usize - 1);
    let found = Found::new(line, ALGEBRAIC, size, squares.iter().map(square))?;
    Ok(Found { defect: repeat_in(&found, squares.len(), squares.len()), ..found })
}

/// The size of a board whose `count` squares fit one of `reach` rows.
fn unstated_size(reach: usize, count: usize) -> usize {
    if count >= reach { count } else { reach.max(CHESSBOARD) }
}

/// The defect of a board that is given more squares than it has kept queens, or has rows.
fn repeat_in(found: &Found, queens: usize, squares: usize) -> Option<String> {
    if found.position.queens().len() < queens {
        Some("two queens are on one square".to_owned())
    } else {
        (squares > found.position.size() && squares > queens)
            .then(|| "a row is given twice".to_owned())
    }
}

fn name(value: u32) -> String {
    match value {
        NEGATIVE => "a negative number".to_owned(),
        HUGE => "a huge number".to_owned(),
        _ => value.to_string(),
    }
}
