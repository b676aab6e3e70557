//! Works out what each wording of a log means, and whether its messages tell of a search at all.
//!
//! An English wording is told by its words, and any other by where its squares lie among the rest.

use std::collections::{BTreeSet, HashMap};

use super::Verb;
use super::english::{self, PLACES, RETREATS, Sense, TRIES, WITHDRAWS};
use crate::check::read::SMALLEST_BOARD;
use crate::check::read::numbers::HOLE;
use crate::check::read::piece::Piece;
use crate::check::read::square::Pair;

/// No log has more kinds of message than this.
const MOST_LEARNT: usize = 20;

pub struct Roles {
    /// `None` is for a wording that tells of no move.
    verbs: HashMap<String, Option<Verb>>,
    pub has_placements: bool,
    /// `Queen placed at (0, 1)`, once for each row, is just a board.
    pub tell_of_search: bool,
    /// Whether English says that some wording is a placement.
    pub(super) is_plain: bool,
    pub(super) is_two_line_form: bool,
    /// The line on which a search that keeps a queue first returns to a board.
    pub(super) first_return_of_queue: Option<usize>,
}

/// A line that names a square.
#[derive(Clone, Copy)]
struct Mention<'a> {
    wording: &'a str,
    square: Pair,
    line: usize,
}

impl Roles {
    pub fn of(opening: &[Piece]) -> Self {
        let mut mentions = mentions(opening);
        let listings = closing_listings(&mentions);
        mentions.retain(|mention| !listings.contains(&mention.wording));
        let verbs = verbs(&mentions);
        let with = |wanted: &[Verb]| -> Vec<Mention> {
            let has_verb = |mention: &&Mention| {
                verbs[mention.wording].is_some_and(|verb| wanted.contains(&verb))
            };
            mentions.iter().filter(has_verb).copied().collect()
        };
        let placed = with(&[Verb::Place, Verb::Attempt]);
        let withdrawn = with(&[Verb::Withdraw, Verb::Retreat]);
        let is_placed_by =
            |sense| placed.iter().any(|queen| english::sense_of(queen.wording) == Some(sense));
        let is_plain = is_placed_by(PLACES);
        let is_english = is_plain || is_placed_by(Sense::Approval);
        let is_two_line_form = !placed.is_empty()
            && placed
                .iter()
                .chain(&withdrawn)
                .all(|mention| matches!(mention.wording, "place " | "remove "));
        // `x_0_0 = 0` only says that a square is empty, unless a queen has been put there.
        let takes_one_back = withdrawn.iter().any(|gone| {
            let is_put_there =
                |queen: &Mention| queen.square == gone.square && queen.line < gone.line;
            (is_english && !gone.wording.contains('=')) || placed.iter().any(is_put_there)
        });
        let first_return_of_queue = first_return_of_queue(&placed).filter(|_| withdrawn.is_empty());
        let has_tries = is_english && with(&[Verb::Try]).len() > 1;
        let tell_of_search = match placed.len() {
            0 => false,
            1 => is_english && takes_one_back,
            _ => {
                is_two_line_form
                    || takes_one_back
                    || has_tries
                    || turns_back(&placed)
                    || (is_english && first_return_of_queue.is_some())
            }
        };
        let mut verbs: HashMap<_, _> =
            verbs.into_iter().map(|(wording, verb)| (wording.to_owned(), verb)).collect();
        // What the opening has and is no move stays none, whatever its words.
        for piece in opening {
            verbs.entry(piece.wording.clone()).or_default();
        }
        Self {
            verbs,
            has_placements: !placed.is_empty() && (is_english || tell_of_search),
            tell_of_search,
            is_plain,
            is_two_line_form,
            first_return_of_queue,
        }
    }

    /// A search of a large board may not take a queen back until after the opening.
    pub(super) fn verb(&self, piece: &Piece) -> Option<Verb> {
        self.verbs.get(&piece.wording).copied().unwrap_or_else(|| {
            let withdraws =
                piece.square.is_some() && english::sense_of(&piece.wording) == Some(WITHDRAWS);
            withdraws.then_some(Verb::Withdraw)
        })
    }
}

/// The lines that name a square, and whose wording nearly always does. `trying [0, 2]` names none if
/// `trying [0, 3, 1]` is there too.
fn mentions(opening: &[Piece]) -> Vec<Mention<'_>> {
    let mut counts: HashMap<&str, [usize; 2]> = HashMap::new();
    for piece in opening.iter().filter(|piece| piece.numbers > 0) {
        counts.entry(&piece.wording).or_default()[usize::from(piece.square.is_some())] += 1;
    }
    let mut mentions = Vec::new();
    for piece in opening {
        let Some(square) = piece.square.filter(|square| !square.contains(&HOLE)) else { continue };
        let [without, with] = counts[piece.wording.as_str()];
        if with > 3 * without || (with > 1 && without == 1) {
            mentions.push(Mention { wording: &piece.wording, square, line: piece.line });
        }
    }
    mentions
}

/// The wordings, such as `Queen placed at`, that only list a board which other messages have come
/// to. Their lines come in blocks that go through the rows or the columns in order.
fn closing_listings<'a>(mentions: &[Mention<'a>]) -> Vec<&'a str> {
    let lists = |wording: &str, axis: usize| {
        let goes_on = |above: &Mention, below: &Mention| {
            above.wording == below.wording
                && below.line == above.line + 1
                && below.square[axis].checked_sub(above.square[axis]) == Some(1)
        };
        let mut blocks = mentions.chunk_by(goes_on).filter(|block| block[0].wording == wording);
        blocks.all(|block| block.len() >= SMALLEST_BOARD)
    };
    let later = mentions.iter().skip(SMALLEST_BOARD).map(|mention| mention.wording);
    let is_new =
        |wording: &&str| mentions[..SMALLEST_BOARD].iter().all(|early| early.wording != *wording);
    let wordings: BTreeSet<_> = later.filter(is_new).collect();
    wordings
        .into_iter()
        .take(MOST_LEARNT)
        .filter(|wording| lists(wording, 0) || lists(wording, 1))
        .collect()
}

/// The verb of each wording.
fn verbs<'a>(mentions: &[Mention<'a>]) -> HashMap<&'a str, Option<Verb>> {
    let mut senses: HashMap<&str, Option<Sense>> = HashMap::new();
    let mut unknown = Vec::new();
    for &Mention { wording, .. } in mentions {
        senses.entry(wording).or_insert_with(|| {
            let sense = english::sense_of(wording);
            unknown.extend((sense.is_none() && unknown.len() < MOST_LEARNT).then_some(wording));
            sense
        });
    }
    let has = |sense| senses.values().any(|&other| other == Some(sense));
    let verb = |sense: Option<Sense>| match sense? {
        // Beside messages that withdraw, one that backtracks only comments.
        RETREATS if has(WITHDRAWS) => None,
        Sense::Move(verb) => Some(verb),
        Sense::Approval if !has(PLACES) => Some(Verb::Place),
        Sense::Approval | Sense::Refusal => Some(Verb::Try),
    };
    let mut verbs: HashMap<_, _> =
        senses.iter().map(|(&wording, &sense)| (wording, verb(sense))).collect();

    // Where English names no placement or no withdrawal, an unknown wording may behave as one.
    if !has(PLACES) && !has(Sense::Approval) {
        // Beside English tries, a placement has to be the rarer message.
        let may_place =
            |wording: &&str| !has(TRIES) || 2 * count(wording, mentions) < mentions.len();
        match unknown.iter().copied().find(|wording| places(wording, mentions)).filter(may_place) {
            Some(placing) => drop(verbs.insert(placing, Some(Verb::Place))),
            None => {
                let tries = senses.iter().filter(|&(_, &sense)| sense == Some(TRIES));
                verbs.extend(tries.map(|(&wording, _)| (wording, Some(Verb::Attempt))));
            }
        }
    }
    if !has(WITHDRAWS)
        && !has(RETREATS)
        && let Some(wording) =
            unknown.into_iter().find(|wording| withdraws(wording, &verbs, mentions))
    {
        verbs.insert(wording, Some(Verb::Withdraw));
    }
    verbs
}

fn count(wording: &str, mentions: &[Mention]) -> usize {
    mentions.iter().filter(|mention| mention.wording == wording).count()
}

/// Whether a wording behaves as a placement does.
///
/// After a square that is only tried comes the one beside it. After a placement the search goes on
/// elsewhere, or at the start of the next line. A second message about the same square shows
/// neither.
fn places(wording: &str, mentions: &[Mention]) -> bool {
    const LEAST_TIMES: usize = 3;
    let start = mentions.iter().flat_map(|mention| mention.square).min().unwrap_or(0);
    let (mut onward, mut beside) = (0, 0);
    for [own, next] in mentions.array_windows().filter(|[own, _]| own.wording == wording) {
        let distance = |axis: usize| own.square[axis].abs_diff(next.square[axis]);
        match distance(0).saturating_add(distance(1)) {
            0 => {}
            1 if !next.square.contains(&start) => beside += 1,
            _ => onward += 1,
        }
    }
    // It goes onward half as often again as aside, and after more than a tenth of its messages.
    onward >= LEAST_TIMES && 2 * onward > 3 * beside && 10 * onward > count(wording, mentions)
}

/// Whether a wording behaves as a withdrawal does, which names the newest queen that stands.
fn withdraws(wording: &str, verbs: &HashMap<&str, Option<Verb>>, mentions: &[Mention]) -> bool {
    let (mut standing, mut withdrawn, mut deepest) = (Vec::new(), 0, 0);
    for mention in mentions {
        if verbs[mention.wording] == Some(Verb::Place) {
            standing.push(mention.square);
            deepest = deepest.max(standing.len());
        } else if mention.wording == wording && standing.last() == Some(&mention.square) {
            standing.pop();
            withdrawn += 1;
        }
    }
    // A message that follows every placement at once only confirms it.
    deepest > 1 && withdrawn > 1 && 2 * withdrawn > count(wording, mentions)
}

/// Whether placements go back up the rows and on from there, or the same by columns. A series of
/// boards returns only to the top.
///
/// ```text
/// the rows of a series   0 1 2 3   0 1 2 3
/// the rows of a search   0 1 1 2 0 1 2 3
/// ```
fn turns_back(placed: &[Mention]) -> bool {
    /// One wrong row number in a series can look like two turns, though not like a clean one.
    const LEAST_TURNS: usize = 3;
    [0, 1].into_iter().any(|axis| {
        let rows: Vec<_> = placed.iter().map(|queen| u64::from(queen.square[axis])).collect();
        let (top, bottom) = (rows[0], rows.iter().copied().max().unwrap_or(0));
        let is_turn = |&[from, to]: &[u64; 2]| top < to && to <= from;
        let is_clean_turn = |&[above, from, to, below]: &[u64; 4]| {
            is_turn(&[from, to]) && from == above + 1 && from < bottom && below == to + 1
        };
        let never_skips = rows.is_sorted_by(|&from, &to| to <= from + 1);
        let turns = rows.array_windows().filter(|step| is_turn(step)).count();
        never_skips && (turns >= LEAST_TURNS || rows.array_windows().any(is_clean_turn))
    })
}

/// A queued search goes along the whole first row before it builds on any of those queens; or the
/// same by columns.
fn first_return_of_queue(placed: &[Mention]) -> Option<usize> {
    let start = placed.first()?.square;
    [(0, 1), (1, 0)].into_iter().find_map(|(axis, across)| {
        let is_in_first_row = |queen: &&Mention| queen.square[axis] == start[axis];
        let first_row = placed.iter().take_while(is_in_first_row);
        let columns: BTreeSet<_> = first_row.map(|queen| queen.square[across]).collect();
        let next = placed.iter().find(|queen| !is_in_first_row(queen))?;
        // Backtracking with no test for columns begins alike, but goes on from its last queen.
        let is_in_second_row = next.square[axis].checked_sub(start[axis]) == Some(1);
        let is_left_of_last = next.square[across] < *columns.last()?;
        (columns.len() >= SMALLEST_BOARD && is_in_second_row && is_left_of_last)
            .then_some(next.line)
    })
}
