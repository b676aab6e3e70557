//! Samples of each notation as people write it, and of what is refused.

use super::{BOTH_FOURS, EIGHT, FOUR, assert_all_read_as, outcome, positions};
use crate::board::{Board, Square};
use crate::check::Hints;

#[test]
fn lists_are_read_with_any_punctuation() {
    assert_all_read_as(
        EIGHT,
        &[
            "1 5 8 6 3 7 2 4",
            "[0, 4, 7, 5, 2, 6, 1, 3]",
            "{ 0, 4, 7, 5, 2, 6, 1, 3 }",
            "(1,5,8,6,3,7,2,4)",
            "15863724",
            "04752613",
            "1-5-8-6-3-7-2-4",
            "1 - 5 - 8 - 6 - 3 - 7 - 2 - 4",
            "1 -> 5 -> 8 -> 6 -> 3 -> 7 -> 2 -> 4",
            "1;5;8;6;3;7;2;4;",
            "1\t5\t8\t6\t3\t7\t2\t4",
            "| 1 | 5 | 8 | 6 | 3 | 7 | 2 | 4 |",
            "<1 5 8 6 3 7 2 4>",
            "1\n5\n8\n6\n3\n7\n2\n4\n",
            "[\n  1,\n  5,\n  8,\n  6,\n  3,\n  7,\n  2,\n  4\n]",
            "array([0, 4, 7, 5,\n       2, 6, 1, 3])",
            "[1. 5. 8. 6. 3. 7. 2. 4.]",
            "[1.0, 5.0, 8.0, 6.0, 3.0, 7.0, 2.0, 4.0]",
            "['1', '5', '8', '6', '3', '7', '2', '4']",
            "\"1,5,8,6,3,7,2,4\"",
            "q = array1d(1..8, [1, 5, 8, 6, 3, 7, 2, 4]);\n----------\n==========",
            "Qs = [1, 5, 8, 6, 3, 7, 2, 4] .",
            "[1] 1 5 8 6 3 7 2 4",
            "1. 1 5 8 6 3 7 2 4",
            "1) 1 5 8 6 3 7 2 4",
            "#1 1 5 8 6 3 7 2 4",
            "     1\t1 5 8 6 3 7 2 4",
            "Solution 1: 1 5 8 6 3 7 2 4 (found in 3 ms)",
            "The answer is 1 5 8 6 3 7 2 4.",
            "Solution: 15863724",
            "8\n1 5 8 6 3 7 2 4\n92",
            "１ ５ ８ ６ ３ ７ ２ ４",
            "2026-12-25 10:11:12\nNodes: 1,234,567\nTime: 0.25 s\n1 5 8 6 3 7 2 4\nTotal: 14200",
            "q1=1, q2=5, q3=8, q4=6, q5=3, q6=7, q7=2, q8=4",
            "q1,q2,q3,q4,q5,q6,q7,q8\n1,5,8,6,3,7,2,4",
            "{\"solution\": [0, 4, 7, 5, 2, 6, 1, 3], \"ms\": 3}",
            "{\n  \"n\": 8,\n  \"columns\": [1, 5, 8, 6, 3, 7, 2, 4]\n}",
            "1 5 8 6 3 7 2 4\nProcess returned 0 (0x0)   execution time : 0.031 s\nModels : 1+",
            "[np.int64(0), np.int64(4), np.int64(7), np.int64(5), np.int64(2), np.int64(6), np.int64(1), np.int64(3)]",
            "```text\n1 5 8 6 3 7 2 4\n```",
            "\x1b[32m1 5 8 6 3 7 2 4\x1b[0m",
        ],
    );
}

#[test]
fn unfinished_boards_and_hints() {
    assert_all_read_as(
        "1 5 8 . . . . .",
        &[
            "1 5 8 . . . . .",
            "1 5 8 0 0 0 0 0",
            "[0, 4, 7, -1, -1, -1, -1, -1]",
            "N = 8\n1 5 8",
            "a8 e7 h6",
            "(1,1) (2,5) (3,8)",
            "language ESSENCE' 1.0\nletting n = 8 $ size\nletting init = [[0, 0], [1, 4],\n[2, 7]]",
        ],
    );
    let hints = |size, base, by_column| Hints { size, base, by_column, ..Hints::default() };
    assert_eq!(outcome("1 7 5 8 2 4 6 3", hints(None, None, true)), EIGHT);
    assert_eq!(outcome("1 3", hints(Some(4), Some(0), false)), "2 4 . .");
    assert_eq!(outcome("1 3 1", hints(Some(5), Some(0), false)), "2 4 2 . .");
    assert_eq!(outcome("2 4 1 3 3 1 4 2", hints(Some(4), None, false)), BOTH_FOURS);
    let blocked =
        positions(b"letting n be 4\nletting blocks = [[1,2],[4,4]]", Hints::default()).unwrap();
    assert!(blocked[0].blocks().eq([Square::new(0, 1), Square::new(3, 3)]));
}

#[test]
fn many_boards_are_told_apart() {
    assert_all_read_as(
        BOTH_FOURS,
        &[
            "2 4 1 3\n3 1 4 2\n",
            "[2 4 1 3 ] [3 1 4 2 ]",
            "[[1,3,0,2],[2,0,3,1]]",
            "2 4 1 3; 3 1 4 2",
            ",0,1,2,3\n0,1,3,0,2\n1,2,0,3,1",
            "id,q1,q2,q3,q4\n1,2,4,1,3\n2,3,1,4,2",
            "2413\n3142\n2",
            "1,2,4,1,3\n2,3,1,4,2",
            "a2 b4 c1 d3\na3 b1 c4 d2",
            "(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,4) (4,2)",
            "[[(0,1),(1,3),(2,0),(3,2)],[(0,2),(1,0),(2,3),(3,1)]]",
            "1 2\n2 4\n3 1\n4 3\n1 3\n2 1\n3 4\n4 2",
            ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
            "-Q--\n---Q\nQ---\n--Q-\n----\n--Q-\nQ---\n---Q\n-Q--",
            "[\n  [\n    \".Q..\",\n    \"...Q\",\n    \"Q...\",\n    \"..Q.\"\n  ],\n  [\n    \"..Q.\",\n    \"Q...\",\n    \"...Q\",\n    \".Q..\"\n  ]\n]",
            "Solution 1:\r\n0 1 0 0\r\n0 0 0 1\r\n1 0 0 0\r\n0 0 1 0\r\n\r\nSolution 2:\r\n3 1 4 2\r\nTotal: 2\r\n",
        ],
    );
}

#[test]
fn unfinished_lists_are_no_grid_however_square_they_look() {
    let first_moves = "1 . . .;2 . . .;3 . . .;4 . . .";
    assert_all_read_as(
        first_moves,
        &["1 . . .\n2 . . .\n3 . . .\n4 . . .", "0 _ _ _\n1 _ _ _\n2 _ _ _\n3 _ _ _"],
    );
    assert_all_read_as("2 4 1 3", &[". . . .\n2 4 1 3", "....\n2 4 1 3"]);
    assert_all_read_as("1 . . .;1 3 . .;1 4 . .", &[". . . .\n1 . . .\n1 3 . .\n1 4 . ."]);
    // Queens that are numbered, or all in one column, still make a grid.
    assert_all_read_as("2 4 1 3", &[". 1 . .\n. . . 2\n3 . . .\n. . 4 ."]);
    assert_all_read_as("1 1 1 1", &["1 . . .\n1 . . .\n1 . . .\n1 . . ."]);
}

#[test]
fn grids_are_read_with_any_symbols_and_rules() {
    let drawn = ".Q..\n...Q\nQ...\n..Q.\n";
    let redraw = |queen: &str, empty: &str, between: &str, [left, right]: [&str; 2]| -> String {
        let row = |row: &str| {
            row.chars()
                .map(|c| if c == 'Q' { queen } else { empty })
                .collect::<Vec<_>>()
                .join(between)
        };
        drawn.lines().map(|line| format!("{left}{}{right}\n", row(line))).collect()
    };
    let mut texts = Vec::new();
    for (queen, empty) in [
        ("Q", "."),
        ("Q", "X"),
        ("x", "."),
        ("1", "0"),
        ("1", "."),
        ("♛", "·"),
        ("*", "-"),
        ("X", "O"),
        ("Q", "0"),
        ("Q", "_"),
        ("#", "."),
        ("👑", "⬜"),
        ("Q", "*"),
    ] {
        for (between, ends) in [
            ("", ["", ""]),
            (" ", [" ", " "]),
            (" | ", ["| ", " |"]),
            (", ", ["{ ", " },"]),
            ("\t", ["", ""]),
            (" ", ["|", "|"]),
            ("][", ["[", "]"]),
            ("', '", ["['", "']"]),
        ] {
            texts.push(redraw(queen, empty, between, ends));
        }
    }
    for (between, ends) in [
        (";", ["", ""]),
        ("\t", ["", ""]),
        (" | ", ["| ", " |"]),
        (" | ", [" ", ""]),
        ("][", ["[", "]"]),
        ("\",\"", ["\"", "\""]),
    ] {
        texts.extend(["Q", "1", "x"].map(|queen| redraw(queen, "", between, ends)));
    }
    texts.push(redraw("True", "False", ", ", ["[", "]"]));
    texts.push(redraw("_Q_", "___", "|", ["|", "|"]));
    texts.push(redraw(" Q ", "   ", "|", ["+---+---+---+---+\n|", "|"]) + "+---+---+---+---+");
    texts.push(redraw(" ♕ ", "   ", "│", ["│", "│\n├───┼───┼───┼───┤"]));
    texts.push(drawn.replace('\n', "\n\n"));
    texts.push(format!("Here it is:\n*********\n{drawn}----\nDone."));
    assert_all_read_as(FOUR, &texts.iter().map(String::as_str).collect::<Vec<_>>());
    assert_all_read_as(
        FOUR,
        &[
            "  a b c d\n4 . Q . . 4\n3 . . . Q 3\n2 Q . . . 2\n1 . . Q . 1\n  a b c d",
            "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0",
            "1 2 3 4\n.Q..\n...Q\nQ...\n..Q.",
            ";Q;;;\n;;;Q;\nQ;;;;\n;;Q;;",
            "A . Q . .\nB . . . Q\nC Q . . .\nD . . Q .",
            "|   | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|\n| 1 |   | Q |   |   |\n| 2 |   |   |   | Q |\n| 3 | Q |   |   |   |\n| 4 |   |   | Q |   |",
            "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0",
            "[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
            "0 9 0 0\n0 0 0 9\n9 0 0 0\n0 0 9 0",
            "- Q1 - -\n- - - Q2\nQ3 - - -\n- - Q4 -",
            "0,1,0,0\n,,,\n0,0,0,1\n1,0,0,0\n0,0,1,0",
            "My board;;;\n;;;\n;Q;;\n;;;Q\nQ;;;\n;;Q;\n;;;",
            "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
            ".Q.. ...Q Q... ..Q.",
            "Row 1: .Q..\nRow 2: ...Q\nRow 3: Q...\nRow 4: ..Q.",
            ". Q . #\n# . # Q\nQ # . #\n# . Q .",
        ],
    );
}

#[test]
fn encodings_are_recognised() {
    let text = "\u{feff}· ♛ · ·\r\n· · · ♛\r\n♛ · · ·\r\n· · ♛ ·\r\n";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let latin1 = b"\xb7Q\xb7\xb7\r\xb7\xb7\xb7Q\rQ\xb7\xb7\xb7\r\xb7\xb7Q\xb7".to_vec();
    for bytes in [
        text.into(),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        utf16(FOUR, u16::to_le_bytes),
        latin1,
    ] {
        assert_eq!(outcome(bytes, Hints::default()), FOUR);
    }
}

#[test]
fn named_squares_are_read() {
    assert_all_read_as(
        FOUR,
        &[
            "[[0, 1], [1, 3], [2, 0], [3, 2]]",
            "(1,2) (2,4) (3,1) (4,3)",
            "1,2 2,4 3,1 4,3",
            "1 2\n2 4\n3 1\n4 3",
            "row,column\n3,1\n1,2\n2,4\n4,3",
            "{0: 1, 1: 3, 2: 0, 3: 2}",
            "(1, 2)\n\n(2, 4)\n\n(3, 1)\n\n(4, 3)",
            "Queen 1: (1, 2)\nQueen 2: (2, 4)\nQueen 3: (3, 1)\nQueen 4: (4, 3)",
            "1: 2\n2: 4\n3: 1\n4: 3",
            "Row 1: column 2\nRow 2: column 4\nRow 3: column 1\nRow 4: column 3",
            "queen(1,2) queen(2,4) queen(3,1) queen(4,3)",
            r#"[{"row":0,"col":1},{"row":1,"col":3},{"row":2,"col":0},{"row":3,"col":2}]"#,
            "Q3 = 1\nQ1 = 2\nQ2 = 4\nQ4 = 3",
            "x[1] = 2\nx[2] = 4\nx[3] = 1\nx[4] = 3",
            "x[0] = 1, x[1] = 3, x[2] = 0, x[3] = 2",
            "Queen 1 is in column 1\nQueen 2 is in column 3\nQueen 3 is in column 0\nQueen 4 is in column 2",
            "Column 1: 3\nColumn 2: 1\nColumn 3: 4\nColumn 4: 2",
            "col,row\n2,1\n4,2\n1,3\n3,4",
            "[Point[x=0,y=1], Point[x=1,y=3], Point[x=2,y=0], Point[x=3,y=2]]",
            "row,column\n1,2\n2,4\n,\n3,1\n4,3\n,\n,",
            "1 2\n \n2 4\n3 1\n4 3",
            "x_0_0 = 0.0\nx_0_1 = 1.0\nx_1_3 = 1.0\nx_2_0 = 1.0\nx_2_1 = 0.0\nx_3_2 = 1.0",
            "Row no 1\tColumn no 2\nRow no 2\tColumn no 4\nRow no 3\tColumn no 1\nRow no 4\tColumn no 3",
            "a2 b4 c1 d3",
            " 1. A2, B4, C1, D3",
            "Qa2 Qb4 Qc1 Qd3",
            "['a2', 'b4', 'c1', 'd3']",
            "a2\nb4\nc1\nd3",
            "Queens on a2, b4, c1, d3.",
            "1Q2/3Q/Q3/2Q1 w - - 0 1",
            "[FEN \"1Q2/3Q/Q3/2Q1 w - - 0 1\"]",
            "FEN: 1q2/3q/q3/2q1",
        ],
    );
}

#[test]
fn a_list_of_rows_and_one_of_columns_make_one_board() {
    assert_all_read_as(
        FOUR,
        &[
            "Row: 1 2 3 4\nCol: 2 4 1 3",
            "Column: 1 2 3 4\nRow: 3 1 4 2",
            "queen_rows = [3, 0, 2, 1]\nqueen_cols = [2, 1, 0, 3]",
            "x = [0, 1, 2, 3], y = [1, 3, 0, 2]",
            "Row,1,2,3,4\n,,,,\nColumn,2,4,1,3",
            "| Row | 1 | 2 | 3 | 4 |\n| Column | 2 | 4 | 1 | 3 |",
            r#"{"rows": [0, 1, 2, 3], "cols": [1, 3, 0, 2]}"#,
            "Rows: 4\nColumns: 4\n2 4 1 3",
        ],
    );
    assert_all_read_as(
        "line 1: these lists give 5 rows, but 4 columns",
        &["Row: 1 2 3 4 5\nCol: 2 4 1 3"],
    );
}

#[test]
fn a_pair_may_leave_its_row_open() {
    assert_all_read_as(
        "2 4 . .",
        &[
            "{0: 1, 1: 3, 2: -1, 3: -1}",
            "{0: 1, 1: 3, 2: None, 3: None}",
            "[(1, 2), (2, 4), (3, -1), (4, -1)]",
            "Queen at (0, 1)\nQueen at (1, 3)\nQueen at (2, -1)\nQueen at (3, -1)",
        ],
    );
    assert_all_read_as(". . . .", &["{0: -1, 1: -1, 2: -1, 3: -1}"]);
    assert_all_read_as("2 4 1 3 .", &["{0: 1, 1: 3, 2: 0, 3: 2, 4: -1}"]);
    assert_all_read_as(
        ". . . .;2 4 1 3",
        &["(0, -1)\n(1, -1)\n(2, -1)\n(3, -1)\n(0, 1)\n(1, 3)\n(2, 0)\n(3, 2)"],
    );
}

#[test]
fn titles_numbering_stamps_timings_and_bullets_are_passed_over() {
    assert_all_read_as(
        BOTH_FOURS,
        &[
            "Solution 1 (3 ms)\n2 4 1 3\n\nSolution 2 (4 ms)\n3 1 4 2\nFound 2 solutions in 0.1 s",
            "- 2 4 1 3 (N=4)\n- 3 1 4 2 (N=4)",
            "* 2413\n* 3142",
            "10:11:12 2 4 1 3\n2026-01-02T10:11:13Z 3 1 4 2",
            "out.txt:1:2 4 1 3\nout.txt:2:3 1 4 2",
            "Queens: 0 1\n1 3\n2 0\n3 2\nQueens: 0 2\n1 0\n2 3\n3 1",
            "Enter N: .Q..\n...Q\nQ...\n..Q. (N=4)\n2. ..Q.\nQ...\n...Q\n.Q..",
            "- 0 1 0 0\n- 0 0 0 1\n- 1 0 0 0\n- 0 0 1 0\n\n- (1, 3)\n- (2, 1)\n- (3, 4)\n- (4, 2)",
            "Initial board:\n....\n....\n....\n....\n\n2 4 1 3\n3 1 4 2",
            "Reina 1 en 2\nReina 2 en 4\nReina 3 en 1\nReina 4 en 3\n\nReina 1 en 3\nReina 2 en 1\nReina 3 en 4\nReina 4 en 2",
        ],
    );
}

#[test]
fn what_looks_like_a_board_and_is_none_is_refused_with_its_line() {
    for (text, line, words) in [
        ("2 4 1 3\n3 1 x 2", 2, "`x` is not a number"),
        ("2 4 1 3\nThe answer is 3 NaN 4 2", 2, "`NaN` is not a number"),
        ("2 4 1 3\n3/1, 4", 2, "make no board"),
        (r#"[".Q..", "N..Q", "Q...", "..Q."]"#, 1, "row of a grid"),
        ("-1 a2 b4 c1 d3", 1, "`-1` is not a square"),
        ("2 4 1 3\n3 1 4 2 NaN", 2, "`NaN` is not a number"),
        ("(1,2) (2,4) (3,1) (4,3) (5)", 1, "not set out evenly"),
        ("a2 b4 c1 d3 ?", 1, "`?` is not a square"),
        (".Q..\n...Q\nQ...\n..Q.\nQ...", 5, "row of a grid"),
        ("Q..\n..Q\n.Q.\nDone", 1, "4x4 or more"),
        ("2413\n31x2", 2, "part of a board"),
        ("1. [1, 3, 0, 2]\n2. []", 2, "empty"),
        ("Solution 1:\n2 4 1 3\nSolution 2:", 3, "no board follows"),
        ("2 4 1 3\n1 3 5 2 4", 2, "print `N = 5`"),
        ("N = 5\n2 4 1 3", 2, "line 1 says that N is 5"),
        ("5-Queens\n2 4 1 3", 2, "--size"),
    ] {
        let error = outcome(text, Hints::default());
        assert!(error.starts_with(&format!("line {line}: ")) && error.contains(words), "{error}");
    }
}

#[test]
fn only_the_first_numdiags_diagonals_are_excluded() {
    let blocks = |count: usize| {
        let text = format!("n = 4\nnumdiags = {count}\ndiags = [[0, 1], [6, 1]]");
        positions(text.as_bytes(), Hints::default()).map(|boards| boards[0].blocks().count())
    };
    assert_eq!((blocks(1), blocks(2)), (Ok(1), Ok(2)));
    assert!(blocks(3).unwrap_err().contains("numdiags is 3"));
}
