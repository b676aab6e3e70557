mod answer_set;
mod report;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use self::answer_set::AnswerSet;
use self::report::Report;
use super::input::{Expect, HintArgs};
use super::output::{self, LookArgs};
use super::progress::with_progress;
use super::verdict::Verdict;
use super::{Status, values};
use crate::search::{Monitor, Numbers};

/// Up to this size, finding a solution's number takes well under a second.
const NUMBERED_UNASKED: usize = 15;

/// Check boards, written in any usual notation, and say what is wrong with them
///
/// Exits with 0 only if every board is a solution.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  echo 1 5 8 6 3 7 2 4 | queens check
  queens list 6 --format leetcode | queens check --all
  python3 my_solver.py | queens check --all")]
pub struct Args {
    /// The file to read; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Require every solution, once each, in any order
    #[arg(long)]
    all: bool,
    /// Give each solution's number, however long that takes [default: for one board, up to N = 15]
    #[arg(long)]
    number: bool,
    /// Print one JSON object for each board, and with --all one for the set
    #[arg(long)]
    json: bool,
    /// How long to spend in all on whether unfinished boards can be completed
    #[arg(long, value_name = "SECS", default_value = "10", value_parser = values::seconds, allow_negative_numbers = true)]
    timeout: Duration,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    hints: HintArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let boards =
        args.hints.read(&args.file, if args.all { Expect::Answers } else { Expect::Boards })?;
    let monitor = Monitor::with_timeout(Some(args.timeout));
    let verdicts = with_progress("Checking", &monitor, || {
        boards.iter().map(|found| Verdict::on(found, &monitor)).collect::<Result<Vec<_>>>()
    })?;
    let answer_set =
        args.all.then(|| AnswerSet::mark(&boards, &verdicts, args.hints.size)).transpose()?;

    let mut report = Report::new(output::stdout(), args.json, args.look.look(), boards.len());
    for (index, (found, &verdict)) in boards.iter().zip(&verdicts).enumerate() {
        let is_cheap = boards.len() == 1 && found.position.size() <= NUMBERED_UNASKED;
        let solution = (verdict == Verdict::Solution && (args.number || is_cheap))
            .then(|| found.position.solution())
            .flatten();
        let monitor = Monitor::default();
        let numbers = solution.map(|solution| {
            with_progress("Numbering", &monitor, || Numbers::of(&solution, &monitor))
        });
        report.board(index, found, verdict, numbers.transpose()?)?;
    }
    let wrong = verdicts.iter().filter(|&&verdict| verdict != Verdict::Solution).count();
    match &answer_set {
        Some(answer_set) => report.answer_set(answer_set, &boards)?,
        None => report.summary(wrong)?,
    }
    report.out.flush()?;
    Ok(if wrong == 0 && answer_set.is_none_or(|set| set.is_complete()) {
        Status::Done
    } else {
        Status::No
    })
}
