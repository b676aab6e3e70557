//! The table of algorithms. A new one is a file with an [`Info`] and a solver, and an entry here.

use std::fmt;
use std::sync::Arc;

use super::impossible::Impossible;
use super::replay::{self, Replay};
use super::script::Script;
use super::settings::{Settings, Tuning};
use super::solver::{Approach, Info, Solver};
use super::{backtrack, local, lookahead, pattern};
use crate::board::Position;
use crate::error::{Error, Result};
use crate::text::commas;

/// Makes the enum, the list of its variants and the two look-ups from one table.
macro_rules! algorithms {
    ($($(#[$attribute:meta])* $variant:ident => $info:path, $start:path;)*) => {
        /// A way to solve the puzzle.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[$attribute])* $variant,)*
        }

        impl Algorithm {
            pub(crate) const ALL: [Self; [$(Self::$variant),*].len()] = [$(Self::$variant),*];

            pub(crate) fn info(self) -> &'static Info {
                match self {
                    $(Self::$variant => &$info,)*
                }
            }

            /// The queens of the position must break no rule.
            fn solver(self, position: &Arc<Position>, settings: &Settings) -> Box<dyn Solver> {
                match self {
                    $(Self::$variant => $start(position, settings),)*
                }
            }
        }
    };
}

// Menus follow this order: approach by approach, and within each from the plainest idea on. Where
// the program has to pick an algorithm by itself, it takes the first that will do.
algorithms! {
    /// Backtracks row by row, leftmost column first. It finds solutions in solution order.
    #[default]
    Rows => backtrack::ROWS, backtrack::rows;
    /// Backtracks column by column from the left, top row first.
    Columns => backtrack::COLUMNS, backtrack::columns;
    /// Forward checking: as [`Rows`](Self::Rows), but it tries only free squares, and withdraws a
    /// queen at once if that leaves any row without one.
    Forward => lookahead::FORWARD, lookahead::forward;
    /// Forward checking on the row with the fewest free squares.
    Mrv => lookahead::MRV, lookahead::mrv;
    /// Backtracks on the row or column with the fewest free squares.
    Constrained => lookahead::CONSTRAINED, lookahead::constrained;
    /// Hill climbing from a seed, with up to 100 sideways moves in a row, and restarts. It takes
    /// boards up to 200.
    Climb => local::climb::INFO, local::climb::start;
    /// Simulated annealing from a seed. It takes boards up to 100.
    Anneal => local::anneal::INFO, local::anneal::start;
    /// Min-conflicts local search from a seed.
    Repair => local::repair::INFO, local::repair::start;
    /// No search: queens on a line that wraps round the board, with the least slope that works.
    /// When N divides by 2 or 3 none does, and the queens clash.
    Line => pattern::LINE, pattern::line;
    /// No search: the explicit construction that works for every N but 2 and 3.
    Formula => pattern::FORMULA, pattern::formula;
}

impl Algorithm {
    /// Two that differ clearly, and so make a good first race.
    pub(crate) const RIVALS: [Self; 2] = [Self::Mrv, Self::Rows];

    /// Those that a setting applies to.
    pub(crate) fn taking(tuning: Tuning) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |algorithm| algorithm.info().takes(tuning))
    }

    /// Whether a setting applies to at least one of them.
    pub(crate) fn any_takes(algorithms: &[Self], tuning: Tuning) -> bool {
        algorithms.iter().any(|algorithm| algorithm.info().takes(tuning))
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.info().name)
    }
}

/// Where the steps of a search come from.
#[derive(Clone, Debug)]
pub enum Source {
    Algorithm(Algorithm),
    /// The log of another program.
    Log(Arc<Script>),
}

impl Source {
    pub fn info(&self) -> &'static Info {
        match self {
            Self::Algorithm(algorithm) => algorithm.info(),
            Self::Log(script) => replay::info(script),
        }
    }

    /// Why it cannot be stepped from a position, in a few words.
    pub fn obstacle(&self, position: &Position) -> Option<String> {
        let info = self.info();
        match self {
            Self::Log(script) => {
                let size = script.size;
                let fits = position.size() == size && position.is_empty();
                (!fits).then(|| format!("takes only an empty {size}×{size} board"))
            }
            Self::Algorithm(_) => Some(match info.check(position).err()? {
                Error::TooLarge { limit, .. } => format!("takes boards up to {}", commas(limit)),
                _ => "takes only an empty board".to_owned(),
            }),
        }
    }

    /// Returns this source if it takes a position of the screen. Otherwise it returns the first
    /// algorithm of the same approach that takes any such position, or failing that the default.
    pub fn or_fallback(self, position: &Position) -> Self {
        if self.obstacle(position).is_none() {
            return self;
        }
        let takes_any = |other: &Algorithm| {
            let Info { approach, limit, .. } = *other.info();
            approach == self.info().approach
                && approach != Approach::Pattern
                && limit.most == Info::USUAL.limit.most
        };
        Algorithm::ALL.into_iter().find(takes_any).unwrap_or_default().into()
    }

    pub(super) fn solver(
        &self,
        position: &Arc<Position>,
        settings: &Settings,
    ) -> Result<Box<dyn Solver>> {
        self.info().check(position)?;
        Ok(match self {
            Self::Log(script) => Box::new(Replay::new(Arc::clone(script))),
            Self::Algorithm(algorithm) if position.is_legal() => {
                algorithm.solver(position, settings)
            }
            Self::Algorithm(_) => Box::new(Impossible::new(position.queens())),
        })
    }
}

impl From<Algorithm> for Source {
    fn from(algorithm: Algorithm) -> Self {
        Self::Algorithm(algorithm)
    }
}

impl Default for Source {
    fn default() -> Self {
        Algorithm::default().into()
    }
}

/// The program opens only one log, so the name tells any two sources apart.
impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        self.info().name == other.info().name
    }
}
