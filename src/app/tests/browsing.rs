//! Moving from one solution to another.

use super::{eight, shown};
use crate::app::{App, Mode, Rank, Series, Start};
use crate::oracle;

#[test]
fn browsing_walks_every_solution_and_wraps() {
    let mut app = App::sized(8);
    for number in (1..=92).chain([1]) {
        assert_eq!(shown(&app), eight(number));
        app.keys("→");
    }
    for (keys, number) in
        [("←←", 92), ("⇱", 1), ("⇲h", 91), ("g57\n", 57), ("g93\n", 57), ("g0\n", 57), ("g3⎋l", 58)]
    {
        assert_eq!(shown(app.keys(keys)), eight(number), "{keys}");
    }
    assert_eq!(
        app.keys("g93\n").notice.as_deref(),
        Some("There is no number 93: this board has 92 solutions.")
    );
}

#[test]
fn the_wish_for_unique_solutions_outlasts_a_board_that_has_only_samples() {
    let mut app = App::sized(8).after("u");
    assert_eq!(app.keys("n33\n").browse.series(), Series::Samples);
    assert_eq!(app.keys("n8\n").browse.series(), Series::Unique);
}

#[test]
fn unique_solutions_are_the_first_of_each_family() {
    let mut app = App::sized(8).after("⇲u");
    assert_eq!((shown(&app), app.problem.unique_total()), (eight(1), Some(12)));
    let mut families = Vec::new();
    for _ in 0..12 {
        families.push(app.browse.shown().unwrap().family().len());
        // Turning a solution round does not lose its place.
        app.keys("rm→");
    }
    families.sort_unstable();
    assert_eq!(families, [4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]);
    assert_eq!(shown(&app), eight(1));
    assert_eq!(shown(app.keys("um")), eight(92));
}

#[test]
fn samples_come_back_the_same() {
    let app = App::sized(40);
    let first = shown(&app);
    let app = app.after("→");
    assert_ne!(shown(&app).1, first.1);
    assert!(app.browse.shown().unwrap().is_solution());
    assert_eq!(shown(&app.after("→←←←")), first);
}

#[test]
fn a_solution_keeps_its_number_when_turned_only_among_families_and_samples() {
    assert_eq!(shown(&App::sized(8).after("m")), eight(92));
    for app in [App::sized(8).after("u→→"), App::sized(40).after("→→")] {
        let before = app.board_as_text();
        let (rank, board) = shown(&app.after("m"));
        assert!(rank == Rank::Number(3) && board != before);
    }
    assert_eq!(shown(&App::sized(8).after("g92\n")), eight(92));
    assert_eq!(shown(&App::sized(8).after("g57⌫\n")), eight(5));
}

#[test]
fn a_place_from_the_end_becomes_a_number_once_the_total_is_known() {
    let app = App::started(14, Start::default()).after("⇲←←");
    assert_eq!(app.browse.rank(), Rank::Number(oracle::TOTALS[13] - 2));
}

#[test]
fn a_number_that_is_slow_to_find_waits_to_be_asked_for() {
    let mut app = App::sized(24);
    app.keys("m");
    assert_eq!((app.browse.rank(), app.progress()), (Rank::Unknown, None));
    assert_eq!(app.keys("c").progress().unwrap().activity.label(), "Searching");
}

#[test]
fn a_solution_from_watch_gets_its_number_among_the_families() {
    let app = App::sized(8).after("ua").after(&"\n".repeat(13)).after("a");
    assert_eq!(shown(&app).1, eight(13).1);
    assert!(matches!(app.browse.rank(), Rank::Number(1..=12)), "{:?}", app.browse.rank());
}

#[test]
fn each_size_remembers_its_solution() {
    let mut app = App::sized(8).after("→→↑→→→→↓");
    assert_eq!(shown(&app), eight(3));
    assert_eq!(app.keys("↑").browse.rank(), Rank::Number(5));
    // The number is worked out anew for another series.
    assert_eq!(app.keys("u↓u").rest().browse.rank(), Rank::Number(3));
}

#[test]
fn in_the_gallery_rows_and_pages_stop_at_the_ends() {
    // At 80×24 a page has three rows of eight.
    let mut app = App::sized(8).after("v");
    for (keys, number) in
        [("↓", 9), ("⇟", 33), ("→↑", 26), ("⇞⇞", 1), ("⇟⇟⇟⇟", 92), ("→", 1), ("⇲↑", 84)]
    {
        assert_eq!(shown(app.keys(keys)), eight(number), "{keys}");
    }
    assert!(app.size() == 8 && !app.keys("\n").browse.is_in_gallery);
}

/// The columns of the solutions that are known near the one on show, by their distance from it.
fn neighbours(app: &App) -> Vec<(i64, String)> {
    let current = app.browse.page(1).start;
    let known = (current - 1_000..current + 1_000).filter_map(|place| app.browse.neighbour(place));
    known.map(|(solution, distance)| (distance, solution.to_string())).collect()
}

#[test]
fn thumbnails_are_the_true_neighbours_and_only_a_few_pages_are_kept() {
    let all: Vec<_> = crate::solutions(&crate::Position::empty(10))
        .unwrap()
        .map(|solution| solution.to_string())
        .collect();
    let mut app = App::sized(10).after("v");
    for keys in ["⇟"; 40].into_iter().chain(["←", "g300\n", "⇞", "⇲", "→", "r"]).chain(["↑"; 30])
    {
        let Rank::Number(number) = app.keys(keys).rest().browse.rank() else { panic!("{keys}") };
        let known = neighbours(&app);
        assert!((22..=90).contains(&known.len()), "{}", known.len());
        for (distance, columns) in known {
            assert_eq!(columns, all[(number as i64 - 1 + distance) as usize], "{keys}");
        }
    }
}

#[test]
fn no_key_waits_for_thumbnails() {
    let mut app = App::sized(16);
    app.tell_window(crate::app::Room::new(400, 100));
    assert_eq!((app.keys("v→").browse.rank(), app.progress()), (Rank::Number(2), None));
    assert!(neighbours(app.rest()).len() > 200);
}

#[test]
fn b_browses_the_ways_to_finish_and_counts_as_help() {
    let app = App::sized(8).after("→→\t\t b");
    assert_eq!((app.mode, shown(&app), app.problem.total()), (Mode::Browse, eight(1), Some(4)));
    let app = App::dealt(8, crate::puzzle::Difficulty::Easy, 1).after("b");
    assert!(app.play.attempt().unwrap().help().is_some());
}
