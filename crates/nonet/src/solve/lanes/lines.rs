//! The cells of a box, and those where some of its rows cross some of its columns.

use crate::solve::simd::{Vector, logic, majority, or_both, or3, three};

/// A plane for each cell of a box, by row and column.
pub(super) type BoxCells<V> = [[V; 3]; 3];

/// A plane for each row and column of a box. They stand for the cells where they cross.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Lines<V> {
    pub rows: [V; 3],
    pub columns: [V; 3],
}

impl<V: Vector> Lines<V> {
    /// The rows and columns that hold any of the cells.
    #[inline(always)]
    pub fn through(cells: BoxCells<V>) -> Self {
        Self {
            rows: three!(row => any(cells[row])),
            columns: three!(column => any(three!(row => cells[row][column]))),
        }
    }

    /// The row and column of the first of the cells.
    #[inline(always)]
    pub fn through_first(cells: BoxCells<V>) -> Self {
        let rows = first(three!(row => any(cells[row])));
        let in_row = three!(column => meet(rows, three!(row => cells[row][column])));
        Self { rows, columns: first(in_row) }
    }

    #[inline(always)]
    pub fn crossings(&self) -> BoxCells<V> {
        three!(row => three!(column => self.rows[row] & self.columns[column]))
    }

    /// Whether the two have a crossing in common.
    #[inline(always)]
    pub fn meets(&self, other: &Self) -> V {
        meet(self.rows, other.rows) & meet(self.columns, other.columns)
    }

    /// Whether there are two crossings or more.
    #[inline(always)]
    pub fn is_wide(&self) -> V {
        several(self.rows) | several(self.columns)
    }

    /// Leaves the `lanes` only the lines that `kept` has too.
    #[inline(always)]
    pub fn narrow(&mut self, lanes: V, kept: &Self) {
        let narrowed = |line: V, kept: V| logic!(line, kept, lanes => line & (kept | !lanes));
        self.rows = three!(nth => narrowed(self.rows[nth], kept.rows[nth]));
        self.columns = three!(nth => narrowed(self.columns[nth], kept.columns[nth]));
    }
}

#[inline(always)]
pub(super) fn any<V: Vector>([a, b, c]: [V; 3]) -> V {
    or3(a, b, c)
}

#[inline(always)]
pub(super) fn several<V: Vector>([a, b, c]: [V; 3]) -> V {
    majority(a, b, c)
}

/// Whether the two have a member in common.
#[inline(always)]
pub(super) fn meet<V: Vector>(a: [V; 3], b: [V; 3]) -> V {
    or_both(or_both(a[0] & b[0], a[1], b[1]), a[2], b[2])
}

/// Three planes of which each lane has one, from the first two.
#[inline(always)]
pub(super) fn one_of_three<V: Vector>(a: V, b: V) -> [V; 3] {
    [a, b, !(a | b)]
}

#[inline(always)]
fn first<V: Vector>([a, b, c]: [V; 3]) -> [V; 3] {
    [a, b & !a, logic!(a, b, c => c & !(a | b))]
}
