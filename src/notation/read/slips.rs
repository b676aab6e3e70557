//! Finds the one word that spoils a board, so that the line is an error and is not taken for prose.

use super::notations::algebraic;
use super::piece::{ONE_SHORT, SMALLEST_BOARD};
use super::prose::names_a_board;
use super::share::share;
use super::tokens::{Token, fields, is_digits, without_point, words};
use crate::text::excerpt;

/// A word this long before a list is its label.
const SHORTEST_LABEL: usize = 4;
/// Fewer letters beside a list are a slip in it, unless they are one of the [`SHORT_REMARKS`].
const SHORTEST_REMARK: usize = 3;
const SHORT_REMARKS: &[&str] = &["ok", "is", "ms"];
/// What programs and spreadsheets print for a number that is missing.
const MISSING: &[&str] = &[
    "nan",
    "inf",
    "infinity",
    "undef",
    "undefined",
    "nothing",
    "n/a",
    "#n/a",
    "#ref!",
    "#value!",
    "#name?",
    "#div/0!",
    "#num!",
];

fn is_missing(word: &str) -> bool {
    MISSING.iter().any(|missing| missing.eq_ignore_ascii_case(word))
}

fn is_negative(word: &str) -> bool {
    word.strip_prefix('-').is_some_and(is_digits)
}

/// Whether a word is more like a number gone wrong than like a word.
pub fn could_be_entry(word: &str) -> bool {
    let is_letter =
        word.len() == 1 && word.contains(|c: char| c.is_alphabetic() || c == '?' || c == '_');
    is_letter || is_negative(word) || is_missing(word)
}

/// The word just `before` or `after` a list that could be one more entry of it.
pub fn stray_beside<'a>(before: &'a str, after: &'a str) -> Option<&'a str> {
    let before = without_label(before);
    // The letter of `2 4 1 3  h = 0` is a name.
    let after = if fields(after).nth(1) == Some("=") { "" } else { after };
    let neighbours = [fields(before).last(), fields(after).next()];
    let like_an_entry = neighbours.into_iter().flatten().find(|word| could_be_entry(word));
    // The `GA` of a genetic algorithm is short, and a label all the same.
    let is_initials =
        |word: &str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_uppercase());
    let too_short_for_label =
        lone_unknown_word(before).filter(|word| word.len() < SHORTEST_LABEL && !is_initials(word));
    like_an_entry.or(too_short_for_label).or(lone_unknown_word(after))
}

/// The only word of a text, if nothing shows it to be a label or a remark. Punctuation would, and
/// so would a second word.
fn lone_unknown_word(text: &str) -> Option<&str> {
    let mut others = fields(text).filter(|word| !is_digits(word));
    let (Some(word), None) = (others.next(), others.next()) else { return None };
    let has_punctuation = !word.chars().all(char::is_alphanumeric);
    let is_remark =
        |term: Token| term.text.chars().count() >= SHORTEST_REMARK || term.is(SHORT_REMARKS);
    (!has_punctuation && !words(word).any(is_remark)).then_some(word)
}

fn without_label(text: &str) -> &str {
    text.rsplit([':', '=']).next().unwrap_or(text)
}

/// For a text that is no board but was meant as one, the word that spoils it: the `x` of
/// `1 5 8 x 3`.
pub fn find(text: &str) -> Option<&str> {
    let text = without_label(text);
    let words: Vec<_> = fields(text).collect();
    let kind = EntryKind::likely_among(&words);
    // After a word such as `Solution`, the words that lead up to the first entry do not count.
    let lead =
        if names_a_board(text) { words.iter().position(|word| kind.fits(word))? } else { 0 };
    match words[lead..] {
        [only] => (is_dashed_list(only) && is_spoilt_string(only)).then_some(only),
        [first, second] => spoilt_half(first, second),
        ref several => odd_one_out(several, kind),
    }
}

/// What the words of a board would be.
#[derive(Clone, Copy)]
enum EntryKind {
    /// Squares in algebraic notation.
    Squares,
    Columns {
        largest: usize,
    },
}

impl EntryKind {
    fn likely_among(words: &[&str]) -> Self {
        let squares = words.iter().filter_map(|word| algebraic::square(word));
        let files: Vec<_> = squares.map(|[file, _]| file).collect();
        let are_mostly_squares = 2 * files.len() > words.len();
        // The words of `id,q1,q2,q3` are all on one file, so they name columns and not squares.
        let are_on_one_file = files.iter().all(|&file| file == files[0]);
        if are_mostly_squares && !are_on_one_file {
            Self::Squares
        } else {
            // The board may have lost an entry as well, and so be one larger than it looks.
            Self::Columns { largest: words.len() + 1 }
        }
    }

    fn fits(self, word: &str) -> bool {
        match self {
            Self::Squares => algebraic::square(word).is_some(),
            Self::Columns { largest } => {
                without_point(word).parse().is_ok_and(|column: usize| column <= largest)
            }
        }
    }
}

/// The `NaN` of `3 NaN`. Even half a pair is part of a board.
fn spoilt_half<'a>(first: &'a str, second: &'a str) -> Option<&'a str> {
    let has_number = is_digits(first) || is_digits(second);
    let spoilt = [first, second].into_iter().find(|word| is_missing(word) || is_negative(word));
    spoilt.filter(|_| has_number)
}

/// The first word that is no entry, if most are entries.
fn odd_one_out<'a>(words: &[&'a str], kind: EntryKind) -> Option<&'a str> {
    const MOST: f64 = 0.75;
    let count = words.iter().filter(|word| kind.fits(word) || is_negative(word)).count();
    let are_mostly_entries = count >= ONE_SHORT && share(count, words.len()) >= MOST;
    let odd_one = words.iter().copied().find(|word| !kind.fits(word));
    odd_one.filter(|_| are_mostly_entries)
}

/// Whether a word has the dashes of `2-4-1-3`, which are more than a date has.
fn is_dashed_list(word: &str) -> bool {
    word.matches('-').count() >= SMALLEST_BOARD - 1
}

/// Whether a word is a digit string, or a list joined by dashes, with one character wrong.
pub fn is_spoilt_string(word: &str) -> bool {
    let is_dashed = is_dashed_list(word);
    let belongs = |c: char| c.is_ascii_digit() || (c == '-' && is_dashed);
    let strays = word.chars().filter(|&c| !belongs(c)).count();
    // `1234s` and `12:30` are times, `0.125` and `1/250` are numbers, and `100:` numbers a board.
    let is_quantity = word.ends_with(['s', '%'])
        || word.starts_with('#')
        || word.contains([')', '/', '.', ',', ':']);
    word.len() >= SMALLEST_BOARD
        && strays == 1
        && word.contains(|c: char| c.is_ascii_digit())
        && !is_quantity
}

pub const EMPTY_LIST: &str = "this list is empty; usual cause: the program keeps the board itself \
                              and not a copy, and then takes its queens off again";

pub fn message(word: &str) -> String {
    format!("this looks like a board, but {} is not a column or a square", excerpt(word))
}
