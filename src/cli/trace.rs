//! `queens trace`.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use super::output::{self, note, note_no_effect};
use super::position::PositionArgs;
use super::search::{self, Search, SearchArgs};
use super::timeout::TimeoutArgs;
use super::{Status, status};
use crate::board::{Line, Square};
use crate::stepper::{Approach, Detail, Event, Figure, Guide, Stepper};
use crate::text::{commas, counted};

/// Print each step of a search, up to the first solution
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  queens trace 4
  queens trace 6 --algorithm constrained --all
  queens trace 8 --algorithm climb --seed 1
  queens trace 8 --json")]
pub struct Args {
    /// Go on to the end of the search
    #[arg(long)]
    all: bool,
    /// Print one JSON object for each step
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    timeout: TimeoutArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let Search { position, algorithm, settings } = args.search.load(&args.position, None)?;
    args.search.note_if_seed_is_idle(algorithm);
    let algorithm = algorithm.unwrap_or_default();
    if args.all && algorithm.info().approach != Approach::Backtracking {
        note_no_effect("--all", format_args!("with {algorithm}, which ends at one solution"));
    }
    let monitor = args.timeout.monitor();
    let advice = "`queens solve` takes larger boards";
    let mut stepper = search::stepper(algorithm, &position, &settings, advice)?;

    let mut out = output::stdout();
    while let Some(event) = stepper.try_step(&monitor)? {
        monitor.spend(1)?;
        if args.json {
            write_json(&mut out, event, &stepper)?;
        } else {
            write_text(&mut out, event, &stepper)?;
        }
        if event == Event::Solution && !args.all {
            break;
        }
    }
    out.flush()?;

    if !args.json {
        note(totals(&stepper));
    }
    let tally = stepper.tally();
    Ok(if tally.solutions > 0 {
        Status::Done
    } else if stepper.last_event() == Some(Event::GiveUp) {
        status::out_of_restarts(settings.restarts)
    } else if tally.clashed > 0 {
        note("this pattern's queens attack each other, so it is no solution");
        Status::No
    } else {
        status::no_solution(&position)
    })
}

fn write_json(out: &mut impl Write, event: Event, stepper: &Stepper) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &StepJson::new(event, stepper))?;
    writeln!(out)
}

fn write_text(out: &mut impl Write, event: Event, stepper: &Stepper) -> io::Result<()> {
    let text = match stepper.solution() {
        Some(solution) => format!("Solution {}: {solution}", stepper.tally().solutions),
        None => stepper.solver().narration(),
    };
    writeln!(out, "{:>6}  {:<8}  {text}", stepper.steps(), event.name())
}

/// `31 steps, 1 solution, placed 8, rejected 18, withdrawn 4`.
fn totals(stepper: &Stepper) -> String {
    let tally = stepper.tally();
    let mut parts = vec![counted(tally.steps, "step"), counted(tally.solutions, "solution")];
    // The depth belongs to a moment, and not to the whole search.
    let figures = stepper.figures().into_iter().filter(|figure| figure.label != Figure::DEPTH);
    parts.extend(figures.map(|figure| format!("{} {}", figure.label, commas(figure.value))));
    parts.join(", ")
}

/// A step as JSON, counted from 1.
#[derive(Default, Serialize)]
struct StepJson {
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
    fn new(event: Event, stepper: &Stepper) -> Self {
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
