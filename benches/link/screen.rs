use std::time::{Duration, Instant};

use crate::relay;
use crate::support::pty::{self, Pty, QUEENS};
use crate::support::sshd::Sshd;

const SAMPLE: Duration = Duration::from_secs(4);

pub fn measure() {
    first_frame();
    idle();
    let pty = &mut start("16 --animate --speed max", false, (80, 24));
    let (_, steps, frames) = traffic(pty.expect("Step"));
    println!("local, max speed: {:.0} million steps/s, {frames:.0} frames/s", steps / 1e6);
    pty.send("q");

    for (arguments, window) in [
        ("8", (80, 24)),
        ("10", (80, 24)),
        ("20 --algorithm constrained", (80, 24)),
        ("200 --algorithm repair", (80, 24)),
        ("8", (200, 50)),
        ("15 --speed max", (200, 50)),
        ("22 --speed max", (200, 50)),
        ("1000 --algorithm repair --speed 120", (200, 50)),
        ("15 --speed max", (400, 100)),
    ] {
        let pty = &mut start(&format!("{arguments} --animate"), true, window);
        pty.expect("Step").listen(Duration::from_secs(1));
        let (bytes, steps, frames) = traffic(pty);
        println!(
            "remote, {arguments} at {window:?}: {:.1} kB/s, {frames:.0} frames/s, {:.4} bytes a step",
            bytes / 1e3,
            bytes / steps
        );
    }
    slow_link();
    hang_up();
}

fn start(arguments: &str, is_remote: bool, (columns, rows): (u16, u16)) -> Pty {
    let mut command = pty::command(QUEENS, &arguments.split(' ').collect::<Vec<_>>());
    if is_remote {
        command.env("SSH_CONNECTION", "client 1 server 22");
    }
    Pty::spawn(command, columns, rows)
}

/// Bytes, steps and frames a second.
fn traffic(pty: &mut Pty) -> (f64, f64, f64) {
    let (first_step, first_byte) = (pty.expect("Step").step().unwrap(), pty.bytes.len());
    let bytes = pty.listen(SAMPLE);
    let frames = String::from_utf8_lossy(&pty.bytes[first_byte..]).matches("\x1b[?2026l").count();
    let steps = pty.expect("Step").step().unwrap() - first_step;
    let seconds = SAMPLE.as_secs_f64();
    (bytes as f64 / seconds, steps as f64 / seconds, frames as f64 / seconds)
}

fn first_frame() {
    let time = |size: &str, text: &str| {
        let launched = Instant::now();
        let mut pty = start(size, false, (80, 24));
        pty.expect(text);
        launched.elapsed()
    };
    for (size, text) in [("8", "Solution 1/92"), ("16", "Solution 1/14,772,512")] {
        let mut times: Vec<_> = (0..5).map(|_| time(size, text)).collect();
        times.sort();
        println!("from start to {text}: {:.1?}", times[2]);
    }
}

fn idle() {
    for (arguments, keys, text) in [("8", "", "Solution 1/92"), ("8 --animate", " ", "paused")] {
        let mut pty = start(arguments, true, (80, 24));
        pty.expect("Solution").send(keys).expect(text);
        let schedule = format!("/proc/{}/schedstat", pty.child.process_id().unwrap());
        let nanoseconds = || {
            std::fs::read_to_string(&schedule)
                .unwrap()
                .split(' ')
                .next()
                .unwrap()
                .parse::<u64>()
                .unwrap()
        };
        pty.listen(Duration::from_millis(100));
        let before = nanoseconds();
        let bytes = pty.listen(SAMPLE);
        println!("idle ({arguments}): {bytes} bytes, {} ns of CPU", nanoseconds() - before);
    }
}

/// The time from Space to the last byte that changes the picture.
fn slow_link() {
    let sshd = Sshd::start();
    for size in [15, 22] {
        let mut pty = sshd.session(
            relay::start(sshd.port),
            &format!("queens {size} --animate --speed max"),
            200,
            50,
        );
        pty.expect("Step").listen(Duration::from_secs(30));
        let freeze = |round: u64| {
            let (pressed, mut last_change) = (Instant::now(), Duration::ZERO);
            pty.send(" ");
            while pty.receive(Duration::from_millis(700)) {
                last_change = pressed.elapsed();
            }
            assert!(pty.screen().contains("paused"));
            pty.send(" ").listen(Duration::from_millis(1_000 + 37 * round));
            last_change
        };
        let times: Vec<_> = (0..8).map(freeze).collect();
        println!(
            "256 kbit/s, 150 ms, N={size}: Space freezes in {:.0?}; at worst {:.0?} in 8 tries",
            times[0],
            times.iter().max().unwrap()
        );
    }
}

fn hang_up() {
    let sshd = Sshd::start();
    let mut pty = sshd.session(sshd.port, "echo $$; exec queens 26", 80, 24);
    pty.expect("Solution 1/?").send("c").expect("Counting");
    let pid: String =
        String::from_utf8_lossy(&pty.bytes).chars().take_while(char::is_ascii_digit).collect();
    let killed = Instant::now();
    pty.signal("KILL");
    pty::wait_until("the process to end", || {
        std::fs::read_to_string(format!("/proc/{pid}/status"))
            .map_or(true, |status| status.contains("zombie"))
    });
    println!("client killed during a count: gone in {:.0?}", killed.elapsed());
}
