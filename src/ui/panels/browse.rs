//! The thumbnails of Browse: the page round the solution on show, or that solution's family.
//!
//! The panel stands beside the board or, as the gallery, has the whole window.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::{Action, Browse, BrowseAction, Problem, Rank, Room, Series, Tiling};
use crate::board::{Placement, Symmetry};
use crate::text::commas;
use crate::ui::gallery::{Gallery, SYMMETRIC, Thumbnail};
use crate::ui::palette::strong;
use crate::ui::stack::Stack;
use crate::ui::{Drawn, Skin};

/// More thumbnails than this beside the board would take the eye from it.
const MOST_BESIDE_BOARD: u128 = 20;
/// The heading is as wide as the thumbnails below it, unless they are narrower than this.
const LEAST_HEADING: u16 = 34;

pub struct BrowsePanel<'a> {
    pub browse: &'a Browse,
    pub problem: &'a Problem,
    pub skin: Skin,
    pub drawn: &'a mut Drawn,
}

impl Widget for BrowsePanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { browse, problem, skin, .. } = self;
        let mut stack = Stack::new(area, buffer, skin.palette);
        let Some(solution) = browse.shown() else { return self.render_absence(&mut stack) };
        let shows_family =
            browse.shows_family && browse.has_family(problem) && !browse.is_in_gallery;
        let family = if shows_family { solution.family() } else { Vec::new() };

        let heading = stack.take(1);
        let tiling = if browse.is_in_gallery {
            browse.gallery(problem, Room::new(stack.buffer.area.width, stack.buffer.area.height))
        } else {
            self.tiling_beside_board(
                if shows_family { Some(family.len() as u128) } else { browse.total(problem) },
                stack.area(),
            )
        };
        let Some(tiling) = tiling else {
            return self.render_without_thumbnails(solution, &mut stack);
        };
        let thumbnails = if shows_family {
            self.members(solution, &family, tiling.capacity())
        } else {
            self.page(tiling.capacity())
        };
        let mut block = Gallery::extent(tiling, stack.area());
        let mut heading =
            Rect { width: heading.width.min(block.width.max(LEAST_HEADING)), ..heading };
        if browse.is_in_gallery {
            block = stack
                .area()
                .centered(Constraint::Length(block.width), Constraint::Length(block.height));
            let width = Constraint::Length(heading.width);
            heading = Rect { y: block.y - 1, height: 1, ..area }.centered_horizontally(width);
        }
        self.render_heading(family.len(), &thumbnails, heading, buffer);
        Gallery { thumbnails: &thumbnails, tiling, skin, drawn: self.drawn }.render(block, buffer);
    }
}

impl<'a> BrowsePanel<'a> {
    fn tiling_beside_board(&self, count: Option<u128>, area: Rect) -> Option<Tiling> {
        let count = count.unwrap_or(u128::MAX).min(MOST_BESIDE_BOARD);
        Tiling::fit(self.problem.position().size(), count, Room::new(area.width, area.height))
            // A single thumbnail would only repeat the board.
            .filter(|tiling| tiling.capacity() > 1)
    }

    fn page(&self, capacity: usize) -> Vec<Option<Thumbnail<'a>>> {
        let browse = self.browse;
        let thumbnail = |place| {
            let (solution, distance) = browse.neighbour(place)?;
            let number = browse.rank().moved(distance).to_string();
            Some(Thumbnail {
                solution,
                number,
                is_current: distance == 0,
                action: Action::Browse(BrowseAction::Pick(place)),
            })
        };
        browse.page(capacity).map(thumbnail).collect()
    }

    /// The members of a family that share a page with the one on show.
    fn members<'m>(
        &self,
        shown: &Placement,
        family: &'m [Placement],
        capacity: usize,
    ) -> Vec<Option<Thumbnail<'m>>> {
        let thumbnail = |(index, solution): (usize, &'m Placement)| {
            let symmetry =
                Symmetry::ALL.into_iter().find(|&turn| shown.transformed(turn) == *solution)?;
            let number = self.browse.family_numbers().map(|numbers| commas(numbers[index]));
            let action = Action::Browse(BrowseAction::Transform(symmetry));
            Some(Thumbnail {
                solution,
                number: number.unwrap_or_default(),
                is_current: solution == shown,
                action,
            })
        };
        let index = family.iter().position(|member| member == shown).unwrap_or(0);
        family
            .iter()
            .enumerate()
            .skip(index - index % capacity)
            .take(capacity)
            .map(thumbnail)
            .collect()
    }

    /// What the thumbnails are of, the key that shows others, and which of them are on the page.
    /// `members` is the size of the family, or 0 if that is not on show.
    fn render_heading(
        &self,
        members: usize,
        thumbnails: &[Option<Thumbnail>],
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let (browse, muted) = (self.browse, self.skin.palette.muted());
        let (title, offer) = match browse.series() {
            _ if members > 0 => (format!("Family of {members}"), "f back  r rotate  m mirror"),
            Series::Samples => ("Samples".to_owned(), ""),
            Series::Unique => ("Families".to_owned(), "u all"),
            Series::All if self.problem.position().is_empty() => ("All".to_owned(), "u families"),
            Series::All => ("Matching".to_owned(), "p unpin"),
        };
        let mut numbers = thumbnails.iter().flatten().map(|thumbnail| &thumbnail.number);
        let is_numbered = matches!(browse.rank(), Rank::Number(_));
        let range = match (numbers.next(), numbers.next_back()) {
            (Some(first), Some(last)) if members == 0 && first != last && is_numbered => {
                format!("{first}–{last}")
            }
            _ => String::new(),
        };
        let is_symmetric =
            |thumbnail: &Thumbnail| thumbnail.solution.is_fixed_by(Symmetry::HalfTurn);
        let legend = format!("{SYMMETRIC} symmetric");
        let has_legend = thumbnails.iter().flatten().any(is_symmetric);
        let mut line = Line::from(Span::styled(title, strong()));
        // Whatever does not fit is left out, from the last.
        let parts = offer
            .split("  ")
            .chain(has_legend.then_some(legend.as_str()))
            .filter(|part| !part.is_empty());
        for part in parts.map(|part| Span::styled(format!("  {part}"), muted)) {
            if line.width() + part.width() <= area.width.into() {
                line.push_span(part);
            }
        }
        let range = Line::from(Span::styled(range, muted)).right_aligned();
        if line.width() + range.width() < area.width.into() {
            range.render(area, buffer);
        }
        line.render(area, buffer);
    }

    fn render_without_thumbnails(&self, solution: &Placement, stack: &mut Stack) {
        let muted = self.skin.palette.muted();
        if self.browse.series() == Series::Samples {
            stack.paragraph(
                "A board this large has too many solutions to number, so these are seeded samples.",
                muted,
            );
        }
        if self.browse.has_family(self.problem) {
            let members = solution.family().len();
            stack.text(&format!("Turned and mirrored, it makes a family of {members}."), muted);
        }
    }

    fn render_absence(&self, stack: &mut Stack) {
        let (palette, position) = (self.skin.palette, self.problem.position());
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
}
