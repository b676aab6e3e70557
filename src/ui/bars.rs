//! The header and the footer, each of which says as much as fits on its line, and the line
//! that stands in for the screen in a window that is too small.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::layout::SMALLEST;
use super::palette::strong;
use super::{Drawn, Skin, ascii};
use crate::app::keys::{FooterKeys, KeyOffer};
use crate::app::{Action, Mode, Playback, Speed, Watch};

/// The modes on the left, and on the right as much as fits about the board and any search.
pub struct Header<'a> {
    pub mode: Mode,
    pub size: usize,
    /// `Some` in Watch.
    pub watch: Option<&'a Watch>,
    pub skin: Skin,
    pub drawn: &'a mut Drawn,
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { mode: current, size, watch, skin: Skin { palette, unicode, .. }, drawn } = self;
        let tab = |mode: Mode| {
            let style = if mode == current { palette.selected() } else { palette.muted() };
            Span::styled(format!(" {mode:?} "), style)
        };
        let separator = if unicode { " ∙ " } else { ", " };
        let rights: Vec<_> =
            facts(size, watch).iter().map(|facts| Line::from(facts.join(separator))).collect();
        // The right side is shortened as far as it goes before the left side is.
        let lefts = [("♛ queens  ", &Mode::ALL[..]), ("", &Mode::ALL), ("", &[current])];
        let with_right = |&(name, modes): &(&str, &[Mode])| {
            let width =
                name.chars().count() + modes.iter().map(|&mode| tab(mode).width()).sum::<usize>();
            rights.iter().find(|right| width + right.width() < area.width.into())
        };
        let left @ (name, modes) =
            lefts.into_iter().find(|left| with_right(left).is_some()).unwrap_or(lefts[2]);
        if let Some(right) = with_right(&left) {
            right.clone().right_aligned().render(area, buffer);
        }
        Span::styled(name, strong()).render(area, buffer);
        let mut x = area.x + name.chars().count() as u16;
        for &mode in modes {
            let cells = Rect { x, width: tab(mode).width() as u16, ..area }.intersection(area);
            tab(mode).render(cells, buffer);
            drawn.add(cells, Action::OpenMode(mode));
            x = cells.right();
        }
    }
}

/// What there is to say, from the fullest wording to the shortest.
fn facts(size: usize, watch: Option<&Watch>) -> Vec<Vec<String>> {
    let size = format!("{size}×{size}");
    let Some(watch) = watch else { return vec![vec![size]] };
    let pace = watch.pace();
    let is_paused = pace.playback() == Playback::Paused && !watch.is_finished();
    let info = watch.lineup().own.info();
    let (name, full_name) = match watch.race() {
        Some(_) => ("race", "Race".to_owned()),
        None => (info.name, info.full_name()),
    };
    let speed = pace.speed().in_words(watch.unit());
    let state = if is_paused { "paused".to_owned() } else { speed.clone() };
    // A speed that the user has set is worth knowing while paused too.
    let set_speed = (is_paused && pace.speed() != Speed::Auto).then_some(speed);
    let mut fullest = vec![size, full_name.clone()];
    fullest.extend(set_speed);
    fullest.push(state.clone());
    let without_size = fullest[1..].to_vec();
    vec![fullest, without_size, vec![full_name, state.clone()], vec![name.to_owned(), state]]
}

/// The essential keys, after as many of the others as fit.
pub struct Footer {
    pub keys: FooterKeys,
    pub skin: Skin,
}

impl Widget for Footer {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const GAP: &str = "  ";
        /// More keys than this would be hard to read, and the help lists them all.
        const MOST: usize = 10;
        let Self { keys: FooterKeys { wanted, essential }, skin } = self;
        let spans =
            |&offer: &KeyOffer<'static>| key_spans(offer, skin).into_iter().chain([Span::raw(GAP)]);
        let line = |count: usize| {
            Line::from_iter(wanted[..count].iter().chain(&essential).flat_map(spans))
        };
        // The gap after the last key may lie outside the area.
        let room = usize::from(area.width) + GAP.len();
        let most = wanted.len().min(MOST);
        let fitting = (0..=most).rev().map(line).find(|line| line.width() <= room);
        fitting.unwrap_or_default().render(area, buffer);
    }
}

/// A key and its word. The key is in the terminal's own colour, which reads on any background.
pub fn key_spans(KeyOffer { label, word }: KeyOffer, skin: Skin) -> [Span; 2] {
    [
        Span::styled(ascii::key_label(label, skin), strong()),
        Span::styled(format!(" {word}"), skin.palette.muted()),
    ]
}

/// Takes the place of the whole screen in a window that is too small for it.
pub struct TooSmall;

impl Widget for TooSmall {
    fn render(self, window: Rect, buffer: &mut Buffer) {
        let needed = format!("{}x{}", SMALLEST.width, SMALLEST.height);
        let sentences =
            [format!("The window must be at least {needed}."), format!("Needs {needed}")];
        let fitting = sentences.into_iter().find(|sentence| sentence.len() <= window.width.into());
        Line::from(fitting.unwrap_or(needed)).render(window, buffer);
    }
}
