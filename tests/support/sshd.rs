//! A real OpenSSH server on loopback, with throwaway keys.

use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::pty::{self, Answers, Manners, Pty, QUEENS, wait_until};

pub struct Sshd {
    server: Child,
    folder: TempDir,
    pub port: u16,
}

impl Sshd {
    pub fn start() -> Self {
        Self::with_settings("")
    }

    /// With the settings of docs/server.md, for whoever runs this and for the binary under test.
    pub fn for_a_class() -> Self {
        let manual = include_str!("../../docs/server.md");
        let recipe = manual.split("```sshd_config").nth(1).unwrap().split("```").next().unwrap();
        let recipe =
            recipe.replace("User queens", "User *").replace("/usr/local/bin/queens", QUEENS);
        // The account here is a real one, so it is reached by the throwaway key alone.
        let recipe = recipe.replace("PasswordAuthentication yes", "");
        Self::with_settings(&format!("MaxStartups 100\n{recipe}"))
    }

    /// The process of each `queens` that this server has started.
    pub fn programs(&self) -> Vec<String> {
        let (mut found, mut unvisited) = (Vec::new(), vec![self.server.id().to_string()]);
        while let Some(pid) = unvisited.pop() {
            let read = |file: &str| {
                std::fs::read_to_string(format!("/proc/{pid}/{file}")).unwrap_or_default()
            };
            unvisited.extend(
                read(&format!("task/{pid}/children")).split_whitespace().map(str::to_owned),
            );
            found.extend((read("comm") == "queens\n").then_some(pid));
        }
        found
    }

    fn with_settings(settings: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().display();
        for key in ["host", "user"] {
            let made = Command::new("ssh-keygen")
                .args(["-q", "-t", "ed25519", "-N", "", "-f", &format!("{path}/{key}")])
                .status();
            assert!(made.expect("ssh-keygen is installed").success());
        }
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let binaries = Path::new(QUEENS).parent().unwrap().display();
        let server_config = format!(
            "ListenAddress 127.0.0.1:{port}\nHostKey {path}/host\nAuthorizedKeysFile {path}/user.pub\nPidFile none\n\
             StrictModes no\nUsePAM no\nPasswordAuthentication no\nKbdInteractiveAuthentication no\n\
             SetEnv PATH={binaries}:/usr/bin:/bin LC_ALL=C.UTF-8\n{settings}"
        );
        // Every host name leads to this server.
        let client_config = format!(
            "HostName 127.0.0.1\nPort {port}\nIdentityFile {path}/user\nIdentitiesOnly yes\nBatchMode yes\n\
             StrictHostKeyChecking no\nUserKnownHostsFile /dev/null\nLogLevel ERROR\n"
        );
        std::fs::write(folder.path().join("sshd_config"), server_config).unwrap();
        std::fs::write(folder.path().join("ssh_config"), client_config).unwrap();
        let server = Command::new("/usr/sbin/sshd")
            .args(["-D", "-f", &format!("{path}/sshd_config")])
            .stdin(Stdio::null())
            .spawn();
        let sshd = Self { server: server.expect("openssh-server is installed"), folder, port };
        wait_until("sshd", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        sshd
    }

    pub fn client_config(&self) -> PathBuf {
        self.folder.path().join("ssh_config")
    }

    /// `ssh -t` to `port`, which is this server's or that of a relay to it.
    pub fn session(&self, port: u16, remote_command: &str, columns: u16, rows: u16) -> Pty {
        self.session_on(pty::PLAIN, port, remote_command, (columns, rows))
    }

    /// The same, from a terminal that gives these answers.
    pub fn session_on(
        &self,
        answers: Answers,
        port: u16,
        remote_command: &str,
        (columns, rows): (u16, u16),
    ) -> Pty {
        let config = self.client_config();
        let args = [
            "-t",
            "-F",
            config.to_str().unwrap(),
            "-p",
            &port.to_string(),
            "localhost",
            remote_command,
        ];
        Pty::open(
            Manners::Replies(Duration::ZERO),
            answers,
            pty::command("ssh", &args),
            columns,
            rows,
        )
    }
}

impl Drop for Sshd {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
