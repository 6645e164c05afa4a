//! The one source of chance: xoshiro256++, seeded through SplitMix64.

use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// One of a seed's numbered streams. It is the same on every platform.
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64, number: u64) -> Self {
        // Scrambling each part keeps seed 1's stream 0 apart from seed 0's stream 1.
        let scramble = |value| SplitMix64::seed_from_u64(value).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(scramble(scramble(seed) ^ number)))
    }

    /// A number below `bound`. For the small bounds in use, the bias is under one in 2^56.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// One of the items, if there are any.
    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.nth(self.below(items.clone().count()))
    }
}
