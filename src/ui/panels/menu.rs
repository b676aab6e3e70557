//! The menu of algorithms, approach by approach, with a line on each.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::{Action, Menu, MenuEntry};
use crate::explore::Seat;
use crate::stepper::{Algorithm, Info, Source};
use crate::ui::palette::strong;
use crate::ui::stack::Stack;
use crate::ui::{Drawn, Skin};

const NAME_WIDTH: usize = 12;
const TITLE_WIDTH: usize = 25;
/// The width of the pointer, the name, the title and the blurb together.
const FULL_WIDTH: u16 = 76;

#[derive(PartialEq)]
enum MenuLine {
    Question,
    Gap,
    Heading(&'static str),
    /// The entry with this index in the menu.
    Entry(usize),
}

/// The lines of the menu that are in sight, and where they go.
struct MenuPage {
    lines: Vec<MenuLine>,
    area: Rect,
}

pub struct MenuPanel<'a> {
    pub menu: &'a Menu,
    /// The name of the algorithm that a rival is to race.
    pub own_name: &'a str,
    pub skin: Skin,
    pub drawn: &'a mut Drawn,
}

impl Widget for MenuPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let page = self.page_in(area);
        let mut stack = Stack::new(page.area, buffer, self.skin.palette);
        for line in page.lines {
            match line {
                MenuLine::Question => {
                    stack.line(Span::styled(self.question(), self.skin.palette.accent()))
                }
                MenuLine::Gap => stack.line(""),
                MenuLine::Heading(title) => stack.heading(title),
                MenuLine::Entry(index) => {
                    let line = stack.take(1);
                    self.entry(index, line.width).render(line, stack.buffer);
                    self.drawn.add(line, Action::TakeFromMenu(index));
                }
            }
        }
    }
}

impl MenuPanel<'_> {
    fn question(&self) -> String {
        match self.menu.seat {
            Seat::Own => "Which algorithm?".to_owned(),
            Seat::Rival => format!("Race {} against which?", self.own_name),
        }
    }

    /// The question, and then the entries under the headings of their approaches.
    fn all_lines(&self) -> Vec<MenuLine> {
        let (mut lines, mut last_heading) = (vec![MenuLine::Question], "");
        for (index, entry) in self.menu.entries.iter().enumerate() {
            let heading = match &entry.source {
                Some(source) if index < Algorithm::ALL.len() => source.info().approach.title(),
                _ => "Or",
            };
            if heading != last_heading {
                last_heading = heading;
                lines.extend([MenuLine::Gap, MenuLine::Heading(heading)]);
            }
            lines.push(MenuLine::Entry(index));
        }
        lines
    }

    /// A menu that is too high loses its gaps, and then scrolls to keep the cursor in the middle.
    fn page_in(&self, area: Rect) -> MenuPage {
        let mut lines = self.all_lines();
        let height = usize::from(area.height);
        if lines.len() > height {
            lines.retain(|line| *line != MenuLine::Gap);
        }
        let at_cursor = MenuLine::Entry(self.menu.cursor);
        let cursor = lines.iter().position(|line| *line == at_cursor).unwrap_or(0);
        let first = cursor.saturating_sub(height / 2).min(lines.len().saturating_sub(height));
        let lines: Vec<_> = lines.into_iter().skip(first).take(height).collect();
        let area =
            area.centered(Constraint::Max(FULL_WIDTH), Constraint::Length(lines.len() as u16));
        MenuPage { lines, area }
    }

    fn entry(&self, index: usize, width: u16) -> Line<'static> {
        let palette = self.skin.palette;
        let MenuEntry { source, obstacle } = &self.menu.entries[index];
        let (name, title, blurb) = match source.as_ref().map(Source::info) {
            Some(&Info { name, title, blurb, .. }) => (name, title, blurb),
            None => ("nobody", "No race", "back to one board"),
        };
        let blurb = obstacle.as_deref().unwrap_or(blurb);
        // A narrow menu drops the title, and one too narrow for the blurb has the title instead.
        let missing_columns = usize::from(FULL_WIDTH.saturating_sub(width));
        let (title, blurb) = match missing_columns {
            0 => (format!("{title:TITLE_WIDTH$}"), blurb),
            1..=TITLE_WIDTH => (String::new(), blurb),
            _ => (title.to_owned(), ""),
        };
        if index == self.menu.cursor {
            let text = format!("▸ {name:NAME_WIDTH$}{title}{blurb}");
            // The text is padded, so that the highlight runs across the whole menu.
            let width = usize::from(width);
            return Line::styled(format!("{text:width$}"), palette.selected());
        }
        let [name_style, title_style] = match obstacle {
            Some(_) => [palette.muted(); 2],
            None => [strong(), Style::new()],
        };
        Line::from(vec![
            Span::styled(format!("  {name:NAME_WIDTH$}"), name_style),
            Span::styled(title, title_style),
            Span::styled(blurb.to_owned(), palette.muted()),
        ])
    }
}
