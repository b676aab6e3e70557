//! Turns bytes into numbered lines that have no colour codes, stamps or invisible characters.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{ReadError, Result};
use crate::stepper::Transcript;

/// The opening of an input ends after so many lines, or bytes.
pub const OPENING_LINES: usize = 3_000;
pub const OPENING_BYTES: usize = 1 << 20;
const BUFFER_BYTES: usize = 1 << 16;

#[derive(Clone, Debug, Default)]
pub struct TextLine {
    /// From 1.
    pub number: usize,
    pub text: String,
}

/// The lines of an input, with as much lookahead as is asked for.
pub struct Lines {
    source: Box<dyn BufRead>,
    ahead: VecDeque<TextLine>,
    /// How many lines have been read from the source.
    count: usize,
    /// A failed read ends the lines early, and is reported by [`Self::check`].
    failure: Option<io::Error>,
    /// A log is quoted after it has been read. This is dropped once the input proves to be none.
    pub transcript: Option<Transcript>,
}

impl Lines {
    pub fn new(bytes: impl Read + 'static) -> Self {
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build(bytes);
        Self {
            source: Box::new(BufReader::with_capacity(BUFFER_BYTES, text)),
            ahead: VecDeque::new(),
            count: 0,
            failure: None,
            transcript: Some(Transcript::default()),
        }
    }

    pub fn peek(&mut self, index: usize) -> Option<&TextLine> {
        while self.ahead.len() <= index && self.read_line() {}
        self.ahead.get(index)
    }

    /// Fails if the lines have ended because the input could not be read.
    pub fn check(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), |error| Err(ReadError::Unavailable(error)))
    }

    /// The first lines, as many as it takes to tell what kind of input this is.
    pub fn opening(&mut self) -> impl Iterator<Item = &TextLine> {
        let (mut count, mut bytes) = (0, 0);
        while count < OPENING_LINES
            && bytes < OPENING_BYTES
            && let Some(line) = self.peek(count)
        {
            bytes += line.text.len();
            count += 1;
        }
        self.ahead.iter()
    }

    /// Whether the input has nothing but white space.
    pub fn is_blank(&mut self) -> bool {
        self.opening().all(|line| line.text.trim().is_empty()) && self.count < OPENING_LINES
    }

    /// Reads one more line into the lookahead. Returns false at the end of the input.
    fn read_line(&mut self) -> bool {
        if self.failure.is_some() {
            return false;
        }
        let mut text = String::new();
        match self.source.read_line(&mut text) {
            Ok(1..) => {}
            outcome => {
                // A terminal would wait for more if it were asked again.
                self.source = Box::new(io::empty());
                self.failure = outcome.err();
                return false;
            }
        }
        text.truncate(text.trim_end_matches(['\r', '\n']).len());
        // A huge input is nearly always plain ASCII, and needs no cleaning. A `<` may begin `<br>`.
        // `fold` has no early exit, unlike `all`, and so it vectorises.
        let is_plain = |byte: u8| matches!(byte, b' '..=b'~') & (byte != b'<');
        if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
            self.push(text);
        } else {
            cleaned(&text).split('\n').for_each(|text| self.push(text.to_owned()));
        }
        true
    }

    fn push(&mut self, mut text: String) {
        let unstamped = after_time(&text).unwrap_or(&text);
        let unstamped = after_line_number(unstamped).unwrap_or(unstamped);
        text.drain(..text.len() - unstamped.len());
        self.count += 1;
        if let Some(transcript) = &mut self.transcript {
            transcript.push(&text);
        }
        self.ahead.push_back(TextLine { number: self.count, text });
    }
}

impl Iterator for Lines {
    type Item = TextLine;

    fn next(&mut self) -> Option<TextLine> {
        self.peek(0)?;
        self.ahead.pop_front()
    }
}

/// The line without colour codes or control characters, and with `\n` for every kind of line break.
fn cleaned(line: &str) -> String {
    let mut text = anstream::adapter::strip_str(line).to_string();
    for line_break in ["<br>", "<br/>", "<br />", "<BR>"] {
        text = text.replace(line_break, "\r");
    }
    text.trim_end_matches('\r').chars().filter_map(plain_form).collect()
}

/// Undoes what a word processor or an input method does to ASCII. An invisible character has no
/// plain form.
fn plain_form(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    Some(match character {
        '\r' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' => '\t',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => return None,
        '“' | '”' | '‘' | '’' => '"',
        '−' | '–' => '-',
        '→' => '>',
        '←' => '<',
        '、' => ',',
        '│' | '┃' | '║' => '|',
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET)?,
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => return None,
        _ => character,
    })
}

/// What follows the `out.txt:12:` of `grep -n`.
fn after_line_number(line: &str) -> Option<&str> {
    if !line.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let (file, after_file) = line.split_once(':').filter(|(file, _)| !file.contains(' '))?;
    let (_, extension) = file.rsplit_once('.')?;
    let (line_number, rest) = split_digits(after_file);
    let is_stamp = extension.starts_with(char::is_alphabetic) && !line_number.is_empty();
    rest.strip_prefix(':').filter(|_| is_stamp)
}

/// What follows `10:11:12`, `[10:11:12]` or `2026-01-02 10:11:12,123`, and the space after it.
fn after_time(line: &str) -> Option<&str> {
    const TIMES: [&str; 2] = ["00:00:00", "0:00:00"];
    const DATES: [&str; 3] = ["0000-00-00 ", "0000-00-00T", "0000/00/00 "];
    const ZONES: [&str; 5] = ["Z", "+00:00", "-00:00", " AM", " PM"];
    let stamp = line.strip_prefix('[').unwrap_or(line);
    let time = DATES.into_iter().find_map(|date| after_pattern(stamp, date)).unwrap_or(stamp);
    let mut rest = TIMES.into_iter().find_map(|pattern| after_pattern(time, pattern))?;
    if let Some(fraction) = rest.strip_prefix(['.', ',']) {
        rest = fraction.trim_start_matches(|c: char| c.is_ascii_digit());
    }
    rest = ZONES.into_iter().find_map(|zone| after_pattern(rest, zone)).unwrap_or(rest);
    if line.starts_with('[') {
        rest = rest.strip_prefix(']')?;
    }
    // A list such as `02:04:01:03` goes on without a space.
    let after_space = [" ", "\t", ": "].into_iter().find_map(|space| rest.strip_prefix(space));
    if rest.is_empty() { Some(rest) } else { after_space }
}

/// In a pattern, a `0` stands for any digit.
pub fn after_pattern<'a>(text: &'a str, pattern: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(pattern.len())?;
    let fits = |(byte, wanted): (u8, u8)| match wanted {
        b'0' => byte.is_ascii_digit(),
        _ => byte == wanted,
    };
    start.bytes().zip(pattern.bytes()).all(fits).then_some(rest)
}

/// The digits that a text begins with, and the rest.
pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The parts of a text between spaces, commas, quotes and brackets.
pub fn fields(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    let is_separator = |c: char| {
        matches!(c, ' ' | '\t' | ',' | ';' | '"' | '\'' | '[' | ']' | '(' | ')' | '{' | '}')
    };
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// The runs of letters in a text.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether a word is one of some that are in lower case.
pub fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| word.eq_ignore_ascii_case(listed))
}
