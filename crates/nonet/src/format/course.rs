//! The course's form: a line is 81 cells and nothing else.

use super::cells::{self, Alphabet};
use super::fault::{Cause, Flaw};
use crate::grid::Grid;

pub(super) struct Course;

impl Alphabet for Course {
    #[inline(always)]
    fn is_cell(byte: u8) -> bool {
        (byte.wrapping_sub(b'1') < 9) | (byte == b'.')
    }
}

pub(super) fn read(line: &[u8]) -> Result<Grid, Flaw> {
    cells::grid::<Course>(line).filter(|_| line.len() == 81).ok_or_else(|| diagnose(line))
}

fn diagnose(line: &[u8]) -> Flaw {
    let cells = line.iter().take_while(|&&byte| Course::is_cell(byte)).count();
    let cause = match first_character(&line[cells..]) {
        Some(Err(byte)) if cells <= 81 => Cause::Byte(byte),
        Some(Ok(character)) if cells == 81 => Cause::Trailing(character),
        Some(Ok(' ' | '\t')) if cells > 0 => Cause::CellCount(cells),
        Some(Ok(character)) if cells < 81 => Cause::Character(character),
        _ => Cause::CellCount(cells),
    };
    Flaw::at(cells.min(81), cause)
}

/// The first character of `text`, or its first byte if that is not UTF-8.
fn first_character(text: &[u8]) -> Option<Result<char, u8>> {
    let start = text[..text.len().min(4)].utf8_chunks().next()?;
    Some(start.valid().chars().next().ok_or(text[0]))
}
