//! Whole screens, as text.

use super::{BARE, RICH, draw, text};
use crate::app::{App, Speed};
use crate::puzzle::Difficulty;
use crate::stepper::Algorithm;

#[test]
fn screens_driven_by_keys() {
    let (small, usual, large) = ((40, 12), (80, 24), (200, 50));
    for (name, app, capabilities, (width, height)) in [
        ("browse", App::sized(8), RICH, usual),
        ("browse_symmetric_family", App::sized(8).after("ug10\nr"), BARE, usual),
        ("browse_family", App::sized(8).after("f"), RICH, usual),
        ("browse_gallery", App::sized(8).after("v↓"), RICH, usual),
        ("browse_overlay", App::sized(8).after("uo"), BARE, usual),
        ("browse_no_solution", App::sized(4).after("↓"), RICH, usual),
        ("browse_uncounted", App::sized(20).after("→→"), RICH, usual),
        ("browse_small", App::sized(8).after("→"), RICH, small),
        ("browse_small_long_counter", App::sized(16).after("⇲"), RICH, small),
        ("watch_rejection", App::paused(8, Algorithm::Rows, 40), RICH, usual),
        ("watch_withdrawal_small", App::paused(8, Algorithm::Rows, 37), BARE, small),
        ("watch_lesson", App::paused(8, Algorithm::Rows, 2_400).after("e"), RICH, large),
        ("watch_dead_end", App::paused(8, Algorithm::Rows, 605), BARE, usual),
        ("watch_tree_of_four", App::paused(4, Algorithm::Rows, 78), RICH, usual),
        ("watch_finished", App::paused(8, Algorithm::Rows, 17_868), RICH, usual),
        ("watch_twelve", App::paused(12, Algorithm::Rows, 2_000_004), RICH, usual),
        ("watch_walk", App::paused(8, Algorithm::Rows, 17_868).after("w↓→→↓→"), RICH, usual),
        ("watch_complete", App::paused(3, Algorithm::Rows, 23), RICH, usual),
        ("watch_constrained", App::paused(9, Algorithm::Constrained, 7), RICH, usual),
        ("watch_repair_overview", App::paused(300, Algorithm::Repair, 150), RICH, usual),
        ("watch_bad_slope", App::paused(7, Algorithm::Line, 1).after(","), RICH, usual),
        ("watch_forward_wipe_out", App::paused(8, Algorithm::Forward, 8), BARE, usual),
        ("watch_climb", App::paused(8, Algorithm::Climb, 2), BARE, usual),
        ("watch_anneal", App::paused(8, Algorithm::Anneal, 31), RICH, usual),
        ("watch_comparison", App::paused(6, Algorithm::Mrv, 1).after("ee"), RICH, usual),
        ("menu", App::paused(150, Algorithm::Mrv, 0).after("m"), RICH, usual),
        ("menu_small", App::racing(8, Algorithm::Rows, Algorithm::Repair).after("v"), BARE, small),
        ("race", App::racing(8, Algorithm::Rows, Algorithm::Mrv).after("g90\n"), RICH, usual),
        ("race_small", App::racing(6, Algorithm::Climb, Algorithm::Line).after("⇲"), BARE, small),
        ("play_clash", App::sized(8).after("\t\t ↓↓↓→→→ ↓x↑"), BARE, usual),
        ("play_overlay", App::sized(8).after("\t\t→ o↓"), RICH, usual),
        ("puzzle", App::dealt(8, Difficulty::Medium, 6).after("↓m→mm"), RICH, usual),
        ("puzzle_what_if", App::dealt(8, Difficulty::Hard, 1).after(&"i".repeat(14)), BARE, usual),
        ("puzzle_hint_small", App::dealt(8, Difficulty::Hard, 1).after("ii"), RICH, small),
        ("puzzle_solved", App::dealt(8, Difficulty::Easy, 1).after(&"i".repeat(18)), RICH, usual),
        (
            "replay",
            App::replaying(
                "place 0 0\nplace 1 2\nremove 1 2\nplace 1 3\nplace 2 1\nplace 3 3\n".to_owned(),
                4,
                Speed::default(),
            )
            .after("→→→→"),
            RICH,
            usual,
        ),
        ("help", App::paused(8, Algorithm::Rows, 1).after("?"), RICH, usual),
        ("too_small", App::sized(8), RICH, (39, 2)),
    ] {
        insta::assert_snapshot!(name, text(&draw(&app, capabilities, width, height)));
    }
}

#[test]
fn stepping_back_shows_the_very_same_screen() {
    for algorithm in Algorithm::ALL {
        let (mut app, mut screens) = (App::paused(6, algorithm, 1), Vec::new());
        while screens.len() < 220 && !app.run().stepper().is_finished() {
            screens.push(draw(app.rest(), RICH, 170, 44));
            app.keys("→");
        }
        for screen in screens.iter().rev() {
            assert!(
                draw(app.keys("←").rest(), RICH, 170, 44) == *screen,
                "{algorithm}:\n{}",
                text(screen)
            );
        }
    }
}

#[test]
fn going_to_a_step_shows_the_screen_that_stepping_does() {
    for algorithm in Algorithm::ALL {
        let mut stepped = App::paused(7, algorithm, 0);
        let mut leapt = App::paused(7, algorithm, u64::MAX);
        for _ in 0..30 {
            let step = stepped.keys(&"→".repeat(47)).rest().step();
            leapt = leapt.after(&format!("⇲g{step}\n"));
            for other in [&leapt, &App::paused(7, algorithm, step)] {
                assert!(
                    draw(other, RICH, 120, 35) == draw(&stepped, RICH, 120, 35),
                    "{algorithm} at {step}"
                );
            }
        }
    }
}
