//! The order in which finders visit houses and peers.
//!
//! Of two equal steps, the first found is taken. So this order is part of the rating scale, and
//! hints follow it because they share the finders.

use super::{Cell, CellSet, House};

pub(crate) const SCANNED_HOUSES: [House; 27] = {
    let mut order = [House::nth_box(0); 27];
    let mut nth = 0;
    while nth < 9 {
        order[nth] = House::nth_box(nth);
        order[9 + nth] = House::nth_column(nth);
        order[18 + nth] = House::nth_row(nth);
        nth += 1;
    }
    order
};

/// Boxes, then columns, then rows: the order in which the rating scale scans houses.
pub(crate) fn scanned_houses() -> impl Iterator<Item = House> + Clone {
    SCANNED_HOUSES.iter().copied()
}

/// Some of a cell's peers: box mates, then the row, then the column.
#[inline]
pub(crate) fn in_peer_order(cell: Cell, peers: CellSet) -> impl Iterator<Item = Cell> {
    let houses @ [block, _, column] = cell.houses();
    let outside = peers - block.cells();
    // One word of 27 bits gives one loop, whose end is the only branch to guess.
    let mut spots = spots_in_box(peers, cell)
        | spots_in_row(outside, cell) << 9
        | spots_in_column(outside & column.cells(), cell) << 18;
    std::iter::from_fn(move || {
        let spot = (spots != 0).then(|| spots.trailing_zeros() as usize)?;
        spots &= spots - 1;
        Some(houses[spot / 9].cell(spot % 9))
    })
}

/// Those of `cells` in the box of `cell`, with bit `n` for [`House::cell`] `n`.
#[inline]
fn spots_in_box(cells: CellSet, cell: Cell) -> u32 {
    let (top, left) = (cell.row() / 3 * 3, cell.column() / 3 * 3);
    let from_corner = (cells.bits() >> (9 * top)) as u32 >> left;
    let row = |nth: u32| (from_corner >> (9 * nth) & 0b111) << (3 * nth);
    row(0) | row(1) | row(2)
}

#[inline]
fn spots_in_row(cells: CellSet, cell: Cell) -> u32 {
    (cells.bits() >> (9 * cell.row())) as u32 & 0b1_1111_1111
}

/// All of `cells` must be in the column.
#[inline]
fn spots_in_column(cells: CellSet, cell: Cell) -> u32 {
    // Row `n` is at bit `9 * n`, which is bit `n` of byte `n`. So the bytes have no bit in common,
    // and their sum is the spots. A product with this leaves that sum in its top byte.
    const ONE_IN_EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let rows = cells.bits() >> cell.column();
    let first_eight = (rows as u64).wrapping_mul(ONE_IN_EACH_BYTE) >> 56;
    let ninth = (rows >> (9 * 8)) as u32;
    first_eight as u32 | ninth << 8
}

#[test]
fn peers_come_by_box_then_row_then_column() {
    for cell in Cell::all() {
        let mut expected: Vec<_> = cell.peers().iter().collect();
        expected.sort_by_key(|peer| cell.houses().iter().position(|it| it.cells().contains(*peer)));
        let found = in_peer_order(cell, cell.peers());
        assert_eq!(found.collect::<Vec<_>>(), expected);
    }
}
