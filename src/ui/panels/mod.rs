//! What stands beside the board, or in its place. Each panel is a `Widget`.

pub mod browse;
pub mod code;
pub mod comparison;
pub mod detail;
pub mod help;
pub mod lesson;
pub mod menu;
pub mod play;
pub mod race;
