//! A run of 81 one-byte cells, which is how nearly every puzzle arrives.

use super::fault::{Cause, Flaw};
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

/// The first character of `text`, or its first byte if that is not UTF-8.
pub(super) fn first_character(text: &[u8]) -> Option<Result<char, u8>> {
    let start = text[..text.len().min(4)].utf8_chunks().next()?;
    Some(start.valid().chars().next().ok_or(text[0]))
}

/// Why `text` is not exactly 81 cells.
pub(super) fn diagnose<A: Alphabet>(text: &[u8]) -> Flaw {
    let cells = text.iter().take_while(|&&byte| A::is_cell(byte)).count();
    let cause = match first_character(&text[cells..]) {
        Some(Err(byte)) if cells <= 81 => Cause::Byte(byte),
        Some(Ok(character)) if cells == 81 => Cause::Trailing(character),
        Some(Ok(' ' | '\t')) if cells > 0 => Cause::CellCount(cells),
        Some(Ok(character)) if cells < 81 => Cause::Character(character),
        _ => Cause::CellCount(cells),
    };
    Flaw { offset: cells.min(81), cause }
}
