//! 128-bit vectors that need no detection: SSE2, NEON, WebAssembly SIMD or plain integers.

use bytemuck::cast;
use wide::{i16x16, u16x8, u16x16, u32x4};

use super::{Boxes, Halved, Vector};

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
    type Boxes = u16x16;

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
    fn any(self) -> bool {
        self.to_array() != [0; 4]
    }
}

impl Boxes for u16x16 {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self - other
    }

    #[inline(always)]
    fn smaller(self, other: Self) -> Self {
        cast(cast::<_, i16x16>(self).min(cast(other)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.simd_eq(other)
    }

    #[inline(always)]
    fn is_blank(self) -> bool {
        let [low, high]: [u32x4; 2] = cast(self);
        !Vector::any(low | high)
    }

    #[inline(always)]
    fn others_in_band(self) -> [Self; 2] {
        let [low, high]: [u16x8; 2] = cast(self);
        let next = |half: u16x8| {
            let [a, b, c, d, e, f, g, h] = half.to_array();
            u16x8::from_array([b, c, a, d, f, g, e, h])
        };
        [cast([next(low), next(high)]), cast([next(next(low)), next(next(high))])]
    }

    #[inline(always)]
    fn others_in_stack(self) -> [Self; 2] {
        let [a, b, c, d]: [u64; 4] = cast(self);
        [cast([b, c, a, d]), cast([c, a, b, d])]
    }
}
