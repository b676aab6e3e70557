//! Finds the time stamp that a logger puts before each line.
//!
//! Its numbers would be taken for the first entries of a board, or of a move.

/// In a pattern, a `0` stands for any digit.
const TIME: &str = "00:00:00";
const DATES: [&str; 2] = ["0000-00-00 ", "0000-00-00T"];

/// The length of the `10:11:12`, `[10:11:12]` or `2026-01-02 10:11:12,123` that a line begins with,
/// and of the space after it.
pub fn length(line: &str) -> Option<usize> {
    let stamp = line.strip_prefix('[').unwrap_or(line);
    let time = DATES.into_iter().find_map(|date| after_pattern(stamp, date)).unwrap_or(stamp);
    let mut rest = after_pattern(time, TIME)?;
    if let Some(fraction) = rest.strip_prefix(['.', ',']) {
        rest = fraction.trim_start_matches(|c: char| c.is_ascii_digit());
    }
    rest = rest.strip_prefix('Z').unwrap_or(rest);
    if line.starts_with('[') {
        rest = rest.strip_prefix(']')?;
    }
    // A list such as `02:04:01:03` goes on without a space.
    if !rest.is_empty() {
        rest = rest.strip_prefix([' ', '\t'])?;
    }
    Some(line.len() - rest.len())
}

fn after_pattern<'a>(text: &'a str, pattern: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(pattern.len())?;
    let fits = |(byte, wanted): (u8, u8)| match wanted {
        b'0' => byte.is_ascii_digit(),
        _ => byte == wanted,
    };
    start.bytes().zip(pattern.bytes()).all(fits).then_some(rest)
}
