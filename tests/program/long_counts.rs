use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::pty::{Pty, QUEENS, signal, wait_until};
use crate::{run, run_with};

/// Files that the named format version really wrote. They must open for ever.
const CHECKPOINT_1: &str = include_str!("../stored/checkpoint-1.json");
const SHARDS_1: &str = include_str!("../stored/shards-1.json");
const CHECKPOINT_1_CUT_2: &str = include_str!("../stored/checkpoint-1-cut-2.json");
const SHARDS_1_CUT_2: &str = include_str!("../stored/shards-1-cut-2.json");

fn start(script: &str, checkpoint: &Path) -> Child {
    let mut command = Command::new("sh");
    command
        .args(["-c", script, QUEENS])
        .arg(checkpoint)
        .env("QUEENS_TEST_SAVE_EVERY", "10")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn jobs_done(checkpoint: &Path) -> Option<u64> {
    serde_json::from_slice::<Value>(&fs::read(checkpoint).ok()?).unwrap()["jobs_done"].as_u64()
}

fn count(arguments: &str, checkpoint: &Path) -> crate::Run {
    run(&format!("count {arguments} --checkpoint '{}'", checkpoint.display()))
}

#[test]
fn stored_files_of_every_version_open() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("checkpoint");
    fs::write(&path, CHECKPOINT_1).unwrap();
    let resumed = count("14", &path);
    assert!(resumed.err.contains("resuming at"));
    assert_eq!(resumed.ok(), "365596");
    assert_eq!(run_with("merge", SHARDS_1).ok(), "73712");
    // An old release's shards must also add up with this one's.
    let mixed = format!(
        "{}\n{}",
        SHARDS_1.lines().skip(1).collect::<String>(),
        run("count 13 --shard 1/3").ok()
    );
    assert_eq!(run_with("merge", mixed).ok(), "73712");
}

#[test]
fn a_checkpoint_goes_on_with_its_own_cut() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("checkpoint");
    // Left to itself, a count of 14 or 15 would take the frontier.
    fs::write(&path, CHECKPOINT_1_CUT_2).unwrap();
    count("15 --method frontier", &path).fails(2, "it was begun with --method join");
    let resumed = count("15 --kernel portable", &path);
    assert!(resumed.err.contains("resuming at"));
    assert_eq!(resumed.ok(), "2279184");
    assert!(fs::read_to_string(&path).unwrap().contains(r#""cut":2"#));

    fs::write(&path, CHECKPOINT_1).unwrap();
    count("14 --method join", &path).fails(2, "it was begun with --method frontier");
    assert_eq!(fs::read_to_string(&path).unwrap(), CHECKPOINT_1);
    assert_eq!(count("14 --method auto", &path).ok(), "365596");
}

#[test]
fn a_checkpoint_is_bound_to_its_method_once_it_has_done_a_job() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("checkpoint");
    count("16 --method frontier --timeout 0", &path).fails(3, "saved at 0");
    count("16 --timeout 0", &path).fails(3, "this checkpoint goes on with the frontier");
    assert_eq!(count("16 --method join", &path).ok(), "14772512");
    assert!(fs::read_to_string(&path).unwrap().contains(r#""cut":2"#));

    // A shard keeps its method too, which is that of the others begun with it.
    let path = folder.path().join("shard");
    let record = count("16 --shard 1/100 --method frontier", &path).ok();
    count("16 --shard 1/100 --method join", &path).fails(2, "it was begun with --method frontier");
    assert_eq!(count("16 --shard 1/100", &path).ok(), record);
}

#[test]
fn the_join_uses_as_many_threads_as_fit_the_memory() {
    let count = |flags: &str| run(&format!("count 26 --threads 128 --timeout 0 {flags}"));
    count("--memory 3G").fails(3, "using 9 threads of 128, for lack of memory");
    count("--memory 3G --shard 1/9").fails(3, "using 9 threads of 128");
    let roomy = count("--memory 256G");
    assert!(!roomy.err.contains("memory"), "{roomy:?}");

    let folder = TempDir::new().unwrap();
    for flags in [String::new(), format!("--checkpoint '{}/new'", folder.path().display())] {
        count(&format!("--memory 64M {flags}")).fails(3, "this takes the slower method");
    }
    for flags in ["--method join", "--shard 1/9"] {
        count(&format!("--memory 64M {flags}")).fails(2, "the join needs --memory");
    }
    assert_eq!(run("count 16 --memory 1M").ok(), "14772512");
    run("count 16 --memory 64").fails(2, "--memory");
}

#[test]
fn a_shard_takes_the_faster_method_unless_one_is_named() {
    for (flags, cut) in [("18", 2), ("18 --method auto", 2), ("18 --method frontier", 1), ("15", 1)]
    {
        let shard = run(&format!("count {flags} --shard 1/2000"));
        assert_eq!(shard.err, "");
        assert!(shard.ok().contains(&format!(r#""cut":{cut}"#)), "{flags}");
    }
}

#[test]
fn a_count_that_runs_out_of_time_says_how_long_the_whole_takes() {
    run("count 21 --threads 1 --timeout 1")
        .fails(3, "at this rate the whole count for N = 21 takes about");
    run("count 21 --shard 1/2 --threads 1 --timeout 1")
        .fails(3, "at this rate the shard takes about");
    // Its first job is empty, and says nothing of the others.
    run("count 26 --threads 1 --timeout 1").fails(3, "too little of this count");
}

#[test]
fn the_slurm_recipe_requeues_a_task_that_runs_out_of_time() {
    let manual = include_str!("../../docs/long-counts.md");
    let recipe = manual.split("```").find_map(|block| block.strip_prefix("sh\n#!/bin/sh")).unwrap();
    let folder = TempDir::new().unwrap();
    let task = |timeout: &str| {
        let stand_ins = r#"scontrol() { echo "$@"; }; queens() { "$0" "$@"; }"#;
        let recipe = recipe.replace("count 27", "count 16").replace("3400", timeout);
        let output = Command::new("sh")
            .args(["-c", &format!("{stand_ins}\n{recipe}"), QUEENS])
            .envs([("SLURM_ARRAY_JOB_ID", "77"), ("SLURM_ARRAY_TASK_ID", "5")])
            .env("SLURM_CPUS_PER_TASK", "2")
            .current_dir(&folder)
            .output()
            .unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap())
    };
    assert_eq!(task("0"), (Some(3), "requeue 77_5\n".to_owned()));
    assert_eq!(task("3400"), (Some(0), String::new()));
    let record = fs::read_to_string(folder.path().join("shard-5.json")).unwrap();
    assert_eq!(record.trim(), run("count 16 --shard 5/256").ok());
}

#[test]
fn shards_of_two_cuts_are_never_added_up() {
    assert_eq!(run_with("merge", SHARDS_1_CUT_2).ok(), "73712");
    let others: String = SHARDS_1_CUT_2.lines().skip(1).collect();
    let mixed = run_with("merge", format!("{}\n{others}", SHARDS_1.lines().next().unwrap()));
    let redo = "count 13 --shard 1/3 --method join";
    mixed.fails(2, &format!("redo it with `queens {redo}`"));
    assert_eq!(run_with("merge", run(redo).ok() + &others).ok(), "73712");
}

#[test]
fn the_join_takes_every_flag_and_refuses_what_it_cannot_count() {
    assert_eq!(run("count 12 --method join --unique").ok(), "1787");
    assert_eq!(run("count 3..5 --method join").ok(), "3 0\n4 2\n5 10");
    run("count 24 --method join --timeout 0.3").fails(3, "");
    run("count 29 --method join").fails(2, "N <= 28, and N is 29; leave out --method");
    run("count 8..29 --method join").fails(2, "limited to N <= 28");
    run("count 8 --method join --place 1,1").fails(2, "only an empty board");
    assert_eq!(run("count 8 --method auto --place 1,1").ok(), "4");
}

#[test]
fn a_count_stopped_again_and_again_ends_exact() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("checkpoint");
    for name in ["INT", "KILL", "TERM", "HUP", "KILL"] {
        let child =
            start(r#"exec "$0" count 15 --kernel portable --threads 1 --checkpoint "$1""#, &path);
        wait_until("the checkpoint", || path.exists());
        std::thread::sleep(Duration::from_millis(40));
        let before = jobs_done(&path);
        signal(child.id(), name);
        let output = child.wait_with_output().unwrap();
        assert!(jobs_done(&path) >= before);
        assert!(output.stdout.is_empty() || output.stdout == b"2279184\n");
    }
    assert_eq!(count("15 --threads 3", &path).ok(), "2279184");
    assert_eq!(count("15 --unique", &path).ok(), "285053");
}

#[test]
fn a_count_killed_after_a_periodic_save_goes_on_from_there() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("checkpoint");
    let mut child =
        start(r#"exec "$0" count 17 --kernel portable --threads 1 --checkpoint "$1""#, &path);
    wait_until("a save", || jobs_done(&path) > Some(0));
    signal(child.id(), "KILL");
    child.wait().unwrap();

    let saved = jobs_done(&path);
    let resumed = count("17", &path);
    assert!(resumed.err.contains("resuming at") && jobs_done(&path) > saved, "{resumed:?}");
    assert_eq!(resumed.ok(), "95815104");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_new_checkpoint_follows_the_umask_and_an_old_one_keeps_its_permissions() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("checkpoint");
    let mode_after = |script: &str| {
        assert!(start(script, &path).wait_with_output().unwrap().status.success());
        fs::metadata(&path).unwrap().permissions().mode() & 0o777
    };
    assert_eq!(mode_after(r#"umask 027; exec "$0" count 10 --checkpoint "$1""#), 0o640);
    fs::write(&path, CHECKPOINT_1).unwrap();
    assert_eq!(mode_after(r#"umask 077; exec "$0" count 14 --checkpoint "$1""#), 0o640);
}

#[test]
fn merge_takes_an_array_and_counts_every_problem() {
    let records: Vec<Value> =
        SHARDS_1.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for array in [serde_json::to_string(&records), serde_json::to_string_pretty(&records)] {
        assert_eq!(run_with("merge", array.unwrap()).ok(), "73712");
    }
    run_with("merge", "[]").fails(2, "is empty");
    let junk = run_with("merge", "1 line of junk\n".repeat(100));
    junk.fails(2, "and 80 more\nqueens: no total: 100 problems");
    let spread_out = SHARDS_1.replace(',', ",\n");
    let cut_short = run_with("merge", &spread_out[..spread_out.len() - 40]);
    cut_short.fails(2, "shard 3/3 is missing");
    cut_short.fails(
        2,
        "line 21: this shard record is damaged: it is cut short\nqueens: no total: 2 problems",
    );
}

#[test]
fn a_range_is_counted_as_a_b_file() {
    assert_eq!(run("count 1..6").ok(), "1 1\n2 0\n3 0\n4 2\n5 10\n6 4");
    assert_eq!(run("count 8..8 --unique").ok(), "8 12");
    assert_eq!(
        run("count 4..5 --json").ok().lines().last(),
        Some(r#"{"n":5,"unique":false,"count":10}"#)
    );
    run("count 1..33").fails(2, "limited to N <= 32");
    run("count 4..8 --place 1,1").fails(2, "a position goes with one N");
    run("count 4..8 --shard 1/2").fails(2, "go with one N");
    run("solve 4..8").fails(2, "N is the size of the board");
    // The first line comes long before the last could.
    Pty::queens(&["count", "8..30"]).expect("8 92").send("\x03").finish();
}

#[test]
fn a_running_count_saves_and_keeps_others_out() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("checkpoint");
    let child = start(
        r#"trap '' HUP; exec "$0" count 23 --shard 1/2 --threads 1 --checkpoint "$1""#,
        &path,
    );
    wait_until("the checkpoint", || path.exists());
    // Under nohup, a hang-up is no reason to stop.
    signal(child.id(), "HUP");
    wait_until("a save", || jobs_done(&path) > Some(0));
    count("23 --shard 1/2", &path).fails(2, "in use by another run");
    signal(child.id(), "TERM");
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&output.stderr).contains("the same command resumes"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_file_that_is_refused_is_left_untouched() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("checkpoint");
    for (contents, arguments, words) in [
        (CHECKPOINT_1, "13", "it is for N = 14, not 13"),
        (CHECKPOINT_1, "14 --shard 1/2", "it is for shard 1/1, not 1/2"),
        (&CHECKPOINT_1[..60], "14", "damaged"),
        (&CHECKPOINT_1.replace("\"solutions\":", "\"solutions\":1"), "14", "checksum"),
        (&CHECKPOINT_1.replace("\"version\":1", "\"version\":99"), "14", "newer"),
        (&CHECKPOINT_1.replace("\"cut\":1", "\"cut\":99"), "14", "newer"),
        (SHARDS_1.lines().next().unwrap(), "13", "not a checkpoint"),
        ("my thesis", "14", "not a checkpoint"),
        ("", "14", "not a checkpoint"),
    ] {
        fs::write(&path, contents).unwrap();
        count(arguments, &path).fails(2, words);
        assert_eq!(fs::read_to_string(&path).unwrap(), contents);
    }
    count("8", folder.path()).fails(2, "not an ordinary file");
    count("8", Path::new("-")).fails(2, "has to be a file");
    let link = folder.path().join("link");
    std::os::unix::fs::symlink("nowhere", &link).unwrap();
    count("8", &link).fails(2, "a link to nothing");
}

#[test]
fn a_full_disk_is_reported_and_the_checkpoint_survives() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("checkpoint");
    fs::write(&path, CHECKPOINT_1).unwrap();
    let output = start(r#"ulimit -f 0; exec "$0" count 14 --checkpoint "$1""#, &path)
        .wait_with_output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot save the checkpoint"));
    assert_eq!(output.stdout, b"365596\n");
    assert_eq!(fs::read_to_string(&path).unwrap(), CHECKPOINT_1);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn merge_names_what_is_wrong_instead_of_a_total() {
    let shard = |arguments: &str| run(&format!("count {arguments}")).ok() + "\n";
    let [one, two, three] =
        ["10 --shard 1/3 --threads 1", "10 --shard 2/3 --kernel portable", "10 --shard 3/3"]
            .map(shard);
    assert_eq!(run_with("merge", [&*three, &one, &two].concat()).ok(), "724");
    assert_eq!(
        run_with(
            "merge",
            ["10 --unique --shard 1/2", "10 --unique --shard 2/2"].map(shard).concat()
        )
        .ok(),
        "92"
    );
    assert_eq!(
        run_with(
            "merge",
            (1..=5).map(|index| shard(&format!("4 --shard {index}/5"))).collect::<String>()
        )
        .ok(),
        "2"
    );
    for (records, words) in [
        ([&*one, &three].concat(), "shard 2/3 is missing"),
        ([&*one, &two, &two, &three].concat(), "line 3: shard 2/3 is repeated"),
        ([&*shard("11 --shard 1/3"), &two, &three].concat(), "line 1: shard 1/3 is foreign"),
        ([&*one, &two, &shard("10 --shard 3/4")].concat(), "line 3: shard 3/4 is foreign"),
        ([&*one, &two, &three[..50]].concat(), "line 3: this shard record is damaged"),
        (CHECKPOINT_1.to_owned(), "this is a checkpoint"),
        (String::new(), "is empty"),
    ] {
        run_with("merge", records).fails(2, words);
    }
}
