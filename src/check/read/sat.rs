//! Reads the models of SAT solvers, as DIMACS, MiniSat or PySAT print them. The variables are the
//! squares, row by row from 1, and a negative one is false.

use super::found::{Form, Found, ReadError};
use super::hints::Hints;
use super::text::{TextLine, fields};
use super::{Result, SMALLEST_BOARD};
use crate::board::Square;
use crate::text::excerpt;

/// The part of a line that has the literals, if it is neither a comment nor a status.
fn literals(line: &str) -> Option<&str> {
    let text = line.trim().trim_matches(['[', ']']);
    if let Some(values) = text.strip_prefix("v ") {
        return Some(values);
    }
    // A slip in the first literal must not turn a model into a remark.
    let mut words = fields(text);
    let starts_with_literal = words.next().filter(|&word| word != "c")?.parse::<i64>().is_ok();
    let has_negatives = words.take(3).filter(|word| word.starts_with('-')).count() > 1;
    (starts_with_literal || has_negatives).then_some(text)
}

/// Whether a line begins a model: it counts up from 1, with signs.
pub fn begins_model(line: &str) -> bool {
    /// A line may be a whole huge board, and its first few numbers are enough.
    const LOOKED_AT: usize = 200;
    let line = &line[..line.floor_char_boundary(LOOKED_AT)];
    let start: Vec<_> = literals(line).into_iter().flat_map(fields).take(4).collect();
    let variables = start.iter().map(|literal| literal.trim_start_matches('-'));
    variables.eq(["1", "2", "3", "4"]) && start[1..].iter().any(|literal| literal.starts_with('-'))
}

struct Model {
    line: usize,
    /// The value of each variable, in order.
    values: Vec<bool>,
    /// Whether the 0 that ends it has come.
    is_closed: bool,
}

pub fn boards(lines: impl Iterator<Item = TextLine>, hints: Hints) -> Result<Vec<Found>> {
    let mut models: Vec<Model> = Vec::new();
    for line in lines {
        for (index, field) in literals(&line.text).into_iter().flat_map(fields).enumerate() {
            let fault =
                |what: &str| ReadError::at(line.number, format!("{} {what}", excerpt(field)));
            let literal: i64 = field.parse().map_err(|_| fault("is not a literal"))?;
            let open_model = models.last_mut().filter(|model| !model.is_closed);
            match (literal.unsigned_abs(), open_model) {
                (0, Some(model)) => model.is_closed = true,
                (1, _) if index == 0 => {
                    let values = vec![literal > 0];
                    models.push(Model { line: line.number, values, is_closed: false });
                }
                (variable, Some(model)) if variable == model.values.len() as u64 + 1 => {
                    model.values.push(literal > 0);
                }
                _ => return Err(fault("is out of order: a model gives every variable in turn")),
            }
        }
    }
    models.iter().map(|model| board(&model.values, model.line, hints)).collect()
}

fn board(values: &[bool], line: usize, hints: Hints) -> Result<Found> {
    // With a size given, any further variables are the encoding's own.
    let size = hints.size.unwrap_or(values.len().isqrt());
    let squares = size * size;
    if values.len() < squares || (hints.size.is_none() && values.len() > squares) {
        let cause = format!(
            "this model has {} variables, which are not the squares of a board; if the first N x N \
             of them are, give N with --size",
            values.len()
        );
        return Err(ReadError::at(line, cause));
    }
    let queens = Square::all(size).filter(|square| values[square.index(size)]);
    let form = Form::Named("a SAT model whose variables are the squares, row by row");
    // The squares of a smaller board and the encoding's own variables may add up to a square too.
    let doubt = (hints.size.is_none() && size > SMALLEST_BOARD)
        .then_some("its variables may be more than the squares; give N with --size");
    Ok(Found { doubt, ..Found::new(line, form, size, queens)? })
}
