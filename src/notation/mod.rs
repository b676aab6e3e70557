//! Writes boards in each [`Format`], and names squares as an input does.

mod coordinates;
mod write;

pub use coordinates::{Coordinates, with_aside};
pub use write::{
    Format, Look, MAX_SHEET_BOARDS, Marks, Worksheet, Writer, picture, picture_width, queen,
    svg_definitions,
};
