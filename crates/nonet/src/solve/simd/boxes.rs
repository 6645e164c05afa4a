//! A vector with a 16-bit number for each box of one puzzle.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// The boxes lie in a square of four by four, whose last row and column are spare.
pub(in crate::solve) const BOX_LANES: usize = 16;

pub(in crate::solve) const fn lane_of(band: usize, stack: usize) -> usize {
    band * 4 + stack
}

/// Arithmetic wraps, and truth is all ones.
pub(crate) trait Boxes:
    bytemuck::Pod
    + Send
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// The numbers are taken as signed.
    fn smaller(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    /// Whether all lanes are zero, the spare ones too.
    fn is_blank(self) -> bool;

    /// For each box, the number of the next one to its right, and of the one after, going round.
    fn others_in_band(self) -> [Self; 2];
    /// The same, downwards.
    fn others_in_stack(self) -> [Self; 2];

    #[inline(always)]
    fn from_lanes(lanes: [u16; BOX_LANES]) -> Self {
        bytemuck::cast(lanes)
    }

    #[inline(always)]
    fn each(number: u16) -> Self {
        Self::from_lanes([number; BOX_LANES])
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::each(0))
    }

    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        self & self.minus(Self::each(1))
    }
}
