use serde_json::{Value, json};

use crate::{run, run_with};

#[test]
fn a_solution_gets_its_number() {
    let run = run_with("check", run("solve 8 --solution 57 --format fen").ok());
    assert_eq!(run.err, "queens: read 1 board (8x8) as FEN\n");
    assert!(run.ok().contains("solution 57 of 92, family "));
}

#[test]
fn clashes_are_named_and_drawn() {
    let run = run_with("check", "2 4 3 1");
    assert_eq!(run.code, 1);
    insta::assert_snapshot!(run.out);
}

#[test]
fn a_huge_board_gets_only_its_first_few_clashes() {
    let diagonal: Vec<_> = (1..=100_000).map(|column| column.to_string()).collect();
    let run = run_with("check", diagonal.join(" "));
    assert_eq!((run.code, run.out.matches("share a diagonal").count()), (1, 10));
}

#[test]
fn an_unfinished_board_is_told_whether_it_can_be_completed() {
    for (board, verdict) in [
        (". Q . .\n. . . .\n. . . .\n. . . .", "can be completed"),
        ("1 . . .", "cannot be completed"),
    ] {
        let run = run_with("check", board);
        assert!(run.code == 1 && run.out.contains(verdict), "{run:?}");
    }
}

#[test]
fn readings_with_different_verdicts_are_both_named() {
    run_with("check --size 4", "(1,2)")
        .fails(2, "with --base 1 it is unfinished, and can be completed, and with --base 0");
    run_with("solve --from -", "[1, 3, -1, -1]").fails(2, "with --base 1");
    run_with("check --size 6", "1 3").fails(2, "--base 0");
    assert!(run_with("check --size 6 --base 0", "1 3").out.contains("can be completed"));
}

#[test]
fn an_answer_set_is_marked_in_any_order_and_format() {
    for format in ["board", "list", "matrix", "algebraic", "fen", "leetcode", "json"] {
        assert!(
            run_with("check --all", run(&format!("list 7 --format {format}")).ok())
                .ok()
                .contains("40 solutions")
        );
    }
    assert!(run_with("check --all", "3 1 4 2\n2 4 1 3").ok().starts_with("Complete"));
    assert!(run_with("check --all --size 3", "[]").ok().starts_with("Complete"));

    let twice_each = "[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.\n[2, 0, 3, 1]\n..Q.\nQ...\n...Q\n.Q..";
    assert!(run_with("check --all", twice_each).ok().starts_with("Complete"));
    let run = run_with("check --all", "[1, 3, 0, 2]\n[2, 0, 3, 1]\n[1, 3, 0, 32767]");
    assert!(run.code == 1 && run.out.contains("32767 is off a 4x4 board"), "{run:?}");

    let run = run_with("check --all --json", "2 4 1 3\n1 2 3 4\n2 4 1 3\n1 3 5 2 4");
    let set: Value = serde_json::from_str(run.out.lines().last().unwrap()).unwrap();
    let expected = json!({
        "n": 4, "complete": false, "correct": 1, "wrong": [2, 4], "repeated": [3], "missing_count": 1, "missing": [[3, 1, 4, 2]],
    });
    assert_eq!((set, run.code), (expected, 1));
}

#[test]
fn unreadable_input_names_the_line_and_the_cause() {
    run_with("check", "2 4 1 3\n2 4 1 9").fails(2, "line 2: 9 is off a 4x4 board");
    run_with("check", "no board here").fails(2, "found no board");
    run_with("show --format list", "QQ..\n....\n....\n....").fails(2, "a row has two queens");
}
