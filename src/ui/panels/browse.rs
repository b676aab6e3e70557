//! The panel beside the board in Browse.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::family::{self, Members};
use crate::app::{Browse, FamilyWish, Rank, Series, Subject};
use crate::board::{Board, Placement, Position};
use crate::text::{counted, listed};
use crate::ui::Skin;
use crate::ui::counter::Counter;
use crate::ui::layout::{ScreenLayout, WIDE_PANEL};
use crate::ui::palette::strong;
use crate::ui::stack::Stack;

/// With no more lines than these left, the gauge and the list's explanation are left out.
const GAUGE_NEEDS: usize = 10;
const EXPLANATION_NEEDS: usize = 8;
/// The lines that the gauge and the list take above a family.
const LIST_HEIGHT: usize = 4;
/// The list of columns gets one in so many of the lines that are left, with a family and without.
const LIST_DIVISOR_WITH_FAMILY: usize = 4;
const LIST_DIVISOR: usize = 2;

pub struct BrowsePanel<'a> {
    pub browse: &'a Browse,
    pub subject: &'a Subject,
    pub layout: &'a ScreenLayout,
    pub skin: Skin,
}

impl BrowsePanel<'_> {
    /// Whether the family has been asked for, and shows better without the board.
    pub fn needs_all_the_room(&self, layout: &ScreenLayout) -> bool {
        let size = self.subject.position().size();
        let fits_only_alone = !family::fits(size, layout.panel) && family::fits(size, layout.body);
        self.shows_family(layout)
            && self.browse.family_panel.wish == FamilyWish::Shown
            && (fits_only_alone || layout.is_cramped())
    }

    /// The wish that hides a family that shows, and shows one that is hidden. If it would show
    /// unasked, the wish is only taken back, so that a second `f` undoes the first.
    pub fn opposite_wish(&self, layout: &ScreenLayout) -> FamilyWish {
        if self.shows_family(layout) {
            FamilyWish::Hidden
        } else if self.would_show_family_unasked(layout) {
            FamilyWish::AsRoomAllows
        } else {
            FamilyWish::Shown
        }
    }

    fn shows_family(&self, layout: &ScreenLayout) -> bool {
        let is_wanted = match self.browse.family_panel.wish {
            FamilyWish::AsRoomAllows => self.would_show_family_unasked(layout),
            FamilyWish::Shown => true,
            FamilyWish::Hidden => false,
        };
        is_wanted && self.browse.has_family(self.subject)
    }

    fn would_show_family_unasked(&self, layout: &ScreenLayout) -> bool {
        let is_wide = layout.panel.width >= WIDE_PANEL;
        !layout.is_cramped() && (is_wide || self.browse.family_panel.is_relevant)
    }

    fn render_with_family(&self, solution: &Placement, stack: &mut Stack) {
        let family = Members { solution, numbers: self.browse.family_numbers(), skin: self.skin };
        // Where lines are short, the thumbnails come before the list.
        let fits_both = stack.height() > family::HEIGHT_FOR_EIGHT + LIST_HEIGHT;
        if fits_both || !family.has_thumbnails(stack.area()) {
            self.render_list(solution, LIST_DIVISOR_WITH_FAMILY, stack);
            stack.gap();
        }
        family.render(stack);
    }

    fn render_alone(&self, solution: &Placement, stack: &mut Stack) {
        let Self { browse, subject, skin: Skin { palette, .. }, .. } = *self;
        self.render_list(solution, LIST_DIVISOR, stack);
        if stack.height() > EXPLANATION_NEEDS {
            stack.text("each row's column, from the top", palette.muted());
        }
        stack.gap();
        if browse.series() == Series::Samples {
            stack.text(
                "A board this large has too many solutions to number, so these are seeded samples.",
                Style::new(),
            );
            stack.gap();
        }
        let remark = if browse.has_family(subject) {
            format!("{} Press f to see it.", family::summary(solution))
        } else {
            givens(subject.position())
        };
        stack.text(&remark, palette.muted());
    }

    fn render_absence(&self, stack: &mut Stack) {
        let (palette, position) = (self.skin.palette, self.subject.position());
        if !self.browse.is_unsolvable() {
            let state = if self.browse.is_seeking() {
                "Looking for a solution…"
            } else {
                "Home looks for the first solution."
            };
            return stack.text(state, palette.muted());
        }
        let size = position.size();
        let reason = if position.is_empty() {
            format!(
                "{size} queens cannot share a {size}×{size} board: two always attack each other."
            )
        } else {
            "This position cannot be completed.".to_owned()
        };
        stack.line(Span::styled("No solution", palette.bad()));
        stack.gap();
        stack.text(&reason, Style::new());
        stack.gap();
        stack.text("Press a to watch the search and see why.", palette.muted());
    }

    /// How far along the solution is, and its columns in at most `1 / divisor` of the lines.
    fn render_list(&self, solution: &Placement, divisor: usize, stack: &mut Stack) {
        if let (Rank::Number(number), Some(total)) =
            (self.browse.rank(), self.browse.total(self.subject))
            && stack.height() > GAUGE_NEEDS
        {
            stack.bar(number as f64 / total as f64);
        }
        stack.gap();
        stack.text_within(&solution.to_string(), strong(), (stack.height() / divisor).max(1));
    }
}

impl Widget for BrowsePanel<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        let layout = self.layout;
        let area =
            if self.shows_family(layout) { layout.panel } else { layout.panel_by_the_squares() };
        let mut stack = Stack::new(area, buffer, self.skin.palette);
        let Some(solution) = self.browse.shown() else { return self.render_absence(&mut stack) };

        stack.widget(Counter {
            series: self.browse.series(),
            rank: self.browse.rank(),
            total: self.browse.total(self.subject),
            skin: self.skin,
        });
        if self.shows_family(layout) {
            self.render_with_family(solution, &mut stack);
        } else {
            self.render_alone(solution, &mut stack);
        }
    }
}

/// `With 2 pinned queens and 1 blocked square.`
fn givens(position: &Position) -> String {
    let (queens, blocks) = (position.queens().len(), position.blocks().count());
    let parts = [(queens, "pinned queen"), (blocks, "blocked square")]
        .into_iter()
        .filter(|&(count, _)| count > 0);
    format!("With {}.", listed(parts.map(|(count, noun)| counted(count, noun))))
}
