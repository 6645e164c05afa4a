//! Singles on many 6×6 puzzles at once, all from one full grid. Each has a bit in every vector.

use crate::solve::Backend;
use crate::solve::simd::{ForVector, Vector};
use crate::variant::deduce::bits;

pub(super) const SIZE: usize = 6;
pub(super) const CELLS: usize = SIZE * SIZE;
/// Two cells each.
pub(super) const ORBITS: usize = CELLS / 2;
/// As many as the widest vector has.
const WORDS: usize = 16;

/// For each digit, its column in each row.
type Homes = [[usize; SIZE]; SIZE];

/// Puzzles that wait to be tried, each as the set of its given orbits.
pub(super) struct Batch {
    kernel: Kernel,
    orbit_of: [usize; CELLS],
    homes: Homes,
    /// For each orbit, the puzzles that differ in it from the one before. Few orbits do.
    changes: [[u32; WORDS]; ORBITS],
    count: usize,
    last: u32,
}

#[derive(Clone, Copy)]
struct Kernel {
    lanes: usize,
    first_medium: fn(&Batch) -> Option<u32>,
}

impl ForVector for Kernel {
    fn new<V: Vector, const N: usize>() -> Self {
        Self {
            lanes: V::BITS,
            first_medium: |batch| {
                V::enter(
                    #[inline(always)]
                    || batch.first_medium::<V>(),
                )
            },
        }
    }
}

impl Batch {
    pub fn new(orbit_of: [usize; CELLS], solution: &[u8]) -> Self {
        let mut homes = [[0; SIZE]; SIZE];
        for (cell, &digit) in solution.iter().enumerate() {
            homes[usize::from(digit) - 1][cell / SIZE] = cell % SIZE;
        }
        let kernel = Backend::from_env().unwrap_or_default().0.build();
        Self { kernel, orbit_of, homes, changes: [[0; WORDS]; ORBITS], count: 0, last: 0 }
    }

    /// If that fills the batch, it is [flushed](Self::flush).
    #[inline]
    pub fn add(&mut self, given: u32) -> Option<u32> {
        let (word, bit) = (self.count / 32, 1 << (self.count % 32));
        bits((given ^ self.last).into()).for_each(|orbit| self.changes[orbit][word] |= bit);
        (self.count, self.last) = (self.count + 1, given);
        if self.count == self.kernel.lanes { self.flush() } else { None }
    }

    /// Empties the batch, and returns the first puzzle that needs naked singles and nothing more.
    pub fn flush(&mut self) -> Option<u32> {
        let found = (self.kernel.first_medium)(self);
        (self.changes, self.count, self.last) = ([[0; WORDS]; ORBITS], 0, 0);
        found
    }

    /// Spare lanes repeat the last puzzle.
    #[inline(always)]
    fn first_medium<V: Vector>(&self) -> Option<u32> {
        let mut given = [V::zero(); ORBITS];
        for (given, changes) in given.iter_mut().zip(&self.changes) {
            *given = running_parity(V::load(changes));
        }
        let mut open = [V::zero(); CELLS];
        for (open, &orbit) in open.iter_mut().zip(&self.orbit_of) {
            *open = !given[orbit];
        }
        let not_easy = left_open::<V, false>(&mut open, &self.homes);
        let medium = not_easy & !left_open::<V, true>(&mut open, &self.homes);
        let word = medium.words().iter().position(|&lanes| lanes != 0)?;
        let bit = medium.words()[word].trailing_zeros();
        Some((0..ORBITS).map(|orbit| (given[orbit].words()[word] >> bit & 1) << orbit).sum())
    }
}

/// Each bit becomes the parity of those up to it.
#[inline(always)]
fn running_parity<V: Vector>(mut lanes: V) -> V {
    for distance in [1, 2, 4, 8, 16] {
        lanes = lanes ^ lanes.shift_left(distance);
    }
    let mut carry = 0_u32;
    for word in lanes.words_mut() {
        *word ^= carry;
        carry = (*word >> 31).wrapping_neg();
    }
    lanes
}

/// Fills singles until there are no more, and returns the puzzles that still have open cells.
#[inline(always)]
fn left_open<V: Vector, const NAKED: bool>(open: &mut [V; CELLS], homes: &Homes) -> V {
    loop {
        let (mut changed, mut left, mut in_doubt) = (V::zero(), V::zero(), [V::zero(); CELLS]);
        for columns in homes {
            changed = changed | hidden_singles::<V, NAKED>(open, columns, &mut in_doubt);
        }
        for (open, in_doubt) in open.iter_mut().zip(in_doubt) {
            if NAKED {
                changed = changed | (*open & !in_doubt);
                *open = *open & in_doubt;
            }
            left = left | *open;
        }
        if !(changed & left).any() {
            return left;
        }
    }
}

/// Fills each cell of one digit that has a house where the digit has no wrong place left, and
/// returns the puzzles that changed. With `NAKED`, it adds the wrong places to `in_doubt`.
#[inline(always)]
fn hidden_singles<V: Vector, const NAKED: bool>(
    open: &mut [V; CELLS],
    columns: &[usize; SIZE],
    in_doubt: &mut [V; CELLS],
) -> V {
    let box_of = |row: usize, column: usize| row / 2 * 2 + column / 3;
    let [mut row_lacks, mut column_lacks, mut box_lacks] = [[V::zero(); SIZE]; 3];
    for (row, &column) in columns.iter().enumerate() {
        // Its own cells are no wrong places, so they count as filled for now.
        let lanes = std::mem::replace(&mut open[row * SIZE + column], V::zero());
        (row_lacks[row], column_lacks[column], box_lacks[box_of(row, column)]) =
            (lanes, lanes, lanes);
    }
    let [mut wrong_in_row, mut wrong_in_column, mut wrong_in_box] = [[V::zero(); SIZE]; 3];
    for row in 0..SIZE {
        for first in [0, 3] {
            let (both_lack, mut any) = (row_lacks[row] & box_lacks[box_of(row, first)], V::zero());
            for column in first..first + 3 {
                let cell = row * SIZE + column;
                let wrong = open[cell] & both_lack & column_lacks[column];
                (any, wrong_in_column[column]) = (any | wrong, wrong_in_column[column] | wrong);
                if NAKED {
                    in_doubt[cell] = in_doubt[cell] | wrong;
                }
            }
            wrong_in_row[row] = wrong_in_row[row] | any;
            wrong_in_box[box_of(row, first)] = wrong_in_box[box_of(row, first)] | any;
        }
    }
    let mut changed = V::zero();
    for (row, &column) in columns.iter().enumerate() {
        let left = wrong_in_row[row] & wrong_in_column[column] & wrong_in_box[box_of(row, column)];
        open[row * SIZE + column] = left;
        changed = changed | (left ^ row_lacks[row]);
    }
    changed
}
