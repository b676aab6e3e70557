//! The lines under the board: a prompt, a remark or a sentence, and the progress of any job.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::Skin;
use super::board::Geometry;
use super::palette::strong;
use super::stack::Stack;
use crate::app::{Attempt, Caption, Problem, Progress, Prompt, Question};
use crate::board::{Board, Position};
use crate::text::{commas, counted, listed, percentage};

/// The width of a job's label and bar together.
const GAUGE_WIDTH: u16 = 40;

pub enum Words<'a> {
    Prompt {
        prompt: &'a Prompt,
        /// The largest answer that makes sense, if it is known.
        most: Option<u128>,
        /// What Watch counts in.
        unit: &'static str,
    },
    Notice(&'a str),
    Caption(Caption),
    /// The line to pass on, once a dealt puzzle is solved.
    Result(&'a Attempt),
    /// The rule of the puzzle or, if the position has any, its given queens and blocks.
    Rule(&'a Position),
    /// What the numbers of the overlay in Browse are, or why there are none.
    Overlay {
        problem: &'a Problem,
        board: Geometry,
    },
    Nothing,
}

pub struct Message<'a> {
    pub words: Words<'a>,
    pub progress: Option<Progress>,
    pub skin: Skin,
}

impl Widget for Message<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { words, progress, skin } = self;
        let (palette, has_text) = (skin.palette, !matches!(words, Words::Nothing));
        let mut stack = Stack::new(area, buffer, palette);
        if has_text {
            Clear.render(area, stack.buffer);
        }
        match words {
            Words::Prompt { prompt, most, unit } => {
                stack.line(prompt_line(skin, prompt, most, unit))
            }
            Words::Notice(notice) => in_full(notice, Style::new().fg(palette.accent), &mut stack),
            Words::Result(attempt) => {
                // The panel has the time and the help too, so a narrow line has only the command.
                let whole = attempt.line_to_share().filter(|line| line.len() <= stack.width());
                let text = whole.unwrap_or_else(|| attempt.puzzle.recipe.command());
                in_full(&text, strong(), &mut stack);
            }
            Words::Caption(caption) => {
                in_full(&caption.text, palette.tone(caption.tone), &mut stack)
            }
            Words::Rule(position) if !position.is_empty() => {
                stack.text(&givens(position), Style::new())
            }
            Words::Rule(position) => {
                let queens = counted(position.size(), "queen");
                let wordings = [
                    format!(
                        "The puzzle: place {queens} so that no two share a row, column or diagonal."
                    ),
                    "No two queens may share a row, column or diagonal.".to_owned(),
                    "No queen may attack another.".to_owned(),
                ];
                let fitting = wordings.into_iter().find(|text| text.len() <= stack.width());
                stack.line(fitting.unwrap_or_default());
            }
            Words::Overlay { problem, board } => {
                in_full(about_overlay(problem, board), Style::new(), &mut stack)
            }
            Words::Nothing => {}
        }
        if let Some(progress) = progress {
            let shares_its_line = has_text && stack.height() == 0;
            let last_line = Rect { y: area.bottom() - 1, height: 1, ..area };
            if shares_its_line {
                progress_in_corner(skin, progress, last_line, buffer);
            } else {
                progress_on_own_line(skin, progress, last_line, buffer);
            }
        }
    }
}

/// A text that needs more lines than it has takes them from above, short of the header.
fn in_full(text: &str, style: Style, stack: &mut Stack) {
    let needed = stack.lines_for(text);
    let missing = needed.saturating_sub(stack.height());
    let own = stack.take(needed);
    let below_header = stack.buffer.area.y + 1;
    let height = own.y.saturating_sub(below_header).min(missing as u16);
    let borrowed = Rect { y: own.y - height, height, ..own };
    Clear.render(borrowed, stack.buffer);
    stack.within(Rect { height: borrowed.height + own.height, ..borrowed }).text(text, style);
}

/// `With 2 pinned queens and 1 blocked square.`
fn givens(position: &Position) -> String {
    let (queens, blocks) = (position.queens().len(), position.blocks().count());
    let parts = [(queens, "pinned queen"), (blocks, "blocked square")]
        .into_iter()
        .filter(|&(count, _)| count > 0);
    let advice = if blocks == 0 { " A click on one lets her go." } else { "" };
    format!("With {}.{advice}", listed(parts.map(|(count, noun)| counted(count, noun))))
}

fn about_overlay(problem: &Problem, board: Geometry) -> &'static str {
    match problem.through().and_then(|counts| counts.iter().max()) {
        Some(_) if board.is_overview() => "The squares are too small for the overlay. Press z.",
        Some(&most) if board.scales_down(most) => {
            "How many of all solutions use each square, on a scale of 0 to 9."
        }
        Some(_) => "How many of all solutions use each square. Click one to see them.",
        None if problem.can_count() => {
            "The overlay needs the solutions counted. Press c, or pin queens."
        }
        None => "There are too many solutions for the overlay. Click to pin queens.",
    }
}

fn prompt_line<'a>(skin: Skin, prompt: &'a Prompt, most: Option<u128>, unit: &str) -> Line<'a> {
    let (question, least) = match prompt.question {
        Question::Size => ("Board size".to_owned(), 1),
        Question::Number => ("Go to".to_owned(), 1),
        Question::Step => (format!("Go to {unit}"), 0),
    };
    let range = most.map(|most| format!(" ({least}-{})", commas(most))).unwrap_or_default();
    Line::from(vec![
        Span::styled(format!("{question}{range}: "), skin.palette.accent()),
        Span::styled(&prompt.digits, strong()),
        Span::styled(" ", Style::new().add_modifier(Modifier::REVERSED)),
    ])
}

fn progress_label(Progress { activity, fraction }: Progress) -> String {
    if fraction > 0.0 {
        format!("{} {:>5}", activity.label(), percentage(fraction))
    } else {
        format!("{}…", activity.label())
    }
}

/// Writes only the label, over the right end of a line that has a text.
fn progress_in_corner(skin: Skin, progress: Progress, line: Rect, buffer: &mut Buffer) {
    const GAP: u16 = 2;
    let label = progress_label(progress);
    let width = line.width.min(GAP + label.chars().count() as u16);
    let corner = Rect { x: line.right() - width, width, ..line };
    Clear.render(corner, buffer);
    Line::styled(label, skin.palette.muted()).right_aligned().render(corner, buffer);
}

fn progress_on_own_line(skin: Skin, progress: Progress, line: Rect, buffer: &mut Buffer) {
    let label = progress_label(progress);
    let area = Rect { width: line.width.min(GAUGE_WIDTH), ..line };
    Clear.render(area, buffer);
    let mut stack = Stack::new(area, buffer, skin.palette);
    if progress.fraction > 0.0 {
        stack.gauge(&label, progress.fraction);
    } else {
        stack.line(Span::styled(label, skin.palette.muted()));
    }
}
