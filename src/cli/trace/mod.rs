//! `queens trace`.

mod json;

use std::io::{self, Write};

use anyhow::Result;

use self::json::StepJson;
use super::output::{self, note, note_no_effect};
use super::position::PositionArgs;
use super::search::{self, Search, SearchArgs};
use super::timeout::TimeoutArgs;
use super::{Status, status};
use crate::stepper::{Approach, Event, Figure, Stepper};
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
