//! Second solutions that need no solver: two digits that trade places in two or three rows.
//!
//! They show for a third of a minimal puzzle's givens that it must stay. Longer cycles, and lines
//! that trade cells, would show it for a few more, which does not pay for the search.

use super::givens::Givens;
use crate::grid::mask::bits;
use crate::grid::{Candidate, Grid};

/// By column, a bit for its stack. By row, the first box of its band.
const STACK: [u16; 9] = [1, 1, 1, 2, 2, 2, 4, 4, 4];
const BAND: [u8; 9] = [0, 0, 0, 3, 3, 3, 6, 6, 6];

/// Where a solution has each digit.
pub(super) struct Swaps {
    /// By digit and row.
    columns: [[u8; 9]; 9],
    /// By digit and column.
    rows: [[u8; 9]; 9],
}

impl Swaps {
    pub fn new(solution: &Grid) -> Self {
        let mut swaps = Self { columns: [[0; 9]; 9], rows: [[0; 9]; 9] };
        for (row, values) in solution.values().as_chunks::<9>().0.iter().enumerate() {
            for (column, &value) in values.iter().enumerate() {
                swaps.columns[usize::from(value) - 1][row] = column as u8;
                swaps.rows[usize::from(value) - 1][column] = row as u8;
            }
        }
        swaps
    }

    /// Whether a swap that touches no given changes this cell of the solution. Its conditions are
    /// all worked out, which is quicker than to mispredict a branch on each.
    #[inline]
    pub fn can_change(&self, Candidate { cell, digit }: Candidate, givens: &Givens) -> bool {
        let (own, row) = (digit.index(), cell.row());
        let mut is_found = false;
        for other in bits(givens.digits_for(cell) & !(1 << own)) {
            let digits = [own, other];
            let before = usize::from(self.rows[other][cell.column()]);
            let after = self.next_row(row, digits);
            let is_cycle = (before == after) | (before == self.next_row(after, digits));
            let barred = givens.rows_with(own) | givens.rows_with(other);
            let is_free = (barred >> before | barred >> after) & 1 == 0;
            let third = self.split_boxes(before, digits) * u16::from(before != after);
            let split = self.split_boxes(row, digits) ^ self.split_boxes(after, digits) ^ third;
            is_found |= is_cycle & is_free & (split == 0);
        }
        is_found
    }

    /// If the digits trade places in this row, `a` comes twice in a column unless they do in that.
    #[inline]
    fn next_row(&self, row: usize, [a, b]: [usize; 2]) -> usize {
        self.rows[a][usize::from(self.columns[b][row])].into()
    }

    /// A mask of the boxes in which the row has just one of the digits. Another row must trade
    /// the other.
    #[inline]
    fn split_boxes(&self, row: usize, [a, b]: [usize; 2]) -> u16 {
        let stack = |digit: usize| STACK[usize::from(self.columns[digit][row])];
        (stack(a) ^ stack(b)) << BAND[row]
    }
}
