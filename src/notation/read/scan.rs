//! Cuts text into pieces along its lines and brackets.

use std::borrow::Cow;

use super::piece::{Kind, Piece};
use super::{Collector, ReadError, Result, cells, words};
use crate::text::{counted, excerpt};

const MAX_NESTING: usize = 16;
const CLOSERS: &[u8] = b"]})";

pub fn check_nesting(depth: usize, line: usize) -> Result<()> {
    match depth > MAX_NESTING {
        true => Err(ReadError::at(line, format!("brackets nest more than {MAX_NESTING} deep"))),
        false => Ok(()),
    }
}

pub fn scan(text: &str, boards: &mut Collector) -> Result<Vec<Piece>> {
    let mut scanner = Scanner { line: 1, gap: true, ..Scanner::default() };
    let (mut rest, mut titles, mut first_title) = (text, 0, None);
    while !rest.is_empty() {
        let (line, after) = rest.split_at(logical_line_end(rest));
        if !scanner.scan_line(line)? && line.contains(char::is_alphanumeric) {
            if words::puts_columns_first(line) {
                boards.hints.by_column = true;
            }
            titles += 1;
            first_title.get_or_insert((scanner.line, line));
        }
        scanner.line += 1 + line.matches('\n').count();
        rest = after.strip_prefix('\n').unwrap_or(after);
    }
    if let Some(&Opener { line, boards_before, .. }) = scanner.open.first()
        && scanner.found > boards_before
    {
        return Err(ReadError::at(
            line,
            "a bracket opened here is never closed; is the input cut short?",
        ));
    }
    if let Some((line, title)) = first_title {
        boards.note(format!(
            "passed over {} of text, such as line {line}: {}",
            counted(titles, "line"),
            excerpt(title)
        ));
    }
    Ok(scanner.pieces)
}

fn is_bracket(byte: &u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

/// The end of the first line, or of a later one if a list in brackets is wrapped.
fn logical_line_end(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut start = 0;
    loop {
        let end = text[start..].find('\n').map_or(text.len(), |length| start + length);
        let is_open = bytes[start..end]
            .iter()
            .rfind(|byte| is_bracket(byte))
            .is_some_and(|last| b"[{".contains(last));
        let next = is_open.then(|| bytes[end..].iter().position(is_bracket)).flatten();
        match next {
            Some(distance) if b"]}".contains(&bytes[end + distance]) => start = end + distance,
            _ => return end,
        }
    }
}

struct Opener {
    bracket: u8,
    line: usize,
    boards_before: usize,
}

#[derive(Default)]
struct Scanner {
    pieces: Vec<Piece>,
    /// How many pieces have been seen, those that were joined to another included.
    found: usize,
    line: usize,
    gap: bool,
    open: Vec<Opener>,
}

impl Scanner {
    /// False if the line holds no part of any board.
    fn scan_line(&mut self, line: &str) -> Result<bool> {
        let before = self.found;
        if !line.trim().is_empty() && cells::is_rule(line) {
            return Ok(true);
        }
        // Only a grid that leaves its empty squares blank has rows of nothing but commas.
        let is_blank = |c: char| c == ',' || c == ';' || c.is_whitespace();
        if line.chars().all(is_blank)
            && self
                .pieces
                .last()
                .is_some_and(|last| !matches!(last.kind, Kind::Cells(_) | Kind::Size(_)))
        {
            self.gap |= self.open.is_empty();
            return Ok(true);
        }
        if let Some((event, rest)) = trace_step(line) {
            if event == "solution" {
                self.scan_text(rest, 0)?;
            }
            return Ok(true);
        }
        let has_brackets = |text: &str| text.bytes().any(|byte| is_bracket(&byte));
        match has_brackets(line)
            .then(|| boxed_squares(line).map_or_else(|| without_wrappers(line), Cow::Owned))
        {
            Some(line) if has_brackets(&line) => self.scan_brackets(&line)?,
            rewritten => self.scan_text(rewritten.as_deref().unwrap_or(line), 0)?,
        }
        let found = self.found - before;
        if found == 0 && line.contains(char::is_alphabetic) {
            // A title's stray parenthesis opens nothing.
            self.open.retain(|opener| opener.bracket != b'(' || opener.line != self.line);
        }
        self.gap |= found != 1 && self.open.is_empty();
        Ok(found > 0)
    }

    fn scan_brackets(&mut self, line: &str) -> Result<()> {
        let (mut start, mut innermost) = (0, false);
        let is_alone = !line.contains(char::is_alphabetic)
            && line.matches(|c: char| c.is_ascii_digit()).count() == 1;
        for (at, byte) in line.bytes().enumerate().filter(|(_, byte)| is_bracket(byte)) {
            let text = &line[start..at];
            let closes = CLOSERS.contains(&byte);
            match closes && innermost {
                // `[3]` among other things is an index.
                true if !is_alone && text.len() < 4 && text.trim().parse::<u32>().is_ok() => {}
                true => self.scan_text(text, byte)?,
                false => self.scan_beside_brackets(text),
            }
            if !closes {
                self.open.push(Opener {
                    bracket: byte,
                    line: self.line,
                    boards_before: self.found,
                });
                check_nesting(self.open.len(), self.line)?;
            } else {
                self.gap |= self.open.pop().is_some() && !innermost;
            }
            (start, innermost) = (at + 1, !closes);
        }
        self.scan_beside_brackets(&line[start..]);
        Ok(())
    }

    /// Such text is mostly labels and commas, so only a whole board or row counts there.
    fn scan_beside_brackets(&mut self, text: &str) {
        let text = text.trim_matches([' ', '\t', '\n', ',', ';']);
        if text.len() >= 4 {
            let is_substantial = |kind: &Kind| match kind {
                Kind::Cells(symbols) => {
                    symbols.iter().any(|symbol| cells::QUEENS.contains(symbol))
                        && symbols.len() >= 4
                }
                Kind::Algebraic(squares) | Kind::Pairs { pairs: squares, .. } => squares.len() > 1,
                _ => true,
            };
            words::pieces(text, 0)
                .into_iter()
                .filter(is_substantial)
                .for_each(|kind| self.push(kind));
        }
    }

    fn scan_text(&mut self, text: &str, bracket: u8) -> Result<()> {
        if bracket == b']'
            && text.contains("...")
            && text.matches(|c: char| c.is_ascii_digit()).count() > 2
            && !text.contains('Q')
        {
            return Err(ReadError::at(
                self.line,
                "this list is cut short with `...`; print all of it",
            ));
        }
        let mut kinds = words::pieces(text, bracket);
        // `(0x0)` or `(x)` is a remark.
        kinds.retain(|kind| {
            bracket != b')' || !matches!(kind, Kind::Cells(symbols) if symbols.len() < 4)
        });
        if kinds.is_empty()
            && let Some(stray) = words::slip_in_a_list(text).map(excerpt)
        {
            return Err(ReadError::at(
                self.line,
                format!("this looks like a board, but {stray} is not a column or a square"),
            ));
        }
        kinds.into_iter().for_each(|kind| self.push(kind));
        Ok(())
    }

    /// Squares that follow one another, one at a time, join up into one board.
    fn push(&mut self, kind: Kind) {
        if let Kind::Size(_) = kind {
            self.pieces.push(Piece { kind, line: self.line, after_gap: true });
            return;
        }
        self.found += 1;
        let is_whole = matches!(&kind, Kind::Pairs { pairs: squares, .. } | Kind::Algebraic(squares) if squares.len() > 1);
        let after_gap = std::mem::replace(&mut self.gap, is_whole);
        match (self.pieces.last_mut().map(|last| &mut last.kind), &kind) {
            (Some(Kind::Pairs { pairs: earlier, .. }), Kind::Pairs { pairs: later, .. })
            | (Some(Kind::Algebraic(earlier)), Kind::Algebraic(later))
                if !after_gap && !is_whole =>
            {
                earlier.extend(later);
            }
            _ => self.pieces.push(Piece { kind, line: self.line, after_gap }),
        }
    }
}

/// The event and the rest of a line of `queens trace`.
fn trace_step(line: &str) -> Option<(&str, &str)> {
    let (step, rest) = line.trim_start().split_once("  ")?;
    let (event, rest) = rest.split_once("  ")?;
    let is_step = step.parse::<u64>().is_ok()
        && event.len() > 3
        && event.bytes().all(|byte| byte.is_ascii_lowercase());
    is_step.then_some((event, rest))
}

/// `[ ][Q][ ][ ]`, rewritten with bars.
fn boxed_squares(line: &str) -> Option<String> {
    let boxes = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    let mut squares = Vec::new();
    for (index, text) in boxes.split(']').enumerate() {
        let inside = if index == 0 { text } else { text.trim_start().strip_prefix('[')? };
        squares.push(Some(inside.trim()).filter(|inside| inside.chars().count() <= 1)?);
    }
    (squares.len() > 2).then(|| format!("|{}|", squares.join("|")))
}

/// Without the brackets that hold a lone number for another reason: `np.int64(3)` and `x[3] = 1`.
fn without_wrappers(line: &str) -> Cow<'_, str> {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '.' || c == '_';
    let (mut plain, mut rest) = (String::new(), line);
    let mut from = 0;
    while let Some(open) = rest[from..].find(['(', '[']).map(|distance| from + distance) {
        let (before, inside) = (&rest[..open], &rest[open + 1..]);
        let after = inside.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = &inside[..inside.len() - after.len()];
        let is_named = !number.is_empty() && before.ends_with(is_name);
        from = open + 1;
        match after.split_at_checked(1) {
            Some((")", after)) if is_named && after.starts_with([',', ']', ')']) => {
                plain.extend([before.trim_end_matches(is_name), number]);
                (rest, from) = (after, 0);
            }
            Some(("]", after)) if is_named && after.trim_start().starts_with('=') => {
                plain.extend([before, number]);
                (rest, from) = (after, 0);
            }
            _ => {}
        }
    }
    if plain.is_empty() { line.into() } else { (plain + rest).into() }
}
