//! The N-Queens puzzle: place N queens on an N×N board so that none attacks another.
//!
//! This is the engine of the `queens` program. With `default-features = false` it builds without
//! any terminal crate. Rows and columns count from 0 in code, and from 1 when displayed.
//!
//! # Iterating
//!
//! ```
//! use queens::Position;
//!
//! let all: Vec<_> = queens::solutions(&Position::new(4)?)?.map(|s| s.to_string()).collect();
//! assert_eq!(all, ["2 4 1 3", "3 1 4 2"]);
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! # Counting
//!
//! ```
//! use queens::{Position, Square};
//!
//! let empty = Position::new(8)?;
//! assert_eq!(queens::count(&empty)?, 92);
//! assert_eq!(queens::count(&empty.with_queens([Square::new(0, 0)])?)?, 4);
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! # Completing
//!
//! ```
//! use queens::{Position, Square};
//!
//! let corner = Square::new(0, 0);
//! let position = Position::new(100)?.with_queens([corner])?.with_blocked([Square::new(1, 2)])?;
//! let solution = queens::complete(&position, None)?.expect("this position has solutions");
//! assert_eq!(solution.queens().next(), Some(corner));
//!
//! // `None` is a proof: no solution of the 4×4 board uses a corner.
//! assert_eq!(queens::complete(&Position::new(4)?.with_queens([corner])?, None)?, None);
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! # Stepping
//!
//! ```
//! use queens::{Algorithm, Event, Position, Square, Stepper};
//!
//! let mut stepper = Stepper::new(Algorithm::Rows, &Position::new(8)?, 0)?;
//! assert_eq!(stepper.step(), Some(Event::Place(Square::new(0, 0))));
//! assert!(matches!(stepper.step(), Some(Event::Reject { .. })));
//!
//! while stepper.step() != Some(Event::Solution) {}
//! assert_eq!(stepper.solution().unwrap().to_string(), "1 5 8 6 3 7 2 4");
//!
//! while stepper.step_back().is_some() {}
//! assert_eq!(stepper.queens().count(), 0);
//! # Ok::<(), queens::Error>(())
//! ```

// Without the program, nothing calls the parts of the engine that only the screen needs.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod board;
mod error;
#[cfg(test)]
mod oracle;
mod search;
mod solve;
mod square;
mod stepper;
mod text;

// The program is private modules of the library, so that it needs nothing to be exported.
#[cfg(feature = "cli")]
mod app;
#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod explore;
#[cfg(feature = "cli")]
mod notation;
#[cfg(feature = "cli")]
mod puzzle;
#[cfg(feature = "cli")]
mod terminal;
#[cfg(feature = "cli")]
mod ui;

pub use board::{Line, Placement, Position, Square};
#[cfg(fuzzing)]
#[doc(hidden)]
pub use check::fuzz::exercise;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use error::Error;
pub use solve::{Solutions, complete, count, solutions};
pub use stepper::{Algorithm, Event, Stepper};
