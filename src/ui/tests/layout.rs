//! Where the board goes, and what a window has room for.

use super::{RICH, board, draw, text};
use crate::app::App;
use crate::board::Square;
use crate::stepper::Algorithm;

const WINDOWS: [(u16, u16); 8] =
    [(40, 12), (80, 24), (100, 30), (120, 30), (120, 35), (80, 60), (200, 50), (200, 55)];

#[test]
fn the_board_has_even_rows_and_the_same_place_in_every_mode() {
    for (size, (width, height)) in (4..=20).flat_map(|size| WINDOWS.map(|window| (size, window))) {
        let mut app = App::paused(size, Algorithm::Rows, 0);
        let [watch, play, browse] = [(); 3].map(|()| {
            let geometry = board(&app, &draw(&app, RICH, width, height));
            app.keys("\t");
            geometry
        });
        assert!(watch.area == play.area && watch.area == browse.area, "{size} at {width}x{height}");
        let tops = Vec::from_iter(
            (0..size).filter_map(|row| Some(watch.cells_of(Square::new(row, 0))?.y)),
        );
        let is_even = tops.windows(3).all(|rows| rows[1] - rows[0] == rows[2] - rows[1]);
        assert!(is_even || watch.is_overview(), "{size} at {width}x{height}");
    }
}

#[test]
fn the_board_gets_the_room_first_and_with_f_all_of_it() {
    let area =
        |app: &App, width, height| board(app, &draw(app, RICH, width, height)).area.as_size();
    let watching = App::paused(8, Algorithm::Rows, 40);
    assert_eq!(area(&watching, 120, 30), (56, 24).into());
    assert_eq!(area(&watching, 80, 24), (40, 16).into());
    let full = watching.after("F");
    assert_eq!(area(&full, 80, 24), (56, 24).into());
    let screen = text(&draw(&full, RICH, 80, 24));
    assert!(screen.contains("Step 40") && screen.contains("F back"), "{screen}");
    assert_eq!(area(&full.after("F"), 80, 24), (40, 16).into());
}

#[test]
fn a_larger_window_never_shows_less_of_a_search() {
    let app = App::paused(8, Algorithm::Rows, 2_400);
    let shown = |width, height| {
        let screen = text(&draw(&app, RICH, width, height));
        ["Search tree", "○ tried", "withdrawn 269", "solutions"].map(|words| screen.contains(words))
    };
    for (width, height) in
        (80..220).step_by(7).flat_map(|width| (24..70).map(move |height| (width, height)))
    {
        let here = shown(width, height);
        for larger in [shown(width + 7, height), shown(width, height + 1)] {
            assert!(
                here.iter().zip(larger).all(|(&here, larger)| larger >= here),
                "{width}x{height}: {here:?} {larger:?}"
            );
        }
    }
    assert_eq!(shown(200, 55), [true; 4]);
}
