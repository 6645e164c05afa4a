//! The vector type that the kernels are written over, and the choice of one at run time.
//!
//! The x86 vector types are private to this module, and a kernel meets one only through
//! [`Cpu::build`], after detection. So code that holds such a vector may use its instructions.

mod boxes;
mod halves;
mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::{BitAnd, BitOr, BitXor, Not};
use std::sync::atomic::{Ordering, compiler_fence};

pub(super) use boxes::{BOX_LANES, Boxes, lane_of};
use halves::Halved;
pub(crate) use halves::Halves;

/// A register of 32-bit words.
pub(crate) trait Vector:
    bytemuck::Pod
    + Halved
    + Send
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    /// The vector for one puzzle, which may be used within [`Self::enter`].
    type Boxes: Boxes;

    const WORDS: usize = size_of::<Self>() / 4;
    const BITS: usize = Self::WORDS * 32;

    /// Runs `work` with this vector's instructions enabled. Whatever `work` does with vectors
    /// must be inlined into it, or each instruction becomes a call.
    fn enter<R>(work: impl FnOnce() -> R) -> R;

    fn splat(word: u32) -> Self;
    fn shift_left(self, bits: u32) -> Self;
    fn shift_right(self, bits: u32) -> Self;

    fn any(self) -> bool;

    /// The function with this truth table, if one instruction computes it. See [`logic`].
    #[inline(always)]
    fn ternary<const TABLE: i32>(_: Self, _: Self, _: Self) -> Option<Self> {
        None
    }

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    fn words(&self) -> &[u32] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// The vector made of the first words of the slice.
    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        bytemuck::pod_read_unaligned(bytemuck::cast_slice(&words[..Self::WORDS]))
    }
}

/// A bitwise expression in three vectors: one instruction on AVX-512, itself elsewhere.
macro_rules! logic {
    ($a:ident, $b:ident, $c:ident => $value:expr) => {{
        const TABLE: i32 = {
            let ($a, $b, $c) = (0xF0, 0xCC, 0xAA);
            $value & 0xFF
        };
        match $crate::solve::simd::Vector::ternary::<TABLE>($a, $b, $c) {
            Some(value) => value,
            None => $value,
        }
    }};
}
pub(super) use logic;

/// A loop of three, four or nine turns, written out. The compiler leaves long bodies rolled, and
/// their arrays of vectors then live in memory instead of registers.
macro_rules! unrolled {
    (for $index:ident in 0..3 $body:block) => { unrolled!(@ $index $body 0 1 2) };
    (for $index:ident in 0..4 $body:block) => { unrolled!(@ $index $body 0 1 2 3) };
    (for $index:ident in 0..9 $body:block) => { unrolled!(@ $index $body 0 1 2 3 4 5 6 7 8) };
    (@ $index:ident $body:block $($value:literal)*) => { $({ let $index: usize = $value; $body })* };
}
pub(super) use unrolled;

/// An array of three, written out for the same reason.
macro_rules! three {
    ($index:ident => $value:expr) => { three!(@ $index $value, 0 1 2) };
    (@ $index:ident $value:expr, $($nth:literal)*) => {
        [$({ let $index: usize = $nth; $value }),*]
    };
}
pub(super) use three;

/// Keeps the compiler from mixing the steps before and after, whose values would not all fit in
/// the registers. It costs no instruction.
#[inline(always)]
pub(super) fn finish_first() {
    compiler_fence(Ordering::SeqCst);
}

#[inline(always)]
pub(super) fn or3<V: Vector>(a: V, b: V, c: V) -> V {
    logic!(a, b, c => a | b | c)
}

#[inline(always)]
pub(super) fn and3<V: Vector>(a: V, b: V, c: V) -> V {
    logic!(a, b, c => a & b & c)
}

#[inline(always)]
pub(super) fn xor3<V: Vector>(a: V, b: V, c: V) -> V {
    logic!(a, b, c => a ^ b ^ c)
}

/// `so_far | a & b`.
#[inline(always)]
pub(super) fn or_both<V: Vector>(so_far: V, a: V, b: V) -> V {
    logic!(so_far, a, b => so_far | a & b)
}

/// The bits that at least two of the three have.
#[inline(always)]
pub(super) fn majority<V: Vector>(a: V, b: V, c: V) -> V {
    logic!(a, b, c => a & b | (a | b) & c)
}

#[inline(always)]
pub(super) fn select<V: Vector>(mask: V, set: V, clear: V) -> V {
    logic!(mask, set, clear => mask & set | !mask & clear)
}

/// Something that is made for one vector type.
pub(crate) trait ForVector {
    fn new<V: Vector>() -> Self;
}

/// An instruction set that this CPU was seen to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cpu {
    #[cfg(target_arch = "x86_64")]
    X86(x86::Detected),
    Portable,
}

impl Cpu {
    pub(super) fn name(self) -> &'static str {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::X86(detected) => detected.name(),
            Self::Portable => "portable",
        }
    }

    pub(crate) fn build<T: ForVector>(self) -> T {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::X86(detected) => detected.build(),
            Self::Portable => T::new::<wide::u32x4>(),
        }
    }
}

/// The instruction sets of this CPU, fastest first.
pub(crate) fn detect() -> impl Iterator<Item = Cpu> {
    #[cfg(target_arch = "x86_64")]
    let special = x86::detect().map(Cpu::X86);
    #[cfg(not(target_arch = "x86_64"))]
    let special = std::iter::empty();
    special.chain([Cpu::Portable])
}
