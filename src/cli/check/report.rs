//! What `check` has to say, whether as text or as JSON.

use std::io;

use crate::board::Clash;
use crate::check::{AnswerSet, Claim, Diagnosis, Found, Origin, Review, Verdict};
use crate::notation::Coordinates;
use crate::search::Numbers;

/// Up to this size, all the clashes of a board are named.
const LARGEST_SMALL_BOARD: usize = 32;
const MOST_CLASHES_SMALL: usize = 500;
/// On a huge board, finding each clash takes a pass over it.
const MOST_CLASHES_LARGE: usize = 10;

pub trait Report {
    /// Comes before the boards of a log, which are its answers.
    fn begin_log(&mut self, _: &Review) {}

    fn board(&mut self, marked: &Marked) -> io::Result<()>;

    fn end(&mut self, outcome: &Outcome) -> io::Result<()>;
}

/// A board that has been judged.
pub struct Marked<'a> {
    pub found: &'a Found,
    pub origin: Origin,
    pub verdict: Verdict,
    pub numbers: Option<Numbers>,
    /// Whether it is the only board that is judged.
    pub is_alone: bool,
    pub clashes: Vec<Clash>,
    pub has_more_clashes: bool,
}

impl<'a> Marked<'a> {
    pub fn new(
        found: &'a Found,
        origin: Origin,
        verdict: Verdict,
        numbers: Option<Numbers>,
        is_alone: bool,
    ) -> Self {
        let is_small = found.position.size() <= LARGEST_SMALL_BOARD;
        let most = if is_small { MOST_CLASHES_SMALL } else { MOST_CLASHES_LARGE };
        let mut clashes = Vec::new();
        if verdict == Verdict::Wrong {
            clashes.extend(found.position.clashes().take(most + 1));
        }
        let has_more_clashes = clashes.len() > most;
        clashes.truncate(most);
        Self { found, origin, verdict, numbers, is_alone, clashes, has_more_clashes }
    }
}

/// What is known once every board has been judged.
pub struct Outcome<'a> {
    pub boards: usize,
    pub wrong: usize,
    /// With `--all`, one for each size.
    pub sets: Vec<AnswerSet>,
    pub review: Option<&'a Review>,
    pub claims: Vec<Claim>,
    pub diagnoses: Vec<Diagnosis>,
    /// Whether the boards look like the steps of a local search, which `--last` is for.
    pub may_want_last: bool,
    pub coordinates: Coordinates,
}
