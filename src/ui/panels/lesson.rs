//! The panel beside the board in Watch, which turns the pages of the lesson.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::code::{Code, Figures};
use super::comparison::ComparisonChart;
use super::detail::{LocalSearch, Log, Runs, Slope};
use crate::app::keys::KeyOffer;
use crate::app::{Arrows, Comparison, Page, Run};
use crate::search::construct::WrappedLine;
use crate::stepper::{Detail, Guide, Script};
use crate::ui::gallery::FoundPanel;
use crate::ui::stack::Stack;
use crate::ui::tree::{Legend, Tree};
use crate::ui::{Drawn, Skin};

/// The lines that the picture needs. Another page has it below too, if this many are left.
const PICTURE_HEIGHT: usize = 14;

/// A panel with fewer lines has only the figures.
const PAGE_HEIGHT: u16 = 8;

/// The solutions found leave the pages this wide, and this many columns free.
const LEAST_WIDTH: u16 = 34;
const BESIDE_FOUND: u16 = 3;
/// The width of the heading over those solutions.
const FOUND_HEADING: u16 = 6;

/// A log leaves this many lines for the tree below it, if it can.
const BELOW_LOG: usize = 15;
const LONGEST_LOG: usize = 9;

pub struct Lesson<'a> {
    pub run: &'a Run,
    pub page: Page,
    pub comparison: &'a Comparison,
    /// The lines of the board that the panel stands beside.
    pub board_height: Option<u16>,
    /// Whether the tree has to leave room for the figures, and for the solutions found.
    pub shows_figures: bool,
    pub shows_found: bool,
    pub skin: Skin,
    pub drawn: &'a mut Drawn,
}

impl Widget for Lesson<'_> {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        let Self { run, comparison, skin, .. } = self;
        let stepper = run.stepper();
        let detail = stepper.solver().detail();
        let area = self.leave_room_for_found(area, buffer);
        let mut stack = Stack::new(area, buffer, skin.palette);
        if self.page == Page::Picture
            && let Detail::Log(script) = detail
        {
            self.log(script, &mut stack);
            if stack.height() < usize::from(PAGE_HEIGHT) {
                return;
            }
        }
        if area.height < PAGE_HEIGHT {
            return stack.widget(Figures { stepper, skin });
        }
        let number = Page::ALL.iter().position(|&page| page == self.page).unwrap_or(0) + 1;
        let page_number = format!("{number}/{}", Page::ALL.len());
        let next_page = [KeyOffer { label: "e", word: &page_number }];
        match self.page {
            Page::Picture => {
                self.picture_heading(&self.picture_title(&detail), &page_number, &mut stack);
                return self.picture(detail, self.board_height, &mut stack);
            }
            Page::Code => {
                stack.heading_with_keys("How it works", &next_page);
                stack.gap();
                stack.widget(Code { stepper, skin });
            }
            Page::Comparison => {
                stack.heading_with_keys("Moves to a first solution", &next_page);
                stack.widget(ComparisonChart { comparison, stepper, skin });
            }
        }
        stack.gap();
        if stack.height() >= PICTURE_HEIGHT {
            stack.heading(&self.picture_title(&detail));
            self.picture(detail, None, &mut stack);
        }
    }
}

impl Lesson<'_> {
    /// Draws the solutions found down the right side, and returns the rest of the area.
    fn leave_room_for_found(&mut self, area: Rect, buffer: &mut Buffer) -> Rect {
        let Self { run, skin, .. } = *self;
        let thumbnail = run.stepper().position().size() as u16;
        let spare = area.width.saturating_sub(LEAST_WIDTH + BESIDE_FOUND);
        // Two thumbnails stand side by side if that leaves most of the spare room to the tree.
        let width = if 2 * (2 * thumbnail + 2) <= spare {
            2 * thumbnail + 2
        } else {
            thumbnail.max(FOUND_HEADING)
        };
        let [rest, strip] =
            Layout::horizontal([Fill(1), Length(width)]).spacing(BESIDE_FOUND).areas(area);
        if !self.shows_found || width > spare || FoundPanel::tiling(run, strip).is_none() {
            return area;
        }
        FoundPanel { run, skin, drawn: self.drawn }.render(strip, buffer);
        rest
    }

    /// The lines of a replayed log, at the top of the panel.
    fn log(&self, script: &Script, stack: &mut Stack) {
        let spare = stack.height().saturating_sub(BELOW_LOG);
        // An odd number of lines has a middle one for the current move.
        let odd = if spare % 2 == 1 { spare } else { spare + 1 };
        let height = odd.min(LONGEST_LOG);
        if stack.height() > PAGE_HEIGHT.into() {
            stack.heading("Your log");
        }
        let log = Log { script, steps: self.run.stepper().steps(), skin: self.skin };
        log.render(stack.take(height), stack.buffer);
    }

    /// The heading of the first page. `page_number` reads like `1/3`.
    fn picture_heading(&self, title: &str, page_number: &str, stack: &mut Stack) {
        /// The columns for the key, its gaps, and a short rule.
        const AROUND_WORD: usize = 6;
        let explained = format!("explain {page_number}");
        let has_room = title.len() + explained.len() + AROUND_WORD <= stack.width();
        let mut keys = Vec::new();
        if self.run.navigator().has_tree() && self.run.walking() != Some(Arrows::All) {
            keys.push(KeyOffer { label: "w", word: "walk" });
        }
        keys.push(KeyOffer { label: "e", word: if has_room { &explained } else { page_number } });
        stack.heading_with_keys(title, &keys);
    }

    fn picture_title(&self, detail: &Detail) -> String {
        let size = self.run.stepper().position().size();
        match detail {
            _ if self.run.navigator().has_tree() => "Search tree".to_owned(),
            Detail::Local { guide: Guide::Conflicts, .. } => "Conflicts after each move".to_owned(),
            Detail::Local { .. } => "Attacking pairs".to_owned(),
            Detail::Line(WrappedLine { size, slope, offset }) => {
                format!("({slope} × row + {offset}) mod {size}")
            }
            Detail::Runs(_) => format!("Runs, as {size} mod 6 = {}", size % 6),
            _ => "No search".to_owned(),
        }
    }

    /// The tree, or what the algorithm has in its place, and on the first page the figures.
    fn picture(&mut self, detail: Detail, board_height: Option<u16>, stack: &mut Stack) {
        let (stepper, skin) = (self.run.stepper(), self.skin);
        let has_tree = self.run.navigator().has_tree();
        match detail {
            _ if has_tree => self.tree(board_height, stack),
            Detail::Local { conflicts, guide, .. } => {
                let search = LocalSearch { history: conflicts, guide, skin };
                let height = search.height(stack.height());
                search.render(stack.area(), stack.buffer);
                stack.take(height);
            }
            Detail::Line(line) => stack.widget(Slope { line, skin }),
            Detail::Runs(runs) => stack.widget(Runs { runs, row: stepper.focus().row, skin }),
            _ => {}
        }
        if !has_tree {
            stack.gap();
        }
        let figures = Figures { stepper, skin };
        if self.page == Page::Picture
            && (self.shows_figures || !has_tree || stepper.is_finished())
            && stack.height() >= figures.height(stack.width())
        {
            stack.widget(figures);
        }
    }

    fn tree(&mut self, board_height: Option<u16>, stack: &mut Stack) {
        let (run, skin) = (self.run, self.skin);
        let has_figures = self.shows_figures && self.page == Page::Picture;
        let figures = Figures { stepper: run.stepper(), skin }.height(stack.width());
        let legend_lines = usize::from(self.shows_figures || stack.height() > PICTURE_HEIGHT);
        let room =
            stack.height().saturating_sub(legend_lines + if has_figures { figures } else { 0 });
        // The tree is as high as the board if that is enough, so each level is beside its row.
        let height = match board_height.map(usize::from) {
            Some(height) if height >= PICTURE_HEIGHT => height.min(room),
            _ => room,
        };
        let tree = Tree { run, skin, drawn: self.drawn };
        if run.stepper().is_finished() {
            // The finished tree will grow no more, so the lines that it has not used go to the figures.
            let area = Rect { height: height as u16, ..stack.area() };
            let mut part = stack.within(area);
            part.widget(tree);
            part.gap();
            let used = height - part.height();
            stack.take(used);
        } else {
            tree.render(stack.take(height), stack.buffer);
        }
        Legend { skin }.render(stack.take(legend_lines), stack.buffer);
    }
}
