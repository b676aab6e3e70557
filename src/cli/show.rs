use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Status;
use super::input::{Expect, HintArgs};
use super::output::{self, FormatArgs, note};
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
    hints: HintArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let boards = args.hints.read(&args.file, Expect::Boards)?;
    let format = args
        .output
        .or_picture(boards.iter().map(|found| found.position.size()).max().unwrap_or(1))?;
    output::check_board_count(format, boards.len() as u128, "")?;
    for found in &boards {
        ensure!(
            format.can_hold(&found.position),
            "line {}: a row has two queens, which a list cannot show; use --format board or json",
            found.line
        );
    }
    if !format.profile().shows_blocks && boards.iter().any(|found| found.position.has_blocks()) {
        note("this format leaves out the blocked squares; board, json and svg keep them");
    }

    if let [only] = &boards[..] {
        args.output.print(format, &only.position)?;
    } else {
        let mut writer = Writer::series(output::stdout(), format, args.output.look.look(), 1);
        boards.iter().try_for_each(|found| writer.write(&found.position))?;
        writer.finish()?;
    }
    Ok(Status::Done)
}
