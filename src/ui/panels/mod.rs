//! What stands beside the board, or in its place. Each file has one panel.

pub mod browse;
pub mod code;
pub mod comparison;
pub mod figures;
pub mod found;
pub mod help;
pub mod lesson;
pub mod local;
pub mod log;
pub mod menu;
pub mod pattern;
pub mod play;
pub mod race;
