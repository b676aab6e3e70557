//! Decides from the opening how each kind of line is to be read.
//!
//! Lines that differ only in their numbers have one *template*, and are read alike. So no line is
//! dropped because its values look wrong, and none gets a base of its own that would make it right.

use std::collections::{HashMap, HashSet};

use super::SMALLEST_BOARD;
use super::hints::Hints;
use super::numbers::{HOLE, HUGE};
use super::piece::{List, Piece, Shape};
use super::prose;
use super::square::Pair;
use super::text::fields;

#[derive(Default)]
pub struct Templates {
    /// By wording, for lists without brackets and for those with them.
    lists: [HashMap<String, ListTemplate>; 2],
    /// The wordings that give a board a square on each line.
    pub listings: HashSet<String>,
    /// The size of the first board that could be nothing else. Weak forms are measured against it.
    pub sure_size: Option<usize>,
    /// The length of the digit strings, if the boards are written so.
    pub digits: Option<usize>,
    /// Whether the boards are written a number on each line.
    pub is_vertical: bool,
    pub growth: Option<Growth>,
}

#[derive(Clone, Copy, Default)]
pub struct ListTemplate {
    /// `None` if no list shows it.
    pub base: Option<u32>,
    /// Whether the first entries only count the lines.
    pub is_numbered: bool,
    /// Whether its lists are the queens placed so far, so that even one number is a list.
    pub grows: bool,
}

/// What is known of lines that grow by a queen, such as `[0]`, `[0, 2]`, `[0, 3]`, `[0, 3, 1]`. No
/// one of them shows the size or the base.
#[derive(Clone, Copy)]
pub struct Growth {
    pub base: u32,
    pub size: usize,
    pub is_size_assumed: bool,
}

impl Templates {
    pub fn of(opening: &[Piece], hints: Hints) -> Self {
        let mut templates = Self::default();
        let stated = hints.size.or(opening
            .iter()
            .find_map(|piece| piece.size.filter(|size| size.is_binding))
            .map(|stated| stated.size));
        let mut groups: HashMap<(&str, bool), Vec<&Piece>> = HashMap::new();
        for piece in
            opening.iter().filter(|piece| matches!(piece.shape, Shape::List(_) | Shape::Squares(_)))
        {
            let is_bracketed = piece.list().is_some_and(|list| list.is_bracketed);
            groups.entry((&piece.wording, is_bracketed)).or_default().push(piece);
        }
        let mut growing = Vec::new();
        for ((wording, is_bracketed), pieces) in groups {
            let grows = hints.format.is_none() && grows(&pieces);
            let lists: Vec<_> = pieces
                .iter()
                .filter_map(|piece| piece.list())
                .map(|list| &list.values[..])
                .filter(|values| values.len() > 2)
                .collect();
            if grows || !lists.is_empty() {
                let is_numbered = hints.format.is_none() && !is_bracketed && are_numbered(&lists);
                let entries = lists.iter().map(|values| &values[usize::from(is_numbered)..]);
                let base = shown_base(entries.skip(usize::from(is_numbered)), stated);
                let template = ListTemplate { base, is_numbered, grows };
                templates.lists[usize::from(is_bracketed)].insert(wording.to_owned(), template);
            }
            if grows {
                growing.extend(pieces);
            }
        }
        templates.growth = Growth::of(&growing, stated, hints);

        for block in opening.chunk_by(|above, below| {
            above.square.is_some() && below.square.is_some() && above.wording == below.wording
        }) {
            if block.len() >= SMALLEST_BOARD && prose::only_locates(&block[0].wording) {
                templates.listings.insert(block[0].wording.clone());
                templates.sure_size.get_or_insert(block.len());
            }
        }
        templates.sure_size = opening.iter().find_map(sure_size).or(templates.sure_size);
        if templates.sure_size.is_none() {
            let is_bare = |piece: &Piece| piece.bare_number().is_some();
            let mut columns = opening.chunk_by(|above, below| is_bare(above) && is_bare(below));
            templates.is_vertical = columns.any(|column| {
                is_column(&column.iter().filter_map(Piece::lone_number).collect::<Vec<_>>())
            });
            let strings = opening
                .iter()
                .filter(|piece| prose::only_locates(&piece.wording))
                .filter_map(digit_string);
            templates.digits =
                strings.map(|values| values.len()).next().filter(|_| !templates.is_vertical);
        }
        templates
    }

    pub fn of_list(&self, wording: &str, list: &List) -> Option<ListTemplate> {
        self.lists[usize::from(list.is_bracketed)].get(wording).copied()
    }
}

fn sure_size(piece: &Piece) -> Option<usize> {
    let size = match &piece.shape {
        Shape::Board(found) => return Some(found.position.size()),
        Shape::List(list) => list.values.len(),
        Shape::Squares(squares) if piece.is_algebraic || prose::only_locates(&piece.wording) => {
            squares.len()
        }
        _ => 0,
    };
    (size >= SMALLEST_BOARD).then_some(size)
}

/// Whether numbers, each on a line of its own, are a list: most of them are columns of its board.
pub fn is_column(values: &[u32]) -> bool {
    let columns = values.iter().filter(|&&value| value as usize <= values.len() + 1).count();
    values.len() >= SMALLEST_BOARD && 2 * columns > values.len()
}

/// The digits of the number that ends a line, if there is one.
pub fn last_digits(piece: &Piece) -> Option<Vec<u32>> {
    // A small number before it is its numbering.
    piece.list().filter(|list| list.values.len() == 1 || list.values.first() < Some(&1_000))?;
    let field = fields(&piece.text).next_back()?.rsplit([':', '=']).next()?;
    field.chars().map(|digit| digit.to_digit(10)).collect()
}

/// The same, if they could be the columns of a board.
pub fn digit_string(piece: &Piece) -> Option<Vec<u32>> {
    const LONGEST: usize = 10;
    let digits =
        last_digits(piece).filter(|digits| (SMALLEST_BOARD..=LONGEST).contains(&digits.len()))?;
    digits.iter().all(|&digit| digit as usize <= digits.len()).then_some(digits)
}

/// Whether the first entries count the lines, and the others fit a board without them. A header that
/// counts the columns may come first.
fn are_numbered(lists: &[&[u32]]) -> bool {
    let lists = match lists {
        [header, rest @ ..] if counts_up(header) => rest,
        _ => lists,
    };
    let Some(size) = lists.first().map(|first| first.len() as u32 - 1) else { return false };
    let numbers: Vec<_> = lists.iter().map(|list| list[0]).collect();
    let entries = || lists.iter().flat_map(|list| &list[1..]);
    let fits = |base| entries().all(|entry| (base..base + size).contains(entry));
    numbers.len() > 1
        && counts_up(&numbers)
        && size as usize >= SMALLEST_BOARD
        && (fits(0) || (fits(1) && numbers[0] == 1))
}

pub fn counts_up(values: &[u32]) -> bool {
    values.first().is_some_and(|&first| {
        first <= 1 && values.iter().zip(first..).all(|(&value, wanted)| value == wanted)
    })
}

/// A 0 shows that lists count from 0, and an N that they count from 1. Where there are both, the
/// zeros may be padding for the rows without a queen. Otherwise the first list that shows it decides.
pub fn shown_base<'a>(
    lists: impl Iterator<Item = &'a [u32]> + Clone,
    size: Option<usize>,
) -> Option<u32> {
    // `fold` has no early exit, unlike `any`, and so it vectorises.
    let has =
        |list: &[u32], wanted: u32| list.iter().fold(false, |any, &value| any | (value == wanted));
    let has_size = |list: &[u32]| has(list, size.unwrap_or(0).max(list.len()) as u32);
    let is_padded =
        |list: &[u32]| list.iter().skip_while(|&&value| value != 0).all(|&value| value == 0);
    if lists.clone().any(has_size) && lists.clone().all(is_padded) {
        return Some(1);
    }
    lists.into_iter().find_map(|list| match (has(list, 0), has_size(list)) {
        (true, false) => Some(0),
        (false, true) => Some(1),
        _ => None,
    })
}

/// The numbers of a piece, and how many of them make a queen.
fn path(piece: &Piece) -> (&[u32], usize) {
    match &piece.shape {
        Shape::Squares(squares) => (squares.as_flattened(), 2),
        Shape::List(list) => (&list.values, 1),
        _ => (&[], 1),
    }
}

/// Whether most of some pieces are an earlier one with a queen more.
fn grows(pieces: &[&Piece]) -> bool {
    /// A search has lines of at least so many lengths. A series of boards has one or two.
    const LEAST_LENGTHS: usize = 3;
    let paths = || pieces.iter().map(|piece| path(piece)).filter(|(path, _)| !path.is_empty());
    let lengths: HashSet<_> = paths().map(|(path, _)| path.len()).collect();
    if lengths.len() < LEAST_LENGTHS {
        return false;
    }
    let (mut seen, mut children, mut orphans) = (HashSet::new(), 0, 0);
    for (path, step) in paths() {
        match &path[..path.len() - step] {
            [] => {}
            parent if seen.contains(parent) => children += 1,
            _ => orphans += 1,
        }
        seen.insert(path);
    }
    children >= 2 && children > 2 * orphans
}

impl Growth {
    fn of(pieces: &[&Piece], stated: Option<usize>, hints: Hints) -> Option<Self> {
        // A lone number may be a count that is worded as the steps are.
        let steps =
            || pieces.iter().filter(|piece| piece.lone_number().is_none()).map(|piece| path(piece));
        let values = || steps().flat_map(|(path, _)| path).filter(|&&value| value < HUGE);
        let base = hints.base_for(values().any(|&value| value == 0));
        let reach = (values().max()? + 1).saturating_sub(base) as usize;
        let most_queens = steps().map(|(path, step)| path.len() / step).max()?;
        let size = stated.unwrap_or(reach.max(most_queens));
        Some(Self { base, size, is_size_assumed: stated.is_none() })
    }
}

/// Whether some squares go through the rows or the columns in order, and none is far off that board.
pub fn spans_board(squares: &[Pair]) -> bool {
    let fits = |&value: &u32| value == HOLE || value as usize <= squares.len();
    let goes_along =
        |axis: usize| counts_up(&squares.iter().map(|pair| pair[axis]).collect::<Vec<_>>());
    squares.len() >= SMALLEST_BOARD
        && squares.as_flattened().iter().all(fits)
        && (goes_along(0) || goes_along(1))
}
