//! Works out what the messages of a text mean, and whether they tell of a search at all.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::english::{self, Sense};
use super::statement::Statement;
use super::turns::{self, Course};
use super::wordings::{Mention, Wordings};
use super::{Verb, roles};
use crate::board::Axis;
use crate::notation::read::notations::trace;
use crate::notation::read::piece::SMALLEST_BOARD;
use crate::notation::read::text::TextLine;
use crate::notation::read::tokens::count_numbers;
use crate::notation::read::{Hints, Purpose, claims, conclusion, prose};

/// The wording of the form that can always be read.
const PLAIN_PLACEMENT: &str = "place ";

/// The lines of a text that name a square.
pub struct Messages {
    pub statements: Vec<Statement>,
    pub is_algebraic: bool,
    /// Whether English says that some wording is a placement.
    is_english: bool,
    /// The first line that is worded as a move is, and names no square.
    pub unclear: Option<usize>,
    /// Whether some placements are in algebraic and others in numbers.
    has_two_spellings: bool,
    /// Whether a line says `Backtracking...` or the like, and names no square.
    has_bare_retreat: bool,
    /// Whether a line is worded as [`PLAIN_PLACEMENT`].
    has_plain_placement: bool,
    /// Whether the last square is followed by `No solution`, before any other number.
    ends_in_denial: bool,
}

impl Messages {
    pub fn of(lines: &[Rc<TextLine>], hints: Hints) -> Self {
        let is_trace = |text: &str| trace::step(text).is_some() || text.starts_with(r#"{"step":"#);
        let others =
            lines.iter().filter(|line| hints.purpose == Purpose::Replay || !is_trace(&line.text));
        let Wordings { all: wordings, mentions, has_bare_retreat, .. } = Wordings::of(others);

        let english: Vec<_> =
            wordings.iter().map(|wording| english::sense_of(&wording.text)).collect();
        let verbs = roles::verbs(&english, &mentions);
        // Figures for each row are laid out as a board is, so the words or the title have to tell.
        let may_begin_board = |mention: &Mention| {
            let title = lines[..mention.line - 1].last();
            english::only_locates(&wordings[mention.wording].text)
                || title.is_some_and(|title| claims::is_title_of_answer(&title.text))
        };
        let listings = roles::listings(&verbs, &mentions, may_begin_board);

        let is_move = |wording: usize| {
            matches!(verbs[wording], Some(Verb::Place | Verb::Withdraw))
                && wordings[wording].is_about_squares()
        };
        // A listing may be worded as a placement is, but it has no verb.
        let is_english_placement = |mention: &Mention| {
            matches!(english[mention.wording], Some(Sense::Move(Verb::Place) | Sense::Approval))
                && verbs[mention.wording].is_some()
        };
        let is_heading =
            |line: &Rc<TextLine>| line.text.trim().is_empty() || prose::is_heading(&line.text);
        let said = |&Mention { wording, square, line }: &Mention| Statement {
            verb: verbs[wording],
            is_listed: listings.contains(&wording),
            pair: square.pair,
            line,
            is_below_heading: lines[..line - 1].last().is_some_and(is_heading),
        };
        let moves = (0..wordings.len()).filter(|&wording| is_move(wording));
        let ending = mentions.last().map_or(&[][..], |last| &lines[last.line..]);
        let ends_in_denial = ending
            .iter()
            .take_while(|line| count_numbers(&line.text) == 0)
            .any(|line| conclusion::denies_solution(&line.text));
        let is_placed_in = |is_algebraic| {
            let mut placements =
                mentions.iter().filter(|own| verbs[own.wording] == Some(Verb::Place));
            placements.any(|mention| mention.square.is_algebraic == is_algebraic)
        };
        Self {
            statements: mentions.iter().map(said).collect(),
            is_algebraic: mentions
                .iter()
                .any(|mention| is_move(mention.wording) && mention.square.is_algebraic),
            is_english: mentions.iter().any(is_english_placement),
            unclear: moves.filter_map(|wording| wordings[wording].first_without_square).min(),
            has_two_spellings: is_placed_in(true) && is_placed_in(false),
            has_bare_retreat,
            has_plain_placement: mentions
                .iter()
                .any(|mention| wordings[mention.wording].text == PLAIN_PLACEMENT),
            ends_in_denial,
        }
    }

    fn moves(&self) -> impl DoubleEndedIterator<Item = &Statement> {
        self.statements.iter().filter(|said| said.verb.is_some())
    }

    /// The line of the first move, or 1 if there is none.
    pub fn first_move_line(&self) -> usize {
        self.moves().next().map_or(1, |said| said.line)
    }

    /// The line of the last move, or 0 if there is none.
    pub fn last_move_line(&self) -> usize {
        self.moves().next_back().map_or(0, |said| said.line)
    }

    /// Whether a line is part of a board that is listed a queen a line.
    pub fn is_listed(&self, line: usize) -> bool {
        let place = self.statements.binary_search_by_key(&line, |said| said.line);
        place.is_ok_and(|place| self.statements[place].is_listed)
    }

    pub fn with(&self, verbs: &[Verb]) -> impl Iterator<Item = &Statement> {
        self.statements.iter().filter(|said| said.verb.is_some_and(|verb| verbs.contains(&verb)))
    }

    pub fn placements(&self) -> impl Iterator<Item = &Statement> {
        self.with(&[Verb::Place, Verb::Attempt])
    }

    pub fn withdrawals(&self) -> impl Iterator<Item = &Statement> {
        self.with(&[Verb::Withdraw, Verb::Retreat])
    }

    pub fn has_english_placement(&self) -> bool {
        self.is_english && self.with(&[Verb::Place]).next().is_some()
    }

    /// Whether they tell of a search. `Queen placed at (0, 1)`, once for each row, is just a board.
    pub fn are_a_search(&self) -> bool {
        match self.placements().count() {
            0 => self.withdrawals().count() > 2,
            // Squares with no words, first in numbers and then in algebraic, are two boards.
            _ if self.has_two_spellings && !self.is_english => false,
            1 => self.is_english && self.takes_one_back(),
            _ => {
                self.has_plain_placement
                    || (self.has_english_placement() && self.ends_in_denial)
                    || self.takes_one_back()
                    || self.has_tries()
                    || self.turns_back()
            }
        }
    }

    fn takes_one_back(&self) -> bool {
        let was_placed = |pair| self.placements().any(|placed| placed.pair == pair);
        self.withdrawals().any(|said| {
            (self.is_english && said.verb == Some(Verb::Withdraw)) || was_placed(said.pair)
        })
    }

    fn has_tries(&self) -> bool {
        if self.is_english {
            return self.with(&[Verb::Try]).count() > 1;
        }
        // In another language, a try shows by the queen that is then placed beside it.
        let is_try_before_placement = |[tried, next]: &&[Statement; 2]| {
            let is_beside = tried.pair.distance_to(next.pair) == 1;
            tried.verb.is_none() && next.verb == Some(Verb::Place) && is_beside
        };
        self.statements.array_windows().filter(is_try_before_placement).count() > 1
    }

    /// Whether the placements go back often enough. The less the words say, the more turns it
    /// takes.
    fn turns_back(&self) -> bool {
        let placed: Vec<_> = self.placements().copied().collect();
        let least_turns = match self.is_english {
            true if self.has_bare_retreat || turns::resumes_above(&placed) => 1,
            true => 2,
            false if self.has_bare_retreat || turns::steps_aside(&placed) => 2,
            // One wrong row number in a series of boards looks like two turns.
            false => 3,
        };
        // In another language, the lines between placements could say anything.
        let has_only_titles = self.is_english && !self.has_bare_retreat;
        let courses = Axis::BOTH.map(|axis| turns::course(&placed, axis, has_only_titles));
        let turns_enough =
            |course: &Course| matches!(*course, Course::Turns(turns) if turns >= least_turns);
        !courses.contains(&Course::SeriesOfBoards) && courses.iter().any(turns_enough)
    }

    /// The line on which a queued search first returns to a board. Such a search goes along the whole
    /// first row before it builds on any of those queens; or the same by columns.
    pub fn first_return_of_queue(&self) -> Option<usize> {
        if self.withdrawals().next().is_some() {
            return None;
        }
        let start = self.placements().next()?.pair;
        Axis::BOTH.into_iter().find_map(|axis| {
            let is_in_first_row = |said: &&Statement| said.pair.line(axis) == start.line(axis);
            let first_row = self.placements().take_while(is_in_first_row);
            let columns: BTreeSet<_> = first_row.map(|said| said.pair.along(axis)).collect();
            let next = self.placements().find(|said| !is_in_first_row(said))?;
            // Backtracking with no test for columns begins alike, but goes on from its last queen.
            let is_in_second_row = next.pair.line(axis).checked_sub(start.line(axis)) == Some(1);
            let is_left_of_last = next.pair.along(axis) < *columns.last()?;
            let is_queued = columns.len() >= SMALLEST_BOARD && is_in_second_row && is_left_of_last;
            is_queued.then_some(next.line)
        })
    }

    /// The number of the first row, and of the first column.
    pub fn bases(&self, size: Option<usize>) -> [u32; 2] {
        let values = |axis: Axis| self.moves().map(move |said| said.pair.line(axis));
        let has_zero = |axis| values(axis).any(|value| value == 0);
        let has_any_zero = Axis::BOTH.into_iter().any(has_zero);
        // In `Queen 1 at column 0` the queens are counted from 1, in order.
        let counts_queens = |axis: Axis| {
            let placed = || self.with(&[Verb::Place]).map(move |said| said.pair.line(axis));
            placed().next() == Some(1)
                && placed().is_sorted_by(|&from, &to| to <= from.saturating_add(1))
        };
        let reaches_size = |axis: Axis| values(axis).any(|value| Some(value as usize) == size);
        // An axis without a 0 counts as the other one does, unless it has a sign of its own.
        let counts_from_one = |axis: Axis| {
            !has_zero(axis) && (!has_any_zero || counts_queens(axis) || reaches_size(axis))
        };
        Axis::BOTH.map(|axis| u32::from(counts_from_one(axis)))
    }
}
