//! The screen through real OpenSSH, behind links of several speeds.

use std::time::{Duration, Instant};

use crate::relay::{Link, Relay};
use crate::screen::traffic;
use crate::support::pty::{self, Answers, PLAIN, Pty};
use crate::support::sshd::Sshd;

const WARM_UP: Duration = Duration::from_secs(12);
const TRIES: u64 = 8;
const MAX: &str = "queens 16 --animate --speed max";

pub fn measure() {
    let unset = format!("env -u SSH_CONNECTION {MAX}");
    let cases = [
        (64.0, 300, "queens --animate --speed 60", (80, 24)),
        (64.0, 300, MAX, (120, 35)),
        (64.0, 300, "queens --animate", (200, 50)),
        (256.0, 150, &unset, (120, 35)),
        (9.6, 0, "queens --animate", (80, 24)),
    ];
    let sshd = Sshd::start();
    for (kilobits, round_trip, command, window) in cases {
        println!("{kilobits} kbit/s, {round_trip} ms, {command} at {window:?}: Space freezes in");
        for (queens, answers) in [("text", PLAIN), ("kitty", pty::KITTY), ("sixel", pty::SIXEL)] {
            let (mut pty, _relay) = animate(&sshd, answers, kilobits, round_trip, command, window);
            let mut times: Vec<_> = (0..TRIES).map(|round| freeze(&mut pty, round)).collect();
            times.sort();
            println!(
                "  {queens}: {:.2?}, at worst {:.2?}",
                times[times.len() / 2],
                times[times.len() - 1]
            );
        }
    }
    for round_trip in [30, 300] {
        let (mut pty, _relay) = animate(&sshd, PLAIN, 10_000.0, round_trip, MAX, (120, 35));
        println!("10 Mbit/s, {round_trip} ms: {:.0} frames/s", traffic(&mut pty, WARM_UP).frames);
    }
    for (kilobits, round_trip) in [(256.0, 150), (10_000.0, 30)] {
        let (pty, relay) = animate(&sshd, PLAIN, kilobits, round_trip, MAX, (120, 35));
        println!("{kilobits} kbit/s: current {:.2?} after a stall of 10 s", recovery(pty, &relay));
    }
    hang_up(&sshd);
}

fn animate(
    sshd: &Sshd,
    answers: Answers,
    kilobits: f64,
    round_trip: u64,
    command: &str,
    window: (u16, u16),
) -> (Pty, Relay) {
    let link = Link { kilobits, round_trip: Duration::from_millis(round_trip) };
    let relay = Relay::start(link, sshd.port);
    let mut pty = sshd.session_on(answers, relay.port, command, window);
    pty.expect("Step").listen(WARM_UP);
    (pty, relay)
}

/// The time from Space to the end of the frame that says so, after which nothing more may come.
fn freeze(pty: &mut Pty, round: u64) -> Duration {
    let pressed = Instant::now();
    let frozen = {
        pty.send(" ").expect("paused");
        pressed.elapsed()
    };
    let picture = pty.screen();
    pty.listen(Duration::from_millis(700));
    assert_eq!(pty.screen(), picture);
    pty.send(" ").listen(Duration::from_millis(2_500 + 137 * round));
    frozen
}

/// The time from the end of a stall until the picture shows a step from after that end.
fn recovery(mut pty: Pty, relay: &Relay) -> Duration {
    let stall = Duration::from_secs(10);
    relay.stall(stall);
    pty.listen(stall - Duration::from_millis(20));
    let ended = Instant::now();
    pty.send(" ").expect("paused");
    ended.elapsed()
}

fn hang_up(sshd: &Sshd) {
    let mut pty = sshd.session(sshd.port, "echo $$; exec queens 26", 80, 24);
    pty.expect("Solution 1/?").send("c").expect("Counting");
    let pid: String =
        String::from_utf8_lossy(&pty.bytes).chars().take_while(char::is_ascii_digit).collect();
    let killed = Instant::now();
    pty.signal("KILL");
    pty::wait_until("the process to end", || !pty::is_alive(&pid));
    println!("client killed during a count: gone in {:.0?}", killed.elapsed());
}
