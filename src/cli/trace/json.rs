//! A step of a search as a JSON object.

use serde::Serialize;

use crate::board::{Line, Square};
use crate::stepper::{Detail, Event, Guide, Stepper};

/// A step as JSON, counted from 1.
#[derive(Default, Serialize)]
pub struct StepJson {
    step: u64,
    event: &'static str,
    #[serde(flatten)]
    at: SquareJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    attacker: Option<SquareJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<&'static str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    blocked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<SquareJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    free: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    struck: Option<Vec<SquareJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pairs: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    temperature: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
}

#[derive(Default, Serialize)]
struct SquareJson {
    row: Option<usize>,
    column: Option<usize>,
}

impl From<Square> for SquareJson {
    fn from(Square { row, column }: Square) -> Self {
        Self { row: Some(row + 1), column: Some(column + 1) }
    }
}

impl StepJson {
    /// `event` is the stepper's last.
    pub fn new(event: Event, stepper: &Stepper) -> Self {
        let at = event.square().map(SquareJson::from).unwrap_or_default();
        let mut record = Self { step: stepper.steps(), event: event.name(), at, ..Self::default() };
        match event {
            Event::Reject { attacker, line, .. } | Event::Clash { attacker, line, .. } => {
                record.attacker = Some(attacker.into());
                record.line = Some(line.name());
            }
            Event::Blocked(_) => record.blocked = true,
            Event::Move { from, .. } | Event::Refuse { from, .. } => {
                record.from = Some(from.into())
            }
            Event::Choose { line, index, free } => {
                match line {
                    Line::Row => record.at.row = Some(index + 1),
                    _ => record.at.column = Some(index + 1),
                }
                record.free = Some(free);
            }
            Event::Solution => {
                let last_placed = stepper.queens().last();
                record.at = last_placed.map(SquareJson::from).unwrap_or_default();
                record.columns = Some(columns(stepper));
            }
            Event::Scatter => record.columns = Some(columns(stepper)),
            Event::Place(_)
            | Event::Withdraw(_)
            | Event::WithdrawAbsent(_)
            | Event::NoSolution
            | Event::Stuck
            | Event::GiveUp => {}
        }
        record.add_detail(event, stepper);
        record
    }

    fn add_detail(&mut self, event: Event, stepper: &Stepper) {
        match (stepper.solver().detail(), event) {
            (Detail::Remaining { struck, .. }, Event::Place(_)) => {
                self.struck = Some(struck.into_iter().map(SquareJson::from).collect());
            }
            // The documented objects of `repair` have none of these keys.
            (Detail::Local { guide: Guide::Conflicts, .. }, _) => {}
            (Detail::Local { conflicts, guide, .. }, _) => {
                self.pairs = conflicts.last().copied();
                if let (Guide::Heat(heat), Event::Move { .. } | Event::Refuse { .. }) =
                    (guide, event)
                {
                    let gamble = heat.gambles.first().filter(|gamble| gamble.is_current);
                    self.temperature = Some(heat.temperature);
                    self.chance = Some(gamble.map_or(1.0, |gamble| gamble.chance));
                }
            }
            _ => {}
        }
    }
}

/// The column of each row's queen, on a full board.
fn columns(stepper: &Stepper) -> Vec<usize> {
    let mut queens: Vec<_> = stepper.queens().collect();
    queens.sort_unstable();
    queens.iter().map(|queen| queen.column + 1).collect()
}
