//! Small changes that turn a full grid into another. A puzzle must rule out every one.

use super::full::Solved;
use crate::variant::rule::Spot;

/// Cages seldom leave a larger change open.
const MOST_CELLS: usize = 12;

/// Visits those that keep the rows, the columns and the regions, as cells with their new digits.
///
/// A grid is a list of (row, column, digit). Two rows, two columns or two digits trade places along
/// a cycle of it.
pub(super) fn swaps(Solved { rules, digits }: &Solved, mut visit: impl FnMut(&[(Spot, u8)])) {
    let (size, mut swap) = (rules.size(), Vec::with_capacity(32));
    let mut keep = |swap: &[(Spot, u8)]| {
        if swap.len() > MOST_CELLS {
            return;
        }
        let mut changes = [0_u32; 16];
        for &(cell, digit) in swap {
            let region = rules.region_numbers()[cell].expect("every cell is in a region");
            changes[usize::from(region)] ^= 1 << digit ^ 1 << digits[cell];
        }
        if changes.iter().fold(0, |any, change| any | change) == 0 {
            visit(swap);
        }
    };
    // For each choice of what trades places: that, where along it, and what is there.
    for [traded, along, held] in [[0, 1, 2], [1, 0, 2], [2, 0, 1]] {
        let [mut cell_at, mut holding, mut place_of] = [[[0_u8; 16]; 16]; 3];
        for (row, digits) in digits.chunks(size).enumerate() {
            for (column, &digit) in digits.iter().enumerate() {
                let triple = [row, column, usize::from(digit) - 1];
                let [traded, along, held] = [traded, along, held].map(|at| triple[at]);
                cell_at[traded][along] = (row * size + column) as u8;
                (holding[traded][along], place_of[traded][held]) = (held as u8, along as u8);
            }
        }
        for (a, b) in (0..size).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let mut left = (1_u32 << size) - 1;
            while left != 0 {
                let mut place = left.trailing_zeros() as usize;
                swap.clear();
                while left & 1 << place != 0 {
                    left ^= 1 << place;
                    let [ours, theirs] = [a, b].map(|at| usize::from(cell_at[at][place]));
                    swap.extend([(ours, digits[theirs]), (theirs, digits[ours])]);
                    place = place_of[a][usize::from(holding[b][place])].into();
                }
                keep(&swap);
            }
        }
    }
}
