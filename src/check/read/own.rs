//! Reads the formats of `queens` that need no inference: JSON, FEN and the lines of a trace.

use serde::Deserialize;

use super::Result;
use super::found::{Form, Found, ReadError, based};
use super::hints::Hints;
use super::text::split_digits;
use crate::board::Square;
use crate::text::excerpt;

/// A JSON object that `queens` prints. Any other JSON is read for the lists in it.
#[derive(Deserialize)]
pub struct Object {
    n: Option<usize>,
    columns: Option<Vec<Option<u32>>>,
    queens: Option<Vec<[u32; 2]>>,
    #[serde(default)]
    blocked: Vec<[u32; 2]>,
    /// This is only in a trace, where a solution is a board and no other event is.
    event: Option<String>,
}

/// The objects of a text that has nothing else but the punctuation of an array.
pub fn json(text: &str) -> Option<Vec<Object>> {
    let is_punctuation = |c: char| c.is_whitespace() || "[],".contains(c);
    let (mut objects, mut rest) = (Vec::new(), text.trim_matches(is_punctuation));
    while !rest.is_empty() {
        if !rest.starts_with('{') {
            return None;
        }
        let mut stream = serde_json::Deserializer::from_str(rest).into_iter::<Object>();
        let object = stream.next()?.ok()?;
        let has_board = object.columns.is_some() || (object.n.is_some() && object.queens.is_some());
        if !has_board && object.event.is_none() {
            return None;
        }
        objects.push(object);
        rest = rest[stream.byte_offset()..].trim_start_matches(is_punctuation);
    }
    (!objects.is_empty()).then_some(objects)
}

impl Object {
    pub fn is_board(&self) -> bool {
        self.event.as_ref().is_none_or(|event| event == "solution")
    }

    pub fn board(self, line: usize, hints: Hints) -> Result<Found> {
        let (columns, pairs) = (self.columns.unwrap_or_default(), self.queens.unwrap_or_default());
        let has_zero = columns.contains(&Some(0)) || pairs.as_flattened().contains(&0);
        let base = hints.base_for(has_zero);
        let size = self.n.unwrap_or(columns.len());
        if columns.len() > size {
            let cause = format!("n is {size}, but there are {} columns", columns.len());
            return Err(ReadError::at(line, cause));
        }
        let listed = columns.iter().enumerate().filter_map(|(row, column)| {
            let queen = Square::new(row, column.as_ref()?.checked_sub(base)? as usize);
            Some(hints.orient(queen))
        });
        Found::new(line, Form::Json { base }, size, listed.chain(based(&pairs, base, line)?))?
            .with_blocked(based(&self.blocked, base, line)?)
    }
}

/// The field of a line that is meant as FEN, such as `1Q2/3Q/Q3/2Q1`, even with a slip in it.
pub fn fen_in(text: &str) -> Option<&str> {
    if !text.contains('/') {
        return None;
    }
    text.split(' ').map(|field| field.trim_matches(['"', '\'', '[', ']', ','])).find(|field| {
        let size = field.bytes().filter(|&byte| byte == b'/').count() + 1;
        let is_empty_board = || field.split('/').all(|rank| rank.parse() == Ok(size));
        let has_gap = field.contains(|c: char| c.is_ascii_digit());
        let is_path = field.starts_with('/') || field.contains('.');
        size > 2 && has_gap && (field.contains(['Q', 'q']) || is_empty_board()) && !is_path
    })
}

pub fn fen(word: &str, line: usize) -> Result<Found> {
    let size = 1 + word.bytes().filter(|&byte| byte == b'/').count();
    let mut queens = Vec::new();
    for (row, rank) in word.as_bytes().split(|&byte| byte == b'/').enumerate() {
        let fault = |what: &str| {
            let rank = excerpt(&String::from_utf8_lossy(rank));
            ReadError::at(line, format!("the FEN rank {rank} {what}"))
        };
        // `gap` is the number of empty squares whose digits are being read.
        let (mut width, mut gap) = (0usize, 0usize);
        for &byte in rank {
            match byte {
                b'0'..=b'9' => {
                    gap = gap.saturating_mul(10).saturating_add(usize::from(byte - b'0'))
                }
                b'Q' | b'q' => {
                    width = width.saturating_add(std::mem::take(&mut gap));
                    queens.push(Square::new(row, width).pack());
                    width = width.saturating_add(1);
                }
                _ => return Err(fault("has more than queens and gaps")),
            }
        }
        let width = width.saturating_add(gap);
        if width != size {
            return Err(fault(&format!("is {width} squares wide, but there are {size} ranks")));
        }
    }
    Found::new(line, Form::Named("FEN"), size, queens.into_iter().map(|queen| queen.unpack()))
}

/// The event and the sentence of a line that has just the layout of `queens trace`.
pub fn trace_step(line: &str) -> Option<(&str, &str)> {
    /// The event is padded to this width, and two more spaces follow.
    const EVENT_WIDTH: usize = 8;
    let (number, rest) = split_digits(line.trim_start());
    let (event, sentence) = rest.strip_prefix("  ")?.split_once("  ")?;
    let padding = sentence.len() - sentence.trim_start().len();
    let is_step = !number.is_empty()
        && event.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
        && padding == EVENT_WIDTH.saturating_sub(event.len())
        && sentence.trim_start().starts_with(char::is_uppercase);
    is_step.then_some((event, sentence))
}
