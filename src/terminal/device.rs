//! Asks the operating system about the terminal on standard output, and empties its queue.

use std::io::{self, IsTerminal};

use crossterm::terminal;
use ratatui::layout::{Rect, Size};

const USUAL_WINDOW: Rect = Rect::new(0, 0, 80, 24);
/// A terminal may claim any size, and every frame is held in memory.
const LARGEST_WINDOW: Rect = Rect::new(0, 0, 1_000, 500);

/// Throws away what has been written, and has not yet been taken by the terminal.
pub fn discard_output() {
    #[cfg(unix)]
    {
        use rustix::termios::{Action, QueueSelector, tcflow, tcflush};
        let _ = tcflush(io::stdout(), QueueSelector::OFlush);
        // Emptying the queue does not wake a write that is blocked, but restarting the output does.
        let _ = tcflow(io::stdout(), Action::OOff).and(tcflow(io::stdout(), Action::OOn));
    }
}

/// Whether a shell has put its own modes back, as it does when a program is stopped from outside.
pub fn is_echoing() -> bool {
    #[cfg(unix)]
    return rustix::termios::tcgetattr(io::stdout())
        .is_ok_and(|modes| modes.local_modes.contains(rustix::termios::LocalModes::ECHO));
    #[cfg(not(unix))]
    false
}

/// Whether the terminal is still there. One that has hung up fails every request, this one included.
pub fn is_connected() -> bool {
    io::stdout().is_terminal()
}

/// The pixels of a cell, if the window's size gives them.
pub fn cell() -> Option<Size> {
    let size = terminal::window_size().ok()?;
    Some(Size::new(size.width.checked_div(size.columns)?, size.height.checked_div(size.rows)?))
}

/// The area to draw in. Serial lines and some SSH clients report no size, and get the usual one.
pub fn window() -> Rect {
    // On Unix, `size` would start `tput` where there is none.
    let size = if cfg!(unix) {
        terminal::window_size().map(|size| (size.columns, size.rows))
    } else {
        terminal::size()
    };
    match size {
        Ok((0, 0)) | Err(_) => USUAL_WINDOW,
        Ok((width, height)) => Rect::new(0, 0, width, height).intersection(LARGEST_WINDOW),
    }
}
