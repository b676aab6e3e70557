//! The results as text: a line for each algorithm on one size, or a line for each size of a range.

use std::io::{self, Write};

use super::Results;
use super::chart::ink;
use super::spaces::Space;
use crate::explore::Score;
use crate::notation::Look;
use crate::stepper::{Algorithm, Tuning};
use crate::text::{commas, counted};

const NAME_WIDTH: usize = 11;
const TITLE_WIDTH: usize = 23;
const FIGURE_WIDTH: usize = 10;
const BAR_WIDTH: usize = 12;
/// In the table of a range, a space of more boards than this is rounded.
const SPACE_WIDTH: usize = 6;
const UNIT: &str = "A move is a queen placed or moved.";

/// `look` is `Some` on a terminal, which gets bars too.
pub fn one_size(out: &mut impl Write, results: &Results, look: Option<Look>) -> io::Result<()> {
    let size = *results.sizes.start();
    let longest = results.entries.iter().map(|entry| entry.score.bar_length()).fold(1.0, f64::max);
    let line = |name: &str, title: &str, figure: &str| {
        format!("{name:NAME_WIDTH$}  {title:TITLE_WIDTH$} {figure:>FIGURE_WIDTH$}")
    };

    writeln!(out, "Moves to a first solution on the {size}x{size} board\n")?;
    for &algorithm in &results.algorithms {
        let info = algorithm.info();
        let Some(score) = results.score(size, algorithm) else {
            let limit = commas(info.limit.most);
            writeln!(out, "{}  takes boards up to {limit}", line(info.name, info.title, "-"))?;
            continue;
        };
        let mut text = line(info.name, info.title, &score.figure());
        if let Some(look) = look {
            text += &format!("  {}", bar(score.bar_length() / longest, algorithm, look));
        }
        if info.takes(Tuning::Seed) {
            text += &format!("  {}", outcomes(score));
        }
        writeln!(out, "{}", text.trim_end())?;
    }

    writeln!(out, "\nBoards that brute force would face")?;
    for space in Space::ALL {
        writeln!(
            out,
            "{}",
            line(space.formula(), space.meaning(), &space.boards(size, FIGURE_WIDTH))
        )?;
    }
    notes(out, results)
}

/// A bar in the algorithm's colour that fills a share of its column.
fn bar(share: f64, algorithm: Algorithm, look: Look) -> String {
    let cells = (share * BAR_WIDTH as f64).ceil() as usize;
    let bar = if look.unicode { "━" } else { "=" }.repeat(cells);
    let padding = " ".repeat(BAR_WIDTH.saturating_sub(cells));
    let style = ink(algorithm, look);
    format!("{style}{bar}{style:#}{padding}")
}

/// `14% solved`, or where the cap has hidden some outcomes, `97 solved, 3 capped`.
fn outcomes(score: Score) -> String {
    match score.capped {
        0 => format!("{} solved", score.share_solved()),
        capped => format!("{} solved, {} capped", commas(score.solved), commas(capped)),
    }
}

pub fn growth(out: &mut impl Write, results: &Results) -> io::Result<()> {
    let mut table = vec![headings(results)];
    table.extend(results.sizes.clone().map(|size| figures(results, size)));
    let widest_in = |column: usize| table.iter().map(|row| row[column].len()).fold(0, usize::max);
    let widths: Vec<_> = (0..table[0].len()).map(widest_in).collect();

    writeln!(out, "Moves to a first solution, and the boards that brute force would face\n")?;
    for row in &table {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:>width$}"));
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  "))?;
    }
    notes(out, results)
}

/// The first row of the table of a range.
fn headings(results: &Results) -> Vec<String> {
    let mut row = vec!["N".to_owned()];
    row.extend(results.algorithms.iter().map(Algorithm::to_string));
    row.extend(Space::ALL.map(|space| space.formula().to_owned()));
    row
}

/// The row of one size in the table of a range.
fn figures(results: &Results, size: usize) -> Vec<String> {
    let mut row = vec![size.to_string()];
    row.extend(results.algorithms.iter().map(|&algorithm| cell(results, size, algorithm)));
    row.extend(Space::ALL.map(|space| space.boards(size, SPACE_WIDTH)));
    row
}

fn cell(results: &Results, size: usize, algorithm: Algorithm) -> String {
    match results.score(size, algorithm) {
        None => "-".to_owned(),
        Some(score) if score.fair_mean().is_none() || score.solved == score.runs => score.figure(),
        Some(score) => format!("{} ({})", score.figure(), score.share_solved()),
    }
}

/// Explains the unit, and whichever of the words have come up.
fn notes(out: &mut impl Write, results: &Results) -> io::Result<()> {
    let scores = || results.entries.iter().map(|entry| entry.score);
    writeln!(out, "\n{UNIT}")?;
    if Algorithm::any_takes(&results.algorithms, Tuning::Seed) {
        let runs = commas(results.terms.runs);
        writeln!(
            out,
            "Local search: the mean of the solved runs out of {runs}; its start is free."
        )?;
    }
    if scores().any(|score| score.solved == 0 && score.capped == 0) {
        writeln!(out, "none: it ended without a solution.")?;
    }
    if scores().any(|score| score.capped > 0) {
        writeln!(
            out,
            "capped: a run was stopped after {}; --cap raises that.",
            counted(results.terms.cap, "move")
        )?;
    }
    Ok(())
}
