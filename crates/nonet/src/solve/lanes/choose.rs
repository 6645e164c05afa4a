//! Choosing every lane's next guess at once.
//!
//! The guess goes where it should settle most. A cell with under two candidates comes first, and
//! then one with under four. Among those, a cell scores 1 for each open cell in its row or column
//! outside its box, 2 for each in its box outside its row and column, -1 for each in both, and 3
//! if it has just two candidates. On the hardest puzzles this needs 35 to 40% fewer guesses than
//! the bivalue cell with most open peers.

use super::arithmetic::{Counts, add, add_bits};
use super::lines::{BoxCells, Lines, any};
use super::planes::Planes;
use super::stack::Branches;
use crate::solve::query::SearchOrder;
use crate::solve::simd::{Vector, finish_first, logic, or_both, three, unrolled};

/// The score, and above it the two classes that come first.
const RANK_BITS: usize = 7;

type Rank<V> = [V; RANK_BITS];
/// By box and line of a band or stack: a mini-line's half of the score.
type LineScores<V> = [[[V; 4]; 3]; 3];

/// The choice, and the memory for making it. That takes a band at a time, to stay in the cache.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Chooser<V> {
    /// The cell that each lane would guess in, and its candidates.
    pub choice: Branches<V>,
    /// By box: the cells that are still in the running.
    leads: [BoxCells<V>; 9],
    ranks: [Rank<V>; 27],
    best_by_band: [Rank<V>; 3],
    across: LineScores<V>,
    down: [LineScores<V>; 3],
}

impl<V: Vector> Chooser<V> {
    #[inline(never)]
    pub fn choose<const MARKED: bool>(&mut self, planes: &Planes<V>, order: SearchOrder) {
        V::enter(
            #[inline(always)]
            || {
                let (block, spot) = match order {
                    SearchOrder::Any => first_in_reading_order(self.leaders::<MARKED>(planes)),
                    SearchOrder::Reading => first_in_reading_order(&planes.open),
                };
                self.choice.set_cell(block, spot);
                let blocks = block.crossings();
                for digit in 0..9 {
                    let mut fits = V::zero();
                    unrolled!(for block in 0..9 {
                        finish_first();
                        let here = blocks[block / 3][block % 3];
                        fits = or_both(fits, here, planes.fits::<MARKED>(digit, block, &spot));
                    });
                    self.choice.digits[digit] = fits;
                }
            },
        );
    }

    /// The open cells that rank highest.
    #[inline(always)]
    fn leaders<const MARKED: bool>(&mut self, planes: &Planes<V>) -> &[BoxCells<V>; 9] {
        let open = &planes.open;
        for stack in 0..3 {
            let column = |band: usize, nth: usize| three!(row => open[band * 3 + stack][row][nth]);
            score_lines(three!(band => three!(nth => column(band, nth))), &mut self.down[stack]);
        }
        let open_by_band = open.as_flattened().as_flattened().as_chunks().0;
        for band in 0..3 {
            score_lines(three!(stack => open[band * 3 + stack]), &mut self.across);
            for stack in 0..3 {
                for row in 0..3 {
                    self.rank_mini_row::<MARKED>(planes, band, stack, row);
                }
            }
            let leads = self.leads.as_flattened_mut().as_flattened_mut().as_chunks_mut().0;
            self.best_by_band[band] =
                keep_highest(&open_by_band[band], &self.ranks, &mut leads[band]);
        }
        let mut leading = [V::zero(); 3];
        keep_highest(&[!V::zero(); 3], &self.best_by_band, &mut leading);
        for block in 0..9 {
            for lead in self.leads[block].as_flattened_mut() {
                *lead = *lead & leading[block / 3];
            }
        }
        &self.leads
    }

    /// The three cells go through each step together, since one's steps must wait for each other.
    #[inline(always)]
    fn rank_mini_row<const MARKED: bool>(
        &mut self,
        planes: &Planes<V>,
        band: usize,
        stack: usize,
        row: usize,
    ) {
        let Counts { odd, two, four } = Counts::of(
            #[inline(always)]
            |digit, column| planes.candidate::<MARKED>(digit, band * 3 + stack, row, column),
        );
        let ranks = &mut self.ranks[stack * 9 + row * 3..][..3];
        unrolled!(for column in 0..3 {
            (ranks[column][5], ranks[column][6]) = (!four[column], !two[column]);
        });

        // One of a bivalue cell's three points is carried in, and two are added after.
        let mut carry = three!(column => !(four[column] | odd[column]));
        let mut bonus = carry;
        unrolled!(for bit in 0..4 {
            finish_first();
            unrolled!(for column in 0..3 {
                let (across, down) = (self.across[stack][row], self.down[stack][band][column]);
                let sum;
                [sum, carry[column]] = add_bits(across[bit], down[bit], carry[column]);
                ranks[column][bit] = sum;
                if bit > 0 {
                    (ranks[column][bit], bonus[column]) =
                        (sum ^ bonus[column], sum & bonus[column]);
                }
            });
        });
        // No score passes 31.
        unrolled!(for column in 0..3 {
            ranks[column][4] = carry[column] | bonus[column];
        });
    }
}

/// Sets `leads` to those `entrants` whose rank is highest, and returns that. Bit by bit, those
/// without it drop out if another has it.
#[inline(always)]
fn keep_highest<V: Vector, const N: usize>(
    entrants: &[V; N],
    ranks: &[Rank<V>; N],
    leads: &mut [V; N],
) -> Rank<V> {
    let mut highest = [V::zero(); RANK_BITS];
    let mut some = V::zero();
    for nth in 0..N {
        leads[nth] = entrants[nth];
        some = or_both(some, leads[nth], ranks[nth][RANK_BITS - 1]);
    }
    for bit in (0..RANK_BITS).rev() {
        highest[bit] = some;
        let mut next = V::zero();
        for first in 0..N / 3 {
            finish_first();
            let has_next = three!(nth => {
                let nth = first * 3 + nth;
                let (lead, has) = (leads[nth], ranks[nth][bit]);
                leads[nth] = logic!(lead, has, some => lead & (has | !some));
                leads[nth] & ranks[nth][bit.saturating_sub(1)]
            });
            next = next | any(has_next);
        }
        some = next;
    }
    highest
}

/// For each mini-line of a band or stack: the open cells in the four other mini-lines of its box
/// and its line, plus twice its own closed ones. The rare 16 counts as 0.
#[inline(always)]
fn score_lines<V: Vector>(cells: [BoxCells<V>; 3], scores: &mut LineScores<V>) {
    let open = three!(block => three!(line => {
        let [a, b, c] = cells[block][line];
        add_bits(a, b, c)
    }));
    unrolled!(for nth in 0..9 {
        finish_first();
        let (block, line) = (nth / 3, nth % 3);
        let in_box: [V; 3] = add(open[block][(line + 1) % 3], open[block][(line + 2) % 3]);
        let in_line = add(open[(block + 1) % 3][line], open[(block + 2) % 3][line]);
        let [ones, twos, fours, eights] = add(in_box, in_line);
        let [a, b] = open[block][line];
        let [twos, fours, eights, _] = add([twos, fours, eights], [!a, !b, V::zero()]);
        scores[block][line] = [ones, twos, fours, eights];
    });
}

/// The box of each lane's first cell, and its place in that box.
#[inline(always)]
fn first_in_reading_order<V: Vector>(cells: &[BoxCells<V>; 9]) -> (Lines<V>, Lines<V>) {
    let (mut rows, mut columns) = ([[V::zero(); 3]; 3], [[V::zero(); 3]; 3]);
    let mut found = V::zero();
    for row in 0..9 {
        let above = found;
        unrolled!(for column in 0..9 {
            let (stack, nth) = (column / 3, column % 3);
            let (so_far, cell) = (columns[stack][nth], cells[row / 3 * 3 + stack][row % 3][nth]);
            columns[stack][nth] = logic!(so_far, cell, found => so_far | cell & !found);
            found = found | cell;
        });
        rows[row / 3][row % 3] = found & !above;
    }
    let Lines { rows: band, columns: row } = Lines::through(rows);
    let Lines { rows: stack, columns: column } = Lines::through(columns);
    (Lines { rows: band, columns: stack }, Lines { rows: row, columns: column })
}
