//! The flags that say how to search, which algorithms each goes with, and the start of a search.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::input;
use super::output::{note, note_no_effect};
use super::position::PositionArgs;
use super::values;
use crate::board::{Limit, Position};
use crate::check::{self, Document, Hints, InputFormat};
use crate::search::Sequence;
use crate::stepper::{Algorithm, Settings, StartBoard, Stepper, Tuning};
use crate::text::{excerpt, listed_with};

const TUNING: &str = "For one algorithm";
const LARGER_BOARDS: &str = "plain `queens solve` finds one solution of a larger board";

/// Fails if a flag is given that applies to none of the algorithms.
fn check_flag(flag: &str, is_given: bool, tuning: Tuning, algorithms: &[Algorithm]) -> Result<()> {
    let applies = Algorithm::any_takes(algorithms, tuning);
    ensure!(!is_given || applies, "{flag} goes with {}", takers(tuning));
    Ok(())
}

/// `--algorithm climb or anneal`.
fn takers(tuning: Tuning) -> String {
    format!("--algorithm {}", listed_with("or", Algorithm::taking(tuning)))
}

#[derive(Clone, Debug, clap::Args)]
pub struct SearchArgs {
    /// How to search
    #[arg(long, value_name = "A")]
    algorithm: Option<Algorithm>,
    /// The seed of whatever is random [default: 0]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// For `line`: the columns from one queen to the next [default: the least that works]
    #[arg(long, help_heading = TUNING, value_name = "A", allow_negative_numbers = true)]
    slope: Option<i64>,
    /// For `line`: the column of the top queen, counted from 0 [default: 0]
    #[arg(long, help_heading = TUNING, value_name = "B", allow_negative_numbers = true)]
    offset: Option<i64>,
    /// For a local search: the first board, as a list or a file. Its queens may move
    #[arg(long, help_heading = TUNING, value_name = "LIST|FILE")]
    start: Option<String>,
    #[command(flatten)]
    patience: PatienceArgs,
}

/// When a local search gives an attempt up, and when it gives up altogether.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct PatienceArgs {
    /// For `climb`: how many moves in a row may leave the attacking pairs as they are [default: 100]
    #[arg(long, help_heading = TUNING, value_name = "K", value_parser = values::sideways, allow_negative_numbers = true)]
    sideways: Option<u32>,
    /// For `climb` and `anneal`: give up after this many restarts [default: no limit]
    #[arg(long, help_heading = TUNING, value_name = "K", value_parser = values::number_u64, allow_negative_numbers = true)]
    restarts: Option<u64>,
}

impl PatienceArgs {
    /// Fails if a flag applies to none of the algorithms.
    pub fn settings(self, algorithms: &[Algorithm], seed: Option<u64>) -> Result<Settings> {
        let Self { sideways, restarts } = self;
        check_flag("--sideways", sideways.is_some(), Tuning::Sideways, algorithms)?;
        check_flag("--restarts", restarts.is_some(), Tuning::Restarts, algorithms)?;
        Ok(Settings { seed: seed.unwrap_or(0), sideways, restarts, ..Settings::default() })
    }
}

/// The search that the flags describe.
pub struct Search {
    pub position: Position,
    /// The one that was named, or that a slope or an offset implies.
    pub algorithm: Option<Algorithm>,
    pub settings: Settings,
}

impl SearchArgs {
    pub fn has_start_board(&self) -> bool {
        self.start.is_some()
    }

    pub fn note_if_seed_is_idle(&self, algorithm: Option<Algorithm>) {
        if self.seed.is_some() && !algorithm.unwrap_or_default().info().takes(Tuning::Seed) {
            note_no_effect("--seed", format_args!("here; it is for {}", takers(Tuning::Seed)));
        }
    }

    /// A flag may also be for the `rival` of a race.
    pub fn load(&self, position_args: &PositionArgs, rival: Option<Algorithm>) -> Result<Search> {
        let has_line_flag = self.slope.is_some() || self.offset.is_some();
        let is_for_rival = rival.is_some_and(|rival| rival.info().takes(Tuning::Slope));
        let implied =
            Algorithm::taking(Tuning::Slope).next().filter(|_| has_line_flag && !is_for_rival);
        let algorithm = self.algorithm.or(implied);
        let algorithms: Vec<_> = algorithm.into_iter().chain(rival).collect();
        check_flag("--slope", self.slope.is_some(), Tuning::Slope, &algorithms)?;
        check_flag("--offset", self.offset.is_some(), Tuning::Slope, &algorithms)?;
        check_flag("--start", self.start.is_some(), Tuning::Start, &algorithms)?;
        let mut settings = self.patience.settings(&algorithms, self.seed)?;
        settings.slope = self.slope;
        settings.offset = self.offset.unwrap_or(0);

        let position = match &self.start {
            None => position_args.load()?,
            Some(argument) => {
                let board = first_board(argument, position_args).context("--start")?;
                let position = position_args.load_or_sized(board.size())?;
                settings.start = Some(start_board(&board, &position).context("--start")?);
                position
            }
        };
        if let Some(algorithm) = algorithm
            && let Err(error) = algorithm.info().accepts(&position)
        {
            bail!("{error}; leave out --algorithm");
        }
        let takes_start = Algorithm::any_takes(&algorithms, Tuning::Start);
        if takes_start && position.open_rows() == 0 && !position.is_legal() {
            note(
                "the queens of a position stay where they are; --start takes a board whose queens may move",
            );
        }
        Ok(Search { position, algorithm, settings })
    }
}

/// The solutions of a position in order, or a refusal that says what else to do.
pub fn sequence(position: &Position, unique: bool) -> Result<Sequence> {
    let sequence = if unique { Sequence::unique(position.size()) } else { Sequence::new(position) };
    sequence.or_else(|error| bail!("{error}; {LARGER_BOARDS}"))
}

/// A search at its start, or a refusal that ends in `advice`.
pub fn stepper(
    algorithm: Algorithm,
    position: &Position,
    settings: &Settings,
    advice: &str,
) -> Result<Stepper> {
    if algorithm.info().fills_in_order && position.is_empty() {
        Limit::PLAIN_BACKTRACKING
            .check(position.size())
            .or_else(|error| bail!("{error}; {LARGER_BOARDS}"))?;
    }
    Stepper::start(algorithm, &Arc::new(position.clone()), settings)
        .or_else(|error| bail!("{error}; {advice}"))
}

/// The board of `--start`. The argument is a file, unless it looks like a list and no file has
/// that name.
fn first_board(argument: &str, position_args: &PositionArgs) -> Result<Position> {
    let reading = position_args.reading()?;
    let path = Path::new(argument);
    let is_list =
        argument.contains(|c: char| c.is_ascii_digit()) && !argument.contains(char::is_alphabetic);
    if argument == "-" || path.exists() || !is_list {
        return Ok(input::only_board(path, reading, "--start")?.position);
    }
    let names_another_format =
        reading.input_format.is_some_and(|format| format != InputFormat::List);
    if names_another_format && !position_args.has_file() {
        note_no_effect("--input-format", "on a list that is given to --start");
    }
    let hints = Hints { format: Some(InputFormat::List), ..reading.hints() };
    let Document::Boards(boards) = check::read(Cursor::new(argument.to_owned()), hints)? else {
        unreachable!("a list is never a log");
    };
    match &boards.collect::<Result<Vec<_>, _>>()?[..] {
        [only] => Ok(only.position.clone()),
        _ => bail!("{} is not one board, such as \"5 6 7 4 5 6 7 6\"", excerpt(argument)),
    }
}

fn start_board(board: &Position, position: &Position) -> Result<StartBoard> {
    let (own, other) = (board.size(), position.size());
    Limit::STEPPING.check(own)?;
    ensure!(own == other, "this board is {own}x{own}, but the position is {other}x{other}");
    ensure!(!board.has_blocks(), "this board has blocked squares; give those with --from");
    StartBoard::new(board, position).map_err(anyhow::Error::msg)
}
