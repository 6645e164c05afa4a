//! The one source of chance: xoshiro256++, seeded through SplitMix64.

use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// One of a seed's numbered streams. It is the same on every platform.
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64, number: u64) -> Self {
        // Scrambling each part keeps seed 1's stream 0 apart from seed 0's stream 1.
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

/// A seed of its own for each purpose, so that two purposes share no stream.
pub(crate) fn seed_for(purpose: &str, seed: u64) -> u64 {
    purpose.bytes().fold(scramble(seed), |mixed, byte| scramble(mixed ^ u64::from(byte)))
}

fn scramble(value: u64) -> u64 {
    SplitMix64::seed_from_u64(value).next_u64()
}

/// The values come from the published algorithms, written out in Python.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_streams_are_those_of_the_published_algorithms() {
        for (seed, number, expected) in [
            (0, 0, [0x3ed1653f0682083a, 0x852cecd8e7418ff7, 0x8deb058ebaf6ffc3]),
            (0, 1, [0xbbffa8ffe929e2d3, 0xefd6cff7897fb2be, 0x303aded65023e025]),
            (1, 0, [0x3f8506cb87cd7d91, 0x7141f0034b964604, 0x003b07bf3afad2e5]),
            (u64::MAX, u64::MAX, [0x31295067a409d2da, 0x5dff231d5e61c914, 0x03564769c9816b66]),
        ] {
            let mut random = Random::new(seed, number);
            assert_eq!([(); 3].map(|()| random.0.next_u64()), expected, "{seed} {number}");
        }
    }

    #[test]
    fn a_purpose_is_mixed_in_a_byte_at_a_time() {
        assert_eq!(seed_for("easy", 11), 0x11319309fb9efcdf);
    }

    #[test]
    fn bounded_numbers_and_shuffles_follow_from_the_stream() {
        let mut random = Random::new(7, 3);
        assert_eq!([(); 6].map(|()| random.below(81)), [44, 51, 7, 53, 57, 1]);
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        random.shuffle(&mut items);
        assert_eq!(items, [4, 2, 0, 7, 8, 3, 6, 5, 1]);
    }
}
