//! CSPLib's parameter files: `letting n`, `letting init` (problem 079) and `letting blocks` (080).

use super::reading::{Form, based, position};
use super::scan::check_nesting;
use super::{Collector, ReadError, Result};
use crate::text::excerpt;

const KEYWORD: &str = "letting ";

/// False if the text is not such a file.
pub fn read(text: &str, boards: &mut Collector) -> Result<bool> {
    if !text.contains(KEYWORD) || !text.lines().any(|line| line.trim_start().starts_with(KEYWORD)) {
        return Ok(false);
    }
    let mut statements: Vec<(usize, String)> = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let mut parts = text.split('$').next().unwrap_or_default().split(KEYWORD);
        if let (Some(rest), Some((_, statement))) = (parts.next(), statements.last_mut()) {
            *statement += &format!(" {rest}");
        }
        statements.extend(parts.map(|start| (line, start.to_owned())));
    }

    let mut instance = Instance::default();
    for (line, statement) in statements {
        let statement = statement.trim();
        let (name, value) =
            statement.split_at(statement.find([' ', '\t', '=']).unwrap_or(statement.len()));
        let value = value.trim_start().trim_start_matches("be").trim_start_matches('=').trim();
        let is_size = matches!(name, "n" | "N");
        if is_size && instance.size.is_some() {
            std::mem::take(&mut instance).add_to(boards)?;
        }
        instance.line.get_or_insert(line);
        match name {
            _ if is_size => {
                let not_a_size =
                    |_| ReadError::at(line, format!("{} is not a board size", excerpt(value)));
                instance.size = Some(value.parse().map_err(not_a_size)?);
            }
            "init" => instance.queens.extend(pairs(value, line)?),
            "blocks" => instance.blocked.extend(pairs(value, line)?),
            _ => {
                return Err(ReadError::at(
                    line,
                    format!("{} is none of n, init and blocks", excerpt(name)),
                ));
            }
        }
    }
    instance.add_to(boards)?;
    Ok(true)
}

#[derive(Default)]
struct Instance {
    line: Option<usize>,
    size: Option<usize>,
    queens: Vec<[u32; 2]>,
    blocked: Vec<[u32; 2]>,
}

impl Instance {
    fn add_to(self, boards: &mut Collector) -> Result<()> {
        let line = self.line.unwrap_or(1);
        let no_size = || ReadError::at(line, "there is no `letting n`; give the size with --size");
        let size = self.size.or(boards.hints.size).ok_or_else(no_size)?;
        let base = boards.hints.base;
        let queens = based(&self.queens, base.unwrap_or(0), line)?;
        let blocked = based(&self.blocked, base.unwrap_or(1), line)?;
        let form = Form::Named(match base {
            None => "a CSPLib file, with init counted from 0 and blocks from 1",
            Some(_) => "a CSPLib file, counted as --base says",
        });
        boards.add_plain(position(line, size, queens, blocked)?, line, form)
    }
}

fn pairs(value: &str, line: usize) -> Result<Vec<[u32; 2]>> {
    let mut depth = 0;
    for byte in value.bytes() {
        depth = (depth + usize::from(byte == b'[')).saturating_sub(usize::from(byte == b']'));
        check_nesting(depth, line)?;
    }
    if depth > 0 || !value.starts_with('[') {
        return Err(ReadError::at(
            line,
            "expected a whole list of pairs, such as [[1, 2], [3, 4]]",
        ));
    }
    let groups = value.split(['[', ']']).map(|group| group.trim_matches([' ', '\t', ',']));
    // Essence' may add the domain of the indices, as in `[1, 2; int(1..2)]`.
    let groups =
        groups.filter_map(|group| group.split(';').next()).filter(|group| !group.is_empty());
    let pair = |group: &str| {
        let (row, column) = group.split_once(',')?;
        Some([row.trim().parse().ok()?, column.trim().parse().ok()?])
    };
    let not_a_pair = |group| {
        ReadError::at(line, format!("{} in this list is not a row and a column", excerpt(group)))
    };
    groups.map(|group| pair(group).ok_or_else(|| not_a_pair(group))).collect()
}
