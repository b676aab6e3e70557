//! Groups the lines that name a square by their words.

use std::collections::HashMap;
use std::rc::Rc;

use super::Verb;
use super::english::{self, Sense};
use super::message::{self, LogMessage};
use super::numbers::Named;
use crate::board::Axis;
use crate::notation::read::claims;
use crate::notation::read::notations::algebraic::LetterC;
use crate::notation::read::pair::Pair;
use crate::notation::read::piece::CHESSBOARD;
use crate::notation::read::share::share;
use crate::notation::read::text::TextLine;

/// No log has more kinds of message than this.
pub const MOST_LEARNT: usize = 20;

/// All the lines that have the same words, and a number.
#[derive(Default)]
pub struct Wording {
    pub text: String,
    /// How many of the lines name a square, and how many do not.
    with_square: usize,
    without_square: usize,
    /// The number of the first line that names none.
    pub first_without_square: Option<usize>,
    /// Whether one of the lines may begin with its own number.
    may_be_numbered: bool,
}

impl Wording {
    /// `trying [0, 2]` names no square if `trying [0, 3, 1]` is there too. One odd line is a slip.
    pub fn is_about_squares(&self) -> bool {
        const MOST: f64 = 0.75;
        share(self.with_square, self.with_square + self.without_square) > MOST
            || (self.with_square > 1 && self.without_square == 1)
    }
}

/// A line that names a square.
#[derive(Clone, Copy)]
pub struct Mention {
    /// Its place in [`Wordings::all`].
    pub wording: usize,
    pub square: Named,
    pub line: usize,
}

#[derive(Default)]
pub struct Wordings {
    pub all: Vec<Wording>,
    pub mentions: Vec<Mention>,
    /// Whether, after some square has been named, a line says `Backtracking...` or the like.
    pub has_bare_retreat: bool,
    /// The place in `all` of each wording's text.
    places: HashMap<String, usize>,
}

impl Wordings {
    pub fn of<'a>(lines: impl Iterator<Item = &'a Rc<TextLine>> + Clone) -> Self {
        let with_columns = Self::read(lines.clone(), LetterC::Column);
        let has_files = with_columns.mentions.iter().any(|mention| mention.square.is_algebraic);
        let has_letter_c = |wording: &Wording| wording.text.split(' ').any(|word| word == "c");
        if !has_files || !with_columns.all.iter().any(has_letter_c) {
            return with_columns;
        }
        // If `c` is a file, its lines are worded as those of the other files are.
        let with_files = Self::read(lines, LetterC::File);
        if with_files.all.len() < with_columns.all.len() { with_files } else { with_columns }
    }

    fn read<'a>(lines: impl Iterator<Item = &'a Rc<TextLine>>, letter_c: LetterC) -> Self {
        let mut wordings = Self::default();
        for line in lines {
            if let Some(message) = message::parse(&line.text, letter_c) {
                wordings.add(message, line.number);
            }
        }
        wordings.mentions.retain(|mention| wordings.all[mention.wording].is_about_squares());
        wordings.drop_numbered_retreats();
        wordings.drop_summaries();
        wordings.part_prompt_from_first();
        wordings.part_titles_from_listings();
        wordings
    }

    fn add(&mut self, message: LogMessage, line: usize) {
        let LogMessage { wording: text, square, has_number, may_be_numbered } = message;
        if !self.has_bare_retreat && square.is_none() && !self.mentions.is_empty() {
            self.has_bare_retreat = goes_back(&text);
        }
        if !has_number {
            return;
        }
        let place = *self.places.entry(text).or_insert_with_key(|text| {
            self.all.push(Wording { text: text.clone(), ..Wording::default() });
            self.all.len() - 1
        });
        let wording = &mut self.all[place];
        wording.may_be_numbered |= may_be_numbered;
        if let Some(square) = square {
            wording.with_square += 1;
            self.mentions.push(Mention { wording: place, square, line });
        } else {
            wording.without_square += 1;
            wording.first_without_square.get_or_insert(line);
        }
    }

    /// Drops the lines such as `Step 7: backtrack from row 1`, whose two numbers are no square:
    /// one of them counts the steps, or only says the other again as a depth.
    fn drop_numbered_retreats(&mut self) {
        let is_suspect = |wording: &Wording| {
            wording.may_be_numbered && wording.with_square > 1 && goes_back(&wording.text)
        };
        let suspects: Vec<_> = self.all.iter().map(is_suspect).collect();
        let others = self.mentions.iter().filter(|mention| !suspects[mention.wording]);
        let Some(reach) = others.map(|mention| mention.square.pair.reach()).max() else { return };
        for retreat in (0..self.all.len()).filter(|&wording| suspects[wording]).take(MOST_LEARNT) {
            let counts_steps = |axis| self.counts_steps(retreat, axis, reach);
            if Axis::BOTH.into_iter().any(counts_steps) || self.repeats_row_as_depth(retreat) {
                self.mentions.retain(|mention| mention.wording != retreat);
                self.all[retreat].with_square = 0;
                self.has_bare_retreat = true;
            }
        }
    }

    fn pairs_of(&self, wording: usize) -> impl DoubleEndedIterator<Item = Pair> + Clone {
        let own = self.mentions.iter().filter(move |mention| mention.wording == wording);
        own.map(|mention| mention.square.pair)
    }

    /// Whether the numbers of a wording along `axis` keep rising, to well beyond `reach`.
    fn counts_steps(&self, wording: usize, axis: Axis, reach: u32) -> bool {
        let mut numbers = self.pairs_of(wording).map(|pair| pair.line(axis));
        // A wrong program may go one row too far, but no further.
        numbers.clone().is_sorted_by(|step, next| step < next)
            && numbers.next_back().is_some_and(|last| last > reach.saturating_add(1))
    }

    /// Whether the two numbers of a wording rise and fall together, as those of
    /// `depth 1: undo queen 2` do. As squares, they would all be on one diagonal.
    fn repeats_row_as_depth(&self, wording: usize) -> bool {
        let mut pairs = self.pairs_of(wording);
        let Some(first) = pairs.next() else { return false };
        let diagonal = |pair: Pair| i64::from(pair.row) - i64::from(pair.column);
        pairs.clone().any(|pair| pair != first)
            && pairs.all(|pair| diagonal(pair) == diagonal(first))
    }

    /// Drops a line such as `Placed 113, removed 105`, which comes once, last, and far beyond the
    /// board.
    fn drop_summaries(&mut self) {
        const TIMES_AS_FAR: u32 = 3;
        while let [earlier @ .., last] = &self.mentions[..]
            && self.all[last.wording].with_square == 1
            && let Some(reach) = earlier.iter().map(|mention| mention.square.pair.reach()).max()
            && last.square.pair.reach() > reach.saturating_mul(TIMES_AS_FAR).max(CHESSBOARD as u32)
        {
            self.mentions.pop();
        }
    }

    /// A prompt that has no line break after it runs into the first message. This gives that
    /// message the common wording that it ends with.
    fn part_prompt_from_first(&mut self) {
        /// A shorter wording could end another by chance.
        const SHORTEST: usize = 4;
        let Some(first) = self.mentions.first_mut() else { return };
        let own = &self.all[first.wording];
        let ends_it = |other: &Wording| {
            own.with_square == 1
                && other.with_square > 1
                && other.text.len() >= SHORTEST
                && own.text.ends_with(&other.text)
        };
        first.wording = self.all.iter().position(ends_it).unwrap_or(first.wording);
    }

    /// A title runs into the first line of a listing in the same way, as in `Solution: (0, 1)`. This
    /// gives that line the wording of the one below.
    fn part_titles_from_listings(&mut self) {
        for at in 1..self.mentions.len() {
            let (own, below) = (self.mentions[at - 1], self.mentions[at]);
            if own.wording == below.wording || below.line != own.line + 1 {
                continue;
            }
            let title = self.all[own.wording].text.strip_suffix(&self.all[below.wording].text);
            if title.is_some_and(claims::is_title_of_answer) {
                self.mentions[at - 1].wording = below.wording;
            }
        }
    }
}

/// Whether English says that a wording withdraws a queen, or backtracks.
fn goes_back(wording: &str) -> bool {
    matches!(english::sense_of(wording), Some(Sense::Move(Verb::Withdraw | Verb::Retreat)))
}
