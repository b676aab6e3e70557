//! The lines above and below everything else.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::layout::SMALLEST;
use super::palette::strong;
use super::stack::Stack;
use super::{Screen, ascii};
use crate::app::{Mode, Overlay, Pace, Question, keys};
use crate::board::Limit;
use crate::text::{commas, percentage};

const INSET: Margin = Margin::new(1, 0);

pub fn header(Screen { app, palette, unicode }: Screen, area: Rect, buffer: &mut Buffer) {
    let area = area.inner(INSET);
    let mut facts = vec![format!("{0}×{0}", app.size())];
    if app.mode == Mode::Watch {
        facts.extend([app.watch.stepper().algorithm().to_string(), app.watch.speed.to_string()]);
        if app.watch.pace() == Pace::Paused && !app.watch.stepper().is_finished() {
            facts.push("paused".to_owned());
        }
    }
    let tab = |mode: Mode| match mode == app.mode {
        true => {
            Span::styled(format!(" {mode:?} "), palette.accent().add_modifier(Modifier::REVERSED))
        }
        false => Span::styled(format!(" {mode:?} "), palette.muted()),
    };
    let name = Span::styled("♛ queens  ", strong());
    let tabs = Mode::ALL.map(tab);
    let between = if unicode { " ∙ " } else { ", " };
    let choices = [
        (Line::from_iter([name].into_iter().chain(tabs.clone())), facts.join(between)),
        (Line::from_iter(tabs), facts.join(between)),
        (Line::from(tab(app.mode)), facts.join(" ")),
        (Line::from(tab(app.mode)), facts[facts.len().min(2) - 1..].join(" ")),
    ];
    let fits =
        |(left, right): &(Line, String)| left.width() + right.chars().count() < area.width.into();
    let (left, right) = choices.iter().find(|choice| fits(choice)).unwrap_or(&choices[3]);
    Line::from(right.as_str()).right_aligned().render(area, buffer);
    left.render(area, buffer);
}

/// A prompt, a remark, or the progress of what is being waited for.
pub fn status(Screen { app, palette, .. }: Screen, area: Rect, buffer: &mut Buffer) {
    let mut stack = Stack::new(area.inner(INSET), buffer, palette);
    if let Some(Overlay::Prompt(prompt)) = &app.overlay {
        let question = match (prompt.question, app.totals.get(app.browse.is_unique())) {
            (Question::Size, _) => format!("Board size (1-{})", commas(Limit::SCREEN.most)),
            (Question::Number, Some(total)) => format!("Go to (1-{})", commas(total)),
            (Question::Number, None) => "Go to".to_owned(),
        };
        let cursor = Span::styled(" ", Style::new().add_modifier(Modifier::REVERSED));
        stack.line(vec![
            Span::styled(format!("{question}: "), palette.accent()),
            Span::styled(prompt.digits(), strong()),
            cursor,
        ]);
    } else if let Some(notice) = &app.notice {
        stack.text(notice, Style::new().fg(palette.accent));
    } else if let Some((activity, fraction)) = app.waiting() {
        stack.area.width = stack.area.width.min(48);
        match fraction > 0.0 {
            true => stack.gauge(fraction, &format!("{activity} {:>5}", percentage(fraction))),
            false => stack.line(Span::styled(format!("{activity}…"), palette.muted())),
        }
    }
}

/// As many of the keys that work now as fit. The last two, help and quit, always do.
pub fn footer(Screen { app, palette, unicode }: Screen, area: Rect, buffer: &mut Buffer) {
    const GAP: &str = "  ";
    /// More would be a wall of keys, and help has them all.
    const MOST: usize = 10;
    let area = area.inner(INSET);
    let hint = |&(label, word): &(&'static str, &'static str)| {
        [
            Span::styled(ascii::key_label(label, unicode), palette.accent()),
            Span::styled(format!(" {word}{GAP}"), palette.muted()),
        ]
    };
    let offered = keys::for_footer(app);
    let (wanted, essential) = offered.split_at(offered.len().saturating_sub(2));
    let line =
        |count: usize| Line::from_iter(wanted[..count].iter().chain(essential).flat_map(hint));
    let fitting = (0..=wanted.len().min(MOST))
        .rev()
        .map(line)
        .find(|line| line.width() <= usize::from(area.width) + GAP.len());
    fitting.unwrap_or_default().render(area, buffer);
}

pub fn too_small(window: Rect, buffer: &mut Buffer) {
    let needed = format!("{}x{}", SMALLEST.width, SMALLEST.height);
    let sentences = [format!("The window must be at least {needed}."), format!("Needs {needed}")];
    let fitting = sentences.into_iter().find(|sentence| sentence.len() <= window.width.into());
    Line::from(fitting.unwrap_or(needed)).render(window, buffer);
}
