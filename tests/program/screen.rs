//! Keys, frames and kinds of terminal.

use std::time::Duration;

use crate::support::pty::{self, Manners, Pty, QUEENS};

const RIGHT: &str = "\x1b[C";
const BEGIN_FRAME: &str = "\x1b[?2026h";

fn with_env(pairs: &[(&str, &str)], args: &[&str]) -> Pty {
    let mut command = pty::command(QUEENS, args);
    pairs.iter().for_each(|(name, value)| command.env(name, value));
    Pty::spawn(command, 80, 24)
}

fn raw(pty: &Pty) -> String {
    String::from_utf8_lossy(&pty.bytes).into_owned()
}

/// Visits every mode and the help, and quits.
fn tour(pty: &mut Pty) -> String {
    pty.expect("Solution 1/92")
        .send("r")
        .expect("Family of 8")
        .send("\x1b[Ha")
        .expect("Search tree");
    pty.send("]")
        .expect("A dead end")
        .send("\x1b[F")
        .expect("complete")
        .send("ee")
        .expect("Moves to a first solution")
        .send("?")
        .expect("Everywhere")
        .send("?\t ")
        .expect("4 ways")
        .send("q");
    assert_eq!(pty.finish(), 0);
    raw(pty)
}

#[test]
fn it_browses_and_animates() {
    let mut pty = Pty::queens(&[]);
    pty.expect("Solution 1/92").expect("1 5 8 6 3 7 2 4").send(RIGHT).expect("Solution 2/92");
    pty.send("\x1b[D\x1b[D").expect("Solution 92/92").send("g1\ra").expect("Step 1");
    pty.send(&"+".repeat(20))
        .expect("The search is complete")
        .expect("Step 17,868")
        .send("a")
        .expect("8 4 1 3 6 2 7 5");
}

#[test]
fn quitting_a_paused_watch_prints_the_command_that_reopens_it() {
    for (arguments, keys, command) in [
        ("--step 876 --paused", "l", "queens 8 --step 877 --paused"),
        (
            "6 --paused --algorithm repair --speed 3",
            "dll",
            "queens 6 --algorithm repair --seed 1 --speed 3 --step 2 --paused",
        ),
        (
            "--start '1 1 1 1 1' --algorithm climb --sideways 0 --paused",
            "l",
            "queens 5 --algorithm climb --start '1 1 1 1 1' --sideways 0 --step 2 --paused",
        ),
        ("--play", "l a g9\r", "queens 8 --place 1,2 --step 9 --paused"),
        (
            "4 --play",
            "xa g3\r",
            r#"echo '{"n":4,"columns":[null,null,null,null],"blocked":[[1,1]]}' | queens 4 --from - --step 3 --paused"#,
        ),
    ] {
        let run = |script: &str| {
            let mut command = pty::command("sh", &["-c", script]);
            command.env("PATH", crate::manual::path_with_queens());
            Pty::spawn(command, 80, 24)
        };
        let step = format!("Step {} ", command.rsplit(' ').nth(1).unwrap());
        let mut pty = run(&format!("queens {arguments}"));
        let reopened = run(command).expect(&step).screen();
        let is_the_same = |pty: &Pty| {
            pty.screen().lines().map(str::trim_end).eq(reopened.lines().map(str::trim_end))
        };
        pty.expect("q quit").send(keys).wait_for(&reopened, is_the_same);
        assert_eq!(pty.send("q").finish(), 0);
        assert!(
            raw(&pty).ends_with(&format!("queens: to reopen this moment: {command}\r\n")),
            "{}",
            pty.screen()
        );
    }
    let mut running = Pty::queens(&["--animate"]);
    running.expect("Step").send("q").finish();
    assert!(!raw(&running).contains("reopen"));
}

#[test]
fn quitting_a_half_solved_puzzle_prints_the_command_that_reopens_it() {
    let mut pty = Pty::queens(&["--puzzle", "--difficulty", "easy", "--seed", "3"]);
    pty.expect("Queens 1/8").send(" ").expect("Queens 2/8").send("q").finish();
    let command = "queens 8 --puzzle --difficulty easy --seed 3 --place 1,1";
    assert!(raw(&pty).ends_with(&format!("queens: to go on with this puzzle: {command}\r\n")));

    // The queen is the player's own again, and can be lifted.
    let mut pty = Pty::queens(&command.split(' ').skip(1).collect::<Vec<_>>());
    pty.expect("Puzzle: easy")
        .expect("Queens 2/8")
        .send(" ")
        .expect("Queens 1/8")
        .send("q")
        .finish();
    assert!(!raw(&pty).contains("go on with"));
}

#[test]
fn a_recording_holds_only_the_first_few_queries() {
    let mut pty = Pty::queens(&["--animate", "--speed", "500"]);
    pty.expect("Found 3/92").send("q").finish();
    let count = |sequence| raw(&pty).matches(sequence).count();
    assert!(2 * count("\x1b[5n") < count(BEGIN_FRAME), "{}", count("\x1b[5n"));
}

#[test]
fn one_rule_decides_the_colour_of_the_help_and_of_boards() {
    for (variable, redirection, has_colour) in [
        ("A=1", "", true),
        ("CLICOLOR=0", "", false),
        ("A=1", "| cat", false),
        ("CLICOLOR_FORCE=1", "| cat", true),
    ] {
        for command in ["--help", "solve 4 --format board"] {
            let script = format!(r#"{variable} "$QUEENS" {command} {redirection}"#);
            let mut pty = Pty::spawn(pty::command("sh", &["-c", &script]), 80, 24);
            assert_eq!((pty.finish(), raw(&pty).contains("\x1b[")), (0, has_colour), "{script}");
        }
    }
}

#[test]
fn a_sequence_in_two_packets_is_one_key() {
    // Unlike a real terminal, this one could put a reply between the two halves of a key.
    let mut pty = Pty::with_manners(Manners::Mute, pty::command(QUEENS, &[]), 80, 24);
    pty.expect("Solution 1/92");
    for (early, late, number) in [
        ("\x1b", "[C", 2),
        ("\x1bO", "C", 3),
        ("\x1b[4", "~", 92),
        ("\x1b[", "1~", 1),
        ("\x1b", "OF", 92),
    ] {
        pty.send(early).listen(Duration::from_millis(30));
        pty.send(late).expect(&format!("Solution {number}/92"));
    }
}

#[test]
fn waiting_keys_are_applied_together_and_frames_are_synchronized() {
    let mut pty = Pty::queens(&[]);
    pty.expect("Solution 1/92")
        .send(&RIGHT.repeat(92 * 3 + 6))
        .send("f")
        .expect("Family")
        .expect("Solution 7/92");
    let output = raw(&pty);
    assert!(output.matches(BEGIN_FRAME).count() < 100);
    assert_eq!(output.matches(BEGIN_FRAME).count(), output.matches("\x1b[?2026l").count());
    assert!(!output.contains("\x1b[6n"), "the cursor's position is never asked for");
}

#[test]
fn pasted_text_is_no_command() {
    let mut pty = Pty::queens(&[]);
    pty.expect("Solution 1/92").send("\x1b[200~quit a\r\x1b[C\x1b[201~l").expect("Solution 2/92");
    pty.send("g\x1b[200~5q7\x1b[201~\r").expect("Solution 57/92");
}

#[test]
fn nothing_is_sent_while_nothing_changes() {
    let mut pty = Pty::queens(&[]);
    pty.expect("Solution 1/92").send("\x1b");
    assert_eq!(pty.listen(Duration::from_millis(400)), 0);
    pty.send("a ").expect("paused");
    assert_eq!(pty.listen(Duration::from_millis(200)), 0);
}

#[test]
fn a_ceiling_drops_frames_and_never_steps() {
    // A frame of this size takes the whole budget of several seconds.
    let command = pty::command(QUEENS, &["9", "--animate", "--speed", "60", "--bandwidth", "1"]);
    let mut pty = Pty::spawn(command, 120, 35);
    pty.expect("Step").wait_for("a second frame", |pty| pty.step() > Some(5));
    assert!(
        pty.step() > Some(60) && raw(&pty).matches(BEGIN_FRAME).count() <= 3,
        "{}",
        pty.screen()
    );
}

#[test]
fn a_terminal_that_never_replies_is_soon_no_longer_asked() {
    let command = pty::command(QUEENS, &["--animate", "--speed", "500"]);
    let mut pty = Pty::with_manners(Manners::Mute, command, 80, 24);
    pty.expect("Found 3/92").send("q");
    assert_eq!(pty.finish(), 0);
    assert!(raw(&pty).matches("\x1b[5n").count() < 5 && raw(&pty).matches(BEGIN_FRAME).count() > 5);
}

#[test]
fn any_window_size_is_survived() {
    let mut pty = Pty::spawn(pty::command(QUEENS, &["--animate"]), 0, 0);
    pty.expect("Step");
    for (columns, rows) in [(1, 1), (0, 5), (5, 0), (79, 3), (39, 24)] {
        pty.resize(columns, rows).listen(Duration::from_millis(20));
    }
    pty.expect("at least 40x12").resize(40, 12).expect("Step");
}

#[test]
fn ctrl_l_repaints() {
    let mut pty = Pty::queens(&[]);
    pty.expect("Solution 1/92")
        .scribble("\x1b[2Jnoise")
        .expect("noise")
        .send("\x0c")
        .expect("Solution 1/92");
    assert!(!pty.screen().contains("noise"));
    // The emulator has no line-drawing character set, so the bytes that undo one are looked for.
    assert!(raw(&pty).rsplit("noise").next().unwrap().contains("\x1b(B\x0f"));
}

#[test]
fn plain_terminals_get_pure_ascii() {
    for mut pty in [
        Pty::queens(&["--ascii"]),
        with_env(&[("LC_ALL", "C")], &[]),
        with_env(&[("TERM", "linux")], &[]),
    ] {
        assert!(tour(&mut pty).is_ascii());
    }
}

#[test]
fn colour_is_256_or_none() {
    let output = tour(&mut Pty::queens(&[]));
    assert!(output.contains("48;5;") && !output.contains("8;2;"));
    for mut pty in [
        Pty::queens(&["--color", "never"]),
        with_env(&[("NO_COLOR", "1")], &[]),
        with_env(&[("TERM", "vt100")], &[]),
    ] {
        pty.expect("Solution 1/92");
        let tab = pty.screen().lines().next().unwrap().chars().position(|c| c == 'B').unwrap();
        assert!(pty.emulator.screen().cell(0, tab as u16).unwrap().inverse());
        assert!(!tour(&mut pty).contains("8;5;"));
    }
}

#[test]
fn a_dumb_terminal_is_pointed_to_the_commands() {
    let mut pty = with_env(&[("TERM", "dumb")], &[]);
    assert_eq!(pty.finish(), 2);
    assert!(raw(&pty).contains("queens solve") && !raw(&pty).contains('\x1b'));
}

#[test]
fn keys_come_from_the_terminal_when_a_board_is_piped_in() {
    let mut pty = Pty::spawn(
        pty::command("sh", &["-c", r#"echo 1 6 8 3 7 4 2 5 | "$QUEENS" --from -"#]),
        80,
        24,
    );
    pty.expect("Solution 2/92").send(RIGHT).expect("Solution 3/92");
}

#[test]
fn the_mouse_plays_and_a_board_can_be_copied() {
    let mut pty = Pty::queens(&["4", "--play"]);
    pty.expect("Queens 0/4")
        .send("\x1b[<0;20;5M\x1b[<0;20;5m")
        .expect("Queens 1/4")
        .expect("1 way");
    // `2 . . .` in base 64.
    assert!(raw(pty.send("y").expect("clipboard")).contains("\x1b]52;c;MiAuIC4gLg=="));
}

#[test]
fn a_terminal_gets_pictures_and_progress() {
    assert!(Pty::queens(&["solve", "4"]).expect("♛").screen().contains("1  2  3  4"));
    let mut pty = Pty::queens(&["count", "21", "--threads", "1"]);
    assert_eq!(pty.expect("left").send("\x03").finish(), 130);
}

#[test]
fn a_piped_log_is_replayed_with_keys_from_the_terminal() {
    let script = ["-c", "printf \"$1\" | \"$0\" replay --paused", QUEENS, crate::check::WRONG_LOG];
    let mut pty = Pty::spawn(pty::command("sh", &script), 80, 24);
    pty.expect("Your log").send(RIGHT).expect("Line 1 places a queen on row 1, column 1");
    pty.send("f").expect("Line 3 is wrong").send("\x1b[D").expect("Line 2 places").send("q");
    assert_eq!(pty.finish(), 0);
    assert!(pty.is_as_it_was());
}

#[test]
fn a_race_says_who_won_and_can_be_reopened() {
    let mut pty = Pty::queens(&["20", "--algorithm", "rows", "--versus", "mrv", "--speed", "max"]);
    pty.expect("by 199,490 moves: rows took 1,377 times as many")
        .send("g7\r")
        .expect(" 7 moves")
        .send("q");
    assert_eq!(pty.finish(), 0);
    assert!(raw(&pty).ends_with("queens 20 --versus mrv --speed max --step 7 --paused\r\n"));
}

#[test]
fn a_terminal_gets_a_chart_of_growth() {
    let arguments = ["compare", "4..14", "--algorithms", "rows,mrv", "--cap", "1000"];
    let mut pty = Pty::queens(&arguments);
    pty.expect("on a log scale").expect("1,000 ┤").expect("▲").expect("rows  mrv");
    assert_eq!(pty.finish(), 0);
}
