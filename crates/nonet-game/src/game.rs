//! A game's state, and its moves.

use std::time::Duration;

use chrono::NaiveDate;
use nonet::rate::Grade;
use nonet::{Cell, CellSet, Digit, Grid, Solver};

use crate::history::History;
use crate::{Layer, Sheet};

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
    pub(crate) solution: Grid,
    pub(crate) history: History,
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
    /// Adds or removes an empty cell's centre mark.
    Mark(Cell, Digit),
    /// Erases the cell's entry, or else its centre marks.
    Erase(Cell),
    /// Puts a value into those of the cells that can take it, or takes it out if all have it.
    Toggle(Layer, CellSet, Digit),
    /// Erases the cells' entries, or else their marks of both kinds, or else their colours.
    EraseLayer(CellSet),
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

impl Game {
    pub(crate) fn new(givens: Grid, grade: Grade, title: String) -> Self {
        let first_empty = (!givens.filled()).first();
        let answer = Solver::new().solve(&givens);
        Self {
            grade,
            title,
            daily: None,
            has_head_start: false,
            solution: *answer.solution().expect("a puzzle that was checked has a solution"),
            history: History::new(givens),
            cursor: first_empty.expect("a puzzle that was checked has an empty cell"),
            is_pencil: false,
            elapsed: Duration::ZERO,
            hints: 0,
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
    pub fn wrong(&self) -> CellSet {
        let digits = self.sheet().board.digits().digits();
        digits.filter(|&(cell, it)| self.solution.get(cell) != Some(it)).map(|it| it.0).collect()
    }

    /// Whether the grid is solved.
    pub fn is_finished(&self) -> bool {
        self.sheet().board.is_solved()
    }

    /// Makes a move, unless it changes nothing or the game is over. Returns whether it did.
    pub fn play(&mut self, next: Move) -> bool {
        match next {
            Move::Write(cell, digit) => self.change(|sheet| sheet.write(cell, Some(digit))),
            Move::Mark(cell, digit) => {
                self.play(Move::Toggle(Layer::Centre, CellSet::only(cell), digit))
            }
            Move::Erase(cell) => self.change(|sheet| sheet.erase(cell)),
            Move::Toggle(layer, cells, value) => {
                self.change(|sheet| sheet.toggle(layer, cells, value))
            }
            Move::EraseLayer(cells) => self.change(|sheet| sheet.erase_layer(cells)),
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
        let is_changed = self.history.push(sheet);
        if is_changed {
            self.history.keep_within_limit();
        }
        is_changed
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
        let written = Cell::all().find(|&cell| from.digit(cell) != to.digit(cell));
        let notes =
            |sheet: &Sheet, cell| [sheet.marks(cell), sheet.corner(cell), sheet.colours(cell)];
        let noted: CellSet = Cell::all().filter(|&it| notes(&from, it) != notes(to, it)).collect();
        self.cursor = written.or(noted.single()).unwrap_or(self.cursor);
    }
}
