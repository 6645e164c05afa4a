//! A vector's words, each taken as two unsigned numbers of 16 bits.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shr, Sub};

use bytemuck::{Pod, Zeroable};

use super::Vector;

/// The instructions behind [`Halves`].
pub(crate) trait Halved {
    fn add_halves(self, other: Self) -> Self;
    fn subtract_halves(self, other: Self) -> Self;
    fn multiply_halves(self, other: Self) -> Self;
    fn overflow_of_halves(self, other: Self) -> Self;
    fn smaller_halves(self, other: Self) -> Self;
    fn equal_halves(self, other: Self) -> Self;
    fn shift_halves_right(self, bits: u32) -> Self;
}

/// A number in each lane. Arithmetic wraps, and truth is all ones.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Halves<V>(V);

impl<V: Vector> Halves<V> {
    pub const LANES: usize = 2 * V::WORDS;

    #[inline(always)]
    pub fn splat(number: u16) -> Self {
        Self(V::splat(u32::from(number) * 0x1_0001))
    }

    #[inline(always)]
    pub fn zero() -> Self {
        Self(V::zero())
    }

    #[inline(always)]
    pub fn lanes(&self) -> &[u16] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    #[inline(always)]
    pub fn lanes_mut(&mut self) -> &mut [u16] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(self.0.smaller_halves(other.0))
    }

    #[inline(always)]
    pub fn equals(self, other: Self) -> Self {
        Self(self.0.equal_halves(other.0))
    }

    #[inline(always)]
    pub fn is_zero(self) -> Self {
        self.equals(Self::zero())
    }

    /// The upper 16 bits of the product.
    #[inline(always)]
    pub fn overflow_of_product(self, other: Self) -> Self {
        Self(self.0.overflow_of_halves(other.0))
    }

    #[inline(always)]
    pub fn less_one(self) -> Self {
        self - Self::splat(1)
    }

    #[inline(always)]
    pub fn without_lowest(self) -> Self {
        self & self.less_one()
    }

    #[inline(always)]
    pub fn lowest(self) -> Self {
        self & !self.less_one()
    }

    /// Itself if it has one bit, or else nothing.
    #[inline(always)]
    pub fn if_single(self) -> Self {
        self & self.without_lowest().is_zero()
    }

    /// Every bit up to the highest that is set.
    #[inline(always)]
    pub fn filled_down(mut self) -> Self {
        for distance in [1, 2, 4, 8] {
            self = self | self >> distance;
        }
        self
    }

    #[inline(always)]
    pub fn reversed(mut self) -> Self {
        for (distance, lower) in [(1, 0x5555), (2, 0x3333), (4, 0x0F0F), (8, 0x00FF)] {
            let lower = Self::splat(lower);
            self = Self(self.0.shift_left(distance)) & !lower | self >> distance & lower;
        }
        self
    }

    #[inline(always)]
    pub fn count_ones(self) -> Self {
        let pairs = self - (self >> 1 & Self::splat(0x5555));
        let fours = (pairs & Self::splat(0x3333)) + (pairs >> 2 & Self::splat(0x3333));
        (((fours + (fours >> 4)) & Self::splat(0x0F0F)) * Self::splat(0x0101)) >> 8
    }

    /// The place of its one bit, from 0.
    #[inline(always)]
    pub fn place(self) -> Self {
        let mut place = Self::zero();
        for (worth, bits) in [(1, 0xAAAA), (2, 0xCCCC), (4, 0xF0F0), (8, 0xFF00)] {
            place = place + (self & Self::splat(bits)).min(Self::splat(worth));
        }
        place
    }

    /// The bit at this place, or nothing from 16 on.
    #[inline(always)]
    pub fn bit(self) -> Self {
        let one = Self::splat(1);
        let mut bit = (self >> 4).is_zero() & one;
        for (digit, factor) in [(0, 2), (1, 4), (2, 16), (3, 256)] {
            bit = bit * ((self >> digit & one) * Self::splat(factor - 1) + one);
        }
        bit
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $instruction:ident),*) => {
        $(impl<V: Vector> $operator for Halves<V> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$instruction(other.0))
            }
        })*
    };
}

operators!(BitAnd bitand bitand, BitOr bitor bitor, BitXor bitxor bitxor);
operators!(Add add add_halves, Sub sub subtract_halves, Mul mul multiply_halves);

impl<V: Vector> Not for Halves<V> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl<V: Vector> Shr<u32> for Halves<V> {
    type Output = Self;
    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(self.0.shift_halves_right(bits))
    }
}

#[cfg(test)]
mod tests {
    use super::super::{ForVector, detect};
    use super::*;

    struct Checked;

    impl ForVector for Checked {
        fn new<V: Vector>() -> Self {
            let numbers: Vec<_> = (0..=u16::MAX).collect();
            for numbers in numbers.chunks(Halves::<V>::LANES) {
                let mut vector = Halves::<V>::zero();
                vector.lanes_mut().copy_from_slice(numbers);
                let check = |found: Halves<V>, expected: fn(u16) -> u32| {
                    let expected: Vec<_> = numbers.iter().map(|&it| expected(it) as u16).collect();
                    assert_eq!(found.lanes(), expected, "{numbers:?}");
                };
                check(vector.reversed(), |it| it.reverse_bits().into());
                check(vector.count_ones(), u16::count_ones);
                check(vector.lowest().place(), |it| it.trailing_zeros() % 16);
                check(vector.filled_down(), |it| 0xFFFF >> it.leading_zeros());
                check(vector.bit(), |it| 1 << it.min(16));
                check(vector.if_single(), |it| if it.is_power_of_two() { it.into() } else { 0 });
                check(vector.min(!vector), |it| it.min(!it).into());
                check(vector.overflow_of_product(vector), |it| u32::from(it).pow(2) >> 16);
            }
            Self
        }
    }

    #[test]
    fn every_lane_agrees_with_plain_numbers() {
        for cpu in detect() {
            cpu.build::<Checked>();
        }
    }
}
