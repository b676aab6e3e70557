//! Makes boards of lists, of digit strings, and of numbers that each have a line.

use super::{Boards, WEAK};
use crate::board::Axis;
use crate::check::read::found::{Form, ReadError};
use crate::check::read::hints::InputFormat;
use crate::check::read::numbers::{HUGE, is_slip};
use crate::check::read::piece::{List, Piece};
use crate::check::read::prose::{self, Count};
use crate::check::read::templates::{counts_up, digit_string, is_column, last_digits};
use crate::check::read::text::fields;
use crate::check::read::{Result, SMALLEST_BOARD, placing};
use crate::text::excerpt;

const NUMBERING: &str = "its first number may be numbering; if so, put a colon after it, and if not, give N with --size";

impl Boards {
    /// Three numbers are a list. Fewer are one only if they are written as other lists are, or as
    /// the first rows of a board whose size is known.
    pub(super) fn is_list(&mut self, piece: &Piece, list: &List) -> bool {
        if list.values.len() > 2 {
            return true;
        }
        let template = self.templates.of_list(&piece.wording, list);
        let grows = template.is_some_and(|template| template.grows);
        if piece.lone_number().is_some() {
            // It is the first queen of the next step, and no count, if that step begins with it.
            let next = self.pieces.peek(0).and_then(Piece::list);
            let is_next_step =
                |next: &List| next.values.len() == 2 && next.values[0] == list.values[0];
            return grows && next.is_some_and(is_next_step);
        }
        if grows || list.values.is_empty() {
            return grows;
        }
        let is_in_listing = self.templates.listings.contains(&piece.wording)
            || self.pieces.peek(0).is_some_and(|next| next.square.is_some());
        let is_like_ours =
            !list.is_bracketed && piece.wording.is_empty() && !piece.text.contains([',', ';']);
        let starts_board = is_like_ours
            && self.setting(piece.line).size.is_some()
            && self.templates.digits.is_none();
        self.hints.format == Some(InputFormat::List)
            || (!is_in_listing && (template.is_some() || starts_board))
    }

    pub(super) fn read_list(&mut self, piece: &Piece, list: &List) -> Result<()> {
        if let Some(other) = self.take_other_axis(list) {
            let is_rows = list.axis == Some(Axis::Rows);
            let [rows, columns] = if is_rows { [list, &other] } else { [&other, list] };
            return self.read_axes(&rows.values, &columns.values, piece.line);
        }
        let template = self.templates.of_list(&piece.wording, list).unwrap_or_default();
        if template.is_numbered && self.tally.is_empty() && counts_up(&list.values) {
            // This is the header of a table.
            return Ok(());
        }
        let values = &list.values[usize::from(template.is_numbered)..];

        let mut setting = self.setting(piece.line);
        let growth = self.templates.growth;
        let is_step = template.grows || setting.size > Some(values.len());
        let step_base = growth.filter(|_| is_step).map(|growth| growth.base);
        setting.base = setting.base.or(step_base).or(template.base);
        // A list that is one short of the stated size is more likely cut off than unfinished.
        if self.hints.size.is_none() && growth.is_none() && setting.size == Some(values.len() + 1) {
            return Err(self.of_another_size(values.len(), piece.line));
        }

        // Among words, a few numbers may be figures, and numbers that count up may be a header.
        let is_labelled = piece.has_words() && !prose::names_answer(&piece.wording);
        let doubt = (is_labelled
            && (values.len() < SMALLEST_BOARD || counts_up(values) && self.is_beside_axis(list)))
        .then_some(WEAK);
        // One line cannot show whether the 1 of `Solution 1 2 4 1 3` counts the lines.
        let ends_in_word = |text: &str| text.trim_end().ends_with(char::is_alphabetic);
        let may_be_numbered = !template.is_numbered
            && self.tally.is_empty()
            && setting.size.is_none()
            && values.len() > SMALLEST_BOARD
            && values[0] <= 1
            && piece.text.split(char::is_numeric).next().is_some_and(ends_in_word);
        let doubt = doubt.or(may_be_numbered.then_some(NUMBERING));
        // A list that is longer than the size given may be several boards, one after another.
        let length = self
            .hints
            .size
            .filter(|&size| values.len() > size && values.len().is_multiple_of(size));
        let mut add = |values| {
            let mut found = placing::list(values, !list.is_bracketed, setting)?;
            found.doubt = doubt;
            self.add(found)
        };
        match length {
            Some(length) => values.chunks(length).try_for_each(add),
            None => add(values),
        }
    }

    /// Whether a list, or the next one, is labelled as rows or columns.
    fn is_beside_axis(&mut self, list: &List) -> bool {
        let next = self.pieces.peek(0).and_then(Piece::list);
        list.axis.is_some() || next.is_some_and(|next| next.axis.is_some())
    }

    /// Takes the list of columns that follows one of rows, or the other way round.
    fn take_other_axis(&mut self, list: &List) -> Option<List> {
        let axis = list.axis?;
        let blanks = self.blanks_ahead();
        let other = self
            .pieces
            .peek(blanks)?
            .list()
            .filter(|other| other.axis.is_some_and(|other| other != axis))?
            .clone();
        self.pieces.nth(blanks);
        Some(other)
    }

    /// A list of rows and one of columns are a board if one of them only counts. Otherwise they
    /// could as well be the same board from two sides.
    fn read_axes(&mut self, rows: &[u32], columns: &[u32], line: usize) -> Result<()> {
        if rows.len() != columns.len() {
            let cause =
                format!("these lists give {} rows, but {} columns", rows.len(), columns.len());
            return Err(ReadError::at(line, cause));
        }
        let squares: Vec<_> =
            rows.iter().zip(columns).map(|(&row, &column)| [row, column]).collect();
        let mut found = placing::pairs(&squares, true, self.setting(line))?;
        if !counts_up(rows) && !counts_up(columns) {
            found.doubt = Some("its two lists may be two views of one board; print only one");
        }
        self.add(found)
    }

    /// `[]` says that there is no solution, unless it is numbered or is labelled as something else.
    pub(super) fn read_empty_list(&mut self, piece: &Piece) -> Result<()> {
        if piece.has_words() && !prose::names_answer(&piece.wording) {
            self.pass_over(piece);
        } else if piece.numbers > 0 && piece.size.is_none() {
            return Err(ReadError::at(piece.line, "this answer is empty"));
        } else {
            self.section.count = Some(Count { line: piece.line, solutions: 0 });
            self.section.empty_answer = self.section.count;
        }
        Ok(())
    }

    /// Whether a line such as `Solution 1: 2413` ends in a board, though it has just two numbers.
    pub(super) fn is_among_digit_strings(&self, piece: &Piece) -> bool {
        self.templates.digits.is_some() && last_digits(piece).is_some_and(|digits| digits.len() > 2)
    }

    /// Reads a line that may end in a digit string, or begin a list with a number on each line.
    pub(super) fn read_number(&mut self, piece: &Piece) -> Result<()> {
        let values = match piece.bare_number() {
            Some(first) if self.templates.digits.is_none() => self.take_column(piece, first),
            _ => self.digits_of(piece),
        };
        let Some(values) = values else {
            self.refuse_spoilt(piece)?;
            self.pass_over(piece);
            return Ok(());
        };
        let has_sure_boards = self.templates.sure_size.is_some();
        let mut setting = self.setting(piece.line);
        // These forms have no template, so each board counts as the first did.
        if let Some(&(Form::List { base, .. }, ..)) =
            self.tally.first().filter(|_| !has_sure_boards)
        {
            setting.base = Some(base);
        }
        let mut found = placing::list(&values, true, setting)?;
        found.doubt = (has_sure_boards || !prose::only_locates(&piece.wording)).then_some(WEAK);
        self.add(found)
    }

    /// Takes the bare numbers that follow one, and gives them all if they are a list.
    fn take_column(&mut self, piece: &Piece, first: u32) -> Option<Vec<u32>> {
        let mut column = vec![first];
        while let Some(next) = self.pieces.peek(0).and_then(Piece::bare_number) {
            column.push(next);
            self.pieces.next();
        }
        if column.len() > 1 {
            let is_list = self.templates.is_vertical
                || (is_column(&column) && self.is_lookalike(column.len()));
            return is_list.then_some(column);
        }
        let is_whole_input = piece.line == 1 && self.pieces.peek(0).is_none();
        let is_one_by_one = match self.section.size {
            Some(size) => size == 1 && first <= 1,
            None => is_whole_input && first == 1,
        };
        if first < HUGE {
            self.section.bare_count = Some(Count { line: piece.line, solutions: first });
        }
        if is_one_by_one { Some(column) } else { self.digits_of(piece) }
    }

    /// The digits at the end of a line, if they are a board.
    fn digits_of(&self, piece: &Piece) -> Option<Vec<u32>> {
        let digits = last_digits(piece).filter(|_| prose::count(&piece.text).is_none())?;
        let is_board = if self.templates.digits.is_some() && prose::only_locates(&piece.wording) {
            // Among digit strings, only a short number or their own count is anything else.
            digits.len() > 2 && piece.lone_number() != Some(self.section.boards as u32)
        } else {
            self.hints.format.is_some()
                || (digit_string(piece).is_some() && self.is_lookalike(digits.len()))
        };
        is_board.then_some(digits)
    }

    fn is_lookalike(&self, length: usize) -> bool {
        self.templates.sure_size.or(self.section.size).is_none_or(|size| size == length)
    }

    /// Fails if a line of prose is rather a digit string, or an entry of a column, gone wrong.
    pub(super) fn refuse_spoilt(&self, Piece { line, text, .. }: &Piece) -> Result<()> {
        let field = fields(text).next_back().unwrap_or_default();
        let digits = field.matches(|c: char| c.is_ascii_digit()).count();
        let has_one_slip = digits + 1 == field.len() && !field.contains('.');
        let is_string =
            has_one_slip && self.templates.digits.is_some_and(|length| field.len() >= length);
        if is_string || (self.templates.is_vertical && is_slip(text.trim())) {
            let cause = format!("{} looks like part of a board, but is not", excerpt(field));
            return Err(ReadError::at(*line, cause));
        }
        Ok(())
    }
}
