//! The smallest form of every pair of full rows in a band.
//!
//! Whatever the digits are called, a pair is a map from each column to the one where the first row
//! has the second row's digit, which lies in another stack. There are 12,096 such maps, and
//! reordering the columns turns each into one of only fifteen.

use std::sync::LazyLock;

use hashbrown::HashTable;

use super::layout::Layout;

/// For each place in a row, the column that goes there.
pub(super) type Order = [u8; 9];

/// The second rows under 123456789 that no order of columns makes smaller, in rising order.
const SECOND_ROWS: [&[u8; 9]; 15] = [
    b"456789123",
    b"456789132",
    b"456789231",
    b"457189236",
    b"457189263",
    b"457189326",
    b"457189623",
    b"457189632",
    b"457289163",
    b"457289613",
    b"457289631",
    b"457389612",
    b"457389621",
    b"457893612",
    b"457893621",
];

/// The ways to share a row's stacks between the two others, times the orders within the three.
const PAIR_COUNT: usize = 56 * 6 * 6 * 6;

/// It takes 160 kB, so it is made when the first full grid comes, in under a millisecond.
pub(super) static PAIRS: LazyLock<Pairs> = LazyLock::new(Pairs::new);

#[derive(Clone, Copy, Default)]
pub(super) struct Pair {
    key: u32,
    /// Which of the [`SECOND_ROWS`] is its smallest.
    pub rank: u8,
    /// The index of one order that gives that row.
    order: u16,
}

pub(super) struct Pairs {
    pairs: HashTable<Pair>,
    orders: Vec<Order>,
    /// For each of the [`SECOND_ROWS`], the orders that leave it as it is: 1 to 18.
    symmetries: [Vec<Order>; 15],
}

impl Pairs {
    fn new() -> Self {
        let orders: Vec<_> = Layout::with_every_order().iter().map(Layout::order).collect();
        let mut pairs = HashTable::with_capacity(PAIR_COUNT);
        let mut symmetries = [const { Vec::new() }; 15];
        for (rank, row) in (0..).zip(SECOND_ROWS) {
            let smallest = row.map(|digit| digit - b'1');
            for (index, order) in (0..).zip(&orders) {
                // The pair that this order turns into the smallest.
                let mut above = [0; 9];
                for (&column, place) in order.iter().zip(smallest) {
                    above[usize::from(column)] = order[usize::from(place)];
                }
                if above == smallest {
                    symmetries[usize::from(rank)].push(*order);
                }
                let key = key_of(|column| above[column]);
                let entry = pairs.entry(hash(key), |it: &Pair| it.key == key, |it| hash(it.key));
                entry.or_insert(Pair { key, rank, order: index });
            }
        }
        Self { pairs, orders, symmetries }
    }

    /// The pair whose second row has in each column the digit that the first has in `above(column)`.
    ///
    /// `None` if the second row repeats a digit, or the two rows do in a box.
    #[inline]
    pub fn find(&self, above: impl Fn(usize) -> u8) -> Option<Pair> {
        let key = key_of(above);
        self.pairs.find(hash(key), |pair| pair.key == key).copied()
    }

    /// Visits every order that gives the pair its smallest second row.
    #[inline]
    pub fn for_each_best_order(&self, pair: Pair, mut visit: impl FnMut(&Order)) {
        let known = &self.orders[usize::from(pair.order)];
        for mut order in self.symmetries[usize::from(pair.rank)].iter().copied() {
            for place in &mut order {
                *place = known[usize::from(*place)];
            }
            visit(&order);
        }
    }
}

/// The map as a number in base 9.
#[inline]
fn key_of(above: impl Fn(usize) -> u8) -> u32 {
    let mut key = 0;
    for column in 0..9 {
        key = key * 9 + u32::from(above(column));
    }
    key
}

/// The table reads both ends of a hash, and a product's best bits are its high ones.
#[inline]
fn hash(key: u32) -> u64 {
    u64::from(key).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(26)
}

#[test]
fn every_pair_is_there_with_its_smallest_row() {
    assert_eq!(PAIRS.pairs.len(), PAIR_COUNT);
    assert!(SECOND_ROWS.is_sorted());
    for pair in &PAIRS.pairs {
        let above = [8, 7, 6, 5, 4, 3, 2, 1, 0].map(|power| (pair.key / 9u32.pow(power) % 9) as u8);
        assert!((0..).zip(above).all(|(column, other)| column / 3 != other / 3), "{above:?}");
        assert!(&above.map(|column| b'1' + column) >= SECOND_ROWS[usize::from(pair.rank)]);
    }
}
