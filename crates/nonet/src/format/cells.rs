//! Cells as characters, and the run of 81 in which nearly every puzzle arrives.

use crate::grid::Grid;

/// The characters that a form takes for cells.
pub(super) trait Alphabet {
    /// Must be free of branches, so that [`grid`] becomes vector code.
    fn is_cell(byte: u8) -> bool;
}

/// The grid in the first 81 bytes of `text`, if they are all cells.
#[inline(always)]
pub(super) fn grid<A: Alphabet>(text: &[u8]) -> Option<Grid> {
    let text: &[u8; 81] = text.first_chunk()?;
    let mut values = [0; 81];
    let mut stray = [0; 16];
    // Five whole vectors and a byte. An overlapping sixth stalls the copy of `values` that follows.
    for start in [0, 16, 32, 48, 64] {
        for lane in 0..16 {
            let byte = text[start + lane];
            stray[lane] |= u8::from(!A::is_cell(byte));
            // Every blank is `0` or comes before it in ASCII.
            values[start + lane] = byte.saturating_sub(b'0');
        }
    }
    values[80] = text[80].saturating_sub(b'0');
    (stray == [0; 16] && A::is_cell(text[80])).then(|| Grid::from_trusted_values(values))
}

/// Digits, and the blanks `.`, `0` and `-`, which may be mixed.
pub(super) struct Common;

impl Alphabet for Common {
    #[inline(always)]
    fn is_cell(byte: u8) -> bool {
        // `-` and `.` are neighbours in ASCII.
        (byte.wrapping_sub(b'0') < 10) | (byte.wrapping_sub(b'-') < 2)
    }
}

/// A blank that may as well be a slip of the hand, and so counts only as a puzzle's sole kind.
pub(super) fn is_rare_blank(character: char) -> bool {
    matches!(character, '_' | '*' | 'x' | 'X' | '?')
}

/// What typesetting and Unicode offer for `.` and `-`.
pub(super) fn is_fancy_blank(character: char) -> bool {
    matches!(character, '·' | '•' | '∙' | '⋅' | '□' | '–' | '—' | '−')
}

/// The value of a character that is a cell, 0 for a blank.
pub(super) fn of_character(character: char) -> Option<u8> {
    match character {
        '0'..='9' => Some(character as u8 - b'0'),
        '.' | '-' => Some(0),
        _ => (is_rare_blank(character) || is_fancy_blank(character)).then_some(0),
    }
}

/// The value of a field that holds one cell, as programs and spreadsheets write it.
pub(super) fn value(field: &str) -> Option<u8> {
    let field = field.trim().trim_matches(['"', '\'']).trim();
    // Markdown sets givens in bold, and a spreadsheet may write 5 as `5.0`, `5,0` or `5E+00`.
    let number = Some(field.trim_matches('*')).filter(|bare| !bare.is_empty()).unwrap_or(field);
    if let [digit @ b'0'..=b'9', b'.' | b',' | b'E' | b'e', .., b'0'] = number.as_bytes()
        && number.replace(',', ".").parse() == Ok(f64::from(digit - b'0'))
    {
        return Some(digit - b'0');
    }
    let mut characters = number.chars();
    match (characters.next(), characters.next()) {
        (None, _) => Some(0),
        (Some(only), None) => of_character(only),
        _ => ["null", "none", "nan", "na", "nil", "&nbsp;"]
            .iter()
            .any(|word| field.eq_ignore_ascii_case(word))
            .then_some(0),
    }
}
