//! How an algorithm works: its pseudocode with the current line marked, its figures, and its idea.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::figures::Figures;
use crate::stepper::Stepper;
use crate::ui::Skin;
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
        let (profile, palette) = (stepper.profile(), skin.palette);
        let mut stack = Stack::new(area, buffer, palette);
        for (index, line) in profile.pseudocode.iter().enumerate() {
            let is_current = stepper.code_line() == Some(index);
            let (pointer, style) =
                if is_current { ('▸', palette.accent()) } else { (' ', palette.muted()) };
            stack.text(&format!("{pointer} {line}"), style);
        }
        stack.gap();
        stack.widget(Figures { stepper, skin });
        stack.gap();
        stack.text_no_wider_than(PROSE_WIDTH, profile.idea, Style::new());
    }
}
