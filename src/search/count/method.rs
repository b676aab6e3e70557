//! The two ways to count an empty board, and which is the faster.

use crate::board::Limit;

/// The join is faster from this size on every kernel that has been timed. On a smaller board,
/// making the halves costs more than the join saves.
const JOIN_FROM: usize = 16;

pub const MEGABYTE: u64 = 1_000_000;
/// The megabytes that the join needs at N = 19 to 28: first what the threads share, and then what
/// each needs for the largest job. Smaller boards use the first entry.
const JOIN_MEGABYTES: [(u64, u64); 10] = [
    (35, 3),
    (5, 5),
    (6, 10),
    (7, 20),
    (15, 25),
    (15, 50),
    (50, 120),
    (40, 320),
    (165, 800),
    (130, 2_500),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
    /// Backtracking, a vector of boards at a time. It alone can complete a position.
    Frontier,
    /// Counting the pairs of half boards that fit.
    Join,
}

impl Method {
    pub fn limit(self) -> Limit {
        match self {
            Self::Frontier => Limit::ORDERED,
            Self::Join => Limit::JOIN,
        }
    }

    /// The bytes that the method needs for a size within its limit. The frontier counts as 0.
    pub fn memory(self, size: usize, threads: usize) -> u64 {
        let (shared, each) = match self {
            Self::Frontier => (0, 0),
            Self::Join => {
                JOIN_MEGABYTES[size.saturating_sub(Limit::JOIN.most + 1 - JOIN_MEGABYTES.len())]
            }
        };
        (shared + threads as u64 * each) * MEGABYTE
    }

    /// The faster method on one thread. It depends on N alone, so all shards choose the same.
    pub fn for_size(size: usize) -> Self {
        if (JOIN_FROM..=Limit::JOIN.most).contains(&size) { Self::Join } else { Self::Frontier }
    }

    pub const ALL: [Self; 2] = [Self::Frontier, Self::Join];

    pub fn name(self) -> &'static str {
        match self {
            Self::Frontier => "frontier",
            Self::Join => "join",
        }
    }

    /// The number by which stored records know this method's [`Cut`](super::Cut).
    pub fn cut_version(self) -> u32 {
        match self {
            Self::Frontier => 1,
            Self::Join => 2,
        }
    }
}
