//! Reads boards and logs as people write them, and writes boards in each [`Format`].

mod coordinates;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use coordinates::{Coordinates, with_aside};
pub use read::{
    Boards, Conclusion, Document, Found, HintUse, Hints, InputFormat, Log, Move, Purpose,
    TWO_LINE_FORM, Verb, read,
};
pub use write::{
    Format, Look, MAX_SHEET_BOARDS, Marks, Worksheet, Writer, picture, picture_width, queen,
    svg_definitions,
};
