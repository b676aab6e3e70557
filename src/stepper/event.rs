//! The kinds of step that a search can take, and their totals.

use std::ops::{Add, Sub};

use crate::board::{Line, Square};

/// What one step of a [`Stepper`](super::Stepper) did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A square was tried, and a queen attacks it.
    #[non_exhaustive]
    Reject {
        /// The square tried.
        square: Square,
        /// The queen that attacks it.
        attacker: Square,
        /// The line that they share.
        line: Line,
    },
    /// A square was tried, and it is blocked.
    Blocked(Square),
    /// A queen was placed on a safe square.
    Place(Square),
    /// A queen was taken back.
    Withdraw(Square),
    /// The queens on the board are a solution.
    Solution,
    /// A row or column was picked to fill next.
    #[non_exhaustive]
    Choose {
        /// [`Line::Row`] or [`Line::Column`].
        line: Line,
        /// Which one, from 0.
        index: usize,
        /// How many free squares it has. Zero makes this a dead end.
        free: usize,
    },
    /// Every queen was put on the board at random, to be repaired.
    Scatter,
    /// A queen went to another square of its row. In repair, it may be the one that it was on.
    #[non_exhaustive]
    Move {
        /// Where it stood.
        from: Square,
        /// Where it stands.
        to: Square,
    },
    /// A pattern placed a queen where another attacks it.
    #[non_exhaustive]
    Clash {
        /// The new queen.
        square: Square,
        /// The queen that attacks it.
        attacker: Square,
        /// The line that they share.
        line: Line,
    },
    /// An algorithm that would never run out of things to try has learnt that none can work.
    NoSolution,
    /// Annealing proposed a move for the worse, and did not make it.
    #[non_exhaustive]
    Refuse {
        /// Where the queen stands.
        from: Square,
        /// Where it would have gone.
        to: Square,
    },
    /// Hill climbing or annealing can get no further from this board.
    Stuck,
    /// A search is stuck and may not restart. This says nothing about whether there is a solution.
    GiveUp,
    /// A replayed log takes a queen from a square that has none. No search of ours does that.
    #[doc(hidden)]
    WithdrawAbsent(Square),
}

impl Event {
    /// The square that the step was about.
    #[inline]
    pub(crate) fn square(self) -> Option<Square> {
        match self {
            Self::Reject { square, .. }
            | Self::Clash { square, .. }
            | Self::Move { to: square, .. }
            | Self::Refuse { to: square, .. }
            | Self::Blocked(square)
            | Self::Place(square)
            | Self::Withdraw(square)
            | Self::WithdrawAbsent(square) => Some(square),
            Self::Solution
            | Self::Choose { .. }
            | Self::Scatter
            | Self::Stuck
            | Self::NoSolution
            | Self::GiveUp => None,
        }
    }

    /// The kind of event, as `queens trace` spells it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Reject { .. } | Self::Blocked(_) => "reject",
            Self::Place(_) => "place",
            Self::Withdraw(_) | Self::WithdrawAbsent(_) => "withdraw",
            Self::Solution => "solution",
            Self::Choose { .. } => "choose",
            Self::Scatter => "scatter",
            Self::Move { .. } => "move",
            Self::Clash { .. } => "clash",
            Self::NoSolution => "unsolvable",
            Self::Refuse { .. } => "refuse",
            Self::Stuck => "stuck",
            Self::GiveUp => "give-up",
        }
    }
}

/// How many events of each kind a search has had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub steps: u64,
    pub placed: u64,
    pub withdrawn: u64,
    pub rejected: u64,
    pub moved: u64,
    pub clashed: u64,
    pub solutions: u64,
}

impl Tally {
    #[inline]
    pub(super) fn record(&mut self, event: Event) {
        self.steps += 1;
        if let Some(count) = self.count_of(event) {
            *count += 1;
        }
    }

    #[inline]
    pub(super) fn undo(&mut self, event: Event) {
        self.steps -= 1;
        if let Some(count) = self.count_of(event) {
            *count -= 1;
        }
    }

    /// The count for this kind of event. Some kinds count only as steps.
    #[inline]
    fn count_of(&mut self, event: Event) -> Option<&mut u64> {
        let count = match event {
            Event::Reject { .. } | Event::Blocked(_) | Event::Refuse { .. } => &mut self.rejected,
            Event::Place(_) => &mut self.placed,
            Event::Withdraw(_) => &mut self.withdrawn,
            Event::Solution => &mut self.solutions,
            Event::Move { .. } => &mut self.moved,
            Event::Clash { .. } => &mut self.clashed,
            Event::Choose { .. }
            | Event::Scatter
            | Event::Stuck
            | Event::NoSolution
            | Event::GiveUp
            | Event::WithdrawAbsent(_) => return None,
        };
        Some(count)
    }

    /// The queens placed or moved: the one unit in which all the algorithms can be compared.
    #[inline]
    pub fn moves(self) -> u64 {
        self.placed + self.clashed + self.moved
    }

    fn combined(self, other: Self, operation: fn(u64, u64) -> u64) -> Self {
        Self {
            steps: operation(self.steps, other.steps),
            placed: operation(self.placed, other.placed),
            withdrawn: operation(self.withdrawn, other.withdrawn),
            rejected: operation(self.rejected, other.rejected),
            moved: operation(self.moved, other.moved),
            clashed: operation(self.clashed, other.clashed),
            solutions: operation(self.solutions, other.solutions),
        }
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combined(other, u64::add)
    }
}

impl Sub for Tally {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, u64::sub)
    }
}
