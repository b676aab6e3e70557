use ratatui::text::Span;

use crate::ui::Screen;
use crate::ui::stack::Stack;

/// The algorithm's pseudocode, with the current line marked.
pub fn render(Screen { app, palette, .. }: Screen, stack: &mut Stack) {
    let stepper = app.watch.stepper();
    stack.heading("How it works");
    for (index, line) in stepper.algorithm().profile().pseudocode.iter().enumerate() {
        stack.line(match stepper.code_line() == Some(index) {
            true => Span::styled(format!("▸ {line}"), palette.accent()),
            false => Span::styled(format!("  {line}"), palette.muted()),
        });
    }
}
