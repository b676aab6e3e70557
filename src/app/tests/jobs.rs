//! Searches in the background.

use std::sync::Arc;

use super::one_colour_blocked;
use crate::app::jobs::{Activity, Job, Jobs};
use crate::app::{App, Mode, Playback, Rank, Speed, Start};
use crate::board::Position;
use crate::oracle;
use crate::search::{MEGABYTE, Monitor, Resources};
use crate::stepper::Algorithm;

#[test]
fn a_long_count_waits_to_be_asked_for_and_can_be_cancelled() {
    let mut app = App::sized(24).after("→→");
    assert_eq!(
        (app.browse.rank(), app.problem.total(), app.next_tick()),
        (Rank::Number(3), None, None)
    );
    assert!(app.keys("c").jobs.shown().is_some());
    assert_eq!(app.keys("⎋").next_tick(), None);
    assert!(app.keys("g99999999999\n").jobs.shown().is_some());
    assert_eq!((app.keys("⎋").next_tick(), app.browse.rank()), (None, Rank::Number(3)));
    assert_eq!(app.after("⇲←").browse.rank(), Rank::FromEnd(1));
}

#[test]
fn a_result_for_an_old_board_is_dropped() {
    let app = App::sized(8).after("n17\nn6\n");
    assert_eq!((app.size(), app.problem.total()), (6, Some(4)));
    assert_eq!(app.after("n1001\n").size(), 6);
}

#[test]
fn a_job_shows_in_every_mode_and_esc_stops_it() {
    for tabs in ["", "\t", "\t\t"] {
        let mut app = App::sized(24);
        app.keys("c").keys(tabs);
        let counting = |app: &App| app.jobs.shown().map(|job| job.activity.label());
        while counting(&app) == Some("Thinking") {
            app.pass(0);
        }
        assert_eq!(counting(&app), Some("Counting"));
        assert_eq!(counting(app.keys("⎋")), None);
        app.pass(0);
        assert_eq!(counting(&app), None);
    }
}

#[test]
fn a_job_that_ends_wakes_the_loop() {
    let (sender, woken) = std::sync::mpsc::channel();
    let waker = Arc::new(move || sender.send(()).unwrap_or(()));
    let mut app =
        App::new(Position::empty(15), Start::default(), crate::app::Room::new(80, 24), waker);
    while app.problem.total().is_none() {
        woken.recv().unwrap();
        app.pass(0);
    }
    assert_eq!(app.problem.total(), Some(oracle::TOTALS[14]));
}

#[test]
fn a_step_that_needs_a_long_search_becomes_a_job() {
    let start = Start {
        mode: Mode::Watch,
        source: Algorithm::Repair.into(),
        speed: Speed::Max,
        ..Start::default()
    };
    let mut app =
        App::new(one_colour_blocked(31), start, crate::app::Room::new(80, 24), Arc::new(|| {}));
    while !app.run().is_seeking() {
        app.pass(1);
    }
    let step = app.step();
    assert_eq!(app.keys("⎋").watch.pace().playback(), Playback::Paused);
    assert_eq!(app.keys("←").step(), step - 1);
}

/// A job that counts as running until it is polled, and the monitor that its search was given.
fn spawn(jobs: &mut Jobs, activity: Activity) -> (Job<()>, Monitor) {
    let (sender, receiver) = std::sync::mpsc::channel();
    let job = jobs.spawn(activity, move |monitor| {
        sender.send(monitor.clone()).unwrap();
        Ok(())
    });
    (job, receiver.recv().unwrap())
}

#[test]
fn a_count_outlives_a_cancelled_search_and_stops_when_it_is_dropped() {
    let mut jobs = Jobs::new(Arc::new(|| {}), Default::default());
    let (_search, searching) = spawn(&mut jobs, Activity::Searching);
    let (_chore, measuring) = spawn(&mut jobs, Activity::Measuring);
    let (count, counting) = spawn(&mut jobs, Activity::Counting);
    jobs.cancel(Activity::Searching);
    assert!(searching.is_cancelled() && measuring.is_cancelled() && !counting.is_cancelled());
    drop(count);
    assert!(counting.is_cancelled());
}

#[test]
fn a_cancelled_comparison_goes_on_when_its_page_comes_back() {
    let is_complete = |app: &App| app.watch.comparison().results().all(|(_, end)| end.is_some());
    let app = App::paused(10, Algorithm::Rows, 0).after("ee⎋");
    assert!(!is_complete(&app));
    assert!(is_complete(&app.after("eee")));
}

#[test]
fn an_overlay_that_was_cancelled_is_worked_out_when_it_is_asked_for_again() {
    let app = App::sized(13).after("\t\t").after("o⎋");
    assert!(app.play.through().is_none());
    assert!(app.after("oo").play.through().is_some());
}

#[test]
fn a_count_says_when_memory_holds_it_back() {
    for (megabytes, remark) in [
        (64, Some("This takes the slower method: the faster needs 65 MB.")),
        (200, Some("Memory allows 3 of 4 cores. Using all needs 215 MB.")),
        (215, None),
    ] {
        let resources = Resources { threads: Some(4), memory: Some(megabytes * MEGABYTE) };
        let mut app = App::started(24, Start { resources, ..Start::default() });
        assert_eq!(app.keys("c").notice.as_deref(), remark);
    }
}
