//! The two meanings of `--timeout`: when to give up, and how long to spend on a judgement.

use std::time::Duration;

use super::values;
use crate::search::Monitor;

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct TimeoutArgs {
    /// Give up after this long, with exit status 3
    #[arg(long, value_name = "SECS", value_parser = values::seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,
}

impl TimeoutArgs {
    pub fn monitor(self) -> Monitor {
        Monitor::with_timeout(self.timeout)
    }
}

/// The commands that judge an input have a timeout even if none is given, since a short input can
/// ask for a very long search.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct JudgingTimeoutArgs {
    /// How long to spend in all on whether unfinished boards, or the branches that a log leaves out, have solutions
    #[arg(long, value_name = "SECS", default_value = "10", value_parser = values::seconds, allow_negative_numbers = true)]
    timeout: Duration,
}

impl JudgingTimeoutArgs {
    pub fn monitor(self) -> Monitor {
        Monitor::with_timeout(Some(self.timeout))
    }
}
