//! The help, the menu of algorithms and the prompt, which take the keys while one of them is open.

use super::action::{Action, BrowseAction, WatchAction};
use super::watch::Lineup;
use super::{App, cycle, keys};
use crate::explore::{Goal, Seat};
use crate::stepper::{Algorithm, Source};

#[derive(Debug)]
pub enum Dialog {
    Help { scroll: usize },
    Menu(Menu),
    Prompt(Prompt),
}

impl App {
    /// Pasted text is never a command, but a prompt takes its digits.
    pub fn paste(&mut self, character: char) {
        if let Some(Dialog::Prompt(prompt)) = &mut self.dialog {
            prompt.type_in(character);
        }
    }

    pub(super) fn update_dialog(&mut self, action: Action) {
        match (&mut self.dialog, action) {
            (Some(Dialog::Menu(menu)), Action::MoveInMenu(by)) => menu.move_cursor(by),
            (Some(Dialog::Menu(menu)), Action::TakeFromMenu(index)) if menu.is_available(index) => {
                menu.cursor = index;
                self.update_dialog(Action::Submit);
            }
            (Some(Dialog::Menu(menu)), Action::Submit) => {
                let pick = WatchAction::Pick(menu.seat, menu.cursor);
                self.dialog = None;
                self.update_watch(pick);
            }
            (Some(Dialog::Prompt(prompt)), Action::Type(digit)) => prompt.type_in(digit),
            (Some(Dialog::Prompt(prompt)), Action::Erase) => _ = prompt.digits.pop(),
            (Some(Dialog::Prompt(prompt)), Action::Submit) => {
                let (question, value) = (prompt.question, prompt.digits.parse().ok());
                self.dialog = None;
                if let Some(value) = value {
                    self.answer(question, value);
                }
            }
            _ => {}
        }
    }

    /// The help scrolls until its last line is at the top.
    pub(super) fn scroll_help(&mut self, by: isize) {
        let last_line = keys::for_help(self).len() - 1;
        if let Some(Dialog::Help { scroll }) = &mut self.dialog {
            *scroll = scroll.saturating_add_signed(by).min(last_line);
        }
    }

    fn answer(&mut self, question: Question, value: u128) {
        match question {
            Question::Size => self.resize(value),
            Question::Number if value == 0 => {
                self.notice = Some("Solutions are numbered from 1.".to_owned());
            }
            Question::Number => self.update_browse(BrowseAction::GoTo(value)),
            Question::Step => match u64::try_from(value) {
                Ok(step) => self.update_watch(WatchAction::GoTo(Goal::Step(step))),
                Err(_) => self.notice = Some("That step is too far to count to.".to_owned()),
            },
        }
    }
}

#[derive(Debug)]
pub struct MenuEntry {
    /// `None` is no rival, and so no race.
    pub source: Option<Source>,
    /// Why it cannot be had. The cursor passes over an entry that has an obstacle.
    pub obstacle: Option<String>,
}

#[derive(Debug)]
pub struct Menu {
    pub seat: Seat,
    pub entries: Vec<MenuEntry>,
    pub cursor: usize,
}

impl Menu {
    pub fn new(seat: Seat, lineup: &Lineup) -> Self {
        let entry = |source: Option<Source>| {
            let obstacle = source.as_ref().and_then(|source| source.obstacle(&lineup.position));
            MenuEntry { source, obstacle }
        };
        let entries: Vec<_> = lineup.choices(seat).into_iter().map(entry).collect();
        let mut suggestions = Algorithm::RIVALS.into_iter().map(Source::from);
        let current = match seat {
            Seat::Own => Some(lineup.own.clone()),
            Seat::Rival => lineup.rival.clone().or(suggestions.find(|rival| *rival != lineup.own)),
        };
        let cursor = entries.iter().position(|entry| entry.source == current).unwrap_or(0);
        Self { seat, entries, cursor }
    }

    fn move_cursor(&mut self, by: isize) {
        let available: Vec<_> =
            (0..self.entries.len()).filter(|&index| self.is_available(index)).collect();
        self.cursor = cycle(&available, self.cursor, by);
    }

    fn is_available(&self, index: usize) -> bool {
        self.entries.get(index).is_some_and(|entry| entry.obstacle.is_none())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The number of a solution.
    Number,
    Step,
    Size,
}

/// A number being typed.
#[derive(Debug)]
pub struct Prompt {
    pub question: Question,
    pub digits: String,
}

impl Prompt {
    pub fn new(question: Question) -> Self {
        Self { question, digits: String::new() }
    }

    /// Anything but a digit is passed over, so `7,000,001` can be typed or pasted as it is shown.
    fn type_in(&mut self, character: char) {
        /// Enough for any solution number, and never too many for a `u128`.
        const MOST_DIGITS: usize = 30;
        if character.is_ascii_digit() && self.digits.len() < MOST_DIGITS {
            self.digits.push(character);
        }
    }
}
