//! The reasoning of the lanes: singles, locked candidates and full mini-lines.

use super::arithmetic::Counts;
use super::lines::{Lines, any, meet, several};
use super::planes::{Home, Planes};
use super::set::LaneSet;
use crate::solve::simd::{Vector, and3, finish_first, logic, or_both, three, unrolled};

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
    pub fn sweep<const MARKED: bool>(&mut self, busy: V, is_hard: bool) -> Sweep<V> {
        let mut possible = self.sweep_digits::<MARKED>().possible;
        possible = possible & self.sweep_cells::<MARKED>();
        let mut last = self.sweep_digits::<MARKED>();
        possible = possible & last.possible;
        if is_hard {
            possible = possible & self.sweep_mini_lines();
        }
        // A third pass pays only while about a third of the lanes still move.
        let moving = busy & possible & last.progress & last.unfinished;
        if moving.count() * 10 > busy.count() * 3 {
            last = self.sweep_digits::<MARKED>();
        }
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

    /// A mini-line takes three digits. If only three can go there, they leave the rest of the box.
    /// Returns the lanes in which no mini-line has fewer.
    #[inline(never)]
    fn sweep_mini_lines(&mut self) -> V {
        V::enter(
            #[inline(always)]
            || {
                let mut possible = !V::zero();
                for block in 0..9 {
                    possible = possible & self.fill_lines(block, |lines| &mut lines.rows);
                    possible = possible & self.fill_lines(block, |lines| &mut lines.columns);
                }
                possible
            },
        )
    }

    #[inline(always)]
    fn fill_lines(&mut self, block: usize, side: impl Fn(&mut Lines<V>) -> &mut [V; 3]) -> V {
        let Counts { odd, two, four } = Counts::of(
            #[inline(always)]
            |digit, line| side(&mut self.homes[digit][block].lines)[line],
        );
        unrolled!(for digit in 0..9 {
            let lines = side(&mut self.homes[digit][block].lines);
            let needed = three!(line => lines[line] & !four[line]);
            *lines =
                three!(line => lines[line] & !(needed[(line + 1) % 3] | needed[(line + 2) % 3]));
        });
        let [a, b, c] = three!(line => or_both(four[line], two[line], odd[line]));
        and3(a, b, c)
    }

    /// Keeps the digit's rows that have a free cell, and a way to fill the band.
    #[inline(always)]
    fn lock_band<const MARKED: bool>(&mut self, digit: usize, band: usize, found: &mut Sweep<V>) {
        let held = three!(stack => {
            let block = band * 3 + stack;
            let (home, free) = (&self.homes[digit][block], self.free::<MARKED>(digit, block));
            let Lines { rows, columns } = home.lines;
            three!(row => holds(home, rows[row], meet(columns, free[row])))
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
                holds(home, columns[column], meet(rows, three!(row => free[row][column])))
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
}

/// A line stays if it has a free cell, or the digit itself.
#[inline(always)]
fn holds<V: Vector>(home: &Home<V>, line: V, has_free_cell: V) -> V {
    let placed = home.placed;
    logic!(line, placed, has_free_cell => line & (placed | has_free_cell))
}

/// A digit takes one mini-line in each box and line of a band or stack. Of the mini-lines that
/// it holds, by box and line, this keeps those that are in one of the six ways to do so.
#[inline(always)]
fn lock<V: Vector>(held: [[V; 3]; 3], found: &mut Sweep<V>) -> [[V; 3]; 3] {
    let way = |line: usize, step: usize| {
        and3(held[0][line], held[1][(line + step) % 3], held[2][(line + 2 * step) % 3])
    };
    let (rising, falling) = (three!(line => way(line, 1)), three!(line => way(line, 2)));
    let allowed = three!(block => three!(line => {
        rising[(line + 3 - block) % 3] | falling[(line + block) % 3]
    }));
    found.possible = found.possible & any(allowed[0]);
    allowed
}
