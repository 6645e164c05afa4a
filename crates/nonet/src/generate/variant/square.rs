//! Which cells of a square grid touch.

use crate::variant::rule::Spot;

/// The cells that share a side with this one.
#[inline]
pub(super) fn neighbours(cell: Spot, size: usize) -> impl Iterator<Item = Spot> + Clone {
    let column = cell % size;
    let sides = [
        (cell >= size, cell.wrapping_sub(size)),
        (column > 0, cell.wrapping_sub(1)),
        (column + 1 < size, cell + 1),
        (cell + size < size * size, cell + size),
    ];
    sides.into_iter().filter_map(|(is_inside, other)| is_inside.then_some(other))
}

/// Every two cells that share a side, the earlier first.
pub(super) fn dominoes(size: usize) -> impl Iterator<Item = [Spot; 2]> {
    (0..size * size).flat_map(move |cell| {
        neighbours(cell, size).filter(move |&other| other > cell).map(move |other| [cell, other])
    })
}

/// The cell so many rows down and columns right, if the grid has it.
pub(super) fn moved(cell: Spot, (down, right): (isize, isize), size: usize) -> Option<Spot> {
    let row = (cell / size).checked_add_signed(down).filter(|&row| row < size)?;
    let column = (cell % size).checked_add_signed(right).filter(|&column| column < size)?;
    Some(row * size + column)
}
