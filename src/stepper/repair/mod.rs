//! Min-conflicts local search.
//!
//! It runs in attempts of a fixed length, each from a random start of its own. The moves of the
//! current attempt are kept, so that they can be undone. The seed and the number of an earlier
//! attempt are a complete snapshot of it, and stepping back into it replays from there.

mod words;

use std::sync::Arc;

pub use self::words::PROFILE;
use super::Event;
use super::machine::Machine;
use crate::board::{Line, Position, Square};
use crate::error::Result;
use crate::search::{Monitor, Random, complete};

/// The pressure on a queen that nothing attacks: it stands on each of its own three lines.
const ALONE: u64 = 3;

#[derive(Clone)]
struct Repair {
    position: Arc<Position>,
    /// For each row, the columns that are not blocked.
    allowed: Arc<[Vec<u16>]>,
    seed: u64,
    attempt: u64,
    random: Random,
    /// The given queens, then one for each other row once they have been scattered.
    queens: Vec<Square>,
    given: usize,
    /// The number of queens on each line.
    on_line: Vec<u32>,
    /// The number of attacking pairs after the scatter and after each move since.
    conflicts: Vec<u64>,
    moves: Vec<Move>,
    last: Option<Event>,
    proof: Proof,
}

/// A move of the current attempt, with what it takes to undo it.
#[derive(Clone)]
struct Move {
    /// The queen's place in `queens`.
    index: usize,
    from: Square,
    to: Square,
    random_before: Random,
}

/// How far the exact search has come with showing that the position is hopeless.
#[derive(Clone, Copy)]
enum Proof {
    /// It has not succeeded after any of this many attempts.
    NotWithin(u64),
    /// It succeeds after this many attempts.
    After(u64),
}

impl Repair {
    fn new(position: &Arc<Position>, seed: u64) -> Self {
        let size = position.size();
        let allowed_in = |row| {
            let is_allowed = |&column: &u16| !position.is_blocked(Square::new(row, column.into()));
            (0..size as u16).filter(is_allowed).collect()
        };
        Self {
            position: Arc::clone(position),
            allowed: (0..size).map(allowed_in).collect(),
            seed,
            attempt: 0,
            random: Random::new(seed, 0),
            queens: position.queens().collect(),
            given: position.queens().len(),
            on_line: Vec::new(),
            conflicts: Vec::new(),
            moves: Vec::new(),
            last: None,
            proof: Proof::NotWithin(0),
        }
    }

    /// The moves of an attempt. Small boards have traps that only a new start gets out of.
    fn attempt_length(&self) -> usize {
        let size = self.position.size();
        (size * size).min(100 + 8 * size)
    }

    fn conflicts_now(&self) -> u64 {
        self.conflicts.last().copied().unwrap_or(0)
    }

    fn is_stuck(&self) -> bool {
        self.conflicts_now() > 0 && self.moves.len() == self.attempt_length()
    }

    /// The queens on the column and the two diagonals through a square.
    fn pressure(&self, square: Square) -> u64 {
        let lines = [Line::Column, Line::Diagonal, Line::Antidiagonal];
        lines
            .iter()
            .map(|line| u64::from(self.on_line[line.id(square, self.position.size())]))
            .sum()
    }

    fn tally_lines(&mut self, queen: Square, change: i32) {
        for line in Line::ALL {
            let count = &mut self.on_line[line.id(queen, self.position.size())];
            *count = count.wrapping_add_signed(change);
        }
    }

    fn allowed_in(&self, row: usize) -> impl Iterator<Item = Square> {
        self.allowed[row].iter().map(move |&column| Square::new(row, column.into()))
    }

    /// Begins an attempt. `None` if a row is wholly blocked.
    fn scatter(&mut self, attempt: u64) -> Option<Event> {
        let size = self.position.size();
        (self.attempt, self.random) = (attempt, Random::new(self.seed, attempt));
        self.queens.truncate(self.given);
        self.moves.clear();
        let mut scattered = Vec::new();
        for row in 0..size {
            if self.queens.binary_search_by_key(&row, |queen| queen.row).is_err() {
                let column = self.random.pick(&self.allowed[row])?;
                scattered.push(Square::new(row, column.into()));
            }
        }
        self.queens.extend(scattered);
        self.on_line = vec![0; Line::count(size)];
        let mut pairs = 0;
        for index in 0..size {
            pairs += self.pressure(self.queens[index]);
            self.tally_lines(self.queens[index], 1);
        }
        self.conflicts = vec![pairs];
        Some(Event::Scatter)
    }

    fn move_a_queen(&mut self) -> Option<Event> {
        let random_before = self.random.clone();
        let is_attacked = |&index: &usize| self.pressure(self.queens[index]) > ALONE;
        let mut attacked: Vec<_> = (self.given..self.queens.len()).filter(is_attacked).collect();
        // The queen that moved last is already on its best square.
        if let Some(last) = self.moves.last().filter(|_| attacked.len() > 1) {
            attacked.retain(|&index| index != last.index);
        }
        let index = self.random.pick(&attacked)?;

        let from = self.queens[index];
        self.tally_lines(from, -1);
        let least = self.allowed_in(from.row).map(|square| self.pressure(square)).min()?;
        let mut best: Vec<_> =
            self.allowed_in(from.row).filter(|&square| self.pressure(square) == least).collect();
        // Moving sideways when it can keeps the search from standing still.
        if best.len() > 1 {
            best.retain(|&square| square != from);
        }
        let to = self.random.pick(&best)?;
        self.conflicts.push(self.conflicts_now() - self.pressure(from) + least);
        self.tally_lines(to, 1);
        self.queens[index] = to;
        self.moves.push(Move { index, from, to, random_before });
        Some(Event::Move { from, to })
    }

    fn undo_move(&mut self) {
        let Some(Move { index, from, to, random_before }) = self.moves.pop() else { return };
        self.tally_lines(to, -1);
        self.tally_lines(from, 1);
        self.queens[index] = from;
        self.random = random_before;
        self.conflicts.pop();
    }

    /// Local search cannot tell that it is hopeless. After each failed attempt an exact search
    /// may, and on every power of two it gets as much time as the attempts have had.
    fn is_hopeless(&mut self, monitor: &Monitor) -> Result<bool> {
        let attempts = self.attempt + 1;
        if matches!(self.proof, Proof::NotWithin(tried) if tried < attempts)
            && attempts.is_power_of_two()
        {
            let attempt_cost = (self.attempt_length() + 1) * self.position.size() + 1_000;
            let budget = attempts * attempt_cost as u64;
            self.proof = match complete::is_possible_within(&self.position, budget, monitor)? {
                Some(false) => Proof::After(attempts),
                _ => Proof::NotWithin(attempts),
            };
        }
        Ok(matches!(self.proof, Proof::After(needed) if needed == attempts))
    }

    fn start_again(&mut self) -> Option<Event> {
        match self.is_hopeless(&Monitor::default()) {
            Ok(true) => None,
            _ => self.scatter(self.attempt + 1),
        }
    }

    fn replay(&mut self, attempt: u64) {
        self.scatter(attempt);
        for _ in 0..self.attempt_length() {
            self.move_a_queen();
        }
    }
}

impl Machine for Repair {
    fn forward(&mut self) -> Option<Event> {
        let event = match self.last {
            Some(Event::Solution | Event::NoSolution) => return None,
            None => self.scatter(0),
            Some(_) if self.conflicts_now() == 0 => Some(Event::Solution),
            Some(_) if self.is_stuck() => self.start_again(),
            Some(_) => self.move_a_queen(),
        };
        self.last = event.or(Some(Event::NoSolution));
        self.last
    }

    fn backward(&mut self) {
        match self.last {
            Some(Event::Move { .. }) => self.undo_move(),
            Some(Event::Scatter) if self.attempt > 0 => self.replay(self.attempt - 1),
            Some(Event::Scatter) => {
                self.queens.truncate(self.given);
                self.conflicts.clear();
            }
            _ => {}
        }
        self.last = match self.moves.last() {
            Some(&Move { from, to, .. }) => Some(Event::Move { from, to }),
            None if self.conflicts.is_empty() => None,
            None => Some(Event::Scatter),
        };
    }

    fn last_event(&self) -> Option<Event> {
        self.last
    }

    fn is_finished(&self) -> bool {
        matches!(self.last, Some(Event::Solution | Event::NoSolution))
    }

    fn queens(&self) -> &[Square] {
        &self.queens
    }

    fn prepare_forward(&mut self, monitor: &Monitor) -> Result<()> {
        if self.is_stuck() {
            self.is_hopeless(monitor)?;
        }
        Ok(())
    }

    fn steps_to_replay(&self) -> u64 {
        let begins_an_attempt = self.last == Some(Event::Scatter) && self.attempt > 0;
        if begins_an_attempt { self.attempt_length() as u64 } else { 0 }
    }
}
