//! The minlex form, built a row at a time.
//!
//! The search keeps every [`Layout`] that gives the smallest rows so far, and tries each row that
//! may come next in each. It puts off ordering columns and stacks for as long as they are blank,
//! so a puzzle needs tens of layouts, and not all 3,359,232. A full grid has no blanks to go
//! by, and takes a [shorter way](full).

mod full;
mod layout;
mod pairs;
#[cfg(test)]
mod tests;

use crate::grid::Grid;
use layout::{Layout, Ties};

/// A row or a column of the grid.
type Line = [u8; 9];

/// With more layouts than this, it pays to merge those that differ only in the order of past rows.
const CROWD: usize = 96;

/// The smallest of the grid's equivalent forms in reading order, a blank counting as 0.
///
/// Two grids are equivalent exactly if this is the same for both. Nothing is solved, so any grid
/// will do. One whose digits clash gets its smallest form too, but in milliseconds.
///
/// ```
/// use nonet::{Grid, equivalence};
///
/// let puzzle: Grid =
///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
/// assert_eq!(
///     equivalence::canon(&puzzle).to_string(),
///     "........1.....2.3...4.5.6.....6..7....678.....3...9.....8...5...9...7.1.12.....9."
/// );
/// # Ok::<(), nonet::ParseGridError>(())
/// ```
pub fn canon(grid: &Grid) -> Grid {
    let is_full = grid.values().iter().all(|&value| value != 0);
    is_full.then(|| full::canon(grid)).flatten().unwrap_or_else(|| search(grid))
}

fn search(grid: &Grid) -> Grid {
    let mut search = Search::new(grid);
    let mut form = [0; 81];
    for (depth, row) in form.chunks_exact_mut(9).enumerate() {
        row.copy_from_slice(&search.next_row());
        if depth > 0 && search.layouts.len() > CROWD {
            search.layouts.sort_unstable();
            search.layouts.dedup();
        }
    }
    Grid::from_trusted_values(form)
}

/// The rows, and then the columns, which are the rows of the transposed grid.
#[inline]
fn rows_and_columns(grid: &Grid) -> [Line; 18] {
    let mut lines = [[0; 9]; 18];
    for (row, values) in grid.values().as_chunks::<9>().0.iter().enumerate() {
        lines[row] = *values;
        for column in 0..9 {
            lines[9 + column][row] = values[column];
        }
    }
    lines
}

#[inline]
fn repeats_a_digit(line: &Line) -> bool {
    // Bits add up to their union only if no two are the same.
    let (mut sum, mut union) = (0, 0);
    for &value in line {
        let bit = 1u32 << value >> 1;
        sum += bit;
        union |= bit;
    }
    sum != union
}

struct Search {
    lines: [Line; 18],
    /// Whether a digit comes twice in some line.
    has_repeats: bool,
    layouts: Vec<Layout>,
    /// What is undecided in every layout. It follows from the rows so far, which they share.
    ties: Ties,
    /// How many digits have their new names.
    named: u8,
    /// The layouts, by index, with the lines that give the smallest next row.
    winners: Vec<(usize, usize)>,
    spare: Vec<Layout>,
}

impl Search {
    fn new(grid: &Grid) -> Self {
        let lines = rows_and_columns(grid);
        let has_repeats = lines.iter().any(repeats_a_digit);
        let (layouts, ties) = if has_repeats {
            (Layout::with_every_order(), Ties::NONE)
        } else {
            let mut layouts = Vec::with_capacity(CROWD);
            layouts.push(Layout::START);
            (layouts, Ties::ALL)
        };
        let (winners, spare) = (Vec::with_capacity(32), Vec::with_capacity(CROWD));
        Self { lines, has_repeats, layouts, ties, named: 0, winners, spare }
    }

    fn next_row(&mut self) -> Line {
        let ties = self.ties;
        if self.has_repeats {
            let named = self.named;
            self.choose(|layout, line| layout.exact_key(line, named));
        } else {
            self.choose(|layout, line| layout.key(line, ties));
        }
        self.spare.clear();
        for &(layout, line) in &self.winners {
            let (start, values) = (self.spare.len(), &self.lines[line]);
            self.layouts[layout].taking(line).put_best_orders(values, ties, &mut self.spare);
            for layout in &mut self.spare[start..] {
                layout.name_digits(values, self.named);
            }
        }
        std::mem::swap(&mut self.layouts, &mut self.spare);
        let row = self.layouts[0].read(&self.lines[self.winners[0].1]);
        self.named = row.into_iter().fold(self.named, u8::max);
        self.ties = ties.after(&row);
        row
    }

    fn choose(&mut self, key: impl Fn(&Layout, &Line) -> u64) {
        let mut best = u64::MAX;
        for (index, layout) in self.layouts.iter().enumerate() {
            for line in layout.next_lines() {
                let key = key(layout, &self.lines[line]);
                if key < best {
                    best = key;
                    self.winners.clear();
                }
                if key == best {
                    self.winners.push((index, line));
                }
            }
        }
    }
}
