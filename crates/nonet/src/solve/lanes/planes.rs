//! The state of all lanes.
//!
//! A plane is a vector whose bit `k` belongs to the puzzle in lane `k`:
//!
//! ```text
//!                                   lane 0 1 2 3 ... 511
//! homes[digit][box].lines.rows[row]      1 0 1 1 ...  0     may it go in this row of the box?
//! ```
//!
//! So one bitwise operation makes the same deduction in every puzzle. Singles and locked candidates
//! only ever take a digit from a whole mini-line, or close a cell. So no candidates are stored: a
//! digit's are the open cells where its rows and columns cross.

use super::lines::{BoxCells, Lines, meet};
use crate::solve::simd::{Vector, logic, three, unrolled};

/// Where a digit may go in a box.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Home<V> {
    pub lines: Lines<V>,
    /// The lines cross in one cell, which the digit has closed.
    pub placed: V,
}

/// The methods take `MARKED`, which says whether any lane has `banned` candidates.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Planes<V> {
    /// By digit and box.
    pub homes: [[Home<V>; 9]; 9],
    /// By box: no digit is placed in the cell.
    pub open: [BoxCells<V>; 9],
    /// By digit and box: the puzzle's pencil marks rule it out.
    pub banned: [[BoxCells<V>; 9]; 9],
}

impl<V: Vector> Planes<V> {
    /// The cells of a box that are open to a digit, whatever its lines say.
    #[inline(always)]
    pub fn free<const MARKED: bool>(&self, digit: usize, block: usize) -> BoxCells<V> {
        let (open, banned) = (&self.open[block], &self.banned[digit][block]);
        three!(row => three!(column => match MARKED {
            true => open[row][column] & !banned[row][column],
            false => open[row][column],
        }))
    }

    #[inline(always)]
    pub fn close(&mut self, block: usize, spot: &Lines<V>) {
        unrolled!(for nth in 0..9 {
            let cell = &mut self.open[block][nth / 3][nth % 3];
            let (open, row, column) = (*cell, spot.rows[nth / 3], spot.columns[nth % 3]);
            *cell = logic!(open, row, column => open & !(row & column));
        });
    }

    /// Whether the digit is a candidate of the cell, if that is open.
    #[inline(always)]
    pub fn candidate<const MARKED: bool>(
        &self,
        digit: usize,
        block: usize,
        row: usize,
        column: usize,
    ) -> V {
        let lines = &self.homes[digit][block].lines;
        let banned = self.banned[digit][block][row][column];
        let (row, column) = (lines.rows[row], lines.columns[column]);
        if MARKED { logic!(row, column, banned => row & column & !banned) } else { row & column }
    }

    /// Whether the digit is a candidate of the one open cell where `spot` crosses.
    #[inline(always)]
    pub fn fits<const MARKED: bool>(&self, digit: usize, block: usize, spot: &Lines<V>) -> V {
        let meets = self.homes[digit][block].lines.meets(spot);
        if !MARKED {
            return meets;
        }
        let banned = &self.banned[digit][block];
        meets & !meet(spot.rows, three!(row => meet(spot.columns, banned[row])))
    }
}

impl<V: Vector> Home<V> {
    /// The caller closes the cell.
    #[inline(always)]
    pub fn place(&mut self, lanes: V, spot: &Lines<V>) {
        self.lines.narrow(lanes, spot);
        self.placed = self.placed | lanes;
    }
}
