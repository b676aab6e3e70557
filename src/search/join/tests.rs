//! The join against plain backtracking, job by job.

use std::cmp::Ordering;

use super::corner::{Corner, Hand};
use super::diagonals::Diagonals;
use super::halves::HalfMaker;
use super::quadrant::ListLength;
use super::sieve::Sieve;
use super::split::{Half, Middle, Split, inverted};
use super::words::ZERO_PADDING;
use super::{Joiner, Shelf};
use crate::board::Square;
use crate::oracle::TOTALS;
use crate::search::kernel::Portable;
use crate::search::{Kernel, Monitor, Random};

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

/// The patterns of a half's rows that are lesser than the job's, and those that are tied with it.
fn kept_patterns(split: Split, half: Half) -> [Vec<u32>; 2] {
    let [left, _] = Corner::both(split, half);
    let all = (0..1u32 << split.arm()).filter(|rows| rows.count_ones() as usize == left.queens());
    [Ordering::Less, Ordering::Equal]
        .map(|wanted| all.clone().filter(|&rows| split.compare(half, rows) == wanted).collect())
}

/// The halves with one of `patterns` that take none of the `avoided` diagonals.
fn plain_halves(split: Split, half: Half, patterns: &[u32], avoided: Taken) -> Vec<Taken> {
    let corners @ [_, right_corner] = Corner::both(split, half);
    let [left, right] = corners.map(|corner| corner.columns().collect::<Vec<_>>());
    let mut found = Vec::new();
    for pattern in patterns {
        let side = |bit: usize| if pattern >> bit & 1 == 1 { &left[..] } else { &right[..] };
        let rows: Vec<_> =
            right_corner.rows().enumerate().map(|(bit, row)| (row, side(bit))).collect();
        backtrack(split, &rows, 0, avoided, &mut found);
    }
    found.iter().map(|taken| [taken[0] ^ avoided[0], taken[1] ^ avoided[1]]).collect()
}

/// The plain join, which tries every pair. Each side has its lesser halves and then its tied ones.
fn plain_join([tops, bottoms]: [[Vec<Taken>; 2]; 2]) -> u64 {
    let join = |tops: &[Taken], bottoms: &[Taken]| {
        let mut fitting = 0;
        for top in tops {
            for bottom in bottoms {
                fitting += u64::from(top[0] & bottom[0] == 0 && top[1] & bottom[1] == 0);
            }
        }
        fitting
    };
    join(&tops.concat(), &bottoms.concat()) + join(&tops[0], &bottoms[0])
}

/// Counts a job by the plain join, which shares only the job's rules with the real one.
fn plain_count(split: Split) -> u64 {
    let halves = |half| kept_patterns(split, half).map(|p| plain_halves(split, half, &p, [0; 2]));
    u64::from(split.weight) * plain_join([Half::Top, Half::Bottom].map(halves))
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

/// Reduces the quadrants that `maker` has made to the placements that have one of `patterns` and
/// none of the `avoided` bits.
fn narrow(maker: &mut HalfMaker<Portable<8>>, half: Half, patterns: &[u32], avoided: u64) {
    for (corner, quadrant) in Corner::both(maker.split, half).into_iter().zip(&mut *maker.quadrants)
    {
        let (whole, start, mut lists) = (std::mem::take(quadrant), maker.stack.height(), vec![]);
        for &rows in patterns {
            let set =
                if corner.hand == Hand::Left { rows } else { inverted(rows, corner.height()) };
            let words = maker.stack.slice(whole.on(set).range()).words();
            let words = words.map(|word| u64::from(word.high) << 32 | u64::from(word.low));
            let kept: Vec<_> = words.filter(|word| word & avoided == 0).collect();
            kept.iter().for_each(|&word| maker.stack.push(word));
            lists.push(ListLength { set: set as u16, len: kept.len().try_into().unwrap() });
        }
        maker.stack.close::<Portable<8>>(maker.stack.height(), ZERO_PADDING);
        quadrant.adopt(corner, start, &lists);
    }
}

/// A typical job has too many pairs to try. So each side keeps a few lesser and tied patterns of
/// rows, and only the halves that avoid the diagonals of two squares near the centre.
#[test]
fn parts_of_sampled_jobs_of_the_largest_boards_agree_with_the_plain_join() {
    let (shelf, monitor, lanes) = (&Shelf::default(), &Monitor::default(), Portable::<8>);
    let Joiner { quadrants, buckets, workspace, .. } = &mut Joiner::new(shelf);
    let mut random = Random::new(28, 0);
    for (size, middle) in [(27, Middle::Centre), (27, Middle::RightAndBelow), (28, Middle::Absent)]
    {
        let mut splits = Split::all(size);
        splits.retain(|split| split.middle == middle);
        let mut solutions = 0;
        for _ in 0..3 {
            let split = splits[random.below(splits.len())];
            let (diagonals, stack) = (&Diagonals::new(split), &mut workspace.stack);
            let mut maker = HalfMaker { lanes, split, diagonals, shelf, quadrants, stack, monitor };
            let plain = [Half::Top, Half::Bottom].map(|half| {
                let patterns = kept_patterns(split, half).map(|mut all| {
                    random.shuffle(&mut all);
                    all[..all.len().min(2)].to_vec()
                });
                let (mut taken, mut bits) = ([0; 2], 0);
                for _ in 0..2 {
                    let (row, column) = (10 + random.below(8), 10 + random.below(8));
                    let Some(word) = diagonals.word_of(Square::new(row, column)) else { continue };
                    taken = [taken[0] | 1 << (column + size - row), taken[1] | 1 << (column + row)];
                    bits |= word;
                }
                maker.stack.truncate(0);
                maker.make_quadrants(half).unwrap();
                narrow(&mut maker, half, &patterns.concat(), bits);
                buckets[half as usize].fill(&mut maker, half).unwrap();
                patterns.map(|patterns| plain_halves(split, half, &patterns, taken))
            });
            let expected = plain_join(plain);
            let counted = Sieve { lanes, diagonals, workspace, monitor }.join_buckets(buckets);
            assert_eq!(counted, Ok(expected), "{split:?}");
            solutions += expected;
        }
        assert!(solutions > 0, "{size} {middle:?}");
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
