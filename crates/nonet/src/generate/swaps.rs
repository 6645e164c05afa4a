//! Second solutions that need no solver: two digits that trade places in some rows.
//!
//! They show for 9 of a minimal puzzle's 24 givens that it must stay. Two lines that trade cells
//! would show it for two more, which does not pay for the search.

use super::givens::Givens;
use crate::grid::mask::bits;
use crate::grid::{Candidate, Grid};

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

    /// Whether a swap that touches no given changes this cell of the solution.
    #[inline]
    pub fn can_change(&self, Candidate { cell, digit }: Candidate, givens: &Givens) -> bool {
        let (own, row, column) = (digit.index(), cell.row(), cell.column());
        bits(givens.digits_for(cell) & !(1 << own)).any(|other| {
            let barred = givens.rows_with(own) | givens.rows_with(other);
            // Most cycles are barred at the row before or after, and one branch tells.
            let (before, after) = (self.rows[other][column], self.next_row(row, [own, other]));
            (barred >> before | barred >> after) & 1 == 0 && self.trade(row, [own, other], barred)
        })
    }

    /// If the digits trade places in this row, `a` comes twice in a column unless they do in that.
    #[inline]
    fn next_row(&self, row: usize, [a, b]: [usize; 2]) -> usize {
        self.rows[a][usize::from(self.columns[b][row])].into()
    }

    /// Whether the cycle of rows keeps clear of the barred ones, and takes both digits or neither
    /// from each box.
    fn trade(&self, first_row: usize, digits: [usize; 2], barred: u16) -> bool {
        let (mut row, mut odd_boxes) = (first_row, 0);
        while barred >> row & 1 == 0 {
            for digit in digits {
                odd_boxes ^= 1 << (row / 3 * 3 + usize::from(self.columns[digit][row] / 3));
            }
            row = self.next_row(row, digits);
            if row == first_row {
                return odd_boxes == 0;
            }
        }
        false
    }
}
