//! Numbers and counted nouns as they appear in sentences.

mod display;

use std::fmt::Display;

pub use self::display::{
    NEARLY_TEN, abbreviated, excerpt, harmless, percentage, round_step, sentence,
};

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
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    format!("{} and {last}", items.join(", "))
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
