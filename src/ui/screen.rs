//! The whole screen: which panels are shown, and what each of them is given.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::bars::{Footer, Header, TooSmall};
use super::board::{Board, Scene, Sight};
use super::layout::{BelowBoard, Room, ScreenLayout};
use super::message::{Message, Words};
use super::palette::Palette;
use super::panels::browse::BrowsePanel;
use super::panels::help::Help;
use super::panels::lesson::Lesson;
use super::panels::menu::MenuPanel;
use super::panels::play::PlayPanel;
use super::panels::race::{RaceBars, RaceBoards};
use super::timeline::Timeline;
use super::{Capabilities, Skin, Targets, ascii};
use crate::app::{Action, App, BrowseAction, Dialog, Mode, Page, Question, Run, keys};
use crate::board::Limit;
use crate::explore::Contest;
use crate::stepper::Detail;

#[derive(Clone, Copy)]
pub struct Screen<'a> {
    app: &'a App,
    skin: Skin,
}

impl<'a> Screen<'a> {
    pub fn new(app: &'a App, Capabilities { unicode, colours }: Capabilities) -> Self {
        Self { app, skin: Skin { unicode, palette: Palette::of(app.theme, colours) } }
    }

    /// Fills the buffer, and returns what can be clicked in it.
    pub fn draw(self, buffer: &mut Buffer) -> Targets {
        let mut targets = Targets::default();
        match self.layout(buffer.area) {
            Some(layout) => self.render_layout(&layout, buffer, &mut targets),
            None => TooSmall.render(buffer.area, buffer),
        }
        if !self.skin.unicode {
            ascii::transliterate(buffer);
        }
        // What lies behind a prompt is not to be clicked.
        if matches!(self.app.dialog, Some(Dialog::Prompt(_))) {
            Targets::default()
        } else {
            targets
        }
    }

    /// What [`Effect::ToggleFamily`](crate::app::Effect::ToggleFamily) comes to in this window.
    pub fn toggle_family(self, window: Rect) -> Option<Action> {
        let layout = self.layout(window)?;
        let wish = self.browse_panel(&layout).opposite_wish(&layout);
        Some(Action::Browse(BrowseAction::Family(wish)))
    }

    /// `None` in a window that is too small.
    pub(super) fn layout(self, window: Rect) -> Option<ScreenLayout> {
        if self.race().is_some() {
            return ScreenLayout::for_race(window);
        }
        let has_timeline = self.app.mode == Mode::Watch && !self.is_covered();
        let below = if has_timeline { BelowBoard::Timeline } else { BelowBoard::Message };
        let layout = ScreenLayout::new(window, self.sight(), below, self.skin)?;
        Some(if self.panel_hides_board(&layout) { layout.without_board() } else { layout })
    }

    fn sight(self) -> Sight {
        let App { mode, view, watch, .. } = self.app;
        let size = self.app.size();
        let wants_tallies = *mode == Mode::Watch
            && matches!(
                watch.search().stepper().detail(),
                Detail::FreeSquares { .. } | Detail::Remaining { .. }
            );
        Sight {
            size,
            span: view.span(size),
            centre: view.centre(size, self.app.focus()),
            wants_tallies,
        }
    }

    /// Whether what has been asked for needs the room of the board too.
    fn panel_hides_board(self, layout: &ScreenLayout) -> bool {
        let watch = &self.app.watch;
        match self.app.mode {
            _ if self.is_covered() => true,
            Mode::Browse => self.browse_panel(layout).needs_all_the_room(layout),
            Mode::Watch if watch.walking().is_some() => {
                layout.room == Room::Tight && layout.is_cramped()
            }
            Mode::Watch => layout.is_cramped() && watch.page() != Page::Picture,
            Mode::Play => false,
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

    fn browse_panel(self, layout: &'a ScreenLayout) -> BrowsePanel<'a> {
        BrowsePanel {
            browse: &self.app.browse,
            subject: &self.app.subject,
            layout,
            skin: self.skin,
        }
    }

    fn scene(self) -> Scene<'a> {
        let App { subject, browse, watch, play, .. } = self.app;
        match self.app.mode {
            Mode::Browse => Scene::still(subject.position(), browse.shown()),
            Mode::Watch => Scene::watch(watch.search(), watch.tempo(), watch.pace().phase()),
            Mode::Play => Scene::play(play),
        }
    }

    fn words(self, layout: &ScreenLayout) -> Words<'a> {
        let app = self.app;
        match (&app.dialog, &app.notice, app.mode) {
            (Some(Dialog::Prompt(prompt)), ..) => {
                let most = match prompt.question {
                    Question::Size => Some(Limit::SCREEN.most as u128),
                    Question::Number => app.browse.total(&app.subject),
                    Question::Step => app.watch.run().and_then(Run::length).map(u128::from),
                };
                Words::Prompt { prompt, most, unit: app.watch.unit() }
            }
            (_, Some(notice), _) => Words::Notice(notice),
            (None, _, Mode::Browse) if app.progress().is_none() => Words::Rule(app.size()),
            (None, _, Mode::Watch) if !layout.message_covers_timeline() => {
                Words::Caption(app.watch.caption())
            }
            (None, _, Mode::Play) if app.play.is_solved() => {
                app.play.attempt().map_or(Words::Nothing, Words::Result)
            }
            _ => Words::Nothing,
        }
    }

    fn render_panel(self, layout: &ScreenLayout, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { app: app @ App { mode, watch, play, .. }, skin } = self;
        let (area, keys) = (layout.panel, &keys::for_help(app));
        match (&app.dialog, *mode) {
            (&Some(Dialog::Help { scroll }), mode) => {
                let watched = (mode == Mode::Watch).then(|| watch.algorithm());
                Help { mode, keys, watched, scroll, skin }.render(area, buffer);
            }
            (Some(Dialog::Menu(menu)), _) => {
                let own_name = watch.own_start().profile().name;
                MenuPanel { menu, own_name, skin, targets }.render(area, buffer);
            }
            (_, Mode::Browse) => self.browse_panel(layout).render(area, buffer),
            (_, Mode::Play) => PlayPanel { play, keys, board: layout.board, skin }
                .render(layout.panel_by_the_squares(), buffer),
            (_, Mode::Watch) => {
                if let Some(contest) = self.race() {
                    RaceBoards { contest, tempo: watch.tempo(), view: app.view, skin }
                        .render(area, buffer);
                } else if let Some(run) = watch.run() {
                    let (page, comparison) = (watch.page(), watch.comparison());
                    let board_height = layout.board.map(|board| board.area.height);
                    Lesson { run, page, comparison, board_height, skin, targets }
                        .render(area, buffer);
                }
            }
        }
    }

    fn render_layout(self, layout: &ScreenLayout, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { app, skin } = self;
        let watch = (app.mode == Mode::Watch).then_some(&app.watch);
        Header { mode: app.mode, size: app.size(), watch, skin }.render(layout.header, buffer);
        if let Some(geometry) = &layout.board {
            Board { scene: &self.scene(), geometry, skin }.render(geometry.area, buffer);
            targets.board = layout.board.filter(|_| app.mode == Mode::Play);
        }
        self.render_panel(layout, buffer, targets);
        let (words, progress) = (self.words(layout), app.progress());
        let is_silent = matches!(words, Words::Nothing) && progress.is_none();
        if let Some(area) = layout.timeline
            && (is_silent || !layout.message_covers_timeline())
        {
            if let Some(contest) = self.race() {
                RaceBars { contest, skin, targets }.render(area, buffer);
            } else if let Some(run) = app.watch.run() {
                Timeline { run, total: app.subject.total(), skin, targets }.render(area, buffer);
            }
        }
        Message { words, progress, skin }.render(layout.message, buffer);
        Footer { keys: keys::for_footer(app), skin }.render(layout.footer, buffer);
    }
}
