//! How many thumbnails of a board fit an area, and in which rows.
//!
//! The keys of the gallery move by its rows and pages, so the app works these out, and not the
//! widget that draws them.

/// The columns and lines of a window that the gallery leaves to the margins and the bars.
const ROUND_THE_GALLERY: Room = Room { width: 2, height: 4 };
/// Thumbnails are not drawn together into a block that is narrower than this.
const FEWEST_ACROSS: usize = 4;

/// An area, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub width: usize,
    pub height: usize,
}

impl Room {
    pub fn new(width: u16, height: u16) -> Self {
        Self { width: width.into(), height: height.into() }
    }

    /// The part of a window that the thumbnails of the gallery have.
    pub fn for_gallery(self) -> Self {
        Self {
            width: self.width.saturating_sub(ROUND_THE_GALLERY.width),
            height: self.height.saturating_sub(ROUND_THE_GALLERY.height),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiling {
    /// The columns of a square: 1, or 2 where all the thumbnails fit that way.
    pub scale: usize,
    /// The cells of a thumbnail, without the line for its number.
    pub tile: Room,
    pub across: usize,
    pub down: usize,
}

impl Tiling {
    /// Under each thumbnail is its number, and then a blank line before the next row.
    pub const LINES_BETWEEN: usize = 2;

    /// The tiling for `count` boards of a size, or for as many of them as fit. `None` if none does.
    pub fn fit(size: usize, count: u128, room: Room) -> Option<Self> {
        let count = usize::try_from(count).unwrap_or(usize::MAX).max(1);
        let (large, small) = (Self::filling(size, 2, room), Self::filling(size, 1, room));
        match [large, small].into_iter().find(|tiling| tiling.capacity() >= count) {
            Some(roomy) => Some(roomy.drawn_together(count, room)),
            None => (small.capacity() > 0).then_some(small),
        }
    }

    /// The most thumbnails that any part of a room could show.
    pub fn most_in(size: usize, room: Room) -> usize {
        Self::filling(size, 1, room).capacity()
    }

    pub fn capacity(self) -> usize {
        self.across * self.down
    }

    /// Thumbnails are at least `scale` columns apart.
    fn filling(size: usize, scale: usize, room: Room) -> Self {
        let tile = Room { width: size * scale, height: (size * scale).div_ceil(2) };
        let across = (room.width + scale) / (tile.width + scale);
        Self { scale, tile, across, down: (room.height + 1) / (tile.height + Self::LINES_BETWEEN) }
    }

    /// Gives thumbnails that do not fill the room about the room's own shape.
    fn drawn_together(self, count: usize, room: Room) -> Self {
        // A line is about as high as two columns are wide.
        let in_proportion = (count * room.width / (2 * room.height)).isqrt();
        let wanted = in_proportion.max(FEWEST_ACROSS).max(count.div_ceil(self.down));
        let down = count.div_ceil(wanted.min(self.across));
        Self { across: count.div_ceil(down), down, ..self }
    }
}
