//! Finding a medium 6×6, which about one dig in 200 is: hidden singles nearly always do.
//!
//! It goes through the sets of 12 givens that rule out every small swap. Each bit of a word stands
//! for another set, so that one pass over the grid finds the singles of 128 puzzles.

use std::array::from_fn;

use wide::u64x2;

use super::full::Solved;
use super::request::Plan;
use super::swaps::swaps;
use crate::random::Random;
use crate::rate::Grade;
use crate::variant::deduce::bits;

const SIZE: usize = 6;
const CELLS: usize = SIZE * SIZE;
/// Two cells each.
const ORBITS: usize = CELLS / 2;
/// Fewer seldom have one solution, and more are easy.
const GIVEN_ORBITS: usize = 6;
const ALL_ORBITS: u32 = (1 << ORBITS) - 1;
const LANES: usize = 128;

/// A bit for each puzzle.
type Lanes = u64x2;
const NONE: Lanes = Lanes::ZERO;

pub(super) fn suits(plan: &Plan) -> bool {
    (plan.size, plan.grade, plan.orbits.len()) == (SIZE, Some(Grade::Medium), ORBITS)
        && plan.kinds.is_empty()
}

/// Givens that singles solve, but hidden singles alone do not, if the grid has such.
pub(super) fn sift(plan: &Plan, solved: &Solved, random: &mut Random) -> Option<Vec<u8>> {
    // The search favours the first orbits, so they are numbered at random.
    let mut numbers: [usize; ORBITS] = from_fn(|number| number);
    random.shuffle(&mut numbers);
    let (mut orbit_of, mut homes) = ([0; CELLS], [[0; SIZE]; SIZE]);
    for (orbit, number) in plan.orbits.iter().zip(numbers) {
        orbit.iter().for_each(|&cell| orbit_of[cell] = number);
    }
    for (cell, &digit) in solved.digits.iter().enumerate() {
        homes[usize::from(digit) - 1][cell / SIZE] = cell % SIZE;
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
    let mut sieve = Sieve { orbit_of, homes, swapped, hits, batch: Vec::with_capacity(LANES) };
    let found = sieve.extend(0, GIVEN_ORBITS, ALL_ORBITS, hits.iter().fold(0, |all, it| all | it));
    let given = found.or_else(|| sieve.try_batch())?;
    Some((0..CELLS).map(|cell| solved.digits[cell] * (given >> orbit_of[cell] & 1) as u8).collect())
}

/// Sets of orbits are bits of a `u32`, and sets of swaps bits of a `u64`.
struct Sieve {
    orbit_of: [usize; CELLS],
    /// For each digit, its column in each row.
    homes: [[usize; SIZE]; SIZE],
    /// The orbits of each swap, fewest first, and the swaps of each orbit.
    swapped: Vec<u32>,
    hits: [u64; ORBITS],
    /// Sets that wait to be tried.
    batch: Vec<u32>,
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
        bits(last.into()).find_map(|orbit| {
            self.batch.push(given | 1 << orbit);
            if self.batch.len() == LANES { self.try_batch() } else { None }
        })
    }

    fn try_batch(&mut self) -> Option<u32> {
        let mut given = [[0; 2]; ORBITS];
        for (lane, &set) in self.batch.iter().enumerate() {
            bits(set.into()).for_each(|orbit| given[orbit][lane / 64] |= 1 << (lane % 64));
        }
        let mut open = self.orbit_of.map(|orbit| !Lanes::from_array(given[orbit]));
        let not_easy = left_open::<false>(&mut open, &self.homes);
        let [low, high] = (not_easy & !left_open::<true>(&mut open, &self.homes)).to_array();
        let medium = bits(low).chain(bits(high).map(|lane| 64 + lane)).next();
        let found = medium.map(|lane| self.batch[lane]);
        self.batch.clear();
        found
    }
}

fn is_empty(lanes: Lanes) -> bool {
    let [low, high] = lanes.to_array();
    low | high == 0
}

/// Fills singles until there are no more, and returns the puzzles that still have open cells.
fn left_open<const NAKED: bool>(open: &mut [Lanes; CELLS], homes: &[[usize; SIZE]; SIZE]) -> Lanes {
    loop {
        let (before, mut in_doubt) = (*open, [NONE; CELLS]);
        homes.iter().for_each(|columns| hidden_singles::<NAKED>(open, columns, &mut in_doubt));
        if NAKED {
            open.iter_mut().zip(in_doubt).for_each(|(open, in_doubt)| *open &= in_doubt);
        }
        if is_empty(before.iter().zip(&*open).fold(NONE, |any, (&was, &is)| any | (was ^ is))) {
            return open.iter().fold(NONE, |any, &lanes| any | lanes);
        }
    }
}

/// Fills each cell of one digit that has a house where the digit has no wrong place left.
/// With `NAKED`, it adds the wrong places to `in_doubt`.
#[inline(always)]
fn hidden_singles<const NAKED: bool>(
    open: &mut [Lanes; CELLS],
    columns: &[usize; SIZE],
    in_doubt: &mut [Lanes; CELLS],
) {
    let houses =
        |row: usize, column: usize| [row, SIZE + column, 2 * SIZE + row / 2 * 2 + column / 3];
    let (mut lacking, mut has_wrong_place) = ([NONE; 3 * SIZE], [NONE; 3 * SIZE]);
    for (row, &column) in columns.iter().enumerate() {
        // Its own cells are no wrong places, so they count as filled for now.
        let lanes = std::mem::replace(&mut open[row * SIZE + column], NONE);
        houses(row, column).into_iter().for_each(|house| lacking[house] = lanes);
    }
    for row in 0..SIZE {
        for column in 0..SIZE {
            let ([a, b, c], cell) = (houses(row, column), row * SIZE + column);
            let wrong = open[cell] & lacking[a] & lacking[b] & lacking[c];
            [a, b, c].into_iter().for_each(|house| has_wrong_place[house] |= wrong);
            if NAKED {
                in_doubt[cell] |= wrong;
            }
        }
    }
    for (row, &column) in columns.iter().enumerate() {
        let [a, b, c] = houses(row, column).map(|house| has_wrong_place[house]);
        open[row * SIZE + column] = a & b & c;
    }
}
