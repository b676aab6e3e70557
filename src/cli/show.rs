//! `queens show`.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Status;
use super::format::{FormatArgs, check_board_count, check_board_size};
use super::input::{self, ReadingArgs};
use super::output::{self, Out, note};
use crate::check::Found;
use crate::notation::Writer;

/// Draw boards, or convert them from any notation to another
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  echo 15863724 | queens show --format board
  echo a2 b4 c1 d3 | queens show --format json")]
pub struct Args {
    /// The file to read; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    output: FormatArgs,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    // The writer is finished only afterwards, so that the notes on the input come before its end.
    let writer =
        input::with_boards(&args.file, args.reading, |first, rest| write(args, first, rest))?;
    writer.finish()?;
    Ok(Status::Done)
}

fn write(
    args: &Args,
    first: Found,
    rest: &mut dyn Iterator<Item = Result<Found>>,
) -> Result<Writer<Out>> {
    let mut rest = rest.peekable();
    let format = args.output.or_picture(first.position.size())?;
    let look = args.output.look.look();
    let mut writer = match rest.peek() {
        None => Writer::single(output::stdout(), format, look),
        Some(_) => Writer::series(output::stdout(), format, look, 1),
    };
    let mut must_note_blocks = !format.profile().shows_blocks;
    for (count, found) in (1..).zip(std::iter::once(Ok(first)).chain(rest)) {
        let Found { position, line, .. } = found?;
        // A later board may be too large for the format.
        check_board_size(format, position.size())?;
        check_board_count(format, count, "")?;
        ensure!(
            format.can_hold(&position),
            "line {line}: a row has two queens, which a list cannot show; use --format board or json"
        );
        if position.has_blocks() && must_note_blocks {
            must_note_blocks = false;
            note("this format leaves out the blocked squares; board, json and svg keep them");
        }
        writer.write(&position)?;
    }
    Ok(writer)
}
