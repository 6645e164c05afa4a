//! Choosing every lane's next guess at once, with bit-sliced arithmetic.
//!
//! A number is an array of planes, lowest bit first.
//!
//! The guess goes where it should settle most. A cell scores 1 for each open cell in its row or
//! column outside its box, and 2 for each in its box outside its row and column; then 8 if it has
//! two candidates, or 4 if three. On the hardest puzzles this needs 40% fewer guesses than the
//! bivalue cell with most open peers.

use super::planes::{CellPlanes, Planes};
use super::stacks::Branches;
use super::transpose::Tile;
use crate::solve::query::SearchOrder;
use crate::solve::simd::{Vector, logic, majority, or3, select, unrolled, xor3};

/// The cell that each lane would guess in, and its candidates.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Choices<V> {
    /// Where the cell is as good as all cells after it. The first such cell is the choice.
    leads: CellPlanes<V>,
    chosen: Tile<V>,
}

impl<V: Vector> Choices<V> {
    #[inline(never)]
    pub fn update(&mut self, planes: &Planes<V>, order: SearchOrder) {
        V::enter(
            #[inline(always)]
            || {
                let digits = match order {
                    SearchOrder::Any => self.rank_by_score(planes),
                    SearchOrder::Reading => self.rank_by_place(planes),
                };
                self.gather(digits);
            },
        );
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Branches {
        Branches::from_word(self.chosen.word(lane))
    }

    /// Fills in the leads, and returns the candidates of the first leading cell.
    #[inline(always)]
    fn rank_by_place(&mut self, planes: &Planes<V>) -> [V; 9] {
        let mut digits = [V::zero(); 9];
        for cell in (0..81).rev() {
            self.leads[cell] = !planes.settled[cell];
            digits = select_each(self.leads[cell], planes.cell(cell), digits);
        }
        digits
    }

    /// As [`Self::rank_by_place`], by the score.
    #[inline(always)]
    fn rank_by_score(&mut self, planes: &Planes<V>) -> [V; 9] {
        let mut across = [[[[V::zero(); 4]; 3]; 3]; 3];
        let mut down = across;
        for chute in 0..3 {
            across[chute] = mini_line_scores(planes, chute * 27, [3, 9, 1]);
            down[chute] = mini_line_scores(planes, chute * 3, [27, 1, 9]);
        }
        let (mut best, mut digits) = ([V::zero(); 6], [V::zero(); 9]);
        for row in (0..9).rev() {
            for stack in (0..3).rev() {
                unrolled!(for from_right in 0..3 {
                    let (band, column) = (row / 3, 2 - from_right);
                    let cell = row * 9 + stack * 3 + column;
                    let [ones, twos, fours, eights, sixteens] =
                        add(across[band][stack][row % 3], down[stack][band][column]);
                    let candidates = planes.cell(cell);
                    let [three, two] = three_or_two(candidates);
                    let [a, b, c, d] = add([fours, eights, sixteens], [three, two, V::zero()]);
                    let score = [ones, twos, a, b, c, d];
                    self.leads[cell] = at_least(score, best) & !planes.settled[cell];
                    best = select_each(self.leads[cell], score, best);
                    digits = select_each(self.leads[cell], candidates, digits);
                });
            }
        }
        digits
    }

    /// Lays out each lane's choice as the word of [`Branches`].
    #[inline(always)]
    fn gather(&mut self, digits: [V; 9]) {
        let mut columns = [V::zero(); 9];
        let mut found = V::zero();
        for row in 0..9 {
            let above = found;
            unrolled!(for column in 0..9 {
                let (so_far, leads) = (columns[column], self.leads[row * 9 + column]);
                columns[column] = logic!(so_far, leads, found => so_far | leads & !found);
                found = found | leads;
            });
            self.chosen.rows[row] = found & !above;
        }
        self.chosen.rows[9..18].copy_from_slice(&columns);
        self.chosen.rows[18..27].copy_from_slice(&digits);
        self.chosen.transpose();
    }
}

/// A mini-line's half of the score, by box and line: the open cells in the four other mini-lines
/// of its box and its line, plus its own settled ones. `steps` lead to the next box, line and cell.
#[inline(always)]
fn mini_line_scores<V: Vector>(
    planes: &Planes<V>,
    corner: usize,
    steps: [usize; 3],
) -> [[[V; 4]; 3]; 3] {
    let mut open = [[[V::zero(); 2]; 3]; 3];
    unrolled!(for nth in 0..9 {
        let cells = &planes.settled[corner + nth / 3 * steps[0] + nth % 3 * steps[1]..];
        let (a, b, c) = (cells[0], cells[steps[2]], cells[2 * steps[2]]);
        open[nth / 3][nth % 3] =
            [logic!(a, b, c => !(a ^ b ^ c)), logic!(a, b, c => !(a & b | (a | b) & c))];
    });
    let mut scores = [[[V::zero(); 4]; 3]; 3];
    unrolled!(for nth in 0..9 {
        let (block, line) = (nth / 3, nth % 3);
        let in_box: [V; 3] = add(open[block][(line + 1) % 3], open[block][(line + 2) % 3]);
        let in_line = add(open[(block + 1) % 3][line], open[(block + 2) % 3][line]);
        let [ones, twos] = open[block][line];
        scores[block][line] =
            add::<V, 4, 4>(add(in_box, in_line), [!ones, !twos, V::zero(), V::zero()]);
    });
    scores
}

/// The lowest `SUM` bits of the sum.
#[inline(always)]
fn add<V: Vector, const BITS: usize, const SUM: usize>(a: [V; BITS], b: [V; BITS]) -> [V; SUM] {
    let mut sum = [a[0] ^ b[0]; SUM];
    let mut carry = a[0] & b[0];
    for bit in 1..BITS {
        sum[bit] = xor3(a[bit], b[bit], carry);
        carry = majority(a[bit], b[bit], carry);
    }
    if SUM > BITS {
        sum[BITS] = carry;
    }
    sum
}

#[inline(always)]
fn at_least<V: Vector>(a: [V; 6], b: [V; 6]) -> V {
    let mut so_far = a[0] | !b[0];
    for bit in 1..6 {
        let (a, b) = (a[bit], b[bit]);
        so_far = logic!(a, b, so_far => a & !b | (a | !b) & so_far);
    }
    so_far
}

#[inline(always)]
fn select_each<V: Vector, const N: usize>(mask: V, set: [V; N], mut clear: [V; N]) -> [V; N] {
    for index in 0..N {
        clear[index] = select(mask, set[index], clear[index]);
    }
    clear
}

/// For two or more planes set: whether exactly three are, and whether exactly two.
#[inline(always)]
fn three_or_two<V: Vector>(planes: [V; 9]) -> [V; 2] {
    let (mut odd, mut pairs) = ([V::zero(); 3], [V::zero(); 3]);
    for third in 0..3 {
        let (a, b, c) = (planes[third * 3], planes[third * 3 + 1], planes[third * 3 + 2]);
        (odd[third], pairs[third]) = (xor3(a, b, c), majority(a, b, c));
    }
    let (across, within) = (majority(odd[0], odd[1], odd[2]), or3(pairs[0], pairs[1], pairs[2]));
    let twice_within = majority(pairs[0], pairs[1], pairs[2]);
    let few = logic!(across, within, twice_within => !(across & within | twice_within));
    let odd = xor3(odd[0], odd[1], odd[2]);
    [few & odd, few & !odd]
}
