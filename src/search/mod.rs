//! Answers at full speed: count, list, find by number, complete, construct and repair.

pub mod complete;
pub mod construct;
mod count;
mod grid;
mod join;
mod kernel;
mod monitor;
mod numbering;
mod ordered;
mod random;
pub mod repair;
#[cfg(test)]
mod tests;
mod unique;

pub use count::{Counter, Cut, Ledger, MEGABYTE, Method, Resources, Subtotal, symmetric};
pub use grid::{Grid, bits, subsets};
pub use kernel::Kernel;
pub use monitor::Monitor;
pub use numbering::{Lookup, Numbers};
pub use ordered::{Cursor, Direction, Sequence};
pub use random::Random;
