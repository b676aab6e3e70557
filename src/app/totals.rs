use super::job::Job;
use crate::board::{Limit, Position};
use crate::error::Result;
use crate::search::{Counter, Monitor, Sequence, symmetric};

/// With more open rows than this a count takes over a few seconds, and waits to be asked for.
const QUICK_ROWS: usize = 17;

pub fn is_quick_to_count(position: &Position) -> bool {
    Limit::ORDERED.allows(position.size()) && position.open_rows() <= QUICK_ROWS
}

/// How many solutions a position has, once that is known.
pub struct Totals {
    position: Position,
    /// All of them, and the unique ones of an empty board.
    job: Job<(u128, Option<u128>)>,
}

impl Totals {
    pub fn new(position: &Position) -> Self {
        let mut totals = Self::unasked(position);
        if is_quick_to_count(position) {
            totals.start();
        } else if position.has_blocks() {
            // Blocks can leave a large board with next to nothing to count.
            totals.job = Job::attempt(totals.count());
        }
        totals
    }

    pub fn unasked(position: &Position) -> Self {
        Self { position: position.clone(), job: Job::Idle }
    }

    pub fn can_start(&self) -> bool {
        self.job.is_idle() && Limit::ORDERED.allows(self.position.size())
    }

    pub fn start(&mut self) {
        self.job = Job::start(self.count());
    }

    fn count(&self) -> impl Fn(&Monitor) -> Result<(u128, Option<u128>)> + use<> {
        let position = self.position.clone();
        move |monitor| {
            let all = Sequence::new(&position)?.total(Counter::default(), monitor)?;
            let unique =
                position.is_empty().then(|| symmetric::families(position.size(), all, monitor));
            Ok((all, unique.transpose()?))
        }
    }

    pub fn get(&self, unique: bool) -> Option<u128> {
        self.job.answer().and_then(|&(all, families)| if unique { families } else { Some(all) })
    }

    pub fn progress(&self) -> Option<f64> {
        self.job.progress()
    }

    pub fn poll(&mut self) {
        self.job.poll();
    }

    pub fn cancel(&mut self) {
        self.job.cancel();
    }
}
