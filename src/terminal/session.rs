//! Takes the terminal over, and gives it back however the program ends.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::layout::Rect;

use super::encoder::{MOUSE_OFF, ansi};
use super::signals;

/// How long the loop has to end by itself, once there is a reason to.
const GRACE: Duration = Duration::from_millis(400);
const PANICKED: i32 = 101;

static IS_TAKEN_OVER: AtomicBool = AtomicBool::new(false);

/// While one of these lives, the terminal is in raw mode on its alternate screen.
pub struct Session(());

impl Session {
    pub fn begin() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // A panic on a worker would otherwise leave the loop drawing on a restored terminal.
            std::process::exit(PANICKED);
        }));
        let session = Self(());
        take_over()?;
        Ok(session)
    }

    pub fn write(&self, frame: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        // Checked under the lock, so that no frame follows another thread's restore.
        if frame.is_empty() || !IS_TAKEN_OVER.load(SeqCst) {
            return Ok(());
        }
        out.write_all(frame.as_bytes())?;
        out.flush()
    }

    /// Hands the terminal back to the shell until `fg`.
    pub fn suspend(&self) -> io::Result<()> {
        restore();
        signals::stop_until_continued();
        take_over()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        restore();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN_OVER.store(true, SeqCst);
    #[cfg(windows)]
    if crossterm::ansi_support::supports_ansi() {
        // The Windows console reports the mouse by a mode of its own.
        crossterm::execute!(io::stdout(), crossterm::event::EnableMouseCapture)?;
    }
    send(
        &[
            ansi(EnterAlternateScreen),
            ansi(Hide),
            ansi(DisableLineWrap),
            ansi(EnableBracketedPaste),
        ]
        .concat(),
    )
}

/// Safe to call twice, from any thread. It reports no failure: the terminal may be gone.
fn restore() {
    if IS_TAKEN_OVER.swap(false, SeqCst) {
        #[cfg(windows)]
        let _ = crossterm::execute!(io::stdout(), crossterm::event::DisableMouseCapture);
        let _ = terminal::disable_raw_mode();
        let modes = [
            ansi(DisableBracketedPaste),
            ansi(EnableLineWrap),
            ansi(LeaveAlternateScreen),
            ansi(Show),
        ];
        let _ = send(&format!("\x1b[m{MOUSE_OFF}{}", modes.concat()));
    }
}

fn send(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// Ends the process shortly, even if the loop is stuck in a write to a stalled connection.
pub fn end_after_grace() -> ! {
    std::thread::sleep(GRACE);
    let _ = terminal::disable_raw_mode();
    signal_hook::low_level::exit(signals::INTERRUPTED.into())
}

/// A terminal that has hung up fails every request, this one included.
pub fn is_connected() -> bool {
    io::stdout().is_terminal()
}

/// Serial lines and some SSH clients report no size, and are then taken to be 80×24.
pub fn window() -> Rect {
    // On Unix, `size` would start `tput` where there is none.
    let size = if cfg!(unix) {
        terminal::window_size().map(|size| (size.columns, size.rows))
    } else {
        terminal::size()
    };
    match size {
        Ok((0, 0)) | Err(_) => Rect::new(0, 0, 80, 24),
        Ok((width, height)) => Rect::new(0, 0, width.min(1_000), height.min(500)),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again in a pseudo-terminal, where it fails in the way named here.
    const FAILURE: &str = "QUEENS_TEST_FAILURE";

    fn fail(how: &str) -> io::Result<()> {
        let _session = Session::begin()?;
        match how {
            "error" => Err(io::Error::other("on purpose")),
            "main" => panic!("on purpose"),
            _ => std::thread::spawn(|| panic!("on purpose"))
                .join()
                .map_err(|_| io::Error::other("outlived its worker")),
        }
    }

    #[test]
    fn errors_and_panics_on_any_thread_restore_the_terminal() {
        if let Ok(how) = std::env::var(FAILURE) {
            println!("{:?}", fail(&how));
            return;
        }
        for (how, code) in [("error", 0), ("main", 101), ("worker", 101)] {
            let pty = native_pty_system().openpty(PtySize::default()).unwrap();
            let before = pty.master.get_termios();
            let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
            command.args(["errors_and_panics_on_any_thread", "--nocapture"]);
            command.env(FAILURE, how);
            command.env("RUST_BACKTRACE", "0");
            let mut child = pty.slave.spawn_command(command).unwrap();
            drop(pty.slave);
            let mut output = Vec::new();
            let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
            assert_eq!(child.wait().unwrap().exit_code(), code);

            let mut terminal = vt100::Parser::default();
            terminal.process(&output);
            let screen = terminal.screen();
            assert!(
                !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
            );
            assert!(screen.contents().contains("on purpose"), "{}", screen.contents());
            assert_eq!(pty.master.get_termios(), before);
        }
    }
}
