//! Two searches side by side.

use super::{film, stretches};
use crate::app::{App, Playback};
use crate::explore::Seat;
use crate::stepper::Algorithm;

#[test]
fn a_race_steps_pauses_and_rewinds_as_one_run_does() {
    let mut app = App::racing(8, Algorithm::Rows, Algorithm::Mrv);
    for (keys, moves) in [
        ("→→→", [3, 3]),
        ("←", [2, 2]),
        ("\n", [75, 75]),
        ("→", [76, 75]),
        ("\n", [113, 75]),
        ("→←", [112, 75]),
        ("g40\n", [40, 40]),
        ("⇱", [0, 0]),
        ("⇲", [113, 75]),
    ] {
        app = app.after(keys);
        assert_eq!(
            (
                Seat::BOTH.map(|seat| app.watch.race().unwrap().contest().moves(seat)),
                app.next_tick()
            ),
            (moves, None),
            "{keys}"
        );
    }
    assert_eq!(app.watch.caption().text, "The winner is mrv, by 38 moves: 75 against 113.");
    // Another board keeps the race, and the menu ends it.
    let sources = app.keys("↓↓").watch.lineup().sources();
    assert!(sources.map(|source| source.info().name).eq(["rows", "mrv"]));
    assert!(app.keys("v↑↑↑↑\n").watch.race().is_none());
}

#[test]
fn the_race_of_twenty_makes_its_point_within_half_a_minute() {
    let frames = film(App::racing(20, Algorithm::Rows, Algorithm::Mrv).after(" "), 60.0);
    let sentences = stretches(&frames, |frame| frame.sentence.clone());
    let [(_, together)] = sentences[..] else { panic!("{} sentences", sentences.len()) };
    let win = frames.iter().find(|frame| frame.sentence.contains("winner")).unwrap();
    assert!(win.step == 145 && (10.0..20.0).contains(&together), "{together}");
    let last = frames.last().unwrap();
    assert!(last.step > 150_000 && last.since < 30.0, "{}", last.since);
}

#[test]
fn the_caption_tells_each_way_that_a_race_can_go() {
    use Algorithm::{Columns, Formula, Line, Mrv, Rows};
    for (size, own, rival, keys, caption) in [
        (6, Rows, Formula, "⇲", "The winner is formula, by 25 moves: rows took 5.2 times as many."),
        (8, Formula, Rows, "⇲", "The winner is formula, by 105 moves: rows took 14 times as many."),
        (8, Rows, Mrv, "\n", "The winner is mrv, in 75 moves. How many will rows need?"),
        (6, Rows, Line, "⇲", "The winner is rows, in 31 moves; line finds no solution."),
        (6, Rows, Line, "\n", "One is out: line finds no solution."),
        (6, Line, Rows, "\n", "One is out: line finds no solution."),
        (4, Rows, Columns, "⇲", "A tie: each takes 8 moves."),
        (3, Rows, Mrv, "⇲", "Nobody wins: rows finds no solution, and mrv finds no solution."),
    ] {
        assert_eq!(App::racing(size, own, rival).after(keys).watch.caption().text, caption);
    }
}

#[test]
fn a_race_stands_still_on_its_way_to_a_far_round_and_esc_pauses_it() {
    let mut app = App::racing(40, Algorithm::Rows, Algorithm::Columns);
    assert_eq!(app.keys("g999999999999\n ").watch.next_tick(), None);
    assert_eq!((app.keys("⎋").step(), app.watch.pace().playback()), (0, Playback::Paused));
}

#[test]
fn a_tick_of_a_race_takes_about_as_many_steps_as_one_of_a_single_search() {
    let mut app = App::racing(40, Algorithm::Rows, Algorithm::Columns);
    let contest = app.keys("\n").watch.race().unwrap().contest();
    let steps = contest.stepper(Seat::Own).steps() + contest.stepper(Seat::Rival).steps();
    assert!((100_000..200_000).contains(&steps), "{steps}");
}
