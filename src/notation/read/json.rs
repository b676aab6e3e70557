//! The JSON objects that `queens` prints. Any other JSON is left to the general scanner.

use serde::Deserialize;

use super::piece::HOLE;
use super::reading::{Form, based, position};
use super::{Collector, ReadError, Result, lists};

#[derive(Deserialize)]
struct Record {
    n: Option<usize>,
    columns: Option<Vec<Option<u32>>>,
    queens: Option<Vec<[u32; 2]>>,
    #[serde(default)]
    blocked: Vec<[u32; 2]>,
    /// Only in a trace, where a solution is a board and no other event is.
    event: Option<String>,
}

/// False if the text is not such JSON.
pub fn read(text: &str, boards: &mut Collector) -> Result<bool> {
    let Some(records) = records(text) else { return Ok(false) };
    for (line, record) in records {
        if record.event.is_some_and(|event| event != "solution") {
            continue;
        }
        let columns: Vec<_> =
            record.columns.into_iter().flatten().map(|column| column.unwrap_or(HOLE)).collect();
        let pairs = record.queens.unwrap_or_default();
        let has_zero = columns.iter().chain(pairs.as_flattened()).any(|&value| value == 0);
        let base = boards.hints.base.unwrap_or(u32::from(!has_zero));
        let size = record.n.unwrap_or(columns.len());
        if columns.len() > size {
            return Err(ReadError::at(
                line,
                format!("n is {size}, but there are {} columns", columns.len()),
            ));
        }
        let queens =
            lists::queens(&columns, base, boards.hints.by_column).chain(based(&pairs, base, line)?);
        let position = position(line, size, queens, based(&record.blocked, base, line)?)?;
        boards.add_plain(
            position,
            line,
            Form::Named(["JSON, counted from 0", "JSON, counted from 1"][base as usize]),
        )?;
    }
    Ok(true)
}

fn records(text: &str) -> Option<Vec<(usize, Record)>> {
    let body = text.trim_start();
    let mut line = super::decode::line_of(text, text.len() - body.len());
    let mut records = Vec::new();
    if body.strip_prefix('[').is_some_and(|inside| inside.trim_start().starts_with('{')) {
        records.extend(
            serde_json::from_str::<Vec<Record>>(body)
                .ok()?
                .into_iter()
                .map(|record| (line, record)),
        );
    } else {
        let mut rest = body;
        while !rest.is_empty() {
            let mut stream = serde_json::Deserializer::from_str(rest).into_iter();
            records.push((line, rest.starts_with('{').then(|| stream.next()?.ok())??));
            let after = rest[stream.byte_offset()..].trim_start();
            line += super::decode::line_of(rest, rest.len() - after.len()) - 1;
            rest = after;
        }
    }
    let is_ours = |Record { n, columns, queens, event, .. }: &Record| {
        columns.is_some() || event.is_some() || (n.is_some() && queens.is_some())
    };
    (!records.is_empty() && records.iter().all(|(_, record)| is_ours(record))).then_some(records)
}
