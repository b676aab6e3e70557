//! `cargo bench --bench count -- [KERNEL | cost | release=QUEENS | N=PEER | N/K=PEER]...`
//!
//! With no argument it races the kernels, threads and other commands. A KERNEL, such as `avx2`,
//! races the two methods on it. `cost` estimates the largest boards from samples. QUEENS is another
//! build, whose join is raced. A PEER is a command line that counts the solutions of that N on
//! one thread and prints the total, or that counts only one part in K of them.

mod measure;

use measure::{Run, queens, race, run};

/// Three bitmasks, recursion by rows, and half of the first row doubled.
fn textbook(size: u32) -> u64 {
    fn count(all: u32, columns: u32, left: u32, right: u32) -> u64 {
        if columns == all {
            return 1;
        }
        let (mut free, mut total) = (all & !(columns | left | right), 0);
        while free != 0 {
            let bit = free & free.wrapping_neg();
            free ^= bit;
            total += count(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
        }
        total
    }
    let from = |column: u32| count((1 << size) - 1, 1 << column, 2 << column, 1 << column >> 1);
    2 * (0..size / 2).map(from).sum::<u64>() + if size % 2 == 1 { from(size / 2) } else { 0 }
}

/// The boards on which the methods race, each with the number of shards of which one is timed:
/// first for the frontier, and then for the join.
const SAMPLES: [(usize, u32, u32); 8] = [
    (15, 1, 1),
    (16, 1, 1),
    (17, 1, 1),
    (18, 1, 1),
    (19, 10, 2),
    (20, 80, 10),
    (21, 600, 60),
    (22, 5_000, 300),
];

/// The command that counts the first of `shards` parts of a board on one thread.
fn sample(size: usize, shards: u32, flags: &str) -> String {
    queens(&format!("count {size} --shard 1/{shards} --threads 1 {flags}"))
}

fn race_the_methods(kernel: &str) {
    for (size, frontier_shards, join_shards) in SAMPLES {
        let [frontier, join] = race(
            [
                &sample(size, frontier_shards, &format!("--kernel {kernel} --method frontier")),
                &sample(size, join_shards, &format!("--kernel {kernel} --method join")),
            ],
            10.0,
        );
        assert_eq!(
            (frontier.code, join.code),
            (Some(0), Some(0)),
            "cannot run the kernel {kernel}"
        );
        let frontier_seconds = frontier.seconds * f64::from(frontier_shards);
        let join_seconds = join.seconds * f64::from(join_shards);
        println!(
            "N={size} {kernel}: frontier {frontier_seconds:.3} s, join {join_seconds:.3} s in {:.0} MB; {:.1}x",
            join.megabytes,
            frontier_seconds / join_seconds
        );
    }
}

/// Times a few shards of each board, each of a few jobs or more, and multiplies them up.
fn estimate_the_largest_boards() {
    const DAY: f64 = 86_400.0;
    for (size, shards, samples) in [
        (24, 30_000, 8),
        (25, 100_000, 8),
        (26, 1_000_000, 8),
        (27, 1_000_000, 3),
        (28, 1_000_000, 2),
    ] {
        let time =
            |shard| run(&queens(&format!("count {size} --shard {shard}/{shards} --threads 1")));
        let runs: Vec<_> = (2..).take(samples).map(time).collect();
        let days: Vec<_> = runs.iter().map(|run| run.seconds * f64::from(shards) / DAY).collect();
        let mean = days.iter().sum::<f64>() / samples as f64;
        let squares: f64 = days.iter().map(|days| (days - mean).powi(2)).sum();
        let error = (squares / (samples * (samples - 1)) as f64).sqrt();
        let peak = runs.iter().map(|run| run.megabytes).fold(0.0, f64::max);
        println!("N={size}: {mean:.1} ± {error:.1} core-days, in up to {peak:.0} MB");
    }
}

fn race_a_release(release: &str) {
    for (size, shards) in [(16, 1), (18, 1), (20, 40), (22, 1_500), (24, 20_000), (26, 500_000)] {
        let arguments = format!("count {size} --method join --shard 1/{shards} --threads 1");
        let [ours, theirs] = race([&queens(&arguments), &format!("{release} {arguments}")], 12.0);
        assert_eq!(ours.output, theirs.output);
        println!(
            "N={size}: {:.2}x as fast, in {:.0} MB against {:.0} MB",
            theirs.seconds / ours.seconds,
            ours.megabytes,
            theirs.megabytes
        );
    }
}

fn race_the_rest() {
    let textbook = format!("'{}' --textbook 16", std::env::current_exe().unwrap().display());
    let kernels = ["portable", "avx2", "avx512", "neon"];
    let [a, b, c, d] = kernels
        .map(|kernel| queens(&format!("count 16 --threads 1 --method frontier --kernel {kernel}")));
    let [textbook, runs @ ..] = race([&textbook, &a, &b, &c, &d], 15.0);
    println!("N=16 textbook: {:.3} s", textbook.seconds);
    for (kernel, run) in kernels.iter().zip(runs).filter(|(_, run)| run.code == Some(0)) {
        assert_eq!(run.output, textbook.output);
        println!(
            "N=16 {kernel}: {:.3} s, {:.1}x the textbook",
            run.seconds,
            textbook.seconds / run.seconds
        );
    }

    let [one_thread, two, unique] =
        ["1", "2", "1 --unique"].map(|threads| queens(&format!("count 18 --threads {threads}")));
    let [one, two, unique] = race([&one_thread, &two, &unique], 12.0);
    println!(
        "N=18 on two threads: {:.2}x one; --unique: {:.2}x the time",
        one.seconds / two.seconds,
        unique.seconds / one.seconds
    );

    // Two separate processes show the most that two threads could gain on this machine.
    let [alone, together] =
        race([&one_thread, &format!("sh -c \"{one_thread} & {one_thread}; wait\"")], 8.0);
    println!(
        "N=18 in two processes at once: {:.2}x the work of one",
        2.0 * alone.seconds / together.seconds
    );

    for arguments in ["list 15 > /dev/null", "solve 16 --solution 7386256", "solve 32"] {
        let [run] = race([&queens(arguments)], 3.0);
        println!("{arguments}: {:.3} s, {:.0} MB", run.seconds, run.megabytes);
    }
}

fn race_a_peer(board: &str, peer: &str) {
    let (size, parts) = board.split_once('/').unwrap_or((board, "1"));
    let (size, parts): (usize, u32) = (size.parse().expect("N"), parts.parse().expect("K"));
    let command = match parts {
        1 => queens(&format!("count {size} --threads 1")),
        _ => sample(size, parts, ""),
    };
    let [ours, theirs] = race([&command, peer], 20.0);
    assert!(
        parts > 1 || theirs.output.contains(&ours.output),
        "the totals differ: {ours:?} {theirs:?}"
    );
    let whole = |run: &Run| run.seconds * f64::from(parts);
    println!(
        "N={size}: {:.3} s in {:.0} MB; peer {:.3} s in {:.0} MB; {:.1}x",
        whole(&ours),
        ours.megabytes,
        whole(&theirs),
        theirs.megabytes,
        theirs.seconds / ours.seconds
    );
}

fn main() {
    let arguments = measure::arguments();
    if let [flag, size] = &arguments[..]
        && flag == "--textbook"
    {
        return println!("{}", textbook(size.parse().unwrap()));
    }
    if arguments.is_empty() {
        race_the_rest();
    }
    for argument in &arguments {
        match argument.split_once('=') {
            Some(("release", release)) => race_a_release(release),
            Some((board, peer)) => race_a_peer(board, peer),
            None if argument == "cost" => estimate_the_largest_boards(),
            None => race_the_methods(argument),
        }
    }
}
