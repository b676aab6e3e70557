//! The whole screen: which panels are shown, and what each of them is given.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::board::{self, Scene, Sight};
use super::browse::BrowsePanel;
use super::layout::{Layout, Room};
use super::lesson::Lesson;
use super::message::Message;
use super::palette::Palette;
use super::timeline::Timeline;
use super::{Capabilities, Skin, ascii, bars, help, play};
use crate::app::{Action, App, Mode, Overlay, Page, PlayAction, Question, WatchAction, keys};
use crate::board::Limit;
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

    /// Where it is not wanted, the mouse is left to the terminal, for selecting text.
    pub fn wants_mouse(self) -> bool {
        self.app.mode != Mode::Browse && self.app.overlay.is_none()
    }

    /// What a click on a cell of the window does.
    pub fn click(self, window: Rect, cell: Position, is_primary: bool) -> Vec<Action> {
        let Some(layout) = self.layout(window).filter(|_| self.wants_mouse()) else {
            return Vec::new();
        };
        if self.app.mode == Mode::Watch {
            let on_timeline = self.timeline().goal_at(layout.timeline, cell).map(WatchAction::GoTo);
            let on_tree =
                || self.lesson(&layout).step_at(layout.panel, cell).map(WatchAction::Choose);
            return on_timeline.or_else(on_tree).map(Action::Watch).into_iter().collect();
        }
        let toggle = if is_primary { PlayAction::ToggleQueen } else { PlayAction::ToggleBlock };
        let square = layout.board.and_then(|board| board.square_at(cell));
        square
            .into_iter()
            .flat_map(|square| [PlayAction::Point(square), toggle])
            .map(Action::Play)
            .collect()
    }

    /// `None` in a window that is too small.
    pub(super) fn layout(self, window: Rect) -> Option<Layout> {
        let App { mode, view, watch, overlay, .. } = self.app;
        let (size, is_watching) = (self.app.size(), *mode == Mode::Watch);
        let detail = watch.run().stepper().detail();
        let sight = Sight {
            size,
            span: view.span(size),
            centre: view.centre(size, self.app.focus()),
            wants_tallies: is_watching && matches!(detail, Detail::FreeSquares(_)),
        };
        let is_helping = matches!(overlay, Some(Overlay::Help { .. }));
        let layout = Layout::new(window, sight, is_watching && !is_helping, self.skin)?;
        let covers_board = match mode {
            _ if is_helping => true,
            Mode::Browse => self.browse_panel().needs_all_the_room(&layout),
            Mode::Watch if watch.run().walking().is_some() => {
                layout.room == Room::Low && layout.is_cramped()
            }
            Mode::Watch => layout.is_cramped() && watch.page() != Page::Picture,
            Mode::Play => false,
        };
        Some(if covers_board { layout.without_board() } else { layout })
    }

    fn browse_panel(self) -> BrowsePanel<'a> {
        BrowsePanel { browse: &self.app.browse, subject: &self.app.subject, skin: self.skin }
    }

    fn lesson(self, layout: &Layout) -> Lesson<'a> {
        let watch = &self.app.watch;
        Lesson {
            run: watch.run(),
            page: watch.page(),
            comparison: watch.comparison(),
            board_height: layout.board.map(|board| board.area.height),
            skin: self.skin,
        }
    }

    fn timeline(self) -> Timeline<'a> {
        Timeline {
            run: self.app.watch.run(),
            total: self.app.subject.total(false),
            skin: self.skin,
        }
    }

    fn scene(self) -> Scene<'a> {
        let App { subject, browse, watch, play, .. } = self.app;
        match self.app.mode {
            Mode::Browse => Scene::still(subject.position(), browse.shown()),
            Mode::Watch => Scene::watch(watch.run(), watch.tempo(), watch.clock().phase()),
            Mode::Play => Scene::play(play),
        }
    }

    fn message(self, layout: &Layout) -> Message<'a> {
        let app = self.app;
        match (&app.overlay, &app.notice, app.mode) {
            (Some(Overlay::Prompt(prompt)), ..) => {
                let most = match prompt.question {
                    Question::Size => Some(Limit::SCREEN.most as u128),
                    Question::Number => app.browse.total(&app.subject),
                    Question::Step => app.watch.run().length().map(u128::from),
                };
                Message::Prompt { prompt, most }
            }
            (_, Some(notice), _) => Message::Notice(notice),
            (None, _, Mode::Browse) if app.progress().is_none() => Message::Rule(app.size()),
            (None, _, Mode::Watch) if layout.message != layout.timeline => {
                Message::Caption(app.watch.caption())
            }
            _ => Message::Nothing,
        }
    }

    fn render_layout(self, layout: &Layout, buffer: &mut Buffer) {
        let Self { app, skin } = self;
        let watch = (app.mode == Mode::Watch).then_some(&app.watch);
        bars::header(skin, app.mode, app.size(), watch, layout.header, buffer);
        if let Some(geometry) = &layout.board {
            board::render(skin, &self.scene(), geometry, buffer);
        }
        match (app.mode, &app.overlay) {
            (mode, &Some(Overlay::Help { scroll })) => {
                help::render(skin, mode, scroll, layout.panel, buffer);
            }
            (Mode::Browse, _) => self.browse_panel().render(layout, buffer),
            (Mode::Watch, _) => self.lesson(layout).render(layout.panel, buffer),
            (Mode::Play, _) => play::render(skin, &app.play, layout, buffer),
        }
        let (message, progress) = (self.message(layout), app.progress());
        let is_silent = matches!(message, Message::Nothing) && progress.is_none();
        if is_silent || layout.timeline != layout.message {
            self.timeline().render(layout.timeline, buffer);
        }
        message.render(skin, progress, layout.message, buffer);
        bars::footer(skin, &keys::for_footer(app), layout.footer, buffer);
    }
}

impl Widget for Screen<'_> {
    fn render(self, window: Rect, buffer: &mut Buffer) {
        match self.layout(window) {
            Some(layout) => self.render_layout(&layout, buffer),
            None => bars::too_small(window, buffer),
        }
        if !self.skin.unicode {
            ascii::transliterate(buffer);
        }
    }
}
