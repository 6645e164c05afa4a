//! Choosing every lane's next guess at once, with bit-sliced arithmetic.
//!
//! A number is an array of planes, lowest bit first.

use super::planes::{CellPlanes, Planes};
use super::transpose::Tile;
use crate::grid::House;
use crate::solve::query::Order;
use crate::solve::simd::{Vector, and3, logic, majority, or_both, or3, select, xor3};

/// The cell that each lane would guess in, and its candidates.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Choices<V> {
    /// Where the cell beats all cells after it. The first such cell is the choice.
    leads: CellPlanes<V>,
    chosen: Tile<V>,
}

impl<V: Vector> Choices<V> {
    #[inline(never)]
    pub fn update(&mut self, planes: &Planes<V>, order: Order) {
        V::enter(
            #[inline(always)]
            || {
                match order {
                    Order::Any => self.rank(planes),
                    Order::Reading => {
                        for cell in 0..81 {
                            self.leads[cell] = !planes.settled[cell];
                        }
                    }
                }
                self.gather(planes);
            },
        );
    }

    /// The cell, and a bit for each of its candidates.
    #[inline(always)]
    pub fn get(&self, lane: usize) -> (u8, u16) {
        let word = self.chosen.word(lane);
        ((word >> 9) as u8 & 0x7F, word as u16 & 0x1FF)
    }

    /// Prefers an open cell, then a bivalue one, then one whose houses have most open cells.
    #[inline(always)]
    fn rank(&mut self, planes: &Planes<V>) {
        let mut open_in = [[V::zero(); 5]; 27];
        for house in House::all() {
            let mut open = [V::zero(); 9];
            for nth in 0..9 {
                open[nth] = !planes.settled[house.cell(nth).index()];
            }
            open_in[house.index()] = count_nine(open);
        }
        let mut best = [V::zero(); 6];
        for mini_row in (0..27).rev() {
            let (row, stack) = (mini_row / 3, mini_row % 3);
            let in_box_and_row = add(open_in[row / 3 * 3 + stack], open_in[9 + row]);
            for column in (stack * 3..stack * 3 + 3).rev() {
                let cell = row * 9 + column;
                let [a, b, c, d, e] = add(in_box_and_row, open_in[18 + column]);
                let score = [a, b, c, d, e, !three_or_more(planes.cell(cell))];
                let mut leads = !V::zero();
                for bit in 0..6 {
                    let (new, old) = (score[bit], best[bit]);
                    leads = logic!(new, old, leads => new & !old | (new | !old) & leads);
                }
                leads = leads & !planes.settled[cell];
                for bit in 0..6 {
                    best[bit] = select(leads, score[bit], best[bit]);
                }
                self.leads[cell] = leads;
            }
        }
    }

    /// Turns each lane's first leading cell into a word: nine candidates, then the cell's index.
    #[inline(always)]
    fn gather(&mut self, planes: &Planes<V>) {
        let mut word = [V::zero(); 16];
        let mut found = V::zero();
        for cell in 0..81 {
            let here = self.leads[cell] & !found;
            found = found | here;
            for digit in 0..9 {
                word[digit] = or_both(word[digit], here, planes.candidates[digit][cell]);
            }
            for bit in 0..7 {
                word[9 + bit] = or_both(word[9 + bit], here, V::splat(INDEX_BITS[cell][bit]));
            }
        }
        self.chosen.rows[..16].copy_from_slice(&word);
        self.chosen.transpose();
    }
}

/// Each bit of each cell's index, spread over a word.
static INDEX_BITS: [[u32; 7]; 81] = {
    let mut bits = [[0; 7]; 81];
    let mut at = 0;
    while at < 81 * 7 {
        bits[at / 7][at % 7] = ((at as u32 / 7) >> (at % 7) & 1).wrapping_neg();
        at += 1;
    }
    bits
};

/// The sum, which must fit.
#[inline(always)]
fn add<V: Vector, const BITS: usize>(a: [V; BITS], b: [V; BITS]) -> [V; BITS] {
    let mut sum = a;
    let mut carry = a[0] & b[0];
    sum[0] = a[0] ^ b[0];
    for bit in 1..BITS {
        sum[bit] = xor3(a[bit], b[bit], carry);
        carry = majority(a[bit], b[bit], carry);
    }
    sum
}

/// Four carries of weight two, and the bit of weight one, that add up to the planes set.
#[inline(always)]
fn carry_save<V: Vector>(planes: [V; 9]) -> (V, [V; 4]) {
    let mut ones = planes[0];
    let mut twos = [V::zero(); 4];
    for pair in 0..4 {
        let (a, b) = (planes[2 * pair + 1], planes[2 * pair + 2]);
        (ones, twos[pair]) = (xor3(ones, a, b), majority(ones, a, b));
    }
    (ones, twos)
}

#[inline(always)]
fn count_nine<V: Vector>(planes: [V; 9]) -> [V; 5] {
    let (ones, [a, b, c, d]) = carry_save(planes);
    let (twos, fours) = (xor3(a, b, c), majority(a, b, c));
    let carried = logic!(fours, twos, d => fours ^ twos & d);
    [ones, twos ^ d, carried, and3(fours, twos, d), V::zero()]
}

#[inline(always)]
fn three_or_more<V: Vector>(planes: [V; 9]) -> V {
    let (ones, [a, b, c, d]) = carry_save(planes);
    majority(a, b, c) | majority(or3(a, b, c), d, ones)
}
