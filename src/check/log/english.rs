//! Says what a message in English does with its square.

use super::Verb;

// A word belongs to one of the next six lists if it begins with one of their stems.
const PLACING: &[&str] =
    &["plac", "put", "set", "add", "push", "assign", "insert", "choos", "chose", "accept", "drop"];
const WITHDRAWING: &[&str] = &[
    "remov", "undo", "withdr", "pop", "unplac", "unset", "unassign", "delet", "lift", "retract",
    "clear", "revert", "tak", "reset",
];
const RETREATING: &[&str] = &["backtr", "back", "retreat"];
const TRYING: &[&str] = &["try", "tri", "check", "test", "consider", "attempt", "examin", "look"];
const REFUSING: &[&str] = &[
    "unsafe", "conflict", "attack", "invalid", "reject", "refus", "skip", "clash", "threat",
    "illegal", "false", "fail", "collis", "prun", "blocked", "bad",
];
const APPROVING: &[&str] = &["safe", "valid", "ok", "true", "free", "success"];
const NEGATIONS: &[&str] = &["no", "not", "cannot", "cant", "t", "unable", "without"];
/// In `trying to place` and `checking if safe`, these words show that nothing has happened yet.
const ASKING: &[&str] = &["to", "if", "whether", "for"];
/// Longer words that only begin like a verb.
const NOT_VERBS: &[&str] =
    &["placement", "placements", "population", "settings", "address", "backward", "backtracks"];

/// What a message says of its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Move(Verb),
    /// It is safe, which is as good as a placement if the log tells of no others.
    Approval,
    Refusal,
}

pub const PLACES: Sense = Sense::Move(Verb::Place);
pub const WITHDRAWS: Sense = Sense::Move(Verb::Withdraw);
pub const RETREATS: Sense = Sense::Move(Verb::Retreat);
pub const TRIES: Sense = Sense::Move(Verb::Try);

/// What a wording means in English. A withdrawal outranks all else, then come a retreat, a refusal,
/// a placement, an approval and a try.
pub fn sense_of(wording: &str) -> Option<Sense> {
    let words = wording.split(' ').filter(|word| !NOT_VERBS.contains(word));
    // A square that is `taken` is occupied, and one that `is clear` is safe.
    let describes_square =
        |word: &str| word.starts_with("taken") || (word == "clear" && wording.contains("is clear"));
    if words.clone().any(|word| has_stem(word, WITHDRAWING) && !describes_square(word)) {
        return Some(WITHDRAWS);
    }
    if words.clone().any(|word| has_stem(word, RETREATING)) {
        return Some(RETREATS);
    }

    let mut sense = None;
    // Each of these applies to the next word that tells of an outcome.
    let (mut is_negated, mut is_asking) = (false, false);
    for word in words {
        let Some(outcome) = outcome_of(word, is_negated) else {
            is_asking |= sense == Some(TRIES) && ASKING.contains(&word);
            is_negated |= NEGATIONS.contains(&word);
            if sense.is_none() && has_stem(word, TRYING) {
                sense = Some(TRIES);
            }
            continue;
        };
        let is_outranked =
            outcome != Sense::Refusal && matches!(sense, Some(PLACES | Sense::Refusal));
        if !is_asking && !is_outranked {
            sense = Some(outcome);
        }
        (is_negated, is_asking) = (false, false);
    }
    sense
}

/// Whether a word places, approves or refuses. `not safe` refuses, and `no conflict` approves.
fn outcome_of(word: &str, is_negated: bool) -> Option<Sense> {
    let plain = if has_stem(word, REFUSING) {
        Sense::Refusal
    } else if has_stem(word, PLACING) {
        PLACES
    } else if has_stem(word, APPROVING) {
        Sense::Approval
    } else {
        return None;
    };
    match plain {
        _ if !is_negated => Some(plain),
        Sense::Refusal => Some(Sense::Approval),
        _ => Some(Sense::Refusal),
    }
}

fn has_stem(word: &str, stems: &[&str]) -> bool {
    stems.iter().any(|stem| word.starts_with(stem))
}
