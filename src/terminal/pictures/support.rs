//! Finds out from the terminal's own answers whether it can show pictures, and how.
//!
//! Environment variables do not cross SSH, and a multiplexer passes on those that are not true of
//! it. Nothing waits for an answer: the queens are text until one has come.

use ratatui::layout::Size;

use super::{Medium, Protocol};
use crate::terminal::event::Reply;

/// Terminals that do not know these two ignore them.
const NAME_QUERY: &str = "\x1b[>q";
const CELL_QUERY: &str = "\x1b[16t";
/// Some print this one as text, so it goes only to a terminal whose name promises the protocol.
const KITTY_QUERY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";

/// The cell of a VT340, for when the user asks for pictures and the terminal tells no size.
const ASSUMED_CELL: Size = Size::new(10, 20);
/// A terminal may claim any size, and pictures are held in memory.
const LARGEST_CELL: Size = Size::new(64, 128);

/// What `--graphics` says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Graphics {
    #[default]
    Auto,
    Kitty,
    Sixel,
    Off,
}

/// What a terminal's name says about it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Make {
    speaks_kitty: bool,
    garbles_sixel: bool,
}

impl Make {
    #[cfg_attr(not(unix), allow(dead_code, reason = "the Windows console is never asked"))]
    pub fn of(name: &str) -> Self {
        let is_one_of =
            |names: &[&str]| names.iter().any(|known| name.to_lowercase().starts_with(known));
        Self {
            // WezTerm speaks it too, with faults that its sixel does not have.
            speaks_kitty: is_one_of(&["kitty", "ghostty", "konsole", "iterm2"]),
            // A multiplexer claims sixel whatever terminal it runs in.
            garbles_sixel: is_one_of(&["konsole", "tmux", "zellij"]),
        }
    }
}

#[derive(Default)]
pub struct Support {
    graphics: Graphics,
    /// Whether the user has asked for pictures, or for text. `None` leaves it to us.
    wish: Option<bool>,
    /// The queries that are still to be sent.
    questions: String,
    has_asked: bool,
    make: Make,
    has_kitty: bool,
    has_sixel: bool,
    /// The pixels of a cell, as the terminal has given them and as the window's size does.
    told_cell: Option<Size>,
    window_cell: Option<Size>,
    /// Whether the answers that were asked for have all come.
    is_answered: bool,
    is_link_slow: bool,
}

impl Support {
    /// Unless the terminal `is_promising`, it is asked nothing until the user wants pictures.
    pub fn new(graphics: Graphics, is_promising: bool) -> Self {
        let wish = match graphics {
            Graphics::Auto => (!is_promising).then_some(false),
            Graphics::Kitty | Graphics::Sixel => Some(true),
            Graphics::Off => Some(false),
        };
        Self { graphics, wish, ..Self::default() }
    }

    /// Is called at the start, and whenever the window or its font may have changed.
    pub fn measure(&mut self, window_cell: Option<Size>) {
        (self.window_cell, self.told_cell, self.is_answered) = (window_cell, None, false);
        if self.wish != Some(false) && !self.has_asked {
            self.has_asked = true;
            self.questions = [NAME_QUERY, CELL_QUERY].concat();
        } else if self.protocol().is_some() && !self.questions.contains(CELL_QUERY) {
            self.questions += CELL_QUERY;
        }
    }

    /// What to ask the terminal now. The device attributes have to be asked for right after it,
    /// since that answer, which every terminal gives, shows that no other is still to come.
    pub fn take_questions(&mut self) -> String {
        std::mem::take(&mut self.questions)
    }

    pub fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Name(make) => {
                self.make = make;
                if make.speaks_kitty && !self.has_kitty {
                    self.questions += KITTY_QUERY;
                }
            }
            Reply::Cell(cell) => self.told_cell = Some(cell),
            Reply::KittyGraphics => self.has_kitty = true,
            Reply::Attributes { has_sixel } => {
                (self.has_sixel, self.is_answered) = (has_sixel, true)
            }
            Reply::Status => {}
        }
    }

    /// From now on there is no sixel unless the user asks for it.
    pub fn note_slow_link(&mut self) {
        self.is_link_slow = true;
    }

    /// How the queens are to be sent. `None` for text.
    pub fn medium(&self) -> Option<Medium> {
        let protocol = self.protocol()?;
        let is_sane = |cell: &Size| {
            (1..=LARGEST_CELL.width).contains(&cell.width)
                && (1..=LARGEST_CELL.height).contains(&cell.height)
        };
        let cell = self.told_cell.filter(is_sane).or(self.window_cell.filter(is_sane));
        let cell = match self.wish {
            Some(false) => return None,
            Some(true) => cell.unwrap_or(ASSUMED_CELL),
            None if protocol == Protocol::Sixel && self.is_link_slow => return None,
            None => cell.filter(|_| self.is_answered)?,
        };
        Some(Medium { protocol, cell })
    }

    /// Turns from pictures to text or back, and says what has come of that.
    pub fn toggle(&mut self) -> &'static str {
        let (had_pictures, had_asked) = (self.medium().is_some(), self.has_asked);
        self.wish = Some(!had_pictures);
        if !had_asked {
            self.measure(self.window_cell);
        }
        match self.medium() {
            Some(_) => "The queens are pictures.",
            None if had_pictures => "The queens are text.",
            None if !had_asked => {
                "The queens are pictures, if this terminal says that it shows them."
            }
            None => "This terminal has not said that it shows pictures. tmux and screen never do.",
        }
    }

    fn protocol(&self) -> Option<Protocol> {
        match self.graphics {
            Graphics::Kitty => Some(Protocol::Kitty),
            Graphics::Sixel => Some(Protocol::Sixel),
            _ if self.has_kitty => Some(Protocol::Kitty),
            _ => (self.has_sixel && !self.make.garbles_sixel).then_some(Protocol::Sixel),
        }
    }
}
