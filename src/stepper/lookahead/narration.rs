//! How the three searches that look ahead are explained.

use super::{Choice, Lookahead, Rule};
use crate::board::{Axis, Square};
use crate::stepper::event::Event;
use crate::stepper::solver::{self, Info, Solver};
use crate::text::counted;

pub const FORWARD: Info = Info {
    name: "forward",
    title: "Forward checking",
    summary: "as rows, but withdraws a queen at once if it leaves any row no free square",
    blurb: "stops as soon as a row is wiped out",
    gist: "Each queen strikes out squares below it. A row with none left sends it back.",
    idea: "Keep track of the squares that each open row has left. A queen that wipes out any row, \
           however far down, is withdrawn before a single queen is placed after it.",
    pseudocode: &[
        "if no row is left: a solution",
        "if a row is wiped out: go back",
        "for each square of the top row",
        "  place, strike, solve the rest",
        "  withdraw the queen",
    ],
    colour: 178,
    letter: 'f',
    squares_per_step: |size| size,
    fills: Some(Axis::Rows),
    fills_in_order: true,
    ..Info::USUAL
};

pub const MRV: Info = Info {
    name: "mrv",
    title: "Fewest remaining values",
    summary: "forward checking, on the row with the fewest free squares",
    blurb: "fills the tightest row first",
    gist: "The row with the fewest squares left gets the next queen.",
    idea: "Forward checking, but always on the row with the least choice. Forced moves come first, \
           and a branch that has to fail does so near the root, while it is still small.",
    pseudocode: &[
        "if no row is left: a solution",
        "if a row is wiped out: go back",
        "take the row with fewest left",
        "  place, strike, solve the rest",
        "  withdraw the queen",
    ],
    colour: 71,
    letter: 'm',
    fills_in_order: false,
    ..FORWARD
};

pub const CONSTRAINED: Info = Info {
    name: "constrained",
    title: "Fail first",
    summary: "backtracks on the row or column with the fewest free squares",
    blurb: "the tightest row or column first",
    gist: "The row or column with the fewest free squares gets the next queen.",
    idea: "Backtracking, but always on the line with the least choice. Forced moves come first and \
           dead ends show early, so the tree is far smaller.",
    pseudocode: &[
        "if no line is left: a solution",
        "pick the line with fewest free",
        "for each of its free squares",
        "  place a queen, solve the rest",
        "  withdraw the queen",
    ],
    colour: 33,
    letter: 'c',
    fills: None,
    ..MRV
};

/// The places in the pseudocode of the lines that a step can carry out.
pub mod pseudocode {
    pub const SOLVED: usize = 0;
    pub const WIPED_OUT: usize = 1;
    /// `constrained` has this line where the other two have `WIPED_OUT`.
    pub const PICK_LINE: usize = 1;
    pub const PICK_ROW: usize = 2;
    pub const PLACE: usize = 3;
    pub const WITHDRAW: usize = 4;
}

impl Lookahead {
    pub fn sentence(&self) -> String {
        let (Some(event), Some(choice)) = (self.last_event(), self.choices.last()) else {
            return self.introduction().to_owned();
        };
        match event {
            Event::Choose { .. } if self.is_by_rows() => self.why_row(choice),
            Event::Choose { .. } => self.why_line(choice),
            Event::Place(queen) if self.is_by_rows() => self.what_is_struck(queen),
            Event::Place(queen) => {
                let nth = choice.explored + 1;
                let all = counted(choice.squares.len(), "free square");
                let name = choice.line.to_string();
                format!("A queen is placed at {queen}: try {nth} of the {all} in {name}.")
            }
            Event::Withdraw(queen) => {
                format!("Nothing is left to try after the queen at {queen}, so it is withdrawn.")
            }
            _ => solver::SOLVED.to_owned(),
        }
    }

    fn is_full(&self) -> bool {
        self.queens.len() == self.free.size()
    }

    pub fn is_by_rows(&self) -> bool {
        self.rule != Rule::TightestLine
    }

    /// The sentence for a search that has chosen no line.
    fn introduction(&self) -> &'static str {
        if self.is_full() {
            solver::SOLVED
        } else if self.is_by_rows() {
            "Each row's remaining squares are marked, and counted beside it."
        } else {
            "The numbers beside the board are each line's free squares."
        }
    }

    /// Why `constrained` fills this line next.
    fn why_line(&self, choice: &Choice) -> String {
        let (name, free) = (choice.line.to_string(), choice.squares.len());
        let tied = self.open_lines().filter(|&line| self.free.count_in(line) == free).count();
        match (free, tied) {
            (0, _) => format!("No free square is left in {name}: a dead end."),
            (1, _) => format!("Only one square of {name} is free, so that move is forced."),
            (_, 1) => format!("Next is {name}: with {free} free squares it has the fewest."),
            _ => format!(
                "Next is {name}: the most central of {tied} lines with the fewest free squares, {free}."
            ),
        }
    }

    /// Why `forward` or `mrv` fills this row next.
    fn why_row(&self, choice: &Choice) -> String {
        let (name, free) = (choice.line.to_string(), choice.squares.len());
        let left = counted(free, "square");
        let tied = self.open_rows().filter(|&row| self.free.count_in(row) == free).count();
        match self.rule {
            _ if free == 0 && self.depth() == 0 => format!("No square of {name} is free at all."),
            _ if free == 0 => {
                format!("A dead end: {name} is wiped out, so the last queen is taken back at once.")
            }
            Rule::TopRow => {
                format!("Every open row has a square left. Next is {name}, with {free}.")
            }
            _ if tied == 1 => format!("Next is {name}: with {left} left it has the fewest."),
            _ => format!("Next is {name}: the topmost of {tied} rows with the fewest, {left}."),
        }
    }

    /// The squares of the open rows that no queen but this one rules out.
    pub fn struck_by(&self, queen: Square) -> Vec<Square> {
        self.open_rows().flat_map(|row| self.free.struck_in(row.index(), queen)).collect()
    }

    fn what_is_struck(&self, queen: Square) -> String {
        let placed = format!("A queen at {queen}");
        let struck = counted(self.struck_by(queen).len(), "square");
        match self.wiped_out_row() {
            _ if self.is_full() => format!("{placed} fills the last row."),
            Some(row) => {
                format!("{placed} strikes out {struck}, and wipes out {row}.")
            }
            None => format!("{placed} strikes out {struck} of the open rows."),
        }
    }
}
