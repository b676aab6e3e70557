//! The questions about the app that decide whether a key works, and what the footer calls it.

use crate::app::{App, Arrows, HintStage, Mode, Playback, Series};
use crate::stepper::Algorithm;

/// Whether Watch has one search, and not a race.
pub fn is_alone(app: &App) -> bool {
    app.watch.race().is_none()
}

pub fn is_line(app: &App) -> bool {
    app.watch.algorithm() == Algorithm::Line && is_alone(app)
}

pub fn is_finished(app: &App) -> bool {
    app.watch.is_finished()
}

pub fn has_tree(app: &App) -> bool {
    app.watch.run().is_some_and(|run| run.navigator().has_tree())
}

pub fn has_something_to_drop(app: &App) -> bool {
    let is_staged = app.mode == Mode::Watch && app.watch.settings().start.is_some();
    is_staged || (app.mode != Mode::Play && !app.subject.position().is_empty())
}

pub fn has_mistake_elsewhere(app: &App) -> bool {
    let has_mistake = app.watch.script().is_some_and(|script| script.mistake.is_some());
    has_mistake && app.watch.search().stepper().mistake().is_none()
}

pub fn has_all_arrows(app: &App) -> bool {
    app.watch.walking() == Some(Arrows::All)
}

pub fn has_family(app: &App) -> bool {
    app.browse.has_family(&app.subject)
}

pub fn is_in_gallery(app: &App) -> bool {
    app.mode == Mode::Browse && app.browse.is_in_gallery
}

pub fn is_sampling(app: &App) -> bool {
    app.browse.series() == Series::Samples
}

pub fn is_solved(app: &App) -> bool {
    app.play.is_solved()
}

pub fn is_puzzle(app: &App) -> bool {
    app.play.attempt().is_some()
}

pub fn is_puzzling(app: &App) -> bool {
    is_puzzle(app) && !is_solved(app)
}

pub fn pause_word(app: &App) -> Option<&'static str> {
    Some(match app.watch.pace().playback() {
        _ if is_finished(app) => "again",
        Playback::Paused => "go on",
        Playback::Running | Playback::ToSolution => "pause",
    })
}

pub fn queen_word(app: &App) -> Option<&'static str> {
    let cursor = app.play.cursor();
    let can_lift = app.play.position().has_queen(cursor) && !app.play.is_clue(cursor);
    (!is_solved(app)).then_some(if can_lift { "lift" } else { "place" })
}

pub fn hint_word(app: &App) -> Option<&'static str> {
    Some(match app.play.hint().map(|hint| hint.stage) {
        None => "hint",
        Some(HintStage::Where) => "why",
        Some(HintStage::Why) => "do it",
    })
}
