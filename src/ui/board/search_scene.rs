//! What is on the board while a search is watched.

use super::scene::{Mark, Role, Scene};
use crate::app::Tempo;
use crate::board::{Axis, Clash, Square, clashes};
use crate::explore::Navigator;
use crate::search::construct::WrappedLine;
use crate::stepper::{
    Algorithm, Detail, Event, Fate, Fault, Fork, Guide, Landscape, Mistake, Stepper,
};

/// The whole path of a line is drawn up to a slope of a third of the board, within these bounds.
const ALWAYS_TRACED_SLOPE: usize = 3;
const STEEPEST_TRACED_SLOPE: usize = 16;

impl<'a> Scene<'a> {
    /// The faster the tempo, the less is shown, since whatever comes and goes too fast flickers.
    /// While the board `is_moving`, a new queen is still a ghost, and casts no shadow yet.
    pub fn watch(search: &'a Navigator, tempo: Tempo, is_moving: bool) -> Self {
        let stepper = search.stepper();
        let (position, event) = (stepper.position(), stepper.last_event());
        let mut scene = Self::still(position, None);
        scene.fills = match stepper.algorithm() {
            Algorithm::Rows | Algorithm::Forward | Algorithm::Mrv => Some(Axis::Rows),
            Algorithm::Columns => Some(Axis::Columns),
            _ => None,
        };
        let detail = stepper.detail();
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
        if let Some(mistake) = stepper.mistake() {
            scene.mark_mistake(mistake, stepper);
            return scene;
        }
        // Attacked squares are shown only for a search that avoids them, since they explain no other.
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
            Detail::Local { guide: Guide::Landscape(landscape), .. } if tempo <= Tempo::Fast => {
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
        let Some(tree) = stepper.backtracking() else { return };
        let queen_of =
            |fork: &Fork| Some(fork.squares.iter().find(|&&(_, fate)| fate == Fate::Current)?.0);
        let Some(fork) = tree.forks(2).into_iter().find(|fork| queen_of(fork) == arriving) else {
            return;
        };
        self.lane = Some(fork.straight);
        for (square, fate) in fork.squares {
            match fate {
                Fate::Rejected => self.set(square, Mark::Rejected),
                Fate::Explored => self.set(square, Mark::Tried),
                Fate::Untried => self.set(square, Mark::Safe),
                Fate::Current => {}
            }
        }
        if tree.is_dead_end() && arriving.is_none() && tempo <= Tempo::Slow {
            self.squares_of(fork.straight).for_each(|square| self.set(square, Mark::RuledOut));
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
