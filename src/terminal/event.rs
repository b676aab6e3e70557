//! What the other threads tell the loop, and how it can end.

use std::io;

use ratatui::layout::{Position, Size};

use super::pictures::Make;
use crate::app::Button;
use crate::app::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    not(unix),
    allow(dead_code, reason = "the Windows console has no pastes, replies or signals")
)]
pub enum LoopEvent {
    Key(Key),
    Pasted(char),
    Click {
        cell: Position,
        button: Button,
    },
    Reply(Reply),
    JobEnded,
    /// The last frame has been handed to the terminal, or could not be.
    Written(Result<(), io::ErrorKind>),
    /// The window has changed, or may have been written over.
    Disturbed,
    Suspend,
    /// The process has been stopped, and now runs again.
    Continued,
    Ended(Ending),
}

/// The terminal's answer to a query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "the Windows console is never asked"))]
pub enum Reply {
    Status,
    Attributes {
        has_sixel: bool,
    },
    Name(Make),
    /// The pixels of a cell.
    Cell(Size),
    KittyGraphics,
}

impl LoopEvent {
    /// Whether it only says how far the output has come, and so is of no concern to the app.
    pub fn is_progress(self) -> bool {
        matches!(self, Self::Reply(_) | Self::Written(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "the Windows console has no signals"))]
pub enum Ending {
    Quit,
    /// Ctrl-C, which in raw mode is a key and no signal.
    CtrlC,
    Signal(Stop),
    TerminalLost,
}

/// How the program was told to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// SIGINT. A shell leaves a loop only if its command dies of this signal, and does not just exit.
    Interrupt,
    Other,
}
