//! Finds the time, or the file and line number, that a logger or `grep -n` puts before each line.
//!
//! Their numbers would be taken for the first entries of a board, or of a move.

use super::tokens::{is_digits, split_digits};

/// In a pattern, a `0` stands for any digit.
const TIMES: [&str; 2] = ["00:00:00", "0:00:00"];
const DATES: [&str; 3] = ["0000-00-00 ", "0000-00-00T", "0000/00/00 "];
const ZONES: [&str; 5] = ["Z", "+00:00", "-00:00", " AM", " PM"];

pub fn without(line: &str) -> &str {
    let rest = after_time(line).unwrap_or(line);
    after_line_number(rest).unwrap_or(rest)
}

/// What follows `out.txt:12:`, or the `main.js:12` of a browser's console.
fn after_line_number(line: &str) -> Option<&str> {
    if !line.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let (file, after_file) = line.split_once(':').filter(|(file, _)| !file.contains(' '))?;
    let (_, extension) = file.rsplit_once('.')?;
    let (line_number, rest) = split_digits(after_file);
    if !extension.starts_with(char::is_alphabetic) || line_number.is_empty() {
        return None;
    }
    // In `out.txt:2:4:1:3`, the number is the first entry of a list.
    let is_colon_list = || after_file.split(':').all(is_digits) && rest.matches(':').count() > 1;
    let after_colon = rest.strip_prefix(':').filter(|_| !is_colon_list());
    after_colon.or(rest.strip_prefix(' ').filter(|_| extension == "js"))
}

/// What follows `10:11:12`, `[10:11:12]` or `2026-01-02 10:11:12,123`, and the space after it.
fn after_time(line: &str) -> Option<&str> {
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

fn after_pattern<'a>(text: &'a str, pattern: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(pattern.len())?;
    let fits = |(byte, wanted): (u8, u8)| match wanted {
        b'0' => byte.is_ascii_digit(),
        _ => byte == wanted,
    };
    start.bytes().zip(pattern.bytes()).all(fits).then_some(rest)
}
