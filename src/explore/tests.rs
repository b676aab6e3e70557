use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::board::Position;
use crate::oracle::{self, deep_positions, seeded, small_positions};
use crate::search::Monitor;
use crate::stepper::{Algorithm, Event, Stepper};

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
    format!("{:?}", (queens, stepper.narration(), stepper.tally(), navigator.trail(), outline))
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
        let position = if algorithm.profile().completes { position } else { Position::empty(position.size()) };
        let start = start(algorithm, &position);
        let mut navigator = start.clone();
        for step in steps.into_iter().flat_map(|step| [step + 1, step]) {
            go(&mut navigator, Goal::Step(step));
            prop_assert_eq!(appearance(&navigator), appearance(&stepped(&start, step)));
        }
    }
}
