//! The command line. Each subcommand has a module with its `Args` and its `run`. The other modules
//! hold the flags and the plumbing that several share.

mod check;
mod compare;
mod count;
mod format;
mod input;
mod list;
mod manual;
mod merge;
mod moment;
mod output;
mod position;
mod progress;
mod puzzle;
mod replay;
mod screen;
mod search;
mod show;
mod solve;
mod status;
mod stored;
mod timeout;
mod trace;
mod tree;
mod values;

use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::error::ContextKind;
use clap::{Parser, Subcommand};

use self::status::Status;
use crate::terminal::signals;

/// The flags of the screen that `-h` lists. `--help` lists them all.
const COMMON_FLAGS: [&str; 6] = ["n", "animate", "play", "puzzle", "speed", "algorithm"];

/// The N-Queens puzzle: browse its solutions, and watch the search for them.
///
/// With no command, opens the screen, which has three modes: Browse, Watch and Play.
/// Rows and columns count from 1, from the top left.
///
/// The exit status is 0 when done or valid, 1 for no solution or a board that is not one, 2 for bad
/// usage or input, 3 on giving up, and 130 when interrupted.
#[derive(Debug, Parser)]
#[command(
    name = "queens",
    version,
    args_conflicts_with_subcommands = true,
    max_term_width = 100,
    mut_args = |arg| {
        let is_common = COMMON_FLAGS.contains(&arg.get_id().as_str());
        arg.hide_short_help(!is_common)
    },
    after_help = "\
Examples:
  queens                                    Browse the 92 solutions of 8x8
  queens 6 --animate --speed 2              Watch backtracking, slowly
  queens 200 --animate --algorithm repair   Watch 200 queens being untangled
  queens --puzzle                           Solve today's puzzle
  queens count 16                           Count without the screen"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    screen: screen::Args,
}

#[derive(Debug, Subcommand)]
enum Command {
    Solve(solve::Args),
    List(list::Args),
    Count(count::Args),
    Merge(merge::Args),
    Trace(trace::Args),
    Tree(tree::Args),
    Compare(compare::Args),
    Check(check::Args),
    Replay(replay::Args),
    Show(show::Args),
    Puzzle(puzzle::Args),
    Completions(manual::Completions),
    Man(manual::Man),
}

/// Runs the `queens` program. It is public only for the binary, and no part of the library's API.
pub fn main() -> ExitCode {
    // This turns on the Windows console's colour codes, for all output. Elsewhere it does nothing.
    let _ = anstream::AutoStream::always(std::io::stdout());
    let outcome = match Cli::try_parse() {
        Ok(cli) => run(cli),
        Err(error) => match misplaced_command(&error) {
            Some(name) => Err(anyhow!("`{name}` has to come first, before its N and its flags")),
            None => status::report_usage(&error),
        },
    };
    let status = outcome.unwrap_or_else(|error| status::report(&error));
    status.exit_code()
}

/// The command in `queens --seed 3 solve 8`, where clap would blame another argument.
fn misplaced_command(error: &clap::Error) -> Option<String> {
    let mut arguments = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    if Command::has_subcommand(&arguments.next()?) {
        return None;
    }
    let name = arguments.find(|word| Command::has_subcommand(word))?;
    // Otherwise the name may be a flag's value, as in `--input-format list`.
    let is_conflict = error.get(ContextKind::InvalidSubcommand).is_some();
    let blamed = |kind| error.get(kind).map(ToString::to_string);
    let is_taken_for_n = blamed(ContextKind::InvalidArg).as_deref() == Some("[N]")
        && blamed(ContextKind::InvalidValue).as_ref() == Some(&name);
    (is_conflict || is_taken_for_n).then_some(name)
}

fn run(Cli { command, screen }: Cli) -> Result<Status> {
    let Some(command) = command else { return screen::run(screen) };
    let takes_signals = match &command {
        Command::Count(args) => args.saves_on_signals(),
        Command::Replay(_) => true,
        _ => false,
    };
    if !takes_signals {
        signals::exit_when_told()?;
    }
    match command {
        Command::Solve(args) => solve::run(&args),
        Command::List(args) => list::run(&args),
        Command::Count(args) => count::run(&args),
        Command::Merge(args) => merge::run(&args),
        Command::Trace(args) => trace::run(&args),
        Command::Tree(args) => tree::run(&args),
        Command::Compare(args) => compare::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Puzzle(args) => puzzle::run(&args),
        Command::Completions(args) => args.run(),
        Command::Man(args) => args.run(),
    }
}
