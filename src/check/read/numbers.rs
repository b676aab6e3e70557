//! Finds the numbers of a line, and the runs that they make.
//!
//! A *gap* is the text between two numbers. Where one gap repeats, the numbers are a list. Where two
//! gaps take turns, they are pairs. Any other number is a *stray*.
//!
//! ```text
//! Solution 1: (1, 2) (2, 4) (3, 1) (4, 3)
//!          │   └───────── pairs ───────┘
//!        stray
//! ```

use std::ops::Range;

use super::text::{after_pattern, fields, is_among, split_digits};
use crate::text::excerpt;

/// The entry for a row without a queen: `-1`, `None`, `.` and the like.
pub const HOLE: u32 = u32::MAX;
/// Any other negative number.
pub const NEGATIVE: u32 = u32::MAX - 1;
/// Any number that is too large to hold.
pub const HUGE: u32 = u32::MAX - 2;
/// Two numbers are more likely a square, or unrelated, than a list.
const SHORTEST_LIST: usize = 3;

pub struct Numbers<'a> {
    pub values: Vec<u32>,
    /// The text before each number, and last of all the text after them.
    pub gaps: Vec<&'a str>,
}

pub struct Run {
    /// Its place among the numbers.
    pub span: Range<usize>,
    pub is_pairs: bool,
}

impl<'a> Numbers<'a> {
    /// Fractions, versions, dates and times are no numbers, and stay in the gaps.
    pub fn of(text: &'a str) -> Self {
        let has_words = text.contains(char::is_alphabetic);
        let mut numbers = Self { values: Vec::new(), gaps: Vec::new() };
        let (mut gap_start, mut at) = (0, 0);
        while let Some(first) = text[at..].chars().next() {
            let (before, rest) = text.split_at(at);
            let (value, length) = match first {
                '0'..='9' => number(before, rest, has_words),
                '-' | '.' | '_' | '?' | 'N' | 'n' => hole_or_negative(before, rest),
                _ => (None, first.len_utf8()),
            };
            if let Some(value) = value {
                numbers.gaps.push(&text[gap_start..at]);
                numbers.values.push(value);
                gap_start = at + length;
            }
            at += length;
        }
        numbers.gaps.push(&text[gap_start..]);
        numbers
    }

    /// The runs, from left to right. Fails if something beside one may be a part of it gone wrong.
    pub fn runs(&self) -> Result<Vec<Run>, String> {
        let (mut runs, mut start) = (Vec::new(), usize::from(self.is_numbered()));
        while start < self.values.len() {
            match self.run_at(start) {
                Some(run) => {
                    start = run.span.end;
                    runs.push(run);
                }
                None => start += 1,
            }
        }
        if let Some(slip) = self.slip_in_list().filter(|_| runs.is_empty()) {
            return Err(not_a_number(slip));
        }
        for (index, run) in runs.iter().enumerate() {
            let previous_end = index.checked_sub(1).map_or(0, |previous| runs[previous].span.end);
            let next_start = runs.get(index + 1).map_or(self.values.len(), |next| next.span.start);
            if run.is_pairs || !self.is_bracketed(&run.span) {
                self.refuse_strays(&run.span, previous_end..next_start)?;
            }
        }
        Ok(runs)
    }

    /// Whether the line begins with a number of its own: `1.`, `1)`, `[1]` or `#1`.
    pub fn is_numbered(&self) -> bool {
        let [before, after, _, ..] = self.gaps[..] else { return false };
        let ends: &[&str] = match before.trim() {
            "" => &[". ", ") "],
            "[" => &["] "],
            _ if before.ends_with('#') => &[" "],
            _ => &[],
        };
        ends.iter().any(|end| after.starts_with(end))
    }

    fn run_at(&self, start: usize) -> Option<Run> {
        let between = &self.gaps[start + 1..self.values.len()];
        let first = *between.first()?;
        let repeats = |period: usize| {
            let is_repeat = |&at: &usize| are_alike(between[at], between[at % period]);
            (0..between.len()).take_while(is_repeat).count() + 1
        };
        let (length, is_pairs) = match repeats(1) {
            SHORTEST_LIST.. if has_word(first) => return None,
            length @ SHORTEST_LIST.. => (length, false),
            _ => (repeats(2) / 2 * 2, true),
        };
        (length >= SHORTEST_LIST).then_some(Run { span: start..start + length, is_pairs })
    }

    /// `room` is the run together with the strays on either side.
    fn refuse_strays(&self, run: &Range<usize>, room: Range<usize>) -> Result<(), String> {
        let (before, after) = (self.gaps[run.start], self.gaps[run.end]);
        let is_separator = |c: char| " \t,;".contains(c);
        let left = fields(before).next_back().filter(|_| before.ends_with(is_separator));
        let right = fields(after).next().filter(|_| after.starts_with(is_separator));
        if let Some(slip) = left.into_iter().chain(right).find(|field| is_slip(field)) {
            return Err(not_a_number(slip));
        }
        let is_numbering = || {
            let lead = self.gaps[run.start - 1];
            let is_first = run.start == 1 || has_word(lead);
            let is_set_off = before.contains([':', '.', ')', ']', '=', '-', '|', '\t', '[', '(']);
            let is_in_pair = lead.contains('(') && !has_word(lead) || before.contains(',');
            (is_first && is_set_off && !is_in_pair) || (run.start == 1 && self.is_numbered())
        };
        let parts = |gap: &str| fields(gap).any(|field| has_word(field) && !is_slip(field));
        let has_stray_before = room.start < run.start && !parts(before) && !is_numbering();
        let has_stray_after = run.end < room.end && !parts(after);
        if has_stray_before || has_stray_after {
            return Err("this looks like a board, but its numbers are not set out evenly".into());
        }
        Ok(())
    }

    /// Whether some numbers have a bracket to themselves.
    pub fn is_bracketed(&self, span: &Range<usize>) -> bool {
        let is_padding = |c: char| " \t\"'.,".contains(c);
        self.gaps[span.start].trim_end_matches(is_padding).ends_with(['[', '(', '{', '<'])
            && self.gaps[span.end].trim_start_matches(is_padding).starts_with([']', ')', '}', '>'])
    }

    /// A field that stands in for an entry of a list too short to have a run, as in `3 1 x 2`.
    fn slip_in_list(&self) -> Option<&'a str> {
        let between = self.gaps.get(1..self.values.len())?;
        let is_separator = |c: char| " \t,;".contains(c);
        let has_list = between.iter().any(|gap| gap.chars().all(is_separator));
        let is_field = |gap: &&&str| gap.starts_with(is_separator) && gap.ends_with(is_separator);
        let mut fields = between.iter().filter(is_field).map(|gap| gap.trim_matches(is_separator));
        fields.find(|field| has_list && is_slip(field))
    }

    /// The one or two numbers that end a line with no runs, which may be a very short list.
    pub fn short_list(&self) -> Option<Range<usize>> {
        let end = self.values.len();
        let last = end.checked_sub(1)?;
        let is_joined = last > 0 && self.gaps[last].chars().all(|c| " \t,;\"'".contains(c));
        let span = last - usize::from(is_joined)..end;
        let ends_line = self.gaps[end].chars().all(|c| " \t,;".contains(c));
        (ends_line || self.is_bracketed(&span)).then_some(span)
    }
}

/// The value of the digits that `rest` begins with, if they are a whole number, and their length.
fn number(before: &str, rest: &str, has_words: bool) -> (Option<u32>, usize) {
    const DATES_AND_TIMES: [&str; 5] =
        ["0000-00-00", "0000/00/00", "00/00/0000", "00:00:00", "0:00:00"];
    let (digits, after) = split_digits(rest);
    let value = |digits: &str| digits.parse().map_or(HUGE, |value: u32| value.min(HUGE));
    let length_with = |marks: &str| {
        let field = rest.split(|c: char| !c.is_ascii_digit() && !marks.contains(c)).next();
        field.unwrap_or(rest).trim_end_matches(|c| marks.contains(c)).len()
    };
    let starts_field = before.is_empty() || before.ends_with([' ', '\t', '=', ':']);
    match after.as_bytes() {
        [b'.', b'0'..=b'9', ..] => {
            let length = length_with(".");
            let is_whole = rest[digits.len() + 1..length].bytes().all(|byte| byte == b'0');
            (is_whole.then(|| value(digits)), length)
        }
        [b',', b'0'..=b'9', ..] if has_words && starts_field => {
            let length = length_with(",");
            let is_grouped = rest[..length].split(',').skip(1).all(|group| group.len() == 3);
            match is_grouped && length < "1,000,000,000,000".len() {
                true => (Some(value(&rest[..length].replace(',', ""))), length),
                false => (Some(value(digits)), digits.len()),
            }
        }
        [b'-' | b'/' | b':', ..] if starts_field => {
            let is_there = |pattern: &&str| {
                after_pattern(rest, pattern).is_some_and(|end| !end.starts_with([':', '-', '/']))
            };
            let moment = DATES_AND_TIMES.into_iter().find(is_there);
            moment.map_or((Some(value(digits)), digits.len()), |pattern| (None, pattern.len()))
        }
        _ => (Some(value(digits)), digits.len()),
    }
}

/// As [`number`], for an entry that begins with a mark or a letter.
fn hole_or_negative(before: &str, rest: &str) -> (Option<u32>, usize) {
    const HOLES: [&str; 6] = [".", "_", "?", "None", "null", "nil"];
    let starts_field = before.is_empty() || before.ends_with(|c| " \t,;:=[({\"'".contains(c));
    if !starts_field {
        return (None, 1);
    }
    if let Some(unsigned) = rest.strip_prefix('-')
        && unsigned.starts_with(|c: char| c.is_ascii_digit())
    {
        let (value, length) = number("-", unsigned, false);
        return (value.map(|value| if value == 1 { HOLE } else { NEGATIVE }), length + 1);
    }
    let ends_field = |end: &str| end.is_empty() || end.starts_with(|c| " \t,;:])}\"'".contains(c));
    let hole = HOLES.into_iter().find(|hole| rest.strip_prefix(hole).is_some_and(ends_field));
    hole.map_or((None, 1), |hole| (Some(HOLE), hole.len()))
}

fn not_a_number(slip: &str) -> String {
    format!("this looks like a board, but {} is not a number", excerpt(slip))
}

pub fn has_word(gap: &str) -> bool {
    gap.contains(char::is_alphanumeric)
}

/// Whether a field is more like an entry that has gone wrong than like a word.
pub fn is_slip(field: &str) -> bool {
    matches!(field.as_bytes(), [letter] if letter.is_ascii_alphabetic())
        || is_among(field, &["nan"])
}

/// Spaces only pad a gap, and quotes only wrap its neighbours.
fn are_alike(one: &str, other: &str) -> bool {
    let counts = |byte: &u8| !b" \"'".contains(byte);
    one == other || one.bytes().filter(counts).eq(other.bytes().filter(counts))
}

/// A short cut for the two ways in which millions of lists are printed: `1 5 8 6 3 7 2 4` and
/// `[0, 4, 7, 5, 2, 6, 1, 3]`. It takes one pass over the bytes, and takes only a line that the
/// long way would read as the same list.
pub fn plain_list(line: &str) -> Option<Vec<u32>> {
    let values = match line.as_bytes() {
        [b'[', inside @ .., b']'] => {
            separated(inside, b", ").or_else(|| separated(inside, b","))?
        }
        whole => separated(whole, b" ")?,
    };
    // The row of a matrix has one queen, and may have its own number at each end.
    let is_no_row = values.iter().filter(|&&value| value > 1).nth(3).is_some();
    is_no_row.then_some(values)
}

/// The numbers of a text that has just one separator between each two, and nothing else.
#[inline]
fn separated<const LENGTH: usize>(mut text: &[u8], separator: &[u8; LENGTH]) -> Option<Vec<u32>> {
    /// A longer number could overflow.
    const MOST_DIGITS: usize = 9;
    /// This is room for any board that can be listed, so that the list never has to move.
    const USUAL_CAPACITY: usize = 32;
    let mut values = Vec::new();
    loop {
        let (mut value, mut digits) = (0, 0);
        while let Some(digit @ b'0'..=b'9') = text.get(digits).filter(|_| digits < MOST_DIGITS) {
            value = 10 * value + u32::from(digit - b'0');
            digits += 1;
        }
        let has_leading_zero = digits > 1 && text[0] == b'0';
        if digits == 0 || has_leading_zero {
            return None;
        }
        if values.is_empty() {
            // Waiting for the first number saves an allocation on each line that is no list.
            values.reserve_exact(USUAL_CAPACITY);
        }
        values.push(value);
        match &text[digits..] {
            [] => return Some(values),
            rest => text = rest.strip_prefix(separator)?,
        }
    }
}
