//! What holds for every algorithm.

use proptest::prelude::*;

use super::{next_solution, start};
use crate::board::{Position, Square};
use crate::oracle::{self, seeded, small_positions};
use crate::stepper::{Algorithm, Approach, Stepper};

/// Everything that can be seen of a stepper.
fn appearance(stepper: &Stepper) -> String {
    let queens: Vec<_> = stepper.queens().collect();
    let words = (
        stepper.solver().narration(),
        stepper.solver().code_line(),
        stepper.figures(),
        stepper.is_finished(),
    );
    format!(
        "{:?}",
        (
            queens,
            words,
            stepper.last_event(),
            stepper.tally(),
            stepper.solver().detail(),
            (stepper.solver().forks(usize::MAX), stepper.solver().is_dead_end())
        )
    )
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

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn stepping_back_retraces_every_state(
        algorithm in prop::sample::select(&Algorithm::ALL[..]),
        position in small_positions(),
        (seed, skipped, steps) in (any::<u64>(), prop_oneof![Just(0), 0..3_000], 0..120),
    ) {
        let is_accepted = algorithm.info().accepts(&position).is_ok();
        let position = if is_accepted { position } else { Position::empty(position.size()) };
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
        let is_search = |algorithm: &Algorithm| algorithm.info().approach != Approach::Pattern;
        for algorithm in Algorithm::ALL.into_iter().filter(is_search) {
            let mut stepper = Stepper::new(algorithm, &position, 0).unwrap();
            let mut found: Vec<_> = std::iter::from_fn(|| next_solution(&mut stepper)).collect();
            if ![Algorithm::Rows, Algorithm::Forward].contains(&algorithm) {
                found.sort();
            }
            if algorithm.info().approach == Approach::Backtracking {
                prop_assert_eq!(&found, &expected);
            } else {
                prop_assert_eq!(found.len(), expected.len().min(1));
                prop_assert!(found.iter().all(|solution| expected.contains(solution)));
            }
        }
    }
}

#[test]
fn only_a_pattern_refuses_a_position() {
    let position = Position::empty(7).with_queens([Square::new(0, 0)]).unwrap();
    let refuses = |&algorithm: &Algorithm| Stepper::new(algorithm, &position, 0).is_err();
    let refusing: Vec<_> = Algorithm::ALL.into_iter().filter(refuses).collect();
    assert_eq!(refusing, [Algorithm::Line, Algorithm::Formula]);
}
