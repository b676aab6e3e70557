//! Applies each action to the part of the app that it is for, and then takes in finished jobs.

use std::sync::Arc;
use std::time::Duration;

use super::action::PlayAction;
use super::handover::HandOver;
use super::play::Aid;
use super::{
    Action, App, Button, Dialog, Effect, Key, Menu, Mode, Prompt, Theme, Tiling, cycle, keys,
};
use crate::board::{Board, Limit, Position};
use crate::notation::Format;
use crate::search::{MEGABYTE, Method};
use crate::text::commas;

/// The most bytes that can be copied. mosh cuts the copy off at 16 KiB, and sends four for every three.
const MOST_COPIED: usize = 12_000;
/// How long a notice stays while the animation runs.
const NOTICE_TIME: Duration = Duration::from_secs(3);

impl App {
    pub fn press(&mut self, key: Key) -> Option<Effect> {
        match keys::action(self, key) {
            Some(action) => return self.update(action),
            // These are pressed in passing, with nothing expected of them.
            None if matches!(key, Key::Esc | Key::WheelUp | Key::WheelDown) => {}
            // With Caps Lock or another alphabet, the program would otherwise seem dead.
            None => self.remark(&format!(
                "{} does nothing here. ? is for help, and q or ctrl-c quits.",
                name_of(key)
            )),
        }
        None
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Tick(elapsed) => self.motion.pass(elapsed),
            _ => self.motion.finish(),
        }
        let before = self.picture();
        let effect = self.apply(action);
        self.move_on_from(before);
        effect
    }

    fn apply(&mut self, action: Action) -> Option<Effect> {
        if !matches!(action, Action::Tick(_) | Action::Terminal(_)) {
            (self.notice, self.notice_age) = (None, Duration::ZERO);
        }
        self.jobs.renew_budget();
        let (size, focus) = (self.size(), self.focus());
        match action {
            Action::Tick(elapsed) => self.animate(elapsed),
            Action::Terminal(effect) => return Some(effect),
            Action::Copy if self.has_too_much_to_copy() => {
                self.notice = Some("This board has too many blocked squares to copy.".to_owned());
            }
            Action::Copy => return Some(self.announce_copy(Effect::Copy)),
            Action::Share => return Some(self.announce_copy(Effect::Share)),
            Action::CycleMode(by) => self.mode = cycle(&Mode::ALL, self.mode, by),
            Action::OpenMode(mode) => self.mode = mode,
            Action::ToggleAnimation => {
                if self.mode == Mode::Play {
                    self.play.take_help(Aid::Search);
                }
                self.hand_over(self.animation_hand_over());
            }
            Action::OpenSolution => self.hand_over(self.solved_hand_over()?),
            Action::BrowseWays => {
                self.play.take_help(Aid::Search);
                let ways = HandOver::Ways(Arc::clone(self.play.position()));
                self.hand_over(self.solved_hand_over().unwrap_or(ways));
            }
            Action::Resize(by) => self.resize(size.saturating_add_signed(by) as u128),
            Action::Unpin => {
                self.study_empty(size);
                self.watch.unstage();
            }
            Action::Count => self.count(),
            Action::Cancel => {
                self.jobs.cancel(self.progress()?.activity);
                self.watch.give_up_waiting();
                self.notice = Some("Cancelled.".to_owned());
            }
            Action::CycleTheme => {
                self.theme = cycle(&Theme::ALL, self.theme, 1);
                self.notice = Some(format!("Theme: {}.", self.theme.name()));
            }
            Action::Zoom(by) => self.view.zoom(by, size),
            Action::Pan(heading) => self.view.pan(heading, size, focus),
            Action::Follow => self.view.follow(),
            Action::ToggleFull => {
                self.is_full = !self.is_full;
                self.browse.is_in_gallery = false;
            }
            Action::Help => self.dialog = Some(Dialog::Help { scroll: 0 }),
            Action::ScrollHelp(by) => self.scroll_help(by),
            Action::OpenMenu(seat) => {
                self.dialog =
                    Some(Dialog::Menu(Menu::new(seat, &self.watch, self.subject.position())));
            }
            Action::Ask(question) => self.dialog = Some(Dialog::Prompt(Prompt::new(question))),
            Action::Close => self.dialog = None,
            Action::Type(_)
            | Action::MoveInMenu(_)
            | Action::TakeFromMenu(_)
            | Action::Erase
            | Action::Submit => self.update_dialog(action),
            Action::Click(square, button) => match (self.mode, button) {
                (Mode::Play, _) => self.update_play(PlayAction::Click(square, button)),
                (Mode::Browse, Button::Primary) => self.toggle_pin(square),
                _ => {}
            },
            Action::Browse(action) => self.update_browse(action),
            Action::Watch(action) => self.update_watch(action),
            Action::Play(action) => self.update_play(action),
        }
        self.settle();
        None
    }

    /// Shows a notice about something that the terminal has done.
    pub fn remark(&mut self, text: &str) {
        (self.notice, self.notice_age) = (Some(text.to_owned()), Duration::ZERO);
    }

    /// The board on screen in a form that `queens check` reads.
    pub fn board_as_text(&self) -> String {
        let empty = Position::empty(self.size());
        let board = match self.mode {
            Mode::Browse => self.browse.shown().map_or(empty, Position::from),
            Mode::Watch => {
                let queens = self.watch.search().stepper().queens();
                empty.clone().with_queens(queens).unwrap_or(empty)
            }
            Mode::Play => Position::clone(self.play.position()),
        };
        let is_list =
            Format::List.can_hold(&board) && board.queens().len() > 0 && !board.has_blocks();
        let format = if is_list { Format::List } else { Format::Json };
        format.text_of(&board)
    }

    fn has_too_much_to_copy(&self) -> bool {
        // Each block takes several bytes, so a board with this many need not even be written out.
        self.mode == Mode::Play
            && (self.play.position().blocks().nth(MOST_COPIED).is_some()
                || self.board_as_text().len() > MOST_COPIED)
    }

    fn announce_copy(&mut self, effect: Effect) -> Effect {
        self.notice =
            Some("Sent to the clipboard, if this terminal allows it (OSC 52).".to_owned());
        effect
    }

    /// The help scrolls until its last line is at the top.
    fn scroll_help(&mut self, by: isize) {
        let last_line = keys::for_help(self).len() - 1;
        if let Some(Dialog::Help { scroll }) = &mut self.dialog {
            *scroll = scroll.saturating_add_signed(by).min(last_line);
        }
    }

    fn animate(&mut self, elapsed: Duration) {
        if self.is_animating() && self.watch.next_tick().is_some() {
            self.watch.tick(elapsed);
            self.notice_age = self.notice_age.saturating_add(elapsed);
            if self.notice_age > NOTICE_TIME {
                self.notice = None;
            }
        }
    }

    /// Takes in the jobs that have ended, in every mode, and starts those that were waiting.
    pub(super) fn settle(&mut self) {
        let from_pinning = self.settle_pinning();
        self.subject.settle();
        let from_browse = self.browse.settle(&self.subject, &mut self.jobs);
        self.settle_watch_start();
        let from_watch = self.watch.settle(&mut self.jobs);
        let thumbnails = Tiling::most_in(self.size(), self.window.for_gallery());
        match self.mode {
            Mode::Browse => {
                if thumbnails == 0 && std::mem::take(&mut self.browse.is_in_gallery) {
                    self.remark("This board is too large for thumbnails in this window.");
                }
                self.browse.settle_thumbnails(&self.subject, thumbnails, &mut self.jobs);
                self.subject.settle_overlay(self.browse.shows_overlay, &mut self.jobs);
            }
            Mode::Watch => self.watch.settle_panels(thumbnails, &mut self.jobs),
            Mode::Play => {}
        }
        let mut from_play = self.play.settle();
        if self.mode == Mode::Play && from_play.is_none() {
            from_play = self.play.analyse(&mut self.jobs);
        }
        self.jobs.share_threads();
        self.assert_one_subject();
        if let Some(remark) = from_play.or(from_pinning).or(from_browse).or(from_watch) {
            self.remark(&remark);
        }
    }

    /// Browse and Watch study the subject itself. Play has a board of its own, of the same size.
    fn assert_one_subject(&self) {
        let position = self.subject.position();
        debug_assert!(self.browse.shown().is_none_or(|shown| shown.size() == position.size()));
        debug_assert_eq!(self.watch.position(), position);
        debug_assert_eq!(self.play.position().size(), position.size());
    }

    fn update_play(&mut self, action: PlayAction) {
        self.notice = self.play.update(action, &mut self.jobs);
        // Undo can bring back a board of another size.
        let size = self.play.position().size();
        if size != self.size() {
            self.study_empty(size);
        }
    }

    pub(super) fn resize(&mut self, size: u128) {
        match usize::try_from(size).ok().filter(|&size| Limit::SCREEN.allows(size)) {
            Some(size) if size == self.size() => {}
            Some(size) => {
                self.play.resize(size);
                self.study_empty(size);
            }
            None => {
                let most = commas(Limit::SCREEN.most);
                self.notice = Some(format!("The screen takes boards from 1 to {most}."));
            }
        }
    }

    pub(super) fn can_count(&self) -> bool {
        match self.mode {
            Mode::Browse => {
                !self.browse.is_unsolvable()
                    && (self.subject.can_count() || self.browse.can_number())
            }
            Mode::Watch => self.subject.can_count(),
            Mode::Play => self.play.can_count(),
        }
    }

    fn count(&mut self) {
        let (size, resources) = (self.size(), self.jobs.resources);
        let position =
            if self.mode == Mode::Play { self.play.position() } else { self.subject.position() };
        if position.is_empty() && resources.method_for(size) != Method::for_size(size) {
            let [needed, allowed] = [Method::Join.memory(size, 1), resources.memory()]
                .map(|bytes| commas(bytes / MEGABYTE));
            self.remark(&format!(
                "This takes the slower method: the faster needs {needed} MB, not {allowed}."
            ));
        }
        match self.mode {
            Mode::Play => self.play.count(&mut self.jobs),
            _ => self.subject.count(&mut self.jobs),
        }
        if self.mode == Mode::Browse && self.browse.can_number() {
            self.browse.number(&self.subject, &mut self.jobs);
        }
    }
}

/// A key as a sentence begins with it.
fn name_of(key: Key) -> String {
    let is_one_cell = |character: char| textwrap::core::display_width(&character.to_string()) == 1;
    match key {
        Key::Char(' ') => "Space".to_owned(),
        Key::Char(character) if is_one_cell(character) && !character.is_control() => {
            format!("The key {character}")
        }
        Key::Ctrl(letter) => format!("Ctrl-{letter}"),
        Key::Char(_) | Key::Other => "That key".to_owned(),
        named => format!("{named:?}"),
    }
}
