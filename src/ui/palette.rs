//! The colours of each theme.
//!
//! A colour has one meaning everywhere: red is an attack, the accent is "here", and gold is a
//! solution. The board has one hue. Its free squares are lit, and attacked ones are in shadow.
//!
//! Squares and queens set both of their colours. Text keeps the terminal's background and uses
//! only mid-tones, so it reads on dark and light alike. Without colour, each state has a glyph.

use ratatui::style::{Color, Modifier, Style};

use super::Colours;
use crate::app::{Theme, Tone};
use crate::board::Square;

/// A colour for the light squares of a chequered board, and one for the dark.
#[derive(Clone, Copy)]
pub struct Chequer {
    pub light: Color,
    pub dark: Color,
}

impl Chequer {
    pub fn at(self, square: Square) -> Color {
        if square.is_dark() { self.dark } else { self.light }
    }

    pub fn has(self, colour: Color) -> bool {
        colour == self.light || colour == self.dark
    }
}

pub struct Palette {
    // The backgrounds of squares.
    pub lit: Chequer,
    pub shadow: Chequer,
    /// A line of attack.
    pub ray: Color,
    /// The square that has just got a queen, or that is pointed out, and the same in shadow.
    pub here: Color,
    pub here_in_shadow: Color,
    pub solved: Color,
    pub pinned: Color,
    pub blocked: Color,
    /// From the squares with the fewest solutions through them to those with the most.
    pub ramp: &'static [Color],

    // What is drawn on them.
    pub queen: Color,
    pub queen_on_ray: Color,
    pub queen_on_solved: Color,
    /// A queen that is only being tried, or is leaving.
    pub ghost: Color,
    pub ghost_on_ray: Color,
    /// A ghost in shadow, and a pinned queen.
    pub pale: Color,
    /// The marks on lit squares, and those in shadow.
    pub mark: Color,
    pub mark_in_shadow: Color,
    /// The cursor, and other marks that say "here".
    pub pointer: Color,
    pub pointer_in_shadow: Color,
    /// The dot on an attacked square, for a terminal that may not show the shadow. Where it does,
    /// the dot is so near the shadow's colour that it can hardly be seen.
    pub dot: Chequer,

    // Boards of pixels: the overview, and the thumbnails.
    pub night: Chequer,
    pub star: Color,

    // Text.
    pub accent: Color,
    pub muted: Color,
    pub gold: Color,
    pub red: Color,
}

/// A colour by its number in xterm's table of 256.
const fn ink(index: u8) -> Color {
    Color::Indexed(index)
}

const fn chequer(light: u8, dark: u8) -> Chequer {
    Chequer { light: ink(light), dark: ink(dark) }
}

const DEFAULT: Palette = Palette {
    lit: chequer(230, 187),
    shadow: chequer(144, 101),
    ray: ink(217),
    here: ink(117),
    here_in_shadow: ink(67),
    solved: ink(220),
    pinned: ink(60),
    blocked: ink(238),
    ramp: &[ink(230), ink(229), ink(228), ink(221), ink(220), ink(178), ink(136)],
    queen: ink(234),
    queen_on_ray: ink(124),
    queen_on_solved: ink(234),
    ghost: ink(243),
    ghost_on_ray: ink(167),
    pale: ink(254),
    mark: ink(241),
    mark_in_shadow: ink(238),
    pointer: ink(20),
    pointer_in_shadow: ink(20),
    dot: chequer(248, 102),
    night: chequer(237, 235),
    star: ink(187),
    accent: ink(32),
    muted: ink(244),
    gold: ink(136),
    red: ink(167),
};

/// tmux and screen may map 256 colours down to eight without the program knowing. They go by a
/// colour's strongest channels, so cream and olive both become yellow, and red on pink vanishes.
/// The other themes are safe from that as they are, and a test holds all three to it.
const DEFAULT_IN_A_MULTIPLEXER: Palette = Palette {
    lit: chequer(231, 187),
    solved: ink(227),
    queen_on_ray: ink(234),
    queen_on_solved: ink(94),
    ray: ink(210),
    ghost_on_ray: ink(231),
    ..DEFAULT
};

/// A projector washes out tints, so this one has only strong contrasts.
const PROJECTOR: Palette = Palette {
    lit: chequer(231, 152),
    shadow: chequer(66, 23),
    ray: ink(203),
    here: ink(39),
    here_in_shadow: ink(25),
    solved: ink(226),
    pinned: ink(54),
    blocked: ink(16),
    queen: ink(16),
    queen_on_ray: ink(16),
    queen_on_solved: ink(16),
    ghost_on_ray: ink(231),
    pale: ink(231),
    mark: ink(236),
    mark_in_shadow: ink(231),
    pointer: ink(21),
    pointer_in_shadow: ink(117),
    dot: chequer(65, 24),
    night: chequer(236, 16),
    star: ink(231),
    accent: ink(33),
    muted: Color::Reset,
    red: ink(196),
    ..DEFAULT
};

/// Blue against orange, with differences of lightness. Gold text would look like orange, so what
/// is about a solution is only bold.
const COLORBLIND: Palette = Palette {
    lit: chequer(231, 189),
    shadow: chequer(103, 60),
    ray: ink(208),
    here: ink(80),
    here_in_shadow: ink(30),
    solved: ink(227),
    pinned: ink(53),
    queen_on_ray: ink(234),
    ghost_on_ray: ink(231),
    mark_in_shadow: ink(254),
    pointer: ink(23),
    pointer_in_shadow: ink(123),
    dot: chequer(246, 241),
    star: ink(189),
    gold: Color::Reset,
    red: ink(166),
    ..DEFAULT
};

/// The Linux console and its kin.
const EIGHT: Palette = Palette {
    lit: chequer(7, 3),
    shadow: chequer(7, 3),
    ray: ink(1),
    here: ink(6),
    here_in_shadow: ink(6),
    solved: ink(0),
    pinned: ink(4),
    blocked: ink(0),
    ramp: &[ink(7), ink(3)],
    queen: ink(0),
    queen_on_ray: ink(7),
    queen_on_solved: ink(3),
    ghost: ink(0),
    ghost_on_ray: ink(0),
    pale: ink(7),
    mark: ink(0),
    mark_in_shadow: ink(0),
    pointer: ink(4),
    pointer_in_shadow: ink(4),
    dot: chequer(0, 0),
    night: chequer(4, 0),
    star: ink(7),
    accent: ink(6),
    muted: Color::Reset,
    gold: ink(3),
    red: ink(1),
};

const NONE: Color = Color::Reset;
const NO_CHEQUER: Chequer = Chequer { light: NONE, dark: NONE };

const MONOCHROME: Palette = Palette {
    lit: NO_CHEQUER,
    shadow: NO_CHEQUER,
    ray: NONE,
    here: NONE,
    here_in_shadow: NONE,
    solved: NONE,
    pinned: NONE,
    blocked: NONE,
    ramp: &[NONE],
    queen: NONE,
    queen_on_ray: NONE,
    queen_on_solved: NONE,
    ghost: NONE,
    ghost_on_ray: NONE,
    pale: NONE,
    mark: NONE,
    mark_in_shadow: NONE,
    pointer: NONE,
    pointer_in_shadow: NONE,
    dot: NO_CHEQUER,
    night: NO_CHEQUER,
    star: NONE,
    accent: NONE,
    muted: NONE,
    gold: NONE,
    red: NONE,
};

impl Palette {
    pub fn of(theme: Theme, colours: Colours) -> &'static Self {
        match (colours, theme) {
            (Colours::None, _) => &MONOCHROME,
            (Colours::Eight, _) => &EIGHT,
            (Colours::Multiplexed, Theme::Default) => &DEFAULT_IN_A_MULTIPLEXER,
            (Colours::Many, Theme::Default) => &DEFAULT,
            (_, Theme::Projector) => &PROJECTOR,
            (_, Theme::Colorblind) => &COLORBLIND,
        }
    }

    /// The colour of a ghost, which changes with what she passes over.
    pub fn ghost_on(&self, background: Color) -> Color {
        match background {
            _ if background == self.ray => self.ghost_on_ray,
            _ if self.lit.has(background) || background == self.here => self.ghost,
            _ => self.pale,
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

    /// For the one item among several that is current.
    pub fn selected(&self) -> Style {
        self.accent().add_modifier(Modifier::REVERSED)
    }

    pub fn good(&self) -> Style {
        strong().fg(self.gold)
    }

    pub fn bad(&self) -> Style {
        strong().fg(self.red)
    }
}

pub const fn strong() -> Style {
    Style::new().add_modifier(Modifier::BOLD)
}
