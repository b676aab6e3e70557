//! Hill climbing: of all the moves within a row, the one that leaves the fewest attacking pairs.

use std::cmp::Ordering;
use std::sync::Arc;

use super::arrangement::{Arrangement, Turn};
use super::{LocalSearch, PAIR, Strategy};
use crate::board::{Limit, Position};
use crate::search::Random;
use crate::stepper::{Approach, Event, Guide, Info, Landscape, Settings, Solver, Terrain, Tuning};
use crate::text::{commas, counted};

pub const INFO: Info = Info {
    name: "climb",
    title: "Hill climbing",
    summary: "makes the move that leaves the fewest attacking pairs, and restarts when stuck",
    blurb: "always makes the best move of all",
    gist: "Each number is the attacking pairs that a move there would leave. The least wins.",
    idea: "Always make the best move. That is quick, but it soon comes to a board that no move \
           improves. Sideways moves cross a plateau; only a restart leaves a local minimum.",
    pseudocode: &[
        "scatter the queens, one a row",
        "if a move helps: make the best",
        "on a plateau: move sideways",
        "otherwise stuck: restart",
        "no pair attacks: a solution",
    ],
    colour: 37,
    letter: 'h',
    approach: Approach::Local,
    // Each move looks at every square.
    limit: Limit::new("hill climbing", 200),
    squares_per_step: |size| size * size,
    tunings: &[Tuning::Seed, Tuning::Start, Tuning::Sideways, Tuning::Restarts],
    ..Info::USUAL
};

/// The places in the pseudocode of the lines that a step can carry out.
mod pseudocode {
    pub const SCATTER: usize = 0;
    pub const BEST_MOVE: usize = 1;
    pub const SIDEWAYS: usize = 2;
    pub const STUCK: usize = 3;
    pub const SOLVED: usize = 4;
}

pub fn start(position: &Arc<Position>, settings: &Settings) -> Box<dyn Solver> {
    let most_sideways = settings.sideways.unwrap_or(DEFAULT_SIDEWAYS) as usize;
    Box::new(LocalSearch::new(Climbing { most_sideways }, position, settings))
}

const DEFAULT_SIDEWAYS: u32 = 100;

#[derive(Clone)]
struct Climbing {
    /// How many moves in a row may leave the number of attacking pairs as it is.
    most_sideways: usize,
}

impl Climbing {
    fn landscape<'a>(&self, board: &'a Arrangement) -> Landscape<'a> {
        let (mut least, mut best) = (i16::MAX, Vec::new());
        for &queen in board.movable() {
            let columns = board.allowed_columns(queen.row).iter();
            for &column in columns.filter(|&&column| usize::from(column) != queen.column) {
                let turn = board.turn(queen, column);
                if turn.change < least {
                    least = turn.change;
                    best.clear();
                }
                if turn.change == least {
                    best.push(turn);
                }
            }
        }
        let terrain = match least.cmp(&0) {
            Ordering::Less => Terrain::Slope { pairs: board.pairs_changed_by(least) },
            Ordering::Equal => {
                Terrain::Plateau { made: sideways_moves(board), most: self.most_sideways }
            }
            Ordering::Greater => Terrain::LocalMinimum,
        };
        Landscape { board, best, terrain }
    }
}

/// How many moves in a row have left the number of attacking pairs as it was.
fn sideways_moves(board: &Arrangement) -> usize {
    // Hill climbing never adds a pair, so its history is sorted.
    let first_on_this_level = board.history().partition_point(|&pairs| pairs > board.pairs());
    board.turns().len() - first_on_this_level
}

impl Strategy for Climbing {
    const INFO: &'static Info = &INFO;
    const SCATTER_LINE: usize = pseudocode::SCATTER;
    const STUCK_LINE: Option<usize> = Some(pseudocode::STUCK);
    const SOLVED_LINE: usize = pseudocode::SOLVED;

    fn next_turn(&self, board: &Arrangement, random: &mut Random) -> Option<Turn> {
        let Landscape { best, terrain, .. } = self.landscape(board);
        match terrain {
            Terrain::Plateau { made, most } if made >= most => None,
            Terrain::LocalMinimum => None,
            Terrain::Slope { .. } | Terrain::Plateau { .. } => random.pick(&best),
        }
    }

    fn attempt_length(&self, size: usize) -> usize {
        size + self.most_sideways
    }

    fn own_narration(search: &LocalSearch<Self>) -> Option<String> {
        match search.last? {
            Event::Move { .. } => search.board.turns().last().map(|turn| search.about_move(turn)),
            Event::Stuck => Some(search.why_stuck()),
            _ => None,
        }
    }

    fn turn_line(turn: &Turn) -> usize {
        if turn.change == 0 { pseudocode::SIDEWAYS } else { pseudocode::BEST_MOVE }
    }

    fn guide(search: &LocalSearch<Self>) -> Guide<'_> {
        let has_conflicts = search.board.pairs() > 0;
        Guide::Landscape(has_conflicts.then(|| search.strategy.landscape(&search.board)))
    }
}

impl LocalSearch<Climbing> {
    fn about_move(&self, turn: &Turn) -> String {
        let phrase = turn.phrase();
        if turn.change == 0 {
            let made = commas(sideways_moves(&self.board));
            let most = commas(self.strategy.most_sideways);
            return format!(
                "No move helped on that plateau, so it went sideways ({made} of {most}): {phrase}."
            );
        }
        let before = commas(self.board.pairs_changed_by(-turn.change));
        let after = commas(self.board.pairs());
        format!("The best move, {phrase}, took {before} attacking pairs down to {after}.")
    }

    fn why_stuck(&self) -> String {
        let pairs = counted(self.board.pairs(), PAIR);
        match self.strategy.landscape(&self.board).terrain {
            Terrain::Plateau { most: 0, .. } => {
                format!(
                    "Stuck on a plateau: no move leaves fewer than {pairs}, and it may not move sideways."
                )
            }
            Terrain::Plateau { most, .. } => {
                let moves = counted(most, "sideways move");
                format!(
                    "Stuck on a plateau: after {moves} in a row, there is still no way below {pairs}."
                )
            }
            _ => format!("Stuck in a local minimum: every move would leave more than {pairs}."),
        }
    }
}
