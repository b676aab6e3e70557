//! The solutions that turning and mirroring make of the one on show.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::board::{self, Geometry, Scene};
use super::stack::Stack;
use super::{Screen, pixels};
use crate::board::{Placement, Position, Square, Symmetry};
use crate::text::commas;

pub fn summary(solution: &Placement) -> String {
    let members = solution.family().len();
    match (solution.is_fixed_by(Symmetry::QuarterTurn), solution.is_fixed_by(Symmetry::HalfTurn)) {
        _ if members == 1 => "Symmetric every way: a family of 1.".to_owned(),
        (true, _) => format!("Symmetric under a quarter turn: a family of {members}."),
        (_, true) => format!("Symmetric under a half turn: a family of {members}."),
        _ => format!("Turned and mirrored, it makes a family of {members}."),
    }
}

pub fn render(screen: Screen, solution: &Placement, stack: &mut Stack) {
    let Screen { app, palette, unicode } = screen;
    let (family, size) = (solution.family(), solution.size());
    stack.ends(
        Span::styled(format!("Family of {}", family.len()), super::palette::strong()),
        Span::styled("r rotate  m mirror", palette.muted()),
    );
    if family.len() < Symmetry::ALL.len() {
        stack.text(&summary(solution), palette.good());
    }
    let label = |index: usize| {
        let is_shown = family[index] == *solution;
        let number = app.browse.family_numbers().and_then(|numbers| numbers.get(index)).map(commas);
        let text = format!("{}{}", if is_shown { "▸" } else { " " }, number.unwrap_or_default());
        Span::styled(text, if is_shown { palette.accent() } else { palette.muted() })
    };

    // Thumbnails are measured in half-block pixels. Without those, a square is two.
    let has_pixels = unicode && palette.has_colour();
    let across = |pixels: usize| ((stack.width() + 1) / (size * pixels + 1)).min(4);
    let fits = |&pixels: &usize| {
        across(pixels) > 0
            && family.len().div_ceil(across(pixels)) * ((size * pixels).div_ceil(2) + 1)
                <= stack.height()
    };
    let Some(pixels) = (1..=4).rev().filter(|&pixels| has_pixels || pixels == 2).find(fits) else {
        let halves = stack.halves();
        let is_split = stack.height() < family.len()
            && usize::from(halves[0].width) > solution.to_string().len();
        for (half, members) in
            (0..family.len()).collect::<Vec<_>>().chunks(if is_split { 4 } else { 8 }).enumerate()
        {
            let mut column = stack.within(if is_split { halves[half] } else { stack.area });
            for &index in members {
                let (is_shown, list) = (family[index] == *solution, family[index].to_string());
                column.line(if is_shown {
                    Span::styled(format!("▸{list}"), palette.accent())
                } else {
                    Span::styled(format!(" {list}"), Style::new())
                });
            }
        }
        return;
    };

    let (across, side) = (across(pixels), size * pixels);
    let pitch = ((stack.width() + 1) / across).min(side + 3);
    let is_roomy = family.len().div_ceil(across) * (side.div_ceil(2) + 2) <= stack.height();
    for first in (0..family.len()).step_by(across) {
        stack.take(usize::from(is_roomy));
        let (boards, labels) = (stack.take(side.div_ceil(2)), stack.take(1));
        for (column, member) in family[first..].iter().take(across).enumerate() {
            let x = boards.x + (column * pitch) as u16;
            stack.buffer.set_span(x, labels.y, &label(first + column), pitch as u16 - 1);
            if !has_pixels {
                let empty = Position::empty(size);
                board::render_scene(
                    screen,
                    &Scene::still(&empty, Some(member)),
                    &Geometry::bare(size, x, boards.y),
                    stack.buffer,
                );
                continue;
            }
            let squares = if member == solution { palette.squares } else { palette.attacked };
            pixels::paint(Rect { x, width: side as u16, ..boards }, stack.buffer, |x, y| {
                let square = Square::new(y / pixels, x / pixels);
                let has_queen = *member.columns.get(square.row)? as usize == square.column;
                Some(if has_queen {
                    palette.miniature
                } else {
                    squares[usize::from(square.is_dark())]
                })
            });
        }
    }
}
