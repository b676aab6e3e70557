//! Dealt puzzles: which one comes next, and the time and the help that a go at it takes.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::puzzle::{Difficulty, Puzzle, Recipe};
use crate::text::{counted, listed};

#[derive(Clone, Debug, Default)]
pub struct Dealer {
    pub difficulty: Difficulty,
    todays_seed: Option<u64>,
    first_seed: u64,
    /// How many have been dealt of each size and difficulty, so that each has its puzzle of the day.
    dealt: BTreeMap<(usize, Option<Difficulty>), u64>,
}

impl Dealer {
    /// Without a `seed`, the first puzzle is today's.
    pub fn new(difficulty: Difficulty, seed: Option<u64>, todays_seed: u64) -> Self {
        let first_seed = seed.unwrap_or(todays_seed);
        Self { difficulty, todays_seed: Some(todays_seed), first_seed, dealt: BTreeMap::new() }
    }

    /// The seeds of each size and difficulty count up from the first seed.
    pub fn next(&self, size: usize) -> Recipe {
        let first = Recipe::new(size, self.difficulty, self.first_seed);
        let dealt = self.dealt.get(&(size, first.difficulty)).copied().unwrap_or(0);
        Recipe { seed: first.seed.wrapping_add(dealt), ..first }
    }

    /// A deal that was cancelled is not recorded, and so comes again.
    pub fn record(&mut self, recipe: Recipe) {
        *self.dealt.entry((recipe.size, recipe.difficulty)).or_default() += 1;
    }

    pub fn is_todays(&self, recipe: Recipe) -> bool {
        self.todays_seed == Some(recipe.seed)
    }
}

/// Each way to learn what the board alone does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Hint,
    Verdict,
    Overlay,
    /// Watching a search complete the board.
    Search,
}

#[derive(Debug, PartialEq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub is_todays: bool,
    /// How long the screen had been open when the puzzle was dealt.
    dealt_at: Duration,
    /// How long it took to be solved for the first time.
    time: Option<Duration>,
    /// One entry for each use.
    aids: Vec<Aid>,
}

impl Attempt {
    pub fn new(puzzle: Puzzle, dealer: &Dealer, now: Duration) -> Self {
        let is_todays = dealer.is_todays(puzzle.recipe);
        Self { puzzle, is_todays, dealt_at: now, time: None, aids: Vec::new() }
    }

    /// Records the use of an aid, unless the puzzle has already been solved.
    pub fn record(&mut self, aid: Aid) {
        if self.time.is_none() {
            self.aids.push(aid);
        }
    }

    pub fn finish(&mut self, now: Duration) {
        debug_assert!(self.time.is_none(), "only the first solving is timed");
        self.time = Some(now.saturating_sub(self.dealt_at));
    }

    /// `2 hints and the overlay`, or `None` if no help has been used.
    pub fn help(&self) -> Option<String> {
        let times_used = |aid: Aid| self.aids.iter().filter(|&&used| used == aid).count();
        let phrase = |aid: Aid| match (aid, times_used(aid)) {
            (_, 0) => None,
            (Aid::Hint, times) => Some(counted(times, "hint")),
            (Aid::Verdict, times) => Some(counted(times, "verdict")),
            (Aid::Overlay, _) => Some("the overlay".to_owned()),
            (Aid::Search, _) => Some("the search".to_owned()),
        };
        let phrases =
            [Aid::Hint, Aid::Verdict, Aid::Overlay, Aid::Search].into_iter().filter_map(phrase);
        (!self.aids.is_empty()).then(|| listed(phrases))
    }

    /// `Solved in 2:41 with no help`, once it has been.
    pub fn result(&self) -> Option<String> {
        let time = clock_time(self.time?);
        let help = self.help().unwrap_or("no help".to_owned());
        Some(format!("Solved in {time} with {help}"))
    }

    /// The result, and the command with which someone else can try the same puzzle.
    pub fn line_to_share(&self) -> Option<String> {
        Some(format!("{}: {}", self.result()?, self.puzzle.recipe.command()))
    }
}

/// `2:41`, or `1:02:41`.
fn clock_time(time: Duration) -> String {
    let seconds = time.as_secs();
    let (hours, minutes, seconds) = (seconds / 3_600, seconds / 60 % 60, seconds % 60);
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
