//! Adds up the shards of one count, and finds what is wrong with the rest.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use anyhow::Result;

use super::reading::Sourced;
use super::{PROBLEMS_NAMED, Problems};
use crate::cli::stored::{Record, Shard};
use crate::search::{Cut, Method};
use crate::text::{counted, listed};

/// What the shards of one count have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count {
    pub size: usize,
    pub unique: bool,
    shards: u32,
    method: Method,
}

/// The shards that have a record, by their indices.
#[derive(Default)]
struct Arrivals {
    /// Those of the count itself.
    present: BTreeSet<u32>,
    /// Those that were counted by another method. Each gets advice of its own, and so is not named
    /// again as missing.
    to_redo: BTreeSet<u32>,
}

impl Count {
    fn of(record: &Record) -> Self {
        Self {
            size: record.size,
            unique: record.unique,
            shards: record.shard.of,
            method: record.method,
        }
    }

    /// The one that most records are of. In a tie, the first record decides.
    pub fn commonest(records: &[Sourced]) -> Option<Self> {
        let counts = || records.iter().map(|sourced| Self::of(&sourced.record));
        let mut votes = BTreeMap::new();
        counts().for_each(|count| *votes.entry(count).or_insert(0) += 1);
        // Of equals, `max_by_key` takes the last.
        counts().rev().max_by_key(|count| votes[count])
    }

    /// Why a record of another count cannot be added to this one, which has the shards `present`.
    fn objection_to(self, record: &Record, present: &BTreeSet<u32>) -> Option<String> {
        let (own, shard) = (Self::of(record), record.shard);
        if own == self {
            None
        } else if self.is_cut_otherwise_by(record) {
            // The same shard of another cut is another set of jobs, so the sum would be wrong.
            let wanted = self.method.name();
            let command = format!(
                "queens count {}{} --shard {shard} --method {wanted}",
                self.size,
                self.unique_flag()
            );
            let advice = if present.contains(&shard.index) {
                "leave it out, since that shard is here already".to_owned()
            } else {
                format!(
                    "redo it with `{command}`, and give every shard of a count one --method, since the default has changed between releases"
                )
            };
            Some(format!(
                "shard {shard} was counted by the {}, and the others by the {wanted}, which cuts the work differently; {advice}",
                own.method.name(),
            ))
        } else {
            Some(format!("shard {shard} is foreign: it is of {own}, and the others of {self}"))
        }
    }

    /// Whether a record differs from this count in its method alone.
    fn is_cut_otherwise_by(self, record: &Record) -> bool {
        record.method != self.method && Self::of(record) == Self { method: record.method, ..self }
    }

    fn unique_flag(self) -> &'static str {
        if self.unique { " --unique" } else { "" }
    }

    fn arrivals(self, records: &[Sourced]) -> Arrivals {
        let mut arrivals = Arrivals::default();
        for Sourced { record, .. } in records {
            if Self::of(record) == self {
                arrivals.present.insert(record.shard.index);
            } else if self.is_cut_otherwise_by(record) {
                arrivals.to_redo.insert(record.shard.index);
            }
        }
        arrivals
    }

    /// The solutions of all its shards. The sum means nothing if a problem has been added.
    pub fn sum(self, records: &[Sourced], problems: &mut Problems) -> Result<u128> {
        let cut = Cut::new(self.method, self.size)?;
        // For each shard, where its record was found.
        let mut origins = vec![None; self.shards as usize];
        let mut total = 0;
        let Arrivals { present, to_redo } = self.arrivals(records);
        for Sourced { origin, record } in records {
            let Record { shard, subtotal, .. } = *record;
            let jobs = shard.jobs(&cut);
            if let Some(objection) = self.objection_to(record, &present) {
                problems.add(format!("{origin}: {objection}"));
            } else if subtotal.jobs_done != jobs.end - jobs.start {
                problems.add(format!(
                    "{origin}: shard {shard} is damaged: it has not done its own number of jobs"
                ));
            } else if let Some(first) = origins[shard.index as usize - 1].replace(origin) {
                problems.add(format!("{origin}: shard {shard} is repeated; it is also in {first}"));
            } else {
                total += subtotal.solutions;
            }
        }
        let is_missing =
            |index: &u32| origins[*index as usize - 1].is_none() && !to_redo.contains(index);
        let missing = (1..=self.shards).filter(is_missing);
        let missing: Vec<_> = missing.map(|index| Shard { index, of: self.shards }).collect();
        if !missing.is_empty() {
            problems.add_first(about_missing(&missing));
        }
        Ok(total)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flag = self.unique_flag();
        write!(f, "N = {}{flag} in {}", self.size, counted(self.shards, "shard"))
    }
}

fn about_missing(shards: &[Shard]) -> String {
    if let [only] = shards {
        return format!("shard {only} is missing");
    }
    let (named, rest) = shards.split_at(shards.len().min(PROBLEMS_NAMED));
    let more = (!rest.is_empty()).then(|| format!("{} more", rest.len()));
    format!("shards {} are missing", listed(named.iter().map(Shard::to_string).chain(more)))
}
