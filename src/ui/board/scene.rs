//! What is on the board in each mode, whatever the scale that it is drawn at.

use std::collections::BTreeMap;

use crate::app::{Contents, Hint, HintStage, Note, Play, Tempo};
use crate::board::{
    Axis, Clash, Line, LineCounts, Placement, Position, RowOrColumn, Square, clashes,
};
use crate::explore::Navigator;
use crate::search::construct::WrappedLine;
use crate::stepper::{Detail, Event, Fate, Fault, Fork, Guide, Landscape, Mistake, Stepper};

/// More lines of attack than this would hide the board.
const MOST_RAYS: usize = 24;
/// The whole path of a line is drawn up to a slope of a third of the board, within these bounds.
const ALWAYS_TRACED_SLOPE: usize = 3;
const STEEPEST_TRACED_SLOPE: usize = 16;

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
    /// A rejected square that stands out, as one just struck out or one of a dead end does.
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
    pub lane: Option<RowOrColumn>,
    /// The lines that a hint speaks of.
    pub lit: &'a [RowOrColumn],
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

/// The scene of a search that is watched.
impl<'a> Scene<'a> {
    /// The faster the tempo, the less is shown, since whatever comes and goes too fast flickers.
    /// While the board `is_moving`, a new queen is drawn faintly, and attacks no square yet.
    pub fn watch(search: &'a Navigator, tempo: Tempo, is_moving: bool) -> Self {
        let stepper = search.stepper();
        let (position, event) = (stepper.position(), stepper.last_event());
        let mut scene = Self::still(position, None);
        scene.fills = stepper.info().fills;
        let detail = stepper.solver().detail();
        match detail {
            Detail::FreeSquares { by_row, by_column } => {
                scene.free_by_row = Some(by_row);
                scene.free_by_column = Some(by_column);
            }
            Detail::Remaining { by_row, .. } => scene.free_by_row = Some(by_row),
            Detail::Line(line) => scene.trace_line(line, stepper.queens().count()),
            _ => {}
        }
        let own_queens = stepper.queens().filter(|&queen| !position.has_queen(queen));
        if event == Some(Event::Solution) {
            scene.add_queens(own_queens, Role::Solved);
            return scene;
        }
        scene.add_queens(own_queens, Role::Plain);
        let arriving = match event {
            Some(Event::Place(queen)) if is_moving && search.has_tree() => Some(queen),
            _ => None,
        };
        scene.mark_conflicts(stepper.queens().filter(|&queen| Some(queen) != arriving));
        if let Some(mistake) = stepper.mistake_here() {
            scene.mark_mistake(mistake, stepper);
            return scene;
        }
        // Attacked squares explain only a search that avoids them, so no other search shows them.
        if !search.has_tree() || stepper.is_finished() || tempo > Tempo::Brisk {
            scene.hide_attacks();
        }
        if search.has_tree() && stepper.is_finished() {
            return scene;
        }
        if tempo <= Tempo::Brisk {
            scene.mark_attempts(stepper, arriving, tempo);
        }
        if let Some(queen) = arriving {
            scene.set(queen, Mark::Queen(Role::Travelling));
            scene.focus = Some(queen).filter(|_| tempo <= Tempo::Slow);
            return scene;
        }
        if let Some(event) = event {
            scene.mark_event(event, tempo);
        }
        match detail {
            Detail::Remaining { struck, .. }
                if tempo <= Tempo::Slow && matches!(event, Some(Event::Place(_))) =>
            {
                struck.into_iter().for_each(|square| scene.set(square, Mark::RuledOut));
            }
            Detail::Local { guide: Guide::Landscape(Some(landscape)), .. }
                if tempo <= Tempo::Fast =>
            {
                scene.mark_landscape(landscape, event)
            }
            _ => {}
        }
        scene
    }

    /// Every square keeps its number, so the last move is shown by its two ends and no path.
    fn mark_landscape(&mut self, landscape: Landscape<'a>, event: Option<Event>) {
        self.marks.retain(|_, mark| *mark != Mark::Path);
        let pairs = |square| landscape.pairs_after(square).unwrap_or(0);
        if let Some(Event::Move { from, .. }) = event {
            self.set(from, Mark::Vacated(pairs(from)));
        }
        landscape.best_squares().for_each(|square| self.set(square, Mark::Best(pairs(square))));
        self.landscape = Some(landscape);
    }

    /// Points at the square that the wrong move of a log is about, and at nothing else.
    fn mark_mistake(&mut self, &Mistake { fault, square, .. }: &Mistake, stepper: &Stepper) {
        self.hide_attacks();
        self.focus = Some(square);
        match fault {
            Fault::Attacked => {
                clashes(self.size, stepper.queens()).for_each(|clash| self.add_ray(clash))
            }
            Fault::Absent => self.set(square, Mark::Queen(Role::TurnedAway)),
            Fault::Skipped => {
                // A rejection is left out, since its line of attack would take the attention.
                if let Some(event @ (Event::Place(_) | Event::Withdraw(_))) = stepper.last_event() {
                    self.mark_event(event, Tempo::Still);
                }
                self.put_cursor_on(square);
            }
        }
    }

    /// Marks what has been tried along the line that is being filled.
    fn mark_attempts(&mut self, stepper: &Stepper, arriving: Option<Square>, tempo: Tempo) {
        let solver = stepper.solver();
        let queen_of =
            |fork: &Fork| Some(fork.squares.iter().find(|&&(_, fate)| fate == Fate::Current)?.0);
        let Some(fork) = solver.forks(2).into_iter().find(|fork| queen_of(fork) == arriving) else {
            return;
        };
        self.lane = Some(fork.line);
        for (square, fate) in fork.squares {
            match fate {
                Fate::Rejected => self.set(square, Mark::Rejected),
                Fate::Explored => self.set(square, Mark::Tried),
                Fate::Untried => self.set(square, Mark::Safe),
                Fate::Current => {}
            }
        }
        if solver.is_dead_end() && arriving.is_none() && tempo <= Tempo::Slow {
            self.squares_of(fork.line).for_each(|square| self.set(square, Mark::RuledOut));
        }
    }

    fn mark_event(&mut self, event: Event, tempo: Tempo) {
        if tempo <= Tempo::Slow {
            self.focus = event.square();
        }
        match event {
            Event::Withdraw(square) => self.set(square, Mark::Queen(Role::Withdrawn)),
            _ if tempo > Tempo::Brisk => {}
            Event::Reject { square, .. } | Event::Blocked(square) if tempo == Tempo::Brisk => {
                self.set(square, Mark::Queen(Role::Travelling));
            }
            Event::Reject { square, attacker, line } => {
                self.add_ray(Clash { first: attacker, second: square, line });
                self.set(attacker, Mark::Queen(Role::Attacking));
                self.set(square, Mark::Queen(Role::TurnedAway));
            }
            Event::Blocked(square)
            | Event::WithdrawAbsent(square)
            | Event::Refuse { to: square, .. } => {
                self.set(square, Mark::Queen(Role::TurnedAway));
            }
            Event::Clash { square, attacker, line } => {
                self.add_ray(Clash { first: attacker, second: square, line });
            }
            Event::Place(square) => self.set(square, Mark::Queen(Role::JustPlaced)),
            Event::Move { from, to } => self.trace_move(from, to),
            _ => {}
        }
    }

    fn trace_move(&mut self, from: Square, to: Square) {
        for column in from.column.min(to.column) + 1..from.column.max(to.column) {
            self.underlay(Square::new(to.row, column), Mark::Path);
        }
        self.underlay(from, Mark::Tried);
        self.set(to, Mark::Queen(Role::JustPlaced));
    }

    /// Joins each queen to the next: along its row, round the edge if need be, then down.
    fn trace_line(&mut self, line: WrappedLine, queens: usize) {
        // A steep line would fill the board, so only its newest stretch is drawn.
        let steepest = (line.size / 3).clamp(ALWAYS_TRACED_SLOPE, STEEPEST_TRACED_SLOPE);
        let stretches = if line.slope <= steepest { queens } else { 1 };
        for row in (0..queens.saturating_sub(1)).rev().take(stretches) {
            let from = line.queen_in(row);
            for step in 1..=line.slope {
                let piece = if step == line.slope { Mark::Bend } else { Mark::Path };
                let square = Square::new(row, (from.column + step) % line.size);
                self.underlay(square, piece);
            }
        }
    }
}

/// The scenes of Browse and Play, and what all three share.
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

    pub fn squares_of(&self, line: RowOrColumn) -> impl Iterator<Item = Square> + use<> {
        line.squares(self.size)
    }

    /// `None` unless the search counts the free squares of such lines.
    pub fn free_squares_of(&self, line: RowOrColumn) -> Option<usize> {
        match line {
            RowOrColumn::Row(row) => Some(self.free_by_row?[row]),
            RowOrColumn::Column(column) => Some(self.free_by_column?[column]),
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
        RowOrColumn::through(square).iter().any(|line| self.lit.contains(line))
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        self.position.is_some_and(|position| position.is_blocked(square))
    }

    pub fn is_attacked(&self, square: Square) -> bool {
        let Some(counts) = &self.counts else { return false };
        let has_queen = |line: Line| counts.on(line, square) > 0;
        let is_filled = self.fills.is_some_and(|axis| has_queen(axis.line(0).kind()));
        Line::ALL.into_iter().any(has_queen) && !is_filled
    }

    fn put_cursor_on(&mut self, square: Square) {
        self.focus = Some(square);
        self.cursor = Some(square);
    }

    fn hide_attacks(&mut self) {
        self.counts = None;
    }

    fn set(&mut self, square: Square, mark: Mark) {
        self.marks.insert(square, mark);
    }

    /// Marks a square unless a queen or a line of attack is there.
    fn underlay(&mut self, square: Square, mark: Mark) {
        let current = self.marks.entry(square).or_insert(mark);
        if !matches!(current, Mark::Queen(_) | Mark::Ray(_)) {
            *current = mark;
        }
    }

    fn add_queens(&mut self, queens: impl Iterator<Item = Square>, role: Role) {
        self.marks.extend(queens.map(|queen| (queen, Mark::Queen(role))));
    }

    /// Marks the queens that attack each other, and from then on shows the squares they attack.
    fn mark_conflicts(&mut self, queens: impl Iterator<Item = Square> + Clone) {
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

    fn add_ray(&mut self, clash: Clash) {
        let line = clash.line.squares(clash.first, self.size);
        for square in line.filter(|&square| clash.covers(square)) {
            self.underlay(square, Mark::Ray(clash.line));
        }
    }
}
