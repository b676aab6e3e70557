//! Signals. This is the one file with `unsafe`: no crate reads a signal's disposition, or stops
//! a process in the way that its shell expects.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::Sender;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::Event;

/// The exit status after any signal to end.
pub const INTERRUPTED: u8 = 130;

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

/// For a command with nothing to save.
pub fn exit_when_told() -> io::Result<()> {
    let always = Arc::new(AtomicBool::new(true));
    endings().try_for_each(|signal| {
        flag::register_conditional_shutdown(signal, INTERRUPTED.into(), Arc::clone(&always))
            .map(drop)
    })
}

/// For a command that ends in its own time: the flag is raised instead.
pub fn flag_when_told() -> io::Result<Arc<AtomicBool>> {
    let is_told = Arc::new(AtomicBool::new(false));
    endings().try_for_each(|signal| flag::register(signal, Arc::clone(&is_told)).map(drop))?;
    // Past a limit on file size, a write should fail like one to a full disk, not kill.
    #[cfg(unix)]
    flag::register(libc::SIGXFSZ, Arc::default())?;
    Ok(is_told)
}

/// For the screen: signals become events.
#[cfg(unix)]
pub(super) fn forward(events: Sender<Event>) -> io::Result<()> {
    use libc::{SIGCONT, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};

    let wanted = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGCONT, SIGTSTP];
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    let listen = move || {
        for signal in signals.forever() {
            let event = match signal {
                SIGWINCH | SIGCONT => Event::Disturbed,
                SIGTSTP => Event::Suspend,
                _ => Event::Ended,
            };
            let _ = events.send(event);
            if event == Event::Ended {
                super::session::end_after_grace();
            }
        }
    };
    std::thread::Builder::new().spawn(listen).map(drop)
}

/// In raw mode the Windows console sends Ctrl-C as a key, and it has no other signals.
#[cfg(not(unix))]
pub(super) fn forward(_: Sender<Event>) -> io::Result<()> {
    Ok(())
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

/// Does what Ctrl-Z does outside raw mode. SIGSTOP would not do: with no shell to continue the
/// process, as under `ssh -t host queens`, it would hang where SIGTSTP is discarded.
#[cfg(unix)]
#[allow(unsafe_code)]
pub(super) fn stop_until_continued() {
    // SAFETY: all zeros is a valid `sigaction`, and means the default action. Both pointers are
    // to live locals, and the handler that is put back is the very one that was taken out.
    unsafe {
        let (default, mut ours): (libc::sigaction, libc::sigaction) = std::mem::zeroed();
        if libc::sigaction(libc::SIGTSTP, &default, &mut ours) == 0 {
            libc::kill(0, libc::SIGTSTP);
            libc::sigaction(libc::SIGTSTP, &ours, std::ptr::null_mut());
        }
    }
}

#[cfg(not(unix))]
pub(super) fn stop_until_continued() {}
