//! Numbers, counted nouns and a user's own text, as they appear in sentences.

use std::fmt::Display;

/// `14772512` as `14,772,512`.
pub fn commas(number: impl Display) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// `1 queen`, `2 queens`, `3 clashes`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = commas(number);
    let ending = match number.as_str() {
        "1" => "",
        _ if noun.ends_with("sh") => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// `1, 2 and 3`.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    listed_with("and", items)
}

/// `1, 2 or 3`, if the conjunction is `or`.
pub fn listed_with(conjunction: &str, items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    format!("{} {conjunction} {last}", items.join(", "))
}

/// A phrase with a capital and a full stop.
pub fn sentence(phrase: &str) -> String {
    let mut letters = phrase.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).chain(['.']).collect()
}

/// `12.5%`, rounded down, so that only finished work reads as 100.
pub fn percentage(fraction: f64) -> String {
    format!("{:.1}%", (1_000.0 * fraction).floor() / 10.0)
}

/// A number in at most `width` cells, rounded down: `9999`, `12k`, `1.9M`, `.3M`.
pub fn abbreviated(number: u64, width: usize) -> String {
    let mut wordings = vec![number.to_string()];
    let mut tenths = number / 100;
    for suffix in ['k', 'M', 'G', 'T', 'P', 'E'] {
        let (whole, tenth) = (tenths / 10, tenths % 10);
        match (whole, tenth) {
            (0, 0) => break,
            (0, _) => wordings.push(format!(".{tenth}{suffix}")),
            _ => wordings.extend([format!("{whole}.{tenth}{suffix}"), format!("{whole}{suffix}")]),
        }
        tenths /= 1_000;
    }
    wordings.into_iter().find(|text| text.len() <= width).unwrap_or_else(|| "+".repeat(width))
}

/// The start of a user's text, quoted, for a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let text = text.trim();
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None => format!("`{text}`"),
    }
}

/// A user's text with nothing in it that a terminal would act on.
pub fn harmless(text: &str) -> String {
    let is_harmful =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::new();
    for character in text.chars() {
        match character {
            '\t' => safe.push(' '),
            _ if is_harmful(character) => safe.extend(character.escape_default()),
            _ => safe.push(character),
        }
    }
    safe
}

/// From here on, a number with one decimal would be written as `10.0`.
pub const NEARLY_TEN: f64 = 9.95;

/// The least of 1, 2, 5, 10, 20 and so on that is enough, for the step between the numbers of a
/// scale. No scale needs more than 500.
pub fn round_step(is_enough: impl Fn(&usize) -> bool) -> usize {
    [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(is_enough).unwrap_or(500)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_well() {
        assert_eq!(commas(999), "999");
        assert_eq!(commas(14_772_512), "14,772,512");
        assert_eq!(counted(1, "queen"), "1 queen");
        assert_eq!(counted(1000, "clash"), "1,000 clashes");
        assert_eq!(listed([1, 2, 3]), "1, 2 and 3");
        assert_eq!(listed([1]), "1");
        let short = [9_999, 12_345, 1_954_000, 27_358_553_000].map(|number| abbreviated(number, 4));
        assert_eq!(short, ["9999", "12k", "1.9M", "27G"]);
        assert_eq!(abbreviated(345_000, 3), ".3M");
    }
}
