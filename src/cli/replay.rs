//! `queens replay`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail};

use super::input::{self, ReadingArgs};
use super::progress::with_progress;
use super::screen::{self, ScreenArgs};
use super::timeout::JudgingTimeoutArgs;
use super::{Status, puzzle, values};
use crate::app::{Dealer, Mode, Speed, Start};
use crate::board::Position;
use crate::check::{Aim, Document, Hints, Purpose, Review, TWO_LINE_FORM};
use crate::puzzle::Difficulty;
use crate::stepper::Source;

const INSTEAD: &str = "use `queens check` instead";

/// Watch another program's search, and find its first wrong move
///
/// The log may be messages such as `place 0 2` and `remove 0 2`, in any wording, or a board after
/// each move. Keys come from the terminal, so the log can come from a pipe.
#[derive(Debug, clap::Args)]
#[command(mut_arg("timeout", |timeout| {
    timeout.help("How long to spend on whether the branches that the log leaves out have solutions")
}))]
#[command(after_help = "\
Examples:
  python3 my_solver.py | queens replay
  queens replay my_solver.log --all --paused")]
pub struct Args {
    /// The log to read; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The search is meant to find every solution
    #[arg(long)]
    all: bool,
    /// Start paused
    #[arg(long)]
    paused: bool,
    /// Steps a second, or `max` [default: slow at first, then faster]
    #[arg(long, value_name = "STEPS_PER_S|max", value_parser = values::speed, allow_negative_numbers = true)]
    speed: Option<Speed>,
    #[command(flatten)]
    timeout: JudgingTimeoutArgs,
    #[command(flatten)]
    screen: ScreenArgs,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let hints = Hints { keeps_defects: true, purpose: Purpose::Replay, ..args.reading.hints() };
    let Document::Log(log) = input::read(&args.file, hints)? else {
        bail!("{} has no moves of a search; {TWO_LINE_FORM}", input::name_of(&args.file));
    };
    args.reading.note_unused(&log.hint_use);
    screen::require_terminal(INSTEAD)?;
    let monitor = args.timeout.monitor();
    let aim = if args.all { Aim::All } else { Aim::Any };
    let script = with_progress("Checking", &monitor, || Review::of(*log, aim, &monitor))?.script;
    let position = Position::new(script.size)?;
    let start = Start {
        mode: Mode::Watch,
        source: Source::Log(Arc::new(script)),
        speed: args.speed.unwrap_or_default(),
        is_paused: args.paused,
        dealer: Dealer::new(Difficulty::default(), None, puzzle::todays_seed()),
        ..Start::default()
    };
    let (ending, _) = args.screen.show(position, start, INSTEAD)?;
    Ok(ending.into())
}
