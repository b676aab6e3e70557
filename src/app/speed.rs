use std::fmt;

use crate::text::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    StepsPerSecond(u32),
    Max,
}

const LADDER: [u32; 15] =
    [1, 2, 4, 8, 16, 30, 60, 120, 250, 500, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

impl Default for Speed {
    fn default() -> Self {
        Self::StepsPerSecond(8)
    }
}

impl Speed {
    pub fn rate(self) -> Option<u32> {
        if let Self::StepsPerSecond(rate) = self { Some(rate) } else { None }
    }

    pub fn faster(self) -> Self {
        let next = self.rate().and_then(|rate| LADDER.into_iter().find(|&rung| rung > rate));
        next.map_or(Self::Max, Self::StepsPerSecond)
    }

    pub fn slower(self) -> Self {
        let next = LADDER.into_iter().rfind(|&rung| self.rate().is_none_or(|rate| rung < rate));
        Self::StepsPerSecond(next.unwrap_or(LADDER[0]))
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::StepsPerSecond(rate) => write!(f, "{}/s", counted(rate, "step")),
            Self::Max => f.write_str("max speed"),
        }
    }
}
