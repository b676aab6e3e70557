//! Two boards side by side, and under them a bar of each one's moves, on one scale.
//!
//! ```text
//!      Backtracking (rows)       ★ Fewest remaining values (mrv)
//!           [board]                         [board]
//! rows ▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▁▁▁▁▁▁▁ 8,412 moves
//!  mrv ▆▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁   145 moves, solved
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, Widget};

use crate::app::{Action, Motion, Tempo, View, WatchAction};
use crate::explore::{Contest, Goal, Seat, Standing};
use crate::text::commas;
use crate::ui::board::{Board, Geometry, Scene, Sight};
use crate::ui::palette::strong;
use crate::ui::{Drawn, Skin};

const BETWEEN_BOARDS: u16 = 2;
const TITLE_HEIGHT: u16 = 1;
/// Each title leaves room for the winner's star, so that winning does not shorten it.
const STAR_WIDTH: usize = 2;
/// The bars grow up to this many moves. After that the longer one is full, and the other shrinks.
const LEAST_SCALE: u64 = 100;
/// From this width, words follow each figure.
const WORDY_WIDTH: u16 = 60;
const LONGEST_WORDS: &str = "moves, solved";

/// The parts of a line under the boards, from left to right.
struct RaceColumns {
    name: Rect,
    bar: Rect,
    figure: Rect,
    words: Rect,
}

pub struct RaceBoards<'a> {
    pub contest: &'a Contest,
    pub tempo: Tempo,
    pub view: View,
    pub motion: &'a Motion,
    pub skin: Skin,
    pub drawn: &'a mut Drawn,
}

impl Widget for RaceBoards<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let halves: [Rect; 2] =
            Layout::horizontal([Fill(1); 2]).spacing(BETWEEN_BOARDS).areas(area);
        // If the width is odd, both still get the same, so that the boards are of one size.
        let room = Size::new(halves[0].width.min(halves[1].width), area.height - TITLE_HEIGHT);
        for (index, (seat, half)) in Seat::BOTH.into_iter().zip(halves).enumerate() {
            let search = self.contest.search(seat);
            let size = search.stepper().position().size();
            let centre = self.view.centre(size, search.stepper().focus());
            let sight = Sight { size, span: self.view.span(size), centre };
            let geometry = Geometry::fit(sight, room, self.skin);
            let Size { width, height } = geometry.outer();
            let top = half.y + (room.height - height) / 2;
            let left = half.x + (half.width - width) / 2;
            let geometry = geometry.moved_to(Position::new(left, top + TITLE_HEIGHT));
            self.title(seat, half.width)
                .render(Rect { y: top, height: TITLE_HEIGHT, ..half }, buffer);
            let slide = self.motion.slide(index);
            let scene = Scene::watch(search, self.tempo, slide.is_some()).without_tallies();
            Board { scene: &scene, geometry, slide, skin: self.skin, drawn: self.drawn }
                .render(geometry.area, buffer);
        }
    }
}

impl RaceBoards<'_> {
    fn title(&self, seat: Seat, width: u16) -> Line<'static> {
        let info = self.contest.stepper(seat).info();
        let (star, style) = if self.contest.winner() == Some(seat) {
            ("★ ", self.skin.palette.good())
        } else {
            ("", strong())
        };
        let full_name = info.full_name();
        let has_room = full_name.len() + STAR_WIDTH <= width.into();
        let name = if has_room { &full_name } else { info.name };
        Line::styled(format!("{star}{name}"), style).centered()
    }
}

pub struct RaceBars<'a> {
    pub contest: &'a Contest,
    pub skin: Skin,
    pub drawn: &'a mut Drawn,
}

impl Widget for RaceBars<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (palette, full_scale) = (self.skin.palette, self.full_scale());
        for (seat, line) in Seat::BOTH.into_iter().zip(area.rows()) {
            let RaceColumns { name, bar, figure, words } = self.columns(line);
            let moves = self.contest.moves(seat);
            let has_lost = self.contest.winner() == Some(seat.other());
            let (colour, outcome) = match self.contest.standing(seat) {
                Standing::Searching => (palette.accent, ""),
                Standing::Solved if has_lost => (palette.accent, ", solved"),
                Standing::Solved => (palette.gold, ", solved"),
                Standing::Failed => (palette.red, ", failed"),
            };
            // A gauge rounds down, and even a single move is to show.
            let one_cell = f64::from(bar.width).recip().next_up().min(1.0);
            let share =
                if moves > 0 { one_cell.max(moves as f64 / full_scale as f64) } else { 0.0 };
            let label = format!("{:>width$}", self.name(seat), width = usize::from(name.width));
            LineGauge::default()
                .label(Span::styled(label, strong()))
                .ratio(share)
                .filled_symbol("▆")
                .filled_style(colour)
                .unfilled_symbol("▁")
                .unfilled_style(palette.muted())
                .render(name.union(bar), buffer);

            Line::styled(commas(moves), strong().fg(colour)).right_aligned().render(figure, buffer);
            let noun = if moves == 1 { "move" } else { "moves" };
            Span::styled(format!("{noun}{outcome}"), Style::new().fg(colour)).render(words, buffer);
        }
        let bar = self.columns(area).bar;
        for (cells, column) in (1..).zip(bar.columns()) {
            let round = u128::from(full_scale) * cells / u128::from(bar.width);
            self.drawn.add(column, Action::Watch(WatchAction::GoTo(Goal::Move(round as u64))));
        }
    }
}

impl RaceBars<'_> {
    fn name(&self, seat: Seat) -> &'static str {
        self.contest.stepper(seat).info().name
    }

    fn columns(&self, area: Rect) -> RaceColumns {
        let name = self.name(Seat::Own).len().max(self.name(Seat::Rival).len());
        let figure = commas(self.full_scale()).len();
        let words = if area.width >= WORDY_WIDTH { LONGEST_WORDS.len() } else { 0 };
        let [name, figure, words] = [name, figure, words].map(|width| Length(width as u16));
        let [name, bar, figure, words] =
            Layout::horizontal([name, Fill(1), figure, words]).spacing(1).areas(area);
        RaceColumns { name, bar, figure, words }
    }

    /// The moves that a whole bar stands for.
    fn full_scale(&self) -> u64 {
        let most = self.contest.moves(Seat::Own).max(self.contest.moves(Seat::Rival)).max(1);
        if self.contest.is_over() { most } else { most.max(LEAST_SCALE) }
    }
}
