//! Each lane's guesses, and going back on them.
//!
//! No stack of states is kept. A lane has one more set of candidates, its base: those at its
//! first guess, less what its guesses remove. To backtrack is to toggle a few bits of the base,
//! and to start again from it.

use super::planes::{CandidatePlanes, Planes};
use super::set::LaneSet;
use crate::solve::simd::{Vector, logic, select};

/// The most lanes that any vector has.
pub(super) const MAX_LANES: usize = 512;
/// A lane that needs more guesses on one path gives up. The empty grid needs about 50.
const MAX_DEPTH: usize = 80;

/// A guess first removes `others` from the cell, and on second try `digit` instead.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Guess {
    cell: u8,
    digit: u8,
    /// Empty on the second try.
    others: u16,
}

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Trails<V> {
    base: CandidatePlanes<V>,
    depth: [u8; MAX_LANES],
    /// The guesses below this depth are not the lane's to take back.
    floor: [u8; MAX_LANES],
    guesses: [[Guess; MAX_DEPTH]; MAX_LANES],
}

impl<V: Vector> Trails<V> {
    /// Makes the present candidates of these lanes their base.
    #[inline(never)]
    pub fn begin(&mut self, planes: &Planes<V>, lanes: V) {
        V::enter(
            #[inline(always)]
            || {
                let now = planes.candidates.as_flattened();
                for (base, &now) in self.base.as_flattened_mut().iter_mut().zip(now) {
                    *base = select(lanes, now, *base);
                }
                for lane in lanes.lanes() {
                    (self.depth[lane], self.floor[lane]) = (0, 0);
                }
            },
        );
    }

    /// Tries the lowest of the cell's candidates. Returns whether the trail had room.
    #[inline(always)]
    pub fn guess(&mut self, lane: usize, cell: u8, digits: u16) -> bool {
        let Some(slot) = self.guesses[lane].get_mut(self.depth[lane] as usize) else {
            return false;
        };
        let others = digits & (digits - 1);
        *slot = Guess { cell, digit: digits.trailing_zeros() as u8, others };
        self.depth[lane] += 1;
        self.toggle(lane, cell, others);
        true
    }

    /// Moves each lane to its next untried branch. Returns those that have none.
    #[inline(always)]
    pub fn backtrack(&mut self, lanes: V) -> V {
        let mut exhausted = V::zero();
        for lane in lanes.lanes() {
            loop {
                if self.depth[lane] == self.floor[lane] {
                    exhausted.toggle(lane);
                    break;
                }
                let last = &mut self.guesses[lane][self.depth[lane] as usize - 1];
                let (cell, others) = (last.cell, std::mem::take(&mut last.others));
                self.base[last.digit as usize][cell as usize].toggle(lane);
                if others != 0 {
                    self.toggle(lane, cell, others);
                    break;
                }
                self.depth[lane] -= 1;
            }
        }
        exhausted
    }

    /// The depth of the lane's oldest untried branch, which is its largest.
    #[inline(always)]
    pub fn spare_branch(&self, lane: usize) -> Option<usize> {
        (self.floor[lane] as usize..self.depth[lane] as usize)
            .find(|&depth| self.guesses[lane][depth].others != 0)
    }

    /// Gives the donor's spare branch to a lane that has just begun on the same puzzle.
    pub fn hand_over(&mut self, donor: usize, depth: usize, taker: usize) {
        self.floor[donor] = depth as u8 + 1;
        (self.depth[taker], self.floor[taker]) = (depth as u8 + 1, depth as u8 + 1);
        for level in 0..=depth {
            let mut guess = self.guesses[donor][level];
            if level == depth {
                guess.others = 0;
            }
            self.guesses[taker][level] = guess;
            let removed = if guess.others == 0 { 1 << guess.digit } else { guess.others };
            self.toggle(taker, guess.cell, removed);
        }
    }

    /// Brings the planes in line with the trails: `searching` lanes lose what their guesses
    /// remove, and those of them that are `restarted` go back to their base.
    #[inline(never)]
    pub fn apply(&self, planes: &mut Planes<V>, searching: V, restarted: V) {
        V::enter(
            #[inline(always)]
            || {
                for cell in 0..81 {
                    let mut digits = planes.cell(cell);
                    for digit in 0..9 {
                        let (now, base) = (digits[digit] | restarted, self.base[digit][cell]);
                        digits[digit] = logic!(now, base, searching => now & (base | !searching));
                    }
                    planes.set_cell(cell, digits, restarted);
                }
                planes.forget_boxes(restarted);
            },
        );
    }

    /// Toggles one or more candidates of a cell in the lane's base.
    #[inline(always)]
    fn toggle(&mut self, lane: usize, cell: u8, mut digits: u16) {
        loop {
            self.base[digits.trailing_zeros() as usize][cell as usize].toggle(lane);
            digits &= digits - 1;
            if digits == 0 {
                break;
            }
        }
    }
}
