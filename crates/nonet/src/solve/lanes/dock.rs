//! Loading puzzles into lanes, and unloading solutions.
//!
//! A grid crosses as 11 words of eight 4-bit values, and candidates as 27 words of three cells.

use super::planes::Planes;
use super::set::LaneSet;
use super::transpose::Tile;
use crate::grid::{Cell, Grid};
use crate::solve::puzzle::Start;
use crate::solve::simd::{Vector, logic, or3, select};

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Dock<V> {
    grids: [Tile<V>; 11],
    candidates: [Tile<V>; 27],
    /// The lanes that were staged with candidates instead of givens.
    with_candidates: V,
}

/// The tile and first plane of a cell's value. Cells 0 to 39 take the low half of a byte each,
/// and cells 40 to 79 the high half, so that packing is a shift and an or.
const fn value_planes(cell: usize) -> (usize, usize) {
    if cell == 80 { (10, 0) } else { (cell % 40 / 4, cell % 4 * 8 + cell / 40 * 4) }
}

impl<V: Vector> Dock<V> {
    /// Sets a puzzle ready for the next [`Self::load`].
    #[inline(always)]
    pub fn stage(&mut self, lane: usize, start: Start) {
        let values = match start {
            Start::Givens(grid) => grid.values(),
            _ => {
                self.stage_candidates(lane, start);
                Grid::EMPTY.values()
            }
        };
        let eights = values.as_chunks::<8>().0;
        for index in 0..5 {
            let packed =
                u64::from_le_bytes(eights[index]) | u64::from_le_bytes(eights[index + 5]) << 4;
            self.grids[2 * index].set_word(lane, packed as u32);
            self.grids[2 * index + 1].set_word(lane, (packed >> 32) as u32);
        }
        self.grids[10].set_word(lane, values[80].into());
    }

    fn stage_candidates(&mut self, lane: usize, start: Start) {
        let candidates = start.candidates();
        for (index, tile) in self.candidates.iter_mut().enumerate() {
            let digits = |nth| u32::from(candidates[Cell::from_index(index * 3 + nth)].bits());
            tile.set_word(lane, digits(0) | digits(1) << 9 | digits(2) << 18);
        }
        self.with_candidates.toggle(lane);
    }

    /// Puts the staged puzzles into their lanes, which are `fresh`.
    #[inline(never)]
    pub fn load(&mut self, planes: &mut Planes<V>, fresh: V) {
        V::enter(
            #[inline(always)]
            || {
                for tile in &mut self.grids {
                    tile.transpose();
                }
                for cell in 0..81 {
                    let (tile, first) = value_planes(cell);
                    let value = &self.grids[tile].rows[first..first + 4];
                    let loaded = decode([value[0], value[1], value[2], value[3]]);
                    let mut digits = planes.cell(cell);
                    for digit in 0..9 {
                        digits[digit] = select(fresh, loaded[digit], digits[digit]);
                    }
                    planes.set_cell(cell, digits, fresh);
                }
                planes.forget_boxes(fresh);
                if self.with_candidates.any() {
                    self.load_candidates(planes);
                }
            },
        );
    }

    #[inline(always)]
    fn load_candidates(&mut self, planes: &mut Planes<V>) {
        let lanes = std::mem::replace(&mut self.with_candidates, V::zero());
        for (index, tile) in self.candidates.iter_mut().enumerate() {
            tile.transpose();
            for nth in 0..3 {
                let mut digits = planes.cell(index * 3 + nth);
                for digit in 0..9 {
                    digits[digit] = select(lanes, tile.rows[nth * 9 + digit], digits[digit]);
                }
                planes.set_cell(index * 3 + nth, digits, lanes);
            }
        }
    }

    /// Makes the solved lanes' grids ready for [`Self::solution`], until the next staging.
    #[inline(never)]
    pub fn unload(&mut self, planes: &Planes<V>) {
        V::enter(
            #[inline(always)]
            || {
                for cell in 0..81 {
                    let (tile, first) = value_planes(cell);
                    self.grids[tile].rows[first..first + 4]
                        .copy_from_slice(&encode(planes.cell(cell)));
                }
                for tile in &mut self.grids {
                    tile.transpose();
                }
            },
        );
    }

    #[inline(always)]
    pub fn solution(&self, lane: usize) -> Grid {
        const LOW_HALVES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
        let mut values = [self.grids[10].word(lane) as u8 & 0xF; 81];
        let eights = values.as_chunks_mut::<8>().0;
        for index in 0..5 {
            let (low, high) =
                (self.grids[2 * index].word(lane), self.grids[2 * index + 1].word(lane));
            let packed = u64::from(low) | u64::from(high) << 32;
            eights[index] = (packed & LOW_HALVES).to_le_bytes();
            eights[index + 5] = (packed >> 4 & LOW_HALVES).to_le_bytes();
        }
        Grid::from_trusted_values(values)
    }
}

/// From the four bits of a value to its candidates: its own digit, or for 0 all nine.
#[inline(always)]
fn decode<V: Vector>([one, two, four, eight]: [V; 4]) -> [V; 9] {
    let none = logic!(one, two, four => !(one | two | four));
    let blank = none & !eight;
    let is_one = logic!(one, two, four => one & !two & !four);
    [
        logic!(is_one, eight, blank => is_one & !eight | blank),
        blank | logic!(one, two, four => !one & two & !four),
        blank | logic!(one, two, four => one & two & !four),
        blank | logic!(one, two, four => !one & !two & four),
        blank | logic!(one, two, four => one & !two & four),
        blank | logic!(one, two, four => !one & two & four),
        blank | logic!(one, two, four => one & two & four),
        none,
        logic!(one, eight, blank => one & eight | blank),
    ]
}

/// From a cell's one candidate to the four bits of its value.
#[inline(always)]
fn encode<V: Vector>([d1, d2, d3, d4, d5, d6, d7, d8, d9]: [V; 9]) -> [V; 4] {
    [or3(or3(d1, d3, d5), d7, d9), or3(d2, d3, d6 | d7), or3(d4, d5, d6 | d7), d8 | d9]
}
