//! Places on the grid and around it, such as `R1C12` and `R0C3`.

use crate::format::notation::refusal::{Refusal, expected, shown};
use crate::variant::rule::{Side, Spot};

/// A row and a column, from 1. Those of 0 and one more than the size are around the grid.
pub(super) type Place = (usize, usize);

/// Which way a little killer points, in rows down and columns right.
pub(super) const DIRECTIONS: [(&str, (i8, i8)); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

pub(super) fn parse(name: &str) -> Result<Place, Refusal> {
    let place = || {
        let numbers = name.strip_prefix(['R', 'r'])?;
        let middle = numbers.bytes().position(|byte| byte.eq_ignore_ascii_case(&b'C'))?;
        Some((numbers[..middle].parse().ok()?, numbers[middle + 1..].parse().ok()?))
    };
    place().ok_or_else(|| expected("a cell such as R1C1", name))
}

pub(super) fn of_cell(cell: Spot, size: usize) -> Place {
    (cell / size + 1, cell % size + 1)
}

pub(super) fn to_cell((row, column): Place, size: usize) -> Option<Spot> {
    let range = 1..=size;
    (range.contains(&row) && range.contains(&column)).then(|| (row - 1) * size + column - 1)
}

pub(super) fn cell(name: &str, size: usize) -> Result<Spot, Refusal> {
    to_cell(parse(name)?, size).ok_or_else(|| format!("{} is off the grid", shown(name)).into())
}

/// Where the clue of a row or a column stands.
pub(super) fn beside(side: Side, index: usize, size: usize) -> Place {
    match side {
        Side::Top => (0, index + 1),
        Side::Bottom => (size + 1, index + 1),
        Side::Left => (index + 1, 0),
        Side::Right => (index + 1, size + 1),
    }
}

/// The row or column whose clue stands here.
pub(super) fn side(name: &str, size: usize) -> Result<(Side, usize), Refusal> {
    let place = parse(name)?;
    let sides = [Side::Top, Side::Bottom, Side::Left, Side::Right];
    let mut lines = sides.into_iter().flat_map(|side| (0..size).map(move |index| (side, index)));
    let line = lines.find(|&(side, index)| beside(side, index, size) == place);
    line.ok_or_else(|| format!("{} is not beside a row or a column", shown(name)).into())
}

pub(super) fn moved((row, column): Place, (down, right): (i8, i8)) -> Place {
    (row.wrapping_add_signed(down.into()), column.wrapping_add_signed(right.into()))
}

/// The cells from a place to the edge of the grid.
pub(in crate::format::notation) fn diagonal(
    first: Place,
    step: (i8, i8),
    size: usize,
) -> Vec<Spot> {
    let places = std::iter::successors(Some(first), |&place| Some(moved(place, step)));
    places.map_while(|place| to_cell(place, size)).collect()
}
