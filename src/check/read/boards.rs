//! Puts pieces together into boards, one at a time, and keeps what the text says about them.
//!
//! Lists, grids and squares among known words are *sure* forms. Digit strings, a number on each
//! line, and squares among unknown words are *weak*: they are boards where the input has no sure
//! one. Beside sure ones, those that look the same are read with a doubt, and the rest are prose.

use std::collections::VecDeque;

use super::found::{Form, Found, ReadError};
use super::hints::{HintUse, Hints, InputFormat, Purpose};
use super::numbers::is_slip;
use super::pieces::{List, Piece, Pieces, Shape};
use super::placing::{self, Setting};
use super::prose::{self, Count, Size};
use super::square::{Pair, axis_named};
use super::templates::{self, Templates};
use super::text::{fields, words};
use super::{Result, SMALLEST_BOARD};
use crate::board::{Axis, Limit, Square};
use crate::text::{counted, excerpt};

const WEAK: &str = "it may be no board at all; if so, leave it out, or use --last";

/// A stretch of the input that is about one size.
#[derive(Clone, Copy, Debug, Default)]
pub struct Section {
    /// `None` until a line or a board shows it.
    pub size: Option<usize>,
    /// The line that states the size, if one does so in words that bind.
    pub stated_on: Option<usize>,
    /// Whether any line or `--size` names the size, if only as a banner does.
    pub is_named: bool,
    pub boards: usize,
    /// The last count of its solutions.
    pub count: Option<Count>,
}

/// An iterator over the boards of an input.
pub struct Boards {
    pub pieces: Pieces,
    hints: Hints,
    pub templates: Templates,
    /// Boards that have been read and not yet taken.
    pub ready: VecDeque<Found>,
    /// The sections that have ended, and the one that is being read.
    ended: Vec<Section>,
    pub section: Section,
    /// Whether boards may differ in size without a word, as where no verdict rests on them all.
    pub allows_any_size: bool,
    /// The wording of the last line of text since the last board.
    pub title: String,
    /// The number and the wording of the last line of prose that has numbers.
    figures_above: Option<(usize, String)>,
    /// Whether a header such as `col,row` has been seen.
    is_column_first: bool,
    /// The form and the queens of the last board, unless that was itself a redrawing.
    last_form: Option<Form>,
    last_queens: Vec<Square>,
    /// How many boards of each form and size have been read.
    tally: Vec<(Form, usize, usize)>,
    /// The first line of prose that was passed over, and how many were.
    passed_over: Option<(String, usize)>,
    pub hint_use: HintUse,
}

impl Iterator for Boards {
    type Item = Result<Found>;

    fn next(&mut self) -> Option<Result<Found>> {
        let mut failure = None;
        while self.ready.is_empty() {
            match self.advance() {
                Ok(true) => {}
                Ok(false) => return failure.map(Err),
                // What cannot be read above the last board does not matter to that board.
                Err(error) if self.hints.purpose == Purpose::JudgeLast => failure = Some(error),
                Err(error) => return Some(Err(error)),
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

impl Boards {
    pub fn new(mut pieces: Pieces, hints: Hints) -> Self {
        Self {
            templates: Templates::of(pieces.opening(), hints),
            pieces,
            hints,
            ready: VecDeque::new(),
            ended: Vec::new(),
            section: Section {
                size: hints.size,
                is_named: hints.size.is_some(),
                ..Section::default()
            },
            allows_any_size: matches!(hints.purpose, Purpose::Show | Purpose::JudgeLast),
            title: String::new(),
            figures_above: None,
            is_column_first: false,
            last_form: None,
            last_queens: Vec::new(),
            tally: Vec::new(),
            passed_over: None,
            hint_use: HintUse::default(),
        }
    }

    pub fn sections(&self) -> Vec<Section> {
        self.ended.iter().copied().chain([self.section]).collect()
    }

    /// How the input has been read so far, and what was passed over.
    pub fn notes(&self) -> Vec<String> {
        let read = |&(form, size, count): &(Form, usize, usize)| {
            format!("read {} ({size}x{size}) as {form}", counted(count, "board"))
        };
        let passed_over = self.passed_over.iter().map(|(first, count)| {
            format!("passed over {} of text, beginning with {first}", counted(count, "line"))
        });
        self.tally.iter().map(read).chain(passed_over).collect()
    }

    /// Reads the next piece, and any that make a board with it. Returns false at the end.
    pub fn advance(&mut self) -> Result<bool> {
        let piece = self.pieces.next();
        let outcome = piece.map(|piece| self.read(piece)).transpose();
        // If the input could not be read to its end, any other fault follows from that.
        self.pieces.lines.check()?;
        Ok(outcome?.is_some())
    }

    fn read(&mut self, piece: Piece) -> Result<()> {
        if let Some(format) = self.hints.format.filter(|&format| !is_in_format(&piece, format)) {
            let (text, name) = (excerpt(&piece.text), format.profile().name);
            return Err(ReadError::at(
                piece.line,
                format!("{text} is not what --input-format {name} takes"),
            ));
        }
        if let Some(size) = piece.size {
            self.begin_section(size, piece.line);
        }
        if piece.has_words() {
            self.title.clone_from(&piece.wording);
        }
        let template = piece.list().and_then(|list| self.templates.of_list(&piece.wording, list));
        let is_forced = self.hints.format == Some(InputFormat::List);
        match piece.shape {
            Shape::Blank => Ok(()),
            Shape::Board(found) => self.add(*found),
            Shape::List(ref list)
                if template.is_some_and(|template| template.grows)
                    && (piece.lone_number().is_none() || self.begins_next_step(list)) =>
            {
                self.read_list(&piece, list)
            }
            Shape::List(ref list) if list.values.len() > 2 => self.read_list(&piece, list),
            Shape::List(ref list) if list.values.is_empty() => self.read_empty_list(&piece),
            _ if piece.lone_number().is_some() && piece.square.is_none() => {
                self.read_number(&piece)
            }
            Shape::List(ref list)
                if is_forced || self.is_short_list(&piece, list, template.is_some()) =>
            {
                self.read_list(&piece, list)
            }
            Shape::Squares(ref squares) => self.read_squares(&piece, squares),
            Shape::Unreadable(cause) => Err(ReadError::at(piece.line, cause)),
            _ if piece.square.is_some() && !self.is_digit_line(&piece) => self.read_listing(&piece),
            _ => self.read_number(&piece),
        }
    }

    fn begin_section(&mut self, Size { size, is_binding }: Size, line: usize) {
        let is_banner_below_size = !is_binding
            && self.section.stated_on.is_some()
            && self.section.boards == 0
            && self.section.count.is_none();
        if self.hints.size.is_some() || is_banner_below_size {
            return;
        }
        if self.section.size.is_some_and(|current| current != size) {
            self.ended.push(std::mem::take(&mut self.section));
        }
        self.section.size = Some(size);
        self.section.is_named = true;
        self.section.stated_on = self.section.stated_on.or(is_binding.then_some(line));
    }

    fn setting(&self, line: usize) -> Setting {
        let stated = self.section.stated_on.and(self.section.size);
        let growth = self.templates.growth;
        let size = self.hints.size.or(growth.map(|growth| growth.size)).or(stated);
        Setting { line, size, base: self.hints.base, hints: self.hints }
    }

    /// How many blank lines come next, up to the few that may stand inside a board.
    fn blanks_ahead(&mut self) -> usize {
        const MOST: usize = 3;
        let is_blank = |piece: &Piece| matches!(piece.shape, Shape::Blank);
        (0..MOST).take_while(|&at| self.pieces.peek(at).is_some_and(is_blank)).count()
    }

    /// Whether a lone number is the first queen of the next step, and not a count.
    fn begins_next_step(&mut self, List { values, .. }: &List) -> bool {
        let next = self.pieces.peek(0).and_then(Piece::list);
        next.is_some_and(|next| next.values.len() == 2 && next.values.starts_with(values))
    }

    /// Whether one or two numbers are a list, and not a square: they are written as other lists are,
    /// or as the first rows of a board whose size is known.
    fn is_short_list(&mut self, piece: &Piece, list: &List, has_template: bool) -> bool {
        let is_in_listing = self.templates.is_listing(&piece.wording)
            || self.pieces.peek(0).is_some_and(|next| next.square.is_some());
        let is_ours =
            !list.is_bracketed && piece.wording.is_empty() && !piece.text.contains([',', ';']);
        let starts_board =
            is_ours && self.setting(piece.line).size.is_some() && self.templates.digits.is_none();
        !is_in_listing && (has_template || starts_board)
    }

    fn read_list(&mut self, piece: &Piece, list: &List) -> Result<()> {
        if let Some(axis) = list.axis
            && let blanks = self.blanks_ahead()
            && let Some(other) = self.pieces.peek(blanks).and_then(Piece::list)
            && other.axis.is_some_and(|other| other != axis)
        {
            let other = other.values.clone();
            self.pieces.nth(blanks);
            let [rows, columns] =
                if axis == Axis::Rows { [&list.values, &other] } else { [&other, &list.values] };
            return self.read_axes(rows, columns, piece.line);
        }
        let template = self.templates.of_list(&piece.wording, list).unwrap_or_default();
        let mut values = &list.values[..];
        if template.is_numbered {
            if self.tally.is_empty() && templates::counts_up(values) {
                return self.pass_over(piece);
            }
            values = &values[1..];
        }
        let mut setting = self.setting(piece.line);
        let is_step = template.grows || setting.size.is_some_and(|size| values.len() < size);
        let step_base = self.templates.growth.filter(|_| is_step).map(|growth| growth.base);
        setting.base = setting.base.or(step_base).or(template.base);
        if self.hints.size.is_none()
            && self.templates.growth.is_none()
            && setting.size == Some(values.len() + 1)
        {
            return Err(self.of_another_size(values.len(), piece.line));
        }
        // A list that is longer than the size given may be several boards, one after another.
        let length =
            self.hints.size.filter(|&size| values.len().is_multiple_of(size) && !values.is_empty());
        let is_among_unknown_words = piece.has_words()
            && !prose::only_locates(&piece.wording)
            && !prose::names_answer(&piece.wording);
        // Among words, a few numbers may be figures, and numbers that count up may be a header.
        let is_few = values.len() < SMALLEST_BOARD && is_among_unknown_words;
        let may_be_header = piece.has_words()
            && !prose::names_answer(&piece.wording)
            && !self.allows_any_size
            && templates::counts_up(values)
            && (list.axis.is_some()
                || self
                    .pieces
                    .peek(0)
                    .and_then(Piece::list)
                    .is_some_and(|next| next.axis.is_some()));
        let mut place = |values| {
            let mut found = placing::list(values, !list.is_bracketed, setting)?;
            found.doubt = (is_few || may_be_header).then_some(WEAK);
            self.add(found)
        };
        match length {
            Some(length) => values.chunks(length).try_for_each(place),
            None => place(values),
        }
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
        if !templates::counts_up(rows) && !templates::counts_up(columns) {
            found.doubt = Some("its two lists may be two views of one board; print only one");
        }
        self.add(found)
    }

    /// `[]` says that there is no solution, unless it is numbered or its label is about something else.
    fn read_empty_list(&mut self, piece: &Piece) -> Result<()> {
        if piece.has_words() && !prose::names_answer(&piece.wording) {
            return self.pass_over(piece);
        }
        if piece.numbers > 0 && piece.size.is_none() {
            return Err(ReadError::at(piece.line, "this answer is empty"));
        }
        self.section.count = Some(Count { line: piece.line, solutions: 0 });
        Ok(())
    }

    fn is_digit_line(&self, piece: &Piece) -> bool {
        !piece.is_algebraic
            && self.templates.digits.is_some()
            && templates::last_digits(piece).is_some_and(|digits| digits.len() > 2)
    }

    /// Reads a line that may end in a digit string, or begin a list with a number on each line.
    fn read_number(&mut self, piece: &Piece) -> Result<()> {
        let is_bare = |piece: &Piece| piece.numbers == 1 && !piece.has_words();
        let mut column = Vec::from_iter(piece.lone_number().filter(|_| is_bare(piece)));
        if !column.is_empty() && self.templates.digits.is_none() {
            while let Some(next) =
                self.pieces.peek(0).filter(|next| is_bare(next)).and_then(Piece::lone_number)
            {
                column.push(next);
                self.pieces.next();
            }
        }
        let sure_size = self.templates.sure_size;
        let is_lookalike =
            |length| sure_size.or(self.section.size).is_none_or(|size| size == length);
        let is_alone = piece.line == 1 && self.pieces.peek(0).is_none();
        let is_known = prose::only_locates(&piece.wording);
        let values = match (column.len(), self.templates.digits) {
            (2.., _) if self.templates.is_vertical => Some(column),
            (2.., _) => Some(column)
                .filter(|column| templates::is_column(column) && is_lookalike(column.len())),
            (1, _)
                if column[0] <= 1
                    && (self.section.size == Some(1) || is_alone && column[0] == 1) =>
            {
                Some(column)
            }
            _ if prose::count(&piece.text).is_some() => None,
            // Among digit strings, only a short number or their own count is anything else.
            (_, Some(_)) if is_known => templates::last_digits(piece).filter(|digits| {
                digits.len() > 2 && piece.lone_number() != Some(self.section.boards as u32)
            }),
            _ if self.hints.format.is_some() => templates::last_digits(piece),
            _ => templates::digit_string(piece).filter(|digits| is_lookalike(digits.len())),
        };
        let Some(values) = values else { return self.pass_over(piece) };
        let mut setting = self.setting(piece.line);
        setting.base = setting.base.or(self.weak_base());
        let mut found = placing::list(&values, true, setting)?;
        found.doubt = (sure_size.is_some() || !is_known).then_some(WEAK);
        self.add(found)
    }

    /// Weak lists have no template, so each counts as the first of them did.
    fn weak_base(&self) -> Option<u32> {
        match self.tally.first().filter(|_| self.templates.sure_size.is_none()) {
            Some(&(Form::List { base, .. }, ..)) => Some(base),
            _ => None,
        }
    }

    /// Reads the lines of one wording that have a square each.
    fn read_listing(&mut self, first: &Piece) -> Result<()> {
        let mut squares = Vec::from_iter(first.square.filter(|_| !is_switched_off(first)));
        let (mut wording, mut numbers, mut last_line) =
            (stem(first).to_owned(), first.numbers, first.line);
        loop {
            let blanks = self.blanks_ahead();
            let Some(next) = self.pieces.peek(blanks) else { break };
            let Some(square) = next.square else { break };
            // A heading may have run into the first line.
            let has_heading = last_line == first.line
                && wording != stem(next)
                && wording.ends_with(stem(next))
                && !wording.split(' ').any(is_slip);
            let is_alike = has_heading || (wording == stem(next) && numbers == next.numbers);
            // A blank line parts two boards if a row comes again below it.
            let is_parted = blanks > 0
                && squares.iter().take(Limit::STEPPING.most).any(|above| above[0] == square[0]);
            if !is_alike || is_parted || next.is_algebraic != first.is_algebraic {
                break;
            }
            squares.extend((!is_switched_off(next)).then_some(square));
            if has_heading {
                (wording, numbers) = (stem(next).to_owned(), next.numbers);
            }
            last_line = next.line;
            self.pieces.nth(blanks);
        }
        let listing = Piece {
            line: first.line,
            text: first.text.clone(),
            wording,
            is_algebraic: first.is_algebraic,
            ..Piece::default()
        };
        let boards_before = self.ready.len();
        squares
            .chunks(period(&squares))
            .try_for_each(|squares| self.read_squares(&listing, squares))?;

        // A line that has gone wrong at either end would leave a smaller board, which may be right.
        let above = self.figures_above.clone().filter(|(line, _)| line + 1 == first.line);
        let below =
            self.pieces.peek(0).filter(|next| next.line == last_line + 1 && has_figures(next));
        let neighbours =
            above.into_iter().chain(below.map(|next| (next.line, next.wording.clone())));
        let real_words =
            |wording: &str| words(wording).filter(|word| !is_slip(word)).collect::<String>();
        let is_board = self.ready.len() > boards_before;
        match neighbours
            .into_iter()
            .find(|(_, wording)| is_board && real_words(wording) == real_words(&listing.wording))
        {
            Some((line, _)) => Err(ReadError::at(
                line,
                "this is worded as the squares beside it are, but is not one of them",
            )),
            None => {
                self.figures_above = Some((last_line, listing.wording)).filter(|_| !is_board);
                Ok(())
            }
        }
    }

    fn read_squares(&mut self, piece: &Piece, squares: &[Pair]) -> Result<()> {
        let sure_size = self.templates.sure_size;
        let is_known = prose::only_locates(&piece.wording)
            || self.templates.growth.is_some() && matches!(piece.shape, Shape::Squares(_));
        let is_row_of_squares =
            matches!(piece.shape, Shape::Squares(_)) && (piece.is_algebraic || is_known);
        let is_sure = is_row_of_squares
            || is_known
                && (squares.len() >= SMALLEST_BOARD
                    || sure_size.is_none()
                        && !self.templates.is_vertical
                        && self.templates.digits.is_none()
                        && !prose::names_answer(&piece.wording)
                    || self.templates.is_listing(&piece.wording));
        let is_lookalike = || {
            sure_size.is_none_or(|size| size == squares.len()) && templates::spans_board(squares)
        };
        if !is_sure && piece.has_words() && !is_lookalike() {
            return self.pass_over(piece);
        }
        let mut setting = self.setting(piece.line);
        setting.base = setting.base.or(self
            .templates
            .growth
            .map(|growth| growth.base)
            .filter(|_| setting.size > Some(squares.len())));
        let is_worded = piece.has_words();
        let mut found = if piece.is_algebraic {
            placing::algebraic(squares, setting)?
        } else {
            setting.hints.by_column |= self.is_column_first && !is_worded;
            placing::pairs(squares, is_worded, setting)?
        };
        found.doubt = found.doubt.or((!is_sure && sure_size.is_some()).then_some(WEAK));
        self.add(found)
    }

    /// Takes what a line of prose has to say. Fails if it may be a board that has gone wrong.
    fn pass_over(&mut self, piece: &Piece) -> Result<()> {
        let Piece { line, ref text, .. } = *piece;
        if let Some(solutions) = prose::count(text) {
            self.section.count = Some(Count { line, solutions });
            return Ok(());
        }
        let last_field = fields(text).next_back().unwrap_or_default();
        let digits = last_field.matches(|c: char| c.is_ascii_digit()).count();
        let is_spoilt_string = self.templates.digits.is_some_and(|length| {
            digits + 1 >= length && digits + 1 == last_field.len() && !last_field.contains('.')
        });
        if is_spoilt_string || (self.templates.is_vertical && is_slip(text.trim())) {
            return Err(ReadError::at(
                line,
                format!("{} looks like part of a board, but is not", excerpt(last_field)),
            ));
        }
        match words(text).map(axis_named).collect::<Vec<_>>()[..] {
            [Some(first), Some(_)] if piece.numbers == 0 => {
                self.is_column_first = first == Axis::Columns
            }
            _ if piece.size.is_some() => {}
            _ => {
                self.passed_over
                    .get_or_insert_with(|| (format!("line {line}, {}", excerpt(text)), 0))
                    .1 += 1
            }
        }
        if has_figures(piece) {
            self.figures_above = Some((line, piece.wording.clone()));
        }
        Ok(())
    }

    fn of_another_size(&self, size: usize, line: usize) -> ReadError {
        let expected = self.section.size.unwrap_or(size);
        let cause = match self.section.stated_on {
            _ if self.hints.size.is_some() => format!("the size given is {expected}"),
            Some(stated_on) => format!(
                "line {stated_on} says that N is {expected}; if it is not, give N with --size"
            ),
            None if self.section.boards == 0 => {
                format!("a title above speaks of {expected}; give N with --size")
            }
            None => format!(
                "those above are {expected}x{expected}; print `N = {size}` above a new size, or use --last"
            ),
        };
        ReadError::at(line, format!("this board is {size}x{size}, but {cause}"))
    }

    pub fn add(&mut self, mut found: Found) -> Result<()> {
        let (size, form) = (found.position.size(), found.form);
        // Even a board that is passed over counts, since a hint may be what has made it empty.
        self.hint_use.see(form);
        found.title = std::mem::take(&mut self.title);
        if let Some(expected) = self.section.size.filter(|&expected| expected != size) {
            let states_own_size = matches!(form, Form::Json { .. } | Form::Csplib(_));
            let is_under_banner = self.section.stated_on.is_none()
                && self.section.boards == 0
                && expected.abs_diff(size) > 1;
            if self.hints.size.is_some()
                || !(states_own_size || is_under_banner || self.allows_any_size)
            {
                return Err(self.of_another_size(size, found.line));
            }
            if !is_under_banner {
                self.ended.push(std::mem::take(&mut self.section));
            }
        }
        self.section.size = Some(size);
        if found.position.is_empty()
            && prose::names_state(&found.title)
            && self.pieces.peek(0).is_some()
        {
            return Ok(());
        }
        self.note_redrawing(&mut found);
        self.section.boards += usize::from(!found.is_redrawn);
        match self.tally.iter_mut().rfind(|entry| (entry.0, entry.1) == (form, size)) {
            Some((.., count)) => *count += 1,
            None => self.tally.push((form, size, 1)),
        }
        self.ready.push_back(found);
        Ok(())
    }

    /// A program may print each board in two notations, and one of them with columns for rows.
    fn note_redrawing(&mut self, found: &mut Found) {
        let position = &found.position;
        if self.last_form.is_some_and(|form| form != found.form)
            && self.last_queens.len() == position.queens().len()
        {
            let flipped = |queen: Square| {
                Square::new(position.size().wrapping_sub(queen.row + 1), queen.column)
            };
            let shows = |view: &dyn Fn(Square) -> Square| {
                self.last_queens.iter().all(|&queen| position.has_queen(view(queen)))
            };
            let has_ranks = [self.last_form, Some(found.form)].contains(&Some(placing::ALGEBRAIC));
            found.is_redrawn = shows(&|queen| queen)
                || shows(&Square::transposed)
                || (has_ranks && shows(&flipped));
        }
        let is_kept = !found.is_redrawn && Limit::STEPPING.allows(position.size());
        self.last_form = is_kept.then_some(found.form);
        self.last_queens.clear();
        if is_kept {
            self.last_queens.extend(position.queens());
        }
    }
}

fn is_in_format(piece: &Piece, format: InputFormat) -> bool {
    let has_squares = piece.square.is_some() || matches!(piece.shape, Shape::Squares(_));
    match (&piece.shape, format) {
        (Shape::Blank | Shape::Unreadable(_), _) => true,
        (Shape::Board(found), InputFormat::Grid) => found.form.is_grid(),
        (Shape::Board(found), InputFormat::Json) => matches!(found.form, Form::Json { .. }),
        (Shape::Board(found), InputFormat::Fen) => matches!(found.form, Form::Named(_)),
        (Shape::List(list), InputFormat::List) => {
            !piece.has_words() && piece.numbers.is_multiple_of(list.values.len())
        }
        (_, InputFormat::Pairs) => has_squares && !piece.is_algebraic,
        (_, InputFormat::Algebraic) => has_squares && piece.is_algebraic,
        _ => false,
    }
}

/// Whether a line has numbers that are neither a board, a bare count nor numbering.
fn has_figures(piece: &Piece) -> bool {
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
