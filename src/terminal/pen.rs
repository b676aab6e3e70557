//! The style that the terminal writes in, and the shortest code that changes it.
//!
//! anstyle writes a whole sequence for each attribute. On a chequerboard that would be much of a
//! frame, so sequences that follow one another are joined: `ESC[1m ESC[31m` becomes `ESC[1;31m`.

use anstyle::{Ansi256Color, AnsiColor, Effects, RgbColor};
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

/// Where one sequence ends and the next begins.
const SEAM: &str = "m\x1b[";

// anstyle can end an attribute only by ending them all, so it has no sequence for these.
const NOT_BOLD: &str = "\x1b[22m";
const NOT_REVERSED: &str = "\x1b[27m";
const NOT_UNDERLINED: &str = "\x1b[24m";
const OWN_FOREGROUND: &str = "\x1b[39m";
const OWN_BACKGROUND: &str = "\x1b[49m";

/// A style, cut down to what can be seen. A colour of `None` is the terminal's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pen {
    is_reversed: bool,
    is_underlined: bool,
    background: Option<anstyle::Color>,
    /// A space has no ink, and so can be written with any.
    ink: Option<Ink>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Ink {
    colour: Option<anstyle::Color>,
    is_bold: bool,
}

impl Pen {
    pub const RESET: Self = Self {
        is_reversed: false,
        is_underlined: false,
        background: None,
        ink: Some(Ink { colour: None, is_bold: false }),
    };

    pub fn of(cell: &Cell) -> Self {
        debug_assert!(
            (Modifier::BOLD | Modifier::REVERSED | Modifier::UNDERLINED).contains(cell.modifier),
            "{cell:?}"
        );
        let is_reversed = cell.modifier.contains(Modifier::REVERSED);
        let ink =
            Ink { colour: colour_of(cell.fg), is_bold: cell.modifier.contains(Modifier::BOLD) };
        let is_underlined = cell.modifier.contains(Modifier::UNDERLINED);
        let shows_ink = is_reversed || is_underlined || cell.symbol() != " ";
        Self {
            is_reversed,
            is_underlined,
            background: colour_of(cell.bg),
            ink: shows_ink.then_some(ink),
        }
    }

    pub fn has_ink(self) -> bool {
        self.ink.is_some()
    }

    /// Whether a cell that wants `other` looks right in this pen.
    pub fn can_write(self, other: Self) -> bool {
        self == self.changed_to(other)
    }

    /// The pen after a change to `wanted`. It keeps its ink if `wanted` needs none.
    fn changed_to(self, wanted: Self) -> Self {
        Self { ink: wanted.ink.or(self.ink), ..wanted }
    }

    /// Changes to `wanted`, saying only what differs.
    pub fn change(&mut self, wanted: Self, out: &mut String) {
        let new = self.changed_to(wanted);
        let old = std::mem::replace(self, new);
        let (old_ink, new_ink) = (old.ink.unwrap_or_default(), new.ink.unwrap_or_default());
        let mut sequences = String::new();
        for (was_on, is_on, effect, off) in [
            (old_ink.is_bold, new_ink.is_bold, Effects::BOLD, NOT_BOLD),
            (old.is_reversed, new.is_reversed, Effects::INVERT, NOT_REVERSED),
            (old.is_underlined, new.is_underlined, Effects::UNDERLINE, NOT_UNDERLINED),
        ] {
            match (was_on, is_on) {
                (false, true) => sequences += &effect.render().to_string(),
                (true, false) => sequences += off,
                _ => {}
            }
        }
        if old_ink.colour != new_ink.colour {
            sequences += &match new_ink.colour {
                Some(colour) => colour.render_fg().to_string(),
                None => OWN_FOREGROUND.to_owned(),
            };
        }
        if old.background != new.background {
            sequences += &match new.background {
                Some(colour) => colour.render_bg().to_string(),
                None => OWN_BACKGROUND.to_owned(),
            };
        }
        *out += &sequences.replace(SEAM, ";");
    }
}

/// Translates one of ratatui's colours. Every variant is named, so that none is dropped unnoticed.
fn colour_of(colour: Color) -> Option<anstyle::Color> {
    let named = match colour {
        Color::Reset => return None,
        Color::Indexed(index) => return Some(by_index(Ansi256Color(index))),
        Color::Rgb(red, green, blue) => return Some(RgbColor(red, green, blue).into()),
        Color::Black => AnsiColor::Black,
        Color::Red => AnsiColor::Red,
        Color::Green => AnsiColor::Green,
        Color::Yellow => AnsiColor::Yellow,
        Color::Blue => AnsiColor::Blue,
        Color::Magenta => AnsiColor::Magenta,
        Color::Cyan => AnsiColor::Cyan,
        Color::Gray => AnsiColor::White,
        Color::DarkGray => AnsiColor::BrightBlack,
        Color::LightRed => AnsiColor::BrightRed,
        Color::LightGreen => AnsiColor::BrightGreen,
        Color::LightYellow => AnsiColor::BrightYellow,
        Color::LightBlue => AnsiColor::BrightBlue,
        Color::LightMagenta => AnsiColor::BrightMagenta,
        Color::LightCyan => AnsiColor::BrightCyan,
        Color::White => AnsiColor::BrightWhite,
    };
    Some(by_index(Ansi256Color::from_ansi(named)))
}

/// The first eight colours go by name, which is the only form that every terminal knows.
fn by_index(colour: Ansi256Color) -> anstyle::Color {
    match colour.into_ansi() {
        Some(named) if !named.is_bright() => named.into(),
        _ => colour.into(),
    }
}
