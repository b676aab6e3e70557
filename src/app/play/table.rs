//! The player's board, the edits that change it, and their undoing.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::attempt::Attempt;
use super::{AboutPosition, Play};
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

/// Every edit of the player goes through here, so that it can be undone.
impl Play {
    /// Starts on an empty board of another size. Undo brings the old one back.
    pub fn resize(&mut self, size: usize) {
        self.replace(Table::empty(size));
    }

    /// Uses a tool at the cursor, or says why it cannot be used there.
    pub(super) fn use_tool(&mut self, tool: Tool) -> Option<String> {
        match self.table.after_using(tool, self.cursor) {
            Ok(contents) => {
                self.edit(Edit::Squares(vec![(self.cursor, contents)]));
                None
            }
            Err(refusal) => Some(refusal.to_owned()),
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(edit) = self.undo.pop() {
            let opposite = self.apply(edit);
            self.redo.push(opposite);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(edit) = self.redo.pop() {
            let opposite = self.apply(edit);
            self.undo.push(opposite);
        }
    }

    /// Takes back the player's own moves in a puzzle, if there are any, and otherwise everything.
    pub(super) fn clear(&mut self) {
        let mut own = self.newest_first();
        own.retain(|&square| {
            self.table.contents(square) != Contents::EMPTY && !self.is_clue(square)
        });
        if self.attempt().is_some() && !own.is_empty() {
            let changes = own.into_iter().map(|square| (square, Contents::EMPTY));
            self.edit(Edit::Squares(changes.collect()));
        } else {
            let empty = Table::empty(self.position().size());
            self.edit(Edit::Replace(Box::new(empty)));
        }
    }

    /// Puts another board in the place of this one.
    pub(super) fn replace(&mut self, table: Table) {
        let edit = Edit::Replace(Box::new(table));
        // An empty board is not worth going back to, unless earlier edits were made on it. Those
        // can be undone only on a board of its size.
        let has_been_edited = matches!(self.undo.last(), Some(Edit::Squares(_)));
        if self.is_empty() && !has_been_edited {
            self.apply(edit);
            self.redo.clear();
        } else {
            self.edit(edit);
        }
    }

    /// The squares that the player has changed on this board, each once.
    pub(super) fn newest_first(&self) -> Vec<Square> {
        let edits_on_this_board = self.undo.iter().rev().map_while(|edit| match edit {
            Edit::Squares(changes) => Some(changes),
            Edit::Replace(_) => None,
        });
        let squares = edits_on_this_board.flatten().map(|&(square, _)| square);
        let mut seen = BTreeSet::new();
        squares.filter(|&square| seen.insert(square)).collect()
    }

    /// Makes an edit that can be undone.
    pub(super) fn edit(&mut self, edit: Edit) {
        let changes_nothing = matches!(&edit, Edit::Replace(table) if **table == self.table);
        if changes_nothing {
            return;
        }
        // `apply` drops the hint, but it is to stay while its crosses are pencilled in by hand.
        let is_only_pencil = !self.table.position_changes_with(&edit);
        let hint = if is_only_pencil { self.about_position.hint.take() } else { None };
        let opposite = self.apply(edit);
        self.undo.push(opposite);
        self.redo.clear();
        self.about_position.hint = hint.filter(|hint| !hint.is_carried_out(&self.table));
    }

    /// Makes an edit, drops all that was worked out about the old board, and returns the opposite.
    fn apply(&mut self, edit: Edit) -> Edit {
        self.about_position.hint = None;
        if self.table.position_changes_with(&edit) {
            self.about_position = AboutPosition::default();
        }
        let is_new_board = matches!(edit, Edit::Replace(_));
        let opposite = self.table.apply(edit);
        self.put_cursor_near(self.cursor);
        // An overlay that was left on would give the puzzle away.
        if is_new_board && self.attempt().is_some() {
            self.shows_overlay = false;
        }
        if self.is_solved() {
            self.record_result();
        }
        opposite
    }

    /// Only the first time that a dealt puzzle is solved counts.
    fn record_result(&mut self) {
        if let Some(attempt) = &mut self.table.attempt
            && attempt.result().is_none()
        {
            attempt.finish(self.now);
            self.results.extend(attempt.line_to_share());
        }
    }
}
