//! What is on the board in each mode, whatever the scale that it is drawn at.

use std::collections::BTreeMap;

use crate::app::{App, Mode, Outlook, Play, Watch};
use crate::board::{Clash, Line, Placement, Position, Square};
use crate::search::construct::WrappedLine;
use crate::stepper::Event;

/// More lines of attack than this would hide the board.
const MOST_RAYS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Queen(Role),
    /// Where a queen has just been.
    Withdrawn,
    Rejected,
    Ray(Line),
    /// The path of a line or a move, with its glyph.
    Trail(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    Pinned,
    JustPlaced,
    /// Attacks the square being tried, or another queen.
    Attacking,
    Solved,
}

#[derive(Default)]
pub struct Scene<'a> {
    pub size: usize,
    pub marks: BTreeMap<Square, Mark>,
    /// For its blocked squares.
    pub position: Option<&'a Position>,
    /// The number of queens on each line, where attacked squares are shown.
    on_line: Option<Vec<u16>>,
    /// The row or column that an algorithm has chosen.
    pub lane: Option<(Line, usize)>,
    /// The square that the last step was about, or the cursor.
    pub focus: Option<Square>,
    pub has_cursor: bool,
    /// A number for each square, row by row.
    pub numbers: Option<&'a [u64]>,
    pub free_squares: Option<[&'a [usize]; 2]>,
}

impl<'a> Scene<'a> {
    pub fn of(app: &'a App) -> Self {
        match app.mode {
            Mode::Browse => Self::still(app.browse.position(), app.browse.shown()),
            Mode::Watch => Self::watch(&app.watch),
            Mode::Play => Self::play(&app.play),
        }
    }

    pub fn still(position: &'a Position, solution: Option<&Placement>) -> Self {
        let mut scene = Self { size: position.size(), position: Some(position), ..Self::default() };
        scene.add_queens(solution.into_iter().flat_map(Placement::queens), Role::Plain);
        scene.add_queens(position.queens(), Role::Pinned);
        scene
    }

    fn watch(watch: &'a Watch) -> Self {
        let stepper = watch.stepper();
        let (position, event) = (stepper.position(), stepper.last_event());
        let mut scene = Self::still(position, None);
        (scene.focus, scene.free_squares) = (event.and_then(Event::square), stepper.free_squares());
        if let Some(line) = watch.line() {
            scene.trace_line(line, stepper.queens().count());
        }
        let own_queens = stepper.queens().filter(|&queen| !position.has_queen(queen));
        if event == Some(Event::Solution) {
            scene.add_queens(own_queens, Role::Solved);
            return scene;
        }

        scene.add_queens(own_queens, Role::Plain);
        scene.mark_conflicts(stepper.queens());
        // Attacked squares explain a search that avoids them. To the rest they are noise.
        if !stepper.algorithm().profile().exhaustive {
            scene.on_line = None;
        }

        match event {
            Some(Event::Reject { square, attacker, line }) => {
                scene.add_ray(Clash { first: attacker, second: square, line });
                scene
                    .marks
                    .extend([(attacker, Mark::Queen(Role::Attacking)), (square, Mark::Rejected)]);
            }
            Some(Event::Clash { square, attacker, line }) => {
                scene.add_ray(Clash { first: attacker, second: square, line })
            }
            Some(Event::Blocked(square)) => scene.set(square, Mark::Rejected),
            Some(Event::Place(square)) => scene.set(square, Mark::Queen(Role::JustPlaced)),
            Some(Event::Withdraw(square)) => scene.set(square, Mark::Withdrawn),
            Some(Event::Choose { line, index, .. }) => scene.lane = Some((line, index)),
            Some(Event::Move { from, to }) => {
                let between = from.column.min(to.column)..from.column.max(to.column);
                between.for_each(|column| {
                    scene.underlay(Square::new(to.row, column), Mark::Trail('─'))
                });
                if from != to {
                    scene.set(from, Mark::Withdrawn);
                }
                if scene.marks.get(&to) == Some(&Mark::Queen(Role::Plain)) {
                    scene.set(to, Mark::Queen(Role::JustPlaced));
                }
            }
            _ => {}
        }
        scene
    }

    fn play(play: &'a Play) -> Self {
        let position = play.position();
        let mut scene = Self::still(position, None);
        (scene.focus, scene.has_cursor) = (Some(play.cursor()), true);
        if matches!(play.analysis.outlook(), Outlook::Solved(_)) {
            scene.add_queens(position.queens(), Role::Solved);
            return scene;
        }
        scene.add_queens(position.queens().filter(|&queen| !play.is_dealt(queen)), Role::Plain);
        scene.mark_conflicts(position.queens());
        scene.add_queens(position.queens_on_blocks(), Role::Attacking);
        position.clashes().take(MOST_RAYS).for_each(|clash| scene.add_ray(clash));
        scene.numbers = play.analysis.through().filter(|_| play.shows_overlay);
        scene
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        self.position.is_some_and(|position| position.is_blocked(square))
    }

    pub fn is_attacked(&self, square: Square) -> bool {
        self.on_line.as_ref().is_some_and(|queens| {
            Line::ALL.iter().any(|line| queens[line.id(square, self.size)] > 0)
        })
    }

    pub fn is_in_lane(&self, square: Square) -> bool {
        [Some((Line::Row, square.row)), Some((Line::Column, square.column))].contains(&self.lane)
    }

    fn set(&mut self, square: Square, mark: Mark) {
        self.marks.insert(square, mark);
    }

    /// Marks a square unless it has something more important.
    fn underlay(&mut self, square: Square, mark: Mark) {
        let current = self.marks.entry(square).or_insert(mark);
        if let Mark::Trail(_) = current {
            *current = mark;
        }
    }

    fn add_queens(&mut self, queens: impl Iterator<Item = Square>, role: Role) {
        self.marks.extend(queens.map(|queen| (queen, Mark::Queen(role))));
    }

    fn mark_conflicts(&mut self, queens: impl Iterator<Item = Square> + Clone) {
        let size = self.size;
        let mut on_line = vec![0; Line::count(size)];
        for id in queens.clone().flat_map(|queen| Line::ALL.map(|line| line.id(queen, size))) {
            on_line[id] += 1;
        }
        self.add_queens(
            queens.filter(|&queen| Line::ALL.iter().any(|line| on_line[line.id(queen, size)] > 1)),
            Role::Attacking,
        );
        self.on_line = Some(on_line);
    }

    fn add_ray(&mut self, clash: Clash) {
        for square in
            clash.line.squares(clash.first, self.size).filter(|&square| clash.covers(square))
        {
            self.underlay(square, Mark::Ray(clash.line));
        }
    }

    /// Joins each queen to the next: along its row, round the edge if need be, then down.
    fn trace_line(&mut self, line: WrappedLine, queens: usize) {
        // A steep line would fill the board, so only its newest stretch is drawn.
        let stretches =
            if 3 * line.slope <= line.size.max(9) && line.slope <= 16 { queens } else { 1 };
        for row in (0..queens.saturating_sub(1)).rev().take(stretches) {
            let from = line.queen_in(row);
            for step in 1..=line.slope {
                let glyph = if step == line.slope { '╮' } else { '─' };
                self.underlay(
                    Square::new(row, (from.column + step) % line.size),
                    Mark::Trail(glyph),
                );
            }
        }
    }
}
