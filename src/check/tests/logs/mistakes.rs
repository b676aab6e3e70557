//! A right search passes, and a wrong one has its first wrong move named.

use std::io::{Cursor, Read};

use super::solver::{Quirk, Solver, Step, Style};
use super::styles::{STYLES, TRYING_STYLES};
use super::{TO_FIRST, outcome, review, told};
use crate::board::{Line, Square};
use crate::check::tests::read;
use crate::check::{Aim, Document, Hints, Review};
use crate::oracle::TOTALS;
use crate::search::Monitor;
use crate::stepper::Fault;

fn start(text: &str) -> String {
    text.lines().take(14).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_correct_search_is_correct_however_it_prints_and_prunes() {
    let plain = [Quirk::None, Quirk::ChecksForward, Quirk::FromTheRight]
        .into_iter()
        .flat_map(|quirk| STYLES.map(|style| (quirk, style)));
    for (quirk, style) in plain.chain(TRYING_STYLES.map(|style| (Quirk::None, style))) {
        for (size, aim, by_columns) in [
            (4, Aim::All, false),
            (6, Aim::All, true),
            (6, Aim::Any, false),
            (7, Aim::All, false),
            (8, Aim::Any, true),
        ] {
            let text = Solver::run(size, aim, by_columns, quirk, style).text;
            let summary = review(&text, aim).map(|review| {
                (
                    review.script.mistake.map(|mistake| mistake.reason),
                    review.unreached,
                    review.answers.len(),
                )
            });
            let solutions = if aim == Aim::All { TOTALS[size - 1] as usize } else { 1 };
            assert_eq!(
                summary.map_err(|error| error.to_string()),
                Ok((None, None, solutions)),
                "{quirk:?} {size} {by_columns}\n{}",
                start(&text)
            );
        }
    }
}

#[test]
fn the_first_attacked_queen_is_named_in_every_style() {
    for style in STYLES {
        for quirk in [
            Quirk::Forgets(Line::Diagonal),
            Quirk::Forgets(Line::Antidiagonal),
            Quirk::ShortSighted,
        ] {
            for (size, by_columns) in [(5, false), (6, true)] {
                let Solver { text, first_attack, .. } =
                    Solver::run(size, Aim::All, by_columns, quirk, style);
                assert_eq!(
                    outcome(&text, Aim::All),
                    Ok(Some((Fault::Attacked, first_attack.unwrap()))),
                    "{quirk:?}\n{}",
                    start(&text)
                );
            }
        }
    }
}

#[test]
fn the_move_that_goes_past_a_solution_is_named() {
    for style in STYLES {
        let text = Solver::run(7, Aim::All, false, Quirk::SkipsFirst, style).text;
        let mistake = review(&text, Aim::All).unwrap().script.mistake.unwrap();
        // Solution 5, `2 4 1 7 5 3 6`, is the first that has column 1 below the top row.
        assert_eq!(
            (mistake.fault, mistake.square),
            (Fault::Skipped, Square::new(2, 0)),
            "{}",
            start(&text)
        );
        assert!(
            mistake.reason.contains("goes past row 3, column 1, which leads to 2 4 1 7 5 3 6"),
            "{}",
            mistake.reason
        );
    }
}

#[test]
fn one_line_changed_in_a_correct_log_is_the_first_wrong_one() {
    let right = Solver::run(6, Aim::All, false, Quirk::None, STYLES[0]).text;
    let with = |line: usize, text: &str| {
        let mut lines: Vec<_> = right.lines().collect();
        lines[line - 1] = text;
        lines.join("\n")
    };
    assert_eq!(right.lines().nth(5), Some("remove 4 3"));
    assert_eq!(outcome(&with(6, "remove 4 2"), Aim::All), Ok(Some((Fault::Absent, 6))));
    assert_eq!(outcome(&with(5, "place 4 2"), Aim::All), Ok(Some((Fault::Attacked, 5))));
    assert_eq!(right.lines().skip(8).take(2).collect::<Vec<_>>(), ["place 2 5", "place 3 1"]);
    assert_eq!(outcome(&with(8, ""), Aim::All), Ok(Some((Fault::Attacked, 9))));
    assert!(
        outcome(&with(5, "place 4"), Aim::All)
            .unwrap_err()
            .starts_with("line 5: `place 4` looks like a move")
    );
}

#[test]
fn a_search_owes_only_what_it_is_asked_for() {
    let first = Solver::run(6, Aim::Any, false, Quirk::None, STYLES[0]).text;
    let unwinding: String = [5, 4, 3, 2, 1, 0]
        .map(|row| format!("remove {row} {}\n", [1, 3, 5, 0, 2, 4][row]))
        .concat();
    assert_eq!(outcome(&(first.clone() + &unwinding), Aim::Any), Ok(None));
    let stopped = review(&first, Aim::All).unwrap();
    assert_eq!(
        (stopped.script.mistake.is_none(), stopped.unreached.unwrap().to_string()),
        (true, "3 6 2 5 1 4".to_owned())
    );
    // A lucky start has passed no square that it ever meant to try.
    assert_eq!(
        outcome("place 0 0\nremove 0 0\nplace 0 2\nplace 1 0\nplace 2 3\nplace 3 1", Aim::Any),
        Ok(None)
    );
}

#[test]
fn a_try_is_a_placement_in_a_log_that_tries_only_squares_it_thinks_safe() {
    let text = told(
        "+00 +12 +21 -21 +24 +31 +43",
        "try row R, column C",
        "backtrack from row R, column C",
    );
    assert_eq!(outcome(&text, Aim::Any), Ok(Some((Fault::Attacked, 3))));
}

#[test]
fn a_queen_that_a_refusal_names_as_the_attacker_stays() {
    let styles: [Style; 2] = [
        |step, at, queens, _| match step {
            Step::Place => format!("Placed at ({}, {})", at.row, at.column),
            Step::Remove => format!("Removed ({}, {})", at.row, at.column),
            Step::Refuse => attacker(at, queens),
            _ => String::new(),
        },
        |step, at, queens, _| match step {
            Step::Try => format!("Trying ({}, {})", at.row, at.column),
            Step::Refuse => attacker(at, queens),
            _ => String::new(),
        },
    ];
    fn attacker(at: Square, queens: &[Square]) -> String {
        let queen = queens.iter().find(|&&queen| Line::between(queen, at).is_some()).unwrap();
        format!("Conflict with queen at ({}, {})", queen.row, queen.column)
    }
    for (style, by_columns) in styles.into_iter().flat_map(|style| [(style, false), (style, true)])
    {
        let text = Solver::run(6, Aim::Any, by_columns, Quirk::None, style).text;
        assert!(review(&text, Aim::Any).unwrap().is_right(), "{text}");
    }
}

#[test]
fn a_number_that_counts_something_is_no_coordinate() {
    for (placing, withdrawing) in [
        ("Placing queen R of 4 in column C", "Removing queen R of 4 from column C"),
        ("Placing queen at (R, C)", "Tried all 4 columns in row R, backtracking"),
        ("place row=R col=C cols=set()", "remove row=R col=C cols=set()"),
        ("place rows=R cols=C", "remove rows=R cols=C"),
        ("(R, C) is clear, placing queen", "Removing (R, C)"),
    ] {
        let review = review(&told(TO_FIRST, placing, withdrawing), Aim::Any).unwrap();
        assert!(review.is_right() && review.solutions == 1, "{withdrawing}");
    }
}

#[test]
fn a_safe_square_that_is_tried_and_rejected_is_not_called_untried() {
    let log = "N = 4\nput 0 1\ntry 1 2\ntry 1 3\nundo 0 1\n";
    let mistake = review(log, Aim::Any).unwrap().script.mistake.unwrap();
    assert_eq!((mistake.fault, mistake.line), (Fault::Skipped, 4));
    assert!(mistake.reason.starts_with("tries and rejects row 2, column 4"), "{}", mistake.reason);
}

#[test]
fn a_certain_fault_is_reported_when_the_search_for_an_earlier_one_gives_up() {
    let text = "N = 40\nplace 0 0\nplace 1 2\nremove 1 2\nplace 1 0";
    let Ok(Document::Log(log)) = read(text, Hints::default()) else { panic!("no log") };
    let review = Review::of(*log, Aim::Any, &Monitor::with_budget(0)).unwrap();
    assert_eq!((review.script.mistake.unwrap().line, review.is_first_mistake), (5, false));
}

#[test]
fn the_reading_stops_at_a_certain_fault() {
    let start = "N = 8\nplace 0 0\n".to_owned() + &"place 1 1\nremove 1 1\n".repeat(5_000);
    let endless = Cursor::new(start).chain(std::io::repeat(b'\n'));
    let Ok(Document::Log(log)) = crate::check::read(endless, Hints::default()) else {
        panic!("no log")
    };
    let review = Review::of(*log, Aim::Any, &Monitor::default()).unwrap();
    assert_eq!((review.script.mistake.unwrap().line, review.is_cut_short), (3, true));
}

#[test]
fn a_solution_that_is_reached_often_counts_once() {
    let log = told(&format!("{TO_FIRST} -32 +32 -32 +32"), "place R C", "remove R C");
    assert_eq!(review(&log, Aim::Any).unwrap().solutions, 1);
    assert!(
        outcome(&"place 0 0\nremove 0 0\n".repeat(5), Aim::Any).unwrap_err().contains("--size")
    );
}
