//! Guessing and backtracking in all lanes at once.
//!
//! No stack of states is kept. Each placed digit is noted with the depth at which it was placed.
//! To backtrack is to forget those of the present depth and start again from the rest; one sweep
//! then restores what they exclude.

use super::lines::{BoxCells, Lines, one_of_three};
use super::planes::{Home, Planes};
use super::stack::{Branches, DEPTH_BITS, Depth, Stack, Turn};
use crate::solve::simd::{Vector, finish_first, logic, or_both, three};

/// Few searches go deep enough to need more bits, and the others then stay out of the cache.
const LOW_BITS: usize = 4;

/// What is remembered of a digit in a box, if it was placed at the last turn.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Note<V> {
    /// Whether it is in the first or the second row, and column. A contradiction wipes that from
    /// the planes.
    rows: [V; 2],
    columns: [V; 2],
    /// The low bits in which its depth differs from the lane's. None if it was not placed.
    apart: [V; LOW_BITS],
}

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct History<V> {
    /// By box and digit.
    notes: [[Note<V>; 9]; 9],
    /// The high bits of [`Note::apart`].
    far_apart: [[[V; DEPTH_BITS - LOW_BITS]; 9]; 9],
    stack: Stack<V>,
    /// The lanes that have guessed. They must end in a turn before they take another puzzle.
    pub guessed: V,
}

impl<V: Vector> History<V> {
    pub fn stack(&self) -> &Stack<V> {
        &self.stack
    }

    /// Makes each lane's move, all in one pass over the planes. Every lane that is dead must
    /// backtrack or end.
    #[inline(never)]
    pub fn take_turn(&mut self, planes: &mut Planes<V>, choice: &Branches<V>, turn: Turn<V>) {
        V::enter(
            #[inline(always)]
            || {
                let before = self.stack.depth;
                let next = self.stack.advance(choice, turn);
                let (mut change, mut deep) = (before, V::zero());
                for bit in 0..DEPTH_BITS {
                    change[bit] = before[bit] ^ self.stack.depth[bit];
                    if bit >= LOW_BITS {
                        deep = deep | before[bit] | change[bit];
                    }
                }
                self.guessed = (self.guessed | change[0]) & !turn.ended;
                let (blocks, spot, is_deep) = (next.block().crossings(), next.spot(), deep.any());
                for block in 0..9 {
                    let here = blocks[block / 3][block % 3];
                    for digit in 0..9 {
                        finish_first();
                        let mut home = planes.homes[digit][block];
                        let far = is_deep.then_some(&mut self.far_apart[block][digit]);
                        self.notes[block][digit].update(far, &mut home, turn, &change);
                        home.place(here & next.digits[digit], &spot);
                        planes.homes[digit][block] = home;
                    }
                    planes.open[block] = open_cells(planes, block);
                }
            },
        );
    }

    /// Takes away each donor's oldest branch, and tells `found` of each box's digits there.
    #[inline(always)]
    pub fn give(&mut self, donors: V, mut found: impl FnMut(usize, &[Home<V>; 9])) {
        let floor = self.stack.floor;
        let gift = self.stack.give(donors);
        let (blocks, spot) = (gift.block().crossings(), gift.spot());
        let mut homes = [bytemuck::Zeroable::zeroed(); 9];
        for block in 0..9 {
            for digit in 0..9 {
                homes[digit] = self.recall(block, digit, &floor);
                homes[digit].place(blocks[block / 3][block % 3] & gift.digits[digit], &spot);
            }
            found(block, &homes);
        }
    }

    /// A digit's home at the depth `asked`, which is less than the lane's.
    #[inline(always)]
    fn recall(&self, block: usize, digit: usize, asked: &Depth<V>) -> Home<V> {
        let Note { rows, columns, apart } = &self.notes[block][digit];
        let mut later = V::zero();
        for (bit, &apart) in apart.iter().chain(&self.far_apart[block][digit]).enumerate() {
            let (noted, asked) = (apart ^ self.stack.depth[bit], asked[bit]);
            later = logic!(noted, asked, later => noted & !asked | (noted | !asked) & later);
        }
        let (rows, columns) =
            (one_of_three(rows[0], rows[1]), one_of_three(columns[0], columns[1]));
        let lines = Lines {
            rows: three!(nth => rows[nth] | later),
            columns: three!(nth => columns[nth] | later),
        };
        Home { lines, placed: !later }
    }
}

impl<V: Vector> Note<V> {
    /// Frees the digit where its guess is undone, and otherwise notes or restores it. `change` has
    /// the bits of the lanes' depth that the turn changes.
    #[inline(always)]
    fn update(
        &mut self,
        far_apart: Option<&mut [V; DEPTH_BITS - LOW_BITS]>,
        home: &mut Home<V>,
        Turn { backtracking, ended, .. }: Turn<V>,
        change: &Depth<V>,
    ) {
        let mut older = !backtracking;
        for bit in 0..LOW_BITS {
            older = older | self.apart[bit];
        }
        let lasting = home.placed & !ended;
        let follow =
            |apart: V, change: V, kept: V| logic!(apart, change, kept => (apart ^ change) & kept);
        if let Some(far) = far_apart {
            for bit in 0..DEPTH_BITS - LOW_BITS {
                older = older | far[bit];
            }
            for bit in 0..DEPTH_BITS - LOW_BITS {
                far[bit] = follow(far[bit], change[LOW_BITS + bit], lasting & older);
            }
        }
        let kept = lasting & older;
        for bit in 0..LOW_BITS {
            self.apart[bit] = follow(self.apart[bit], change[bit], kept);
        }
        home.placed = kept;
        restore(&mut home.lines.rows, &mut self.rows, backtracking, !older);
        restore(&mut home.lines.columns, &mut self.columns, backtracking, !older);
    }
}

/// Gives backtracking lanes their noted line, or all three where they are `freed`. Then notes all.
#[inline(always)]
fn restore<V: Vector>(lines: &mut [V; 3], noted: &mut [V; 2], backtracking: V, freed: V) {
    let first = or_both(lines[0] | freed, noted[0], backtracking);
    let second = or_both(lines[1] | freed, noted[1], backtracking);
    let third = logic!(first, second, backtracking => backtracking & !(first | second));
    *lines = [first, second, lines[2] | freed | third];
    *noted = [first, second];
}

/// The cells of a box that no digit is placed in.
#[inline(always)]
fn open_cells<V: Vector>(planes: &Planes<V>, block: usize) -> BoxCells<V> {
    let mut closed = [[V::zero(); 3]; 3];
    for digit in 0..9 {
        finish_first();
        let Home { lines, placed } = &planes.homes[digit][block];
        closed = three!(row => {
            let here = lines.rows[row] & *placed;
            three!(column => or_both(closed[row][column], here, lines.columns[column]))
        });
    }
    three!(row => three!(column => !closed[row][column]))
}
