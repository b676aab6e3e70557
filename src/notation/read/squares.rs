//! Notations that name squares: coordinate pairs, algebraic and FEN.

use super::piece::{Style, is_permutation};
use super::reading::{Form, Rival, based, position};
use super::{Collector, Found, ReadError, Result};
use crate::board::Square;
use crate::text::excerpt;

/// The size of an unfinished board that says nothing of its size and fits a chessboard.
const CHESSBOARD: usize = 8;

/// The size that was given, or else the most natural one for queens that reach `extent`.
fn size_for(extent: usize, queens: usize, line: usize, boards: &mut Collector) -> usize {
    match boards.hints.size.or(boards.stated_size.filter(|&size| size >= extent)) {
        Some(size) => size,
        None if queens >= extent => extent,
        None => {
            let size = extent.max(CHESSBOARD);
            boards.note(format!(
                "line {line} gives no size; {size}x{size} was assumed, which --size changes"
            ));
            size
        }
    }
}

/// Whether two numbers on their own are a list of two columns rather than one square.
pub fn is_short_list(pairs: &[[u32; 2]], style: Style, size: Option<usize>) -> bool {
    match (pairs, size) {
        ([[0..=2, 0..=2]], None | Some(2)) => true,
        ([_], Some(_)) => style == Style::OUR_OWN,
        _ => false,
    }
}

/// A label is often a count from 1 in a program whose columns count from 0.
pub fn labelled_pairs(mut pairs: Vec<[u32; 2]>, line: usize, boards: &mut Collector) -> Result<()> {
    let [rows, columns] =
        [0, 1].map(|axis| pairs.iter().map(|pair| pair[axis]).collect::<Vec<_>>());
    let is_mixed = is_permutation(&rows)
        && rows.contains(&0) != columns.contains(&0)
        && is_permutation(&columns);
    if is_mixed && boards.hints.base.is_none() {
        boards.note(format!("from line {line}, one coordinate counts from 0 and the other from 1"));
        let axis = usize::from(columns.contains(&0));
        pairs.iter_mut().for_each(|pair| pair[axis] += 1);
    }
    self::pairs(&pairs, line, boards)
}

pub fn pairs(pairs: &[[u32; 2]], line: usize, boards: &mut Collector) -> Result<()> {
    let by_column = boards.hints.by_column;
    let largest = pairs.as_flattened().iter().max().map_or(0, |&largest| largest as usize);
    let has_zero = pairs.as_flattened().contains(&0);
    let base = boards.hints.base.unwrap_or(u32::from(!has_zero));
    let extent = (largest + 1).saturating_sub(base as usize);

    // Boards with a square on each line, and nothing between one and the next.
    let starts_over =
        |board: &[[u32; 2]]| board.iter().map(|pair| pair[0]).eq(base..base + extent as u32);
    if extent > 3 && pairs.len() > extent && pairs.chunks(extent).all(starts_over) {
        return pairs.chunks(extent).try_for_each(|board| self::pairs(board, line, boards));
    }

    let size = size_for(extent, pairs.len(), line, boards);
    let read = |base, size| {
        let queens = based(pairs, base, line)?
            .map(|queen| if by_column { queen.transposed() } else { queen });
        position(line, size, queens, [])
    };
    let mut rivals = Vec::new();
    if boards.hints.base.is_none() && !has_zero && largest < size {
        rivals.push(boards.base_rival(read(0, size)?, base, line));
    }
    if boards.known_size().is_none() && (4..size).contains(&extent) {
        rivals.push(Rival {
            position: read(base, extent)?,
            taken_flag: format!("--size {size}"),
            flag: format!("--size {extent}"),
        });
    }
    boards.add(
        Found { rivals, ..Found::new(read(base, size)?, line) },
        Form::Pairs { base, by_column },
    )
}

pub fn algebraic(squares: &[[u32; 2]], line: usize, boards: &mut Collector) -> Result<()> {
    let extent = squares.iter().map(|&[file, rank]| rank.max(file + 1)).max().unwrap_or(0) as usize;
    let size = size_for(extent, squares.len(), line, boards);
    if let Some([_, rank]) =
        squares.iter().find(|[_, rank]| !(1..=size).contains(&(*rank as usize)))
    {
        return Err(ReadError::at(
            line,
            format!("rank {rank} is off a {size}x{size} board, whose ranks count from 1"),
        ));
    }
    let queens =
        squares.iter().map(|&[file, rank]| Square::new(size - rank as usize, file as usize));
    boards.add_plain(
        position(line, size, queens, [])?,
        line,
        Form::Named("algebraic squares, with a1 at the bottom left"),
    )
}

pub fn fen(ranks: &str, line: usize, boards: &mut Collector) -> Result<()> {
    let size = ranks.split('/').count();
    let mut queens = Vec::new();
    for (row, rank) in ranks.split('/').enumerate() {
        let mut width = 0usize;
        for (index, gap) in rank.split(['Q', 'q']).enumerate() {
            if index > 0 {
                queens.push([row as u32, width as u32]);
                width = width.saturating_add(1);
            }
            let other_piece = |_| {
                ReadError::at(
                    line,
                    format!("the FEN rank {} has more than queens and gaps", excerpt(rank)),
                )
            };
            width = width.saturating_add(if gap.is_empty() {
                0
            } else {
                gap.parse().map_err(other_piece)?
            });
        }
        if width != size {
            return Err(ReadError::at(
                line,
                format!(
                    "the FEN rank {} is {width} squares wide, but there are {size} ranks",
                    excerpt(rank)
                ),
            ));
        }
    }
    boards.add_plain(
        position(line, size, queens.into_iter().map(Square::unpack), [])?,
        line,
        Form::Named("FEN"),
    )
}
