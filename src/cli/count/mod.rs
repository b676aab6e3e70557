//! `queens count`.

mod checkpoint;
mod draft;
mod jobs;
mod method;
mod saving;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::PossibleValuesParser;

use self::method::MethodFlag;
use super::output::{self, note_no_effect};
use super::position::PositionArgs;
use super::progress::{self, with_reports};
use super::status::Unfinished;
use super::stored::Shard;
use super::timeout::TimeoutArgs;
use super::{Status, search, values};
use crate::board::Position;
use crate::search::{Counter, Kernel, Monitor, Resources};
use crate::text::listed;

/// The name by which `--kernel` asks for the fastest that the processor can run.
const FASTEST_KERNEL: &str = "auto";

/// Count the solutions
#[derive(Debug, clap::Args)]
#[command(mut_arg("n", |n| {
    let help = "The size of the board, or a range such as 1..16 [default: 8, or that of --from]";
    n.value_name("N|A..B").value_parser(values::sizes).help(help)
}))]
#[command(after_help = "\
Examples:
  queens count 14
  queens count 1..12
  queens count 8 --place 1,1
  queens count 15 --checkpoint 15.checkpoint
  queens count 15 --shard 3/8")]
pub struct Args {
    /// Count families of turned and mirrored solutions
    #[arg(long, conflicts_with_all = ["from", "place"])]
    unique: bool,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = values::threads(), allow_negative_numbers = true)]
    threads: Option<u16>,
    /// The most memory to use, as 64M or 200G [default: half of what is available]
    #[arg(long, value_name = "SIZE", value_parser = values::memory)]
    memory: Option<u64>,
    /// Backtrack (frontier), or pair half boards (join), which is faster from N = 16
    #[arg(long, value_name = "M", value_enum, default_value_t)]
    method: MethodFlag,
    /// The vector instructions to use
    #[arg(long, value_name = "K", default_value = FASTEST_KERNEL, value_parser = PossibleValuesParser::new([FASTEST_KERNEL].into_iter().chain(Kernel::NAMES)))]
    kernel: String,
    /// Save progress here every few seconds, and resume from it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "place"])]
    checkpoint: Option<PathBuf>,
    /// Count only the I-th of K equal parts, and print a record for `queens merge`
    #[arg(long, value_name = "I/K", conflicts_with_all = ["from", "place"], allow_hyphen_values = true)]
    shard: Option<Shard>,
    /// Print a JSON object instead of the bare number
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    timeout: TimeoutArgs,
}

impl Args {
    pub fn saves_on_signals(&self) -> bool {
        self.checkpoint.is_some()
    }

    fn counter(&self) -> Result<Counter> {
        // The kernels come from the slowest to the fastest.
        let is_wanted =
            |kernel: &Kernel| self.kernel == FASTEST_KERNEL || self.kernel == kernel.name();
        let kernel = Kernel::available().filter(is_wanted).last();
        let lacking = || {
            anyhow!(
                "this processor cannot run the {} kernel; it has {}",
                self.kernel,
                listed(Kernel::available().map(Kernel::name))
            )
        };
        Ok(Counter { kernel: kernel.ok_or_else(lacking)?, method: self.method.named() })
    }

    fn monitor(&self) -> Monitor {
        let resources = Resources { threads: self.threads.map(usize::from), memory: self.memory };
        Monitor::with_limits(self.timeout.timeout, resources)
    }
}

pub fn run(args: &Args) -> Result<Status> {
    if let Some(sizes) = args.position.range()? {
        return count_each(args, sizes);
    }
    let position = args.position.load()?;
    let (monitor, counter) = (args.monitor(), args.counter()?);
    let sequence = search::sequence(&position, args.unique)?;
    method::check(counter, &position)?;
    if args.shard.is_some() && args.json {
        note_no_effect("--json", "with --shard, whose record is JSON already");
    }
    if args.shard.is_some() || args.checkpoint.is_some() {
        return jobs::run(args, position.size());
    }
    if position.is_empty() {
        method::announce(counter, None, position.size(), &monitor)?;
    }
    let total =
        timed(position.size(), Shard::WHOLE, &monitor, || sequence.total(counter, &monitor))?;
    Total { n: position.size(), unique: args.unique, count: total }.print(args.json)
}

/// Runs a count with reports of its progress. If it is stopped, the error says how long all of it
/// would take.
fn timed(
    size: usize,
    shard: Shard,
    monitor: &Monitor,
    count: impl FnOnce() -> crate::error::Result<u128>,
) -> Result<u128> {
    let (started, from) = (Instant::now(), monitor.progress());
    with_reports(&format!("Counting N = {size}"), monitor, count).with_context(|| {
        let done = monitor.progress() - from;
        if done <= 0.0 {
            return Unfinished(format!(
                "too little of this count for N = {size} was done to tell how long it takes"
            ));
        }
        let seconds = started.elapsed().as_secs_f64() / done;
        let mut estimate = "at this rate ".to_owned();
        if shard != Shard::WHOLE {
            estimate += &format!("the shard takes {}, and ", progress::roughly(seconds));
        }
        Unfinished(format!(
            "{estimate}the whole count for N = {size} takes {}",
            progress::roughly(seconds * f64::from(shard.of))
        ))
    })
}

/// Prints each line as it is known, in the form of an OEIS b-file.
fn count_each(args: &Args, sizes: RangeInclusive<usize>) -> Result<Status> {
    ensure!(
        args.shard.is_none() && args.checkpoint.is_none(),
        "--shard and --checkpoint go with one N, not a range"
    );
    let (monitor, counter) = (args.monitor(), args.counter()?);
    let sequence = |size| search::sequence(&Position::empty(size), args.unique);
    // The largest size is checked first, so that a refusal does not come after hours of counting.
    sequence(*sizes.end())?;
    method::check(counter, &Position::empty(*sizes.end()))?;
    if let Some(method) = counter.method {
        method::check_memory(method, *sizes.end(), &monitor)?;
    }
    for size in sizes {
        let sequence = sequence(size)?;
        method::announce(counter, None, size, &monitor)?;
        monitor.report(0.0);
        let total = timed(size, Shard::WHOLE, &monitor, || sequence.total(counter, &monitor))?;
        if args.json {
            Total { n: size, unique: args.unique, count: total }.print(args.json)?;
        } else {
            output::answer(format_args!("{size} {total}"))?;
        }
    }
    Ok(Status::Done)
}

/// The result of a count, with the keys that it has in JSON.
#[derive(serde::Serialize)]
pub struct Total {
    pub n: usize,
    pub unique: bool,
    pub count: u128,
}

impl Total {
    pub fn print(&self, as_json: bool) -> Result<Status> {
        if as_json {
            output::answer(serde_json::to_string(self)?)?;
        } else {
            output::answer(self.count)?;
        }
        Ok(Status::Done)
    }
}
