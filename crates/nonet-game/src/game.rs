//! A game's state, and its moves.

use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use nonet::Sudoku;
use nonet::rate::Grade;

use crate::history::History;
use crate::{Digits, Layer, Puzzle, Sheet};

/// A puzzle with one solution, and all that the player has done to it.
///
/// Cells are counted in reading order from 0, and digits from 1.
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
    pub(crate) solution: Vec<u8>,
    pub(crate) history: History,
    pub(crate) cursor: usize,
    /// Whether the player has chosen to enter marks.
    pub is_pencil: bool,
    /// The time played, which the caller counts.
    pub elapsed: Duration,
    /// The hints shown, which the caller counts.
    pub hints: u32,
}

/// What a player can do to the sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Enters the digit, even if it clashes.
    Write(usize, u8),
    /// Adds or removes an empty cell's centre mark.
    Mark(usize, u8),
    /// Erases the cell's entry, or else its centre marks.
    Erase(usize),
    /// Puts a value into those of the cells that can take it, or takes it out if all have it.
    Toggle(Layer, Vec<usize>, u8),
    /// Erases the cells' entries, or else their marks of both kinds, or else their colours.
    EraseLayer(Vec<usize>),
    /// Marks every digit that fits, whatever was marked before.
    FillMarks,
    /// Removes every centre mark, and ends their upkeep.
    ClearMarks,
    /// Likewise, and removes the corner marks too.
    ClearAllMarks,
    /// Goes back to the bare puzzle, as a move that can be undone.
    Restart,
    /// Switches the upkeep of marks on or off.
    Automatic,
    /// Takes back a move.
    Undo,
    /// Makes an undone move again.
    Redo,
}

impl Move {
    fn fits(&self, puzzle: &Puzzle) -> bool {
        let has = |cell: &usize| puzzle.cells().contains(cell);
        let takes = |layer: Layer, value| Digits::up_to(layer.highest(puzzle)).contains(value);
        match self {
            Self::Write(cell, digit) | Self::Mark(cell, digit) => {
                has(cell) && takes(Layer::Digit, *digit)
            }
            Self::Erase(cell) => has(cell),
            Self::Toggle(layer, cells, value) => cells.iter().all(has) && takes(*layer, *value),
            Self::EraseLayer(cells) => cells.iter().all(has),
            _ => true,
        }
    }
}

impl Game {
    /// The solution must be the puzzle's, and some cell empty.
    pub(crate) fn new(sudoku: &Sudoku, solution: Vec<u8>, grade: Grade, title: String) -> Self {
        Self {
            grade,
            title,
            daily: None,
            has_head_start: false,
            solution,
            history: History::new(Sheet::new(Arc::new(Puzzle::new(sudoku)))),
            cursor: sudoku.givens().iter().position(|&digit| digit == 0).unwrap_or(0),
            is_pencil: false,
            elapsed: Duration::ZERO,
            hints: 0,
        }
    }

    /// The rules and the givens.
    pub fn puzzle(&self) -> &Puzzle {
        self.sheet().puzzle()
    }

    /// The chosen cell. Undo, redo and hints move it to what they change.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Chooses the cell, if the grid has it.
    pub fn point_at(&mut self, cell: usize) {
        if self.puzzle().cells().contains(&cell) {
            self.cursor = cell;
        }
    }

    /// What is written now.
    pub fn sheet(&self) -> &Sheet {
        self.history.sheet()
    }

    /// How many moves can be undone, as long as the game is not over.
    pub fn made(&self) -> usize {
        self.history.made()
    }

    /// How many moves can be redone.
    pub fn undone(&self) -> usize {
        self.history.undone()
    }

    /// The cells whose entry is not the solution's digit.
    pub fn wrong(&self) -> Vec<usize> {
        let is_wrong =
            |&cell: &_| self.sheet().digit(cell).is_some_and(|it| it != self.solution[cell]);
        self.puzzle().cells().filter(is_wrong).collect()
    }

    /// Whether the grid is solved.
    pub fn is_finished(&self) -> bool {
        self.sheet().squares.iter().map(|square| &square.digit).eq(&self.solution)
    }

    /// Makes a move, unless it changes nothing, does not fit the grid or the game is over. Returns
    /// whether it did.
    pub fn play(&mut self, next: Move) -> bool {
        match next {
            _ if !next.fits(self.puzzle()) => false,
            Move::Write(cell, digit) => self.change(|sheet| sheet.write(cell, digit)),
            Move::Mark(cell, digit) => self.play(Move::Toggle(Layer::Centre, vec![cell], digit)),
            Move::Erase(cell) => self.change(|sheet| sheet.erase(cell)),
            Move::Toggle(layer, cells, value) => {
                self.change(|sheet| sheet.toggle(layer, &cells, value))
            }
            Move::EraseLayer(cells) => self.change(|sheet| sheet.erase_layer(&cells)),
            Move::FillMarks => self.change(Sheet::fill_marks),
            Move::ClearMarks => self.change(Sheet::clear_marks),
            Move::ClearAllMarks => self.change(Sheet::clear_all_marks),
            Move::Restart => self.change(Sheet::restart),
            Move::Automatic => self.change(Sheet::toggle_automatic),
            Move::Undo => self.undo(1),
            Move::Redo => self.redo(),
        }
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Sheet)) -> bool {
        let mut sheet = self.sheet().clone();
        change(&mut sheet);
        let is_changed = self.push(sheet);
        if is_changed {
            self.history.keep_within_limit();
        }
        is_changed
    }

    /// Moves on to this sheet, unless it is the same or the game is over. Returns whether it did.
    pub(crate) fn push(&mut self, next: Sheet) -> bool {
        !self.is_finished() && self.history.push(next)
    }

    /// Takes back this many moves, if there are so many and the game is not over.
    pub(crate) fn undo(&mut self, moves: usize) -> bool {
        let is_possible = moves <= self.made() && !self.is_finished();
        if is_possible {
            self.go_to(self.made() - moves);
        }
        is_possible
    }

    fn redo(&mut self) -> bool {
        let is_possible = self.undone() > 0;
        if is_possible {
            self.go_to(self.made() + 1);
        }
        is_possible
    }

    /// The cursor follows, so that the player sees what changed.
    fn go_to(&mut self, made: usize) {
        let from = self.sheet().clone();
        self.history.go_to(made);
        let to = self.sheet();
        let written = to.puzzle().cells().find(|&cell| from.digit(cell) != to.digit(cell));
        let notes =
            |sheet: &Sheet, cell| [sheet.marks(cell), sheet.corner(cell), sheet.colours(cell)];
        let mut noted = to.puzzle().cells().filter(|&it| notes(&from, it) != notes(to, it));
        let only_noted = noted.next().filter(|_| noted.next().is_none());
        self.cursor = written.or(only_noted).unwrap_or(self.cursor);
    }
}
