//! Min-conflicts: a random attacked queen moves to the least attacked square of its row.

use std::sync::Arc;

use super::arrangement::{Arrangement, Turn};
use super::{LocalSearch, Strategy};
use crate::board::{Position, Square};
use crate::search::Random;
use crate::stepper::{Approach, Event, Guide, Info, Settings, Shortcut, Solver, Tuning};
use crate::text::counted;

pub const INFO: Info = Info {
    name: "repair",
    title: "Min-conflicts",
    summary: "min-conflicts local search from a seed",
    blurb: "moves any attacked queen to safety",
    gist: "One attacked queen after another moves to the safest square of its row.",
    idea: "Start from a full board, however bad, and mend it one queen at a time. This solves huge \
           boards in few moves, but it cannot list the solutions, nor prove by itself that there is none.",
    pseudocode: &[
        "scatter the queens, one a row",
        "while any queen is attacked",
        "  pick one at random, move it to",
        "  its row's safest square",
        "no conflicts: a solution",
    ],
    colour: 172,
    letter: 'p',
    approach: Approach::Local,
    squares_per_step: |size| size,
    tunings: &[Tuning::Seed, Tuning::Start],
    shortcut: Some(Shortcut::Swaps),
    ..Info::USUAL
};

/// The places in the pseudocode of the lines that a step can carry out.
mod pseudocode {
    pub const SCATTER: usize = 0;
    pub const MOVE: usize = 2;
    pub const SOLVED: usize = 4;
}

pub fn start(position: &Arc<Position>, settings: &Settings) -> Box<dyn Solver> {
    // Repair never gives up, even in a race whose other side has a limit on restarts.
    let settings = Settings { restarts: None, ..settings.clone() };
    Box::new(LocalSearch::new(MinConflicts, position, &settings))
}

/// An attempt gets this many turns, and [`TURNS_PER_ROW`] more for each row.
const BASE_TURNS: usize = 100;
const TURNS_PER_ROW: usize = 8;

#[derive(Clone)]
struct MinConflicts;

impl Strategy for MinConflicts {
    const INFO: &'static Info = &INFO;
    const PAIR_NOUN: &str = "conflict";
    const PAIRS_LABEL: &str = "conflicts";
    const SCATTER_LINE: usize = pseudocode::SCATTER;
    const STUCK_LINE: Option<usize> = None;
    const SOLVED_LINE: usize = pseudocode::SOLVED;

    fn next_turn(&self, board: &Arrangement, random: &mut Random) -> Option<Turn> {
        let is_attacked = |&queen: &Square| board.attackers(queen, queen.column) > 0;
        let mut attacked: Vec<_> = board.movable().iter().copied().filter(is_attacked).collect();
        // The queen that moved last is already on its best square.
        if attacked.len() > 1
            && let Some(last) = board.turns().last()
        {
            attacked.retain(|&queen| queen != last.to());
        }
        let queen = random.pick(&attacked)?;

        let columns = board.allowed_columns(queen.row).iter().copied();
        let attackers = |column: u16| board.attackers(queen, column.into());
        let least = columns.clone().map(attackers).min()?;
        let mut best: Vec<_> = columns.filter(|&column| attackers(column) == least).collect();
        // Moving sideways when it can keeps the search from standing still.
        if best.len() > 1 {
            best.retain(|&column| usize::from(column) != queen.column);
        }
        Some(board.turn(queen, random.pick(&best)?))
    }

    fn ends_silently(&self, board: &Arrangement) -> bool {
        board.pairs() > 0 && board.turns().len() == self.attempt_length(board.size())
    }

    /// Small boards have traps that only a new start gets out of, so they get at most one turn
    /// for each square.
    fn attempt_length(&self, size: usize) -> usize {
        (size * size).min(BASE_TURNS + TURNS_PER_ROW * size)
    }

    fn own_narration(search: &LocalSearch<Self>) -> Option<String> {
        let sentence = match search.last? {
            Event::Scatter if search.restarts > 0 => {
                let conflicts = counted(search.board.pairs(), Self::PAIR_NOUN);
                format!("Stuck, so the queens are scattered afresh, which makes {conflicts}.")
            }
            Event::Move { from, to } => search.about_move(from, to),
            Event::NoSolution => {
                "Repair is stuck, and an exhaustive search shows why: there is no solution."
                    .to_owned()
            }
            _ => return None,
        };
        Some(sentence)
    }

    fn turn_line(_: &Turn) -> usize {
        pseudocode::MOVE
    }

    fn guide(_: &LocalSearch<Self>) -> Guide<'_> {
        Guide::Conflicts
    }
}

impl LocalSearch<MinConflicts> {
    fn about_move(&self, from: Square, to: Square) -> String {
        let queen = format!("The attacked queen in row {}", to.row + 1);
        if from == to {
            return format!("{queen} stays: no square of its row is as good.");
        }
        let attackers = match self.board.attackers(to, to.column) {
            0 => "no queen attacks it".to_owned(),
            attackers => format!("it has {}, the fewest", counted(attackers, "attacker")),
        };
        let (from, to) = (from.column + 1, to.column + 1);
        format!("{queen} moves from column {from} to {to}, where {attackers}.")
    }
}
