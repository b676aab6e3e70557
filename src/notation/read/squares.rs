//! Gathers squares, in pairs or in algebraic, and finds where one board ends and the next begins.

use std::collections::HashSet;
use std::rc::Rc;

use super::board_lines::label_words;
use super::pair::Pair;
use super::piece::{Gap, HOLE, ONE_SHORT, Piece, SMALLEST_BOARD, Shape, Spelling};
use super::prose;
use super::scan::Pieces;
use super::text::TextLine;
use crate::board::Axis;

/// So many lines of words may stand between two squares of one board.
const MOST_TITLES: usize = 2;

pub struct Squares {
    pub squares: Vec<[u32; 2]>,
    pub spelling: Spelling,
    /// The last line, if each line has one square.
    pub last_entry: Option<Rc<TextLine>>,
    /// The sentences below the board that only name one of its squares again.
    pub closing_remarks: Vec<Rc<TextLine>>,
}

/// The squares of `first`, and of the pieces after it that belong to the same board.
pub fn take(first: Piece, pieces: &mut Pieces) -> Squares {
    let mut gathered = Gathered::new(first);
    while let Some(next) = Sequel::ahead(pieces, gathered.board.spelling) {
        let taken = next.remarks + 1;
        if gathered.is_closed_by(&next) {
            gathered.board.closing_remarks.push(Rc::clone(&next.piece.line));
        } else if gathered.goes_on_with(&next) {
            gathered.add(next);
        } else {
            break;
        }
        pieces.by_ref().take(taken).for_each(drop);
    }
    gathered.board
}

/// The next piece that has squares, which may or may not belong to the board so far.
struct Sequel<'a> {
    squares: &'a [[u32; 2]],
    piece: &'a Piece,
    /// How many lines of words come before it.
    remarks: usize,
    /// The gaps down to the next few pieces, for those that have squares too.
    gaps_below: [Option<Gap>; ONE_SHORT],
}

impl<'a> Sequel<'a> {
    /// `None` unless squares come next that are spelt much like the board so far.
    fn ahead(pieces: &'a mut Pieces, spelling: Spelling) -> Option<Self> {
        let is_remark = |piece: &&Piece| piece.is_prose() && !prose::is_heading(&piece.line.text);
        let remarks = pieces.ahead(MOST_TITLES).take_while(is_remark).count();
        let gaps_below = std::array::from_fn(|nth| {
            let below = pieces.peek(remarks + 1 + nth)?;
            below.shape.squares().map(|_| below.gap)
        });
        let piece = pieces.peek(remarks).filter(|next| next.gap != Gap::Hard)?;
        let (own, squares) = piece.shape.squares()?;
        let is_alike = (own == Spelling::Algebraic) == (spelling == Spelling::Algebraic);
        is_alike.then_some(Self { squares, piece, remarks, gaps_below })
    }
}

/// The board so far.
struct Gathered {
    board: Squares,
    /// Where each line has one square, the second shows whether they follow with a gap or without.
    usual_gap: Option<Gap>,
    /// The line before `board.last_entry`.
    entry_before: Option<Rc<TextLine>>,
    /// The lines of the first `noted` squares. They are only filled in when they are needed.
    filled: HashSet<(Axis, u32)>,
    noted: usize,
}

impl Gathered {
    fn new(first: Piece) -> Self {
        let (spelling, squares) = match first.shape {
            Shape::Squares(spelling, squares) => (spelling, squares),
            other => (Spelling::Numbers, other.pairs().unwrap_or_default().to_vec()),
        };
        let last_entry = (squares.len() == 1).then_some(first.line);
        let board = Squares { squares, spelling, last_entry, closing_remarks: Vec::new() };
        Self { board, usual_gap: None, entry_before: None, filled: HashSet::new(), noted: 0 }
    }

    fn add(&mut self, next: Sequel) {
        self.board.squares.extend(next.squares);
        if let Some(line) = &mut self.board.last_entry {
            self.entry_before = Some(std::mem::replace(line, Rc::clone(&next.piece.line)));
        }
    }

    /// The lines that the board may be filled along. Algebraic goes by files as often as by ranks.
    fn axes(&self) -> &'static [Axis] {
        if self.board.spelling == Spelling::Algebraic { &Axis::BOTH } else { &[Axis::Rows] }
    }

    /// Whether two squares are so many lines apart.
    fn are_apart(&self, lines: u32, one: [u32; 2], other: [u32; 2]) -> bool {
        let (one, other) = (Pair::from(one), Pair::from(other));
        self.axes().iter().any(|&axis| one.line(axis).abs_diff(other.line(axis)) == lines)
    }

    /// Whether the next line is like `First queen at (0, 1)`. A program prints all its queens with
    /// one statement, so a line in other words that repeats a square is no second queen there.
    fn is_closed_by(&self, next: &Sequel) -> bool {
        let (Some(before), Some(last), [square]) =
            (&self.entry_before, &self.board.last_entry, next.squares)
        else {
            return false;
        };
        // In `Solution 2: (0, 1)` the words are a heading, and the rest of that board follows.
        let may_begin_board = next.gaps_below == [self.usual_gap; ONE_SHORT];
        if may_begin_board || self.board.squares.len() < SMALLEST_BOARD {
            return false;
        }
        let own = label_words(&next.piece.line.text);
        if own.is_empty() {
            return false;
        }
        let [before, last] = [before, last].map(|line| label_words(&line.text));
        before == last && own != last && self.board.squares.contains(square)
    }

    fn goes_on_with(&mut self, next: &Sequel) -> bool {
        let (squares, gap) = (&self.board.squares, next.piece.gap);
        let (first, last, new) = (squares[0], squares[squares.len() - 1], next.squares[0]);
        let is_one_a_line = self.board.last_entry.is_some() && next.squares.len() == 1;
        let begins_again = gap != Gap::None && self.are_apart(0, first, new);
        if is_one_a_line && !begins_again {
            self.usual_gap.get_or_insert(gap);
        }
        if is_one_a_line && self.usual_gap == Some(gap) {
            // A square that has no others after it is a queen too many, and no board by itself.
            let has_sequel = next.gaps_below[0] == Some(gap);
            return !(has_sequel && starts_over(squares, new));
        }
        // Past a blank line, a board has to go straight on from its last row.
        let goes_straight_on = gap == Gap::None || self.are_apart(1, last, new);
        next.remarks == 0
            && goes_straight_on
            && !self.is_told_again(next)
            && self.lacks_lines_of(next)
    }

    /// Below `(1, 2) (2, 4) (3, 1) (4, 3)`, the same board may follow in words, counted from 0.
    fn is_told_again(&self, next: &Sequel) -> bool {
        let Squares { squares, spelling, last_entry, .. } = &self.board;
        let is_line_from_one =
            last_entry.is_none() && *spelling == Spelling::Numbers && matches!(squares[0], [1, _]);
        is_line_from_one
            && matches!(next.squares, [[0, _]])
            && next.gaps_below[0] == Some(Gap::None)
    }

    fn lacks_lines_of(&mut self, next: &Sequel) -> bool {
        let axes = self.axes();
        let lines_of = |&square: &[u32; 2]| {
            axes.iter().map(move |&axis| (axis, Pair::from(square).line(axis)))
        };
        self.filled.extend(self.board.squares[self.noted..].iter().flat_map(lines_of));
        self.noted = self.board.squares.len();
        next.squares.iter().flat_map(lines_of).all(|line| !self.filled.contains(&line))
    }
}

/// Cuts squares that have nothing between them into boards, if their rows count up and start over.
pub fn boards(squares: Vec<[u32; 2]>) -> Vec<Vec<[u32; 2]>> {
    let size = rows_in_turn(&squares);
    let has_several = size < squares.len()
        && squares.len().is_multiple_of(size)
        && starts_over(&squares[..size], squares[size]);
    if has_several { squares.chunks(size).map(<[_]>::to_vec).collect() } else { vec![squares] }
}

/// How many of the first squares are in rows that count up.
fn rows_in_turn(squares: &[[u32; 2]]) -> usize {
    debug_assert!(!squares.is_empty());
    let is_next_row =
        |&&[[above, _], [below, _]]: &&[[u32; 2]; 2]| above.checked_add(1) == Some(below);
    1 + squares.array_windows().take_while(is_next_row).count()
}

/// Whether pairs are more like sizes and their counts, as `7 40` and `8 92` are, than like squares:
/// the first numbers count up, and the last of the others is the largest and far off such a board.
pub fn are_counts(pairs: &[[u32; 2]]) -> bool {
    const TIMES_AS_FAR: u32 = 4;
    let [.., [_, before], [size, count]] = *pairs else { return false };
    pairs.len() >= SMALLEST_BOARD
        && rows_in_turn(pairs) == pairs.len()
        && count > size.saturating_mul(TIMES_AS_FAR)
        && count >= before.saturating_mul(2)
        && pairs.iter().all(|&[_, other]| other <= count)
}

/// Whether a square begins the next board: those so far go through all their rows, or columns, in
/// order or in reverse, and it is back at the first.
fn starts_over(squares: &[[u32; 2]], next: [u32; 2]) -> bool {
    let goes_round = |axis: Axis| {
        let line = |square: [u32; 2]| Pair::from(square).line(axis);
        let (first, last) = (line(squares[0]), line(squares[squares.len() - 1]));
        let lowest = first.min(last);
        let end = lowest as usize + squares.len();
        let is_in_turn = |(&square, nth): (&[u32; 2], u32)| {
            let along = Pair::from(square).along(axis);
            let is_on_board = along as usize <= end || along == HOLE;
            line(square) == nth && is_on_board
        };
        let is_back_at_first = lowest <= 1 && line(next) == first;
        is_back_at_first
            && (squares.iter().zip(lowest..).all(is_in_turn)
                || squares.iter().rev().zip(lowest..).all(is_in_turn))
    };
    squares.len() >= SMALLEST_BOARD && Axis::BOTH.into_iter().any(goes_round)
}
