//! Works out what each wording of a log means. An English one is told by its words, and any other
//! by where its squares lie among the rest.

use super::Verb;
use super::english::{PLACES, RETREATS, Sense, TRIES, WITHDRAWS};
use super::listings::Listing;
use super::wordings::{MOST_LEARNT, Mention};
use crate::notation::read::share::share;

const HALF: f64 = 0.5;

/// The verb of each wording, given what English says of each. `None` is for a wording that tells of
/// no move.
pub fn verbs(english: &[Option<Sense>], mentions: &[Mention]) -> Vec<Option<Verb>> {
    // `Queen placed at` may only list the answer. So the log is first tried without each such
    // wording, to see whether the other messages make a search by themselves.
    let placing = (0..english.len()).filter(|&wording| english[wording] == Some(PLACES));
    for listing in placing.take(MOST_LEARNT).filter_map(|wording| Listing::of(wording, mentions)) {
        let mut others = mentions.to_vec();
        others.retain(|mention| mention.wording != listing.wording);
        let mut verbs = verbs_as_worded(english, &others);
        verbs[listing.wording] = None;
        if listing.follows_search(&verbs, mentions) {
            return verbs;
        }
    }
    verbs_as_worded(english, mentions)
}

/// The wordings that tell of no move, and list the boards that the moves have come to. Since no
/// move is at stake here, one board's worth of placements before them is evidence enough.
pub fn listings(
    verbs: &[Option<Verb>],
    mentions: &[Mention],
    may_begin_board: impl Fn(&Mention) -> bool,
) -> Vec<usize> {
    let first_mentions = first_mentions(verbs.len(), mentions);
    (0..verbs.len())
        .filter(|&wording| verbs[wording].is_none())
        .filter(|&wording| first_mentions[wording].is_some_and(&may_begin_board))
        .take(MOST_LEARNT)
        .filter_map(|wording| Listing::of(wording, mentions))
        .filter(|listing| listing.follows_placements(verbs, mentions))
        .map(|listing| listing.wording)
        .collect()
}

/// The verb of each wording, if English is taken at its word.
fn verbs_as_worded(english: &[Option<Sense>], mentions: &[Mention]) -> Vec<Option<Verb>> {
    let first_mentions = first_mentions(english.len(), mentions);
    let is_used = |wording: usize| first_mentions[wording].is_some();
    let wordings_with =
        |sense: Option<Sense>| (0..english.len()).filter(move |&wording| english[wording] == sense);
    let has = |sense| wordings_with(Some(sense)).any(is_used);
    let (has_placing, has_withdrawing) = (has(PLACES), has(WITHDRAWS));
    let verb = |sense: &Option<Sense>| match (*sense)? {
        // Beside messages that withdraw, one that backtracks only comments.
        RETREATS if has_withdrawing => None,
        Sense::Move(verb) => Some(verb),
        Sense::Approval if !has_placing => Some(Verb::Place),
        Sense::Approval | Sense::Refusal => Some(Verb::Try),
    };
    let mut verbs: Vec<_> = english.iter().map(verb).collect();
    let mut unknown: Vec<_> =
        wordings_with(None).filter(|&wording| is_used(wording)).take(MOST_LEARNT).collect();

    // Where English names no placement or no withdrawal, an unknown wording may behave as one.
    if !has_placing && !has(Sense::Approval) {
        let placing = unknown.iter().position(|&wording| places(wording, mentions));
        // Beside English tries, a placement has to be the rarer message.
        let is_rare = |wording| share(count(wording, mentions), mentions.len()) < HALF;
        match placing.filter(|&index| !has(TRIES) || is_rare(unknown[index])) {
            Some(index) => verbs[unknown.remove(index)] = Some(Verb::Place),
            None => {
                for wording in wordings_with(Some(TRIES)) {
                    verbs[wording] = Some(Verb::Attempt);
                }
            }
        }
    }
    if !has_withdrawing
        && !has(RETREATS)
        && let Some(&wording) =
            unknown.iter().find(|&&wording| withdraws(wording, &verbs, mentions))
    {
        verbs[wording] = Some(Verb::Withdraw);
    }
    verbs
}

/// The first mention of each wording. They are found in one pass, since every line of a log may
/// have a wording of its own.
fn first_mentions(wordings: usize, mentions: &[Mention]) -> Vec<Option<&Mention>> {
    let mut firsts = vec![None; wordings];
    for mention in mentions {
        firsts[mention.wording].get_or_insert(mention);
    }
    firsts
}

fn count(wording: usize, mentions: &[Mention]) -> usize {
    mentions.iter().filter(|mention| mention.wording == wording).count()
}

/// Whether a wording behaves as a placement does.
///
/// After a square that is only tried comes the one beside it. After a placement the search goes on
/// elsewhere, or at the start of the next line. A second message about the same square shows
/// neither.
fn places(wording: usize, mentions: &[Mention]) -> bool {
    /// The search has to go onward this often: in all, among the messages that show anything, and
    /// among all that have the wording.
    const LEAST_TIMES: usize = 3;
    const USUALLY: f64 = 0.6;
    const FREQUENTLY: f64 = 0.1;
    let least_number = |mention: &Mention| mention.square.pair.row.min(mention.square.pair.column);
    let start = mentions.iter().map(least_number).min().unwrap_or(0);
    let (mut onward, mut beside) = (0, 0);
    for [own, next] in mentions.array_windows().filter(|[own, _]| own.wording == wording) {
        let (from, to) = (own.square.pair, next.square.pair);
        match from.distance_to(to) {
            0 => {}
            1 if to.row != start && to.column != start => beside += 1,
            _ => onward += 1,
        }
    }
    onward >= LEAST_TIMES
        && share(onward, onward + beside) > USUALLY
        && share(onward, count(wording, mentions)) > FREQUENTLY
}

/// Whether a wording behaves as a withdrawal does, which names the newest queen that stands.
fn withdraws(wording: usize, verbs: &[Option<Verb>], mentions: &[Mention]) -> bool {
    let (mut standing, mut withdrawn, mut deepest) = (Vec::new(), 0, 0);
    for mention in mentions {
        let square = mention.square;
        if verbs[mention.wording] == Some(Verb::Place) {
            standing.push(square);
            deepest = deepest.max(standing.len());
        } else if mention.wording == wording && standing.last() == Some(&square) {
            standing.pop();
            withdrawn += 1;
        }
    }
    // A message that follows every placement at once only confirms it.
    deepest > 1
        && share(withdrawn, count(wording, mentions)) > HALF
        && !only_closes_boards(wording, mentions)
}

/// Whether a wording is followed only by the end of the text or by the first queen of another board,
/// as `Last queen: (3, 2)` is. After a withdrawal, a search goes on from where it is.
fn only_closes_boards(wording: usize, mentions: &[Mention]) -> bool {
    let Some(first) = mentions.first().map(|mention| mention.square.pair) else { return true };
    let begins_board = |next: &Mention| {
        let pair = next.square.pair;
        let is_in_first_row_or_column = pair.row == first.row || pair.column == first.column;
        next.wording != wording && is_in_first_row_or_column
    };
    let mut sequels = mentions.array_windows().filter(|[own, _]| own.wording == wording);
    sequels.all(|[_, next]| begins_board(next))
}
