//! How a local search comes to an end where there is no solution.
//!
//! It cannot tell that by itself. So after 1, 2, 4, 8 and so on failed attempts, an exact search
//! gets as much time as those attempts have had.

use crate::board::Position;
use crate::error::Result;
use crate::search::Monitor;
use crate::search::complete::{self, Prospect};

/// Even on a tiny board, the exact search gets enough to set itself up.
const LEAST_BUDGET: u64 = 1_000;

/// How far the exact search has come. It is kept when the search steps back.
#[derive(Clone, Copy)]
pub enum Proof {
    /// It has proved nothing after any of the first so many attempts.
    Undecided { attempts: u64 },
    /// It proves after this many attempts that there is no solution.
    Impossible { attempts: u64 },
}

impl Default for Proof {
    fn default() -> Self {
        Self::Undecided { attempts: 0 }
    }
}

impl Proof {
    /// Whether the position is shown to be hopeless just after this many failed attempts.
    ///
    /// After stepping back, the answer still comes at the same attempt, so the steps repeat.
    pub fn is_hopeless(
        &mut self,
        position: &Position,
        attempts: u64,
        attempt_cost: u64,
        monitor: &Monitor,
    ) -> Result<bool> {
        let is_new = matches!(*self, Self::Undecided { attempts: tried } if tried < attempts);
        if is_new && attempts.is_power_of_two() {
            let budget = attempts.saturating_mul(attempt_cost + LEAST_BUDGET);
            *self = match complete::prospect(position, budget, monitor)? {
                Prospect::Impossible => Self::Impossible { attempts },
                Prospect::Possible | Prospect::Undecided => Self::Undecided { attempts },
            };
        }
        Ok(matches!(*self, Self::Impossible { attempts: needed } if needed == attempts))
    }
}
