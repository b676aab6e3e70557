//! Tells the lines that list a whole board, a queen on each, from the moves that led to it.
//!
//! ```text
//! place 3 2                  a move
//! Queen placed at (0, 1)     a listing, although it is worded as a move
//! Queen placed at (1, 3)
//! ```

use super::Verb;
use super::wordings::Mention;
use crate::board::Axis;
use crate::notation::read::piece::SMALLEST_BOARD;

/// A wording whose lines come only in blocks, each going through the rows or the columns in order.
pub struct Listing {
    pub wording: usize,
    /// The size of the largest board.
    size: usize,
}

impl Listing {
    pub fn of(wording: usize, mentions: &[Mention]) -> Option<Self> {
        let size = Axis::BOTH.into_iter().find_map(|axis| listed_size(wording, axis, mentions))?;
        Some(Self { wording, size })
    }

    /// Whether other messages have placed enough queens for its first board. Tries may come in
    /// such blocks too, but they begin before any queen is placed.
    pub fn follows_placements(&self, verbs: &[Option<Verb>], mentions: &[Mention]) -> bool {
        let before = mentions.iter().take_while(|mention| mention.wording != self.wording);
        before.filter(|mention| verbs[mention.wording] == Some(Verb::Place)).count() >= self.size
    }

    /// Whether those placements begin a search, and are not just another board: the log places more
    /// queens than fit, or takes one back.
    pub fn follows_search(&self, verbs: &[Option<Verb>], mentions: &[Mention]) -> bool {
        let places = |mention: &&Mention| verbs[mention.wording] == Some(Verb::Place);
        let withdraws = |mention: &Mention| {
            matches!(verbs[mention.wording], Some(Verb::Withdraw | Verb::Retreat))
        };
        let goes_on =
            mentions.iter().filter(places).count() > self.size || mentions.iter().any(withdraws);
        self.follows_placements(verbs, mentions) && goes_on
    }
}

/// The length of the longest block, if all of them go along `axis` in order or in reverse.
fn listed_size(wording: usize, axis: Axis, mentions: &[Mention]) -> Option<usize> {
    let line = |mention: &Mention| mention.square.pair.line(axis);
    let goes_on = |above: &Mention, below: &Mention| {
        let is_next = line(above).abs_diff(line(below)) == 1;
        above.wording == below.wording && below.line == above.line + 1 && is_next
    };
    let is_board = |block: &[Mention]| {
        let (first, last) = (line(&block[0]), line(&block[block.len() - 1]));
        let never_turns = first.abs_diff(last) as usize + 1 == block.len();
        block.len() >= SMALLEST_BOARD && first.min(last) <= 1 && never_turns
    };
    let blocks = || mentions.chunk_by(goes_on).filter(|block| block[0].wording == wording);
    if blocks().all(is_board) { blocks().map(<[_]>::len).max() } else { None }
}
