//! Reads a log whose moves are messages, together with the boards that it prints between them.

use std::collections::{HashSet, VecDeque};

use super::drawings::{self, Follower};
use super::player::Play;
use super::{Log, Move, Reading, Roles, Step, StepTitles, Verb, not_understood, of_another_size};
use crate::board::{Limit, Square};
use crate::check::read::numbers::HOLE;
use crate::check::read::square::Pair;
use crate::check::read::{Result, prose};
use crate::check::{Boards, Found, HintUse, Hints, InputFormat, ReadError};
use crate::notation::Coordinates;
use crate::text::excerpt;

/// A move as it is written, or a board.
enum Entry {
    Message { verb: Verb, square: Pair, line: usize },
    Board(Box<Found>),
}

/// Parts the messages of a log from its boards.
struct Entries<'a> {
    boards: &'a mut Boards,
    roles: &'a Roles,
    is_algebraic: bool,
    /// The size that was stated above the first move, once that move has come.
    first_size: Option<Option<usize>>,
    /// Between moves a program may print anything at all. What cannot be read is a fault only if
    /// it is called an answer, or no move follows it.
    failure: Option<ReadError>,
    /// The counts that have been followed by more moves, and so mean only a dead end.
    dead_ends: HashSet<String>,
    last_count: Option<String>,
    /// The line of a `Solution: []`, which is a count of 0 only if no move follows it.
    empty_answer: Option<usize>,
}

impl Entries<'_> {
    /// The next entry, beginning with those that were read ahead.
    fn next_after(&mut self, ahead: &mut VecDeque<Entry>) -> Result<Option<Entry>> {
        ahead.pop_front().map_or_else(|| self.next(), |entry| Ok(Some(entry)))
    }

    fn next(&mut self) -> Result<Option<Entry>> {
        loop {
            if let Some(found) = self.boards.ready.pop_front() {
                return Ok(Some(Entry::Board(Box::new(found))));
            }
            let Some(piece) = self.boards.pieces.peek(0) else {
                self.boards.pieces.lines.check()?;
                return self.failure.take().map_or(Ok(None), Err);
            };
            let line = piece.line;
            match (self.roles.verb(piece), piece.square) {
                // `board[1] = -1` takes a queen back without naming its square.
                (Some(_), Some(square)) if square.contains(&HOLE) => {
                    drop(self.boards.pieces.next())
                }
                (Some(Verb::Place | Verb::Withdraw), Some(_))
                    if piece.is_algebraic != self.is_algebraic =>
                {
                    return Err(not_understood(
                        line,
                        "some moves are in algebraic, and others in numbers",
                    ));
                }
                (Some(verb), Some(square)) if piece.is_algebraic == self.is_algebraic => {
                    self.take_message()?;
                    return Ok(Some(Entry::Message { verb, square, line }));
                }
                (Some(Verb::Place | Verb::Withdraw), None) if piece.numbers > 0 => {
                    let reason = format!(
                        "{} looks like a move, but names no row and column",
                        excerpt(&piece.text)
                    );
                    return Err(not_understood(line, reason));
                }
                _ => self.take_other()?,
            }
        }
    }

    fn take_message(&mut self) -> Result<()> {
        self.boards.title = self.boards.pieces.next().unwrap_or_default().wording;
        self.failure = None;
        if let Some(line) = self.empty_answer {
            return Err(ReadError::at(line, "this answer is empty"));
        }
        self.dead_ends.extend(self.last_count.take());
        let section = self.boards.section;
        let first_size = *self.first_size.get_or_insert(section.stated_on.and(section.size));
        match (first_size, section.stated_on, section.size) {
            (Some(first), Some(line), Some(size)) if size > first => {
                let cause =
                    format!("a search for N = {size} begins here; check one search at a time");
                Err(ReadError::at(line, cause))
            }
            _ => Ok(()),
        }
    }

    fn take_other(&mut self) -> Result<()> {
        let Some(piece) = self.boards.pieces.peek(0) else { return Ok(()) };
        let (line, wording, is_list) = (piece.line, piece.wording.clone(), piece.list().is_some());
        let is_answer =
            prose::names_answer(if piece.has_words() { &wording } else { &self.boards.title });
        let count = self.boards.section.count;
        match self.boards.advance() {
            Err(error) if is_answer => return Err(error),
            Err(error @ ReadError::Unavailable(_)) => return Err(error),
            Err(error) => self.failure = self.failure.take().or(Some(error)),
            Ok(_) => {}
        }
        if self.boards.section.count != count {
            let denies = self.boards.section.count.is_some_and(|count| count.solutions == 0);
            if denies && self.dead_ends.contains(&wording) {
                self.boards.section.count = count;
            }
            if denies && is_list && is_answer && self.first_size.is_some() {
                self.empty_answer = Some(line);
            }
            self.last_count = Some(wording);
        }
        Ok(())
    }
}

/// How the numbers of the messages lie on the board.
struct Frame {
    size: usize,
    is_size_assumed: bool,
    /// The number of the first row, and of the first column.
    bases: Pair,
    is_algebraic: bool,
    hints: Hints,
}

impl Log {
    pub fn of_messages(mut boards: Boards, roles: &Roles, hints: Hints) -> Result<Self> {
        boards.allows_any_size = true;
        let pieces = boards.pieces.opening();
        let last_line = pieces.last().map_or(0, |piece| piece.line);
        let is_algebraic = pieces.iter().any(|piece| {
            piece.is_algebraic && matches!(roles.verb(piece), Some(Verb::Place | Verb::Attempt))
        });
        let mut entries = Entries {
            boards: &mut boards,
            roles,
            is_algebraic,
            empty_answer: None,
            first_size: None,
            failure: None,
            dead_ends: HashSet::new(),
            last_count: None,
        };
        let mut opening = VecDeque::new();
        while entries.boards.pieces.peek(0).is_none_or(|piece| piece.line <= last_line)
            && let Some(entry) = entries.next()?
        {
            opening.push_back(entry);
        }
        let titles = StepTitles::of(boards_in(&opening));
        let is_vouched_for = roles.is_two_line_form || hints.format == Some(InputFormat::Log);

        if are_boards_more_exact(&opening) {
            let (mut follower, reading) =
                Follower::new(&boards_in(&opening).collect::<Vec<_>>(), titles, is_vouched_for);
            let play = Play::of(&reading, hints, |steps| {
                loop {
                    match entries.next_after(&mut opening)? {
                        Some(Entry::Message { .. }) => {}
                        Some(Entry::Board(found)) => return follower.see(Some(*found), steps),
                        None => return follower.see(None, steps),
                    }
                }
            })?;
            let hint_use = boards.hint_use.clone();
            return Self::new(boards, reading, play, hint_use);
        }
        if let Some(line) = roles.first_return_of_queue {
            let cause = "this search seems to keep its boards in a queue or a stack, and a square does \
                         not say which of them it is on; print each board, as in `[0, 2]`";
            return Err(ReadError::at(line, cause));
        }

        let section = entries.boards.section;
        let stated = entries.first_size.flatten().or(section.size.filter(|_| section.boards == 0));
        let frame = Frame::of(&opening, stated, is_algebraic, hints)?;
        let (coordinates, counting) = frame.coordinates();
        let reading = Reading {
            size: frame.size,
            is_size_assumed: frame.is_size_assumed,
            is_plain: roles.is_plain,
            is_vouched_for,
            coordinates,
            notation: format!("messages, {counting}"),
            ..Reading::default()
        };
        let mut has_moved = false;
        let play = Play::of(&reading, hints, |steps| {
            let Some(entry) = entries.next_after(&mut opening)? else { return Ok(false) };
            match entry {
                Entry::Message { verb, square, line } => {
                    has_moved = true;
                    steps.extend(frame.place(verb, square, line)?.map(Step::Move));
                }
                Entry::Board(found) if found.position.size() != frame.size => {
                    if prose::names_answer(&found.title) && has_moved {
                        return Err(of_another_size(&found, frame.size));
                    }
                }
                // A search may start from queens that are given.
                Entry::Board(found) if !has_moved => {
                    let given = found
                        .position
                        .queens()
                        .filter(|_| found.form.is_grid() && !found.is_whole());
                    steps.extend(given.map(|square| {
                        Step::Move(Move { verb: Verb::Place, square, line: found.line })
                    }));
                }
                Entry::Board(found) if titles.has(&found) => steps.push_back(Step::Picture(found)),
                Entry::Board(found) => steps.push_back(Step::Answer(found)),
            }
            Ok(true)
        })?;
        let hint_use = HintUse {
            notation: Some(format!("a log {counting}")),
            uses_base: !is_algebraic || boards.hint_use.uses_base,
            uses_axis: true,
        };
        Self::new(boards, reading, play, hint_use)
    }
}

fn boards_in(entries: &VecDeque<Entry>) -> impl Iterator<Item = &Found> + Clone {
    entries
        .iter()
        .filter_map(|entry| if let Entry::Board(found) = entry { Some(&**found) } else { None })
}

/// The squares and the lines of the messages that have one of some verbs.
fn messages_in<'a>(
    entries: &'a VecDeque<Entry>,
    verbs: &'a [Verb],
) -> impl Iterator<Item = (Pair, usize)> + Clone {
    entries.iter().filter_map(|entry| match *entry {
        Entry::Message { verb, square, line } if verbs.contains(&verb) => Some((square, line)),
        _ => None,
    })
}

/// Whether no message withdraws a queen, while the boards show each move.
fn are_boards_more_exact(opening: &VecDeque<Entry>) -> bool {
    let boards: Vec<_> = boards_in(opening).collect();
    let placements = messages_in(opening, &[Verb::Place]).count();
    messages_in(opening, &[Verb::Withdraw, Verb::Retreat]).next().is_none()
        && 2 * boards.len() > placements
        && drawings::follow_one_another(&boards)
}

impl Frame {
    fn of(
        opening: &VecDeque<Entry>,
        stated: Option<usize>,
        is_algebraic: bool,
        hints: Hints,
    ) -> Result<Self> {
        // A grid shows the size for certain, and a list only if it is whole.
        let grid = boards_in(opening).filter(|found| found.form.is_grid()).last();
        let answer =
            || boards_in(opening).filter(|found| found.is_whole() && found.doubt.is_none()).last();
        let size_of = |found: &Found| found.position.size();
        let shown = hints.size.or(grid.map(size_of)).or(stated).or(answer().map(size_of));
        let bases = match hints.base {
            _ if is_algebraic => [1, 1],
            Some(base) => [base; 2],
            None => bases(opening, shown),
        };
        let reach = |&(square, _): &(Pair, usize)| {
            let lines =
                |axis: usize| (square[axis] as usize + 1).saturating_sub(bases[axis] as usize);
            lines(0).max(lines(1))
        };
        let farthest =
            messages_in(opening, &[Verb::Place, Verb::Attempt, Verb::Try]).max_by_key(reach);
        let extent = farthest.as_ref().map_or(1, reach).max(1);
        // A loop that runs one too far does not make the board larger.
        let known = hints.size.or(shown.filter(|&size| size + 1 >= extent));
        let size = known.unwrap_or(extent);
        let line = farthest.map_or(1, |(_, line)| line);
        Limit::STEPPING.check(size).map_err(|too_large| ReadError::at(line, too_large))?;
        Ok(Self { size, is_size_assumed: known.is_none(), bases, is_algebraic, hints })
    }

    fn coordinates(&self) -> (Coordinates, String) {
        match self.bases {
            _ if self.is_algebraic => {
                (Coordinates::Algebraic { size: self.size }, "in algebraic".to_owned())
            }
            [1, 1] => (Coordinates::Ours, "counted from 1".to_owned()),
            [0, 0] => (Coordinates::Based(self.bases), "counted from 0".to_owned()),
            [top, left] => (
                Coordinates::Based(self.bases),
                format!("with rows from {top} and columns from {left}"),
            ),
        }
    }

    /// The move, counted from 0. A square off the board may be tried, but may not get a queen.
    fn place(&self, verb: Verb, [row, column]: Pair, line: usize) -> Result<Option<Move>> {
        let Self { size, bases: [top, left], hints, .. } = *self;
        let index = |number: u32, base: u32| {
            number.checked_sub(base).map(|index| index as usize).filter(|&index| index < size)
        };
        if let (Some(row), Some(column)) = (index(row, top), index(column, left)) {
            // Ranks count from the bottom.
            let row = if self.is_algebraic { size - 1 - row } else { row };
            return Ok(Some(Move { verb, square: hints.orient(Square::new(row, column)), line }));
        }
        if matches!(verb, Verb::Try | Verb::Retreat) {
            return Ok(None);
        }
        let advice =
            if hints.size.is_none() { "; if N is larger, give it with --size" } else { "" };
        let cause = format!(
            "({row}, {column}) is off a {size}x{size} board that counts from {top}{advice}"
        );
        Err(ReadError::at(line, cause))
    }
}

/// The number of the first row, and of the first column.
fn bases(opening: &VecDeque<Entry>, size: Option<usize>) -> Pair {
    let placed = |axis: usize| {
        messages_in(opening, &[Verb::Place, Verb::Attempt]).map(move |(square, _)| square[axis])
    };
    let tried =
        |axis: usize| messages_in(opening, &[Verb::Try]).map(move |(square, _)| square[axis]);
    let has_zero = |axis| placed(axis).chain(tried(axis)).any(|value| value == 0);
    let starts_from_board =
        matches!(opening.front(), Some(Entry::Board(found)) if !found.position.is_empty());
    // An axis without a 0 counts as the other one does, unless it has a sign of its own. In
    // `Queen 1 at column 0` the queens are counted from 1, in order.
    let counts_queens = |axis| {
        !starts_from_board
            && placed(axis).nth(2).is_some()
            && placed(axis).next() == Some(1)
            && placed(axis).is_sorted_by(|&from, &to| to <= from.saturating_add(1))
    };
    let reaches_size = |axis| placed(axis).any(|value| Some(value as usize) == size);
    [0, 1].map(|axis| {
        u32::from(
            !has_zero(axis) && (!has_zero(1 - axis) || counts_queens(axis) || reaches_size(axis)),
        )
    })
}
