//! What chains are made of: that a candidate is true, or that it is false.

use std::fmt;

use crate::explain::{Inference, State};
use crate::grid::{Candidate, DigitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fact {
    pub candidate: Candidate,
    pub holds: bool,
}

impl Fact {
    /// The number of different facts.
    pub const COUNT: usize = 2 * 729;

    pub const fn on(candidate: Candidate) -> Self {
        Self { candidate, holds: true }
    }

    pub const fn off(candidate: Candidate) -> Self {
        Self { candidate, holds: false }
    }

    pub const fn opposite(self) -> Self {
        Self { candidate: self.candidate, holds: !self.holds }
    }

    pub const fn index(self) -> usize {
        2 * self.candidate.index() + self.holds as usize
    }

    /// The digits that leave its cell once it is proved.
    pub fn removes(self, state: &State) -> DigitSet {
        let Candidate { cell, digit } = self.candidate;
        if self.holds { state.candidates(cell).without(digit) } else { DigitSet::only(digit) }
    }
}

impl From<&Inference> for Fact {
    fn from(inference: &Inference) -> Self {
        Self { candidate: inference.candidate, holds: inference.holds }
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let not = if self.holds { "" } else { "not " };
        write!(f, "{} is {not}{}", self.candidate.cell, self.candidate.digit)
    }
}

/// A set of facts: for each cell, its false digits and, 16 bits up, its true ones.
#[derive(Clone)]
pub(super) struct Facts([u32; 84]);

impl Facts {
    pub const EMPTY: Self = Self([0; 84]);

    #[inline]
    const fn bit(fact: Fact) -> u32 {
        1 << (fact.candidate.digit.index() + 16 * fact.holds as usize)
    }

    #[inline]
    pub fn contains(&self, fact: Fact) -> bool {
        self.0[fact.candidate.cell.index()] & Self::bit(fact) != 0
    }

    #[inline]
    pub fn insert(&mut self, fact: Fact) {
        self.0[fact.candidate.cell.index()] |= Self::bit(fact);
    }

    /// Keeps those that `other` has too, and returns whether there are any.
    #[inline]
    pub fn narrow(&mut self, other: &Self) -> bool {
        let both = self.0.iter_mut().zip(&other.0).map(|(own, other)| {
            *own &= other;
            *own
        });
        both.fold(0, |any, word| any | word) != 0
    }
}
