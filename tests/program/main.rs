//! The real binary, run as a user would run it.

mod architecture;
mod check;
mod commands;
mod compare;
#[cfg(unix)]
mod endings;
mod flags;
#[cfg(unix)]
mod long_counts;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod pictures;
mod puzzles;
#[cfg(unix)]
mod remote;
#[cfg(unix)]
mod screen;
#[path = "../support/mod.rs"]
mod support;

use assert_cmd::Command;

/// What a run printed, and its exit status.
#[derive(Debug)]
struct Run {
    out: String,
    err: String,
    code: i32,
}

fn run_with(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    command.args(shell_words::split(arguments).unwrap()).env("LC_ALL", "C").write_stdin(input);
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { out, err, code: output.status.code().unwrap() }
}

fn run(arguments: &str) -> Run {
    run_with(arguments, "")
}

impl Run {
    /// The result of a run that must have succeeded.
    #[track_caller]
    fn ok(self) -> String {
        assert_eq!(self.code, 0, "{self:?}");
        self.out.trim_end().to_owned()
    }

    /// Asserts that it printed no result, and that its message has the given words.
    #[track_caller]
    fn fails(&self, code: i32, words: &str) {
        assert!(self.code == code && self.out.is_empty() && self.err.contains(words), "{self:?}");
    }
}
