use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::pty::{QUEENS, signal, wait_until};
use crate::{run, run_with};

/// Files that the named format version really wrote. They must open for ever.
const CHECKPOINT_1: &str = include_str!("../stored/checkpoint-1.json");
const SHARDS_1: &str = include_str!("../stored/shards-1.json");

fn start(script: &str, checkpoint: &Path) -> Child {
    let mut command = Command::new("sh");
    command
        .args(["-c", script, QUEENS])
        .arg(checkpoint)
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
fn a_count_stopped_again_and_again_ends_exact() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("checkpoint");
    for name in ["INT", "KILL", "TERM", "HUP", "KILL"] {
        let child =
            start(r#"exec "$0" count 15 --kernel portable --threads 1 --checkpoint "$1""#, &path);
        wait_until("the checkpoint", || path.exists());
        std::thread::sleep(std::time::Duration::from_millis(40));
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
        (CHECKPOINT_1.to_owned(), "not a shard record"),
        (String::new(), "is empty"),
    ] {
        run_with("merge", records).fails(2, words);
    }
}
