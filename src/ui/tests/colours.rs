//! The colours of the screen, and how it does without them.

use ratatui::buffer::Buffer;

use super::{BARE, RICH, draw};
use crate::app::App;
use crate::board::Square;
use crate::puzzle::Difficulty;
use crate::stepper::Algorithm;
use crate::ui::{Capabilities, Colours, Screen};

/// A letter for each cell, by its style, and then what the letters stand for.
fn styles(buffer: &Buffer) -> String {
    let mut known = Vec::new();
    let mut picture = String::new();
    for line in buffer.content.chunks(buffer.area.width.into()) {
        for cell in line {
            let style = format!("{} on {}, {:?}", cell.fg, cell.bg, cell.modifier);
            if !known.contains(&style) {
                known.push(style.clone());
            }
            let index = known.iter().position(|other| *other == style).unwrap();
            picture.push(letter(index));
        }
        picture.push('\n');
    }
    let legend =
        known.iter().enumerate().map(|(index, style)| format!("{} {style}\n", letter(index)));
    picture + &legend.collect::<String>()
}

fn letter(index: usize) -> char {
    ['.'].into_iter().chain('a'..='z').chain('A'..='Z').nth(index).expect("a screen has few styles")
}

#[test]
fn screens_keep_their_colours() {
    let eight = Capabilities { colours: Colours::Eight, ..RICH };
    for (name, app, capabilities) in [
        ("colours_of_browse", App::sized(8), RICH),
        ("colours_of_watch", App::paused(8, Algorithm::Rows, 40), RICH),
        ("colours_of_watch_in_eight", App::paused(8, Algorithm::Rows, 40), eight),
        (
            "colours_of_a_race_on_a_projector",
            App::racing(8, Algorithm::Forward, Algorithm::Climb).after("g5\nt"),
            RICH,
        ),
        ("colours_of_a_clash", App::sized(8).after("\t\t ↓↓↓→→→ ↓x↑"), RICH),
        ("colours_of_a_hint", App::dealt(8, Difficulty::Hard, 1).after(&"i".repeat(14)), RICH),
    ] {
        insta::assert_snapshot!(name, styles(&draw(&app, capabilities, 80, 24)));
    }
}

#[test]
fn every_state_of_a_square_differs_without_colour() {
    for (width, height) in [(40, 12), (80, 24), (200, 50)] {
        let glyphs = |steps, row, column| {
            let app = App::paused(8, Algorithm::Rows, steps);
            let (buffer, screen) = (draw(&app, BARE, width, height), Screen::new(&app, BARE));
            let geometry = screen.layout(buffer.area).board.unwrap();
            let cells = buffer
                .area
                .positions()
                .filter(|&cell| geometry.square_at(cell) == Some(Square::new(row, column)));
            cells.map(|cell| buffer[cell].symbol().to_owned()).collect::<String>()
        };
        // Just placed, standing, attacking, on the line of attack, rejected, withdrawn, attacked, free,
        // and safe on the row that is being filled.
        let states = [
            glyphs(1, 0, 0),
            glyphs(4, 0, 0),
            glyphs(40, 0, 0),
            glyphs(40, 1, 1),
            glyphs(40, 3, 3),
            glyphs(37, 4, 7),
            glyphs(1, 1, 0),
            glyphs(1, 2, 3),
            glyphs(1, 1, 2),
        ];
        assert_eq!(
            std::collections::HashSet::from(states.clone()).len(),
            states.len(),
            "{states:?}"
        );
    }
}
