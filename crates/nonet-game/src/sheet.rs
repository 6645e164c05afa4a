//! What is written on the grid at one moment.

use nonet::view::StepView;
use nonet::{Board, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position};

/// Digits and pencil marks. A filled cell keeps its marks, unseen, in case it is erased.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub(crate) board: Board,
    pub(crate) marks: [DigitSet; 81],
    /// Cells whose marks are jottings: they never listed all that fits, so they rule nothing out.
    pub(crate) jotted: CellSet,
    pub(crate) is_automatic: bool,
}

impl Sheet {
    pub(crate) fn new(givens: Grid) -> Self {
        let (marks, jotted) = ([DigitSet::EMPTY; 81], CellSet::EMPTY);
        Self { board: Board::new(givens), marks, jotted, is_automatic: false }
    }

    /// The givens and the entries.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cell's pencil marks.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()]
    }

    /// Whether the marks follow the digits.
    pub fn is_automatic(&self) -> bool {
        self.is_automatic
    }

    /// The cell's given or entry.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.board.digits().get(cell)
    }

    /// Whether the cell holds a given.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.board.givens().get(cell).is_some()
    }

    /// How many more of the digit the grid needs.
    pub fn left(&self, digit: Digit) -> usize {
        9_usize.saturating_sub(self.board.digits().digits().filter(|it| it.1 == digit).count())
    }

    /// What the player holds possible. A cell with no mark that still fits has all its candidates.
    pub fn candidates(&self) -> Candidates {
        let mut candidates = Candidates::from(self.board.digits());
        for cell in self.empty_cells().filter(|&cell| !self.jotted.contains(cell)) {
            let marked = candidates[cell] & self.marks(cell);
            if !marked.is_empty() {
                candidates[cell] = marked;
            }
        }
        candidates
    }

    /// The sheet as the hints take it.
    pub fn position(&self) -> Position {
        self.board.position().with_marks(self.candidates())
    }

    /// Enters or erases a digit. A given stays as it is.
    pub(crate) fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        let before = Candidates::from(self.board.digits());
        let is_written = match digit {
            Some(digit) => self.board.force(cell, digit).is_ok(),
            None => self.board.erase(cell).is_ok(),
        };
        if !is_written || !self.is_automatic {
            return;
        }
        let after = Candidates::from(self.board.digits());
        for other in self.empty_cells() {
            let freed = if other == cell { after[cell] } else { after[other] - before[other] };
            let marks = self.marks(other);
            // Adding only the freed digits to a cell without marks would rule out the others.
            let is_blank = marks.is_empty() || self.jotted.contains(other);
            self.list(other, if is_blank { after[other] } else { (marks & after[other]) | freed });
        }
    }

    pub(crate) fn toggle_mark(&mut self, cell: Cell, digit: Digit) {
        if self.digit(cell).is_none() {
            let old = self.marks(cell);
            let new = if old.contains(digit) { old.without(digit) } else { old.with(digit) };
            let was_jotted = old.is_empty() || self.jotted.contains(cell);
            self.list(cell, new);
            if was_jotted && !new.is_empty() && !(self.board.choices(cell) - new).is_empty() {
                self.jotted = self.jotted.with(cell);
            }
        }
    }

    pub(crate) fn erase(&mut self, cell: Cell) {
        match self.digit(cell) {
            Some(_) => self.write(cell, None),
            None => self.list(cell, DigitSet::EMPTY),
        }
    }

    pub(crate) fn fill_marks(&mut self) {
        self.set_marks(&Candidates::from(self.board.digits()));
    }

    pub(crate) fn clear_marks(&mut self) {
        *self = Self { board: self.board, ..Self::new(*self.board.givens()) };
    }

    /// Turning the upkeep on fills in the cells without marks, and keeps the player's own work.
    pub(crate) fn toggle_automatic(&mut self) {
        self.is_automatic = !self.is_automatic;
        if self.is_automatic {
            self.set_marks(&self.candidates());
        }
    }

    /// A cell that loses a candidate has the rest written in, so that the loss is seen and kept.
    pub(crate) fn apply(&mut self, step: &StepView) {
        let mut candidates = self.candidates();
        // A hint that arrives late may name cells that are filled by now.
        let open = !self.board.digits().filled();
        let eliminations = step.eliminations.iter().filter_map(|it| it.to_candidate());
        for gone in eliminations.filter(|it| open.contains(it.cell)) {
            candidates[gone.cell] = candidates[gone.cell].without(gone.digit);
            self.list(gone.cell, candidates[gone.cell]);
        }
        for placed in step.placements.iter().filter_map(|it| it.to_candidate()) {
            self.write(placed.cell, Some(placed.digit));
        }
    }

    pub(crate) fn set_marks(&mut self, candidates: &Candidates) {
        for cell in self.empty_cells() {
            self.list(cell, candidates[cell]);
        }
    }

    /// Gives the cell marks that rule out its other digits, unless there are none.
    pub(crate) fn list(&mut self, cell: Cell, marks: DigitSet) {
        self.marks[cell.index()] = marks;
        self.jotted = self.jotted.without(cell);
    }

    fn empty_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (!self.board.digits().filled()).iter()
    }
}
