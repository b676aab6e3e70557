//! Turns the text of arguments into types, with messages that say what to write instead.

use std::num::{IntErrorKind, ParseIntError};
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::{PossibleValue, RangedI64ValueParser};

use crate::app::{Speed, Theme};
use crate::board::{Limit, Square};
use crate::check::InputFormat;
use crate::notation::{Format, MAX_SHEET_BOARDS};
use crate::puzzle::Difficulty;
use crate::search::MEGABYTE;
use crate::stepper::Algorithm;
use crate::text::commas;

/// There has to be a limit, since each move is kept to be undone and a plateau may have no end.
const MOST_SIDEWAYS_MOVES: u64 = 100_000;
const MOST_RUNS: u64 = 100_000_000;
const LARGEST_CAP: u64 = 1_000_000_000_000;
const MOST_THREADS: i64 = 4096;
const TOO_LARGE: &str = "this number is too large";

/// Digits, which may be grouped as `queens` itself shows them.
pub fn number(text: &str) -> Result<u128, String> {
    const SEPARATORS: [char; 2] = [',', '_'];
    const DIGITS_IN_A_GROUP: usize = 3;
    let is_grouped = text.split(SEPARATORS).skip(1).all(|group| group.len() == DIGITS_IN_A_GROUP);
    let digits = if is_grouped { text.replace(SEPARATORS, "") } else { text.to_owned() };
    digits.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => TOO_LARGE.to_owned(),
        _ => "expected a whole number that is not negative, such as 8".to_owned(),
    })
}

pub fn ordinal(text: &str) -> Result<u128, String> {
    match number(text)? {
        0 => Err("solutions are numbered from 1".to_owned()),
        number => Ok(number),
    }
}

/// A [`number`] that fits 64 bits.
pub fn number_u64(text: &str) -> Result<u64, String> {
    u64::try_from(number(text)?).map_err(|_| TOO_LARGE.to_owned())
}

/// A number within a range. `what` names it in the message.
fn within(text: &str, range: RangeInclusive<u64>, what: &str) -> Result<u64, String> {
    let (least, most) = (commas(range.start()), commas(range.end()));
    let value = number_u64(text).ok().filter(|value| range.contains(value));
    value.ok_or_else(|| format!("expected a number of {what}, from {least} to {most}"))
}

pub fn sideways(text: &str) -> Result<u32, String> {
    within(text, 0..=MOST_SIDEWAYS_MOVES, "moves").map(|moves| moves as u32)
}

pub fn runs(text: &str) -> Result<u64, String> {
    within(text, 1..=MOST_RUNS, "runs")
}

/// As many as a worksheet holds.
pub fn puzzles(text: &str) -> Result<u64, String> {
    within(text, 1..=MAX_SHEET_BOARDS as u64, "puzzles")
}

pub fn cap(text: &str) -> Result<u64, String> {
    within(text, 1..=LARGEST_CAP, "moves")
}

#[derive(Clone, Copy, Debug)]
pub enum Sizes {
    One(usize),
    /// With both ends.
    Range {
        first: usize,
        last: usize,
    },
}

impl Sizes {
    pub fn all(self) -> RangeInclusive<usize> {
        match self {
            Self::One(size) => size..=size,
            Self::Range { first, last } => first..=last,
        }
    }
}

pub fn one_size(text: &str) -> Result<Sizes, String> {
    size(text).map(Sizes::One)
}

/// `8` or `4..30`.
pub fn sizes(text: &str) -> Result<Sizes, String> {
    let Some((first, last)) = text.split_once("..") else {
        return one_size(text).map_err(|message| format!("{message}; a range looks like 4..12"));
    };
    match (size(first), size(last)) {
        (Ok(first), Ok(last)) if first <= last => Ok(Sizes::Range { first, last }),
        (Ok(first), Ok(last)) => Err(format!("a range goes up, as in {last}..{first}")),
        _ => Err("a range has a size from 1 at each end, as in 4..12".to_owned()),
    }
}

pub fn depth(text: &str) -> Result<usize, String> {
    let depth = number(text).ok().filter(|&depth| depth > 0);
    let depth = depth.ok_or("expected a number of queens, from 1")?;
    Ok(usize::try_from(depth).unwrap_or(usize::MAX))
}

pub fn size(text: &str) -> Result<usize, String> {
    let size = number(text)
        .ok()
        .and_then(|size| usize::try_from(size).ok())
        .filter(|&size| Limit::BOARD.allows(size));
    let commands = if text.starts_with(char::is_alphabetic) {
        "; `queens --help` lists the commands"
    } else {
        ""
    };
    let most = commas(Limit::BOARD.most);
    size.ok_or_else(|| {
        format!("N is the size of the board: a whole number from 1 to {most}, such as 8{commands}")
    })
}

pub fn threads() -> RangedI64ValueParser<u16> {
    clap::value_parser!(u16).range(1..=MOST_THREADS)
}

/// A number of bytes, as `64M` or `200G`.
pub fn memory(text: &str) -> Result<u64, String> {
    let bytes = parse_size::parse_size(text).ok().filter(|&bytes| bytes >= MEGABYTE);
    bytes.ok_or_else(|| "expected a size from 1M, such as 64M or 200G".to_owned())
}

pub fn speed(text: &str) -> Result<Speed, String> {
    match number(text).ok().and_then(|rate| u32::try_from(rate).ok()) {
        _ if text == "max" => Ok(Speed::Max),
        Some(rate @ 1..) => Ok(Speed::StepsPerSecond(rate)),
        _ => Err("expected a whole number of steps a second, from 1, or `max`".to_owned()),
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| "expected a number of seconds, such as 10 or 0.5".to_owned())
}

/// The squares of `--place`.
#[derive(Clone, Debug)]
pub struct PlacedSquares(pub Vec<Square>);

pub fn squares(text: &str) -> Result<PlacedSquares, String> {
    let square = |pair: &str| {
        let (row, column) = pair.trim_matches(['(', ')']).split_once(',')?;
        let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
        Some(Square::new(index(row)?, index(column)?))
    };
    let tidied = text.replace(", ", ",");
    let pairs = tidied.split([' ', '\t', '\n', ';']).filter(|pair| !pair.is_empty());
    let squares: Option<_> = pairs.map(square).collect();
    squares
        .map(PlacedSquares)
        .ok_or_else(|| "expected ROW,COLUMN pairs counted from 1, such as \"1,1 2,5\"".to_owned())
}

/// Lets clap list, complete and parse the names in one of the program's tables.
macro_rules! value_enum {
    ($type:ty, |$value:ident| $possible:expr) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &Self::ALL
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                let $value = *self;
                Some($possible)
            }
        }
    };
}

value_enum!(Algorithm, |algorithm| PossibleValue::new(algorithm.info().name)
    .help(algorithm.info().summary));
value_enum!(Format, |format| PossibleValue::new(format.profile().name)
    .help(format.profile().summary));
value_enum!(InputFormat, |format| {
    let profile = format.profile();
    PossibleValue::new(profile.name).help(profile.example).aliases(profile.aliases)
});
value_enum!(Difficulty, |difficulty| PossibleValue::new(difficulty.name())
    .help(difficulty.summary()));
value_enum!(Theme, |theme| PossibleValue::new(theme.name())
    .aliases((theme == Theme::Colorblind).then_some("colourblind")));
