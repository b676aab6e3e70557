//! Everything that knows about a real terminal.
//!
//! ```text
//!   keyboard ─► input ──┐
//!   signals ────────────┼─► LoopEvent ─► event_loop ─► encoder ─► output ─► terminal
//!   jobs, output ───────┘                    │            │
//!                                          pacer       pictures
//! ```

pub mod capabilities;
mod clipboard;
#[cfg(unix)]
mod decoder;
mod device;
mod encoder;
mod event;
mod event_loop;
mod input;
mod output;
mod pacer;
mod pen;
mod pictures;
#[cfg(unix)]
mod sequence;
mod session;
pub mod signals;

pub use self::device::window;
use self::event::LoopEvent;
pub use self::event::{Ending, Stop};
pub use self::event_loop::run;
pub use self::pacer::Bandwidth;
pub use self::pictures::Graphics;
