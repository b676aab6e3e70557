//! The screen through real OpenSSH, behind links of several speeds.

use std::time::{Duration, Instant};

use queens::{Algorithm, Event, Position, Stepper};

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

/// tmux on the server answers the queries itself, so the link cannot be measured.
pub fn inside_tmux() {
    let sshd = &Sshd::start();
    let folder = tempfile::TempDir::new().unwrap();
    let mut sockets = (0..).map(|number| folder.path().join(format!("socket-{number}")));
    let mut start = |kilobits, round_trip, arguments: &str| {
        let socket = sockets.next().unwrap();
        // The clock in the status line would change a paused screen.
        let command = format!(
            "tmux -f /dev/null -S {} new 'queens {arguments} --animate' \\; set status-right ''",
            socket.display()
        );
        animate(sshd, PLAIN, kilobits, round_trip, &command, (80, 25))
    };
    for arguments in ["12 --speed 200", "16 --speed max", "20 --algorithm anneal --speed 16"] {
        let (mut pty, _relay) = start(64.0, 300, arguments);
        let worst = (0..TRIES).map(|round| freeze(&mut pty, round)).max().unwrap();
        println!("tmux, 64 kbit/s, 300 ms, {arguments}: Space freezes in {worst:.2?} at worst");
        pty.send("q").finish();
    }

    let (mut pty, _relay) = start(10_000.0, 30, "8");
    let (first, mut seen) = (pty.step().unwrap(), std::collections::BTreeSet::new());
    while !pty.screen().contains("A solution!") {
        pty.receive(Duration::from_secs(1));
        seen.extend(pty.step());
    }
    let mut search = Stepper::new(Algorithm::Rows, &Position::new(8).unwrap(), 0).unwrap();
    let events = (1..).zip(std::iter::from_fn(|| search.step()));
    let to_solution = events.take_while(|&(_, event)| event != Event::Solution);
    let moves = to_solution.filter(|&(step, event)| {
        step > first && matches!(event, Event::Place(_) | Event::Withdraw(_))
    });
    let (shown, missed): (Vec<_>, Vec<_>) = moves.partition(|(step, _)| seen.contains(step));
    println!(
        "tmux, 10 Mbit/s, default speed: {} moves shown, {} missed",
        shown.len(),
        missed.len()
    );
    pty.send("q").finish();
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
    // tmux may send a frame in several parts.
    pty.listen(Duration::from_millis(300));
    let picture = pty.screen();
    pty.listen(Duration::from_millis(400));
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
