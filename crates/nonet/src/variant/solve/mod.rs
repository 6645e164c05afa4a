//! Solving under any rules.

use std::fmt;

use super::rule::Spot;
use super::{Alphabet, Sudoku};
use crate::stop::{Stop, Stopped, to_the_end};

/// How many solutions a [`Sudoku`] has, with one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// There is no solution.
    None,
    /// This is the only solution.
    Unique(Solution),
    /// There are several, and this is one.
    Multiple(Solution),
}

/// A finished grid. It displays as a character for each cell, in its puzzle's alphabet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) digits: Vec<u8>,
    pub(crate) alphabet: Alphabet,
    /// Whether it is known to come first of all solutions, in reading order.
    pub(crate) is_smallest: bool,
}

impl Outcome {
    /// The solution, if there is any.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::None => None,
            Self::Unique(solution) | Self::Multiple(solution) => Some(solution),
        }
    }
}

impl Solution {
    /// The digits in reading order, from 1 to the size.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.alphabet.write(&self.digits))
    }
}

impl Sudoku {
    /// Solves it, and proves whether the solution is the only one.
    pub fn solve(&self) -> Outcome {
        to_the_end(|stop| self.solve_until(stop))
    }

    /// The same, unless it is stopped.
    pub fn solve_until(&self, _stop: Stop) -> Result<Outcome, Stopped> {
        todo!()
    }

    /// How many solutions it has, up to `limit`.
    pub fn count(&self, limit: u64) -> u64 {
        to_the_end(|stop| self.count_until(limit, stop))
    }

    /// The same, unless it is stopped.
    pub fn count_until(&self, _limit: u64, _stop: Stop) -> Result<u64, Stopped> {
        todo!()
    }

    /// The cells in which `solution` differs from the next solution. None differ if it is alone.
    pub(crate) fn differing_cells(
        &self,
        _solution: &Solution,
        _stop: Stop,
    ) -> Result<Vec<Spot>, Stopped> {
        todo!()
    }
}
