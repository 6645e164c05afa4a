//! AVX2 and AVX-512 vectors.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use bytemuck::{Pod, Zeroable};

use super::{Boxes, ForVector, Halved, Vector};

/// Proof that the CPU has an instruction set: only [`detect`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Detected(Level);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Level {
    Avx512,
    Avx2,
}

pub(super) fn detect() -> impl Iterator<Item = Detected> {
    let avx2 = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    let avx512 = avx2
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl");
    [avx512.then_some(Level::Avx512), avx2.then_some(Level::Avx2)]
        .into_iter()
        .flatten()
        .map(Detected)
}

impl Detected {
    pub(super) fn name(self) -> &'static str {
        match self.0 {
            Level::Avx512 => "avx512",
            Level::Avx2 => "avx2",
        }
    }

    pub(super) fn build<T: ForVector>(self) -> T {
        match self.0 {
            Level::Avx512 => T::new::<Avx512>(),
            Level::Avx2 => T::new::<Avx2>(),
        }
    }
}

/// Calls what needs the instructions of the vector type being implemented.
macro_rules! detected {
    ($call:expr) => {
        // SAFETY: the vector types leave this module only through `Detected::build`, so the CPU
        // has their instructions. None of the calls takes a pointer.
        unsafe { $call }
    };
}

macro_rules! operators {
    ($vector:ident: $($operator:ident $method:ident $intrinsic:ident),*) => {
        $(impl $operator for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(detected!($intrinsic(self.0, other.0)))
            }
        })*

        impl Not for $vector {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u32::MAX)
            }
        }
    };
}

macro_rules! on_halves {
    ($($method:ident $intrinsic:ident),*) => {
        $(#[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self(detected!($intrinsic(self.0, other.0)))
        })*
    };
}

/// Turn `[a, b, c, d]` into `[b, c, a, d]`, and into `[c, a, b, d]`.
const NEXT: i32 = 0b11_00_10_01;
const LAST: i32 = 0b11_01_00_10;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Avx2(__m256i);

operators!(Avx2: BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256);

impl Halved for Avx2 {
    on_halves!(add_halves _mm256_add_epi16, subtract_halves _mm256_sub_epi16);
    on_halves!(multiply_halves _mm256_mullo_epi16, overflow_of_halves _mm256_mulhi_epu16);
    on_halves!(smaller_halves _mm256_min_epu16, equal_halves _mm256_cmpeq_epi16);

    #[inline(always)]
    fn shift_halves_right(self, bits: u32) -> Self {
        Self(detected!(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32))))
    }
}

impl Boxes for Avx2 {
    on_halves!(plus _mm256_add_epi16, minus _mm256_sub_epi16);
    on_halves!(smaller _mm256_min_epi16, equals _mm256_cmpeq_epi16);

    #[inline(always)]
    fn is_blank(self) -> bool {
        detected!(_mm256_testz_si256(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn others_in_band(self) -> [Self; 2] {
        [
            Self(detected!(_mm256_shufflehi_epi16::<NEXT>(_mm256_shufflelo_epi16::<NEXT>(self.0)))),
            Self(detected!(_mm256_shufflehi_epi16::<LAST>(_mm256_shufflelo_epi16::<LAST>(self.0)))),
        ]
    }

    #[inline(always)]
    fn others_in_stack(self) -> [Self; 2] {
        [
            Self(detected!(_mm256_permute4x64_epi64::<NEXT>(self.0))),
            Self(detected!(_mm256_permute4x64_epi64::<LAST>(self.0))),
        ]
    }
}

impl Vector for Avx2 {
    type Boxes = Self;

    #[inline(always)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        #[inline(never)]
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        detected!(with_avx2(work))
    }

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(detected!(_mm256_set1_epi32(word as i32)))
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        Self(detected!(_mm256_sllv_epi32(self.0, Self::splat(bits).0)))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Self(detected!(_mm256_srlv_epi32(self.0, Self::splat(bits).0)))
    }

    #[inline(always)]
    fn any(self) -> bool {
        !self.is_blank()
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Avx512(__m512i);

operators!(Avx512: BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512, BitXor bitxor _mm512_xor_si512);

impl Halved for Avx512 {
    on_halves!(add_halves _mm512_add_epi16, subtract_halves _mm512_sub_epi16);
    on_halves!(multiply_halves _mm512_mullo_epi16, overflow_of_halves _mm512_mulhi_epu16);
    on_halves!(smaller_halves _mm512_min_epu16);

    #[inline(always)]
    fn equal_halves(self, other: Self) -> Self {
        Self(detected!(_mm512_movm_epi16(_mm512_cmpeq_epi16_mask(self.0, other.0))))
    }

    #[inline(always)]
    fn shift_halves_right(self, bits: u32) -> Self {
        Self(detected!(_mm512_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32))))
    }
}

impl Vector for Avx512 {
    /// The compiler still gives it the newer registers and instructions.
    type Boxes = Avx2;

    #[inline(always)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        #[inline(never)]
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,bmi1,bmi2,popcnt")]
        fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        detected!(with_avx512(work))
    }

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(detected!(_mm512_set1_epi32(word as i32)))
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        Self(detected!(_mm512_sllv_epi32(self.0, Self::splat(bits).0)))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Self(detected!(_mm512_srlv_epi32(self.0, Self::splat(bits).0)))
    }

    #[inline(always)]
    fn any(self) -> bool {
        detected!(_mm512_test_epi32_mask(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn ternary<const TABLE: i32>(a: Self, b: Self, c: Self) -> Option<Self> {
        Some(Self(detected!(_mm512_ternarylogic_epi32::<TABLE>(a.0, b.0, c.0))))
    }
}
