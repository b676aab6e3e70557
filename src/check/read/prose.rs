//! Reads what a program says in English about its boards: their size, their number, and which of
//! them are answers.

use super::numbers::{HOLE, HUGE, Numbers, is_slip};
use super::square::axis_named;
use super::text::{is_among, words};

/// A line that says how many solutions there are. To say that there is none is to count 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub line: usize,
    pub solutions: u32,
}

/// A size that a line gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub size: usize,
    /// `N = 8` binds the boards below it. `8-Queens` may be only a banner, and the number after a
    /// prompt may be the program's output.
    pub is_binding: bool,
}

/// The size that the number at a place gives, if it gives one.
fn size_at(Numbers { values, gaps }: &Numbers, at: usize) -> Option<Size> {
    let (before, after, value) = (gaps[at], gaps[at + 1], values[at]);
    let is_assigned = before.trim_end().ends_with(['=', ':']);
    let name = words(before).rfind(|word| !is_among(word, &["is", "of"])).unwrap_or_default();
    let is_n = is_among(name, &["n", "size"]) && !before.trim_end().ends_with([')', ',']);
    let is_number_of_queens =
        is_among(name, &["queens"]) && words(before).any(|word| is_among(word, &["number"]));
    let is_named = is_n || (is_assigned && is_number_of_queens);
    // The other ways to give it are `solve(8)`, `8 queens` and `8x8`.
    let is_call = before.ends_with('(')
        && after.starts_with(')')
        && !before.ends_with(" (")
        && !name.is_empty();
    let counts_queens = words(after)
        .next()
        .is_some_and(|word| is_among(word, &["queens", "queen"]))
        && after.trim_start_matches([' ', '-']).starts_with(char::is_alphabetic)
        && words(before).next_back().is_none_or(|word| !is_among(word, &["placed", "solution"]));
    let is_times = |gap: &str| matches!(gap.trim(), "x" | "X" | "×" | "*" | "by");
    let is_side = (is_times(after) && values.get(at + 1) == Some(&value))
        || (at > 0 && is_times(before) && values[at - 1] == value);
    let is_prompt = words(before).any(|word| is_among(word, &["enter", "input", "type"]));
    let is_size = (is_named || is_call || counts_queens || is_side) && (1..HUGE).contains(&value);
    is_size.then_some(Size { size: value as usize, is_binding: is_named && !is_prompt })
}

/// The first size among the numbers at some places.
pub fn size(numbers: &Numbers, mut places: impl Iterator<Item = usize>) -> Option<Size> {
    places.find_map(|at| size_at(numbers, at))
}

/// How many solutions a line says that there are. It may go on to another figure or to a title, as
/// in `92 solutions (2056 nodes)` or `Found 92 solutions. The first:`.
pub fn count(text: &str) -> Option<u32> {
    /// This keeps a long line of numbers from being read again at every comma.
    const MOST_CLAUSES: usize = 4;
    count_in_clause(text).or_else(|| {
        let mut ends =
            text.match_indices([',', '.', ';', '(']).map(|(at, _)| at).take(MOST_CLAUSES);
        ends.find_map(|end| {
            let (clause, rest) = text.split_at(end);
            let is_break =
                rest[1..].starts_with(' ') || (rest.starts_with('(') && clause.ends_with(' '));
            let stands_apart = rest.contains(char::is_numeric) || rest.trim_end().ends_with(':');
            count_in_clause(clause).filter(|&solutions| is_break && stands_apart && solutions > 0)
        })
    })
}

/// The words that do not change what a sentence counts.
const FILLERS: &[&str] = &[
    "a",
    "all",
    "an",
    "any",
    "are",
    "be",
    "board",
    "can",
    "chessboard",
    "could",
    "couldn",
    "count",
    "does",
    "doesn",
    "exist",
    "exists",
    "feasible",
    "find",
    "for",
    "found",
    "given",
    "has",
    "have",
    "in",
    "is",
    "n",
    "num",
    "number",
    "of",
    "on",
    "problem",
    "puzzle",
    "queen",
    "queens",
    "s",
    "size",
    "sorry",
    "the",
    "there",
    "this",
    "to",
    "total",
    "valid",
    "was",
    "we",
    "were",
    "with",
    "x",
];

/// Whether a label names nothing that it could count but the solutions, as `Total:` does.
pub fn is_vague(label: &str) -> bool {
    words(label).all(|word| is_among(word, FILLERS))
}

/// Every word has to be a known one, since any other could change the sense, as in
/// `No more solutions` or `Unique solutions: 12`.
fn count_in_clause(text: &str) -> Option<u32> {
    const PLURALS: &[&str] = &["solutions", "arrangements", "configurations", "ways", "answers"];
    const SUBJECTS: &[&str] = &[
        "solution",
        "answer",
        "result",
        "arrangement",
        "configuration",
        "solve",
        "solved",
        "solvable",
        "unsolvable",
        "possible",
        "impossible",
        "place",
        "placed",
    ];
    // The `t` is that of `doesn't`.
    const NEGATIONS: &[&str] = &[
        "no",
        "not",
        "t",
        "cannot",
        "unable",
        "failed",
        "impossible",
        "unsolvable",
        "none",
        "null",
        "nil",
        "false",
    ];
    let has = |list| words(text).any(|word| is_among(word, list));
    if !has(PLURALS) && !has(SUBJECTS) {
        return None;
    }
    // A timing may follow, as in `92 solutions in 0.1 s`.
    let text = if is_timing(text) { text.rsplit_once(" in ")?.0 } else { text };
    let is_known =
        |word| [PLURALS, SUBJECTS, NEGATIONS, FILLERS].iter().any(|list| is_among(word, list));
    if !words(text).all(is_known) {
        return None;
    }
    let numbers = Numbers::of(text);
    let is_figure = |&at: &usize| numbers.values[at] != HOLE && size_at(&numbers, at).is_none();
    let figures: Vec<_> = (0..numbers.values.len()).filter(is_figure).collect();
    match figures[..] {
        [] => has(NEGATIONS).then_some(0),
        // `Solution 1` numbers a board, and `1 solution` counts them.
        [at] => {
            let noun_follows =
                words(numbers.gaps[at + 1]).any(|word| is_among(word, &["solution"]));
            let is_count =
                has(PLURALS) || noun_follows || (has(&["solution"]) && has(&["total", "count"]));
            (is_count && numbers.values[at] < HUGE).then_some(numbers.values[at])
        }
        _ => None,
    }
}

/// Whether a text ends in a unit of time.
pub fn is_timing(text: &str) -> bool {
    const UNITS: &[&str] = &["ns", "us", "µs", "ms", "s", "sec", "secs", "seconds", "milliseconds"];
    !text.contains("(s)") && words(text).next_back().is_some_and(|word| is_among(word, UNITS))
}

/// Whether a title calls its board an answer.
pub fn names_answer(title: &str) -> bool {
    const ANSWERS: &[&str] = &["solution", "solutions", "answer", "found", "solved", "result"];
    const HEDGES: &[&str] = &["partial", "current", "no", "not"];
    let has = |list| words(title).any(|word| is_among(word, list));
    has(ANSWERS) && !has(HEDGES)
}

/// Whether a title calls its board the start of a search, or a stage of it.
pub fn names_state(title: &str) -> bool {
    const STATES: &[&str] = &["initial", "empty", "start", "starting", "partial", "current"];
    words(title).any(|word| is_among(word, STATES))
}

/// Whether some words say where a queen is, and nothing more. `Level 1: 4` gives a figure.
pub fn only_locates(wording: &str) -> bool {
    const LOCATING: &[&str] = &[
        "queen",
        "queens",
        "at",
        "in",
        "on",
        "is",
        "the",
        "and",
        "no",
        "number",
        "position",
        "positions",
        "square",
        "board",
        "final",
        "place",
        "placed",
        "placing",
        "put",
        "solution",
        "answer",
    ];
    words(wording)
        .all(|word| is_among(word, LOCATING) || axis_named(word).is_some() || is_slip(word))
}
