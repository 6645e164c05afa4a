//! What a move changed, and how a save writes that.
//!
//! A move is kept as its changes, not as the key that was pressed, so a save means the same however
//! the rules for automatic marks or the hints change.

use crate::sheet::Square;
use crate::{Digits, Layer, Puzzle, Sheet};

/// A save writes a blank and the digits so, whatever characters the puzzle shows them as.
const SYMBOLS: &[u8] = b".123456789ABCDEFGHIJKLMNOP";

/// One part of a sheet, as a move leaves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Automatic(bool),
    /// 0 erases it.
    Entry(usize, u8),
    Marks(usize, Digits),
    Jotted(usize, Digits),
    Corner(usize, Digits),
    Colours(usize, Digits),
}

impl Change {
    /// All that makes the one sheet into the other.
    pub fn between(before: &Sheet, after: &Sheet) -> Vec<Self> {
        let mut changes = Vec::new();
        if before.is_automatic != after.is_automatic {
            changes.push(Self::Automatic(after.is_automatic));
        }
        let pairs = before.squares.iter().zip(&after.squares).enumerate();
        let changed: Vec<_> = pairs.filter(|(_, (old, new))| old != new).collect();
        let mut compare = |part: fn(usize, &Square) -> Self| {
            let parts =
                changed.iter().map(|&(cell, (old, new))| (part(cell, old), part(cell, new)));
            changes.extend(parts.filter(|(old, new)| old != new).map(|(_, new)| new));
        };
        compare(|cell, square| Self::Entry(cell, square.digit));
        compare(|cell, square| match square.is_jotted {
            true => Self::Jotted(cell, square.marks),
            false => Self::Marks(cell, square.marks),
        });
        compare(|cell, square| Self::Corner(cell, square.corner));
        compare(|cell, square| Self::Colours(cell, square.colours));
        changes
    }

    /// The cell that it writes in, which cannot be a given's. Any cell may be coloured.
    pub fn written_cell(self) -> Option<usize> {
        match self {
            Self::Automatic(_) | Self::Colours(..) => None,
            Self::Entry(cell, _)
            | Self::Marks(cell, _)
            | Self::Jotted(cell, _)
            | Self::Corner(cell, _) => Some(cell),
        }
    }

    pub fn apply(self, sheet: &mut Sheet) {
        match self {
            Self::Automatic(is_on) => sheet.is_automatic = is_on,
            Self::Entry(cell, digit) => sheet.enter(cell, digit),
            Self::Marks(cell, marks) => sheet.list(cell, marks),
            Self::Jotted(cell, marks) => sheet.jot(cell, marks),
            Self::Corner(cell, marks) => sheet.squares[cell].corner = marks,
            Self::Colours(cell, colours) => sheet.squares[cell].colours = colours,
        }
    }

    pub fn write(self, puzzle: &Puzzle) -> String {
        let (cell, sign, digits) = match self {
            Self::Automatic(true) => return "auto=on".to_owned(),
            Self::Automatic(false) => return "auto=off".to_owned(),
            Self::Entry(cell, digit) => (cell, '=', Digits::only(digit)),
            Self::Marks(cell, marks) => (cell, ':', marks),
            Self::Jotted(cell, marks) => (cell, '~', marks),
            Self::Corner(cell, marks) => (cell, '^', marks),
            Self::Colours(cell, colours) => (cell, '#', colours),
        };
        let mut text = puzzle.sudoku().cell_name(cell);
        text.push(sign);
        text.extend(digits.iter().map(symbol));
        text
    }

    pub fn read(text: &str, puzzle: &Puzzle) -> Result<Self, String> {
        if let Some(state @ ("on" | "off")) = text.strip_prefix("auto=") {
            return Ok(Self::Automatic(state == "on"));
        }
        let (cell, sign, digits) = split(text, puzzle).ok_or("expected a change such as r1c2=5")?;
        match sign {
            "=" if digits.iter().count() <= 1 => {
                Ok(Self::Entry(cell, digits.iter().next().unwrap_or(0)))
            }
            ":" => Ok(Self::Marks(cell, digits)),
            "~" if !digits.is_empty() => Ok(Self::Jotted(cell, digits)),
            "^" => Ok(Self::Corner(cell, digits)),
            "#" => Ok(Self::Colours(cell, digits)),
            _ => {
                let cell = puzzle.sudoku().cell_name(cell);
                Err(format!("{cell} needs = and a digit, or one of : ~ ^ # and digits"))
            }
        }
    }
}

fn split<'a>(change: &'a str, puzzle: &Puzzle) -> Option<(usize, &'a str, Digits)> {
    let (name, rest) = change.split_at(change.find(|it: char| !it.is_ascii_alphanumeric())?);
    let (sign, symbols) = rest.split_at_checked(1)?;
    let layer = if sign == "#" { Layer::Colour } else { Layer::Digit };
    let digits = read_digits(symbols, layer.highest(puzzle)).filter(|it| !it.contains(&0))?;
    Some((read_cell(name, puzzle)?, sign, digits.into_iter().collect()))
}

pub(crate) fn read_cell(name: &str, puzzle: &Puzzle) -> Option<usize> {
    let (row, column) = name.strip_prefix('r')?.split_once('c')?;
    puzzle.cell_at(row.parse().ok()?, column.parse().ok()?)
}

fn symbol(digit: u8) -> char {
    SYMBOLS[usize::from(digit)].into()
}

pub(crate) fn write_digits(digits: &[u8]) -> String {
    digits.iter().copied().map(symbol).collect()
}

/// Digits up to the highest, and 0 for a blank.
pub(crate) fn read_digits(text: &str, highest: usize) -> Option<Vec<u8>> {
    let digit = |symbol| Some(SYMBOLS[..=highest].iter().position(|&it| it == symbol)? as u8);
    text.bytes().map(digit).collect()
}
