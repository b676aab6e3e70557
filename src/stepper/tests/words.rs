//! The sentences, pseudocode and figures that explain the steps.

use std::sync::Arc;

use super::start;
use crate::board::{Position, Square};
use crate::stepper::{Algorithm, Settings, StartBoard, Stepper};

/// The first step of each kind of sentence, with its line of pseudocode, and the last figures.
fn explanations(mut stepper: Stepper) -> String {
    const MOST_STEPS: u64 = 3_000;
    let (mut kinds, mut text) = (Vec::new(), format!("{}\n", stepper.info().name));
    loop {
        let code =
            stepper.solver().code_line().map_or("", |line| stepper.info().pseudocode[line].trim());
        let kind = (stepper.solver().narration().replace(char::is_numeric, ""), code);
        if !kinds.contains(&kind) {
            kinds.push(kind);
            text +=
                &format!("{:>5}  {}  [{code}]\n", stepper.steps(), stepper.solver().narration());
        }
        if stepper.steps() == MOST_STEPS || stepper.step().is_none() {
            break;
        }
    }
    let figures = stepper.figures().into_iter().map(|figure| (figure.label, figure.value));
    text + &format!("       {} queens, {:?}\n", stepper.queens().count(), Vec::from_iter(figures))
}

#[test]
fn each_algorithm_explains_each_kind_of_step() {
    let small = Algorithm::ALL.map(|algorithm| start(algorithm, 6));
    let special = [
        (Algorithm::Line, 7),
        (Algorithm::Formula, 8),
        (Algorithm::Formula, 9),
        (Algorithm::Formula, 3),
        (Algorithm::Climb, 3),
    ];
    let diagonal =
        Position::empty(4).with_queens((0..4).map(|index| Square::new(index, index))).unwrap();
    let empty = Arc::new(Position::empty(4));
    let settings = Settings {
        start: StartBoard::new(&diagonal, &empty).ok(),
        sideways: Some(0),
        restarts: Some(1),
        ..Settings::default()
    };
    let from_a_board = [
        Stepper::new(Algorithm::Rows, &diagonal, 0).unwrap(),
        Stepper::start(Algorithm::Climb, &empty, &settings).unwrap(),
    ];
    let steppers = small
        .into_iter()
        .chain(special.map(|(algorithm, size)| start(algorithm, size)))
        .chain(from_a_board);
    insta::assert_snapshot!(steppers.map(explanations).collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_row_that_is_blocked_from_the_start_blames_no_queen() {
    let position = Position::empty(4).with_blocked((0..4).map(|column| Square::new(2, column)));
    let mut stepper = Stepper::new(Algorithm::Forward, &position.unwrap(), 0).unwrap();
    stepper.step();
    assert_eq!(stepper.solver().narration(), "No square of row 3 is free at all.");
}
