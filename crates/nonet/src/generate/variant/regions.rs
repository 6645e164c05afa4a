//! Compact regions, made from boxes by trading cells.

use super::square::neighbours;
use crate::random::Random;
use crate::variant::rule::Spot;
use crate::variant::rules::Rules;

/// A region's cells, as a bit for each column in each row.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Shape([u16; 16]);

#[derive(Clone)]
pub(super) struct Regions {
    size: usize,
    /// Each cell's region.
    owners: Vec<u8>,
    shapes: Vec<Shape>,
}

/// Two cells of touching regions, each of which could go to the other's.
#[derive(Clone, Copy)]
pub(super) struct Trade(pub [Spot; 2]);

impl Regions {
    pub fn of(rules: &Rules) -> Self {
        let size = rules.size();
        let owners: Vec<u8> = rules.region_numbers().iter().flatten().copied().collect();
        let mut shapes = vec![Shape([0; 16]); size];
        for (cell, &owner) in owners.iter().enumerate() {
            shapes[usize::from(owner)].toggle(cell, size);
        }
        Self { size, owners, shapes }
    }

    /// These regions with the extra rules of another grid.
    pub fn with_extra_of(&self, rules: &Rules) -> Rules {
        let labels: Vec<_> = self.owners.iter().copied().map(Some).collect();
        Rules::with_regions(self.size, &labels).expect("trades keep sizes").with_extra_of(rules)
    }

    /// Whether hardly any region is still a rectangle.
    pub fn is_irregular(&self) -> bool {
        let rectangles =
            self.shapes.iter().filter(|shape| shape.height() * shape.width() == self.size);
        rectangles.count() <= self.size / 8
    }

    /// A random trade, unless the one drawn would spoil a region.
    pub fn propose(&self, random: &mut Random) -> Option<Trade> {
        let Self { size, ref owners, ref shapes } = *self;
        let ours = random.below(owners.len());
        let abroad = neighbours(ours, size).filter(|&other| owners[other] != owners[ours]);
        let other = owners[random.pick(abroad)?];
        let (mut home, mut away) = (shapes[usize::from(owners[ours])], shapes[usize::from(other)]);
        let joints = home.joints() + away.joints();
        home.toggle(ours, size);
        let theirs = home.around().within(away).pick(size, random)?;
        home.toggle(theirs, size);
        away.toggle(ours, size);
        away.toggle(theirs, size);
        // Without this lean, every region would end as ragged as it may be.
        let is_wanted = home.joints() + away.joints() >= joints || random.below(2) == 0;
        (is_wanted && home.is_compact(size) && away.is_compact(size))
            .then_some(Trade([ours, theirs]))
    }

    /// Making the same trade again undoes it.
    pub fn make(&mut self, Trade(cells): Trade) {
        for owner in cells.map(|cell| usize::from(self.owners[cell])) {
            cells.into_iter().for_each(|cell| self.shapes[owner].toggle(cell, self.size));
        }
        self.owners.swap(cells[0], cells[1]);
    }
}

impl Shape {
    fn toggle(&mut self, cell: Spot, size: usize) {
        self.0[cell / size] ^= 1 << (cell % size);
    }

    fn count(self) -> usize {
        self.0.iter().map(|row| row.count_ones() as u16).sum::<u16>().into()
    }

    fn height(self) -> usize {
        self.0.iter().filter(|&&row| row != 0).count()
    }

    fn width(self) -> usize {
        self.0.iter().fold(0, |columns, row| columns | row).count_ones() as usize
    }

    fn within(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }

    fn lowered(self) -> Self {
        Self(std::array::from_fn(|row| if row > 0 { self.0[row - 1] } else { 0 }))
    }

    /// Its cells, and those that share a side with one.
    fn around(self) -> Self {
        let (rows, above) = (self.0, self.lowered().0);
        let below = |row: usize| rows.get(row + 1).unwrap_or(&0);
        Self(std::array::from_fn(|at| {
            rows[at] | rows[at] << 1 | rows[at] >> 1 | above[at] | below(at)
        }))
    }

    /// How many sides its cells share.
    fn joints(self) -> usize {
        Self(self.0.map(|row| row & row >> 1)).count() + self.within(self.lowered()).count()
    }

    fn pick(self, size: usize, random: &mut Random) -> Option<Spot> {
        let mut skipped = random.below(self.count()) as u32;
        for (row, &columns) in self.0.iter().enumerate() {
            if skipped < columns.count_ones() {
                let rest = (0..skipped).fold(columns, |rest, _| rest & (rest - 1));
                return Some(row * size + rest.trailing_zeros() as usize);
            }
            skipped -= columns.count_ones();
        }
        None
    }

    fn is_connected(self) -> bool {
        let mut reached = Self([0; 16]);
        if let Some(row) = self.0.iter().position(|&row| row != 0) {
            reached.0[row] = 1 << self.0[row].trailing_zeros();
        }
        loop {
            let grown = reached.around().within(self);
            if grown == reached {
                return reached == self;
            }
            reached = grown;
        }
    }

    /// A snake has one joint fewer than it has cells, and each block of 2×2 adds one.
    fn is_compact(self, size: usize) -> bool {
        let (blocks, span) = match size {
            4 => (0, 3),
            6 => (1, 4),
            8 => (1, 4),
            9 => (2, 5),
            12 => (3, 5),
            _ => (5, 6),
        };
        self.joints() >= size - 1 + blocks
            && self.height().max(self.width()) <= span
            && self.is_connected()
    }
}
