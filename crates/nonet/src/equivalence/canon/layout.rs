//! A transformation in the making: the lines taken as rows, an order of columns, and digits' names.

use std::{array, iter};

use super::Line;

/// The name of a digit that has not come up yet. Its real one will be above all those given.
const NEW: u8 = 15;

/// Sets of lines have a bit for each, and this is the set of all.
const ALL_LINES: u32 = (1 << 18) - 1;

/// Columns and stacks that are blank so far, and so still free to change places.
///
/// Blanks are smallest, so those columns are the first of their stack, and those stacks the first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Ties {
    /// How many in each stack.
    columns: [u8; 3],
}

impl Ties {
    pub const ALL: Self = Self { columns: [3; 3] };
    pub const NONE: Self = Self { columns: [0; 3] };

    pub fn after(self, row: &Line) -> Self {
        let still_blank = |stack: usize| {
            let [first, second, third] = array::from_fn(|nth| row[3 * stack + nth] == 0);
            let blanks =
                u8::from(first) + u8::from(first & second) + u8::from(first & second & third);
            blanks.min(self.columns[stack])
        };
        Self { columns: array::from_fn(still_blank) }
    }

    #[inline]
    fn stacks(self) -> u8 {
        self.columns.into_iter().map(|columns| u8::from(columns == 3)).sum()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Layout {
    /// The lines that may still become rows.
    unused: u32,
    /// Those that may become the next row.
    next: u32,
    /// For each place in a row, where in a line its value comes from.
    order: [u8; 9],
    /// By value. It is longer than needed so that a masked index needs no check.
    names: [u8; 16],
}

impl Layout {
    pub const START: Self = {
        let mut names = [NEW; 16];
        names[0] = 0;
        Self { unused: ALL_LINES, next: ALL_LINES, order: [0, 1, 2, 3, 4, 5, 6, 7, 8], names }
    };

    /// A start for each of the 1,296 orders of columns.
    pub fn with_every_order() -> Vec<Self> {
        let mut layouts = Vec::new();
        // Where all values are new digits, no order is better than another.
        Self::START.put_best_orders(&[1; 9], Ties::ALL, &mut layouts);
        layouts
    }

    pub fn order(&self) -> [u8; 9] {
        self.order
    }

    #[inline]
    pub fn next_lines(&self) -> impl Iterator<Item = usize> {
        let mut left = self.next;
        iter::from_fn(move || {
            let line = (left != 0).then(|| left.trailing_zeros() as usize);
            left &= left.wrapping_sub(1);
            line
        })
    }

    /// The layout with the line as its next row.
    #[inline]
    pub fn taking(&self, line: usize) -> Self {
        let unused = self.unused & 0o777 << (line / 9 * 9) & !(1 << line);
        let of_band = unused & 0o7 << (line / 3 * 3);
        Self { unused, next: if of_band == 0 { unused } else { of_band }, ..*self }
    }

    #[inline]
    pub fn read(&self, line: &Line) -> Line {
        array::from_fn(|place| self.names[usize::from(line[usize::from(self.order[place])] & 15)])
    }

    /// The smallest row that the line can make, four bits to a cell.
    ///
    /// New digits will be named in rising order, so if they all differ, rows compare as these do.
    #[inline]
    pub fn key(&self, line: &Line, ties: Ties) -> u64 {
        let row = self.read(line);
        let stack_key = |stack: usize| {
            let cells = array::from_fn(|nth| u64::from(row[3 * stack + nth]));
            let [first, second, third] = sort_first(cells, ties.columns[stack]);
            first << 8 | second << 4 | third
        };
        let stacks = [stack_key(0), stack_key(1), stack_key(2)];
        let [first, second, third] = sort_first(stacks, ties.stacks());
        first << 24 | second << 12 | third
    }

    /// The row that a line makes even if it repeats a digit, where there are no ties.
    pub fn exact_key(mut self, line: &Line, named: u8) -> u64 {
        self.name_digits(line, named);
        self.key(line, Ties::NONE)
    }

    /// Names the line's new digits from `named + 1` on.
    #[inline]
    pub fn name_digits(&mut self, line: &Line, mut named: u8) {
        for source in self.order {
            let name = &mut self.names[usize::from(line[usize::from(source)] & 15)];
            named += u8::from(*name == NEW);
            *name = if *name == NEW { named } else { *name };
        }
    }

    /// Adds a layout for each way to break ties that gives the line its [key](Self::key).
    #[inline]
    pub fn put_best_orders(mut self, line: &Line, ties: Ties, layouts: &mut Vec<Self>) {
        if ties.columns.iter().all(|&columns| columns < 2) {
            return layouts.push(self);
        }
        // Each source travels in the low bits of what is sorted.
        let row = self.read(line);
        let sorted_stack = |stack: usize| {
            let cell = |place: usize| u64::from(row[place]) << 32 | u64::from(self.order[place]);
            let cells = array::from_fn(|nth| cell(3 * stack + nth));
            let [first, second, third] = sort_first(cells, ties.columns[stack]);
            first << 8 | second << 4 | third
        };
        let stacks = sort_first([sorted_stack(0), sorted_stack(1), sorted_stack(2)], ties.stacks());
        self.order = array::from_fn(|place| (stacks[place / 3] >> (8 - place % 3 * 4)) as u8 & 15);
        let keys = stacks.map(|stack| stack >> 32);

        let start = layouts.len();
        layouts.push(self);
        for (stack, key) in keys.into_iter().enumerate() {
            let is_new = |nth: usize| (key >> (8 - 4 * nth)) as u8 & 15 == NEW;
            // New digits sort last, so they are a run at the end of the tied columns.
            for last in (1..usize::from(ties.columns[stack])).filter(|&last| is_new(last - 1)) {
                let others = (0..last).filter(|&nth| is_new(nth)).map(|nth| 3 * stack + nth);
                put_swaps::<1>(layouts, start, 3 * stack + last, others);
            }
        }
        for last in (1..usize::from(ties.stacks())).filter(|&last| keys[last] != 0) {
            let others = (0..last).filter(|&stack| keys[stack] == keys[last]);
            put_swaps::<3>(layouts, start, 3 * last, others.map(|stack| 3 * stack));
        }
    }
}

/// Copies the layouts from `start` on for each of `others`, its columns swapped with `place`'s.
#[inline]
fn put_swaps<const WIDTH: usize>(
    layouts: &mut Vec<Layout>,
    start: usize,
    place: usize,
    others: impl Iterator<Item = usize>,
) {
    let end = layouts.len();
    for other in others {
        for index in start..end {
            let mut layout = layouts[index];
            (0..WIDTH).for_each(|nth| layout.order.swap(place + nth, other + nth));
            layouts.push(layout);
        }
    }
}

#[inline]
pub(super) fn sort_first([first, second, third]: [u64; 3], count: u8) -> [u64; 3] {
    let (low, high) = (first.min(second), first.max(second));
    match count {
        3 => [low.min(third), low.max(high.min(third)), high.max(third)],
        2 => [low, high, third],
        _ => [first, second, third],
    }
}
