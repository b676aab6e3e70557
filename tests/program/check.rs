use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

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

    let run = run_with("check --all --json", "2 4 1 3\n1 2 3 4\n2 4 1 3");
    let set: Value = serde_json::from_str(run.out.lines().last().unwrap()).unwrap();
    let expected = json!({
        "n": 4, "complete": false, "correct": 1, "wrong": [2], "repeated": [3], "missing_count": 1, "missing": [[3, 1, 4, 2]],
    });
    assert_eq!((set, run.code), (expected, 1));
}

#[test]
fn unreadable_input_names_the_line_and_the_cause() {
    run_with("check", "2 4 1 3\n2 4 1 9").fails(2, "line 2: 9 is off a 4x4 board");
    run_with("check", "no board here").fails(2, "found no board");
    run_with("show --format list", "QQ..\n....\n....\n....").fails(2, "a row has two queens");
}

#[test]
fn a_closed_pipe_does_not_change_the_verdict() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("wrong.txt");
    std::fs::write(&file, "1 3 2 4\n4 2 3 1\n".repeat(2_000)).unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut check = Command::new(env!("CARGO_BIN_EXE_queens"));
    let output = check.arg("check").arg(file).stdout(writer).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn no_number_is_dropped_to_make_a_solution() {
    assert_ne!(run_with("check", "The answer is 4 1 5 8 6 3 7 2 4").code, 0);
    for stray in ["3 1 -4 -2", "12  wrong  1 1 1 1"] {
        assert_ne!(run_with("check --all", format!("2 4 1 3\n3 1 4 2\n{stray}")).code, 0);
    }
    let late_header = "(1,2) (2,4) (3,1) (4,3)\ncolumn row\n(1,2) (2,4) (3,1) (4,3)";
    assert_eq!(run_with("show --format list", late_header).ok(), "2 4 1 3\n3 1 4 2");
}

#[test]
fn last_judges_the_last_board_alone() {
    let steps = "Start: 1 2 3 4\nEnd: 2 4 1 3";
    let every = run_with("check", steps);
    assert!(every.code == 1 && every.out.contains("--last"), "{every:?}");
    assert!(run_with("check --last", steps).ok().contains("is a solution"));
    assert_eq!(run_with("check --last", "2 4 1 3\n1 2 3 4").code, 1);
}

#[test]
fn an_input_format_leaves_nothing_to_infer() {
    assert_eq!(run_with("show --input-format pairs", "1 2\n2 4\n3 1\n4 3").ok(), "2 4 1 3");
    run_with("check --input-format list", "Solution 1\n2 4 1 3").fails(2, "line 1");
    run_with("solve --from - --input-format grid", "2 4 1 3").fails(2, "line 1");
}

#[test]
fn sat_models_and_excluded_diagonals_are_read() {
    let model = "-1 -2 3 -4 5 -6 -7 -8 -9 -10 -11 12 -13 14 -15 -16 0";
    for text in [format!("SAT\n{model}"), format!("c solved\ns SATISFIABLE\nv {model}")] {
        assert_eq!(run_with("show", text).ok(), "3 1 4 2");
    }
    // Both solutions have a queen on the diagonal where row - column = -1.
    let excluded = "n = 4\nnumdiags = 1\ndiags = [[2, 0]]";
    let blocked = run_with("show --format json", excluded).ok();
    assert!(blocked.contains(r#""blocked":[[1,2],[2,3],[3,4]]"#), "{blocked}");
    assert_eq!(run_with("count --from -", excluded).ok(), "0");
}

#[test]
fn each_size_is_its_own_answer_set() {
    let run = run_with("check --all", "N = 4\n2 4 1 3\n3 1 4 2\nN = 6\n2 4 6 1 3 5");
    assert_eq!(run.code, 1);
    assert!(run.out.contains("Complete: the 4x4"), "{run:?}");
    assert!(run.out.ends_with("1 board of 6x6: 1 correct, 0 wrong, 0 repeated, 3 missing.\n"));
}

#[test]
fn a_set_past_the_limit_is_refused_before_anything_is_printed() {
    let large = run("solve 40").out;
    let wrong = "1 ".repeat(39) + "40\n";
    for input in [large.clone(), large.repeat(200), wrong.repeat(2)] {
        run_with("check --all", input.clone()).fails(2, "N <= 32");
        run_with("check --all --json", input).fails(2, "N <= 32");
    }
    run_with("check --all --size 40", large).fails(2, "N <= 32");
}

/// The start of a search of N = 4 that forgets the anti-diagonal.
pub const WRONG_LOG: &str = "place 0 0\nplace 1 2\nplace 2 1\nremove 2 1\nremove 1 2\nplace 1 3\n";

#[test]
fn the_first_wrong_move_of_a_log_is_named_and_drawn() {
    let run = run_with("check", WRONG_LOG);
    assert_eq!(run.code, 1);
    insta::assert_snapshot!(run.out);

    let objects = run_with("check --json", WRONG_LOG).out;
    let last: Value = serde_json::from_str(objects.lines().last().unwrap()).unwrap();
    assert_eq!((&last["verdict"], &last["line"]), (&json!("wrong-move"), &json!(3)));
    assert_eq!(last["fault"], "attacked");
}

#[test]
fn a_right_search_fails_if_it_denies_its_solution() {
    let log = "place 0 1\nplace 1 3\nplace 2 0\nplace 3 2\nNo solution\n";
    let run = run_with("check", log);
    assert_eq!(run.code, 1);
    assert!(run.out.contains("Line 5 says that there is no solution"), "{run:?}");

    let objects = run_with("check --json", log).out;
    let last: Value = serde_json::from_str(objects.lines().last().unwrap()).unwrap();
    assert_eq!(
        last,
        json!({ "verdict": "denies-solution", "valid": false, "line": 5, "n": 4, "stated": 0 })
    );
}

#[test]
fn a_right_search_fails_if_it_miscounts() {
    let log = "place 0 1\nplace 1 3\nplace 2 0\nplace 3 2\n\
               place 0 2\nplace 1 0\nplace 2 3\nplace 3 1\nTotal solutions: 1\n";
    let run = run_with("check", log);
    assert_eq!(run.code, 1);
    assert!(run.out.contains("Line 9 counts 1 solution, yet the search comes to 2"), "{run:?}");

    let objects = run_with("check --json", log).out;
    let last: Value = serde_json::from_str(objects.lines().last().unwrap()).unwrap();
    assert_eq!(
        last,
        json!({ "verdict": "miscounts", "valid": false, "line": 9, "n": 4, "stated": 1 })
    );
}

#[test]
fn a_diagnosis_stands_just_above_the_last_line() {
    let out = run_with("check", "[3, 2, 1, 0]\n[1, 0, 3, 2]\n[1, 3, 0, 2]\n[0, 3, 2, 1]").out;
    assert!(out.contains("from 0: (0, 3) and (1, 2)"), "{out}");
    let out = run_with("check", "[3, 2, 1, 0]\nN = 5\n[4, 3, 2, 1, 0]").out;
    let diagnosis = out.lines().nth_back(1).unwrap();
    assert!(diagnosis.starts_with("Every clash is on an anti-diagonal"), "{out}");
}

#[test]
fn svg_marks_clashes() {
    let [right, wrong] =
        ["2 4 1 3", "2 4 3 1"].map(|list| run_with("show --format svg", list).ok());
    assert_eq!([right, wrong].map(|svg| svg.contains("class=\"clashes\"")), [false, true]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_lack_of_memory_is_an_error() {
    for command in
        ["\"$0\" solve 100000000 --algorithm repair", "echo '(1,1) (2,99999999)' | \"$0\" check"]
    {
        let script = format!("ulimit -v 60000; {command}");
        let mut shell = Command::new("sh");
        let output = shell.args(["-c", &script, env!("CARGO_BIN_EXE_queens")]).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("out of memory"));
    }
}

#[test]
fn show_converts_every_board_of_a_series_that_grows() {
    let series = "2 . . .\n2 4 . .\n2 4 1 .\n2 4 1 3";
    assert_eq!(run_with("show --format list", series).ok(), series);
    assert_eq!(run_with("show --format list --input-format log", series).ok(), "2 4 1 3");

    // Our own JSON says that it is boards, so even `check` takes it for no log.
    let objects = run_with("show --format json", series).ok();
    let checked = run_with("check --json", objects);
    assert_eq!((checked.code, checked.out.matches("unfinished").count()), (1, 3), "{checked:?}");
}

#[test]
fn a_pass_needs_evidence() {
    let six = run("list 6").ok();
    for (flags, input, code, words) in [
        (
            "--all",
            format!("{six}\nTotal solutions: 7"),
            1,
            "counts 7 solutions, but the 6x6 board has 4",
        ),
        ("--all", format!("{six}\nTotal solutions: 4"), 0, "Complete"),
        ("--all", format!("{six}\n4 solutions found (153 nodes)"), 0, "Complete"),
        ("--all", format!("{six}\nTotal solutions: 7, time: 0.02s"), 1, "7 solutions"),
        ("", "Found 23 solutions. First solution:\n[0, 2, 4, 1, 3]".to_owned(), 1, "23 solutions"),
        ("", "N = 4\n[]\n[]\nTotal solutions: 2".to_owned(), 1, "Line 3"),
        (
            "",
            "4-Queens:\n[1, 3, 0, 2]\n5-Queens:\n6-Queens:\n[1, 3, 5, 0, 2, 4]".to_owned(),
            1,
            "Line 3",
        ),
        ("", "2 4 6 1 3 5\nFound 1 solution".to_owned(), 0, "is a solution"),
        ("--all", format!("N = 5\nN = 6\n{six}"), 1, "N is 5, but no answer"),
        ("", format!("N = 3\nNo solution\nN = 6\n{six}"), 0, "All 4 boards"),
        ("", "N = 8\nTotal solutions: 92".to_owned(), 0, "No board of that size was seen"),
        ("--size 8", "Found 91 solutions".to_owned(), 1, "the 8x8 board has 92"),
        ("", "No solution exists for N = 6".to_owned(), 1, "the 6x6 board has some"),
        ("", "4 queens: 2 solutions\n6 queens: 5 solutions".to_owned(), 1, "the 6x6 board has 4"),
        ("", "1 1\n2 0\n3 0\n4 2\n5 10".to_owned(), 2, "give N with --size"),
        ("--all", "N = 8\nTotal solutions: 92".to_owned(), 1, "which is right for 8x8"),
        ("--all", "Solving 3-Queens\nNo solution".to_owned(), 0, "Complete"),
        ("", "Solving 8-Queens\nFound 92 solutions".to_owned(), 0, "right for 8x8"),
        ("", "8-Queens\nEnter N:\nNo solution".to_owned(), 2, "line 3 says how many"),
        ("", "n=4, solutions=3, time=0.001s".to_owned(), 1, "the 4x4 board has 2"),
        ("--size 8", "92".to_owned(), 0, "right for 8x8"),
        ("", "Total solutions: 92".to_owned(), 2, "give N with --size"),
        ("", "8 Queens\nTotal solutions: 4".to_owned(), 2, "give N with --size"),
        ("--all --size 3", "IndexError: list index out of range".to_owned(), 2, "found no board"),
        ("--all --size 3", " \n".to_owned(), 2, "it is empty"),
    ] {
        let run = run_with(&format!("check {flags}"), input);
        assert!(
            run.code == code && (run.out.contains(words) || run.err.contains(words)),
            "{run:?}"
        );
    }
}

#[test]
fn what_may_be_no_board_is_refused_and_never_blamed() {
    run_with("check", "CS 1331\n2 4 1 3").fails(2, "line 1 is no solution as a 4x4 board");
    assert_eq!(run_with("check --last", "CS 1331\n2 4 1 3").code, 0);

    // Sixteen squares and nine variables of the encoding's own look like a 5x5 board.
    let literal =
        |variable: i32| if [2, 8, 9, 15, 20].contains(&variable) { variable } else { -variable };
    let model: String = (1..=25).map(|variable| format!("{} ", literal(variable))).collect();
    run_with("check", format!("v {model}0")).fails(2, "give N with --size");
    assert_eq!(run_with("check --size 4", format!("v {model}0")).code, 0);
}

#[test]
fn a_number_that_may_be_a_false_count_keeps_a_set_from_passing() {
    let six = run("list 6").ok();
    for figure in ["Total: 7", "Count: 7", "7", "Found 7"] {
        run_with("check --all", format!("{six}\n{figure}")).fails(2, "line 5 may count");
    }
    run_with("check --all", format!("6\n{six}\n7")).fails(2, "line 6 may count");
    run_with("check --all", format!("Total: 7\n{six}")).fails(2, "line 1 may count");
    let log = "place 0 1\nplace 1 3\nplace 2 0\nplace 3 2\n\
               place 0 2\nplace 1 0\nplace 2 3\nplace 3 1\nTotal: 7";
    run_with("check --all", log).fails(2, "line 9 may count");

    for (above, below) in [
        ("", "Nodes visited: 153"),
        ("", "Total: 4\nCount: 153"),
        ("", "Total solutions: 4\nCount: 153"),
        ("4", "Count: 153"),
        ("", "Back to row 1\nBack to row 0"),
        ("6\nProblem 3\nBoard: 1", "Time: 0.000000\nTime: 3 ms"),
    ] {
        assert_eq!(run_with("check --all", format!("{above}\n{six}\n{below}")).code, 0, "{below}");
    }
    // A fault that is certain is still reported.
    assert_eq!(run_with("check --all", "2 4 1 3\nTotal: 7").code, 1);
}

#[test]
fn a_first_number_that_may_be_numbering_is_not_blamed() {
    run_with("check", "Solution 1 2 4 1 3").fails(2, "its first number may be numbering");
    assert_eq!(run_with("check", "Solution 1 3 5 2 4").code, 0);
    for wrong in ["1 2 4 1 3", "Solution: 1 2 4 1 3", "N = 5\nSolution 1 2 4 1 3"] {
        assert_eq!(run_with("check", wrong).code, 1, "{wrong}");
    }
}

#[test]
fn a_board_in_two_notations_counts_once() {
    let wrong = "Solution: [1, 3, 2, 0]\n.Q..\n...Q\n..Q.\nQ...\n";
    let right = "Solution: [2, 0, 3, 1]\n..Q.\nQ...\n...Q\n.Q..\n";
    let out = run_with("check", format!("{wrong}{right}")).out;
    assert!(out.ends_with("2 boards: 1 correct, 1 wrong.\n"), "{out}");
    let out = run_with("check", format!("put 0 0\nundo 0 0\nput 0 1\n{wrong}")).out;
    assert!(out.ends_with("1 board: 0 correct, 1 wrong.\n"), "{out}");
}

#[test]
fn the_error_that_ends_a_crash_is_quoted() {
    let crash = "Traceback (most recent call last):\n  File \"q.py\", line 5, in <module>\n    \
                 solve(4)\nIndexError: list index out of range";
    let run = run_with("check", format!("Solution 1:\n2 4 1 3\n{crash}"));
    assert!(run.code == 0 && run.err.contains("line 6, `IndexError"), "{run:?}");
}

#[test]
fn a_table_of_counts_is_refused_with_a_line_and_a_form_that_is_read() {
    for flags in ["check", "check --all"] {
        for (table, line) in [("N  Total\n4  2\n6  4\n8  92", 2), ("\nn=4 -> total 2", 2)] {
            let run = run_with(flags, table);
            run.fails(2, "`N = 4: 2 solutions`");
            assert!(run.err.contains(&format!("line {line}")), "{run:?}");
        }
    }
}

#[test]
fn a_wrong_move_is_named_while_the_program_still_runs() {
    let mut check = Command::new(env!("CARGO_BIN_EXE_queens"));
    check.arg("check").stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut check = check.spawn().unwrap();
    // The last line is only half written when the program stalls.
    let log = b"put 0 0\nput 1 2\nundo 1 2\nput 1 1\nput 3";
    check.stdin.as_ref().unwrap().write_all(log).unwrap();
    let (sender, notes) = mpsc::channel();
    let mut lines = BufReader::new(check.stderr.take().unwrap()).lines();
    std::thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
    let note = notes.recv_timeout(Duration::from_secs(20));

    check.stdin.as_ref().unwrap().write_all(b" 1\n").unwrap();
    assert_eq!(check.wait().unwrap().code(), Some(1));
    assert!(note.unwrap().contains("line 4 seems wrong: it puts a queen on row 2, column 2"));
}

#[test]
fn moves_that_differ_only_in_a_large_number_are_read_alike() {
    let log = "N = 4\nStep 1000: put 0 0\nStep 1001: put 1 2\nStep 1002: undo 1 2\n\
               Step 1003: put 1 2\nStep 1004: put 2 1";
    let out = run_with("check", log).out;
    assert!(out.contains("6 | Step 1004: put 2 1") && out.starts_with("Line 6 "), "{out}");

    // Here the large number is the row, so the lines are different squares.
    let rows: String = (1000..1004).map(|row| format!("Row {row}: 2\n")).collect();
    let board = run_with("show --format json --size 1003", rows).ok();
    assert!(board.ends_with("null,2,2,2,2]}"), "{board}");
}
