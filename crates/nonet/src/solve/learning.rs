//! The learning tier, for puzzles that stall a backtracker: Sudoku as clauses for [`Sat`].

use crate::grid::{Candidates, Cell, Digit, Grid, House};
use crate::sat::{Conflict, Literal, Pace, Reason, Sat, Theory, Trail};

const VARIABLES: usize = 729;
const PACE: Pace = Pace { restart_unit: 32, activity_growth: 1.1 };

fn holds(cell: Cell, digit: Digit) -> Literal {
    Literal::positive(cell.index() * 9 + digit.index())
}

/// A placed digit rules out the cell's others, and itself among the peers.
struct AtMostOnce;

impl Theory for AtMostOnce {
    #[inline]
    fn assume(&mut self, literal: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        if !literal.is_positive() {
            return Ok(());
        }
        let cell = Cell::from_index(literal.variable() / 9);
        let (digit, reason) = (Digit::from_index(literal.variable() % 9), Reason::Literal(literal));
        for other in Digit::all().filter(|&other| other != digit) {
            trail.imply(!holds(cell, other), reason)?;
        }
        cell.peers().iter().try_for_each(|peer| trail.imply(!holds(peer, digit), reason))
    }
}

pub(super) struct Learner(Sat<AtMostOnce>);

impl Learner {
    pub fn new(candidates: &Candidates) -> Self {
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

    /// The smallest solution in reading order.
    pub fn smallest(mut self) -> Option<Grid> {
        let mut witness = self.solution_with(None)?;
        for cell in Cell::all() {
            for digit in Digit::all() {
                let literal = holds(cell, digit);
                if witness.get(cell) != Some(digit) {
                    let Some(smaller) = self.solution_with(Some(literal)) else { continue };
                    witness = smaller;
                }
                self.0.require(&[literal]);
                break;
            }
        }
        Some(witness)
    }

    fn solution_with(&mut self, assumption: Option<Literal>) -> Option<Grid> {
        self.0.satisfy(assumption).then(|| {
            let mut grid = Grid::EMPTY;
            for cell in Cell::all() {
                grid.set(cell, Digit::all().find(|&digit| self.0.is_true(holds(cell, digit))));
            }
            grid
        })
    }
}

/// The solutions, in no set order. Each leaves a clause behind, so this suits only a few.
impl Iterator for Learner {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        let solution = self.solution_with(None)?;
        self.0.forbid_model();
        Some(solution)
    }
}
