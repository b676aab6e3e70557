//! What is worked out in the background about the position in Play.

use super::job::Job;
use super::totals::{Totals, is_quick_to_count};
use crate::board::{Placement, Position, Square};
use crate::search::{Numbers, complete, puzzle};

/// The overlay visits every solution, some ten million a second.
const OVERLAY_SOLUTIONS: u128 = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Clashing,
    /// Still being worked out, or given up on.
    Unknown,
    DeadEnd,
    /// In this many ways, if they have been counted.
    Completable(Option<u128>),
    Solved(Option<Numbers>),
}

/// Each question is put once the one before it has been answered.
pub struct Analysis {
    position: Position,
    completion: Job<Option<Placement>>,
    pub ways: Totals,
    through: Job<Vec<u64>>,
    numbers: Job<Numbers>,
    /// Set by a cancel, so that nothing starts again by itself.
    is_halted: bool,
}

impl Analysis {
    pub fn new(position: &Position) -> Self {
        let (completion, through, numbers) = Default::default();
        Self {
            position: position.clone(),
            completion,
            ways: Totals::unasked(position),
            through,
            numbers,
            is_halted: false,
        }
    }

    pub fn outlook(&self) -> Outlook {
        match self.completion.answer() {
            _ if !self.position.is_legal() => Outlook::Clashing,
            _ if self.position.open_rows() == 0 => Outlook::Solved(self.numbers.answer().copied()),
            None => Outlook::Unknown,
            Some(None) => Outlook::DeadEnd,
            Some(Some(_)) => Outlook::Completable(self.ways.get(false)),
        }
    }

    /// For each square, row by row, the solutions that have a queen there.
    pub fn through(&self) -> Option<&[u64]> {
        self.through.answer().map(Vec::as_slice)
    }

    /// A square of some solution: the one that the most run through, if that is known.
    pub fn good_square(&self) -> Option<Square> {
        let size = self.position.size();
        let is_open = |square: &Square| !self.position.has_queen(*square);
        match self.through() {
            Some(through) => Square::all(size)
                .filter(is_open)
                .min_by_key(|square| u64::MAX - through[square.index(size)]),
            None => self.completion.answer()?.as_ref()?.queens().find(is_open),
        }
    }

    pub fn progress(&self) -> Option<f64> {
        self.completion
            .progress()
            .or(self.ways.progress())
            .or(self.through.progress())
            .or(self.numbers.progress())
    }

    pub fn cancel(&mut self) {
        self.completion.cancel();
        self.ways.cancel();
        self.through.cancel();
        self.numbers.cancel();
        self.is_halted = true;
    }

    pub fn resume(&mut self) {
        self.is_halted = false;
    }

    pub fn settle(&mut self, wants_overlay: bool) {
        self.completion.poll();
        self.ways.poll();
        self.through.poll();
        self.numbers.poll();
        if self.is_halted {
            return;
        }
        if self.completion.is_idle() {
            let position = self.position.clone();
            self.completion = Job::start(move |monitor| complete::complete(&position, 0, monitor));
        }
        if self.outlook() == Outlook::Completable(None)
            && self.ways.can_start()
            && is_quick_to_count(&self.position)
        {
            self.ways.start();
        }
        match self.outlook() {
            Outlook::Completable(Some(total @ ..=OVERLAY_SOLUTIONS))
                if wants_overlay && self.through.is_idle() =>
            {
                let position = self.position.clone();
                self.through =
                    Job::start(move |monitor| puzzle::solutions_through(&position, total, monitor));
            }
            Outlook::Solved(None) if self.numbers.is_idle() => {
                self.numbers = self.number_solution().unwrap_or_default()
            }
            _ => {}
        }
    }

    fn number_solution(&self) -> Option<Job<Numbers>> {
        let solution = self
            .position
            .solution()
            .filter(|solution| is_quick_to_count(&Position::empty(solution.size())))?;
        Some(Job::start(move |monitor| Numbers::of(&solution, monitor)))
    }
}
