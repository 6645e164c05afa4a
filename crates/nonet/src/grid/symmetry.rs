//! The symmetry of a pattern of givens.

use std::str::FromStr;
use std::{fmt, iter};

use super::{Cell, CellSet};

/// A way in which a pattern of cells maps onto itself. It displays as its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// None of the others.
    #[default]
    None,
    /// A half turn.
    Rotate,
    /// A quarter turn.
    Rotate4,
    /// A reflection in the middle column or the middle row.
    Mirror,
    /// A reflection in either diagonal.
    Diagonal,
}

/// No symmetry has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected rotate, rotate4, mirror, diagonal or none, not {0:?}")]
#[non_exhaustive]
pub struct UnknownSymmetry(String);

impl Symmetry {
    /// The symmetries, the usual one first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Rotate, Self::Rotate4, Self::Mirror, Self::Diagonal, Self::None].into_iter()
    }

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        ["none", "rotate", "rotate4", "mirror", "diagonal"][self as usize]
    }

    /// The first of quarter turn, half turn, mirror and diagonal that the pattern has.
    pub fn of(pattern: CellSet) -> Self {
        Self::of_square(9, |cell| pattern.contains(Cell::from_index(cell)))
    }

    /// The same for a grid of any size, whose cells are counted in reading order.
    pub(crate) fn of_square(size: usize, is_in_pattern: impl Fn(usize) -> bool) -> Self {
        let has = |(row, column): (usize, usize)| is_in_pattern(row * size + column);
        let keeps = |symmetry: Self, turn: Self| {
            let mut cells = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
            cells.all(|cell| {
                has(turn.moved(cell, size)) == has(turn.moved(symmetry.moved(cell, size), size))
            })
        };
        // A quarter turn swaps the two mirror axes, and the two diagonals.
        [Self::Rotate4, Self::Rotate, Self::Mirror, Self::Diagonal]
            .into_iter()
            .find(|&symmetry| keeps(symmetry, Self::None) || keeps(symmetry, Self::Rotate4))
            .unwrap_or(Self::None)
    }

    /// The cell and those that a pattern with this symmetry must hold with it. Reflections are in
    /// the middle column, and in the diagonal through r1c1.
    pub fn orbit(self, cell: Cell) -> CellSet {
        let length = if self == Self::Rotate4 { 4 } else { 2 };
        iter::successors(Some(cell), |&cell| Some(self.image(cell))).take(length).collect()
    }

    /// The orbits of a grid of any size, whose cells are counted in reading order.
    pub(crate) fn orbits(self, size: usize) -> Vec<Vec<usize>> {
        let orbit = |first: usize| {
            let next = |&cell: &usize| {
                let (row, column) = self.moved((cell / size, cell % size), size);
                Some(row * size + column).filter(|&image| image != first)
            };
            iter::successors(Some(first), next).collect::<Vec<_>>()
        };
        (0..size * size).map(orbit).filter(|cells| cells.iter().min() == cells.first()).collect()
    }

    #[inline]
    pub(crate) fn image(self, cell: Cell) -> Cell {
        let (row, column) = self.moved((cell.index() / 9, cell.index() % 9), 9);
        Cell::from_index(row * 9 + column)
    }

    fn moved(self, (row, column): (usize, usize), size: usize) -> (usize, usize) {
        let last = size - 1;
        match self {
            Self::None => (row, column),
            Self::Rotate => (last - row, last - column),
            Self::Rotate4 => (column, last - row),
            Self::Mirror => (row, last - column),
            Self::Diagonal => (column, row),
        }
    }
}

impl FromStr for Symmetry {
    type Err = UnknownSymmetry;

    fn from_str(name: &str) -> Result<Self, UnknownSymmetry> {
        let named = |symmetry: &Self| symmetry.name().eq_ignore_ascii_case(name);
        Self::all().find(named).ok_or_else(|| UnknownSymmetry(name.to_owned()))
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
