//! What is written on the grid at one moment.

use nonet::view::StepView;
use nonet::{Board, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position};

/// Digits, pencil marks and colours. A filled cell keeps its marks, unseen, in case it is erased.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub(crate) board: Board,
    pub(crate) marks: [DigitSet; 81],
    /// Cells whose marks are jottings: they never listed all that fits, so they rule nothing out.
    pub(crate) jotted: CellSet,
    pub(crate) corner: [DigitSet; 81],
    pub(crate) colours: [DigitSet; 81],
    pub(crate) is_automatic: bool,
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

impl From<&Position> for Sheet {
    /// It has marks only if the position has.
    fn from(position: &Position) -> Self {
        let mut sheet = Self::new(*position.givens());
        position.entries().digits().for_each(|(cell, digit)| sheet.enter(cell, Some(digit)));
        if let Some(marks) = position.marks() {
            sheet.set_marks(marks);
        }
        sheet
    }
}

impl Sheet {
    pub(crate) fn new(givens: Grid) -> Self {
        let none = [DigitSet::EMPTY; 81];
        Self {
            board: Board::new(givens),
            marks: none,
            jotted: CellSet::EMPTY,
            corner: none,
            colours: none,
            is_automatic: false,
        }
    }

    /// The givens and the entries.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cell's centre marks.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()]
    }

    /// The cell's corner marks.
    pub fn corner(&self, cell: Cell) -> DigitSet {
        self.corner[cell.index()]
    }

    /// The numbers of the cell's colours.
    pub fn colours(&self, cell: Cell) -> DigitSet {
        self.colours[cell.index()]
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

    /// As [`position`](Self::position), but with marks only if they rule something out.
    pub fn progress(&self) -> Position {
        let rules_out = self.candidates() != Candidates::from(self.board.digits());
        if rules_out { self.position() } else { self.board.position() }
    }

    /// Enters or erases a digit, and nothing else. A given stays as it is.
    pub(crate) fn enter(&mut self, cell: Cell, digit: Option<Digit>) {
        match digit {
            Some(digit) => self.board.force(cell, digit).ok(),
            None => self.board.erase(cell).ok(),
        };
    }

    /// Enters or erases a digit, and keeps up the marks if they are automatic.
    pub(crate) fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        let old = self.board;
        self.enter(cell, digit);
        if self.board == old || !self.is_automatic {
            return;
        }
        if let Some(digit) = digit {
            for peer in (cell.peers() - self.board.digits().filled()).iter() {
                self.corner[peer.index()] = self.corner(peer).without(digit);
            }
        }
        let before = Candidates::from(old.digits());
        let after = Candidates::from(self.board.digits());
        for other in self.empty_cells() {
            let freed = if other == cell { after[cell] } else { after[other] - before[other] };
            let marks = self.marks(other);
            // Adding only the freed digits to a cell without marks would rule out the others.
            let is_blank = marks.is_empty() || self.jotted.contains(other);
            self.list(other, if is_blank { after[other] } else { (marks & after[other]) | freed });
        }
    }

    /// Puts the value into those of the cells that can take it, or takes it out if all have it.
    pub(crate) fn toggle(&mut self, layer: Layer, cells: CellSet, value: Digit) {
        let cells = match layer {
            Layer::Digit => cells - self.board.givens().filled(),
            Layer::Centre | Layer::Corner => cells - self.board.digits().filled(),
            Layer::Colour => cells,
        };
        let all_have_it = cells.iter().all(|cell| self.values(layer, cell).contains(value));
        for cell in cells.iter() {
            let old = self.values(layer, cell);
            let new = if all_have_it { old.without(value) } else { old.with(value) };
            match layer {
                _ if new == old => {}
                Layer::Digit => self.write(cell, (!all_have_it).then_some(value)),
                Layer::Centre => self.edit_marks(cell, new),
                Layer::Corner => self.corner[cell.index()] = new,
                Layer::Colour => self.colours[cell.index()] = new,
            }
        }
    }

    fn values(&self, layer: Layer, cell: Cell) -> DigitSet {
        match layer {
            Layer::Digit => self.digit(cell).into_iter().collect(),
            Layer::Centre => self.marks(cell),
            Layer::Corner => self.corner(cell),
            Layer::Colour => self.colours(cell),
        }
    }

    fn edit_marks(&mut self, cell: Cell, new: DigitSet) {
        let was_jotted = self.marks(cell).is_empty() || self.jotted.contains(cell);
        if was_jotted && !new.is_empty() && !(self.board.choices(cell) - new).is_empty() {
            self.jot(cell, new);
        } else {
            self.list(cell, new);
        }
    }

    /// Erases the cells' entries, or else their marks of both kinds, or else their colours.
    pub(crate) fn erase_layer(&mut self, cells: CellSet) {
        let open = cells - self.board.digits().filled();
        let entered = cells - open - self.board.givens().filled();
        if !entered.is_empty() {
            entered.iter().for_each(|cell| self.write(cell, None));
        } else if open.iter().any(|cell| !(self.marks(cell) | self.corner(cell)).is_empty()) {
            for cell in open.iter() {
                self.list(cell, DigitSet::EMPTY);
                self.corner[cell.index()] = DigitSet::EMPTY;
            }
        } else {
            cells.iter().for_each(|cell| self.colours[cell.index()] = DigitSet::EMPTY);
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
        Cell::all().for_each(|cell| self.list(cell, DigitSet::EMPTY));
        self.is_automatic = false;
    }

    pub(crate) fn clear_all_marks(&mut self) {
        self.clear_marks();
        self.corner.fill(DigitSet::EMPTY);
    }

    /// Automatic marks stay on.
    pub(crate) fn restart(&mut self) {
        let was_automatic = self.is_automatic;
        *self = Self::new(*self.board.givens());
        if was_automatic {
            self.toggle_automatic();
        }
    }

    /// Turning the upkeep on fills in the cells without marks, and keeps the player's own work.
    pub(crate) fn toggle_automatic(&mut self) {
        self.is_automatic = !self.is_automatic;
        if self.is_automatic {
            self.set_marks(&self.candidates());
            for cell in self.empty_cells() {
                self.corner[cell.index()] &= self.board.choices(cell);
            }
        }
    }

    /// A cell that loses a candidate has the rest written in, so that the loss is seen and kept.
    pub(crate) fn apply(&mut self, step: &StepView) {
        let mut candidates = self.candidates();
        // A step is plain data, so it may name any cell.
        let open = !self.board.digits().filled();
        let eliminations = step.eliminations.iter().filter_map(|it| it.to_candidate());
        for gone in eliminations.filter(|it| open.contains(it.cell)) {
            candidates[gone.cell] = candidates[gone.cell].without(gone.digit);
            self.list(gone.cell, candidates[gone.cell]);
            self.corner[gone.cell.index()] = self.corner(gone.cell).without(gone.digit);
        }
        for placed in step.placements.iter().filter_map(|it| it.to_candidate()) {
            self.write(placed.cell, Some(placed.digit));
        }
    }

    fn set_marks(&mut self, candidates: &Candidates) {
        for cell in self.empty_cells() {
            self.list(cell, candidates[cell]);
        }
    }

    /// Gives the cell marks that rule out its other digits, unless there are none.
    pub(crate) fn list(&mut self, cell: Cell, marks: DigitSet) {
        self.marks[cell.index()] = marks;
        self.jotted = self.jotted.without(cell);
    }

    /// Gives the cell marks that rule nothing out.
    pub(crate) fn jot(&mut self, cell: Cell, marks: DigitSet) {
        self.marks[cell.index()] = marks;
        self.jotted = self.jotted.with(cell);
    }

    fn empty_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (!self.board.digits().filled()).iter()
    }
}
