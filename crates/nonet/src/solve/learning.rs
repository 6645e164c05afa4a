//! The learning tier, for puzzles that stall a backtracker: Sudoku as clauses for [`Sat`].

use super::query::Found;
use crate::grid::{Candidates, Cell, Digit, Grid, House};
use crate::sat::{Conflict, Literal, Pace, Reason, Sat, Theory, Trail};

const VARIABLES: usize = 729;
const PACE: Pace = Pace { restart_unit: 32, activity_growth: 1.1 };

fn holds(cell: Cell, digit: Digit) -> Literal {
    Literal::positive(cell.index() * 9 + digit.index())
}

fn candidate(variable: usize) -> (Cell, Digit) {
    (Cell::from_index(variable / 9), Digit::from_index(variable % 9))
}

/// A placed digit rules out the cell's others, and itself among the peers.
struct AtMostOnce;

impl Theory for AtMostOnce {
    #[inline]
    fn assume(&mut self, literal: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        if !literal.is_positive() {
            return Ok(());
        }
        let ((cell, digit), reason) = (candidate(literal.variable()), Reason::Literal(literal));
        for other in Digit::all().filter(|&other| other != digit) {
            trail.imply(!holds(cell, other), reason)?;
        }
        cell.peers().iter().try_for_each(|peer| trail.imply(!holds(peer, digit), reason))
    }
}

struct Learner(Sat<AtMostOnce>);

impl Learner {
    fn new(candidates: &Candidates) -> Self {
        let mut sat = Sat::new(AtMostOnce, VARIABLES, 0..VARIABLES, PACE);
        for cell in Cell::all() {
            for digit in (!candidates[cell]).iter() {
                sat.require(&[!holds(cell, digit)]);
            }
        }
        let mut require = |literal: &dyn Fn(usize) -> Literal| {
            sat.require(&std::array::from_fn::<_, 9, _>(literal));
        };
        Cell::all().for_each(|cell| require(&|nth| holds(cell, Digit::from_index(nth))));
        for house in House::all() {
            Digit::all().for_each(|digit| require(&|nth| holds(house.cell(nth), digit)));
        }
        Self(sat)
    }

    /// Goes on looking for a solution, until the work reaches `until`.
    fn search(&mut self, assumption: Option<Literal>, until: u64) -> Option<Option<Grid>> {
        let solution = self.0.search(assumption, until)?.then(|| {
            let mut grid = Grid::EMPTY;
            for cell in Cell::all() {
                grid.set(cell, Digit::all().find(|&digit| self.0.is_true(holds(cell, digit))));
            }
            grid
        });
        Some(solution)
    }
}

/// Lists solutions. Each leaves a clause behind, so this suits only a few.
pub(super) struct Listing {
    learner: Learner,
    found: Found,
    limit: u64,
}

impl Listing {
    pub fn new(candidates: &Candidates, limit: u64) -> Self {
        Self { learner: Learner::new(candidates), found: Found::default(), limit }
    }

    /// Does about this much more work. `None` if that is not enough.
    pub fn resume(&mut self, work: u64) -> Option<Found> {
        let until = self.learner.0.work() + work;
        while self.found.solutions < self.limit
            && let Some(solution) = self.learner.search(None, until)?
        {
            self.found.solutions += 1;
            self.found.first.get_or_insert(solution);
            self.learner.0.forbid_model();
            self.learner.0.start_over();
        }
        Some(self.found)
    }
}

/// Finds the smallest solution, by asking for each candidate in reading order.
pub(super) struct Lowering {
    learner: Learner,
    /// A solution that has every candidate granted so far.
    witness: Grid,
    variable: usize,
}

impl Lowering {
    pub fn new(candidates: &Candidates, witness: Grid) -> Self {
        Self { learner: Learner::new(candidates), witness, variable: 0 }
    }

    /// As [`Listing::resume`].
    pub fn resume(&mut self, work: u64) -> Option<Grid> {
        let until = self.learner.0.work() + work;
        while self.variable < VARIABLES {
            let (cell, digit) = candidate(self.variable);
            let literal = holds(cell, digit);
            if self.witness.get(cell) != Some(digit) {
                self.witness = self.learner.search(Some(literal), until)?.unwrap_or(self.witness);
                self.learner.0.start_over();
            }
            self.variable += 1;
            if self.witness.get(cell) == Some(digit) {
                self.learner.0.require(&[literal]);
                self.variable = self.variable.next_multiple_of(9);
            }
        }
        Some(self.witness)
    }
}
