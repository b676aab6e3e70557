//! Which texts are taken for a log, of what size, and which are refused.

use super::solver::{Quirk, Solver};
use super::styles::STYLES;
use super::{TO_FIRST, TO_THE_END, outcome, review, told};
use crate::check::Aim;
use crate::check::tests::read;
use crate::check::{Document, Hints};
use crate::stepper::Fault;

#[test]
fn a_short_log_is_known_by_any_sign_of_backtracking() {
    for (placing, withdrawing) in [
        ("placing queen at (R, C)", "backtracking..."),
        ("placing queen at (R, C)", "backtracking from row R"),
        ("placing queen at (R, C)", "queen R removed"),
        ("placing queen at (R, C) -> LIST", "removing queen from (R, C) -> LIST"),
        ("row R: queen in column C", "row R: backtrack"),
        ("placing queen at (R, C)", "backtracking from row 3 to row R"),
        ("push R,C", "pop"),
        ("assign QR = C", "unassign QR"),
        ("board[R][C] = 1", "board[R][C] = 0"),
        ("board[R] = C", "board[R] = -1"),
    ] {
        let review = review(&told(TO_FIRST, placing, withdrawing), Aim::Any).unwrap();
        let found = (review.script.mistake.is_none(), review.placements(), review.answers.len());
        assert_eq!(found, (true, 8, 1), "{placing}");
    }
}

#[test]
fn a_log_without_verbs_is_known_by_its_turns() {
    let log = told(&format!("{TO_FIRST} {TO_THE_END}"), "row R: C", "").replace("\n\n", "\n");
    assert_eq!(review(&log, Aim::All).unwrap().answers.len(), 2);
    let to_first = told(TO_FIRST, "row R: C", "").replace("\n\n", "\n");
    assert_eq!(outcome(&to_first, Aim::Any), Ok(None));
}

#[test]
fn a_search_that_never_backtracks_is_a_log_too() {
    assert_eq!(outcome(&told("+01 +13 +20 +32", "place R C", ""), Aim::Any), Ok(None));
    let diagonal = told("+00 +11 +22 +33", "place R C", "") + "Solution: [1, 3, 0, 2]";
    assert_eq!(outcome(&diagonal, Aim::Any), Ok(Some((Fault::Attacked, 2))));
}

#[test]
fn a_count_above_each_step_is_no_queen() {
    let steps = ["0", "0 2", "0 3", "0 3 1", "1", "1 3", "1 3 0", "1 3 0 2"];
    let bracketed = |step: &str| format!("[{}]", step.replace(' ', ", "));
    let pairs = |step: &str| {
        let columns = step.split(' ').map(|column| column.parse::<u32>().unwrap());
        format!("{:?}", columns.enumerate().collect::<Vec<_>>())
    };
    for style in [bracketed, pairs] {
        let with_depth =
            |step: &str| format!("depth {}\n{}\n", step.split(' ').count(), style(step));
        let log = steps.map(with_depth).concat();
        let review = review(&log, Aim::Any).unwrap();
        assert_eq!((review.is_right(), review.placements()), (true, 8), "{log}");
    }
}

#[test]
fn a_grid_of_zeros_and_ones_does_not_make_the_steps_count_from_zero() {
    let steps = "[1]\n[1, 3]\n[1, 4]\n[1, 4, 2]\n[2]\n[2, 4]\n[2, 4, 1]\n[2, 4, 1, 3]\n";
    let log = format!("{steps}Solution:\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0");
    let review = review(&log, Aim::Any).unwrap();
    assert_eq!((review.is_right(), review.script.size, review.answers.len()), (true, 4, 1));
}

#[test]
fn a_prompt_gives_the_size() {
    let log = told(&format!("{TO_FIRST} {TO_THE_END}"), "place R C", "remove R C");
    let outcome = outcome(&format!("Enter the number of queens: 5\n{log}"), Aim::All);
    assert!(matches!(outcome, Ok(Some((Fault::Skipped, _)))), "{outcome:?}");
}

#[test]
fn a_series_of_unfinished_boards_is_a_log_only_if_it_goes_as_a_search_does() {
    let is_log = |text: &str| matches!(read(text, Hints::default()), Ok(Document::Log(_)));
    assert!(is_log("N = 5\n1 . . . .\n1 3 . . .\n1 3 5 . ."));
    assert!(!is_log("N = 5\n1 3 . . .\n1 3 5 . .\n1 3 5 2 .\n2 . . . ."));
    let five = told("+00 +12 +24 +31 +43", "LIST", "");
    assert_eq!(outcome(&format!("{five}Found [0, 2, 4, 1, 3]"), Aim::Any), Ok(None));
}

#[test]
fn a_log_that_cannot_be_followed_names_a_line_and_a_form_that_can() {
    for (text, line) in [
        (
            "[0,-1,-1,-1]\n[0,2,-1,-1]\n[0,3,-1,-1]\n[0,3,1,-1]\n[1,3,1,-1]\n[1,3,0,-1]\n[1,3,0,2]",
            5,
        ),
        ("[0, 2]\n[0, 2, 4]\n[0, 2, 4, 1]\n[0, 2, 4, 1, 3]\n[1]", 1),
        ("[0,0,0,0]\n[0,2,0,0]\n[0,3,0,0]\n[0,3,1,0]\n[1,0,0,0]\n[1,3,0,0]\n[1,3,0,2]", 1),
    ] {
        let error = outcome(text, Aim::Any).unwrap_err();
        assert!(
            error.starts_with(&format!("line {line}: ")) && error.contains("`place 0 2`"),
            "{error}"
        );
    }
    let three = Solver::run(3, Aim::All, false, Quirk::None, STYLES[0]).text;
    assert!(outcome(&three, Aim::All).unwrap_err().contains("--size"));
    assert_eq!(outcome(&format!("N = 3\n{three}"), Aim::All), Ok(None));
}

#[test]
fn a_log_of_two_searches_is_refused() {
    let four = format!("N = 4\n{}", told(TO_FIRST, "place R C", "remove R C"));
    let five = format!("N = 5\n{}", told("+00 +12 +24 +31 +43", "place R C", ""));
    let error = outcome(&format!("{four}{five}"), Aim::Any).unwrap_err();
    assert!(error.starts_with("line 14: a search for N = 5 begins"), "{error}");
}
