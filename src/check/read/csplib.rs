//! Reads CSPLib's parameter files: queens already placed and excluded diagonals (problem 079), and
//! blocked squares (problem 080).

use super::Result;
use super::found::{Form, Found, ReadError, based};
use super::hints::Hints;
use super::text::TextLine;
use crate::board::{Limit, Square};
use crate::text::excerpt;

const KEYWORD: &str = "letting ";
/// The two kinds of diagonal, as `diags` numbers them.
const FALLING: usize = 0;
const RISING: usize = 1;

/// The name and the start of the value of `letting n = 8`, `letting n be 8` or `n = 8`.
fn statement(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric())?);
    let rest = rest.trim_start();
    Some((name, rest.strip_prefix('=').or(rest.strip_prefix("be"))?))
}

/// Whether a line is one that only such a file has.
pub fn is_telltale(line: &str) -> bool {
    match line.trim_start().strip_prefix(KEYWORD) {
        Some(rest) => statement(rest)
            .is_some_and(|(name, _)| ["n", "N", "init", "blocks", "diags"].contains(&name)),
        None => statement(line).is_some_and(|(name, _)| name == "numdiags"),
    }
}

#[derive(Default)]
struct Instance {
    line: usize,
    size: Option<usize>,
    queens: Vec<[u32; 2]>,
    blocked: Vec<[u32; 2]>,
    /// Each one's number and its kind.
    diagonals: Vec<[u32; 2]>,
    stated_diagonals: Option<usize>,
}

/// A statement, whose value may run over several lines.
struct Letting {
    line: usize,
    name: String,
    value: String,
}

fn lettings(lines: impl Iterator<Item = TextLine>) -> Vec<Letting> {
    let mut lettings: Vec<Letting> = Vec::new();
    for line in lines {
        let without_comment = line.text.split(['$', '%']).next().unwrap_or_default();
        for part in without_comment.split(KEYWORD) {
            if let Some((name, value)) = statement(part) {
                let (name, value) = (name.to_owned(), value.to_owned());
                lettings.push(Letting { line: line.number, name, value });
            } else if let Some(last) = lettings.last_mut() {
                last.value.extend([" ", part]);
            }
        }
    }
    lettings
}

pub fn boards(lines: impl Iterator<Item = TextLine>, hints: Hints) -> Result<Vec<Found>> {
    let mut instances: Vec<Instance> = Vec::new();
    for Letting { line, name, value } in lettings(lines) {
        let is_size = name.eq_ignore_ascii_case("n");
        // A second size begins the next instance. Any other statement adds to the last one.
        let mut instance = instances
            .pop_if(|last| !is_size || last.size.is_none())
            .unwrap_or(Instance { line, ..Instance::default() });
        let number = || {
            let not_a_number =
                |_| ReadError::at(line, format!("{} is not a size", excerpt(&value)));
            value.trim().trim_end_matches(';').parse().map(Some).map_err(not_a_number)
        };
        match name.as_str() {
            _ if is_size => instance.size = number()?,
            "numdiags" => instance.stated_diagonals = number()?,
            "init" => instance.queens.extend(pairs(&value, line)?),
            "blocks" => instance.blocked.extend(pairs(&value, line)?),
            "diags" => instance.diagonals.extend(pairs(&value, line)?),
            _ => {
                let cause = format!("{} is none of n, init, blocks and diags", excerpt(&name));
                return Err(ReadError::at(line, cause));
            }
        }
        instances.push(instance);
    }
    instances.into_iter().map(|instance| instance.board(hints)).collect()
}

impl Instance {
    fn board(mut self, hints: Hints) -> Result<Found> {
        let line = self.line;
        let no_size = || ReadError::at(line, "there is no `letting n`; give the size with --size");
        let size = self.size.or(hints.size).ok_or_else(no_size)?;
        if let Some(stated) = self.stated_diagonals {
            if stated > self.diagonals.len() {
                let cause = format!("numdiags is {stated}, but diags has {}", self.diagonals.len());
                return Err(ReadError::at(line, cause));
            }
            // The published files share one long list, of which each uses the start.
            self.diagonals.truncate(stated);
        }
        let form = Form::Csplib(match hints.base {
            _ if !self.diagonals.is_empty() => "a CSPLib file, with excluded diagonals",
            None => "a CSPLib file, with init counted from 0 and blocks from 1",
            Some(_) => "a CSPLib file, counted as --base says",
        });
        Found::new(line, form, size, based(&self.queens, hints.base.unwrap_or(0), line)?)?
            .with_blocked(based(&self.blocked, hints.base.unwrap_or(1), line)?)?
            .with_blocked(self.excluded(size)?)
    }

    /// The squares of the excluded diagonals.
    fn excluded(&self, size: usize) -> Result<Vec<Square>> {
        if self.diagonals.is_empty() {
            return Ok(Vec::new());
        }
        Limit::COMPLETION.check(size).map_err(|error| ReadError::at(self.line, error))?;
        let mut is_excluded = vec![[false; 2]; 2 * size - 1];
        for &[number, kind] in &self.diagonals {
            let diagonal =
                is_excluded.get_mut(number as usize).and_then(|kinds| kinds.get_mut(kind as usize));
            let cause = || format!("[{number}, {kind}] is no diagonal of a {size}x{size} board");
            *diagonal.ok_or_else(|| ReadError::at(self.line, cause()))? = true;
        }
        let is_on_one = |&Square { row, column }: &Square| {
            is_excluded[row + column][RISING] || is_excluded[row + size - 1 - column][FALLING]
        };
        Ok(Square::all(size).filter(is_on_one).collect())
    }
}

/// The pairs of a value such as `[[1, 2], [3, 4]]`.
fn pairs(value: &str, line: usize) -> Result<Vec<[u32; 2]>> {
    let is_whole = value.trim_start().starts_with('[')
        && value.matches('[').count() == value.matches(']').count();
    if !is_whole {
        let cause = "expected a whole list of pairs, such as [[1, 2], [3, 4]]";
        return Err(ReadError::at(line, cause));
    }
    let mut pairs = Vec::new();
    for group in value.split(['[', ']']) {
        // Essence' may add the domain of the indices, as in `[1, 2; int(1..2)]`.
        let group = group.split(';').next().unwrap_or_default().trim_matches([' ', '\t', ',']);
        if group.is_empty() {
            continue;
        }
        let number = |text: &str| text.trim().parse().ok();
        let pair =
            group.split_once(',').and_then(|(row, column)| Some([number(row)?, number(column)?]));
        let cause = || format!("{} in this list is not a row and a column", excerpt(group));
        pairs.push(pair.ok_or_else(|| ReadError::at(line, cause()))?);
    }
    Ok(pairs)
}
