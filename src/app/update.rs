//! Applies actions, and carries a board from one mode to another.

use std::time::Duration;

use super::action::WatchAction;
use super::{
    Action, App, Effect, Key, Mode, Outlook, Overlay, Pace, Place, Prompt, Question, Theme, Totals,
    View, cycle, keys,
};
use crate::board::{Limit, Position};
use crate::notation::{Format, Look, Writer};
use crate::stepper::Algorithm;
use crate::text::commas;

const NOTICE_TIME: Duration = Duration::from_secs(3);

impl App {
    pub fn press(&mut self, key: Key) -> Option<Effect> {
        self.update(keys::action(self, key)?)
    }

    /// Pasted text is never a command, but a prompt takes its digits.
    pub fn paste(&mut self, character: char) {
        if let Some(Overlay::Prompt(prompt)) = &mut self.overlay {
            prompt.type_in(character);
        }
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        if !matches!(action, Action::Tick(_) | Action::Terminal(_)) {
            (self.notice, self.animated_since_key) = (None, Duration::ZERO);
        }
        let (size, focus) = (self.size(), self.focus());
        match action {
            Action::Tick(elapsed) if self.is_animating() => self.animate(elapsed),
            Action::Tick(_) => {}
            Action::Terminal(effect) => return Some(effect),
            Action::Copy => {
                self.notice =
                    Some("Sent to the clipboard, if this terminal allows it (OSC 52).".to_owned());
                return Some(Effect::Copy);
            }
            Action::CycleMode(by) => self.switch_to(cycle(&Mode::ALL, self.mode, by)),
            Action::ToggleAnimation => self.toggle_animation(),
            Action::OpenSolution => self.open_solution(),
            Action::Resize(by) => self.resize(size.saturating_add_signed(by) as u128),
            Action::Unpin => self.share(&Position::empty(size)),
            Action::Count => self.count(),
            Action::Cancel => self.cancel(),
            Action::CycleTheme => {
                self.theme = cycle(&Theme::ALL, self.theme, 1);
                self.notice = Some(format!("Theme: {}.", self.theme.name()));
            }
            Action::Zoom(by) => self.view.zoom(by, size),
            Action::Pan(down, right) => self.view.pan([down, right], size, focus),
            Action::Follow => self.view.follow(),
            Action::Help => self.overlay = Some(Overlay::Help { scroll: 0 }),
            Action::Ask(question) => self.overlay = Some(Overlay::Prompt(Prompt::new(question))),
            Action::Close => self.overlay = None,
            Action::Type(character) => self.paste(character),
            Action::ScrollHelp(_) | Action::Erase | Action::Submit => self.update_overlay(action),
            Action::Browse(action) => self.browse.update(action),
            Action::Watch(action) => self.notice = self.watch.update(action),
            Action::Play(action) => {
                self.notice = self.play.update(action);
                // Undo can bring back a board of another size.
                if self.play.position().size() != size {
                    self.share(&Position::empty(self.play.position().size()));
                }
            }
        }
        self.settle();
        None
    }

    /// The board on screen in a form that `queens check` reads.
    pub fn board_as_text(&self) -> String {
        let empty = Position::empty(self.size());
        let board = match self.mode {
            Mode::Browse => self.browse.shown().map_or(empty, Position::from),
            Mode::Watch => {
                empty.clone().with_queens(self.watch.stepper().queens()).unwrap_or(empty)
            }
            Mode::Play => self.play.position().clone(),
        };
        let is_list =
            Format::List.can_hold(&board) && board.queens().len() > 0 && !board.has_blocks();
        let mut text = Vec::new();
        // Writing to memory cannot fail.
        let _ = Writer::single(
            &mut text,
            if is_list { Format::List } else { Format::Json },
            Look::default(),
        )
        .write(&board);
        String::from_utf8_lossy(&text).trim_end().to_owned()
    }

    fn animate(&mut self, elapsed: Duration) {
        self.watch.tick(elapsed);
        self.animated_since_key = self.animated_since_key.saturating_add(elapsed);
        if self.animated_since_key > NOTICE_TIME {
            self.notice = None;
        }
    }

    pub(super) fn settle(&mut self) {
        self.totals.poll();
        let mut remark = self.browse.settle(self.totals.get(self.browse.is_unique()));
        self.watch.comparison.poll();
        match self.mode {
            Mode::Browse => {}
            Mode::Watch => self.watch.settle(),
            Mode::Play => remark = self.play.settle().or(remark),
        }
        self.notice = remark.or(self.notice.take());
    }

    fn update_overlay(&mut self, action: Action) {
        let most_lines = keys::for_help(self.mode).count();
        match (&mut self.overlay, action) {
            (Some(Overlay::Help { scroll }), Action::ScrollHelp(by)) => {
                *scroll = scroll.saturating_add_signed(by).min(most_lines)
            }
            (Some(Overlay::Prompt(prompt)), Action::Erase) => prompt.erase(),
            (Some(Overlay::Prompt(prompt)), Action::Submit) => {
                let answer = (prompt.question, prompt.value());
                self.overlay = None;
                match answer {
                    (_, None) => {}
                    (Question::Size, Some(size)) => self.resize(size),
                    (Question::Number, Some(0)) => {
                        self.notice = Some("Solutions are numbered from 1.".to_owned())
                    }
                    (Question::Number, Some(number)) => {
                        self.browse.go_to(number, self.totals.get(self.browse.is_unique()))
                    }
                }
            }
            _ => {}
        }
    }

    fn resize(&mut self, size: u128) {
        match usize::try_from(size).ok().filter(|&size| Limit::SCREEN.allows(size)) {
            Some(size) if size == self.size() => {}
            Some(size) => {
                self.play.resize(size);
                self.share(&Position::empty(size));
            }
            None => {
                self.notice = Some(format!(
                    "The screen takes boards from 1 to {}.",
                    commas(Limit::SCREEN.most)
                ))
            }
        }
    }

    /// Gives Browse and Watch another position, which stops all work on the old one.
    fn share(&mut self, position: &Position) {
        if position.size() != self.size() {
            self.view = View::default();
        }
        if position != self.browse.position() {
            self.totals = Totals::new(position);
            self.browse = self.browse.on(position);
            self.watch = self.watch.on(position);
        }
    }

    fn switch_to(&mut self, mode: Mode) {
        match (std::mem::replace(&mut self.mode, mode), mode) {
            (Mode::Browse, Mode::Watch) => self.watch_from_browse(),
            (Mode::Watch, _) => self.browse_from_watch(),
            (Mode::Play, _) => {
                self.play.cancel();
                // Queens that came from Play's board follow it.
                if !self.browse.position().is_empty() {
                    self.share(&self.play.position().clone());
                }
            }
            _ => {}
        }
        if mode == Mode::Play {
            self.play.analysis.resume();
        }
    }

    fn toggle_animation(&mut self) {
        if self.mode == Mode::Play {
            self.share(&self.play.position().clone());
            self.watch.update(WatchAction::Restart);
            self.watch.resume();
        }
        self.switch_to(if self.mode == Mode::Watch { Mode::Browse } else { Mode::Watch });
    }

    pub(super) fn watch_from_browse(&mut self) {
        let (shown, stepper) = (self.browse.shown(), self.watch.stepper());
        let algorithm = stepper.algorithm();
        let is_first = self.browse.place() == Place::Number(1);
        // Browse is still where Watch left it.
        let is_interrupted = stepper.steps() > 0
            && !stepper.is_finished()
            && self.watch.latest_solution().map_or(is_first, |latest| Some(latest) == shown);
        let is_in_order =
            algorithm == Algorithm::Rows && !self.browse.is_unique() && !self.browse.is_sampling();
        self.notice = Some(match (shown, self.browse.place()) {
            _ if is_interrupted => {
                self.watch.resume();
                "The search goes on from where it was.".to_owned()
            }
            // The search for the first solution is the whole search so far, and the one to see.
            (Some(solution), Place::Number(number @ 2..)) if is_in_order => {
                let figures = if self.watch.continue_from(solution, number) {
                    ""
                } else {
                    "; steps count from here"
                };
                format!("The search continues from solution {}{figures}.", commas(number))
            }
            _ => {
                self.watch.restart(algorithm, Pace::Running);
                "The search starts afresh.".to_owned()
            }
        });
    }

    fn browse_from_watch(&mut self) {
        if let Some(solution) =
            self.watch.latest_solution().filter(|&latest| Some(latest) != self.browse.shown())
        {
            let is_in_order = self.watch.stepper().algorithm() == Algorithm::Rows;
            self.browse.show(solution.clone(), is_in_order.then(|| self.watch.solutions_found()));
        }
    }

    fn open_solution(&mut self) {
        let (Some(solution), Outlook::Solved(numbers)) =
            (self.play.position().solution(), self.play.analysis.outlook())
        else {
            return;
        };
        self.share(&Position::empty(self.size()));
        self.browse.show(solution, numbers.map(|numbers| numbers.solution));
        self.switch_to(Mode::Browse);
    }

    pub(super) fn can_count(&self) -> bool {
        match self.mode {
            Mode::Browse => {
                !self.browse.is_unsolvable()
                    && (self.totals.can_start() || self.browse.can_number())
            }
            Mode::Watch => self.totals.can_start(),
            Mode::Play => {
                self.play.analysis.outlook() == Outlook::Completable(None)
                    && self.play.analysis.ways.can_start()
            }
        }
    }

    fn count(&mut self) {
        match self.mode {
            Mode::Play => self.play.analysis.ways.start(),
            _ if self.totals.can_start() => self.totals.start(),
            _ => {}
        }
        if self.mode == Mode::Browse && self.browse.can_number() {
            self.browse.number();
        }
    }

    /// What is being waited for, and how far it has come.
    pub fn waiting(&self) -> Option<(&'static str, f64)> {
        let counting = self.totals.progress().map(|progress| ("Counting", progress));
        match self.mode {
            Mode::Browse => {
                self.browse.progress().map(|progress| ("Searching", progress)).or(counting)
            }
            Mode::Watch => counting,
            Mode::Play => self.play.progress().map(|progress| ("Thinking", progress)),
        }
    }

    fn cancel(&mut self) {
        match self.mode {
            Mode::Browse if self.browse.progress().is_some() => self.browse.cancel(),
            Mode::Play => self.play.cancel(),
            _ => self.totals.cancel(),
        }
        self.notice = Some("Cancelled.".to_owned());
    }
}
