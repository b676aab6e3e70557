//! How an algorithm works: its pseudocode with the current line marked, its figures, and its idea.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::stepper::{Figure, Stepper};
use crate::text::commas;
use crate::ui::Skin;
use crate::ui::palette::strong;
use crate::ui::stack::Stack;

/// Longer lines of prose are hard to read.
const PROSE_WIDTH: u16 = 76;

pub struct Code<'a> {
    pub stepper: &'a Stepper,
    pub skin: Skin,
}

impl Widget for Code<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { stepper, skin } = self;
        let (info, palette) = (stepper.info(), skin.palette);
        let mut stack = Stack::new(area, buffer, palette);
        for (index, line) in info.pseudocode.iter().enumerate() {
            let is_current = stepper.solver().code_line() == Some(index);
            let (pointer, style) =
                if is_current { ('▸', palette.accent()) } else { (' ', palette.muted()) };
            stack.text(&format!("{pointer} {line}"), style);
        }
        stack.gap();
        stack.widget(Figures { stepper, skin });
        stack.gap();
        stack.text_no_wider_than(PROSE_WIDTH, info.idea, Style::new());
    }
}

/// Small figures get this much room, so that they do not move about as they grow.
const LEAST_WIDTH: usize = 16;
const MOST_WIDTH: usize = 28;
/// How many figures may share a line, from the most. Each of these divides the usual four.
const ACROSS: [usize; 2] = [4, 2];
/// A space follows each label, and each value but the last of its line.
const SPACE: usize = 1;

/// What a search has done so far, in numbers.
pub struct Figures<'a> {
    pub stepper: &'a Stepper,
    pub skin: Skin,
}

impl Figures<'_> {
    /// The lines that they take at a width.
    pub fn height(&self, width: usize) -> usize {
        self.stepper.figures().len().div_ceil(self.across(width))
    }

    /// How many fit on a line.
    fn across(&self, width: usize) -> usize {
        let width_of = |Figure { label, value }| label.len() + commas(value).len() + 2 * SPACE;
        let widest = self.stepper.figures().into_iter().map(width_of).fold(LEAST_WIDTH, usize::max);
        ACROSS.into_iter().find(|across| across * widest <= width + SPACE).unwrap_or(1)
    }
}

impl Widget for Figures<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let width = usize::from(area.width);
        let across = self.across(width);
        let pitch = ((width + SPACE) / across).min(MOST_WIDTH);
        let spans = |&Figure { label, value }: &Figure| {
            let padding = pitch.saturating_sub(label.len() + SPACE);
            [
                Span::styled(format!("{label} "), self.skin.palette.muted()),
                Span::styled(format!("{:<padding$}", commas(value)), strong()),
            ]
        };
        for (figures, line) in self.stepper.figures().chunks(across).zip(area.rows()) {
            Line::from_iter(figures.iter().flat_map(spans)).render(line, buffer);
        }
    }
}
