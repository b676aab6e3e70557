//! However the program ends, the terminal is as it was and no process is left.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use portable_pty::native_pty_system;

use crate::support::pty::{self, Manners, Pty, QUEENS, wait_until};

#[test]
fn keys_and_signals_restore_the_terminal() {
    for (ending, code) in [("q", 0), ("\x03", 130), ("INT", 130), ("TERM", 130), ("HUP", 130)] {
        let mut pty = Pty::queens(&["--play"]);
        assert!(!pty.expect("Queens 0/8").is_as_it_was());
        if ending.len() == 1 {
            pty.send(ending)
        } else {
            pty.signal(ending)
        };
        assert_eq!(pty.finish(), code, "{ending:?}");
        assert_eq!(pty.has_died_of_interrupt(), ["\x03", "INT"].contains(&ending), "{ending:?}");
        assert!(pty.is_as_it_was(), "{ending:?}");
    }
}

#[test]
fn a_dropped_connection_ends_the_process_without_sighup() {
    for (arguments, keys) in [("8", ""), ("30 --animate --speed max", ""), ("26", "c")] {
        let pair = native_pty_system().openpty(pty::size(80, 24)).unwrap();
        let mut command = pty::command("sh", &["-c", &format!(r#"exec "$QUEENS" {arguments}"#)]);
        // Only a controlling terminal sends SIGHUP.
        command.set_controlling_tty(false);
        let mut child = pair.slave.spawn_command(command).unwrap();
        let mut first_output = [0; 64];
        pair.master.try_clone_reader().unwrap().read_exact(&mut first_output).unwrap();
        pair.master.take_writer().unwrap().write_all(keys.as_bytes()).unwrap();
        drop(pair);
        wait_until("the process to end", || child.try_wait().unwrap().is_some());
        assert_eq!(child.wait().unwrap().exit_code(), 130);
    }
}

fn interactive_shell(manners: Manners) -> Pty {
    let mut command = pty::command("bash", &["--norc", "--noediting", "-i"]);
    command.env("HISTFILE", "/dev/null");
    Pty::with_manners(manners, command, 80, 24)
}

#[test]
fn ctrl_c_ends_the_script_that_runs_the_command_too() {
    let folder = tempfile::TempDir::new().unwrap();
    for (arguments, shown) in [
        ("count 22 --threads 1 --shard $i/3", "Counting"),
        ("count 22 --threads 1 --checkpoint $i", "Counting"),
        ("", "Solution 1/92"),
    ] {
        let script =
            format!(r#"for i in 1 2 3; do "$QUEENS" {arguments}; echo went on; exit; done"#);
        let mut command = pty::command("bash", &["-c", &script]);
        command.cwd(folder.path());
        let mut pty = Pty::spawn(command, 80, 24);
        assert!(pty.expect(shown).send("\x03").has_died_of_interrupt(), "{}", pty.screen());
        assert!(pty.is_as_it_was());
    }
}

#[test]
fn a_signal_ends_it_while_it_is_stopped_or_in_the_background() {
    let mut pty = interactive_shell(Manners::Replies(Duration::ZERO));
    pty.send("\"$QUEENS\"\n").expect("Solution 1/92").send("\x1a").expect("Stopped");
    pty.send("kill %1; while kill -0 %1; do sleep 0.05; done 2>&-; echo $((6 * 7)) gone\n");
    assert!(pty.expect("42 gone").is_as_it_was());

    // `timeout` puts itself and its command in the background.
    let script = r#"timeout 0.3 "$QUEENS"; echo status $?"#;
    assert!(
        Pty::spawn(pty::command("sh", &["-c", script]), 80, 24).expect("status 124").is_as_it_was()
    );
}

#[test]
fn it_comes_back_after_being_stopped_from_outside() {
    // SIGSTOP cannot wait for a reply, which would end up in front of the shell's command.
    let mut pty = interactive_shell(Manners::Mute);
    pty.send("(echo pid $BASHPID.; exec \"$QUEENS\")\n").expect("Solution 1/92");
    let output = String::from_utf8_lossy(&pty.bytes).into_owned();
    let pid = output.rsplit("pid ").next().unwrap().split('.').next().unwrap();
    pty::signal(pid.parse().unwrap(), "STOP");
    pty.expect("Stopped").send("fg\n").wait_for("a repaint", |pty| {
        !pty.screen().contains("Stopped") && pty.screen().contains("q quit")
    });
    pty.send("l")
        .expect("Solution 2/92")
        .send("q")
        .wait_for("the terminal back", Pty::is_as_it_was);
}

#[test]
fn no_reply_reaches_the_shell() {
    for leave in ["q", "\x1a"] {
        let mut pty = interactive_shell(Manners::Replies(Duration::from_millis(150)));
        pty.send("\"$QUEENS\" 20 --animate --speed max; read -r line; echo read ${#line} bytes\n");
        pty.expect("Step").listen(Duration::from_secs(1));
        pty.send(leave)
            .wait_for("the terminal back", Pty::is_as_it_was)
            .listen(Duration::from_millis(300));
        pty.send("typed\n").expect("read 5 bytes");
    }
}

#[test]
fn when_the_replies_stop_a_key_sets_the_animation_going_again() {
    let distant = Manners::Replies(Duration::from_millis(40));
    let mut pty = Pty::with_manners(
        distant,
        pty::command(QUEENS, &["20", "--animate", "--speed", "500"]),
        80,
        24,
    );
    pty.expect("Step").listen(Duration::from_millis(500));
    pty.behave(Manners::Mute).listen(Duration::from_millis(1_500));
    let answered = pty.send("t").expect("Theme").step().unwrap();
    pty.wait_for("later steps", |pty| pty.step() > Some(answered + 200));
    assert_eq!(pty.send("q").finish(), 0);
}

#[test]
fn a_stalled_reader_does_not_hold_up_the_way_out() {
    let non_blocking = r#"perl -MFcntl -e 'fcntl(STDOUT, F_SETFL, O_NONBLOCK); exec @ARGV'"#;
    for (launcher, key, code) in [("", "q", 0), ("", "\x03", 130), (non_blocking, "q", 0)] {
        let script =
            format!(r#"exec {launcher} "$QUEENS" 12 --animate --speed 5000 --bandwidth off"#);
        let mut pty =
            Pty::with_manners(Manners::Mute, pty::command("sh", &["-c", &script]), 400, 100);
        pty.expect("Step").behave(Manners::Stalled).listen(Duration::from_millis(1_500));
        assert!(pty.child.try_wait().unwrap().is_none());
        pty.send(key);
        wait_until("the process to end", || pty.child.try_wait().unwrap().is_some());
        assert_eq!(pty.behave(Manners::Mute).finish(), code);
        assert!(pty.is_as_it_was());
    }
}

#[test]
fn without_an_alternate_screen_the_prompt_gets_an_empty_one() {
    let mut pty = Pty::queens(&[]);
    pty.expect("Solution 1/92").send("q").finish();
    let output =
        String::from_utf8_lossy(&pty.bytes).replace("\x1b[?1049h", "").replace("\x1b[?1049l", "");
    let mut console = vt100::Parser::default();
    console.process(output.as_bytes());
    assert_eq!(
        (console.screen().contents().trim(), console.screen().cursor_position()),
        ("", (0, 0))
    );
}

#[test]
fn ctrl_z_and_fg_work() {
    let mut pty = interactive_shell(Manners::Replies(Duration::ZERO));
    pty.send("\"$QUEENS\"\n").expect("Solution 1/92").send("l\x1a").expect("Stopped");
    assert!(pty.is_as_it_was());
    pty.send("fg\n").expect("Solution 2/92").send("l").expect("Solution 3/92");
    pty.send("q").wait_for("the terminal back", Pty::is_as_it_was);
}

#[test]
fn ctrl_z_without_a_shell_does_not_hang() {
    // The key comes while a reply is still being waited for.
    let slow = Manners::Replies(Duration::from_millis(100));
    let mut pty = Pty::with_manners(slow, pty::command(QUEENS, &[]), 80, 24);
    pty.expect("Solution 1/92").send("\x1al").expect("Solution 2/92");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in [
        &["list", "18"][..],
        &["trace", "20", "--json"],
        &["trace", "20"],
        &["solve", "900", "--format", "matrix"],
    ] {
        let mut child = Command::new(QUEENS)
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0), "{arguments:?}");
    }
}
