//! Text that is nothing but numbers and separators.

use super::piece::{HOLE, Kind, List, Style};

/// How programs write a row that has no queen.
const HOLES: [&str; 8] = ["-1", "None", "null", "nil", "_", "?", ".", "-"];

/// Numbers, and for each but the first the separator before it.
#[derive(Default)]
struct Numbers {
    values: Vec<u32>,
    separators: Vec<u8>,
}

/// The pieces of a text of numbers, or `None` if it has anything else.
pub fn pieces(text: &str, bracket: u8) -> Option<Vec<Kind>> {
    let Numbers { mut values, mut separators } = parse(text)?;
    if let [only] = values[..] {
        // `,1,,` is a spreadsheet's row of a grid.
        let digits = text.trim_matches(|c: char| !c.is_ascii_digit());
        let is_row = text.matches([',', ';', '\t', '|']).count() >= 3 && digits == "1";
        return (!is_row && only != HOLE)
            .then(|| vec![Kind::Digits(digits.split('.').next().unwrap_or(digits).to_owned())]);
    }
    if is_date_or_time(&values, &separators) {
        return Some(Vec::new());
    }
    // In `1 - 2 4 1 3` the odd separator out marks the first number as numbering.
    if let [first, second, ref rest @ ..] = separators[..]
        && first != second
        && first != b' '
        && !rest.is_empty()
        && rest.iter().all(|&other| other == second)
    {
        values.remove(0);
        separators.remove(0);
    }

    // A second kind of separator at even intervals makes groups: `1,1 2,5` or `2 4 1 3; 3 1 4 2`.
    let separator = separators[0];
    let period =
        separators.iter().position(|&other| other != separator).map_or(values.len(), |at| at + 1);
    let is_regular =
        |(index, &other): (usize, &u8)| (other != separator) == ((index + 1) % period == 0);
    let is_grouped = period < values.len()
        && values.len() % period == 0
        && separators.iter().enumerate().all(is_regular);
    let width = if is_grouped { period } else { values.len() };
    let style = Style { bracket, separator };
    Some(match width {
        2 if !values.contains(&HOLE) => {
            vec![Kind::Pairs { pairs: values.as_chunks().0.to_vec(), style }]
        }
        _ if is_grouped => values
            .chunks(width)
            .map(|values| Kind::Numbers(List { values: values.to_vec(), style }))
            .collect(),
        _ => vec![Kind::Numbers(List { values, style })],
    })
}

fn is_date_or_time(values: &[u32], separators: &[u8]) -> bool {
    let has_year = || values.iter().any(|value| (1_970..2_200).contains(value));
    values.len() < 8
        && (separators == b"::"
            || (has_year() && separators.iter().any(|byte| b"-/".contains(byte))))
}

/// One pass over the bytes, because this is where ten million queens spend their time.
fn parse(text: &str) -> Option<Numbers> {
    let bytes = text.as_bytes();
    let mut numbers = Numbers::default();
    let (mut at, mut separator, mut empty_fields, mut is_list) = (0, b' ', 0, false);
    while let Some(&byte) = bytes.get(at) {
        let follows_number = at > 0 && bytes[at - 1].is_ascii_digit();
        let mut value = 0u64;
        match byte {
            b'0'..=b'9' => {
                while let Some(digit @ b'0'..=b'9') = bytes.get(at) {
                    value = (value * 10 + u64::from(digit - b'0')).min(u64::from(HOLE - 1));
                    at += 1;
                }
                // A whole number printed as a float: `4.`, `4.0`.
                if bytes.get(at) == Some(&b'.') {
                    at += 1 + bytes[at + 1..].iter().take_while(|&&zero| zero == b'0').count();
                    if bytes.get(at).is_some_and(u8::is_ascii_digit) {
                        return None;
                    }
                }
                is_list = true;
            }
            b' ' | b'\n' | b'"' | b'\'' | b'<' => {
                at += 1;
                continue;
            }
            _ if b",;|&/>:=\t".contains(&byte)
                || (byte == b'-' && (follows_number || is_dash(bytes, at, &numbers))) =>
            {
                empty_fields += usize::from(byte == separator && b",;".contains(&byte) && is_list);
                if separator == b' ' || (separator == b'\t' && byte != b'\t') {
                    separator = byte;
                }
                at += 1;
                continue;
            }
            _ => {
                let hole = HOLES.iter().find(|hole| bytes[at..].starts_with(hole.as_bytes()))?;
                at += hole.len();
                // Prolog numbers its unbound variables.
                at += bytes[at..]
                    .iter()
                    .take_while(|next| *hole == "_" && next.is_ascii_digit())
                    .count();
                // A row of dots is a grid's, but one of `None` is a list's.
                is_list |= hole.len() > 1;
                if bytes.get(at).is_some_and(|next| !b" \t\n,;|\"'".contains(next)) {
                    return None;
                }
                value = HOLE.into();
            }
        }
        for value in std::iter::repeat_n(HOLE, empty_fields).chain([value as u32]) {
            if !numbers.values.is_empty() {
                numbers.separators.push(separator);
            }
            numbers.values.push(value);
        }
        (separator, empty_fields) = (b' ', 0);
    }
    is_list.then_some(numbers)
}

/// Whether the `-` at `at` separates, as in `1 -> 5` and `1 - 5 - 8`, rather than marks a hole.
fn is_dash(bytes: &[u8], at: usize, numbers: &Numbers) -> bool {
    let stands_between =
        || bytes[at + 1..].trim_ascii_start().first().is_some_and(u8::is_ascii_digit);
    let others_are_dashes = numbers.separators.last().is_none_or(|&last| last == b'-');
    match bytes.get(at + 1) {
        Some(b'>') => true,
        Some(b' ') => others_are_dashes && numbers.values.last() != Some(&HOLE) && stands_between(),
        _ => false,
    }
}
