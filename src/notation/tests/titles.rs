//! The titles, prompts and counts that programs print round their boards.

use super::{BOTH_FOURS, EIGHT, FOUR, assert_all_read_as, outcome};
use crate::notation::{Document, Hints, read};

#[test]
fn titles_and_timings_above_squares_are_neither_moves_nor_slips() {
    assert_all_read_as(
        FOUR,
        &[
            "2-Queens: 0 solutions\n3-Queens: 0 solutions\n4-Queens: 2 solutions\nRow 1: 2\nRow 2: 4\nRow 3: 1\nRow 4: 3",
            "Run 1: 12 ms\nRun 2: 11 ms\nRun 3: 10 ms\n(0, 1)\n(1, 3)\n(2, 0)\n(3, 2)",
            "N = 4\n0 1\n1 3\n2 0\n3 2",
            "Board 4 x 4\n0 1\n1 3\n2 0\n3 2",
            "[1, 3, 0, 2]\nN = 3\n[]",
            "n=3: []\nn=4: [1, 3, 0, 2]",
            "n=4: . Q . .\n. . . Q\nQ . . .\n. . Q .",
        ],
    );
    assert_all_read_as(BOTH_FOURS, &["[[1,3,0,2],[2,0,3,1]]\n[]\n[]"]);
    assert!(
        outcome("n=4: [1, 3, 0, 2]\nn=5: []", Hints::default())
            .starts_with("line 2: this list is empty")
    );
}

#[test]
fn counts_and_prompts_are_no_boards() {
    assert_all_read_as(EIGHT, &["Enter N: 15863724", "n? 04752613", "N=3: 0\nN=8: 92\n15863724"]);
    assert_all_read_as(BOTH_FOURS, &["Enter size: 2413\n3142"]);
    assert_all_read_as(
        FOUR,
        &[
            "Enter the value of n 2 4 1 3",
            "random_state=1234\n[1, 3, 0, 2]",
            "Enter random seed: 1234\n2 4 1 3\nBest: 152340 ns",
            "Number of queens: 2413",
            "Type a number > 2413",
            "Enter size [8]: [1, 3, 0, 2]",
            "Enter student id: 20231045\n2 4 1 3",
            "Queens by row: [1, 3, 0, 2]\nConflicts per column: [0, 0, 0, 0]",
            "Initial state: [-1, -1, -1, -1]\nSolution: [1, 3, 0, 2]",
            "Final: 2413 after 1200 iterations",
            "Enter board size (4-12): . Q . .\n. . . Q\nQ . . .\n. . Q .",
            "Enter the number of queens. Q . .\n. . . Q\nQ . . .\n. . Q .",
            "Enter N: 4 . Q . .\n. . . Q\nQ . . .\n. . Q .",
            "More? (y/n): . Q . .\n. . . Q\nQ . . .\n. . Q .",
            "Population size: 100\n[1, 3, 0, 2]\nFitness history: [3, 2, 1, 0]",
            "Gen | Best | Fitness\n7 | 1 3 0 2 | 0",
            "Initial board:\n. . . .\n. . . .\n. . . .\n. . . .\nSolved:\n2 4 1 3",
        ],
    );
    for (text, error) in [
        ("N solutions\n4 2\n5 10\n6 4\n7 40\n8 92", "line 2: this looks like a table of counts"),
        ("1: 1\n2: 0\n3: 0\n4: 2\n5: 10\n6: 4\n7: 40", "line 1: this looks like a table of counts"),
        ("Enter N: 92\n1 5 8 6 3 7 2 4", "line 2: this list has 8 entries, but 92 follows"),
    ] {
        let read = outcome(text, Hints::default());
        assert!(read.starts_with(error), "{text:?} gave {read:?}");
    }
}

#[test]
fn a_board_one_row_short_of_its_title_is_wrong() {
    let defect_and_notes = |title: &str, board: &str| {
        let input = std::io::Cursor::new(format!("{title}\n{board}"));
        let Ok(Document::Boards(mut boards)) = read(input, Hints::default()) else {
            panic!("{title}")
        };
        (boards.next().unwrap().unwrap().defect, boards.notes().join("\n"))
    };
    let grid = ".Q..\n...Q\nQ...\n..Q.";
    let shortfall = "it has 4 rows, but line 1 says that N is 5";
    for title in [
        "N = 5",
        "N=5 #1",
        "N = 5: 2 solutions",
        "Solving for N = 5",
        "Enter N: 5",
        "N = 5\nPlacing 4 queens",
    ] {
        assert_eq!(defect_and_notes(title, grid).0.as_deref(), Some(shortfall), "{title}");
    }
    for board in [grid, FOUR, "2413"] {
        for title in [
            "Solution for 5 queens:",
            "Solving the 5-Queens problem",
            "Number of queens: 5",
            "5-Queens solution 1",
            "Enter the number of queens: 5",
        ] {
            assert_eq!(defect_and_notes(title, board).0.as_deref(), Some(shortfall), "{title}");
        }
    }

    let titles = ["Solution (5x5): ", "N=5: ", "N = 5 ", "Solution for 5 queens: "];
    let boards = [grid, ". Q . .\n. . . Q\nQ . . .\n. . Q .", "1Q2/3Q/Q3/2Q1"];
    let run_ins = titles.iter().flat_map(|title| boards.map(|board| format!("{title}{board}")));
    for run_in in run_ins.chain(["N=5: OXOO\nOOOX\nXOOO\nOOXO".to_owned()]) {
        assert_eq!(defect_and_notes(&run_in, "").0.as_deref(), Some(shortfall), "{run_in}");
    }
    for call in ["solve(5) = [1, 3, 0, 2]", "solveNQueens(5): 2 4 1 3"] {
        assert_eq!(defect_and_notes(call, "").0.as_deref(), Some(shortfall), "{call}");
    }
    for no_title in
        ["solve(4)\nsolve(5)", "count_queens(5) = 10", "N = 4: 2 solutions\nN = 5: 10 solutions"]
    {
        assert_eq!(defect_and_notes(no_title, grid).0, None, "{no_title}");
    }

    let doubt = "line 1 names the size 5, but the board is 4x4";
    for banner in ["5-Queens", "Welcome to my 5 queens solver", "Q5: Queens solution"] {
        let (defect, notes) = defect_and_notes(banner, grid);
        assert!(defect.is_none() && notes.contains(doubt), "{banner}: {notes}");
    }
    for title in ["N = 4", "4-Queens", "Enter N (N <= 5):", "N = 5\nEnter N:", "5-Queens\nN = 4"] {
        let (defect, notes) = defect_and_notes(title, grid);
        assert!(defect.is_none() && !notes.contains(doubt), "{title}: {notes}");
    }
}

#[test]
fn a_bare_number_may_count_the_boards() {
    assert_all_read_as(
        BOTH_FOURS,
        &[
            "1 . Q . .\n. . . Q\nQ . . .\n. . Q .\n2 . . Q .\nQ . . .\n. . . Q\n. Q . .",
            "1 - X - -\n- - - X\nX - - -\n- - X -\n\n2 - - X -\nX - - -\n- - - X\n- X - -",
            "1\t0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n2\t0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0",
        ],
    );
    let counted: String = (1..=10).map(|number| format!("{number}\n2413\n")).collect();
    assert_all_read_as(&[FOUR; 10].join(";"), &[&counted]);
    assert_all_read_as(
        "2 4 1 3;2 4 1 3;3 1 4 2;3 1 4 2",
        &["1. 1302\n0 1\n1 3\n2 0\n3 2\n\n2. 2031\n0 2\n1 0\n2 3\n3 1"],
    );
}

#[test]
fn a_series_of_sizes_may_begin_with_the_single_square() {
    assert_all_read_as("1;2 4 1 3", &["1\nQ\n\n4\n. Q . .\n. . . Q\nQ . . .\n. . Q ."]);
    let told = |columns: &[usize]| {
        let placed = |(row, column)| format!("Queen placed at ({row}, {column})\n");
        let lines: String = columns.iter().enumerate().map(placed).collect();
        format!("N = {}\n{lines}\n", columns.len())
    };
    let series = [&[0][..], &[1, 3, 0, 2], &[2, 0, 3, 1], &[0, 2, 4, 1, 3]].map(told).concat();
    assert_all_read_as("1;2 4 1 3;3 1 4 2;1 3 5 2 4", &[&series]);
}

#[test]
fn a_timing_or_an_approval_after_a_board_changes_nothing() {
    let boards = [
        (FOUR, "2413"),
        (FOUR, "solve(4) = 1302"),
        (FOUR, "row 1, column 2\nrow 2, column 4\nrow 3, column 1\nrow 4, column 3"),
        (FOUR, "1 2\n2 4\n3 1\n4 3"),
        (FOUR, ". Q . .\n. . . Q\nQ . . .\n. . Q ."),
        ("2 4 1 1", "2411"),
        ("1", "Solution 1: 1"),
    ];
    for (expected, board) in boards {
        let afterwords =
            ["", " in 12 ms", " in 1 second", " (3 milliseconds)", " (0.02 s)", " [ok]"];
        let texts = afterwords.map(|afterword| format!("{board}{afterword}"));
        assert_all_read_as(expected, &texts.each_ref().map(String::as_str));
    }
}

#[test]
fn a_square_in_words_is_read_beside_brackets() {
    assert_all_read_as(
        FOUR,
        &[
            "[info] Row 1: 2\n[info] Row 2: 4\n[info] Row 3: 1\n[info] Row 4: 3",
            "Row 1: 2 (try 2)\nRow 2: 4 (try 4)\nRow 3: 1 (try 1)\nRow 4: 3 (try 3)",
            "1) Row 0: 1\nRow 1: 3\nRow 2: 0\nRow 3: 2",
            "solve(4) = row 1, column 2\nrow 2, column 4\nrow 3, column 1\nrow 4, column 3",
            "[info] Start at row 1, column 2\n2 4 1 3",
        ],
    );
}

#[test]
fn a_count_after_a_word_that_could_name_a_board_stays_a_count() {
    assert_all_read_as(FOUR, &["Output: 2413", "2413\nOutput: 14200", "2413\nFound 14200"]);
    assert_all_read_as("2 4 1 3;2 4 1 1", &["Output: 2413\nOutput: 2411", "2 4 1 3\nQueens: 2411"]);
    assert_all_read_as("1 3 5 2 2", &["Queens: 13522", "Found 13522"]);
    assert_all_read_as("1", &["queens(1) -> 1"]);
    let no_board = "";
    assert_all_read_as(no_board, &["Output: 14200", "Found 14200"]);
    assert_all_read_as(no_board, &["queens(1) -> 1\nqueens(4) -> 2"]);
}

#[test]
fn the_number_of_a_round_is_no_board() {
    for round in ["iteration 1032", "generation 2413", "attempt #1000", "step 12345"] {
        let texts = ["", " in 0.52 seconds"]
            .map(|afterword| format!("Solution found at {round}{afterword}\n{EIGHT}"));
        assert_all_read_as(EIGHT, &texts.each_ref().map(String::as_str));
    }
}

#[test]
fn the_square_that_a_program_starts_from_is_no_extra_queen() {
    let remarks = [
        "Starting at row 0, col 0",
        "[INFO] Starting at row 0, col 1",
        "Starting position: (2, 0)",
        "First queen at row 0, column 1 (fixed)",
        "Queen fixed at (0, 1)\n",
    ];
    let boards = [
        (FOUR, "(0,1)\n(1,3)\n(2,0)\n(3,2)"),
        (FOUR, "0 1\n1 3\n2 0\n3 2"),
        (FOUR, "Row 0: column 1\nRow 1: column 3\nRow 2: column 0\nRow 3: column 2"),
        (FOUR, "1\n3\n0\n2"),
        (EIGHT, "04752613"),
        ("1 2 3 4 5 6 7 8", "01234567"),
    ];
    for (expected, board) in boards {
        let texts = remarks.map(|remark| format!("{remark}\n{board}"));
        assert_all_read_as(expected, &texts.each_ref().map(String::as_str));
    }
    assert_all_read_as(FOUR, &["Starting at (2, 0)\n(0, 1)\n(1, 3)\n(3, 2)"]);

    for opening in ["Started at (0, 1)", "Empezando en (0, 1)", "Queen given at (2, 0)"] {
        assert_all_read_as(FOUR, &[&format!("{opening}\n(0, 1)\n(1, 3)\n(2, 0)\n(3, 2)")]);
    }

    // A queen that the board does not repeat is one too many.
    let five_queens = outcome("(0, 0)\n(0, 1)\n(1, 3)\n(2, 0)\n(3, 2)", Hints::default());
    for opening in ["Fixed queen at (0, 0)", "First queen: (0, 0)"] {
        assert_all_read_as(&five_queens, &[&format!("{opening}\n(0, 1)\n(1, 3)\n(2, 0)\n(3, 2)")]);
    }

    // Without its first square, this wrong board would be a right one that counts from 1.
    let slip = outcome("First: (1, 0)\n(1, 2)\n(2, 4)\n(3, 1)\n(4, 3)", Hints::default());
    assert_eq!(slip, outcome("(1, 0)\n(1, 2)\n(2, 4)\n(3, 1)\n(4, 3)", Hints::default()));
}

#[test]
fn a_digit_string_below_a_single_square_is_no_count() {
    assert_all_read_as("1;1 2 3 4 5 6 7 8", &["row 0, col 0\n01234567"]);
}

#[test]
fn a_sentence_that_repeats_a_square_of_the_board_above_is_no_extra_queen() {
    let remarks = [
        "First queen at (0, 1)",
        "The last queen is at row 3, column 2",
        "Done\nThe search ended at (2, 0)",
        "First queen at (0, 1)\nLast queen at (3, 2)",
    ];
    let boards = [
        "(0,1)\n(1,3)\n(2,0)\n(3,2)",
        "0 1\n1 3\n2 0\n3 2",
        "Solution: (0,1)\n(1,3)\n(2,0)\n(3,2)",
        "Row 0: column 1\nRow 1: column 3\nRow 2: column 0\nRow 3: column 2",
    ];
    for (board, remark) in boards.iter().flat_map(|board| remarks.map(|remark| (board, remark))) {
        let texts = ["\n", "\n\n"].map(|gap| format!("{board}{gap}{remark}"));
        assert_all_read_as(FOUR, &texts.each_ref().map(String::as_str));
        assert_all_read_as("2 4 1 3;2 4 1 3", &[&texts.join("\n\n")]);
    }

    // The first line of the next board may have a heading, and the same square.
    let board = "Solution: (0,1)\n(1,3)\n(2,0)\n(3,2)\n";
    assert_all_read_as("2 4 1 3;2 4 1 3", &[&board.repeat(2), &[board; 2].join("\n")]);

    // A line that is worded as the others are is a queen, even if another is on its square.
    let doubled = std::io::Cursor::new("q0 = 1\nq1 = 3\nq2 = 0\nq3 = 2\nq3 = 2");
    let Ok(Document::Boards(mut boards)) = read(doubled, Hints::default()) else { panic!() };
    let defect = boards.next().unwrap().unwrap().defect;
    assert_eq!(defect.as_deref(), Some("two queens are on the same square"));
}
