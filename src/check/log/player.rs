//! Makes the moves of a log on a board, and notices a queen on an attacked square or the withdrawal
//! of one that is not there.
//!
//! Some programs never say that they withdraw a queen, and some put one down before they test its
//! square. Each such move looks wrong by itself, and a habit shows only over many moves. So the
//! opening is played twice: once forgiving everything, to see the [`Habits`], and once forgiving only
//! those.

use std::collections::{HashSet, VecDeque};
use std::mem::{Discriminant, discriminant};

use super::{Move, Reading, Step, Verb};
use crate::board::{Axis, Clash, Line, Placement, Position, Square};
use crate::check::read::Result;
use crate::check::read::found::Form;
use crate::check::{Found, Hints, Purpose, ReadError, are_adjacent};
use crate::stepper::{Cue, Fault, Kind, Mistake, Script, Transcript};
use crate::text::commas;

/// With these limits, a log never takes more than 1 GB.
const MOST_MOVES: usize = 25_000_000;
const MOST_ANSWERS: usize = 400_000;
/// The habits are seen in this many steps.
const OPENING_STEPS: usize = 3_000;
/// A few more messages about the same square may come before the next move.
const LOOKED_AHEAD: usize = 3;

/// What has come of a log's moves.
pub struct Play {
    pub script: Script,
    /// The boards that it prints as answers.
    pub printed: Vec<Found>,
    /// The different solutions that its moves come to, or its pictures show.
    pub reached: Vec<Found>,
    /// Whether a picture of the search shows a solution.
    pub shows_solution: bool,
    /// For each queen placed on an attacked square, its clashes.
    pub clashes: Vec<Clash>,
    /// The safe squares that are tried and get no queen. The partner field of each holds the number
    /// of cues before it.
    pub declined: Vec<Cue>,
    /// Whether the reading has stopped at a wrong move, with more of the log to come.
    pub is_cut_short: bool,
}

#[derive(Clone, Copy)]
struct Habits {
    /// A queen placed in a row that has one replaces it, and all that came after it.
    withdraws_silently: bool,
    /// A queen on an attacked square, with none placed after it, was only being tried.
    tests_after_placing: bool,
    /// The same, where the log only speaks of trying squares.
    tries_every_square: bool,
    /// "Backtrack from" names a dead end, and not a queen.
    retreats_from_anywhere: bool,
}

/// What is seen of a log while every habit is forgiven.
#[derive(Default)]
struct Evidence {
    /// How often a queen has been replaced without a word, other than after a solution.
    replacements: usize,
    /// How often "backtrack from" has named a square without a queen.
    stray_retreats: usize,
    /// The lines along which a queen has been put right next to the one before it.
    touching_lines: HashSet<Line>,
}

struct Player<'a> {
    play: Play,
    reading: &'a Reading,
    habits: Habits,
    evidence: Evidence,
    /// The queens on the board, oldest first, each with the index of the cue that placed it.
    standing: Vec<(Square, usize)>,
    /// A placement that has been taken as a try, and that the log may yet withdraw.
    forgiven: Option<Square>,
    /// The last safe square that was tried, until it gets a queen or the search moves on.
    tried: Option<Move>,
    solutions: HashSet<Placement>,
    /// The title and the notation under which each solution has been printed as an answer.
    printings: HashSet<(Placement, String, Discriminant<Form>)>,
    printed: HashSet<Placement>,
    /// The last title that an answer has had.
    title: String,
}

impl Play {
    /// `read` adds the next few steps to a queue, and returns false once there are no more.
    pub(super) fn of(
        reading: &Reading,
        hints: Hints,
        mut read: impl FnMut(&mut VecDeque<Step>) -> Result<bool>,
    ) -> Result<Self> {
        let (mut steps, mut has_more) = (VecDeque::new(), true);
        while has_more && steps.len() < OPENING_STEPS {
            has_more = read(&mut steps)?;
        }
        let opening: Vec<_> = steps.iter().filter_map(as_move).collect();
        let mut player =
            Player::new(reading, filled_lines(&opening), Habits::of(&opening, reading));
        let mut opening_left = steps.len();
        while let Some(step) = steps.pop_front() {
            opening_left = opening_left.saturating_sub(1);
            while has_more && steps.len() < LOOKED_AHEAD && !player.play.has_certain_fault(reading)
            {
                has_more = read(&mut steps)?;
            }
            // Past the opening, the moves that follow a wrong one are not worth their memory.
            let is_lost = opening_left == 0 && has_more && player.play.script.mistake.is_some();
            let line = match step {
                Step::Move(made) if is_lost => made.line,
                Step::Move(made) => {
                    player.make(made, steps.iter().filter_map(as_move).take(LOOKED_AHEAD));
                    made.line
                }
                Step::Answer(found) => player.see_answer(*found),
                Step::Picture(found) => player.see_picture(*found),
            };
            player.play.refuse_too_long(line)?;
            player.play.is_cut_short |= is_lost;
            if is_lost
                && player.play.has_certain_fault(reading)
                && hints.purpose != Purpose::JudgeLast
            {
                break;
            }
        }
        Ok(player.play)
    }

    /// Whether the first wrong move stands, whatever answers the log may print.
    pub(super) fn has_certain_fault(&self, reading: &Reading) -> bool {
        let is_certain = |mistake: &Mistake| {
            reading.is_vouched_for || (reading.is_plain && mistake.fault == Fault::Attacked)
        };
        self.script.mistake.as_ref().is_some_and(is_certain)
    }

    fn refuse_too_long(&self, line: usize) -> Result<()> {
        let (limit, what) = if self.script.cues.len() + self.declined.len() > MOST_MOVES {
            (MOST_MOVES, "moves")
        } else if self.printed.len().max(self.reached.len()) > MOST_ANSWERS {
            (MOST_ANSWERS, "answers")
        } else {
            return Ok(());
        };
        let cause = format!(
            "this log is past the limit of {} {what}; if the search ends at all, print only its answers",
            commas(limit)
        );
        Err(ReadError::at(line, cause))
    }

    /// The boards that are printed as answers or, if there are none, the solutions reached.
    pub fn take_answers(&mut self) -> Vec<Found> {
        std::mem::take(if self.printed.is_empty() { &mut self.reached } else { &mut self.printed })
    }
}

fn as_move(step: &Step) -> Option<Move> {
    if let Step::Move(made) = step { Some(*made) } else { None }
}

impl Habits {
    fn of(opening: &[Move], reading: &Reading) -> Self {
        // A log that draws its boards cannot hide a withdrawal.
        let withdraws_silently = !reading.is_drawn;
        let all = Self {
            withdraws_silently,
            tests_after_placing: true,
            tries_every_square: true,
            retreats_from_anywhere: true,
        };
        let mut player = Player::new(reading, filled_lines(opening), all);
        for (index, &made) in opening.iter().enumerate() {
            player.make(made, opening[index + 1..].iter().copied().take(LOOKED_AHEAD));
        }
        let Evidence { replacements, stray_retreats, touching_lines } = player.evidence;
        let count = |verb| opening.iter().filter(|made| made.verb == verb).count();
        let taken_back = count(Verb::Withdraw) + count(Verb::Retreat);
        let touches_along = |line| touching_lines.contains(&line);
        // A single slip is a fault, so a habit has to show twice, and in over a tenth of the cases.
        let is_habit = |times: usize, chances: usize| times >= 2 && 10 * times > chances;
        Self {
            withdraws_silently: withdraws_silently
                && (taken_back == 0 || is_habit(replacements, taken_back)),
            // A test that forgets one diagonal still keeps a queen off the other.
            tests_after_placing: touches_along(Line::Diagonal) && touches_along(Line::Antidiagonal),
            tries_every_square: touches_along(Line::Row) || touches_along(Line::Column),
            retreats_from_anywhere: is_habit(stray_retreats, count(Verb::Retreat)),
        }
    }
}

impl<'a> Player<'a> {
    fn new(reading: &'a Reading, fills: Axis, habits: Habits) -> Self {
        let script = Script {
            size: reading.size,
            fills,
            cues: Vec::new(),
            transcript: Transcript::default(),
            mistake: None,
        };
        let play = Play {
            script,
            printed: Vec::new(),
            reached: Vec::new(),
            shows_solution: false,
            clashes: Vec::new(),
            declined: Vec::new(),
            is_cut_short: false,
        };
        Self {
            play,
            reading,
            habits,
            evidence: Evidence::default(),
            standing: Vec::new(),
            forgiven: None,
            tried: None,
            solutions: HashSet::new(),
            printings: HashSet::new(),
            printed: HashSet::new(),
            title: String::new(),
        }
    }

    /// To print a solution again under another title or in another notation is no fault. To list it
    /// twice alike is one. Returns the board's line.
    fn see_answer(&mut self, found: Found) -> usize {
        // One title may stand above a whole list of answers.
        if !found.title.is_empty() {
            self.title.clone_from(&found.title);
        }
        let line = found.line;
        // The second of two notations may have columns for rows, and so be another solution.
        let is_alike = |last: &Found| last.solution().is_some() == found.solution().is_some();
        let last = self.play.printed.last().filter(|last| last.form != found.form);
        let is_redrawn_answer = found.is_redrawn && last.is_some_and(is_alike);
        let is_echo = found.solution().is_some_and(|solution| {
            let printing = (solution.clone(), self.title.clone(), discriminant(&found.form));
            let is_new_printing = self.printings.insert(printing);
            !self.printed.insert(solution) && is_new_printing
        });
        if !is_echo && !is_redrawn_answer {
            self.play.printed.push(found);
        }
        line
    }

    /// The last queen of a solution may be drawn without a message. Returns the board's line.
    fn see_picture(&mut self, found: Found) -> usize {
        let line = found.line;
        if found.solution().is_some() && (self.reading.is_drawn || found.form.is_grid()) {
            self.play.shows_solution = true;
            if self.standing.len() < self.reading.size {
                self.reach(found.position, line);
            }
        }
        line
    }

    fn reach(&mut self, board: Position, line: usize) {
        if board.solution().is_some_and(|solution| self.solutions.insert(solution)) {
            self.play.reached.push(Found::reached(board, line));
        }
    }

    fn make(&mut self, made: Move, later: impl Iterator<Item = Move>) {
        // With more queens than rows the first wrong move is known, and more would only be slow.
        if self.standing.len() > self.reading.size {
            return;
        }
        // A safe square has been declined if the log goes on to another without giving it a queen.
        if let Some(tried) =
            self.tried.take_if(|tried| tried.square != made.square || made.verb != Verb::Try)
            && tried.square != made.square
        {
            let cue = Cue::new(Kind::Reject, tried.square, tried.line);
            self.play.declined.push(cue.with_partner(self.play.script.cues.len()));
        }
        match made.verb {
            Verb::Place | Verb::Attempt => self.place(made, later),
            Verb::Withdraw | Verb::Retreat => self.withdraw(made),
            Verb::Try => self.try_square(made),
        }
    }

    /// The depth of the queen that stands in the same row, or column, as a square.
    fn depth_in_line(&self, square: Square) -> Option<usize> {
        let fills = self.play.script.fills;
        self.standing.iter().position(|&(queen, _)| fills.index_of(queen) == fills.index_of(square))
    }

    /// The clashes that a queen on a square would have, with the newest attacker first, and the
    /// cue of each attacker.
    fn attacks_on(&self, square: Square) -> impl Iterator<Item = (Clash, usize)> {
        self.standing.iter().rev().filter_map(move |&(first, cue)| {
            Some((Clash { first, second: square, line: Line::between(first, square)? }, cue))
        })
    }

    /// Takes back the queens that the log has passed on from without a word.
    fn make_room(&mut self, Move { square, line, .. }: Move) {
        // After a solution, any program may go on without a word.
        let is_full = self.standing.len() == self.reading.size;
        let is_excused = self.habits.withdraws_silently || (!self.reading.is_drawn && is_full);
        if is_excused && let Some(depth) = self.depth_in_line(square) {
            self.evidence.replacements += usize::from(!is_full);
            self.withdraw_from(depth, line);
        }
    }

    fn try_square(&mut self, made: Move) {
        // Some programs say what they have tried after they have placed it, and some name the
        // attacker when they refuse a square.
        if self.standing.iter().any(|&(queen, _)| queen == made.square) {
            return;
        }
        self.make_room(made);
        let Some((_, attacker)) = self.attacks_on(made.square).next() else {
            self.tried.get_or_insert(made);
            return;
        };
        // A log may tell of one square twice, once as it is tried and once as it is refused.
        let cues = &mut self.play.script.cues;
        if cues.last().is_none_or(|last| (last.kind, last.square()) != (Kind::Reject, made.square))
        {
            cues.push(Cue::new(Kind::Reject, made.square, made.line).with_partner(attacker));
        }
    }

    fn place(&mut self, made: Move, later: impl Iterator<Item = Move>) {
        let Move { square, line, .. } = made;
        if self.standing.last().is_some_and(|&(newest, _)| newest == square) {
            return;
        }
        self.make_room(made);
        let clashes: Vec<_> = self.attacks_on(square).map(|(clash, _)| clash).collect();
        let touching = clashes.iter().filter(|clash| are_adjacent(clash));
        self.evidence.touching_lines.extend(touching.map(|clash| clash.line));
        let may_be_try = self.habits.tests_after_placing
            || (made.verb == Verb::Attempt && self.habits.tries_every_square);
        if !clashes.is_empty() && may_be_try && !self.is_built_on(square, later) {
            self.forgiven = Some(square);
            return self.try_square(made);
        }

        self.standing.push((square, self.play.script.cues.len()));
        self.play.script.cues.push(Cue::new(Kind::Place, square, line));
        if let Some(clash) = clashes.first() {
            let along = match clash.line {
                Line::Row => "its row",
                Line::Column => "its column",
                Line::Diagonal => "a diagonal (\\)",
                Line::Antidiagonal => "an anti-diagonal (/)",
            };
            let reason = format!(
                "puts a queen on {square}, which the queen at {} attacks along {along}",
                clash.first
            );
            self.blame(Fault::Attacked, line, &[square, clash.first], reason);
        }
        self.play.clashes.extend(clashes);
        if self.standing.len() == self.reading.size {
            let mut board = Position::empty(self.reading.size);
            self.standing.iter().for_each(|&(queen, _)| board.place(queen));
            if board.solution().is_some() {
                self.play.script.cues.push(Cue::new(Kind::Solution, square, line));
                self.reach(board, line);
            }
        }
    }

    /// Whether the next move goes on to another row, or column, while a queen stands on `square`.
    /// A log that draws its boards shows that the queen stands, wherever the next one goes.
    fn is_built_on(&self, square: Square, mut later: impl Iterator<Item = Move>) -> bool {
        let fills = self.play.script.fills;
        let is_elsewhere = |other: Square| {
            fills.index_of(other) != fills.index_of(square) && self.depth_in_line(other).is_none()
        };
        later.find(|next| next.verb != Verb::Try || next.square != square).is_some_and(|next| {
            !matches!(next.verb, Verb::Withdraw | Verb::Retreat)
                && next.square != square
                && (self.reading.is_drawn || is_elsewhere(next.square))
        })
    }

    fn withdraw(&mut self, Move { verb, square, line }: Move) {
        match self.standing.iter().rposition(|&(queen, _)| queen == square) {
            Some(depth) => self.withdraw_from(depth, line),
            None if self.forgiven.take() == Some(square) => {}
            None if verb == Verb::Retreat && self.habits.retreats_from_anywhere => {
                self.evidence.stray_retreats += 1
            }
            None => {
                self.play.script.cues.push(Cue::new(Kind::WithdrawAbsent, square, line));
                let reason = format!("takes a queen from {square}, where there is none");
                self.blame(Fault::Absent, line, &[square], reason);
            }
        }
    }

    /// Takes back the queen at a depth, and all that came after it.
    fn withdraw_from(&mut self, depth: usize, line: usize) {
        let cues = &mut self.play.script.cues;
        for (queen, placed_at) in self.standing.drain(depth..).rev() {
            cues[placed_at] = cues[placed_at].with_partner(cues.len());
            cues.push(Cue::new(Kind::Withdraw, queen, line).with_partner(placed_at));
        }
    }

    /// Records a mistake, unless there is one already. `named` are the squares that the reason
    /// names, and the move is about the first.
    fn blame(&mut self, fault: Fault, line: usize, named: &[Square], reason: String) {
        let (square, aside) = (named[0], self.reading.coordinates.aside(named));
        let Script { cues, mistake, .. } = &mut self.play.script;
        mistake.get_or_insert(Mistake { fault, step: cues.len(), line, square, reason, aside });
    }
}

/// A search by rows stays in its row, or goes on to the next, from one move to another.
fn filled_lines(moves: &[Move]) -> Axis {
    // A square that is only spoken of may be any queen's.
    let moves: Vec<_> = moves.iter().filter(|made| made.verb != Verb::Try).collect();
    let steadiness = |coordinate: fn(Square) -> usize| {
        let is_steady =
            |[from, to]: &&[&Move; 2]| coordinate(from.square).abs_diff(coordinate(to.square)) <= 1;
        moves.array_windows().filter(is_steady).count()
    };
    if steadiness(Square::column) > steadiness(Square::row) { Axis::Columns } else { Axis::Rows }
}
