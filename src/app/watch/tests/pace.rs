//! How long each step and each sentence stays.

use super::{Beat, Frame, film, stretches};
use crate::app::{App, Mode, Speed, Start, Tempo};

fn watching(size: usize, speed: Speed) -> App {
    App::started(size, Start { mode: Mode::Watch, speed, ..Start::default() })
}

#[test]
fn it_begins_slowly_and_has_solution_one_within_forty_seconds() {
    let frames = film(watching(8, Speed::Auto), 60.0);
    let steps = stretches(&frames, |frame| frame.step);
    let beats = || steps.iter().filter(|(frame, _)| frame.beat != Beat::Rejection);
    // The empty board, five queens, the dead end and the first withdrawal.
    assert!(beats().take(8).all(|&(_, held)| held >= 0.5));
    assert_eq!(beats().nth(6).unwrap().0.beat, Beat::DeadEnd);

    let &(solution, held) = beats().find(|(frame, _)| frame.beat == Beat::Solution).unwrap();
    assert!(solution.step == 982 && solution.since < 38.0 && held > 3.0, "{}", solution.since);
    assert!(solution.sentence.starts_with("A solution!"));
    // No placement and no withdrawal goes by unseen.
    let is_move = |frame: &Frame| frame.beat == Beat::Move;
    let seen = beats().filter(|(frame, _)| (1..982).contains(&frame.step) && is_move(frame));
    assert_eq!(seen.count(), 113 + 105);
}

#[test]
fn the_sentence_stays_long_enough_to_be_read() {
    let speeds = [1, 8, 60, 1_000].map(Speed::StepsPerSecond);
    for (size, speed) in
        speeds.into_iter().chain([Speed::Auto]).flat_map(|speed| [(4, speed), (8, speed)])
    {
        let frames = film(watching(size, speed), 90.0);
        let sentences = stretches(&frames, |frame| frame.sentence.clone());
        let first_solution = frames.iter().find(|frame| frame.beat == Beat::Solution);
        for (frame, held) in &sentences {
            let gives_way = first_solution
                .is_some_and(|solution| (frame.since + held - solution.since).abs() < 1e-6);
            assert!(*held >= 2.4 || gives_way, "{speed:?}: {} for {held}", frame.sentence);
        }
    }
    let frames = film(watching(8, Speed::Auto), 12.0);
    let dead_end = frames.iter().find(|frame| frame.beat == Beat::DeadEnd).unwrap();
    assert!(dead_end.sentence.starts_with("A dead end: no square of row 6"));
    assert!(frames.iter().any(|frame| frame.sentence.starts_with("That is backtracking")));
}

#[test]
fn a_set_speed_is_kept_on_average_at_any_frame_rate() {
    for (size, rate, seconds) in [(8, 8, 100), (8, 250, 60), (10, 10_000, 20), (100, 30, 100)] {
        let reached = [10, 125, 500].map(|tick| {
            let mut app = watching(size, Speed::StepsPerSecond(rate));
            (0..seconds * 1_000 / tick).for_each(|_| app.pass(tick));
            app.step()
        });
        let expected = u64::from(rate) * seconds;
        assert!(reached.iter().all(|step| step.abs_diff(expected) <= expected / 30), "{reached:?}");
        assert!(reached.iter().all(|step| step.abs_diff(reached[0]) <= 1), "{reached:?}");
    }
}

#[test]
fn at_a_set_speed_rejections_are_passed_over_and_a_solution_is_held() {
    let frames = film(watching(4, Speed::StepsPerSecond(8)), 20.0);
    for (frame, held) in stretches(&frames, |frame| frame.step)
        .into_iter()
        .skip(1)
        .take_while(|(frame, _)| frame.step < 32)
    {
        let bounds = match frame.beat {
            Beat::Rejection => 0.0..0.0,
            Beat::Solution => 1.19..1.21,
            _ => 0.12..0.8,
        };
        assert!(bounds.contains(&held), "step {} for {held}", frame.step);
    }
    let app = watching(8, Speed::Max).settled();
    assert_eq!((app.step(), app.next_tick()), (17_868, None));
}

#[test]
fn a_key_ends_the_gathering_at_about_the_speed_that_it_has_reached() {
    let mut app = watching(8, Speed::Auto);
    (0..300).for_each(|_| app.pass(100));
    assert_eq!(app.keys("+").watch.pace().speed(), Speed::StepsPerSecond(60));
    let mut fresh = watching(8, Speed::Auto);
    assert_eq!(fresh.keys("-").watch.pace().speed(), Speed::StepsPerSecond(1));
}

#[test]
fn the_faster_the_search_the_less_of_each_step_is_drawn() {
    for (rate, tempo) in [
        (6, Tempo::Slow),
        (16, Tempo::Brisk),
        (30, Tempo::Fast),
        (1_000, Tempo::Fast),
        (10_000, Tempo::Blur),
    ] {
        assert_eq!(watching(8, Speed::StepsPerSecond(rate)).watch.tempo(), tempo, "{rate}");
    }
    let mut app = watching(8, Speed::Auto);
    assert_eq!(app.watch.tempo(), Tempo::Slow);
    (0..300).for_each(|_| app.pass(100));
    assert_eq!(app.watch.tempo(), Tempo::Fast);
}
