//! What comes into the app, and what it asks of the terminal in return.

use std::time::Duration;

use super::{Mode, Question};
use crate::board::{Square, Symmetry};
use crate::explore::{Goal, Seat};
use crate::puzzle::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    WheelUp,
    WheelDown,
    Enter,
    Tab,
    BackTab,
    Backspace,
    Esc,
    /// Any other, such as a function key. None of them is bound.
    Other,
}

impl Key {
    /// As h, j, k and l mirror the arrows, their capitals are the arrows with Shift.
    pub fn shifted(self) -> Self {
        match self {
            Self::Left => Self::Char('H'),
            Self::Down => Self::Char('J'),
            Self::Up => Self::Char('K'),
            Self::Right => Self::Char('L'),
            other => other,
        }
    }
}

/// The button of a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Primary,
    Secondary,
}

/// All that can change the app. A signed number counts forwards, or backwards if it is negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Time has passed, or a job has ended.
    Tick(Duration),
    Terminal(Effect),
    CycleMode(isize),
    OpenMode(Mode),
    /// From Browse or Play to Watch, and from Watch to Browse.
    ToggleAnimation,
    Resize(isize),
    Unpin,
    Count,
    Cancel,
    Copy,
    /// Copies the result of a dealt puzzle.
    Share,
    CycleTheme,
    Zoom(i32),
    Pan(Heading),
    Follow,
    /// Gives the whole window to the board, or takes it back.
    ToggleFull,
    Help,
    ScrollHelp(isize),
    OpenMenu(Seat),
    MoveInMenu(isize),
    /// Takes the entry at this place.
    TakeFromMenu(usize),
    Ask(Question),
    Type(char),
    Erase,
    Submit,
    Close,
    /// Opens Play's finished board in Browse.
    OpenSolution,
    /// Browses the ways to finish Play's board.
    BrowseWays,
    /// A click on a square of the board.
    Click(Square, Button),
    Browse(BrowseAction),
    Watch(WatchAction),
    Play(PlayAction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BrowseAction {
    Step(i64),
    /// Moves by rows, or by pages, of the gallery.
    Rows(i64),
    Pages(i64),
    /// Goes to the thumbnail at a place of the page, or opens it if it is the current one.
    Pick(i64),
    First,
    Last,
    GoTo(u128),
    ToggleUnique,
    ToggleGallery,
    ToggleFamily,
    ToggleOverlay,
    Transform(Symmetry),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WatchAction {
    TogglePause,
    GoTo(Goal),
    /// To the first wrong move of a log.
    GoToMistake,
    RunToSolution,
    ToggleWalk,
    EndWalk,
    Walk(Heading),
    /// Picks the node of the tree that was placed at this step.
    Choose(u64),
    Restart,
    Faster,
    Slower,
    CycleAlgorithm(isize),
    /// Gives a seat the entry at this place of its menu.
    Pick(Seat, usize),
    CyclePage,
    Slope(i64),
    Offset(i64),
    Reseed,
}

/// A direction on the screen: across the board, or through the search tree as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Up,
    Down,
    Left,
    Right,
}

impl Heading {
    /// The square that is `distance` further this way. It stops at the top and the left edge.
    pub fn moved(self, Square { row, column }: Square, distance: usize) -> Square {
        match self {
            Self::Up => Square::new(row.saturating_sub(distance), column),
            Self::Down => Square::new(row + distance, column),
            Self::Left => Square::new(row, column.saturating_sub(distance)),
            Self::Right => Square::new(row, column + distance),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayAction {
    Move(Heading),
    Click(Square, Button),
    Use(Tool),
    TogglePencil,
    Undo,
    Redo,
    Clear,
    ToggleOverlay,
    Verdict,
    Hint,
    /// `None` keeps the difficulty of the last.
    Deal(Option<Difficulty>),
}

/// What can be put on a square, or taken off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Queen,
    Block,
    Pencil,
}

/// What the app cannot do itself, and asks of the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Quit,
    Interrupt,
    Suspend,
    Repaint,
    /// Draw the queens as pictures, or as text again.
    TogglePictures,
    /// Put [`App::board_as_text`](super::App::board_as_text) on the clipboard.
    Copy,
    /// Put [`Play::line_to_share`](super::Play::line_to_share) there.
    Share,
}
