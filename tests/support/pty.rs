//! A program in a pseudo-terminal, seen through a terminal emulator.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub const QUEENS: &str = env!("CARGO_BIN_EXE_queens");
/// Only a failing test ever waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// How the terminal treats what it is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manners {
    /// It replies to each query, this much later.
    Replies(Duration),
    Mute,
    /// It reads nothing.
    Stalled,
}

/// The queries that a terminal knows, each up to the byte at which it replies, and their replies.
pub type Answers = &'static [(&'static [u8], &'static [u8])];

const STATUS: (&[u8], &[u8]) = (b"\x1b[5n", b"\x1b[0n");
const ATTRIBUTES: &[u8] = b"\x1b[c";
const NAME: &[u8] = b"\x1b[>q";
const CELL: (&[u8], &[u8]) = (b"\x1b[16t", b"\x1b[6;20;10t");
pub const PLAIN: Answers = &[STATUS, (ATTRIBUTES, b"\x1b[?6c")];
pub const KITTY: Answers = &[
    STATUS,
    CELL,
    (ATTRIBUTES, b"\x1b[?62;c"),
    (NAME, b"\x1bP>|kitty(0.40.0)\x1b\\"),
    (b"\x1b_Gi=31,s=1,v=1,a=q", b"\x1b_Gi=31;OK\x1b\\"),
];
pub const SIXEL: Answers = &[STATUS, CELL, (ATTRIBUTES, b"\x1b[?63;4;6c")];

/// Sends each reply when it is due. Returns the way to hand it one.
fn start_replying(keyboard: Arc<Mutex<Box<dyn Write + Send>>>) -> Sender<(Instant, &'static [u8])> {
    let (sender, replies) = channel::<(Instant, &[u8])>();
    std::thread::spawn(move || {
        for (due, reply) in replies {
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            let _ = keyboard.lock().unwrap().write_all(reply);
        }
    });
    sender
}

/// Reads what the program writes, as a terminal with these manners would.
fn read_output(
    mut reader: impl Read,
    manners: &Mutex<Manners>,
    answers: Answers,
    replies: &Sender<(Instant, &'static [u8])>,
    output: &Sender<Vec<u8>>,
) {
    let (mut buffer, mut sequence) = ([0; 1 << 16], Vec::new());
    let manners = || *manners.lock().unwrap();
    while let Ok(length @ 1..) = reader.read(&mut buffer) {
        while manners() == Manners::Stalled {
            std::thread::sleep(Duration::from_millis(2));
        }
        for &byte in &buffer[..length] {
            if byte == 0x1b {
                sequence.clear();
            }
            sequence.push(byte);
            let reply = answers.iter().find(|(query, _)| *query == sequence);
            if let Some(&(_, reply)) = reply
                && let Manners::Replies(delay) = manners()
            {
                let _ = replies.send((Instant::now() + delay, reply));
            }
        }
        let _ = output.send(buffer[..length].to_vec());
    }
}

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty>,
    keyboard: Arc<Mutex<Box<dyn Write + Send>>>,
    manners: Arc<Mutex<Manners>>,
    output: Receiver<Vec<u8>>,
    pub emulator: vt100::Parser,
    /// All that the program has written.
    pub bytes: Vec<u8>,
    initial_modes: String,
}

/// A command for a UTF-8 xterm, whatever terminal the tests run in.
pub fn command(program: &str, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    command.env("QUEENS", QUEENS);
    for name in
        ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "SSH_CONNECTION", "TMUX", "STY", "ZELLIJ"]
    {
        command.env_remove(name);
    }
    command
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// On Linux.
pub fn is_alive(pid: &str) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status"));
    status.is_ok_and(|status| !status.contains("zombie"))
}

pub fn signal(pid: u32, name: &str) {
    let sent =
        std::process::Command::new("sh").args(["-c", &format!("kill -{name} {pid}")]).status();
    assert!(sent.unwrap().success());
}

impl Pty {
    pub fn queens(args: &[&str]) -> Self {
        Self::spawn(command(QUEENS, args), 80, 24)
    }

    pub fn spawn(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        Self::with_manners(Manners::Replies(Duration::ZERO), command, columns, rows)
    }

    pub fn with_manners(
        manners: Manners,
        command: CommandBuilder,
        columns: u16,
        rows: u16,
    ) -> Self {
        Self::open(manners, PLAIN, command, columns, rows)
    }

    pub fn open(
        manners: Manners,
        answers: Answers,
        command: CommandBuilder,
        columns: u16,
        rows: u16,
    ) -> Self {
        let pair = native_pty_system().openpty(size(columns, rows)).unwrap();
        let initial_modes = format!("{:?}", pair.master.get_termios());
        let (reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        let keyboard = Arc::new(Mutex::new(pair.master.take_writer().unwrap()));
        let manners = Arc::new(Mutex::new(manners));
        let (replies, its_manners) = (start_replying(Arc::clone(&keyboard)), Arc::clone(&manners));
        std::thread::spawn(move || read_output(reader, &its_manners, answers, &replies, &sender));
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard,
            manners,
            master: pair.master,
            output,
            emulator: vt100::Parser::new(
                rows.max(24).try_into().unwrap(),
                columns.max(80).try_into().unwrap(),
                0,
            ),
            bytes: Vec::new(),
            initial_modes,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.lock().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn behave(&mut self, manners: Manners) -> &mut Self {
        *self.manners.lock().unwrap() = manners;
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        signal(self.child.process_id().unwrap(), name);
        self
    }

    /// Writes over the screen, as `wall` would.
    pub fn scribble(&mut self, text: &str) -> &mut Self {
        let terminal = File::options()
            .write(true)
            .custom_flags(libc::O_NOCTTY)
            .open(self.master.tty_name().unwrap());
        terminal.unwrap().write_all(text.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    /// Takes in the next output. False if none came in time.
    pub fn receive(&mut self, within: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(within) else { return false };
        self.emulator.process(&bytes);
        self.bytes.extend(bytes);
        true
    }

    /// Takes in output for a while, and counts its bytes.
    pub fn listen(&mut self, duration: Duration) -> usize {
        let (start, before) = (Instant::now(), self.bytes.len());
        while let Some(left) = duration.checked_sub(start.elapsed()) {
            self.receive(left);
        }
        self.bytes.len() - before
    }

    pub fn wait_for(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < PATIENCE, "no {what:?} in:\n{}", self.screen());
            // The terminal's modes can change with no output.
            self.receive(Duration::from_millis(20));
        }
        self
    }

    /// Waits for a text to be on screen, and for the frame that has it to end.
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.wait_for(text, |pty| {
            let last =
                |mark: &[u8]| pty.bytes.windows(mark.len()).rposition(|window| window == mark);
            pty.screen().contains(text) && last(b"\x1b[?2026h") <= last(b"\x1b[?2026l")
        })
    }

    /// The number after `Step`, in Watch.
    pub fn step(&self) -> Option<u64> {
        self.screen()
            .split("Step ")
            .nth(1)?
            .split_whitespace()
            .next()?
            .replace(',', "")
            .parse()
            .ok()
    }

    pub fn is_as_it_was(&self) -> bool {
        let screen = self.emulator.screen();
        let is_taken =
            screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste();
        !is_taken
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", self.master.get_termios()) == self.initial_modes
    }

    /// Waits for the program to end, and gives its exit status as a shell reports it.
    pub fn finish(&mut self) -> u32 {
        if self.has_died_of_interrupt() { 130 } else { self.child.wait().unwrap().exit_code() }
    }

    /// Waits for the program to end.
    pub fn has_died_of_interrupt(&mut self) -> bool {
        while self.receive(PATIENCE) {}
        self.child.wait().unwrap().signal().is_some_and(|name| name.starts_with("Interrupt"))
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        self.behave(Manners::Mute);
        let _ = self.child.kill();
    }
}
