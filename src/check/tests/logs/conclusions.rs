//! What a log says at its end about how many solutions there are.

use super::{TO_FIRST, TO_THE_END, review, told};
use crate::check::{Aim, Claim};

/// The line of a false conclusion, and the number of solutions that it gives.
fn falsehood(text: &str, aim: Aim) -> Option<(usize, u32)> {
    match review(text, aim).unwrap().claim? {
        Claim::False { count, .. } | Claim::Belied { count, .. } => {
            Some((count.line, count.solutions))
        }
        claim => panic!("{claim:?}"),
    }
}

#[test]
fn a_log_may_not_deny_the_solution_that_it_has_come_to() {
    let log = told(TO_FIRST, "place R C", "remove R C");
    let after = |ending| falsehood(&format!("{log}{ending}"), Aim::Any);
    for denial in [
        "No solution",
        "Found 0 solutions",
        "Solution: None",
        "Solution not found",
        "Solution doesn't exist",
        "Could not find a solution",
        "Failed to find a solution for N = 4.",
        "No valid arrangement found",
        "Unable to place all queens",
        "Not possible",
        "Solved: False",
        "Solutions: []",
        "Solution: {}",
        "[]",
    ] {
        assert_eq!(after(denial), Some((13, 0)), "{denial}");
    }
    for remark in [
        "No more solutions",
        "No conflicts in the solution",
        "Errors: none",
        "None",
        "Attacked: []",
        "All queens placed",
    ] {
        assert_eq!(after(remark), None, "{remark}");
    }
}

#[test]
fn a_dead_end_is_no_conclusion() {
    let moves = format!("{TO_FIRST} {TO_THE_END}");
    for withdrawing in [
        "remove R C\nNo solution here",
        "remove R C\nNo solution in row R",
        "No solution with queen at (R, C), backtracking",
        "remove R C\nLIST",
    ] {
        let log = told(&moves, "place R C", withdrawing);
        assert_eq!(falsehood(&log, Aim::Any), None, "{withdrawing}");
        let last_line = log.lines().count() + 1;
        let denied = falsehood(&format!("{log}No solution found"), Aim::Any);
        assert_eq!(denied, Some((last_line, 0)), "{withdrawing}");
    }
}

#[test]
fn a_total_has_to_agree_with_the_search() {
    let log = told(&format!("{TO_FIRST} {TO_THE_END}"), "place R C", "remove R C");
    let after = |ending, aim| falsehood(&format!("{log}{ending}"), aim);
    assert_eq!(after("Total solutions: 1", Aim::Any), Some((33, 1)));
    assert_eq!(after("Found 3 solutions", Aim::All), Some((33, 3)));
    assert_eq!(after("Found 4 solutions", Aim::Any), Some((33, 4)));
    // A program may search half of the board, and double what it finds.
    let half = told(TO_FIRST, "place R C", "remove R C");
    assert_eq!(falsehood(&format!("{half}Found 2 solutions"), Aim::Any), None);
    for remark in ["Total solutions: 2", "Unique solutions: 1", "Total: 16", "Solution 1"] {
        assert_eq!(after(remark, Aim::All), None, "{remark}");
    }
}
