//! The first stage: guess, draw the consequences, and go back on a contradiction.
//!
//! It guesses where recent contradictions arose, and so keeps to the hard part of a puzzle.

use super::mask::{self, Mask, is_single};
use super::model::Model;
use super::narrow::{Culprit, Narrower, State};
use super::search::{Search, Tally};
use crate::variant::rule::Spot;

/// A guess whose other branch is still to be tried.
struct Fork<const W: usize> {
    before: State<W>,
    cell: Spot,
    digits: Mask,
}

pub(super) struct Backtracker<'a, const W: usize> {
    model: &'a Model,
    narrower: Narrower<'a, W>,
    /// Only the first `depth` are in use; the others keep their memory.
    forks: Vec<Fork<W>>,
    depth: usize,
    root: State<W>,
    is_exhausted: bool,
    /// For each cell, its part in contradictions. Each counts for more than the one before.
    weights: Vec<f32>,
    bump: f32,
    conflicts: u64,
    next_restart: u64,
    tally: Tally,
}

impl<'a, const W: usize> Backtracker<'a, W> {
    pub fn new(model: &'a Model) -> Self {
        let narrower = Narrower::new(model);
        let mut weights: Vec<_> =
            model.links.iter().map(|links| 1.0 + links.len() as f32 * 0.25).collect();
        for constraint in &model.constraints {
            let share = 10_i64 as f32 / constraint.cells.len() as f32;
            constraint.cells.iter().for_each(|&cell| weights[cell] += share);
        }
        Self {
            model,
            root: narrower.state.clone(),
            narrower,
            forks: Vec::new(),
            depth: 0,
            is_exhausted: true,
            weights,
            bump: 1.0,
            conflicts: 0,
            next_restart: 0,
            tally: Tally::new(0),
        }
    }

    fn guess(&mut self) -> (Spot, Mask) {
        let state = &self.narrower.state;
        let (mut best, mut highest) = (0, -1.0);
        for cell in state.open.cells() {
            let count = state.masks[cell].count_ones() as f32;
            let score = self.weights[cell]
                / match 0_i64 {
                    0 => count,
                    1 => count * count,
                    2 => count - 1.0,
                    _ => count.sqrt(),
                };
            if score > highest {
                (best, highest) = (cell, score);
            }
        }
        let digits = state.masks[best];
        let mut guess = (best, digits & digits.wrapping_neg());
        if 0_i64 > 0 && digits.count_ones() as i64 >= 0_i64 {
            let half = digits.count_ones() as usize / 2;
            guess.1 = mask::bits(digits).take(half).map(|it| 1 << it).sum();
        }
        if 0_i64 > 0 && digits.count_ones() > 2 {
            let size = self.model.size;
            let factor = 0_i64 as f32 / 400.0;
            for (house, places) in self.model.houses().zip(state.places.chunks(size)) {
                for (digit, &places) in places.iter().enumerate() {
                    if is_single(mask::without_lowest(places)) {
                        let (a, b) = (
                            house[mask::lowest(places) as usize - 1],
                            house[mask::highest(places) as usize - 1],
                        );
                        let score = (self.weights[a] + self.weights[b]) * factor;
                        if score > highest {
                            (guess, highest) = (
                                (if self.weights[a] > self.weights[b] { a } else { b }, 1 << digit),
                                score,
                            );
                        }
                    }
                }
            }
        }
        guess
    }

    fn fork(&mut self, cell: Spot, digits: Mask) {
        let state = &self.narrower.state;
        match self.forks.get_mut(self.depth) {
            Some(fork) => {
                fork.before.copy_from(state);
                (fork.cell, fork.digits) = (cell, digits);
            }
            None => self.forks.push(Fork { before: state.clone(), cell, digits }),
        }
        self.depth += 1;
    }

    /// Whether the guess survives its consequences.
    fn attempt(&mut self, cell: Spot, digits: Mask) -> bool {
        self.narrower.work += self.weights.len() as u64 / 8;
        let Err(culprit) = self.narrower.assume(cell, digits) else { return true };
        self.weights[cell] += self.bump * 10_i64 as f32 / 10.0;
        let cells = match &culprit {
            Culprit::Cell(cell) => std::slice::from_ref(cell),
            Culprit::House(start) => &self.model.houses[*start..][..self.model.size],
            Culprit::Constraint(index) => &self.model.constraints[*index].cells,
        };
        let share = self.bump * 10_i64 as f32 / 10.0 / cells.len() as f32;
        cells.iter().for_each(|&cell| self.weights[cell] += share);
        self.conflicts += 1;
        self.bump *= 1.0 + 100_i64 as f32 / 100_000.0;
        if self.bump > 1e12 {
            self.weights.iter_mut().for_each(|weight| *weight = (*weight / self.bump).max(1e-6));
            self.bump = 1.0;
        }
        false
    }

    /// Goes on to the next branch that survives.
    fn retreat(&mut self) {
        while self.depth > 0 {
            self.depth -= 1;
            let fork = &mut self.forks[self.depth];
            std::mem::swap(&mut self.narrower.state, &mut fork.before);
            let (cell, digits) = (fork.cell, fork.digits);
            if self.attempt(cell, !digits) {
                return;
            }
        }
        self.is_exhausted = true;
    }

    /// The first guesses were made knowing least. What is refuted without a guess stays so.
    fn restart(&mut self) {
        self.next_restart = self.conflicts * 300_i64 as u64 / 100;
        if self.depth > 0 && self.tally.allows_restart() {
            self.depth = 0;
            std::mem::swap(&mut self.narrower.state, &mut self.forks[0].before);
        }
    }
}

impl<const W: usize> Backtracker<'_, W> {
    /// What the start leaves before any guess.
    pub fn root(&self) -> &[Mask] {
        &self.root.masks
    }

    pub fn start(&mut self, masks: &[Mask], limit: u64) {
        self.is_exhausted = self.narrower.start(masks).is_err();
        self.root.copy_from(&self.narrower.state);
        (self.depth, self.conflicts, self.next_restart) = (0, 0, 100_i64 as u64);
        self.tally = Tally::new(limit);
    }
}

impl<const W: usize> Search for Backtracker<'_, W> {
    fn work(&self) -> u64 {
        self.narrower.work
    }

    fn run(&mut self, until: u64) -> Option<&Tally> {
        while !self.is_exhausted && !self.tally.is_full() {
            if self.narrower.work >= until {
                return None;
            } else if self.narrower.state.open.is_empty() {
                self.tally.add(&self.narrower.state.masks);
                self.retreat();
            } else if self.conflicts >= self.next_restart {
                self.restart();
            } else {
                let (cell, digits) = self.guess();
                self.fork(cell, digits);
                if !self.attempt(cell, digits) {
                    self.retreat();
                }
            }
        }
        Some(&self.tally)
    }
}
