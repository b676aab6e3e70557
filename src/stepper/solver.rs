//! What an algorithm provides: a [`Solver`] that takes its steps, and an [`Info`] about it.

use dyn_clone::DynClone;

use super::detail::Detail;
use super::event::{Event, Tally};
use super::script::Mistake;
use super::settings::Tuning;
use crate::board::{Axis, Limit, Line, Position, RowOrColumn, Square};
use crate::error::{Error, Result};
use crate::search::Monitor;

/// A search that stops after each step.
///
/// Everything that can be seen of a solver follows from its current state alone. So a step looks
/// the same whether it was reached going forward or going back.
pub trait Solver: DynClone + Send + Sync {
    /// Takes a step, unless the search is over.
    fn forward(&mut self) -> Option<Event>;

    /// Undoes the last step. The caller makes sure that there is one.
    fn backward(&mut self);

    fn last_event(&self) -> Option<Event>;

    fn is_finished(&self) -> bool;

    fn queens(&self) -> &[Square];

    /// One sentence on what just happened and why.
    fn narration(&self) -> String;

    /// The line of the algorithm's pseudocode that the last step carried out.
    fn code_line(&self) -> Option<usize>;

    /// The numbers that sum the search up so far.
    fn figures(&self, tally: Tally) -> Vec<Figure>;

    fn detail(&self) -> Detail<'_> {
        Detail::Nothing
    }

    /// The first wrong move of the whole search, whether or not it has been made yet.
    fn mistake(&self) -> Option<&Mistake> {
        None
    }

    // A solver that backtracks walks a tree, with a node for each queen that it places. A node's
    // subtree is all that happens between the placing of its queen and the withdrawal.

    /// The deepest `most` of the lines that are being filled, from the top down.
    fn forks(&self, _most: usize) -> Vec<Fork> {
        Vec::new()
    }

    /// Whether the last step showed that the line being filled has no free square at all.
    fn is_dead_end(&self) -> bool {
        false
    }

    /// Goes back to just after the newest queen was placed.
    fn rewind_subtree(&mut self) {}

    /// Goes on to just before the newest queen is withdrawn.
    fn skip_subtree(&mut self) {}

    /// The events of the newest queen's subtree, if they can be counted within a millisecond or
    /// so. The step of each solution, counted from the queen's own, is added to `solution_steps`.
    fn count_subtree(&self, _solution_steps: &mut Vec<u64>) -> Option<Tally> {
        None
    }

    // A restart of a local search can take long, and so can undoing one.

    /// Does any long work that the next step needs, while the monitor can still stop it.
    fn prepare_forward(&mut self, _: &Monitor) -> Result<()> {
        Ok(())
    }

    /// How many steps `backward` would have to take again.
    fn steps_to_replay(&self) -> u64 {
        0
    }
}

dyn_clone::clone_trait_object!(Solver);

/// A row or column that is being filled.
#[derive(Debug, PartialEq, Eq)]
pub struct Fork {
    pub line: RowOrColumn,
    /// The squares that have been dealt with, and the free ones that are still to come.
    pub squares: Vec<(Square, Fate)>,
}

/// What has become of a square of a [`Fork`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Rejected,
    /// A queen has come and gone.
    Explored,
    /// A queen stands there.
    Current,
    Untried,
}

/// A number that sums up one side of a search.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub label: &'static str,
    pub value: u64,
}

impl Figure {
    /// The label of the number of queens that a backtracking search has on the board.
    pub const DEPTH: &str = "depth";

    pub fn new(label: &'static str, value: u64) -> Self {
        Self { label, value }
    }
}

/// All that the rest of the program asks about an algorithm, so that it never has to name one.
#[derive(Clone, Copy)]
pub struct Info {
    /// As `--algorithm` spells it.
    pub name: &'static str,
    /// As textbooks know it.
    pub title: &'static str,
    /// For `--help`.
    pub summary: &'static str,
    /// What sets it apart from others of its approach, in the few words that the menu has room for.
    pub blurb: &'static str,
    /// A sentence that is true of every step, for an animation too fast to narrate.
    pub gist: &'static str,
    /// Why it works, and what that buys.
    pub idea: &'static str,
    pub pseudocode: &'static [&'static str],
    /// Its colour in the chart of `queens compare`: a mid-tone, which shows on any background.
    pub colour: u8,
    /// Its mark in that chart where there is no colour.
    pub letter: char,
    pub approach: Approach,
    pub limit: Limit,
    /// Roughly how many squares a step looks at, on a board of a size.
    pub squares_per_step: fn(usize) -> usize,
    /// The lines that it fills one by one, if they are always rows or always columns.
    pub fills: Option<Axis>,
    /// Whether it takes those lines from the first to the last.
    pub fills_in_order: bool,
    pub tunings: &'static [Tuning],
    pub shortcut: Option<Shortcut>,
    /// Whether its moves may break the rules, as those of a log may.
    pub can_go_wrong: bool,
}

impl Info {
    /// The values that an algorithm has unless it gives its own.
    pub const USUAL: Self = Self {
        name: "",
        title: "",
        summary: "",
        blurb: "",
        gist: "",
        idea: "",
        pseudocode: &[],
        colour: 244,
        letter: '*',
        approach: Approach::Backtracking,
        limit: Limit::STEPPING,
        squares_per_step: |_| 0,
        fills: None,
        fills_in_order: false,
        tunings: &[],
        shortcut: None,
        can_go_wrong: false,
    };

    /// `Backtracking (rows)`: as textbooks know it, and as `--algorithm` spells it.
    pub fn full_name(&self) -> String {
        format!("{} ({})", self.title, self.name)
    }

    pub fn is_local(&self) -> bool {
        self.approach == Approach::Local
    }

    pub fn takes(&self, tuning: Tuning) -> bool {
        self.tunings.contains(&tuning)
    }

    /// Whether its solutions come in the order by which they are numbered.
    pub fn finds_in_order(&self) -> bool {
        self.shortcut == Some(Shortcut::Listing(Axis::Rows))
    }

    /// A fixed pattern takes only an empty board.
    pub fn accepts(&self, position: &Position) -> Result<()> {
        if self.approach == Approach::Pattern && !position.is_empty() {
            return Err(Error::FixedPattern { algorithm: self.name });
        }
        Ok(())
    }

    /// Fails unless the algorithm can be stepped from a position.
    pub fn check(&self, position: &Position) -> Result<()> {
        self.limit.check(position.size())?;
        self.accepts(position)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    /// It walks a tree, and goes on to find every solution.
    Backtracking,
    /// It moves the queens of a full board until none is attacked.
    Local,
    /// It fixes every queen in advance, so it cannot start from a position.
    Pattern,
}

impl Approach {
    pub const ALL: [Self; 3] = [Self::Backtracking, Self::Local, Self::Pattern];

    pub fn title(self) -> &'static str {
        match self {
            Self::Backtracking => "Backtracking",
            Self::Local => "Local search",
            Self::Pattern => "No search",
        }
    }
}

/// How `queens solve` reaches an algorithm's solution without taking its steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// The counting kernel lists the same solutions in the same order.
    Listing(Axis),
    /// An empty board that is too large to be stepped is solved by swapping queens.
    Swaps,
    Line,
    Formula,
}

// The solvers share these phrases and figures.

pub const SOLVED: &str = "A solution: every queen is placed and none attacks another.";

/// `Row 2, column 3`, to begin a sentence.
pub fn capitalised(square: Square) -> String {
    format!("Row {}, column {}", square.row + 1, square.column + 1)
}

/// `along a diagonal by the queen in row 5`.
pub fn attack(attacker: Square, line: Line) -> String {
    let along = match line {
        Line::Row => "its row",
        Line::Column => "its column",
        Line::Diagonal | Line::Antidiagonal => "a diagonal",
    };
    // A queen is known by its row, unless that is the very line that it attacks along.
    let known_by = if line == Line::Row { Line::Column } else { Line::Row };
    format!("along {along} by the queen in {}", known_by.phrase(attacker))
}

/// The figures of a search that tries one square after another.
pub fn backtracking_figures(depth: usize, tally: Tally) -> Vec<Figure> {
    vec![
        Figure::new(Figure::DEPTH, depth as u64),
        Figure::new("placed", tally.placed),
        Figure::new("rejected", tally.rejected),
        Figure::new("withdrawn", tally.withdrawn),
    ]
}
