//! 128-bit vectors that need no detection: SSE2, NEON, WebAssembly SIMD or plain integers.

use bytemuck::cast;
use wide::{i32x4, u16x8, u32x4};

use super::{Halved, Vector};

macro_rules! on_halves {
    ($($method:ident $operation:expr),*) => {
        $(#[inline(always)]
        fn $method(self, other: Self) -> Self {
            cast($operation(cast::<_, u16x8>(self), cast::<_, u16x8>(other)))
        })*
    };
}

impl Halved for u32x4 {
    on_halves!(add_halves std::ops::Add::add, subtract_halves std::ops::Sub::sub);
    on_halves!(multiply_halves std::ops::Mul::mul, overflow_of_halves u16x8::mul_keep_high);
    on_halves!(smaller_halves u16x8::min, equal_halves u16x8::simd_eq);

    #[inline(always)]
    fn shift_halves_right(self, bits: u32) -> Self {
        cast(cast::<_, u16x8>(self) >> bits)
    }
}

impl Vector for u32x4 {
    #[inline(never)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self::from_array([word; 4])
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        self << bits
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self >> bits
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self - other
    }

    #[inline(always)]
    fn nonzero_words(self) -> u32 {
        let zeros: i32x4 = cast(self.simd_eq(Self::zero()));
        zeros.to_bitmask() ^ 0b1111
    }

    #[inline(always)]
    fn rotate_words(self) -> Self {
        let [a, b, c, d] = self.to_array();
        Self::from_array([b, c, a, d])
    }

    #[inline(always)]
    fn swap_groups(self, _: usize) -> Self {
        self
    }
}
