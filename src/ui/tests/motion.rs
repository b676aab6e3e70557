//! Queens on their way to their squares.

use std::time::Duration;

use ratatui::buffer::Buffer;

use super::{RICH, board, draw};
use crate::app::{Action, App, Mode, Speed, Start};
use crate::board::Square;
use crate::stepper::Algorithm;

/// The frames until the app next asks for no tick or `is_over`, and the time that they took.
fn film(app: &mut App, is_over: impl Fn(&App) -> bool) -> (Vec<Buffer>, Duration) {
    let (mut frames, mut time) = (vec![draw(app, RICH, 80, 24)], Duration::ZERO);
    while let Some(wait) = app.next_tick().filter(|_| !is_over(app)) {
        app.update(Action::Tick(wait));
        frames.push(draw(app, RICH, 80, 24));
        time += wait;
    }
    (frames, time)
}

/// The column of the window that has the middle point of a crown, on a row of the board.
fn crown_in(app: &App, frame: &Buffer, row: usize) -> Option<u16> {
    let (geometry, y) = (board(app, frame), board(app, frame).cells_of(Square::new(row, 0))?.y);
    (geometry.area.x..geometry.area.right()).find(|&x| frame[(x, y)].symbol() == "▲")
}

#[test]
fn in_browse_the_queens_that_change_slide_along_their_rows() {
    let mut app = App::sized(8);
    let (frames, time) = film(app.keys("→"), |_| false);
    let track =
        |row| Vec::from_iter(frames.iter().map(|frame| crown_in(&app, frame, row).unwrap()));
    // From 1 5 8 6 3 7 2 4 to 1 6 8 3 7 4 2 5.
    assert_eq!(track(0), [5; 5]);
    assert_eq!(track(4), [22, 28, 32, 34, 35]);
    assert!(time <= Duration::from_millis(150));
    assert!(frames.last() == Some(&draw(&App::sized(8).after("→"), RICH, 80, 24)));
}

#[test]
fn held_keys_do_not_queue_and_motion_can_be_turned_off() {
    let (frames, _) = film(App::sized(8).keys(&"→".repeat(40)), |_| false);
    assert_eq!(frames.len(), 5);
    let mut still = App::started(8, Start { is_motion_off: true, ..Start::default() }).settled();
    let (frames, _) = film(still.keys("→"), |_| false);
    assert!(frames == [draw(&App::sized(8).after("→"), RICH, 80, 24)]);
}

#[test]
fn a_ghost_travels_over_the_attacked_squares_and_settles_on_the_safe_one() {
    let mut app = App::paused(8, Algorithm::Rows, 4);
    let (frames, _) = film(app.keys(" "), |app| app.step() == 10);
    let mut track: Vec<_> = frames.iter().filter_map(|frame| crown_in(&app, frame, 2)).collect();
    track.dedup();
    assert!(track.is_sorted() && track.len() > 12 && track.last() == Some(&25), "{track:?}");

    // Each of the four rejections lights its attacker, and never two at once.
    let queens = [Square::new(0, 0), Square::new(1, 2)];
    let cell_of = |queen| board(&app, &frames[0]).cells_of(queen).unwrap().as_position();
    let ray = crate::ui::Skin::new(app.theme, RICH).palette.ray;
    let mut lit: Vec<_> =
        frames.iter().map(|frame| queens.map(|queen| frame[cell_of(queen)].bg == ray)).collect();
    lit.dedup();
    assert_eq!(lit[..4], [[false, false], [true, false], [false, true], [false, false]]);
}

#[test]
fn a_withdrawn_queen_is_lifted_and_a_local_move_slides() {
    let mut app = App::paused(8, Algorithm::Rows, 23);
    let (frames, _) = film(app.keys("→"), |_| false);
    let square = board(&app, &frames[0]).cells_of(Square::new(4, 3)).unwrap();
    let is_lifted = |frame: &Buffer| frame[(square.x + 2, square.y - 1)].symbol() == "▲";
    assert!(is_lifted(&frames[1]) && !is_lifted(&frames[frames.len() - 1]));

    let mut app = App::paused(8, Algorithm::Climb, 1);
    let (frames, _) = film(app.keys("→"), |_| false);
    let track = Vec::from_iter(frames.iter().map(|frame| crown_in(&app, frame, 6).unwrap()));
    assert_eq!(track, [21, 14, 9, 6, 5]);
}

#[test]
fn a_paused_screen_is_at_once_the_one_that_opens_at_its_step() {
    for algorithm in Algorithm::ALL {
        let mut app = App::started(
            8,
            Start { mode: Mode::Watch, source: algorithm.into(), ..Start::default() },
        )
        .settled();
        film(&mut app, |app| app.step() == 3);
        assert_eq!(app.keys(" ").next_tick(), None);
        assert!(
            draw(&app, RICH, 80, 24) == draw(&App::paused(8, algorithm, 3), RICH, 80, 24),
            "{algorithm}"
        );
    }
}

#[test]
fn plain_backtracking_has_seven_colours_of_square_and_only_two_at_speed() {
    let colours = |speed, last_step| {
        let mut app =
            App::started(8, Start { mode: Mode::Watch, speed, ..Start::default() }).settled();
        let (frames, _) = film(&mut app, |app| app.step() > last_step);
        let area = board(&app, &frames[0]).area;
        let backgrounds =
            frames.iter().flat_map(|frame| area.positions().map(|cell| frame[cell].bg));
        backgrounds.collect::<std::collections::HashSet<_>>().len()
    };
    assert_eq!(colours(Speed::Auto, 1_000), 7);
    assert_eq!(colours(Speed::StepsPerSecond(60), 900), 2);
}
