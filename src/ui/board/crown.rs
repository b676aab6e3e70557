//! The queen, drawn for each size of square.
//!
//! Crowns are an odd number of cells wide, as squares are, so that each has a middle point. They
//! leave the sides of their squares free for the cursor and for a tag.

use ratatui::layout::Size;

use crate::ui::Skin;

pub type Sprite = &'static [&'static str];

#[rustfmt::skip]
const CROWNS: &[Sprite] = &[
    &["♛"],

    &["◣▲◢",
      "▀▀▀"],

    &["● ● ●",
      "▙▟█▙▟",
      "▀▀▀▀▀"],

    &["●  ●  ●",
      "▙ ▗█▖ ▟",
      "▜█████▛",
      "▝▀▀▀▀▀▘"],

    &["●   ●   ●",
      "▙  ▗█▖  ▟",
      "▐█▄███▄█▌",
      " ███████ ",
      " ▀▀▀▀▀▀▀ "],

    &["      ●      ",
      "●    ▗█▖    ●",
      "▙▖  ▗███▖  ▗▟",
      "▐█▙▗█████▖▟█▌",
      " ███████████ ",
      " ▝▀▀▀▀▀▀▀▀▀▘ ",
      " ▝▀▀▀▀▀▀▀▀▀▘ "],

    &["       ▄█▄       ",
      "▗▄▖    ▝█▘    ▗▄▖",
      "▝█▘    ▟█▙    ▝█▘",
      " █▙   ▟███▙   ▟█ ",
      " ▐██▖▟█████▙▗██▌ ",
      "  █████████████  ",
      "  ▐███████████▌  ",
      "  ▗▄▄▄▄▄▄▄▄▄▄▄▖  ",
      "  ▝▀▀▀▀▀▀▀▀▀▀▀▘  "],
];

/// For the one square of an even width that has two lines.
#[rustfmt::skip]
const EVEN_CROWN: Sprite = &[
    "◣◢◣◢",
    "▝▀▀▘",
];

/// For a square of one line, where the chess glyph looks lost. It is underlined, to give it a band.
pub const LOW_CROWN: Sprite = &["◣▲◢"];

#[rustfmt::skip]
const ASCII_CROWNS: &[Sprite] = &[
    &["Q"],

    &[r"\|/",
      r"[Q]"],

    &[r"o o o",
      r"\\Q//",
      r"[___]"],

    &[r"o  o  o",
      r"|\/ \/|",
      r"|  Q  |",
      r"[_____]"],
];

/// The largest crown that fits a square. A `crowded` square also has the cursor or a tag.
pub fn crown(square: Size, is_crowded: bool, skin: Skin) -> Sprite {
    match (square.width, square.height) {
        (3, 1) if skin.has_pixels() && !is_crowded => LOW_CROWN,
        (4, 2) if skin.unicode => EVEN_CROWN,
        (_, lines) => {
            let crowns = if skin.unicode { CROWNS } else { ASCII_CROWNS };
            crowns.iter().rfind(|crown| crown.len() <= lines.into()).unwrap_or(&crowns[0])
        }
    }
}

/// A ghost is a crown in a fainter colour. Where there is none, or it would not show on one small
/// glyph, she is an outline.
pub fn ghost(square: Size, is_crowded: bool, skin: Skin) -> Sprite {
    let crown = crown(square, is_crowded, skin);
    if skin.has_shades() && crown[0].chars().count() > 1 { crown } else { &["♕"] }
}
