//! Takes the terminal over, and gives it back however the program ends.

use std::io;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::cursor::Show;
use crossterm::event::DisableBracketedPaste;
use crossterm::terminal::{
    self, EnableLineWrap, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};

use super::encoder::{MOUSE_OFF, ansi};
use super::output::Output;
use super::{device, signals};

/// How long the terminal has to take the last bytes, before its reader counts as stalled.
const STALL: Duration = Duration::from_millis(200);
/// How often a stalled queue is emptied, since a large frame fills it several times over.
const DISCARDS: u32 = 40;
/// After a panic, the replies that are under way get this long to arrive and be thrown away.
const PANIC_PAUSE: Duration = Duration::from_millis(300);
/// The exit status that Rust itself gives after a panic.
const PANICKED: i32 = 101;
/// Resets the colours, goes to the top left and erases all below. Where there is no alternate
/// screen, as under mosh, this is what clears the screen for the prompt.
const CLEAR: &str = "\x1b[m\x1b[H\x1b[J";

/// While one of these lives, the terminal is in raw mode on its alternate screen.
pub struct Session(Arc<Shared>);

/// What the panic hook needs too.
struct Shared {
    output: Output,
    is_taken_over: Mutex<bool>,
    /// Removes the pictures that are on the screen.
    erasure: Mutex<String>,
}

impl Session {
    pub fn begin() -> io::Result<Self> {
        let shared = Arc::new(Shared {
            output: Output::start()?,
            is_taken_over: Mutex::new(false),
            erasure: Mutex::default(),
        });
        let session = Self(Arc::clone(&shared));
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            shared.give_back(PANIC_PAUSE);
            report(panic);
            // A panic on a worker would otherwise leave the loop running on a restored terminal.
            std::process::exit(PANICKED);
        }));
        session.take_over()?;
        Ok(session)
    }

    pub fn take_over(&self) -> io::Result<()> {
        let mut is_taken_over = self.0.lock();
        // crossterm does nothing while it believes that raw mode is still on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        *is_taken_over = true;
        #[cfg(windows)]
        if crossterm::ansi_support::supports_ansi() {
            // The Windows console reports the mouse by a mode of its own.
            crossterm::execute!(io::stdout(), crossterm::event::EnableMouseCapture)?;
        }
        // The other modes are set by each frame that is drawn whole.
        self.0.output.send(ansi(EnterAlternateScreen), drop);
        Ok(())
    }

    pub fn give_back(&self) {
        self.0.give_back(Duration::ZERO);
    }

    /// Says what to send first when the terminal is given back.
    pub fn set_erasure(&self, erasure: String) {
        *self.0.erasure.lock().unwrap_or_else(PoisonError::into_inner) = erasure;
    }

    /// Returns at once. `receipt` is told when the text has been written.
    pub fn write(&self, text: String, receipt: impl FnOnce(io::Result<()>) + Send + 'static) {
        // The lock is held throughout, so that no frame follows another thread's restore.
        let is_taken_over = self.0.lock();
        if *is_taken_over {
            self.0.output.send(text, receipt);
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.give_back();
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, bool> {
        self.is_taken_over.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Restores the terminal after a pause. It is safe to call twice, and from any thread. It
    /// reports no failure, since the terminal may be gone.
    fn give_back(&self, pause: Duration) {
        let mut is_taken_over = self.lock();
        if !std::mem::take(&mut *is_taken_over) {
            return;
        }
        std::thread::sleep(pause);
        let written = self.send_restore();
        if written.recv_timeout(STALL).is_err() {
            self.restore_through_stall(&written);
        }
        #[cfg(windows)]
        let _ = crossterm::execute!(io::stdout(), crossterm::event::DisableMouseCapture);
        // From the background this would stop the process, and the shell has its own modes by then.
        if !signals::is_in_background() {
            let _ = terminal::disable_raw_mode();
        }
    }

    /// Sends the codes that undo the screen's modes. The receiver is told once they are written.
    fn send_restore(&self) -> Receiver<()> {
        let modes = [
            ansi(EndSynchronizedUpdate),
            ansi(DisableBracketedPaste),
            ansi(EnableLineWrap),
            ansi(LeaveAlternateScreen),
            ansi(Show),
        ];
        let (sender, written) = channel();
        let erasure = self.erasure.lock().unwrap_or_else(PoisonError::into_inner);
        self.output.send(format!("{erasure}{CLEAR}{MOUSE_OFF}{}", modes.concat()), move |_| {
            let _ = sender.send(());
        });
        written
    }

    /// Throws away all that is queued for a terminal that has stopped reading. The codes that were
    /// to be `written` go with it, so they are sent again once there is room.
    fn restore_through_stall(&self, written: &Receiver<()>) {
        for _ in 0..DISCARDS {
            device::discard_output();
            if written.recv_timeout(STALL / DISCARDS).is_ok() {
                break;
            }
        }
        device::discard_output();
        let _ = self.send_restore().recv_timeout(STALL);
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
        let session = Session::begin()?;
        session.write(ansi(crossterm::cursor::Hide), drop);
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
