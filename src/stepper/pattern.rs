//! The algorithms without a search, `line` and `formula`, which fix every queen in advance.

use std::sync::Arc;

use super::detail::Detail;
use super::event::{Event, Tally};
use super::impossible::Impossible;
use super::settings::{Settings, Tuning};
use super::solver::{self, Approach, Figure, Info, Shortcut, Solver};
use crate::board::{Board, Line, Position, Square};
use crate::search::construct::{Formula, WrappedLine};

/// A board that can say why each of its queens stands where it does.
trait Pattern: Board + Clone + Send + Sync {
    /// Why the pattern puts a queen on this square, as a sentence without its full stop.
    fn reason(&self, queen: Square) -> String;

    /// What the pattern is, before the first step.
    fn introduction(&self) -> String;

    /// The line of the pseudocode that puts a queen on this square.
    fn code_line(&self, queen: Square) -> usize;

    fn detail(&self) -> Detail<'_>;
}

/// Puts the queens of a pattern on the board, one at each step.
#[derive(Clone)]
struct Unroll<P> {
    pattern: P,
    queens: Vec<Square>,
    /// One for each row, then the solution if no two queens clash.
    events: Vec<Event>,
    /// How many of the events have happened.
    taken: usize,
}

impl<P: Pattern> Unroll<P> {
    fn new(pattern: P) -> Self {
        let queens: Vec<_> = pattern.by_row().collect();
        let mut events: Vec<_> =
            (0..queens.len()).map(|row| placing(queens[row], &queens[..row])).collect();
        if events.iter().all(|event| matches!(event, Event::Place(_))) {
            events.push(Event::Solution);
        }
        Self { pattern, queens, events, taken: 0 }
    }
}

/// The event of putting a queen on `square`. A clash names the nearest attacker above it.
fn placing(square: Square, above: &[Square]) -> Event {
    for &attacker in above.iter().rev() {
        if let Some(line) = Line::between(attacker, square) {
            return Event::Clash { square, attacker, line };
        }
    }
    Event::Place(square)
}

impl<P: Pattern> Solver for Unroll<P> {
    fn forward(&mut self) -> Option<Event> {
        let event = *self.events.get(self.taken)?;
        self.taken += 1;
        Some(event)
    }

    fn backward(&mut self) {
        self.taken -= 1;
    }

    fn last_event(&self) -> Option<Event> {
        self.events[..self.taken].last().copied()
    }

    fn is_finished(&self) -> bool {
        self.taken == self.events.len()
    }

    fn queens(&self) -> &[Square] {
        // The step that announces the solution places no queen.
        let placed = self.taken.min(self.pattern.size());
        &self.queens[..placed]
    }

    fn narration(&self) -> String {
        match self.last_event() {
            None => self.pattern.introduction(),
            Some(Event::Place(queen)) => format!("{}.", self.pattern.reason(queen)),
            Some(Event::Clash { square, attacker, line }) => {
                format!(
                    "{}, attacked {}.",
                    self.pattern.reason(square),
                    solver::attack(attacker, line)
                )
            }
            Some(_) => solver::SOLVED.to_owned(),
        }
    }

    fn code_line(&self) -> Option<usize> {
        let queen = self.last_event()?.square()?;
        Some(self.pattern.code_line(queen))
    }

    fn figures(&self, tally: Tally) -> Vec<Figure> {
        vec![
            Figure::new("placed", tally.placed + tally.clashed),
            Figure::new("clashes", tally.clashed),
        ]
    }

    fn detail(&self) -> Detail<'_> {
        self.pattern.detail()
    }
}

pub const LINE: Info = Info {
    name: "line",
    title: "Modular line",
    summary: "no search: column = (slope * row + offset) mod N, counted from 0",
    blurb: "queens on one line that wraps round",
    gist: "Each queen stands the same distance right of the one above, wrapping round.",
    idea: "Put the queens on a straight line that wraps round the board. Arithmetic alone says \
           whether a slope works, and some slope does whenever N divides by neither 2 nor 3.",
    pseudocode: &[
        "top row: start at the offset",
        "for each further row",
        "  go right by the slope",
        "  past the edge: wrap round",
    ],
    colour: 143,
    letter: 'l',
    approach: Approach::Pattern,
    tunings: &[Tuning::Slope],
    shortcut: Some(Shortcut::Line),
    ..Info::USUAL
};

pub fn line(position: &Arc<Position>, settings: &Settings) -> Box<dyn Solver> {
    Box::new(Unroll::new(settings.line(position.size())))
}

/// The places in the pseudocode of the lines that a step can carry out.
mod line_code {
    pub const START: usize = 0;
    pub const GO_RIGHT: usize = 2;
    pub const WRAP: usize = 3;
}

impl WrappedLine {
    fn has_wrapped_at(&self, queen: Square) -> bool {
        queen.row > 0 && queen.column < self.slope
    }
}

impl Pattern for WrappedLine {
    fn reason(&self, queen: Square) -> String {
        match queen.row {
            0 => format!("The offset {} starts the line at {queen}", self.offset),
            _ if self.has_wrapped_at(queen) => {
                format!("Going {} right wraps round to {queen}", self.slope)
            }
            _ => format!("Going {} right leads to {queen}", self.slope),
        }
    }

    fn introduction(&self) -> String {
        format!(
            "Each queen will stand {} to the right of the one above, wrapping round.",
            self.slope
        )
    }

    fn code_line(&self, queen: Square) -> usize {
        match queen.row {
            0 => line_code::START,
            _ if self.has_wrapped_at(queen) => line_code::WRAP,
            _ => line_code::GO_RIGHT,
        }
    }

    fn detail(&self) -> Detail<'_> {
        Detail::Line(*self)
    }
}

pub const FORMULA: Info = Info {
    name: "formula",
    title: "Construction",
    summary: "no search: the explicit construction for every N but 2 and 3",
    blurb: "runs of knight's moves, from N = 4",
    gist: "No search is needed: the queens step down in runs of knight's moves.",
    idea: "Queens a knight's move apart never attack each other. Two such runs fill the board, and \
           N mod 6 says which few queens must go out of turn. It gives one solution, at once.",
    pseudocode: &[
        "take the even columns in order",
        "then the odd columns in order",
        "N mod 6 = 2: 3 before 1, 5 last",
        "N mod 6 = 3: 2 last; 1, 3 last",
    ],
    colour: 104,
    letter: 'o',
    approach: Approach::Pattern,
    shortcut: Some(Shortcut::Formula),
    ..Info::USUAL
};

pub fn formula(position: &Arc<Position>, _: &Settings) -> Box<dyn Solver> {
    match Formula::new(position.size()) {
        Some(formula) => Box::new(Unroll::new(formula)),
        None => Box::new(Impossible::new([])),
    }
}

/// The places in the pseudocode of the lines that a step can carry out.
mod formula_code {
    pub const EVEN_COLUMNS: usize = 0;
    pub const ODD_COLUMNS: usize = 1;
    pub const REMAINDER_TWO: usize = 2;
    pub const REMAINDER_THREE: usize = 3;
}

impl Formula {
    /// N mod 6, which decides whether any queens go out of turn.
    fn remainder(&self) -> usize {
        self.size() % 6
    }

    /// Whether the queen is one of those taken out of the plain order.
    fn has_moved(&self, queen: Square) -> bool {
        let column = queen.column + 1;
        match self.remainder() {
            2 => [1, 3, 5].contains(&column),
            3 => [1, 2, 3].contains(&column),
            _ => false,
        }
    }
}

/// The words count columns from 1.
fn is_in_even_column(queen: Square) -> bool {
    (queen.column + 1).is_multiple_of(2)
}

impl Pattern for Formula {
    fn reason(&self, queen: Square) -> String {
        let parity = if is_in_even_column(queen) { "even" } else { "odd" };
        let starts_run = self.runs().iter().any(|run| run.first == queen);
        if self.has_moved(queen) {
            format!("As N mod 6 is {}, a queen goes out of turn to {queen}", self.remainder())
        } else if starts_run {
            format!("A run of {parity} columns starts at {queen}")
        } else {
            format!("A knight's move leads to the next {parity} column: {queen}")
        }
    }

    fn introduction(&self) -> String {
        FORMULA.gist.to_owned()
    }

    fn code_line(&self, queen: Square) -> usize {
        match self.remainder() {
            2 if self.has_moved(queen) => formula_code::REMAINDER_TWO,
            3 if self.has_moved(queen) => formula_code::REMAINDER_THREE,
            _ if is_in_even_column(queen) => formula_code::EVEN_COLUMNS,
            _ => formula_code::ODD_COLUMNS,
        }
    }

    fn detail(&self) -> Detail<'_> {
        Detail::Runs(self.runs())
    }
}
