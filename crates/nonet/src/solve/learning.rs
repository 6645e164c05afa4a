//! The learning tier, for puzzles that stall a backtracker. It works in turns, and can be resumed.

use super::clauses::{self, CANDIDATES, Rules, candidate, holds};
use super::query::Found;
use crate::grid::{Candidates, Cell, Digit, Grid};
use crate::sat::{Literal, Sat};

struct Learner(Sat<Rules>);

impl Learner {
    fn new(candidates: &Candidates) -> Self {
        Self(clauses::of(candidates))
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
        while self.variable < CANDIDATES {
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
