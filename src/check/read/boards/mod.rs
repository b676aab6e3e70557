//! Puts pieces together into boards, one at a time, and keeps what the text says about them.
//!
//! Lists, grids and squares among known words are *sure* forms. Digit strings, a number on each
//! line, and squares among unknown words are *weak*: they are boards where the input has no sure
//! one. Beside sure ones, those that look the same are read with a doubt, and the rest are prose.

mod lists;
mod squares;

use std::collections::{HashMap, VecDeque};

use super::Result;
use super::found::{Form, Found, ReadError};
use super::hints::{HintUse, Hints, InputFormat, Purpose};
use super::piece::{Piece, Shape};
use super::placing::{self, Setting};
use super::prose::{self, Count, Size};
use super::scan::Pieces;
use super::square::axis_named;
use super::templates::Templates;
use super::text::{TextLine, words};
use crate::board::{Axis, Limit, Square};
use crate::text::{counted, excerpt};

/// The doubt of a board in a weak form.
const WEAK: &str = "it may be no board at all; if so, leave it out, or use --last";

/// A stretch of the input that is about one size.
#[derive(Clone, Copy, Debug, Default)]
pub struct Section {
    /// `None` until a line or a board shows it.
    pub size: Option<usize>,
    /// The line that states the size, if one does so in words that bind.
    pub stated_on: Option<usize>,
    /// Whether the size is stated as `N = 8` is, is given by a flag, or is on the line of the count.
    pub is_certain: bool,
    pub boards: usize,
    /// The last count of its solutions.
    pub count: Option<Count>,
    /// The last `[]`. Where there is no board, a count does not make up for it.
    pub empty_answer: Option<Count>,
    /// The last number that has a line to itself, which is the count if there is no board at all.
    pub bare_count: Option<Count>,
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
    /// The last size that was stated, and the wording of its line.
    last_size: Option<(usize, String)>,
    /// The number and the wording of the last line of prose that has numbers.
    figures_above: Option<(usize, String)>,
    /// The line of a title such as `Solution 2:`, until its board comes.
    open_title: Option<usize>,
    /// Whether a header such as `col,row` has been seen.
    is_column_first: bool,
    /// The form and the queens of the last board, unless that was itself a redrawing.
    last_form: Option<Form>,
    last_queens: Vec<Square>,
    /// How many boards of each form and size have been read.
    tally: Vec<(Form, usize, usize)>,
    /// The first and the last line of prose that were passed over, and how many were. If the
    /// program has crashed, the last is its error.
    passed_over: Option<(String, TextLine, usize)>,
    /// By wording, the numbers that were passed over and may count the boards, as that of `Total: 7`
    /// may. A count is printed once, so a wording that comes again has `None`.
    figures: HashMap<String, Option<Count>>,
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
                is_certain: hints.size.is_some(),
                ..Section::default()
            },
            allows_any_size: matches!(hints.purpose, Purpose::Show | Purpose::JudgeLast),
            title: String::new(),
            last_size: None,
            figures_above: None,
            open_title: None,
            is_column_first: false,
            last_form: None,
            last_queens: Vec::new(),
            tally: Vec::new(),
            passed_over: None,
            figures: HashMap::new(),
            hint_use: HintUse::default(),
        }
    }

    pub fn sections(&self) -> Vec<Section> {
        let mut sections: Vec<_> = self.ended.iter().copied().chain([self.section]).collect();
        for section in sections.iter_mut().filter(|_| self.tally.is_empty()) {
            let is_no_echo = |count: &Count| Some(count.solutions as usize) != section.size;
            section.count =
                section.empty_answer.or(section.count).or(section.bare_count.filter(is_no_echo));
        }
        sections
    }

    pub fn possible_counts(&self) -> impl Iterator<Item = Count> {
        self.figures.values().flatten().copied()
    }

    /// How the input has been read so far, and what was passed over.
    pub fn notes(&self) -> Vec<String> {
        let read = |&(form, size, count): &(Form, usize, usize)| {
            format!("read {} ({size}x{size}) as {form}", counted(count, "board"))
        };
        let passed_over = self.passed_over.iter().map(|(first, last, count)| match count {
            1 => format!("passed over {first}"),
            _ => {
                let (lines, last) = (counted(count, "line"), quoted(last.number, &last.text));
                format!("passed over {lines} of text, from {first} to {last}")
            }
        });
        self.tally.iter().map(read).chain(passed_over).collect()
    }

    /// Reads the next piece, and any that make a board with it. Returns false at the end.
    pub fn advance(&mut self) -> Result<bool> {
        let piece = self.pieces.next();
        let outcome = piece.map(|piece| self.read(piece)).transpose();
        // If the input could not be read to its end, any other fault follows from that.
        self.pieces.lines.check()?;
        let has_more = outcome?.is_some();
        if !has_more {
            self.refuse_open_title()?;
        }
        Ok(has_more)
    }

    fn refuse_open_title(&mut self) -> Result<()> {
        let line = self.open_title.take().filter(|_| !self.allows_any_size);
        line.map_or(Ok(()), |line| Err(ReadError::at(line, "no board follows this title")))
    }

    fn read(&mut self, piece: Piece) -> Result<()> {
        if let Some(format) = self.hints.format.filter(|&format| !is_in_format(&piece, format)) {
            let (text, name) = (excerpt(&piece.text), format.profile().name);
            let cause = format!("{text} is not what --input-format {name} takes");
            return Err(ReadError::at(piece.line, cause));
        }
        if let Some(mut size) = piece.size {
            // A title such as `5-Queens` binds if one that was worded alike has had its answer.
            let last = self.last_size.replace((size.size, piece.wording.clone()));
            let Section { boards, count, stated_on, .. } = self.section;
            let was_answered = boards > 0 || count.is_some() || stated_on.is_some();
            size.is_binding |= was_answered
                && last.is_some_and(|(last, wording)| {
                    self.section.size == Some(last) && wording == piece.wording
                });
            self.begin_section(size, piece.line);
        }
        if piece.has_words() {
            self.title.clone_from(&piece.wording);
        }
        if piece.wording == "solution "
            && piece.numbers == 1
            && piece.text.trim_end().ends_with(':')
        {
            self.refuse_open_title()?;
            self.open_title = Some(piece.line);
        }
        match piece.shape {
            Shape::Blank => Ok(()),
            Shape::Board(found) => self.add(*found),
            Shape::Unreadable(cause) => Err(ReadError::at(piece.line, cause)),
            Shape::Squares(ref squares) => self.read_squares(&piece, squares),
            Shape::List(ref list) if self.is_list(&piece, list) => self.read_list(&piece, list),
            Shape::List(ref list) if list.values.is_empty() => self.read_empty_list(&piece),
            _ if piece.square.is_some() && !self.is_among_digit_strings(&piece) => {
                self.read_listing(&piece)
            }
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
        self.section.is_certain |= is_binding;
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

    /// Takes what a line of prose has to say, and counts it as passed over if that is nothing.
    fn pass_over(&mut self, piece: &Piece) {
        let Piece { line, ref text, .. } = *piece;
        if let Some(solutions) = prose::count(text) {
            self.section.count = Some(Count { line, solutions });
            self.section.is_certain |= piece.size.is_some();
            return;
        }
        let axes: Vec<_> = words(text).take(3).map(axis_named).collect();
        if let ([Some(first), Some(_)], 0) = (&axes[..], piece.numbers) {
            self.is_column_first = *first == Axis::Columns;
        } else if piece.size.is_none() || piece.numbers > 1 {
            let first = || (quoted(line, text), TextLine::default(), 0);
            let (_, last, count) = self.passed_over.get_or_insert_with(first);
            last.text.clone_from(text);
            (last.number, *count) = (line, *count + 1);
            self.note_figure(piece);
        }
        if squares::has_figures(piece) {
            self.figures_above = Some((line, piece.wording.clone()));
        }
    }

    fn note_figure(&mut self, piece: &Piece) {
        const MOST: usize = 100;
        let Some(solutions) = piece.lone_number() else { return };
        let Some(label) = piece.text.trim_end().strip_suffix(&solutions.to_string()) else {
            return;
        };
        let is_whole = !label.ends_with(|c: char| c == '.' || c.is_numeric());
        // Above the boards, `Problem 3` is a title, `Board: 1` is numbering, and `8` may be N.
        let is_heading = self.tally.is_empty()
            && (label.trim_end().ends_with(char::is_alphabetic)
                || solutions <= 1
                || self.templates.sure_size == Some(solutions as usize));
        if is_whole && prose::is_vague(label) && !is_heading && self.figures.len() < MOST {
            let count = Some(Count { line: piece.line, solutions });
            self.figures
                .entry(piece.wording.clone())
                .and_modify(|seen| *seen = None)
                .or_insert(count);
        }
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
        self.open_title = None;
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
            && found.defect.is_none()
            && position.queens_on_blocks().next().is_none()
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

fn quoted(line: usize, text: &str) -> String {
    format!("line {line}, {}", excerpt(text))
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
