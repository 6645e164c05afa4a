//! A game's state, and its moves.

use std::time::Duration;

use chrono::NaiveDate;
use nonet::rate::Grade;
use nonet::{Cell, Digit, Grid};

use crate::Sheet;

/// A puzzle with one solution, and all that the player has done to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// The puzzle's grade.
    pub grade: Grade,
    /// Where the puzzle came from, such as `seed 7`. From a save, it may be any text.
    pub title: String,
    /// The date of a daily puzzle.
    pub daily: Option<NaiveDate>,
    /// Whether it came with entries or nearly full, which bars it from the best times.
    pub has_head_start: bool,
    /// The bare puzzle, and then the sheet after each move, undone moves included.
    pub(crate) history: Vec<Sheet>,
    /// The present sheet's place in `history`.
    pub(crate) at: usize,
    /// The chosen cell. Undo, redo and hints move it to what they change.
    pub cursor: Cell,
    /// Whether the player has chosen to enter marks.
    pub is_pencil: bool,
    /// The time played, which the caller counts.
    pub elapsed: Duration,
    /// The hints shown, which the caller counts.
    pub hints: u32,
}

/// What a player can do to the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Enters the digit, even if it clashes.
    Write(Cell, Digit),
    /// Adds or removes an empty cell's mark.
    Mark(Cell, Digit),
    /// Erases the cell's entry, or else its marks.
    Erase(Cell),
    /// Marks every digit that fits, whatever was marked before.
    FillMarks,
    /// Removes every mark, and ends their upkeep.
    ClearMarks,
    /// Switches the upkeep of marks on or off.
    Automatic,
    /// Takes back a move.
    Undo,
    /// Makes an undone move again.
    Redo,
}

impl Game {
    pub(crate) fn new(givens: Grid, grade: Grade, title: String) -> Self {
        let first_empty = (!givens.filled()).first();
        Self {
            grade,
            title,
            daily: None,
            has_head_start: false,
            history: vec![Sheet::new(givens)],
            at: 0,
            cursor: first_empty.expect("a puzzle that was checked has an empty cell"),
            is_pencil: false,
            elapsed: Duration::ZERO,
            hints: 0,
        }
    }

    /// What is written now.
    pub fn sheet(&self) -> &Sheet {
        &self.history[self.at]
    }

    /// How many moves can be redone.
    pub fn undone(&self) -> usize {
        self.history.len() - 1 - self.at
    }

    /// Whether the grid is solved.
    pub fn is_finished(&self) -> bool {
        self.sheet().board.is_solved()
    }

    /// Makes a move, unless it changes nothing or the game is over. Returns whether it did.
    pub fn play(&mut self, next: Move) -> bool {
        match next {
            Move::Write(cell, digit) => self.change(|sheet| sheet.write(cell, Some(digit))),
            Move::Mark(cell, digit) => self.change(|sheet| sheet.toggle_mark(cell, digit)),
            Move::Erase(cell) => self.change(|sheet| sheet.erase(cell)),
            Move::FillMarks => self.change(Sheet::fill_marks),
            Move::ClearMarks => self.change(Sheet::clear_marks),
            Move::Automatic => self.change(Sheet::toggle_automatic),
            Move::Undo => self.undo(1),
            Move::Redo => self.redo(),
        }
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Sheet)) -> bool {
        let mut sheet = self.sheet().clone();
        change(&mut sheet);
        if self.is_finished() || sheet == *self.sheet() {
            return false;
        }
        self.at += 1;
        self.history.truncate(self.at);
        self.history.push(sheet);
        true
    }

    /// Takes back this many moves, if there are so many and the game is not over.
    pub(crate) fn undo(&mut self, moves: usize) -> bool {
        let is_possible = moves <= self.at && !self.is_finished();
        if is_possible {
            self.go_to(self.at - moves);
        }
        is_possible
    }

    fn redo(&mut self) -> bool {
        let is_possible = self.undone() > 0;
        if is_possible {
            self.go_to(self.at + 1);
        }
        is_possible
    }

    /// The cursor follows, so that the player sees what changed.
    fn go_to(&mut self, at: usize) {
        let (from, to) = (self.sheet(), &self.history[at]);
        let written = Cell::all().find(|&cell| from.digit(cell) != to.digit(cell));
        let mut marked = Cell::all().filter(|&it| from.marks(it) != to.marks(it));
        let only_marked = marked.next().filter(|_| marked.next().is_none());
        self.cursor = written.or(only_marked).unwrap_or(self.cursor);
        self.at = at;
    }
}
