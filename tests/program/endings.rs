//! However the program ends, the terminal is as it was and no process is left.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};

use portable_pty::native_pty_system;

use crate::support::pty::{self, Pty, QUEENS, wait_until};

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

#[test]
fn ctrl_z_and_fg_work() {
    let mut command = pty::command("bash", &["--norc", "--noediting", "-i"]);
    command.env("HISTFILE", "/dev/null");
    let mut pty = Pty::spawn(command, 80, 24);
    pty.send("\"$QUEENS\"\n").expect("Solution 1/92").send("l\x1a").expect("Stopped");
    assert!(pty.is_as_it_was());
    pty.send("fg\n").expect("Solution 2/92").send("l").expect("Solution 3/92");
    pty.send("q").wait_for("the terminal back", Pty::is_as_it_was);
}

#[test]
fn ctrl_z_without_a_shell_does_not_hang() {
    Pty::queens(&[]).expect("Solution 1/92").send("\x1al").expect("Solution 2/92");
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
