//! Changing what is watched.

use std::sync::Arc;

use crate::app::{App, Finish, Mode, Start};
use crate::board::{Axis, Square};
use crate::stepper::{Algorithm, Cue, Kind, Script, Source, Transcript};

#[test]
fn the_menu_passes_over_what_cannot_take_the_position() {
    let app = App::paused(8, Algorithm::Rows, 5).after("m↓↓\n");
    assert_eq!((app.watched(), app.step()), ("forward", 0));
    assert_eq!(app.after("m↓⎋").watched(), "forward");
    let large = App::paused(150, Algorithm::Climb, 0);
    assert_eq!(large.after("m↓\n").watched(), "repair");

    let mut app = App::paused(100, Algorithm::Anneal, 0);
    assert_eq!(
        app.keys("↑").notice.as_deref(),
        Some("This is repair, since anneal takes boards up to 100.")
    );
    assert_eq!(app.keys("↓").watched(), "anneal");
}

#[test]
fn a_full_board_with_clashes_goes_from_play_to_local_search() {
    let mut app = App::sized(4).after("\t\t ↓ ↓ ↓ a");
    assert_eq!((app.mode, app.watched()), (Mode::Watch, "climb"));
    assert_eq!(app.board_as_text(), "1 1 1 1");
    assert!(app.keys("\n").watch.search().stepper().solution().is_some());
    assert_eq!(app.keys("s").board_as_text(), "1 1 1 1");
    assert_eq!(app.keys("↑↓").board_as_text(), "1 1 1 1");
    assert_eq!(app.keys("p").watch.lineup().settings.start, None);
}

#[test]
fn a_log_comes_back_after_other_sizes_and_algorithms() {
    let cue = Cue::new(Kind::Place, Square::new(0, 1), 1);
    let (cues, transcript) = (vec![cue], Transcript::default());
    let script = Script { size: 4, fills: Axis::Rows, cues, transcript, mistake: None };
    let source = Source::Log(Arc::new(script));
    let mut app = App::started(4, Start { mode: Mode::Watch, source, ..Start::default() });
    for (away, back) in [("↑", "↓"), ("s", "S"), ("m↓\n", "m↑\n")] {
        assert_ne!(app.keys(away).watched(), "replay", "{away}");
        assert_eq!(app.keys(back).watched(), "replay", "{away}");
    }
    assert_eq!(app.keys("s↑↓").watched(), "rows");
}

#[test]
fn the_keys_for_the_offset_slide_the_line_sideways() {
    let mut app = App::paused(7, Algorithm::Line, 0);
    assert_eq!(app.keys(">>").board_as_text(), "3 5 7 2 4 6 1");
    assert_eq!(app.keys("<").board_as_text(), "2 4 6 1 3 5 7");
}

#[test]
fn the_comparison_follows_the_slope_of_the_line() {
    let is_solved_by_line = |app: &App| {
        let mut rows = app.watch.comparison().results();
        let (_, finish) = rows.find(|&(algorithm, _)| algorithm == Algorithm::Line).unwrap();
        matches!(finish.unwrap(), Finish::Scored(score) if score.solved == 1)
    };
    let mut app = App::paused(5, Algorithm::Line, 0);
    assert!(is_solved_by_line(app.keys("ee")));
    assert!(!is_solved_by_line(app.keys(",")));
    assert!(is_solved_by_line(app.keys(".")));
}
