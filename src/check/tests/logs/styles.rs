//! The ways in which programs print their searches.

use super::solver::{Step, Style};
use crate::board::Square;

fn columns(queens: &[Square]) -> Vec<usize> {
    let is_by_rows = queens.iter().enumerate().all(|(depth, queen)| queen.row == depth);
    queens.iter().map(|queen| if is_by_rows { queen.column } else { queen.row }).collect()
}

fn grid(queens: &[Square], size: usize, symbols: [&str; 2]) -> String {
    let row = |row| {
        (0..size)
            .map(|column| symbols[usize::from(queens.contains(&Square::new(row, column)))])
            .collect::<Vec<_>>()
            .join(" ")
    };
    (0..size).map(row).collect::<Vec<_>>().join("\n") + "\n\n"
}

/// Each wording has `%R` and `%C` for the square, and there is one for each step but the last.
fn worded(step: Step, square: Square, base: usize, wordings: [&str; 4]) -> String {
    let wording = wordings.get(step as usize).unwrap_or(&"");
    wording
        .replace("%R", &(square.row + base).to_string())
        .replace("%C", &(square.column + base).to_string())
}

/// Those that print each placement, and no square that is only tried as if it were one.
pub const STYLES: [Style; 14] = [
    |step, at, _, _| worded(step, at, 0, ["", "", "place %R %C", "remove %R %C"]),
    |step, at, _, _| {
        worded(step, at, 1, ["", "", "Placing queen at (%R, %C)", "Backtrack from row %R, col %C"])
    },
    |step, at, _, _| {
        worded(
            step,
            at,
            0,
            [
                "Trying to place at (%R, %C)",
                "Cannot place at (%R, %C)",
                "Placed at (%R, %C)",
                "No way on, undo (%R, %C)",
            ],
        )
    },
    |step, at, _, _| {
        worded(
            step,
            at,
            0,
            ["Checking if [%R][%C] is safe", "  not safe", "[%R][%C] is safe", "Backtracking..."],
        )
    },
    |step, at, _, _| worded(step, at, 1, ["", "", "column %C, row %R: queen put down", ""]),
    |step, at, _, _| {
        worded(
            step,
            at,
            0,
            [
                "Versuche (%R, %C)",
                "(%R, %C) ist bedroht",
                "Dame auf (%R, %C)",
                "Dame weg von (%R, %C)",
            ],
        )
    },
    |step, at, _, _| worded(step, at, 0, ["", "", "+ %R %C", "- %R %C"]),
    |step, at, queens, _| match step {
        Step::Solve => format!("found {:?}", columns(queens)),
        _ => worded(step, at, 0, ["", "", "put (%R,%C)", "undo (%R,%C)"]),
    },
    |step, _, queens, size| {
        if step == Step::Place { grid(queens, size, [".", "Q"]) } else { String::new() }
    },
    |step, _, queens, size| {
        if matches!(step, Step::Try | Step::Refuse) {
            String::new()
        } else {
            grid(queens, size, ["0", "1"])
        }
    },
    |step, _, queens, _| {
        if step == Step::Place { format!("trying {:?}", columns(queens)) } else { String::new() }
    },
    |step, _, queens, _| {
        if step == Step::Place {
            format!(
                "{:?}",
                queens.iter().map(|queen| (queen.row, queen.column)).collect::<Vec<_>>()
            )
        } else {
            String::new()
        }
    },
    |step, _, queens, size| {
        let padded =
            columns(queens).into_iter().map(|column| column as i32).chain(std::iter::repeat(-1));
        if matches!(step, Step::Place | Step::Remove) {
            format!("{:?}", padded.take(size).collect::<Vec<_>>())
        } else {
            String::new()
        }
    },
    |step, _, queens, size| {
        let padded =
            columns(queens).into_iter().map(|column| column + 1).chain(std::iter::repeat(0));
        if step == Step::Place {
            format!("{:?}", padded.take(size).collect::<Vec<_>>())
        } else {
            String::new()
        }
    },
];

/// Those in which a square that is tried looks just like one that is taken.
pub const TRYING_STYLES: [Style; 3] = [
    |step, at, _, _| worded(step, at, 0, ["Trying row %R, col %C", "", "", ""]),
    |step, at, _, _| worded(step, at, 0, ["place %R %C", "remove %R %C", "", "remove %R %C"]),
    |step, at, queens, _| {
        if step == Step::Try {
            format!("{:?}", columns(&[queens, &[at]].concat()))
        } else {
            String::new()
        }
    },
];
