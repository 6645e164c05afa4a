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
/// A puzzle that still has hidden singles in the last of these is passed over: it is seldom medium.
const HIDDEN_ROUNDS: usize = 3;

/// For each digit, its column in each row.
type Homes = [[usize; SIZE]; SIZE];

/// Puzzles that wait to be tried, each as the set of its given orbits.
pub(super) struct Batch {
    kernel: Kernel,
    orbit_of: [usize; CELLS],
    homes: Homes,
    /// Runs of puzzles share all their orbits but one. For each orbit: the puzzles at which it
    /// starts or stops being shared, and those that have it as their own.
    changes: [[u32; WORDS]; ORBITS],
    own: [[u32; WORDS]; ORBITS],
    shared: u32,
    count: usize,
}

#[derive(Clone, Copy)]
struct Kernel {
    lanes: usize,
    first_medium: fn(&Batch) -> Option<u32>,
}

impl ForVector for Kernel {
    fn new<V: Vector>() -> Self {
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
        let (changes, own, shared, count) = Default::default();
        Self { kernel, orbit_of, homes, changes, own, shared, count }
    }

    /// Adds a puzzle for each of the `own` orbits. To make room, it may first [flush](Self::flush).
    #[inline]
    pub fn add(&mut self, shared: u32, own: u32) -> Option<u32> {
        if own == 0 {
            return None;
        }
        if self.count + own.count_ones() as usize > self.kernel.lanes
            && let Some(found) = self.flush()
        {
            return Some(found);
        }
        for orbit in bits((shared ^ self.shared).into()) {
            self.changes[orbit][self.count / 32] ^= 1 << (self.count % 32);
        }
        for orbit in bits(own.into()) {
            self.own[orbit][self.count / 32] |= 1 << (self.count % 32);
            self.count += 1;
        }
        self.shared = shared;
        None
    }

    /// Empties the batch, and returns the first puzzle that needs naked singles and nothing more.
    pub fn flush(&mut self) -> Option<u32> {
        let found = (self.kernel.first_medium)(self);
        (self.changes, self.own, self.shared, self.count) = Default::default();
        found
    }

    #[inline(always)]
    fn first_medium<V: Vector>(&self) -> Option<u32> {
        let mut given = [V::zero(); ORBITS];
        for (orbit, given) in given.iter_mut().enumerate() {
            *given = running_parity(V::load(&self.changes[orbit])) | V::load(&self.own[orbit]);
        }
        let mut open = [V::zero(); CELLS];
        for (open, &orbit) in open.iter_mut().zip(&self.orbit_of) {
            *open = !given[orbit];
        }
        let mut stuck = V::zero();
        for _ in 0..HIDDEN_ROUNDS {
            stuck = round::<V, false>(&mut open, &self.homes).stuck();
        }
        let medium = loop {
            let Round { changed, left } = round::<V, true>(&mut open, &self.homes);
            if !(changed & left & stuck).any() {
                break stuck & !left;
            }
        };
        let word = medium.words().iter().position(|&lanes| lanes != 0)?;
        let bit = medium.words()[word].trailing_zeros();
        let orbits = (0..ORBITS).map(|orbit| (given[orbit].words()[word] >> bit & 1) << orbit);
        (32 * word + (bit as usize) < self.count).then_some(orbits.sum())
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

/// The puzzles that a round of singles changed, and those that still have open cells.
struct Round<V> {
    changed: V,
    left: V,
}

impl<V: Vector> Round<V> {
    #[inline(always)]
    fn stuck(self) -> V {
        self.left & !self.changed
    }
}

#[inline(always)]
fn round<V: Vector, const NAKED: bool>(open: &mut [V; CELLS], homes: &Homes) -> Round<V> {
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
    Round { changed, left }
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The widest vector leaves no spare word, and few machines have it.
    #[test]
    fn a_full_batch_of_the_widest_kind_takes_an_empty_run() {
        let solution: Vec<_> =
            "123456456123231564564231312645645312".bytes().map(|it| it - b'0').collect();
        let mut batch =
            Batch::new(std::array::from_fn(|cell| cell.min(CELLS - 1 - cell)), &solution);
        batch.kernel = Kernel { lanes: 32 * WORDS, first_medium: |_| None };
        (0..32 * WORDS).for_each(|_| assert_eq!(batch.add(0b11111, 1 << 5), None));
        assert_eq!((batch.add(0b101111, 0), batch.count), (None, 32 * WORDS));
        assert_eq!((batch.add(0b101111, 1 << 6), batch.count), (None, 1));
    }
}
