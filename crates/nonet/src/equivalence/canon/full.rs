//! The minlex form of a full grid.
//!
//! Its first row always reads 123456789, so each digit is named for its place in that row. A table
//! gives the smallest second row for each choice of the first two, and the orders of columns that
//! make it. Few are left, and in each the other rows only need sorting.

use super::layout::sort_first;
use super::pairs::{Order, PAIRS, Pair};
use super::{Line, rows_and_columns};
use crate::grid::Grid;

/// Four bits to a cell, with the first highest, so that rows compare as numbers.
type Row = u64;

/// By digit. It is longer than needed so that a masked index needs no check.
type ByDigit = [u8; 16];

/// The ways to choose the top band and the order of its rows.
const TOPS: usize = 6 * 6;

/// The form of a grid with no blank, unless its digits clash.
pub(super) fn canon(grid: &Grid) -> Option<Grid> {
    let lines = rows_and_columns(grid);
    let pairs = top_pairs(&lines)?;
    let smallest = pairs.iter().map(|pair| pair.rank).min()?;

    let mut best = [[Row::MAX; 3]; 3];
    for (top, &pair) in pairs.iter().enumerate().filter(|(_, pair)| pair.rank == smallest) {
        let [first, second, third] = top_lines(top);
        PAIRS.for_each_best_order(pair, |order| {
            let view = View::new(&lines[first], order);
            let third_row = view.read(&lines[third]);
            if third_row <= best[0][2] {
                let top = [view.read(&lines[first]), view.read(&lines[second]), third_row];
                let band = |step: usize| &lines[first / 9 * 9 + (first / 3 + step) % 3 * 3..];
                let (one, other) = (view.sorted(band(1)), view.sorted(band(2)));
                best = best.min([top, one.min(other), one.max(other)]);
            }
        });
    }
    Some(grid_of(best.as_flattened()))
}

/// The first two rows of each top. Each line is the second of some, so any clash gives `None`.
fn top_pairs(lines: &[Line; 18]) -> Option<[Pair; TOPS]> {
    let mut columns: [ByDigit; 18] = [[0; 16]; 18];
    for (columns, line) in columns.iter_mut().zip(lines) {
        for column in 0..9 {
            columns[usize::from(line[column] & 15)] = column as u8;
        }
    }
    let mut pairs = [Pair::default(); TOPS];
    for (top, pair) in pairs.iter_mut().enumerate() {
        let [first, second, _] = top_lines(top);
        *pair = PAIRS.find(|column| columns[first][usize::from(lines[second][column] & 15)])?;
    }
    Some(pairs)
}

#[inline]
fn top_lines(top: usize) -> [usize; 3] {
    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let (band, [first, second, third]) = (top / 6 * 3, ORDERS[top % 6]);
    [band + first, band + second, band + third]
}

fn grid_of(rows: &[Row]) -> Grid {
    let mut values = [0; 81];
    for (values, row) in values.as_chunks_mut::<9>().0.iter_mut().zip(rows) {
        for (place, value) in values.iter_mut().enumerate() {
            *value = (row >> (4 * (8 - place))) as u8 & 15;
        }
    }
    Grid::from_trusted_values(values)
}

/// An order of columns, with the names that make the first row read 123456789 in it.
struct View<'a> {
    order: &'a Order,
    names: ByDigit,
}

impl<'a> View<'a> {
    #[inline]
    fn new(first: &Line, order: &'a Order) -> Self {
        let mut names = [0; 16];
        for (place, &column) in order.iter().enumerate() {
            names[usize::from(first[usize::from(column)] & 15)] = place as u8 + 1;
        }
        Self { order, names }
    }

    #[inline]
    fn read(&self, line: &Line) -> Row {
        let mut row = 0;
        for &column in self.order {
            row = row << 4 | Row::from(self.names[usize::from(line[usize::from(column)] & 15)]);
        }
        row
    }

    /// The first three of the lines, in their best order.
    #[inline]
    fn sorted(&self, lines: &[Line]) -> [Row; 3] {
        sort_first([self.read(&lines[0]), self.read(&lines[1]), self.read(&lines[2])], 3)
    }
}
