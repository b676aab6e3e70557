//! What one mode takes along to another.

use super::{eight, shown};
use crate::app::{App, Mode, Start};
use crate::stepper::Algorithm;

fn animated(size: usize, solution: u128) -> App {
    App::started(size, Start { mode: Mode::Watch, solution: Some(solution), ..Start::default() })
}

#[test]
fn the_animation_and_the_browser_hand_over_to_each_other() {
    let mut app = App::sized(8);
    assert_eq!(app.keys("a\n").step(), 982);
    assert_eq!(shown(app.keys("\n\n←a")), eight(2));
    let left_at = app.step();
    assert_eq!(app.keys("a").notice.as_deref(), Some("The search goes on from where it was."));
    app.pass(4_000);
    assert!(app.notice.is_none() && app.step() > left_at);
    assert_eq!(app.keys("ag40\na").run().navigator().solutions_found(), 40);
    assert_eq!(shown(app.keys("\na")), eight(41));
    assert_eq!(app.keys("⇱a").step(), 0);
    assert_eq!(shown(&App::paused(8, Algorithm::Columns, 0).after("\n→a")), eight(4));
}

#[test]
fn a_solution_too_far_to_step_to_is_where_the_steps_count_from() {
    let app = App::sized(20).after("⇲←");
    let last = app.browse.shown().unwrap().clone();
    let mut app = app.after("←");
    let second_last = app.browse.shown().unwrap().clone();
    app.browse.show(second_last, Some(1 << 35));
    let app = app.after("⎋").after("a");
    assert_eq!((app.step(), app.run().navigator().origin()), (0, Some(1 << 35)));
    assert_eq!(app.after("\n").after("a").browse.shown(), Some(&last));
}

#[test]
fn looking_at_another_mode_changes_nothing() {
    let mut app = App::sized(8).after("a \t\t\t");
    app.pass(5_000);
    assert_eq!((app.step(), app.next_tick()), (0, None));

    let mut app = App::sized(8).after("→a r");
    assert_eq!(app.keys(&"→".repeat(60)).keys("\t\t\t").step(), 60);
    assert_eq!(shown(app.keys("\n\n\n\t\t")), eight(2));
}

#[test]
fn watch_waits_for_the_solution_that_it_is_to_start_from() {
    let mut app = animated(14, 100_000);
    app.pass(60_000);
    let app = app.settled();
    let search = app.run().navigator();
    assert_eq!((search.solutions_found(), search.origin()), (100_000, None));
    assert_eq!(search.stepper().solution().as_ref(), app.browse.shown());
    assert_eq!(animated(8, 1).step(), 0);
}

#[test]
fn watch_keeps_the_queens_of_play() {
    let app = App::sized(8).after("\t\t→ a\n");
    assert_eq!((app.board_as_text().as_str(), app.problem.total()), ("2 4 6 8 3 1 7 5", Some(8)));
    assert_eq!(App::sized(8).after("\t\t a\tca").problem.total(), Some(92));
    assert_eq!(app.after("p").problem.total(), Some(92));
}

#[test]
fn watch_says_where_it_starts_unless_that_is_plain() {
    let unnumbered = "The search starts afresh: this solution's number among all is not known.";
    let not_rows = "The search starts afresh: only the algorithm rows can go on from a solution.";
    for (keys, notice) in [
        ("a", None),
        ("→←a", None),
        ("→a", Some("The search continues from solution 2.")),
        ("u→a", Some(unnumbered)),
        ("\ts\t\t→a", Some(not_rows)),
        // A search that has ended cannot go on from where it was.
        ("a⇲aa", Some("The search continues from solution 92.")),
    ] {
        assert_eq!(App::sized(8).after(keys).notice.as_deref(), notice, "{keys}");
    }
}

#[test]
fn browse_keeps_its_solution_if_watch_has_found_none() {
    let app = App::sized(8).after("→→\ta");
    assert_eq!((shown(&app), app.browse.is_unsolvable()), (eight(3), false));
}

#[test]
fn only_another_size_ends_the_zoom_and_clears_the_board() {
    let mut app = App::sized(10);
    app.keys("\t\tz n10\n");
    assert_eq!(app.play.position().queens().len(), 1);
    assert!(app.keys("a").view.is_zoomed());
    assert!(!app.keys("↑").view.is_zoomed() && app.play.is_empty());
}
