use super::keys::{Scope, TABLE};
use super::*;
use crate::oracle;
use crate::search::Numbers;

fn shown(app: &App) -> (Place, String) {
    (app.browse.place(), app.board_as_text())
}

fn eight(number: usize) -> (Place, String) {
    (Place::Number(number as u128), oracle::solutions(&Position::empty(8))[number - 1].to_string())
}

fn watching(size: usize, algorithm: Algorithm, speed: Speed) -> App {
    App::new(
        &Position::empty(size),
        Start { mode: Mode::Watch, algorithm, speed, ..Start::default() },
    )
}

fn steps(app: &App) -> u64 {
    app.watch.stepper().steps()
}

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
fn unique_solutions_are_the_first_of_each_family() {
    let mut app = App::sized(8).after("⇲u");
    assert_eq!((shown(&app), app.totals.get(true)), (eight(1), Some(12)));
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
fn a_long_count_waits_to_be_asked_for_and_can_be_cancelled() {
    let mut app = App::sized(24).after("→→");
    assert_eq!(
        (app.browse.place(), app.totals.get(false), app.next_tick()),
        (Place::Number(3), None, None)
    );
    assert!(app.keys("c").waiting().is_some());
    assert_eq!(app.keys("⎋").next_tick(), None);
    assert!(app.keys("g99999999999\n").waiting().is_some());
    assert_eq!((app.keys("⎋").next_tick(), app.browse.place()), (None, Place::Number(3)));
    assert_eq!(app.after("⇲←").browse.place(), Place::FromEnd(1));
}

#[test]
fn a_result_for_an_old_board_is_dropped() {
    let app = App::sized(8).after("n17\nn6\n");
    assert_eq!((app.size(), app.totals.get(false)), (6, Some(4)));
    assert_eq!(app.after("n1001\n").size(), 6);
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
fn speed_does_not_depend_on_the_frame_rate() {
    for tick in [1, 125, 1_000] {
        let mut app = watching(8, Algorithm::Rows, Speed::StepsPerSecond(8));
        (0..5_000 / tick).for_each(|_| app.pass(tick));
        app.pass(1);
        assert_eq!(steps(&app), 40);
        app.keys(" ").pass(5_000);
        assert_eq!((steps(&app), app.next_tick()), (40, None));
    }
}

#[test]
fn a_solution_is_held_except_at_max() {
    let mut app = watching(4, Algorithm::Rows, Speed::StepsPerSecond(1_000));
    app.pass(100);
    app.pass(100);
    assert_eq!(steps(&app), 31);
    app.pass(400);
    assert!(steps(&app) > 31);
    let app = watching(8, Algorithm::Rows, Speed::Max).settled();
    assert_eq!((steps(&app), app.watch.solutions_found(), app.next_tick()), (17_868, 92, None));
}

#[test]
fn the_animation_and_the_browser_hand_over_to_each_other() {
    let mut app = App::sized(8);
    assert_eq!(app.keys("a").notice.as_deref(), Some("The search starts afresh."));
    app.pass(4_000);
    assert_eq!(app.notice, None);
    assert_eq!(steps(app.keys("\n")), 982);
    assert_eq!(shown(app.keys("\n\n←a")), eight(2));
    assert_eq!(app.keys("g40\na").watch.solutions_found(), 40);
    assert_eq!(shown(app.keys("\na")), eight(41));

    let app = App::sized(14).after("g300000\n").after("a\n").after("a");
    assert_eq!(shown(&app), shown(&App::sized(14).after("g300001\n")));
    assert_eq!(shown(&watching(8, Algorithm::Columns, Speed::default()).after("\na")), eight(4));
}

#[test]
fn play_follows_the_position_through_undo_and_redo() {
    let mut app = App::sized(8).after("\t\t");
    for (keys, outlook) in [
        ("", Outlook::Completable(Some(92))),
        (" ", Outlook::Completable(Some(4))),
        ("↓→ ", Outlook::Clashing),
        ("u→ ", Outlook::DeadEnd),
        ("i ", Outlook::Completable(Some(4))),
        ("→→x", Outlook::Completable(Some(3))),
        ("uuu", Outlook::Completable(Some(4))),
        ("r", Outlook::DeadEnd),
        ("+", Outlook::Completable(Some(352))),
        ("u", Outlook::DeadEnd),
        ("c", Outlook::Completable(Some(92))),
    ] {
        app = app.after(keys);
        assert_eq!(app.play.analysis.outlook(), outlook, "{keys}");
    }
    let through = app.after("o").play.analysis.through().unwrap().to_vec();
    assert_eq!(through[..8], [4, 8, 16, 18, 18, 16, 8, 4]);
}

#[test]
fn hints_finish_a_dealt_puzzle_which_then_opens_in_browse() {
    let mut app = App::sized(8).after("\t\td");
    assert_eq!(app.play.analysis.outlook(), Outlook::Completable(Some(1)));
    for _ in 0..app.play.position().open_rows() {
        app.keys("i ");
    }
    let Outlook::Solved(Some(Numbers { solution, total: 92, .. })) = app.play.analysis.outlook()
    else {
        panic!("not solved")
    };
    assert_eq!(shown(app.keys("\n")), eight(solution as usize));
}

#[test]
fn watch_keeps_the_queens_of_play() {
    let app = App::sized(8).after("\t\t→ a\n");
    assert_eq!((app.board_as_text().as_str(), app.totals.get(false)), ("2 4 6 8 3 1 7 5", Some(8)));
    assert_eq!(App::sized(8).after("\t\t a\tc\t").totals.get(false), Some(92));
    assert_eq!(app.after("p").totals.get(false), Some(92));
}

#[test]
fn the_manual_lists_the_keys_of_the_table() {
    let manual = include_str!("../../docs/keys.md").replace('\r', "");
    for scope in Mode::ALL.map(Scope::In).into_iter().chain([Scope::Everywhere]) {
        let rows = TABLE
            .iter()
            .filter(|binding| binding.scope == scope)
            .map(|binding| format!("| `{}` | {} |\n", binding.label, binding.help));
        let table = format!("| Key | Action |\n|---|---|\n{}\n", rows.collect::<String>());
        assert!(manual.contains(&table), "docs/keys.md should have, for {scope:?}:\n{table}");
    }
}
