//! What `check` prints, as text or as JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{AnswerSet, Verdict};
use crate::board::{Clash, Position, Square};
use crate::cli::output::Out;
use crate::notation::{self, Found, Look};
use crate::search::Numbers;
use crate::text::{commas, counted};

/// Boards up to this size are drawn.
const DRAWN: usize = 20;
/// Among many boards, only the first few that are wrong are.
const PICTURES: usize = 5;
const MISSING_SHOWN: usize = 20;

/// All the clashes of a small board are named. Each of a huge one's takes a pass over its queens.
fn clashes_named(position: &Position) -> usize {
    if position.size() <= 32 { 500 } else { 10 }
}

pub struct Report {
    pub out: Out,
    json: bool,
    look: Look,
    boards: usize,
    pictures_left: usize,
}

impl Report {
    pub fn new(out: Out, json: bool, look: Look, boards: usize) -> Self {
        Self { out, json, look, boards, pictures_left: PICTURES }
    }

    pub fn board(
        &mut self,
        index: usize,
        found: &Found,
        verdict: Verdict,
        numbers: Option<Numbers>,
    ) -> io::Result<()> {
        let (position, size) = (&found.position, found.position.size());
        let limit = if verdict == Verdict::Wrong { clashes_named(position) } else { 0 };
        let clashes: Vec<_> =
            if limit > 0 { position.clashes().take(limit).collect() } else { Vec::new() };
        if self.json {
            return writeln!(self.out, "{}", board_json(index, found, verdict, numbers, &clashes));
        }
        if verdict == Verdict::Solution && self.boards > 1 && numbers.is_none() {
            return Ok(());
        }

        let subject =
            if self.boards == 1 { format!("This {size}x{size} board") } else { name(index, found) };
        let detail = match (verdict, numbers) {
            (_, Some(numbers)) => format!(": {numbers}"),
            (Verdict::Unfinished(_), _) => format!(
                ": it has {} of {}",
                commas(position.queens().len()),
                counted(size, "queen")
            ),
            _ => String::new(),
        };
        writeln!(self.out, "{subject} is {verdict}{detail}.")?;
        if verdict != Verdict::Wrong {
            return Ok(());
        }
        let mut faults = found.defect.iter().cloned().chain(position.faults());
        for fault in faults.by_ref().take(limit) {
            writeln!(self.out, "  {fault}")?;
        }
        if faults.next().is_some() {
            writeln!(self.out, "  and more")?;
        }
        if size <= DRAWN && self.pictures_left > 0 {
            self.pictures_left -= 1;
            writeln!(self.out)?;
            notation::picture(&mut self.out, position, &clashes, self.look)?;
            if self.boards > 1 {
                writeln!(self.out)?;
            }
        }
        Ok(())
    }

    pub fn summary(&mut self, wrong: usize) -> io::Result<()> {
        match (self.boards, wrong) {
            (1, _) => Ok(()),
            _ if self.json => Ok(()),
            (boards, 0) => writeln!(self.out, "All {} boards are solutions.", commas(boards)),
            (boards, _) => writeln!(
                self.out,
                "{} boards: {} correct, {} wrong.",
                commas(boards),
                commas(boards - wrong),
                commas(wrong)
            ),
        }
    }

    pub fn answer_set(&mut self, set: &AnswerSet, boards: &[Found]) -> io::Result<()> {
        let (out, size) = (&mut self.out, set.size);
        if self.json {
            return writeln!(out, "{}", set_json(set));
        }
        if set.is_complete() {
            return writeln!(
                out,
                "Complete: the {size}x{size} board has {}, and each is here once.",
                counted(set.correct, "solution")
            );
        }
        for &index in &set.foreign {
            let other = boards[index].position.size();
            writeln!(
                out,
                "{} is {other}x{other}, not {size}x{size}.",
                name(index, &boards[index])
            )?;
        }
        for &(index, first) in &set.repeated {
            writeln!(
                out,
                "{} repeats {}.",
                name(index, &boards[index]),
                name(first, &boards[first]).to_lowercase()
            )?;
        }
        for (number, solution) in set.missing.iter().take(MISSING_SHOWN) {
            writeln!(out, "Missing solution {}: {solution}", commas(number))?;
        }
        if set.missing.len() > MISSING_SHOWN {
            writeln!(out, "More are missing; `queens list {size}` prints them all.")?;
        }
        let missing = set.missing_count().map_or(format!("at least {}", set.missing.len()), commas);
        let [correct, wrong, repeated] =
            [set.correct, set.wrong.len() + set.foreign.len(), set.repeated.len()].map(commas);
        writeln!(
            out,
            "{}: {correct} correct, {wrong} wrong, {repeated} repeated, {missing} missing.",
            counted(boards.len(), "board")
        )
    }
}

fn name(index: usize, found: &Found) -> String {
    format!("Board {} (line {})", index + 1, found.line)
}

fn board_json(
    index: usize,
    found: &Found,
    verdict: Verdict,
    numbers: Option<Numbers>,
    clashes: &[Clash],
) -> Value {
    let pair = |square: Square| [square.row + 1, square.column + 1];
    let mut object = json!({
        "board": index + 1,
        "line": found.line,
        "n": found.position.size(),
        "valid": verdict == Verdict::Solution,
        "verdict": verdict.name(),
    });
    match (verdict, numbers) {
        (Verdict::Wrong, _) => {
            let clash = |clash: &Clash| json!({ "queens": [pair(clash.first), pair(clash.second)], "line": clash.line.name() });
            object["clashes"] = clashes.iter().map(clash).collect();
            object["on_blocked"] =
                found.position.queens_on_blocks().map(|queen| json!(pair(queen))).collect();
        }
        (Verdict::Unfinished(completable), _) => object["completable"] = json!(completable),
        (_, Some(Numbers { solution, total, family })) => {
            for (key, value) in [("number", solution), ("total", total), ("family", family)] {
                object[key] = json!(u64::try_from(value).ok());
            }
        }
        (Verdict::Solution, None) => {}
    }
    object
}

fn set_json(set: &AnswerSet) -> Value {
    let mut wrong: Vec<_> = set.wrong.iter().chain(&set.foreign).map(|index| index + 1).collect();
    wrong.sort_unstable();
    let columns = |(_, solution): &(u128, crate::Placement)| {
        solution.columns.iter().map(|column| column + 1).collect::<Vec<_>>()
    };
    json!({
        "n": set.size,
        "complete": set.is_complete(),
        "correct": set.correct,
        "wrong": wrong,
        "repeated": set.repeated.iter().map(|(index, _)| index + 1).collect::<Vec<_>>(),
        "missing_count": set.missing_count().and_then(|count| u64::try_from(count).ok()),
        "missing": set.missing.iter().map(columns).collect::<Vec<_>>(),
    })
}
