//! Sets of answers with one known fault, and the observation that each has to get.

use crate::board::{Line, Placement, Position, Square};
use crate::check::{Answers, Found, Origin, Symptoms, Verdict};
use crate::notation::Coordinates;
use crate::oracle;
use crate::search::Monitor;

/// The observations on some boards that should be every solution.
fn observations(boards: impl IntoIterator<Item = Position>) -> Vec<String> {
    let (mut symptoms, mut answers) = (Symptoms::default(), Answers::default());
    for (board, number) in boards.into_iter().zip(1..) {
        let found = Found::reached(board, 1);
        let verdict = Verdict::of(&found, &Monitor::default()).unwrap();
        symptoms.see_board(&found.position, verdict);
        symptoms.see_clashes(&found.position.clashes().collect::<Vec<_>>());
        answers.add(&found, verdict, Origin { board: number, line: number });
    }
    let diagnoses = symptoms.diagnose(&answers.mark(None).unwrap(), Coordinates::Ours);
    diagnoses.into_iter().map(|diagnosis| diagnosis.observation).collect()
}

/// Every 5x5 board with a queen in each row on which no two queens fail a test.
fn passing(clashes: fn(Square, Square) -> bool) -> impl Iterator<Item = Position> {
    let queens =
        |code: usize| (0..5).map(move |row| Square::new(row, code / 5usize.pow(row as u32) % 5));
    let passes =
        move |&code: &usize| queens(code).all(|a| queens(code).all(|b| a >= b || !clashes(a, b)));
    (0..3_125).filter(passes).map(move |code| Position::empty(5).with_queens(queens(code)).unwrap())
}

fn solutions(size: usize, keeps: impl Fn(usize, &Placement) -> bool) -> Vec<Position> {
    let all = oracle::solutions(&Position::empty(size));
    all.iter()
        .enumerate()
        .filter(|&(index, solution)| keeps(index, solution))
        .map(|(_, solution)| solution.into())
        .collect()
}

#[test]
fn each_forgotten_test_is_named() {
    let forgetting = [
        (
            "on an anti-diagonal",
            passing(|a, b| Line::between(a, b).is_some_and(|line| line != Line::Antidiagonal)),
        ),
        (
            "on a main diagonal",
            passing(|a, b| Line::between(a, b).is_some_and(|line| line != Line::Diagonal)),
        ),
        (
            "in a column",
            passing(|a, b| Line::between(a, b).is_some_and(|line| line != Line::Column)),
        ),
        ("on a diagonal, of either kind", passing(|a, b| a.column == b.column)),
        (
            "between rows that are not adjacent",
            passing(|a, b| a.row + 1 == b.row && Line::between(a, b).is_some()),
        ),
    ];
    for (place, boards) in forgetting {
        let observed = observations(boards);
        assert!(
            matches!(&observed[..], [only] if only.starts_with(&format!("Every clash is {place}"))),
            "{observed:?}"
        );
    }
    assert_eq!(observations(passing(|_, _| false)), [""; 0]);
}

#[test]
fn what_the_missing_solutions_share_is_named() {
    let first = solutions(8, |index, _| index == 0).remove(0);
    for (boards, observation) in [
        (
            solutions(8, |_, solution| solution.columns[0] < 4),
            "Only the solutions whose top queen is in the left half are there",
        ),
        (
            solutions(7, |_, solution| solution.columns[0] < 4),
            "Only the solutions whose top queen is in the left half are there",
        ),
        (
            solutions(8, |_, solution| solution.columns[2] != 5),
            "Every missing solution uses row 3, column 6",
        ),
        (
            solutions(8, |_, solution| solution.columns[0] == 0),
            "Every missing solution uses column 1 below the top row",
        ),
        (
            solutions(8, |_, solution| *solution == solution.first_of_family()),
            "Only one solution of each family is there",
        ),
        (
            solutions(8, |index, _| index < 70),
            "Every missing solution comes after the last one that is there",
        ),
        (vec![first.clone()], "Only one solution is there"),
        (vec![first; 92], "Every board is the same"),
        (vec![Position::empty(8); 92], "Every board is empty"),
    ] {
        assert_eq!(observations(boards), [observation]);
    }
    assert_eq!(observations(solutions(8, |index, _| index % 7 != 3)), [""; 0]);
}

#[test]
fn a_row_that_is_never_tested_is_named_before_any_kind_of_line() {
    let boards = passing(|a, b| a.row > 0 && Line::between(a, b).is_some());
    assert_eq!(observations(boards), ["Every clash has a queen in row 1"]);
}
