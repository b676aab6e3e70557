//! A flag does what it says, or says that it does nothing.

use crate::{run, run_with};

#[test]
fn a_flag_without_effect_says_so_and_changes_nothing() {
    for (command, flag) in [
        ("solve 8 --place 1,1", "--base 0"),
        ("count 8 --place 1,2", "--by column"),
        ("list 6 --format fen", "--ascii"),
        ("solve 6 --format json", "--color always"),
        ("trace 4 --json", "--seed 3"),
        ("count 8 --shard 1/2", "--json"),
        ("list 4", "--ascii"),
        ("list 4", "--color always"),
        ("solve 6", "--color always"),
        ("puzzle 6 --seed 1", "--ascii"),
        ("compare 6 --json --runs 1", "--ascii"),
        ("compare 4..5 --runs 1", "--color always"),
        ("trace 6 --json --algorithm climb", "--all"),
        ("trace 6 --json --algorithm formula", "--all"),
    ] {
        let (plain, flagged) = (run(command), run(&format!("{command} {flag}")));
        let name = flag.split(' ').next().unwrap();
        assert!(flagged.err.contains(name) && plain.err.is_empty(), "{flagged:?}");
        assert_eq!(flagged.ok(), plain.ok());
    }
}

#[test]
fn a_flag_without_effect_on_an_input_says_so() {
    for (command, flag, input) in [
        ("check --json", "--ascii", "2 4 1 3"),
        ("check --json", "--color always", "2 4 1 3"),
        ("show", "--ascii", "2 4 1 3"),
        ("check", "--base 0", "a2 b4 c1 d3"),
        ("check", "--by column", "1Q2/3Q/Q3/2Q1"),
        ("check --size 4", "--base 0", "place a4\nplace c3\nremove c3\nplace d3\nplace b2"),
        ("show", "--by row", ".Q..\n...Q\nQ...\n..Q."),
        ("count --from -", "--base 1", "1Q2/4/4/4"),
        ("count --from -", "--by column", "letting n = 4\nletting blocks = [[1,2]]"),
        ("solve --algorithm climb --start '1 1 1 1'", "--input-format fen", ""),
    ] {
        let plain = run_with(command, input);
        let flagged = run_with(&format!("{command} {flag}"), input);
        let name = flag.split(' ').next().unwrap();
        let is_noted = flagged.err.contains(name) && flagged.err.contains("has no effect");
        assert!(is_noted && !plain.err.contains("has no effect"), "{command} {flag}: {flagged:?}");
        assert_eq!((flagged.code, flagged.out), (plain.code, plain.out));
    }
}

#[test]
fn a_flag_with_an_effect_gets_no_such_note() {
    for (command, input) in [
        ("list 4 --format board --ascii --color always", ""),
        ("trace 4 --all", ""),
        ("check --base 1 --by column", "1Q2/3Q/Q3/2Q1\n3 1 4 2"),
        ("show --base 0 --by column", r#"{"n":4,"columns":[1,3,0,2]}"#),
        ("count --from - --base 0", "letting n = 4\nletting blocks = [[1,2]]"),
        ("check --ascii --color always", "1 2 3 4"),
        ("check --base 1", "Initial board: [0, 0, 0, 0]\nSolved:\n.Q..\n...Q\nQ...\n..Q."),
    ] {
        let run = run_with(command, input);
        assert!(run.code <= 1 && !run.err.contains("has no effect"), "{command}: {run:?}");
    }
}

#[test]
fn a_log_says_which_of_base_and_by_it_has_no_use_for() {
    let grids = "Q...\n....\n....\n....\n\n.Q..\n....\n....\n....\n\n.Q..\n...Q\n....\n....\n\n\
                 .Q..\n...Q\nQ...\n....\n\n.Q..\n...Q\nQ...\n..Q.\n\n";
    let algebraic = "place a4\nremove a4\nplace b4\nplace d3\nplace a2\nplace c1\n";
    let lists = "[0]\n[1]\n[1, 3]\n[1, 3, 0]\n[1, 3, 0, 2]\n";
    let answer = "Solution: [1, 3, 0, 2]\n";
    for (log, unused) in [
        (grids.to_owned(), &["--base", "--by"][..]),
        (format!("{grids}{answer}"), &[]),
        (lists.to_owned(), &[]),
        ("place 0 0\nremove 0 0\nplace 0 1\nplace 1 3".to_owned(), &[]),
        (algebraic.to_owned(), &["--base"]),
        (format!("{algebraic}{answer}"), &[]),
    ] {
        for command in ["check", "replay"] {
            let run = run_with(&format!("{command} --base 0 --by row"), log.as_str());
            assert!(run.err.contains("read a log"), "{log}: {run:?}");
            let is_noted = |flag: &&str| run.err.contains(&format!("{flag} has no effect"));
            let noted: Vec<_> = ["--base", "--by"].into_iter().filter(is_noted).collect();
            assert_eq!(noted, unused, "{command} of {log}: {run:?}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_theme_says_so_where_there_are_no_colours() {
    use crate::support::pty::Pty;

    let mut pty = Pty::queens(&["--theme", "projector", "--color", "never"]);
    assert_eq!(pty.expect("q quit").send("q").finish(), 0);
    assert!(pty.screen().contains("--theme has no effect"), "{}", pty.screen());
}

#[test]
fn such_a_note_comes_once_however_many_boards_there_are() {
    let shown = run_with("show --format json --ascii", run("list 6").out);
    assert_eq!(shown.err.matches("has no effect").count(), 1);
}

#[test]
fn a_timeout_stops_even_what_needs_no_search() {
    for command in
        ["solve 1000001 --algorithm formula", "solve 1000001 --algorithm line", "solve 1000001"]
    {
        run(&format!("{command} --timeout 0")).fails(3, "not written to its end");
    }
    assert_eq!(run("solve 5 --algorithm line --timeout 60").ok(), "1 3 5 2 4");
    run("count 24 --timeout 0").fails(3, "too little of this count for N = 24");
}

#[test]
fn the_help_puts_the_three_ways_to_start_first() {
    let help = run("-h").ok();
    let (_, options) = help.split_once("\nOptions:\n").unwrap();
    let first_group = options.split("\n\n").next().unwrap();
    let flags: Vec<_> =
        first_group.lines().filter_map(|line| line.split_whitespace().next()).collect();
    assert_eq!(flags, ["--animate", "--play", "--puzzle", "-h,", "-V,"]);
}

#[test]
fn the_help_puts_what_every_mode_uses_together() {
    let help = run("--help").ok();
    let (_, rest) = help.split_once("\nIn every mode:\n").unwrap();
    let group = rest.split("\nExamples:").next().unwrap();
    assert!(group.contains("--seed") && group.contains("--threads"), "{group}");
    assert!(group.contains("puzzle") && !run("solve -h").ok().contains("puzzle"));
}

#[test]
fn the_short_help_fits_two_screens_and_leaves_the_reading_of_files_to_the_long_one() {
    assert!(run("-h").ok().lines().count() <= 48);
    for command in ["", "solve"] {
        let lists_it = |flag| run(&format!("{command} {flag}")).ok().contains("--input-format");
        assert_eq!([lists_it("-h"), lists_it("--help")], [false, true], "{command}");
    }
}
