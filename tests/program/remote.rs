//! Tests that need OpenSSH, GNU parallel, tmux and screen. `.ci/run` installs them.

use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use crate::manual::path_with_queens;
use crate::support::pty::{self, Pty, wait_until};
use crate::support::sshd::Sshd;

#[test]
#[ignore = "needs openssh-server"]
fn killing_the_ssh_client_leaves_no_process() {
    let (sshd, folder) = (Sshd::start(), TempDir::new().unwrap());
    let pid_file = folder.path().join("pid");
    let mut client =
        sshd.session(sshd.port, &format!("echo $$ > {}; exec queens", pid_file.display()), 80, 24);
    client
        .expect("Solution 1/92")
        .send("\x1b[C")
        .expect("Solution 2/92")
        .send("a")
        .expect("Step 1,281");
    client.send("n24\rc++++++++++++++++++").expect("max speed").expect("Counting");

    let pid = std::fs::read_to_string(pid_file).unwrap();
    assert!(pty::is_alive(pid.trim()));
    client.signal("KILL");
    wait_until("the remote process to end", || !pty::is_alive(pid.trim()));
}

#[test]
#[ignore = "needs openssh-server"]
fn the_recipe_for_a_class_gives_the_screen_and_nothing_else() {
    let sshd = Sshd::for_a_class();
    let mut student = sshd.session(sshd.port, "echo a shell", 80, 24);
    student.expect("Solution 1/92").expect("♛").send("\x1al").expect("Solution 2/92");

    // A count and a lookup that would each take every core.
    student.send("n24\rcg99999999999\r").expect("Searching").listen(Duration::from_millis(300));
    let [pid] = &sshd.programs()[..] else { panic!("not one program") };
    let is_running = |thread: &std::fs::DirEntry| {
        std::fs::read_to_string(thread.path().join("stat")).is_ok_and(|stat| stat.contains(") R "))
    };
    let running = || {
        std::fs::read_dir(format!("/proc/{pid}/task")).unwrap().flatten().filter(is_running).count()
    };
    wait_until("just one thread at work", || running() == 1);
    student.send("\x1b").expect("Counting");

    let read = |file: &str| std::fs::read_to_string(format!("/proc/{pid}/{file}")).unwrap();
    student
        .send("n26\rc")
        .expect("the slower method")
        .expect("Counting")
        .send("l")
        .expect("Solution 2/?");
    let peak = read("status")
        .split("VmHWM:")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap()
        .to_owned();
    assert!(peak.parse::<u64>().unwrap() < 64_000, "{peak} kB");
    assert!(read("limits").contains("512000000") && read("stat").split(' ').nth(18) != Some("0"));
    assert_eq!(student.send("q").finish(), 0);

    let ssh = |arguments: &[&str]| {
        let output = Command::new("ssh")
            .arg("-F")
            .arg(sshd.client_config())
            .args(arguments)
            .output()
            .unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
        String::from_utf8_lossy(&output.stderr).into_owned()
    };
    assert!(ssh(&["localhost", "echo a shell"]).contains("needs a terminal"));
    assert!(
        ssh(&["-W", &format!("127.0.0.1:{}", sshd.port), "localhost"])
            .contains("forwarding failed")
    );
}

#[test]
#[ignore = "needs openssh-server and GNU parallel"]
fn the_recipe_for_several_machines_works() {
    let manual = include_str!("../../docs/long-counts.md");
    let recipe = manual
        .split("```sh\n")
        .find(|block| block.starts_with("parallel"))
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let (sshd, folder) = (Sshd::start(), TempDir::new().unwrap());
    let output = Command::new("bash")
        .args(["-ec", &recipe.replace("count 24", "count 14").replace("64", "6")])
        .current_dir(&folder)
        .env("PATH", path_with_queens())
        .env("PARALLEL_HOME", folder.path())
        .env("PARALLEL_SSH", format!("ssh -F {}", sshd.client_config().display()))
        .output()
        .unwrap();
    assert_eq!(output.stdout, b"365596\n", "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
#[ignore = "needs tmux and screen"]
fn it_works_inside_tmux_and_screen() {
    let folder = TempDir::new().unwrap();
    let socket = folder.path().join("socket");
    for (program, args) in [
        ("tmux", &["-f", "/dev/null", "-S", socket.to_str().unwrap(), "new", pty::QUEENS][..]),
        ("screen", &["-c", "/dev/null", pty::QUEENS]),
    ] {
        let mut pty = Pty::spawn(pty::command(program, args), 80, 25);
        pty.expect("Solution 1/92").expect("♛").send("\x1b[F").expect("Solution 92/92");
        pty.send("\x1b[Ha").expect("Search tree").send("q");
        assert_eq!(pty.finish(), 0);
    }
}

#[test]
#[ignore = "needs screen"]
fn a_long_copy_gets_through_gnu_screen_whole() {
    let copied = |mut pty: Pty| {
        pty.expect("Sample 1").send("y").expect("clipboard");
        assert!(pty.screen().contains("queens"), "{}", pty.screen());
        assert_eq!(pty.send("q").finish(), 0);
        let output = String::from_utf8_lossy(&pty.bytes).into_owned();
        output
            .split("\x1b]52;c;")
            .nth(1)
            .unwrap()
            .split(['\x07', '\x1b'])
            .next()
            .unwrap()
            .to_owned()
    };
    let through_screen =
        Pty::spawn(pty::command("screen", &["-c", "/dev/null", pty::QUEENS, "200"]), 80, 25);
    assert_eq!(copied(through_screen), copied(Pty::queens(&["200"])));
}
