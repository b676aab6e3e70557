//! Tests that need OpenSSH, GNU parallel, tmux and screen. `.ci/run` installs them.

use std::process::Command;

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
    client.send("n24\rc++++++++++++++").expect("max speed").expect("Counting");

    let status = format!("/proc/{}/status", std::fs::read_to_string(pid_file).unwrap().trim());
    let is_alive =
        || std::fs::read_to_string(&status).is_ok_and(|status| !status.contains("zombie"));
    assert!(is_alive());
    client.signal("KILL");
    wait_until("the remote process to end", || !is_alive());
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
        .args(["-ec", &recipe.replace("count 22", "count 14").replace("64", "6")])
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
