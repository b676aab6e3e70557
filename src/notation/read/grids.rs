//! Stacks drawn rows into boards, and works out which symbol is the queen.

use std::collections::BTreeMap;

use super::cells::{BLANK, QUEENS};
use super::piece::{Kind, Piece};
use super::reading::{Form, position};
use super::{Collector, ReadError, Result};
use crate::board::Square;
use crate::text::{counted, listed};

/// Symbols that are never a queen.
const EMPTY: &str = " .·∙⋅•_-0□▢◻⬜░";
/// Symbols that a line between two boards is made of.
const RULES: &str = " -_*#";
const BLOCK: char = '#';

struct Row {
    symbols: Vec<char>,
    line: usize,
    after_gap: bool,
}

impl Row {
    /// Whether it could be a line of decoration rather than a row.
    fn is_plain(&self) -> bool {
        let mut symbols = self.symbols.iter().filter(|&&symbol| symbol != BLANK);
        let first = symbols.next();
        let is_lone_mark =
            first.is_some() && self.symbols.len() > 3 && symbols.clone().next().is_none();
        !is_lone_mark
            && !first.is_some_and(|symbol| QUEENS.contains(symbol) || *symbol == '1')
            && symbols.all(|symbol| Some(symbol) == first)
    }
}

pub fn read(pieces: impl Iterator<Item = Piece>, boards: &mut Collector) -> Result<()> {
    let rows = pieces.filter_map(|Piece { kind, line, after_gap }| match kind {
        Kind::Cells(symbols) => Some(Row { symbols, line, after_gap }),
        _ => None,
    });
    let mut rows: Vec<_> = rows.collect();
    drop_decoration(&mut rows);
    pad_trimmed_rows(&mut rows);
    drop_margins(&mut rows);

    let mut rest = &rows[..];
    while let Some(first) = rest.first() {
        let size = first.symbols.len();
        // Among several boards, a blank line between only some rows is where one of them ends.
        let is_alone = rows.len() == size;
        let belongs = |row: &&Row| {
            row.symbols.len() == size && (is_alone || row.after_gap == rest[1].after_gap)
        };
        let height = 1 + rest[1..].iter().take(size.saturating_sub(1)).take_while(belongs).count();
        match rest.get(height).filter(|next| !next.after_gap) {
            Some(next) if height < size && next.symbols.len() != size => {
                let cause = format!(
                    "this row has {}, but line {} has {size}",
                    counted(next.symbols.len(), "square"),
                    first.line
                );
                return Err(ReadError::at(next.line, cause));
            }
            Some(_) if size == 1 => {
                return Err(ReadError::at(
                    first.line,
                    "these rows have no symbol for an empty square; use `.`",
                ));
            }
            _ if height != size => {
                let cause = format!(
                    "this grid has {} of {}, so it is not square",
                    counted(height, "row"),
                    counted(size, "square")
                );
                return Err(ReadError::at(first.line, cause));
            }
            _ => add(&rest[..size], boards)?,
        }
        rest = &rest[size..];
    }
    Ok(())
}

/// A line of one repeated symbol is an empty row only where the rows round it need one.
fn drop_decoration(rows: &mut Vec<Row>) {
    let drawn = || rows.iter().filter(|row| !row.is_plain());
    let has_marks = drawn().any(|row| {
        rows.len() > 2
            || row.symbols.len() > 3
            || row.symbols.iter().any(|symbol| QUEENS.contains(symbol) || *symbol == '1')
    });
    if !has_marks {
        let is_empty_board = rows.len() > 2
            && rows.iter().all(|row| (rows.len()..=rows.len() + 2).contains(&row.symbols.len()));
        return rows.retain(|_| is_empty_board);
    }
    let uses: std::collections::HashSet<_> = drawn()
        .flat_map(|row| row.symbols.iter().map(|&symbol| (row.symbols.len(), symbol)))
        .collect();
    retain(rows, |row| {
        !row.is_plain()
            || row
                .symbols
                .iter()
                .all(|&symbol| uses.contains(&(row.symbols.len(), symbol)) || symbol == BLOCK)
    });

    // Dashes or blanks may be the empty squares of some rows and the rule between boards too.
    let is_rule =
        |row: &Row| row.is_plain() && row.symbols.iter().all(|&symbol| RULES.contains(symbol));
    let width = rows.first().map_or(1, |row| row.symbols.len().max(1));
    let (all, unruled) = (rows.len(), rows.iter().filter(|row| !is_rule(row)).count());
    // How many columns must be margin for this many rows to make whole boards.
    let margin = |height: usize| {
        (0..=3).find(|&margin| {
            (margin == 0 || width > margin + 3) && height.is_multiple_of(width - margin)
        })
    };
    let is_better = |without: usize| margin(all).is_none_or(|with| without < with);
    if rows.iter().all(|row| row.symbols.len() == width) && margin(unruled).is_some_and(is_better) {
        retain(rows, |row| !is_rule(row));
    }
}

/// Keeps some rows. The gap before a dropped row passes to the next.
fn retain(rows: &mut Vec<Row>, keep: impl Fn(&Row) -> bool) {
    let mut gap = false;
    rows.retain_mut(|row| {
        row.after_gap |= gap;
        let stays = keep(row);
        gap = !stays && row.after_gap;
        stays
    });
}

/// An editor may have trimmed the empty fields from the ends of a spreadsheet's rows.
fn pad_trimmed_rows(rows: &mut [Row]) {
    for block in rows.chunk_by_mut(|_, next| !next.after_gap) {
        let has_one_mark =
            |row: &Row| row.symbols.iter().filter(|&&symbol| symbol != BLANK).count() == 1;
        let width = block.iter().map(|row| row.symbols.len()).max().unwrap_or(0);
        let given: usize = block.iter().map(|row| row.symbols.len()).sum();
        // The second test keeps memory linear in the input.
        if block.iter().all(has_one_mark) && width * block.len() <= 3 * given {
            block.iter_mut().for_each(|row| row.symbols.resize(width, BLANK));
        }
    }
}

/// Removes what stands outside the squares: the blanks beyond a frame, and labels.
fn drop_margins(rows: &mut [Row]) {
    // Only the first row may still have its label, since `1 . . .` could have been a queen.
    for index in 1..rows.len() {
        let width = rows[index].symbols.len();
        if let ['1', rest @ ..] = &rows[index - 1].symbols[..]
            && (rest.len() == width || (rest.len() == width + 1 && rest.last() == Some(&'1')))
        {
            rows[index - 1].symbols = rest[..width].to_vec();
        } else if let ['1', rest @ ..] = &rows[index].symbols[..]
            && let width = rows[index - 1].symbols.len()
            && (rest.len() == width || (rest.len() == width + 1 && rest.last() == Some(&'1')))
        {
            rows[index].symbols = rest[..width].to_vec();
        }
    }
    for run in rows.chunk_by_mut(|a, b| a.symbols.len() == b.symbols.len()) {
        let width = run[0].symbols.len();
        let is_margin = |column: usize| {
            let mut codes = run.iter().map(|row| i64::from(u32::from(row.symbols[column])));
            let top = run[0].symbols[column];
            let first = codes.next().unwrap_or(0);
            let counts_by =
                |step: i64| codes.clone().zip(1..4).all(|(code, nth)| code == first + step * nth);
            let may_be_frame =
                top == BLANK || !(EMPTY.contains(top) || QUEENS.contains(&top) || top == '1');
            (may_be_frame && codes.clone().all(|code| code == first))
                || counts_by(1)
                || counts_by(-1)
        };
        let is_blank = |column: usize| run.iter().all(|row| row.symbols[column] == BLANK);
        let fits = |&(left, right): &(usize, usize)| {
            let margins = (0..left).chain(width.saturating_sub(right)..width);
            let side = width.saturating_sub(left + right);
            let is_square = run.len() == side && margins.clone().all(is_margin);
            side > 1
                && run.len() != width
                && (is_square || (run.len().is_multiple_of(side) && margins.clone().all(is_blank)))
        };
        if let Some((left, right)) = [(1, 1), (2, 1), (0, 1), (1, 0)].into_iter().find(fits) {
            for row in run {
                row.symbols = row.symbols[left..width - right].to_vec();
            }
        }
    }
}

fn add(rows: &[Row], boards: &mut Collector) -> Result<()> {
    let (size, line) = (rows.len(), rows[0].line);
    let squares =
        || Square::all(size).map(|square| (square, rows[square.row].symbols[square.column]));
    let mut counts = BTreeMap::new();
    squares().for_each(|(_, symbol)| *counts.entry(symbol).or_insert(0usize) += 1);

    let has_dots = counts.keys().any(|&symbol| EMPTY.contains(symbol));
    let queen = queen_symbol(&counts, rows)?;
    let is_queen = |symbol| symbol == queen || QUEENS.contains(&symbol);
    // `#` blocks a square, unless it only shades the dark ones.
    let shades = |dark| {
        squares().all(|(square, symbol)| {
            is_queen(symbol) || (symbol == BLOCK) == (square.is_dark() == dark)
        })
    };
    let has_blocks = queen != BLOCK
        && has_dots
        && counts.contains_key(&BLOCK)
        && (size < 4 || !(shades(true) || shades(false)));
    if has_blocks {
        boards.note("`#` was read as a blocked square");
    }
    let unsure = counts.keys().filter(|&&symbol| {
        !(is_queen(symbol) || EMPTY.contains(symbol) || has_blocks && symbol == BLOCK)
    });
    let unsure: Vec<_> = unsure.take(6).map(|symbol| format!("`{symbol}`")).collect();
    if !unsure.is_empty() {
        boards.note(format!("squares marked {} were read as empty", listed(unsure)));
    }

    let queens = squares().filter(|&(_, symbol)| is_queen(symbol)).map(|(square, _)| square);
    let blocked =
        squares().filter(|&(_, symbol)| has_blocks && symbol == BLOCK).map(|(square, _)| square);
    boards.add_plain(position(line, size, queens, blocked)?, line, Form::Grid { queen })
}

fn queen_symbol(counts: &BTreeMap<char, usize>, rows: &[Row]) -> Result<char> {
    if let Some(&queen) = QUEENS.iter().find(|queen| counts.contains_key(queen)) {
        return Ok(queen);
    }
    let once_a_row = |&symbol: &char| {
        rows.iter().all(|row| row.symbols.iter().filter(|&&other| other == symbol).count() == 1)
    };
    let commonest = counts.iter().max_by_key(|(_, count)| **count).map(|(&symbol, _)| symbol);
    let has_dots = counts.keys().any(|&symbol| EMPTY.contains(symbol));
    // A bullet is an empty square beside a queen, but a queen beside dots.
    let is_candidate = |&symbol: &char| match symbol {
        BLOCK => counts[&BLOCK] == rows.len() && once_a_row(&BLOCK),
        '•' => Some(symbol) != commonest,
        _ => !EMPTY.contains(symbol) && (has_dots || symbol == '1' || Some(symbol) != commonest),
    };
    let candidates: Vec<_> = counts.keys().copied().filter(is_candidate).collect();
    let likely: Vec<_> = candidates
        .iter()
        .copied()
        .filter(|symbol| counts[symbol] == rows.len() && once_a_row(symbol))
        .collect();
    match (&candidates[..], &likely[..]) {
        ([], _) => Ok(QUEENS[0]),
        ([only], _) | (_, [only]) => Ok(*only),
        _ => {
            let symbols = listed(candidates.iter().take(6).map(|symbol| format!("`{symbol}`")));
            Err(ReadError::at(
                rows[0].line,
                format!("cannot tell which of {symbols} is a queen; write it as Q"),
            ))
        }
    }
}
