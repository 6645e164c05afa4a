//! The lanes that start from candidates, which must be applied again at each restart.

use super::planes::{CandidatePlanes, Planes};
use super::set::LaneSet;
use super::transpose::Tile;
use crate::grid::{Candidates, Cell};
use crate::solve::simd::{Vector, logic, select};

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Marks<V> {
    /// Three cells a word, for the lanes in `staged`.
    words: [Tile<V>; 27],
    staged: V,
    planes: CandidatePlanes<V>,
    marked: V,
}

impl<V: Vector> Marks<V> {
    pub fn stage(&mut self, lane: usize, candidates: &Candidates) {
        for (index, tile) in self.words.iter_mut().enumerate() {
            let digits = |nth| u32::from(candidates[Cell::from_index(index * 3 + nth)].bits());
            tile.set_word(lane, digits(0) | digits(1) << 9 | digits(2) << 18);
        }
        self.staged.toggle(lane);
    }

    /// Gives the `fresh` lanes their staged marks or none, and applies those of `restarting` ones.
    #[inline(always)]
    pub fn restore(&mut self, planes: &mut Planes<V>, fresh: V, restarting: V) {
        self.marked = self.marked & !fresh | self.staged;
        if self.staged.any() {
            self.load();
        }
        let marked = self.marked;
        if (marked & restarting).any() {
            let candidates = planes.candidates.as_flattened_mut();
            for (plane, &mark) in candidates.iter_mut().zip(self.planes.as_flattened()) {
                let now = *plane;
                *plane = logic!(now, mark, marked => now & (mark | !marked));
            }
        }
    }

    #[inline(always)]
    fn load(&mut self) {
        let staged = std::mem::replace(&mut self.staged, V::zero());
        for (index, tile) in self.words.iter_mut().enumerate() {
            tile.transpose();
            for bit in 0..27 {
                let plane = &mut self.planes[bit % 9][index * 3 + bit / 9];
                *plane = select(staged, tile.rows[bit], *plane);
            }
        }
    }
}
