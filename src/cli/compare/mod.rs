//! `queens compare`.

mod chart;
mod spaces;
mod tables;

use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use serde::Serialize;

use super::Status;
use super::format::LookArgs;
use super::output;
use super::progress::with_progress;
use super::search::PatienceArgs;
use super::timeout::TimeoutArgs;
use super::values::{self, Sizes};
use crate::board::{Axis, Limit, Position};
use crate::explore::{Score, Terms, Trial};
use crate::search::Monitor;
use crate::stepper::{Algorithm, Approach, Settings, Tuning};
use crate::text::listed;

/// Compare the algorithms by their moves to a first solution
///
/// A move is a queen placed or moved. A range of sizes shows how the moves grow with N.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  queens compare 8
  queens compare 4..12 --algorithms rows,forward,mrv
  queens compare 8 --algorithms climb --sideways 0 --restarts 0 --runs 10000")]
pub struct Args {
    /// The size of the board, or a range such as 4..30
    #[arg(value_name = "N|A..B", default_value = "8", value_parser = values::sizes, allow_negative_numbers = true)]
    sizes: Sizes,
    /// Which to compare [default: all; in the table of a range, all but columns, line and formula]
    #[arg(long, alias = "algorithm", value_name = "A,B,...", value_delimiter = ',')]
    algorithms: Vec<Algorithm>,
    /// How often to run each local search [default: 100, or 10 above N = 32]
    #[arg(long, value_name = "R", value_parser = values::runs, allow_negative_numbers = true)]
    runs: Option<u64>,
    /// The seed of the first run; each further run takes the next [default: 0]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Stop a run after this many moves [default: 1,000,000; 200,000 above N = 32; 10,000 above 100]
    #[arg(long, value_name = "MOVES", value_parser = values::cap, allow_negative_numbers = true)]
    cap: Option<u64>,
    /// Print one JSON object for each size and algorithm
    #[arg(long)]
    json: bool,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = values::threads(), allow_negative_numbers = true)]
    threads: Option<u16>,
    #[command(flatten)]
    timeout: TimeoutArgs,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    patience: PatienceArgs,
}

impl Args {
    fn is_range(&self) -> bool {
        let sizes = self.sizes.all();
        sizes.start() < sizes.end()
    }
}

/// The scores of some algorithms on some sizes.
struct Results {
    sizes: RangeInclusive<usize>,
    algorithms: Vec<Algorithm>,
    terms: Terms,
    /// Size by size. An algorithm has none on a board that is too large for it.
    entries: Vec<Entry>,
}

struct Entry {
    size: usize,
    algorithm: Algorithm,
    score: Score,
}

impl Results {
    fn score(&self, size: usize, algorithm: Algorithm) -> Option<Score> {
        let first = self.entries.partition_point(|entry| entry.size < size);
        let of_size = self.entries[first..].iter().take_while(|entry| entry.size == size);
        of_size.filter(|entry| entry.algorithm == algorithm).map(|entry| entry.score).next()
    }
}

#[derive(Serialize)]
struct JsonEntry {
    n: usize,
    algorithm: &'static str,
    runs: u64,
    solved: u64,
    moves: Option<serde_json::Number>,
    capped: u64,
    cap: u64,
}

pub fn run(args: &Args) -> Result<Status> {
    let sizes = args.sizes.all();
    let algorithms = algorithms(args)?;
    let has_chance = Algorithm::any_takes(&algorithms, Tuning::Seed);
    ensure!(
        has_chance || (args.runs.is_none() && args.seed.is_none()),
        "--runs and --seed go with the algorithms {}; the others always run the same way",
        listed(Algorithm::taking(Tuning::Seed))
    );
    let settings = args.patience.settings(&algorithms, args.seed)?;
    let usual = Terms::for_size(*sizes.end());
    let terms = Terms { runs: args.runs.unwrap_or(usual.runs), cap: args.cap.unwrap_or(usual.cap) };

    let terminal_look = io::stdout().is_terminal().then(|| args.look.look());
    if args.json {
        args.look.note_no_effect("with --json");
    } else if terminal_look.is_none() {
        args.look.note_no_effect("here; the bars and the chart are drawn only on a terminal");
    }

    let trials = trials(sizes.clone(), &algorithms, &settings, terms);
    let monitor = args.timeout.monitor();
    // To rayon, no threads means one for each core.
    let threads = args.threads.map_or(0, usize::from);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.context("cannot start the threads; try --threads 1")?;
    let entries =
        with_progress("Comparing", &monitor, || pool.install(|| run_all(&trials, &monitor)))?;

    let results = Results { sizes, algorithms, terms, entries };
    let mut out = output::stdout();
    if args.json {
        write_json(&mut out, &results)?;
    } else if args.is_range() {
        tables::growth(&mut out, &results)?;
        if let Some(look) = terminal_look {
            chart::write(&mut out, &results, look)?;
        }
    } else {
        tables::one_size(&mut out, &results, terminal_look)?;
    }
    out.flush()?;
    Ok(Status::Done)
}

/// Size by size, a trial for each algorithm that takes a board so large.
fn trials(
    sizes: RangeInclusive<usize>,
    algorithms: &[Algorithm],
    settings: &Settings,
    terms: Terms,
) -> Vec<Trial> {
    let mut trials = Vec::new();
    for size in sizes {
        let position = Arc::new(Position::empty(size));
        for &algorithm in algorithms {
            if algorithm.info().check(&position).is_ok() {
                let position = Arc::clone(&position);
                trials.push(Trial { algorithm, position, settings: settings.clone(), terms });
            }
        }
    }
    trials
}

/// Those that were named, each once, or else the usual ones. A named one has to take every size.
fn algorithms(args: &Args) -> Result<Vec<Algorithm>> {
    let largest = *args.sizes.all().end();
    Limit::STEPPING.check(largest)?;
    let mut named = Vec::new();
    for &algorithm in &args.algorithms {
        algorithm.info().limit.check(largest)?;
        if !named.contains(&algorithm) {
            named.push(algorithm);
        }
    }
    // On an empty board `columns` is `rows` again, and a pattern always takes N moves.
    let shows_growth = |algorithm: &Algorithm| {
        let info = algorithm.info();
        info.fills != Some(Axis::Columns) && info.approach != Approach::Pattern
    };
    let is_growth_table = args.is_range() && !args.json;
    let usual =
        Algorithm::ALL.into_iter().filter(|algorithm| !is_growth_table || shows_growth(algorithm));
    Ok(if named.is_empty() { usual.collect() } else { named })
}

/// Every run has a seed of its own, so the results do not depend on the threads.
fn run_all(trials: &[Trial], monitor: &Monitor) -> crate::error::Result<Vec<Entry>> {
    /// For the progress bar, this is a rough guess at how a trial's time grows with the board.
    const POWER_OF_SIZE: i32 = 4;
    let weight = |trial: &Trial| (trial.position.size() as f64).powi(POWER_OF_SIZE);
    let all_weight: f64 = trials.iter().map(weight).sum();
    let entry = |trial: &Trial| {
        let share_of_a_run = weight(trial) / all_weight / trial.runs() as f64;
        let run = |nth| trial.run(nth, monitor).inspect(|_| monitor.advance(share_of_a_run));
        let score = (0..trial.runs())
            .into_par_iter()
            .map(run)
            .try_reduce(Score::default, |a, b| Ok(a + b))?;
        Ok(Entry { size: trial.position.size(), algorithm: trial.algorithm, score })
    };
    trials.par_iter().with_max_len(1).map(entry).collect()
}

fn write_json(out: &mut impl Write, results: &Results) -> io::Result<()> {
    // A whole mean is written without a fraction, so that it can be read as a count.
    let number = |mean: f64| {
        if mean.fract() == 0.0 {
            Some((mean as u64).into())
        } else {
            serde_json::Number::from_f64(mean)
        }
    };
    for &Entry { size, algorithm, score } in &results.entries {
        let entry = JsonEntry {
            n: size,
            algorithm: algorithm.info().name,
            runs: score.runs,
            solved: score.solved,
            moves: score.mean_moves().and_then(number),
            capped: score.capped,
            cap: results.terms.cap,
        };
        serde_json::to_writer(&mut *out, &entry)?;
        writeln!(out)?;
    }
    Ok(())
}
