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
use crate::stepper::{Algorithm, Settings, Staged, Stepper};
use crate::text::excerpt;

const TUNING: &str = "For one algorithm";
const LARGER_BOARDS: &str = "plain `queens solve` finds one solution of a larger board";

/// A flag that only some algorithms take.
#[derive(Clone, Copy)]
pub enum TuningFlag {
    SlopeOrOffset,
    Start,
    Sideways,
    Restarts,
}

impl TuningFlag {
    pub fn goes_with_any(self, algorithms: &[Algorithm]) -> bool {
        algorithms.iter().any(|&algorithm| match self {
            Self::SlopeOrOffset => algorithm == Algorithm::Line,
            Self::Start => algorithm.is_local(),
            Self::Sideways => algorithm == Algorithm::Climb,
            Self::Restarts => matches!(algorithm, Algorithm::Climb | Algorithm::Anneal),
        })
    }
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
    /// For `climb`, `anneal` and `repair`: the first board, as a list or a file. Its queens may move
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
        ensure!(
            sideways.is_none() || TuningFlag::Sideways.goes_with_any(algorithms),
            "--sideways goes with the algorithm climb"
        );
        ensure!(
            restarts.is_none() || TuningFlag::Restarts.goes_with_any(algorithms),
            "--restarts goes with the algorithms climb and anneal"
        );
        Ok(Settings { seed: seed.unwrap_or(0), sideways, restarts, ..Settings::default() })
    }
}

/// What the flags come to.
pub struct Search {
    pub position: Position,
    /// The one that was named, or that a slope or an offset implies.
    pub algorithm: Option<Algorithm>,
    pub settings: Settings,
}

impl SearchArgs {
    pub fn is_staged(&self) -> bool {
        self.start.is_some()
    }

    pub fn note_if_seed_is_idle(&self, algorithm: Option<Algorithm>) {
        if self.seed.is_some() && !algorithm.is_some_and(Algorithm::is_random) {
            note_no_effect("--seed", "here; it is for --algorithm repair, climb or anneal");
        }
    }

    /// A flag may also be for the `rival` of a race.
    pub fn load(&self, position_args: &PositionArgs, rival: Option<Algorithm>) -> Result<Search> {
        let has_line_flag = self.slope.is_some() || self.offset.is_some();
        let implies_line = has_line_flag && rival != Some(Algorithm::Line);
        let algorithm = self.algorithm.or(implies_line.then_some(Algorithm::Line));
        let algorithms: Vec<_> = algorithm.into_iter().chain(rival).collect();
        ensure!(
            !has_line_flag || TuningFlag::SlopeOrOffset.goes_with_any(&algorithms),
            "--slope and --offset go with --algorithm line"
        );
        let takes_start = TuningFlag::Start.goes_with_any(&algorithms);
        ensure!(
            self.start.is_none() || takes_start,
            "--start goes with --algorithm climb, anneal or repair"
        );
        let mut settings = self.patience.settings(&algorithms, self.seed)?;
        settings.slope = self.slope;
        settings.offset = self.offset.unwrap_or(0);

        let position = match &self.start {
            None => position_args.load()?,
            Some(argument) => {
                let board = first_board(argument, position_args).context("--start")?;
                let position = position_args.load_or_sized(board.size())?;
                settings.start = Some(stage(&board, &position).context("--start")?);
                position
            }
        };
        if let Some(algorithm) = algorithm
            && let Err(error) = algorithm.accepts(&position)
        {
            bail!("{error}; leave out --algorithm");
        }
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
    let is_plain_backtracking =
        matches!(algorithm, Algorithm::Rows | Algorithm::Columns | Algorithm::Forward);
    if is_plain_backtracking && position.is_empty() {
        Limit::PLAIN_BACKTRACKING
            .check(position.size())
            .or_else(|error| bail!("{error}; {LARGER_BOARDS}"))?;
    }
    Stepper::with_settings(algorithm, &Arc::new(position.clone()), settings)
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

fn stage(board: &Position, position: &Position) -> Result<Staged> {
    let (own, other) = (board.size(), position.size());
    Limit::STEPPING.check(own)?;
    ensure!(own == other, "this board is {own}x{own}, but the position is {other}x{other}");
    ensure!(!board.has_blocks(), "this board has blocked squares; give those with --from");
    Ok(Staged::new(board, position)?)
}
