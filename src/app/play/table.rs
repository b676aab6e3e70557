//! The player's board, and the edits that change it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::attempt::Attempt;
use crate::app::Tool;
use crate::board::{Position, Square};

/// A pencil mark. It is no part of the position, so it changes no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// No queen goes here.
    Cross,
    /// A queen may go here.
    Ring,
}

/// All that is on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contents {
    pub has_queen: bool,
    pub is_blocked: bool,
    pub note: Option<Note>,
}

impl Contents {
    pub const EMPTY: Self = Self { has_queen: false, is_blocked: false, note: None };
    pub const QUEEN: Self = Self { has_queen: true, ..Self::EMPTY };
    pub const CROSS: Self = Self { note: Some(Note::Cross), ..Self::EMPTY };

    /// Whether the player has blocked the square or crossed it out.
    pub fn is_ruled_out(self) -> bool {
        self.is_blocked || self.note == Some(Note::Cross)
    }

    /// Whether the two differ in more than a pencil mark.
    fn differs_in_play(self, other: Self) -> bool {
        self.has_queen != other.has_queen || self.is_blocked != other.is_blocked
    }
}

/// All that the player has in front of them.
#[derive(Debug, PartialEq)]
pub struct Table {
    pub position: Arc<Position>,
    pub notes: BTreeMap<Square, Note>,
    /// `None` in free play. Undoing a move leaves it alone, so no help is ever taken back.
    pub attempt: Option<Attempt>,
}

/// A change to a [`Table`]. Making one gives the edit that undoes it.
#[derive(Debug)]
pub enum Edit {
    /// Gives each of these squares new contents.
    Squares(Vec<(Square, Contents)>),
    /// Puts another board in the place of this one.
    Replace(Box<Table>),
}

impl Table {
    pub fn new(position: Arc<Position>) -> Self {
        Self { position, notes: BTreeMap::new(), attempt: None }
    }

    pub fn empty(size: usize) -> Self {
        Self::new(Arc::new(Position::empty(size)))
    }

    pub fn is_empty(&self) -> bool {
        self.position.is_empty() && self.notes.is_empty()
    }

    pub fn contents(&self, square: Square) -> Contents {
        Contents {
            has_queen: self.position.has_queen(square),
            is_blocked: self.position.is_blocked(square),
            note: self.notes.get(&square).copied(),
        }
    }

    /// Whether the square has a queen or a block that was dealt, and so stays.
    pub fn is_clue(&self, square: Square) -> bool {
        let clues = self.attempt.as_ref().map(|attempt| &attempt.puzzle.clues);
        clues.is_some_and(|clues| clues.has_queen(square) || clues.is_blocked(square))
    }

    /// What a square would hold after the use of a tool, or why the tool cannot be used there.
    pub fn after_using(&self, tool: Tool, square: Square) -> Result<Contents, &'static str> {
        let Contents { has_queen, is_blocked, note } = self.contents(square);
        match tool {
            _ if self.is_clue(square) && has_queen => {
                Err("That queen is part of the puzzle, and stays.")
            }
            _ if self.is_clue(square) => Err("That square is blocked by the puzzle, and stays so."),
            Tool::Queen | Tool::Pencil if is_blocked && !has_queen => {
                Err("That square is blocked. x frees it.")
            }
            Tool::Pencil if has_queen => Err("That square has a queen. Space lifts it."),
            Tool::Queen => Ok(Contents { has_queen: !has_queen, is_blocked, note: None }),
            Tool::Block => Ok(Contents { is_blocked: !is_blocked, ..Contents::EMPTY }),
            Tool::Pencil => {
                let next = match note {
                    None => Some(Note::Cross),
                    Some(Note::Cross) => Some(Note::Ring),
                    Some(Note::Ring) => None,
                };
                Ok(Contents { note: next, ..Contents::EMPTY })
            }
        }
    }

    /// Whether an edit does more than change pencil marks.
    pub fn position_changes_with(&self, edit: &Edit) -> bool {
        let Edit::Squares(changes) = edit else { return true };
        changes.iter().any(|&(square, new)| self.contents(square).differs_in_play(new))
    }

    /// Makes an edit, and returns its opposite.
    pub fn apply(&mut self, edit: Edit) -> Edit {
        match edit {
            Edit::Replace(table) => Edit::Replace(Box::new(std::mem::replace(self, *table))),
            Edit::Squares(changes) => {
                // The opposite makes its changes in the same order, and so could not undo two to
                // one square.
                debug_assert!(are_all_different(&changes));
                let put = |(square, contents)| (square, self.put(square, contents));
                Edit::Squares(changes.into_iter().map(put).collect())
            }
        }
    }

    /// Gives a square new contents, and returns the old ones.
    fn put(&mut self, square: Square, new: Contents) -> Contents {
        debug_assert!(square.row.max(square.column) < self.position.size());
        debug_assert!(!self.is_clue(square), "no edit changes a clue");
        let old = self.contents(square);
        match new.note {
            Some(note) => self.notes.insert(square, note),
            None => self.notes.remove(&square),
        };
        if old.differs_in_play(new) {
            // This copies the position only while a search or the problem still shares it.
            let position = Arc::make_mut(&mut self.position);
            match new.has_queen {
                true => position.place(square),
                false => position.lift(square),
            }
            match new.is_blocked {
                true => position.block(square),
                false => position.unblock(square),
            }
        }
        old
    }
}

fn are_all_different(changes: &[(Square, Contents)]) -> bool {
    let mut seen = BTreeSet::new();
    changes.iter().all(|&(square, _)| seen.insert(square))
}
