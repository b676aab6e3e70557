//! The numbers of a message that are no part of its square.

use super::{TO_FIRST, all_hold, told};

/// The search of [`TO_FIRST`], after a queen on an attacked square.
fn attacked() -> String {
    format!("+00 +11 -11 -00 {TO_FIRST}")
}

/// Moves in algebraic. `SQ` stands for the square, and `K` for the number of its queen.
fn in_algebraic(moves: &str, placing: &str, withdrawing: &str) -> String {
    let line = |made: &str| {
        let &[sign, row, column] = made.as_bytes() else { panic!("{made} is no move") };
        let rank = row - b'0' + 1;
        let square = format!("{}{rank}", char::from(column - b'0' + b'a'));
        let wording = if sign == b'+' { placing } else { withdrawing };
        wording.replace("SQ", &square).replace('K', &rank.to_string()) + "\n"
    };
    moves.split(' ').map(line).collect()
}

/// `numbering` goes before each line, with the line's number for `N`.
fn numbered(numbering: &str, log: &str) -> String {
    let line = |(nth, line): (usize, &str)| numbering.replace('N', &nth.to_string()) + line + "\n";
    (1..).zip(log.lines()).map(line).collect()
}

/// Asserts that a way of telling a search passes the right one, and fails a wrong one.
#[track_caller]
fn assert_followed(tell: impl Fn(&str) -> String) {
    let (right, wrong) = (tell(TO_FIRST), tell(&attacked()));
    assert!(all_hold(&right), "{right}");
    assert!(!all_hold(&wrong), "{wrong}");
}

const NUMBERINGS: [&str; 3] = ["[N] ", "N. ", "Step N: "];

#[test]
fn the_number_of_a_move_is_no_part_of_its_square() {
    for numbering in NUMBERINGS {
        for withdrawing in ["remove R C", "backtrack from row R", "backtrack R"] {
            assert_followed(|moves| {
                numbered(numbering, &told(moves, "place R C", withdrawing))
                    + "Solution: [1, 3, 0, 2]"
            });
        }
    }
}

#[test]
fn a_move_without_words_may_be_numbered_in_brackets() {
    assert_followed(|moves| numbered("[N] ", &told(moves, "+ R C", "- R C")));
}

#[test]
fn moves_and_queens_may_be_numbered_beside_an_algebraic_square() {
    let wordings = [
        ("place SQ", "remove SQ"),
        ("SQ placed", "SQ removed"),
        ("Place QK at SQ", "Remove QK from SQ"),
        ("Place queen K at SQ", "Remove queen K from SQ"),
    ];
    for numbering in NUMBERINGS.into_iter().chain([""]) {
        for (placing, withdrawing) in wordings {
            assert_followed(|moves| {
                numbered(numbering, &in_algebraic(moves, placing, withdrawing))
            });
        }
    }
}

#[test]
fn a_letter_before_a_number_is_not_always_a_file() {
    for (placing, withdrawing) in [
        ("rR place cC", "rR remove cC"),
        ("row R: place at cC", "row R: remove from cC"),
        ("place iR jC", "remove iR jC"),
        ("dR place R C", "dR remove R C"),
    ] {
        for title in ["", "Homework A1\n"] {
            assert_followed(|moves| title.to_owned() + &told(moves, placing, withdrawing));
        }
    }
}

#[test]
fn the_depth_of_a_move_is_its_row_only_if_nothing_else_is() {
    for (placing, withdrawing) in [
        ("[depth R] place R C", "[depth R] backtrack from row R"),
        ("place R C (depth R)", "remove R C (depth R)"),
        ("R/C placed at level R", "R/C removed at level R"),
        ("depth R: board[R][C] = 1", "depth R: board[R][C] = 0"),
        ("depth R: place in column C", "depth R: remove from column C"),
    ] {
        assert_followed(|moves| told(moves, placing, withdrawing));
    }
    assert_followed(|moves| in_algebraic(moves, "place SQ (depth K)", "remove SQ (depth K)"));
}

#[test]
fn a_depth_stays_the_row_beside_other_counts() {
    let wordings = [
        ("level R, place in column C", "level R, remove from column C"),
        ("depth R place C", "depth R remove C"),
        ("Level R: placed at column C (nodes: 9)", "Level R: removed from column C (nodes: 9)"),
    ];
    for numbering in ["", "[N] ", "N. ", "Step N: ", "Move N: ", "Iteration N: "] {
        for (placing, withdrawing) in wordings {
            assert_followed(|moves| numbered(numbering, &told(moves, placing, withdrawing)));
        }
    }
}

#[test]
fn withdrawals_off_the_board_are_not_taken_for_numbered_ones() {
    for withdrawing in ["remove R C", "remove row R col C"] {
        let log = told("+00 +12 -14 -05 +01 +13 +20 +32", "place R C", withdrawing);
        assert!(!all_hold(&log), "{withdrawing}");
    }
}
