//! The learning tier, for puzzles that stall a backtracker.
//!
//! A sparse grid can hide a small contradiction that a backtracker meets again under each of
//! millions of unrelated guesses. This search learns a clause from every contradiction, so it
//! meets each once.

mod literal;
mod search;

use crate::grid::{Candidates, Cell, Digit, Grid};
use literal::Literal;
use search::Search;

pub(super) struct Learner(Box<Search>);

impl Learner {
    pub fn new(candidates: &Candidates) -> Self {
        let mut search = Box::new(Search::new());
        for cell in Cell::all() {
            for digit in (!candidates[cell]).iter() {
                search.require(&[!Literal::holds(cell, digit)]);
            }
        }
        for rule in literal::rules() {
            search.require(&rule);
        }
        Self(search)
    }

    /// The smallest solution in reading order.
    pub fn smallest(mut self) -> Option<Grid> {
        let mut witness = self.solution_with(None)?;
        for cell in Cell::all() {
            for digit in Digit::all() {
                let literal = Literal::holds(cell, digit);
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
                grid.set(
                    cell,
                    Digit::all().find(|&digit| self.0.is_true(Literal::holds(cell, digit))),
                );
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
