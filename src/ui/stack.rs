//! Fills a panel from the top down with lines, paragraphs, headings and gauges.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, Widget};

use super::palette::{Palette, strong};
use crate::app::keys::KeyOffer;

/// An area that is lower than this has no blank lines.
const AIRY_HEIGHT: u16 = 12;
/// The columns between the two [`halves`](Stack::halves) of an area.
pub const BETWEEN_HALVES: u16 = 4;

/// Lays things out from the top of an area down. What does not fit is left out.
pub struct Stack<'a> {
    /// What is still free.
    area: Rect,
    pub buffer: &'a mut Buffer,
    palette: &'static Palette,
    /// In a low area every line counts, and there are no blank ones.
    is_tight: bool,
}

impl<'a> Stack<'a> {
    pub fn new(area: Rect, buffer: &'a mut Buffer, palette: &'static Palette) -> Self {
        Self { area, buffer, palette, is_tight: area.height < AIRY_HEIGHT }
    }

    /// A stack on a part of this one's area.
    pub fn within(&mut self, area: Rect) -> Stack<'_> {
        Stack { area, buffer: self.buffer, palette: self.palette, is_tight: self.is_tight }
    }

    pub fn halves(&self) -> [Rect; 2] {
        Layout::horizontal([Constraint::Fill(1); 2]).spacing(BETWEEN_HALVES).areas(self.area)
    }

    /// What is still free.
    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn width(&self) -> usize {
        self.area.width.into()
    }

    pub fn height(&self) -> usize {
        self.area.height.into()
    }

    /// Takes lines off the top of what is free, or as many as there are.
    pub fn take(&mut self, height: usize) -> Rect {
        let taken = Rect { height: height.min(self.height()) as u16, ..self.area };
        self.area.y += taken.height;
        self.area.height -= taken.height;
        taken
    }

    pub fn gap(&mut self) {
        if !self.is_tight {
            self.take(1);
        }
    }

    pub fn line<'t>(&mut self, line: impl Into<Line<'t>>) {
        line.into().render(self.take(1), self.buffer);
    }

    /// Lends a widget all that is free, and takes the lines down to the last that it has written on.
    pub fn widget(&mut self, widget: impl Widget) {
        widget.render(self.area, self.buffer);
        let is_written =
            |line: Rect| line.positions().any(|cell| self.buffer[cell].symbol() != " ");
        let last = self.area.rows().enumerate().filter(|&(_, line)| is_written(line)).last();
        self.take(last.map_or(0, |(index, _)| index + 1));
    }

    pub fn lines_for(&self, text: &str) -> usize {
        textwrap::wrap(text, self.width().max(1)).len()
    }

    pub fn has_room_for(&self, text: &str) -> bool {
        self.lines_for(text) <= self.height()
    }

    pub fn text(&mut self, text: &str, style: Style) {
        self.text_within(text, style, usize::MAX);
    }

    /// A text that is wrapped at `width` even where there is more room.
    pub fn text_no_wider_than(&mut self, width: u16, text: &str, style: Style) {
        let column = Rect { width: width.min(self.area.width), ..self.area };
        let mut narrow = self.within(column);
        narrow.text(text, style);
        let lines_left = narrow.height();
        self.take(self.height() - lines_left);
    }

    /// A text with a gap after it.
    pub fn paragraph(&mut self, text: &str, style: Style) {
        self.text(text, style);
        self.gap();
    }

    /// Wraps a text, and marks the cut if it needs more than `most` lines.
    pub fn text_within(&mut self, text: &str, style: Style, most: usize) {
        let mut lines = textwrap::wrap(text, self.width().max(1));
        let most = most.min(self.height());
        if lines.len() > most {
            lines.truncate(most);
            if let Some(last) = lines.last_mut() {
                let kept = last.rsplit_once(' ').map_or("", |(kept, _)| kept);
                *last = format!("{kept} …").into();
            }
        }
        lines.into_iter().for_each(|line| self.line(Span::styled(line, style)));
    }

    pub fn heading(&mut self, title: &str) {
        self.heading_with_keys(title, &[]);
    }

    /// A title and a rule, followed by keys. Where they do not all fit, the first are left out.
    pub fn heading_with_keys(&mut self, title: &str, keys: &[KeyOffer]) {
        let muted = self.palette.muted();
        let spans = |KeyOffer { label, word }: &KeyOffer| {
            [Span::styled(format!("  {label}"), strong()), Span::styled(format!(" {word}"), muted)]
        };
        let offers_from = |first: usize| Line::from_iter(keys[first..].iter().flat_map(spans));
        let room = self.width().saturating_sub(title.chars().count());
        let fitting = (0..keys.len()).map(offers_from).find(|offers| offers.width() <= room);
        let offers = fitting.unwrap_or_default();

        let rule = match room - offers.width() {
            0 => String::new(),
            width => format!(" {}", "─".repeat(width - 1)),
        };
        let start = [Span::styled(title, strong()), Span::styled(rule, muted)];
        self.line(Line::from_iter(start.into_iter().chain(offers)));
    }

    /// A label, and then a bar that is filled to `fraction`.
    pub fn gauge(&mut self, label: &str, fraction: f64) {
        LineGauge::default()
            .label(Span::styled(label, self.palette.muted()))
            .ratio(fraction.clamp(0.0, 1.0))
            .filled_symbol("━")
            .filled_style(self.palette.accent)
            .unfilled_symbol("─")
            .unfilled_style(self.palette.muted())
            .render(self.take(1), self.buffer);
    }
}
