//! What stands in the place of a cell in a row.

use super::cells;
use crate::grid::{Digit, DigitSet};

/// Stands for the blank of an empty field.
const EMPTY_FIELD: char = '\0';
/// Enough of a stray word to find it by.
const LONGEST_OTHER: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    /// With the character that it was written as.
    Blank(char),
    Digit(u8),
    /// A digit that a player has entered, which SudoCue writes as `u5`.
    Entry(u8),
    Marks(DigitSet),
    Other(String),
}

impl Item {
    pub fn of_character(character: char) -> Self {
        match cells::of_character(character) {
            Some(0) => Self::Blank(character),
            Some(digit) => Self::Digit(digit),
            None if character == ' ' => Self::Blank(' '),
            None if character == '∅' => Self::Marks(DigitSet::EMPTY),
            None => Self::Other(character.into()),
        }
    }

    pub fn of_field(field: &str) -> Self {
        let field = field.trim().trim_matches(['"', '\'']).trim();
        match (cells::value(field), field.chars().next(), field.as_bytes()) {
            (_, None, _) => Self::Blank(EMPTY_FIELD),
            (Some(0), Some(first), _) => Self::Blank(first),
            (Some(digit), ..) => Self::Digit(digit),
            (.., [b'u', digit @ b'1'..=b'9']) => Self::Entry(digit - b'0'),
            _ if marks_in(field).len() == field.len() || field == "∅" => {
                Self::Marks(marks_in(field))
            }
            _ => Self::Other(field.chars().take(LONGEST_OTHER).collect()),
        }
    }

    /// The text, if this is no cell.
    pub fn other(&self) -> Option<&str> {
        if let Self::Other(text) = self { Some(text) } else { None }
    }

    /// A blank that an empty line, a rule or a spreadsheet's padding could be made of.
    pub fn is_faint(&self) -> bool {
        matches!(self, Self::Blank(EMPTY_FIELD | ' ' | '-' | '_' | '*' | '—' | '–'))
            || self.other().is_some_and(|symbol| !symbol.contains(char::is_alphanumeric))
    }

    pub fn is_padding(&self) -> bool {
        *self == Self::Blank(EMPTY_FIELD)
    }

    /// Whether this can label the row or column with this index, counting from `first`.
    pub fn labels(&self, index: usize, first: usize) -> bool {
        match self {
            Self::Blank('0') => index + first == 0,
            Self::Digit(digit) => usize::from(*digit) == index + first,
            _ => self.other().is_some_and(is_label),
        }
    }
}

/// The digits from 1 to 9 in the text.
pub(super) fn marks_in(text: &str) -> DigitSet {
    text.bytes().filter_map(|byte| Digit::new(byte.wrapping_sub(b'0'))).collect()
}

/// `A`, `r1` or `Row 1`.
pub(super) fn is_label(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let numbered = text.strip_prefix("row").or(text.strip_prefix('r')).map(str::trim_start);
    matches!(text.as_bytes(), [b'a'..=b'j'])
        || matches!(numbered.map(str::as_bytes), Some([b'0'..=b'9']))
}

/// The one symbol or word that stands among the digits, if there is no other. It may be the blank.
pub(super) fn sole_symbol<'a>(items: impl IntoIterator<Item = &'a Item>) -> Option<&'a str> {
    let mut rest = items.into_iter().filter(|item| !matches!(item, Item::Digit(_)));
    let first = rest.next()?;
    first.other().filter(|_| rest.all(|item| item == first))
}
