//! The boards that a log prints as its answers.

use super::{TO_FIRST, TO_THE_END, all_hold, grid, outcome, review, told};
use crate::check::Aim;
use crate::stepper::Fault;

/// The whole search of N = 4, with something printed at its first solution.
fn with_answer(answer: &str, placing: &str, withdrawing: &str) -> String {
    let whole = told(&format!("{TO_FIRST} {TO_THE_END}"), placing, withdrawing);
    let (before, after) = whole.split_at(told(TO_FIRST, placing, withdrawing).len());
    format!("{before}{answer}\n{after}")
}

#[test]
fn a_board_that_a_log_calls_a_solution_has_to_be_one() {
    let empty = grid("");
    for (placing, withdrawing) in [("place R C", "remove R C"), ("LIST", "LIST")] {
        let (first, rest) =
            (told(TO_FIRST, placing, withdrawing), told("+32 -32", "", withdrawing));
        let log = |answer: &str| match placing {
            "LIST" => format!("{first}{answer}\n"),
            _ => format!("{first}{answer}{rest}"),
        };
        for right in [
            "Solution: [1, 3, 0, 2]",
            "Solution: [2, 4, 1, 3]",
            "Solution 1:\n[2, 4, 1, 3]",
            "Found solution 1",
            "Partial solution: [1, 3, -1, -1]",
        ] {
            assert!(all_hold(&log(right)), "{placing}: {right}");
        }
        for wrong in [
            "Solution: []",
            "Solution: [1, 3, 0]",
            "Solution: [1, 3, 0, 1]",
            "Found [1, 3, 0, 1]",
            "Here is the complete configuration, solved: [1, 3, 0]",
            "All possible solutions are:\n[1, 3, 0]",
            "Solution found!\n[1, 3, 0, 1]",
            "--- Solution 1 ---\nQ...\n.Q..\n..Q.\n...Q",
            &format!("Solution 1:\n{empty}"),
            "Solution:\n1 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 1",
        ] {
            assert!(!all_hold(&log(wrong)), "{placing}: {wrong}");
        }
    }
    assert!(all_hold(&told(TO_FIRST, "solution = LIST", "solution = LIST")));
    assert!(all_hold(&format!("Solution for 4 queens:\n{}", told(TO_FIRST, "LIST", "LIST"))));
}

#[test]
fn an_untitled_board_that_is_printed_at_a_solution_is_an_answer() {
    for (placing, withdrawing) in [("place R C", "remove R C"), ("LIST", "LIST")] {
        let holds = |columns| all_hold(&with_answer(&grid(columns), placing, withdrawing));
        assert!(holds("1302"), "{placing}");
        assert!(!holds("130"), "{placing}");
        assert!(!holds(""), "{placing}");
    }
    let holds = |rows: &str| all_hold(&with_answer(rows, "LIST", "LIST"));
    assert!(holds("0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0"));
    assert!(!holds("0 1 0 0\n0 0 0 1\n1 0 0 0\n1 0 0 0"));
}

#[test]
fn a_grid_with_a_wrong_last_queen_is_no_try_in_a_log_of_lists() {
    let holds = |first, second| {
        let log = told(&format!("{TO_FIRST} {TO_THE_END}"), "LIST", "LIST")
            .replace("[1, 3, 0, 2]\n", &format!("[1, 3, 0, 2]\n{}", grid(first)))
            .replace("[2, 0, 3, 1]\n", &format!("[2, 0, 3, 1]\n{}", grid(second)));
        all_hold(&log)
    };
    assert!(holds("1302", "2031"));
    assert!(!holds("1301", "2032"));
}

#[test]
fn a_log_that_draws_every_move_may_draw_an_unfinished_board_at_a_solution() {
    let moves = format!("{TO_FIRST} {TO_THE_END}");
    for (placing, withdrawing) in
        [("PICT", "PICT"), ("place R C\nPICT", "PICT\nremove R C"), ("LIST\nPICT", "LIST\nPICT")]
    {
        assert!(all_hold(&told(&moves, placing, withdrawing)), "{placing}");
    }
}

#[test]
fn empty_boards_after_a_drawn_search_are_its_answers() {
    let log = told(&format!("{TO_FIRST} {TO_THE_END}"), "PICT", "PICT");
    let empty = grid("") + "\n";
    assert!(all_hold(&format!("{empty}{empty}{log}{empty}")));
    assert!(!all_hold(&format!("{log}{empty}{empty}")));
}

#[test]
fn pairs_with_a_row_left_open_are_no_answer() {
    let steps = "{0: 0}\n{0: 0, 1: 2}\n{0: 0, 1: 2, 2: 4}\n{0: 0, 1: 2, 2: 4, 3: 1}\n\
                 {0: 0, 1: 2, 2: 4, 3: 1, 4: 3}\n";
    assert!(all_hold(&format!("{steps}Solution: {{0: 0, 1: 2, 2: 4, 3: 1, 4: 3}}")));
    assert!(!all_hold(&format!("{steps}Solution: {{0: 0, 1: 2, 2: 4, 3: 1, 4: 3, 5: -1}}")));
    assert!(!all_hold(&format!("{steps}Solution: {{0: -1, 1: -1, 2: -1, 3: -1, 4: -1}}")));
}

#[test]
fn a_queen_that_stays_in_the_picture_is_no_mere_try() {
    let pictures = [
        "Q...\n....\n....\n....",
        "Q...\n..Q.\n....\n....",
        "Q...\n..QQ\n....\n....",
        "QQ..\n..QQ\n....\n....",
        "QQQ.\n..QQ\n....\n....",
    ];
    assert_eq!(outcome(&pictures.join("\n\n"), Aim::Any), Ok(Some((Fault::Attacked, 11))));
}

#[test]
fn a_closing_list_of_placed_queens_is_an_answer_and_no_more_moves() {
    let listing = |columns: [usize; 4]| -> String {
        let queens = (1..).zip(columns);
        queens
            .map(|(row, column)| format!("Queen placed at row {row}, column {column}\n"))
            .collect()
    };
    for (placing, withdrawing) in
        [("place R C", "remove R C"), ("board[R]: C", "board[R]: -1"), ("+ (R, C)", "- (R, C)")]
    {
        let search = told(TO_FIRST, placing, withdrawing);
        assert!(all_hold(&(search.clone() + &listing([2, 4, 1, 3]))), "{placing}");
        assert!(!all_hold(&(search + "Solution:\n" + &listing([2, 4, 3, 1]))), "{placing}");
    }
}

/// A line for each queen of `columns`, which has a digit for each row.
fn listing(wording: &str, columns: &str) -> String {
    let line = |(row, column): (usize, char)| {
        wording.replace('R', &row.to_string()).replace('C', &column.to_string()) + "\n"
    };
    columns.chars().enumerate().map(line).collect()
}

/// Whether a right search holds with an answer after its last move, and with it between its moves.
fn holds_at_end_and_in_midst(title: &str, queens: &str) -> [bool; 2] {
    let answer = format!("{title}{queens}");
    let at_end = told(TO_FIRST, "place R C", "remove R C") + &answer;
    let in_midst = with_answer(answer.trim_end(), "place R C", "remove R C");
    [at_end, in_midst].map(|log| all_hold(&log))
}

#[test]
fn an_answer_with_a_queen_on_each_line_is_judged_wherever_it_stands() {
    for wording in ["(R, C)", "Queen at row R, column C", "Queen placed at (R, C)", "row R: col C"]
    {
        for heading in ["", "Solution:\n", "Queens:\n", "Solution: "] {
            let holds = |columns| holds_at_end_and_in_midst(heading, &listing(wording, columns));
            assert_eq!(holds("1302"), [true; 2], "{heading}{wording}");
            assert_eq!(holds("1320"), [false; 2], "{heading}{wording}");
            assert_eq!(holds("0000"), [false; 2], "{heading}{wording}");
        }
    }
}

#[test]
fn a_listing_in_any_words_is_judged_below_the_title_of_an_answer() {
    for wording in
        ["queens[R] = C", "Level R: C", "Reina en fila R, columna C", "Level R: queen at column C"]
    {
        for title in ["Solution found:\n", "Solution 1:\n"] {
            let holds = |columns| holds_at_end_and_in_midst(title, &listing(wording, columns));
            assert_eq!(holds("1302"), [true; 2], "{title}{wording}");
            assert_eq!(holds("1301"), [false; 2], "{title}{wording}");
        }
    }
}

#[test]
fn an_untitled_answer_in_algebraic_is_judged() {
    let holds = |answer| all_hold(&with_answer(answer, "place R C", "remove R C"));
    assert!(holds("b1 d2 a3 c4") && holds("b4 d3 a2 c1"));
    assert!(!holds("b1 d2 a3 b4"));
}

#[test]
fn the_verdict_rests_on_the_answers_that_are_printed() {
    let log = told(&format!("{TO_FIRST} {TO_THE_END}"), "place R C", "remove R C");
    let answers = |ending: &str| review(&format!("{log}{ending}"), Aim::All).unwrap().answers.len();
    assert_eq!(answers(""), 2);
    assert_eq!(answers("Solution: [1, 3, 0, 2]"), 1);
    // A solution may be printed again in another way, but not twice in one list.
    assert_eq!(answers(&format!("Solution: [1, 3, 0, 2]\nAs a grid:\n{}", grid("1302"))), 1);
    assert_eq!(answers("Solutions:\n[1, 3, 0, 2]\n[1, 3, 0, 2]"), 2);
    for ending in ["[[], []]", "Solution: [-1, -1, -1, -1]", &[grid(""), grid("")].join("\n")] {
        assert!(!all_hold(&format!("{log}{ending}")), "{ending}");
    }
}

#[test]
fn boards_under_another_title_than_the_steps_are_answers_in_any_language() {
    let log =
        told(&format!("{TO_FIRST} {TO_THE_END}"), "Dame auf (R, C)\nPICT", "Dame weg (R, C)\nPICT");
    let holds = |columns| all_hold(&format!("{log}Ergebnis 1:\n{}", grid(columns)));
    assert!(holds("1302") && !holds("") && !holds("130"));
}

#[test]
fn a_move_that_only_seems_wrong_gets_a_note_if_the_answers_are_right() {
    let answer = "Solution: [1, 3, 0, 2]";
    let absent = "+00 +12 -13 -12 -00 +01 +13 +20 +32";
    let worded = told(absent, "put R C", "undo R C");
    let excused = review(&(worded.clone() + answer), Aim::Any).unwrap();
    assert!(excused.is_right() && excused.misgiving.unwrap().starts_with("line 3 seems wrong"));

    // Every move decides without an answer, and in the two-line form.
    for log in [worded, told(absent, "place R C", "remove R C") + answer] {
        assert_eq!(outcome(&log, Aim::Any), Ok(Some((Fault::Absent, 3))), "{log}");
    }
    let attacked = told("+00 +11 -11 -00 +01 +13 +20 +32", "put R C", "undo R C") + answer;
    assert_eq!(outcome(&attacked, Aim::Any), Ok(Some((Fault::Attacked, 2))));
}

#[test]
fn a_search_may_start_from_a_given_queen() {
    let log = format!("Start:\n{}{}", grid("1"), told("+13 +20 +32", "place R C", ""));
    assert!(all_hold(&log));
}
