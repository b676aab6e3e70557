//! Makes boards of lists and of digit strings, and tells them from squares and counts.

use super::Boards;
use crate::notation::read::Result;
use crate::notation::read::board_lines::Writing;
use crate::notation::read::counts::{self, Surroundings};
use crate::notation::read::found::ReadError;
use crate::notation::read::notations::{digits, list};
use crate::notation::read::piece::{Gap, List, Piece, SMALLEST_BOARD, Style, spans_a_board};
use crate::notation::read::text::TextLine;
use crate::text::excerpt;

impl Boards {
    /// Whether two numbers on their own are a list of two columns rather than one square.
    pub(super) fn is_short_list(&mut self, list: &List, line: &TextLine) -> bool {
        let is_square_next = |next: &Piece| next.shape.pairs().is_some() && next.gap != Gap::Hard;
        if self.pieces.peek(0).is_some_and(is_square_next) {
            return false;
        }
        if self.dialect.board_lines.has_labelled(Writing::List, &line.text) {
            return true;
        }
        if self.announces_start(line) {
            return false;
        }
        match (&list.values[..], self.context.known_size()) {
            // These fit a 2x2 board.
            ([0..=2, 0..=2], None | Some(2)) => !self.dialect.has_long_boards,
            // These are the first two rows of a board whose size is known.
            (_, size) => size.is_some() && list.style == Style::OUR_OWN,
        }
    }

    /// A list that is longer than the size given is several boards, one after another.
    pub(super) fn read_list(&mut self, list: &List, line: usize) -> Result<()> {
        let Some(values) = self.dialect.lists.unnumbered(list, line)? else { return Ok(()) };
        let stated_size = self.context.stated_size.unwrap_or(0);
        let size = self.context.hints.size.unwrap_or(stated_size.max(values.len()));
        if values.len() > size && !values.len().is_multiple_of(size) {
            let cause =
                format!("this list has {} entries, but the size given is {size}", values.len());
            return Err(ReadError::at(line, cause));
        }
        // The 92 of `Enter N: 92` may have been typed, or be a count that the program has printed.
        let is_size_in_doubt = self.titles.is_size_prompted() && self.context.hints.size.is_none();
        if is_size_in_doubt
            && (SMALLEST_BOARD..size).contains(&values.len())
            && spans_a_board(values)
        {
            let cause = format!(
                "this list has {} entries, but {size} follows the prompt for N; say which is the \
                 size with --size",
                values.len()
            );
            return Err(ReadError::at(line, cause));
        }
        for values in values.chunks(size.max(1)) {
            let base = match self.context.hints.base {
                None => self.dialect.lists.base(values, list.style, size, line)?,
                given => given,
            };
            let found = list::board(values, list.style, size, base, line, &mut self.context)?;
            self.add(found)?;
        }
        Ok(())
    }

    /// A number on its own is a digit string, unless it makes more sense as a count or a size.
    pub(super) fn read_lone_number(&mut self, number: &str, line: &TextLine) -> Result<()> {
        if let Some(list) = digits::take_vertical_list(number, &mut self.pieces) {
            if self.titles.announce_answer() || !counts::is_table(&list, &line.text, &self.dialect)
            {
                return self.read_list(&list, line.number);
            }
            let note = format!("line {}: this table was read as counts, not a board", line.number);
            self.context.note(note);
            return Ok(());
        }
        if self.dialect.has_vertical_lists
            && !digits::is_digit_string(number)
            && self.pieces.peek(0).and_then(Piece::vertical_entry).is_some()
        {
            return Err(ReadError::at(line.number, "this list is too short for a board"));
        }
        let around = Surroundings {
            dialect: &self.dialect,
            boards_so_far: self.count,
            last: self.last.as_ref(),
            text: &line.text,
        };
        if !counts::is_count(number, &around) {
            return self.read_list(&digits::list(number), line.number);
        }
        self.neighbours.refuse_spoilt(line, self.pieces.peek(0), &self.dialect)?;
        let note =
            format!("line {}: {} was read as a count, not a board", line.number, excerpt(number));
        self.context.note(note);
        Ok(())
    }
}
