//! `cargo bench --bench count -- [N=PEER]...`
//!
//! Each PEER is a command line that counts the solutions of that N on one thread and prints the total.

mod measure;

use measure::{queens, race};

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

fn main() {
    let arguments = measure::arguments();
    if let [flag, size] = &arguments[..]
        && flag == "--textbook"
    {
        return println!("{}", textbook(size.parse().unwrap()));
    }

    let textbook = format!("'{}' --textbook 16", std::env::current_exe().unwrap().display());
    let kernels = ["portable", "avx2", "avx512", "neon"];
    let [a, b, c, d] =
        kernels.map(|kernel| queens(&format!("count 16 --threads 1 --kernel {kernel}")));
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
        ["1", "2", "1 --unique"].map(|threads| queens(&format!("count 17 --threads {threads}")));
    let [one, two, unique] = race([&one_thread, &two, &unique], 12.0);
    println!(
        "N=17 on two threads: {:.2}x one; --unique: {:.2}x the time",
        one.seconds / two.seconds,
        unique.seconds / one.seconds
    );

    // Two separate processes show the most that two threads could gain on this machine.
    let [alone, together] =
        race([&one_thread, &format!("sh -c \"{one_thread} & {one_thread}; wait\"")], 8.0);
    println!(
        "N=17 in two processes at once: {:.2}x the work of one",
        2.0 * alone.seconds / together.seconds
    );

    for arguments in ["list 15 > /dev/null", "solve 16 --solution 7386256", "solve 32"] {
        let [run] = race([&queens(arguments)], 3.0);
        println!("{arguments}: {:.3} s, {:.0} MB", run.seconds, run.megabytes);
    }

    for (size, peer) in arguments.iter().map(|argument| argument.split_once('=').expect("N=PEER")) {
        let [ours, theirs] = race([&queens(&format!("count {size} --threads 1")), peer], 20.0);
        assert!(theirs.output.contains(&ours.output), "the totals differ: {ours:?} {theirs:?}");
        let (seconds, megabytes, ratio) =
            (ours.seconds, ours.megabytes, theirs.seconds / ours.seconds);
        println!(
            "N={size}: {seconds:.3} s in {megabytes:.0} MB; peer {:.3} s; {ratio:.1}x",
            theirs.seconds
        );
    }
}
