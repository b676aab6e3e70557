//! Which solution is on the board: `Solution 6/92`.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::Skin;
use super::palette::strong;
use super::stack::Stack;
use crate::app::{Rank, Series};
use crate::text::commas;

pub struct Counter {
    pub series: Series,
    pub rank: Rank,
    /// How many the series has, if they have been counted.
    pub total: Option<u128>,
    pub skin: Skin,
}

impl Widget for Counter {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let style = self.skin.palette.accent();
        let mut stack = Stack::new(area, buffer, self.skin.palette);
        let number = match self.rank {
            Rank::Number(number) => commas(number),
            Rank::FromEnd(0) => "last".to_owned(),
            Rank::FromEnd(distance) => format!("last-{}", commas(distance)),
            Rank::Unknown => "?".to_owned(),
        };
        let counter = out_of("Solution", &number, self.total);
        match (self.series, self.rank) {
            (Series::Samples, Rank::Unknown) => stack.counter("A solution", style),
            (Series::Samples, _) => stack.counter(&format!("Sample {number}"), style),
            (Series::All, _) => stack.counter(&counter, style),
            (Series::Unique, _) if counter.len() + "unique".len() < stack.width() => {
                stack.ends(Span::styled(counter, style), Span::styled("unique", strong()));
            }
            (Series::Unique, _) => stack.counter(&format!("{counter} unique"), style),
        }
    }
}

/// `Solution 2/92`, or `Solution 2/?` until they have been counted.
pub fn out_of(noun: &str, number: &str, total: Option<u128>) -> String {
    format!("{noun} {number}/{}", total.map_or("?".to_owned(), commas))
}
