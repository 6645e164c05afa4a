//! The moves that a player may make.

use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, House, Position};
use crate::solve::Solver;

/// A puzzle and a working copy of it. Entries may be wrong, but only [`Board::force`] lets them
/// clash.
///
/// ```
/// use nonet::{Board, Cell, Digit, FillError, Grid, Solver};
///
/// let puzzle: Grid =
///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
/// let mut board = Board::new(puzzle);
/// let (given, empty) = (Cell::at(0, 0).unwrap(), Cell::at(0, 1).unwrap());
/// let one = Digit::new(1).unwrap();
/// assert_eq!(board.fill(given, one), Err(FillError::Given));
/// assert_eq!(board.fill(empty, one), Ok(()));
/// assert!(board.solve(&mut Solver::new()) && board.is_solved());
/// # Ok::<(), nonet::ParseGridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    givens: Grid,
    digits: Grid,
}

/// Why [`Board::fill`] refuses a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FillError {
    /// The cell holds a given.
    #[error("the cell holds a given")]
    Given,
    /// This other cell of this house holds the digit.
    #[error("{1} already has that digit, at {0}")]
    Repeats(Cell, House),
}

/// Why [`Board::erase`] has nothing to erase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EraseError {
    /// The cell is empty.
    #[error("the cell is already empty")]
    Empty,
    /// The cell holds a given.
    #[error("the cell holds a given")]
    Given,
}

impl Board {
    /// A board with these givens and no entries. If they clash, it can never be solved.
    pub fn new(givens: Grid) -> Self {
        Self { givens, digits: givens }
    }

    /// The puzzle.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Givens and entries together.
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// The board as the solver and the hints take it.
    pub fn position(&self) -> Position {
        Position::from(self.givens).with_entries(&self.digits)
    }

    /// Enters a digit, in place of any earlier entry.
    ///
    /// # Errors
    ///
    /// If the cell holds a given, or another cell of its row, column or box holds the digit.
    pub fn fill(&mut self, cell: Cell, digit: Digit) -> Result<(), FillError> {
        self.check(cell, digit)?;
        self.digits.set(cell, Some(digit));
        Ok(())
    }

    /// As [`Board::fill`], but accepts a digit that clashes.
    ///
    /// # Errors
    ///
    /// If the cell holds a given.
    pub fn force(&mut self, cell: Cell, digit: Digit) -> Result<(), FillError> {
        if self.givens.get(cell).is_some() {
            return Err(FillError::Given);
        }
        self.digits.set(cell, Some(digit));
        Ok(())
    }

    /// The cells whose digit is repeated in their row, column or box.
    pub fn clashes(&self) -> CellSet {
        self.digits.clashing_cells()
    }

    /// Takes back an entry.
    ///
    /// # Errors
    ///
    /// If the cell is empty or holds a given.
    pub fn erase(&mut self, cell: Cell) -> Result<(), EraseError> {
        match (self.givens.get(cell), self.digits.get(cell)) {
            (Some(_), _) => Err(EraseError::Given),
            (None, None) => Err(EraseError::Empty),
            (None, Some(_)) => {
                self.digits.set(cell, None);
                Ok(())
            }
        }
    }

    /// The digits that [`Board::fill`] would accept in the cell.
    pub fn choices(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|&digit| self.check(cell, digit).is_ok()).collect()
    }

    /// The first empty cell in reading order with exactly one choice.
    pub fn next_cell(&self) -> Option<Cell> {
        (!self.digits.filled()).iter().find(|&cell| self.choices(cell).len() == 1)
    }

    /// Whether every cell is filled and no rule is broken.
    pub fn is_solved(&self) -> bool {
        self.digits.filled().len() == 81 && self.digits.first_clash().is_none()
    }

    /// Erases every entry.
    pub fn reset(&mut self) {
        self.digits = self.givens;
    }

    /// Completes the board from its entries, in the smallest way. If they admit no solution,
    /// leaves it as it was and returns `false`.
    pub fn solve(&mut self, solver: &mut Solver) -> bool {
        solver.solve(&self.digits).solution().map(|&solution| self.digits = solution).is_some()
    }

    fn check(&self, cell: Cell, digit: Digit) -> Result<(), FillError> {
        if self.givens.get(cell).is_some() {
            return Err(FillError::Given);
        }
        let [block, row, column] = cell.houses();
        for house in [row, column, block] {
            let mut others = house.cells().without(cell).iter();
            if let Some(other) = others.find(|&other| self.digits.get(other) == Some(digit)) {
                return Err(FillError::Repeats(other, house));
            }
        }
        Ok(())
    }
}
