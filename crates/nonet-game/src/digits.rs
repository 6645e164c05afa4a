//! A set of digits, for a grid of any size.

use std::ops::{BitAnd, BitOr, Sub};

/// Digits from 1 to 25, or the numbers of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digits(pub(crate) u32);

impl Digits {
    /// No digit.
    pub const EMPTY: Self = Self(0);

    pub(crate) fn up_to(highest: usize) -> Self {
        Self((1 << highest) - 1)
    }

    /// It is empty for 0, which stands for a blank.
    pub(crate) fn only(digit: u8) -> Self {
        Self(1_u32.checked_shl(digit.into()).unwrap_or(0) >> 1)
    }

    /// Whether the digit is in it.
    pub fn contains(self, digit: u8) -> bool {
        !(self & Self::only(digit)).is_empty()
    }

    /// Whether it has no digit.
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// From the lowest.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        (1..=(u32::BITS - self.0.leading_zeros()) as u8).filter(move |&it| self.contains(it))
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |all, digit| all | Self::only(digit))
    }
}

impl BitAnd for Digits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Digits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Digits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
