//! Finding the way round a search: its tree, its whole length, and any step of it.
//!
//! A [`Stepper`](crate::stepper::Stepper) moves one step at a time and remembers nothing. A
//! [`Navigator`] adds the little that must be remembered to draw the tree and to leap through it.

mod navigator;
mod survey;
#[cfg(test)]
mod tests;
mod trail;
mod tree;

pub use self::navigator::{Goal, Navigator};
pub use self::survey::Survey;
pub use self::trail::Branch;
pub use self::tree::{Node, Outline, deepest_within};
