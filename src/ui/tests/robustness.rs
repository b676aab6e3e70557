//! No window and no run of keys breaks the screen.

use proptest::prelude::*;
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::{RICH, click, draw, text};
use crate::app::{App, Key, Room, keys};
use crate::oracle::seeded;
use crate::stepper::Algorithm;
use crate::ui::{Capabilities, Colours};

#[test]
fn every_window_size_draws() {
    let apps = [
        App::sized(8).after("f"),
        App::sized(1_000),
        App::sized(8).after("vo"),
        App::sized(13).after("o"),
        App::sized(40).after("v"),
        App::sized(5).after("f"),
        App::paused(12, Algorithm::Constrained, 9).after("ee"),
        App::sized(1).after("\t\t"),
        App::paused(8, Algorithm::Rows, 17_868),
        App::paused(20, Algorithm::Rows, 300_000).after("w↑↑"),
        App::paused(5, Algorithm::Columns, 200),
        App::paused(13, Algorithm::Climb, 1),
        App::paused(8, Algorithm::Anneal, 90),
        App::racing(8, Algorithm::Forward, Algorithm::Climb).after("→→"),
        App::racing(1_000, Algorithm::Constrained, Algorithm::Repair).after("→"),
        App::paused(8, Algorithm::Formula, 1).after("m"),
        App::paused(8, Algorithm::Mrv, 6),
    ];
    for (width, height) in (0..100).flat_map(|width| (0..34).map(move |height| (width, height))) {
        let app = &apps[usize::from(width / 2 + height) % apps.len()];
        let screen = text(&draw(app, RICH, width, height));
        assert_eq!(screen.contains("q quit"), width >= 40 && height >= 12, "{screen}");
    }
}

#[derive(Clone, Debug)]
enum Happening {
    Key(Key),
    Size(usize),
    Tick(u64),
    Click(u16, u16),
    Window(u16, u16),
}

fn happenings() -> impl Strategy<Value = Happening> {
    let keys = prop::sample::select(keys::all_keys());
    let digits = prop::char::range('0', '9').prop_map(Key::Char);
    let sizes = vec![1, 2, 3, 4, 5, 8, 9, 10, 11, 19, 21, 32, 33, 64, 99, 100, 210, 1_000];
    let windows = prop_oneof![(0..100u16, 0..40u16), (38..260u16, 10..80u16)];
    prop_oneof![
        30 => keys.prop_map(Happening::Key),
        2 => digits.prop_map(Happening::Key),
        2 => prop::sample::select(sizes).prop_map(Happening::Size),
        6 => (0..3_000u64).prop_map(Happening::Tick),
        3 => (0..90u16, 0..30u16).prop_map(|(x, y)| Happening::Click(x, y)),
        5 => windows.prop_map(|(width, height)| Happening::Window(width, height)),
    ]
}

/// The screen keeps to what the terminal can show, and all the modes are about one size of board.
fn assert_sound(app: &App, capabilities: Capabilities, window: Rect) {
    let buffer = draw(app, capabilities, window.width, window.height);
    assert!(capabilities.unicode || text(&buffer).is_ascii());
    let is_plain = |cell: &Cell| cell.fg == Color::Reset && cell.bg == Color::Reset;
    assert!(capabilities.colours != Colours::None || buffer.content.iter().all(is_plain));
    assert!(app.browse.shown().is_none_or(|shown| app.problem.position().is_completed_by(shown)));
    assert_eq!(app.play.position().size(), app.size());
    assert_eq!(app.watch.lineup().position.size(), app.size());
}

fn cases() -> u32 {
    std::env::var("PROPTEST_CASES").map_or(60, |cases| cases.parse().unwrap())
}

proptest! {
    #![proptest_config(seeded(cases()))]

    #[test]
    fn random_keys_ticks_and_sizes_break_nothing(
        happenings in prop::collection::vec(happenings(), 0..100),
        unicode: bool,
        colours in prop::sample::select(vec![Colours::None, Colours::Eight, Colours::Many]),
    ) {
        let capabilities = Capabilities { unicode, colours };
        let (mut app, mut window) = (App::sized(8), Rect::new(0, 0, 80, 24));
        for happening in happenings {
            match happening {
                Happening::Key(key) => drop(app.press(key)),
                Happening::Size(size) => drop(app.keys(&format!("⎋n{size}\n"))),
                Happening::Tick(milliseconds) => app.pass(milliseconds),
                Happening::Window(width, height) => { window = Rect::new(0, 0, width, height); app.tell_window(Room::new(width, height)); }
                Happening::Click(x, y) => {
                    click(&mut app, capabilities, window, Position::new(x, y));
                }
            }
            assert_sound(&app, capabilities, window);
        }
    }
}
