//! Makes boards of squares: those of one line, and *listings*, which have a square on each line.

use super::{Boards, WEAK};
use crate::board::Limit;
use crate::check::read::found::ReadError;
use crate::check::read::numbers::is_slip;
use crate::check::read::piece::{Piece, Shape};
use crate::check::read::square::Pair;
use crate::check::read::templates::spans_board;
use crate::check::read::text::words;
use crate::check::read::{Result, SMALLEST_BOARD, placing, prose};

impl Boards {
    /// Reads the lines of one template that have a square each.
    pub(super) fn read_listing(&mut self, first: &Piece) -> Result<()> {
        let (listing, squares, last_line) = self.take_listing(first);
        let boards_before = self.ready.len();
        for board in squares.chunks(period(&squares)) {
            self.read_squares(&listing, board)?;
        }
        if self.ready.len() == boards_before {
            self.figures_above = Some((last_line, listing.wording));
            return Ok(());
        }

        // A line that has gone wrong at either end would leave a smaller board, which may be right.
        let above = self.figures_above.take().filter(|(line, _)| line + 1 == first.line);
        let below =
            self.pieces.peek(0).filter(|next| next.line == last_line + 1 && has_figures(next));
        let below = below.map(|next| (next.line, next.wording.clone()));
        let real_words =
            |wording: &str| words(wording).filter(|word| !is_slip(word)).collect::<String>();
        for (line, wording) in above.into_iter().chain(below) {
            let (own, listed) = (real_words(&wording), real_words(&listing.wording));
            if own == listed || (!own.is_empty() && listed.starts_with(&own)) {
                let cause = "this is worded as the squares beside it are, but is not one of them";
                return Err(ReadError::at(line, cause));
            }
        }
        Ok(())
    }

    /// Takes the lines that are like the first. Gives a piece that stands for them all, their
    /// squares, and the number of the last line.
    fn take_listing(&mut self, first: &Piece) -> (Piece, Vec<Pair>, usize) {
        let Piece { line, numbers, is_algebraic, .. } = *first;
        let (text, wording) = (first.text.clone(), stem(first).to_owned());
        let mut listing = Piece { line, text, wording, numbers, is_algebraic, ..Piece::default() };
        let mut squares = Vec::from_iter(first.square.filter(|_| !is_switched_off(first)));
        let mut last_line = line;
        loop {
            let blanks = self.blanks_ahead();
            let Some(next) = self.pieces.peek(blanks) else { break };
            let Some(square) = next.square.filter(|_| next.is_algebraic == is_algebraic) else {
                break;
            };
            // A blank line parts two boards if a row comes again below it.
            let mut above = squares.iter().take(Limit::STEPPING.most);
            if blanks > 0 && above.any(|[row, _]| *row == square[0]) {
                break;
            }
            // A heading may have run into the first line.
            let heading = listing.wording.strip_suffix(stem(next)).filter(|_| last_line == line);
            if heading.is_some_and(|heading| words(heading).any(|word| !is_slip(word))) {
                (listing.wording, listing.numbers) = (stem(next).to_owned(), next.numbers);
            }
            if listing.wording != stem(next) || listing.numbers != next.numbers {
                break;
            }
            squares.extend((!is_switched_off(next)).then_some(square));
            last_line = next.line;
            self.pieces.nth(blanks);
        }
        (listing, squares, last_line)
    }

    pub(super) fn read_squares(&mut self, piece: &Piece, squares: &[Pair]) -> Result<()> {
        let (is_sure, sure_size) = (self.are_sure(piece, squares), self.templates.sure_size);
        let is_lookalike =
            || sure_size.is_none_or(|size| size == squares.len()) && spans_board(squares);
        if !is_sure && piece.has_words() && !is_lookalike() {
            self.refuse_spoilt(piece)?;
            self.pass_over(piece);
            return Ok(());
        }
        let mut setting = self.setting(piece.line);
        if let Some(growth) = self.templates.growth.filter(|growth| squares.len() < growth.size) {
            setting.base = Some(growth.base);
        }
        setting.hints.by_column |= self.is_column_first && !piece.has_words();
        let is_worded = piece.has_words() && !prose::names_answer(&piece.wording);
        let mut found = match piece.is_algebraic {
            true => placing::algebraic(squares, setting)?,
            false => placing::pairs(squares, is_worded, setting)?,
        };
        found.doubt = found.doubt.or((!is_sure && sure_size.is_some()).then_some(WEAK));
        self.add(found)
    }

    /// Whether some squares can be nothing but a board.
    fn are_sure(&self, piece: &Piece, squares: &[Pair]) -> bool {
        let templates = &self.templates;
        let is_known = prose::only_locates(&piece.wording);
        if matches!(piece.shape, Shape::Squares(_)) {
            return is_known || piece.is_algebraic || templates.growth.is_some();
        }
        // A few lines are a board where others are worded so, or where nothing else is one.
        let has_other_boards =
            templates.sure_size.is_some() || templates.is_vertical || templates.digits.is_some();
        let is_all_there_is = !has_other_boards && !prose::names_answer(&piece.wording);
        is_known
            && (squares.len() >= SMALLEST_BOARD
                || templates.listings.contains(&piece.wording)
                || is_all_there_is)
    }
}

/// Whether a line has numbers that are neither a board, a bare count nor numbering.
pub fn has_figures(piece: &Piece) -> bool {
    let is_board = matches!(&piece.shape, Shape::Squares(_))
        || piece.list().is_some_and(|list| list.values.len() > 2);
    let is_one_number = piece.text.trim().trim_end_matches(['.', ':']).parse::<u32>().is_ok();
    piece.numbers > 0 && !is_board && !is_one_number && piece.size.is_none()
}

/// The wording of a line, less whether it turns its square on or off.
fn stem(piece: &Piece) -> &str {
    piece.wording.split('=').next().unwrap_or_default()
}

fn is_switched_off(piece: &Piece) -> bool {
    piece.wording.ends_with("= clear ")
}

/// The length of the boards that a listing cuts into, each with the same rows in the same order.
fn period(squares: &[Pair]) -> usize {
    let along = |axis: usize| {
        let first = squares.first()?[axis];
        let length = 1 + squares[1..].iter().position(|pair| pair[axis] == first)?;
        let repeats =
            squares.iter().zip(&squares[length..]).all(|(one, other)| one[axis] == other[axis]);
        (repeats && length >= SMALLEST_BOARD && squares.len().is_multiple_of(length))
            .then_some(length)
    };
    along(0).or_else(|| along(1)).unwrap_or(squares.len().max(1))
}
