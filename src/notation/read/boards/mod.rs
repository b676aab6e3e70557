//! Puts pieces together into boards, one at a time.

mod from_lists;
mod from_squares;

use std::collections::VecDeque;

use super::context::Context;
use super::dialect::Dialect;
use super::found::{Form, Found, ReadError};
use super::last_board::LastBoard;
use super::notations::{digits, grid};
use super::piece::{Gap, Piece, Shape, Spelling};
use super::scan::Pieces;
use super::spoilt::Neighbours;
use super::text::{Lines, REMEMBERED_LINES, TextLine};
use super::titles::Titles;
use super::{Document, HintUse, Hints, InputFormat, Result, growth, prose, remarks};
use crate::board::Limit;
use crate::text::excerpt;

/// The dialect is chosen from the lines of the opening, and from at most this many pieces of them.
const OPENING_PIECES: usize = 3_000;
/// This many boards are enough to tell whether they are the steps of a search.
const OPENING_BOARDS: usize = 300;
/// So many lines of text may come between one board and the next.
const MOST_TITLES: usize = 100;

/// An iterator over the boards of a document.
pub struct Boards {
    pub(super) pieces: Pieces,
    pub(super) context: Context,
    pub(super) dialect: Dialect,
    /// Boards that have been read and not yet taken.
    pub(super) ready: VecDeque<Found>,
    /// How many boards have been read in all.
    count: usize,
    last: Option<LastBoard>,
    neighbours: Neighbours,
    titles: Titles,
}

impl Iterator for Boards {
    type Item = Result<Found>;

    fn next(&mut self) -> Option<Result<Found>> {
        while self.ready.is_empty() {
            match self.advance() {
                Ok(true) => {}
                Ok(false) => return None,
                Err(error) => return Some(Err(error)),
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

impl Boards {
    pub(super) fn new(mut lines: Lines, hints: Hints) -> Self {
        let last_line = lines.opening().last().map_or(0, |line| line.number);
        let mut pieces = Pieces::new(lines, hints);
        let is_in_opening =
            |index: &usize| pieces.peek(*index).is_some_and(|piece| piece.line.number <= last_line);
        let opening_pieces = (0..OPENING_PIECES).take_while(is_in_opening).count();
        let opening: Vec<_> = pieces.ahead(opening_pieces).collect();
        let dialect = Dialect::of(&opening, hints);
        let mut context = Context::new(match dialect.growth {
            Some(growth) if hints.format.is_none() => growth.settle(hints),
            _ => hints,
        });
        context.are_grids_numbered = grid::numbering::is_used(&opening);
        if dialect.lists.are_any_numbered() {
            context.note("the first number of each list was read as numbering");
        }
        Self {
            pieces,
            context,
            dialect,
            ready: VecDeque::new(),
            count: 0,
            last: None,
            neighbours: Neighbours::default(),
            titles: Titles::default(),
        }
    }

    /// Reads enough boards to tell whether they are a log.
    pub(super) fn read_opening(&mut self) -> Result<()> {
        // A log has small boards, and has to be recognised while its lines are still remembered.
        let is_enough = |last: &Found| {
            !Limit::STEPPING.allows(last.position.size()) || 2 * last.line > REMEMBERED_LINES
        };
        while self.ready.len() < OPENING_BOARDS && !self.ready.back().is_some_and(is_enough) {
            if !self.advance()? {
                break;
            }
        }
        Ok(())
    }

    /// Settles that the document is no log. It will not be quoted, so its lines need not be kept.
    pub(super) fn into_document(mut self) -> Document {
        self.pieces.lines.forget();
        Document::Boards(Box::new(self))
    }

    /// How the input has been read so far, and what was passed over.
    pub fn notes(&self) -> Vec<String> {
        self.context.notes()
    }

    /// Which hints the boards so far have had a use for.
    pub fn hint_use(&self) -> &HintUse {
        &self.context.hint_use
    }

    /// Reads the next board, or passes over the next title. Returns false at the end of the input.
    pub(super) fn advance(&mut self) -> Result<bool> {
        let outcome = self.read_piece();
        // If the input could not be read to its end, any other fault follows from that.
        self.pieces.lines.check()?;
        outcome
    }

    fn read_piece(&mut self) -> Result<bool> {
        if let Some(next) = self.pieces.peek(0) {
            self.titles.see(next);
        }
        let follows_list = matches!(self.last, Some(LastBoard { form: Form::List { .. }, .. }));
        if self.may_be_grid_next()
            && let Some(found) = grid::take(&mut self.pieces, follows_list, &mut self.context)?
        {
            self.add(found)?;
            return Ok(true);
        }
        let Some(piece) = self.pieces.next() else { return Ok(false) };
        if let Shape::Unreadable(cause) = &piece.shape {
            return Err(ReadError::at(piece.line.number, cause));
        }
        match (self.context.hints.format, self.dialect.growth) {
            (Some(format), _) => self.read_as(format, piece)?,
            (None, Some(growth)) => {
                if let Some(found) = growth.board(&piece, &mut self.pieces, &mut self.context)? {
                    self.add(found)?;
                }
            }
            (None, None) => self.read_by_shape(piece)?,
        }
        Ok(true)
    }

    fn last_size(&self) -> Option<usize> {
        self.last.as_ref().map(|last| last.size)
    }

    fn may_be_grid_next(&mut self) -> bool {
        let is_allowed = self.context.hints.format.is_none_or(|format| format == InputFormat::Grid);
        let last_size = self.last_size();
        let is_among_paths = self.dialect.growth.is_some();
        is_allowed
            && (!is_among_paths || (self.count > 0 && growth::is_grid_next(&mut self.pieces)))
            && !remarks::is_stray_symbol_next(
                &mut self.pieces,
                last_size,
                &self.context,
                &self.dialect,
            )
    }

    fn read_by_shape(&mut self, piece: Piece) -> Result<()> {
        let line = piece.line.number;
        self.neighbours.see(&piece);
        match piece.shape {
            Shape::Prose(Some(ref list)) if list.values.is_empty() => {
                self.neighbours.refuse_empty_list(&piece.line, self.context.known_size())?;
                self.pass_over(&piece.line)?
            }
            Shape::Prose(ref ending) => {
                match remarks::list_in_prose(ending.as_ref(), &piece.line, &self.dialect) {
                    Some(list) => self.read_list(&list, line)?,
                    None => self.pass_over(&piece.line)?,
                }
            }
            Shape::Size(size) => self.read_size(size, &piece)?,
            Shape::ColumnsFirst => self.context.columns_first = true,
            Shape::Board(found) => self.add(*found)?,
            Shape::Digits(ref digits) => self.read_lone_number(digits, &piece.line)?,
            Shape::List(ref list)
                if piece.shape.pairs().is_none() || self.is_short_list(list, &piece.line) =>
            {
                self.read_list(list, line)?
            }
            Shape::List(_) | Shape::Squares(..) => self.read_squares(piece)?,
            Shape::Drawing | Shape::Unreadable(_) => self.pass_over(&piece.line)?,
        }
        Ok(())
    }

    /// A size holds for the boards that follow, unless it is the caption of the one above.
    fn read_size(&mut self, size: usize, piece: &Piece) -> Result<()> {
        let line = &piece.line;
        // Only a size that was split off the end of a board's last line is the last piece there.
        let ends_line = self.pieces.peek(0).is_none_or(|next| next.line.number != line.number);
        let closes_board = ends_line && piece.gap != Gap::Soft;
        let captioned = self.last_size().filter(|_| self.dialect.has_captions || closes_board);
        let is_only_caption = prose::gives_only_size(&line.text) && !prose::looks_ahead(&line.text);
        match captioned {
            Some(rows) if rows == size => {}
            Some(rows) if closes_board || (rows + 1 == size && is_only_caption) => {
                let cause =
                    format!("this says that N is {size}, but the board above has {rows} rows");
                return Err(ReadError::at(line.number, cause));
            }
            _ => self.context.stated_size = Some(size),
        }
        Ok(())
    }

    /// Reads a piece without inferring anything. It is an error unless it is in the given format.
    fn read_as(&mut self, format: InputFormat, piece: Piece) -> Result<()> {
        let line = piece.line.number;
        let is_json = |found: &Found| matches!(found.form, Form::Json { .. });
        match (format, &piece.shape) {
            (InputFormat::List, Shape::List(list)) => self.read_list(list, line),
            (InputFormat::List, Shape::Digits(digits)) => {
                self.read_list(&digits::list(digits), line)
            }
            (InputFormat::Pairs, shape) if shape.pairs().is_some() => self.read_squares(piece),
            (InputFormat::Algebraic, Shape::Squares(Spelling::Algebraic, _)) => {
                self.read_squares(piece)
            }
            (InputFormat::Json, Shape::Board(found)) if is_json(found) => self.read_by_shape(piece),
            (InputFormat::Fen, Shape::Board(found)) if !is_json(found) => self.read_by_shape(piece),
            _ => {
                let text = excerpt(&piece.line.text);
                let cause = format!("{text} is not in the format that --input-format names");
                Err(ReadError::at(line, cause))
            }
        }
    }

    fn pass_over(&mut self, line: &TextLine) -> Result<()> {
        self.neighbours.refuse_spoilt(line, self.pieces.peek(0), &self.dialect)?;
        if line.text.contains(char::is_alphanumeric) && !prose::gives_only_size(&line.text) {
            self.context.note_prose(line);
        }
        Ok(())
    }

    /// Whether the board that was taken last is the last of all.
    pub(super) fn is_at_end(&mut self) -> bool {
        self.ready.is_empty() && !self.has_boards_ahead()
    }

    fn has_boards_ahead(&mut self) -> bool {
        self.pieces.ahead(MOST_TITLES).any(|piece| !piece.shape.is_title())
    }

    pub(super) fn add(&mut self, mut found: Found) -> Result<()> {
        let size = found.position.size();
        if let Some(wanted) = self.context.hints.size.filter(|&wanted| wanted != size) {
            let cause = format!("this board is {size}x{size}, but the size given is {wanted}");
            return Err(ReadError::at(found.line, cause));
        }
        // Even a board that is passed over counts, since a hint may be what has made it empty.
        self.context.hint_use.see(found.form);
        if self.titles.call_it_the_start(&found) && self.has_boards_ahead() {
            self.context.note(format!("line {}: the empty board was passed over", found.line));
            return Ok(());
        }
        if self.context.hints.size.is_none() && self.dialect.growth.is_none() {
            found.defect = found.defect.or_else(|| self.titles.shortfall(size, &mut self.context));
        }
        found.is_redrawn = self.last.as_ref().is_some_and(|last| last.is_drawn_by(&found));
        found.is_size_stated = self.context.stated_size == Some(size);
        self.last = Some(LastBoard::new(&found, self.last.take()));
        self.count += 1;
        self.context.note_board(found.form, size);
        self.ready.push_back(found);
        Ok(())
    }
}
