use proptest::prelude::*;

use super::*;
use crate::app::{Action, Key, PlayAction, Start, keys};
use crate::board;
use crate::oracle::seeded;
use crate::stepper::Algorithm;

const RICH: Capabilities = Capabilities { unicode: true, colours: Colours::Many };
const BARE: Capabilities = Capabilities { unicode: false, colours: Colours::None };

fn draw(app: &App, capabilities: Capabilities, width: u16, height: u16) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    Screen::new(app, capabilities).render(buffer.area, &mut buffer);
    buffer
}

fn text(buffer: &Buffer) -> String {
    let lines = buffer.content.chunks(buffer.area.width.max(1).into());
    lines
        .map(|line| {
            line.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
}

fn paused(size: usize, algorithm: Algorithm, steps: usize) -> App {
    let app = App::new(
        &board::Position::empty(size),
        Start { mode: Mode::Watch, algorithm, ..Start::default() },
    );
    app.after(&"→".repeat(steps))
}

#[test]
fn screens_driven_by_keys() {
    let (small, usual, large) = ((40, 12), (80, 24), (200, 50));
    for (name, app, capabilities, (width, height)) in [
        ("browse", App::sized(8), RICH, usual),
        ("browse_symmetric_family", App::sized(8).after("ug10\nr"), BARE, usual),
        ("browse_no_solution", App::sized(4).after("↓"), RICH, usual),
        ("browse_uncounted", App::sized(20).after("→→"), RICH, usual),
        ("browse_small", App::sized(8).after("→"), RICH, small),
        ("browse_small_long_counter", App::sized(16).after("⇲"), RICH, small),
        ("watch_rejection", paused(8, Algorithm::Rows, 40), RICH, usual),
        ("watch_withdrawal_small", paused(8, Algorithm::Rows, 37), BARE, small),
        ("watch_lesson", paused(8, Algorithm::Rows, 2_400), RICH, large),
        ("watch_complete", paused(3, Algorithm::Rows, 23), RICH, usual),
        ("watch_constrained", paused(9, Algorithm::Constrained, 7), RICH, usual),
        ("watch_repair_overview", paused(300, Algorithm::Repair, 150), RICH, usual),
        ("watch_bad_slope", paused(7, Algorithm::Line, 1).after(","), RICH, usual),
        ("play_clash", App::sized(8).after("\t\t ↓↓↓→→→ ↓x↑"), BARE, usual),
        ("play_overlay", App::sized(8).after("\t\t→ o↓"), RICH, usual),
        ("help", paused(8, Algorithm::Rows, 1).after("?"), RICH, usual),
        ("too_small", App::sized(8), RICH, (39, 2)),
    ] {
        insta::assert_snapshot!(name, text(&draw(&app, capabilities, width, height)));
    }
}

#[test]
fn stepping_back_shows_the_very_same_screen() {
    for algorithm in Algorithm::ALL {
        let (mut app, mut screens) = (paused(6, algorithm, 1), Vec::new());
        while screens.len() < 220 && !app.watch.stepper().is_finished() {
            screens.push(draw(&app, RICH, 170, 44));
            app.keys("→");
        }
        for screen in screens.iter().rev() {
            assert!(
                draw(app.keys("←"), RICH, 170, 44) == *screen,
                "{algorithm}:\n{}",
                text(screen)
            );
        }
    }
}

#[test]
fn every_state_of_a_square_differs_without_colour() {
    for (width, height) in [(40, 12), (80, 24), (200, 50)] {
        let glyphs = |steps, row, column| {
            let app = paused(8, Algorithm::Rows, steps);
            let (buffer, screen) = (draw(&app, BARE, width, height), Screen::new(&app, BARE));
            let geometry = Layout::new(screen, buffer.area).unwrap().board.unwrap();
            let cells = buffer
                .area
                .positions()
                .filter(|&cell| geometry.square_at(cell) == Some(Square::new(row, column)));
            cells.map(|cell| buffer[cell].symbol().to_owned()).collect::<String>()
        };
        // Just placed, standing, attacking, on the line of attack, rejected, withdrawn, attacked, free.
        let states = [
            glyphs(1, 0, 0),
            glyphs(4, 0, 0),
            glyphs(40, 0, 0),
            glyphs(40, 1, 1),
            glyphs(40, 3, 3),
            glyphs(37, 4, 7),
            glyphs(1, 0, 1),
            glyphs(1, 1, 2),
        ];
        assert_eq!(
            std::collections::HashSet::from(states.clone()).len(),
            states.len(),
            "{states:?}"
        );
    }
}

#[test]
fn every_window_size_draws() {
    let apps = [
        App::sized(8).after("f"),
        App::sized(1_000),
        paused(12, Algorithm::Constrained, 9).after("eee"),
        App::sized(1).after("\t\t"),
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
    prop_oneof![
        30 => prop::sample::select(keys::all_keys()).prop_map(Happening::Key),
        2 => prop::char::range('0', '9').prop_map(|digit| Happening::Key(Key::Char(digit))),
        2 => prop::sample::select(vec![1, 2, 3, 4, 5, 8, 9, 10, 11, 19, 21, 32, 33, 64, 99, 100, 210, 1_000]).prop_map(Happening::Size),
        6 => (0..3_000u64).prop_map(Happening::Tick),
        3 => (0..90u16, 0..30u16).prop_map(|(x, y)| Happening::Click(x, y)),
        5 => prop_oneof![(0..100u16, 0..40u16), (38..260u16, 10..80u16)].prop_map(|(width, height)| Happening::Window(width, height)),
    ]
}

proptest! {
    #![proptest_config(seeded(std::env::var("PROPTEST_CASES").map_or(60, |cases| cases.parse().unwrap())))]

    #[test]
    fn random_keys_ticks_and_sizes_break_nothing(
        happenings in prop::collection::vec(happenings(), 0..100),
        unicode: bool,
        colours in prop::sample::select(vec![Colours::None, Colours::Eight, Colours::Many]),
    ) {
        let (mut app, mut window, capabilities) = (App::sized(8), Rect::new(0, 0, 80, 24), Capabilities { unicode, colours });
        for happening in happenings {
            match happening {
                Happening::Key(key) => drop(app.press(key)),
                Happening::Size(size) => drop(app.keys(&format!("⎋n{size}\n"))),
                Happening::Tick(milliseconds) => app.pass(milliseconds),
                Happening::Window(width, height) => window = Rect::new(0, 0, width, height),
                Happening::Click(x, y) => {
                    let square = Screen::new(&app, capabilities).square_at(window, Position::new(x, y));
                    square.map(|square| app.update(Action::Play(PlayAction::Point(square))));
                }
            }
            let buffer = draw(&app, capabilities, window.width, window.height);
            prop_assert!(unicode || text(&buffer).is_ascii());
            let is_plain = |cell: &ratatui::buffer::Cell| [cell.fg, cell.bg] == [ratatui::style::Color::Reset; 2];
            prop_assert!(colours != Colours::None || buffer.content.iter().all(is_plain));
            prop_assert!(app.browse.shown().is_none_or(|shown| app.browse.position().is_completed_by(shown)));
            prop_assert_eq!([app.play.position().size(), app.watch.stepper().position().size()], [app.size(); 2]);
        }
    }
}
