//! The last lines of the report in words, which give the verdict on the whole.

use super::report::Outcome;
use crate::check::{AnswerSet, Claim, Review};
use crate::text::{commas, counted};

pub fn lines(outcome: &Outcome) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(review) = outcome.review {
        lines.push(about_search(review, outcome));
        if review.script.mistake.is_some() {
            return lines;
        }
    }
    if outcome.sets.is_empty() {
        lines.extend(about_boards(outcome));
    }
    let has_false_claim = !outcome.claims.iter().all(Claim::holds);
    let names_size = outcome.sets.len() > 1;
    lines.extend(outcome.sets.iter().map(|set| about_set(set, names_size, has_false_claim)));
    if outcome.boards == 0
        && !has_false_claim
        && !outcome.claims.is_empty()
        && !outcome.sets.iter().all(AnswerSet::is_complete)
    {
        lines.push("--all asks for the boards themselves; leave it out to check a count.".into());
    }
    // A false claim comes last, so that the last line never reads as a pass.
    let (true_claims, false_claims): (Vec<&Claim>, _) =
        outcome.claims.iter().partition(|claim| claim.holds());
    // With `--all`, the line on a set that has no solution says as much as its count does.
    let is_said = |claim: &Claim| {
        matches!(claim, Claim::OnlyCount { count, .. } if count.solutions == 0)
            && !outcome.sets.is_empty()
    };
    let first = true_claims.into_iter().filter(|claim| !is_said(claim)).map(about_claim);
    first.chain(lines).chain(false_claims.into_iter().map(about_claim)).collect()
}

fn about_claim(claim: &Claim) -> String {
    let says = |line: usize, solutions: u32| match solutions {
        0 => format!("Line {line} says that there is no solution"),
        _ => format!("Line {line} counts {}", counted(solutions, "solution")),
    };
    match *claim {
        Claim::Unanswered { size, line } => {
            format!("Line {line} says that N is {size}, but no answer for it follows.")
        }
        Claim::OnlyCount { size, count } => {
            format!(
                "{}, which is right for {size}x{size}. No board of that size was seen.",
                says(count.line, count.solutions)
            )
        }
        Claim::False { size, count, total } => {
            let total = total.map_or("some".to_owned(), commas);
            format!(
                "{}, but the {size}x{size} board has {total}.",
                says(count.line, count.solutions)
            )
        }
        Claim::Belied { count, found, .. } => {
            format!(
                "{}, yet the search comes to {}.",
                says(count.line, count.solutions),
                commas(found)
            )
        }
    }
}

fn about_search(review: &Review, outcome: &Outcome) -> String {
    let placed = counted(review.placements(), "queen");
    let found = counted(review.solutions, "solution");
    let size = review.script.size;
    if let Some(mistake) = &review.script.mistake {
        if review.is_cut_short {
            return format!(
                "The search goes wrong at line {}, and was not followed to its end.",
                mistake.line
            );
        }
        let total = outcome.sets.iter().find_map(|set| set.total);
        let of_all = total.map(|total| format!(" of {}", commas(total))).unwrap_or_default();
        format!("The search goes wrong at line {}, and finds {found}{of_all}.", mistake.line)
    } else if review.misgiving.is_some() {
        format!("The answers are right: the search of the {size}x{size} board finds {found}.")
    } else if !review.is_right() || outcome.wrong > 0 {
        format!("No move is wrong: the search places {placed} and finds {found}.")
    } else if outcome.boards == 0 {
        format!(
            "The search is correct: it places {placed}, and the {size}x{size} board has no solution."
        )
    } else {
        format!(
            "The search of the {size}x{size} board is correct: it places {placed} and finds {found}."
        )
    }
}

/// `None` if an earlier line has said it all: that on a right search, or that on a single board.
fn about_boards(outcome: &Outcome) -> Option<String> {
    let Outcome { boards, wrong, .. } = *outcome;
    let is_said = if outcome.review.is_some() { wrong == 0 } else { boards <= 1 };
    if is_said {
        return None;
    }
    if wrong == 0 {
        return Some(format!("All {} boards are solutions.", commas(boards)));
    }
    let correct = commas(boards - wrong);
    Some(format!("{}: {correct} correct, {} wrong.", counted(boards, "board"), commas(wrong)))
}

fn about_set(set: &AnswerSet, names_size: bool, has_false_claim: bool) -> String {
    let size = set.size;
    if set.is_complete() && !has_false_claim {
        let solutions = counted(set.correct, "solution");
        return format!(
            "Complete: the {size}x{size} board has {solutions}, and each is here once."
        );
    }
    let boards = counted(set.boards, "board");
    let of_size = if names_size { format!(" of {size}x{size}") } else { String::new() };
    let correct = commas(set.correct);
    let wrong = commas(set.wrong.len());
    let repeated = commas(set.repeated.len());
    let missing = set.missing_count().map_or(format!("at least {}", set.missing.len()), commas);
    format!(
        "{boards}{of_size}: {correct} correct, {wrong} wrong, {repeated} repeated, {missing} missing."
    )
}
