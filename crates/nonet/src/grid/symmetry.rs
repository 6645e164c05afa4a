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
        // A quarter turn swaps the two mirror axes, and the two diagonals.
        let turned = pattern.iter().map(|cell| Self::Rotate4.image(cell)).collect();
        [Self::Rotate4, Self::Rotate, Self::Mirror, Self::Diagonal]
            .into_iter()
            .find(|symmetry| symmetry.keeps(pattern) || symmetry.keeps(turned))
            .unwrap_or(Self::None)
    }

    /// The cell and those that a pattern with this symmetry must hold with it. Reflections are in
    /// the middle column, and in the diagonal through r1c1.
    pub fn orbit(self, cell: Cell) -> CellSet {
        let length = if self == Self::Rotate4 { 4 } else { 2 };
        iter::successors(Some(cell), |&cell| Some(self.image(cell))).take(length).collect()
    }

    fn keeps(self, pattern: CellSet) -> bool {
        pattern.iter().all(|cell| pattern.contains(self.image(cell)))
    }

    fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let image = match self {
            Self::None => Some(cell),
            Self::Rotate => Cell::at(8 - row, 8 - column),
            Self::Rotate4 => Cell::at(column, 8 - row),
            Self::Mirror => Cell::at(row, 8 - column),
            Self::Diagonal => Cell::at(column, row),
        };
        image.expect("rows and columns stay below 9")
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
