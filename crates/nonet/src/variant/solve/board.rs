//! Sets of cells as bits.

use std::ops::{BitAnd, BitOr};

use crate::variant::rule::Spot;

/// A set of the first `64 * W` cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board<const W: usize>([u64; W]);

/// Wide enough for any grid.
pub(crate) type WideBoard = Board<10>;

impl<const W: usize> Board<W> {
    pub const EMPTY: Self = Self([0; W]);

    pub fn of(cells: &[Spot]) -> Self {
        let mut board = Self::EMPTY;
        cells.iter().for_each(|&cell| board.insert(cell));
        board
    }

    /// The same cells, which must fit.
    pub fn narrowed<const FEWER: usize>(&self) -> Board<FEWER> {
        Board(std::array::from_fn(|word| self.0[word]))
    }

    #[inline]
    pub fn insert(&mut self, cell: Spot) {
        self.0[cell / 64 % W] |= 1 << (cell % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: Spot) {
        self.0[cell / 64 % W] &= !(1 << (cell % 64));
    }

    #[inline]
    pub fn contains(&self, cell: Spot) -> bool {
        self.0[cell / 64 % W] >> (cell % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Cell `n` is bit `n % 64` of word `n / 64`.
    #[inline]
    pub fn words(self) -> [u64; W] {
        self.0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// Takes the first cell out, or gives `otherwise`, with no branch.
    #[inline(always)]
    pub fn pop_or(&mut self, otherwise: Spot) -> Spot {
        let (mut cell, mut borrow) = (otherwise, 1);
        for (at, &word) in self.0.iter().enumerate().rev() {
            let lowest = 64 * at + (word | 1 << 63).trailing_zeros() as usize;
            cell = std::hint::select_unpredictable(word != 0, lowest, cell);
        }
        for word in &mut self.0 {
            (*word, borrow) = (*word & word.wrapping_sub(borrow), borrow & u64::from(*word == 0));
        }
        cell
    }

    /// Takes the first cell out.
    #[inline]
    pub fn pop(&mut self) -> Option<Spot> {
        let index = self.0.iter().position(|&word| word != 0)?;
        let word = &mut self.0[index];
        let cell = 64 * index + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(cell)
    }

    #[inline]
    pub fn cells(mut self) -> impl Iterator<Item = Spot> {
        std::iter::from_fn(move || self.pop())
    }

    /// Quicker than [`cells`](Self::cells) on a set of many, as it never looks back at a word.
    #[inline(always)]
    pub fn visit(self, mut visit: impl FnMut(Spot)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

impl<const W: usize> BitAnd for Board<W> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for Board<W> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}
