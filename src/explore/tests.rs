use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::board::Position;
use crate::oracle::{self, deep_positions, seeded, small_positions};
use crate::search::Monitor;
use crate::stepper::{Algorithm, Event, Settings, Stepper};

fn start(algorithm: Algorithm, position: &Position) -> Navigator {
    Navigator::new(Stepper::new(algorithm, position, 0).unwrap())
}

fn rows(size: usize) -> Navigator {
    start(Algorithm::Rows, &Position::empty(size))
}

fn go(navigator: &mut Navigator, goal: Goal) -> u64 {
    navigator.go_to(goal, &Monitor::default()).unwrap();
    navigator.stepper().steps()
}

/// Everything that can be seen of a navigator.
fn appearance(navigator: &Navigator) -> String {
    let stepper = navigator.stepper();
    let queens: Vec<_> = stepper.queens().collect();
    let outline = Outline::detailed(navigator);
    format!(
        "{:?}",
        (queens, stepper.solver().narration(), stepper.tally(), navigator.trail(), outline)
    )
}

/// The oracle: the same step, reached by single steps from the start.
fn stepped(start: &Navigator, steps: u64) -> Navigator {
    let (mut navigator, monitor) = (start.clone(), Monitor::default());
    while navigator.stepper().steps() < steps && navigator.step(&monitor).unwrap().is_some() {}
    navigator
}

fn level_sizes(node: &Node, depth: usize, sizes: &mut [u64]) {
    sizes[depth] += 1;
    node.children.iter().for_each(|child| level_sizes(child, depth + 1, sizes));
}

#[test]
fn the_tree_of_eight_has_the_known_levels() {
    let tree = Node::grow(&mut rows(8), usize::MAX, &Monitor::default()).unwrap();
    let mut sizes = [0; 9];
    level_sizes(&tree, 0, &mut sizes);
    assert_eq!(sizes, [1, 8, 42, 140, 344, 568, 550, 312, 92]);

    let folded = Node::grow(&mut rows(8), 1, &Monitor::default()).unwrap();
    let totals = |tree: &Node| -> Vec<_> {
        tree.children.iter().map(|child| (child.step, child.nodes, child.solutions)).collect()
    };
    assert_eq!(totals(&folded), totals(&tree));
    assert!(folded.children.iter().all(Node::is_folded));
}

#[test]
fn goals_lead_to_the_known_steps() {
    let mut navigator = rows(8);
    for (goal, step) in [
        (Goal::PreviousSolution, 0),
        (Goal::NextDeadEnd, 23),
        (Goal::PreviousDeadEnd, 23),
        (Goal::NextDeadEnd, 36),
        (Goal::Steps(4), 40),
        (Goal::PreviousDeadEnd, 36),
        (Goal::NextSolution, 982),
        (Goal::End, 17_868),
        (Goal::Solution(1), 982),
        (Goal::Steps(1), 983),
        (Goal::PreviousSolution, 982),
        (Goal::Solution(93), 17_868),
        (Goal::Steps(-20_000), 0),
    ] {
        assert_eq!(go(&mut navigator, goal), step, "{goal:?}");
    }
}

#[test]
fn a_survey_finds_each_solution_where_stepping_does() {
    for algorithm in Algorithm::ALL {
        let mut navigator = start(algorithm, &Position::empty(7));
        let survey = Survey::of(&navigator, &Monitor::default()).unwrap();
        let mut found = Vec::new();
        while let Some(event) = navigator.step(&Monitor::default()).unwrap() {
            found.extend((event == Event::Solution).then(|| navigator.stepper().steps()));
        }
        assert_eq!(survey.solutions_in(0..u64::MAX), found);
        assert_eq!(survey.length, Some(navigator.stepper().steps()));
    }
}

#[test]
fn leaping_is_far_less_work_than_stepping_and_leaves_a_small_trail() {
    let mut navigator = rows(12);
    navigator.go_to(Goal::Step(10_000_000), &Monitor::with_budget(1_200_000)).unwrap();
    assert!(navigator.branches().len() < 12 * 12);
    assert_eq!(appearance(&navigator), appearance(&stepped(&rows(12), 10_000_000)));
    go(&mut navigator, Goal::End);
    assert_eq!(navigator.solutions_found(), oracle::TOTALS[11]);
}

#[test]
fn a_resumed_search_goes_back_no_further_than_its_origin() {
    let position = Arc::new(Position::empty(7));
    let all = oracle::solutions(&position);
    let start = Navigator::resumed(&position, all[10].clone(), 11);
    let mut navigator = start.clone();
    go(&mut navigator, Goal::Solution(30));
    assert_eq!(navigator.stepper().solution().as_ref(), Some(&all[29]));
    for step in [900, 899, 40, 3, 2, 1, 0] {
        go(&mut navigator, Goal::Step(step));
        assert_eq!(appearance(&navigator), appearance(&stepped(&start, step)));
    }
    assert_eq!((go(&mut navigator, Goal::PreviousSolution), navigator.solutions_found()), (0, 11));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_journey_arrives_where_stepping_does(
        algorithm in prop::sample::select(&Algorithm::ALL[..]),
        position in prop_oneof![small_positions(), deep_positions(14)],
        steps in prop::collection::vec(prop_oneof![0..60u64, 0..6_000u64], 1..5),
    ) {
        let position = if algorithm.info().accepts(&position).is_ok() { position } else { Position::empty(position.size()) };
        let start = start(algorithm, &position);
        let mut navigator = start.clone();
        for step in steps.into_iter().flat_map(|step| [step + 1, step]) {
            go(&mut navigator, Goal::Step(step));
            prop_assert_eq!(appearance(&navigator), appearance(&stepped(&start, step)));
        }
    }
}

fn score(algorithm: Algorithm, size: usize, settings: Settings, terms: Terms) -> Score {
    let trial =
        Trial { algorithm, position: std::sync::Arc::new(Position::empty(size)), settings, terms };
    (0..trial.runs())
        .map(|nth| trial.run(nth, &Monitor::default()).unwrap())
        .fold(Score::default(), |a, b| a + b)
}

#[test]
fn hill_climbing_does_as_the_textbook_says() {
    // Russell and Norvig: 14% in 4 moves without sideways moves, and 94% with up to 100.
    for (sideways, runs, share, moves) in [(0, 4_000, 0.14, 4.1), (100, 1_000, 0.94, 18.5)] {
        let settings =
            Settings { sideways: Some(sideways), restarts: Some(0), ..Settings::default() };
        let score = score(Algorithm::Climb, 8, settings, Terms { runs, cap: 1_000 });
        assert!((score.solved as f64 / runs as f64 - share).abs() < 0.02, "{score:?}");
        assert!((score.mean_moves().unwrap() / moves - 1.0).abs() < 0.1, "{score:?}");
    }
}

#[test]
fn a_run_past_the_cap_is_neither_a_failure_nor_a_figure() {
    let outcome = |size, cap| {
        let score = score(Algorithm::Rows, size, Settings::default(), Terms { runs: 5, cap });
        (score.runs, score.capped, score.figure())
    };
    assert_eq!(outcome(8, 113), (1, 0, "113".to_owned()));
    assert_eq!(outcome(8, 112), (1, 1, "capped".to_owned()));
    assert_eq!(outcome(3, 5), (1, 0, "none".to_owned()));
}

#[test]
fn a_contest_goes_a_move_at_a_time_both_ways_and_agrees_with_the_trials() {
    let (monitor, one_run) = (Monitor::default(), Terms { runs: 1, cap: u64::MAX });
    let boards = |contest: &Contest| {
        let steppers = Seat::BOTH.map(|seat| contest.stepper(seat));
        (
            contest.round(),
            steppers.map(|stepper| (stepper.tally(), stepper.queens().collect::<Vec<_>>())),
        )
    };
    for (size, (index, left)) in [1, 3, 6]
        .into_iter()
        .flat_map(|size| Algorithm::ALL.into_iter().enumerate().map(move |left| (size, left)))
    {
        let algorithms = [left, Algorithm::ALL[(index + 3) % Algorithm::ALL.len()]];
        let [own, rival] = algorithms.map(|algorithm| start(algorithm, &Position::empty(size)));
        let fresh = Contest::new(own, rival);
        let (mut contest, mut seen) = (fresh.clone(), Vec::new());
        while !contest.is_over() {
            for seat in Seat::BOTH {
                let (moves, standing) = (contest.moves(seat), contest.standing(seat));
                assert!(
                    moves == contest.round() || standing != Standing::Searching,
                    "{algorithms:?}"
                );
            }
            seen.push(boards(&contest));
            contest.go_to(contest.round() + 1, &monitor).unwrap();
        }
        let mean = |seat| {
            let algorithm = algorithms[seat as usize];
            score(algorithm, size, Settings::default(), one_run).mean_moves()
        };
        for seat in Seat::BOTH {
            let (own, other) = (mean(seat), mean(seat.other()));
            let is_solved = contest.standing(seat) == Standing::Solved;
            assert_eq!(own, is_solved.then_some(contest.moves(seat) as f64), "{algorithms:?}");
            let is_ahead = own.is_some_and(|own| other.is_none_or(|other| own < other));
            assert_eq!(contest.winner() == Some(seat), is_ahead);
        }

        let mut leapt = fresh;
        leapt.go_to(u64::MAX, &monitor).unwrap();
        assert_eq!(boards(&leapt), boards(&contest));
        for earlier in seen.iter().rev() {
            contest.go_to(contest.round() - 1, &monitor).unwrap();
            assert_eq!(&boards(&contest), earlier, "{algorithms:?}");
        }
    }
}
