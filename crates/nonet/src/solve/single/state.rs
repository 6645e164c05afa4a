//! One puzzle's candidates in nine vectors, and the reasoning on them.
//!
//! A vector holds the same cell of every box, and its number for a box has a bit for each digit.
//! So every step moves all boxes and digits together, and only locked candidates cross lanes.

use crate::grid::{Candidates, Cell, DigitSet, Grid};
use crate::solve::puzzle::Start;
use crate::solve::simd::{BOX_LANES, Boxes, lane_of, three, unrolled};

const ALL_DIGITS: u16 = 0x1FF;

/// By row and column within a box. The spare lanes are empty.
#[derive(Clone, Copy)]
pub(super) struct State<B>(pub [[B; 3]; 3]);

/// Where reasoning ends.
pub(super) enum Fixpoint {
    Contradiction,
    Solved,
    Stuck,
}

/// Where each cell's candidates lie among the numbers of a [`State`].
static PLACES: [u8; 81] = {
    let mut places = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        places[cell] =
            ((row % 3 * 3 + column % 3) * BOX_LANES + lane_of(row / 3, column / 3)) as u8;
        cell += 1;
    }
    places
};

/// `number` in each box, and zero in the spare lanes.
#[inline(always)]
fn in_boxes<B: Boxes>(number: u16) -> B {
    let [a, o] = [number, 0];
    B::from_lanes([a, a, a, o, a, a, a, o, a, a, a, o, o, o, o, o])
}

impl<B: Boxes> State<B> {
    #[inline(always)]
    pub fn new(start: Start) -> Self {
        const BY_VALUE: [u16; 16] =
            [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let mut state = Self([[B::each(0); 3]; 3]);
        let numbers: &mut [u16] = bytemuck::cast_slice_mut(&mut state.0);
        if let Start::Givens(grid) = start {
            for cell in 0..81 {
                numbers[usize::from(PLACES[cell])] =
                    BY_VALUE[usize::from(grid.values()[cell] % 16)];
            }
        } else {
            let candidates = start.candidates();
            for cell in Cell::all() {
                numbers[usize::from(PLACES[cell.index()])] = candidates[cell].bits();
            }
        }
        state
    }

    #[inline(always)]
    fn digits(&self, cell: usize) -> u16 {
        bytemuck::cast_slice(&self.0)[usize::from(PLACES[cell])]
    }

    #[inline(always)]
    pub fn differs(&self, other: &Self) -> bool {
        let mut changes = B::each(0);
        for (&own, &other) in self.0.as_flattened().iter().zip(other.0.as_flattened()) {
            changes = changes | own ^ other;
        }
        !changes.is_blank()
    }

    /// The digits of a solved state.
    #[inline(always)]
    pub fn solution(self) -> Grid {
        Grid::from_trusted_values(std::array::from_fn(|cell| {
            self.digits(cell).trailing_zeros() as u8 + 1
        }))
    }

    pub fn candidates(&self) -> Candidates {
        let mut candidates = Candidates::ALL;
        for cell in Cell::all() {
            candidates[cell] = DigitSet::from_bits(self.digits(cell.index()));
        }
        candidates
    }

    /// Applies singles and locked candidates until a round of them places nothing. A further one
    /// seldom would.
    #[inline(always)]
    pub fn propagate(&mut self) -> Fixpoint {
        let all = in_boxes::<B>(ALL_DIGITS);
        let (mut placed, mut faults) = self.clear_boxes();
        loop {
            if !faults.is_blank() {
                return Fixpoint::Contradiction;
            }
            let before = placed;
            let (present, wide) = self.lock_and_find_hidden();
            (placed, faults) = self.clear_boxes();
            faults = faults | present ^ all;
            if (placed ^ before | faults).is_blank() {
                return if (placed ^ all).is_blank() { Fixpoint::Solved } else { self.stuck(wide) };
            }
        }
    }

    /// Two digits that are not `wide` may each need the same cell, which no other step notices.
    #[inline(always)]
    fn stuck(&self, wide: B) -> Fixpoint {
        let mut in_open_cells = B::each(0);
        for digits in self.0.as_flattened() {
            in_open_cells = in_open_cells | digits.without_lowest_bit();
        }
        if (in_open_cells & !wide).is_blank() { Fixpoint::Stuck } else { Fixpoint::Contradiction }
    }

    /// Takes each cell's only candidate from the rest of its box. Locked candidates then clear its
    /// row and column. Returns those digits, and bits where a cell is empty or a digit repeats.
    #[inline(always)]
    fn clear_boxes(&mut self) -> (B, B) {
        let (mut placed, mut sum, mut least) = (B::each(0), B::each(0), self.0[0][0]);
        let singles = three!(row => three!(column => {
            let digits = self.0[row][column];
            let single = digits & digits.without_lowest_bit().is_zero();
            (placed, sum, least) = (placed | single, sum.plus(single), least.smaller(digits));
            single
        }));
        self.0 =
            three!(row => three!(column => self.0[row][column] & !placed | singles[row][column]));
        (placed, placed ^ sum | least.is_zero() & in_boxes(1))
    }

    /// Locks the bands and then the stacks. A digit that is left one row and one column of a box
    /// takes that cell. Returns the digits that each box still has, and those with more lines there.
    #[inline(always)]
    fn lock_and_find_hidden(&mut self) -> (B, B) {
        let cells = &mut self.0;
        let held = three!(row => cells[row][0] | cells[row][1] | cells[row][2]);
        let rows = lock(held, three!(row => held[row].others_in_band()));
        *cells = three!(row => three!(column => cells[row][column] & rows[row]));
        let held = three!(column => cells[0][column] | cells[1][column] | cells[2][column]);
        let columns = lock(held, three!(column => held[column].others_in_stack()));
        let several = |[a, b, c]: [B; 3]| a & b | (a | b) & c;
        let wide = several(rows) | several(columns);
        unrolled!(for nth in 0..9 {
            let digits = cells[nth / 3][nth % 3] & columns[nth % 3];
            let hidden = digits & !wide;
            cells[nth / 3][nth % 3] = hidden | digits & hidden.is_zero();
        });
        (columns[0] | columns[1] | columns[2], wide)
    }
}

/// A digit takes one mini-line in each box and line of a band or stack. So it can take a given one
/// only if it has a diagonal of the four that lie in the other boxes and lines.
#[inline(always)]
fn lock<B: Boxes>(held: [B; 3], in_others: [[B; 2]; 3]) -> [B; 3] {
    three!(line => {
        let (next, last) = (in_others[(line + 1) % 3], in_others[(line + 2) % 3]);
        held[line] & (next[0] & last[1] | next[1] & last[0])
    })
}
