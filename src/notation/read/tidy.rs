//! Settles what each piece is by its neighbours: rows of a matrix, labels, counts and digit strings.

use super::piece::{HOLE, Kind, List, Piece, Style, counts_up, is_permutation};
use super::words::digit_values;
use super::{Collector, cells};

pub fn tidy(mut pieces: Vec<Piece>, boards: &mut Collector) -> Vec<Piece> {
    drop_index_columns(&mut pieces, boards);
    let mut pieces = find_matrices(pieces);
    drop_headers(&mut pieces);
    let mut pieces = join_columns(pieces);
    resolve_lone_numbers(&mut pieces, boards);
    pieces
}

fn digit_cell(value: u32) -> char {
    match value {
        HOLE => '.',
        0 => '0',
        _ => '1',
    }
}

fn is_binary(values: &[u32]) -> bool {
    values.iter().all(|&value| value <= 1 || value == HOLE)
}

/// Removes the first number of lists where it only counts them: `1 2 4 1 3`, `2 3 1 4 2`.
fn drop_index_columns(pieces: &mut [Piece], boards: &mut Collector) {
    let follows = |a: &Piece, b: &Piece| match (a.values(), b.values()) {
        (Some(a), Some(b)) => a.len() == b.len() && a[0].abs_diff(b[0]) == 1,
        _ => false,
    };
    let mut before: Option<&mut Piece> = None;
    for run in pieces.chunk_by_mut(follows) {
        if run.len() == 1 {
            before = run.first_mut();
            continue;
        }
        let lists = || run.iter().filter_map(Piece::values);
        let firsts: Vec<_> = lists().map(|list| list[0]).collect();
        if !firsts.is_sorted() && !firsts.iter().rev().is_sorted() {
            continue;
        }
        let most =
            |test: fn(&[u32]) -> bool| 2 * lists().filter(|list| test(list)).count() > run.len();
        let labels_a_matrix =
            lists().all(|list| is_binary(&list[1..]) && list.len() == run.len() + 1);
        let numbers_lists =
            counts_up(&firsts) && most(|list| is_permutation(&list[1..])) && !most(is_permutation);
        let width = lists().map(|list| list.len() - 1).next();
        // A table with an index has its columns' numbers for a header.
        if let Some(header) = before.take().filter(|_| numbers_lists)
            && let Some(names) =
                header.values().filter(|names| counts_up(names) && Some(names.len()) == width)
        {
            header.kind = Kind::Size(names.len());
        }
        if numbers_lists {
            boards.note(format!(
                "from line {}, the first number of each line was read as numbering",
                run[0].line
            ));
        }
        for piece in run.iter_mut().filter(|_| labels_a_matrix || numbers_lists) {
            if let Kind::Numbers(list) = &mut piece.kind {
                list.values.remove(0);
            }
        }
    }
}

/// The numbers of a piece that could be a row of a matrix: 0s and 1s, or 0s and a queen's number.
fn as_matrix_row(piece: &Piece) -> Option<Vec<char>> {
    let is_row = |values: &[u32]| {
        is_binary(values)
            || (values.len() > 3 && values.iter().filter(|&&value| value != 0).nth(1).is_none())
    };
    match &piece.kind {
        Kind::Numbers(list) if is_row(&list.values) => {
            Some(list.values.iter().copied().map(digit_cell).collect())
        }
        Kind::Digits(digits) if digits.len() > 1 && is_binary(&digit_values(digits)) => {
            Some(digits.chars().collect())
        }
        _ => None,
    }
}

/// Beside drawn rows, `2 . . . .` is an empty row with its label, and `0 0 0 0` one without.
fn as_empty_row(pieces: &[Piece], index: usize) -> Option<Vec<char>> {
    let values = pieces[index].values()?;
    let empty =
        values.get(values.len() / 2).copied().filter(|&value| value == HOLE || value == 0)?;
    let width = values.iter().filter(|&&value| value == empty).count();
    let drawn = [index.wrapping_sub(1), index + 1].into_iter().find_map(|other| {
        match &pieces.get(other)?.kind {
            Kind::Cells(row) if row.len() == width && !pieces[index.max(other)].after_gap => {
                Some(row)
            }
            _ => None,
        }
    })?;
    let mut symbols = ['0', '.', '_', '-'].into_iter().skip(usize::from(empty == HOLE));
    let symbol = symbols.find(|symbol| drawn.contains(symbol)).unwrap_or(digit_cell(empty));
    (width + 2 >= values.len()).then(|| vec![symbol; width])
}

/// Turns numbers into the cells of a grid wherever they make one.
fn find_matrices(mut pieces: Vec<Piece>) -> Vec<Piece> {
    for index in (0..pieces.len()).chain((0..pieces.len()).rev()) {
        if let Some(row) = as_empty_row(&pieces, index) {
            pieces[index].kind = Kind::Cells(row);
        }
    }

    let widths: Vec<_> =
        pieces.iter().map(|piece| as_matrix_row(piece).map(|row| row.len())).collect();
    let mut tidied = Vec::with_capacity(pieces.len());
    let (mut start, mut pieces) = (0, pieces.into_iter());
    for run in widths.chunk_by(|a, b| a.is_some() && b.is_some()) {
        start += run.len();
        // A few such lines among other lists are just wrong answers.
        let is_among_lists = (start < widths.len() || start > run.len())
            && run[0].is_some_and(|width| run.len() + 1 < width);
        let is_matrix = run.len() > 1 && !is_among_lists;
        for piece in pieces.by_ref().take(run.len()) {
            let rows = match as_matrix_row(&piece) {
                Some(row) if is_matrix => vec![row],
                row => folded(&piece.kind, row),
            };
            match rows.is_empty() {
                true => tidied.push(piece),
                false => tidied.extend(rows.into_iter().enumerate().map(|(index, row)| Piece {
                    kind: Kind::Cells(row),
                    line: piece.line,
                    after_gap: piece.after_gap && index == 0,
                })),
            }
        }
    }
    tidied
}

/// The rows of a whole matrix that came as one piece.
fn folded(kind: &Kind, row: Option<Vec<char>>) -> Vec<Vec<char>> {
    match (kind, row) {
        (Kind::Pairs { pairs, style: Style::OUR_OWN }, _)
            if pairs.len() == 2 && is_binary(pairs.as_flattened()) =>
        {
            pairs.iter().map(|pair| pair.map(digit_cell).to_vec()).collect()
        }
        (_, Some(row)) => cells::fold(&row, |symbol| symbol == '1'),
        (Kind::Cells(row), _) => cells::fold(row, |symbol| cells::QUEENS.contains(&symbol)),
        _ => Vec::new(),
    }
}

/// Removes the names of columns above or below a grid, and above a table of lists.
fn drop_headers(pieces: &mut Vec<Piece>) {
    let is_header = |index: usize| {
        let (width, heads_lists) = match &pieces[index].kind {
            Kind::Numbers(list) if counts_up(&list.values) => (list.values.len(), false),
            Kind::Digits(digits) if counts_up(&digit_values(digits)) => (digits.len(), false),
            Kind::Pairs { pairs, .. } if counts_up(pairs.as_flattened()) => {
                (2 * pairs.len(), false)
            }
            Kind::Cells(row) => {
                let letters: Vec<_> =
                    row.iter().filter(|&&symbol| symbol != cells::BLANK).collect();
                let is_alphabet = letters
                    .iter()
                    .zip('a'..)
                    .all(|(letter, next)| letter.to_ascii_lowercase() == next);
                return letters.len() > 1 && is_alphabet;
            }
            // `q1,q2,q3,q4`
            Kind::Algebraic(names) if names.iter().all(|name| name[0] == names[0][0]) => {
                (names.len(), true)
            }
            _ => return false,
        };
        [index.wrapping_sub(1), index + 1].into_iter().any(|other| {
            match pieces.get(other).map(|piece| &piece.kind) {
                Some(Kind::Cells(row)) => {
                    let touches = other > index || !pieces[index].after_gap;
                    touches && !heads_lists && (width..=width + 3).contains(&row.len())
                }
                Some(Kind::Numbers(list)) => {
                    heads_lists && other > index && list.values.len() == width
                }
                _ => false,
            }
        })
    };
    let headers: Vec<_> = (0..pieces.len()).map(is_header).collect();
    let mut headers = headers.into_iter();
    let mut gap = false;
    pieces.retain_mut(|piece| {
        let is_header = headers.next() == Some(true);
        piece.after_gap |= std::mem::replace(&mut gap, is_header);
        !is_header
    });
}

/// Joins a board that has one number, or one square, on each line.
fn join_columns(mut pieces: Vec<Piece>) -> Vec<Piece> {
    let belong_together = |a: &Piece, b: &Piece| match (&a.kind, &b.kind) {
        (Kind::Digits(_), Kind::Digits(_)) => !b.after_gap,
        (Kind::Pairs { .. }, Kind::Pairs { .. }) => true,
        _ => false,
    };
    let mut joined = Vec::new();
    for run in pieces.chunk_by_mut(belong_together) {
        let fits = |piece: &Piece| match &piece.kind {
            Kind::Digits(digits) => {
                digits.parse().ok().filter(|&value: &u32| value as usize <= run.len())
            }
            _ => None,
        };
        let kind = match (run.len(), &run[0].kind) {
            (4.., Kind::Digits(_)) => run.iter().map(fits).collect::<Option<_>>().map(|values| {
                Kind::Numbers(List { values, style: Style { bracket: 0, separator: b'\n' } })
            }),
            (2.., &Kind::Pairs { style, .. }) => {
                let parts = run.iter().filter_map(|piece| {
                    if let Kind::Pairs { pairs, .. } = &piece.kind { Some(pairs) } else { None }
                });
                let pairs: Vec<_> = parts.flatten().copied().collect();
                // Blank lines part every square from the next, or fall inside one whole board.
                let is_one_board = pairs.len() == run.len()
                    || is_permutation(&pairs.iter().map(|pair| pair[0]).collect::<Vec<_>>());
                (pairs.len() > 2 && is_one_board).then_some(Kind::Pairs { pairs, style })
            }
            _ => None,
        };
        joined.extend((0..run.len()).map(|index| index == 0 || kind.is_none()));
        if let Some(kind) = kind {
            run[0].kind = kind;
        }
    }
    pieces.into_iter().zip(joined).filter_map(|(piece, stays)| stays.then_some(piece)).collect()
}

/// A number on its own is a digit string, unless it makes more sense as a count or a size.
fn resolve_lone_numbers(pieces: &mut [Piece], boards: &mut Collector) {
    let is_short = |piece: &Piece| matches!(&piece.kind, Kind::Digits(digits) if digits.len() < 4);
    let is_decoration = |piece: &Piece| matches!(&piece.kind, Kind::Size(_)) || is_short(piece);
    let substantial = pieces.iter().filter(|piece| !is_decoration(piece)).count();
    let has_other_forms =
        pieces.iter().any(|piece| !matches!(piece.kind, Kind::Digits(_) | Kind::Size(_)));
    for piece in pieces {
        let Kind::Digits(digits) = &piece.kind else { continue };
        let values = digit_values(digits);
        let is_count = (digits.len() < 4 && substantial > 0)
            || (substantial > 1 && digits.parse() == Ok(substantial - 1))
            || (has_other_forms && values.iter().any(|&value| value as usize > values.len()));
        if is_count {
            boards.note(format!(
                "line {}: {} was read as a count, not a board",
                piece.line,
                crate::text::excerpt(digits)
            ));
        } else {
            piece.kind = Kind::Numbers(List { values, style: Style::default() });
        }
    }
}
