//! A class that logs in to one server, as docs/server.md sets it up, and animates all at once.

use std::time::{Duration, Instant};

use crate::screen::cpu_time;
use crate::support::pty::{self, wait_until};
use crate::support::sshd::Sshd;

const LOGINS: usize = 50;
/// By now the default speed has reached its most.
const WARM_UP: Duration = Duration::from_secs(20);
const SAMPLE: Duration = Duration::from_secs(10);

pub fn measure() {
    let sshd = Sshd::for_a_class();
    let mut clients: Vec<_> = (0..LOGINS).map(|_| sshd.session(sshd.port, "", 80, 24)).collect();
    for client in &mut clients {
        client.expect("Solution 1/92");
    }
    for client in &mut clients {
        client.send("a");
    }
    let programs = sshd.programs();
    assert_eq!(programs.len(), LOGINS);

    std::thread::sleep(WARM_UP);
    let busy = || programs.iter().map(|pid| cpu_time(pid)).sum::<Duration>();
    let before = busy();
    std::thread::sleep(SAMPLE);
    let share = (busy() - before).as_secs_f64() / SAMPLE.as_secs_f64() / LOGINS as f64;
    let megabytes = |field: &str| {
        let kilobytes = |pid: &String| {
            let memory = std::fs::read_to_string(format!("/proc/{pid}/smaps_rollup")).unwrap();
            memory
                .split(field)
                .nth(1)
                .unwrap()
                .split_whitespace()
                .next()
                .unwrap()
                .parse::<f64>()
                .unwrap()
        };
        programs.iter().map(kilobytes).sum::<f64>() / 1e3 / LOGINS as f64
    };
    println!(
        "{LOGINS} logins, each: {:.1}% of a core, {:.1} MB resident, {:.1} MB with shared pages shared out",
        100.0 * share,
        megabytes("Rss:"),
        megabytes("Pss:")
    );

    for client in &mut clients {
        client.signal("KILL");
    }
    let killed = Instant::now();
    wait_until("every program to end", || !programs.iter().any(|pid| pty::is_alive(pid)));
    println!("none is left {:.0?} after the last client is killed", killed.elapsed());
}
