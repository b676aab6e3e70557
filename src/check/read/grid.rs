//! Reads a board that is drawn square by square.
//!
//! Each way to cut a line into cells is tried in turn. The first that gives N rows of N cells is
//! taken, and the symbols of the whole grid then show which cells are queens.

use super::found::{Form, Found, ReadError};
use super::text::{fields, split_digits, words};
use super::{Result, SMALLEST_BOARD};
use crate::board::Square;

const QUEENS: &str = "Qq♛♕👑👸";
const EMPTIES: &str = " .·∙•-_0Oo□▢⬜⬛░▒▓◻◼\u{fffd}";
const BLANK: Cell = Cell::Symbol(' ');
const BLOCK: Cell = Cell::Symbol('#');

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Cell {
    Symbol(char),
    /// Any number but 0.
    Number(u32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cut {
    Bars,
    Boxes,
    At(char),
    Spaces,
    Characters,
}

/// What stands to the left of each row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Margin {
    /// Numbers or letters that count the rows.
    Ruler,
    None,
    Bullet,
}

/// The lines from the one that may begin a grid onwards.
pub trait Ahead {
    fn text(&mut self, index: usize) -> Option<&str>;
}

pub struct Grid {
    rows: Vec<Vec<Cell>>,
    /// How many lines it takes, with those between its rows.
    pub lines: usize,
}

pub enum Finding {
    Grid(Grid),
    /// The first line is a row, and there are too few others like it.
    LeftOver,
    Nothing,
}

/// Looks for a grid that begins on the first line ahead. `allows` says which sizes under 4x4 count.
pub fn find(ahead: &mut impl Ahead, allows: impl Fn(usize) -> bool) -> Finding {
    const CUTS: [Cut; 8] = [
        Cut::Bars,
        Cut::At('|'),
        Cut::Boxes,
        Cut::At(','),
        Cut::At(';'),
        Cut::At('\t'),
        Cut::Spaces,
        Cut::Characters,
    ];
    let first = split_heading(ahead.text(0).unwrap_or_default()).1;
    if words(first)
        .any(|word| cell(word).is_none() && !word.chars().all(is_symbol) && word.len() > 1)
    {
        return Finding::Nothing;
    }
    let ends_in_digit = first.trim_end().ends_with(|c: char| c.is_ascii_digit());
    if let Some(grid) = checkered(ahead) {
        return Finding::Grid(grid);
    }
    let mut finding = Finding::Nothing;
    for margin in [Margin::Ruler, Margin::None, Margin::Bullet] {
        for cut in CUTS {
            let Some(grid) = gather(ahead, margin, cut) else { continue };
            let size = grid.rows[0].len();
            if grid.rows.len() < size {
                if grid.is_surely_drawn() {
                    finding = Finding::LeftOver;
                }
            } else if size < SMALLEST_BOARD && !(allows(size) && grid.is_small_board(ends_in_digit))
            {
                if grid.has_queen_symbol() {
                    finding = Finding::LeftOver;
                }
            } else if grid.begins_with_rule(ahead, margin, cut) {
                return Finding::Nothing;
            } else if !grid.is_unfinished_lists() {
                return Finding::Grid(grid);
            }
        }
    }
    finding
}

/// Parts a line into the heading that runs into it, such as `Enter N:` or `1.`, and the rest.
pub fn split_heading(text: &str) -> (&str, &str) {
    let (number, rest) = split_digits(text.trim_start());
    let is_numbered =
        !number.is_empty() && [". ", ") ", ": "].iter().any(|end| rest.starts_with(end));
    // NumPy ends every entry with a dot.
    let is_numpy = rest.starts_with('.')
        && rest[1..].trim_start().starts_with(char::is_numeric)
        && rest.matches('.').count() > 1;
    match text.rfind([':', '=']) {
        Some(at) if words(&text[..at]).any(|word| !word.chars().all(is_symbol)) => {
            text.split_at(at + 1)
        }
        _ if is_numbered && !is_numpy => text.split_at(text.len() - rest.len() + 1),
        _ => ("", text),
    }
}

/// The rows that are cut alike from the first line on, up to as many as the first has cells.
fn gather(ahead: &mut impl Ahead, margin: Margin, cut: Cut) -> Option<Grid> {
    /// Rules and blank lines may come between two rows.
    const MOST_BETWEEN: usize = 4;
    let (top_label, first) = row(ahead.text(0)?, margin, cut)?;
    let (size, has_blanks) = (first.len(), first.contains(&BLANK));
    let mut grid = Grid { rows: vec![first], lines: 1 };
    let mut index = 1;
    while grid.rows.len() < size && index <= grid.lines + MOST_BETWEEN {
        let Some(text) = ahead.text(index) else { break };
        index += 1;
        let is_row = |(next, cells): &(u32, Vec<Cell>)| {
            let is_counted =
                margin != Margin::Ruler || next.abs_diff(top_label) as usize == grid.rows.len();
            let is_blank_line = !has_blanks && cells.iter().all(|&cell| cell == BLANK);
            cells.len() == size && is_counted && !is_blank_line
        };
        if let Some((_, cells)) = row(text, margin, cut).filter(is_row) {
            grid.rows.push(cells);
            grid.lines = index;
        } else if text.contains(|c: char| c.is_alphanumeric() || QUEENS.contains(c)) {
            break;
        }
    }
    // A separator after every cell, the last included, adds an empty column.
    let has_empty_column = grid.rows.iter().all(|row| row[size - 1] == BLANK);
    if matches!(cut, Cut::At(',' | ';' | '\t')) && has_empty_column && grid.rows.len() + 1 == size {
        grid.rows.iter_mut().for_each(|row| row.truncate(size - 1));
    }
    Some(grid)
}

/// The label and the cells of a line, if it can be cut in this way.
fn row(text: &str, margin: Margin, cut: Cut) -> Option<(u32, Vec<Cell>)> {
    let text = without_figures(split_heading(text).1);
    let (label, text) = match margin {
        Margin::Ruler => split_label(text)?,
        Margin::None => (0, text),
        Margin::Bullet => (0, text.trim_start().strip_prefix(['-', '*', '•'])?),
    };
    let text = text.trim_matches(' ');
    let is_frame = |c: char| " \t|[](){}\"'".contains(c);
    let inside = || text.trim_end_matches([',', ';']).trim_matches(is_frame);
    let mut cells: Vec<Cell> = match cut {
        Cut::Bars if text.contains('|') => {
            let open = text.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
            open.unwrap_or(text).split('|').map(cell).collect::<Option<_>>()?
        }
        Cut::Boxes => {
            let boxes = text.strip_prefix('[')?.strip_suffix(']')?.split(']');
            boxes
                .map(|part| cell(part.trim_start().trim_start_matches('[')))
                .collect::<Option<_>>()?
        }
        Cut::At(mark) if text.contains(mark) => {
            let is_bracketed = text.starts_with(['[', '(', '{']);
            let text = if is_bracketed { inside() } else { text };
            text.split(mark).map(cell).collect::<Option<_>>()?
        }
        Cut::Spaces => inside().split_whitespace().map(cell).collect::<Option<_>>()?,
        Cut::Characters if !inside().contains([' ', '\t']) => {
            inside().chars().map(|c| cell(c.encode_utf8(&mut [0; 4]))).collect::<Option<_>>()?
        }
        _ => return None,
    };
    // Where every square has a symbol, a blank is only a separator before or after them all.
    let inner = cells.get(1..cells.len().saturating_sub(1)).unwrap_or_default();
    if inner.len() > 2 && !inner.contains(&BLANK) {
        cells.retain(|&cell| cell != BLANK);
    }
    // A row has ones, or a single numbered queen. With more numbers it is a list.
    let numbers = || cells.iter().filter(|cell| matches!(cell, Cell::Number(_)));
    let is_list = numbers().count() > 1 && numbers().any(|&cell| cell != Cell::Number(1));
    (!cells.is_empty() && !is_list).then_some((label, cells))
}

/// The number or the letter that a row begins with, and the rest, less the same label at its end.
fn split_label(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_start_matches([' ', '\t', '|']);
    let (label, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
    let number = match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => u32::from(*letter),
        _ => label.parse().ok()?,
    };
    let rest = rest.strip_prefix([',', ';', '\t']).unwrap_or(rest).trim_end_matches(' ');
    let has_digits = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let is_repeated = |row: &&str| row.ends_with([' ', '|']) && !has_digits(row);
    Some((number, rest.strip_suffix(label).filter(is_repeated).unwrap_or(rest)))
}

/// A row without the table of figures that may stand well to its right.
fn without_figures(text: &str) -> &str {
    match text.trim().split_once("    ") {
        Some((row, figures))
            if fields(row).count() >= SMALLEST_BOARD
                && !row.contains(char::is_numeric)
                && fields(figures).all(|field| field.starts_with(char::is_numeric)) =>
        {
            row
        }
        _ => text,
    }
}

fn is_symbol(character: char) -> bool {
    !character.is_alphanumeric() && !"|[](){},;=".contains(character)
        || "QqXxOo".contains(character)
}

fn cell(text: &str) -> Option<Cell> {
    let text = text.trim_matches([' ', '\t', '"', '\'']);
    // These are `_Q_`, our own `Q!`, and NumPy's `1.` and `1.0`.
    let text = if text.chars().nth(1).is_some() { text.trim_matches('_') } else { text };
    let (digits, rest) = split_digits(text);
    let mut characters = text.chars();
    match (characters.next(), characters.as_str()) {
        (None, _) => Some(BLANK),
        _ if !digits.is_empty() && matches!(rest, "" | "." | ".0") => match digits.parse().ok()? {
            0 if digits.len() == 1 => Some(Cell::Symbol('0')),
            number => (!digits.starts_with('0')).then_some(Cell::Number(number)),
        },
        (Some(queen), rest)
            if QUEENS.contains(queen) && (rest == "!" || rest.parse::<u32>().is_ok()) =>
        {
            Some(Cell::Symbol(queen))
        }
        _ if matches!(text, "T" | "True" | "true") => Some(Cell::Number(1)),
        _ if matches!(text, "F" | "False" | "false") => Some(Cell::Symbol('0')),
        (Some(symbol), "") if is_symbol(symbol) => Some(Cell::Symbol(symbol)),
        _ => None,
    }
}

/// A grid whose dark squares are dots, and whose light ones are spaces.
fn checkered(ahead: &mut impl Ahead) -> Option<Grid> {
    let size = ahead.text(0)?.chars().count().max(ahead.text(1)?.chars().count());
    let mut rows = Vec::new();
    let mut dark = None;
    for row in 0..size {
        let text =
            ahead.text(row).filter(|text| text.contains('.') && text.chars().count() <= size)?;
        let symbols = || text.chars().chain(std::iter::repeat(' ')).take(size);
        for (column, symbol) in
            symbols().enumerate().filter(|&(_, symbol)| !QUEENS.contains(symbol))
        {
            let parity = (row + column + usize::from(symbol == ' ')) % 2;
            if !matches!(symbol, '.' | ' ') || *dark.get_or_insert(parity) != parity {
                return None;
            }
        }
        rows.push(symbols().map(Cell::Symbol).collect());
    }
    (size >= SMALLEST_BOARD).then_some(Grid { rows, lines: size })
}

/// The number of labels in a line that only counts columns, as `a b c d` and `0 1 2 3` do.
pub fn ruler_length(text: &str) -> Option<usize> {
    let labels =
        || fields(text).flat_map(|field| field.split('|')).filter(|label| !label.is_empty());
    let index = |label: &str| match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a'))
        }
        _ => label.parse().ok(),
    };
    let first = index(labels().next()?).filter(|&first| first <= 1)?;
    labels()
        .zip(first..)
        .all(|(label, wanted)| index(label) == Some(wanted))
        .then(|| labels().count())
}

/// A grid that has only its queens, each under a label of the ruler on the first line.
pub fn under_ruler(ahead: &mut impl Ahead, size: usize) -> Option<Grid> {
    let marks = |text: &str| -> Vec<(usize, char)> {
        text.chars().enumerate().filter(|&(_, mark)| mark != ' ').collect()
    };
    let labels = Some(marks(ahead.text(0)?)).filter(|labels| labels.len() == size)?;
    let mut rows = vec![vec![BLANK; size]; size];
    for (index, row) in rows.iter_mut().enumerate() {
        let mut marks = marks(ahead.text(index + 1)?);
        marks.retain(|&(at, _)| at >= labels[0].0);
        let [(at, mark)] = marks[..] else { return None };
        row[labels.iter().position(|&(label_at, _)| label_at == at)?] = Cell::Symbol(mark);
    }
    Some(Grid { rows, lines: size + 1 })
}

/// The rows of a line that holds several, as `[".Q..", "...Q"]` and `[[0, 1, 0], [1, 0, 0]]` do.
pub fn rows_in(text: &str) -> Option<Vec<&str>> {
    let is_row =
        |text: &str, cut| row(text, Margin::None, cut).is_some_and(|(_, cells)| cells.len() > 2);
    // If only one row is spoilt, the others are left over from a grid, and are refused.
    let first_rows = fields(text)
        .take(SMALLEST_BOARD)
        .filter(|field| field.contains('Q') && is_row(field, Cut::Characters));
    if first_rows.count() + 1 >= SMALLEST_BOARD {
        return Some(fields(text).collect());
    }
    let begins_with_row = fields(text).next().is_some_and(|first| is_row(first, Cut::Characters));
    if begins_with_row && fields(text).nth(2).is_some() {
        let has_queen = |row: &str| !is_uniform(row.as_bytes()) || row.starts_with(['.', '0']);
        let are_rows =
            fields(text).all(|field| is_row(field, Cut::Characters)) && fields(text).any(has_queen);
        return are_rows.then(|| fields(text).collect());
    }
    let insides = || text.split(['[', '{']).filter_map(|part| Some(part.split_once([']', '}'])?.0));
    let groups = || insides().flat_map(|inside| inside.split(';'));
    let are_rows = groups().nth(2).is_some()
        && groups().all(|group| is_row(group, Cut::At(',')) || is_row(group, Cut::Spaces));
    are_rows.then(|| groups().collect())
}

fn is_uniform<T: PartialEq>(items: &[T]) -> bool {
    items.iter().all(|item| *item == items[0])
}

impl Cell {
    fn is_among(self, symbols: &str) -> bool {
        matches!(self, Self::Symbol(symbol) if symbols.contains(symbol))
    }
}

impl Grid {
    pub fn size(&self) -> usize {
        self.rows.len()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.iter().flatten().copied()
    }

    fn has_queen_symbol(&self) -> bool {
        self.cells().any(|cell| cell.is_among(QUEENS))
    }

    /// Whether a grid under 4x4 is more than a number or two, or a name such as `Q1`.
    fn is_small_board(&self, ends_in_digit: bool) -> bool {
        match self.size() {
            1 => self.has_queen_symbol() && !ends_in_digit,
            _ => self.has_queen_symbol() || !self.may_be_lists(),
        }
    }

    fn may_be_lists(&self) -> bool {
        self.cells().any(|cell| matches!(cell, Cell::Number(2..)))
    }

    /// Whether these few rows are part of a grid, and neither an ornament nor lists.
    fn is_surely_drawn(&self) -> bool {
        let mixed: Vec<_> = self.rows.iter().filter(|row| !is_uniform(row)).collect();
        let is_ornament = mixed.is_empty()
            || self
                .cells()
                .all(|cell| cell.is_among(" +-_~") || matches!(cell, Cell::Symbol('─'..='╿')));

        let are_several =
            self.rows[0].len() >= SMALLEST_BOARD && !is_uniform(&mixed) && !self.may_be_lists();
        !is_ornament && (self.has_queen_symbol() || are_several)
    }

    /// Whether the first row is really a rule, such as `----`, above a whole grid.
    fn begins_with_rule(&self, ahead: &mut impl Ahead, margin: Margin, cut: Cut) -> bool {
        let is_full =
            |(_, cells): (u32, Vec<Cell>)| cells.len() == self.size() && !is_uniform(&cells);
        self.rows[0].iter().all(|cell| cell.is_among(" -*#_~+") && *cell == self.rows[0][0])
            && (1..=self.size()).all(|index| {
                ahead.text(index).and_then(|text| row(text, margin, cut)).is_some_and(is_full)
            })
    }

    /// Whether the rows go as `1 . . .` and `2 . . .` do, which are boards of one queen each.
    fn is_unfinished_lists(&self) -> bool {
        let is_numbered = |cell: &Cell| matches!(cell, Cell::Number(2..));
        self.rows.iter().filter(|row| is_numbered(&row[0])).count() > 1
    }

    pub fn board(&self, line: usize) -> Result<Found> {
        let size = self.size();
        let queen = self.queen_symbol().ok_or_else(|| {
            ReadError::at(line, "it is not clear which symbol of this grid is the queen; use Q")
        })?;
        let at = |square: Square| self.rows[square.row][square.column];
        let is_queen = |cell: Cell| match queen {
            Cell::Number(_) => {
                matches!(cell, Cell::Number(_))
                    || (cell.is_among("0") && self.rows[0].contains(&BLANK))
            }
            _ => cell == queen || cell.is_among(QUEENS),
        };
        let symbol = if let Cell::Symbol(symbol) = queen { symbol } else { '1' };
        let queens = Square::all(size).filter(|&square| is_queen(at(square)));
        let found = Found::new(line, Form::Grid { queen: symbol }, size, queens)?;

        // `#` is a block, unless it fills all the empty squares, or all those of one colour.
        let empties = || Square::all(size).filter(|&square| !is_queen(at(square)));
        let shades = |is_dark| {
            empties().all(|square| (at(square) == BLOCK) == (square.is_dark() == is_dark))
        };
        if empties().all(|square| at(square) == BLOCK) || shades(true) || shades(false) {
            return Ok(found);
        }
        found.with_blocked(empties().filter(|&square| at(square) == BLOCK))
    }

    /// `Q` or the like if there is one, or else the one symbol that is no dot, dash or zero.
    fn queen_symbol(&self) -> Option<Cell> {
        if let Some(queen) = self.cells().find(|cell| cell.is_among(QUEENS)) {
            return Some(queen);
        }
        let mut marks: Vec<_> = self.cells().filter(|cell| !cell.is_among(EMPTIES)).collect();
        let count = marks.len();
        marks.sort_unstable();
        marks.dedup();
        let numbers = || self.cells().filter(|cell| matches!(cell, Cell::Number(_)));
        let is_once_a_row = |mark: Cell| {
            self.rows.iter().all(|row| row.iter().filter(|&&cell| cell == mark).count() == 1)
        };
        let no_queen = Some(Cell::Symbol('Q'));
        match marks[..] {
            // Queens all have the same number, or each its own.
            [.., last @ Cell::Number(_)] => {
                let different = marks.iter().filter(|mark| matches!(mark, Cell::Number(_))).count();
                (different == 1 || different == numbers().count()).then_some(last)
            }
            [] => self.cells().find(|&cell| cell != BLANK && is_once_a_row(cell)).or(no_queen),
            [BLOCK] if !is_once_a_row(BLOCK) => no_queen,
            [_] if count == self.size().pow(2) => no_queen,
            [only] => Some(only),
            _ => marks.into_iter().find(|&mark| is_once_a_row(mark)),
        }
    }
}
