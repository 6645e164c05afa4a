//! A plane read as a set of lanes.

use crate::solve::simd::Vector;

/// The most lanes that any vector has.
pub(super) const MAX_LANES: usize = 512;

pub(super) trait LaneSet: Vector {
    #[inline(always)]
    fn toggle(&mut self, lane: usize) {
        self.words_mut()[lane / 32 % Self::WORDS] ^= 1 << (lane % 32);
    }

    #[inline(always)]
    fn count(&self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Visits the lanes in order, and returns those that `keep` accepts.
    #[inline(always)]
    fn filter(mut self, mut keep: impl FnMut(usize) -> bool) -> Self {
        for (index, pair) in self.words_mut().as_chunks_mut::<2>().0.iter_mut().enumerate() {
            let mut left = u64::from(pair[0]) | u64::from(pair[1]) << 32;
            let mut kept = left;
            while left != 0 {
                let bit = left.trailing_zeros() as usize;
                left &= left - 1;
                kept ^= u64::from(!keep((index * 64 + bit) % Self::BITS)) << bit;
            }
            *pair = [kept as u32, (kept >> 32) as u32];
        }
        self
    }

    /// The first `count` lanes, or all if there are fewer.
    #[inline(always)]
    fn first(self, count: usize) -> Self {
        let mut seen = 0;
        self.filter(|_| {
            seen += 1;
            seen <= count
        })
    }

    #[inline(always)]
    fn lanes(self) -> impl Iterator<Item = usize> {
        (0..Self::WORDS).flat_map(move |index| {
            let word = Some(self.words()[index]).filter(|&word| word != 0);
            std::iter::successors(word, |word| Some(word & (word - 1)).filter(|&word| word != 0))
                .map(move |word| index * 32 + word.trailing_zeros() as usize)
        })
    }
}

impl<V: Vector> LaneSet for V {}
