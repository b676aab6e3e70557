//! The searches that walk a tree.

use std::sync::Arc;

use proptest::prelude::*;

use super::{next_solution, start};
use crate::board::{Line, Position, Square};
use crate::oracle::{self, seeded, small_positions};
use crate::stepper::{Algorithm, Detail, Event, Stepper, Tally};

#[test]
fn a_dead_end_is_a_line_without_a_free_square() {
    for algorithm in [Algorithm::Rows, Algorithm::Forward, Algorithm::Mrv, Algorithm::Constrained] {
        let (mut stepper, mut dead_ends) = (start(algorithm, 6), 0);
        while stepper.step().is_some() {
            if stepper.solver().is_dead_end() {
                let (line, free) = (stepper.solver().forks(1)[0].line, free_squares(&stepper));
                assert!(line.squares(6).all(|square| !free.contains(&square)), "{algorithm}");
                dead_ends += 1;
            }
        }
        assert!(dead_ends > 0, "{algorithm}");
    }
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
fn a_resumed_search_goes_on_in_order() {
    let (position, all) = (Position::empty(7), oracle::solutions(&Position::empty(7)));
    let mut stepper = Stepper::resumed(&Arc::new(position), &all[10]);
    assert_eq!(stepper.step_back(), None);
    assert_eq!(next_solution(&mut stepper).as_ref(), Some(&all[11]));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_rejection_names_a_queen_on_the_board_and_their_line(size in 1..9usize, by_rows: bool) {
        let mut stepper = start(if by_rows { Algorithm::Rows } else { Algorithm::Columns }, size);
        while let Some(event) = stepper.step().filter(|_| stepper.steps() < 300) {
            if let Event::Reject { square, attacker, line } = event {
                prop_assert!(stepper.queens().any(|queen| queen == attacker));
                prop_assert_eq!(Line::between(attacker, square), Some(line));
            }
        }
    }
}

#[test]
fn looking_ahead_places_the_known_numbers_of_queens() {
    // Until the first solution and in the whole search, by plain implementations of each.
    for (size, forward, mrv) in [
        (4, [8, 16], [8, 16]),
        (6, [27, 130], [27, 118]),
        (8, [88, 1_724], [75, 1_360]),
        (10, [83, 27_832], [35, 19_744]),
    ] {
        for (algorithm, known) in [(Algorithm::Forward, forward), (Algorithm::Mrv, mrv)] {
            let mut stepper = start(algorithm, size);
            next_solution(&mut stepper);
            let until_first = stepper.tally().placed;
            while stepper.step().is_some() {}
            assert_eq!([until_first, stepper.tally().placed], known, "{algorithm} {size}");
        }
    }
}

/// The squares that are neither attacked nor blocked, found by looking at each.
fn free_squares(stepper: &Stepper) -> Vec<Square> {
    let position = stepper.position();
    let is_safe = |square| stepper.queens().all(|queen| Line::between(queen, square).is_none());
    let is_free = |&square: &Square| is_safe(square) && !position.is_blocked(square);
    Square::all(position.size()).filter(is_free).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn forward_checking_strikes_out_just_the_squares_that_a_queen_takes(
        position in small_positions(),
        by_mrv: bool,
    ) {
        let algorithm = if by_mrv { Algorithm::Mrv } else { Algorithm::Forward };
        let mut stepper = Stepper::new(algorithm, &position, 0).unwrap();
        for _ in 0..100 {
            let mut lost = free_squares(&stepper);
            let Some(event) = stepper.step() else { break };
            let Detail::Remaining { by_row, struck } = stepper.solver().detail() else { break };
            let left = free_squares(&stepper);
            let in_row = |row| left.iter().filter(|square| square.row == row).count();
            prop_assert_eq!(by_row, (0..position.size()).map(in_row).collect::<Vec<_>>());
            let is_in_another_row =
                |square: &Square| event.square().is_some_and(|queen| queen.row != square.row);
            lost.retain(|square| !left.contains(square) && is_in_another_row(square));
            prop_assert_eq!(struck, lost);
        }
    }
}
