//! Carries a board from one mode to another.
//!
//! Tab only looks at another mode, and changes nothing. The keys that take something along make
//! one [`HandOver`], which says all that is to change.
//!
//! Where Watch begins, after `a` in Browse:
//!
//! | The solution in Browse | The search in Watch | What Watch does |
//! |---|---|---|
//! | is chosen, and is still being looked for | any | waits, and then decides as below |
//! | has not been chosen since the last hand-over | is under way | goes on from where it was |
//! | is number 2 or later | is by rows | continues from that solution |
//! | any other | any other | starts afresh |

use std::sync::Arc;

use super::action::{BrowseAction, WatchAction};
use super::jobs::{Activity, Job};
use super::{App, Mode, Outlook, Playback, Problem, Rank, Series, View};
use crate::board::{Placement, Position, Square};
use crate::search::complete::any_completion;
use crate::stepper::StartBoard;

#[derive(Debug)]
pub(super) enum HandOver {
    /// Browse shows the last solution that Watch has found.
    ShowLastFound,
    /// Browse shows a solution among all those of its size.
    Show { solution: Placement, number: Option<u128> },
    /// Browse shows the ways to finish a position.
    Ways(Arc<Position>),
    /// Watch takes up the search at the solution that Browse shows, or is still looking for.
    WatchFromShown(Playback),
    /// Watch searches for the completions of a position.
    Complete(Arc<Position>),
    /// Watch lets a local search mend a full board. The position has only its blocks.
    Mend { board: StartBoard, position: Position },
}

impl App {
    /// What `a` hands over from the current mode.
    pub(super) fn animation_hand_over(&self) -> HandOver {
        match self.mode {
            Mode::Browse => HandOver::WatchFromShown(Playback::Running),
            Mode::Watch => HandOver::ShowLastFound,
            Mode::Play => match self.play.board_to_mend() {
                Some((board, position)) => HandOver::Mend { board, position },
                None => HandOver::Complete(Arc::clone(self.play.position())),
            },
        }
    }

    /// What Enter hands over from Play, if its board is solved.
    pub(super) fn solved_hand_over(&self) -> Option<HandOver> {
        let Outlook::Solved(numbers) = self.play.outlook() else { return None };
        let number = numbers.map(|numbers| numbers.solution);
        Some(HandOver::Show { solution: self.play.position().solution()?, number })
    }

    pub(super) fn hand_over(&mut self, hand_over: HandOver) {
        match hand_over {
            HandOver::ShowLastFound => {
                self.mode = Mode::Browse;
                self.show_last_found();
            }
            HandOver::Show { solution, number } => {
                self.mode = Mode::Browse;
                self.study_empty(solution.size());
                self.browse.show(solution, number);
                self.has_chosen = true;
            }
            HandOver::Ways(position) => {
                self.mode = Mode::Browse;
                self.study(position);
                self.update_browse(BrowseAction::First);
            }
            HandOver::WatchFromShown(playback) => {
                self.mode = Mode::Watch;
                self.pending_watch = Some(playback);
            }
            HandOver::Complete(position) => {
                self.mode = Mode::Watch;
                self.study(position);
                self.watch.drop_start_board();
                self.watch.begin(Playback::Running);
            }
            HandOver::Mend { board, position } => {
                self.mode = Mode::Watch;
                self.study(Arc::new(position));
                self.watch.set_start_board(board);
                self.watch.begin(Playback::Running);
            }
        }
    }

    fn show_last_found(&mut self) {
        let search = self.watch.search();
        let found = search.solutions_found();
        if found > 0 {
            let number = self.watch.finds_in_order().then_some(found);
            self.browse.show_last_of(search, number, &mut self.jobs);
            self.has_chosen = false;
        }
    }

    pub(super) fn update_browse(&mut self, action: BrowseAction) {
        let only_looks = matches!(
            action,
            BrowseAction::ToggleGallery | BrowseAction::ToggleFamily | BrowseAction::ToggleOverlay
        );
        if !only_looks {
            self.has_chosen = true;
        }
        self.browse.update(action, &self.problem, self.window, &mut self.jobs);
    }

    pub(super) fn update_watch(&mut self, action: WatchAction) {
        match (&mut self.pending_watch, action) {
            // These keys say how the search is to be shown, and leave its start as it was asked for.
            (Some(playback), WatchAction::TogglePause) => {
                let was_paused = *playback == Playback::Paused;
                *playback = if was_paused { Playback::Running } else { Playback::Paused };
            }
            (_, WatchAction::Faster | WatchAction::Slower | WatchAction::CyclePage) => {}
            _ => self.pending_watch = None,
        }
        self.notice = self.watch.update(action);
    }

    /// Completes [`HandOver::WatchFromShown`], once Browse has its solution.
    pub(super) fn settle_pending_watch(&mut self) {
        // Watch needs no solution from a Browse that is only looking for its first.
        let has_to_wait = self.browse.is_seeking() && self.has_chosen;
        if let Some(playback) = self.pending_watch
            && !has_to_wait
        {
            self.pending_watch = None;
            self.watch_from_shown(playback);
        }
    }

    fn watch_from_shown(&mut self, playback: Playback) {
        let is_under_way = self.watch.step() > 0 && !self.watch.is_finished();
        let is_chosen = std::mem::take(&mut self.has_chosen);
        if is_under_way && !is_chosen {
            self.watch.resume();
            self.notice = Some("The search goes on from where it was.".to_owned());
            return;
        }
        // For solution 1 the search starts afresh, or there would be nothing before it to see.
        let is_in_order = self.watch.finds_in_order() && self.browse.series() == Series::All;
        if is_in_order
            && let Some(solution) = self.browse.shown()
            && let Rank::Number(number @ 2..) = self.browse.rank()
        {
            self.watch.continue_from(solution.clone(), number, playback, &mut self.jobs);
            return;
        }
        self.watch.begin(playback);
        if is_chosen && self.browse.rank() != Rank::Number(1) {
            let reason = if !self.watch.finds_in_order() {
                "only the algorithm rows can go on from a solution"
            } else {
                "this solution's number among all is not known"
            };
            self.notice = Some(format!("The search starts afresh: {reason}."));
        }
    }

    /// Keeps only the solutions with a queen on a square, or lets that queen go again.
    pub(super) fn toggle_pin(&mut self, square: Square) {
        let mut position = Position::clone(self.problem.position());
        if square.row.max(square.column) >= position.size() {
            // The click was on a board that has been resized since it was drawn.
            return;
        }
        if position.has_queen(square) {
            position.lift(square);
            return self.study(Arc::new(position));
        }
        position.place(square);
        let position = Arc::new(position);
        self.pinning = self.jobs.start(Activity::Searching, move |monitor| {
            Ok(any_completion(&position, monitor)?.map(|_| Arc::clone(&position)))
        });
    }

    /// Completes [`Self::toggle_pin`], or says why not.
    pub(super) fn settle_pinning(&mut self) -> Option<String> {
        match self.pinning.take()? {
            Some(position) => self.study(position),
            None if self.problem.position().is_empty() => {
                return Some("No solution has a queen there.".to_owned());
            }
            None => return Some("None of these solutions has a queen there.".to_owned()),
        }
        None
    }

    pub(super) fn study_empty(&mut self, size: usize) {
        self.study(Arc::new(Position::empty(size)));
    }

    /// Makes another position the problem, which stops all work on the old one.
    fn study(&mut self, position: Arc<Position>) {
        if position.size() != self.size() {
            self.view = View::default();
        }
        if position == *self.problem.position() {
            return;
        }
        let left = std::mem::replace(&mut self.problem, Problem::new(position, &mut self.jobs));
        self.browse.turn(left.position(), &self.problem, &mut self.jobs);
        self.pinning = Job::Idle;
        let before = self.watch.lineup().clone();
        self.watch.move_to(self.problem.position());
        // A source that cannot take the new position has given way to another.
        for (old, new) in before.sources().zip(self.watch.lineup().sources()) {
            if let Some(obstacle) = old.obstacle(self.problem.position())
                && self.mode == Mode::Watch
            {
                let (old, new) = (old.info().name, new.info().name);
                self.notice = Some(format!("This is {new}, since {old} {obstacle}."));
            }
        }
        self.has_chosen = false;
        self.pending_watch = None;
    }
}
