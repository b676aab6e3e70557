//! Times whole commands. Rivals take turns within one run, so that a busy machine slows both.
#![allow(dead_code)]

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const QUEENS: &str = env!("CARGO_BIN_EXE_queens");

#[derive(Clone, Debug)]
pub struct Run {
    pub seconds: f64,
    /// The peak resident memory. Known only on Linux, and only for runs of some length.
    pub megabytes: f64,
    pub output: String,
    pub code: Option<i32>,
}

/// The benchmark's own arguments, without the one that cargo adds.
pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|argument| argument != "--bench").collect()
}

pub fn queens(arguments: &str) -> String {
    format!("'{QUEENS}' {arguments}")
}

/// Runs a command line, which may redirect its output.
pub fn run(command_line: &str) -> Run {
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("exec {command_line}")])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let start = Instant::now();
    let child = command.spawn().unwrap();
    let status_file = format!("/proc/{}/status", child.id());
    let peak = std::thread::spawn(move || {
        let kilobytes = || {
            std::fs::read_to_string(&status_file)
                .ok()?
                .split("VmHWM:")
                .nth(1)?
                .split_whitespace()
                .next()?
                .parse()
                .ok()
        };
        std::iter::from_fn(|| {
            kilobytes().inspect(|_| std::thread::sleep(Duration::from_millis(10)))
        })
        .fold(0.0, f64::max)
    });
    let output = child.wait_with_output().unwrap();
    let seconds = start.elapsed().as_secs_f64();
    let (code, output) =
        (output.status.code(), String::from_utf8_lossy(&output.stdout).trim().to_owned());
    Run { seconds, megabytes: peak.join().unwrap() / 1e3, output, code }
}

/// The median run of each command line, over as many rounds as fit `seconds`, up to 15.
pub fn race<const N: usize>(command_lines: [&str; N], seconds: f64) -> [Run; N] {
    let (start, mut runs) = (Instant::now(), [const { Vec::new() }; N]);
    while runs[0].len() < 15 && start.elapsed().as_secs_f64() < seconds {
        runs.iter_mut()
            .zip(command_lines)
            .for_each(|(runs, command_line)| runs.push(run(command_line)));
    }
    runs.map(|mut runs| {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(runs.len() / 2)
    })
}
