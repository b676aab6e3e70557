//! The join against plain backtracking, job by job.

use std::cmp::Ordering;

use super::corner::Corner;
use super::diagonals::Diagonals;
use super::halves::HalfMaker;
use super::split::{Half, Middle, Split};
use super::{Joiner, Shelf};
use crate::board::Square;
use crate::oracle::TOTALS;
use crate::search::kernel::Portable;
use crate::search::{Kernel, Monitor, Random};

const SAMPLED_PATTERNS: usize = 8;

/// The falling and the rising diagonals that some queens take.
type Taken = [u64; 2];

/// Finds every way to put a queen in each of `rows`, on one of the columns that go with it.
fn backtrack(
    split: Split,
    rows: &[(usize, &[usize])],
    used: u32,
    taken: Taken,
    found: &mut Vec<Taken>,
) {
    let Some((&(row, columns), later)) = rows.split_first() else {
        return found.push(taken);
    };
    for &column in columns {
        let (falling, rising) = (1 << (column + split.size() - row), 1 << (column + row));
        let is_free = used >> column & 1 == 0 && taken[0] & falling == 0 && taken[1] & rising == 0;
        if is_free && split.allows(Square::new(row, column)) {
            backtrack(
                split,
                later,
                used | 1 << column,
                [taken[0] | falling, taken[1] | rising],
                found,
            );
        }
    }
}

/// The halves of each pattern that compares with the job's as `wanted`.
fn plain_lists(split: Split, half: Half, wanted: Ordering) -> impl Iterator<Item = Vec<Taken>> {
    let [left_corner, right_corner] = Corner::both(split, half);
    let left: Vec<_> = left_corner.columns().collect();
    let right: Vec<_> = right_corner.columns().collect();
    let is_wanted = move |pattern: &u32| {
        pattern.count_ones() as usize == left_corner.queens()
            && split.compare(half, *pattern) == wanted
    };
    (0..1u32 << split.arm()).filter(is_wanted).map(move |pattern| {
        let side = |bit: usize| if pattern >> bit & 1 == 1 { &left[..] } else { &right[..] };
        let rows: Vec<_> =
            right_corner.rows().enumerate().map(|(bit, row)| (row, side(bit))).collect();
        let mut found = Vec::new();
        backtrack(split, &rows, 0, [0; 2], &mut found);
        found
    })
}

/// The plain join, which tries every pair. It shares only the job's rules with the real one.
fn plain_count(split: Split) -> u64 {
    let kept = |half| {
        [Ordering::Less, Ordering::Equal]
            .map(|wanted| plain_lists(split, half, wanted).flatten().collect::<Vec<_>>())
    };
    let ([top_lesser, top_tied], [bottom_lesser, bottom_tied]) =
        (kept(Half::Top), kept(Half::Bottom));
    let join = |tops: &[Taken], bottoms: &[Taken]| {
        let mut fitting = 0;
        for top in tops {
            for bottom in bottoms {
                fitting += u64::from(top[0] & bottom[0] == 0 && top[1] & bottom[1] == 0);
            }
        }
        fitting
    };
    let lesser = join(&top_lesser, &bottom_lesser);
    let all = join(&[top_lesser, top_tied].concat(), &[bottom_lesser, bottom_tied].concat());
    u64::from(split.weight) * (all + lesser)
}

/// The job's count on every kernel, and on vectors as wide as NEON's and AVX-512's.
fn counts(joiner: &mut Joiner, split: Split) -> Vec<u64> {
    let monitor = Monitor::default();
    let mut counts: Vec<_> =
        Kernel::available().map(|kernel| joiner.count(kernel, split, &monitor)).collect();
    counts.push(joiner.count_with(Portable::<4>, split, &monitor));
    counts.push(joiner.count_with(Portable::<16>, split, &monitor));
    counts.into_iter().map(Result::unwrap).collect()
}

fn assert_agrees(joiner: &mut Joiner, split: Split) -> u64 {
    let (expected, counts) = (plain_count(split), counts(joiner, split));
    assert!(counts.iter().all(|&count| count == expected), "{split:?}: {counts:?} for {expected}");
    expected
}

/// A board's own shelf, and one without room, so that every job makes its quadrants afresh.
fn shelves(size: usize) -> [Shelf; 2] {
    [Shelf::new(size), Shelf::default()]
}

#[test]
fn every_job_of_a_small_board_agrees_with_the_plain_join() {
    for (size, total) in (1..=12).zip(TOTALS) {
        for shelf in shelves(size) {
            let mut joiner = Joiner::new(&shelf);
            let shares =
                Split::all(size).into_iter().map(|split| assert_agrees(&mut joiner, split));
            assert_eq!(u128::from(shares.sum::<u64>()), total);
        }
    }
}

#[test]
fn sampled_jobs_of_larger_boards_agree_with_the_plain_join() {
    let mut random = Random::new(14, 0);
    for size in 13..=19 {
        let splits = Split::all(size);
        for shelf in shelves(size) {
            let mut joiner = Joiner::new(&shelf);
            let sample = (0..3).map(|_| splits[random.below(splits.len())]);
            let solutions: u64 = sample.map(|split| assert_agrees(&mut joiner, split)).sum();
            assert!(solutions > 0, "{size}");
        }
    }
}

/// Most jobs of these boards have too many pairs to try. These have low patterns, and so keep few
/// halves, yet they have solutions and use every bit of a word.
#[test]
fn narrow_jobs_of_the_largest_boards_agree_with_the_plain_join() {
    let shelf = Shelf::default();
    let mut joiner = Joiner::new(&shelf);
    for (size, middle, left, right) in [
        (20, Middle::Absent, 61, 962),
        (21, Middle::Centre, 31, 992),
        (21, Middle::RightAndBelow, 46, 63),
        (22, Middle::Absent, 63, 1_984),
        (23, Middle::Centre, 31, 1_968),
        (23, Middle::RightAndBelow, 46, 127),
        (24, Middle::Absent, 111, 3_984),
        (25, Middle::Centre, 111, 3_984),
        (25, Middle::RightAndBelow, 62, 127),
        (26, Middle::Absent, 191, 8_000),
        (27, Middle::Centre, 191, 8_000),
        (27, Middle::Centre, 238, 7_953),
        (28, Middle::Absent, 247, 16_136),
        (28, Middle::Absent, 319, 16_064),
    ] {
        let is_it =
            |split: &Split| (split.middle, split.left, split.right) == (middle, left, right);
        let split = Split::all(size).into_iter().find(is_it).unwrap();
        assert!(assert_agrees(&mut joiner, split) > 0, "{split:?}");
    }
}

/// Any job is too large for the plain join here, but the halves of one pattern of rows are few.
#[test]
fn sampled_jobs_of_the_largest_boards_have_the_halves_that_backtracking_finds() {
    let (shelf, mut random) = (Shelf::default(), Random::new(28, 0));
    let (quadrants, stack) = &mut Default::default();
    for size in [27, 28] {
        let splits = Split::all(size);
        for half in [Half::Top, Half::Bottom, Half::Top, Half::Bottom] {
            let (split, monitor) = (splits[random.below(splits.len())], &Monitor::default());
            let (lanes, diagonals) = (Portable::<8>, &Diagonals::new(split));
            let mut maker =
                HalfMaker { lanes, split, diagonals, shelf: &shelf, quadrants, stack, monitor };
            maker.stack.truncate(0);
            maker.make_quadrants(half);
            let mut plain = plain_lists(split, half, Ordering::Less).take(SAMPLED_PATTERNS);
            let stopped = maker.for_each_list(half, |list, _| match plain.next() {
                Some(halves) => assert_eq!(list.len(), halves.len(), "{split:?}"),
                None => monitor.cancel(),
            });
            assert!(stopped.is_err(), "{split:?} has too few patterns to be a fair sample");
        }
    }
}

/// The largest boards have no total to be checked by, so their code counts small ones whole.
#[test]
fn buckets_give_what_lists_do() {
    let (shelf, monitor, kernel) = (Shelf::default(), Monitor::default(), Kernel::fastest());
    let mut with_lists = Joiner { buckets_from: usize::MAX, ..Joiner::new(&shelf) };
    let mut with_buckets = Joiner { buckets_from: 0, ..Joiner::new(&shelf) };
    let mut count = |split| with_buckets.count(kernel, split, &monitor).unwrap();
    for (size, total) in (1..=13).zip(TOTALS) {
        assert_eq!(u128::from(Split::all(size).into_iter().map(&mut count).sum::<u64>()), total);
    }
    // These have high parts, and so more than one bucket.
    let mut random = Random::new(23, 0);
    for size in 19..=23 {
        let splits = Split::all(size);
        for split in (0..3).map(|_| splits[random.below(splits.len())]) {
            assert_eq!(Ok(count(split)), with_lists.count(kernel, split, &monitor), "{split:?}");
        }
    }
}
