//! Reads boards as people write them, and writes them in each [`Format`].

mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::{Found, Hints, MAX_INPUT_BYTES, decode, read};
pub use write::{Format, Look, MAX_SHEET_BOARDS, SVG_DEFINITIONS, Writer, picture};
