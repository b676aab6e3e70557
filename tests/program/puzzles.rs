//! `queens puzzle`, and dealt puzzles on the screen.

use crate::{run, run_with};

#[test]
fn a_printed_puzzle_reads_back_with_its_one_solution() {
    let graded = ["7 --difficulty easy", "8", "8 --difficulty hard", "12"]
        .map(|puzzle| (puzzle, &["json", "board"][..]));
    let queens_alone = ("14", &["json", "board", "list", "matrix", "fen", "leetcode"][..]);
    for (puzzle, formats) in graded.into_iter().chain([queens_alone]) {
        let solutions = formats.iter().map(|format| {
            let printed = run(&format!("puzzle {puzzle} --seed 1 --format {format}")).ok();
            run_with("list --from -", printed).ok()
        });
        let solutions: Vec<_> = solutions.collect();
        assert!(
            solutions.iter().all(|list| *list == solutions[0] && list.lines().count() == 1),
            "{solutions:?}"
        );
    }
}

#[test]
fn several_puzzles_take_the_following_seeds_and_make_a_worksheet() {
    let each: Vec<_> = (4..7).map(|seed| run(&format!("puzzle 9 --seed {seed}")).ok()).collect();
    assert_eq!(run("puzzle 9 --seed 4 --limit 3").ok(), each.join("\n"));
    let sheet = run("puzzle 9 --seed 4 --limit 3 --format svg").ok();
    assert_eq!(sheet.matches("queens 9 --puzzle --seed").count(), 3);
    assert!(sheet.starts_with("<svg") && sheet.contains("--seed 6<") && sheet.ends_with("</svg>"));
}

#[test]
fn what_cannot_be_dealt_or_printed_is_refused() {
    run("puzzle 8 --format list").fails(2, "cannot hold");
    run("puzzle 5 --format algebraic").fails(2, "cannot hold");
    run("puzzle 3").fails(1, "no solution");
    run("puzzle 1001").fails(2, "up to N = 1,000");
    run("puzzle 8 --limit 1001").fails(2, "from 1 to 1,000");
    run("--puzzle").fails(2, "use `queens puzzle`");
    assert!(run("puzzle 5 --difficulty hard").err.contains("--difficulty has no effect"));
}

#[cfg(unix)]
#[test]
fn todays_puzzle_is_silent_until_solved_and_leaves_its_line_behind() {
    use std::time::Duration;

    let utc_date =
        || std::process::Command::new("date").args(["-u", "+%Y%m%d"]).output().unwrap().stdout;
    let before = utc_date();
    let mut pty = crate::support::pty::Pty::queens(&["6", "--puzzle"]);
    pty.expect("Today's puzzle: medium").expect("q quit").listen(Duration::from_millis(200));
    assert_eq!(pty.listen(Duration::from_millis(1_200)), 0, "no clock ticks");
    pty.send(&"i".repeat(60)).expect("Solved in 0:").send("q");
    assert_eq!(pty.finish(), 0);
    // Midnight may pass during the test.
    let line = |date| {
        format!("hints: queens 6 --puzzle --seed {}00", String::from_utf8(date).unwrap().trim())
    };
    assert!(
        [before, utc_date()].map(line).iter().any(|line| pty.screen().contains(line)),
        "{}",
        pty.screen()
    );
}
