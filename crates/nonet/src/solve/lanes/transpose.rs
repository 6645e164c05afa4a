//! Between a word for each lane and a plane for each bit.

use crate::solve::simd::{Vector, select};

/// 32 bits for every lane: as 32 planes, or after [`Tile::transpose`], as a word for each lane.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Tile<V> {
    pub rows: [V; 32],
    /// Keeps the same row of successive tiles out of the same cache set.
    _padding: V,
}

impl<V: Vector> Tile<V> {
    #[inline(always)]
    pub fn word(&self, lane: usize) -> u32 {
        self.rows[lane % 32].words()[lane / 32 % V::WORDS]
    }

    #[inline(always)]
    pub fn set_word(&mut self, lane: usize, word: u32) {
        self.rows[lane % 32].words_mut()[lane / 32 % V::WORDS] = word;
    }

    /// Transposes the 32×32 bit matrix in each column of words, by exchanging blocks of 16, 8,
    /// 4, 2 and 1 bits. It goes in two passes whose rows fit in registers.
    #[inline(always)]
    pub fn transpose(&mut self) {
        for first in 0..8 {
            let rows = &mut self.rows;
            let mut four = [rows[first], rows[first + 8], rows[first + 16], rows[first + 24]];
            exchange(&mut four, 2, 16, 0x0000_FFFF);
            exchange(&mut four, 1, 8, 0x00FF_00FF);
            [rows[first], rows[first + 8], rows[first + 16], rows[first + 24]] = four;
        }
        for eight in self.rows.as_chunks_mut::<8>().0 {
            exchange(eight, 4, 4, 0x0F0F_0F0F);
            exchange(eight, 2, 2, 0x3333_3333);
            exchange(eight, 1, 1, 0x5555_5555);
        }
    }
}

/// In each pair of rows `distance` apart, the first one's high blocks of `bits` change places
/// with the second one's `low` blocks.
#[inline(always)]
fn exchange<V: Vector, const ROWS: usize>(
    rows: &mut [V; ROWS],
    distance: usize,
    bits: u32,
    low: u32,
) {
    let low = V::splat(low);
    for pair in 0..ROWS / 2 {
        let upper = pair / distance * distance * 2 + pair % distance;
        let (a, b) = (rows[upper], rows[upper + distance]);
        rows[upper] = select(low, a, b.shift_left(bits));
        rows[upper + distance] = select(low, a.shift_right(bits), b);
    }
}
