//! The lines of a replayed log, round the one that the step comes from.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::stepper::Script;
use crate::text::harmless;
use crate::ui::Skin;
use crate::ui::palette::strong;

/// The current line is in the middle, unless the log begins above that.
pub struct Log<'a> {
    pub script: &'a Script,
    pub steps: u64,
    pub skin: Skin,
}

impl Widget for Log<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { script, steps, skin: Skin { palette, .. } } = self;
        let current = (steps as usize).checked_sub(1).map(|index| script.cues[index].line());
        let lines_above = usize::from(area.height.saturating_sub(1) / 2);
        let first = current.unwrap_or(1).saturating_sub(lines_above).max(1);
        let wrong = script.mistake.as_ref().map(|mistake| mistake.line);
        let digits = script.transcript.len().to_string().len();
        for (number, line) in (first..).zip(area.rows()) {
            let Some(text) = script.transcript.get(number - 1) else { break };
            let is_current = Some(number) == current;
            let is_wrong = Some(number) == wrong;
            let (pointer, style) = if is_current {
                ('▸', if is_wrong { palette.bad() } else { strong() })
            } else if is_wrong {
                ('!', Style::new().fg(palette.red))
            } else {
                (' ', palette.muted())
            };
            let margin_style = if is_current { palette.accent() } else { style };
            let margin = Span::styled(format!("{pointer}{number:>digits$} "), margin_style);
            let room = usize::from(area.width).saturating_sub(margin.width());
            let text = Span::styled(fitted(&harmless(text.trim()), room), style);
            Line::from(vec![margin, text]).render(line, buffer);
        }
    }
}

/// A line that is too long loses its start, since its square is nearly always at the end.
fn fitted(text: &str, width: usize) -> String {
    let surplus = text.chars().count().saturating_sub(width);
    let mut starts = text.char_indices().map(|(at, _)| at).skip(surplus);
    let fits_from = |&at: &usize| {
        let ellipsis = usize::from(at > 0);
        ellipsis + textwrap::core::display_width(&text[at..]) <= width
    };
    match starts.find(fits_from) {
        Some(0) | None => text.to_owned(),
        Some(at) => format!("…{}", &text[at..]),
    }
}
