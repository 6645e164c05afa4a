//! A set of candidates, for following every possible elimination at once.

use std::array::from_fn;
use std::ops::{BitAnd, BitOrAssign};

use crate::grid::{Candidate, CellSet, Digit};

/// The cells, by digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Targets([CellSet; 9]);

impl Targets {
    pub const ALL: Self = Self([CellSet::ALL; 9]);

    pub fn of(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    pub fn set(&mut self, digit: Digit, cells: CellSet) {
        self.0[digit.index()] = cells;
    }

    #[inline]
    pub fn without(mut self, digit: Digit) -> Self {
        self.set(digit, CellSet::EMPTY);
        self
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells).is_empty()
    }

    pub fn candidates(&self) -> Vec<Candidate> {
        let of_digit = |digit| self.of(digit).iter().map(move |cell| Candidate::new(cell, digit));
        Digit::all().flat_map(of_digit).collect()
    }
}

impl BitAnd for Targets {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl BitOrAssign<&Self> for Targets {
    #[inline]
    fn bitor_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(cells, &more)| *cells |= more);
    }
}
