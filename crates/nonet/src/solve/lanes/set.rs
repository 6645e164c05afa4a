//! A plane read as a set of lanes.

use crate::solve::simd::Vector;

pub(super) trait LaneSet: Vector {
    #[inline(always)]
    fn toggle(&mut self, lane: usize) {
        self.words_mut()[lane / 32 % Self::WORDS] ^= 1 << (lane % 32);
    }

    #[inline(always)]
    fn count(&self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    fn lanes(self) -> Members<Self> {
        Members { set: self, next_word: 0, bits: 0 }
    }
}

impl<V: Vector> LaneSet for V {}

pub(super) struct Members<V> {
    set: V,
    next_word: usize,
    /// What is left of the two words before `next_word`.
    bits: u64,
}

impl<V: Vector> Iterator for Members<V> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            let pair = self.set.words().get(self.next_word..self.next_word + 2)?;
            self.bits = u64::from(pair[0]) | u64::from(pair[1]) << 32;
            self.next_word += 2;
        }
        let lane = (self.next_word - 2) * 32 + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(lane % V::BITS)
    }
}
