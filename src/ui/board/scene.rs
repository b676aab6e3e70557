//! What is on the board, whatever the scale that it is drawn at.

use std::collections::BTreeMap;

use crate::app::{Contents, Hint, HintStage, Note, Play};
use crate::board::{Axis, Clash, Line, LineCounts, Placement, Position, Square, Straight};
use crate::stepper::Landscape;

/// More lines of attack than this would hide the board.
const MOST_RAYS: usize = 24;

/// What a square shows. It has one mark at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Queen(Role),
    /// A square that is still to be tried, on the line that is being filled.
    Safe,
    /// A square that a queen has been on, and has left.
    Tried,
    /// A square that has been found to be no place for a queen.
    Rejected,
    /// The same, and news: the step is about it, or it is on a line that has no other kind.
    RuledOut,
    Pencilled(Note),
    Ray(Line),
    /// The way along a row that a queen has come.
    Path,
    /// The path turns down here, to the next queen.
    Bend,
    /// One of the moves that leave the fewest attacking pairs, with that number.
    Best(u64),
    /// The square that a queen has just left, with the pairs that a move back would leave.
    Vacated(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    Pinned,
    JustPlaced,
    /// Attacks the square being tried, or another queen.
    Attacking,
    Solved,
    // The others are ghosts, which do not stand on the board.
    Travelling,
    /// She has come to a square that is attacked or blocked.
    TurnedAway,
    Withdrawn,
    /// A hint is about to place her.
    Proposed,
    /// A hint supposes her, to show where that would lead. The queens that she would force are
    /// numbered from 1, and she is 0.
    Supposed(u64),
}

#[derive(Default)]
pub struct Scene<'a> {
    pub size: usize,
    pub marks: BTreeMap<Square, Mark>,
    /// The position that says which squares are blocked.
    pub position: Option<&'a Position>,
    /// The number of queens on each line, where attacked squares are shown.
    counts: Option<LineCounts>,
    /// The lines that a search fills one by one. Its queens travel along them, and one that has
    /// its queen is not shown as attacked.
    pub fills: Option<Axis>,
    /// The row or column that is being filled.
    pub lane: Option<Straight>,
    /// The lines that a hint speaks of.
    pub lit: &'a [Straight],
    /// The square whose coordinates stand out: that of the last step, or the cursor.
    pub focus: Option<Square>,
    pub cursor: Option<Square>,
    /// The solutions through each square, row by row.
    pub overlay: Option<&'a [u64]>,
    /// The number of free squares in each row, and in each column.
    pub free_by_row: Option<&'a [usize]>,
    pub free_by_column: Option<&'a [usize]>,
    /// For the number on each square that hill climbing could move a queen to.
    pub landscape: Option<Landscape<'a>>,
}

impl<'a> Scene<'a> {
    /// A position with its given queens, and perhaps a solution of it.
    pub fn still(position: &'a Position, solution: Option<&Placement>) -> Self {
        let mut scene = Self { size: position.size(), position: Some(position), ..Self::default() };
        scene.add_queens(solution.into_iter().flat_map(Placement::queens), Role::Plain);
        scene.add_queens(position.queens(), Role::Pinned);
        scene
    }

    /// The player's board, with its pencil marks and any hint.
    pub fn play(play: &'a Play) -> Self {
        let position = play.position();
        let mut scene = Self::still(position, None);
        scene.put_cursor_on(play.cursor());
        if play.is_solved() {
            scene.add_queens(position.queens(), Role::Solved);
            return scene;
        }
        scene.overlay = play.through().filter(|_| play.shows_overlay);
        if scene.overlay.is_none() {
            for (&square, &note) in play.notes() {
                scene.set(square, Mark::Pencilled(note));
            }
        }
        scene.add_queens(position.queens().filter(|&queen| !play.is_clue(queen)), Role::Plain);
        scene.mark_conflicts(position.queens());
        scene.add_queens(position.queens_on_blocks(), Role::Attacking);
        position.clashes().take(MOST_RAYS).for_each(|clash| scene.add_ray(clash));
        if let Some(hint) = play.hint() {
            scene.add_hint(hint);
        }
        scene
    }

    pub fn with_overlay(mut self, overlay: Option<&'a [u64]>) -> Self {
        self.overlay = overlay;
        self
    }

    pub fn without_tallies(self) -> Self {
        Self { free_by_row: None, free_by_column: None, ..self }
    }

    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        self.marks.get(&square).copied()
    }

    pub fn squares_of(&self, line: Straight) -> impl Iterator<Item = Square> + use<> {
        line.squares(self.size)
    }

    /// `None` unless the search counts the free squares of such lines.
    pub fn free_squares_of(&self, line: Straight) -> Option<usize> {
        match line {
            Straight::Row(row) => Some(self.free_by_row?[row]),
            Straight::Column(column) => Some(self.free_by_column?[column]),
        }
    }

    /// The number that the overlay has on a square. It leaves attacks, blocks and pins in sight.
    pub fn overlay_at(&self, square: Square) -> Option<u64> {
        let counts = self.overlay?;
        let is_open = matches!(self.mark_at(square), None | Some(Mark::Queen(Role::Plain)));
        (is_open && !self.is_blocked(square) && !self.is_attacked(square))
            .then(|| counts[square.index(self.size)])
    }

    pub fn is_lit(&self, square: Square) -> bool {
        Straight::through(square).iter().any(|line| self.lit.contains(line))
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        self.position.is_some_and(|position| position.is_blocked(square))
    }

    pub fn is_attacked(&self, square: Square) -> bool {
        let Some(counts) = &self.counts else { return false };
        let has_queen = |line: Line| counts.on(line, square) > 0;
        let is_filled = self.fills.is_some_and(|axis| has_queen(axis.straight(0).line()));
        Line::ALL.into_iter().any(has_queen) && !is_filled
    }

    pub(super) fn put_cursor_on(&mut self, square: Square) {
        self.focus = Some(square);
        self.cursor = Some(square);
    }

    pub(super) fn hide_attacks(&mut self) {
        self.counts = None;
    }

    pub(super) fn set(&mut self, square: Square, mark: Mark) {
        self.marks.insert(square, mark);
    }

    /// Marks a square unless a queen or a line of attack is there.
    pub(super) fn underlay(&mut self, square: Square, mark: Mark) {
        let current = self.marks.entry(square).or_insert(mark);
        if !matches!(current, Mark::Queen(_) | Mark::Ray(_)) {
            *current = mark;
        }
    }

    pub(super) fn add_queens(&mut self, queens: impl Iterator<Item = Square>, role: Role) {
        self.marks.extend(queens.map(|queen| (queen, Mark::Queen(role))));
    }

    /// Marks the queens that attack each other, and from then on shows the squares they attack.
    pub(super) fn mark_conflicts(&mut self, queens: impl Iterator<Item = Square> + Clone) {
        let mut counts = LineCounts::new(self.size);
        queens.clone().for_each(|queen| counts.add(queen));
        let shares_a_line =
            |&queen: &Square| Line::ALL.into_iter().any(|line| counts.on(line, queen) > 1);
        self.add_queens(queens.filter(shares_a_line), Role::Attacking);
        self.counts = Some(counts);
    }

    fn add_hint(&mut self, hint: &'a Hint) {
        self.lit = hint.lit();
        if let Some(chain) = hint.chain() {
            for (number, &queen) in (0..).zip([&chain.queen].into_iter().chain(&chain.forced)) {
                self.set(queen, Mark::Queen(Role::Supposed(number)));
                // She casts a shadow, as the real ones do.
                self.counts.iter_mut().for_each(|counts| counts.add(queen));
            }
        } else if hint.stage == HintStage::Why {
            for &(square, contents) in &hint.changes {
                match contents {
                    Contents::QUEEN => self.set(square, Mark::Queen(Role::Proposed)),
                    Contents::CROSS => self.set(square, Mark::RuledOut),
                    // The cursor points at a mistake.
                    _ => {}
                }
            }
        }
    }

    pub(super) fn add_ray(&mut self, clash: Clash) {
        let line = clash.line.squares(clash.first, self.size);
        for square in line.filter(|&square| clash.covers(square)) {
            self.underlay(square, Mark::Ray(clash.line));
        }
    }
}
