//! Notices what the wrong boards of a program have in common.

use std::collections::HashSet;

use super::{AnswerSet, Verdict, are_adjacent, missing};
use crate::board::{Clash, Line, Position, RowOrColumn};
use crate::notation::{Coordinates, with_aside};

/// Fewer clashes could be alike by chance.
const LEAST_CLASHES: usize = 3;
/// On a single board, a few clashes that are far apart are nothing special.
const LEAST_DISTANT_CLASHES: usize = 7;

/// Fewer clashes could have a row or a column in common by chance.
const LEAST_CLASHES_ON_ONE_LINE: usize = 6;

/// An observation about a program's output, with its usual cause.
#[derive(Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// A sentence that is true of the input.
    pub observation: String,
    /// A guess at why.
    pub cause: &'static str,
}

impl Diagnosis {
    pub fn new(observation: impl Into<String>, cause: &'static str) -> Self {
        Self { observation: observation.into(), cause }
    }
}

/// What is seen of the boards as they go by.
#[derive(Default)]
pub struct Symptoms {
    pub boards: usize,
    /// How many boards are no solution, and the number of the last of them.
    pub wrong: usize,
    last_wrong: usize,
    empty_boards: usize,
    /// The first board, for as long as every other is the same.
    common_board: Option<Position>,
    clashes: usize,
    /// How many boards, or moves, have had clashes.
    occasions: usize,
    /// The kinds of line along which queens clash.
    lines: HashSet<Line>,
    /// The rows and columns in which every clash has a queen.
    common: Vec<RowOrColumn>,
    /// Whether two queens that clash stand on squares that touch.
    has_touching_queens: bool,
    /// Whether a board has had more clashes than were looked at.
    pub has_unseen_clashes: bool,
}

impl Symptoms {
    pub fn see_board(&mut self, board: &Position, verdict: Verdict) {
        /// A larger board is not worth a copy.
        const COMPARED_SIZE: usize = 1_000;
        self.boards += 1;
        self.empty_boards += usize::from(board.is_empty());
        if self.boards == 1 && board.size() <= COMPARED_SIZE {
            self.common_board = Some(board.clone());
        } else if self.common_board.as_ref().is_some_and(|common| common != board) {
            self.common_board = None;
        }
        if verdict != Verdict::Solution {
            (self.wrong, self.last_wrong) = (self.wrong + 1, self.boards);
        }
    }

    pub fn see_clashes(&mut self, clashes: &[Clash]) {
        self.occasions += usize::from(!clashes.is_empty());
        for clash in clashes {
            let lines = [clash.first, clash.second].map(RowOrColumn::through);
            if self.clashes == 0 {
                self.common.extend(lines.as_flattened());
            }
            self.common.retain(|line| lines.as_flattened().contains(line));
            self.clashes += 1;
            self.lines.insert(clash.line);
            self.has_touching_queens |= are_adjacent(clash);
        }
    }

    /// Whether the boards look like the steps of a local search: wrong ones, and then a solution.
    pub fn end_in_their_only_solution(&self) -> bool {
        (1..self.boards).contains(&self.wrong) && self.last_wrong == self.wrong
    }

    /// `sets` is empty unless every solution was asked for.
    pub fn diagnose(&self, sets: &[AnswerSet], coordinates: Coordinates) -> Vec<Diagnosis> {
        const SHARED: &str = "the program keeps the board itself and not a copy, so each later \
                              move changes every board that it has kept";
        if self.boards > 1 && self.empty_boards == self.boards {
            return vec![Diagnosis::new("Every board is empty", SHARED)];
        }
        let is_faulty = self.wrong > 0 || !sets.is_empty();
        if self.boards > 1 && self.common_board.is_some() && is_faulty {
            return vec![Diagnosis::new("Every board is the same", SHARED)];
        }
        let of_missing = if let [set] = sets { missing::diagnose(set, coordinates) } else { None };
        self.of_clashes(coordinates).into_iter().chain(of_missing).collect()
    }

    fn of_clashes(&self, coordinates: Coordinates) -> Vec<Diagnosis> {
        if self.has_unseen_clashes || self.clashes < LEAST_CLASHES {
            return Vec::new();
        }
        // One row or column is a narrower place to look than a kind of line.
        match self.of_one_line(coordinates) {
            Some(diagnosis) => vec![diagnosis],
            None => self.of_lines().into_iter().chain(self.of_distance()).collect(),
        }
    }

    /// On a single board, one stray queen is in every clash, and that shows no habit.
    fn of_one_line(&self, coordinates: Coordinates) -> Option<Diagnosis> {
        let is_telling = self.occasions > 1 && self.clashes >= LEAST_CLASHES_ON_ONE_LINE;
        let &line = self.common.first().filter(|_| is_telling)?;
        let observation = format!("Every clash has a queen in {line}");
        Some(Diagnosis::new(
            with_aside(&observation, coordinates.aside_line(line).as_deref()),
            "a loop of the safety test starts one late or ends one early, and never looks there",
        ))
    }

    fn of_lines(&self) -> Option<Diagnosis> {
        let lines: Vec<_> = self.lines.iter().copied().collect();
        let (observation, cause) = match lines[..] {
            [Line::Antidiagonal] => (
                "Every clash is on an anti-diagonal (/)",
                "the safety test covers only the other diagonal; on this one, row + column is the same",
            ),
            [Line::Diagonal] => (
                "Every clash is on a main diagonal (\\)",
                "the safety test covers only the other diagonal; on this one, row - column is the same",
            ),
            [Line::Column] => (
                "Every clash is in a column",
                "the safety test covers the diagonals, but not the column",
            ),
            [Line::Row] => (
                "Every clash is in a row",
                "a queen is not taken off the board when the search backtracks, or rows are never tested",
            ),
            [Line::Diagonal, Line::Antidiagonal] | [Line::Antidiagonal, Line::Diagonal]
                if self.has_touching_queens && self.boards > 1 =>
            {
                (
                    "Every clash is on a diagonal, of either kind",
                    "the safety test covers the columns, but not the diagonals",
                )
            }
            _ => return None,
        };
        Some(Diagnosis::new(observation, cause))
    }

    fn of_distance(&self) -> Option<Diagnosis> {
        let is_telling = self.boards != 1 || self.clashes >= LEAST_DISTANT_CLASHES;
        let are_distant = !self.has_touching_queens && !self.lines.contains(&Line::Row);
        (is_telling && are_distant).then(|| {
            Diagnosis::new(
                "Every clash is between rows that are not adjacent",
                "each queen is tested against the one before it, and not against all of them",
            )
        })
    }
}
