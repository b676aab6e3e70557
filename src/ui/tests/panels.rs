//! What the panels say, and that it fits.

use ratatui::layout::Rect;

use super::{RICH, draw, text};
use crate::app::App;
use crate::puzzle::Difficulty;
use crate::stepper::Algorithm;
use crate::ui::Screen;

/// The words of the screen's right-hand columns, from `left` on, whatever their line breaks.
fn words(app: &App, (width, height): (u16, u16), left: u16) -> String {
    let screen = text(&draw(app, RICH, width, height));
    let ends = screen.lines().map(|line| line.chars().skip(left.into()).collect::<String>() + " ");
    ends.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn no_hint_is_cut_off() {
    for window @ (width, height) in [(40, 12), (60, 18), (80, 24)] {
        for (size, seed) in [(6, 0), (8, 1), (9, 2), (12, 3)] {
            let mut app = App::dealt(size, Difficulty::Hard, seed);
            while !app.keys("i").play.is_solved() {
                let Some(hint) = app.play.hint() else { continue };
                let layout = Screen::new(&app, RICH).layout(Rect::new(0, 0, width, height));
                let shown = words(&app, window, layout.panel.x);
                assert!(shown.contains(hint.text()), "{window:?}: {shown}");
            }
        }
        let app = App::sized(4).after("\t\t ↓→→ i");
        let notice = app.notice.as_ref().unwrap();
        assert!(
            notice.contains("several queens") && words(&app, window, 0).contains(notice),
            "{notice}"
        );
    }
}

#[test]
fn the_first_press_of_up_scrolls_the_help_back_from_its_end() {
    let mut app = App::sized(8).after(&format!("?{}", "↓".repeat(60)));
    let at_the_end = text(&draw(&app, RICH, 40, 12));
    assert!(at_the_end.contains("quit (or ctrl-c)"), "{at_the_end}");
    assert_ne!(text(&draw(app.keys("↑"), RICH, 40, 12)), at_the_end);
}

#[test]
fn the_overlay_says_why_it_has_no_numbers() {
    for (size, reason) in
        [(3, "No solution runs through"), (24, "needs the solutions counted"), (33, "up to N = 32")]
    {
        let shown = words(&App::sized(size).after("\t\to"), (200, 24), 0);
        assert!(shown.contains(reason), "{shown}");
    }
}

#[test]
fn the_bar_of_a_winner_never_shrinks_to_nothing() {
    let app = App::racing(20, Algorithm::Rows, Algorithm::Mrv).after("g20000\n");
    assert!(text(&draw(&app, RICH, 80, 24)).contains(" mrv ▆▁"));
}

#[test]
fn the_tree_of_four_shows_its_seventeen_nodes() {
    let buffer = draw(&App::paused(4, Algorithm::Rows, 78).after("w"), RICH, 80, 24);
    let tree = Rect::new(40, 3, 40, 16);
    let count = |glyph| tree.positions().filter(|&cell| buffer[cell].symbol() == glyph).count();
    assert_eq!(["●", "○", "×", "★"].map(count), [1, 14, 4, 2]);
}

#[test]
fn each_page_says_which_it_is_and_shows_something_new() {
    for (width, height) in [(80, 24), (120, 35), (170, 42)] {
        let mut app = App::paused(8, Algorithm::Rows, 40);
        for (page, words) in [
            ("1/3", "Search tree"),
            ("2/3", "withdraw the queen"),
            ("3/3", "Moves to a first solution"),
        ] {
            let screen = text(&draw(&app, RICH, width, height));
            assert!(screen.contains(page) && screen.contains(words), "{screen}");
            assert!(height < 42 || screen.contains("Search tree"), "{screen}");
            app = app.after("e");
        }
    }
}

#[test]
fn only_a_solution_in_order_has_a_number() {
    for algorithm in Algorithm::ALL {
        let screen = text(&draw(&App::paused(7, algorithm, 0).after("\n"), RICH, 80, 24));
        assert_eq!(screen.contains("Solution 1/40"), algorithm == Algorithm::Rows, "{screen}");
    }
}

#[test]
fn the_prompt_shows_its_digits_and_what_they_count() {
    for (app, unit) in [
        (App::paused(8, Algorithm::Rows, 0), "step"),
        (App::racing(8, Algorithm::Rows, Algorithm::Mrv), "move"),
    ] {
        let screen = text(&draw(&app.after("g4711"), RICH, 80, 24));
        assert!(
            screen.lines().any(|line| line.contains("4711") && line.contains(unit)),
            "{screen}"
        );
    }
}

#[test]
fn the_gallery_has_all_ninety_two_in_a_large_window_and_marks_the_symmetric() {
    let mut app = App::sized(8).after("v");
    app.tell_window(crate::app::Room::new(200, 50));
    let screen = text(&draw(&app.settled(), RICH, 200, 50));
    let labels: Vec<_> =
        screen.split_whitespace().filter_map(|word| word.parse::<u32>().ok()).collect();
    assert_eq!(labels[..92], Vec::from_iter(1..=92));
    assert!(["14 ↻", "38 ↻", "55 ↻", "79 ↻"].iter().all(|label| screen.contains(label)));
    assert_eq!(screen.matches('↻').count(), 4 + 1, "the heading explains the mark");
}
