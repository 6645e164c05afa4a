//! Between grids and planes. A grid crosses as 11 words of eight 4-bit values.

use super::planes::Planes;
use super::transpose::Tile;
use super::value::encode;
use crate::grid::Grid;
use crate::solve::simd::Vector;

/// Holds a grid for each lane, either as words or as planes. [`Dock::transpose`] changes which.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Dock<V>([Tile<V>; 11]);

/// The tile and first plane of a cell's value. Cells 0 to 39 take the low half of a byte each,
/// and cells 40 to 79 the high half, so that packing is a shift and an or.
static PLACES: [(u8, u8); 81] = {
    let mut places = [(10, 0); 81];
    let mut cell = 0;
    while cell < 80 {
        places[cell as usize] = (cell % 40 / 4, cell % 4 * 8 + cell / 40 * 4);
        cell += 1;
    }
    places
};

impl<V: Vector> Dock<V> {
    #[inline(never)]
    pub fn transpose(&mut self) {
        V::enter(
            #[inline(always)]
            || {
                for tile in &mut self.0 {
                    tile.transpose();
                }
            },
        );
    }

    #[inline(always)]
    pub fn set_grid(&mut self, lane: usize, grid: &Grid) {
        let eights = grid.values().as_chunks::<8>().0;
        for index in 0..5 {
            let packed =
                u64::from_le_bytes(eights[index]) | u64::from_le_bytes(eights[index + 5]) << 4;
            self.0[2 * index].set_word(lane, packed as u32);
            self.0[2 * index + 1].set_word(lane, (packed >> 32) as u32);
        }
        self.0[10].set_word(lane, grid.values()[80].into());
    }

    #[inline(always)]
    pub fn grid(&self, lane: usize) -> Grid {
        const LOW_HALVES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
        let mut values = [self.0[10].word(lane) as u8 & 0xF; 81];
        let eights = values.as_chunks_mut::<8>().0;
        for index in 0..5 {
            let (low, high) = (self.0[2 * index].word(lane), self.0[2 * index + 1].word(lane));
            let packed = u64::from(low) | u64::from(high) << 32;
            eights[index] = (packed & LOW_HALVES).to_le_bytes();
            eights[index + 5] = (packed >> 4 & LOW_HALVES).to_le_bytes();
        }
        Grid::from_trusted_values(values)
    }

    #[inline(always)]
    pub fn value(&self, cell: usize) -> &[V] {
        let (tile, first) = PLACES[cell];
        &self.0[usize::from(tile)].rows[usize::from(first & 28)..][..4]
    }

    #[inline(always)]
    pub fn set_value(&mut self, cell: usize, value: [V; 4]) {
        let (tile, first) = PLACES[cell];
        self.0[usize::from(tile)].rows[usize::from(first & 28)..][..4].copy_from_slice(&value);
    }

    /// Takes in the solved lanes' grids, as words.
    #[inline(never)]
    pub fn unload(&mut self, planes: &Planes<V>) {
        V::enter(
            #[inline(always)]
            || {
                for cell in 0..81 {
                    self.set_value(cell, encode(planes.cell(cell)));
                }
            },
        );
        self.transpose();
    }
}
