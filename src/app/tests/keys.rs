//! The table of keys, and those that work in every mode.

use std::sync::Arc;

use super::one_colour_blocked;
use crate::app::keys::{self, Scope, TABLE};
use crate::app::{App, Effect, Key, Mode, Speed, Start};
use crate::board::Square;
use crate::stepper::Algorithm;

#[test]
fn the_manual_lists_the_keys_of_the_table() {
    let manual = include_str!("../../../docs/keys.md").replace('\r', "");
    for scope in Mode::ALL.map(Scope::In).into_iter().chain([Scope::Walk, Scope::Everywhere]) {
        let rows = TABLE
            .iter()
            .filter(|binding| binding.scope == scope)
            .map(|binding| format!("| `{}` | {} |\n", binding.label, binding.help));
        let table = format!("| Key | Action |\n|---|---|\n{}\n", rows.collect::<String>());
        assert!(manual.contains(&table), "docs/keys.md should have, for {scope:?}:\n{table}");
    }
}

#[test]
fn zoom_halves_the_view_and_a_pan_holds_it_until_it_is_let_go() {
    let mut app = App::sized(100).after("\t\t");
    let sight = |app: &App| (app.view.span(100), app.view.centre(100, app.focus()));
    for (keys, span, row, column) in [
        ("z", 50, 12, 12),
        ("L", 50, 25, 37),
        ("JJJJJJ", 50, 75, 37),
        ("0", 50, 12, 12),
        (&"↓".repeat(30), 50, 37, 12),
        ("Lz", 25, 37, 37),
        ("ZZ", 100, 25, 25),
    ] {
        assert_eq!(sight(app.keys(keys)), (span, Square::new(row, column)), "{keys}");
    }
    // Presses at the closest zoom are not stored up.
    assert_eq!(app.keys("zzzzzzzzzZ").view.span(100), 12);
}

#[test]
fn a_board_is_copied_as_a_list_only_if_that_loses_nothing() {
    for (keys, text) in [
        ("→ ", "2 . . ."),
        ("", r#"{"n":4,"columns":[null,null,null,null]}"#),
        ("→ →x", r#"{"n":4,"columns":[2,null,null,null],"blocked":[[1,3]]}"#),
    ] {
        assert_eq!(App::sized(4).after("\t\t").keys(keys).board_as_text(), text);
    }
    let start = Start { mode: Mode::Play, ..Start::default() };
    let mut crowded =
        App::new(one_colour_blocked(60), start, crate::app::Room::new(80, 24), Arc::new(|| {}));
    assert_eq!(crowded.press(Key::Char('y')), None);
    assert_eq!(App::sized(8).press(Key::Char('y')), Some(Effect::Copy));
}

#[test]
fn a_key_that_does_nothing_says_so() {
    let mut app = App::sized(8);
    for (key, name) in
        [(Key::Char('A'), "The key A"), (Key::Char('й'), "The key й"), (Key::Other, "That key")]
    {
        app.press(key);
        assert_eq!(
            app.notice,
            Some(format!("{name} does nothing here. ? is for help, and q or ctrl-c quits."))
        );
    }
    assert_eq!(app.keys("→⎋").notice, None);
}

fn offers(app: &App, word: &str) -> bool {
    keys::for_footer(app).wanted.iter().any(|hint| hint.word == word)
}

#[test]
fn the_footer_offers_a_key_only_where_it_is_of_use() {
    let log = |moves: &str| App::replaying(moves.to_owned(), 4, Speed::default());
    let wrong_log = || log("place 0 0\nplace 1 1\nplace 2 3\n");
    let rows = || App::paused(8, Algorithm::Rows, 0);
    for (word, with, without) in [
        ("sample", App::sized(33), App::sized(8)),
        ("zoom", App::sized(21), App::sized(20)),
        ("undo", App::sized(8).after("\t\t "), App::sized(8).after("\t\t")),
        ("lift", App::sized(8).after("\t\t "), App::sized(8).after("\t\t →")),
        ("walk", rows(), App::paused(8, Algorithm::Climb, 0)),
        ("walk", rows(), App::racing(8, Algorithm::Rows, Algorithm::Mrv)),
        ("wrong move", wrong_log(), wrong_log().after("f")),
        ("wrong move", wrong_log(), log("place 0 1\nplace 1 3\nplace 2 0\n")),
    ] {
        assert!(offers(&with, word) && !offers(&without, word), "{word}");
    }
}

#[test]
fn the_help_says_what_the_arrows_do_while_the_tree_is_walked() {
    let help_for_up_and_down = |app: App| -> Vec<_> {
        let bindings = keys::for_help(&app).into_iter();
        bindings.filter(|binding| binding.label == "↑↓").map(|binding| binding.help).collect()
    };
    let rows = || App::paused(8, Algorithm::Rows, 5);
    assert_eq!(help_for_up_and_down(rows().after("?")), ["larger, smaller board"]);
    assert_eq!(help_for_up_and_down(rows().after("w?")), ["parent, first child"]);
}
