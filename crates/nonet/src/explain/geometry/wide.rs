//! Digits, cells and their sets, for grids of up to 25×25.

use std::array::from_fn;
use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{Member, Set};

/// The largest size. Every row takes this many indices, so that a cell knows its own name.
pub(super) const WIDTH: usize = 25;
const WORDS: usize = (WIDTH * WIDTH).div_ceil(64);

/// A digit, counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct WideDigit(u8);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct WideCell(u16);

/// A mask, with digit 1 as the lowest bit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct WideDigits(pub u32);

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct WideCells([u64; WORDS]);

impl WideCell {
    /// The cell at this place in the reading order of a grid of this size.
    #[inline]
    pub fn at(spot: usize, size: usize) -> Self {
        Self::from_index(spot / size * WIDTH + spot % size)
    }

    /// Its place in the reading order of a grid of this size.
    pub fn spot(self, size: usize) -> usize {
        let [row, column] = self.coordinates();
        row * size + column
    }

    #[inline]
    pub fn coordinates(self) -> [usize; 2] {
        [self.index() / WIDTH, self.index() % WIDTH]
    }
}

impl fmt::Display for WideCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = self.coordinates();
        write!(f, "r{}c{}", row + 1, column + 1)
    }
}

impl Member for WideDigit {
    #[inline]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Self(index as u8)
    }
}

impl Member for WideCell {
    #[inline]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Self(index as u16)
    }
}

impl WideDigits {
    #[inline]
    fn combine(self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        Self(operation(self.0, other.0))
    }
}

impl Set for WideDigits {
    type Member = WideDigit;

    const EMPTY: Self = Self(0);

    #[inline]
    fn contains(self, digit: WideDigit) -> bool {
        self.0 >> digit.0 & 1 != 0
    }

    #[inline]
    fn with(self, digit: WideDigit) -> Self {
        Self(self.0 | 1 << digit.0)
    }

    #[inline]
    fn without(self, digit: WideDigit) -> Self {
        Self(self.0 & !(1 << digit.0))
    }

    #[inline]
    fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    fn first(self) -> Option<WideDigit> {
        self.iter().next()
    }

    #[inline]
    fn single(self) -> Option<WideDigit> {
        self.first().filter(|_| self.0.is_power_of_two())
    }

    #[inline]
    fn iter(self) -> impl Iterator<Item = WideDigit> + Clone {
        crate::grid::mask::bits(self.0).map(WideDigit::from_index)
    }

    fn rank(self) -> impl Ord + Copy {
        self.0
    }
}

impl WideCells {
    #[inline]
    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(from_fn(|word| operation(self.0[word], other.0[word])))
    }

    #[inline]
    pub fn insert(&mut self, cell: WideCell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }
}

impl Set for WideCells {
    type Member = WideCell;

    const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    fn contains(self, cell: WideCell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    #[inline]
    fn with(mut self, cell: WideCell) -> Self {
        self.insert(cell);
        self
    }

    #[inline]
    fn without(mut self, cell: WideCell) -> Self {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
        self
    }

    fn len(self) -> usize {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    fn first(self) -> Option<WideCell> {
        self.iter().next()
    }

    fn single(self) -> Option<WideCell> {
        let mut cells = self.iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    #[inline]
    fn iter(mut self) -> impl Iterator<Item = WideCell> + Clone {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(WideCell::from_index(word * 64 + bit))
        })
    }

    #[inline]
    fn rank(mut self) -> impl Ord + Copy {
        self.0.reverse();
        self.0
    }
}

macro_rules! operators {
    ($set:ident of $member:ident) => {
        impl BitAnd for $set {
            type Output = Self;
            #[inline]
            fn bitand(self, other: Self) -> Self {
                self.combine(other, |own, other| own & other)
            }
        }

        impl BitOr for $set {
            type Output = Self;
            #[inline]
            fn bitor(self, other: Self) -> Self {
                self.combine(other, |own, other| own | other)
            }
        }

        impl Sub for $set {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                self.combine(other, |own, other| own & !other)
            }
        }

        impl BitOrAssign for $set {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }
    };
}

operators!(WideDigits of WideDigit);
operators!(WideCells of WideCell);
