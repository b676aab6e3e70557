//! What is worked out in the background about the player's board, and the advice that follows.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::app::jobs::{Activity, Job, Jobs};
use crate::app::problem::{Totals, is_quick_to_count};
use crate::board::{Limit, Line, Placement, Position, Square};
use crate::puzzle::{self, Blame};
use crate::search::Numbers;
use crate::search::complete::any_completion;

/// What can become of the player's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Clashing,
    /// Still being worked out, or given up on.
    Unknown,
    DeadEnd,
    /// It can be completed, in this many ways if they have been counted.
    Completable(Option<u128>),
    /// It is a solution, with these numbers if they are known.
    Solved(Option<Numbers>),
}

/// Each question is put once the one before it has been answered. An edit starts them all afresh.
#[derive(Default)]
pub struct Analysis {
    /// Any one solution of the position, if it has one.
    completion: Job<Option<Placement>>,
    /// How many solutions it has.
    ways: Job<Totals>,
    /// How many of them run through each square.
    through: Job<Vec<u64>>,
    /// Which solution it is, once it is solved.
    numbers: Job<Numbers>,
}

impl Analysis {
    pub fn outlook(&self, position: &Position) -> Outlook {
        if !position.is_legal() {
            return Outlook::Clashing;
        }
        if position.open_rows() == 0 {
            return Outlook::Solved(self.numbers.answer().copied());
        }
        match self.completion.answer() {
            None => Outlook::Unknown,
            Some(None) => Outlook::DeadEnd,
            Some(Some(_)) => Outlook::Completable(self.ways.answer().map(|totals| totals.all)),
        }
    }

    /// For each square, row by row, the solutions that have a queen there.
    pub fn through(&self) -> Option<&[u64]> {
        self.through.answer().map(Vec::as_slice)
    }

    /// A square of some solution: the one that the most run through, if that is known.
    pub fn good_square(&self, position: &Position) -> Option<Square> {
        let size = position.size();
        let is_open = |square: &Square| !position.has_queen(*square);
        match self.through() {
            Some(through) => Square::all(size)
                .filter(is_open)
                .min_by_key(|square| Reverse(through[square.index(size)])),
            None => self.completion.answer()?.as_ref()?.queens().find(is_open),
        }
    }

    pub fn is_running(&self) -> bool {
        self.completion.is_running() || self.ways.is_running() || self.through.is_running()
    }

    pub fn can_count(&self, position: &Position) -> bool {
        self.outlook(position) == Outlook::Completable(None)
            && self.ways.can_start()
            && Limit::ORDERED.allows(position.size())
    }

    pub fn count(&mut self, position: &Arc<Position>, jobs: &mut Jobs) {
        self.ways = Totals::count(position, jobs);
    }

    /// Lets the questions that were cancelled be put again.
    pub fn resume(&mut self) {
        self.completion.allow_restart();
        self.ways.allow_restart();
        self.through.allow_restart();
        self.numbers.allow_restart();
    }

    pub fn poll(&mut self) {
        self.completion.poll();
        self.ways.poll();
        self.through.poll();
        self.numbers.poll();
    }

    /// Puts whichever questions are next.
    pub fn ask(&mut self, position: &Arc<Position>, jobs: &mut Jobs) {
        if self.completion.is_idle() {
            let position = Arc::clone(position);
            self.completion =
                jobs.start(Activity::Thinking, move |monitor| any_completion(&position, monitor));
        }
        if self.ways.is_idle() && self.can_count(position) && is_quick_to_count(position) {
            self.count(position, jobs);
        }
        if self.numbers.is_idle()
            && self.outlook(position) == Outlook::Solved(None)
            && is_quick_to_count(&Position::empty(position.size()))
            && let Some(solution) = position.solution()
        {
            self.numbers =
                jobs.start(Activity::Thinking, move |monitor| Numbers::of(&solution, monitor));
        }
    }

    /// Asks how many solutions run through each square, once they are known to be few enough.
    pub fn ask_for_overlay(&mut self, position: &Arc<Position>, jobs: &mut Jobs) {
        if self.through.is_idle()
            && let Some(totals) = self.ways.answer()
        {
            self.through = totals.count_through(position, jobs);
        }
    }
}

/// A hint in free play, where there may be many solutions or none: a sentence, and its square.
pub struct Advice {
    pub text: String,
    pub square: Option<Square>,
}

impl Advice {
    fn about(square: Square, words: &str) -> Self {
        Self { text: format!("Hint: {words} {square}."), square: Some(square) }
    }

    fn remark(text: &str) -> Self {
        Self { text: text.to_owned(), square: None }
    }

    fn of_blame(blame: Blame) -> Self {
        match blame {
            Blame::Queen(queen) => Self::about(queen, "lift the queen at"),
            Blame::Block(block) => Self::about(block, "free the blocked square at"),
            Blame::Queens(queen) => {
                Self::about(queen, "several queens must go; begin with the one at")
            }
            Blame::Blocks(block) => {
                Self::about(block, "the blocks leave no solution; begin by freeing")
            }
            Blame::Size => {
                Self::remark("Nothing is to blame: no board of this size has a solution.")
            }
        }
    }
}

/// The hint for a position, or `None` while it is being worked out. `newest_first` has the squares
/// that the player has changed. At a dead end, `blame` holds the search for what is in the way.
pub fn advice(
    position: &Arc<Position>,
    newest_first: &[Square],
    analysis: &Analysis,
    blame: &mut Job<Blame>,
    jobs: &mut Jobs,
) -> Option<Advice> {
    let suspects = suspects(position, newest_first);
    Some(match analysis.outlook(position) {
        Outlook::Unknown => return None,
        Outlook::Solved(_) => Advice::remark("Nothing is left to do: this is a solution."),
        Outlook::Completable(_) => {
            Advice::about(analysis.good_square(position)?, "place a queen at")
        }
        Outlook::Clashing => {
            let offender = suspects.into_iter().find(|&square| breaks_a_rule(position, square))?;
            Advice::about(offender, "lift the queen at")
        }
        Outlook::DeadEnd => {
            if blame.is_idle() {
                let position = Arc::clone(position);
                *blame = jobs.start(Activity::Thinking, move |monitor| {
                    puzzle::blame(&position, &suspects, monitor)
                });
            }
            Advice::of_blame(blame.take()?)
        }
    })
}

/// The queens and blocks that may be at fault. The player's latest move is the likeliest, and a
/// queen that was there from the start is the least likely.
fn suspects(position: &Position, newest_first: &[Square]) -> Vec<Square> {
    let from_the_start = position.queens().filter(|queen| !newest_first.contains(queen));
    let is_occupied = |&square: &Square| position.has_queen(square) || position.is_blocked(square);
    newest_first.iter().copied().chain(from_the_start).filter(is_occupied).collect()
}

/// Whether a square has a queen that is on a block or attacks another.
fn breaks_a_rule(position: &Position, square: Square) -> bool {
    let is_attacked = |other| other != square && Line::between(other, square).is_some();
    position.has_queen(square)
        && (position.is_blocked(square) || position.queens().any(is_attacked))
}
