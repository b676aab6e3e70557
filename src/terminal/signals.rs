//! Signals and job control. They need `unsafe`, since no crate reads a signal's
//! disposition, or stops and ends a process in the way that its shell expects.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::Sender;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::event::{LoopEvent, Stop};

/// The exit status after any signal to end, and the one that a shell reports after SIGINT.
pub const INTERRUPTED: u8 = 130;

/// To `kill`, this stands for every process of the caller's own group.
#[cfg(unix)]
const OWN_GROUP: libc::pid_t = 0;

impl Stop {
    fn of(signal: c_int) -> Self {
        if signal == SIGINT { Self::Interrupt } else { Self::Other }
    }
}

/// The signals that end the program, less those it was started to ignore, as by `nohup`.
fn endings() -> impl Iterator<Item = c_int> {
    [
        SIGINT,
        SIGTERM,
        #[cfg(unix)]
        libc::SIGHUP,
    ]
    .into_iter()
    .filter(|&signal| !is_ignored(signal))
}

/// Makes a signal end the process at once, for a command with nothing to save.
pub fn exit_when_told() -> io::Result<()> {
    // A shell expects its command to die of SIGINT, so that signal keeps its default action. But
    // the first process of a container cannot die of it, and has to exit by itself.
    let is_first_process = std::process::id() == 1;
    let can_die_of_it = cfg!(unix) && !is_first_process;
    let always = Arc::new(AtomicBool::new(true));
    for signal in endings().filter(|&signal| signal != SIGINT || !can_die_of_it) {
        flag::register_conditional_shutdown(signal, INTERRUPTED.into(), Arc::clone(&always))?;
    }
    Ok(())
}

/// Remembers the last signal to end, for a command that has to save first. It holds 0 until one
/// comes.
pub struct SignalFlag(Arc<AtomicUsize>);

impl SignalFlag {
    pub fn listen() -> io::Result<Self> {
        let last_signal = Arc::new(AtomicUsize::new(0));
        for signal in endings() {
            flag::register_usize(signal, Arc::clone(&last_signal), signal as usize)?;
        }
        // Past a limit on file size, a write should fail like one to a full disk, not kill.
        #[cfg(unix)]
        flag::register(libc::SIGXFSZ, Arc::default())?;
        Ok(Self(last_signal))
    }

    pub fn to_stop(&self) -> Option<Stop> {
        let signal = self.0.load(SeqCst);
        (signal != 0).then(|| Stop::of(signal as c_int))
    }
}

/// Turns signals into events for the screen's loop.
#[cfg(unix)]
#[allow(unsafe_code)]
pub(super) fn forward(events: Sender<LoopEvent>) -> io::Result<()> {
    use libc::{SIGCONT, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};

    use super::Ending;

    // In the background, a read of the keyboard then fails. It would otherwise stop the process
    // again before that could act on a signal to end.
    // SAFETY: ignoring a signal installs no code.
    unsafe { libc::signal(libc::SIGTTIN, libc::SIG_IGN) };

    let wanted = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGCONT, SIGTSTP];
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    let listen = move || {
        for signal in signals.forever() {
            let _ = events.send(match signal {
                SIGWINCH => LoopEvent::Disturbed,
                SIGCONT => LoopEvent::Continued,
                SIGTSTP => LoopEvent::Suspend,
                _ => LoopEvent::Ended(Ending::Signal(Stop::of(signal))),
            });
        }
    };
    std::thread::Builder::new().spawn(listen).map(drop)
}

/// In raw mode the Windows console sends Ctrl-C as a key, and it has no other signals.
#[cfg(not(unix))]
pub(super) fn forward(_: Sender<LoopEvent>) -> io::Result<()> {
    Ok(())
}

/// Who gets the SIGINT that ends the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisProcess,
    /// All that Ctrl-C would have reached outside raw mode, such as the script that ran this one.
    Foreground,
}

/// Ends the process by SIGINT. Returns only if it cannot die of that signal.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn die_of_interrupt(reach: Reach) {
    let reaches_group =
        reach == Reach::Foreground && terminal_standing() == TerminalStanding::Foreground;
    // SAFETY: the default action installs no code, and sending a signal touches no memory.
    unsafe {
        libc::signal(SIGINT, libc::SIG_DFL);
        if reaches_group {
            libc::kill(OWN_GROUP, SIGINT);
        }
        libc::raise(SIGINT);
    }
}

#[cfg(not(unix))]
pub fn die_of_interrupt(_: Reach) {}

/// What this process is to the terminal that it writes to.
#[cfg(unix)]
#[derive(PartialEq, Eq)]
enum TerminalStanding {
    Foreground,
    Background,
    /// The terminal is not this process's own, and so has no say over it.
    Stranger,
}

#[cfg(unix)]
fn terminal_standing() -> TerminalStanding {
    match rustix::termios::tcgetpgrp(io::stdout()) {
        Ok(group) if group == rustix::process::getpgrp() => TerminalStanding::Foreground,
        Ok(_) => TerminalStanding::Background,
        Err(_) => TerminalStanding::Stranger,
    }
}

pub(super) fn is_in_background() -> bool {
    #[cfg(unix)]
    return terminal_standing() == TerminalStanding::Background;
    #[cfg(not(unix))]
    false
}

/// Stops as any program does that wants the terminal from the background, until it is continued.
pub(super) fn stop_for_the_terminal() {
    #[cfg(unix)]
    let _ = signal_hook::low_level::raise(libc::SIGTTOU);
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}

/// Does what Ctrl-Z does outside raw mode, by SIGTSTP with its default action. That signal is
/// discarded where no shell could continue the process, as under `ssh -t host queens`. SIGSTOP
/// never is, and would leave it hanging there.
#[cfg(unix)]
#[allow(unsafe_code)]
pub(super) fn stop_until_continued() {
    // SAFETY: all zeros is a valid `sigaction`, and means the default action. Both pointers are
    // to live locals, and the handler that is put back is the very one that was taken out.
    unsafe {
        let (default, mut ours): (libc::sigaction, libc::sigaction) = std::mem::zeroed();
        if libc::sigaction(libc::SIGTSTP, &default, &mut ours) == 0 {
            libc::kill(OWN_GROUP, libc::SIGTSTP);
            libc::sigaction(libc::SIGTSTP, &ours, std::ptr::null_mut());
        }
    }
}

#[cfg(not(unix))]
pub(super) fn stop_until_continued() {}
