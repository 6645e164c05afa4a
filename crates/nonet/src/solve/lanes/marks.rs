//! The lanes that start from candidates.

use super::planes::Planes;
use super::set::LaneSet;
use super::transpose::Tile;
use crate::grid::{Candidates, Cell};
use crate::solve::simd::{Vector, logic};

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Marks<V> {
    /// A mini-row's candidates a word, in reading order, for the lanes in `staged`.
    words: [Tile<V>; 27],
    staged: V,
    /// The lanes that may have banned candidates.
    pub marked: V,
}

impl<V: Vector> Marks<V> {
    pub fn stage(&mut self, lane: usize, candidates: &Candidates) {
        for (index, tile) in self.words.iter_mut().enumerate() {
            let digits = |nth| u32::from(candidates[Cell::from_index(index * 3 + nth)].bits());
            tile.set_word(lane, digits(0) | digits(1) << 9 | digits(2) << 18);
        }
        self.staged.toggle(lane);
    }

    /// Gives the `fresh` lanes their staged marks, or none.
    #[inline(always)]
    pub fn load(&mut self, planes: &mut Planes<V>, fresh: V) {
        if !(self.marked & fresh | self.staged).any() {
            return;
        }
        let staged = std::mem::replace(&mut self.staged, V::zero());
        self.marked = self.marked & !fresh | staged;
        for (index, tile) in self.words.iter_mut().enumerate() {
            tile.transpose();
            let (block, row) = (index / 9 * 3 + index % 3, index / 3 % 3);
            for column in 0..3 {
                for digit in 0..9 {
                    let plane = &mut planes.banned[digit][block][row][column];
                    let (kept, allowed) = (*plane & !fresh, tile.rows[column * 9 + digit]);
                    *plane = logic!(kept, staged, allowed => kept | staged & !allowed);
                }
            }
        }
    }
}
