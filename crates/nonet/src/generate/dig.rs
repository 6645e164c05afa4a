//! Taking givens away for as long as one solution is left.

use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Symmetry};
use crate::solve::Solver;
use crate::stop::{Stop, Stopped, poll, to_the_end};

/// Each puzzle without the givens that it does not need, or `None` if it has not one solution.
///
/// ```
/// use nonet::{Grid, Solver, generate};
///
/// let full: Grid =
///     "417369825632158947958724316825437169791586432346912758289643571573291684164875293".parse()?;
/// let minimal = generate::minimize(&mut Solver::new(), &[full])[0].unwrap();
/// assert!(minimal.filled().len() < 30);
/// # Ok::<(), nonet::ParseGridError>(())
/// ```
pub fn minimize(solver: &mut Solver, puzzles: &[Grid]) -> Vec<Option<Grid>> {
    to_the_end(|stop| minimize_until(solver, puzzles, stop))
}

/// As [`minimize`], unless it is stopped.
pub fn minimize_until(
    solver: &mut Solver,
    puzzles: &[Grid],
    stop: Stop,
) -> Result<Vec<Option<Grid>>, Stopped> {
    // In reading order, the top of the grid would be left empty.
    let scattered: [Cell; 81] = std::array::from_fn(|nth| Cell::from_index(nth * 50 % 81));
    let start = |(puzzle, count): (&Grid, u64)| {
        let order = scattered.into_iter().filter(|&cell| puzzle.get(cell).is_some());
        (count == 1).then(|| Dig::new(*puzzle, order, Symmetry::None, 0))
    };
    let mut digs: Vec<_> =
        puzzles.iter().zip(solver.count_many_until(puzzles, 2, stop)?).map(start).collect();
    loop {
        poll(stop)?;
        let (asking, trials): (Vec<_>, Vec<_>) =
            digs.iter_mut().flatten().filter_map(|dig| dig.ask().map(|trial| (dig, trial))).unzip();
        if trials.is_empty() {
            return Ok(digs.iter().map(|dig| dig.as_ref().map(Dig::puzzle)).collect());
        }
        asking
            .into_iter()
            .zip(solver.count_many_until(&trials, 2, stop)?)
            .for_each(|(dig, n)| dig.answer(n == 1));
    }
}

/// Tries each given once, with its symmetric partners. The caller runs the solver, so that many
/// digs can share its lanes.
pub(super) struct Dig {
    givens: Givens,
    /// The givens before the removal that was asked about.
    before: Grid,
    symmetry: Symmetry,
    /// No removal may leave fewer givens.
    fewest: usize,
    order: [Cell; 81],
    untried: usize,
}

impl Dig {
    /// `order` has one cell of each orbit to try. The last is tried first.
    pub fn new(
        puzzle: Grid,
        order: impl Iterator<Item = Cell>,
        symmetry: Symmetry,
        fewest: usize,
    ) -> Self {
        let mut cells = [Cell::from_index(0); 81];
        let untried = cells.iter_mut().zip(order).map(|(slot, cell)| *slot = cell).count();
        Self {
            givens: Givens::new(puzzle),
            before: puzzle,
            symmetry,
            fewest,
            order: cells,
            untried,
        }
    }

    pub fn puzzle(&self) -> Grid {
        self.givens.grid
    }

    /// The next grid of which it must know whether it has one solution, unless it has finished.
    pub fn ask(&mut self) -> Option<Grid> {
        while self.untried > 0 {
            self.untried -= 1;
            let orbit = self.orbit();
            if self.fewest > 0 && (self.givens.filled - orbit).len() < self.fewest {
                continue;
            }
            self.before = self.givens.grid;
            if orbit.iter().fold(false, |doubt, cell| doubt | !self.givens.remove(cell)) {
                return Some(self.givens.grid);
            }
        }
        None
    }

    pub fn answer(&mut self, is_unique: bool) {
        for cell in self.orbit().iter().filter(|_| !is_unique) {
            self.before.get(cell).into_iter().for_each(|digit| self.givens.toggle(cell, digit));
        }
    }

    fn orbit(&self) -> CellSet {
        match self.symmetry {
            Symmetry::None => CellSet::only(self.order[self.untried]),
            symmetry => symmetry.orbit(self.order[self.untried]),
        }
    }
}

/// A puzzle, held so that it is quick to see whether a given is a single of the others.
struct Givens {
    grid: Grid,
    filled: CellSet,
    by_digit: [CellSet; 9],
    by_house: [DigitSet; 27],
}

impl Givens {
    fn new(grid: Grid) -> Self {
        let (by_digit, by_house) = Default::default();
        let mut givens = Self { grid: Grid::EMPTY, filled: CellSet::EMPTY, by_digit, by_house };
        grid.digits().for_each(|(cell, digit)| givens.toggle(cell, digit));
        givens
    }

    #[inline]
    fn toggle(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, self.grid.get(cell).xor(Some(digit)));
        for cells in [&mut self.filled, &mut self.by_digit[digit.index()]] {
            *cells = CellSet::from_bits(cells.bits() ^ CellSet::only(cell).bits());
        }
        for house in cell.houses() {
            let digits = &mut self.by_house[house.index()];
            *digits = DigitSet::from_bits(digits.bits() ^ DigitSet::only(digit).bits());
        }
    }

    /// Takes a given away. Returns whether the others show at a glance what it was.
    #[inline]
    fn remove(&mut self, cell: Cell) -> bool {
        let Some(digit) = self.grid.get(cell) else { return true };
        let [block, row, column] = cell.houses().map(|house| self.by_house[house.index()]);
        self.toggle(cell, digit);
        block | row | column == DigitSet::ALL || {
            let others = self.by_digit[digit.index()].iter();
            let closed =
                others.fold(self.filled.with(cell), |closed, other| closed | other.peers());
            cell.houses().iter().any(|house| (house.cells() - closed).is_empty())
        }
    }
}
