//! The flags that give a command its position: a size, a file, and queens to place.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::input::{HINTS, ListOrder, ReadingArgs, only_board};
use super::output::{note, note_no_effect};
use super::values::{self, PlacedSquares, Sizes};
use crate::board::Position;
use crate::check::Verdict;
use crate::search::Monitor;

const DEFAULT_SIZE: usize = 8;
/// The work allowed for judging the other readings of a file: about a second.
const RIVALS_BUDGET: u64 = 100_000_000;
const FAULTS_NAMED: usize = 5;
/// The heading of these flags in `--help`.
const POSITION: &str = "A position";

/// The board that a command works on.
#[derive(Clone, Debug, clap::Args)]
#[command(mut_args = |arg| {
    let is_for_files = arg.get_help_heading() == Some(HINTS);
    arg.hide_short_help(is_for_files)
})]
pub struct PositionArgs {
    /// The size of the board [default: 8, or that of --from]
    #[arg(value_name = "N", value_parser = values::one_size, allow_negative_numbers = true)]
    n: Option<Sizes>,
    /// Start from the position in a file: queens, blocked squares or both; - is standard input
    #[arg(long, help_heading = POSITION, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Start with queens on these squares, counted from 1
    #[arg(long, help_heading = POSITION, value_name = "R,C R,C", value_parser = values::squares)]
    place: Vec<PlacedSquares>,
    #[command(flatten)]
    reading: ReadingArgs,
}

impl PositionArgs {
    /// The flags and values that read the position again, if all of it came from a file.
    pub fn file_arguments(&self) -> Option<Vec<String>> {
        let path = self.from.as_ref().filter(|path| path.is_file() && self.place.is_empty())?;
        let mut arguments = vec!["--from".to_owned(), path.to_str()?.to_owned()];
        if let Some(base) = self.reading.base {
            arguments.extend(["--base".to_owned(), base.to_string()]);
        }
        if self.reading.by == Some(ListOrder::Column) {
            arguments.extend(["--by".to_owned(), "column".to_owned()]);
        }
        if let Some(format) = self.reading.input_format {
            let name = format.profile().name;
            arguments.extend(["--input-format".to_owned(), name.to_owned()]);
        }
        Some(arguments)
    }

    /// The sizes, for a command that lets N be a range and has been given one.
    pub fn range(&self) -> Result<Option<RangeInclusive<usize>>> {
        let Some(sizes @ Sizes::Range { .. }) = self.n else { return Ok(None) };
        let ReadingArgs { size, base, by, input_format } = self.reading;
        let has_hint = size.is_some() || base.is_some() || by.is_some() || input_format.is_some();
        ensure!(
            self.from.is_none() && self.place.is_empty() && !has_hint,
            "a range is of empty boards; a position goes with one N"
        );
        Ok(Some(sizes.all()))
    }

    /// The size that was asked for, if any was.
    fn size(&self) -> Result<Option<usize>> {
        let n = self.n.map(|sizes| *sizes.all().end());
        if let (Some(n), Some(size)) = (n, self.reading.size) {
            ensure!(n == size, "N is {n} but --size is {size}; give one of them");
        }
        Ok(n.or(self.reading.size))
    }

    pub fn has_file(&self) -> bool {
        self.from.is_some()
    }

    /// How a board that goes with this position is to be read.
    pub fn reading(&self) -> Result<ReadingArgs> {
        Ok(ReadingArgs { size: self.size()?, ..self.reading })
    }

    /// The position that the flags give. Queens that break the rules are named on standard error.
    pub fn load(&self) -> Result<Position> {
        ensure!(
            self.from.is_some() || self.reading.input_format.is_none(),
            "--input-format goes with --from"
        );
        let ReadingArgs { base, by, .. } = self.reading;
        let reminder = if self.place.is_empty() {
            ""
        } else {
            "; --place always takes ROW,COLUMN counted from 1"
        };
        for (flag, is_given) in [("--base", base.is_some()), ("--by", by.is_some())] {
            if is_given && self.from.is_none() {
                note_no_effect(flag, format_args!("without --from{reminder}"));
            }
        }
        self.load_or_sized(DEFAULT_SIZE)
    }

    /// The same, with the size to take if nothing gives one.
    pub fn load_or_sized(&self, default_size: usize) -> Result<Position> {
        let start = match &self.from {
            None => Position::new(self.size()?.unwrap_or(default_size))?,
            Some(path) => {
                let found = only_board(path, self.reading()?, "--from")?;
                if !found.rivals.is_empty() || found.doubt.is_some() {
                    // This fails if the file's readings have different verdicts. Without it, a
                    // wrong reading could pass for a proof that there is no solution.
                    Verdict::of(&found, &Monitor::with_budget(RIVALS_BUDGET))?;
                }
                found.position
            }
        };
        let placed = self.place.iter().flat_map(|squares| squares.0.iter().copied());
        let position = start.with_queens(placed).context("--place")?;
        position.faults().take(FAULTS_NAMED).for_each(note);
        Ok(position)
    }
}
