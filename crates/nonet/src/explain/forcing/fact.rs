//! What chains are made of: that a candidate is true, or that it is false.

use std::fmt;

use crate::explain::{Inference, State};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet};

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

    #[inline]
    pub fn false_in(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.0[cell.index()] as u16)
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

/// Some peers of the candidate's cell, with its digit: box mates, then the row, then the column.
#[inline]
pub(crate) fn in_peer_order(
    cell: Cell,
    digit: Digit,
    peers: CellSet,
) -> impl Iterator<Item = Candidate> {
    // One word of 27 bits gives one loop, whose end is the only branch to guess.
    let [block, row, column] = cell.houses();
    let (top, left) = (cell.row() / 3 * 3, cell.column() / 3 * 3);
    let band = (peers.bits() >> (9 * top)) as u32 >> left;
    let in_box = band & 0o7 | band >> 6 & 0o70 | band >> 12 & 0o700;
    let outside = (peers - block.cells()).bits();
    let in_row = (outside >> (9 * cell.row())) as u32 & 0o777;
    let down = (outside & column.cells().bits()) >> cell.column();
    let in_column = (down as u64 & !(1 << 63)).wrapping_mul(0x0101_0101_0101_0101) >> 56 & 0x7F;
    let in_column = in_column as u32 | (down >> 56) as u32 & 0x80 | (down >> 64) as u32 & 0x100;
    let mut spots = in_box | in_row << 9 | in_column << 18;
    std::iter::from_fn(move || {
        let spot = (spots != 0).then(|| spots.trailing_zeros() as usize)?;
        spots &= spots - 1;
        Some(Candidate::new([block, row, column][spot / 9].cell(spot % 9), digit))
    })
}

#[test]
fn peers_come_by_box_then_row_then_column() {
    for cell in Cell::all() {
        let mut expected: Vec<_> = cell.peers().iter().collect();
        expected.sort_by_key(|peer| cell.houses().iter().position(|it| it.cells().contains(*peer)));
        let found = in_peer_order(cell, Digit::from_index(0), cell.peers());
        assert_eq!(found.map(|peer| peer.cell).collect::<Vec<_>>(), expected);
    }
}
