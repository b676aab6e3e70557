//! Boards and positions from arguments, files and standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::output::note;
use super::values::{self, Squares};
use super::verdict::Verdict;
use crate::board::Position;
use crate::notation::{self, Found, Hints, MAX_INPUT_BYTES};
use crate::search::Monitor;
use crate::stepper::{Algorithm, Settings};
use crate::text::counted;

const DEFAULT_SIZE: usize = 8;
/// About a second.
const RIVALS_BUDGET: u64 = 100_000_000;
const FAULTS_NAMED: usize = 5;
const HINTS: &str = "If a board can be read in two ways";

pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}

/// A whole file, or standard input for `-`.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let too_large = || format!("{} is larger than the limit of 1 GiB", name_of(path));
    let cannot_read = || format!("cannot read {}", name_of(path));
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = if path == Path::new("-") {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(format_args!("reading standard input; end it with {end}"));
        }
        Box::new(io::stdin())
    } else {
        let file = File::open(path).with_context(cannot_read)?;
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        ensure!(length <= MAX_INPUT_BYTES, too_large());
        bytes.reserve(length as usize + 1);
        Box::new(file)
    };
    source.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes).with_context(cannot_read)?;
    ensure!(bytes.len() as u64 <= MAX_INPUT_BYTES, too_large());
    Ok(bytes)
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct HintArgs {
    /// The size of the board
    #[arg(long, help_heading = HINTS, value_name = "N", value_parser = values::size, allow_negative_numbers = true)]
    pub size: Option<usize>,
    /// The number of the first row and column
    #[arg(long, help_heading = HINTS, value_name = "0|1", value_parser = clap::value_parser!(u32).range(0..=1))]
    base: Option<u32>,
    /// Whether a list gives each row's column, or each column's row
    #[arg(long, help_heading = HINTS, value_name = "row|column", hide_possible_values = true)]
    by: Option<Axis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Axis {
    Row,
    Column,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expect {
    Boards,
    /// Boards to be marked, of which one that is off the board is just another wrong one.
    Answers,
}

impl HintArgs {
    /// Every board in a file. Says how they were read.
    pub fn read(self, path: &Path, expect: Expect) -> Result<Vec<Found>> {
        let (by_column, keeps_defects) = (self.by == Some(Axis::Column), expect == Expect::Answers);
        let hints = Hints { size: self.size, base: self.base, by_column, keeps_defects };
        let reading = notation::read(&read_bytes(path)?, hints).with_context(|| name_of(path))?;
        reading.notes.iter().for_each(note);
        // For N = 2 and 3, no boards at all is the right answer.
        let may_be_empty = expect == Expect::Answers && self.size.is_some();
        ensure!(
            may_be_empty || !reading.boards.is_empty(),
            "{}: found no board; one looks like `2 4 1 3`, or a grid of Q and .",
            name_of(path)
        );
        Ok(reading.boards)
    }
}

/// The board that a command works on.
#[derive(Clone, Debug, clap::Args)]
pub struct PositionArgs {
    /// The size of the board [default: 8, or that of --from]
    #[arg(value_name = "N", value_parser = values::size, allow_negative_numbers = true)]
    n: Option<usize>,
    /// Start from the position in a file: queens, blocked squares or both; - is standard input
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Start with queens on these squares, counted from 1
    #[arg(long, value_name = "R,C R,C", value_parser = values::squares)]
    place: Vec<Squares>,
    #[command(flatten)]
    hints: HintArgs,
}

impl PositionArgs {
    /// The flags and values that read the position again, if all of it came from a file.
    pub fn file_arguments(&self) -> Option<Vec<String>> {
        let path = self.from.as_ref().filter(|path| path.is_file() && self.place.is_empty())?;
        let mut arguments = vec!["--from".to_owned(), path.to_str()?.to_owned()];
        if let Some(base) = self.hints.base {
            arguments.extend(["--base".to_owned(), base.to_string()]);
        }
        if self.hints.by == Some(Axis::Column) {
            arguments.extend(["--by".to_owned(), "column".to_owned()]);
        }
        Some(arguments)
    }

    /// Also names the given queens that break the rules.
    pub fn load(&self) -> Result<Position> {
        if let (Some(n), Some(size)) = (self.n, self.hints.size) {
            ensure!(n == size, "N is {n} but --size is {size}; give one of them");
        }
        let size = self.n.or(self.hints.size);
        let start = match &self.from {
            None => Position::new(size.unwrap_or(DEFAULT_SIZE))?,
            Some(path) => {
                let mut boards = HintArgs { size, ..self.hints }.read(path, Expect::Boards)?;
                if boards.len() > 1 {
                    bail!(
                        "{} holds {}, and --from takes one",
                        name_of(path),
                        counted(boards.len(), "board")
                    );
                }
                if !boards[0].rivals.is_empty() {
                    // Otherwise a wrong guess could pass for a proof that there is no solution.
                    Verdict::on(&boards[0], &Monitor::with_budget(RIVALS_BUDGET))?;
                }
                boards.swap_remove(0).position
            }
        };
        let placed = self.place.iter().flat_map(|squares| squares.0.iter().copied());
        let position = start.with_queens(placed).context("--place")?;
        position.faults().take(FAULTS_NAMED).for_each(note);
        Ok(position)
    }
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct AlgorithmArgs {
    /// How to search
    #[arg(long, value_name = "A")]
    algorithm: Option<Algorithm>,
    /// The seed of whatever is random [default: 0]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// For `line`: the columns from one queen to the next [default: the least that works]
    #[arg(long, value_name = "A", allow_negative_numbers = true)]
    slope: Option<i64>,
    /// For `line`: the column of the top queen, counted from 0 [default: 0]
    #[arg(long, value_name = "B", allow_negative_numbers = true)]
    offset: Option<i64>,
}

impl AlgorithmArgs {
    /// The algorithm that was named, or that a slope or an offset implies.
    pub fn algorithm(self, position: &Position) -> Result<Option<Algorithm>> {
        let is_line = self.slope.is_some() || self.offset.is_some();
        let algorithm = self.algorithm.or(is_line.then_some(Algorithm::Line));
        ensure!(
            !is_line || algorithm == Some(Algorithm::Line),
            "--slope and --offset go with --algorithm line"
        );
        if let Some(Err(error)) = algorithm.map(|algorithm| algorithm.accepts(position)) {
            bail!("{error}; leave out --algorithm");
        }
        Ok(algorithm)
    }

    pub fn settings(self) -> Settings {
        Settings {
            seed: self.seed.unwrap_or(0),
            slope: self.slope,
            offset: self.offset.unwrap_or(0),
        }
    }
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct TimeoutArgs {
    /// Give up after this long, with exit status 3
    #[arg(long, value_name = "SECS", value_parser = values::seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
}

impl TimeoutArgs {
    pub fn monitor(self) -> Monitor {
        Monitor::with_timeout(self.timeout)
    }
}
