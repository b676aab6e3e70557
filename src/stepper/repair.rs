//! Min-conflicts local search.
//!
//! It runs in attempts of a fixed length, each from a random start of its own. The seed and the
//! number of an attempt are thus a complete snapshot, and stepping back replays from it.

use super::algorithm::{Profile, Settings};
use super::machine::{self, Detail, Machine};
use super::{Event, Tally};
use crate::board::{Line, Position, Square};
use crate::search::{Random, complete};
use crate::text::counted;

pub const PROFILE: Profile = Profile {
    name: "repair",
    summary: "min-conflicts local search from a seed",
    pseudocode: &[
        "scatter the queens, one a row",
        "while any queen is attacked",
        "  pick one at random, move it to",
        "  its row's safest square",
        "no conflicts: a solution",
    ],
    completes: true,
    exhaustive: false,
    scans_lines: true,
    start: |position, Settings { seed, .. }| Box::new(Repair::new(position, seed)),
};

struct Repair {
    position: Position,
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
    last: Option<Event>,
}

impl Repair {
    fn new(position: &Position, seed: u64) -> Self {
        Self {
            position: position.clone(),
            seed,
            attempt: 0,
            random: Random::new(seed, 0),
            queens: position.queens().collect(),
            given: position.queens().len(),
            on_line: Vec::new(),
            conflicts: Vec::new(),
            last: None,
        }
    }

    /// The steps of an attempt. Small boards have traps that only a new start gets out of.
    fn attempt_length(&self) -> usize {
        let size = self.position.size();
        (size * size).min(100 + 8 * size) + 1
    }

    fn conflicts_now(&self) -> u64 {
        self.conflicts.last().copied().unwrap_or(0)
    }

    /// The queens on the lines through a square. One standing there counts three times.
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
        let squares = (0..self.position.size()).map(move |column| Square::new(row, column));
        squares.filter(|&square| !self.position.is_blocked(square))
    }

    /// Begins an attempt. `None` if a row is wholly blocked.
    fn scatter(&mut self, attempt: u64) -> Option<Event> {
        let size = self.position.size();
        (self.attempt, self.random) = (attempt, Random::new(self.seed, attempt));
        self.queens.truncate(self.given);
        let mut scattered = Vec::new();
        for row in 0..size {
            if self.queens.binary_search_by_key(&row, |queen| queen.row).is_err() {
                let allowed: Vec<_> = self.allowed_in(row).collect();
                scattered.push(self.random.pick(&allowed)?);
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
        // The queen that moved last is already on its best square.
        let just_moved = self.last.and_then(Event::square);
        let attacked =
            (self.given..self.queens.len()).filter(|&index| self.pressure(self.queens[index]) > 3);
        let mut attacked: Vec<_> = attacked.collect();
        if attacked.len() > 1 {
            attacked.retain(|&index| Some(self.queens[index]) != just_moved);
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
        Some(Event::Move { from, to })
    }

    /// Local search cannot tell that it is hopeless. After each failed attempt an exact search
    /// may, and on every power of two it gets as much time as the attempts have had.
    fn is_hopeless(&self) -> bool {
        let attempts = self.attempt + 1;
        let budget = attempts * (self.attempt_length() * self.position.size() + 1_000) as u64;
        attempts.is_power_of_two()
            && complete::is_possible_within(&self.position, budget) == Some(false)
    }

    fn replay(&mut self, attempt: u64, steps: usize) {
        self.last = self.scatter(attempt);
        for _ in 1..steps {
            self.last = self.move_a_queen();
        }
    }
}

impl Machine for Repair {
    fn forward(&mut self) -> Option<Event> {
        let event = match self.last {
            Some(Event::Solution | Event::NoSolution) => return None,
            None => self.scatter(0),
            Some(_) if self.conflicts_now() == 0 => Some(Event::Solution),
            Some(_) if self.conflicts.len() < self.attempt_length() => self.move_a_queen(),
            Some(_) if self.is_hopeless() => None,
            Some(_) => self.scatter(self.attempt + 1),
        };
        self.last = event.or(Some(Event::NoSolution));
        self.last
    }

    fn backward(&mut self) {
        let has_ended = self.is_finished();
        match (self.attempt, self.conflicts.len() - usize::from(!has_ended)) {
            (0, 0) => *self = Self::new(&self.position, self.seed),
            (attempt, 0) => self.replay(attempt - 1, self.attempt_length()),
            (attempt, steps) => self.replay(attempt, steps),
        }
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

    fn narration(&self) -> String {
        let conflicts = counted(self.conflicts_now(), "conflict");
        match self.last {
            None => format!("The queens are about to be scattered, with seed {}.", self.seed),
            Some(Event::Scatter) if self.attempt == 0 => {
                format!(
                    "The queens are scattered at random, one in each row, which makes {conflicts}."
                )
            }
            Some(Event::Scatter) => {
                format!("Stuck, so the queens are scattered afresh, which makes {conflicts}.")
            }
            Some(Event::Move { from, to }) if from == to => {
                format!(
                    "The attacked queen in row {} stays: no square of its row is as good.",
                    to.row + 1
                )
            }
            Some(Event::Move { from, to }) => {
                let attackers = match self.pressure(to) - 3 {
                    0 => "no queen attacks it".to_owned(),
                    attackers => format!("it has {}, the fewest", counted(attackers, "attacker")),
                };
                let [row, from, to] = [to.row, from.column, to.column].map(|index| index + 1);
                format!(
                    "The attacked queen in row {row} moves from column {from} to {to}, where {attackers}."
                )
            }
            Some(Event::Solution) => machine::SOLVED.to_owned(),
            Some(_) => "Repair is stuck, and an exhaustive search shows why: there is no solution."
                .to_owned(),
        }
    }

    fn code_line(&self) -> Option<usize> {
        match self.last? {
            Event::Scatter => Some(0),
            Event::Move { .. } => Some(2),
            Event::Solution => Some(4),
            _ => None,
        }
    }

    fn figures(&self, tally: Tally) -> Vec<(&'static str, u64)> {
        let (conflicts, restarts) = (self.conflicts_now(), self.attempt);
        vec![
            ("conflicts", conflicts),
            ("moves", tally.moved),
            ("restarts", restarts),
            ("seed", self.seed),
        ]
    }

    fn detail(&self) -> Detail<'_> {
        Detail::Conflicts(&self.conflicts)
    }
}
