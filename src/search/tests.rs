//! Every fast path against the plain oracle and the published figures.

use proptest::prelude::*;

use super::construct::{Formula, WrappedLine};
use super::count::CountJob;
use super::*;
use crate::board::{Board, Placement, Position, Square, Symmetry};
use crate::error::Error;
use crate::oracle::{self, TOTALS, deep_positions, seeded, small_positions};

fn free() -> Monitor {
    Monitor::default()
}

fn all(size: usize) -> Sequence {
    Sequence::new(&Position::empty(size)).unwrap()
}

fn collect(mut cursor: Cursor) -> Vec<Placement> {
    std::iter::from_fn(|| cursor.advance(&free()).unwrap().cloned()).collect()
}

fn assert_sequence_is(sequence: Sequence, expected: &[Placement]) {
    assert_eq!(sequence.total(Counter::default(), &free()), Ok(expected.len() as u128));
    assert_eq!(collect(sequence.cursor(Direction::Forward)), expected);
    assert!(collect(sequence.cursor(Direction::Backward)).iter().eq(expected.iter().rev()));
    for (index, solution) in expected.iter().enumerate().step_by(1 + expected.len() / 12) {
        let number = index as u128 + 1;
        assert_eq!(sequence.solution(number, &free()), Ok(Lookup::Found(solution.clone())));
        assert_eq!(sequence.number_of(solution, &free()), Ok(number));
        let beside =
            |direction| sequence.cursor_on(solution, direction).into_next(&free()).unwrap();
        assert_eq!(beside(Direction::Forward).as_ref(), expected.get(index + 1));
        assert_eq!(beside(Direction::Backward).as_ref(), expected[..index].last());
    }
    let total = expected.len() as u128;
    assert_eq!(sequence.solution(total + 1, &free()), Ok(Lookup::PastTheEnd { total }));
}

#[test]
fn every_kernel_and_method_gives_the_published_totals() {
    for kernel in Kernel::available() {
        for method in Method::ALL {
            for (size, total) in (1..).zip(TOTALS).take(14) {
                let counter = Counter { kernel, method: Some(method) };
                let resources = Resources { threads: Some(1 + size % 3), memory: None };
                let counted = all(size).total(counter, &Monitor::with_limits(None, resources));
                assert_eq!(counted, Ok(total), "{method:?} on {kernel:?} at {size}");
            }
        }
    }
}

#[test]
fn the_join_is_chosen_for_middling_boards_and_held_to_its_memory() {
    let fastest = [15, 16, 28, 29].map(Method::for_size);
    assert_eq!(fastest, [Method::Frontier, Method::Join, Method::Join, Method::Frontier]);
    let server = |memory| Resources { threads: Some(128), memory: Some(memory) };
    let three_jobs = Method::Join.memory(26, 3);
    let threads = [u64::MAX, three_jobs, three_jobs - 1, 1]
        .map(|memory| server(memory).threads_for(Method::Join, 26));
    assert_eq!(threads, [128, 3, 2, 0]);
    assert_eq!(server(1).threads_for(Method::Frontier, 26), 128);
    assert_eq!(
        [three_jobs, 1].map(|memory| server(memory).method_for(26)),
        [Method::Join, Method::Frontier]
    );
}

/// Stored records name jobs by number, so these shards must keep the sums that version 1 gave them.
#[test]
fn the_jobs_of_the_join_keep_their_numbers_on_any_number_of_threads() {
    let cut = Cut::new(Method::Join, 20).unwrap();
    for threads in [1, 20] {
        let ledger = Ledger::new(cut.shard(0, 1_000), Subtotal::default());
        assert_eq!(Counter::default().run(&cut, &ledger, &on_threads(threads)), Ok(42_111_576));
    }
}

fn on_threads(threads: usize) -> Monitor {
    Monitor::with_limits(None, Resources { threads: Some(threads), memory: None })
}

#[test]
fn symmetric_and_unique_totals_are_the_published_ones() {
    // OEIS A002562, A032522 and A033148, from N = 4.
    let unique = [1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233];
    let half = [2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000, 8152];
    let quarter = [2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128, 0, 0, 480, 704];
    for (size, total) in (4..).zip(unique) {
        assert_eq!(Sequence::unique(size).unwrap().total(Counter::default(), &free()), Ok(total));
    }
    for (turn, totals) in [(Symmetry::HalfTurn, &half[..]), (Symmetry::QuarterTurn, &quarter)] {
        for (size, &total) in (4..).zip(totals) {
            assert_eq!(symmetric::fixed_by(turn, size, &free()), Ok(total));
        }
    }
    assert_eq!(symmetric::fixed_by(Symmetry::QuarterTurn, 32, &free()), Ok(406_784));
}

#[test]
fn whole_boards_agree_with_the_oracle() {
    for size in 1..=10 {
        let mut expected = oracle::solutions(&Position::empty(size));
        assert_sequence_is(all(size), &expected);
        expected.retain(|solution| solution.first_of_family() == *solution);
        assert_sequence_is(Sequence::unique(size).unwrap(), &expected);
    }
}

#[test]
fn boards_of_many_subtrees_come_in_order() {
    let listed = collect(all(13).cursor(Direction::Forward));
    assert_eq!(listed.len() as u128, TOTALS[12]);
    assert!(listed.is_sorted_by(|a, b| a < b) && listed.iter().all(Placement::is_solution));
    let leaders: Vec<_> =
        listed.into_iter().filter(|s| unique::is_first_of_family(&s.columns)).collect();
    assert_sequence_is(Sequence::unique(13).unwrap(), &leaders);

    for number in [1, 700_001, TOTALS[14] - 5] {
        let Ok(Lookup::Found(solution)) = all(15).solution(number, &free()) else {
            panic!("{number}")
        };
        assert_eq!(all(15).number_of(&solution, &free()), Ok(number));
    }
}

#[test]
fn first_solutions_of_large_boards_are_the_known_ones() {
    for known in [
        "1 3 5 2 13 9 14 12 15 6 16 7 4 11 8 10",
        "1 3 5 2 4 10 14 17 20 13 19 22 18 8 21 12 9 6 16 7 11 15",
        "1 3 5 2 4 9 11 13 15 7 23 26 28 25 22 24 30 27 29 16 12 10 8 6 18 20 17 14 21 19",
        "1 3 5 2 4 9 11 13 15 6 18 24 26 30 25 31 28 32 27 29 16 19 10 8 17 12 21 7 14 23 20 22",
    ] {
        let end = |direction| {
            all(known.split(' ').count()).cursor(direction).into_next(&free()).unwrap().unwrap()
        };
        assert_eq!(end(Direction::Forward).to_string(), known);
        assert_eq!(end(Direction::Backward).transformed(Symmetry::Mirror).to_string(), known);
    }
}

#[test]
fn shards_add_up_and_are_balanced() {
    // The join has fewer jobs, so it takes a larger board for them to even out.
    for (method, size) in [(Method::Frontier, 14), (Method::Join, 15)] {
        let (cut, total) = (Cut::new(method, size).unwrap(), TOTALS[size - 1]);
        let count = |index| {
            let ledger = Ledger::new(cut.shard(index, 7), Subtotal::default());
            Counter::default().run(&cut, &ledger, &free()).unwrap()
        };
        let parts: Vec<_> = (0..7).map(count).collect();
        assert_eq!(parts.iter().sum::<u128>(), total);
        let is_balanced = |part: &u128| part.abs_diff(total / 7) < total / 70;
        assert!(parts.iter().all(is_balanced), "{method:?}: {parts:?}");
    }
}

/// The grid and the weight of one of the frontier's jobs.
fn grid_of(job: CountJob) -> (Grid, u8) {
    match job {
        CountJob::Complete { grid, weight } => (grid, weight),
        CountJob::Join(split) => panic!("{split:?} is a job of the join"),
    }
}

#[test]
fn a_cut_with_prefixes_gives_the_published_totals() {
    for (size, prefix_rows) in [(10, 3), (11, 2), (12, 1), (13, 2)] {
        let cut = Cut::with_prefix_rows(size, prefix_rows);
        let ledger = Ledger::new(cut.shard(0, 1), Subtotal::default());
        assert_eq!(Counter::default().run(&cut, &ledger, &free()), Ok(TOTALS[size - 1]));
    }
}

#[test]
fn prefixes_split_each_cross_without_gap_or_overlap() {
    let jobs = |cut: Cut| (0..cut.len()).filter_map(move |number| cut.job(number)).map(grid_of);
    let crosses = jobs(Cut::with_prefix_rows(21, 0));
    let children = |(cross, weight): (Grid, u8)| {
        cross.children(cross.top_open_row().unwrap()).map(move |grid| (grid.rows, weight))
    };
    let mut expected: Vec<_> = crosses.flat_map(children).collect();
    let mut found: Vec<_> = jobs(Cut::new(Method::Frontier, 21).unwrap())
        .map(|(grid, weight)| (grid.rows, weight))
        .collect();
    expected.sort_unstable();
    found.sort_unstable();
    assert!(found.len() > 100_000 && found == expected, "{} of {}", found.len(), expected.len());
}

/// Stored files name jobs by number. If this fails, the cut needs a new version.
#[test]
fn job_numbers_keep_their_meaning() {
    let fingerprint = |size| {
        let cut = Cut::new(Method::Frontier, size).unwrap();
        let jobs = (cut.len() / 3..cut.len()).filter_map(|number| Some((number, cut.job(number)?)));
        let mix = |hash: u64, value: u64| hash.wrapping_mul(1_000_003) ^ value;
        let hash = jobs.take(20).fold(0, |hash, (number, job)| {
            let (grid, weight) = grid_of(job);
            grid.rows.iter().map(|&row| row.into()).chain([number, weight.into()]).fold(hash, mix)
        });
        format!("{size}: {} jobs, {hash:016x}", cut.len())
    };
    insta::assert_snapshot!((1..=32).map(fingerprint).collect::<Vec<_>>().join("\n"));
}

/// A job's share also depends on the rule for ties, so the fingerprint has that too.
#[test]
fn job_numbers_of_the_join_keep_their_meaning() {
    let fingerprint = |size| {
        let cut = Cut::new(Method::Join, size).unwrap();
        let number = cut.len() / 3;
        let Some(CountJob::Join(split)) = cut.job(number) else {
            panic!("{size} lacks job {number}")
        };
        let ledger = Ledger::new(number..number + 1, Subtotal::default());
        let share = Counter::default().run(&cut, &ledger, &free()).unwrap();
        let (left, right, middle) = (split.left, split.right, split.middle);
        format!(
            "{size}: {} jobs; {number} is {left:b} {right:b} {middle:?}, with {share}",
            cut.len()
        )
    };
    insta::assert_snapshot!((1..=26).map(fingerprint).collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_stopped_search_gives_up_instead_of_answering() {
    let tight = || Monitor::with_budget(1_000);
    for method in Method::ALL {
        let (cut, enough_to_start) = (Cut::new(method, 20).unwrap(), Monitor::with_budget(500_000));
        let ledger = Ledger::new(cut.shard(0, 1), Subtotal::default());
        assert_eq!(Counter::default().run(&cut, &ledger, &enough_to_start), Err(Error::GaveUp));
    }
    assert_eq!(all(20).total(Counter::default(), &tight()), Err(Error::GaveUp));
    assert_eq!(all(20).solution(1 << 30, &tight()), Err(Error::GaveUp));
    assert_eq!(complete::complete(&Position::empty(900), 0, &tight()), Err(Error::GaveUp));
    assert_eq!(repair::repair(1_000_000, 0, &tight()), Err(Error::GaveUp));
}

#[test]
fn large_positions_are_completed() {
    for (size, kept) in [(76, 56), (177, 147), (200, 0), (1_000, 500)] {
        let solution = repair::repair(size, 1, &free()).unwrap();
        let position = Position::empty(size).with_queens(solution.queens().take(kept)).unwrap();
        let found = complete::complete(&position, 0, &free()).unwrap().unwrap();
        assert!(position.is_completed_by(&found));
    }
    let blocked_column = (0..300).map(|row| Square::new(row, 7));
    let hopeless = Position::empty(300).with_blocked(blocked_column).unwrap();
    assert_eq!(complete::complete(&hopeless, 0, &free()), Ok(None));
}

/// A mask has a bit for each open line, so these sizes take 1, 2, 6 and 16 words.
#[test]
fn completion_agrees_with_the_oracle_where_masks_take_several_words() {
    for size in [33, 64, 65, 128, 129, 384, 385] {
        let mut outcomes = Vec::new();
        for seed in 0..8 {
            let [given, forced] = oracle::twin_positions(size, seed);
            let expected = oracle::solutions(&given);
            for position in [given, forced] {
                let found = complete::complete(&position, seed, &free()).unwrap();
                assert!(
                    found.map_or(expected.is_empty(), |found| expected.contains(&found)),
                    "{size}, seed {seed}"
                );
            }
            outcomes.push(expected.is_empty());
        }
        assert!(outcomes.contains(&true) && outcomes.contains(&false), "{size}: {outcomes:?}");
    }
}

fn assert_solves(board: &impl Board) {
    let placement = Placement::from_queens(board.size(), board.by_row());
    assert!(board.by_row().eq(placement.queens()) && placement.is_solution(), "{placement}");
    assert!(board.by_column().eq(placement.by_column()), "{placement}");
}

#[test]
fn the_formula_solves_every_board_but_two() {
    for size in 1..=2_000 {
        match Formula::new(size) {
            Some(formula) => assert_solves(&formula),
            None => assert!([2, 3].contains(&size)),
        }
    }
}

#[test]
fn a_line_has_a_flaw_exactly_when_its_queens_clash() {
    for size in 1..=40 {
        for Square { row: slope, column: offset } in Square::all(size) {
            let line = WrappedLine { size, slope, offset };
            let works = Placement::from_queens(size, line.by_row()).is_solution();
            assert_eq!(line.flaw().is_none(), works, "{line:?}");
            assert_eq!(WrappedLine::working_slopes(size).any(|other| other == slope), works);
            if works {
                assert_solves(&line);
            }
        }
    }
}

#[test]
fn swap_repair_solves_large_boards_the_same_way_everywhere() {
    for size in [1_001, 1_002, 5_000, 100_003] {
        assert!(repair::repair(size, size as u64, &free()).unwrap().is_solution());
    }
    insta::assert_snapshot!(format!(
        "{:?}",
        &repair::repair(2_000, 7, &free()).unwrap().columns[..8]
    ));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_kernel_agrees_with_the_oracle(position in prop_oneof![small_positions(), deep_positions(12)]) {
        let (grid, expected) = (Grid::new(&position).unwrap(), oracle::solutions(&position));
        let open_rows: Vec<_> = grid::bits(grid.open_rows).collect();
        let pack = |solution: &Placement| open_rows.iter().fold(0, |digits, &row| digits << 5 | u64::from(solution.columns[row]));
        for kernel in Kernel::available().filter(|_| grid.open() <= kernel::LISTING_ROWS) {
            let mut found = Vec::new();
            kernel.list(&grid, &mut found, &free()).unwrap();
            prop_assert_eq!(found, expected.iter().map(pack).collect::<Vec<_>>());
            prop_assert_eq!(kernel.count(&grid, &free()), Ok(expected.len() as u64));
        }
    }

    #[test]
    fn completion_agrees_with_the_oracle(position in prop_oneof![small_positions(), deep_positions(9)], seed: u64) {
        let expected = oracle::solutions(&position);
        match complete::complete(&position, seed, &free()).unwrap() {
            Some(found) => prop_assert!(expected.contains(&found)),
            None => prop_assert!(expected.is_empty()),
        }
    }

    #[test]
    fn sequences_of_small_positions_agree_with_the_oracle(position in small_positions()) {
        assert_sequence_is(Sequence::new(&position).unwrap(), &oracle::solutions(&position));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn sequences_of_deep_positions_agree_with_the_oracle(
        position in deep_positions(15).prop_filter("within the oracle's reach", |p| p.size() >= 24 && p.open_rows() > 12),
    ) {
        let expected = oracle::solutions(&position);
        assert_sequence_is(Sequence::new(&position).unwrap(), &expected);
        for kernel in Kernel::available() {
            prop_assert_eq!(kernel.count(&Grid::new(&position).unwrap(), &free()), Ok(expected.len() as u64));
        }
    }
}
