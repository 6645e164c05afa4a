use std::fmt;

use super::{Cell, CellSet};

/// Whether a house is a box, a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// A block of three by three cells.
    Box,
    /// A horizontal line.
    Row,
    /// A vertical line.
    Column,
}

/// Nine cells that hold each digit once: a box, a row or a column.
///
/// ```
/// use nonet::Cell;
///
/// let houses = Cell::at(4, 1).unwrap().houses().map(|house| house.to_string());
/// assert_eq!(houses, ["box 4", "row 5", "column 2"]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

static MEMBERS: [[Cell; 9]; 27] = {
    let mut members = [[Cell::from_index(0); 9]; 27];
    let mut index = 0;
    while index < 81 {
        let (at, nth) = (index / 9, index % 9);
        members[at][nth] = Cell::from_index(at / 3 * 27 + at % 3 * 3 + nth / 3 * 9 + nth % 3);
        members[9 + at][nth] = Cell::from_index(at * 9 + nth);
        members[18 + at][nth] = Cell::from_index(nth * 9 + at);
        index += 1;
    }
    members
};

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 27 * 9 {
        let cell = House((index / 9) as u8).cell(index % 9);
        cells[index / 9] = cells[index / 9].with(cell);
        index += 1;
    }
    cells
};

impl House {
    /// All 27 houses: the boxes, the rows, then the columns.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..27).map(Self)
    }

    /// Whether this is a box, a row or a column.
    pub const fn kind(self) -> HouseKind {
        match self.0 {
            0..9 => HouseKind::Box,
            9..18 => HouseKind::Row,
            _ => HouseKind::Column,
        }
    }

    /// The place among the houses of its kind, 0 to 8.
    pub const fn position(self) -> usize {
        self.index() % 9
    }

    /// The nine cells.
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// The place in [`House::all`].
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    /// The house's `nth` cell in reading order.
    pub(crate) const fn cell(self, nth: usize) -> Cell {
        MEMBERS[self.index()][nth]
    }

    pub(crate) const fn nth(kind: HouseKind, position: usize) -> Self {
        Self(kind as u8 * 9 + position as u8)
    }

    pub(crate) const fn nth_box(position: usize) -> Self {
        Self(position as u8)
    }

    pub(crate) const fn nth_row(position: usize) -> Self {
        Self(9 + position as u8)
    }

    pub(crate) const fn nth_column(position: usize) -> Self {
        Self(18 + position as u8)
    }
}

impl HouseKind {
    pub(crate) const fn noun(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Row => "row",
            Self::Column => "column",
        }
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.noun())
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.position() + 1)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
