//! What a click does.

use ratatui::layout::Rect;

use super::{RICH, board, click, click_on, draw, text};
use crate::app::{App, Mode, Rank};
use crate::board::Square;
use crate::stepper::Algorithm;

#[test]
fn with_the_pencil_a_click_makes_a_note_and_no_queen() {
    let mut app = App::sized(8).after("\t\tp");
    click_on(&mut app, "┏", 0);
    assert_eq!((app.play.notes().len(), app.play.position().queens().len()), (1, 0));
    click_on(app.keys("p"), "┏", 0);
    assert_eq!((app.play.notes().len(), app.play.position().queens().len()), (0, 1));
}

#[test]
fn a_click_on_the_tree_or_the_timeline_goes_to_that_step() {
    let mut app = App::paused(4, Algorithm::Rows, 78);
    click_on(&mut app, "★", 1);
    assert_eq!(app.step(), 47);
    assert_eq!(app.watch.caption().text, "Row 4, column 2 completes a solution.");
    // The later nodes are still there to be clicked.
    click_on(&mut app, "×", 2);
    assert_eq!((app.step(), app.keys("↑").step(), app.keys("→").step()), (70, 58, 59));
    click_on(&mut app, "▄", 1);
    assert_eq!((app.step(), app.board_as_text().as_str()), (48, "3 1 4 2"));
}

#[test]
fn a_click_takes_from_the_menu_and_goes_along_a_race() {
    let mut app = App::paused(8, Algorithm::Rows, 0).after("v");
    click_on(&mut app, "H", 0);
    assert_eq!(app.watch.lineup().rival, Some(Algorithm::Climb.into()));
    click_on(&mut app, "▁", 10);
    assert!((10..25).contains(&app.step()), "{}", app.step());
}

/// Clicks on a square at 80×24, and returns the screen.
fn click_square(app: &mut App, row: usize, column: usize) -> String {
    let cells = board(app, &draw(app, RICH, 80, 24)).cells_of(Square::new(row, column)).unwrap();
    click(app, RICH, Rect::new(0, 0, 80, 24), cells.as_position());
    text(&draw(app, RICH, 80, 24))
}

#[test]
fn a_click_in_browse_keeps_the_solutions_with_a_queen_there() {
    let mut app = App::sized(8);
    assert!(click_square(&mut app, 0, 3).contains("Solution 1/18"));
    let pinned = app.keys("→").board_as_text();
    for (row, column) in [(0, 4), (3, 3)] {
        let screen = click_square(&mut app, row, column);
        assert!(
            screen.contains("None of these solutions") && screen.contains("Solution 2/18"),
            "{screen}"
        );
    }
    // The solution stays when its queen is let go.
    assert!(click_square(&mut app, 0, 3).contains("Solution 30/92"));
    assert_eq!(app.board_as_text(), pinned);
    assert!(click_square(&mut App::sized(4), 0, 0).contains("No solution has a queen there."));
}

#[test]
fn tabs_and_thumbnails_can_be_clicked() {
    let (mut app, window) = (App::sized(8), Rect::new(0, 0, 80, 24));
    // The second click of a double click meets the same thumbnail.
    (0..2).for_each(|_| click(&mut app, RICH, window, (55, 10).into()));
    assert_eq!(app.browse.rank(), Rank::Number(6));
    click(app.keys("v"), RICH, window, (3, 10).into());
    assert_eq!((app.browse.rank(), app.browse.is_in_gallery), (Rank::Number(9), true));
    click(&mut app, RICH, window, (3, 10).into());
    assert!(!app.browse.is_in_gallery);
    click(app.keys("⇱f"), RICH, window, (75, 10).into());
    assert_eq!(app.browse.rank(), Rank::Number(92));
    click_on(&mut app, "P", 0);
    assert_eq!(app.mode, Mode::Play);
}

#[test]
fn a_click_on_a_solution_that_was_found_goes_to_its_step() {
    let mut app = App::paused(8, Algorithm::Rows, 17_868);
    click(&mut app, RICH, Rect::new(0, 0, 80, 24), (5, 4).into());
    assert!(text(&draw(&app, RICH, 80, 24)).contains("Solution 81/92"));
}
