//! What a line, or the inside of a pair of brackets, looks like on its own.

/// Stands in a list for a row without a queen.
pub const HOLE: u32 = u32::MAX;

#[derive(Debug)]
pub struct Piece {
    pub kind: Kind,
    pub line: usize,
    /// Whether a blank line, a title or a closing bracket sets it apart from the piece before.
    pub after_gap: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Kind {
    /// `N = 8`
    Size(usize),
    Numbers(List),
    /// A number on its own: `15863724`, `0100`, or perhaps just a count.
    Digits(String),
    Pairs {
        pairs: Vec<[u32; 2]>,
        style: Style,
    },
    /// The file, from 0, and the rank of each square.
    Algebraic(Vec<[u32; 2]>),
    Fen(String),
    /// A symbol for each square of a drawn row.
    Cells(Vec<char>),
}

#[derive(Debug, PartialEq, Eq)]
pub struct List {
    pub values: Vec<u32>,
    pub style: Style,
}

/// The punctuation of a list. Lists of one style are taken to come from one program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    pub bracket: u8,
    pub separator: u8,
}

impl Style {
    /// Of pairs where a label gives the row, as in `Row 3: 1`.
    pub const LABELLED: Self = Self { bracket: 0, separator: b'=' };
    /// Of the `list` format.
    pub const OUR_OWN: Self = Self { bracket: 0, separator: b' ' };
}

impl Piece {
    pub fn values(&self) -> Option<&[u32]> {
        match &self.kind {
            Kind::Numbers(list) => Some(&list.values),
            _ => None,
        }
    }
}

/// Whether the values are 0 to N-1, or 1 to N, in some order.
pub fn is_permutation(values: &[u32]) -> bool {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    counts_up(&sorted)
}

/// Whether the values count up by one from 0 or 1, as the labels of rows or columns do.
pub fn counts_up(values: &[u32]) -> bool {
    values
        .first()
        .is_some_and(|&first| first <= 1 && values.iter().zip(first..).all(|(&a, b)| a == b))
}
