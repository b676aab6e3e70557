//! The player's board, and the edits that change it.

use std::sync::Arc;

use crate::board::{Position, Square};

#[derive(Debug, PartialEq)]
pub struct Table {
    pub position: Arc<Position>,
    /// The queens that the player may lift, oldest first. The rest were dealt.
    pub own: Vec<Square>,
}

/// A change to a [`Table`]. Making one gives the edit that undoes it.
#[derive(Debug)]
pub enum Edit {
    Square {
        square: Square,
        /// If it is to hold a queen, that queen's place among the player's own.
        queen: Option<usize>,
        is_blocked: bool,
    },
    Replace(Table),
}

impl Table {
    pub fn new(position: Arc<Position>) -> Self {
        Self { own: position.queens().collect(), position }
    }

    pub fn empty(size: usize) -> Self {
        Self::new(Arc::new(Position::empty(size)))
    }

    /// Makes an edit, and returns its opposite.
    pub fn apply(&mut self, edit: Edit) -> Edit {
        match edit {
            Edit::Replace(table) => Edit::Replace(std::mem::replace(self, table)),
            Edit::Square { square, queen, is_blocked } => {
                let old_queen = self.own.iter().position(|&own| own == square);
                let was_blocked = self.position.is_blocked(square);
                self.own.retain(|&own| own != square);
                if let Some(place) = queen {
                    self.own.insert(place, square);
                }
                // This copies the position only while a search or the subject still shares it.
                let position = Arc::make_mut(&mut self.position);
                position.set_queen(square, queen.is_some());
                position.set_blocked(square, is_blocked);
                Edit::Square { square, queen: old_queen, is_blocked: was_blocked }
            }
        }
    }
}
