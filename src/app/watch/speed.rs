use std::fmt;

use crate::text::counted;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    /// Slow enough to read at first, and then faster.
    #[default]
    Gathering,
    StepsPerSecond(u32),
    Max,
}

const LADDER: [u32; 15] =
    [1, 2, 4, 8, 16, 30, 60, 120, 250, 500, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

impl Speed {
    /// The next speed up from a number of steps a second.
    pub fn above(rate: f64) -> Self {
        let next = LADDER.into_iter().find(|&rung| f64::from(rung) > rate);
        next.map_or(Self::Max, Self::StepsPerSecond)
    }

    pub fn below(rate: f64) -> Self {
        let next = LADDER.into_iter().rfind(|&rung| f64::from(rung) < rate);
        Self::StepsPerSecond(next.unwrap_or(LADDER[0]))
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gathering => f.write_str("auto speed"),
            Self::StepsPerSecond(rate) => write!(f, "{}/s", counted(rate, "step")),
            Self::Max => f.write_str("max speed"),
        }
    }
}
