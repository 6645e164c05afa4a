//! A puzzle of any size and rules as text that is read back as the same puzzle.

use super::notation::{self, Unwritable};
use super::sized::cells::{self, Symbol};
use crate::variant::Sudoku;

/// Why a puzzle cannot be written: f-puzzles has no key for one of its rules, or it is too long.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct WriteError(Unwritable);

impl Sudoku {
    /// Its [cells](Self::cells) if they say everything, and otherwise [JSON](Self::to_json).
    ///
    /// # Errors
    ///
    /// As for JSON.
    pub fn to_line(&self) -> Result<String, WriteError> {
        if self.is_just_cells() { Ok(self.cells()) } else { self.to_json() }
    }

    /// One line of f-puzzles JSON. A player's entries become givens.
    ///
    /// # Errors
    ///
    /// If f-puzzles cannot express one of its rules, or it would take over 1 MiB.
    pub fn to_json(&self) -> Result<String, WriteError> {
        notation::write_json(self).map_err(WriteError)
    }

    /// A link that opens it in SudokuPad.
    ///
    /// # Errors
    ///
    /// As for JSON, or if the link would take over 64 KiB.
    pub fn to_link(&self) -> Result<String, WriteError> {
        notation::write_link(self).map_err(WriteError)
    }

    pub(crate) fn is_just_cells(&self) -> bool {
        let is_bare = self.marks.is_none() && self.entries.iter().all(|&it| it == 0);
        self.rules.is_plain() && is_bare && self.shows_alphabet()
    }

    /// Givens that are all letters, say, would be read as counting from A.
    fn shows_alphabet(&self) -> bool {
        let symbols: Vec<_> = self.cells().chars().map(Symbol::of_character).collect();
        cells::puzzle(&symbols, None).is_ok_and(|back| back.givens == self.givens)
    }
}
