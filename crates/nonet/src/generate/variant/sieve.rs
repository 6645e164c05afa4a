//! Finding a medium 6×6, which about one dig in 200 is: hidden singles nearly always do.
//!
//! It goes through the sets of 12 givens that rule out every small swap, and tries them in
//! [batches](super::batch).

use std::array::from_fn;

use super::batch::{Batch, CELLS, ORBITS, SIZE};
use super::full::Solved;
use super::request::Plan;
use super::swaps::swaps;
use crate::random::Random;
use crate::rate::Grade;
use crate::variant::deduce::bits;

/// Fewer seldom have one solution, and more are easy.
const GIVEN_ORBITS: usize = 6;
const ALL_ORBITS: u32 = (1 << ORBITS) - 1;
/// How many arrangements of one full grid are tried. About one in three has such givens.
const ARRANGEMENTS: usize = 8;

pub(super) fn suits(plan: &Plan) -> bool {
    (plan.size, plan.grade, plan.orbits.len()) == (SIZE, Some(Grade::Medium), ORBITS)
        && plan.kinds.is_empty()
}

/// Givens that singles solve, but hidden singles alone do not, if they are found soon.
/// It rearranges the full grid to fit them.
pub(super) fn sift(plan: &Plan, solved: &mut Solved, random: &mut Random) -> Option<Vec<u8>> {
    (0..ARRANGEMENTS).find_map(|_| {
        let (rows, columns) = (line_order(2, random), line_order(3, random));
        let digits: [u8; CELLS] =
            from_fn(|cell| solved.digits[rows[cell / SIZE] * SIZE + columns[cell % SIZE]]);
        solved.digits.copy_from_slice(&digits);
        sift_as_it_stands(plan, solved, random)
    })
}

/// A random order of the rows or the columns that keeps boxes of so many together.
fn line_order(in_a_box: usize, random: &mut Random) -> [usize; SIZE] {
    let first = random.below(SIZE / in_a_box) * in_a_box;
    let mut order = from_fn(|line| (first + line) % SIZE);
    order.chunks_mut(in_a_box).for_each(|lines| random.shuffle(lines));
    order
}

fn sift_as_it_stands(plan: &Plan, solved: &Solved, random: &mut Random) -> Option<Vec<u8>> {
    // The search favours the first orbits, so they are numbered at random.
    let mut numbers: [usize; ORBITS] = from_fn(|number| number);
    random.shuffle(&mut numbers);
    let mut orbit_of = [0; CELLS];
    for (orbit, number) in plan.orbits.iter().zip(numbers) {
        orbit.iter().for_each(|&cell| orbit_of[cell] = number);
    }
    let mut swapped = Vec::with_capacity(64);
    swaps(solved, |swap| {
        swapped.push(swap.iter().fold(0_u32, |set, &(cell, _)| set | 1 << orbit_of[cell]));
    });
    swapped.sort_by_cached_key(|&set| (set.count_ones(), set));
    swapped.dedup();
    swapped.truncate(64);
    let mut hits = [0; ORBITS];
    for (index, &set) in swapped.iter().enumerate() {
        bits(set.into()).for_each(|orbit| hits[orbit] |= 1 << index);
    }
    let mut sieve = Sieve { swapped, hits, batch: Batch::new(orbit_of, &solved.digits) };
    let found = sieve.extend(0, GIVEN_ORBITS, ALL_ORBITS, hits.iter().fold(0, |all, it| all | it));
    let given = found.or_else(|| sieve.batch.flush())?;
    Some((0..CELLS).map(|cell| solved.digits[cell] * (given >> orbit_of[cell] & 1) as u8).collect())
}

/// Sets of orbits are bits of a `u32`, and sets of swaps bits of a `u64`.
struct Sieve {
    /// The orbits of each swap, fewest first, and the swaps of each orbit.
    swapped: Vec<u32>,
    hits: [u64; ORBITS],
    batch: Batch,
}

impl Sieve {
    /// A medium set with `more` of the `free` orbits added, which rule out the `open` swaps.
    fn extend(&mut self, given: u32, more: usize, mut free: u32, open: u64) -> Option<u32> {
        let mut swapped = bits(open).map(|index| self.swapped[index]);
        if more > 1 {
            return bits((free & swapped.next().unwrap_or(ALL_ORBITS)).into()).find_map(|orbit| {
                free ^= 1 << orbit;
                self.extend(given | 1 << orbit, more - 1, free, open & !self.hits[orbit])
            });
        }
        let last = swapped.try_fold(free, |last, set| Some(last & set).filter(|&it| it != 0))?;
        self.batch.add(given, last)
    }
}
