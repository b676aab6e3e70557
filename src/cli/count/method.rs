//! What `--method` means, and the notes that say when a count could go faster.

use anyhow::{Result, bail, ensure};

use crate::board::Position;
use crate::cli::output::note;
use crate::search::{Counter, MEGABYTE, Method, Monitor};
use crate::text::{commas, counted};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum MethodFlag {
    #[default]
    Auto,
    Frontier,
    Join,
}

impl MethodFlag {
    pub fn named(self) -> Option<Method> {
        match self {
            Self::Auto => None,
            Self::Frontier => Some(Method::Frontier),
            Self::Join => Some(Method::Join),
        }
    }
}

/// Refuses a method that cannot count `position`.
pub fn check(counter: Counter, position: &Position) -> Result<()> {
    if counter.method != Some(Method::Join) {
        return Ok(());
    }
    let size = position.size();
    ensure!(
        position.is_empty(),
        "--method join counts only an empty board; leave it out to count a position"
    );
    if let Err(error) = Method::Join.limit().check(size) {
        bail!("{error}; leave out --method");
    }
    Ok(())
}

/// Says what holds back the count of an empty board, or refuses it. A stored count has its method.
pub fn announce(
    counter: Counter,
    stored: Option<Method>,
    size: usize,
    monitor: &Monitor,
) -> Result<()> {
    let resources = monitor.resources();
    let method = stored.unwrap_or_else(|| counter.method_for(size, monitor));
    check_memory(method, size, monitor)?;
    if counter.method.is_none() && method < resources.method_for(size) {
        note("this checkpoint goes on with the frontier; a new count may well end sooner");
    } else if counter.method.is_none() && method < Method::for_size(size) {
        note(format_args!("this takes the slower method, since {}", lack(size, monitor)));
    }
    let (used, wanted) = (resources.threads_for(method, size), resources.threads());
    if used < wanted {
        let needed = method.memory(size, wanted) / MEGABYTE;
        note(format_args!(
            "using {} of {wanted}, for lack of memory; all of them need --memory {needed}M",
            counted(used, "thread")
        ));
    }
    Ok(())
}

/// Refuses a method of which not even one job fits the memory.
pub fn check_memory(method: Method, size: usize, monitor: &Monitor) -> Result<()> {
    ensure!(
        monitor.resources().threads_for(method, size) > 0,
        "{}; the slower --method frontier needs next to none",
        lack(size, monitor)
    );
    Ok(())
}

fn lack(size: usize, monitor: &Monitor) -> String {
    let (needed, allowed) =
        (Method::Join.memory(size, 1) / MEGABYTE, monitor.resources().memory() / MEGABYTE);
    format!(
        "the join needs --memory {needed}M for N = {size}, and may take only {} MB",
        commas(allowed)
    )
}
