//! How many moves an algorithm takes to its first solution. `queens compare` and the lesson's last
//! page both come here.

use std::ops::Add;
use std::sync::Arc;

use crate::board::Position;
use crate::error::Result;
use crate::search::Monitor;
use crate::stepper::{Algorithm, Settings, Stepper, Tuning};
use crate::text::commas;

/// What holds for every algorithm of a comparison.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// How often an algorithm with a seed is run. Any other runs once.
    pub runs: u64,
    /// A run is stopped when it has made more moves than this.
    pub cap: u64,
}

impl Terms {
    /// A move on a large board takes longer, and the plain searches get nowhere there in any case.
    pub fn for_size(size: usize) -> Self {
        const SMALL_BOARD: usize = 32;
        const MEDIUM_BOARD: usize = 100;
        match size {
            _ if size <= SMALL_BOARD => Self { runs: 100, cap: 1_000_000 },
            _ if size <= MEDIUM_BOARD => Self { runs: 10, cap: 200_000 },
            _ => Self { runs: 10, cap: 10_000 },
        }
    }
}

/// The runs of one algorithm on one position.
#[derive(Clone)]
pub struct Trial {
    pub algorithm: Algorithm,
    pub position: Arc<Position>,
    /// The first run has this seed, and each further run the next.
    pub settings: Settings,
    pub terms: Terms,
}

impl Trial {
    pub fn runs(&self) -> u64 {
        if self.algorithm.info().takes(Tuning::Seed) { self.terms.runs } else { 1 }
    }

    /// One run, counted from 0. Fails if the algorithm does not take the position.
    pub fn run(&self, nth: u64, monitor: &Monitor) -> Result<Score> {
        let seed = self.settings.seed.wrapping_add(nth);
        let settings = Settings { seed, start: None, ..self.settings.clone() };
        // Setting a search up may look at every square.
        monitor.spend((self.position.size() as u64).pow(2))?;
        let mut stepper = Stepper::start(self.algorithm, &self.position, &settings)?;
        let is_solved = stepper.run_to_solution(self.terms.cap, monitor)?.is_some();
        let moves = stepper.tally().moves();
        if is_solved {
            return Ok(Score { runs: 1, solved: 1, capped: 0, moves });
        }
        let is_capped = moves > self.terms.cap;
        Ok(Score { runs: 1, solved: 0, capped: is_capped.into(), moves: 0 })
    }
}

/// The sum of some runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub runs: u64,
    pub solved: u64,
    /// The runs that the cap stopped. Nothing is known of how they would have ended.
    pub capped: u64,
    /// The moves of all the solved runs together.
    moves: u64,
}

impl Score {
    /// The mean over the solved runs, if there are any.
    pub fn mean_moves(self) -> Option<f64> {
        (self.solved > 0).then(|| self.moves as f64 / self.solved as f64)
    }

    /// The same, unless the cap has cut off the long runs and so made it too low.
    pub fn fair_mean(self) -> Option<f64> {
        self.mean_moves().filter(|_| self.capped == 0)
    }

    /// The length of its bar on a log scale. Without a fair mean it has no bar.
    pub fn bar_length(self) -> f64 {
        self.fair_mean().map_or(0.0, f64::ln_1p)
    }

    /// The mean as a table has it, or the word for why there is none.
    pub fn figure(self) -> String {
        /// From here on a mean rounds to 100, and is shown without its tenths.
        const LARGE_MEAN: f64 = 99.95;
        match self.fair_mean() {
            Some(mean) if self.runs > 1 && mean < LARGE_MEAN => format!("{mean:.1}"),
            Some(mean) => commas(mean.round() as u64),
            None if self.capped > 0 => "capped".to_owned(),
            None => "none".to_owned(),
        }
    }

    /// `14%`. Only all or nothing reads as 100 or 0.
    pub fn share_solved(self) -> String {
        match 100.0 * self.solved as f64 / self.runs as f64 {
            share if share > 0.0 && share < 1.0 => "<1%".to_owned(),
            share if share > 99.0 && self.solved < self.runs => "99%".to_owned(),
            share => format!("{share:.0}%"),
        }
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            runs: self.runs + other.runs,
            solved: self.solved + other.solved,
            capped: self.capped + other.capped,
            moves: self.moves + other.moves,
        }
    }
}
