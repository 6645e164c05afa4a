//! Each lane's untried branches. This is the only part of a guess that goes lane by lane.

use super::set::MAX_LANES;
use crate::grid::{Cell, Digit};

/// A lane that needs more open guesses gives up. The empty grid needs about 50.
pub(super) const DEPTH_BITS: usize = 6;
const MAX_DEPTH: usize = (1 << DEPTH_BITS) - 1;
const PLACE: u32 = (1 << 18) - 1;

/// A cell and digits to try there: a bit for its row, one for its column, one for each digit.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Branches(u32);

/// A digit to place: a bit for the row, one for the column, the value in four bits, and the
/// lane's depth before the move.
#[derive(Clone, Copy)]
pub(super) struct Move(pub u32);

impl Move {
    pub const COLUMN: usize = 9;
    pub const VALUE: usize = 18;
    pub const DEPTH: usize = 22;

    pub fn cell(self) -> Cell {
        let [row, column] = [self.0, self.0 >> Self::COLUMN].map(u32::trailing_zeros);
        Cell::from_index(row as usize * 9 + column as usize)
    }

    pub fn digit(self) -> Option<Digit> {
        Digit::new((self.0 >> Self::VALUE) as u8 & 0xF)
    }
}

impl Branches {
    #[inline(always)]
    pub fn from_word(word: u32) -> Self {
        Self(word & ((1 << 27) - 1))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0 <= PLACE
    }

    /// Takes out the lowest digit.
    #[inline(always)]
    fn take(&mut self, depth: usize) -> Move {
        let (place, digits) = (self.0 & PLACE, self.0 >> Move::VALUE);
        self.0 = place | (digits & digits.wrapping_sub(1)) << Move::VALUE;
        Move(place | (digits.trailing_zeros() + 1) << Move::VALUE | (depth as u32) << Move::DEPTH)
    }
}

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Stacks {
    depth: [u8; MAX_LANES],
    /// Below this depth, all branches have been given away.
    floor: [u8; MAX_LANES],
    /// By depth first: lanes are visited in order, and most are at like depths.
    untried: [[Branches; MAX_LANES]; MAX_DEPTH + 1],
}

impl Stacks {
    #[inline(always)]
    pub fn clear(&mut self, lane: usize) {
        (self.depth[lane], self.floor[lane]) = (0, 0);
    }

    /// Starts on the first of two or more branches, unless the stack is full.
    #[inline(always)]
    pub fn guess(&mut self, lane: usize, mut branches: Branches) -> Option<Move> {
        let depth = usize::from(self.depth[lane]);
        if depth >= MAX_DEPTH {
            return None;
        }
        let first = branches.take(depth);
        debug_assert!(!branches.is_empty());
        self.untried[depth][lane] = branches;
        self.depth[lane] += 1;
        Some(first)
    }

    /// The newest untried branch.
    #[inline(always)]
    pub fn backtrack(&mut self, lane: usize) -> Option<Move> {
        let depth = usize::from(self.depth[lane]);
        if depth == usize::from(self.floor[lane]) {
            return None;
        }
        let branches = &mut self.untried[(depth - 1) & MAX_DEPTH][lane];
        let next = branches.take(depth);
        self.depth[lane] -= u8::from(branches.is_empty());
        Some(next)
    }

    /// Gives away the oldest untried branch, which is the largest.
    #[inline(always)]
    pub fn give(&mut self, lane: usize) -> Option<Move> {
        let floor = usize::from(self.floor[lane]);
        if floor == usize::from(self.depth[lane]) {
            return None;
        }
        let branches = &mut self.untried[floor & MAX_DEPTH][lane];
        let given = branches.take(floor);
        self.floor[lane] += u8::from(branches.is_empty());
        Some(given)
    }
}
