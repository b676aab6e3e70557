//! Cuts text into numbers, words and marks.

/// Any larger number is read as this one, which is off every board.
pub const HUGE: u32 = u32::MAX - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole number, even one that is printed as `4.` or `4.0`.
    Number(u32),
    Fraction,
    Word,
    /// Any other character but a space.
    Mark(char),
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The offset of its first byte.
    pub start: usize,
}

impl Token<'_> {
    pub fn number(self) -> Option<u32> {
        match self.kind {
            Kind::Number(value) => Some(value),
            _ => None,
        }
    }

    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_mark(self) -> bool {
        matches!(self.kind, Kind::Mark(_))
    }

    /// Whether it is one of some words, in any case.
    #[inline]
    pub fn is(self, words: &[&str]) -> bool {
        words.iter().any(|word| word.eq_ignore_ascii_case(self.text))
    }
}

/// Tokens are made as they are asked for, since one line may hold a hundred million.
#[inline]
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let (bytes, mut start) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        while matches!(bytes.get(start)?, b' ' | b'\n') {
            start += 1;
        }
        let (kind, length) = match bytes[start] {
            b'0'..=b'9' => number(&bytes[start..]),
            _ => word_or_mark(&text[start..])?,
        };
        let token = Token { kind, text: &text[start..start + length], start };
        start += length;
        Some(token)
    })
}

/// The words and numbers alone.
pub fn terms(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    tokens(text).filter(|token| !token.is_mark())
}

pub fn words(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    tokens(text).filter(|token| token.kind == Kind::Word)
}

pub fn count_numbers(text: &str) -> usize {
    tokens(text).filter_map(Token::number).count()
}

/// What stands between the separators of a list.
pub fn fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |c| matches!(c, ' ' | '\t' | '\n' | ',' | ';' | '"' | '\'' | '|');
    text.split(is_separator).filter(|field| !field.is_empty())
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Splits a text after the digits that it begins with, if any.
pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The `4` of `4.` or `4.0`. Any other word is returned as it is.
pub fn without_point(word: &str) -> &str {
    word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word)
}

/// The kind and the length in bytes of the number that `bytes` begin with.
#[inline]
fn number(bytes: &[u8]) -> (Kind, usize) {
    let (mut value, mut length) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = bytes.get(length) {
        value = (10 * value + u64::from(digit - b'0')).min(HUGE.into());
        length += 1;
    }
    let whole = Kind::Number(value as u32);
    let [b'.', after @ ..] = &bytes[length..] else { return (whole, length) };
    let decimals = &after[..after.iter().take_while(|byte| byte.is_ascii_digit()).count()];
    let is_whole = decimals.iter().all(|&digit| digit == b'0');
    (if is_whole { whole } else { Kind::Fraction }, length + 1 + decimals.len())
}

/// The kind and the length in bytes of a token that is no number.
#[inline]
fn word_or_mark(text: &str) -> Option<(Kind, usize)> {
    let first = text.chars().next()?;
    Some(match first.is_alphabetic() {
        true => (Kind::Word, text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len())),
        false => (Kind::Mark(first), first.len_utf8()),
    })
}
