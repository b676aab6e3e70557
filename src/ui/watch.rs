//! The panel beside the board in Watch: what just happened, the figures, and the lesson.

use ratatui::buffer::Buffer;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::layout::{Layout, PANEL_WIDTH, WIDE_PANEL};
use super::palette::strong;
use super::stack::Stack;
use super::{Screen, browse, lesson};
use crate::app::lesson::Page;
use crate::board::Limit;
use crate::stepper::Event;
use crate::text::{commas, counted};

/// The height that a page of the lesson is worth showing in unasked.
const PAGE_HEIGHT: usize = 8;

pub fn render(screen: Screen, layout: &Layout, buffer: &mut Buffer) {
    let (area, page) = (layout.panel, screen.app.watch.page);
    let mut stack = Stack::new(area, buffer, screen.palette);
    counters(screen, &mut stack);
    if let Some(page) = page.filter(|_| layout.board.is_none()) {
        return lesson::render(screen, page, &mut stack);
    }
    stack.gap();
    narration(screen, &mut stack);
    stack.gap();
    figures(screen, &mut stack);
    stack.gap();

    match page {
        Some(page) => lesson::render(screen, page, &mut stack),
        None if area.width >= WIDE_PANEL && stack.height() >= 3 * PAGE_HEIGHT => {
            let [left, right] = stack.halves();
            let mut column = stack.within(left);
            for page in [Page::Code, Page::Comparison, Page::Heat] {
                lesson::render(screen, page, &mut column);
                column.gap();
            }
            lesson::render(screen, Page::Detail, &mut stack.within(right));
        }
        None if area.width >= PANEL_WIDTH && stack.height() > 5 => {
            lesson::render(screen, Page::Code, &mut stack);
            stack.gap();
            match stack.height() {
                PAGE_HEIGHT.. => lesson::render(screen, Page::Detail, &mut stack),
                2.. => lesson::progress(screen, &mut stack),
                _ => {}
            }
        }
        None => {}
    }
}

fn counters(Screen { app, palette, .. }: Screen, stack: &mut Stack) {
    let found = commas(app.watch.solutions_found());
    let counter = match Limit::ORDERED.allows(app.size()) {
        true => browse::counter(&found, app.totals.get(false)),
        false => format!("Solution {found}"),
    };
    let step = format!("Step {}", commas(app.watch.stepper().steps()));
    stack.ends(Span::styled(step, palette.accent()), Span::styled(counter, palette.accent()));
}

/// Takes the same height whatever it says, so that nothing below it jumps about.
fn narration(Screen { app, palette, .. }: Screen, stack: &mut Stack) {
    let stepper = app.watch.stepper();
    let height = (100_usize.div_ceil(stack.width()) + usize::from(stack.width() >= 50)).min(5);
    let area = stack.take(height);
    let found = app.watch.solutions_found();
    let (sentence, style) = match stepper.last_event() {
        Some(Event::NoSolution) => (stepper.narration(), palette.bad()),
        _ if stepper.is_finished() && stepper.algorithm().profile().exhaustive => match found {
            0 => (
                "The search is complete: every way has been tried, and there is no solution."
                    .to_owned(),
                palette.bad(),
            ),
            _ => (
                format!("The search is complete: it found {}.", counted(found, "solution")),
                palette.good(),
            ),
        },
        Some(Event::Solution) => (stepper.narration(), palette.good()),
        _ if stepper.is_finished() => (
            "Every row has its queen, but some attack each other: this is no solution.".to_owned(),
            palette.bad(),
        ),
        _ => (stepper.narration(), Style::new()),
    };
    stack.within(area).text(&sentence, style);
}

/// As many to a line as fit.
fn figures(Screen { app, palette, .. }: Screen, stack: &mut Stack) {
    let figures: Vec<_> = app
        .watch
        .stepper()
        .figures()
        .into_iter()
        .map(|(name, value)| (name, commas(value)))
        .collect();
    let widest =
        figures.iter().map(|(name, value)| name.len() + 1 + value.len()).max().unwrap_or(1);
    let across = [4, 2]
        .into_iter()
        .find(|across| across * (widest.max(15) + 1) <= stack.width() + 1)
        .unwrap_or(1);
    if across == 1 && stack.height() < figures.len() {
        let items: Vec<_> =
            figures.iter().map(|(name, value)| format!("{name}\u{a0}{value}")).collect();
        for line in textwrap::wrap(&items.join(" "), stack.width()) {
            stack.line(Span::styled(line.replace('\u{a0}', " "), palette.muted()));
        }
        return;
    }
    let pitch = (stack.width() + 1) / across;
    for line in figures.chunks(across) {
        let spans = line.iter().flat_map(|(name, value)| {
            let padding = pitch.saturating_sub(name.len() + 1);
            [
                Span::styled(format!("{name} "), palette.muted()),
                Span::styled(format!("{value:<padding$}"), strong()),
            ]
        });
        stack.line(Line::from_iter(spans));
    }
}
