//! Simulated annealing: a random move is made if it does no harm, and otherwise by chance.
//!
//! A move that adds Δ attacking pairs has the chance e^(−Δ/T). The temperature T falls by the same
//! factor with each proposal. The exponential is `libm`'s, since a platform's own may differ in the
//! last bit, and a seed has to give the same run everywhere.

use std::sync::Arc;

use super::arrangement::{Arrangement, Turn};
use super::{LocalSearch, PAIR, Strategy};
use crate::board::{Limit, Position, Square};
use crate::search::Random;
use crate::stepper::{
    Approach, Event, Figure, Gamble, Guide, Heat, Info, Settings, Solver, Tally, Tuning,
};
use crate::text::{NEARLY_TEN, counted};

pub const INFO: Info = Info {
    name: "anneal",
    title: "Simulated annealing",
    summary: "proposes random moves, and takes worse ones ever more rarely as it cools",
    blurb: "takes worse moves while it is hot",
    gist: "Random moves are proposed. As it cools, ever fewer of the worse ones are taken.",
    idea: "A move for the worse can lead out of a local minimum. So take one now and then: often \
           while it is hot, and hardly ever once it has cooled and the board is nearly right.",
    pseudocode: &[
        "scatter the queens; start hot",
        "propose a move; cool a little",
        "  if it is no worse: take it",
        "  else by chance: e^(-harm/T)",
        "frozen: restart",
        "no pair attacks: a solution",
    ],
    colour: 170,
    letter: 'a',
    approach: Approach::Local,
    // Every proposal of an attempt is kept, so that it can be undone.
    limit: Limit::new("simulated annealing", 100),
    // A step looks at only two squares, but its two exponentials take as long as several more.
    squares_per_step: |_| 8,
    tunings: &[Tuning::Seed, Tuning::Start, Tuning::Restarts],
    ..Info::USUAL
};

/// The places in the pseudocode of the lines that a step can carry out.
mod pseudocode {
    pub const SCATTER: usize = 0;
    pub const NO_WORSE: usize = 2;
    pub const BY_CHANCE: usize = 3;
    pub const FROZEN: usize = 4;
    pub const SOLVED: usize = 5;
}

pub fn start(position: &Arc<Position>, settings: &Settings) -> Box<dyn Solver> {
    Box::new(LocalSearch::new(Annealing, position, settings))
}

/// At first, a move that adds one pair is made more than one time in three.
const HOTTEST: f64 = 1.0;
/// In the end it is as good as never made.
const COLDEST: f64 = 0.05;
/// With this many proposals for each square, about half the attempts succeed, whatever N is.
const PROPOSALS_PER_SQUARE: usize = 20;
/// How many of the latest proposals for the worse are shown.
const GAMBLES_SHOWN: usize = 8;

#[derive(Clone)]
struct Annealing;

impl Annealing {
    /// The temperature of a proposal, counted from 0 within its attempt. It is
    /// `HOTTEST × (COLDEST / HOTTEST)^progress`, where the progress runs from 0 to 1.
    fn temperature(&self, proposal: usize, size: usize) -> f64 {
        let progress = proposal as f64 / (self.attempt_length(size) - 1) as f64;
        HOTTEST * libm::exp(progress * libm::log(COLDEST / HOTTEST))
    }

    /// The chance that a proposal is taken, if it adds `harm` attacking pairs.
    fn chance(&self, harm: i16, proposal: usize, size: usize) -> f64 {
        libm::exp(-f64::from(harm) / self.temperature(proposal, size))
    }
}

/// Any move within a row. `None` if blocks leave every queen only the square that it is on.
fn propose(board: &Arrangement, random: &mut Random) -> Option<Turn> {
    let can_move = |queen: &Square| board.allowed_columns(queen.row).len() > 1;
    if !board.movable().iter().any(can_move) {
        return None;
    }
    loop {
        let queen = random.pick(board.movable())?;
        let column = random.pick(board.allowed_columns(queen.row))?;
        if usize::from(column) != queen.column {
            return Some(board.turn(queen, column));
        }
    }
}

impl Strategy for Annealing {
    const INFO: &'static Info = &INFO;
    const SCATTER_LINE: usize = pseudocode::SCATTER;
    const STUCK_LINE: Option<usize> = Some(pseudocode::FROZEN);
    const SOLVED_LINE: usize = pseudocode::SOLVED;

    fn next_turn(&self, board: &Arrangement, random: &mut Random) -> Option<Turn> {
        let proposal = board.turns().len();
        let size = board.size();
        if proposal == self.attempt_length(size) {
            return None;
        }
        let turn = propose(board, random)?;
        let is_taken = turn.change <= 0 || random.happens(self.chance(turn.change, proposal, size));
        Some(if is_taken { turn } else { turn.refused() })
    }

    fn attempt_length(&self, size: usize) -> usize {
        PROPOSALS_PER_SQUARE * size * size
    }

    fn own_narration(search: &LocalSearch<Self>) -> Option<String> {
        let sentence = match (search.last?, search.board.turns().last()) {
            (Event::Move { .. } | Event::Refuse { .. }, Some(turn)) => search.about_proposal(turn),
            (Event::Stuck, None) => "Stuck: no queen has another square to go to.".to_owned(),
            (Event::Stuck, Some(_)) => {
                let pairs = counted(search.board.pairs(), PAIR);
                format!("Frozen: the temperature has fallen to {COLDEST}, with {pairs} left.")
            }
            _ => return None,
        };
        Some(sentence)
    }

    fn turn_line(turn: &Turn) -> usize {
        if turn.change > 0 { pseudocode::BY_CHANCE } else { pseudocode::NO_WORSE }
    }

    fn last_figure(_: &LocalSearch<Self>, tally: Tally) -> Figure {
        Figure::new("refused", tally.rejected)
    }

    fn guide(search: &LocalSearch<Self>) -> Guide<'_> {
        Guide::Heat(search.heat())
    }
}

impl LocalSearch<Annealing> {
    fn heat(&self) -> Heat {
        let (turns, size) = (self.board.turns(), self.board.size());
        let is_proposal = matches!(self.last, Some(Event::Move { .. } | Event::Refuse { .. }));
        let gamble = |(proposal, turn): (usize, &Turn)| Gamble {
            harm: turn.change,
            chance: self.strategy.chance(turn.change, proposal, size),
            is_taken: turn.is_made,
            is_current: is_proposal && proposal + 1 == turns.len(),
        };
        let worse = turns.iter().enumerate().rev().filter(|(_, turn)| turn.change > 0);
        let temperature = self.strategy.temperature(turns.len().saturating_sub(1), size);
        Heat {
            temperature,
            share: (temperature - COLDEST) / (HOTTEST - COLDEST),
            gambles: worse.take(GAMBLES_SHOWN).map(gamble).collect(),
        }
    }

    fn about_proposal(&self, turn: &Turn) -> String {
        let proposal = turn.phrase();
        let pairs = counted(turn.change.unsigned_abs(), "pair");
        match turn.change {
            ..0 => format!("A move in {proposal} leaves {pairs} fewer, so it is taken."),
            0 => format!("A move in {proposal} does no harm, so it is taken."),
            1.. => {
                let Heat { temperature, gambles, .. } = self.heat();
                // The last proposal was for the worse, so it is the newest gamble.
                let chance = percent(gambles[0].chance);
                let fate = if turn.is_made { "taken" } else { "refused" };
                format!(
                    "A move in {proposal} adds {pairs}. At temperature {temperature:.2} its chance is {chance}, and it is {fate}."
                )
            }
        }
    }
}

/// `31%`, `0.4%` or `<0.1%`.
pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        ..0.1 => "<0.1%".to_owned(),
        small @ ..NEARLY_TEN => format!("{small:.1}%"),
        large => format!("{large:.0}%"),
    }
}
