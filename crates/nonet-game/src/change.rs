//! What a move changed, and how a save writes that.
//!
//! A move is kept as its changes, not as the key that was pressed, so a save means the same however
//! the rules for automatic marks or the hints change.

use std::fmt;
use std::str::FromStr;

use nonet::{Cell, Digit, DigitSet};

use crate::Sheet;

/// One part of a sheet, as a move leaves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Automatic(bool),
    Entry(Cell, Option<Digit>),
    Marks(Cell, DigitSet),
    Jotted(Cell, DigitSet),
    Corner(Cell, DigitSet),
    Colours(Cell, DigitSet),
}

impl Change {
    /// All that makes the one sheet into the other.
    pub fn between(before: &Sheet, after: &Sheet) -> Vec<Self> {
        let mut changes = Vec::new();
        if before.is_automatic != after.is_automatic {
            changes.push(Self::Automatic(after.is_automatic));
        }
        let mut compare = |part: fn(&Sheet, Cell) -> Self| {
            let changed = Cell::all().filter(|&cell| part(before, cell) != part(after, cell));
            changes.extend(changed.map(|cell| part(after, cell)));
        };
        compare(|sheet, cell| Self::Entry(cell, sheet.digit(cell)));
        compare(|sheet, cell| match sheet.jotted.contains(cell) {
            true => Self::Jotted(cell, sheet.marks(cell)),
            false => Self::Marks(cell, sheet.marks(cell)),
        });
        compare(|sheet, cell| Self::Corner(cell, sheet.corner(cell)));
        compare(|sheet, cell| Self::Colours(cell, sheet.colours(cell)));
        changes
    }

    /// The cell that it writes in, which cannot be a given's. Any cell may be coloured.
    pub fn written_cell(self) -> Option<Cell> {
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
            Self::Corner(cell, marks) => sheet.corner[cell.index()] = marks,
            Self::Colours(cell, colours) => sheet.colours[cell.index()] = colours,
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cell, sign, digits) = match *self {
            Self::Automatic(true) => return f.write_str("auto=on"),
            Self::Automatic(false) => return f.write_str("auto=off"),
            Self::Entry(cell, digit) => (cell, '=', digit.into_iter().collect()),
            Self::Marks(cell, marks) => (cell, ':', marks),
            Self::Jotted(cell, marks) => (cell, '~', marks),
            Self::Corner(cell, marks) => (cell, '^', marks),
            Self::Colours(cell, colours) => (cell, '#', colours),
        };
        write!(f, "{cell}{sign}")?;
        digits.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl FromStr for Change {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(state @ ("on" | "off")) = text.strip_prefix("auto=") {
            return Ok(Self::Automatic(state == "on"));
        }
        let (cell, sign, digits) = split(text).ok_or("expected a change such as r1c2=5")?;
        match sign {
            "=" if digits.len() <= 1 => Ok(Self::Entry(cell, digits.single())),
            ":" => Ok(Self::Marks(cell, digits)),
            "~" if !digits.is_empty() => Ok(Self::Jotted(cell, digits)),
            "^" => Ok(Self::Corner(cell, digits)),
            "#" => Ok(Self::Colours(cell, digits)),
            _ => Err(format!("{cell} needs = and a digit, or one of : ~ ^ # and digits")),
        }
    }
}

fn split(change: &str) -> Option<(Cell, &str, DigitSet)> {
    let digits = change.get(5..)?.bytes().map(parse_digit).collect::<Option<_>>()?;
    Some((parse_cell(change.get(..4)?)?, change.get(4..5)?, digits))
}

pub(crate) fn parse_cell(name: &str) -> Option<Cell> {
    let &[b'r', row, b'c', column] = name.as_bytes() else { return None };
    Cell::at(parse_digit(row)?.index(), parse_digit(column)?.index())
}

fn parse_digit(character: u8) -> Option<Digit> {
    Digit::new(character.checked_sub(b'0')?)
}
