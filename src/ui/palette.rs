//! The colours of each theme.
//!
//! Squares and queens set both of their colours. Text keeps the terminal's background and uses
//! only mid-tones, so it reads on dark and light alike. No state relies on colour: each has a glyph.

use ratatui::style::{Color, Modifier, Style};

use super::Colours;
use crate::app::Theme;

/// A light square's colour and a dark one's.
pub type Pair = [Color; 2];

pub struct Palette {
    pub squares: Pair,
    pub attacked: Pair,
    /// A line of attack.
    pub ray: Pair,
    /// A line that an algorithm is following, or a square to consider.
    pub lane: Pair,
    pub placed: Color,
    pub withdrawn: Color,
    pub rejected: Color,
    pub blocked: Color,
    pub cursor: Color,
    pub queen: Color,
    pub pinned: Color,
    /// A queen that is being withdrawn.
    pub ghost: Color,
    pub attacker: Color,
    /// A queen in a thumbnail, which at the edge must stand out from any background.
    pub miniature: Color,
    /// Marks drawn over squares.
    pub faint: Color,
    /// The overview: its two backgrounds, its queens, and its queens in conflict.
    pub night: Color,
    pub dusk: Color,
    pub star: Color,
    pub flare: Color,
    /// From cold to hot.
    pub heat: [Color; 4],
    pub accent: Color,
    pub muted: Color,
    pub good: Color,
    pub bad: Color,
}

const fn ink(index: u8) -> Color {
    Color::Indexed(index)
}

const DEFAULT: Palette = Palette {
    squares: [ink(223), ink(180)],
    attacked: [ink(251), ink(248)],
    ray: [ink(217), ink(210)],
    lane: [ink(153), ink(110)],
    placed: ink(114),
    withdrawn: ink(68),
    rejected: ink(160),
    blocked: ink(239),
    cursor: ink(177),
    queen: ink(233),
    pinned: ink(19),
    ghost: ink(231),
    attacker: ink(124),
    miniature: ink(25),
    faint: ink(240),
    night: ink(235),
    dusk: ink(237),
    star: ink(222),
    flare: ink(203),
    heat: [ink(74), ink(179), ink(173), ink(167)],
    accent: ink(172),
    muted: ink(244),
    good: ink(71),
    bad: ink(167),
};

/// A projector washes out tints, so this one has only strong contrasts.
const PROJECTOR: Palette = Palette {
    squares: [ink(231), ink(117)],
    attacked: [ink(252), ink(246)],
    ray: [ink(227), ink(220)],
    lane: [ink(159), ink(51)],
    placed: ink(46),
    withdrawn: ink(129),
    rejected: ink(196),
    blocked: ink(16),
    cursor: ink(226),
    queen: ink(16),
    pinned: ink(20),
    attacker: ink(160),
    faint: ink(16),
    night: ink(16),
    star: ink(231),
    flare: ink(196),
    accent: ink(33),
    muted: Color::Reset,
    good: ink(34),
    bad: ink(196),
    ..DEFAULT
};

/// Blue against orange, with differences of lightness: never red against green.
const COLORBLIND: Palette = Palette {
    squares: [ink(231), ink(153)],
    attacked: [ink(248), ink(245)],
    ray: [ink(222), ink(214)],
    lane: [ink(229), ink(186)],
    placed: ink(39),
    withdrawn: ink(97),
    rejected: ink(130),
    cursor: ink(141),
    pinned: ink(20),
    attacker: ink(52),
    faint: ink(237),
    star: ink(117),
    flare: ink(208),
    heat: [ink(25), ink(39), ink(178), ink(208)],
    accent: ink(32),
    good: ink(32),
    bad: ink(166),
    ..DEFAULT
};

/// The Linux console and its kin.
const EIGHT: Palette = Palette {
    squares: [ink(7), ink(3)],
    attacked: [ink(7), ink(3)],
    ray: [ink(5), ink(5)],
    lane: [ink(6), ink(6)],
    placed: ink(2),
    withdrawn: ink(4),
    rejected: ink(1),
    blocked: ink(0),
    cursor: ink(6),
    queen: ink(0),
    pinned: ink(4),
    ghost: ink(7),
    attacker: ink(0),
    miniature: ink(4),
    faint: ink(0),
    night: ink(0),
    dusk: ink(4),
    star: ink(7),
    flare: ink(1),
    heat: [ink(4), ink(6), ink(3), ink(1)],
    accent: ink(6),
    muted: Color::Reset,
    good: ink(2),
    bad: ink(1),
};

const NONE: Color = Color::Reset;

const MONOCHROME: Palette = Palette {
    squares: [NONE; 2],
    attacked: [NONE; 2],
    ray: [NONE; 2],
    lane: [NONE; 2],
    placed: NONE,
    withdrawn: NONE,
    rejected: NONE,
    blocked: NONE,
    cursor: NONE,
    queen: NONE,
    pinned: NONE,
    ghost: NONE,
    attacker: NONE,
    miniature: NONE,
    faint: NONE,
    night: NONE,
    dusk: NONE,
    star: NONE,
    flare: NONE,
    heat: [NONE; 4],
    accent: NONE,
    muted: NONE,
    good: NONE,
    bad: NONE,
};

impl Palette {
    pub fn of(theme: Theme, colours: Colours) -> &'static Self {
        match (colours, theme) {
            (Colours::None, _) => &MONOCHROME,
            (Colours::Eight, _) => &EIGHT,
            (Colours::Many, Theme::Default) => &DEFAULT,
            (Colours::Many, Theme::Projector) => &PROJECTOR,
            (Colours::Many, Theme::Colorblind) => &COLORBLIND,
        }
    }

    pub fn has_colour(&self) -> bool {
        self.queen != NONE
    }

    /// For a mark on a `rejected` or `blocked` square.
    pub fn on_dark(&self) -> Color {
        match self.queen {
            NONE => NONE,
            Color::Indexed(0) => ink(7),
            _ => ink(231),
        }
    }

    pub fn muted(&self) -> Style {
        Style::new().fg(self.muted)
    }

    pub fn accent(&self) -> Style {
        strong().fg(self.accent)
    }

    pub fn good(&self) -> Style {
        strong().fg(self.good)
    }

    pub fn bad(&self) -> Style {
        strong().fg(self.bad)
    }
}

pub const fn strong() -> Style {
    Style::new().add_modifier(Modifier::BOLD)
}
