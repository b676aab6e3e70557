//! `queens` with no command.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, bail, ensure};

use super::format::{DISPLAY, LookArgs};
use super::output::{lines_to_stderr, note, note_no_effect};
use super::position::PositionArgs;
use super::search::{Search, SearchArgs};
use super::{Status, moment, puzzle, values};
use crate::app::{App, Dealer, Mode, Speed, Start, Theme};
use crate::board::{Limit, Position};
use crate::puzzle::Difficulty;
use crate::search::Resources;
use crate::stepper::Algorithm;
use crate::terminal::signals::Reach;
use crate::terminal::{self, Bandwidth, Ending, Graphics, capabilities};
use crate::ui::Colours;

// These are the headings in `--help`.
const BROWSE: &str = "In Browse";
const WATCH: &str = "In Watch";
const PLAY: &str = "In Play";
const EVERY_MODE: &str = "In every mode";

const BYTES_IN_A_KILOBYTE: u32 = 1_000;
const PLAIN_COMMANDS: &str =
    "use `queens solve`, `queens list`, `queens count` or `queens trace` instead";

#[derive(Debug, clap::Args)]
#[group(id = "screen")]
#[command(mut_arg("algorithm", |arg| arg.help_heading(WATCH)))]
#[command(mut_arg("seed", |arg| {
    let help = "The seed of whatever is random [default: 0; for a dealt puzzle, today's]";
    arg.help_heading(EVERY_MODE).help(help)
}))]
#[command(mut_arg("threads", |arg| arg.help_heading(EVERY_MODE)))]
#[command(mut_arg("memory", |arg| arg.help_heading(EVERY_MODE)))]
pub struct Args {
    /// Watch a search, step by step
    #[arg(long)]
    animate: bool,
    /// Place the queens yourself
    #[arg(long, conflicts_with_all = ["animate", "step", "paused", "versus", "start"])]
    play: bool,
    /// Solve today's puzzle
    ///
    /// --seed picks another, and --place gives the moves that have already been made.
    #[arg(long, conflicts_with_all = ["animate", "step", "paused", "versus", "start", "from"])]
    puzzle: bool,
    /// Start at the solution with this number
    #[arg(long, help_heading = BROWSE, conflicts_with = "start", value_name = "K", value_parser = values::ordinal, allow_negative_numbers = true)]
    solution: Option<u128>,
    /// Browse only the first solution of each family
    #[arg(long, help_heading = BROWSE, conflicts_with_all = ["from", "place"])]
    unique: bool,
    /// Start in the gallery, which shows many solutions at once
    #[arg(long, help_heading = BROWSE, conflicts_with_all = ["animate", "play", "puzzle", "step", "paused", "versus", "start"])]
    gallery: bool,
    /// Steps a second, or `max` [default: slow at first, then faster]
    #[arg(long, help_heading = WATCH, value_name = "STEPS_PER_S|max", value_parser = values::speed, allow_negative_numbers = true)]
    speed: Option<Speed>,
    /// Start at this step of the search
    #[arg(long, help_heading = WATCH, conflicts_with = "solution", value_name = "K", value_parser = values::number_u64, allow_negative_numbers = true)]
    step: Option<u64>,
    /// Open the search paused
    #[arg(long, help_heading = WATCH)]
    paused: bool,
    /// Race --algorithm against this one. A step is then a move for each
    #[arg(long, help_heading = WATCH, conflicts_with = "solution", value_name = "A", hide_possible_values = true)]
    versus: Option<Algorithm>,
    /// For N from 6 to 12: the hardest step that a dealt puzzle needs [default: medium]
    #[arg(long, help_heading = PLAY, value_name = "D")]
    difficulty: Option<Difficulty>,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    screen: ScreenArgs,
}

/// The flags that `queens` and `queens replay` share, since both open the screen.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct ScreenArgs {
    /// The colours of the board
    #[arg(long, help_heading = DISPLAY, value_name = "T", value_enum, default_value_t)]
    theme: Theme,
    /// Whether queens slide to their squares. `off` draws no frame between two states
    #[arg(long, help_heading = DISPLAY, value_name = "on|off", value_enum, default_value_t, hide_possible_values = true)]
    motion: Switch,
    /// How queens are drawn: as pictures where the terminal says that it can, by one protocol, or as text
    #[arg(long, help_heading = DISPLAY, value_name = "auto|kitty|sixel|off", value_enum, default_value_t, hide_possible_values = true)]
    graphics: Graphics,
    #[command(flatten)]
    look: LookArgs,
    /// The most to send to the terminal, in kB a second, or `off` [default: what the link carries]
    #[arg(long, help_heading = DISPLAY, value_name = "KB_PER_S|off", value_parser = bandwidth, allow_negative_numbers = true)]
    bandwidth: Option<Bandwidth>,
    /// The most threads that counts and other background searches use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = values::threads(), allow_negative_numbers = true)]
    threads: Option<u16>,
    /// The most memory that counts use, as 64M or 200G [default: half of what is available]
    #[arg(long, value_name = "SIZE", value_parser = values::memory)]
    memory: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
enum Switch {
    #[default]
    On,
    Off,
}

fn bandwidth(text: &str) -> Result<Bandwidth, &'static str> {
    match text.parse::<u32>() {
        _ if text == "off" => Ok(Bandwidth::Off),
        Ok(kilobytes @ 1..) => {
            Ok(Bandwidth::BytesPerSecond(kilobytes.saturating_mul(BYTES_IN_A_KILOBYTE)))
        }
        _ => Err("expected a whole number of kB a second, from 1, or `off`"),
    }
}

impl Args {
    fn mode(&self) -> Mode {
        let names_a_moment = self.paused || self.step.is_some();
        if self.animate || names_a_moment || self.versus.is_some() || self.search.has_start_board()
        {
            Mode::Watch
        } else if self.play || self.puzzle {
            Mode::Play
        } else {
            Mode::Browse
        }
    }
}

pub fn run(args: Args) -> Result<Status> {
    let Search { position, algorithm, settings } = args.search.load(&args.position, args.versus)?;
    if let Err(error) = Limit::SCREEN.check(position.size()) {
        bail!("{error}; `queens solve {}` prints a solution", position.size());
    }
    if args.unique {
        Limit::ORDERED.check(position.size()).context("--unique")?;
    }
    let algorithm = algorithm.unwrap_or_default();
    algorithm.info().check(&position)?;
    if let Some(rival) = args.versus {
        rival.info().check(&position).context("--versus")?;
    }
    require_terminal(if args.puzzle { "use `queens puzzle` instead" } else { PLAIN_COMMANDS })?;
    let difficulty = puzzle::difficulty(args.difficulty, position.size());

    let start = Start {
        mode: args.mode(),
        source: algorithm.into(),
        rival: args.versus,
        settings,
        speed: args.speed.unwrap_or_default(),
        is_paused: args.paused,
        step: args.step,
        solution: args.solution,
        unique: args.unique,
        gallery: args.gallery,
        dealer: Dealer::new(difficulty, args.search.seed, puzzle::todays_seed()),
        deals: args.puzzle,
        ..Start::default()
    };
    let (ending, app) = args.screen.show(position.clone(), start, PLAIN_COMMANDS)?;
    if ending == Ending::Quit {
        // The file is of use only if the position is still the one that was read from it.
        let is_unchanged = position == **app.problem.position();
        let file_arguments = args.position.file_arguments().filter(|_| is_unchanged);
        if let Some(line) = moment::reopening(&app, file_arguments, args.screen.look) {
            note(line);
        }
        moment::unsolved_puzzle(&app.play).into_iter().for_each(note);
        lines_to_stderr(app.play.results());
    }
    Ok(ending.into())
}

/// `advice` says what to do instead.
pub fn require_terminal(advice: &str) -> Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "the screen needs a terminal; over SSH use `ssh -t`, and in a script {advice}"
    );
    ensure!(!capabilities::is_dumb(), "TERM=dumb cannot show the screen; {advice}");
    Ok(())
}

impl ScreenArgs {
    /// Runs the screen until it is left.
    pub fn show(self, position: Position, start: Start, advice: &str) -> Result<(Ending, App)> {
        let capabilities = self.look.capabilities();
        if self.theme != Theme::default() && capabilities.colours <= Colours::Eight {
            note_no_effect("--theme", "with eight colours or none");
        }
        let wants_pictures = matches!(self.graphics, Graphics::Kitty | Graphics::Sixel);
        ensure!(
            !wants_pictures || capabilities.colours != Colours::None,
            "--graphics cannot draw pictures without colour"
        );
        let resources = Resources { threads: self.threads.map(usize::from), memory: self.memory };
        let is_motion_off = self.motion == Switch::Off;
        let start = Start { theme: self.theme, is_motion_off, resources, ..start };
        let make_app = |window, waker| App::new(position, start, window, waker);
        terminal::run(make_app, capabilities, self.bandwidth.unwrap_or_default(), self.graphics)
            .with_context(|| format!("the screen cannot use this terminal ({advice})"))
    }
}

impl From<Ending> for Status {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Quit => Self::Done,
            Ending::CtrlC => Self::Interrupted(Reach::Foreground),
            Ending::Signal(stop) => stop.into(),
            Ending::TerminalLost => Self::Stopped,
        }
    }
}
