//! `queens solve`.

use anyhow::{Result, bail, ensure};

use super::format::FormatArgs;
use super::position::PositionArgs;
use super::progress::with_progress;
use super::search::{self, Search, SearchArgs};
use super::timeout::TimeoutArgs;
use super::{Status, status, values};
use crate::board::{Axis, Limit, Placement, Position, Symmetry};
use crate::search::construct::{Formula, WrappedLine};
use crate::search::{Direction, Lookup, Monitor, complete, repair};
use crate::stepper::{Algorithm, Event, Settings, Shortcut};
use crate::text::{commas, counted};

/// Print one solution
///
/// A position is completed up to N = 1,000. The format is `board` on a terminal where that fits,
/// and `list` otherwise.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Without --algorithm: solution 1 up to N = 32, and the formula's solution above.

Examples:
  queens solve 8
  queens solve 16 --solution 7000001
  queens solve 8 --place \"1,4 2,1\" --format fen
  queens solve 1000000 --algorithm repair --seed 7
  queens solve --algorithm climb --start \"5 6 7 4 5 6 7 6\"")]
pub struct Args {
    /// Print the solution with this number, counted from 1
    #[arg(long, value_name = "K", value_parser = values::ordinal, allow_negative_numbers = true)]
    solution: Option<u128>,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    timeout: TimeoutArgs,
    #[command(flatten)]
    output: FormatArgs,
}

/// How the solution is found, which depends on the algorithm, the size and the position.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Shortcut(Shortcut),
    /// For a position that is too large to have its solutions in order.
    Completion,
    /// The very run that `trace` and the screen show.
    Steps(Algorithm),
}

impl Way {
    /// `is_numbered` says whether a solution is asked for by its number.
    fn choose(
        algorithm: Option<Algorithm>,
        position: &Position,
        is_numbered: bool,
    ) -> Result<Self> {
        let shortcut = algorithm.unwrap_or_default().info().shortcut;
        let takes_a_number = matches!(shortcut, Some(Shortcut::Listing(_)));
        ensure!(
            takes_a_number || !is_numbered,
            "--solution goes with the algorithms that find solutions in order: rows and columns"
        );
        let size = position.size();
        let is_huge_and_empty = position.is_empty() && !Limit::STEPPING.allows(size);
        Ok(match (algorithm, shortcut) {
            (None, _) if is_numbered || Limit::ORDERED.allows(size) => {
                Self::Shortcut(Shortcut::Listing(Axis::Rows))
            }
            (None, _) if position.is_empty() => Self::Shortcut(Shortcut::Formula),
            (None, _) => Self::Completion,
            (Some(algorithm), Some(Shortcut::Swaps)) if !is_huge_and_empty => {
                Self::Steps(algorithm)
            }
            (Some(algorithm), None) => Self::Steps(algorithm),
            (Some(_), Some(shortcut)) => Self::Shortcut(shortcut),
        })
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let Search { position, algorithm, settings } = args.search.load(&args.position, None)?;
    let size = position.size();
    let monitor = args.timeout.monitor();
    let format = args.output.or_picture(size)?;
    let way = Way::choose(algorithm, &position, args.solution.is_some())?;
    // Completion takes the seed too, although no algorithm is named for it.
    if way != Way::Completion {
        args.search.note_if_seed_is_idle(algorithm);
    }

    let solving =
        |search: &dyn Fn() -> Result<Option<Placement>>| with_progress("Solving", &monitor, search);
    let found = match way {
        Way::Shortcut(Shortcut::Line) => {
            args.output.print_in_time(format, &working_line(&settings, size)?, &monitor)?;
            return Ok(Status::Done);
        }
        Way::Shortcut(Shortcut::Formula) => {
            let Some(formula) = Formula::new(size) else {
                return Ok(status::no_solution(&position));
            };
            args.output.print_in_time(format, &formula, &monitor)?;
            return Ok(Status::Done);
        }
        Way::Shortcut(Shortcut::Listing(Axis::Rows)) => {
            solving(&|| in_order(&position, args.solution, &monitor))?
        }
        Way::Shortcut(Shortcut::Listing(Axis::Columns)) => {
            let transposed =
                solving(&|| in_order(&position.transposed(), args.solution, &monitor))?;
            transposed.map(|solution| solution.transformed(Symmetry::Transpose))
        }
        Way::Completion => {
            solving(&|| Ok(complete::complete(&position, settings.seed, &monitor)?))?
        }
        Way::Shortcut(Shortcut::Swaps) => {
            solving(&|| Ok(Some(repair::repair(size, settings.seed, &monitor)?)))?
        }
        Way::Steps(algorithm) => {
            let advice = "--algorithm repair and formula solve larger empty boards";
            let mut stepper = search::stepper(algorithm, &position, &settings, advice)?;
            let found =
                with_progress("Solving", &monitor, || stepper.run_to_solution(u64::MAX, &monitor))?;
            if stepper.last_event() == Some(Event::GiveUp) {
                return Ok(status::out_of_restarts(settings.restarts));
            }
            found
        }
    };
    let Some(solution) = found else {
        return Ok(status::no_solution(&position));
    };
    ensure!(
        position.is_completed_by(&solution),
        "the search gave a board that is no solution; this is a bug in queens"
    );
    args.output.print(format, &solution)?;
    Ok(Status::Done)
}

fn working_line(settings: &Settings, size: usize) -> Result<WrappedLine> {
    let advice = || WrappedLine::advice(size);
    let line = settings.line(size);
    match (line.flaw(), settings.slope) {
        (None, _) => Ok(line),
        (Some(flaw), Some(slope)) => {
            bail!("slope {slope} cannot work for N = {size}: {flaw}. {}", advice())
        }
        (Some(_), None) => bail!(
            "no line solves N = {size}. {}, and --algorithm formula solves every N but 2 and 3",
            advice()
        ),
    }
}

/// The solution with this number, or else the first.
fn in_order(
    position: &Position,
    number: Option<u128>,
    monitor: &Monitor,
) -> Result<Option<Placement>> {
    let unique = false;
    let sequence = search::sequence(position, unique)?;
    let Some(number) = number else {
        return Ok(sequence.cursor(Direction::Forward).into_next(monitor)?);
    };
    match sequence.solution(number, monitor)? {
        Lookup::Found(solution) => Ok(Some(solution)),
        Lookup::PastTheEnd { total: 0 } => Ok(None),
        Lookup::PastTheEnd { total } => bail!(
            "there is no solution {}: this board has {}",
            commas(number),
            counted(total, "solution")
        ),
    }
}
