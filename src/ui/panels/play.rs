//! The panel beside the board in Play.
//!
//! In free play the verdict is always on show. In a dealt puzzle the player has to ask for
//! everything but broken rules.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::help;
use crate::app::keys::Binding;
use crate::app::{Attempt, Hint, HintStage, Mode, Outlook, Play, SoFar};
use crate::board::Limit;
use crate::puzzle::Difficulty;
use crate::text::{commas, counted, sentence};
use crate::ui::Skin;
use crate::ui::board::Geometry;
use crate::ui::palette::strong;
use crate::ui::stack::Stack;

/// The lines for the state of the game. A panel that is twice as high lists the keys below them.
const STATUS_HEIGHT: u16 = 16;
/// The lines that a broken rule may take in a narrow panel.
const FAULT_HEIGHT: usize = 5;
/// The most lines for the list of a solution.
const LIST_HEIGHT: usize = 4;
/// A lower panel gives all its lines to a hint.
const ROOMY_HEIGHT: usize = 12;

/// The queens so far, and where the cursor is.
pub struct PlayCounter<'a> {
    pub play: &'a Play,
    pub skin: Skin,
}

impl Widget for PlayCounter<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (palette, position) = (self.skin.palette, self.play.position());
        let queens = format!("Queens {}/{}", position.queens().len(), position.size());
        let cursor = Line::from(Span::styled(self.play.cursor().to_string(), palette.muted()))
            .right_aligned();
        let has_room = queens.len() + cursor.width() < area.width.into();
        let style = if self.play.is_solved() { palette.good() } else { strong() };
        Stack::new(area, buffer, palette).text(&queens, style);
        if has_room {
            cursor.render(area, buffer);
        }
    }
}

pub struct PlayPanel<'a> {
    pub play: &'a Play,
    pub keys: &'a [&'a Binding],
    /// The board that it stands beside.
    pub board: Option<Geometry>,
    pub skin: Skin,
}

impl Widget for PlayPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut stack = Stack::new(area, buffer, self.skin.palette);
        let has_room_for_keys = area.height >= 2 * STATUS_HEIGHT;
        let status = if has_room_for_keys { stack.take(STATUS_HEIGHT.into()) } else { area };
        if has_room_for_keys {
            help::mode_keys(self.skin, Mode::Play, self.keys, &mut stack);
        }
        let mut stack = stack.within(status);
        match self.play.attempt() {
            Some(attempt) => self.puzzle(attempt, &mut stack),
            None => self.free_play(&mut stack),
        }
    }
}

impl PlayPanel<'_> {
    fn free_play(&self, stack: &mut Stack) {
        let (play, position) = (self.play, self.play.position());
        let (verdict, style) = self.live_verdict();
        stack.paragraph(&verdict, style);
        self.pencil(stack);
        match play.outlook() {
            Outlook::Clashing => {
                if play.can_be_mended() {
                    self.aside(stack, "Press a to watch local search mend it.");
                }
                self.broken_rules(stack);
            }
            Outlook::Solved(_) => {
                let list = position.solution().map(|solution| solution.to_string());
                stack.text_within(&list.unwrap_or_default(), strong(), LIST_HEIGHT);
                stack.gap();
                self.aside(stack, "Enter opens it in Browse.");
            }
            _ if play.shows_overlay => self.overlay(stack),
            Outlook::DeadEnd => self.aside(stack, "Press i to learn why."),
            _ if position.is_empty() => {
                let queens = counted(position.size(), "queen");
                stack.paragraph(
                    &format!("Place {queens} so that none attacks another."),
                    Style::new(),
                );
                self.aside(stack, "Use the arrow keys and Space, or click. Press d for a puzzle.");
            }
            _ => {}
        }
    }

    fn live_verdict(&self) -> (String, Style) {
        let palette = self.skin.palette;
        match self.play.outlook() {
            Outlook::Clashing => ("Queens are in conflict.".to_owned(), palette.bad()),
            Outlook::Unknown if self.play.is_thinking() => {
                ("Working out whether it can be completed…".to_owned(), palette.muted())
            }
            Outlook::Unknown => {
                ("Press i to find out whether it can be completed.".to_owned(), palette.muted())
            }
            Outlook::DeadEnd => ("A dead end: it cannot be completed.".to_owned(), palette.bad()),
            Outlook::Completable(Some(ways)) => {
                (format!("It can be completed in {}.", counted(ways, "way")), palette.good())
            }
            Outlook::Completable(None) => ("It can be completed.".to_owned(), palette.good()),
            Outlook::Solved(numbers) => {
                let name = numbers.map(|numbers| format!(" This is {numbers}."));
                (format!("Solved!{}", name.unwrap_or_default()), palette.good())
            }
        }
    }

    fn puzzle(&self, attempt: &Attempt, stack: &mut Stack) {
        let (play, palette) = (self.play, self.skin.palette);
        if play.hint().is_none() || stack.height() >= ROOMY_HEIGHT {
            stack.paragraph(&title(attempt, stack.width()), strong());
        }
        if play.is_solved() {
            return self.result(attempt, stack);
        }
        match (play.hint(), play.verdict()) {
            (Some(hint), _) => self.hint(hint, stack),
            (_, Some(SoFar::Right)) => {
                stack.paragraph("Your queens and blocks are right so far.", palette.good())
            }
            (_, Some(SoFar::Wrong)) => {
                stack.paragraph("A dead end: something is wrong.", palette.bad());
                self.aside(stack, "Press u to go back, or i to learn where.");
            }
            _ if !play.position().is_legal() => {
                stack.paragraph("Queens are in conflict.", palette.bad());
                self.broken_rules(stack);
            }
            _ if play.shows_overlay => self.overlay(stack),
            _ => self.task(attempt, stack),
        }
        self.pencil(stack);
        if let Some(help) = attempt.help() {
            self.aside(stack, &format!("Help so far: {help}."));
        }
    }

    fn task(&self, attempt: &Attempt, stack: &mut Stack) {
        let position = self.play.position();
        let noun = if position.queens().len() == 0 { "queen" } else { "more queen" };
        let queens = counted(position.open_rows(), noun);
        let blocks = if position.has_blocks() { ", and none is on a #" } else { "" };
        let task = format!("Place {queens} so that none attacks another{blocks}.");
        stack.paragraph(&task, Style::new());
        let promise = match attempt.puzzle.recipe.difficulty {
            Some(_) => "There is one way, and it takes no guessing.",
            None => "There is one way.",
        };
        self.aside(stack, promise);
        if self.play.notes().is_empty() && !self.play.holds_pencil {
            self.aside(stack, "Press m to pencil a square out, or p to pencil with the mouse.");
        }
    }

    fn hint(&self, hint: &Hint, stack: &mut Stack) {
        stack.paragraph(hint.text(), Style::new().fg(self.skin.palette.accent));
        let next = match hint.stage {
            HintStage::Where => "Press i again for the reason.",
            HintStage::Why if hint.is_of_mistake() => "Press i again to take it back.",
            HintStage::Why => "Press i again to make the move.",
        };
        self.aside(stack, next);
    }

    fn result(&self, attempt: &Attempt, stack: &mut Stack) {
        let result = attempt.result().unwrap_or_default();
        stack.paragraph(&format!("{result}."), self.skin.palette.good());
        if let Outlook::Solved(Some(numbers)) = self.play.outlook() {
            stack.paragraph(&format!("This is {numbers}."), Style::new());
        }
        let more = match attempt.puzzle.recipe.difficulty {
            Some(_) => "Press d for another, or 1, 2 or 3 for an easy, medium or hard one.",
            None => "Press d for another.",
        };
        self.aside(stack, more);
    }

    fn overlay(&self, stack: &mut Stack) {
        let Some(through) = self.play.through() else {
            return stack.paragraph(&self.why_no_overlay(), self.skin.palette.muted());
        };
        let here = through[self.play.cursor().index(self.play.position().size())];
        let most = through.iter().copied().max().unwrap_or(0);
        let is_scaled = self.board.is_some_and(|board| board.scales_down(most));
        let scale = if is_scaled { ", on a scale of 0 to 9" } else { "" };
        self.aside(
            stack,
            &format!("Each free square shows how many solutions run through it{scale}."),
        );
        stack.line(vec![Span::raw("At the cursor: "), Span::styled(commas(here), strong())]);
        stack.gap();
    }

    fn why_no_overlay(&self) -> String {
        let play = self.play;
        let reason = match play.outlook() {
            _ if !Limit::ORDERED.allows(play.position().size()) => {
                return format!("The overlay works up to N = {}.", Limit::ORDERED.most);
            }
            Outlook::DeadEnd | Outlook::Clashing => {
                "No solution runs through any square. Press i to learn why."
            }
            // The progress of the search is shown under the board.
            _ if play.is_thinking() => "",
            _ if play.can_count() => {
                "The overlay needs the solutions counted. Press #, or place more queens."
            }
            _ if play.has_too_many_for_overlay() => {
                "There are too many solutions for the overlay. Place more queens."
            }
            _ => "The overlay was cancelled. Press o twice to try again.",
        };
        reason.to_owned()
    }

    /// A remark that is left out where only a part of it would fit.
    fn aside(&self, stack: &mut Stack, text: &str) {
        if stack.has_room_for(text) {
            stack.paragraph(text, self.skin.palette.muted());
        }
    }

    fn broken_rules(&self, stack: &mut Stack) {
        let most = (stack.height() / FAULT_HEIGHT).max(1);
        for fault in self.play.position().faults().take(most) {
            stack.paragraph(&sentence(&fault), Style::new());
        }
    }

    fn pencil(&self, stack: &mut Stack) {
        if self.play.holds_pencil {
            let text = "Clicks make pencil marks until you press p.";
            stack.paragraph(text, Style::new().fg(self.skin.palette.accent));
        }
    }
}

/// `Today's puzzle: medium`, or as much of that as fits.
fn title(attempt: &Attempt, width: usize) -> String {
    let grade = attempt.puzzle.recipe.difficulty.map(Difficulty::name);
    let graded = |name: &str| grade.map_or(name.to_owned(), |grade| format!("{name}: {grade}"));
    if !attempt.is_todays {
        return graded("Puzzle");
    }
    let long = graded("Today's puzzle");
    if long.len() <= width { long } else { graded("Today") }
}
