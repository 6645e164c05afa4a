//! Where to guess: where recent contradictions arose, which keeps to the hard part of a puzzle.

use super::model::Model;
use crate::variant::rule::Spot;

/// How much more a contradiction counts than the one before.
const GROWTH: f32 = 1.0003;
/// What the cells of a contradiction share, for each 1 that the cell of the guess gets.
const CULPRITS_SHARE: f32 = 4.0;

/// For each cell, its part in contradictions.
#[derive(Clone)]
pub(super) struct Weights {
    pub of_cells: Vec<f32>,
    bump: f32,
}

impl Weights {
    /// Before any contradiction, the cells under small constraints weigh most.
    pub fn new(model: &Model) -> Self {
        let by_links = model.links.iter().map(|links| 1.0 + 0.25 * links.len() as f32);
        let mut of_cells: Vec<_> = by_links.collect();
        for constraint in &model.constraints {
            let share = 10.0 / constraint.cells.len() as f32;
            constraint.cells.iter().for_each(|&cell| of_cells[cell] += share);
        }
        Self { of_cells, bump: 1.0 }
    }

    /// A guess at one cell has led to a contradiction among some others.
    #[inline]
    pub fn blame<C: Copy + Into<Spot>>(&mut self, guessed: Spot, culprits: &[C]) {
        self.of_cells[guessed] += self.bump;
        let share = CULPRITS_SHARE * self.bump / culprits.len() as f32;
        culprits.iter().for_each(|&cell| self.of_cells[cell.into()] += share);
        self.bump *= GROWTH;
        if self.bump > 1e12 {
            self.of_cells.iter_mut().for_each(|weight| *weight = (*weight / self.bump).max(1e-6));
            self.bump = 1.0;
        }
    }
}
