//! The whole screen: which widgets are shown, and what each of them is given.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::bars::{Footer, Header, TooSmall, key_spans};
use super::board::{Board, Geometry, Scene, Sight};
use super::counter::Counter;
use super::gallery::FoundPanel;
use super::layout::{Needs, ScreenLayout};
use super::message::{Message, Words};
use super::panels::browse::BrowsePanel;
use super::panels::help::Help;
use super::panels::lesson::Lesson;
use super::panels::menu::MenuPanel;
use super::panels::play::{PlayCounter, PlayPanel};
use super::panels::race::{RaceBars, RaceBoards};
use super::stack::Stack;
use super::timeline::{Timeline, step_counter};
use super::{Capabilities, Drawn, Skin, ascii};
use crate::app::keys::{self, KeyOffer};
use crate::app::{App, Dialog, Mode, Page, Playback, Question, Run};
use crate::board::Limit;
use crate::explore::Contest;
use crate::stepper::{Detail, Guide};

/// Beside a board that has the whole window, a sentence is shown only from this width.
const NARROWEST_SENTENCE: usize = 20;

#[derive(Clone, Copy)]
pub struct Screen<'a> {
    app: &'a App,
    skin: Skin,
}

impl<'a> Screen<'a> {
    pub fn new(app: &'a App, capabilities: Capabilities) -> Self {
        Self { app, skin: Skin::new(app.theme, capabilities) }
    }

    /// Fills the buffer, and returns what can be clicked in it.
    pub fn draw(self, buffer: &mut Buffer) -> Drawn {
        let mut drawn = Drawn::default();
        if ScreenLayout::fits(buffer.area) {
            self.render_parts(&self.layout(buffer.area), buffer, &mut drawn);
        } else {
            TooSmall.render(buffer.area, buffer);
        }
        // A message may have been written over a part of the board.
        drawn
            .sprites
            .retain(|sprite| sprite.cells.positions().all(|cell| buffer[cell].bg != Color::Reset));
        if !self.skin.unicode {
            ascii::transliterate(buffer);
        }
        drawn
    }

    pub(super) fn layout(self, window: Rect) -> ScreenLayout {
        let App { mode, view, watch, browse, is_full, .. } = self.app;
        let size = self.app.size();
        let sight =
            Sight { size, span: view.span(size), centre: view.centre(size, self.app.focus()) };
        if self.is_covered() || (*mode == Mode::Browse && browse.is_in_gallery) {
            return ScreenLayout::without_board(window);
        }
        match (self.race(), is_full) {
            (Some(_), true) => return ScreenLayout::for_full_race(window),
            (Some(_), false) => return ScreenLayout::for_race(window),
            (None, true) => return ScreenLayout::full(window, sight, self.skin),
            (None, false) => {}
        }
        let detail = self.run().map(|run| run.stepper().solver().detail());
        let column_tallies = matches!(detail, Some(Detail::FreeSquares { .. }));
        let row_tallies = column_tallies || matches!(detail, Some(Detail::Remaining { .. }));
        let needs = Needs { mode: *mode, row_tallies, column_tallies };
        let layout = ScreenLayout::new(window, sight, needs, self.skin);
        // In a small window, a page or a walk that has been asked for needs the board's room too.
        let is_panel_wanted =
            *mode == Mode::Watch && (watch.walking().is_some() || watch.page() != Page::Picture);
        if is_panel_wanted && layout.is_cramped() {
            ScreenLayout::without_board(window)
        } else {
            layout
        }
    }

    /// Whether the help or the menu takes the place of the mode's own picture.
    fn is_covered(self) -> bool {
        matches!(self.app.dialog, Some(Dialog::Help { .. } | Dialog::Menu(_)))
    }

    /// `None` unless a race is on show.
    fn race(self) -> Option<&'a Contest> {
        let is_on_show = self.app.mode == Mode::Watch && !self.is_covered();
        Some(self.app.watch.race().filter(|_| is_on_show)?.contest())
    }

    /// `None` unless one search is on show.
    fn run(self) -> Option<&'a Run> {
        self.app.watch.run().filter(|_| self.app.mode == Mode::Watch && !self.is_covered())
    }

    fn render_parts(self, layout: &ScreenLayout, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { app, skin } = self;
        let watch = (app.mode == Mode::Watch).then_some(&app.watch);
        Header { mode: app.mode, size: app.size(), watch, skin, drawn }
            .render(layout.header, buffer);
        if let Some(geometry) = layout.board {
            self.render_board(geometry, layout, buffer, drawn);
        }
        if !layout.panel.is_empty() {
            self.render_panel(layout, buffer, drawn);
        }
        if layout.footer.is_empty() {
            self.render_aside(layout.caption, buffer);
        } else if app.mode != Mode::Watch {
            self.render_counter(&mut Stack::new(layout.caption, buffer, skin.palette));
        }
        Footer { keys: keys::for_footer(app), skin }.render(layout.footer, buffer);
        self.render_bar_and_message(layout, buffer, drawn);
        if app.dialog.is_some() {
            drawn.forget_targets();
        }
        if let Some(Dialog::Menu(menu)) = &app.dialog {
            let own_name = app.watch.lineup().own.info().name;
            MenuPanel { menu, own_name, skin, drawn }.render(layout.panel, buffer);
        }
    }

    fn render_board(
        self,
        geometry: Geometry,
        layout: &ScreenLayout,
        buffer: &mut Buffer,
        drawn: &mut Drawn,
    ) {
        let Self { app: App { problem, browse, watch, play, mode, motion, .. }, skin } = self;
        // A finished search leaves an empty board, so what it has found takes that place.
        let with_heading = layout.in_place_of(geometry);
        if let Some(run) = self.run().filter(|run| has_ended_bare(run))
            && FoundPanel::tiling(run, with_heading).is_some()
        {
            return FoundPanel { run, skin, drawn }.render(with_heading, buffer);
        }
        let slide = motion.slide(0);
        let scene = match mode {
            Mode::Browse => Scene::still(problem.position(), browse.shown())
                .with_overlay(problem.through().filter(|_| browse.shows_overlay)),
            Mode::Watch => Scene::watch(watch.search(), watch.tempo(), slide.is_some()),
            Mode::Play => Scene::play(play),
        };
        Board { scene: &scene, geometry, slide, skin, drawn }.render(geometry.area, buffer);
        drawn.board = Some(geometry);
    }

    fn render_panel(self, layout: &ScreenLayout, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { app: app @ App { mode, problem, browse, watch, play, motion, .. }, skin } = self;
        let (area, keys) = (layout.panel, &keys::for_help(app));
        if let Some(Dialog::Help { scroll }) = app.dialog {
            let solver = watch.search().stepper().solver();
            let has_best_moves = *mode == Mode::Watch
                && matches!(solver.detail(), Detail::Local { guide: Guide::Landscape(_), .. });
            Help { mode: *mode, keys, has_best_moves, scroll, skin }.render(area, buffer);
        } else if let Some(contest) = self.race() {
            RaceBoards { contest, tempo: watch.tempo(), view: app.view, motion, skin, drawn }
                .render(area, buffer);
        } else if let Some(run) = self.run() {
            Lesson {
                run,
                page: watch.page(),
                comparison: watch.comparison(),
                board_height: layout.board.map(|board| board.area.height),
                shows_figures: layout.is_tall,
                shows_found: layout.is_wide && !has_ended_bare(run),
                skin,
                drawn,
            }
            .render(area, buffer);
        } else if *mode == Mode::Browse {
            BrowsePanel { browse, problem, skin, drawn }.render(area, buffer);
        } else if *mode == Mode::Play {
            PlayPanel { play, keys, board: layout.board, skin }.render(area, buffer);
        }
    }

    fn render_counter(self, stack: &mut Stack) {
        let Self { app: App { mode, problem, browse, watch, play, .. }, skin } = self;
        match mode {
            Mode::Browse => stack.widget(Counter { browse, problem, skin }),
            Mode::Watch => stack.text(&step_counter(watch.step()), skin.palette.accent()),
            Mode::Play => stack.widget(PlayCounter { play, skin }),
        }
    }

    /// What is said beside a board that has the whole window, and the way back.
    fn render_aside(self, area: Rect, buffer: &mut Buffer) {
        let Self { app, skin } = self;
        let mut stack = Stack::new(area, buffer, skin.palette);
        self.render_counter(&mut stack);
        if app.mode == Mode::Watch && app.watch.pace().playback() == Playback::Paused {
            stack.text("paused", skin.palette.muted());
        }
        if app.mode == Mode::Watch && stack.width() >= NARROWEST_SENTENCE {
            let caption = app.watch.caption();
            stack.gap();
            stack.text(&caption.text, skin.palette.tone(caption.tone));
        }
        stack.take(stack.height().saturating_sub(1));
        stack.line(key_spans(KeyOffer { label: "F", word: "back" }, skin).to_vec());
    }

    /// In Watch the bar is the timeline, and messages take the place of the sentence. Where there
    /// is no sentence they take the place of the bar, which in the gallery is the counter.
    fn render_bar_and_message(self, layout: &ScreenLayout, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { app, skin } = self;
        let (words, progress) = (self.words(layout), app.progress());
        let has_sentence = app.mode == Mode::Watch && !layout.caption.is_empty();
        let area = match layout.bar {
            bar if bar.is_empty() => Rect { y: buffer.area.bottom() - 1, height: 1, ..buffer.area },
            _ if has_sentence => layout.caption,
            bar => bar,
        };
        let is_silent = matches!(words, Words::Nothing) && progress.is_none();
        if !layout.bar.is_empty() && (has_sentence || is_silent) {
            if let Some(contest) = self.race() {
                RaceBars { contest, skin, drawn }.render(layout.bar, buffer);
            } else if let Some(run) = self.run() {
                Timeline { run, total: app.problem.total(), skin, drawn }
                    .render(layout.bar, buffer);
            } else if app.mode == Mode::Browse && !self.is_covered() {
                Counter { browse: &app.browse, problem: &app.problem, skin }
                    .render(layout.bar, buffer);
            }
        }
        Message { words, progress, skin }.render(area, buffer);
    }

    fn words(self, layout: &ScreenLayout) -> Words<'a> {
        let app @ App { problem, browse, watch, play, .. } = self.app;
        match (&app.dialog, &app.notice, app.mode) {
            (Some(Dialog::Prompt(prompt)), ..) => {
                let most = match prompt.question {
                    Question::Size => Some(Limit::SCREEN.most as u128),
                    Question::Number => browse.total(problem),
                    Question::Step => watch.run().and_then(Run::length).map(u128::from),
                };
                Words::Prompt { prompt, most, unit: watch.unit() }
            }
            (_, Some(notice), _) => Words::Notice(notice),
            (Some(_), ..) => Words::Nothing,
            // The panel that usually has the text of a hint is hidden.
            (.., Mode::Play) if app.is_full => {
                play.hint().map_or(Words::Nothing, |hint| Words::Notice(hint.text()))
            }
            (.., Mode::Play) if play.is_solved() => {
                play.attempt().map_or(Words::Nothing, Words::Result)
            }
            _ if layout.bar.is_empty() => Words::Nothing,
            (.., Mode::Watch) if !layout.caption.is_empty() => Words::Caption(watch.caption()),
            (.., Mode::Browse) if app.progress().is_some() => Words::Nothing,
            (.., Mode::Browse) => match layout.board {
                Some(board) if browse.shows_overlay => Words::Overlay { problem, board },
                Some(_) => Words::Rule(problem.position()),
                None => Words::Nothing,
            },
            _ => Words::Nothing,
        }
    }
}

/// Whether a search has taken back all its queens, and ended.
fn has_ended_bare(run: &Run) -> bool {
    let stepper = run.stepper();
    stepper.is_finished() && stepper.queens().count() == stepper.position().queens().len()
}
