//! Sets of a graph's vertices.

use std::ops::{BitAnd, BitOr, BitOrAssign};

#[derive(Clone, Copy)]
pub(super) struct Mask<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Default for Mask<WORDS> {
    fn default() -> Self {
        Self([0; WORDS])
    }
}

impl<const WORDS: usize> Mask<WORDS> {
    #[inline]
    pub fn only(member: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == member / 64) << (member % 64)))
    }

    #[inline]
    pub fn contains(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 != 0
    }

    #[inline]
    pub fn flip(&mut self, member: usize) {
        self.0[member / 64] ^= 1 << (member % 64);
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        let mut passed = 0;
        std::iter::from_fn(move || {
            // There is no guessing the word, so in a narrow mask it is found without a branch.
            let used = |used, at: usize| used | u32::from(self.0[at] != 0) << at;
            let at = if WORDS <= 4 {
                (0..WORDS).fold(0, used).trailing_zeros() as usize
            } else {
                passed += self.0[passed..].iter().position(|&word| word != 0)?;
                passed
            };
            let word = self.0.get_mut(at)?;
            let member = 64 * at + word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(member)
        })
    }
}

impl<const WORDS: usize> BitOr for Mask<WORDS> {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> BitAnd for Mask<WORDS> {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOrAssign for Mask<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
