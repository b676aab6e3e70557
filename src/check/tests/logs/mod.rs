//! Judges logs, both from a small solver and written out move by move.

mod answers;
mod conclusions;
mod mistakes;
mod numbering;
mod queued;
mod recognition;
mod solver;
mod styles;

use super::read;
use crate::check::{Aim, Review};
use crate::check::{Document, Found, Hints};
use crate::search::Monitor;
use crate::stepper::Fault;

/// The search of N = 4 up to its first solution, with `+` for a placement and `-` for a withdrawal.
const TO_FIRST: &str = "+00 +12 -12 +13 +21 -21 -13 -00 +01 +13 +20 +32";
const TO_THE_END: &str =
    "-32 -20 -13 -01 +02 +10 +23 +31 -31 -23 -10 -02 +03 +10 +22 -22 -10 +11 -11 -03";

/// `R` and `C` stand for the row and the column. `LIST` stands for the queens placed, and `PICT` for
/// them on a 4x4 grid.
fn told(moves: &str, placing: &str, withdrawing: &str) -> String {
    let mut list = Vec::new();
    let line = |made: &str| {
        let is_placed = made.starts_with('+');
        let (row, column) = (&made[1..2], &made[2..]);
        if is_placed {
            list.push(column.to_owned())
        } else {
            drop(list.pop())
        }
        let wording = if is_placed { placing } else { withdrawing };
        let picture = grid(&list.concat());
        let list = format!("[{}]", list.join(", "));
        let wording = wording.replace("LIST", &list).replace("PICT", &picture);
        wording.replace('R', row).replace('C', column) + "\n"
    };
    moves.split(' ').map(line).collect()
}

/// A 4x4 grid. `columns` has a digit for each row that has a queen.
fn grid(columns: &str) -> String {
    let row = |row: usize| {
        let has_queen = |column: u8| columns.as_bytes().get(row) == Some(&column);
        let cells = (b'0'..b'4').map(|column| if has_queen(column) { "Q" } else { "." });
        cells.collect::<Vec<_>>().join(" ") + "\n"
    };
    (0..4).map(row).collect()
}

fn review(text: &str, aim: Aim) -> anyhow::Result<Review> {
    let Document::Log(log) = read(text, Hints::default())? else { anyhow::bail!("no log") };
    Review::of(*log, aim, &Monitor::default())
}

/// Whether a text is a right search whose answers are all solutions.
fn all_hold(text: &str) -> bool {
    let is_solution = |found: &Found| found.solution().is_some();
    review(text, Aim::Any)
        .is_ok_and(|review| review.is_right() && review.answers.iter().all(is_solution))
}

/// The fault and the line of the first wrong move, or the error.
fn outcome(text: &str, aim: Aim) -> Result<Option<(Fault, usize)>, String> {
    let review = review(text, aim).map_err(|error| error.to_string())?;
    Ok(review.script.mistake.map(|mistake| (mistake.fault, mistake.line)))
}
