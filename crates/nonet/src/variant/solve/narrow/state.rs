//! What a backtracker saves at each guess.

use crate::variant::solve::board::Board;
use crate::variant::solve::mask::Mask;

/// The candidates, seen three ways.
#[derive(Clone)]
pub(in crate::variant::solve) struct State<const W: usize> {
    /// For each cell, its digits.
    pub masks: Vec<Mask>,
    /// For each house and digit, the places in that house.
    pub places: Vec<u32>,
    /// For each digit, the cells.
    pub(super) boards: Vec<Board<W>>,
    /// The cells whose digit is not placed yet.
    pub open: Board<W>,
}

impl<const W: usize> State<W> {
    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        self.masks.copy_from_slice(&other.masks);
        self.places.copy_from_slice(&other.places);
        self.boards.copy_from_slice(&other.boards);
        self.open = other.open;
    }
}
