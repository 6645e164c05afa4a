//! What is written on the grid at one moment.

use std::sync::Arc;

use nonet::Sudoku;
use nonet::view::StepView;

use crate::{Digits, Puzzle};

/// How many colours there are, on a grid of any size.
const COLOURS: usize = 9;

/// Digits, pencil marks and colours. Cells are counted in reading order from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    puzzle: Arc<Puzzle>,
    pub(crate) squares: Vec<Square>,
    pub(crate) is_automatic: bool,
}

/// What one cell holds. A filled cell keeps its marks, unseen, in case it is erased.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Square {
    /// 0 if it is empty.
    pub digit: u8,
    pub marks: Digits,
    /// The marks never listed all that fits, so they rule nothing out.
    pub is_jotted: bool,
    pub corner: Digits,
    pub colours: Digits,
}

/// What a player can put in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layer {
    /// Its entry.
    Digit,
    /// The marks that hints go by.
    Centre,
    /// Marks that rule nothing out.
    Corner,
    /// Colours, by their numbers.
    Colour,
}

impl Layer {
    /// The highest value that it takes in that puzzle. The lowest is 1.
    pub fn highest(self, puzzle: &Puzzle) -> usize {
        if self == Self::Colour { COLOURS } else { puzzle.size() }
    }
}

impl From<&Sudoku> for Sheet {
    /// It has marks only if the puzzle has.
    fn from(sudoku: &Sudoku) -> Self {
        Self::new(Arc::new(Puzzle::new(sudoku))).with_progress(sudoku)
    }
}

impl Sheet {
    /// The givens, and the setter's marks where they rule something out.
    pub(crate) fn new(puzzle: Arc<Puzzle>) -> Self {
        let square = |(cell, &digit): (usize, &u8)| {
            let is_marked = digit == 0 && puzzle.allowed(cell) != puzzle.digits();
            let marks = if is_marked { puzzle.allowed(cell) } else { Digits::EMPTY };
            Square { digit, marks, ..Square::default() }
        };
        let squares = puzzle.sudoku().givens().iter().enumerate().map(square).collect();
        Self { puzzle, squares, is_automatic: false }
    }

    /// The sheet before the first move.
    pub(crate) fn bare(&self) -> Self {
        Self::new(Arc::clone(&self.puzzle))
    }

    /// Takes on the entries and the player's marks of the same puzzle.
    pub(crate) fn with_progress(mut self, sudoku: &Sudoku) -> Self {
        sudoku.entries().iter().enumerate().for_each(|(cell, &digit)| self.enter(cell, digit));
        if let Some(marks) = sudoku.marks().filter(|&marks| Some(marks) != sudoku.rule_marks()) {
            self.empty_cells().into_iter().for_each(|cell| self.list(cell, Digits(marks[cell])));
        }
        self
    }

    /// Erases the wrong entries, and marks all that fits where the marks leave out the answer.
    pub(crate) fn without_mistakes(mut self, solution: &[u8]) -> Self {
        for (cell, &answer) in solution.iter().enumerate() {
            if self.digit(cell) != Some(answer) {
                self.enter(cell, 0);
            }
        }
        for cell in self.empty_cells() {
            if !self.candidates(cell).contains(solution[cell]) {
                self.list(cell, self.choices(cell));
            }
        }
        self
    }

    /// The rules and the givens.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The cell's centre marks.
    pub fn marks(&self, cell: usize) -> Digits {
        self.squares[cell].marks
    }

    /// The cell's corner marks.
    pub fn corner(&self, cell: usize) -> Digits {
        self.squares[cell].corner
    }

    /// The numbers of the cell's colours.
    pub fn colours(&self, cell: usize) -> Digits {
        self.squares[cell].colours
    }

    /// Whether the marks follow the digits.
    pub fn is_automatic(&self) -> bool {
        self.is_automatic
    }

    /// The cell's given or entry.
    pub fn digit(&self, cell: usize) -> Option<u8> {
        Some(self.squares[cell].digit).filter(|&digit| digit > 0)
    }

    /// Those of every cell, with 0 for a blank.
    pub fn digits(&self) -> Vec<u8> {
        self.squares.iter().map(|square| square.digit).collect()
    }

    /// Whether the cell holds a given.
    pub fn is_given(&self, cell: usize) -> bool {
        self.puzzle.sudoku().givens()[cell] > 0
    }

    /// The cells without a digit.
    pub fn empty_cells(&self) -> Vec<usize> {
        self.puzzle.cells().filter(|&cell| self.digit(cell).is_none()).collect()
    }

    /// How many more of the digit the grid needs.
    pub fn left(&self, digit: u8) -> usize {
        let placed = self.squares.iter().filter(|square| square.digit == digit);
        self.puzzle.size().saturating_sub(placed.count())
    }

    /// The cells of every rule that the digits break. Those of a sum may be empty.
    pub fn clashes(&self) -> Vec<usize> {
        let broken = self.puzzle.sudoku().with_progress(&self.digits(), None).clashes();
        let is_allowed =
            |cell, digit| self.is_given(cell) || self.puzzle.allowed(cell).contains(digit);
        let is_barred = |cell| self.digit(cell).is_some_and(|digit| !is_allowed(cell, digit));
        self.puzzle.cells().filter(|&cell| is_barred(cell) || broken.contains(&cell)).collect()
    }

    /// The digits that none of the cell's peers has, of those that the setter allows it.
    pub fn choices(&self, cell: usize) -> Digits {
        let seen = self.puzzle.peers(cell).iter().map(|&peer| self.squares[peer].digit);
        self.puzzle.allowed(cell) - seen.collect()
    }

    /// What the player holds possible. A cell with no mark that still fits has all its choices.
    pub fn candidates(&self, cell: usize) -> Digits {
        let Square { digit, marks, is_jotted, .. } = self.squares[cell];
        if digit > 0 {
            return Digits::only(digit);
        }
        let choices = self.choices(cell);
        if is_jotted || (choices & marks).is_empty() { choices } else { choices & marks }
    }

    /// The sheet as the hints take it, with the candidates for marks.
    pub fn position(&self) -> Sudoku {
        let marks = self.puzzle.cells().map(|cell| self.candidates(cell).0).collect();
        self.puzzle.sudoku().with_progress(&self.digits(), Some(marks))
    }

    /// As [`position`](Self::position), but with marks only if they rule something out.
    pub fn progress(&self) -> Sudoku {
        let (sudoku, rules_out) =
            (self.puzzle.sudoku(), |it| self.candidates(it) != self.choices(it));
        if self.empty_cells().into_iter().any(rules_out) {
            return self.position();
        }
        sudoku.with_progress(&self.digits(), sudoku.rule_marks().map(<[u32]>::to_vec))
    }

    /// Enters a digit or erases it with 0, and nothing else. A given stays as it is.
    pub(crate) fn enter(&mut self, cell: usize, digit: u8) {
        if !self.is_given(cell) {
            self.squares[cell].digit = digit;
        }
    }

    /// Enters or erases a digit, and keeps up the marks if they are automatic.
    pub(crate) fn write(&mut self, cell: usize, digit: u8) {
        if !self.is_automatic || self.is_given(cell) || self.squares[cell].digit == digit {
            return self.enter(cell, digit);
        }
        let before: Vec<_> = self.puzzle.cells().map(|cell| self.choices(cell)).collect();
        self.enter(cell, digit);
        for other in self.empty_cells() {
            let (square, after) = (self.squares[other], self.choices(other));
            if self.puzzle.peers(cell).contains(&other) {
                self.squares[other].corner = square.corner - Digits::only(digit);
            }
            let freed = if other == cell { after } else { after - before[other] };
            // Adding only the freed digits to a cell without marks would rule out the others.
            let is_blank = square.marks.is_empty() || square.is_jotted;
            self.list(other, if is_blank { after } else { (square.marks & after) | freed });
        }
    }

    /// Puts the value into those of the cells that can take it, or takes it out if all have it.
    pub(crate) fn toggle(&mut self, layer: Layer, cells: &[usize], value: u8) {
        let takes_it = |cell: &usize| match layer {
            Layer::Digit => !self.is_given(*cell),
            Layer::Centre | Layer::Corner => self.digit(*cell).is_none(),
            Layer::Colour => true,
        };
        let cells: Vec<_> = cells.iter().copied().filter(takes_it).collect();
        let all_have_it = cells.iter().all(|&cell| self.values(layer, cell).contains(value));
        for cell in cells {
            let (old, one) = (self.values(layer, cell), Digits::only(value));
            let new = if all_have_it { old - one } else { old | one };
            match layer {
                _ if new == old => {}
                Layer::Digit => self.write(cell, if all_have_it { 0 } else { value }),
                Layer::Centre => self.edit_marks(cell, new),
                Layer::Corner => self.squares[cell].corner = new,
                Layer::Colour => self.squares[cell].colours = new,
            }
        }
    }

    fn values(&self, layer: Layer, cell: usize) -> Digits {
        match layer {
            Layer::Digit => Digits::only(self.squares[cell].digit),
            Layer::Centre => self.marks(cell),
            Layer::Corner => self.corner(cell),
            Layer::Colour => self.colours(cell),
        }
    }

    fn edit_marks(&mut self, cell: usize, new: Digits) {
        let was_jotted = self.marks(cell).is_empty() || self.squares[cell].is_jotted;
        if was_jotted && !new.is_empty() && !(self.choices(cell) - new).is_empty() {
            self.jot(cell, new);
        } else {
            self.list(cell, new);
        }
    }

    /// Erases the cells' entries, or else their marks of both kinds, or else their colours.
    pub(crate) fn erase_layer(&mut self, cells: &[usize]) {
        let writable = cells.iter().copied().filter(|&cell| !self.is_given(cell));
        let (open, entered): (Vec<_>, Vec<_>) = writable.partition(|&it| self.digit(it).is_none());
        if !entered.is_empty() {
            entered.into_iter().for_each(|cell| self.write(cell, 0));
        } else if open.iter().any(|&cell| !(self.marks(cell) | self.corner(cell)).is_empty()) {
            for cell in open {
                self.list(cell, Digits::EMPTY);
                self.squares[cell].corner = Digits::EMPTY;
            }
        } else {
            cells.iter().for_each(|&cell| self.squares[cell].colours = Digits::EMPTY);
        }
    }

    pub(crate) fn erase(&mut self, cell: usize) {
        match self.digit(cell) {
            Some(_) => self.write(cell, 0),
            None => self.list(cell, Digits::EMPTY),
        }
    }

    pub(crate) fn fill_marks(&mut self) {
        self.empty_cells().into_iter().for_each(|cell| self.list(cell, self.choices(cell)));
    }

    pub(crate) fn clear_marks(&mut self) {
        self.puzzle.cells().for_each(|cell| self.list(cell, Digits::EMPTY));
        self.is_automatic = false;
    }

    pub(crate) fn clear_all_marks(&mut self) {
        self.clear_marks();
        self.squares.iter_mut().for_each(|square| square.corner = Digits::EMPTY);
    }

    /// Automatic marks stay on.
    pub(crate) fn restart(&mut self) {
        let was_automatic = self.is_automatic;
        *self = self.bare();
        if was_automatic {
            self.toggle_automatic();
        }
    }

    /// Turning the upkeep on fills in the cells without marks, and keeps the player's own work.
    pub(crate) fn toggle_automatic(&mut self) {
        self.is_automatic = !self.is_automatic;
        if self.is_automatic {
            for cell in self.empty_cells() {
                self.list(cell, self.candidates(cell));
                self.squares[cell].corner = self.corner(cell) & self.choices(cell);
            }
        }
    }

    /// A cell that loses a candidate has the rest written in, so that the loss is seen and kept.
    pub(crate) fn apply(&mut self, step: &StepView) {
        let puzzle = Arc::clone(&self.puzzle);
        let mut candidates: Vec<_> = puzzle.cells().map(|cell| self.candidates(cell)).collect();
        // A step is plain data, so it may name any cell and digit.
        for gone in &step.eliminations {
            if let Some(cell) = puzzle.cell(gone.cell).filter(|&it| self.digit(it).is_none()) {
                candidates[cell] = candidates[cell] - Digits::only(gone.digit);
                self.list(cell, candidates[cell]);
                self.squares[cell].corner = self.corner(cell) - Digits::only(gone.digit);
            }
        }
        for placed in step.placements.iter().filter(|it| puzzle.digits().contains(it.digit)) {
            if let Some(cell) = puzzle.cell(placed.cell) {
                self.write(cell, placed.digit);
            }
        }
    }

    /// Gives the cell marks that rule out its other digits, unless there are none.
    pub(crate) fn list(&mut self, cell: usize, marks: Digits) {
        self.squares[cell] = Square { marks, is_jotted: false, ..self.squares[cell] };
    }

    /// Gives the cell marks that rule nothing out.
    pub(crate) fn jot(&mut self, cell: usize, marks: Digits) {
        self.squares[cell] = Square { marks, is_jotted: true, ..self.squares[cell] };
    }
}
