//! Works out the moves that lead from each board of a log to the next.

use super::{Move, Verb, not_understood};
use crate::board::{Axis, Position, Square};
use crate::notation::read::{Found, Result};

/// How a log has shown so far that the search goes back. Each outranks those before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Retreats {
    #[default]
    Unseen,
    /// The queens are gone by the time that the next one is drawn.
    Undrawn,
    OneByOne,
    SeveralAtOnce,
}

#[derive(Default)]
pub struct Follower {
    pub moves: Vec<Move>,
    /// The boards that are answers, whether or not they are steps as well.
    pub printed: Vec<Found>,
    pub boards_seen: usize,
    /// If the search is a queued one, whether it fills rows or columns.
    pub queued_along: Option<Axis>,
    /// The queens on the board, oldest first.
    standing: Vec<Square>,
    /// The first line on which an early queen changes while later ones stay.
    first_stale_line: Option<usize>,
    /// Whether a board has had fewer queens than the one before.
    has_shrunk: bool,
    retreats: Retreats,
    /// The empty boards that have come since the last queen was taken back.
    idle_boards: Vec<Found>,
}

/// The queens of a board, in the order in which a search that fills rows or columns places them.
pub fn path(board: &Position, fills: Axis) -> Vec<Square> {
    let mut queens: Vec<_> = board.queens().collect();
    if fills == Axis::Columns {
        queens.sort_by_key(|queen| queen.column);
    }
    queens
}

impl Follower {
    pub fn new(queued_along: Option<Axis>) -> Self {
        Self { queued_along, ..Self::default() }
    }

    pub fn is_board_full(&self, size: usize) -> bool {
        self.standing.len() == size
    }

    /// Whether the next step can only take a queen off, so that a whole board is no step.
    pub fn is_retreat_due(&self, size: usize) -> bool {
        self.is_board_full(size) && self.retreats == Retreats::OneByOne
    }

    /// Whether a board follows a full one, and lacks more of its queens than this log has ever
    /// taken back in a step. It is then the answer, printed too late or cut short.
    pub fn is_spoilt_answer(&self, board: &Position) -> bool {
        let has_new_queen = board.queens().any(|queen| !self.standing.contains(&queen));
        if has_new_queen || !self.is_board_full(board.size()) {
            return false;
        }
        let lacking = self.standing.len() - board.queens().len();
        match self.retreats {
            Retreats::Undrawn => lacking > 0,
            Retreats::Unseen | Retreats::OneByOne => lacking > 1,
            Retreats::SeveralAtOnce => false,
        }
    }

    pub fn see(&mut self, found: Found) {
        self.boards_seen += 1;
        let new_queens = found.position.queens().filter(|queen| !self.standing.contains(queen));
        let has_one_new_queen = new_queens.count() == 1;
        let is_step = if found.is_whole() {
            // A whole board that no one move leads to is an answer being printed. A queued search
            // may go to any board, so only a title tells its answers from its steps.
            let is_queued = self.queued_along.is_some();
            let is_reached = if is_queued { !found.is_answer } else { has_one_new_queen };
            is_reached && found.defect.is_none()
        } else {
            !found.is_answer
        };
        if is_step && found.position.is_empty() && self.standing.is_empty() {
            return self.idle_boards.push(found);
        }
        if is_step {
            self.idle_boards.clear();
            self.step_to(&found, has_one_new_queen);
        }
        if !is_step || found.is_answer {
            self.printed.push(found);
        }
    }

    /// A search may draw the empty board once more as it ends. More of them are its answers, each
    /// of which was stored without being copied.
    pub fn finish(&mut self) {
        if self.idle_boards.len() > 1 {
            self.printed.append(&mut self.idle_boards);
            self.printed.sort_by_key(|found| found.line);
        }
    }

    fn step_to(&mut self, found: &Found, has_one_new_queen: bool) {
        let (board, line) = (&found.position, found.line);
        // A search takes queens back newest first, so all that came after a missing one go too.
        let kept = self.standing.iter().take_while(|&&queen| board.has_queen(queen)).count();
        let mut placed = path(board, self.queued_along.unwrap_or(Axis::Rows));
        placed.retain(|queen| !self.standing[..kept].contains(queen));
        self.has_shrunk |= board.queens().len() < self.standing.len();
        let retreat = match self.standing.len() - kept {
            0 => Retreats::Unseen,
            _ if !placed.is_empty() => Retreats::Undrawn,
            1 => Retreats::OneByOne,
            _ => Retreats::SeveralAtOnce,
        };
        self.retreats = self.retreats.max(retreat);
        if has_one_new_queen && placed.len() > 1 {
            self.first_stale_line.get_or_insert(line);
        }
        for square in self.standing.drain(kept..).rev() {
            self.moves.push(Move { verb: Verb::Withdraw, square, line });
        }
        for square in placed {
            self.moves.push(Move { verb: Verb::Place, square, line });
            self.standing.push(square);
        }
    }

    /// A program that never clears its list leaves old values in it. An early row then changes
    /// while later ones stay, and the list never shrinks.
    pub fn refuse_stale_values(&self) -> Result<()> {
        let Some(line) = self.first_stale_line.filter(|_| !self.has_shrunk) else { return Ok(()) };
        let reason = "the rows after the one that changes here may still hold old values; print \
                      only the rows that are filled";
        Err(not_understood(line, reason))
    }
}
