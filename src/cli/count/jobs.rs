//! A count that is cut into numbered jobs, so that it can be stored as a checkpoint or a shard.

use std::path::Path;

use anyhow::{Context, Result, anyhow};

use super::checkpoint::Checkpoint;
use super::saving::Saver;
use super::{Args, Total, method, timed};
use crate::cli::Status;
use crate::cli::output::{self, note};
use crate::cli::stored::{Record, RecordKind, Shard};
use crate::search::{Cut, Ledger, Method, Subtotal, symmetric};
use crate::terminal::signals::SignalFlag;
use crate::text::{commas, percentage};

pub fn run(args: &Args, size: usize) -> Result<Status> {
    let monitor = args.monitor();
    let counter = args.counter()?;
    // All the shards of a count need one method, so theirs goes by N alone.
    let method = match args.shard {
        Some(_) => counter.method.unwrap_or(Method::for_size(size)),
        None => counter.method_for(size, &monitor),
    };
    let shard = args.shard.unwrap_or(Shard::WHOLE);
    let fresh = Record { method, size, shard, unique: args.unique, subtotal: Subtotal::default() };
    // A checkpoint that exists may have another method, and one that does not is not made in vain.
    if !args.checkpoint.as_ref().is_some_and(|path| path.exists()) {
        method::check_memory(method, size, &monitor)?;
    }
    let mut saver = match &args.checkpoint {
        Some(path) => {
            let signal = SignalFlag::listen()?;
            let checkpoint =
                Checkpoint::open(path, fresh, counter.method).with_context(|| refusal(path))?;
            Some(Saver::new(checkpoint, signal))
        }
        None => None,
    };
    let begun = saver.as_ref().map_or(fresh, Saver::saved);

    let cut = Cut::new(begun.method, size)?;
    let jobs = begun.shard.jobs(&cut);
    if let Some(path) = &args.checkpoint
        && begun.subtotal.jobs_done > jobs.end - jobs.start
    {
        let damage = anyhow!("it is damaged: it has done more jobs than there are");
        return Err(damage.context(refusal(path)));
    }
    let ledger = Ledger::new(jobs, begun.subtotal);
    monitor.report(ledger.fraction_done());
    if begun.subtotal.jobs_done > 0 {
        let [done, all] = [begun.subtotal.jobs_done, ledger.len()].map(commas);
        note(format_args!(
            "resuming at {}: {done} of {all} jobs are done",
            percentage(ledger.fraction_done())
        ));
    }
    if begun.subtotal.jobs_done < ledger.len() {
        method::announce(counter, Some(begun.method), size, &monitor)?;
    }

    let count = || -> Result<u128> {
        let solutions = timed(size, shard, &monitor, || counter.run(&cut, &ledger, &monitor))?;
        // The families of a count in shards are worked out when the shards are merged.
        let wants_families = args.unique && args.shard.is_none();
        Ok(if wants_families { symmetric::families(size, solutions, &monitor)? } else { solutions })
    };
    let counted = match &mut saver {
        Some(saver) => saver.run(&ledger, &monitor, count),
        None => count(),
    };
    if counted.is_err()
        && let Some(stop) = saver.as_ref().and_then(Saver::told_to_stop)
    {
        return Ok(stop.into());
    }
    let total = counted?;

    if args.shard.is_none() {
        return Total { n: size, unique: args.unique, count: total }.print(args.json);
    }
    let record = Record { method: begun.method, subtotal: ledger.subtotal(), ..fresh };
    output::answer(record.to_json(RecordKind::Shard)?)?;
    Ok(Status::Done)
}

fn refusal(path: &Path) -> String {
    format!("cannot use {} as a checkpoint", path.display())
}
