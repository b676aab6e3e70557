//! Which solution is on the board, as `Solution 6/92`, and its columns.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Skin;
use super::stack::Stack;
use crate::app::{Browse, Problem, Rank, Series};
use crate::text::commas;

const LIST_LABEL: &str = "columns ";
/// In fewer cells than this, a list would be broken up too much to be read.
const NARROWEST_LIST: usize = 15;

pub struct Counter<'a> {
    pub browse: &'a Browse,
    pub problem: &'a Problem,
    pub skin: Skin,
}

impl Widget for Counter<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { browse, problem, skin } = self;
        let Some(solution) = browse.shown() else { return };
        let (rank, total, style) = (browse.rank(), browse.total(problem), skin.palette.good());
        let counter = match browse.series() {
            Series::All => out_of("Solution", rank, total),
            Series::Unique => out_of("Family", rank, total),
            Series::Samples if rank == Rank::Unknown => "A solution".to_owned(),
            Series::Samples => format!("Sample {rank}"),
        };
        let list = solution.to_string();
        let mut stack = Stack::new(area, buffer, skin.palette);
        if counter.len() + list.len() + 1 < stack.width() {
            let line = stack.take(1);
            Span::styled(&counter, style).render(line, buffer);
            let has_room = counter.len() + LIST_LABEL.len() + list.len() + 1 < line.width.into();
            let label = Span::styled(if has_room { LIST_LABEL } else { "" }, skin.palette.muted());
            return Line::from(vec![label, list.into()]).right_aligned().render(line, buffer);
        }
        // A counter that must break does so at its slash, and not within a number.
        let is_too_wide = counter.split(' ').any(|word| word.len() > stack.width());
        stack.text(&if is_too_wide { counter.replace('/', "/ ") } else { counter }, style);
        if stack.width() >= NARROWEST_LIST {
            stack.text(&list, Style::new());
        }
    }
}

/// `Solution 2/92`, or `Solution 2/?` until they have been counted.
pub fn out_of(noun: &str, rank: Rank, total: Option<u128>) -> String {
    format!("{noun} {rank}/{}", total.map_or("?".to_owned(), commas))
}
