//! Which cells see which, and in what order the rating scale takes them.

use crate::grid::{Cell, CellSet};

/// Those `among` some cells that see all of `cells`.
pub(crate) fn seeing_all(cells: CellSet, among: CellSet) -> CellSet {
    cells.iter().fold(among, |seen, cell| seen & cell.peers())
}

/// The cells that see two or more of these.
pub(crate) fn seeing_two(cells: CellSet) -> CellSet {
    let add = |(once, twice), cell: Cell| (once | cell.peers(), twice | once & cell.peers());
    cells.iter().fold((CellSet::EMPTY, CellSet::EMPTY), add).1
}

/// Some of a cell's peers: box mates, then the row, then the column.
#[inline]
pub(crate) fn in_peer_order(cell: Cell, peers: CellSet) -> impl Iterator<Item = Cell> {
    // One word of 27 bits gives one loop, whose end is the only branch to guess.
    let [block, row, column] = cell.houses();
    let (top, left) = (cell.row() / 3 * 3, cell.column() / 3 * 3);
    let band = (peers.bits() >> (9 * top)) as u32 >> left;
    let in_box = band & 0o7 | band >> 6 & 0o70 | band >> 12 & 0o700;
    let outside = (peers - block.cells()).bits();
    let in_row = (outside >> (9 * cell.row())) as u32 & 0o777;
    let down = (outside & column.cells().bits()) >> cell.column();
    let in_column = (down as u64 & !(1 << 63)).wrapping_mul(0x0101_0101_0101_0101) >> 56 & 0x7F;
    let in_column = in_column as u32 | (down >> 56) as u32 & 0x80 | (down >> 64) as u32 & 0x100;
    let mut spots = in_box | in_row << 9 | in_column << 18;
    std::iter::from_fn(move || {
        let spot = (spots != 0).then(|| spots.trailing_zeros() as usize)?;
        spots &= spots - 1;
        Some([block, row, column][spot / 9].cell(spot % 9))
    })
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
