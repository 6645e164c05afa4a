//! The course's form: a line is 81 cells and nothing else.

use super::cells::{self, Alphabet};
use super::parser::{LineForm, Reading};

pub(super) struct Course;

impl Alphabet for Course {
    #[inline(always)]
    fn is_cell(byte: u8) -> bool {
        (byte.wrapping_sub(b'1') < 9) | (byte == b'.')
    }
}

impl LineForm for Course {
    fn read(line: &[u8]) -> Reading {
        match cells::grid::<Self>(line) {
            Some(givens) if line.len() == 81 => Reading::Puzzle { givens, indent: 0 },
            _ => Reading::Flawed(cells::diagnose::<Self>(line)),
        }
    }
}
