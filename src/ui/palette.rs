//! The colours of each theme.
//!
//! Squares and queens set both of their colours. Text keeps the terminal's background and uses
//! only mid-tones, so it reads on dark and light alike. No state relies on colour: each has a glyph.

use ratatui::style::{Color, Modifier, Style};

use super::Colours;
use crate::app::{Theme, Tone};

/// A light square's colour and a dark one's.
pub type Pair = [Color; 2];

/// The stages in which a withdrawn queen fades.
pub const FADES: usize = 3;

pub struct Palette {
    pub squares: Pair,
    pub attacked: Pair,
    /// A line of attack.
    pub ray: Pair,
    /// A line that an algorithm is following, or a square to consider.
    pub lane: Pair,
    pub placed: Color,
    /// The square of a solution's queen, and the queen on it.
    pub throne: Color,
    pub gold: Color,
    pub rejected: Color,
    pub blocked: Color,
    pub cursor: Color,
    pub queen: Color,
    pub pinned: Color,
    /// A withdrawn queen, ever closer to the colour of its square.
    pub fading: [Pair; FADES],
    pub attacker: Color,
    /// The marks of earlier tries.
    pub faint: Pair,
    /// The dot on an attacked square.
    pub speck: Pair,
    /// The overview: its two backgrounds, its queens, and its queens in conflict.
    pub night: Color,
    pub dusk: Color,
    pub star: Color,
    pub flare: Color,
    /// The line that is being filled, in the overview.
    pub trail: Color,
    pub accent: Color,
    pub muted: Color,
    pub good: Color,
    pub bad: Color,
}

const fn ink(index: u8) -> Color {
    Color::Indexed(index)
}

const fn pair(light: u8, dark: u8) -> Pair {
    [ink(light), ink(dark)]
}

const DEFAULT: Palette = Palette {
    squares: pair(230, 108),
    attacked: pair(187, 65),
    ray: pair(217, 210),
    lane: pair(153, 117),
    placed: ink(221),
    throne: ink(235),
    gold: ink(220),
    rejected: ink(160),
    blocked: ink(239),
    cursor: ink(177),
    queen: ink(233),
    pinned: ink(19),
    fading: [pair(242, 238), pair(144, 65), pair(187, 71)],
    attacker: ink(124),
    faint: pair(144, 65),
    speck: pair(95, 235),
    night: ink(235),
    dusk: ink(237),
    star: ink(222),
    flare: ink(203),
    trail: ink(68),
    accent: ink(172),
    muted: ink(244),
    good: ink(71),
    bad: ink(167),
};

/// A projector washes out tints, so this one has only strong contrasts.
const PROJECTOR: Palette = Palette {
    squares: pair(231, 117),
    attacked: pair(251, 68),
    ray: pair(227, 220),
    lane: pair(159, 51),
    placed: ink(46),
    fading: [pair(242, 24), pair(247, 67), pair(251, 74)],
    rejected: ink(196),
    blocked: ink(16),
    cursor: ink(226),
    queen: ink(16),
    pinned: ink(20),
    attacker: ink(160),
    faint: pair(244, 25),
    speck: pair(95, 24),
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
    squares: pair(231, 153),
    attacked: pair(252, 110),
    ray: pair(222, 214),
    lane: pair(229, 186),
    placed: ink(39),
    fading: [pair(242, 60), pair(248, 103), pair(252, 110)],
    rejected: ink(130),
    cursor: ink(141),
    pinned: ink(20),
    attacker: ink(52),
    faint: pair(247, 67),
    speck: pair(138, 59),
    star: ink(117),
    flare: ink(208),
    accent: ink(32),
    good: ink(32),
    bad: ink(166),
    ..DEFAULT
};

/// The Linux console and its kin.
const EIGHT: Palette = Palette {
    squares: pair(7, 3),
    attacked: pair(7, 3),
    ray: pair(5, 5),
    lane: pair(6, 6),
    placed: ink(2),
    throne: ink(0),
    gold: ink(3),
    rejected: ink(1),
    blocked: ink(0),
    cursor: ink(6),
    queen: ink(0),
    pinned: ink(4),
    fading: [pair(0, 0); FADES],
    attacker: ink(0),
    faint: pair(0, 0),
    speck: pair(0, 0),
    night: ink(0),
    dusk: ink(4),
    star: ink(7),
    flare: ink(1),
    trail: ink(6),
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
    throne: NONE,
    gold: NONE,
    rejected: NONE,
    blocked: NONE,
    cursor: NONE,
    queen: NONE,
    pinned: NONE,
    fading: [[NONE; 2]; FADES],
    attacker: NONE,
    faint: [NONE; 2],
    speck: [NONE; 2],
    night: NONE,
    dusk: NONE,
    star: NONE,
    flare: NONE,
    trail: NONE,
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

    /// Whether it has colours between a queen's and a square's.
    pub fn has_shades(&self) -> bool {
        self.fading[0][0] != self.queen
    }

    /// For a mark on a `rejected` or `blocked` square.
    pub fn on_dark(&self) -> Color {
        match self.queen {
            NONE => NONE,
            Color::Indexed(0) => ink(7),
            _ => ink(231),
        }
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Good => self.good(),
            Tone::Bad => self.bad(),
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
