//! The opening for a full grid, where the first row decides nothing: it always reads 123456789.
//!
//! Each digit is then named for its place in the first row. So the second row is smallest if the
//! column that has its next digit on top goes to the earliest place still open to it.

use super::Line;
use super::layout::Layout;

const OPEN: u8 = u8::MAX;

/// The first rows and orders of columns that allow the smallest second row.
pub(super) fn openings(lines: &[Line; 18]) -> Vec<Layout> {
    let mut search = Opening { first: 0, above: [0; 9], best: u64::MAX, layouts: Vec::new() };
    for (first, top) in lines.iter().enumerate() {
        let mut column_of = [0; 10];
        (0..).zip(top).for_each(|(column, &digit)| column_of[usize::from(digit)] = column);
        for second in (first / 3 * 3..).take(3).filter(|&second| second != first) {
            search.first = first;
            search.above = lines[second].map(|digit| column_of[usize::from(digit)]);
            search.fill(ColumnOrder::EMPTY, 0, 0);
        }
    }
    search.layouts
}

struct Opening {
    first: usize,
    /// For each column, the one where the first row has the second row's digit.
    above: [u8; 9],
    /// The smallest second row, four bits to a cell.
    best: u64,
    layouts: Vec<Layout>,
}

impl Opening {
    /// Goes on from `place`. Before it, the second row reads `row`.
    fn fill(&mut self, order: ColumnOrder, place: usize, row: u64) {
        if place == 9 {
            if row < self.best {
                self.best = row;
                self.layouts.clear();
            }
            return self.layouts.push(Layout::starting_with(self.first, order.columns));
        }
        if order.columns[place] != OPEN {
            return self.read(order, place, row);
        }
        for column in (0..9).filter(|&column| order.allows(place, column)) {
            let mut order = order;
            order.put(place, column);
            self.read(order, place, row);
        }
    }

    /// Adds the cell at `place`, whose column is settled.
    fn read(&mut self, mut order: ColumnOrder, place: usize, row: u64) {
        let above = self.above[usize::from(order.columns[place])];
        if order.places[usize::from(above)] == OPEN {
            let mut open = (place + 1..9).filter(|&later| order.allows(later, above));
            order.put(open.next().expect("a column's stack has room for it"), above);
        }
        let row = row << 4 | u64::from(order.places[usize::from(above)]);
        if row <= self.best >> (4 * (8 - place)) {
            self.fill(order, place + 1, row);
        }
    }
}

/// Some columns with their places.
#[derive(Clone, Copy)]
struct ColumnOrder {
    columns: [u8; 9],
    places: [u8; 9],
    /// For each third of the places, the stack that it holds.
    stacks: [u8; 3],
}

impl ColumnOrder {
    const EMPTY: Self = Self { columns: [OPEN; 9], places: [OPEN; 9], stacks: [OPEN; 3] };

    #[inline]
    fn allows(&self, place: usize, column: u8) -> bool {
        let (held, stack) = (self.stacks[place / 3], column / 3);
        self.columns[place] == OPEN
            && self.places[usize::from(column)] == OPEN
            && (held == stack || held == OPEN && self.stacks.iter().all(|&other| other != stack))
    }

    #[inline]
    fn put(&mut self, place: usize, column: u8) {
        self.columns[place] = column;
        self.places[usize::from(column)] = place as u8;
        self.stacks[place / 3] = column / 3;
    }
}
