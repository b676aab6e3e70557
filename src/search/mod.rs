//! Answers at full speed: count, list, find by number, complete, construct and repair.

pub mod complete;
pub mod construct;
mod count;
mod grid;
mod join;
mod kernel;
mod monitor;
#[cfg(feature = "cli")]
mod numbering;
mod ordered;
mod random;
#[cfg(feature = "cli")]
pub mod repair;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod unique;

pub use count::{Counter, Resources, symmetric};
#[cfg(feature = "cli")]
pub use count::{Cut, Ledger, MEGABYTE, Method, Subtotal};
#[cfg(feature = "cli")]
pub use grid::{Grid, bits, subsets};
pub use kernel::Kernel;
pub use monitor::Monitor;
#[cfg(feature = "cli")]
pub use numbering::{Lookup, Numbers};
pub use ordered::{Cursor, Direction, Sequence};
pub use random::Random;
