//! The flags that say how boards are written: the format, ASCII and colour.

use std::io::{self, IsTerminal};

use anstream::AutoStream;
use anyhow::{Context, Result, bail, ensure};
use clap::ColorChoice;

use super::output::{Timed, note_no_effect, stdout};
use super::status::Unfinished;
use crate::board::Board;
use crate::error::Error;
use crate::notation::{Format, Look, MAX_SHEET_BOARDS, Writer, picture_width};
use crate::search::Monitor;
use crate::terminal::capabilities;
use crate::text::commas;
use crate::ui::{Capabilities, Colours};

/// The heading of the flags for drawing in `--help`.
pub const DISPLAY: &str = "Display";

/// Refuses more boards than a format takes. `advice` ends the message.
pub fn check_board_count(format: Format, boards: u128, advice: &str) -> Result<()> {
    let fits = format != Format::Svg || boards <= MAX_SHEET_BOARDS as u128;
    ensure!(fits, "a contact sheet holds at most {} boards{advice}", commas(MAX_SHEET_BOARDS));
    Ok(())
}

pub fn check_board_size(format: Format, size: usize) -> Result<()> {
    format.profile().limit.check(size).or_else(|error| bail!("{error}; use --format list"))
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct LookArgs {
    /// Draw with ASCII only
    #[arg(long, help_heading = DISPLAY)]
    ascii: bool,
    /// When to use colour; `auto` honours NO_COLOR, CLICOLOR and CLICOLOR_FORCE
    #[arg(long, help_heading = DISPLAY, value_name = "WHEN", default_value_t)]
    color: ColorChoice,
}

impl LookArgs {
    pub fn capabilities(self) -> Capabilities {
        // anstream decides for `--help` too, so the two always agree.
        let is_wanted = || AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        let colours = match (self.color, capabilities::colours()) {
            (ColorChoice::Never, _) => Colours::None,
            (ColorChoice::Always, Colours::None) => Colours::Many,
            (ColorChoice::Auto, _) if !is_wanted() => Colours::None,
            (_, colours) => colours,
        };
        Capabilities { unicode: !self.ascii && capabilities::has_unicode(), colours }
    }

    /// The words that say this on a command line.
    pub fn arguments(self) -> impl Iterator<Item = String> {
        let colour = (self.color != ColorChoice::Auto).then(|| format!("--color={}", self.color));
        self.ascii.then(|| "--ascii".to_owned()).into_iter().chain(colour)
    }

    /// Says of each flag that was given that it has no effect.
    pub fn note_no_effect(self, circumstance: &str) {
        self.arguments().for_each(|flag| note_no_effect(flag, circumstance));
    }

    pub fn look(self) -> Look {
        let Capabilities { unicode, colours } = self.capabilities();
        Look { unicode, colour: colours > Colours::Eight }
    }
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct FormatArgs {
    /// How to write a board
    #[arg(long, value_name = "F")]
    pub format: Option<Format>,
    #[command(flatten)]
    pub look: LookArgs,
}

impl FormatArgs {
    /// The format asked for; failing that, a picture on a terminal where it fits, or else a list.
    pub fn or_picture(self, size: usize) -> Result<Format> {
        self.or_picture_else(Format::List, size)
    }

    /// The same, with `plain` in place of the list.
    pub fn or_picture_else(self, plain: Format, size: usize) -> Result<Format> {
        // A terminal that reports no width may be a script's, so unlike the screen this guesses none.
        let fits = || {
            crossterm::terminal::size().is_ok_and(|(width, _)| picture_width(size) <= width.into())
        };
        let is_picture = self.format.is_none() && io::stdout().is_terminal() && fits();
        self.or(if is_picture { Format::Board } else { plain }, size)
    }

    /// The format asked for, or else `default`. Fails if the board is too large for it.
    pub fn or(self, default: Format, size: usize) -> Result<Format> {
        let format = self.format.unwrap_or(default);
        check_board_size(format, size)?;
        if format != Format::Board {
            let name = format.profile().name;
            self.look.note_no_effect(&format!("on the format {name}; it is for --format board"));
        }
        Ok(format)
    }

    /// For a board that is worked out as it is written, so that writing it is all the work.
    pub fn print_in_time(
        self,
        format: Format,
        board: &impl Board,
        monitor: &Monitor,
    ) -> Result<()> {
        let mut writer = Writer::single(Timed::stdout(monitor), format, self.look.look());
        match writer.write(board).and_then(|()| writer.finish()) {
            Err(error) if error.kind() == io::ErrorKind::TimedOut => Err(Error::GaveUp)
                .context(Unfinished("the solution was not written to its end".to_owned())),
            outcome => Ok(outcome?),
        }
    }

    pub fn print(self, format: Format, board: &impl Board) -> io::Result<()> {
        let mut writer = Writer::single(stdout(), format, self.look.look());
        writer.write(board)?;
        writer.finish()
    }
}
