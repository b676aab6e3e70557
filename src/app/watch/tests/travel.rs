//! Going to a step, by key or through the tree.

use crate::app::{App, Playback};
use crate::stepper::Algorithm;

#[test]
fn keys_go_to_dead_ends_solutions_and_any_step() {
    let mut app = App::paused(8, Algorithm::Rows, 0);
    for (keys, step) in [
        ("]", 23),
        ("]→[", 36),
        ("g876\n", 876),
        ("←", 875),
        ("}", 982),
        ("}}{{", 982),
        ("⇲", 17_868),
        ("g99999\n", 17_868),
        ("g0\n", 0),
    ] {
        assert_eq!(app.keys(keys).step(), step, "{keys}");
        assert_eq!(app.rest().next_tick(), None);
    }
    let notice = app.keys("g99999\n").notice.as_deref();
    assert_eq!(notice, Some("There is no step 99,999: the search ends at step 17,868."));
}

#[test]
fn a_far_step_is_a_job_that_esc_stops() {
    let mut app = App::paused(30, Algorithm::Rows, 50);
    assert!(app.keys("g999999999999999\n→→").run().is_seeking());
    assert_eq!((app.keys("⎋").step(), app.next_tick()), (50, None));
    assert!(app.keys("\n").progress().is_some());
    assert_eq!(app.keys("⎋").next_tick(), None);
    // Steps that are asked for on the way are taken on arrival.
    assert_eq!(app.after("g90000000\n→→←→").step(), 90_000_002);
}

#[test]
fn walking_the_tree_takes_the_board_along_and_keeps_the_tree() {
    let mut app = App::paused(4, Algorithm::Rows, 78).after("w");
    for (keys, step) in [("↓", 1), ("↓", 4), ("↓", 4), ("→↓", 12), ("→", 22), ("→→", 58), ("←↑", 0)]
    {
        assert_eq!(app.keys(keys).step(), step, "{keys}");
        let (outline, last_step_shown) =
            (app.run().outline().unwrap(), app.run().last_step_shown());
        assert_eq!((outline.node(outline.path.len()).step, last_step_shown), (step, 78));
    }
    assert_eq!(app.keys("↓→\n→").step(), 23);

    // A walk goes on into subtrees that are folded, and into those that are still to come.
    let app = App::paused(12, Algorithm::Rows, 1).after("w→→←").after("↓");
    let outline = app.run().outline().unwrap();
    assert_eq!((outline.path.as_slice(), outline.node(1).nodes), (&[1, 0][..], 69_158));
}

#[test]
fn going_back_says_so_when_there_is_nothing_to_go_back_to() {
    for (step, keys, notice) in [
        (5, "{", Some("No solution comes before this step.")),
        (5, "[", Some("No dead end comes before this step.")),
        (1_000, "{", None),
        (1_000, "[", None),
    ] {
        let app = App::paused(8, Algorithm::Rows, step).after(keys);
        assert_eq!(app.notice.as_deref(), notice, "{keys} at step {step}");
    }
}

#[test]
fn space_at_the_end_runs_the_search_again() {
    let app = App::paused(4, Algorithm::Rows, 78).after(" ");
    assert_eq!((app.step(), app.watch.pace().playback()), (0, Playback::Running));
}

#[test]
fn a_walk_unfolds_a_subtree_only_when_it_goes_into_it() {
    let app = App::paused(8, Algorithm::Rows, 17_868).after("w↓");
    assert!(app.run().outline().unwrap().end().is_folded());
    let app = app.after("↓");
    let outline = app.run().outline().unwrap();
    assert_eq!((outline.path.len(), outline.end().step), (2, app.step()));
}

#[test]
fn the_latest_solutions_are_the_same_however_a_step_is_reached() {
    for algorithm in [Algorithm::Rows, Algorithm::Columns, Algorithm::Mrv] {
        let (mut stepped, mut seen) = (App::paused(8, algorithm, 0), Vec::new());
        for number in 1..=40 {
            let solution = stepped.keys("\n").rest().run().stepper().solution().unwrap();
            seen.push((number, solution));
        }
        // No part of a window of 80×24 could show more than 24.
        assert_eq!(stepped.run().found(), &seen[16..]);
        let mut leapt = App::paused(8, algorithm, stepped.step());
        assert_eq!(leapt.run().found(), &seen[16..]);
        assert_eq!(leapt.keys("←").rest().run().found(), &seen[15..39]);
    }
}
