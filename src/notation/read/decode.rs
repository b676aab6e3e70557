//! From bytes to text that has only `\n` between lines and nothing invisible in them.

use std::borrow::Cow;

use super::{ReadError, Result};

/// The text, and the name of its encoding unless that is UTF-8.
pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<&'static str>)> {
    let (text, encoding) = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] | [_, _, 1..=255, 0, ..] => {
            (utf16(bytes, u16::from_le_bytes)?, Some("UTF-16"))
        }
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] | [_, _, 0, 1..=255, ..] => {
            (utf16(bytes, u16::from_be_bytes)?, Some("UTF-16"))
        }
        _ => match str::from_utf8(bytes) {
            Ok(text) => (Cow::Borrowed(text), None),
            // Any single-byte code page will do: a grid needs its symbols only to differ.
            Err(_) => (bytes.iter().copied().map(char::from).collect(), Some("Latin-1")),
        },
    };
    if let Some(at) = text.find('\0') {
        return Err(ReadError::at(line_of(&text, at), "this is not text: it has a NUL byte"));
    }
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
    // Without an early exit this vectorises, and a huge input is nearly always plain.
    let all_plain = text.bytes().fold(true, |all, byte| all & is_plain(byte));
    Ok((if all_plain { text } else { clean(&text).into() }, encoding))
}

/// The number of the line that holds the byte at `offset`.
pub fn line_of(text: &str, offset: usize) -> usize {
    1 + text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    let broken = |text: &str| {
        ReadError::at(line_of(text, text.len()), "this is not text: it is broken UTF-16")
    };
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| broken(&text))?);
    }
    match odd {
        // What `echo >>` leaves at the end of such a file.
        [] | [b'\n'] => Ok(text.into()),
        _ => Err(broken(&text)),
    }
}

fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            // Colours, from a program that prints them even into a pipe.
            '\x1b' if characters.next_if_eq(&'[').is_some() => {
                while characters.next_if(|next| (' '..'@').contains(next)).is_some() {}
                characters.next_if(|next| ('@'..='~').contains(next));
            }
            '\r' => {
                while characters.next_if_eq(&'\r').is_some() {}
                characters.next_if_eq(&'\n');
                cleaned.push('\n');
            }
            '\n' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => cleaned.push('\n'),
            '\x1a'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'
            | '\u{fe0e}'
            | '\u{fe0f}'
            | '\u{feff}' => {}
            '\t' => cleaned.push('\t'),
            '“' | '”' | '‘' | '’' => cleaned.push('"'),
            '−' | '–' => cleaned.push('-'),
            '→' => cleaned.push('>'),
            '、' => cleaned.push(','),
            '│' | '┃' | '║' => cleaned.push('|'),
            // The full-width forms of ASCII.
            '！'..='～' => cleaned.push(char::from((u32::from(character) - 0xFEE0) as u8)),
            _ if character.is_whitespace() => cleaned.push(' '),
            _ => cleaned.push(character),
        }
    }
    cleaned
}
