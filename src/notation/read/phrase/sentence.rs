//! Finds boards among words, as in `The answer is 2 4 1 3, found in 3 ms`.
//!
//! A sentence is cut into runs of words of one kind. Every number of a run counts, wherever that
//! leads, and a stray word that touches a board makes the whole line an error.

use std::ops::Range;

use super::{Phrase, Setting, bare};
use crate::notation::read::notations::{algebraic, fen, list};
use crate::notation::read::piece::{List, ONE_SHORT, SMALLEST_BOARD, Shape};
use crate::notation::read::tokens::{count_numbers, fields, is_digits, terms};
use crate::notation::read::vocabulary::BOARD_NOUNS;
use crate::notation::read::{counts, prose, slips};

/// What a word of a sentence could be part of.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Numbers,
    Squares,
    Fen,
    Words,
}

impl Part {
    fn of(word: &str) -> Self {
        let word = word.trim_matches([',', ';', '.', '<', '>']);
        let is_numeric = word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
            && word.chars().all(|c| c.is_ascii_digit() || ",;-".contains(c));
        match word {
            _ if is_numeric => Self::Numbers,
            _ if fen::is_fen(word) => Self::Fen,
            _ if algebraic::parse(word).is_some() => Self::Squares,
            _ => Self::Words,
        }
    }
}

/// Words of one kind in a row, and the text on each side of them.
struct WordRun<'a> {
    part: Part,
    before: &'a str,
    text: &'a str,
    after: &'a str,
}

/// The runs of everything but plain words.
fn runs(text: &str) -> Vec<WordRun<'_>> {
    let mut spans: Vec<(Part, Range<usize>)> = Vec::new();
    let mut start = 0;
    for word in text.split([' ', '\t', '\n', '"', '\'', '=', '`']) {
        let (part, end) = (Part::of(word), start + word.len());
        match spans.last_mut() {
            _ if word.is_empty() => {}
            Some((last, span)) if *last == part => span.end = end,
            _ => spans.push((part, start..end)),
        }
        // Each separator is one byte long.
        start = end + 1;
    }
    let run = |(part, Range { start, end }): (Part, Range<usize>)| WordRun {
        part,
        before: &text[..start],
        text: &text[start..end],
        after: &text[end..],
    };
    spans.into_iter().filter(|(part, _)| *part != Part::Words).map(run).collect()
}

impl<'a> WordRun<'a> {
    fn ends_sentence(&self) -> bool {
        self.after.trim().is_empty()
    }

    /// Whether its phrases are a board and no chance numbers. A short one has to be announced, by
    /// a word such as `solution`.
    fn is_board(&self, phrases: &[Phrase], is_announced: bool) -> bool {
        let is_board = |phrase: &Phrase| match &phrase.shape {
            Shape::Squares(_, squares) => {
                squares.len() >= SMALLEST_BOARD || (is_announced && squares.len() == ONE_SHORT)
            }
            Shape::Digits(number) => {
                counts::may_be_board_in_sentence(self.before, number, self.after)
            }
            Shape::List(List { values, .. }) if values.len() == ONE_SHORT => {
                is_announced && values.iter().all(|&value| value as usize <= SMALLEST_BOARD)
            }
            // The `1...` of `Solution 1...` is no row.
            Shape::Drawing => false,
            _ => phrase.is_substantial(),
        };
        phrases.len() >= SMALLEST_BOARD || phrases.iter().any(is_board)
    }

    /// A word beside this board that could be one more entry of it.
    fn stray_neighbour(&self, setting: Setting) -> Option<&'a str> {
        let is_set_off = !setting.is_bracketed && self.text.ends_with([',', '.', ';']);
        let word =
            slips::stray_beside(self.before, self.after).filter(|_| self.part != Part::Fen)?;
        (!is_set_off || slips::could_be_entry(word)).then_some(word)
    }
}

/// The boards of a sentence. Failing that, it is one slip or one piece of prose.
pub fn parse(text: &str, setting: Setting) -> Vec<Phrase> {
    let (runs, is_announced) = (runs(text), prose::names_a_board(text));
    let mut boards = Vec::new();
    for run in &runs {
        let mut phrases = bare::parse(run.text, setting).unwrap_or_default();
        if phrases.is_empty() {
            if let Some(word) = slips::find(run.text) {
                return vec![Phrase::slip(word)];
            }
        } else if run.is_board(&phrases, is_announced) {
            if let Some(word) = run.stray_neighbour(setting) {
                return vec![Phrase::slip(word)];
            }
            let follows_noun = terms(run.before).last().is_some_and(|word| word.is(BOARD_NOUNS));
            for phrase in &mut phrases {
                if let Shape::List(list) = &mut phrase.shape {
                    list.style.follows_noun = follows_noun;
                }
            }
            boards.extend(phrases);
        }
    }
    // A number in the midst of squares cuts their board in two.
    if runs.iter().filter(|run| run.part == Part::Squares).count() > 1
        && let Some(word) = slips::find(text)
        && (is_digits(word) || slips::could_be_entry(word))
    {
        return vec![Phrase::slip(word)];
    }
    if boards.is_empty() { vec![prose_or_slip(text, runs.last())] } else { boards }
}

/// A sentence without a board is prose, unless one wrong word is all that keeps it from being one.
fn prose_or_slip(text: &str, last_run: Option<&WordRun>) -> Phrase {
    let ending = last_run
        .filter(|run| run.ends_sentence())
        .and_then(|run| list::parse(run.text, false)?.pop());
    // In `trying 0 4 7`, the word is no slip.
    let numbers = count_numbers(text);
    let is_labelled_path = ending.as_ref().is_some_and(|list| list.values.len() == numbers)
        && !fields(text).any(slips::could_be_entry);
    match slips::find(text) {
        Some(word) if !is_labelled_path => Phrase::slip(word),
        _ => Shape::Prose(ending).into(),
    }
}
