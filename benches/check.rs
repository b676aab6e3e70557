//! `cargo bench --bench check -- [OTHER]`
//!
//! OTHER is another build of `queens`, such as the last release. It is timed in turn with this one.

mod measure;

use std::fs::File;
use std::io::{BufWriter, Write};

use measure::{QUEENS, Run, queens, race};
use queens::{Algorithm, Event, Position, Stepper};

fn main() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("boards").display().to_string();
    let huge = |format| format!("solve 10000000 --algorithm repair --format {format}");
    let mut cases = vec![("list 15".to_owned(), "check --all"), ("list 15".to_owned(), "check")];
    cases.extend(["list", "json", "algebraic", "fen"].map(|format| (huge(format), "check")));

    for (source, command) in cases {
        measure::run(&queens(&format!("{source} > '{file}'")));
        let with = |program: &str| format!("'{program}' {command} '{file}'");
        print!("{source} | {command}: ");
        if let Some(other) = measure::arguments().first() {
            let [ours, theirs] = race([&with(QUEENS), &with(other)], 15.0);
            let ratio = theirs.seconds / ours.seconds;
            println!("{}; other {}; {ratio:.1}x", figures(&ours), figures(&theirs));
        } else {
            let [ours] = race([&with(QUEENS)], 5.0);
            println!("{}", figures(&ours));
        }
    }

    write_log(&file);
    let run = measure::run(&queens(&format!("check --all '{file}'")));
    println!("the log of N = 12 | check --all: {}", figures(&run));

    measure::run(&queens(&format!("list 16 > '{file}'")));
    let run = measure::run(&queens(&format!("check --all '{file}'")));
    println!("list 16 | check --all: {}", figures(&run));
}

/// Writes the whole search of N = 12 as messages, which take 55 MB.
fn write_log(path: &str) {
    let mut log = BufWriter::new(File::create(path).unwrap());
    let mut stepper = Stepper::new(Algorithm::Rows, &Position::new(12).unwrap(), 0).unwrap();
    while let Some(event) = stepper.step() {
        let (words, square) = match event {
            Event::Place(square) => ("Placing queen at", square),
            Event::Withdraw(square) => ("Removing queen from", square),
            _ => continue,
        };
        writeln!(log, "{words} row {}, col {}", square.row(), square.column()).unwrap();
    }
    log.flush().unwrap();
}

fn figures(run: &Run) -> String {
    assert_eq!(run.code, Some(0));
    format!("{:.2} s, {:.0} MB", run.seconds, run.megabytes)
}
