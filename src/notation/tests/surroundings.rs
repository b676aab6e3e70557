//! What stands on a board's own lines, or touches them: stamps, bullets, labels and last words.

use super::{BOTH_FOURS, EIGHT, FOUR, assert_all_read_as, outcome};
use crate::notation::Hints;

const LAYOUTS: [&str; 6] = [
    "1 3 0 2",
    "2413",
    "1\n3\n0\n2",
    "0 1\n1 3\n2 0\n3 2",
    "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
    ".Q..\n...Q\nQ...\n..Q.",
];

/// Checks that every layout of the board still reads the same once it has been dressed.
fn assert_changes_nothing(dress: impl Fn(&str) -> String) {
    let texts = LAYOUTS.map(dress);
    assert_all_read_as(FOUR, &texts.each_ref().map(String::as_str));
}

fn before_each_line(prefix: &str, text: &str) -> String {
    text.lines().flat_map(|line| [prefix, line, "\n"]).collect()
}

#[test]
fn a_stamp_is_no_part_of_its_line() {
    for stamp in ["10:11:12 ", "[10:11:12] ", "2026-01-02 10:11:12,123 ", "2026-01-02T10:11:12Z "] {
        assert_changes_nothing(|board| before_each_line(stamp, board));
        assert_changes_nothing(|board| format!("{stamp}\n{board}\n{stamp}"));
    }
    assert_all_read_as(FOUR, &["sol.txt:2 4 1 3", "a.txt:2413 (3 ms)"]);
    for source in [
        "9:11:12 PM ",
        "main.js:12 ",
        "10:11:12: ",
        "2026-01-02T10:11:12+01:00 ",
        "out.txt:1:",
        "2026/01/02 10:11:12 main.go:23: ",
    ] {
        assert_changes_nothing(|board| before_each_line(source, board));
    }
    assert_all_read_as(
        FOUR,
        &["out.txt:1:1Q2/3Q/Q3/2Q1", "10:11:12\n1: 2\n2: 4\n3: 1\n4: 3", "02:04:01:03"],
    );
}

#[test]
fn a_bullet_or_an_arrow_is_no_part_of_its_line() {
    for bullet in ["- ", "-- ", "> ", "=> ", ">>> "] {
        assert_changes_nothing(|board| before_each_line(bullet, board));
        assert_changes_nothing(|board| format!("{bullet}{board}"));
    }
    assert_all_read_as(FOUR, &["* 2413", "# 2413", "• 2413", "- 0: 1\n- 1: 3\n- 2: 0\n- 3: 2"]);
    // Where the rest is no whole board, the dash is a row without a queen.
    assert_all_read_as(". 4 1 3", &["- 4 1 3"]);
}

#[test]
fn a_heading_may_run_into_the_first_line_of_its_board() {
    for heading in ["Queens: ", "Solution [1]: ", "x = ", "N=4: ", "Solution (4x4): ", "Out[1]: "] {
        assert_changes_nothing(|board| format!("{heading}{board}"));
    }
    assert_all_read_as(
        FOUR,
        &[
            "Result => 0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
            "Solution 1 0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
            "Got | |Q| | |\n| | | |Q|\n|Q| | | |\n| | |Q| |",
            "Solution (4x4): O X O O\nO O O X\nX O O O\nO O X O",
            "N=4: 2\n2\n4\n1\n3",
            "Solutions: 2\n1\n3\n0\n2",
            "Enter the number of queens: 0 1\n1 3\n2 0\n3 2",
            "Range: 0 3\n0 1\n1 3\n2 0\n3 2",
        ],
    );
}

#[test]
fn a_count_never_mends_a_board_that_lacks_its_first_line() {
    for text in [
        "Solutions: 2\n4\n1\n3",
        "Found: 2\n4\n1\n3",
        "Number of queens: 2\n4\n1\n3",
        "Range: 0 1\n1 3\n2 0\n3 2",
    ] {
        assert_ne!(outcome(text, Hints::default()), FOUR, "{text}");
    }
}

#[test]
fn a_size_may_end_the_last_line_of_its_board() {
    assert_changes_nothing(|board| format!("{board} (N=4)"));
    for board in &LAYOUTS[2..] {
        let refusal = outcome(format!("{board} (N=8)"), Hints::default());
        assert!(refusal.contains("N is 8, but the board above has 4 rows"), "{refusal}");
    }
    assert_all_read_as(FOUR, &["2 4 1 3\nMoving on (N=5)"]);
    assert_all_read_as("2 4 1 3;1 3 5 2 4", &["--- (N=4)\n2 4 1 3\n--- (N=5)\n1 3 5 2 4"]);
    assert_all_read_as("2 4 . .;1 3 5 . .", &["[2, 4] (N=4)\n[1, 3, 5] (N=5)"]);
}

#[test]
fn a_word_beside_a_list_is_no_slip() {
    assert_all_read_as(FOUR, &["Got 1 3 0 2", "2,4,1,3 unique", "2 4 1 3 fertig"]);
    assert_all_read_as(EIGHT, &["GA 15863724", "SA 1 5 8 6 3 7 2 4"]);
    assert!(outcome("2 4 1 3 zz", Hints::default()).contains("`zz` is not a column"));
}

#[test]
fn digit_strings_need_no_known_name_where_nothing_else_is_a_board() {
    assert_all_read_as(
        FOUR,
        &[
            "Perm: 2413",
            "1302 // first",
            "2413 cost 0",
            "Lösung: 2413",
            "Perm: 2413.",
            "Generation 1000: best 2413",
            "Population 1000\nBest 2413",
        ],
    );
    assert_all_read_as(BOTH_FOURS, &["First: 2413\nNodes: 1032\nSecond: 3142"]);
    assert_all_read_as("2 4 1 3;3 3 4 2", &["First: 2413\nSecond: 3342"]);
    assert!(outcome("First: 2413\nSecond: 31x2", Hints::default()).contains("`31x2` is not"));
    assert_all_read_as(FOUR, &["Year 2013\n[1, 3, 0, 2]", "Initial: 1234\nFinal: 2413"]);
}

#[test]
fn the_code_of_a_course_is_no_digit_string() {
    for title in ["CS 3410 Homework 2", "Course: CS 1301", "Math 2110", "Course: 3410"] {
        let texts =
            ["Perm: 2413", "DFS 1302", "2413 cost 0"].map(|board| format!("{title}\n{board}"));
        assert_all_read_as(FOUR, &texts.each_ref().map(String::as_str));
    }
    // A wrong board that looks like a code does not vanish.
    assert_all_read_as("2 4 1 3;3 3 4 2", &["DFS 2413\nGA 3342", "Backtracking 2413\nGA 3342"]);
    assert_all_read_as("3 3 4 2;2 4 1 3", &["Best 3342\nBest 2413", "GA: 3342\nDFS: 2413"]);
    assert_all_read_as("3 3 4 2;2 4 1 3", &["Genetic 3342\nBacktracking 2413"]);
}

#[test]
fn c_is_a_file_among_other_files_and_a_column_by_itself() {
    for label in ["Queen K: ", "QK: ", "Row K: ", "Row K -> "] {
        let lines = |entries: [&str; 4]| {
            let line = |(nth, entry): (u32, &str)| label.replace('K', &nth.to_string()) + entry;
            (1..).zip(entries).map(line).collect::<Vec<_>>().join("\n")
        };
        let (files, columns) = (lines(["c1", "a2", "d3", "b4"]), lines(["c2", "c4", "c1", "c3"]));
        assert_all_read_as(FOUR, &[&files, &format!("Solution: {files}"), &columns]);
    }
}

#[test]
fn a_table_of_figures_beside_a_board_is_no_list() {
    let table = |wording: &str, figures: [u32; 4]| {
        let line = |(nth, figure): (u32, u32)| {
            wording.replace('K', &nth.to_string()).replace('V', &figure.to_string()) + "\n"
        };
        (0..).zip(figures).map(line).collect::<String>()
    };
    for wording in ["Level K: V", "depth K -> V", "Nodes at depth K = V", "Thread K: V"] {
        let figures = table(wording, [4, 6, 4, 2]);
        assert_changes_nothing(|board| format!("{board}\n\n{figures}"));
        assert_changes_nothing(|board| format!("{figures}\n{board}"));
        assert!(outcome(&figures, Hints::default()).contains("6 is off"), "{wording}");
    }
    // A wrong board does not vanish, if its values fit or a title says what it is.
    let titled = format!("Solution 1:\n{}[1, 3, 0, 2]", table("Level K: V", [1, 3, 0, 6]));
    assert!(outcome(&titled, Hints::default()).contains("6 is off"));
    let wrong = table("Level K: V", [1, 3, 0, 0]);
    assert_all_read_as("2 4 1 3;2 4 1 1", &[&format!("[1, 3, 0, 2]\n{wrong}")]);
}

#[test]
fn a_number_with_a_name_or_a_unit_is_no_digit_string() {
    let titles = ["Student ID: 10213456", "Li Wei 20213456", "Search space: 16777216"];
    for title in titles.into_iter().chain(["Max iterations: 1000000", "Checked 16777216 boards"]) {
        assert_changes_nothing(|board| format!("{title}\n{board}"));
    }
    assert_all_read_as("", &["No solution found after 2413 iterations", "Seed: 1302"]);
    assert_all_read_as(FOUR, &["Perm: 2413\nCalls: 1024"]);
}

#[test]
fn a_measure_with_its_own_number_does_not_hide_a_digit_string() {
    assert_all_read_as(
        EIGHT,
        &[
            "Solution: 15863724, steps: 3",
            "Run 1: 15863724 steps=4",
            "After 20 steps: 15863724",
            "Solution: 15863724, states explored: 113",
            "Solution: 15863724 (generations 57)",
            "Best of all generations: 15863724",
            "15863724, h = 0",
            "15863724 nodes 113",
            "Best: 15863724 Generations - 57",
            "State: 1 5 8 6 3 7 2 4  h = 0",
        ],
    );
}

#[test]
fn a_wrong_digit_string_is_read_wherever_a_right_one_would_be() {
    assert_all_read_as(
        &format!("{EIGHT};1 1 8 6 3 7 2 2"),
        &[
            "Backtracking: 15863724 Time: 3 ms\nGenetic: 11863722 Time: 4 ms",
            "Backtracking: [1, 5, 8, 6, 3, 7, 2, 4]\nGenetic: 11863722",
            "Solution: 15863724\nSolution: 11863722 (steps 12)",
        ],
    );
    assert_all_read_as("2 4 1 3;1 2 3 4 5", &["Backtracking: 2413\nGenetic: 12345"]);
}

#[test]
fn times_and_ranges_are_no_spoilt_digit_strings() {
    for title in ["Start time: 12:30", "Time: 0:02", "Screen 800x600", "Rows 1-12"] {
        assert_changes_nothing(|board| format!("{title}\n{board}"));
    }
}

#[test]
fn a_count_that_could_be_no_board_may_close_any_layout() {
    for count in ["724", "2680", "Answer: 2680"] {
        let texts: Vec<_> = LAYOUTS
            .iter()
            .filter(|board| count.len() == 3 || **board != "2413")
            .map(|board| format!("{board}\n\n{count}"))
            .collect();
        assert_all_read_as(FOUR, &texts.iter().map(String::as_str).collect::<Vec<_>>());
    }
    assert_all_read_as(FOUR, &["0100\n0001\n1000\n0010\nAnswer: 2680"]);
}

#[test]
fn the_heading_of_the_next_size_is_no_caption() {
    for heading in ["N=5:", "Solving for N = 5...", "Next: N = 5"] {
        assert_changes_nothing(|board| format!("{board}\n{heading}"));
    }
    let refusal = outcome("2 4 1 3\nSolved for N = 5", Hints::default());
    assert!(refusal.contains("N is 5, but the board above has 4 rows"), "{refusal}");
}

#[test]
fn numbering_above_squares_is_no_spoilt_square() {
    assert_all_read_as(
        FOUR,
        &[
            "(1)\n(0, 1)\n(1, 3)\n(2, 0)\n(3, 2)",
            "1:\n1: 2\n2: 4\n3: 1\n4: 3",
            "1 of 92\n0 1\n1 3\n2 0\n3 2",
            "0 1\n1 3\n2 0\n3 2\nh = 0",
            "0 1\n1 3\n2 0\n3 2\n1 of 92",
        ],
    );
    // With its other 0, this would be the corner queen of a 5x5 board.
    let spoilt_corner = outcome("(0)\n(1, 2)\n(2, 4)\n(3, 1)\n(4, 3)", Hints::default());
    assert!(spoilt_corner.contains("looks like a square"), "{spoilt_corner}");
}

#[test]
fn the_tag_of_a_process_may_stand_alone_between_its_boards() {
    for tag in ["[0] ", "[12] "] {
        let boards = "0 1\n1 3\n2 0\n3 2\n\n0 2\n1 0\n2 3\n3 1";
        assert_all_read_as(BOTH_FOURS, &[&before_each_line(tag, boards)]);
    }
    let lost_column = outcome("[0] 0 1\n[0] 1 3\n[0] 2 0\n[0] 3", Hints::default());
    assert_ne!(lost_column, FOUR);
}

#[test]
fn boards_with_a_square_on_each_line_need_nothing_between_them() {
    assert_all_read_as(
        BOTH_FOURS,
        &[
            "b4\nd3\na2\nc1\nc4\na3\nd2\nb1",
            "c1\na2\nd3\nb4\nb1\nd2\na3\nc4",
            "3 2\n2 0\n1 3\n0 1\n3 1\n2 3\n1 0\n0 2",
        ],
    );
    // A last square that begins no board is one queen too many.
    for text in ["a2\nb4\nc1\nd3\na1", "Row 1: 2\nRow 2: 4\nRow 3: 1\nRow 4: 3\nRow 1: 1"] {
        let read = outcome(text, Hints::default());
        assert!(!read.contains(';') && read != FOUR, "{text:?} gave {read:?}");
    }
}

#[test]
fn marks_and_numbering_may_stand_on_each_line_of_a_board() {
    assert_all_read_as(
        FOUR,
        &[
            "1: 2,\n2: 4,\n3: 1,\n4: 3,",
            "1: 2\n2: 4\n3: 1\n4: 3.",
            "1Q2/3Q/Q3/2Q1.",
            "1/2 [1, 3, 0, 2]",
            "1/92: 2 4 1 3",
            "3/92 (1, 2)\n(2, 4)\n(3, 1)\n(4, 3)",
            "1/2 2/4 3/1 4/3",
            "Solution [1]: b4 d3 a2 c1",
            "1. Row 0: 1\n2. Row 1: 3\n3. Row 2: 0\n4. Row 3: 2",
            "out.txt:1:0,1\nout.txt:2:1,3\nout.txt:3:2,0\nout.txt:4:3,2",
        ],
    );
}

#[test]
fn a_board_may_be_given_again_right_below_in_another_notation() {
    let twice = format!("{FOUR};{FOUR}");
    assert_all_read_as(
        &twice,
        &[
            "2\n4\n1\n3\n2413",
            "2413\n2\n4\n1\n3",
            "2\n4\n1\n3\n0100\n0001\n1000\n0010",
            "0 1\n1 3\n2 0\n3 2\nb4\nd3\na2\nc1",
        ],
    );
}

#[test]
fn a_size_with_a_timing_is_no_move() {
    let rows = |columns: &str| -> String {
        (1..).zip(columns.split(' ')).map(|(row, column)| format!("{row} {column}\n")).collect()
    };
    let boards = [(4, FOUR), (5, "1 4 2 5 3"), (6, "4 1 5 2 6 3"), (8, EIGHT)];
    let text = boards.map(|(size, board)| format!("N = {size} (3 ms)\n{}", rows(board))).concat();
    assert_all_read_as(&boards.map(|(_, board)| board).join(";"), &[&text]);
}
