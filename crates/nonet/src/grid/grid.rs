//! A grid of digits, as typed: it may break the rules.

use std::fmt;
use std::str::FromStr;

use super::{Cell, CellSet, Digit, House};

/// 81 cells, each empty or holding a digit: a puzzle, a solution, or anything between.
///
/// It parses from 81 characters with `.`, `0` or `-` for a blank, and displays with `.`.
///
/// ```
/// use nonet::{Cell, Digit, Grid};
///
/// let mut grid = Grid::EMPTY;
/// grid.set(Cell::at(0, 1).unwrap(), Digit::new(5));
/// assert!(grid.to_string().starts_with(".5..."));
/// assert_eq!(grid.to_string().parse(), Ok(grid));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([u8; 81]);

/// One digit twice in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{digit} appears twice in {house}, at {} and {}", cells[0], cells[1])]
#[non_exhaustive]
pub struct Clash {
    /// The repeated digit.
    pub digit: Digit,
    /// The house that holds both.
    pub house: House,
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
}

/// Why a string is not a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// The string has this many characters instead of 81.
    #[error("expected 81 cells, found {0}")]
    Length(usize),
    /// This cell holds a character that is neither a digit nor a blank.
    #[error("{1:?} in {0} is neither a digit nor a blank")]
    Character(Cell, char),
}

impl Grid {
    /// The grid with every cell empty.
    pub const EMPTY: Self = Self([0; 81]);

    /// The grid with these values in reading order, 0 for a blank. `None` if one exceeds 9.
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Option<Self> {
        let largest = values.iter().fold(0, |largest, &value| value.max(largest));
        (largest <= 9).then_some(Self(values))
    }

    /// The values in reading order, 0 for a blank.
    pub const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digit in a cell.
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Fills or empties a cell, whatever the rules say.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        // Adding 127 carries into the top bit of each digit, and the product gathers those bits.
        let of_eight = |bytes: &[u8; 8]| {
            let tops = (u64::from_le_bytes(*bytes) + 0x7F7F_7F7F_7F7F_7F7F) & 0x8080_8080_8080_8080;
            u128::from(tops.wrapping_mul(0x0002_0408_1020_4081) >> 56)
        };
        let eights = self.0.as_chunks().0.iter().rev();
        let last = u128::from(self.0[80] != 0);
        CellSet::from_bits(eights.fold(last, |bits, eight| bits << 8 | of_eight(eight)))
    }

    /// The cells whose digit is repeated in their row, column or box.
    pub(crate) fn clashing_cells(&self) -> CellSet {
        self.digits()
            .filter(|&(cell, digit)| cell.peers().iter().any(|peer| self.get(peer) == Some(digit)))
            .map(|(cell, _)| cell)
            .collect()
    }

    /// The filled cells with their digits, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The first cell in reading order that repeats an earlier digit of one of its houses.
    pub fn first_clash(&self) -> Option<Clash> {
        let mut seen = [[None; 9]; 27];
        for (cell, digit) in self.digits() {
            let [block, row, column] = cell.houses();
            for house in [row, column, block] {
                if let Some(earlier) = seen[house.index()][digit.index()].replace(cell) {
                    return Some(Clash { digit, house, cells: [earlier, cell] });
                }
            }
        }
        None
    }

    /// The 81 characters that the grid displays as.
    #[inline]
    pub fn to_ascii(&self) -> [u8; 81] {
        let mut text = self.0;
        for value in &mut text {
            *value = if *value == 0 { b'.' } else { b'0' + *value };
        }
        text
    }

    /// For values that are known to be 0 to 9.
    #[inline]
    pub(crate) fn from_trusted_values(values: [u8; 81]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self(values)
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let length = text.chars().count();
        if length != 81 {
            return Err(ParseGridError::Length(length));
        }
        let mut grid = Self::EMPTY;
        for (cell, character) in Cell::all().zip(text.chars()) {
            grid.0[cell.index()] = match character {
                '.' | '-' => 0,
                '0'..='9' => character as u8 - b'0',
                _ => return Err(ParseGridError::Character(cell, character)),
            };
        }
        Ok(grid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.to_ascii()))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
