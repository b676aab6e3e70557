//! The command that opens the screen again at the moment where it was left.

use std::fmt;

use super::format::LookArgs;
use crate::app::{App, Lineup, Mode, Play, Playback, Speed, Theme};
use crate::board::{Position, Square};
use crate::notation::Format;
use crate::stepper::{Source, Tuning};

/// A line for standard error, if the app is in a paused Watch. `file_arguments` are those that read
/// its position from a file, if there are any.
pub fn reopening(app: &App, file_arguments: Option<Vec<String>>, look: LookArgs) -> Option<String> {
    let watch = &app.watch;
    if app.mode != Mode::Watch || watch.pace().playback() != Playback::Paused {
        return None;
    }
    let position = app.problem.position();
    let mut command = ShellCommand::new(position.size());
    match file_arguments {
        Some(arguments) => command.words.extend(arguments),
        None => command.add_position(position),
    }

    let lineup = watch.lineup();
    if lineup.own != Source::default() {
        command.add("--algorithm", lineup.own.info().name);
    }
    if let Some(rival) = &lineup.rival {
        command.add("--versus", rival.info().name);
    }
    command.add_settings(lineup);
    match watch.pace().speed() {
        Speed::Auto => {}
        Speed::StepsPerSecond(rate) => command.add("--speed", rate),
        Speed::Max => command.add("--speed", "max"),
    }
    if app.theme != Theme::default() {
        command.add("--theme", app.theme.name());
    }
    if app.motion.is_off() {
        command.add("--motion", "off");
    }

    // A search that was begun at a solution does not know its true step.
    let search = watch.search();
    let moment = if search.origin().is_some() {
        command.add("--solution", search.solutions_found());
        command.words.push("--animate".to_owned());
        "the last solution found"
    } else {
        command.add("--step", watch.step());
        "this moment"
    };
    command.words.push("--paused".to_owned());
    command.words.extend(look.arguments());
    Some(format!("to reopen {moment}: {command}"))
}

/// A line for standard error, if the player has placed queens in a puzzle and not yet solved it.
pub fn unsolved_puzzle(play: &Play) -> Option<String> {
    let recipe = play.attempt().filter(|_| !play.is_solved())?.puzzle.recipe;
    let moves = squares(play.position().queens().filter(|&queen| !play.is_clue(queen)));
    let command = format!("{} --place {}", recipe.command(), shell_words::quote(&moves));
    (!moves.is_empty()).then(|| format!("to go on with this puzzle: {command}"))
}

/// The value of `--place`.
fn squares(queens: impl Iterator<Item = Square>) -> String {
    Vec::from_iter(queens.map(|queen| format!("{},{}", queen.row + 1, queen.column + 1))).join(" ")
}

/// A `queens` command, which is displayed as a shell takes it.
struct ShellCommand {
    /// What is piped into it.
    input: Option<String>,
    words: Vec<String>,
}

impl ShellCommand {
    fn new(size: usize) -> Self {
        Self { input: None, words: vec!["queens".to_owned(), size.to_string()] }
    }

    fn add(&mut self, flag: &str, value: impl ToString) {
        self.words.extend([flag.to_owned(), value.to_string()]);
    }

    fn add_position(&mut self, position: &Position) {
        if position.has_blocks() {
            // Only a file can block squares.
            self.input = Some(Format::Json.text_of(position));
            self.add("--from", "-");
        } else if !position.is_empty() {
            self.add("--place", squares(position.queens()));
        }
    }

    /// A flag that applies to neither search is left out, since it would be refused.
    fn add_settings(&mut self, lineup: &Lineup) {
        let (settings, size) = (&lineup.settings, lineup.position.size());
        let is_taken = |tuning| lineup.takes(tuning);
        if is_taken(Tuning::Start)
            && let Some(start) = &settings.start
        {
            self.add("--start", start);
        }
        if is_taken(Tuning::Sideways)
            && let Some(sideways) = settings.sideways
        {
            self.add("--sideways", sideways);
        }
        if is_taken(Tuning::Restarts)
            && let Some(restarts) = settings.restarts
        {
            self.add("--restarts", restarts);
        }
        if settings.seed != 0 {
            self.add("--seed", settings.seed);
        }
        if is_taken(Tuning::Slope) {
            let line = settings.line(size);
            self.add("--slope", line.slope);
            self.add("--offset", line.offset);
        }
    }
}

impl fmt::Display for ShellCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(input) = &self.input {
            write!(f, "echo {} | ", shell_words::quote(input))?;
        }
        f.write_str(&shell_words::join(&self.words))
    }
}
