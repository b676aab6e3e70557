//! Turns bytes into numbered lines that have no colour codes, stamps or invisible characters.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::rc::Rc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{ReadError, Result, stamps};

/// How many lines are remembered before it is known whether they are a log.
pub const REMEMBERED_LINES: usize = 50_000;
const BUFFER_BYTES: usize = 1 << 16;

#[derive(Clone, Debug)]
pub struct TextLine {
    /// From 1.
    pub number: usize,
    pub text: String,
}

/// The lines of an input, with as much lookahead as is asked for.
pub struct Lines {
    source: Box<dyn BufRead>,
    ahead: VecDeque<Rc<TextLine>>,
    /// How many lines have been read from the source.
    count: usize,
    /// A failed read ends the lines early, and is reported by [`Self::check`].
    failure: Option<io::Error>,
    /// The first `most_remembered` lines, since a log is quoted after it has been read.
    pub remembered: Vec<Rc<TextLine>>,
    most_remembered: usize,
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
            remembered: Vec::new(),
            most_remembered: REMEMBERED_LINES,
        }
    }

    /// Lines that have been read once already.
    pub fn again(lines: Vec<Rc<TextLine>>) -> Self {
        Self { ahead: lines.into(), ..Self::new(io::empty()) }
    }

    pub fn peek(&mut self, index: usize) -> Option<&Rc<TextLine>> {
        while self.ahead.len() <= index && self.read_line() {}
        self.ahead.get(index)
    }

    /// Fails if the lines have ended because the input could not be read.
    pub fn check(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), |error| Err(ReadError::Unavailable(error)))
    }

    /// From now on every line is remembered.
    pub fn remember_all(&mut self) {
        self.most_remembered = usize::MAX;
    }

    /// Drops the lines that are remembered, and remembers no more.
    pub fn forget(&mut self) {
        self.remembered = Vec::new();
        self.most_remembered = 0;
    }

    pub fn are_all_remembered(&self) -> bool {
        self.remembered.len() == self.count
    }

    /// The first lines, as many as it takes to tell what kind of document this is.
    pub fn opening(&mut self) -> Vec<Rc<TextLine>> {
        const LINES: usize = 3_000;
        const BYTES: usize = 1 << 20;
        let (mut opening, mut bytes) = (Vec::new(), 0);
        while opening.len() < LINES
            && let Some(line) = self.peek(opening.len())
            && bytes < BYTES
        {
            bytes += line.text.len();
            opening.push(Rc::clone(line));
        }
        opening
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
        let stamp_length = text.len() - stamps::without(&text).len();
        text.drain(..stamp_length);
        self.count += 1;
        let line = Rc::new(TextLine { number: self.count, text });
        if self.count <= self.most_remembered {
            self.remembered.push(Rc::clone(&line));
        }
        self.ahead.push_back(line);
    }
}

impl Iterator for Lines {
    type Item = Rc<TextLine>;

    fn next(&mut self) -> Option<Rc<TextLine>> {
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
