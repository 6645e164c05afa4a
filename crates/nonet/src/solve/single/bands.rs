//! One puzzle as band bitboards, and the reasoning on them.
//!
//! A word holds the places of one digit in one band, with a guard bit after each row, so that
//! an addition or subtraction works on the three rows at once:
//!
//! ```text
//! bit   29 28 ..... 20   19 18 ..... 10   9 8 ...... 0
//!        g  third row     g  second row   g  first row
//! ```
//!
//! A digit is a group of four words (three bands and an empty word), and the nine groups fill
//! `N` vectors. So every step moves all digits and bands together.

// Plain loops over the vectors unroll where iterators may not.
#![allow(clippy::needless_range_loop)]

use crate::grid::{Candidates, Cell, Digit, DigitSet, Grid};
use crate::solve::puzzle::Start;
use crate::solve::simd::{Vector, and3, logic, majority, or_both, or3, select};

const fn in_each_row(bits: u32) -> u32 {
    bits | bits << 10 | bits << 20
}

const CELLS: u32 = in_each_row(0x1FF);
const GUARDS: u32 = in_each_row(0x200);
/// The first cell of each mini-row, which stands for the mini-row.
const MINI_ROWS: u32 = in_each_row(0b001_001_001);

/// Room for nine groups in whole vectors of any width.
const WORDS: usize = 48;
/// Bit `k` says whether word `k` holds a band.
const USED_WORDS: u64 = 0x7_7777_7777;

/// A set of cells, as a word for each band.
pub(super) type BandCells = [u32; 3];

/// Where a cell lies: its band, and its bit in that band's words.
pub(super) const fn locate(cell: usize) -> (usize, u32) {
    (cell / 27, 1 << (cell % 27 + cell % 27 / 9))
}

#[derive(Clone, Copy)]
pub(super) struct Bands<V, const N: usize>([V; N]);

/// Where reasoning ends.
pub(super) enum Fixpoint {
    Contradiction,
    Solved,
    Stuck { open: BandCells, bivalue: BandCells },
}

impl<V: Vector, const N: usize> Bands<V, N> {
    #[inline(always)]
    pub fn new(start: Start) -> Self {
        let mut words = [0; WORDS];
        if let Start::Givens(grid) = start {
            // The blanks gather in a group of their own, in front of the digits.
            let mut by_value = [[0; 4]; 16];
            for band in 0..3 {
                for cell in 0..27 {
                    by_value[grid.values()[band * 27 + cell] as usize % 16][band] |= locate(cell).1;
                }
            }
            for word in 0..36 {
                words[word] = by_value[word / 4 + 1][word % 4] | by_value[0][word % 4];
            }
        } else {
            let candidates = start.candidates();
            for cell in Cell::all() {
                let (band, bit) = locate(cell.index());
                for digit in Digit::all() {
                    words[digit.index() * 4 + band] |=
                        bit * candidates[cell].contains(digit) as u32;
                }
            }
        }
        Self::load(&words)
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        let mut vectors = [V::zero(); N];
        for (index, vector) in vectors.iter_mut().enumerate() {
            *vector = V::load(&words[index * V::WORDS..]);
        }
        Self(vectors)
    }

    #[inline(always)]
    fn word(&self, digit: usize, band: usize) -> u32 {
        bytemuck::cast_slice(&self.0)[digit * 4 + band]
    }

    /// The digits of a solved state.
    #[inline(always)]
    pub fn solution(self) -> Grid {
        let mut values = [0; 128];
        for digit in 0..9 {
            for row in 0..9 {
                let places = self.word(digit, row / 3) >> (row % 3 * 10);
                values[row * 9 + places.trailing_zeros() as usize] = digit as u8 + 1;
            }
        }
        Grid::from_trusted_values(std::array::from_fn(|cell| values[cell]))
    }

    pub fn candidates(&self) -> Candidates {
        let mut candidates = Candidates::ALL;
        for cell in Cell::all() {
            let (band, bit) = locate(cell.index());
            let fits = |digit| u16::from(self.word(digit, band) & bit != 0) << digit;
            candidates[cell] = DigitSet::from_bits((0..9).map(fits).sum());
        }
        candidates
    }

    /// The state with the cell's lowest candidate placed, and the one with it removed.
    #[inline(always)]
    pub fn split(self, band: usize, bit: u32) -> (Self, Self) {
        // Windows into these tables pick out a band of every digit, and a band of one digit.
        static EVERY_FOURTH: [u32; 20] = spaced_ones(3, 4);
        static ONE: [u32; 2 * WORDS] = spaced_ones(WORDS, WORDS);

        let cell = V::splat(bit) & V::load(&EVERY_FOURTH[3 - band..]);
        let mut holders = 0;
        for index in 0..N {
            holders |= u64::from((self.0[index] & cell).nonzero_words()) << (index * V::WORDS);
        }
        let lowest = Self::load(&ONE[WORDS - holders.trailing_zeros() as usize..]);
        let (mut placed, mut removed) = (self, self);
        for index in 0..N {
            let (places, lowest) = (self.0[index], lowest.0[index]);
            placed.0[index] = logic!(places, cell, lowest => places & (!cell | lowest));
            removed.0[index] = logic!(places, cell, lowest => places & !(cell & lowest));
        }
        (placed, removed)
    }

    /// Applies singles and locked candidates until no new single appears.
    #[inline(always)]
    pub fn propagate(&mut self) -> Fixpoint {
        let cells = V::load([[CELLS, CELLS, CELLS, 0]; 4].as_flattened());
        loop {
            // In three loops, each one's constants fit the registers: a fifth less time on wasm.
            for index in 0..N {
                self.0[index] = lock_bands(self.0[index]);
            }
            for index in 0..N {
                self.0[index] = lock_stacks(self.0[index]);
            }
            let mut hidden = [V::zero(); N];
            let mut alive = 0;
            for index in 0..N {
                let places = self.0[index];
                hidden[index] = alone_in_row(places);
                alive |= u64::from(places.nonzero_words()) << (index * V::WORDS);
            }
            let [once, twice] = at_least_one_and_two(self.0);
            let taken = at_least_one_and_two(hidden)[0];
            if alive != USED_WORDS || (once ^ cells).any() {
                return Fixpoint::Contradiction;
            }

            let mut changed = V::zero();
            for index in 0..N {
                let (before, hidden) = (self.0[index], hidden[index]);
                let kept = clear_rows(before, before & !twice);
                let after = logic!(kept, taken, hidden => kept & (!taken | hidden));
                changed = logic!(changed, before, after => changed | before ^ after);
                self.0[index] = after;
            }
            if changed.any() {
                continue;
            }
            return if !twice.any() {
                Fixpoint::Solved
            } else if (twice & taken).any() {
                // Two digits each need the same cell.
                Fixpoint::Contradiction
            } else {
                let bivalue = twice & !at_least_three(self.0);
                Fixpoint::Stuck { open: first_group(twice), bivalue: first_group(bivalue) }
            };
        }
    }
}

/// Zeros, with all bits set in word `first` and every `step`th after it.
const fn spaced_ones<const LENGTH: usize>(first: usize, step: usize) -> [u32; LENGTH] {
    let mut words = [0; LENGTH];
    let mut index = first;
    while index < LENGTH {
        words[index] = u32::MAX;
        index += step;
    }
    words
}

#[inline(always)]
fn first_group<V: Vector>(vector: V) -> BandCells {
    let words = vector.words();
    [words[0], words[1], words[2]]
}

/// All cells of the rows whose guard bit is set.
#[inline(always)]
fn guarded_rows<V: Vector>(bits: V) -> V {
    let guards = bits & V::splat(GUARDS);
    guards.minus(guards.shift_right(9))
}

/// Leaves a row where the digit is placed just that place. Of two it keeps one, which empties
/// the other's cell. Locked candidates then clear the box and the column.
#[inline(always)]
fn clear_rows<V: Vector>(places: V, placed: V) -> V {
    let negated = V::splat(GUARDS).minus(placed);
    places & or_both(guarded_rows(negated), negated, placed)
}

/// Hidden singles in rows. Locked candidates turn those in boxes and columns into such.
#[inline(always)]
fn alone_in_row<V: Vector>(places: V) -> V {
    let after_the_first = places & places.minus(V::splat(in_each_row(1)));
    places & !guarded_rows(after_the_first.plus(V::splat(CELLS)))
}

/// Gives each mini-row the bit of the one below it, round the band.
#[inline(always)]
fn from_next_row<V: Vector>(mini_rows: V) -> V {
    let (up, round, used) =
        (mini_rows.shift_right(10), mini_rows.shift_left(20), V::splat(MINI_ROWS));
    logic!(up, round, used => (up | round) & used)
}

/// A digit takes one mini-row in each row and box of a band. So it can take a given one only
/// if it has a diagonal of the four that lie in the other rows and boxes.
#[inline(always)]
fn lock_bands<V: Vector>(places: V) -> V {
    let held = or3(places, places.shift_right(1), places.shift_right(2)) & V::splat(MINI_ROWS);
    let next =
        select(V::splat(in_each_row(0b000_111_111)), held.shift_right(3), held.shift_left(6));
    let last =
        select(V::splat(in_each_row(0b111_111_000)), held.shift_left(3), held.shift_right(6));
    let (next, last) = (next & V::splat(MINI_ROWS), last & V::splat(MINI_ROWS));
    let diagonal = or_both(next & from_next_row(last), last, from_next_row(next));
    let allowed = from_next_row(diagonal);
    places & allowed.shift_left(3).minus(allowed)
}

/// As [`lock_bands`], for the mini-columns of each stack.
#[inline(always)]
fn lock_stacks<V: Vector>(places: V) -> V {
    let held = or3(places, places.shift_right(10), places.shift_right(20));
    let next = select(V::splat(0b011_011_011), held.shift_right(1), held.shift_left(2));
    let last = select(V::splat(0b110_110_110), held.shift_left(1), held.shift_right(2));
    let diagonal = or_both(next & last.rotate_words(), last, next.rotate_words());
    let allowed = diagonal.rotate_words() & V::splat(0x1FF);
    places & or3(allowed, allowed.shift_left(10), allowed.shift_left(20))
}

/// The cells that one or more, and two or more digits have, in every group.
#[inline(always)]
fn at_least_one_and_two<V: Vector, const N: usize>(digits: [V; N]) -> [V; 2] {
    let (mut once, mut twice) = (digits[0], V::zero());
    for pair in 0..N / 2 {
        let (a, b) = (digits[2 * pair + 1], digits[2 * pair + 2]);
        twice = twice | majority(once, a, b);
        once = or3(once, a, b);
    }
    for step in 0..(V::WORDS / 4).ilog2() {
        let other = once.swap_groups(1 << step);
        twice = or3(twice, twice.swap_groups(1 << step), once & other);
        once = once | other;
    }
    [once, twice]
}

/// The cells that three or more digits have.
#[inline(always)]
fn at_least_three<V: Vector, const N: usize>(digits: [V; N]) -> V {
    let mut once = or3(digits[0], digits[1], digits[2]);
    let mut twice = majority(digits[0], digits[1], digits[2]);
    let mut thrice = and3(digits[0], digits[1], digits[2]);
    for &places in &digits[3..] {
        thrice = or_both(thrice, twice, places);
        twice = or_both(twice, once, places);
        once = once | places;
    }
    for step in 0..(V::WORDS / 4).ilog2() {
        let distance = 1 << step;
        let (other_once, other_twice) = (once.swap_groups(distance), twice.swap_groups(distance));
        thrice = thrice | thrice.swap_groups(distance);
        thrice = or_both(or_both(thrice, once, other_twice), twice, other_once);
        twice = or_both(twice | other_twice, once, other_once);
        once = once | other_once;
    }
    thrice
}
