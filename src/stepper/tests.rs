use proptest::prelude::*;

use super::*;
use crate::oracle::{self, seeded, small_positions};

fn start(algorithm: Algorithm, size: usize) -> Stepper {
    Stepper::new(algorithm, &Position::empty(size), 0).unwrap()
}

fn next_solution(stepper: &mut Stepper) -> Option<Placement> {
    stepper.run_to_solution(u64::MAX, &Monitor::default()).unwrap()
}

/// Everything that can be seen of a stepper.
fn appearance(stepper: &Stepper) -> String {
    let queens: Vec<_> = stepper.queens().collect();
    let words =
        (stepper.narration(), stepper.code_line(), stepper.figures(), stepper.is_finished());
    format!(
        "{:?}",
        (
            queens,
            words,
            stepper.last_event(),
            stepper.tally(),
            stepper.detail(),
            stepper.backtracking().map(|tree| (tree.forks(usize::MAX), tree.is_dead_end()))
        )
    )
}

#[test]
fn event_totals_are_the_known_ones() {
    for algorithm in [Algorithm::Rows, Algorithm::Columns] {
        for (size, to_the_end, known) in [
            (4, false, [18, 8, 4, 1]),
            (8, false, [763, 113, 105, 1]),
            (8, true, [13_664, 2_056, 2_056, 92]),
            (3, true, [13, 5, 5, 0]),
        ] {
            let mut stepper = start(algorithm, size);
            while next_solution(&mut stepper).is_some() && to_the_end {}
            let Tally { rejected, placed, withdrawn, solutions, steps, .. } = stepper.tally();
            assert_eq!([rejected, placed, withdrawn, solutions], known);
            assert_eq!((steps, stepper.is_finished()), (known.iter().sum(), to_the_end));
        }
    }
}

#[test]
fn first_solutions_are_the_known_ones() {
    let first = |algorithm| next_solution(&mut start(algorithm, 8)).unwrap().to_string();
    assert_eq!(first(Algorithm::Rows), "1 5 8 6 3 7 2 4");
    assert_eq!(first(Algorithm::Columns), "1 7 5 8 2 4 6 3");
    // OEIS A140450: the squares tried until the first solution.
    for (size, tried) in [(1, 1), (6, 171), (12, 3_066), (16, 160_712)] {
        let mut stepper = start(Algorithm::Rows, size);
        next_solution(&mut stepper);
        assert_eq!(stepper.tally().placed + stepper.tally().rejected, tried);
    }
}

#[test]
fn constrained_hardly_backtracks_up_to_100() {
    for size in 4..=100 {
        let mut stepper = start(Algorithm::Constrained, size);
        assert!(next_solution(&mut stepper).unwrap().is_solution());
        assert!(stepper.steps() < 100_000, "{} steps at {size}", stepper.steps());
    }
}

#[test]
fn every_algorithm_ends_without_a_solution_on_2_and_3() {
    for (algorithm, size) in
        Algorithm::ALL.into_iter().flat_map(|algorithm| [(algorithm, 2), (algorithm, 3)])
    {
        let mut stepper = start(algorithm, size);
        assert_eq!(next_solution(&mut stepper), None);
        assert!(stepper.is_finished());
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
fn a_resumed_search_goes_on_in_order() {
    let (position, all) = (Position::empty(7), oracle::solutions(&Position::empty(7)));
    let mut stepper = Stepper::resumed(&Arc::new(position), &all[10]);
    assert_eq!(stepper.step_back(), None);
    assert_eq!(next_solution(&mut stepper).as_ref(), Some(&all[11]));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn stepping_back_retraces_every_state(
        algorithm in prop::sample::select(&Algorithm::ALL[..]),
        position in small_positions(),
        (seed, skipped, steps) in (any::<u64>(), prop_oneof![Just(0), 0..3_000], 0..120),
    ) {
        let position = if algorithm.profile().completes { position } else { Position::empty(position.size()) };
        let mut stepper = Stepper::new(algorithm, &position, seed).unwrap();
        for _ in 0..skipped {
            stepper.step();
        }
        let mut trail = Vec::new();
        for _ in 0..steps {
            let (before, was_finished) = (appearance(&stepper), stepper.is_finished());
            let event = stepper.step();
            prop_assert_eq!(event.is_none(), was_finished);
            trail.extend(event.map(|event| (before, event)));
        }
        for (before, event) in trail.into_iter().rev() {
            prop_assert_eq!(stepper.step_back(), Some(event));
            prop_assert_eq!(appearance(&stepper), before);
        }
    }

    #[test]
    fn searches_find_what_the_oracle_does(position in small_positions()) {
        let expected = oracle::solutions(&position);
        for algorithm in Algorithm::ALL.into_iter().filter(|algorithm| algorithm.profile().completes) {
            let mut stepper = Stepper::new(algorithm, &position, 0).unwrap();
            let mut found: Vec<_> = std::iter::from_fn(|| next_solution(&mut stepper)).collect();
            if algorithm != Algorithm::Rows {
                found.sort();
            }
            if algorithm.profile().exhaustive {
                prop_assert_eq!(&found, &expected);
            } else {
                prop_assert_eq!(found.len(), expected.len().min(1));
                prop_assert!(found.iter().all(|solution| expected.contains(solution)));
            }
        }
    }

    #[test]
    fn a_rejection_names_a_queen_on_the_board_and_their_line(size in 1..9usize, by_rows: bool) {
        let mut stepper = start(if by_rows { Algorithm::Rows } else { Algorithm::Columns }, size);
        while let Some(event) = stepper.step().filter(|_| stepper.steps() < 300) {
            if let Event::Reject { square, attacker, line } = event {
                prop_assert!(stepper.queens().any(|queen| queen == attacker));
                prop_assert_eq!(crate::board::Line::between(attacker, square), Some(line));
            }
        }
    }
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
