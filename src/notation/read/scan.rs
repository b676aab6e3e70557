//! Turns lines into a stream of pieces.

use std::collections::VecDeque;
use std::rc::Rc;

use super::brackets::{Edge, Stretch, has_brackets, stretches, without_false_brackets};
use super::nesting::Nesting;
use super::notations::algebraic::LetterC;
use super::notations::grid::row;
use super::notations::{axes, digits, json, plain, trace, variables};
use super::phrase::{self, Phrase, Setting};
use super::piece::{Gap, Piece, Shape, Spelling};
use super::text::{Lines, TextLine};
use super::tokens::{fields, terms};
use super::{Hints, prompts, prose, run_in, slips, wrapping};

/// From this size on, a column can have as many digits as a digit string.
const LARGE_SIZE: usize = 1_000;
/// A title begins within this many bytes. The rest of a line, which may be huge, is not searched.
const TITLE_BYTES: usize = 200;

/// The pieces of an input, with as much lookahead as is asked for.
pub struct Pieces {
    pub lines: Lines,
    hints: Hints,
    ahead: VecDeque<Piece>,
    /// What will set the next piece apart.
    gap: Gap,
    nesting: Nesting,
    has_large_numbers: bool,
    letter_c: LetterC,
    /// The line of the last piece.
    last_line: Option<Rc<TextLine>>,
}

impl Iterator for Pieces {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        self.peek(0)?;
        self.ahead.pop_front()
    }
}

impl Pieces {
    pub fn new(mut lines: Lines, hints: Hints) -> Self {
        let is_large = hints.size.is_some_and(|size| size >= LARGE_SIZE);
        let opening = lines.opening();
        let has_large_numbers = is_large || digits::has_large_numbers(&opening);
        Self {
            lines,
            hints,
            ahead: VecDeque::new(),
            gap: Gap::Soft,
            nesting: Nesting::default(),
            has_large_numbers,
            letter_c: LetterC::among(&opening),
            last_line: None,
        }
    }

    pub fn peek(&mut self, index: usize) -> Option<&Piece> {
        while self.ahead.len() <= index && self.scan_line() {}
        self.ahead.get(index)
    }

    /// The next `count` pieces, or all that are left.
    pub fn ahead(&mut self, count: usize) -> impl Iterator<Item = &Piece> + Clone {
        self.peek(count.saturating_sub(1));
        self.ahead.iter().take(count)
    }

    /// Adds the pieces of the next line to the lookahead. Returns false at the end of the input.
    fn scan_line(&mut self) -> bool {
        if self.try_plain_list() || self.try_json() || self.try_table() {
            return true;
        }
        let Some(line) = wrapping::next_unwrapped(&mut self.lines) else {
            let Some(unclosed) = self.nesting.close_all() else { return false };
            let cause = "a bracket opened here is never closed; is the input cut short?";
            self.push(Phrase::fault(cause), &unclosed);
            return true;
        };
        let text = line.text.as_str();
        let before = self.ahead.len();
        if self.is_blank(text) {
            self.part(Gap::Soft);
        } else if let Some((event, sentence)) = trace::step(text) {
            if event == "solution" {
                self.scan_text(sentence, &line);
            }
        } else if let Some((last_entry, size)) = self.split_caption(&line) {
            self.scan_text(last_entry, &line);
            self.push(Shape::Size(size).into(), &line);
        } else if !row::is_rule(text) {
            self.scan_text(text, &line);
        }
        let parts =
            self.ahead.range(before..).filter(|piece| !matches!(piece.shape, Shape::Size(_)));
        if parts.count() > 1 {
            self.part(Gap::Soft);
        }
        true
    }

    /// Splits off the `(N = 4)` that ends the last of a board's lines. A size is usually the first
    /// piece of its line, but there it would stand between two rows and cut the board in two.
    fn split_caption<'a>(&self, line: &'a TextLine) -> Option<(&'a str, usize)> {
        let goes_on_with_board = self.gap == Gap::None && self.hints.format.is_none();
        let above = &self.last_line.as_ref().filter(|_| goes_on_with_board)?.text;
        let (rest, size) = prose::split_closing_size(&line.text)?;
        let is_like_above = fields(rest).count() == fields(above).count()
            && rest.contains(|c: char| c.is_alphanumeric() || row::QUEENS.contains(&c));
        (is_like_above && prose::stated_size(above).is_none()).then_some((rest, size))
    }

    /// A line of nothing but commas is blank too, except in a grid whose empty squares are blank.
    fn is_blank(&self, text: &str) -> bool {
        let may_be_in_grid = self.ahead.back().is_none_or(|last| {
            matches!(last.shape, Shape::Drawing | Shape::Size(_) | Shape::Prose(_))
        });
        text.trim().is_empty() || (!may_be_in_grid && text.chars().all(|c| ",; \t".contains(c)))
    }

    /// Takes the next line if the short cut for plain lists can read it.
    fn try_plain_list(&mut self) -> bool {
        let Some(list) = self.lines.peek(0).and_then(|line| plain::list(&line.text)) else {
            return false;
        };
        let Some(line) = self.lines.next() else { return false };
        self.push(Shape::List(list).into(), &line);
        true
    }

    /// Sets the next piece apart. Inside brackets only a bracket can do that, and no blank line.
    fn part(&mut self, gap: Gap) {
        if self.nesting.is_empty() || gap == Gap::Hard {
            self.gap = self.gap.max(gap);
        }
    }

    /// Takes the next lines if they are JSON objects of ours.
    fn try_json(&mut self) -> bool {
        let begins_object = |line: &&Rc<TextLine>| json::begins_object(&line.text);
        let Some(first) = self.lines.peek(0).filter(begins_object).cloned() else { return false };
        let (text, line_count) = wrapping::until_braces_close(&first, &mut self.lines);
        let Some(objects) = json::parse(&text) else { return false };
        self.lines.by_ref().take(line_count).for_each(drop);
        // An array of them that was opened on an earlier line may be closed on this one.
        if text.trim_end().ends_with(']') {
            self.nesting.close();
        }
        for object in objects.into_iter().filter(json::Object::is_board) {
            self.push(Phrase::board_or_fault(object.board(first.number, self.hints)), &first);
        }
        true
    }

    /// Takes the next lines if they give the squares of a board only together.
    fn try_table(&mut self) -> bool {
        let is_inferred = self.hints.format.is_none();
        let Some(first) = self.lines.peek(0).filter(|_| is_inferred).cloned() else { return false };
        let Some(shapes) = axes::take(&mut self.lines).or_else(|| variables::take(&mut self.lines))
        else {
            return false;
        };
        for shape in shapes {
            self.push(shape.into(), &first);
            self.part(Gap::Hard);
        }
        true
    }

    fn scan_text(&mut self, text: &str, line: &Rc<TextLine>) {
        let before = self.ahead.len();
        let setting = Setting {
            line: line.number,
            is_bracketed: false,
            has_large_numbers: self.has_large_numbers,
            letter_c: self.letter_c,
            hints: self.hints,
        };
        let is_inferred = self.hints.format.is_none();
        let text = if is_inferred { prose::without_fraction(text) } else { text };
        let has_words =
            is_inferred && text.bytes().take(TITLE_BYTES).any(|byte| byte.is_ascii_alphabetic());
        let text = if has_words { self.without_surroundings(text) } else { text };
        if has_words && let Some(size) = prose::stated_size(text) {
            self.push(Shape::Size(size).into(), line);
        }
        if has_words && prose::lists_figures(text) {
            return self.push(Shape::Prose(None).into(), line);
        }
        if has_words && prose::puts_columns_first(text) {
            return self.push(Shape::ColumnsFirst.into(), line);
        }

        let text = if has_words { run_in::without_heading(text, &mut self.lines) } else { text };
        let plain = without_false_brackets(text);
        // This stands for the line if nothing in it is part of a board.
        let mut stand_in = None;
        if has_brackets(&plain) {
            stand_in = self.scan_brackets(&plain, line, setting);
        } else {
            for phrase in phrase::parse(&plain, setting) {
                match phrase.shape {
                    Shape::Prose(_) => stand_in = Some(phrase),
                    _ => self.push(phrase, line),
                }
            }
        }
        let is_empty =
            self.ahead.range(before..).all(|piece| matches!(piece.shape, Shape::Size(_)));
        if is_empty && (stand_in.is_some() || text.contains(char::is_alphanumeric)) {
            self.nesting.forget_parentheses_of(line);
            self.push(stand_in.unwrap_or(Shape::Prose(None).into()), line);
        }
    }

    /// A line without the words at its ends that could be taken for part of its board.
    fn without_surroundings<'a>(&self, text: &'a str) -> &'a str {
        let text = prose::without_frame(text);
        let text = prompts::without(text, self.has_large_numbers);
        let text = row::without_heading(text);
        prose::without_afterword(text)
    }

    /// Adds the pieces of a line that has brackets. Returns the phrase that is to stand for it, if it has
    /// no part of a board.
    fn scan_brackets(
        &mut self,
        text: &str,
        line: &Rc<TextLine>,
        setting: Setting,
    ) -> Option<Phrase> {
        let has_one_term = terms(text).nth(1).is_none();
        let (first_new, mut stand_in, mut spoilt_square) = (self.ahead.len(), None, None);
        for stretch in stretches(text) {
            let phrases = stretch.phrases(setting);
            if stretch.could_be_spoilt_square(&phrases) {
                spoilt_square.get_or_insert(stretch.text);
            }
            if stretch.is_inside && stretch.text.is_empty() && self.nesting.is_in_list_of_lists() {
                self.push(Phrase::fault(slips::EMPTY_LIST), line);
            }
            for phrase in phrases {
                if stretch.has_as_board(&phrase, has_one_term) {
                    self.push(phrase, line);
                } else {
                    stand_in = stretch.better_stand_in(stand_in, phrase);
                }
            }
            if !self.cross_edge(&stretch, line) {
                return None;
            }
        }
        let has_squares =
            self.ahead.range(first_new..).any(|piece| matches!(piece.shape, Shape::Squares(..)));
        if let Some(text) = spoilt_square.filter(|_| has_squares) {
            self.push(Phrase::slip(text), line);
        }
        stand_in
    }

    /// Opens or closes the bracket that ends a stretch. False if they nest too deep to go on.
    fn cross_edge(&mut self, stretch: &Stretch, line: &Rc<TextLine>) -> bool {
        match stretch.end {
            Edge::Opening(bracket) => {
                if let Err(cause) = self.nesting.open(bracket, line) {
                    self.push(Phrase::fault(cause), line);
                    return false;
                }
            }
            Edge::Closing(_) => {
                // An innermost bracket closes only a row or a square. An outer one closes a board.
                let closes_board = self.nesting.close() && !stretch.is_inside;
                self.part(if closes_board { Gap::Hard } else { Gap::None });
            }
            Edge::EndOfLine => {}
        }
        true
    }

    fn push(&mut self, Phrase { shape, row }: Phrase, line: &Rc<TextLine>) {
        let is_title = shape.is_title();
        self.last_line = Some(Rc::clone(line));
        if !is_title {
            self.nesting.see_board();
        }
        if self.try_joining_squares(&shape, line) {
            return;
        }
        let gap = std::mem::take(&mut self.gap);
        self.ahead.push_back(Piece { shape, row, line: Rc::clone(line), gap });
        if is_title {
            self.gap = gap.max(Gap::Soft);
        }
    }

    /// Adds squares to those just before them on the same line, since a line may have millions.
    /// Returns false if the shape has to be a piece of its own.
    fn try_joining_squares(&mut self, shape: &Shape, line: &Rc<TextLine>) -> bool {
        let more = shape.pairs().or(shape.open_row());
        let (Some(last), Some(more)) = (self.ahead.back_mut(), more) else { return false };
        if !Rc::ptr_eq(&last.line, line) || self.gap != Gap::None {
            return false;
        }
        let first = last.shape.pairs().or(last.shape.open_row());
        if let (Shape::List(_), Some(&[square])) = (&last.shape, first) {
            last.shape = Shape::Squares(Spelling::Numbers, vec![square]);
            last.row = None;
        }
        let Shape::Squares(Spelling::Numbers | Spelling::Worded, pairs) = &mut last.shape else {
            return false;
        };
        pairs.extend(more);
        true
    }
}
