//! Hill climbing, annealing and repair.

use std::sync::Arc;

use super::{next_solution, start};
use crate::board::{Position, Square};
use crate::search::Monitor;
use crate::stepper::{Algorithm, Detail, Event, Guide, Settings, StartBoard, Stepper, Terrain};

#[test]
fn stepping_back_over_a_restart_is_charged_as_a_whole_attempt() {
    for algorithm in [Algorithm::Climb, Algorithm::Anneal, Algorithm::Repair] {
        let one_step = || Monitor::with_budget(start(algorithm, 6).step_cost());
        let at_a_restart = |seed| {
            let mut stepper = Stepper::new(algorithm, &Position::empty(6), seed).unwrap();
            let has_restarted =
                std::iter::from_fn(|| stepper.step()).skip(1).any(|event| event == Event::Scatter);
            has_restarted.then_some(stepper)
        };
        let mut stepper = (0..200).find_map(at_a_restart).unwrap();
        assert!(stepper.try_step_back(&one_step()).is_err(), "{algorithm}");
        stepper.step_back();
        assert!(stepper.try_step_back(&one_step()).is_ok(), "{algorithm}");
    }
}

#[test]
fn repair_runs_the_same_way_everywhere() {
    for size in (4..=30).chain([200]) {
        assert!(next_solution(&mut start(Algorithm::Repair, size)).unwrap().is_solution());
    }
    let mut stepper = Stepper::new(Algorithm::Repair, &Position::empty(12), 7).unwrap();
    let solution = next_solution(&mut stepper).unwrap();
    insta::assert_snapshot!(format!("{solution} after {} steps", stepper.steps()));
}

#[test]
fn repair_steps_back_within_an_attempt_without_replaying_it() {
    let column = (0..200).map(|row| Square::new(row, 7));
    let position = Position::empty(200).with_blocked(column).unwrap();
    let mut stepper = Stepper::new(Algorithm::Repair, &position, 0).unwrap();
    stepper.run_to_solution(1_500, &Monitor::default()).unwrap();
    let one_step = Monitor::with_budget(stepper.step_cost());
    assert!(matches!(stepper.try_step_back(&one_step), Ok(Some(Event::Move { .. }))));
}

#[test]
fn the_exact_search_of_repair_keeps_its_callers_limit() {
    let dark = Square::all(31).filter(|square| square.is_dark());
    let position = Position::empty(31).with_blocked(dark).unwrap();
    let mut stepper = Stepper::new(Algorithm::Repair, &position, 0).unwrap();
    let cancelled = Monitor::default();
    cancelled.cancel();
    while stepper.steps() < 10_000 && stepper.try_step(&cancelled).is_ok() {}
    // It stops at the end of the first attempt: a scatter, and 100 + 8N moves.
    assert_eq!(stepper.steps(), 1 + 100 + 8 * 31);
}

fn with_columns(columns: &[usize]) -> Position {
    let queens = columns.iter().enumerate().map(|(row, column)| Square::new(row, column - 1));
    Position::empty(columns.len()).with_queens(queens).unwrap()
}

fn local(algorithm: Algorithm, size: usize, settings: &Settings) -> Stepper {
    Stepper::start(algorithm, &Arc::new(Position::empty(size)), settings).unwrap()
}

fn pairs(queens: impl Iterator<Item = Square> + Clone, size: usize) -> u64 {
    crate::board::clashes(size, queens).count() as u64
}

#[test]
fn the_textbooks_board_has_17_pairs_and_eight_moves_that_leave_12() {
    let board = with_columns(&[5, 6, 7, 4, 5, 6, 7, 6]);
    let start = StartBoard::new(&board, &Position::empty(8)).ok();
    let mut stepper = local(Algorithm::Climb, 8, &Settings { start, ..Settings::default() });
    stepper.step();
    let Detail::Local { conflicts, guide: Guide::Landscape(Some(landscape)), .. } =
        stepper.solver().detail()
    else {
        panic!()
    };
    assert_eq!((conflicts, landscape.terrain), (&[17][..], Terrain::Slope { pairs: 12 }));
    assert_eq!(landscape.best_squares().len(), 8);
    for square in Square::all(8) {
        let moved =
            board.queens().map(|queen| if queen.row == square.row { square } else { queen });
        let expected = (!board.has_queen(square)).then(|| pairs(moved, 8));
        assert_eq!(landscape.pairs_after(square), expected);
    }
}

#[test]
fn a_start_board_has_to_fit_its_position() {
    let (board, empty) = (with_columns(&[1, 1, 1, 1]), Position::empty(4));
    let misfit =
        |board: &Position, position: Position| StartBoard::new(board, &position).unwrap_err();
    assert!(misfit(&empty, empty.clone()).ends_with("row 1 has 0"));
    assert!(
        misfit(&board, empty.clone().with_blocked([Square::new(2, 0)]).unwrap())
            .contains("blocked")
    );
    assert!(
        misfit(&board, empty.with_queens([Square::new(2, 1)]).unwrap()).contains("row 3, column 2")
    );
}

#[test]
fn climbing_says_why_it_is_stuck_and_gives_up_after_its_restarts() {
    let mut reasons = std::collections::BTreeSet::new();
    for seed in 0..40 {
        let settings =
            Settings { seed, sideways: Some(2), restarts: Some(1), ..Settings::default() };
        let mut stepper = local(Algorithm::Climb, 8, &settings);
        let mut events = Vec::new();
        while let Some(event) = stepper.step() {
            events.push(event);
            if event == Event::Stuck {
                reasons.insert(stepper.solver().narration().split(':').next().unwrap().to_owned());
            }
        }
        let times_stuck = events.iter().filter(|&&event| event == Event::Stuck).count();
        assert_eq!(events.last() == Some(&Event::GiveUp), times_stuck == 2);
        while let Some(undone) = stepper.step_back() {
            assert_eq!(Some(undone), events.pop());
        }
    }
    assert_eq!(Vec::from_iter(reasons), ["Stuck in a local minimum", "Stuck on a plateau"]);
}

#[test]
fn annealing_takes_worse_moves_about_as_often_as_their_chances_say() {
    let (mut expected, mut taken) = (0.0, 0.0);
    for seed in 0..30 {
        let mut stepper = local(Algorithm::Anneal, 8, &Settings { seed, ..Settings::default() });
        let mut before = 0;
        while let Some(event) = stepper.step() {
            let Detail::Local { conflicts, guide: Guide::Heat(heat), .. } =
                stepper.solver().detail()
            else {
                panic!()
            };
            let now = pairs(stepper.queens(), 8);
            assert_eq!(conflicts.last(), Some(&now));
            match heat.gambles.first().filter(|gamble| gamble.is_current) {
                Some(gamble) => {
                    let formula = (-f64::from(gamble.harm) / heat.temperature).exp();
                    assert!((gamble.chance - formula).abs() < 1e-12);
                    assert_eq!(now - before, if gamble.is_taken { gamble.harm as u64 } else { 0 });
                    (expected, taken) =
                        (expected + gamble.chance, taken + f64::from(u8::from(gamble.is_taken)));
                }
                None => assert!(event == Event::Scatter || now <= before),
            }
            before = now;
        }
    }
    assert!(expected > 500.0 && (taken / expected - 1.0).abs() < 0.1, "{taken} of {expected}");
}

#[test]
fn climbing_and_annealing_run_the_same_way_everywhere() {
    let run = |algorithm| {
        let mut stepper = Stepper::new(algorithm, &Position::empty(12), 7).unwrap();
        let solution = next_solution(&mut stepper).unwrap();
        format!("{algorithm}: {solution} after {} steps", stepper.steps())
    };
    insta::assert_snapshot!([Algorithm::Climb, Algorithm::Anneal].map(run).join("\n"));
}
