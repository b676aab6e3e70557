//! Queens drawn for each height of square. A sprite is twice as wide as it is high, and leaves
//! its bottom corners free for a tag and the cursor.

type Sprite = &'static [&'static str];

#[rustfmt::skip]
const BLOCKS: [Sprite; 5] = [
    &["▗▗▖▖",
      " ▀▀ "],

    &["▗ ▗▖ ▖",
      "▝▙██▟▘",
      " ▀▀▀▀ "],

    &["   ▗▖   ",
      " ▙▖▟▙▗▟ ",
      " ▝████▘ ",
      " ▝▀▀▀▀▘ "],

    &["   ▖▗▖▗   ",
      " ▚ ▙▐▌▟ ▞ ",
      " ▝██████▘ ",
      "  ▝████▘  ",
      "  ▀▀▀▀▀▀  "],

    &["      ▗▖      ",
      " ▗▖ █ ▐▌ █ ▗▖ ",
      "  ▙ ▐▌██▐▌ ▟  ",
      "  ▝████████▘  ",
      "   ▝██████▘   ",
      "   ▄██████▄   ",
      "              "],
];

#[rustfmt::skip]
const ASCII: [Sprite; 3] = [
    &[r"\^^/",
      r" QQ "],

    &[r" o..o ",
      r" \QQ/ ",
      r" /__\ "],

    &[r" o .. o ",
      r" \\||// ",
      r"  )QQ(  ",
      r" /____\ "],
];

/// The largest that fits. `None` on a square of one line, which gets a single character.
pub fn queen(height: u16, unicode: bool) -> Option<Sprite> {
    let sprites = if unicode { &BLOCKS[..] } else { &ASCII };
    sprites.iter().rfind(|sprite| sprite.len() <= height.into()).copied()
}
