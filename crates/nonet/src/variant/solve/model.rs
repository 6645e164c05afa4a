//! What every rule comes down to: houses, peers, links between two cells, and filters.

use super::board::WideBoard;
use super::filter::{Filter, Sum};
use super::mask::{self, Mask};
use crate::variant::rule::Spot;

pub(in crate::variant) struct Model {
    pub size: usize,
    /// What each cell may hold before any search.
    pub start: Vec<Mask>,
    /// The cells of the houses, `size` after `size`. A house holds every digit once.
    pub houses: Vec<Spot>,
    /// For each cell, those that it differs from.
    pub peers: Vec<WideBoard>,
    /// For each cell, the cells that its digit has a bearing on.
    pub links: Vec<Vec<Link>>,
    pub tables: Vec<Table>,
    pub constraints: Vec<Constraint>,
}

pub(in crate::variant) struct Constraint {
    pub cells: Vec<Spot>,
    pub filter: Filter,
    /// Whether the other rules say as much already.
    pub is_implied: bool,
}

/// A cell's place in one of its houses.
#[derive(Clone, Copy)]
pub(in crate::variant) struct Seat {
    /// Where that house starts in [`Model::houses`].
    pub house: u32,
    pub bit: u32,
}

#[derive(Clone, Copy)]
pub(in crate::variant) struct Link {
    pub to: Spot,
    /// Tables come in pairs, so `table ^ 1` leads back.
    pub table: usize,
}

/// For each digit of one cell, the digits that go with it in another.
#[derive(Clone, PartialEq, Eq)]
pub(in crate::variant) struct Table([Mask; 25]);

impl Table {
    #[inline]
    pub fn partners(&self, digits: Mask) -> Mask {
        mask::bits(digits).fold(0, |partners, index| partners | self.0[index])
    }
}

impl Model {
    pub fn new(size: usize, start: Vec<Mask>) -> Self {
        Self {
            size,
            houses: Vec::with_capacity(3 * start.len()),
            peers: vec![WideBoard::EMPTY; start.len()],
            links: vec![Vec::new(); start.len()],
            tables: Vec::new(),
            constraints: Vec::new(),
            start,
        }
    }

    pub fn houses(&self) -> impl ExactSizeIterator<Item = &[Spot]> {
        self.houses.chunks_exact(self.size)
    }

    pub fn sees(&self, cell: Spot, other: Spot) -> bool {
        self.peers[cell].contains(other)
    }

    /// For each cell, its places in its houses.
    pub fn seats(&self) -> Vec<Vec<Seat>> {
        let mut seats = vec![Vec::new(); self.start.len()];
        for (index, house) in self.houses().enumerate() {
            for (place, &cell) in house.iter().enumerate() {
                seats[cell].push(Seat { house: (index * self.size) as u32, bit: 1 << place });
            }
        }
        seats
    }

    /// For each cell, the peers that share no house with it.
    pub fn far_peers(&self) -> Vec<WideBoard> {
        let mut far_peers = self.peers.clone();
        for house in self.houses() {
            let board = WideBoard::of(house);
            house.iter().for_each(|&cell| far_peers[cell] = far_peers[cell].without(board));
        }
        far_peers
    }

    /// No start has a solution from now on.
    pub fn refute(&mut self) {
        self.start[0] = 0;
    }

    pub fn differ(&mut self, a: Spot, b: Spot) {
        if a == b {
            return self.refute();
        }
        self.peers[a].insert(b);
        self.peers[b].insert(a);
    }

    /// The cells, none of which is listed twice, all differ.
    pub fn all_differ(&mut self, cells: &[Spot]) {
        let board = WideBoard::of(cells);
        for &cell in cells {
            self.peers[cell] = self.peers[cell] | board;
            self.peers[cell].remove(cell);
        }
        let is_same = |house: &[Spot]| house.iter().all(|&cell| board.contains(cell));
        if cells.len() > self.size {
            self.refute();
        } else if cells.len() == self.size && !self.houses().any(is_same) {
            self.houses.extend(cells);
        }
    }

    /// Each pair of cells has digits that pass the test.
    pub fn relate(
        &mut self,
        pairs: impl IntoIterator<Item = [Spot; 2]>,
        test: impl Fn(i32, i32) -> bool,
    ) {
        let size = self.size;
        let table = |test: &dyn Fn(i32, i32) -> bool| {
            let row = |index: usize| mask::matching(size, |other| test(index as i32 + 1, other));
            Table(std::array::from_fn(|index| if index < size { row(index) } else { 0 }))
        };
        let there = table(&test);
        let table = self.tables.iter().position(|known| *known == there).unwrap_or_else(|| {
            self.tables.extend([there, table(&|a, b| test(b, a))]);
            self.tables.len() - 2
        });
        let with_itself = mask::matching(size, |digit| test(digit, digit));
        for [a, b] in pairs {
            if a == b {
                self.start[a] &= with_itself;
                continue;
            } else if with_itself == 0 {
                self.differ(a, b);
            }
            self.links[a].push(Link { to: b, table });
            self.links[b].push(Link { to: a, table: table ^ 1 });
        }
    }

    pub fn constrain(&mut self, cells: Vec<Spot>, filter: Filter) {
        self.constraints.push(Constraint { cells, filter, is_implied: false });
    }

    /// The cells in as few groups of peers as a greedy choice finds.
    pub fn groups_of_peers(&self, cells: &[Spot]) -> Vec<Vec<Spot>> {
        let mut left = cells.to_vec();
        let mut groups = Vec::new();
        while !left.is_empty() {
            let grow = |&seed: &Spot| {
                let mut group = vec![seed];
                for &cell in &left {
                    if group.iter().all(|&member| self.sees(member, cell)) {
                        group.push(cell);
                    }
                }
                group
            };
            // Few seeds keep the time for the longest lines in bounds.
            let group =
                left.iter().take(9).rev().map(grow).max_by_key(Vec::len).unwrap_or_default();
            left.retain(|cell| !group.contains(cell));
            groups.push(group);
        }
        groups
    }

    /// A constraint for this equation. The peers should all be known by now.
    pub fn sum(&self, equation: &Equation) -> Constraint {
        let mut weights: Vec<_> = equation.terms.iter().map(|&(_, weight)| weight).collect();
        weights.sort_unstable();
        weights.dedup();
        let (mut cells, mut sizes) = (Vec::new(), Vec::new());
        for weight in weights {
            let alike = equation.terms.iter().filter(|term| term.1 == weight);
            for group in self.groups_of_peers(&alike.map(|term| term.0).collect::<Vec<_>>()) {
                sizes.push((group.len(), weight));
                cells.extend(group);
            }
        }
        let sum = Sum::new(sizes, equation.total, |a, b| self.sees(cells[a], cells[b]));
        Constraint { cells, filter: Filter::Sum(sum), is_implied: false }
    }
}

/// The cells' digits, each times its weight, have this total.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::variant) struct Equation {
    /// In the order of the cells, each once. No weight is 0, and the first is positive.
    pub terms: Vec<(Spot, i32)>,
    pub total: i32,
}

impl Equation {
    pub fn new(terms: impl IntoIterator<Item = (Spot, i32)>, total: i32) -> Self {
        let mut terms: Vec<_> = terms.into_iter().collect();
        terms.sort_unstable();
        terms.dedup_by(|later, earlier| {
            earlier.1 += if later.0 == earlier.0 { later.1 } else { 0 };
            later.0 == earlier.0
        });
        terms.retain(|&(_, weight)| weight != 0);
        let sign = terms.first().map_or(1, |&(_, weight)| weight.signum());
        terms.iter_mut().for_each(|(_, weight)| *weight *= sign);
        Self { terms, total: total * sign }
    }

    /// Whether each cell counts once.
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|&(_, weight)| weight == 1)
    }

    /// The first cells sum to `total` more than the second.
    pub fn balance(plus: &[Spot], minus: &[Spot], total: i32) -> Self {
        let (plus, minus) = (plus.iter().map(|&at| (at, 1)), minus.iter().map(|&at| (at, -1)));
        Self::new(plus.chain(minus), total)
    }
}
