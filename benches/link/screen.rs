//! The screen on a local terminal: how soon it starts, what it sends, and what it costs when idle.

use std::time::{Duration, Instant};

use crate::support::pty::{self, Manners, Pty, QUEENS};

const SAMPLE: Duration = Duration::from_secs(4);
/// The default speed reaches solution 1 of N = 8 within this time.
const FIRST_SOLUTION: Duration = Duration::from_secs(40);

pub fn measure() {
    first_frame();
    idle();
    browsing();
    let Traffic { steps, frames, .. } =
        traffic(&mut start("16 --animate --speed max", (80, 24)), SAMPLE);
    println!("max speed: {:.0} million steps/s, {frames:.0} frames/s", steps / 1e6);

    let launched = Instant::now();
    start("14 --step 405000000 --paused", (80, 24)).expect("Step 405,000,000");
    println!("from start to a step near the end of N = 14: {:.2?}", launched.elapsed());

    for (protocol, answers) in [("kitty's protocol", pty::KITTY), ("sixel", pty::SIXEL)] {
        let open = |arguments| {
            Pty::open(
                Manners::Replies(Duration::ZERO),
                answers,
                pty::command(QUEENS, arguments),
                80,
                24,
            )
        };
        let bytes = traffic(&mut open(&["--animate"]), FIRST_SOLUTION).bytes;
        let mut browsing = open(&[]);
        browsing.listen(SAMPLE / 8);
        let idle = browsing.listen(SAMPLE / 2);
        println!("8 with {protocol}: {:.1} kB/s, and {idle} bytes when idle", bytes / 1e3);
    }
    for (arguments, window, time) in [
        ("8", (80, 24), FIRST_SOLUTION),
        ("8", (200, 50), FIRST_SOLUTION),
        ("8 --speed 8", (80, 24), 3 * SAMPLE),
        ("200 --algorithm repair", (80, 24), 6 * SAMPLE),
        ("15 --speed max", (200, 50), SAMPLE),
    ] {
        let Traffic { bytes, frames, .. } =
            traffic(&mut start(&format!("{arguments} --animate"), window), time);
        println!("{arguments} at {window:?}: {:.1} kB/s, {frames:.0} frames/s", bytes / 1e3);
    }
}

fn start(arguments: &str, (columns, rows): (u16, u16)) -> Pty {
    Pty::spawn(pty::command(QUEENS, &arguments.split(' ').collect::<Vec<_>>()), columns, rows)
}

/// Each a second.
pub struct Traffic {
    pub bytes: f64,
    pub steps: f64,
    pub frames: f64,
}

pub fn traffic(pty: &mut Pty, time: Duration) -> Traffic {
    let (first_step, first_byte) = (pty.expect("Step").step().unwrap(), pty.bytes.len());
    let bytes = pty.listen(time);
    let frames = String::from_utf8_lossy(&pty.bytes[first_byte..]).matches("\x1b[?2026l").count();
    let steps = pty.expect("Step").step().unwrap() - first_step;
    let [bytes, steps, frames] =
        [bytes as f64, steps as f64, frames as f64].map(|sum| sum / time.as_secs_f64());
    Traffic { bytes, steps, frames }
}

/// The time that the living threads of a process have spent on a processor.
pub fn cpu_time(pid: &str) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).unwrap();
    let nanoseconds = threads.filter_map(|thread| {
        let schedule = std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        schedule.split(' ').next()?.parse::<u64>().ok()
    });
    Duration::from_nanos(nanoseconds.sum())
}

fn first_frame() {
    let time = |size: &str, text: &str| {
        let launched = Instant::now();
        let mut pty = start(size, (80, 24));
        pty.expect(text);
        launched.elapsed()
    };
    for (size, text) in [("8", "Solution 1/92"), ("16", "Solution 1/14,772,512")] {
        let mut times: Vec<_> = (0..5).map(|_| time(size, text)).collect();
        times.sort();
        println!("from start to {text}: {:.1?}", times[2]);
    }
}

/// What one key costs, from the first frame after it until the screen is at rest again.
fn browsing() {
    for (what, way_there, key) in [
        ("the next solution, within a page", "g5\r", "l"),
        ("the next solution, turning a page", "g12\r", "l"),
        ("the next in the gallery", "v", "l"),
        ("the next page of the gallery", "v", "\x1b[6~"),
    ] {
        let mut pty = start("8", (80, 24));
        pty.expect("Solution 1/92").send(way_there).listen(SAMPLE / 8);
        println!("{what}: {} bytes", pty.send(key).listen(SAMPLE / 8));
    }
    let mut pty = start("16 --gallery", (80, 24));
    let pressed = Instant::now();
    pty.expect("Solution 1/").send("\x1b[F").expect("14,772,505–14,772,512");
    println!("from start to the last page of the gallery of N = 16: {:.0?}", pressed.elapsed());
}

fn idle() {
    for (arguments, text) in [("8", "Solution 1/92"), ("8 --step 876 --paused", "Step 876")] {
        let mut pty = start(arguments, (80, 24));
        pty.expect(text).listen(Duration::from_millis(100));
        let pid = pty.child.process_id().unwrap().to_string();
        let (before, bytes) = (cpu_time(&pid), pty.listen(SAMPLE));
        println!("idle ({arguments}): {bytes} bytes, {:?} of CPU", cpu_time(&pid) - before);
    }
}
