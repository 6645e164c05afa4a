//! The state of all lanes, and the sweeps that reason on it.
//!
//! A plane is a vector whose bit `k` belongs to the puzzle in lane `k`:
//!
//! ```text
//!                                   lane 0 1 2 3 ... 511
//! homes[digit][box].lines.rows[row]      1 0 1 1 ...  0     may it go in this row of the box?
//! ```
//!
//! So one bitwise operation makes the same deduction in every puzzle. Singles and locked candidates
//! only ever take a digit from a whole mini-line, or close a cell. So no candidates are stored: a
//! digit's are the open cells where its rows and columns cross.

use std::sync::atomic::{Ordering, compiler_fence};

use super::lines::{BoxCells, Lines, any, meet, several};
use crate::solve::simd::{Vector, and3, logic, or_both, three, unrolled};

/// Where a digit may go in a box.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Home<V> {
    pub lines: Lines<V>,
    /// The lines cross in one cell, which the digit has closed.
    pub placed: V,
}

/// The methods take `MARKED`, which says whether any lane has `banned` candidates.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Planes<V> {
    /// By digit and box.
    pub homes: [[Home<V>; 9]; 9],
    /// By box: no digit is placed in the cell.
    pub open: [BoxCells<V>; 9],
    /// By digit and box: the puzzle's pencil marks rule it out.
    pub banned: [[BoxCells<V>; 9]; 9],
}

/// What a sweep found, as sets of lanes.
#[derive(Clone, Copy)]
pub(super) struct Sweep<V> {
    /// No contradiction was seen. A lane that once had one may seem sound again.
    pub possible: V,
    /// Some digit is still to be placed.
    pub unfinished: V,
    /// A digit was placed.
    pub progress: V,
}

impl<V: Vector> Planes<V> {
    /// As much reasoning as a guess usually needs. Only the last pass counts for progress.
    #[inline(always)]
    pub fn sweep<const MARKED: bool>(&mut self) -> Sweep<V> {
        let mut possible = self.sweep_digits::<MARKED>().possible;
        possible = possible & self.sweep_cells::<MARKED>();
        possible = possible & self.sweep_digits::<MARKED>().possible;
        let last = self.sweep_digits::<MARKED>();
        Sweep { possible: possible & last.possible, ..last }
    }

    /// Applies locked candidates and hidden singles to each digit in turn.
    #[inline(never)]
    fn sweep_digits<const MARKED: bool>(&mut self) -> Sweep<V> {
        V::enter(
            #[inline(always)]
            || {
                let mut found =
                    Sweep { possible: !V::zero(), unfinished: V::zero(), progress: V::zero() };
                for digit in 0..9 {
                    for band in 0..3 {
                        self.lock_band::<MARKED>(digit, band, &mut found);
                    }
                    for stack in 0..3 {
                        self.lock_stack::<MARKED>(digit, stack, &mut found);
                    }
                }
                found
            },
        )
    }

    /// Places the first naked single of each box. Returns the lanes that have no empty cell.
    #[inline(never)]
    fn sweep_cells<const MARKED: bool>(&mut self) -> V {
        V::enter(
            #[inline(always)]
            || {
                let mut emptied = V::zero();
                for block in 0..9 {
                    let mut singles = [[V::zero(); 3]; 3];
                    for row in 0..3 {
                        let [once, twice] = self.count_candidates::<MARKED>(block, row);
                        for column in 0..3 {
                            let (open, once) = (self.open[block][row][column], once[column]);
                            emptied = logic!(emptied, open, once => emptied | open & !once);
                            singles[row][column] = open & !twice[column];
                        }
                    }
                    let spot = Lines::through_first(singles);
                    self.close(block, &spot);
                    for digit in 0..9 {
                        let fits = self.fits::<MARKED>(digit, block, &spot);
                        self.homes[digit][block].place(fits, &spot);
                    }
                }
                !emptied
            },
        )
    }

    /// Keeps the digit's rows that have a free cell, and a way to fill the band.
    #[inline(always)]
    fn lock_band<const MARKED: bool>(&mut self, digit: usize, band: usize, found: &mut Sweep<V>) {
        let held = three!(stack => {
            let block = band * 3 + stack;
            let (home, free) = (&self.homes[digit][block], self.free::<MARKED>(digit, block));
            let Lines { rows, columns } = home.lines;
            three!(row => home.holds(rows[row], meet(columns, free[row])))
        });
        let allowed = lock(held, found);
        for stack in 0..3 {
            self.homes[digit][band * 3 + stack].lines.rows = allowed[stack];
        }
    }

    /// The same for columns. A box left with one row and one column has a hidden single.
    #[inline(always)]
    fn lock_stack<const MARKED: bool>(&mut self, digit: usize, stack: usize, found: &mut Sweep<V>) {
        let held = three!(band => {
            let block = band * 3 + stack;
            let (home, free) = (&self.homes[digit][block], self.free::<MARKED>(digit, block));
            let Lines { rows, columns } = home.lines;
            three!(column => {
                home.holds(columns[column], meet(rows, three!(row => free[row][column])))
            })
        });
        finish_first();
        let allowed = lock(held, found);
        unrolled!(for band in 0..3 {
            let home = &mut self.homes[digit][band * 3 + stack];
            home.lines.columns = allowed[band];
            let (wide, placed, progress) = (home.lines.is_wide(), home.placed, found.progress);
            found.progress = logic!(progress, wide, placed => progress | !(wide | placed));
            found.unfinished = found.unfinished | wide;
            home.placed = !wide;
            let rows = three!(row => home.lines.rows[row] & !wide);
            self.close(band * 3 + stack, &Lines { rows, columns: allowed[band] });
            finish_first();
        });
    }

    /// The cells of a box that are open to a digit, whatever its lines say.
    #[inline(always)]
    fn free<const MARKED: bool>(&self, digit: usize, block: usize) -> BoxCells<V> {
        let (open, banned) = (&self.open[block], &self.banned[digit][block]);
        three!(row => three!(column => match MARKED {
            true => open[row][column] & !banned[row][column],
            false => open[row][column],
        }))
    }

    #[inline(always)]
    fn close(&mut self, block: usize, spot: &Lines<V>) {
        unrolled!(for nth in 0..9 {
            let cell = &mut self.open[block][nth / 3][nth % 3];
            let (open, row, column) = (*cell, spot.rows[nth / 3], spot.columns[nth % 3]);
            *cell = logic!(open, row, column => open & !(row & column));
        });
    }

    /// For the open cells of a mini-row: whether they have a candidate, and whether several.
    #[inline(always)]
    fn count_candidates<const MARKED: bool>(&self, block: usize, row: usize) -> [[V; 3]; 2] {
        let (mut once, mut twice) = ([V::zero(); 3], [V::zero(); 3]);
        unrolled!(for third in 0..3 {
            finish_first();
            unrolled!(for column in 0..3 {
                let digits =
                    three!(nth => self.candidate::<MARKED>(third * 3 + nth, block, row, column));
                twice[column] = or_both(twice[column] | several(digits), once[column], any(digits));
                once[column] = once[column] | any(digits);
            });
        });
        [once, twice]
    }

    /// Whether the digit is a candidate of the cell, if that is open.
    #[inline(always)]
    pub fn candidate<const MARKED: bool>(
        &self,
        digit: usize,
        block: usize,
        row: usize,
        column: usize,
    ) -> V {
        let lines = &self.homes[digit][block].lines;
        let banned = self.banned[digit][block][row][column];
        let (row, column) = (lines.rows[row], lines.columns[column]);
        if MARKED { logic!(row, column, banned => row & column & !banned) } else { row & column }
    }

    /// Whether the digit is a candidate of the one open cell where `spot` crosses.
    #[inline(always)]
    pub fn fits<const MARKED: bool>(&self, digit: usize, block: usize, spot: &Lines<V>) -> V {
        let meets = self.homes[digit][block].lines.meets(spot);
        if !MARKED {
            return meets;
        }
        let banned = &self.banned[digit][block];
        meets & !meet(spot.rows, three!(row => meet(spot.columns, banned[row])))
    }
}

impl<V: Vector> Home<V> {
    /// The caller closes the cell.
    #[inline(always)]
    pub fn place(&mut self, lanes: V, spot: &Lines<V>) {
        self.lines.narrow(lanes, spot);
        self.placed = self.placed | lanes;
    }

    /// A line stays if it has a free cell, or the digit itself.
    #[inline(always)]
    fn holds(&self, line: V, has_free_cell: V) -> V {
        let placed = self.placed;
        logic!(line, placed, has_free_cell => line & (placed | has_free_cell))
    }
}

/// Keeps the compiler from mixing the steps before and after, whose values would not all fit in
/// the registers. It costs no instruction.
#[inline(always)]
pub(super) fn finish_first() {
    compiler_fence(Ordering::SeqCst);
}

/// A digit takes one mini-line in each box and line of a band or stack. Of the mini-lines that
/// it holds, by box and line, this keeps those that are in one of the six ways to do so.
#[inline(always)]
fn lock<V: Vector>(held: [[V; 3]; 3], found: &mut Sweep<V>) -> [[V; 3]; 3] {
    let way = |line: usize, step: usize| {
        and3(held[0][line], held[1][(line + step) % 3], held[2][(line + 2 * step) % 3])
    };
    let (rising, falling) = (three!(line => way(line, 1)), three!(line => way(line, 2)));
    let allowed = three!(block => three!(line => rising[(line + 3 - block) % 3] | falling[(line + block) % 3]));
    found.possible = found.possible & any(allowed[0]);
    allowed
}
