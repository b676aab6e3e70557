//! Reads text and boards from files and standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::output::{note, note_no_effect};
use super::values;
use crate::check::{self, Document, Found, HintUse, Hints, InputFormat, Purpose, TWO_LINE_FORM};
use crate::text::counted;

const MAX_INPUT_BYTES: u64 = 1 << 30;
const TOO_LARGE: &str = "larger than the limit of 1 GiB";
/// The heading of [`ReadingArgs`] in `--help`.
pub const HINTS: &str = "If a board can be read in two ways";

pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}

/// A reader that fails once it has given more than the limit.
struct Limited<R>(io::Take<R>);

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        match self.0.limit() {
            0 => Err(io::Error::other(format!("it is {TOO_LARGE}"))),
            _ => Ok(length),
        }
    }
}

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> Result<impl Read + use<>> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(format_args!("reading standard input; end it with {end}"));
        }
        Box::new(io::stdin())
    } else {
        let file = File::open(path).with_context(|| format!("cannot read {}", name_of(path)))?;
        let metadata = file.metadata()?;
        ensure!(!metadata.is_dir(), "cannot read {}: it is a folder", name_of(path));
        ensure!(metadata.len() <= MAX_INPUT_BYTES, "{} is {TOO_LARGE}", name_of(path));
        Box::new(file)
    };
    Ok(Limited(source.take(MAX_INPUT_BYTES + 1)))
}

/// The whole of a file, in UTF-8 or in the encoding that its BOM names.
pub fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    open(path)?
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {}", name_of(path)))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.into_owned())
}

pub fn no_board(path: &Path) -> anyhow::Error {
    anyhow!(
        "{}: found no board; one looks like `2 4 1 3` or a grid of Q and dots, and {TWO_LINE_FORM}",
        name_of(path)
    )
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct ReadingArgs {
    /// The size of the board
    #[arg(long, help_heading = HINTS, value_name = "N", value_parser = values::size, allow_negative_numbers = true)]
    pub size: Option<usize>,
    /// The number of the first row and column
    #[arg(long, help_heading = HINTS, value_name = "0|1", value_parser = clap::value_parser!(u32).range(0..=1))]
    pub base: Option<u32>,
    /// Whether a list gives each row's column, or each column's row
    #[arg(long, help_heading = HINTS, value_name = "row|column", hide_possible_values = true)]
    pub by: Option<ListOrder>,
    /// The notation of every line; nothing is then passed over as a title, a count or numbering
    #[arg(long, help_heading = HINTS, value_name = "F")]
    pub input_format: Option<InputFormat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum ListOrder {
    Row,
    Column,
}

impl ReadingArgs {
    pub fn hints(self) -> Hints {
        let by_column = self.by == Some(ListOrder::Column);
        Hints {
            size: self.size,
            base: self.base,
            by_column,
            format: self.input_format,
            ..Hints::default()
        }
    }

    /// Names each of `--base` and `--by` that was given for an input which has no use for it.
    pub fn note_unused(self, hint_use: &HintUse) {
        let Some(notation) = &hint_use.notation else { return };
        if self.base.is_some() && !hint_use.uses_base {
            note_no_effect("--base", format_args!("on {notation}"));
        }
        if self.by.is_some() && !hint_use.uses_axis {
            note_no_effect("--by", format_args!("on {notation}"));
        }
    }
}

pub fn read(path: &Path, hints: Hints) -> Result<Document> {
    let document = check::read(open(path)?, hints).with_context(|| name_of(path))?;
    if let Document::Log(log) = &document {
        log.notes().iter().for_each(note);
    }
    Ok(document)
}

/// Hands `take` the first board of a file, and the rest as they are read. Then it prints the notes
/// on how they were read. The boards of a log of messages are its answers. Fails if there are none.
pub fn with_boards<T>(
    path: &Path,
    reading: ReadingArgs,
    take: impl FnOnce(Found, &mut dyn Iterator<Item = Result<Found>>) -> Result<T>,
) -> Result<T> {
    let from_first = |boards: &mut dyn Iterator<Item = Result<Found>>| {
        let Some(first) = boards.next() else { return Err(no_board(path)) };
        take(first?, boards)
    };
    match read(path, Hints { purpose: Purpose::Show, ..reading.hints() })? {
        Document::Log(log) => {
            reading.note_unused(&log.hint_use);
            let answers = log.into_answers();
            ensure!(
                !answers.is_empty(),
                "{} is the log of a search that finds no solution",
                name_of(path)
            );
            from_first(&mut answers.into_iter().map(Ok))
        }
        Document::Boards(mut boards) => {
            let mut named = boards.by_ref().map(|found| found.with_context(|| name_of(path)));
            let outcome = from_first(&mut named);
            boards.notes().iter().for_each(note);
            if outcome.is_ok() {
                reading.note_unused(&boards.hint_use);
            }
            outcome
        }
    }
}

/// The one board of a file that was given to a flag.
pub fn only_board(path: &Path, reading: ReadingArgs, flag: &str) -> Result<Found> {
    let mut boards: usize = 1;
    let found = with_boards(path, reading, |first, rest| {
        for other in rest {
            other?;
            boards += 1;
        }
        Ok(first)
    })?;
    ensure!(
        boards == 1,
        "{} holds {}, and {flag} takes one",
        name_of(path),
        counted(boards, "board")
    );
    Ok(found)
}
