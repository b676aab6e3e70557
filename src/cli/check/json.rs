//! The report as JSON, an object a line.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::report::{Marked, Outcome, Report};
use crate::board::{Clash, Placement, Square};
use crate::check::{AnswerSet, Claim, Review, Verdict};
use crate::search::Numbers;
use crate::search::complete::Prospect;
use crate::stepper::Fault;

pub struct Json<W>(pub W);

impl<W: Write> Report for Json<W> {
    fn board(&mut self, marked: &Marked) -> io::Result<()> {
        writeln!(self.0, "{}", board(marked))
    }

    fn end(&mut self, outcome: &Outcome) -> io::Result<()> {
        if let Some(object) = outcome.review.and_then(search) {
            writeln!(self.0, "{object}")?;
        }
        outcome.claims.iter().try_for_each(|stated| writeln!(self.0, "{}", claim(stated)))?;
        outcome.sets.iter().try_for_each(|answers| writeln!(self.0, "{}", set(answers)))
    }
}

fn pair(square: Square) -> [usize; 2] {
    [square.row + 1, square.column + 1]
}

fn columns(solution: &Placement) -> Vec<u32> {
    solution.columns.iter().map(|column| column + 1).collect()
}

fn clash(clash: &Clash) -> Value {
    json!({ "queens": [pair(clash.first), pair(clash.second)], "line": clash.line.name() })
}

fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Solution => "solution",
        Verdict::Wrong => "wrong",
        Verdict::Unfinished(_) => "unfinished",
    }
}

fn is_completable(prospect: Prospect) -> Option<bool> {
    match prospect {
        Prospect::Possible => Some(true),
        Prospect::Impossible => Some(false),
        Prospect::Undecided => None,
    }
}

fn board(Marked { found, origin, verdict, numbers, clashes, .. }: &Marked) -> Value {
    let mut object = json!({
        "board": origin.board,
        "line": origin.line,
        "n": found.position.size(),
        "valid": *verdict == Verdict::Solution,
        "verdict": verdict_name(*verdict),
    });
    match (verdict, *numbers) {
        (Verdict::Wrong, _) => {
            object["clashes"] = clashes.iter().map(clash).collect();
            object["on_blocked"] =
                found.position.queens_on_blocks().map(|queen| json!(pair(queen))).collect();
        }
        (Verdict::Unfinished(completable), _) => {
            object["completable"] = is_completable(*completable).into()
        }
        (_, Some(Numbers { solution, total, family })) => {
            for (key, value) in [("number", solution), ("total", total), ("family", family)] {
                object[key] = json!(u64::try_from(value).ok());
            }
        }
        (Verdict::Solution, None) => {}
    }
    object
}

fn claim(claim: &Claim) -> Value {
    let (verdict, size, count) = match *claim {
        Claim::Unanswered { size, line } => {
            return json!({ "verdict": "no-answer", "valid": false, "line": line, "n": size });
        }
        Claim::OnlyCount { size, count } => ("count", size, count),
        Claim::False { size, count, .. } | Claim::Belied { size, count, .. } => {
            (if count.solutions == 0 { "denies-solution" } else { "miscounts" }, size, count)
        }
    };
    json!({ "verdict": verdict, "valid": claim.holds(), "line": count.line, "n": size, "stated": count.solutions })
}

/// `None` for a search whose moves are right.
fn search(Review { script, unreached, .. }: &Review) -> Option<Value> {
    let Some(mistake) = &script.mistake else {
        let line = script.cues.last()?.line();
        let unreached = columns(unreached.as_ref()?);
        return Some(
            json!({ "verdict": "stops-short", "valid": false, "line": line, "unreached": unreached }),
        );
    };
    let fault = match mistake.fault {
        Fault::Attacked => "attacked",
        Fault::Absent => "absent",
        Fault::Skipped => "skipped",
    };
    Some(json!({
        "verdict": "wrong-move",
        "valid": false,
        "line": mistake.line,
        "fault": fault,
        "square": pair(mistake.square),
        "reason": mistake.reason,
    }))
}

fn set(set: &AnswerSet) -> Value {
    json!({
        "n": set.size,
        "complete": set.is_complete(),
        "correct": set.correct,
        "wrong": set.wrong.iter().map(|origin| origin.board).collect::<Vec<_>>(),
        "repeated": set.repeated.iter().map(|answer| answer.origin.board).collect::<Vec<_>>(),
        "missing_count": set.missing_count().and_then(|count| u64::try_from(count).ok()),
        "missing": set.missing.iter().map(|answer| columns(&answer.solution)).collect::<Vec<_>>(),
    })
}
