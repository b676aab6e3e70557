//! Watching another program's log.

use crate::app::{App, Playback, Speed};
use crate::board::{Position, Square};
use crate::stepper::{Algorithm, Detail, Event, Fate, Stepper};

/// The moves of a search up to its first solution, as a program would print them.
fn log_of(algorithm: Algorithm, size: usize) -> Vec<String> {
    let mut stepper = Stepper::new(algorithm, &Position::empty(size), 0).unwrap();
    let events =
        std::iter::from_fn(|| stepper.step()).take_while(|&event| event != Event::Solution);
    let line = |event| match event {
        Event::Place(Square { row, column }) => Some(format!("place {row} {column}\n")),
        Event::Withdraw(Square { row, column }) => Some(format!("remove {row} {column}\n")),
        _ => None,
    };
    events.filter_map(line).collect()
}

#[test]
fn a_replay_goes_to_any_step_of_a_log_by_rows_or_columns() {
    for algorithm in [Algorithm::Rows, Algorithm::Columns] {
        let mut app = App::replaying(log_of(algorithm, 6).concat(), 6, Speed::default());
        let seen = |app: &App| {
            let run = app.run();
            (app.board_as_text(), run.stepper().tally(), run.outline().cloned())
        };
        let mut by_single_steps = vec![seen(&app)];
        while !app.watch.is_finished() {
            by_single_steps.push(seen(app.keys("→")));
            assert!(by_single_steps.len() < 100);
        }
        assert_eq!(app.run().stepper().info().fills, algorithm.info().fills);
        for step in (0..by_single_steps.len()).map(|turn| turn * 17 % by_single_steps.len()) {
            app = app.after(&format!("g{step}\n"));
            assert_eq!(seen(&app), by_single_steps[step], "{algorithm}, step {step}");
            let Detail::Log(script) = app.run().stepper().solver().detail() else { panic!() };
            assert!(script.queens_after(step).eq(app.run().stepper().queens()));
        }
    }
}

#[test]
fn a_replay_stops_at_the_first_wrong_move_at_any_speed() {
    let mut log = log_of(Algorithm::Rows, 6);
    log.splice(2..2, ["place 2 3\n".to_owned(), "remove 2 3\n".to_owned()]);
    for speed in [Speed::default(), Speed::StepsPerSecond(5_000), Speed::Max] {
        let mut app = App::replaying(log.concat(), 6, speed).after("→ ");
        (0..100).for_each(|_| app.pass(100));
        assert_eq!((app.step(), app.watch.pace().playback()), (3, Playback::Paused), "{speed:?}");
        app.keys(" ");
        (0..100).for_each(|_| app.pass(100));
        assert!(app.step() > 3, "{speed:?}");
        assert_eq!(app.after("⇲").after("f").step(), 3);
    }
}

#[test]
fn running_to_a_solution_stops_at_a_wrong_move_on_the_way() {
    let mut log = log_of(Algorithm::Rows, 6);
    log.splice(2..2, ["place 2 3\n".to_owned(), "remove 2 3\n".to_owned()]);
    let mut app = App::replaying(log.concat(), 6, Speed::default());
    assert_eq!(app.keys("\n").step(), 3);
    assert!(app.keys("\n").run().stepper().solution().is_some());

    let wrong_after_a_solution = log_of(Algorithm::Rows, 4).concat() + "remove 0 0\n";
    let mut app = App::replaying(wrong_after_a_solution, 4, Speed::default());
    assert!(app.keys("\n").run().stepper().mistake_here().is_none());
    assert!(app.keys("\n").run().stepper().mistake_here().is_some());
}

/// The lines that a search is filling, with as much of their squares as a log of moves tells.
fn lines_being_filled(stepper: &Stepper) -> Vec<(usize, Vec<(Square, Fate)>)> {
    let mut lines = Vec::new();
    for mut fork in stepper.solver().forks(usize::MAX) {
        let has_queen = fork.squares.iter().any(|&(_, fate)| fate == Fate::Current);
        fork.squares.retain(|&(_, fate)| match fate {
            Fate::Rejected => false,
            Fate::Untried => !has_queen,
            Fate::Explored | Fate::Current => true,
        });
        lines.push((fork.line.index(), fork.squares));
    }
    lines
}

#[test]
fn a_replay_has_the_tree_of_the_search_that_wrote_its_log() {
    for algorithm in [Algorithm::Rows, Algorithm::Columns] {
        let mut app = App::replaying(log_of(algorithm, 6).concat(), 6, Speed::default());
        let mut author = Stepper::new(algorithm, &Position::empty(6), 0).unwrap();
        while let Some(event) = author.step().filter(|&event| event != Event::Solution) {
            if matches!(event, Event::Place(_) | Event::Withdraw(_)) {
                let replay = app.keys("→").run().stepper();
                assert_eq!(lines_being_filled(replay), lines_being_filled(&author), "{algorithm}");
                assert!(replay.solver().forks(1).len() <= 1);
            }
        }
    }
}

#[test]
fn a_replay_explains_right_and_wrong_moves() {
    let right = log_of(Algorithm::Rows, 4).concat();
    let attacked = "place 0 0\nplace 1 1\nplace 2 2\nremove 3 3\n";
    let hasty = "place 0 1\nremove 0 1\nplace 0 3\nplace 1 0\n";
    let mut text = String::new();
    for log in [&right, attacked, hasty] {
        let mut app = App::replaying(log.to_owned(), 4, Speed::default());
        while !app.watch.is_finished() {
            let caption = app.keys("→").watch.caption();
            let stepper = app.run().stepper();
            let code =
                stepper.solver().code_line().map_or("", |line| stepper.info().pseudocode[line]);
            text += &format!("{:?}: {}  [{code}]\n", caption.tone, caption.text);
        }
        for figure in app.run().stepper().figures() {
            text += &format!("  {} {}\n", figure.label, figure.value);
        }
    }
    insta::assert_snapshot!(text);
}
