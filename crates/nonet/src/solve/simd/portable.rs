//! 128-bit vectors that need no detection: SSE2, NEON, WebAssembly SIMD or plain integers.

use wide::{i32x4, u32x4};

use super::Vector;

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
        let zeros: i32x4 = bytemuck::cast(self.simd_eq(Self::zero()));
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
