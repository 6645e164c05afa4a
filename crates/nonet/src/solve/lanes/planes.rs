//! The state of all lanes, and the sweep that reasons on it.
//!
//! A plane is a vector whose bit `k` belongs to the puzzle in lane `k`:
//!
//! ```text
//!                          lane 0 1 2 3 ... 511
//! candidates[digit][cell]       1 0 1 1 ...  0     may this cell hold this digit?
//! ```
//!
//! So one bitwise operation makes the same deduction in every puzzle.

use crate::solve::simd::{Vector, and3, logic, majority, or_both, or3, unrolled};

/// A plane for each cell.
pub(super) type CellPlanes<V> = [V; 81];
/// A plane for each digit and cell.
pub(super) type CandidatePlanes<V> = [CellPlanes<V>; 9];

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Planes<V> {
    pub candidates: CandidatePlanes<V>,
    /// The cell has one candidate, or is taken.
    pub settled: CellPlanes<V>,
    /// The cell is some digit's only place in its box. The others leave it as the sweep
    /// reaches them, which spreads a hidden single within the sweep that finds it.
    taken: CellPlanes<V>,
    /// By digit and box: the digit has one place there.
    fixed: [[V; 9]; 9],
}

/// What a sweep found, as sets of lanes.
#[derive(Clone, Copy)]
pub(super) struct Sweep<V> {
    /// No contradiction was seen.
    pub possible: V,
    /// Every digit has one place in every box: if possible, a solution.
    pub complete: V,
    /// A cell was settled.
    pub progress: V,
}

impl<V: Vector> Planes<V> {
    /// Applies singles and locked candidates to each digit in turn, then looks at the cells.
    /// A lane that was once not possible may seem so again: the caller remembers.
    #[inline(never)]
    pub fn sweep(&mut self) -> Sweep<V> {
        V::enter(
            #[inline(always)]
            || {
                let mut found =
                    Sweep { possible: !V::zero(), complete: !V::zero(), progress: V::zero() };
                for digit in 0..9 {
                    let mut one_mini_row = [V::zero(); 9];
                    for band in 0..3 {
                        self.sweep_band(digit, band, &mut one_mini_row, &mut found);
                    }
                    for stack in 0..3 {
                        self.sweep_stack(digit, stack, &one_mini_row, &mut found);
                    }
                }
                for cell in 0..81 {
                    let [once, twice] = one_and_two(self.cell(cell));
                    let (before, taken) = (self.settled[cell], self.taken[cell]);
                    let (settled, progress) = (taken | !twice, found.progress);
                    found.progress =
                        logic!(progress, settled, before => progress | settled & !before);
                    found.possible = found.possible & once;
                    self.settled[cell] = settled;
                }
                found
            },
        )
    }

    /// Clears the digit from taken cells and from rows where it is placed, then locks the band.
    /// Locking clears a placed digit's box, and locking the stack then clears its column.
    #[inline(always)]
    fn sweep_band(
        &mut self,
        digit: usize,
        band: usize,
        one_mini_row: &mut [V; 9],
        found: &mut Sweep<V>,
    ) {
        let places = &mut self.candidates[digit];
        let mut kept = [[V::zero(); 9]; 3];
        let mut held = [[V::zero(); 3]; 3];
        unrolled!(for row in 0..3 {
            let first = band * 27 + row * 9;
            let mut placed = V::zero();
            for column in 0..9 {
                let (place, taken) = (places[first + column], self.taken[first + column]);
                let own = self.fixed[digit][band * 3 + column / 3];
                kept[row][column] = logic!(place, taken, own => place & (own | !taken));
                placed = or_both(placed, kept[row][column], self.settled[first + column]);
            }
            for column in 0..9 {
                let (place, settled) = (kept[row][column], self.settled[first + column]);
                kept[row][column] = logic!(place, settled, placed => place & (settled | !placed));
            }
            for block in 0..3 {
                let cells = &kept[row][block * 3..];
                held[block][row] = or3(cells[0], cells[1], cells[2]);
            }
        });
        let allowed = lock(held, found);
        unrolled!(for block in 0..3 {
            one_mini_row[band * 3 + block] = at_most_one(allowed[block]);
            for nth in 0..9 {
                let (row, column) = (nth / 3, block * 3 + nth % 3);
                places[band * 27 + row * 9 + column] = kept[row][column] & allowed[block][row];
            }
        });
    }

    /// Locks the stack. A box left with one mini-row and one mini-column has a hidden single.
    #[inline(always)]
    fn sweep_stack(
        &mut self,
        digit: usize,
        stack: usize,
        one_mini_row: &[V; 9],
        found: &mut Sweep<V>,
    ) {
        let places = &mut self.candidates[digit];
        let mut held = [[V::zero(); 3]; 3];
        for band in 0..3 {
            for column in 0..3 {
                let top = band * 27 + stack * 3 + column;
                held[band][column] = or3(places[top], places[top + 9], places[top + 18]);
            }
        }
        let allowed = lock(held, found);
        unrolled!(for band in 0..3 {
            let fixed = one_mini_row[band * 3 + stack] & at_most_one(allowed[band]);
            self.fixed[digit][band * 3 + stack] = fixed;
            found.complete = found.complete & fixed;
            for nth in 0..9 {
                let cell = band * 27 + stack * 3 + nth / 3 * 9 + nth % 3;
                places[cell] = places[cell] & allowed[band][nth % 3];
                self.taken[cell] = or_both(self.taken[cell], places[cell], fixed);
            }
        });
    }

    /// The candidates of one cell.
    #[inline(always)]
    pub fn cell(&self, cell: usize) -> [V; 9] {
        let mut digits = [V::zero(); 9];
        for digit in 0..9 {
            digits[digit] = self.candidates[digit][cell];
        }
        digits
    }

    /// Replaces a cell's candidates, of which there is one unless it is `blank`. Lanes that gain
    /// any must be in `restarted`, and [`Self::forget_boxes`] must be told of them too.
    #[inline(always)]
    pub fn set_cell(&mut self, cell: usize, digits: [V; 9], blank: V, restarted: V) {
        for digit in 0..9 {
            self.candidates[digit][cell] = digits[digit];
        }
        let settled = self.settled[cell];
        self.settled[cell] = logic!(settled, restarted, blank => settled & !restarted | !blank);
        self.taken[cell] = self.taken[cell] & !restarted;
    }

    #[inline(always)]
    pub fn forget_boxes(&mut self, restarted: V) {
        for fixed in self.fixed.as_flattened_mut() {
            *fixed = *fixed & !restarted;
        }
    }
}

/// A digit takes one mini-line in each box and line of a band or stack. Of the mini-lines that
/// it holds, by box and line, this keeps those that are in one of the six ways to do so.
#[inline(always)]
fn lock<V: Vector>(held: [[V; 3]; 3], found: &mut Sweep<V>) -> [[V; 3]; 3] {
    let mut rising = [V::zero(); 3];
    let mut falling = [V::zero(); 3];
    for line in 0..3 {
        let (next, last) = ((line + 1) % 3, (line + 2) % 3);
        rising[line] = and3(held[0][line], held[1][next], held[2][last]);
        falling[line] = and3(held[0][line], held[1][last], held[2][next]);
    }
    let mut allowed = held;
    for block in 0..3 {
        for line in 0..3 {
            allowed[block][line] = rising[(line + 3 - block) % 3] | falling[(line + block) % 3];
        }
    }
    found.possible = found.possible & or3(allowed[0][0], allowed[0][1], allowed[0][2]);
    allowed
}

#[inline(always)]
fn at_most_one<V: Vector>([a, b, c]: [V; 3]) -> V {
    logic!(a, b, c => !(a & b | (a | b) & c))
}

/// The lanes in which one or more, and two or more of the planes are set.
#[inline(always)]
fn one_and_two<V: Vector>(planes: [V; 9]) -> [V; 2] {
    let (mut once, mut twice) = ([V::zero(); 3], [V::zero(); 3]);
    for third in 0..3 {
        let (a, b, c) = (planes[third * 3], planes[third * 3 + 1], planes[third * 3 + 2]);
        (once[third], twice[third]) = (or3(a, b, c), majority(a, b, c));
    }
    let across = majority(once[0], once[1], once[2]);
    [or3(once[0], once[1], once[2]), across | or3(twice[0], twice[1], twice[2])]
}
