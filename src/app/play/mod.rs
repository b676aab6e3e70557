//! Play: a position edited by hand, with undo and pencil marks.
//!
//! In free play the verdict is always on show. In a dealt puzzle it is help, and has to be asked for.

mod analysis;
mod attempt;
mod hint;
mod table;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use self::analysis::Analysis;
pub use self::analysis::Outlook;
pub use self::attempt::{Aid, Attempt, Dealer};
pub use self::hint::{Hint, HintStage};
pub use self::table::{Contents, Note};
use self::table::{Edit, Table};
use super::action::{Button, PlayAction, Tool};
use super::jobs::{Activity, Job, Jobs};
use super::problem::OVERLAY_SOLUTIONS;
use crate::board::{Board, Position, Square};
use crate::puzzle::{Blame, Difficulty, GRADED_SIZES, Puzzle};
use crate::stepper::StartBoard;

pub struct Play {
    table: Table,
    /// The edits that undo and redo would make, with the next one last.
    undo: Vec<Edit>,
    redo: Vec<Edit>,
    cursor: Square,
    dealer: Dealer,
    /// The queens that the player had placed in the first puzzle, when they last left it.
    resumed: Vec<Square>,
    /// The line to share of each puzzle that has been solved.
    results: Vec<String>,
    /// How long the screen had been open at the latest key. A puzzle is timed by this alone, so
    /// it needs no ticks.
    pub now: Duration,
    pub shows_overlay: bool,
    /// Whether a click makes a pencil mark, and not a queen.
    pub holds_pencil: bool,
    about_position: AboutPosition,
}

/// The verdict on the moves in a dealt puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoFar {
    Right,
    Wrong,
}

/// All that is about the position as it stands, and so is dropped when that changes.
#[derive(Default)]
struct AboutPosition {
    analysis: Analysis,
    /// In a dealt puzzle, whether the verdict has been asked for.
    shows_verdict: bool,
    hint: Option<Hint>,
    /// In free play, whether a hint has been asked for and is still to be given.
    wants_advice: bool,
    /// The search for what makes the position a dead end.
    blame: Job<Blame>,
    /// The puzzle that is being dealt, which any edit cancels. Some sizes have none.
    deal: Job<Option<Puzzle>>,
}

impl Play {
    pub fn new(position: Arc<Position>, dealer: Dealer) -> Self {
        Self {
            table: Table::new(position),
            undo: Vec::new(),
            redo: Vec::new(),
            cursor: Square::default(),
            dealer,
            resumed: Vec::new(),
            results: Vec::new(),
            now: Duration::ZERO,
            shows_overlay: false,
            holds_pencil: false,
            about_position: AboutPosition::default(),
        }
    }

    pub fn position(&self) -> &Arc<Position> {
        &self.table.position
    }

    pub fn notes(&self) -> &BTreeMap<Square, Note> {
        &self.table.notes
    }

    pub fn cursor(&self) -> Square {
        self.cursor
    }

    /// `None` in free play.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.table.attempt.as_ref()
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.about_position.hint.as_ref()
    }

    pub fn is_clue(&self, square: Square) -> bool {
        self.table.is_clue(square)
    }

    pub fn is_empty(&self) -> bool {
        self.table.is_empty()
    }

    /// In a dealt puzzle, whether all the player's queens and blocks are right, if they have asked.
    pub fn verdict(&self) -> Option<SoFar> {
        let attempt = self.attempt().filter(|_| self.about_position.shows_verdict)?;
        let is_right = self.position().is_completed_by(&attempt.puzzle.solution);
        Some(if is_right { SoFar::Right } else { SoFar::Wrong })
    }

    /// What there is to pass on, while a dealt puzzle stands solved.
    pub fn line_to_share(&self) -> Option<String> {
        self.attempt().filter(|_| self.is_solved())?.line_to_share()
    }

    pub fn results(&self) -> &[String] {
        &self.results
    }

    pub fn is_solved(&self) -> bool {
        self.position().open_rows() == 0 && self.position().is_legal()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn outlook(&self) -> Outlook {
        self.about_position.analysis.outlook(self.position())
    }

    /// Whether there are queens in conflict, and one in each row, as local search needs.
    pub fn can_be_mended(&self) -> bool {
        let position = self.position();
        let has_one_in_each_row = position.queens().map(|queen| queen.row).eq(0..position.size());
        let has_queen_on_block = position.queens_on_blocks().next().is_some();
        has_one_in_each_row && !has_queen_on_block && !position.is_legal()
    }

    /// The queens for a local search, and the position that it has to keep to.
    pub fn board_to_mend(&self) -> Option<(StartBoard, Position)> {
        if !self.can_be_mended() {
            return None;
        }
        let board = self.position();
        let blocks = Position::empty(board.size()).with_blocked(board.blocks()).ok()?;
        Some((StartBoard::new(board, &blocks).ok()?, blocks))
    }

    /// For each square, row by row, the solutions that have a queen there.
    pub fn through(&self) -> Option<&[u64]> {
        self.about_position.analysis.through()
    }

    pub fn has_too_many_for_overlay(&self) -> bool {
        matches!(self.outlook(), Outlook::Completable(Some(ways)) if ways > OVERLAY_SOLUTIONS)
    }

    pub fn is_thinking(&self) -> bool {
        self.about_position.analysis.is_running()
    }

    /// Whether the outlook has to be kept from the player: it is help that they have not asked for.
    fn hides_outlook(&self) -> bool {
        self.attempt().is_some() && !self.shows_overlay
    }

    /// A dealt puzzle offers no count, since the offer would reveal that the moves are right.
    pub fn can_count(&self) -> bool {
        !self.hides_outlook() && self.about_position.analysis.can_count(self.position())
    }

    pub fn count(&mut self, jobs: &mut Jobs) {
        self.about_position.analysis.count(&self.table.position, jobs);
    }

    /// Carries out an action. Returns a remark for the player, if there is one.
    pub fn update(&mut self, action: PlayAction, jobs: &mut Jobs) -> Option<String> {
        match action {
            PlayAction::Move(heading) => self.put_cursor_near(heading.moved(self.cursor, 1)),
            PlayAction::Click(square, button) => {
                self.put_cursor_near(square);
                return self.use_tool(match button {
                    Button::Primary if self.holds_pencil => Tool::Pencil,
                    Button::Primary => Tool::Queen,
                    Button::Secondary => Tool::Block,
                });
            }
            PlayAction::Use(tool) => return self.use_tool(tool),
            PlayAction::TogglePencil => self.holds_pencil = !self.holds_pencil,
            PlayAction::Undo => self.undo(),
            PlayAction::Redo => self.redo(),
            PlayAction::Clear => self.clear(),
            PlayAction::ToggleOverlay => self.toggle_overlay(),
            PlayAction::Verdict => self.show_verdict(),
            PlayAction::Hint if self.attempt().is_some() => self.go_on_with_hint(),
            PlayAction::Hint => self.ask_for_advice(),
            PlayAction::Deal(difficulty) => return self.deal(difficulty, jobs),
        }
        None
    }

    /// Deals the first puzzle. Any queens that are on the board become the player's moves in it.
    pub fn begin_with_puzzle(&mut self, jobs: &mut Jobs) {
        self.resumed = self.position().queens().collect();
        self.table = Table::empty(self.position().size());
        self.deal(None, jobs);
    }

    /// Takes in finished searches. Returns a remark for the player, if there is one.
    pub fn settle(&mut self) -> Option<String> {
        if let Some(dealt) = self.about_position.deal.take() {
            let Some(puzzle) = dealt else {
                return Some("This board has no solution, so it has no puzzle.".to_owned());
            };
            self.lay_out(puzzle);
        }
        self.about_position.analysis.poll();
        self.about_position.blame.poll();
        if self.about_position.blame.take_cancellation() {
            self.about_position.wants_advice = false;
        }
        None
    }

    /// Starts the searches that were waiting. They are worth running only while Play is in view.
    /// Returns a remark for the player, if there is one.
    pub fn analyse(&mut self, jobs: &mut Jobs) -> Option<String> {
        // An unsolved puzzle is not analysed, since even the time that it takes would be a hint.
        if self.hides_outlook() && !self.is_solved() {
            return None;
        }
        self.about_position.analysis.ask(&self.table.position, jobs);
        if self.shows_overlay {
            self.about_position.analysis.ask_for_overlay(&self.table.position, jobs);
        }
        if self.about_position.wants_advice { self.advise(jobs) } else { None }
    }

    /// Puts the cursor on a square, or on the nearest one that is on the board.
    fn put_cursor_near(&mut self, square: Square) {
        let last = self.position().size() - 1;
        self.cursor = Square::new(square.row.min(last), square.column.min(last));
    }

    /// Starts to deal a puzzle, or says why there can be none of that difficulty.
    fn deal(&mut self, difficulty: Option<Difficulty>, jobs: &mut Jobs) -> Option<String> {
        let size = self.position().size();
        if let Some(difficulty) = difficulty {
            if !GRADED_SIZES.contains(&size) {
                let (least, most) = GRADED_SIZES.into_inner();
                return Some(format!(
                    "Only sizes {least} to {most} have difficulties. d deals on any board."
                ));
            }
            self.dealer.difficulty = difficulty;
        }
        let recipe = self.dealer.next(size);
        self.about_position.deal =
            jobs.start(Activity::Thinking, move |monitor| recipe.deal(monitor));
        None
    }

    /// Puts a puzzle that has been dealt on the table.
    fn lay_out(&mut self, puzzle: Puzzle) {
        self.dealer.record(puzzle.recipe);
        let position = Arc::new(puzzle.clues.clone());
        let attempt = Attempt::new(puzzle, &self.dealer, self.now);
        self.replace(Table { attempt: Some(attempt), ..Table::new(position) });
        for queen in std::mem::take(&mut self.resumed) {
            if let Ok(contents) = self.table.after_using(Tool::Queen, queen) {
                self.edit(Edit::Squares(vec![(queen, contents)]));
            }
        }
    }
}

/// The help that the player asks for: the overlay, a verdict or a hint.
impl Play {
    /// Counts help against a dealt puzzle.
    pub fn take_help(&mut self, aid: Aid) {
        if let Some(attempt) = &mut self.table.attempt {
            attempt.record(aid);
        }
    }

    fn toggle_overlay(&mut self) {
        self.shows_overlay = !self.shows_overlay;
        self.about_position.hint = None;
        self.about_position.analysis.resume();
        self.take_help(Aid::Overlay);
    }

    /// Shows whether the moves so far are right. Asking again about the same position does not
    /// count as more help.
    fn show_verdict(&mut self) {
        self.about_position.hint = None;
        if !self.about_position.shows_verdict {
            self.about_position.shows_verdict = true;
            self.take_help(Aid::Verdict);
        }
    }

    /// In free play a hint needs a search, so it is given later, by [`Self::advise`].
    fn ask_for_advice(&mut self) {
        self.about_position.wants_advice = true;
        self.about_position.analysis.resume();
    }

    /// Returns the hint for free play, and moves the cursor to the square that it names. `None`
    /// while it is being worked out.
    fn advise(&mut self, jobs: &mut Jobs) -> Option<String> {
        let newest_first = self.newest_first();
        let AboutPosition { analysis, blame, .. } = &mut self.about_position;
        let advice = analysis::advice(&self.table.position, &newest_first, analysis, blame, jobs)?;
        self.about_position.wants_advice = false;
        self.cursor = advice.square.unwrap_or(self.cursor);
        Some(advice.text)
    }

    /// In a dealt puzzle, the first press says where to look, the second why, and the third moves.
    fn go_on_with_hint(&mut self) {
        match self.about_position.hint.take() {
            None => {
                self.about_position.hint = self.new_hint();
                self.shows_overlay = false;
                self.take_help(Aid::Hint);
            }
            Some(mut hint) if hint.stage == HintStage::Where => {
                hint.stage = HintStage::Why;
                // With the cursor on the square, Space makes the move too.
                if let [(square, Contents::QUEEN | Contents::EMPTY)] = hint.changes[..] {
                    self.cursor = square;
                }
                self.about_position.hint = Some(hint);
            }
            Some(hint) => self.edit(Edit::Squares(hint.changes)),
        }
    }

    fn new_hint(&self) -> Option<Hint> {
        Hint::new(&self.table, &self.attempt()?.puzzle, &self.newest_first())
    }
}
